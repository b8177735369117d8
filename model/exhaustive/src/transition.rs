//! One step of a model, as the promises see it.

use model::exports::Stage;
use model::{Command, ExportId, Outcome, RoomEvent, Seat, Timestamp, World};

/// The model's own `World::step`, or a faulty variant of it.
pub type Step = fn(&mut World, &Command, Timestamp) -> Outcome;

pub struct Transition<'a> {
    pub before: &'a World,
    pub command: &'a Command,
    pub at: Timestamp,
    pub outcome: &'a Outcome,
    pub after: &'a World,
}

impl Transition<'_> {
    pub fn accepted(&self) -> bool {
        !matches!(self.outcome, Outcome::Refused(_))
    }

    pub fn granted(&self) -> Option<Seat> {
        match *self.command {
            Command::Grant { room, subject, .. } if self.accepted() => Some(Seat { room, subject }),
            _ => None,
        }
    }

    pub fn revoked(&self) -> Option<Seat> {
        match *self.command {
            Command::Revoke { room, subject, .. } if self.accepted() => {
                Some(Seat { room, subject })
            }
            _ => None,
        }
    }

    /// Whether this step records a revocation, or works on pending ones.
    pub fn propagates(&self) -> bool {
        self.revoked().is_some() || matches!(self.command, Command::Retry { .. })
    }

    pub fn restarts(&self) -> bool {
        let asked = matches!(self.command, Command::Crash | Command::LoadPolicy { .. });
        asked && self.accepted() || *self.outcome == Outcome::Crashed
    }

    /// The owner of an export that was at `stage` before this step.
    pub fn owner(&self, export: ExportId, stage: Stage) -> Option<Seat> {
        let job = self.before.exports.jobs.get(&export)?;
        (job.stage == stage).then_some(job.seat)
    }
}

pub fn has_token(world: &World, seat: Seat) -> bool {
    world.tokens.valid.values().any(|holder| *holder == seat)
}

pub fn has_export(world: &World, seat: Seat, stages: &[Stage]) -> bool {
    world
        .exports
        .jobs
        .values()
        .any(|job| job.seat == seat && stages.contains(&job.stage))
}

pub fn has_export_under_way(world: &World, seat: Seat) -> bool {
    has_export(world, seat, &[Stage::Requested, Stage::Started])
}

/// When the subject's last absence from the room began and ended, if they are back.
pub fn absence(world: &World, seat: Seat) -> Option<std::ops::Range<Timestamp>> {
    let mut times = world
        .stream(seat.room)
        .iter()
        .rev()
        .filter_map(|event| match *event {
            RoomEvent::ParticipantGranted { subject, at, .. }
            | RoomEvent::ParticipantRevoked { subject, at, .. } => {
                (subject == seat.subject).then_some(at)
            }
        });
    let (back, left) = (times.next()?, times.next()?);
    world.role(seat).map(|_| left..back)
}
