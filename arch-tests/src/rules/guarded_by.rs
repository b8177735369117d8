//! The `guarded-by` rule.

use super::flows::{as_target, last_place, spelled, tidy};
use super::{Context, Finding, Outcome, Witness};
use crate::config::GuardedBy;
use crate::diagnostic::{Error, count};
use crate::flow::{
    Asks, Counts, Machine, Plan, Reaction, Role, Sharing, Signal, Solver, Step, StepKind,
};
use crate::graph::{Match, Node, Selected};
use crate::workspace::Span;

const TARGET: Role = Role(0);
const STALE: Role = Role(1);
const GUARD: Role = Role(2);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Permission {
    None,
    Fresh,
}

/// A call of a target.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Called {
    callee: Node,
    span: Span,
    with: Permission,
    is_guess: bool,
}

struct Guarding;

impl Machine for Guarding {
    type State = Permission;
    type Note = Called;

    fn start(&self) -> Permission {
        Permission::None
    }

    fn step(&self, state: Permission, signal: Signal<Permission>) -> Reaction<Permission, Called> {
        match signal {
            Signal::Call(call) if call.role == TARGET => Reaction::go(state).noting(Called {
                callee: call.callee,
                span: call.span,
                with: state,
                is_guess: call.is_guess,
            }),
            Signal::Call(call) if call.role == GUARD && call.said_yes => {
                Reaction::go(Permission::Fresh)
            }
            Signal::Call(call) if call.role == STALE => Reaction::go(Permission::None),
            Signal::Proof => Reaction::go(Permission::Fresh),
            Signal::Detach => Reaction::go(Permission::None),
            _ => Reaction::go(state),
        }
    }

    fn cares(&self, state: Permission, role: Role) -> bool {
        role == TARGET || (role == STALE) == (state == Permission::Fresh)
    }

    fn awaits_call(&self, state: Permission) -> bool {
        state == Permission::None
    }

    fn may_count_early(&self, state: Permission, role: Role) -> bool {
        role == GUARD || role == TARGET && state == Permission::None
    }

    fn breaks_rule(&self, called: Called) -> bool {
        called.with == Permission::None
    }

    fn minds_tasks_left_by_error(&self) -> bool {
        true
    }

    fn is_safe_for_now(&self, state: Permission) -> bool {
        state == Permission::Fresh
    }

    fn demands(&self, state: Permission, role: Role) -> bool {
        role == GUARD && state == Permission::None
    }
}

pub(super) fn check(context: &Context<'_>, rule: &GuardedBy) -> Result<Outcome, Error> {
    let graph = context.graph;
    let [from, target, guard, stale, except] = context.select_all([
        ("from", &rule.from),
        ("target", &rule.target),
        ("guard", &rule.guard),
        ("stale-after", &rule.stale_after),
        ("except", &rule.except),
    ])?;
    let mut outcome = Outcome {
        matches: context.matches([&from, &target, &guard, &stale, &except]),
        ..Outcome::default()
    };
    let (functions, proofs) = context.split_proofs(&guard)?;
    Error::gather(
        [&target, &functions, &stale].map(|selected| context.require_callable(selected)),
    )?;
    let (mut roots, yes) = (
        context.starts(&from)?,
        context.yes(&rule.yes, &[&functions])?,
    );
    roots.retain(|root| !except.contains(root.def));
    let plan = Plan {
        proofs: proofs.sound,
        except: Some(&except),
        forgets_fields: true,
        ..Plan::new(context.cfg()?)
    };
    let plan = plan
        .watch(TARGET, &target, Counts::Possible, Asks::Nothing)
        .watch(STALE, &stale, Counts::Possible, Asks::Nothing)
        .watch(GUARD, &functions, Counts::Made, Asks::Answer(&yes));
    let mut solver = Solver::new(graph, &plan, &Guarding);
    context.solve(&mut solver, &roots)?;
    context.trace_faults(&mut solver, |called| Guarding.breaks_rule(called))?;
    let narrator = |role: Role, name: &str, said: Option<bool>| match (role, said) {
        (GUARD, Some(true)) => Some(format!("`{name}` says yes")),
        (GUARD, _) => Some(format!("`{name}` says no")),
        (STALE, _) => Some(format!("the answer is stale after `{name}`")),
        _ => None,
    };
    for called in solver.observations(Sharing::EachRoot, |called| Guarding.breaks_rule(called)) {
        let (steps, Called { callee, span, .. }) = (solver.steps(&called), called.note);
        let (name, full_name) = context.target_names(&target, callee);
        let messages = [
            format!(
                "`{}` can reach `{name}` {}",
                graph.short_name(called.root.def),
                lack(&steps, &guard, functions.is_empty())
            ),
            format!("cannot tell whether {} guards `{name}`", spelled(&guard)),
        ];
        let mut finding = context.flow_finding(
            &called,
            context.place(last_place(&steps, span)),
            (graph.path(called.root.def), full_name),
            messages,
        );
        finding.help = finding.help.or(proofs.forged.clone());
        outcome
            .findings
            .push(finding.trace(context.story(&steps, &narrator)));
    }
    let calls = solver.observations(Sharing::NearestRoot, |_| true);
    for entry in target.entries.iter().filter(|_| !solver.is_cut_short()) {
        let own: Vec<_> = calls
            .iter()
            .filter(|called| graph.matches_entry(entry, called.note.callee) != Match::No)
            .collect();
        let identity = (as_target(&from), entry.text.to_string());
        let never = format!(
            "`{}` is never reached from {}, so the rule guards nothing",
            entry.text,
            spelled(&from)
        );
        match own.first() {
            None => outcome.findings.push(Finding::fail(
                entry.text.place.clone(),
                identity.0,
                identity.1,
                never,
            )),
            Some(guessed)
                if own.iter().all(|called| {
                    called.note.is_guess && called.note.with == Permission::Fresh
                }) =>
            {
                let messages = [
                    never,
                    format!("cannot tell whether `{}` is reached at all", entry.text),
                ];
                outcome.findings.push(context.flow_finding(
                    guessed,
                    entry.text.place.clone(),
                    identity,
                    messages,
                ));
            }
            Some(_) => {}
        }
    }
    for called in calls
        .iter()
        .filter(|called| context.explain && called.note.with == Permission::Fresh)
    {
        let message = format!(
            "`{}` is guarded on the way from `{}`",
            graph.name_of(called.note.callee),
            graph.short_name(called.root.def)
        );
        outcome.witnesses.push(Witness {
            message,
            trace: context.story(&solver.steps(called), &narrator),
        });
    }
    let sites: rustc_hash::FxHashSet<Span> = calls.iter().map(|called| called.note.span).collect();
    outcome.checked = format!(
        "every path from {} to {} of {}, for a yes from {}",
        count(roots.len(), "function"),
        count(sites.len(), "call"),
        spelled(&target),
        spelled(&guard)
    );
    outcome.notes = context.unused(&stale, |entry| context.is_reached(&roots, entry));
    outcome.findings.extend(context.unfinished(&solver, &from));
    tidy(&mut outcome);
    Ok(outcome)
}

/// What is wrong with the answer at the end of `steps`.
fn lack(steps: &[Step], guard: &Selected, is_type: bool) -> String {
    let guard = spelled(guard);
    let reason = |step: &Step| match step.kind {
        StepKind::Calls(GUARD, _, Some(false)) => Some(format!("after {guard} said no")),
        StepKind::Calls(STALE, ..) => Some(format!("with a stale answer from {guard}")),
        StepKind::Detaches => Some(format!("in a detached task that does not ask {guard}")),
        _ => None,
    };
    steps.iter().rev().find_map(reason).unwrap_or_else(|| {
        format!(
            "without a {} {guard}",
            if is_type {
                "parameter of type"
            } else {
                "yes from"
            }
        )
    })
}
