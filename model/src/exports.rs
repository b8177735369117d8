//! Export jobs: the second thing that can outlive a grant (ADR-104, clauses 3 and 4).

use crate::ids::Seat;
use crate::quota::abuse::AbuseBound;
use crate::{ExportId, Refusal};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    Requested,
    Started,
    Delivered,
    /// Ended by a revocation.
    Withdrawn,
    /// Ended by the check at job start.
    Refused,
}

impl Stage {
    pub fn is_under_way(self) -> bool {
        matches!(self, Stage::Requested | Stage::Started)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Export {
    pub seat: Seat,
    pub stage: Stage,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Exports {
    pub jobs: BTreeMap<ExportId, Export>,
}

impl Exports {
    pub fn request(&mut self, export: ExportId, seat: Seat) -> Result<(), Refusal> {
        if self.jobs.contains_key(&export) {
            return Err(Refusal::ExportExists);
        }
        let under_way = self.jobs.values().filter(|job| job.stage.is_under_way());
        AbuseBound::Exports.admit(
            under_way
                .filter(|job| job.seat.subject == seat.subject)
                .count(),
        )?;
        self.jobs.insert(
            export,
            Export {
                seat,
                stage: Stage::Requested,
            },
        );
        Ok(())
    }

    /// Takes a job off the queue. Any time may have passed since it was requested.
    pub fn dequeue(&self, export: ExportId) -> Result<Seat, Refusal> {
        self.at_stage(export, Stage::Requested)
    }

    pub fn start(&mut self, export: ExportId, seat: Seat) {
        self.jobs.insert(
            export,
            Export {
                seat,
                stage: Stage::Started,
            },
        );
    }

    pub fn refuse(&mut self, export: ExportId, seat: Seat) {
        self.jobs.insert(
            export,
            Export {
                seat,
                stage: Stage::Refused,
            },
        );
    }

    pub fn deliver(&mut self, export: ExportId) -> Result<(), Refusal> {
        let seat = self.at_stage(export, Stage::Started)?;
        self.jobs.insert(
            export,
            Export {
                seat,
                stage: Stage::Delivered,
            },
        );
        Ok(())
    }

    pub fn withdraw(&mut self, seat: Seat) {
        for job in self.jobs.values_mut() {
            if job.seat == seat && job.stage.is_under_way() {
                job.stage = Stage::Withdrawn;
            }
        }
    }

    /// A crash loses the work in hand, so a started job has to pass the check at job start again.
    pub fn requeue_started(&mut self) {
        for job in self.jobs.values_mut() {
            if job.stage == Stage::Started {
                job.stage = Stage::Requested;
            }
        }
    }

    fn at_stage(&self, export: ExportId, stage: Stage) -> Result<Seat, Refusal> {
        match self.jobs.get(&export) {
            Some(job) if job.stage == stage => Ok(job.seat),
            _ => Err(Refusal::WrongStage),
        }
    }
}
