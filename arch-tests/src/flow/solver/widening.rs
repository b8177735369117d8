//! Keeps the number of states at one block small, by forgetting what they disagree on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Solver;
use super::blocks::{Frame, Point};
use crate::flow::catalog::Body;
use crate::flow::code::{BlockId, Slot};
use crate::flow::machine::Machine;
use crate::flow::trail::Uncertainty;
use crate::flow::value::{Has, Kind, Value};

/// A block is followed exactly for this many combinations of values in each state of the machine.
const MAX_COMBINATIONS: usize = 48;
/// The same, before the event has come. What is merged then is simply unknown.
const MAX_IDLE_COMBINATIONS: usize = 4;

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
    /// `point`, or a point that stands for it and for the others that came late to its block.
    pub(super) fn thinned(
        &mut self,
        body: &Body<'_>,
        mut point: Point<M::State>,
    ) -> Point<M::State> {
        let context = &mut self.contexts[self.job.context.index()];
        let (crowds, is_idle) = (&mut context.crowds, self.machine.is_idle(point.facts.state));
        let limit = if is_idle {
            MAX_IDLE_COMBINATIONS
        } else {
            MAX_COMBINATIONS
        };
        if crowds
            .counts
            .get(&(point.block, point.facts.state))
            .is_none_or(|&count| count < limit)
            || context.points.has_sure(&point)
        {
            return point;
        }
        let mut kept = point.clone();
        kept.frame
            .slots
            .retain(|slot| self.values.has(slot.1, Has::IDENTITY));
        let earlier = crowds
            .merged
            .entry(kept)
            .or_insert_with(|| point.frame.clone());
        let doubt = self.ledger.doubt(
            (!body.is_stub).then(|| self.graph.defs()[body.instance.def].span),
            Uncertainty::Merged,
        );
        let lost = if is_idle {
            Value::UNKNOWN
        } else {
            self.values.intern(Kind::Blurred(doubt))
        };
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
