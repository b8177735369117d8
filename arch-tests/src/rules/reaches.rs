//! The `reaches` rule.

use rustc_hash::FxHashSet;

use super::flows::{as_target, event_never_held, spelled, tidy};
use super::{Context, Finding, Outcome, Witness};
use crate::config::Reaches;
use crate::diagnostic::{Error, count};
use crate::flow::{Asks, Counts, Machine, Plan, Reaction, Role, Sharing, Signal, Solver};
use crate::resolve::Instance;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Handling {
    /// The event is not in scope.
    Idle,
    Active,
}

impl Handling {
    pub(super) fn at_start(has_event: bool) -> Self {
        if has_event { Self::Idle } else { Self::Active }
    }

    /// Follows the event into and out of scope.
    pub(super) fn step<Note>(self, signal: Signal<Self>, began: Note) -> Reaction<Self, Note> {
        match (self, signal) {
            (Self::Idle, Signal::Begin) => Reaction::go(Self::Active).noting(began),
            (_, Signal::Begin | Signal::End | Signal::Detach) => Reaction::stop(),
            _ => Reaction::go(self),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    Began,
    Reached,
}

struct Search(Handling);

impl Machine for Search {
    type State = Handling;
    type Note = Note;

    fn start(&self) -> Handling {
        self.0
    }

    fn step(&self, state: Handling, signal: Signal<Handling>) -> Reaction<Handling, Note> {
        match (state, signal) {
            (Handling::Active, Signal::Call(_)) => Reaction::stop().noting(Note::Reached),
            _ => state.step(signal, Note::Began),
        }
    }

    fn is_idle(&self, state: Handling) -> bool {
        state == Handling::Idle
    }

    fn cares(&self, state: Handling, _: Role) -> bool {
        state == Handling::Active
    }
}

pub(super) fn check(context: &Context<'_>, rule: &Reaches) -> Result<Outcome, Error> {
    let (graph, mut mistakes) = (context.graph, Error::default());
    let keys = mistakes.keep(context.select_all([("from", &rule.from), ("on", &rule.on)]));
    let duties = mistakes.keep(Error::gather(
        rule.to.iter().map(|any| context.select("to", any)),
    ));
    mistakes.into_result()?;
    let ([from, on], duties) = (keys.unwrap_or_default(), duties.unwrap_or_default());
    Error::gather(
        duties
            .iter()
            .map(|to| context.require_callable(to))
            .chain([context.require_event(&on)]),
    )?;
    let (roots, machine) = (
        context.starts(&from)?,
        Search(Handling::at_start(!on.is_empty())),
    );
    let mut outcome = Outcome {
        matches: context.matches([&from, &on].into_iter().chain(&duties)),
        ..Outcome::default()
    };
    let mut bound = Vec::new();
    for to in &duties {
        let plan = Plan::new(context.cfg()?).on(&on, &from).watch(
            Role(0),
            to,
            Counts::Made,
            Asks::Nothing,
        );
        let mut solver = Solver::new(graph, &plan, &machine);
        let is_reached = |solver: &mut Solver<'_, '_, Search>, root: Instance| {
            let found = solver.observations(Sharing::EachRoot, |note| note == Note::Reached);
            found.iter().any(|reached| {
                reached.root == root
                    && reached.doubt.is_none()
                    && solver.covers_builds(reached, &[])
            })
        };
        solver
            .solve_until(roots.iter().copied(), is_reached)
            .map_err(|errors| context.all_unreadable(errors))?;
        outcome.findings.extend(context.unfinished(&solver, &from));
        bound = if on.is_empty() {
            roots.clone()
        } else {
            solver.roots_with(|note| note == Note::Began)
        };
        if bound.is_empty() && !solver.is_cut_short() {
            outcome.findings.push(event_never_held(&from, &on));
        }
        let began = solver.observations(Sharing::EachRoot, |note| note == Note::Began);
        let reaching: FxHashSet<Instance> = solver
            .roots_with(|note| note == Note::Reached)
            .into_iter()
            .collect();
        let never = |root: Instance| {
            format!(
                "`{}` never calls {}",
                graph.short_name(root.def),
                spelled(to)
            )
        };
        for &root in bound
            .iter()
            .filter(|root| !reaching.contains(root) && !solver.is_cut_short())
        {
            outcome.findings.push(Finding::fail(
                context.function_place(root),
                graph.path(root.def),
                as_target(to),
                never(root),
            ));
        }
        for reached in solver.observations(Sharing::EachRoot, |note| note == Note::Reached) {
            let root = reached.root;
            let (name, identity) = (
                graph.short_name(root.def),
                (graph.path(root.def), as_target(to)),
            );

            let is_everywhere = solver.covers_builds(&reached, &began);
            let mut story = || context.story(&solver.steps(&reached), &|_, _, _| None);
            if reached.doubt.is_some() || !is_everywhere {
                let messages = [
                    format!("in some builds, {}", never(root)),
                    format!("cannot tell whether `{name}` calls {}", spelled(to)),
                ];
                outcome.findings.push(
                    context
                        .flow_finding(&reached, context.function_place(root), identity, messages)
                        .trace(story()),
                );
            } else if context.explain {
                outcome.witnesses.push(Witness {
                    message: format!("`{name}` calls {}", spelled(to)),
                    trace: story(),
                });
            }
        }
    }
    let all = duties.iter().map(spelled).collect::<Vec<_>>().join(" and ");
    outcome.checked = format!(
        "the paths of {}, for a call of {all}",
        count(bound.len(), "function")
    );
    tidy(&mut outcome);
    Ok(outcome)
}
