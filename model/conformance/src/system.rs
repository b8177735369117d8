//! The narrow interface that a system offers to the driver.

use model::command::Entry;
use model::exports::Stage;
use model::{
    Command, ExportId, Outcome, Role, RoomEvent, RoomId, Seat, SubjectId, Timestamp, TokenId, World,
};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};

/// The system could not answer. A refusal is an answer, and so an [`Outcome`].
pub type SystemError = Box<dyn std::error::Error + Send + Sync>;

pub trait System {
    /// Forgets everything, and starts again under the default policy.
    fn reset(&mut self) -> Result<(), SystemError>;

    /// Carries out one command, with the clock at `step.at`, and reports the state that it leaves.
    fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError>;
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub at: Timestamp,
    pub command: Command,
}

/// What is compared after each step. In JSON, whatever is empty may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct View {
    /// The rooms that have been opened.
    pub rooms: BTreeMap<RoomId, RoomView>,
    pub pending: BTreeSet<Seat>,
    /// The slots whose token would authorise a write.
    pub tokens: BTreeMap<TokenId, Seat>,
    pub exports: BTreeMap<ExportId, ExportView>,
    /// One item for each open checkout, in any order.
    pub checkouts: Vec<Seat>,
    pub names: BTreeMap<SubjectId, String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RoomView {
    pub events: Vec<RoomEvent>,
    pub members: BTreeMap<SubjectId, Role>,
    pub content: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ExportView {
    pub room: RoomId,
    pub subject: SubjectId,
    pub stage: Stage,
}

impl From<&World> for View {
    fn from(world: &World) -> View {
        let rooms = world.rooms.iter().map(|(&id, room)| {
            let (events, content) = (world.stream(id).to_vec(), world.entries(id).to_vec());
            (
                id,
                RoomView {
                    events,
                    members: room.members().clone(),
                    content,
                },
            )
        });
        let exports = world.exports.jobs.iter().map(|(&id, job)| {
            (
                id,
                ExportView {
                    room: job.seat.room,
                    subject: job.seat.subject,
                    stage: job.stage,
                },
            )
        });
        View {
            rooms: rooms.collect(),
            pending: world.pending.clone(),
            tokens: world.tokens.valid.clone(),
            exports: exports.collect(),
            checkouts: world.checkouts.clone(),
            names: world.accounts.names.clone(),
        }
    }
}

/// The model itself, as a system.
#[derive(Default)]
pub struct Reference(pub World);

impl Reference {
    pub fn answer(&mut self, step: &Step) -> (Outcome, View) {
        (self.0.step(&step.command, step.at), View::from(&self.0))
    }
}

impl System for Reference {
    fn reset(&mut self) -> Result<(), SystemError> {
        *self = Reference::default();
        Ok(())
    }

    fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
        Ok(self.answer(step))
    }
}
