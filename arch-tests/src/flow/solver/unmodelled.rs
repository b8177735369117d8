//! What happens out of sight: in functions without a body, in implicit calls and in unread macros.

use super::Solver;
use super::calls::Invocation;
use super::contexts::Goal;
use super::paths::{Facts, Outcome, Outcomes, Path, Reached, Way};
use crate::flow::answers::can_carry_error;
use crate::flow::callees::{Choice, Place};
use crate::flow::catalog::Body;
use crate::flow::code::Site;
use crate::flow::machine::{Ending, Machine};
use crate::flow::relevance::Interests;
use crate::flow::tags::Tag;
use crate::flow::trail::{DoubtId, Uncertainty};
use crate::flow::value::{Has, Kind, Value};
use crate::graph::{Edge, EdgeKind, Node};
use crate::resolve::{DefId, Instance, Ty};
use crate::syntax::{ExprId, Mark, Name};

/// Something that may be run with unknown arguments.
#[derive(Clone, Copy)]
pub enum Action {
    Code(Value),
    Edge(Edge),
}

impl<M: Machine> Solver<'_, '_, M> {
    /// Runs `action` once, and the future or the closure that it gives.
    pub(super) fn perform(
        &mut self,
        path: Path<M::State>,
        place: Place,
        action: Action,
    ) -> Outcomes<M::State> {
        let (outcomes, itself) = match action {
            Action::Code(code) => match self.values[code] {
                Kind::Task { .. } => (vec![path.giving(Value::UNKNOWN)], code),
                Kind::Closure { .. } | Kind::Function(_)
                    if !self.values.is_future(code, &self.catalog) =>
                {
                    let item = if self.machine.follows_items(path.facts.state) {
                        Value::ITEM
                    } else {
                        Value::UNKNOWN
                    };
                    (self.invoke(path, place, code, &[item; 4]), code)
                }
                _ => (self.wait_for(path, place, code), code),
            },
            Action::Edge(edge) => (self.follow(path, place, &edge), Value::UNKNOWN),
        };
        let mut ends = Vec::new();
        for outcome in outcomes {
            let made = self.values.code_in([outcome.value]);
            let is_awaited = self.values.is_future(outcome.value, &self.catalog);
            ends.extend(self.finish_future(outcome.path, place, outcome.value));
            for code in made
                .into_iter()
                .filter(|&code| !is_awaited && code != itself)
            {
                if matches!(self.values[code], Kind::Closure { .. } | Kind::Function(_))
                    && !self.values.is_future(code, &self.catalog)
                {
                    ends.extend(self.invoke(outcome.path, place, code, &[]));
                } else if !matches!(self.values[code], Kind::Task { .. }) {
                    ends.extend(self.wait_for(outcome.path, place, code));
                }
            }
        }
        ends
    }

    fn follow(&mut self, path: Path<M::State>, place: Place, edge: &Edge) -> Outcomes<M::State> {
        let Some(path) = self.under(path, edge.cfg) else {
            return Vec::new();
        };
        let place = if edge.expr.is_some() {
            Place {
                span: edge.span,
                ..place
            }
        } else {
            place
        };
        let doubt = edge.guessed.then(|| {
            self.ledger
                .doubt(place.shown(), Uncertainty::Guess(edge.to))
        });
        let choice = Choice::new(self.graph, self.plan, edge, &[]);
        self.choose(
            path.doubting(doubt),
            Invocation {
                place,
                choice: &choice,
                args: &[],
                callee: None,
            },
        )
    }

    fn action_leads_to(&mut self, action: Action, interests: Interests) -> bool {
        match action {
            Action::Code(code) => self.leads_to(code, interests),
            Action::Edge(edge) => self.relevance.edge(&edge, interests),
        }
    }

    /// Runs each of `actions` any number of times, in any order. With a reason for `unsure`, that is
    /// only all that is known: then a path is in doubt where a call that is due may have been made,
    /// or an error may have been passed on.
    pub(super) fn any_number_of_times(
        &mut self,
        path: Path<M::State>,
        place: Place,
        actions: &[Action],
        unsure: Option<Uncertainty>,
    ) -> Outcomes<M::State> {
        if actions.is_empty() || self.machine.is_settled(path.facts.state) {
            return vec![path.giving(Value::UNKNOWN)];
        }
        let doubt = unsure.map(|why| self.ledger.doubt(place.shown(), why));
        let (mut reached, mut outcomes) = (Reached::default(), Vec::new());
        let mut pending =
            Vec::from_iter(reached.add((path.facts, None), path.way, &mut self.ledger));
        while let Some(row) = pending.pop() {
            let (&(facts, last), way) = reached.get(row);
            let (path, interests, demands) = (
                Path { facts, way },
                self.interests(facts),
                self.demands(facts),
            );
            let (is_first, due) = (last.is_none(), self.only_if_certain(facts));
            // Code that is only stored has surely not run yet.
            let is_open = is_first
                && unsure != Some(Uncertainty::Stored)
                && actions.iter().any(|&action| match action {
                    Action::Edge(edge) if !due.is_empty() => {
                        self.relevance.may_be_certain(&edge, due)
                    }
                    _ => self.action_leads_to(action, demands),
                });
            outcomes.push(
                path.doubting(doubt.filter(|_| is_open))
                    .giving(last.unwrap_or(Value::UNKNOWN)),
            );
            for &action in actions {
                // The path on which it does not run is the worse one.
                if !self.action_leads_to(action, interests.without(due)) {
                    continue;
                }
                for Outcome {
                    path: after, value, ..
                } in self.perform(path, place, action)
                {
                    self.escapes.is_incidental = true;
                    // A run that changed nothing is no part of the story.
                    let after = match after.facts.state == facts.state {
                        true => Path {
                            facts: Facts {
                                escape: facts.escape,
                                ..after.facts
                            },
                            way: Way {
                                trail: way.trail,
                                ..after.way
                            },
                        },
                        false => after,
                    };
                    let has_failed = after.facts.state != facts.state
                        && self.values.ending(value) == Ending::Error;
                    let result = if has_failed {
                        self.values.unit(self.tags.err)
                    } else {
                        last.unwrap_or(Value::UNKNOWN)
                    };
                    pending.extend(reached.add(
                        (after.facts, Some(result)),
                        after.doubting(doubt.filter(|_| has_failed)).way,
                        &mut self.ledger,
                    ));
                }
            }
        }
        outcomes
    }

    /// What unknown code makes of `args`: something that was known, if it is given an answer.
    pub(super) fn result_of_unknown(
        &mut self,
        place: Place,
        why: Uncertainty,
        args: &[Value],
    ) -> Value {
        let is_answer =
            |&arg: &Value| self.values.has(arg, Has::ANSWER) && !self.values.has(arg, Has::CODE);
        match args.iter().copied().find(is_answer) {
            Some(answer) if matches!(self.values[answer], Kind::Blurred(_)) => answer,
            Some(_) => self
                .values
                .intern(Kind::Blurred(self.ledger.doubt(place.shown(), why))),
            None if self.values.any_has(args, Has::ITEM) => Value::ITEM,
            None => Value::UNKNOWN,
        }
    }

    pub(super) fn without_body(
        &mut self,
        path: Path<M::State>,
        call: Invocation<'_>,
    ) -> Outcomes<M::State> {
        let (place, choice, args) = (call.place, call.choice, call.args);
        let (defs, node) = (self.graph.defs(), choice.node);
        let result = self.callees.result_type(node, call.written_type());
        if let Some(outcomes) = self.as_known_adapter(path, call) {
            return outcomes;
        }
        let mut paths = vec![path];
        if node.may_have_edges()
            && self.matters_inside(node, path.facts, self.interests(path.facts))
        {
            paths = self
                .summary(path, place, Some(node), Goal::Around(node))
                .into_iter()
                .map(|outcome| outcome.path)
                .collect();
            // A doubt from in there has no place that users can look at.
            let is_placeless = |doubt: Option<DoubtId>| {
                doubt.is_some_and(|doubt| self.ledger.reason(doubt).span.is_none())
            };
            if path.way.doubt.is_none() && paths.iter().any(|path| is_placeless(path.way.doubt)) {
                let placed = self
                    .ledger
                    .doubt(place.shown(), Uncertainty::Implicit(node));
                paths
                    .iter_mut()
                    .for_each(|path| path.way.doubt = path.way.doubt.map(|_| placed));
            }
        }
        let stub = node.def().filter(|&def| defs.is_stub(def));
        let mut outcomes = Vec::new();
        for path in paths.into_iter().filter(|_| result != Ty::NEVER) {
            match stub.and_then(|def| self.built_in(path, place, def, args)) {
                Some(known) => outcomes.extend(known),
                None => outcomes.extend(self.hand_over(path, call, stub, result)),
            }
        }
        if let (Some(def), [value]) = (node.def(), args)
            && self.gives_itself(def)
        {
            outcomes
                .iter_mut()
                .for_each(|outcome| outcome.value = *value);
        }
        outcomes
    }

    /// A copy or a view of a value is known as well as the value is.
    fn gives_itself(&self, def: DefId) -> bool {
        let declared = self.tags.program.declaration_of(def).unwrap_or(def);
        self.tags.copies.contains(&Some(declared))
    }

    /// The functions of stubs whose meaning no body can give.
    fn built_in(
        &mut self,
        path: Path<M::State>,
        place: Place,
        def: DefId,
        args: &[Value],
    ) -> Option<Outcomes<M::State>> {
        let (marks, tags) = (&self.graph.defs()[def].marks, self.tags);
        match *args {
            [task, ..]
                if marks.has(Mark::Joins) && matches!(self.values[task], Kind::Task { .. }) =>
            {
                Some(self.join(path, place, task, true))
            }
            [iterator] if Some(tags.program.declaration_of(def).unwrap_or(def)) == tags.next => {
                Some(self.next(path, place, iterator))
            }
            [collection, item] if Some(def) == tags.with_item => {
                // What a handler plans to do about an event is often a short list of commands.
                let listed = self
                    .plan
                    .event
                    .and_then(|_| self.values.listed(collection, item));
                Some(vec![path.giving(
                    listed.unwrap_or_else(|| self.values.with_item(collection, item)),
                )])
            }
            [future] if Some(def) == tags.cancel => Some(self.cancel(path, place, future)),
            [items] if Some(def) == tags.reversed => {
                Some(vec![path.giving(self.values.reversed(items))])
            }
            [_] if self.gives_itself(def) => Some(vec![path.giving(Value::UNKNOWN)]),
            _ if marks.has(Mark::Lazy) && self.values.any_has(args, Has::CODE) => {
                Some(vec![path.giving(self.values.bag(args.iter().copied()))])
            }
            _ => None,
        }
    }

    /// Gives `args` to a function that may run the code in them any number of times.
    fn hand_over(
        &mut self,
        mut path: Path<M::State>,
        call: Invocation<'_>,
        stub: Option<DefId>,
        result: Ty,
    ) -> Outcomes<M::State> {
        let (place, choice, args) = (call.place, call.choice, call.args);
        let why = Uncertainty::Handed(choice.node);
        let unknown = self.result_of_unknown(place, why, args);
        let code = self.values.code_in(args.iter().copied());
        let is_own_method =
            call.callee.is_some_and(|callee| callee.method.is_some()) && stub.is_some();
        if self.values.any_has(
            &args[usize::from(is_own_method).min(args.len())..],
            Has::TASK,
        ) {
            path = path.doubting(Some(self.ledger.doubt(place.shown(), why)));
        }
        let is_std = stub.is_some_and(|def| self.graph.defs().crate_of(def).name == "std");
        let carries_error = can_carry_error(self.tags, result);
        // A framework that is given a handler deals with its errors.
        let is_framework = !is_std
            && !carries_error
            && (stub.is_some()
                || code
                    .iter()
                    .all(|&code| matches!(self.values[code], Kind::Function(_))));
        // A stub says that a closure may not be called. It says nothing of when a future is awaited.
        let is_unknown = stub.is_none()
            || code
                .iter()
                .any(|&code| self.values.is_future(code, &self.catalog));
        let actions: Vec<Action> = code.into_iter().map(Action::Code).collect();
        let mut outcomes =
            self.any_number_of_times(path, place, &actions, is_unknown.then_some(why));
        let failed = self.values.unit(self.tags.err);
        outcomes.retain(|outcome| !is_framework || outcome.value != failed);
        let has_choice = outcomes
            .iter()
            .any(|outcome| outcome.path.facts.state != path.facts.state);
        for outcome in &mut outcomes {
            let doubt = self.ledger.doubt(place.shown(), why);
            if outcome.value == failed {
                outcome.path = outcome.path.doubting(Some(doubt));
            }
            outcome.value = if has_choice && result != Ty::UNIT && self.plan.forgets_fields {
                self.values.intern(Kind::Blurred(doubt))
            } else {
                unknown
            };
        }
        outcomes
    }

    /// A method of what a dependency returned, where the value is known to be an `Ok`, a `None` or the like.
    fn as_known_adapter(
        &mut self,
        path: Path<M::State>,
        call: Invocation<'_>,
    ) -> Option<Outcomes<M::State>> {
        let (name, &receiver) = (call.callee?.method?, call.args.first()?);
        if !matches!(
            call.choice.node,
            Node::OnOutside { .. } | Node::Unresolved(_)
        ) {
            return None;
        }
        let tags = self.tags;
        let owners = match self.values[receiver] {
            Kind::Said(_) | Kind::Hollow => vec![tags.result, tags.option, tags.boolean],
            Kind::Data {
                tag: Tag::Bool(_), ..
            } => vec![tags.boolean],
            Kind::Data { tag, .. } if tag == tags.ok || tag == tags.err => {
                vec![tags.result, tags.option]
            }
            Kind::Data { tag, .. } if tag == tags.some || tag == tags.none => {
                vec![tags.option, tags.result]
            }
            _ => return None,
        };
        let adapter = owners
            .into_iter()
            .flatten()
            .find_map(|owner| self.adapter(owner, name))?;
        let routine = self.catalog.routine(Instance::new(adapter, &[]))?;
        Some(self.enter(
            path,
            call.place,
            Some(Node::Function(Instance::new(adapter, &[]))),
            routine,
            call.args,
            &[],
        ))
    }

    /// A stub's method of this name for the type `owner`, if it has a body.
    fn adapter(&self, owner: DefId, name: Name) -> Option<DefId> {
        let (program, defs) = (self.tags.program, self.graph.defs());
        let mut methods = program
            .impls_for_type(owner)
            .iter()
            .flat_map(|&block| program.members(block, name));
        methods.find(|&method| defs.is_stub(method) && defs[method].kind.body_source().is_some())
    }

    /// Constructions and macros surely happen. The other implicit calls only may.
    pub(super) fn implicit(
        &mut self,
        path: Path<M::State>,
        body: &Body<'_>,
        site: Site,
    ) -> Outcomes<M::State> {
        let edges = body.implicit.get(&site).map_or(&[][..], Vec::as_slice);
        let (sure, possible): (Vec<Edge>, Vec<Edge>) = edges.iter().partition(|edge| {
            matches!(
                edge.kind,
                EdgeKind::Construct | EdgeKind::Macro | EdgeKind::Unread
            ) && !edge.to.may_have_edges()
        });
        let place = |edge: &Edge| Place {
            within: body.instance.def,
            span: edge.span,
            is_in_stub: false,
        };
        let mut outcomes = vec![path.giving(Value::UNKNOWN)];
        for edge in &sure {
            outcomes = outcomes
                .into_iter()
                .flat_map(|outcome| {
                    self.follow(
                        outcome.path,
                        place(edge),
                        &Edge {
                            guessed: false,
                            ..*edge
                        },
                    )
                })
                .collect();
        }
        let Some(first) = possible.first() else {
            return outcomes;
        };
        let actions: Vec<Action> = possible.iter().copied().map(Action::Edge).collect();
        outcomes
            .into_iter()
            .flat_map(|outcome| {
                self.any_number_of_times(
                    outcome.path,
                    place(first),
                    &actions,
                    Some(Uncertainty::Implicit(first.to)),
                )
            })
            .collect()
    }

    /// The end of a macro that could not be expanded, whose expressions are `exprs`.
    pub(super) fn opaque(
        &mut self,
        path: Path<M::State>,
        place: Place,
        body: &Body<'_>,
        exprs: (ExprId, ExprId),
        operands: &[Value],
        may_leave: bool,
    ) -> Outcomes<M::State> {
        let demands = self.demands(path.facts);
        let is_inside = |edge: &&Edge| {
            edge.expr
                .is_some_and(|expr| (exprs.0..exprs.1).contains(&expr))
        };
        let may_meet = body
            .edges
            .iter()
            .filter(is_inside)
            .any(|edge| self.relevance.node(edge.to, demands))
            || operands
                .iter()
                .any(|&operand| self.leads_to(operand, demands));
        let may_decide = may_leave && !demands.is_empty();
        let doubt =
            (may_meet || may_decide).then(|| self.ledger.doubt(place.shown(), Uncertainty::Macro));
        let value = self.result_of_unknown(place, Uncertainty::Macro, operands);
        let mut outcomes = self.store(path.doubting(doubt), place, operands);
        outcomes
            .iter_mut()
            .for_each(|outcome| outcome.value = value);

        outcomes
    }
}
