//! The room aggregate: its events, and the roster that they replay to.

use crate::{SubjectId, Timestamp};
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Keeper,
    Player,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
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

#[derive(Clone, Debug)]
struct Grant {
    role: Role,
    superseded: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Room {
    /// Each subject's latest grant.
    grants: HashMap<SubjectId, Grant>,
    version: u32,
}

impl Room {
    pub fn replay(events: &[RoomEvent]) -> Room {
        let mut room = Room::default();
        for event in events {
            room.apply(event);
        }
        room
    }

    pub fn apply(&mut self, event: &RoomEvent) {
        match event {
            RoomEvent::ParticipantGranted { subject, role, .. } => {
                self.grants.insert(
                    *subject,
                    Grant {
                        role: *role,
                        superseded: false,
                    },
                );
            }
            RoomEvent::ParticipantRevoked { subject, .. } => self.supersede(*subject),
        }
        self.version += 1;
    }

    fn supersede(&mut self, subject: SubjectId) {
        if let Some(grant) = self.grants.get_mut(&subject) {
            grant.superseded = true;
        }
    }

    /// How many events it has seen.
    pub fn version(&self) -> u32 {
        self.version
    }

    pub fn role_of(&self, subject: SubjectId) -> Option<Role> {
        self.grants
            .get(&subject)
            .filter(|grant| !grant.superseded)
            .map(|grant| grant.role)
    }

    pub fn is_member(&self, subject: SubjectId) -> bool {
        self.role_of(subject).is_some()
    }

    /// Today's members, by id.
    pub fn roster(&self) -> Vec<(SubjectId, Role)> {
        let mut subjects: Vec<SubjectId> = self.grants.keys().copied().collect();
        subjects.sort_unstable();
        subjects
            .into_iter()
            .filter_map(|subject| Some((subject, self.role_of(subject)?)))
            .collect()
    }
}
