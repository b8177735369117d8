//! What is known at a point of a path, and how it got there.

use std::hash::Hash;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Solver;
use super::escapes::Escape;
use crate::flow::builds::{Build, Builds};
use crate::flow::machine::{Counts, Machine, Signal};
use crate::flow::relevance::{Interests, Tables};
use crate::flow::trail::{Doubt, DoubtId, StepKind, Trail, Trails, Uncertainty};
use crate::flow::value::Value;
use crate::syntax::Cfg;
use crate::workspace::Span;

/// What paths must agree on to be followed as one, apart from the locals of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Facts<S> {
    pub state: S,
    pub escape: Escape,
    /// A value of a held type is alive.
    pub is_holding: bool,
    pub grip: Grip,
    /// The tasks that were started and not waited for, as a bag.
    pub started: Value,
    /// The tasks of a caller that were waited for.
    pub joined: Value,
    /// The locals that closures assign to, as a record.
    pub cells: Value,
}

/// How surely the code that has the event is handling it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Grip {
    Firm,
    /// A closure has looked at it, and the handling goes on outside.
    Looked,
    /// It came up in the handling of another event, and has not been tested. It may only be on its
    /// way back to the queue.
    Loose,
}

impl<S> Facts<S> {
    pub fn new(state: S) -> Self {
        Self {
            state,
            escape: Escape::None,
            is_holding: false,
            grip: Grip::Firm,
            started: Value::UNKNOWN,
            joined: Value::UNKNOWN,
            cells: Value::UNKNOWN,
        }
    }
}

/// How a point is reached.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub build: Build,
    pub trail: Trail,
    pub doubt: Option<DoubtId>,
}

#[derive(Clone, Copy, Debug)]
pub struct Path<S> {
    pub facts: Facts<S>,
    pub way: Way,
}

impl<S> Path<S> {
    pub fn doubting(mut self, doubt: Option<DoubtId>) -> Self {
        self.way.doubt = self.way.doubt.or(doubt);
        self
    }

    pub fn giving(self, value: Value) -> Outcome<S> {
        Outcome {
            path: self,
            value,
            lent: Value::UNKNOWN,
        }
    }
}

/// One way in which running something can end.
#[derive(Clone, Copy, Debug)]
pub struct Outcome<S> {
    pub path: Path<S>,
    pub value: Value,
    /// The last values of its `&mut` parameters, as a tuple.
    pub lent: Value,
}

pub type Outcomes<S> = Vec<Outcome<S>>;

/// What the ids in a [`Way`] stand for.
pub struct Ledger {
    pub builds: Builds,
    pub trails: Trails,
    doubts: IndexSet<Doubt, FxBuildHasher>,
}

impl Ledger {
    pub fn new() -> Self {
        Self {
            builds: Builds::new(),
            trails: Trails::new(),
            doubts: IndexSet::default(),
        }
    }

    pub fn doubt(&mut self, span: Option<Span>, why: Uncertainty) -> DoubtId {
        DoubtId(self.doubts.insert_full(Doubt { span, why }).0 as u32)
    }

    pub fn reason(&self, doubt: DoubtId) -> Doubt {
        self.doubts[doubt.0 as usize]
    }

    /// `first` and then `second`, if some build has both.
    pub fn chain(&mut self, first: Way, second: Way) -> Option<Way> {
        let way = self.within(first, second)?;
        let trail = self.trails.both(first.trail, second.trail);
        Some(Way { trail, ..way })
    }

    /// The same, without the steps of `second`.
    pub fn within(&mut self, first: Way, second: Way) -> Option<Way> {
        let build = self.builds.both(first.build, second.build);
        (build != Build::NONE).then(|| Way {
            build,
            doubt: first.doubt.or(second.doubt),
            ..first
        })
    }
}

/// The things that were reached, in that order, each with a sure way and a doubtful one at most.
pub struct Reached<K> {
    keys: IndexSet<(K, bool), FxBuildHasher>,
    ways: Vec<Way>,
}

impl<K> Default for Reached<K> {
    fn default() -> Self {
        Self {
            keys: IndexSet::default(),
            ways: Vec::new(),
        }
    }
}

impl<K: Hash + Eq> Reached<K> {
    /// Gives the row, if `way` adds anything to what was known.
    pub fn add(&mut self, key: K, way: Way, ledger: &mut Ledger) -> Option<usize> {
        let mut key = (key, false);
        if way.doubt.is_some() {
            let sure = self
                .keys
                .get_index_of(&key)
                .map_or(Build::NONE, |row| self.ways[row].build);
            if ledger.builds.without(way.build, sure) == Build::NONE {
                return None;
            }
            key.1 = true;
        }
        let (row, is_new) = self.keys.insert_full(key);
        if is_new {
            self.ways.push(way);
            return Some(row);
        }
        let known = &mut self.ways[row];
        let build = ledger.builds.either(known.build, way.build);
        let has_grown = build != known.build;
        let is_shorter = ledger.trails.length(way.trail) < ledger.trails.length(known.trail);
        known.trail = match (is_shorter, has_grown) {
            (true, _) if build == way.build => way.trail,
            (true, _) => ledger.trails.either(way.trail, way.build, known.trail),
            (false, true) => ledger.trails.either(known.trail, known.build, way.trail),
            (false, false) => known.trail,
        };
        known.build = build;
        has_grown.then_some(row)
    }

    pub fn has_sure(&self, key: &K) -> bool
    where
        K: Clone,
    {
        self.keys.contains(&(key.clone(), false))
    }

    pub fn get(&self, row: usize) -> (&K, Way) {
        (&self.keys[row].0, self.ways[row])
    }

    pub fn len(&self) -> usize {
        self.ways.len()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&K, Way)> {
        (0..self.len()).map(|row| self.get(row))
    }
}

impl<M: Machine> Solver<'_, '_, M> {
    /// Tells the machine, and gives the path if it goes on.
    pub(super) fn signal(
        &mut self,
        mut path: Path<M::State>,
        signal: Signal<M::State>,
    ) -> Option<Path<M::State>> {
        let reaction = self.machine.step(path.facts.state, signal);
        if let Some(note) = reaction.note {
            let notes = &mut self.contexts[self.job.context.index()].notes;
            notes.add((note, path.facts.escape), path.way, &mut self.ledger);
        }
        let next = reaction.next?;
        if let Signal::Call(call) = signal
            && next != path.facts.state
        {
            path.facts.escape = if self.machine.awaits_call(next) {
                self.escapes.due_since(call.span)
            } else {
                Escape::None
            };
        }
        path.facts.state = next;
        Some(path)
    }

    pub(super) fn stepped(
        &mut self,
        mut path: Path<M::State>,
        span: Option<Span>,
        kind: StepKind,
    ) -> Path<M::State> {
        path.way.trail = self.ledger.trails.then(path.way.trail, span, kind);
        path
    }

    /// The path in those of its builds in which `cfg` holds.
    pub(super) fn under(&mut self, mut path: Path<M::State>, cfg: Cfg) -> Option<Path<M::State>> {
        path.way.build = self.ledger.builds.under(path.way.build, cfg);
        (path.way.build != Build::NONE).then_some(path)
    }

    /// Whether calls count at all on this path.
    pub(super) fn is_watching(&self, facts: Facts<M::State>) -> bool {
        self.plan.held.is_none() || facts.is_holding
    }

    /// What could make a difference to this path.
    pub(super) fn interests(&self, facts: Facts<M::State>) -> Interests {
        if self.machine.is_settled(facts.state) {
            return Interests::default();
        }
        let watches = self.plan.watches.iter().enumerate();
        let cared = watches.filter(|(_, watch)| {
            self.is_watching(facts) && self.machine.cares(facts.state, watch.role)
        });
        cared
            .map(|(index, _)| index)
            .collect::<Interests>()
            .or(Interests::TYPES)
            .or(Interests::EFFECTS)
    }

    pub(super) fn every_watch(&self) -> Interests {
        (0..self.plan.watches.len()).collect()
    }

    pub(super) fn demands(&self, facts: Facts<M::State>) -> Interests {
        let watches = self.plan.watches.iter().enumerate();
        watches
            .filter(|(_, watch)| self.machine.demands(facts.state, watch.role))
            .map(|(index, _)| index)
            .collect()
    }

    /// The watches for which a possible call counts.
    pub(super) fn wary(&self) -> Interests {
        let watches = self.plan.watches.iter().enumerate();
        watches
            .filter(|(_, watch)| watch.counts == Counts::Possible)
            .map(|(index, _)| index)
            .collect::<Interests>()
            .or(if self.plan.held.is_some() {
                Interests::TYPES
            } else {
                Interests::default()
            })
    }

    /// Whether the code in `value` may lead to any of `interests`.
    pub(super) fn leads_to(&mut self, value: Value, interests: Interests) -> bool {
        let tables = Tables {
            values: &self.values,
            catalog: &self.catalog,
            callees: &self.callees,
        };
        self.relevance.value(tables, value, interests)
    }
}
