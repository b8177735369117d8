//! What the service needs of its storage.

pub mod sqlite;

use crate::limits::cost::Tier;
use crate::room::RoomEvent;
use crate::{ExportId, RoomId, StoreError, SubjectId, Timestamp, Token};
use async_trait::async_trait;
use serde::Serialize;
use std::sync::Arc;

pub type Result<T> = std::result::Result<T, StoreError>;

#[derive(Clone)]
pub struct Stores {
    pub events: Arc<dyn EventStore>,
    pub outbox: Arc<dyn Outbox>,
    pub tokens: Arc<dyn TokenStore>,
    pub documents: Arc<dyn Documents>,
    pub exports: Arc<dyn ExportQueue>,
    pub checkouts: Arc<dyn Checkouts>,
    pub accounts: Arc<dyn Accounts>,
}

#[async_trait]
pub trait EventStore: Send + Sync {
    /// Fails unless the stream holds exactly `version` events. A revocation enters the outbox in the
    /// same transaction.
    async fn append(&self, room: RoomId, version: u32, event: &RoomEvent) -> Result<()>;
    async fn read(&self, room: RoomId) -> Result<Vec<RoomEvent>>;
}

/// Revocations that are recorded, but not complete.
#[async_trait]
pub trait Outbox: Send + Sync {
    /// Those tried least come first.
    async fn pending(&self) -> Result<Vec<(RoomId, SubjectId)>>;
    async fn find(&self, room: RoomId, subject: SubjectId) -> Result<Option<RoomEvent>>;
    /// Counts a failed attempt, and keeps the entry for the next.
    async fn reschedule(&self, room: RoomId, subject: SubjectId) -> Result<()>;
    async fn complete(&self, room: RoomId, subject: SubjectId) -> Result<()>;
}

#[async_trait]
pub trait TokenStore: Send + Sync {
    async fn insert(&self, token: &Token, room: RoomId, subject: SubjectId) -> Result<()>;
    async fn holder(&self, token: &Token) -> Result<Option<(RoomId, SubjectId)>>;
    async fn invalidate(&self, room: RoomId, subject: SubjectId) -> Result<()>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub author: SubjectId,
    pub at: Timestamp,
    pub text: String,
}

#[async_trait]
pub trait Documents: Send + Sync {
    async fn append(&self, room: RoomId, entry: Entry) -> Result<()>;
    async fn entries(&self, room: RoomId) -> Result<Vec<Entry>>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ExportJob {
    pub id: ExportId,
    pub room: RoomId,
    pub subject: SubjectId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Enqueued {
    Accepted,
    Duplicate,
    AtLimit,
}

#[async_trait]
pub trait ExportQueue: Send + Sync {
    /// Counts and inserts in one step, so that racing requests cannot both get under `limit`.
    async fn enqueue(&self, job: ExportJob, limit: u32) -> Result<Enqueued>;
    async fn oldest(&self) -> Result<Option<ExportId>>;
    /// Takes a job off the queue, if it is still there.
    async fn claim(&self, export: ExportId) -> Result<Option<ExportJob>>;
    async fn refuse(&self, export: ExportId) -> Result<()>;
    /// False if the job has been withdrawn since it was claimed.
    async fn deliver(&self, export: ExportId, archive: Vec<u8>) -> Result<bool>;
    async fn withdraw(&self, room: RoomId, subject: SubjectId) -> Result<()>;
    async fn requeue_started(&self) -> Result<()>;
}

#[async_trait]
pub trait Checkouts: Send + Sync {
    /// False if the account already holds `limit`.
    async fn acquire(&self, room: RoomId, subject: SubjectId, limit: u32) -> Result<bool>;
    async fn release(&self, room: RoomId, subject: SubjectId) -> Result<bool>;
}

#[async_trait]
pub trait Accounts: Send + Sync {
    async fn link(&self, subject: SubjectId, name: String) -> Result<()>;
    /// Removes the link from the id to a person.
    async fn erase(&self, subject: SubjectId) -> Result<()>;
    async fn set_tier(&self, subject: SubjectId, tier: Tier) -> Result<()>;
    async fn tier(&self, subject: SubjectId) -> Result<Tier>;
}
