//! Keeps a rule from following a large program further than its verdict needs.

use rustc_hash::{FxHashMap, FxHashSet};

use super::blocks::Walk;
use super::contexts::Job;
use super::paths::Facts;
use super::{Sharing, Solver};
use crate::flow::callees::{Callee, Choice};
use crate::flow::catalog::Body;
use crate::flow::machine::Machine;
use crate::flow::relevance::{Interests, may_succeed};
use crate::flow::tags::Tag;
use crate::flow::value::{Has, Kind, Value};
use crate::graph::Node;
use crate::resolve::DefId;

const MAX_ROUTINES_IN_FULL: usize = 300;
/// After each such number of steps, a rule that has spread asks whether it is surely broken.
const STEPS_BETWEEN_LOOKS: usize = 150_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Open,
    /// A sure path breaks the rule, so the verdict is known.
    Broken,
    /// And paths have since been left out.
    Abridged,
}

/// See [`Machine::enters_only_admitted`].
#[derive(Default)]
pub struct Admissions {
    admitted: FxHashSet<DefId>,
    /// The steps that went past each of the other functions.
    passed_by: FxHashMap<DefId, Vec<Job>>,
}

impl Admissions {
    pub fn forget_steps(&mut self) {
        self.passed_by.clear();
    }
}

impl<'p, M: Machine> Solver<'_, 'p, M> {
    /// Has `function` entered from now on, and by the paths that have gone past it.
    pub fn admit(&mut self, function: DefId) {
        let waiting = self.admissions.passed_by.remove(&function);
        for job in waiting.into_iter().flatten() {
            self.wake(job);
        }
        self.admissions.admitted.insert(function);
    }

    /// Starts again once a rule has spread, so as to be rid of all that it has taken on so far.
    pub(super) fn notice_spread(&mut self) {
        if !self.has_spread && self.contexts_of.len() > MAX_ROUTINES_IN_FULL {
            self.has_spread = true;
            for root in self.forget_paths() {
                self.add_root(root);
            }
        }
    }

    /// Tracing is left alone, since the paths have all been followed once by then.
    pub(super) fn notice_sure_fault(&mut self) {
        if self.steps.is_multiple_of(STEPS_BETWEEN_LOOKS)
            && self.standing == Standing::Open
            && self.has_spread
            && !self.escapes.is_tracing()
        {
            let machine = self.machine;
            let faults = self.observations(Sharing::NearestRoot, |note| machine.breaks_rule(note));
            if faults.iter().any(|fault| fault.doubt.is_none()) {
                self.standing = Standing::Broken;
            }
        }
    }

    /// A broken rule goes on only with the paths that are likely to show more sure faults.
    pub(super) fn leaves_out(&mut self, job: Job) -> bool {
        let (point, way) = self.contexts[job.context.index()].points.get(job.point);
        let is_left_out = self.standing != Standing::Open
            && (way.doubt.is_some() || self.machine.is_safe_for_now(point.facts.state));
        if is_left_out {
            self.standing = Standing::Abridged;
        }
        is_left_out
    }

    /// The demands for which, once a rule has spread, a call that is merely possible is left out. In
    /// a large program, drops and calls through `dyn` may lead anywhere.
    pub(super) fn only_if_certain(&self, facts: Facts<M::State>) -> Interests {
        match self.has_spread && self.machine.needs_certain_call(facts.state) {
            true => self.demands(facts),
            false => Interests::default(),
        }
    }

    /// Whether what `node` runs can make a difference to a path, whatever it is given.
    pub(super) fn matters_inside(
        &mut self,
        node: Node,
        facts: Facts<M::State>,
        interests: Interests,
    ) -> bool {
        if self.machine.enters_only_admitted(facts.state)
            && let Some(function) = node.def().filter(|_| self.graph.has_body(node))
        {
            let is_admitted = self.admissions.admitted.contains(&function);
            if !is_admitted {
                let waiting = self.admissions.passed_by.entry(function).or_default();
                waiting.push(self.job);
            }
            return is_admitted;
        }
        let due = self.only_if_certain(facts);
        self.relevance.inside(node, interests.without(due))
            || self.relevance.may_be_certain_inside(node, due)
    }

    /// Whether a call may run an implementation that succeeds without the call that is due. What the
    /// others would do about it is then of no account.
    pub(super) fn may_avoid_due_call(
        &mut self,
        facts: Facts<M::State>,
        callee: &Callee,
        args: &[Value],
    ) -> bool {
        let due = self.only_if_certain(facts);
        let is_plain = |choice: &&Choice| {
            choice.is_dispatched
                && !choice.is_guess
                && choice.cfg.is_always()
                && choice.matches.is_empty()
        };
        !due.is_empty()
            && !self.values.any_has(args, Has::IDENTITY)
            && callee.choices.iter().filter(is_plain).any(|choice| {
                may_succeed(self.graph, self.tags, choice.node)
                    && !self.relevance.may_be_certain_inside(choice.node, due)
            })
    }

    /// Whether nothing that `choice` may do matters, but for the call that is due.
    pub(super) fn is_only_due(&self, facts: Facts<M::State>, choice: &Choice) -> bool {
        let others = self.interests(facts).without(self.demands(facts));
        self.graph.has_body(choice.node)
            && choice.matches.is_empty()
            && !self.relevance.node(choice.node, others)
    }

    /// A value of which only the code in it is known would give each function that it goes through
    /// another summary. So a rule that has spread far treats that code as stored.
    pub(super) fn without_bags<'b>(
        &mut self,
        mut walk: Walk<'b, 'p, M::State>,
    ) -> Vec<Walk<'b, 'p, M::State>> {
        let mut bags = Vec::new();
        if (self.has_spread || self.is_coarse()) && !walk.body.is_stub {
            for slot in &mut walk.frame.slots {
                slot.1 = self.take_bags(slot.1, false, walk.body, walk.path.facts, &mut bags);
            }
        }
        if bags.is_empty() {
            return vec![walk];
        }
        walk.frame.slots.retain(|slot| slot.1 != Value::UNKNOWN);
        let place = walk.place(self.graph.defs()[walk.body.instance.def].span);
        let stored = self.store(walk.path, place, &bags);
        stored
            .iter()
            .map(|stored| walk.along(stored.path))
            .collect()
    }

    /// What must be run where it really runs, and not before.
    fn timed(&self, facts: Facts<M::State>) -> Interests {
        let watches = self.plan.watches.iter().enumerate();
        let may_be_early =
            |role| self.is_coarse() && self.machine.may_count_early(facts.state, role);
        let timed = watches.filter(|(_, watch)| !may_be_early(watch.role));
        let timed: Interests = timed.map(|(index, _)| index).collect();
        timed.or(Interests::TYPES)
    }

    fn take_bags(
        &mut self,
        value: Value,
        is_in_field: bool,
        body: &Body<'_>,
        facts: Facts<M::State>,
        bags: &mut Vec<Value>,
    ) -> Value {
        if !self.is_plain_code(value) {
            return value;
        }
        match self.values[value].clone() {
            Kind::Data {
                tag,
                fields,
                origin,
            } => {
                let is_own = matches!(tag, Tag::Variant(def) if !self.graph.defs().is_stub(def));
                let is_in_field = is_in_field || is_own || tag == Tag::Record;
                let take = |&(name, field): &(_, _)| {
                    (name, self.take_bags(field, is_in_field, body, facts, bags))
                };
                let fields: Vec<_> = fields.iter().map(take).collect();
                self.values.data_from(tag, fields, origin)
            }
            Kind::Closure { .. }
                if !(is_in_field && self.is_coarse())
                    || self.values.is_future(value, &self.catalog) =>
            {
                value
            }
            Kind::Bag(_) | Kind::Closure { .. } if !self.leads_to(value, self.timed(facts)) => {
                bags.push(value);
                let is_telling = self.values.has(value, Has::ANSWER) && !self.is_coarse();
                match is_telling || self.leads_to(value, self.demands(facts)) {
                    true => self.lost_in(body),
                    false => Value::UNKNOWN,
                }
            }
            _ => value,
        }
    }
}
