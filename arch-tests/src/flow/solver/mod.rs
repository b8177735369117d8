//! Follows every path from some functions, with a summary for each function and what it is given.
//!
//! A [`Goal`] is something to run, in some state and with some values. It is worked out once, in a
//! [`Context`], and its summary is the set of ways in which it can end. A step that needs a summary
//! uses the endings that are known so far, and is done again when there are more. So nothing
//! recurses over calls, and loops and recursion end in a fixed point.

mod blocks;
mod calls;
mod cancellation;
mod contexts;
mod escapes;
mod evaluate;
mod observe;
mod paths;
mod running;
mod scopes;
mod spread;
mod tasks;
mod unmodelled;
mod widening;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, VecDeque};

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use self::contexts::{Context, ContextId, Goal, Job};
use self::escapes::Escapes;
pub use self::observe::{Observation, Sharing};
use self::paths::{Facts, Ledger, Path};
use self::running::Unrun;
use self::spread::{Admissions, Standing};
use super::callees::Callees;
use super::catalog::{Catalog, Routine};
use super::endings::Prospect;
use super::machine::{Machine, Plan};
use super::relevance::Relevance;
use super::tags::Tags;
use super::trail::Trails;
use super::value::Values;
use crate::graph::Graph;
use crate::resolve::{DefId, Instance};
use crate::syntax::SyntaxError;

/// A rule is left unproven if its paths take more steps to follow, or those from one root half as many.
const MAX_STEPS: usize = 2_000_000;
/// So is one whose paths have this many links between them. That bounds its memory.
const MAX_LINKS: usize = 8_000_000;
const FIRST_ALLOWANCE: usize = 2_000;
const MAX_TURN: usize = 32_000;
const MAX_STEPS_IN_A_HURRY: usize = 2_000;

pub struct Solver<'a, 'p, M: Machine> {
    graph: &'a Graph<'p>,
    plan: &'a Plan<'a>,
    machine: &'a M,
    tags: Tags<'p>,
    values: Values<'p>,
    catalog: Catalog<'a, 'p>,
    callees: Callees<'a, 'p>,
    relevance: Relevance<'a, 'p>,
    prospects: FxHashMap<DefId, Prospect>,
    ledger: Ledger,
    escapes: Escapes,
    unrun: Unrun,
    admissions: Admissions,
    roots: IndexMap<Instance, ContextId, FxBuildHasher>,
    contexts: Vec<Context<M>>,
    context_ids: FxHashMap<(Goal, Facts<M::State>), ContextId>,
    contexts_of: FxHashMap<Routine, usize>,
    /// The newest context first, so that a callee is done before its caller goes on.
    /// In a hurry the oldest comes first, so that a short path is followed to its end early.
    queue: BinaryHeap<(u32, ContextId, Reverse<u32>, Reverse<usize>)>,
    /// Steps to do again, once `queue` is empty. See [`Self::wake`].
    woken: VecDeque<Job>,
    is_in_a_hurry: bool,
    has_spread: bool,
    standing: Standing,
    queued: FxHashSet<Job>,
    /// The step that is being done.
    job: Job,
    /// Where the futures that this step has run can be dropped with a call due.
    pauses: Vec<Path<M::State>>,
    steps: usize,
    steps_before_root: usize,
}

impl<'a, 'p, M: Machine> Solver<'a, 'p, M> {
    pub fn new(graph: &'a Graph<'p>, plan: &'a Plan<'a>, machine: &'a M) -> Self {
        let tags = Tags::new(graph.program());
        Self {
            graph,
            plan,
            machine,
            tags,
            values: Values::new(tags),
            catalog: Catalog::new(graph, plan, tags),
            callees: Callees::new(graph, plan, tags),
            relevance: Relevance::new(graph, plan, tags),
            prospects: FxHashMap::default(),
            ledger: Ledger::new(),
            escapes: Escapes::default(),
            unrun: Unrun::default(),
            admissions: Admissions::default(),
            roots: IndexMap::default(),
            contexts: Vec::new(),
            context_ids: FxHashMap::default(),
            contexts_of: FxHashMap::default(),
            queue: BinaryHeap::new(),
            woken: VecDeque::new(),
            is_in_a_hurry: false,
            has_spread: false,
            standing: Standing::Open,
            queued: FxHashSet::default(),
            job: Job::default(),
            pauses: Vec::new(),
            steps: 0,
            steps_before_root: 0,
        }
    }

    /// Makes it stop early. The paths that it has found by then are real.
    pub fn hurry(&mut self) {
        self.is_in_a_hurry = true;
    }

    /// Follows the paths from `roots`, besides those that have been followed already.
    pub fn solve(
        &mut self,
        roots: impl IntoIterator<Item = Instance>,
    ) -> Result<(), Vec<SyntaxError>> {
        self.solve_until(roots, |_, _| false)
    }

    /// The same, but gives up the paths from the last root once it `is_decided`, which is asked now and then.
    pub fn solve_until(
        &mut self,
        roots: impl IntoIterator<Item = Instance>,
        is_decided: impl Fn(&mut Self, Instance) -> bool,
    ) -> Result<(), Vec<SyntaxError>> {
        let roots: Vec<Instance> = roots.into_iter().collect();
        let mut set_aside = Vec::new();
        for (index, &root) in roots.iter().enumerate() {
            self.add_root(root);
            // Only the last root can be given up, since a later one may need the same summaries.
            let (mut allowance, is_last) = (FIRST_ALLOWANCE, index + 1 == roots.len());
            while !(self.work(allowance) || (is_last && is_decided(self, root))) {
                allowance *= 2;
                // One that leads everywhere must not use up the work before the others have had a turn.
                if self.has_spread && self.is_coarse() && allowance > MAX_TURN && !is_last {
                    set_aside.extend(std::iter::from_fn(|| self.next_job()));
                }
            }
        }
        if !set_aside.is_empty() {
            self.woken.extend(set_aside);
            self.stay_coarse();
            self.work(MAX_STEPS);
        }
        if roots.is_empty() {
            // Steps may have been woken since the last time.
            self.work(MAX_STEPS);
        }
        while self.standing != Standing::Abridged && self.run_what_never_ran() {
            self.work(MAX_STEPS);
        }
        match self.catalog.errors.is_empty() {
            true => Ok(()),
            false => Err(self.catalog.errors.clone()),
        }
    }

    /// Follows the same paths again, now that it is known where the call that is due gets made, and
    /// keeps apart those that give it up at different branches.
    pub fn trace_escapes(&mut self) -> Result<(), Vec<SyntaxError>> {
        self.escapes.start_tracing();
        (self.steps, self.steps_before_root) = (0, 0);
        let roots = self.forget_paths();
        self.solve(roots)
    }

    fn add_root(&mut self, root: Instance) {
        // What was cut short stays so.
        if !self.is_past_limit() {
            self.steps_before_root = self.steps;
        }
        let context = self.context(Goal::Root(root), Facts::new(self.machine.start()));
        self.roots.insert(root, context);
    }

    /// Gives the roots that they started from.
    fn forget_paths(&mut self) -> Vec<Instance> {
        self.ledger.trails = Trails::new();
        self.queue.clear();
        self.woken.clear();
        self.queued.clear();
        self.admissions.forget_steps();
        self.contexts.clear();
        self.context_ids.clear();
        self.contexts_of.clear();
        self.unrun = Unrun::default();
        self.roots.drain(..).map(|root| root.0).collect()
    }

    /// Does up to `allowance` steps, and tells whether that was all.
    fn work(&mut self, allowance: usize) -> bool {
        let end = self.steps + allowance;
        while !self.is_past_limit()
            && self.steps < end
            && let Some(job) = self.next_job()
        {
            self.queued.remove(&job);
            if self.leaves_out(job) {
                continue;
            }
            self.steps += 1;
            self.job = job;
            self.step();
            self.notice_spread();
            self.notice_sure_fault();
        }
        self.is_past_limit() || self.queue.is_empty() && self.woken.is_empty()
    }

    fn next_job(&mut self) -> Option<Job> {
        match self.queue.pop() {
            Some((_, context, _, Reverse(point))) => Some(Job { context, point }),
            None => self.woken.pop_front(),
        }
    }

    /// Whether it has left paths out, to save work.
    pub fn is_cut_short(&self) -> bool {
        self.is_past_limit() || self.standing == Standing::Abridged
    }

    fn is_past_limit(&self) -> bool {
        let is_enough = self.steps > MAX_STEPS / 4 || self.ledger.trails.count() > MAX_LINKS / 4;
        self.standing == Standing::Abridged && is_enough
            || self.ledger.trails.count() > MAX_LINKS
            || self.steps - self.steps_before_root > MAX_STEPS / 2
            || self.steps
                > if self.is_in_a_hurry {
                    MAX_STEPS_IN_A_HURRY
                } else {
                    MAX_STEPS
                }
    }

    /// Whether to follow the same paths again might well pass the limit of work.
    pub fn has_used_much(&self) -> bool {
        self.standing != Standing::Open || self.is_past_limit() || self.steps > MAX_STEPS / 2
    }

    /// Whether a value of a held type was met.
    pub fn has_held(&self) -> bool {
        self.contexts.iter().any(|context| {
            context
                .points
                .iter()
                .any(|(point, _)| point.facts.is_holding)
        })
    }

    /// How many of the workspace's functions were entered.
    pub fn functions_read(&self) -> usize {
        self.catalog.count()
    }
}
