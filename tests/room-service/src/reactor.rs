//! The effects of a room's events.

use crate::room::RoomEvent;
use crate::store::{ExportQueue, Outbox, Stores, TokenStore};
use crate::{RoomId, StoreError, SubjectId};
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub enum Progress {
    Complete,
    /// Recorded, and in the outbox to be tried again.
    Pending,
}

pub struct Reactor {
    tokens: Arc<dyn TokenStore>,
    exports: Arc<dyn ExportQueue>,
    outbox: Arc<dyn Outbox>,
}

impl Reactor {
    pub fn new(stores: &Stores) -> Reactor {
        Reactor {
            tokens: stores.tokens.clone(),
            exports: stores.exports.clone(),
            outbox: stores.outbox.clone(),
        }
    }

    /// Safe to repeat, for as long as the event is in the outbox.
    pub async fn handle(&self, room: RoomId, event: &RoomEvent) -> Result<Progress, StoreError> {
        match event {
            RoomEvent::ParticipantGranted { subject, .. } => {
                tracing::info!(?room, ?subject, "participant granted");
                Ok(Progress::Complete)
            }
            RoomEvent::ParticipantRevoked { subject, .. } => self.on_revoked(room, *subject).await,
        }
    }

    async fn on_revoked(&self, room: RoomId, subject: SubjectId) -> Result<Progress, StoreError> {
        if let Err(error) = self.cut_off(room, subject).await {
            tracing::warn!(?room, ?subject, %error, "revocation is incomplete");
            self.outbox.reschedule(room, subject).await?;
            return Ok(Progress::Pending);
        }
        self.outbox.complete(room, subject).await?;
        Ok(Progress::Complete)
    }

    /// Tries both stores, so that an outage of one does not leave the other open.
    async fn cut_off(&self, room: RoomId, subject: SubjectId) -> Result<(), StoreError> {
        let invalidated = self.tokens.invalidate(room, subject).await;
        let withdrawn = self.exports.withdraw(room, subject).await;
        invalidated?;
        withdrawn
    }
}
