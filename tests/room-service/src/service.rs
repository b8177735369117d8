//! The operations that the service offers. Callers are already authenticated.

use crate::clock::Clock;
use crate::limits::abuse::AbuseBound;
use crate::limits::cost::{Allowance, Tier};
use crate::metrics::Metrics;
use crate::policy::RevocationPolicy;
use crate::reactor::{Progress, Reactor};
use crate::room::{Role, Room, RoomEvent};
use crate::rooms::Rooms;
use crate::store::{Enqueued, Entry, ExportJob, Stores};
use crate::worker::ExportWorker;
use crate::{Error, ExportId, Refusal, RoomId, StoreError, SubjectId, Token, decide};
use std::sync::Arc;
use std::time::Duration;

pub struct RoomService {
    stores: Stores,
    policy: RevocationPolicy,
    clock: Arc<dyn Clock>,
    rooms: Arc<Rooms>,
    reactor: Reactor,
    pub worker: ExportWorker,
    pub metrics: Metrics,
}

impl RoomService {
    pub async fn start(
        stores: Stores,
        policy: RevocationPolicy,
        clock: Arc<dyn Clock>,
    ) -> Result<RoomService, StoreError> {
        let rooms = Arc::new(Rooms::new(stores.events.clone()));
        let worker = ExportWorker::new(&stores, rooms.clone());
        worker.recover().await?;
        Ok(RoomService {
            reactor: Reactor::new(&stores),
            stores,
            policy,
            clock,
            rooms,
            worker,
            metrics: Metrics::default(),
        })
    }

    /// The background work: exports, and retries of revocations. It never returns.
    pub async fn run(&self, period: Duration) {
        let retries = async {
            loop {
                if let Err(error) = self.retry_revocations().await {
                    tracing::error!(%error, "revocations are held up");
                }
                tokio::time::sleep(period).await;
            }
        };
        tokio::join!(retries, self.worker.run(period));
    }

    pub async fn open(&self, room: RoomId, keeper: SubjectId) -> Result<Progress, Error> {
        let _lock = self.rooms.lock(room).await;
        let state = self.rooms.load(room).await?;
        let event = decide::open(&state, keeper, self.clock.now())?;
        self.commit(room, &state, event).await
    }

    pub async fn grant(
        &self,
        room: RoomId,
        by: SubjectId,
        subject: SubjectId,
    ) -> Result<Progress, Error> {
        let _lock = self.rooms.lock(room).await;
        self.ensure_settled(room, subject).await?;
        let state = self.rooms.load(room).await?;
        let event = decide::grant(&state, by, subject, self.clock.now())?;
        self.commit(room, &state, event).await
    }

    pub async fn revoke(
        &self,
        room: RoomId,
        by: SubjectId,
        subject: SubjectId,
    ) -> Result<Progress, Error> {
        let _lock = self.rooms.lock(room).await;
        self.ensure_settled(room, subject).await?;
        let state = self.rooms.load(room).await?;
        let event = decide::revoke(&state, &self.policy, by, subject, self.clock.now())?;
        self.commit(room, &state, event).await
    }

    async fn commit(
        &self,
        room: RoomId,
        state: &Room,
        event: RoomEvent,
    ) -> Result<Progress, Error> {
        self.stores
            .events
            .append(room, state.version(), &event)
            .await?;
        Ok(self.reactor.handle(room, &event).await?)
    }

    async fn ensure_settled(&self, room: RoomId, subject: SubjectId) -> Result<(), Error> {
        match self.stores.outbox.find(room, subject).await? {
            Some(_) => Err(Refusal::RevocationPending.into()),
            None => Ok(()),
        }
    }

    pub async fn retry_revocations(&self) -> Result<Progress, StoreError> {
        let mut progress = Progress::Complete;
        for (room, subject) in self.stores.outbox.pending().await? {
            let _lock = self.rooms.lock(room).await;
            // It may have completed while we waited for the lock, and the subject may be back.
            let Some(event) = self.stores.outbox.find(room, subject).await? else {
                continue;
            };
            if self.reactor.handle(room, &event).await? == Progress::Pending {
                progress = Progress::Pending;
            }
        }
        Ok(progress)
    }

    pub async fn roster(&self, room: RoomId) -> Result<Vec<(SubjectId, Role)>, StoreError> {
        Ok(self.rooms.load(room).await?.roster())
    }

    async fn ensure_member(&self, room: RoomId, subject: SubjectId) -> Result<(), Error> {
        if self.rooms.load(room).await?.is_member(subject) {
            Ok(())
        } else {
            Err(Refusal::NotMember.into())
        }
    }

    pub async fn issue_token(&self, room: RoomId, subject: SubjectId) -> Result<Token, Error> {
        let _lock = self.rooms.lock(room).await;
        self.ensure_member(room, subject).await?;
        let token = Token::generate().map_err(Error::Randomness)?;
        self.stores.tokens.insert(&token, room, subject).await?;
        Ok(token)
    }

    /// The hot path: the token is the whole authority, and the room is not loaded.
    pub async fn write(&self, room: RoomId, token: &Token, text: String) -> Result<(), Error> {
        let _lock = self.rooms.lock(room).await;
        let author = match self.stores.tokens.holder(token).await? {
            Some((granted, author)) if granted == room => author,
            _ => return Err(Refusal::InvalidToken.into()),
        };
        let at = self.clock.now();
        let entry = Entry { author, at, text };
        Ok(self.stores.documents.append(room, entry).await?)
    }

    pub async fn read(&self, room: RoomId, subject: SubjectId) -> Result<Vec<Entry>, Error> {
        let _lock = self.rooms.lock(room).await;
        self.ensure_member(room, subject).await?;
        Ok(self.stores.documents.entries(room).await?)
    }

    pub async fn request_export(
        &self,
        room: RoomId,
        subject: SubjectId,
        id: ExportId,
    ) -> Result<(), Error> {
        let _lock = self.rooms.lock(room).await;
        self.ensure_member(room, subject).await?;
        let bound = AbuseBound::Exports;
        let job = ExportJob { id, room, subject };
        match self.stores.exports.enqueue(job, bound.limit()).await? {
            Enqueued::Accepted => Ok(()),
            Enqueued::Duplicate => Err(Refusal::ExportExists.into()),
            Enqueued::AtLimit => Err(self.over(bound)),
        }
    }

    pub async fn checkout(&self, room: RoomId, subject: SubjectId) -> Result<(), Error> {
        let _lock = self.rooms.lock(room).await;
        if self.rooms.load(room).await?.role_of(subject) != Some(Role::Keeper) {
            return Err(Refusal::NotKeeper.into());
        }
        let bound = AbuseBound::Checkouts;
        let limit = bound.limit();
        if !self.stores.checkouts.acquire(room, subject, limit).await? {
            return Err(self.over(bound));
        }
        Ok(())
    }

    pub async fn release_checkout(&self, room: RoomId, subject: SubjectId) -> Result<(), Error> {
        if self.stores.checkouts.release(room, subject).await? {
            Ok(())
        } else {
            Err(Refusal::NoCheckout.into())
        }
    }

    fn over(&self, bound: AbuseBound) -> Error {
        self.metrics.increment(bound.metric());
        Refusal::OverBound(bound).into()
    }

    pub async fn register(&self, subject: SubjectId, name: String) -> Result<(), StoreError> {
        self.stores.accounts.link(subject, name).await
    }

    pub async fn erase(&self, subject: SubjectId) -> Result<(), StoreError> {
        self.stores.accounts.erase(subject).await
    }

    pub async fn set_tier(&self, subject: SubjectId, tier: Tier) -> Result<(), StoreError> {
        self.stores.accounts.set_tier(subject, tier).await
    }

    pub async fn allowance(&self, subject: SubjectId) -> Result<Allowance, StoreError> {
        Ok(self.stores.accounts.tier(subject).await?.allowance())
    }
}
