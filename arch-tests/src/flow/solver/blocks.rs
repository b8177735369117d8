//! Takes a path through one block of a body.

use smallvec::SmallVec;

use super::Solver;
use super::contexts::Job;
use super::paths::{Facts, Grip, Outcome, Outcomes, Path};
use super::unmodelled::Action;
use crate::flow::callees::Place;
use crate::flow::catalog::{Body, Routine};
use crate::flow::code::{Argument, BlockId, Exit, Instruction, Operation, Slot};
use crate::flow::machine::{Ending, Machine, Signal};
use crate::flow::tags::position;
use crate::flow::trail::{StepKind, Uncertainty};
use crate::flow::value::{Has, Value};
use crate::workspace::Span;

/// The locals of the running function.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Frame {
    /// Those of which something is known, sorted.
    pub slots: SmallVec<[(Slot, Value); 4]>,
    /// Those that own a value of a held type, sorted.
    pub held: SmallVec<[Slot; 2]>,
    /// The scope in which the event is being handled.
    pub handling: Option<Slot>,
    /// The outermost scope in which another event is.
    pub other_event: Option<Slot>,
}

impl Frame {
    pub fn with(slots: &[(Slot, Value)]) -> Self {
        Self {
            slots: slots.into(),
            ..Self::default()
        }
    }
}

/// The start of a block, with all that is known there.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Point<S> {
    pub block: BlockId,
    pub facts: Facts<S>,
    pub frame: Frame,
}

/// A path on its way through a body.
#[derive(Clone)]
pub struct Walk<'b, 'p, S> {
    pub body: &'b Body<'p>,
    pub frame: Frame,
    pub path: Path<S>,
}

impl<S> Walk<'_, '_, S> {
    pub fn place(&self, span: Span) -> Place {
        Place {
            within: self.body.instance.def,
            span,
            is_in_stub: self.body.is_stub,
        }
    }

    pub fn along(&self, path: Path<S>) -> Self {
        Self {
            body: self.body,
            frame: self.frame.clone(),
            path,
        }
    }
}

impl<'p, M: Machine> Solver<'_, 'p, M> {
    pub(super) fn run_block(
        &mut self,
        routine: Routine,
        id: BlockId,
        frame: Frame,
        path: Path<M::State>,
    ) {
        let body = self.catalog.get(routine.body);
        for walk in self.without_bags(Walk {
            body: &body,
            frame,
            path,
        }) {
            self.walk_block(walk, routine, id);
        }
    }

    fn walk_block(&mut self, mut walk: Walk<'_, 'p, M::State>, routine: Routine, id: BlockId) {
        let (body, block) = (walk.body, &walk.body.code[id]);
        for instruction in &block.instructions {
            if self.execute(&mut walk, instruction).is_none() {
                return;
            }
        }
        match &block.exit {
            Exit::Stop => {}
            Exit::Goto(targets) => targets
                .iter()
                .for_each(|&to| self.arrive(walk.clone(), id, to)),
            Exit::Test {
                slot,
                route,
                tag,
                yes,
                no,
            } => {
                let value = self.get(&walk, *slot);
                if self.values.is_event(self.values.at(value, route))
                    && walk.path.facts.grip == Grip::Loose
                {
                    walk.path.facts.grip = Grip::Firm;
                }
                let tested = self.values.test(value, route, *tag);
                for (refined, to) in [(tested.yes, *yes), (tested.no, *no)] {
                    let Some(refined) = refined else { continue };
                    let mut walk = walk.along(walk.path.doubting(tested.doubt));
                    self.set(&mut walk, *slot, refined);
                    self.arrive(walk, id, to);
                }
            }
            &Exit::Build { cfg, yes, no } => {
                for (cfg, to) in [(cfg, yes), (cfg.negated(), no)] {
                    if let Some(path) = self.under(walk.path, cfg) {
                        self.arrive(walk.along(path), id, to);
                    }
                }
            }
            Exit::Run {
                operation,
                result,
                span,
                next,
            } => {
                for (mut after, value) in self.operate(&walk, operation, *span) {
                    if body.code[*next].live.binary_search(result).is_err() {
                        self.detach_if_new(walk.path, after.path, value);
                    }
                    self.set(&mut after, *result, value);
                    self.passed_over(&mut after, id, *next, *span);
                    self.arrive(after, id, *next);
                }
            }
            Exit::Begin {
                slot,
                routes,
                scope,
                span,
                next,
            } => {
                for walk in self.begin(walk, *slot, routes, *scope, *span) {
                    self.arrive(walk, id, *next);
                }
            }
            &Exit::Round(head) => {
                let kept: Vec<Value> = walk.frame.slots.iter().map(|slot| slot.1).collect();
                walk.path = self.detach_unjoined(walk.path, Ending::Success, &kept);
                if let Some(path) = self.signal(walk.path, Signal::Round) {
                    self.arrive(walk.along(path), id, head);
                }
            }
            &Exit::Return(slot, span) => self.leave(walk, routine, slot, span),
        }
    }

    /// Gives none if the path ends there.
    fn execute(
        &mut self,
        walk: &mut Walk<'_, 'p, M::State>,
        instruction: &Instruction,
    ) -> Option<()> {
        match *instruction {
            Instruction::Set(slot, ref source) => {
                let value = self.evaluate(walk, source);
                self.set(walk, slot, value);
            }
            Instruction::Forget(slot) => {
                let value = self.values.forget(self.get(walk, slot));
                self.set(walk, slot, value);
            }
            Instruction::Note(span, turn) => walk.path = self.turn(walk.path, span, turn),
            Instruction::RoundEnds if walk.path.facts.grip == Grip::Looked => {
                walk.path = self.end_handling(walk.path)?
            }
            Instruction::RoundEnds => {}
            Instruction::Doubt(span) => {
                let doubt = self.ledger.doubt(Some(span), Uncertainty::Macro);
                walk.path = walk.path.doubting(Some(doubt));
            }
            Instruction::Prove(span) => {
                let path = self.stepped(walk.path, Some(span), StepKind::Proves);
                walk.path = self.signal(path, Signal::Proof)?;
            }
            Instruction::Acquire(slot, _) if self.is_empty_handed(self.get(walk, slot)) => {}
            Instruction::Acquire(slot, span) => {
                if let Err(at) = walk.frame.held.binary_search(&slot) {
                    walk.frame.held.insert(at, slot);
                }
                walk.path = self.stepped(walk.path, Some(span), StepKind::Holds);
                walk.path.facts.is_holding = true;
            }
            Instruction::Release(slot) if walk.frame.handling == Some(slot) => {
                walk.frame.handling = None;
                walk.path = self.end_handling(walk.path)?;
            }
            Instruction::Release(slot) if walk.frame.other_event == Some(slot) => {
                walk.frame.other_event = None
            }
            Instruction::Release(slot) => self.release(walk, slot),
        }
        Some(())
    }

    fn arrive(&mut self, mut walk: Walk<'_, 'p, M::State>, from: BlockId, block: BlockId) {
        let live = &walk.body.code[block].live;
        walk.frame
            .slots
            .retain(|slot| live.binary_search(&slot.0).is_ok());
        if !self.machine.follows_items(walk.path.facts.state) {
            walk.frame
                .slots
                .iter_mut()
                .for_each(|slot| slot.1 = self.values.without_items(slot.1));
            walk.frame.slots.retain(|slot| slot.1 != Value::UNKNOWN);
        }
        self.branched(&mut walk, from, block);
        let (point, doubt) = self.thinned(
            walk.body,
            Point {
                block,
                facts: walk.path.facts,
                frame: walk.frame,
            },
        );
        let context = &mut self.contexts[self.job.context.index()];
        let (state, before) = (point.facts.state, context.points.len());
        if let Some(point) =
            context
                .points
                .add(point, walk.path.doubting(doubt).way, &mut self.ledger)
        {
            if point == before {
                context.crowds.count(block, state);
            }
            self.schedule(Job {
                context: self.job.context,
                point,
            });
        }
    }

    /// The paths after `operation`, each with its result.
    fn operate<'b>(
        &mut self,
        walk: &Walk<'b, 'p, M::State>,
        operation: &Operation,
        span: Span,
    ) -> Vec<(Walk<'b, 'p, M::State>, Value)> {
        let (path, place) = (walk.path, walk.place(span));
        let values = |solver: &Self, slots: &[Slot]| {
            slots
                .iter()
                .map(|&slot| solver.get(walk, slot))
                .collect::<Vec<_>>()
        };
        let mut lenders: &[Argument] = &[];
        let iterator;
        let outcomes = match operation {
            Operation::Call(expr, arguments) => {
                let args: Vec<Value> = arguments
                    .iter()
                    .map(|argument| self.get(walk, argument.slot))
                    .collect();
                let callee = self.callees.at(walk.body, *expr);
                lenders = arguments;
                self.call(path, &callee, &args)
            }
            Operation::Invoke(function, args) => {
                self.invoke(path, place, self.get(walk, *function), &values(self, args))
            }
            Operation::Await(future) => {
                let mut path = Some(path);
                if walk.path.facts.is_holding && !walk.body.is_stub {
                    let waiting = self.stepped(walk.path, Some(span), StepKind::Awaits);
                    path = self
                        .signal(waiting, Signal::AwaitHolding(span))
                        .map(|_| walk.path);
                }
                path.map_or(Vec::new(), |path| {
                    self.suspend_on(path, place, self.get(walk, *future))
                })
            }
            Operation::Cancel(futures) => self.cancel(path, place, self.get(walk, *futures)),
            Operation::Escape(slots) => self.store(path, place, &values(self, slots)),
            Operation::Implicit(site) => self.implicit(path, walk.body, *site),
            Operation::Opaque {
                exprs,
                operands,
                may_leave,
            } => self.opaque(
                path,
                place,
                walk.body,
                *exprs,
                &values(self, operands),
                *may_leave,
            ),
            &Operation::Next(slot) => {
                iterator = [Argument { slot, lender: slot }];
                lenders = &iterator;
                self.next(path, place, self.get(walk, slot))
            }
        };
        let mut after = Vec::new();
        for outcome in self.merged(outcomes) {
            let (mut walk, mut stored) = (walk.along(outcome.path), Vec::new());
            for (index, argument) in lenders.iter().enumerate() {
                let (before, lent) = (
                    self.get(&walk, argument.slot),
                    self.values.field(outcome.lent, position(index)),
                );
                match argument.lender {
                    Slot::NONE => stored.extend(
                        self.values
                            .code_in([lent])
                            .into_iter()
                            .filter(|&code| !self.values.contains(before, code)),
                    ),
                    lender if lent != Value::UNKNOWN || matches!(operation, Operation::Next(_)) => {
                        self.set(&mut walk, lender, lent)
                    }
                    _ => {}
                }
            }
            after.extend(
                self.store(walk.path, place, &stored)
                    .into_iter()
                    .map(|stored| (walk.along(stored.path), outcome.value)),
            );
        }
        after
    }

    /// Outcomes that differ in their result alone, and have every result between them, are one.
    fn merged(&self, mut outcomes: Outcomes<M::State>) -> Outcomes<M::State> {
        let likeness = |outcome: &Outcome<M::State>| {
            (
                outcome.path.facts,
                outcome.path.way.build,
                outcome.path.way.doubt,
                outcome.lent,
            )
        };
        if let [first, _, ..] = outcomes[..]
            && outcomes.iter().all(|other| {
                likeness(other) == likeness(&first)
                    && !self.values.has(other.value, Has::IDENTITY.or(Has::ITEM))
            })
            && self.values.cover_all(
                &outcomes
                    .iter()
                    .map(|outcome| outcome.value)
                    .collect::<Vec<_>>(),
            )
        {
            outcomes = vec![Outcome {
                value: Value::UNKNOWN,
                ..first
            }];
        }
        outcomes
    }

    /// Puts the code in `values` out of sight.
    pub(super) fn store(
        &mut self,
        path: Path<M::State>,
        place: Place,
        values: &[Value],
    ) -> Outcomes<M::State> {
        let actions: Vec<Action> = self
            .values
            .code_in(values.iter().copied())
            .into_iter()
            .map(Action::Code)
            .collect();
        self.any_number_of_times(path, place, &actions, Some(Uncertainty::Stored))
    }
}
