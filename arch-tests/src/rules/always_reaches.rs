//! The `always-reaches` rule.

use rustc_hash::{FxHashMap, FxHashSet};

use super::duty::{AFTER, Duty, Note, TO, UNLESS};
use super::flows::{as_target, event_never_held, spelled, tidy};
use super::{Context, Finding, Outcome, Witness};
use crate::config::AlwaysReaches;
use crate::diagnostic::{Error, count};
use crate::flow::{Asks, Counts, Observation, Plan, Role, Sharing, Solver, Step, StepKind, Turn};
use crate::graph::Selected;
use crate::resolve::Instance;

const MAX_CALLS_BESIDE: usize = 2;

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
    let (keys, cfg) = (Keys { from, on, after }, context.cfg()?);
    let plan = |to| {
        let plan =
            Plan::new(cfg)
                .on(&keys.on, &keys.from)
                .watch(TO, to, Counts::Made, Asks::Nothing);
        plan.watch(AFTER, &keys.after, Counts::Made, Asks::Answer(&yes))
            .watch(UNLESS, &unless, Counts::Made, Asks::Answer(&yes))
    };
    let plans: Vec<Plan<'_>> = duties.iter().map(plan).collect();
    let mut solvers: Vec<_> = plans
        .iter()
        .map(|plan| Solver::new(context.graph, plan, &machine))
        .collect();
    // For each function, a path on which it meets one of its duties.
    let mut met: FxHashMap<Instance, Vec<Step>> = FxHashMap::default();
    for (solver, to) in solvers.iter_mut().zip(&duties) {
        context.solve(solver, &roots)?;
        for seen in solver.observations(Sharing::EachRoot, |note| {
            note == Note::Met && (context.explain || duties.len() > 1)
        }) {
            let steps = solver.steps(&seen);
            if context.explain {
                let message = format!(
                    "`{}` calls {}",
                    context.graph.short_name(seen.root.def),
                    spelled(to)
                );
                outcome.witnesses.push(Witness {
                    message,
                    trace: context.story(&steps, &narrate),
                });
            }
            met.entry(seen.root).or_insert(steps);
        }
    }
    let mut bound = 0;
    for (solver, to) in solvers.iter_mut().zip(&duties) {
        let with_duty = having_duty(solver, &roots, &keys);
        bound = bound.max(with_duty.len());
        outcome
            .findings
            .extend(vacuous(context, solver, &with_duty, &keys, to));
        outcome.findings.extend(missed(context, solver, to, &met)?);
        outcome
            .findings
            .extend(context.unfinished(solver, &keys.from));
    }
    let all = duties.iter().map(spelled).collect::<Vec<_>>().join(" and ");
    let when = [("when it handles", &keys.on), ("after", &keys.after)]
        .into_iter()
        .filter(|when| !when.1.is_empty());
    let when: String = when
        .map(|(word, selected)| format!(" {word} {}", spelled(selected)))
        .collect();
    let ending = if rule.even_on_error {
        "returning"
    } else {
        "successful"
    };
    outcome.checked = format!(
        "every {ending} path of {}, for a call of {all}{when}",
        count(bound, "function")
    );
    tidy(&mut outcome);
    Ok(outcome)
}

fn narrate(role: Role, name: &str, said: Option<bool>) -> Option<String> {
    match (role, said) {
        (AFTER, Some(true)) => Some(format!("the duty starts with `{name}`")),
        (_, Some(false)) => Some(format!("`{name}` says no")),
        _ => None,
    }
}

fn having_duty(solver: &Solver<'_, '_, Duty>, roots: &[Instance], keys: &Keys) -> Vec<Instance> {
    match (keys.after.is_empty(), keys.on.is_empty()) {
        (false, _) => solver.roots_with(|note| note == Note::Started),
        (true, false) => solver.roots_with(|note| note == Note::Began),
        (true, true) => roots.to_vec(),
    }
}

/// A rule does not pass for want of paths.
fn vacuous(
    context: &Context<'_>,
    solver: &mut Solver<'_, '_, Duty>,
    with_duty: &[Instance],
    keys: &Keys,
    to: &Selected,
) -> Vec<Finding> {
    if solver.is_cut_short() {
        return Vec::new();
    }
    if with_duty.is_empty() {
        return vec![match keys.after.entries.first() {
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
        }];
    }
    let ended: FxHashSet<Instance> = solver
        .roots_with(|note| matches!(note, Note::Met | Note::Missed))
        .into_iter()
        .collect();
    let endless: Vec<Instance> = with_duty
        .iter()
        .copied()
        .filter(|root| !ended.contains(root))
        .collect();
    let starts = solver.observations(Sharing::EachRoot, |note| {
        !endless.is_empty() && matches!(note, Note::Began | Note::Started)
    });
    let finding = |root: Instance| {
        let steps = starts
            .iter()
            .find(|start| start.root == root)
            .map(|start| solver.steps(start))
            .unwrap_or_default();
        let message = format!(
            "`{}` has no path that calls {} and succeeds",
            context.graph.short_name(root.def),
            spelled(to)
        );
        let finding = Finding::fail(
            context.function_place(root),
            context.graph.path(root.def),
            as_target(to),
            message,
        );
        finding
            .trace(context.story(&steps, &narrate))
            .help("each of its paths panics, returns an error, is excused or never ends")
    };
    endless.into_iter().map(finding).collect()
}

fn missed(
    context: &Context<'_>,
    solver: &mut Solver<'_, '_, Duty>,
    to: &Selected,
    met: &FxHashMap<Instance, Vec<Step>>,
) -> Result<Vec<Finding>, Error> {
    let meeting: FxHashSet<Instance> = solver
        .roots_with(|note| note == Note::Met)
        .into_iter()
        .collect();
    context.trace_faults(solver, |note| note == Note::Missed)?;
    let mut findings = Vec::new();
    for seen in solver.observations(Sharing::EachRoot, |note| note == Note::Missed) {
        // Where the call is made on no path, the path to another entry of `to` shows where it belongs.
        let beside = met
            .get(&seen.root)
            .filter(|_| !meeting.contains(&seen.root) && seen.doubt.is_none());
        // One that lies deep in other work says nothing of that.
        let is_near = |steps: &&Vec<Step>| {
            steps.iter().filter(|step| matches!(step.kind, StepKind::Enters(Some(node)) if context.graph.has_body(node))).count() <= MAX_CALLS_BESIDE
        };
        let (beside, own) = (beside.filter(is_near), solver.steps(&seen));
        let is_unawaited = own
            .iter()
            .any(|step| matches!(step.kind, StepKind::Defers(_)));
        let steps = match beside.filter(|_| !is_unawaited).and_then(|steps| {
            Some(
                &steps[..=steps
                    .iter()
                    .rposition(|step| matches!(step.kind, StepKind::Calls(TO, ..)))?],
            )
        }) {
            Some(steps) => steps.to_vec(),
            None => own,
        };
        findings.push(finding(context, &seen, &steps, to).trace(context.story(&steps, &narrate)));
    }
    Ok(findings)
}

fn finding(
    context: &Context<'_>,
    missed: &Observation<Note>,
    steps: &[Step],
    to: &Selected,
) -> Finding {
    // With no call to skip, the fault is beside another that is due, in the event's arm, or where the duty starts.
    let unawaited = steps
        .iter()
        .rfind(|step| matches!(step.kind, StepKind::Defers(_)));
    let beside = unawaited.or(steps
        .last()
        .filter(|step| matches!(step.kind, StepKind::Calls(TO, ..))));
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
    let span = missed.escape.or(beside
        .or(arm)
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
