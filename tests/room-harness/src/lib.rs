//! Plugs the room service into the conformance driver. Copy this to hold your own system to the model.

mod commands;
mod saboteur;
mod view;

use conformance::{Step, System, SystemError, View};
use model::{Outcome, TokenId};
use room_service::policy::RevocationPolicy;
use room_service::store::Stores;
use room_service::store::sqlite::Sqlite;
use room_service::worker::Rendered;
use room_service::{ExportId, RoomService, StoreError, Token};
use saboteur::Saboteur;
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;
use tokio::runtime::{self, Runtime};

pub struct Harness {
    runtime: Runtime,
    deployment: Deployment,
}

impl Harness {
    /// A service on the database at `path`, with whatever that already holds.
    pub fn open(path: &Path) -> Result<Harness, SystemError> {
        let runtime = runtime::Builder::new_current_thread()
            .enable_time()
            .build()?;
        let deployment = runtime.block_on(Deployment::new(path))?;
        Ok(Harness {
            runtime,
            deployment,
        })
    }

    pub fn in_memory() -> Result<Harness, SystemError> {
        Harness::open(Path::new(IN_MEMORY))
    }
}

const IN_MEMORY: &str = ":memory:";

impl System for Harness {
    /// Moves to a new database in memory. A file is left as it is.
    fn reset(&mut self) -> Result<(), SystemError> {
        self.deployment = self
            .runtime
            .block_on(Deployment::new(Path::new(IN_MEMORY)))?;
        Ok(())
    }

    fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
        self.runtime.block_on(async {
            let outcome = self.deployment.perform(step).await?;
            Ok((outcome, self.deployment.view().await?))
        })
    }
}

/// The service, with its surroundings. Its background loops are not run: the driver says when to
/// retry, start and deliver.
struct Deployment {
    database: Sqlite,
    saboteur: Arc<Saboteur>,
    policy: RevocationPolicy,
    service: RoomService,
    /// What the worker has in hand. A crash loses it.
    rendered: BTreeMap<ExportId, Rendered>,
    /// What the clients hold. A crash does not touch it.
    tokens: BTreeMap<TokenId, Token>,
}

impl Deployment {
    async fn new(path: &Path) -> Result<Deployment, StoreError> {
        let database = Sqlite::open(path)?;
        let saboteur = Arc::new(Saboteur::new(database.clone()));
        let policy = RevocationPolicy::default();
        let service = boot(&database, &saboteur, policy).await?;
        Ok(Deployment {
            database,
            saboteur,
            policy,
            service,
            rendered: BTreeMap::new(),
            tokens: BTreeMap::new(),
        })
    }

    async fn restart(&mut self) -> Result<(), StoreError> {
        self.rendered.clear();
        self.service = boot(&self.database, &self.saboteur, self.policy).await?;
        Ok(())
    }
}

async fn boot(
    database: &Sqlite,
    saboteur: &Arc<Saboteur>,
    policy: RevocationPolicy,
) -> Result<RoomService, StoreError> {
    let stores = Stores {
        events: saboteur.clone(),
        tokens: saboteur.clone(),
        ..database.stores()
    };
    RoomService::start(stores, policy, saboteur.clone()).await
}
