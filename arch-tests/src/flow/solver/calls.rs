//! A call of a function: watched, entered, or stepped over.

use super::Solver;
use super::contexts::Goal;
use super::escapes::Escape;
use super::paths::{Outcome, Outcomes, Path};
use super::unmodelled::Action;
use crate::flow::answers::failures;
use crate::flow::callees::{Callee, Choice, Place, is_async};
use crate::flow::endings::{Prospect, prospect};
use crate::flow::machine::{Asks, Call, Machine, Signal};
use crate::flow::relevance::Interests;
use crate::flow::tags::{Tag, position};
use crate::flow::trail::{StepKind, Uncertainty};
use crate::flow::value::{Has, Kind, Origin, Value};
use crate::graph::{Match, Node};
use crate::resolve::{CallKind, DefId, Head, Instance, Ty};
use crate::syntax::{ExprKind, Mark};

/// A call, as one of the things that it may run sees it.
#[derive(Clone, Copy)]
pub struct Invocation<'c> {
    pub place: Place,
    pub choice: &'c Choice,
    pub args: &'c [Value],
    /// None for an implicit call.
    pub callee: Option<&'c Callee>,
}

impl Invocation<'_> {
    pub fn written_type(&self) -> Ty {
        self.callee
            .map_or(Ty::UNKNOWN, |callee| callee.written_type)
    }
}

impl<M: Machine> Solver<'_, '_, M> {
    pub(super) fn call(
        &mut self,
        mut path: Path<M::State>,
        callee: &Callee,
        args: &[Value],
    ) -> Outcomes<M::State> {
        if callee.is_deferred {
            let demands = self.demands(path.facts);
            let mut matches = callee.choices.iter().flat_map(|choice| &choice.matches);
            if let Some(due) = matches
                .find(|found| self.escapes.is_tracing() && demands.has(Interests::watch(found.0)))
            {
                path = self.stepped(path, callee.place.shown(), StepKind::Defers(due.1));
            }
            let future = self.values.intern(Kind::Future {
                callee: callee.id,
                args: args.into(),
            });
            let mut made = path.giving(self.created(path, callee.place, future));
            // The item may be put in a buffer that is lent.
            if callee.takes_item && self.machine.follows_items(path.facts.state) {
                made.lent =
                    self.values
                        .data_from(Tag::Record, [(position(1), Value::ITEM)], Origin::Plain);
            }
            return vec![made];
        }
        self.call_now(path, callee, args)
    }

    pub(super) fn call_now(
        &mut self,
        path: Path<M::State>,
        callee: &Callee,
        args: &[Value],
    ) -> Outcomes<M::State> {
        if self.machine.is_settled(path.facts.state) {
            return Vec::from_iter(
                (callee.written_type != Ty::NEVER).then_some(path.giving(Value::UNKNOWN)),
            );
        }
        let (place, interests, demands) = (
            callee.place,
            self.interests(path.facts),
            self.demands(path.facts),
        );
        let leads = |solver: &Self, choice: &Choice, interests| {
            !choice.matches.is_empty() || solver.relevance.node(choice.node, interests)
        };
        // If the call may be one that is due, nothing that it may be is sure.
        let favourable = callee
            .choices
            .iter()
            .find(|choice| choice.is_guess && self.relevance.node(choice.node, demands));
        let path = path.doubting(favourable.map(|choice| {
            self.ledger
                .doubt(place.shown(), Uncertainty::Guess(choice.node))
        }));
        let is_contested = self.escapes.is_tracing()
            && self.machine.awaits_call(path.facts.state)
            && callee
                .choices
                .iter()
                .any(|choice| choice.is_dispatched && leads(self, choice, demands));
        let is_avoidable = self.may_avoid_due_call(path.facts, callee, args);
        let callbacks: Vec<Action> = callee.callbacks.iter().copied().map(Action::Edge).collect();
        let mut outcomes = Vec::new();
        for Outcome { path, .. } in self.any_number_of_times(path, place, &callbacks, None) {
            for choice in &callee.choices {
                let Some(mut path) = self.under(path, choice.cfg) else {
                    continue;
                };
                if choice.is_guess {
                    if !leads(self, choice, interests) {
                        continue;
                    }
                    path = path.doubting(Some(
                        self.ledger
                            .doubt(place.shown(), Uncertainty::Guess(choice.node)),
                    ));
                }
                if let Some(def) = choice.node.def().filter(|_| {
                    is_contested && choice.is_dispatched && !leads(self, choice, demands)
                }) {
                    path = self.stepped(path, place.shown(), StepKind::Dispatches(choice.node));
                    path.facts.escape = Escape::At(self.graph.defs()[def].span);
                }
                match choice
                    .function()
                    .filter(|_| is_avoidable && self.is_only_due(path.facts, choice))
                {
                    Some(function) => outcomes.extend(self.step_over(path, function, args)),
                    None => outcomes.extend(self.choose(
                        path,
                        Invocation {
                            place,
                            choice,
                            args,
                            callee: Some(callee),
                        },
                    )),
                }
            }
        }
        for outcome in outcomes.iter_mut().filter(|outcome| {
            callee.takes_item && self.machine.follows_items(outcome.path.facts.state)
        }) {
            outcome.value = self.values.as_item(outcome.value);
        }
        if self.values.any_has(args, Has::ITEM) {
            outcomes
                .iter_mut()
                .filter(|outcome| outcome.value == Value::UNKNOWN)
                .for_each(|outcome| outcome.value = Value::ITEM);
        }
        outcomes
    }

    /// Runs one of the things that a call may run.
    pub(super) fn choose(
        &mut self,
        path: Path<M::State>,
        call: Invocation<'_>,
    ) -> Outcomes<M::State> {
        let (place, choice, args) = (call.place, call.choice, call.args);
        if self
            .plan
            .except
            .is_some_and(|except| self.graph.matches(except, choice.node) == Match::Yes)
        {
            args.iter().for_each(|&arg| self.count_as_run(arg));
            return vec![path.giving(Value::UNKNOWN)];
        }
        if choice.matches.is_empty() || !self.is_watching(path.facts) {
            return self.unwatched(path, call);
        }
        if choice.matches.iter().all(|found| found.2 == Match::Yes) {
            return self.watched(path, call);
        }
        let guess = Some(
            self.ledger
                .doubt(place.shown(), Uncertainty::Guess(choice.node)),
        );
        let is_demanded = self
            .demands(path.facts)
            .has(choice.matches.iter().map(|found| found.0).collect());
        let mut outcomes = self.watched(path.doubting(guess), call);
        let sure = Choice {
            matches: choice
                .matches
                .iter()
                .copied()
                .filter(|found| found.2 == Match::Yes)
                .collect(),
            ..choice.clone()
        };
        outcomes.extend(self.choose(
            path.doubting(guess.filter(|_| is_demanded)),
            Invocation {
                choice: &sure,
                ..call
            },
        ));
        outcomes
    }

    /// What a watched call gives follows from its type alone, whatever its body is.
    fn watched(&mut self, mut path: Path<M::State>, call: Invocation<'_>) -> Outcomes<M::State> {
        let (plan, matches) = (self.plan, &call.choice.matches);
        let (told, asked): (Vec<_>, Vec<_>) = matches
            .iter()
            .partition(|found| matches!(plan.watches[found.0].asks, Asks::Nothing));
        for &found in told {
            let Some(next) = self.tell(path, call, found, None) else {
                return Vec::new();
            };
            path = next;
        }
        let mut paths = vec![path];
        let others = self
            .interests(path.facts)
            .and(self.wary())
            .without(matches.iter().map(|found| found.0).collect());
        let interests = self.interests(path.facts);
        if self.relevance.inside(call.choice.node, others)
            || call.args.iter().any(|&arg| self.leads_to(arg, interests))
        {
            paths.extend(
                self.unwatched(path, call)
                    .into_iter()
                    .map(|outcome| outcome.path),
            );
        }
        let ty = self
            .callees
            .result_type(call.choice.node, call.written_type());
        let answers = match asked.first().map(|found| plan.watches[found.0].asks) {
            _ if ty == Ty::NEVER => Vec::new(),
            Some(Asks::Answer(yes)) => yes.outcomes(&mut self.values, ty),
            Some(Asks::Failure) => failures(&mut self.values, ty),
            _ => vec![(Value::UNKNOWN, true)],
        };
        let mut outcomes = Vec::new();
        for path in paths {
            for &(value, said) in &answers {
                let is_hollow = self.values[value] == Kind::Hollow;
                let path = path.doubting(is_hollow.then(|| {
                    self.ledger
                        .doubt(call.place.shown(), Uncertainty::Answer(call.choice.node))
                }));
                let answered = asked.iter().try_fold(path, |path, &&found| {
                    self.tell(path, call, found, Some(said))
                });
                outcomes.extend(answered.map(|path| path.giving(self.values.as_answer(value))));
            }
        }
        outcomes
    }

    fn tell(
        &mut self,
        path: Path<M::State>,
        call: Invocation<'_>,
        (watch, callee, answer): (usize, Node, Match),
        said: Option<bool>,
    ) -> Option<Path<M::State>> {
        let (role, Place { within, span, .. }) = (self.plan.watches[watch].role, call.place);
        let is_guess = call.choice.is_guess || answer != Match::Yes;
        let told = Call {
            role,
            callee,
            within,
            span,
            said_yes: said != Some(false),
            is_guess,
            on_new_item: self.values.any_has(call.args, Has::ITEM),
        };
        let stepped = self.stepped(
            path,
            call.place.shown(),
            StepKind::Calls(role, callee, said),
        );
        let mut next = self.signal(stepped, Signal::Call(told))?;
        // A call that changed nothing is no part of the story, unless it said no.
        if next.facts.state == path.facts.state && said != Some(false) {
            next.way.trail = path.way.trail;
        }
        Some(next)
    }

    fn unwatched(&mut self, path: Path<M::State>, call: Invocation<'_>) -> Outcomes<M::State> {
        let (place, choice, args) = (call.place, call.choice, call.args);
        let (defs, node, interests) = (self.graph.defs(), choice.node, self.interests(path.facts));
        let Some(function) = choice.function() else {
            return self.without_body(path, call);
        };
        let (marks, is_stub) = (&defs[function.def].marks, defs.is_stub(function.def));
        if marks.has(Mark::Spawns) {
            return self.spawn(path, call, function);
        }
        if defs[function.def].kind.body_source().is_none() {
            return self.without_body(path, call);
        }
        let result = self.callees.result_type(node, call.written_type());
        let declared = if self.graph.is_function(function.def) {
            self.tags.program.signature(function.def).result
        } else {
            result
        };
        // The closure or future that it returns may be run in any state.
        let interests = if !is_stub && may_be_code(declared) {
            interests.or(self.every_watch())
        } else {
            interests
        };
        let is_idle = self.machine.is_idle(path.facts.state);
        let is_long = !is_stub
            && defs.body(function.def).is_some_and(|body| {
                body.is_ok_and(|body| body.exprs.len() > self.precision().helper_size)
            });
        // What decides for others is short, so a long function is not entered for a mere flag.
        let is_telling = |solver: &Self, arg: Value| {
            !is_long
                || solver.values.has(arg, Has::IDENTITY.or(Has::ANSWER))
                    && solver.values.doubt_in(arg).is_none()
        };
        let is_informed = args
            .iter()
            .any(|&arg| is_telling(self, arg) && self.is_informative(arg, interests, is_idle))
            || self.values.any_has(args, Has::OTHER_EVENT) && self.catalog.may_hold_event(result);
        let is_relevant = self.matters_inside(node, path.facts, interests)
            || !is_stub && self.relevance.node(node, Interests::TYPES);
        if !(is_informed || is_relevant || is_stub && self.is_plain(function)) {
            return self.step_over(path, function, args);
        }
        let Some(routine) = self.catalog.routine(function) else {
            return vec![path.giving(Value::UNKNOWN)];
        };
        let mut paths = vec![path];
        // A stub's body leaves out the trait methods that the real function calls.
        let told = self
            .plan
            .watches
            .iter()
            .enumerate()
            .filter(|(_, watch)| match watch.asks {
                Asks::Nothing => true,
                // The `next` of the workspace's own iterator may fail.
                Asks::Failure => self.consumes_iterator(function.def),
                _ => false,
            });
        let told = told
            .map(|(index, _)| index)
            .collect::<Interests>()
            .without(self.demands(path.facts));
        if is_stub && self.relevance.inside(node, interests.and(told)) {
            paths.extend(
                self.summary(path, place, Some(node), Goal::Around(node))
                    .into_iter()
                    .map(|outcome| outcome.path),
            );
        }
        let must_await = call.callee.is_some_and(|callee| callee.is_deferred)
            && !is_async(self.graph, function.def);
        let mut outcomes = Vec::new();
        for path in paths {
            for mut outcome in self.enter(path, place, Some(node), routine, args, &[]) {
                if is_relevant && !is_stub {
                    outcome.value = self.values.as_answer(outcome.value);
                }
                match must_await {
                    true => outcomes.extend(self.wait_for(outcome.path, place, outcome.value)),
                    false => outcomes.push(outcome),
                }
            }
        }
        outcomes
    }

    fn consumes_iterator(&self, method: DefId) -> bool {
        let program = self.tags.program;
        let iterator = self
            .tags
            .next
            .and_then(|next| program.declaring_trait(next));
        iterator.is_some()
            && program.declaring_trait(method) == iterator
            && !self.graph.defs()[method].marks.has(Mark::Lazy)
    }

    /// Whether a stub's body only builds a value, which is then known whatever it is given.
    fn is_plain(&self, stub: Instance) -> bool {
        let is_plain = |kind: &ExprKind| {
            !matches!(
                kind,
                ExprKind::Match { .. }
                    | ExprKind::If { .. }
                    | ExprKind::For { .. }
                    | ExprKind::Closure { .. }
                    | ExprKind::Await(_)
            )
        };
        let typed = self.tags.program.typed(stub.def).and_then(Result::ok);
        typed.is_some_and(|typed| {
            typed
                .inference
                .calls()
                .iter()
                .all(|call| call.kind != CallKind::Written)
                && typed.body.exprs.iter().all(|expr| is_plain(&expr.kind))
        })
    }

    /// Whether a function that is given `value` may do something of interest because of it.
    fn is_informative(&mut self, value: Value, interests: Interests, is_idle: bool) -> bool {
        match self.values[value] {
            Kind::Unknown | Kind::Item | Kind::OtherEvent => false,
            _ if is_idle => self.leads_to(value, interests),
            Kind::Closure { .. }
            | Kind::Function(_)
            | Kind::Future { .. }
            | Kind::Task { .. }
            | Kind::Bag(_) => {
                // It may keep the code for a later state.
                self.values.has(value, Has::EVENT.or(Has::ANSWER))
                    || self.leads_to(value, interests.or(self.every_watch()))
            }
            _ => true,
        }
    }

    fn step_over(
        &mut self,
        path: Path<M::State>,
        function: Instance,
        args: &[Value],
    ) -> Outcomes<M::State> {
        let (tags, def) = (self.tags, function.def);
        let is_function = self.graph.is_function(def);
        let value = match *self.prospects.entry(def).or_insert_with(|| {
            if is_function {
                prospect(tags, def)
            } else {
                Prospect::Open
            }
        }) {
            Prospect::NeverReturns => return Vec::new(),
            Prospect::Fails => self.values.unit(tags.err),
            // The closures may come to matter later, wherever the result takes them.
            Prospect::Open => {
                let result = self
                    .callees
                    .result_type(Node::Function(function), Ty::UNKNOWN);
                let blurred = args
                    .iter()
                    .copied()
                    .find(|&arg| self.values.doubt_in(arg).is_some());
                match self.kept_by(result, args) {
                    Value::UNKNOWN => blurred.unwrap_or(Value::UNKNOWN),
                    code => code,
                }
            }
        };
        vec![path.giving(value)]
    }

    /// An unknown `result` that may hold the code in `args`.
    pub(super) fn kept_by(&mut self, result: Ty, args: &[Value]) -> Value {
        let every = self.every_watch();
        let code: Vec<Value> = self
            .values
            .code_in(args.iter().copied())
            .into_iter()
            .filter(|&code| result != Ty::UNIT && self.leads_to(code, every))
            .collect();
        self.values.bag(code)
    }
}

/// Whether a `ty` is, or plainly holds, a closure, a function, a future or an iterator.
fn may_be_code(ty: Ty) -> bool {
    let mut may = false;
    ty.walk(&mut |part| {
        may |= matches!(
            part.head(),
            Head::Opaque(..) | Head::Dyn | Head::FnPointer | Head::Closure(..) | Head::Future
        )
    });
    may
}
