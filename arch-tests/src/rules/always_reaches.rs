//! The `always-reaches` rule.

use rustc_hash::FxHashSet;

use super::flows::{as_target, event_never_held, spelled, tidy};
use super::{Context, Finding, Outcome, Witness};
use crate::config::AlwaysReaches;
use crate::diagnostic::{Error, count};
use crate::flow::{
    Asks, Counts, Ending, Machine, Observation, Plan, Reaction, Role, Sharing, Signal, Solver,
    StepKind, Turn,
};
use crate::graph::Selected;
use crate::resolve::Instance;

const TO: Role = Role(0);
const AFTER: Role = Role(1);
const UNLESS: Role = Role(2);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Progress {
    /// The event is not in scope.
    Idle,
    /// No call of `after` is waiting for an answer.
    Waiting,
    Due,
    Met,
    /// The event has left scope. Only an error can excuse that now.
    Missed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    Began,
    Started,
    Met,
    Missed,
}

struct Duty {
    has_event: bool,
    has_after: bool,
    even_on_error: bool,
}

impl Duty {
    fn once_handling(&self) -> Progress {
        if self.has_after {
            Progress::Waiting
        } else {
            Progress::Due
        }
    }
}

impl Machine for Duty {
    type State = Progress;
    type Note = Note;

    fn start(&self) -> Progress {
        if self.has_event {
            Progress::Idle
        } else {
            self.once_handling()
        }
    }

    fn step(&self, state: Progress, signal: Signal<Progress>) -> Reaction<Progress, Note> {
        use Progress::{Due, Idle, Met, Missed, Waiting};
        match (state, signal) {
            (Due, Signal::Call(call)) if call.role == TO && self.has_after => {
                Reaction::go(Waiting).noting(Note::Met)
            }
            (Due, Signal::Call(call)) if call.role == TO => Reaction::go(Met),
            (Waiting | Due, Signal::Call(call)) if call.role == AFTER && call.said_yes => {
                Reaction::go(Due).noting(Note::Started)
            }
            (Idle | Waiting | Due, Signal::Call(call)) if call.role == UNLESS && !call.said_yes => {
                Reaction::stop()
            }
            (Idle, Signal::Begin) => Reaction::go(self.once_handling()).noting(Note::Began),
            (Missed, Signal::Begin | Signal::Round) => Reaction::stop().noting(Note::Missed),
            (Due, Signal::Round) if self.has_after => Reaction::stop().noting(Note::Missed),
            (Due, Signal::End) => Reaction::go(Missed),
            (Met, Signal::End) => Reaction::stop().noting(Note::Met),
            (_, Signal::Begin | Signal::End | Signal::HandedOn) => Reaction::stop(),
            // A task has duties of its own only where they can start inside it.
            (Idle, Signal::Spawn | Signal::Detach) => Reaction::go(Idle),
            (Waiting | Due, Signal::Spawn | Signal::Detach) if self.has_after => {
                Reaction::go(Waiting)
            }
            (_, Signal::Spawn | Signal::Detach) => Reaction::stop(),
            (Due | Missed, Signal::Finish(ending) | Signal::TaskEnd(ending))
                if ending != Ending::Error || self.even_on_error =>
            {
                Reaction::stop().noting(Note::Missed)
            }
            (Met, Signal::Finish(ending)) if ending != Ending::Error => {
                Reaction::stop().noting(Note::Met)
            }
            _ => Reaction::go(state),
        }
    }

    fn cares(&self, state: Progress, role: Role) -> bool {
        match state {
            Progress::Due => true,
            Progress::Waiting => role != TO,
            Progress::Idle => role == UNLESS,
            Progress::Met | Progress::Missed => false,
        }
    }

    fn demands(&self, state: Progress, role: Role) -> bool {
        state == Progress::Due && role != AFTER
    }

    fn is_settled(&self, state: Progress) -> bool {
        state == Progress::Met
    }

    fn awaits_call(&self, state: Progress) -> bool {
        state == Progress::Due
    }
}

struct Keys {
    from: Selected,
    on: Selected,
    after: Selected,
}

pub(super) fn check(context: &Context<'_>, rule: &AlwaysReaches) -> Result<Outcome, Error> {
    let mut mistakes = Error::default();
    let keys = mistakes.keep(context.select_all([
        ("from", &rule.from),
        ("on", &rule.on),
        ("after", &rule.after),
        ("unless", &rule.unless),
    ]));
    let duties = mistakes.keep(Error::gather(
        rule.to.iter().map(|any| context.select("to", any)),
    ));
    mistakes.into_result()?;
    let ([from, on, after, unless], duties) =
        (keys.unwrap_or_default(), duties.unwrap_or_default());
    Error::gather(
        duties
            .iter()
            .chain([&after, &unless])
            .map(|selected| context.require_callable(selected))
            .chain([context.require_event(&on)]),
    )?;
    let (roots, yes) = (
        context.starts(&from)?,
        context.yes(&rule.yes, &[&after, &unless])?,
    );
    let mut outcome = Outcome {
        matches: context.matches([&from, &on, &after, &unless].into_iter().chain(&duties)),
        ..Outcome::default()
    };
    let machine = Duty {
        has_event: !on.is_empty(),
        has_after: !after.is_empty(),
        even_on_error: rule.even_on_error,
    };
    let (keys, mut bound) = (Keys { from, on, after }, 0);
    for to in &duties {
        let plan = Plan::new(context.cfg()?)
            .on(&keys.on, &keys.from)
            .watch(TO, to, Counts::Made, Asks::Nothing)
            .watch(AFTER, &keys.after, Counts::Made, Asks::Answer(&yes))
            .watch(UNLESS, &unless, Counts::Made, Asks::Answer(&yes));
        let mut solver = Solver::new(context.graph, &plan, &machine);
        context.solve(&mut solver, &roots)?;
        bound = bound.max(judge(
            context,
            &mut solver,
            &roots,
            &keys,
            to,
            &mut outcome,
        )?);
    }
    let all = duties.iter().map(spelled).collect::<Vec<_>>().join(" and ");
    let when = [("when it handles", &keys.on), ("after", &keys.after)]
        .into_iter()
        .filter(|when| !when.1.is_empty());
    let when: String = when
        .map(|(word, selected)| format!(" {word} {}", spelled(selected)))
        .collect();
    let ending = if rule.even_on_error {
        "returns"
    } else {
        "succeeds"
    };
    outcome.checked = format!(
        "every path of {} that {ending}, for a call of {all}{when}",
        count(bound, "function")
    );
    tidy(&mut outcome);
    Ok(outcome)
}

/// Adds the findings for one entry of `to`, and gives the number of functions that have the duty.
fn judge(
    context: &Context<'_>,
    solver: &mut Solver<'_, '_, Duty>,
    roots: &[Instance],
    keys: &Keys,
    to: &Selected,
    outcome: &mut Outcome,
) -> Result<usize, Error> {
    let graph = context.graph;
    let bound = match (keys.after.is_empty(), keys.on.is_empty()) {
        (false, _) => solver.roots_with(|note| note == Note::Started),
        (true, false) => solver.roots_with(|note| note == Note::Began),
        (true, true) => roots.to_vec(),
    };
    if bound.is_empty() && !solver.is_cut_short() {
        outcome.findings.push(match keys.after.entries.first() {
            Some(after)
                if keys.on.is_empty()
                    || !solver.roots_with(|note| note == Note::Began).is_empty() =>
            {
                let message = format!(
                    "{} is never called from {}, so the duty never starts",
                    spelled(&keys.after),
                    spelled(&keys.from)
                );
                Finding::fail(
                    after.text.place.clone(),
                    as_target(&keys.from),
                    as_target(&keys.after),
                    message,
                )
            }
            _ => event_never_held(&keys.from, &keys.on),
        });
    }
    let narrator = |role: Role, name: &str, said: Option<bool>| match (role, said) {
        (AFTER, Some(true)) => format!("the duty starts with `{name}`"),
        (_, Some(false)) => format!("`{name}` says no"),
        _ => format!("calls `{name}`"),
    };
    let ended: FxHashSet<Instance> = solver
        .roots_with(|note| matches!(note, Note::Met | Note::Missed))
        .into_iter()
        .collect();
    for &root in bound
        .iter()
        .filter(|root| !ended.contains(root) && !solver.is_cut_short())
    {
        let message = format!(
            "`{}` has no path that calls {} and succeeds",
            graph.short_name(root.def),
            spelled(to)
        );
        outcome.findings.push(
            Finding::fail(
                context.function_place(root),
                graph.path(root.def),
                as_target(to),
                message,
            )
            .help("each of its paths panics, returns an error, is excused or never ends"),
        );
    }
    if context.explain {
        for met in solver.observations(Sharing::EachRoot, |note| note == Note::Met) {
            let message = format!("`{}` calls {}", graph.short_name(met.root.def), spelled(to));
            outcome.witnesses.push(Witness {
                message,
                trace: context.story(&solver.steps(&met), &narrator),
            });
        }
    }
    outcome
        .findings
        .extend(context.unfinished(solver, &keys.from));
    if !solver.roots_with(|note| note == Note::Missed).is_empty() {
        solver
            .trace_escapes()
            .map_err(|errors| context.all_unreadable(errors))?;
        outcome
            .findings
            .extend(context.unfinished(solver, &keys.from));
        for missed in solver.observations(Sharing::EachRoot, |note| note == Note::Missed) {
            let steps = solver.steps(&missed);
            outcome.findings.push(
                finding(context, &missed, &steps, to).trace(context.story(&steps, &narrator)),
            );
        }
    }
    Ok(bound.len())
}

fn finding(
    context: &Context<'_>,
    missed: &Observation<Note>,
    steps: &[crate::flow::Step],
    to: &Selected,
) -> Finding {
    // With no call to skip, the fault is where the duty starts, or in the event's arm.
    let start = steps.iter().rposition(|step| {
        matches!(
            step.kind,
            StepKind::Begins | StepKind::Calls(AFTER, _, Some(true))
        )
    });
    let arm = start
        .filter(|&start| steps[start].kind == StepKind::Begins)
        .and_then(|start| {
            steps[start..]
                .iter()
                .find(|step| step.kind == StepKind::Turn(Turn::Arm))
        });
    let span = missed.escape.or(arm
        .or(start.map(|start| &steps[start]))
        .map(|step| step.span));
    let place = span.map_or_else(
        || context.function_place(missed.root),
        |span| context.place(span),
    );
    let (name, to_text) = (context.graph.short_name(missed.root.def), spelled(to));
    let messages = [
        format!("`{name}` has a path that never calls {to_text}"),
        format!("cannot tell whether `{name}` always calls {to_text}"),
    ];
    context.flow_finding(
        missed,
        place,
        (context.graph.path(missed.root.def), as_target(to)),
        messages,
    )
}
