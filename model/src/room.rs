//! A room's events, and the membership that they replay to (ADR-104, clauses 1 and 2).

use crate::{SubjectId, Timestamp};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Keeper,
    Player,
}

/// An outcome that has already been decided, with its inputs as evidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum RoomEvent {
    ParticipantGranted {
        subject: SubjectId,
        role: Role,
        granted_by: SubjectId,
        at: Timestamp,
    },
    ParticipantRevoked {
        subject: SubjectId,
        revoked_by: SubjectId,
        at: Timestamp,
    },
}

/// The grants that nothing has superseded.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Room {
    members: BTreeMap<SubjectId, Role>,
}

impl Room {
    pub fn replay(stream: &[RoomEvent]) -> Room {
        let mut room = Room::default();
        for event in stream {
            room.apply(event);
        }
        room
    }

    /// Replays one event. It cannot refuse: judging is for [`crate::decide`].
    pub fn apply(&mut self, event: &RoomEvent) {
        match *event {
            RoomEvent::ParticipantGranted { subject, role, .. } => {
                self.members.insert(subject, role);
            }
            RoomEvent::ParticipantRevoked { subject, .. } => {
                self.members.remove(&subject);
            }
        }
    }

    pub fn role(&self, subject: SubjectId) -> Option<Role> {
        self.members.get(&subject).copied()
    }

    pub fn members(&self) -> &BTreeMap<SubjectId, Role> {
        &self.members
    }
}
