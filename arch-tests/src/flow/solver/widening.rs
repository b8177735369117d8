//! Keeps the number of states small, by forgetting what they disagree on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Solver;
use super::blocks::{Frame, Point};
use super::contexts::Goal;
use super::paths::Outcome;
use crate::flow::catalog::Body;
use crate::flow::code::{BlockId, Slot};
use crate::flow::machine::Machine;
use crate::flow::tags::{Tag, position};
use crate::flow::trail::Uncertainty;
use crate::flow::value::{Has, Kind, Value};

/// How much is kept apart. What is merged can only put a faulty path in doubt.
#[derive(Clone, Copy)]
pub struct Precision {
    /// Combinations of values at one block, in each state of the machine.
    combinations: usize,
    /// Summaries of one function.
    pub contexts: usize,
    /// Ways in which one of those can end.
    exits: usize,
}

const FINE: Precision = Precision {
    combinations: 48,
    contexts: 96,
    exits: 32,
};
/// For a rule that has spread over much of a large program.
const COARSE: Precision = Precision {
    combinations: 3,
    contexts: 4,
    exits: 4,
};
const MAX_FINE_STEPS: usize = 60_000;

pub struct Crowds<S> {
    counts: FxHashMap<(BlockId, S), usize>,
    /// By what cannot be merged, the merger of all the latecomers.
    merged: FxHashMap<Point<S>, Frame>,
}

impl<S> Default for Crowds<S> {
    fn default() -> Self {
        Self {
            counts: FxHashMap::default(),
            merged: FxHashMap::default(),
        }
    }
}

impl<S: Eq + Hash> Crowds<S> {
    pub fn count(&mut self, block: BlockId, state: S) {
        *self.counts.entry((block, state)).or_default() += 1;
    }
}

impl<M: Machine> Solver<'_, '_, M> {
    pub(super) fn precision(&self) -> Precision {
        if self.steps - self.steps_before_root < MAX_FINE_STEPS && self.steps < 8 * MAX_FINE_STEPS {
            FINE
        } else {
            COARSE
        }
    }

    /// `exit`, with no more than the outermost form of its result if the summary has grown long.
    pub(super) fn thinned_exit(&mut self, exit: Outcome<M::State>) -> Outcome<M::State> {
        let context = &self.contexts[self.job.context.index()];
        let Goal::Routine(routine, _) = context.goal else {
            return exit;
        };
        let body = self.catalog.get(routine.body);
        if context.exits.len() < self.precision().exits
            || body.is_stub
            || context
                .exits
                .has_sure(&(exit.path.facts, exit.value, exit.lent))
        {
            return exit;
        }
        let lost = self.lost_in(&body);
        let value = match self
            .values
            .tag(exit.value)
            .filter(|&tag| self.tags.polarity(tag).is_some())
        {
            _ if exit.value == Value::UNKNOWN || self.values.has(exit.value, Has::IDENTITY) => {
                exit.value
            }
            Some(Tag::Bool(_)) => exit.value,
            Some(tag) if self.values.field(exit.value, position(0)) == Value::UNKNOWN => {
                self.values.unit(tag)
            }
            Some(tag) => self.values.wrap(tag, lost),
            None => lost,
        };
        let lent = if self.values.has(exit.lent, Has::IDENTITY) {
            exit.lent
        } else {
            Value::UNKNOWN
        };
        Outcome {
            value,
            lent,
            ..exit
        }
    }

    /// What stands for values that were merged in `body`.
    pub(super) fn lost_in(&mut self, body: &Body<'_>) -> Value {
        let span = (!body.is_stub).then(|| self.graph.defs()[body.instance.def].span);
        let doubt = self.ledger.doubt(span, Uncertainty::Merged);
        self.values.intern(Kind::Blurred(doubt))
    }

    /// `point`, or a point that stands for it and for the others that came late to its block.
    pub(super) fn thinned(
        &mut self,
        body: &Body<'_>,
        mut point: Point<M::State>,
    ) -> Point<M::State> {
        // Before the event has come, what is merged is simply unknown.
        let is_idle = self.machine.is_idle(point.facts.state);
        let limit = if is_idle { COARSE } else { self.precision() }.combinations;
        let context = &self.contexts[self.job.context.index()];
        if context
            .crowds
            .counts
            .get(&(point.block, point.facts.state))
            .is_none_or(|&count| count < limit)
            || context.points.has_sure(&point)
        {
            return point;
        }
        let lost = if is_idle {
            Value::UNKNOWN
        } else {
            self.lost_in(body)
        };
        let crowds = &mut self.contexts[self.job.context.index()].crowds;
        let mut kept = point.clone();
        kept.frame
            .slots
            .retain(|slot| self.values.has(slot.1, Has::IDENTITY));
        let earlier = crowds
            .merged
            .entry(kept)
            .or_insert_with(|| point.frame.clone());
        let mut slots: Vec<Slot> = earlier
            .slots
            .iter()
            .chain(&point.frame.slots)
            .map(|slot| slot.0)
            .collect();
        slots.sort_unstable();
        slots.dedup();
        let value = |frame: &Frame, slot: Slot| {
            frame
                .slots
                .iter()
                .find(|known| known.0 == slot)
                .map_or(Value::UNKNOWN, |known| known.1)
        };
        let joined = slots.into_iter().map(|slot| {
            (
                slot,
                self.values
                    .join(value(earlier, slot), value(&point.frame, slot), lost),
            )
        });
        point.frame.slots = joined.filter(|slot| slot.1 != Value::UNKNOWN).collect();
        *earlier = point.frame.clone();
        point
    }
}
