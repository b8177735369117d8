//! Goals, and the summaries that are worked out for them.

use std::cmp::Reverse;
use std::rc::Rc;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::Solver;
use super::blocks::{Frame, Point};
use super::escapes::Escape;
use super::paths::{Facts, Outcome, Outcomes, Path, Reached, Way};
use super::unmodelled::Action;
use super::widening::Crowds;
use crate::flow::builds::Build;
use crate::flow::callees::Place;
use crate::flow::catalog::Routine;
use crate::flow::code::{BlockId, Slot};
use crate::flow::machine::{Ending, Machine, Signal};
use crate::flow::tags::Tag;
use crate::flow::trail::{StepKind, Trail, Uncertainty};
use crate::flow::value::{Has, Kind, Value};
use crate::graph::Node;
use crate::resolve::Instance;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ContextId(pub u32);

impl ContextId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// One step of work: to go on from a point of a context.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Job {
    pub context: ContextId,
    pub point: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// A function at which paths start.
    Root(Instance),
    /// With what is known of its parameters and of the locals that it captures.
    Routine(Routine, Rc<[(Slot, Value)]>),
    /// Something without a body, which may run what its edges lead to.
    Around(Node),
}

pub struct Context<M: Machine> {
    pub goal: Goal,
    pub entry: Facts<M::State>,
    pub points: Reached<Point<M::State>>,
    pub crowds: Crowds<M::State>,
    /// The summary: each with the result, and the last values of what was lent.
    pub exits: Reached<(Facts<M::State>, Value, Value)>,
    /// The states in which it can be waiting at an `.await`, with a call due.
    pub pauses: Reached<M::State>,
    pub notes: Reached<(M::Note, Escape)>,
    pub callees: Reached<ContextId>,
    /// The steps that have used the summary.
    pub users: IndexSet<Job, FxBuildHasher>,
}

impl<M: Machine> Solver<'_, '_, M> {
    pub(super) fn context(&mut self, goal: Goal, entry: Facts<M::State>) -> ContextId {
        let key = (goal, entry);
        if let Some(&known) = self.context_ids.get(&key) {
            return known;
        }
        let (id, goal) = (ContextId(self.contexts.len() as u32), key.0.clone());
        let mut assumed = self.plan.assumed;
        let (block, frame) = match &goal {
            Goal::Routine(routine, slots) => {
                *self.contexts_of.entry(*routine).or_default() += 1;
                (
                    self.catalog.get(routine.body).code.entries[routine.entry].block,
                    Frame::with(slots),
                )
            }
            Goal::Root(root) => {
                assumed = assumed.and(self.graph.defs()[root.def].cfg);
                Default::default()
            }
            Goal::Around(_) => Default::default(),
        };
        let way = Way {
            build: self.ledger.builds.of(assumed),
            trail: Trail::START,
            doubt: None,
        };
        let mut points = Reached::default();
        points.add(
            Point {
                block,
                facts: entry,
                frame,
            },
            way,
            &mut self.ledger,
        );
        let (crowds, exits, pauses, notes, callees, users) = Default::default();
        self.contexts.push(Context {
            goal,
            entry,
            points,
            crowds,
            exits,
            pauses,
            notes,
            callees,
            users,
        });
        self.context_ids.insert(key, id);
        if way.build != Build::NONE {
            self.schedule(Job {
                context: id,
                point: 0,
            });
        }
        id
    }

    pub(super) fn schedule(&mut self, job: Job) {
        if self.queued.insert(job) {
            let context = &self.contexts[job.context.index()];
            let BlockId(block) = context.points.get(job.point).0.block;
            let rank = match context.goal {
                Goal::Routine(routine, _) => {
                    self.catalog.get(routine.body).code[BlockId(block)].rank
                }
                _ => 0,
            };
            let urgency = if self.is_in_a_hurry {
                !job.context.0
            } else {
                0
            };
            self.queue
                .push((urgency, job.context, Reverse(rank), Reverse(job.point)));
        }
    }

    /// Has a step done again, since a summary has grown. In a large circle of calls it waits its turn,
    /// so that one doing serves for many summaries.
    pub(super) fn wake(&mut self, job: Job) {
        if !self.is_coarse() {
            self.schedule(job);
        } else if self.queued.insert(job) {
            self.woken.push_back(job);
        }
    }

    pub(super) fn step(&mut self) {
        self.escapes.is_incidental = false;
        self.pauses.clear();
        let context = &self.contexts[self.job.context.index()];
        let (point, way) = context.points.get(self.job.point);
        let path = Path {
            facts: point.facts,
            way,
        };
        match context.goal {
            Goal::Root(root) => {
                let ((), pauses) = self.with_pauses(|solver| solver.start_at(root, path));
                self.record_pauses(pauses);
            }
            Goal::Routine(routine, _) => {
                self.run_block(routine, point.block, point.frame.clone(), path)
            }
            Goal::Around(node) => {
                let edges = self.graph.edges(node).unwrap_or_default();
                let Some(first) = edges.first() else {
                    return self.exit(path.giving(Value::UNKNOWN));
                };
                let within = node.def().unwrap_or(self.tags.std);
                let place = Place {
                    within,
                    span: first.span,
                    is_in_stub: true,
                };
                let actions: Vec<Action> = edges.iter().copied().map(Action::Edge).collect();
                for outcome in self.any_number_of_times(
                    path,
                    place,
                    &actions,
                    Some(Uncertainty::Implicit(node)),
                ) {
                    self.exit(outcome.path.giving(Value::UNKNOWN));
                }
            }
        }
    }

    /// Runs `root`, and the future that it may return.
    fn start_at(&mut self, root: Instance, path: Path<M::State>) {
        let place = Place {
            within: root.def,
            span: self.graph.defs()[root.def].span,
            is_in_stub: true,
        };
        let outcomes = match self.catalog.routine(root) {
            Some(routine) => self.enter(path, place, None, routine, &[], &[]),
            None => self.summary(path, place, None, Goal::Around(Node::Function(root))),
        };
        for returned in outcomes {
            let mut ends = self.finish_future(returned.path, place, returned.value);
            for end in ends.clone() {
                // Its caller may run the closures that it returns, and wait for the tasks.
                for code in self.values.code_in([end.value]) {
                    let ran = match self.values[code] {
                        Kind::Task { .. } => self.wait_for_work(end.path, place, code),
                        _ => self.perform(end.path, place, Action::Code(code)),
                    };
                    // Who calls a closure that is kept in a field or a constant, and so gets its errors, is not known.
                    let is_stored = (self.values.tag(end.value) == Some(Tag::Record)
                        || !self.graph.is_function(root.def))
                        && !matches!(self.values[code], Kind::Task { .. });
                    let doubt =
                        is_stored.then(|| self.ledger.doubt(Some(place.span), Uncertainty::Stored));
                    ends.extend(
                        ran.into_iter()
                            .map(|ran| match self.values.ending(ran.value) {
                                Ending::Error if is_stored => {
                                    ran.path.doubting(doubt).giving(Value::UNKNOWN)
                                }
                                _ => ran,
                            }),
                    );
                }
            }
            for end in ends {
                let (path, ending) = self.ending(end.path, end.value);
                self.detach_unjoined(path, ending, &[end.value]);
                self.signal(path, Signal::Finish(ending));
            }
        }
    }

    /// How a function that gives `value` ends. The path is in doubt if that was known once.
    pub(super) fn ending(&self, path: Path<M::State>, value: Value) -> (Path<M::State>, Ending) {
        let ending = self.values.ending(value);
        (
            path.doubting(
                self.values
                    .doubt_in(value)
                    .filter(|_| ending != Ending::Error),
            ),
            ending,
        )
    }

    pub(super) fn exit(&mut self, exit: Outcome<M::State>) {
        let Outcome { path, value, lent } = self.thinned_exit(exit);
        let context = &mut self.contexts[self.job.context.index()];
        if context
            .exits
            .add((path.facts, value, lent), path.way, &mut self.ledger)
            .is_some()
        {
            self.wake_users();
        }
    }

    /// The summary that is being worked out has grown.
    pub(super) fn wake_users(&mut self) {
        let context = self.job.context.index();
        for index in 0..self.contexts[context].users.len() {
            self.wake(self.contexts[context].users[index]);
        }
    }

    /// Runs the body of a function, a closure or an async block.
    pub(super) fn enter(
        &mut self,
        path: Path<M::State>,
        place: Place,
        node: Option<Node>,
        routine: Routine,
        args: &[Value],
        captures: &[(Slot, Value)],
    ) -> Outcomes<M::State> {
        let body = self.catalog.get(routine.body);
        let entry = &body.code.entries[routine.entry];
        let live = &body.code[entry.block].live;
        let given = entry
            .params
            .iter()
            .copied()
            .zip(args.iter().copied())
            .chain(captures.iter().copied());
        let mut slots: Vec<(Slot, Value)> = given
            .filter(|(slot, value)| *value != Value::UNKNOWN && live.binary_search(slot).is_ok())
            .collect();
        slots.sort_unstable();
        let is_crowded = !body.is_stub
            && self
                .contexts_of
                .get(&routine)
                .is_some_and(|&count| count >= self.precision().contexts);
        let is_known = |solver: &Self, slots: &[(Slot, Value)]| {
            let goal = Goal::Routine(routine, slots.into());
            let entry = solver.on_entry(path.facts, &goal);
            solver.context_ids.contains_key(&(goal, entry))
        };
        if is_crowded && !is_known(self, &slots) {
            let blurred = self.lost_in(&body);
            // One summary serves all the latecomers, whichever of its parameters they know.
            let unknown = entry.params.iter().filter(|slot| {
                live.binary_search(slot).is_ok() && !slots.iter().any(|known| known.0 == **slot)
            });
            let unknown: Vec<_> = unknown
                .filter(|_| !slots.is_empty())
                .map(|&slot| (slot, blurred))
                .collect();
            slots.extend(unknown);
            slots.sort_unstable();
            slots
                .iter_mut()
                .filter(|slot| !self.values.has(slot.1, Has::IDENTITY))
                .for_each(|slot| slot.1 = blurred);
        }
        self.summary(path, place, node, Goal::Routine(routine, slots.into()))
    }

    /// What a goal needs to know of its caller's facts.
    fn on_entry(&self, facts: Facts<M::State>, goal: &Goal) -> Facts<M::State> {
        let sees_cells = matches!(goal, Goal::Routine(routine, slots) if routine.entry > 0 || slots.iter().any(|slot| self.values.has(slot.1, Has::CODE)));
        Facts {
            is_holding: facts.is_holding,
            grip: facts.grip,
            cells: if sees_cells {
                facts.cells
            } else {
                Value::UNKNOWN
            },
            ..Facts::new(match goal {
                Goal::Routine(routine, _) if self.is_coarse() => {
                    let def = self.catalog.get(routine.body).instance.def;
                    (self.machine).as_callee_sees(facts.state, def, self.graph.defs()[def].span)
                }
                _ => facts.state,
            })
        }
    }

    /// The ways in which `goal` is so far known to end, after `path`.
    pub(super) fn summary(
        &mut self,
        path: Path<M::State>,
        place: Place,
        node: Option<Node>,
        goal: Goal,
    ) -> Outcomes<M::State> {
        let entry = self.on_entry(path.facts, &goal);
        self.escapes.is_incidental |= matches!(goal, Goal::Around(_));
        let gets_event = matches!(&goal, Goal::Routine(_, slots) if slots.iter().any(|slot| self.values.has(slot.1, Has::EVENT)));
        let callee = self.context(goal, entry);
        let entered = self
            .stepped(path, place.shown(), StepKind::Enters(node))
            .way;
        self.contexts[self.job.context.index()]
            .callees
            .add(callee, entered, &mut self.ledger);
        self.inherit_pauses(
            Path {
                way: entered,
                ..path
            },
            callee,
        );
        let context = &mut self.contexts[callee.index()];
        context.users.insert(self.job);
        let exits: Vec<_> = context
            .exits
            .iter()
            .map(|(&exit, way)| (exit, way))
            .collect();
        let mut outcomes = Vec::with_capacity(exits.len());
        for ((inner, value, lent), inside) in exits {
            let Some(mut way) = self.ledger.within(path.way, inside) else {
                continue;
            };
            if self.ledger.trails.is_notable(inside.trail)
                || gets_event && node.is_some_and(|node| self.graph.has_body(node))
            {
                let has_failed = self.values.ending(value) == Ending::Error;
                let through = self.ledger.trails.both(entered.trail, inside.trail);
                way.trail = self.ledger.trails.then(
                    through,
                    place.shown(),
                    StepKind::Leaves { has_failed },
                );
            }
            let escape = match path.facts.escape {
                Escape::At(_) if inner.state == entry.state => path.facts.escape,
                Escape::DueSince(_)
                    if inner.state == entry.state && inner.escape == Escape::None =>
                {
                    path.facts.escape
                }
                _ => inner.escape,
            };
            let cells = if entry.cells == path.facts.cells {
                inner.cells
            } else {
                path.facts.cells
            };
            let (started, joined) = self.tasks_after(path.facts, inner);
            let facts = Facts {
                state: self
                    .machine
                    .as_caller_sees(inner.state, entry.state, path.facts.state),
                escape,
                is_holding: path.facts.is_holding,
                grip: inner.grip,
                started,
                joined,
                cells,
            };
            let resumed = match place.shown() {
                Some(span) => self.signal(
                    Path { facts, way },
                    Signal::Resume {
                        called_in: entry.state,
                        within: place.within,
                        span,
                    },
                ),
                None => Some(Path { facts, way }),
            };
            outcomes.extend(resumed.map(|path| Outcome { path, value, lent }));
        }
        outcomes
    }
}
