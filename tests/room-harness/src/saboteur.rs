//! The clock, event store and token store as the service sees them: real, until the driver says otherwise.

use async_trait::async_trait;
use model::Fault;
use room_service::clock::Clock;
use room_service::room::RoomEvent;
use room_service::store::sqlite::Sqlite;
use room_service::store::{EventStore, Result, TokenStore};
use room_service::{RoomId, StoreError, SubjectId, Timestamp, Token};
use tokio::sync::{Notify, watch};

pub struct Saboteur {
    database: Sqlite,
    pub now: watch::Sender<Timestamp>,
    pub fault: watch::Sender<Option<Fault>>,
    /// Fires when the service has been stopped dead.
    pub crashed: Notify,
}

impl Saboteur {
    pub fn new(database: Sqlite) -> Saboteur {
        Saboteur {
            database,
            now: watch::Sender::new(Timestamp(0)),
            fault: watch::Sender::new(None),
            crashed: Notify::new(),
        }
    }

    fn injects(&self, fault: Fault) -> bool {
        *self.fault.borrow() == Some(fault)
    }
}

impl Clock for Saboteur {
    fn now(&self) -> Timestamp {
        *self.now.borrow()
    }
}

#[async_trait]
impl EventStore for Saboteur {
    async fn append(&self, room: RoomId, version: u32, event: &RoomEvent) -> Result<()> {
        self.database.append(room, version, event).await?;
        if self.injects(Fault::CrashAfterEvent) {
            // An error would let the service clean up, which a dead process cannot.
            self.crashed.notify_one();
            std::future::pending::<()>().await;
        }
        Ok(())
    }

    async fn read(&self, room: RoomId) -> Result<Vec<RoomEvent>> {
        self.database.read(room).await
    }
}

#[async_trait]
impl TokenStore for Saboteur {
    async fn insert(&self, token: &Token, room: RoomId, subject: SubjectId) -> Result<()> {
        self.database.insert(token, room, subject).await
    }

    async fn holder(&self, token: &Token) -> Result<Option<(RoomId, SubjectId)>> {
        self.database.holder(token).await
    }

    async fn invalidate(&self, room: RoomId, subject: SubjectId) -> Result<()> {
        if self.injects(Fault::TokenStoreFails) {
            return Err(StoreError::Unavailable);
        }
        self.database.invalidate(room, subject).await
    }
}
