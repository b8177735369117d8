//! Keeps the number of states small, by forgetting what they disagree on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::Solver;
use super::blocks::{Frame, Point};
use super::contexts::Goal;
use super::escapes::Escape;
use super::paths::Outcome;
use super::spread::Standing;
use crate::flow::catalog::Body;
use crate::flow::code::{BlockId, Slot};
use crate::flow::machine::Machine;
use crate::flow::tags::{Tag, position};
use crate::flow::trail::{DoubtId, Uncertainty};
use crate::flow::value::{Has, Kind, Value};

/// How much is kept apart. What is merged can only put a faulty path in doubt.
#[derive(Clone, Copy)]
pub struct Precision {
    /// Combinations of values at one block, in each state of the machine.
    combinations: usize,
    /// The same, where they differ in their closures, which can only be pooled.
    combinations_with_code: usize,
    /// Summaries of one function.
    pub contexts: usize,
    /// Ways in which one of those can end.
    exits: usize,
    /// A function with more expressions is not entered merely because it is given a known value.
    pub helper_size: usize,
}

const FINE: Precision = Precision {
    combinations: 48,
    combinations_with_code: 192,
    contexts: 96,
    exits: 32,
    helper_size: 150,
};
/// For a rule that has spread over much of a large program.
const COARSE: Precision = Precision {
    combinations: 3,
    combinations_with_code: 6,
    contexts: 4,
    exits: 4,
    helper_size: 12,
};
const MAX_FINE_STEPS: usize = 60_000;
/// A step through a trait with hundreds of implementations makes as many links as hundreds of others.
const MAX_FINE_LINKS: usize = 500_000;

pub struct Crowds<S> {
    counts: FxHashMap<(BlockId, S), usize>,
    /// By what cannot be merged, the merger of all the latecomers.
    merged: FxHashMap<Point<S>, Point<S>>,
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
        if self.is_coarse() { COARSE } else { FINE }
    }

    pub(super) fn is_coarse(&self) -> bool {
        self.steps - self.steps_before_root >= MAX_FINE_STEPS
            || self.steps >= 8 * MAX_FINE_STEPS
            || self.has_spread && self.ledger.trails.count() > MAX_FINE_LINKS
            || self.standing != Standing::Open
    }

    /// For going back to a root that has had its share of fine steps.
    pub(super) fn stay_coarse(&mut self) {
        self.steps_before_root = self
            .steps_before_root
            .min(self.steps.saturating_sub(MAX_FINE_STEPS));
    }

    /// `exit`, with no more than the outermost form of its result if the summary has grown long.
    pub(super) fn thinned_exit(&mut self, exit: Outcome<M::State>) -> Outcome<M::State> {
        let context = &self.contexts[self.job.context.index()];
        let Goal::Routine(routine, _) = context.goal else {
            return exit;
        };
        let body = self.catalog.get(routine.body);
        let context_exits = context.exits.len();
        if context_exits < self.precision().exits
            || body.is_stub
            || context
                .exits
                .has_sure(&(exit.path.facts, exit.value, exit.lent))
        {
            return exit;
        }
        let lost = self.lost_in(&body);
        let is_pooled = context_exits >= self.precision().combinations_with_code
            && self.is_plain_code(exit.value);
        let value = match self
            .values
            .tag(exit.value)
            .filter(|&tag| self.tags.polarity(tag).is_some())
        {
            Some(tag) if is_pooled => {
                let code = self.pooled(&[exit.value]);
                self.values.wrap(tag, code)
            }
            None if is_pooled => self.pooled(&[exit.value]),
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
        let doubt = self.values.doubt_in(lost).filter(|_| is_pooled);
        Outcome {
            path: exit.path.doubting(doubt),
            value,
            lent,
        }
    }

    /// What stands for values that were merged in `body`.
    pub(super) fn lost_in(&mut self, body: &Body<'_>) -> Value {
        let span = (!body.is_stub).then(|| self.graph.defs()[body.instance.def].span);
        let doubt = self.ledger.doubt(span, Uncertainty::Merged);
        self.values.intern(Kind::Blurred(doubt))
    }

    /// Whether it is code that can be merged with other code, as a last resort. A task's handle is
    /// lost by that, and the task then counts as detached.
    fn is_poolable(&self, value: Value) -> bool {
        self.values.has(value, Has::CODE)
            && !self.values.has(value, Has::EVENT.or(Has::OTHER_EVENT))
    }

    pub(super) fn is_plain_code(&self, value: Value) -> bool {
        self.is_poolable(value) && !self.values.has(value, Has::TASK)
    }

    /// Something unknown that holds the code in `values`, without what that has captured.
    fn pooled(&mut self, values: &[Value]) -> Value {
        let bag = self.values.bag(values.iter().copied());
        self.values.flattened(bag)
    }

    /// `point`, or a point that stands for it and for the others that came late to its block. The
    /// doubt is for a path whose closures or tasks were pooled.
    pub(super) fn thinned(
        &mut self,
        body: &Body<'_>,
        mut point: Point<M::State>,
    ) -> (Point<M::State>, Option<DoubtId>) {
        // Before the event has come, what is merged is simply unknown.
        let is_idle = self.machine.is_idle(point.facts.state);
        let limit = if is_idle { COARSE } else { self.precision() }.combinations;
        let context = &self.contexts[self.job.context.index()];
        let count = context.crowds.counts.get(&(point.block, point.facts.state));
        let count = count.copied().unwrap_or_default();
        if count < limit || context.points.has_sure(&point) {
            return (point, None);
        }
        let blurred = self.lost_in(body);
        let lost = if is_idle { Value::UNKNOWN } else { blurred };
        let pools_code = count >= self.precision().combinations_with_code;
        let mut kept = point.clone();
        kept.frame
            .slots
            .retain(|slot| self.values.has(slot.1, Has::IDENTITY));
        // Code is pooled only with code, so that a path without any stays sure.
        for slot in kept
            .frame
            .slots
            .iter_mut()
            .filter(|slot| pools_code && self.is_poolable(slot.1))
        {
            slot.1 = blurred;
        }
        if pools_code && kept.facts.started != Value::UNKNOWN {
            kept.facts.started = blurred;
        }
        // Which of many branches gave up the call changes only where the fault is shown.
        if pools_code && self.is_coarse() && matches!(kept.facts.escape, Escape::At(_)) {
            kept.facts.escape = Escape::At(self.graph.defs()[body.instance.def].span);
        }
        let merged = &self.contexts[self.job.context.index()].crowds.merged;
        let Point {
            frame: earlier,
            facts,
            ..
        } = merged.get(&kept).unwrap_or(&point).clone();
        let mut doubt = None;
        if facts.started != point.facts.started {
            doubt = self.values.doubt_in(blurred);
            point.facts.started = self.values.bag([facts.started, point.facts.started]);
        }
        point.facts.escape = facts.escape;
        let mut slots: Vec<Slot> = (earlier.slots.iter().chain(&point.frame.slots))
            .map(|slot| slot.0)
            .collect();
        slots.sort_unstable();
        slots.dedup();
        let value = |frame: &Frame, slot: Slot| {
            let known = frame.slots.iter().find(|known| known.0 == slot);
            known.map_or(Value::UNKNOWN, |known| known.1)
        };
        let joined = slots.into_iter().map(|slot| {
            let (one, other) = (value(&earlier, slot), value(&point.frame, slot));
            if one != other && self.values.any_has(&[one, other], Has::CODE) {
                doubt = self.values.doubt_in(blurred);
                return (slot, self.pooled(&[one, other]));
            }
            (slot, self.values.join(one, other, lost))
        });
        point.frame.slots = joined.filter(|slot| slot.1 != Value::UNKNOWN).collect();
        let crowds = &mut self.contexts[self.job.context.index()].crowds;
        crowds.merged.insert(kept, point.clone());
        (point, doubt)
    }
}
