//! The `failure-handled` rule.

use rustc_hash::FxHashSet;

use super::flows::{spelled, tidy};
use super::{Context, Finding, Outcome, Witness};
use crate::config::FailureHandled;
use crate::diagnostic::{Error, count};
use crate::flow::{
    self, Asks, Counts, Ending, Machine, Observation, Plan, Reaction, Role, Sharing, Signal, Solver,
};
use crate::graph::{Callers, Entry, Match, Node, Selected};
use crate::resolve::{DefId, Instance};
use crate::workspace::Span;

const BY: Role = Role(0);
const TARGET: Role = Role(1);

/// A place in a function.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Site {
    within: DefId,
    span: Span,
}

/// A failure that nothing has dealt with yet.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Debt {
    callee: Node,
    /// Only where it is asked for, since each would multiply the paths through all callers.
    origin: Option<Site>,
    /// The call through which it came to the function that has it now.
    latest: Site,
    /// That function has turned it into something other than an error.
    is_converted: bool,
    /// The target has since been called for another item.
    is_passed_over: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    Failed {
        origin: Site,
        callee: Node,
    },
    /// A failure there can lead to another try, or the call there is one.
    Retried(Option<Site>),
    Lost(Debt),
    /// The root passes it on to its callers, as an error or as a value that they could act on.
    PassedUp(Debt, Ending),
}

struct Debts<'a> {
    context: &'a Context<'a>,
    /// Whether a try on any one path is wanted too.
    looks_for_retry: bool,
}

impl Debts<'_> {
    /// Implementations of one trait method are one target, and a dependency's is known by its name.
    fn is_same(&self, one: Node, other: Node) -> bool {
        let declared = |node: Node| {
            node.def()
                .map(|def| self.context.program.declaration_of(def).unwrap_or(def))
        };
        one == other || declared(one).is_some() && declared(one) == declared(other)
    }
}

impl Machine for Debts<'_> {
    type State = Option<Debt>;
    type Note = Note;

    fn start(&self) -> Option<Debt> {
        None
    }

    fn step(
        &self,
        state: Option<Debt>,
        signal: Signal<Option<Debt>>,
    ) -> Reaction<Option<Debt>, Note> {
        let incurred = |call: flow::Call| {
            let origin = Site {
                within: call.within,
                span: call.span,
            };
            (!call.said_yes).then_some(Debt {
                callee: call.callee,
                origin: Some(origin).filter(|_| self.looks_for_retry || self.context.explain),
                latest: origin,
                is_converted: false,
                is_passed_over: false,
            })
        };
        match (state, signal) {
            (None, Signal::Call(call)) if call.role == TARGET => match incurred(call) {
                Some(debt) => Reaction::go(Some(debt)).noting(Note::Failed {
                    origin: debt.latest,
                    callee: debt.callee,
                }),
                None => Reaction::go(None),
            },
            (Some(debt), Signal::Call(call)) if call.role == BY => {
                Reaction::go(None).noting(Note::Retried(debt.origin))
            }
            (Some(debt), Signal::Call(call)) if !self.is_same(debt.callee, call.callee) => {
                Reaction::go(state)
            }
            (Some(debt), Signal::Call(call)) if call.on_new_item => Reaction::go(Some(Debt {
                is_passed_over: true,
                ..debt
            })),
            (Some(debt), Signal::Call(call)) => {
                let again = incurred(call);
                Reaction::go(again).noting(Note::Retried(again.unwrap_or(debt).origin))
            }
            (
                Some(debt),
                Signal::Resume {
                    called_in: None,
                    within,
                    span,
                },
            ) if !debt.is_converted => Reaction::go(Some(Debt {
                latest: Site { within, span },
                ..debt
            })),
            (
                Some(debt),
                Signal::Return {
                    entered_in: None,
                    ending,
                },
            ) if ending != Ending::Success => Reaction::go(Some(Debt {
                is_converted: ending == Ending::Telling,
                ..debt
            })),
            (Some(debt), Signal::Round) if debt.is_passed_over => {
                Reaction::stop().noting(Note::Lost(debt))
            }
            (
                Some(debt),
                Signal::Return {
                    entered_in: None,
                    ending: Ending::Success,
                }
                | Signal::Finish(Ending::Success)
                | Signal::TaskEnd,
            ) => Reaction::stop().noting(Note::Lost(debt)),
            (Some(debt), Signal::Finish(ending)) => {
                Reaction::stop().noting(Note::PassedUp(debt, ending))
            }
            (_, Signal::Spawn | Signal::Detach) => Reaction::go(None),
            _ => Reaction::go(state),
        }
    }

    fn cares(&self, state: Option<Debt>, role: Role) -> bool {
        role == TARGET || state.is_some()
    }

    fn demands(&self, state: Option<Debt>, _: Role) -> bool {
        state.is_some()
    }

    fn awaits_call(&self, state: Option<Debt>) -> bool {
        state.is_some()
    }

    fn needs_certain_call(&self, state: Option<Debt>) -> bool {
        state.is_some() && !self.looks_for_retry
    }

    fn may_count_early(&self, _: Option<Debt>, _: Role) -> bool {
        true
    }

    fn enters_only_admitted(&self, state: Option<Debt>) -> bool {
        state.is_none()
    }

    fn breaks_rule(&self, note: Note) -> bool {
        matches!(note, Note::Lost(_))
    }

    fn as_callee_sees(&self, state: Option<Debt>, within: DefId, span: Span) -> Option<Debt> {
        let latest = Site { within, span };
        state.map(|debt| Debt { latest, ..debt })
    }

    fn as_caller_sees(
        &self,
        state: Option<Debt>,
        entered_in: Option<Debt>,
        called_in: Option<Debt>,
    ) -> Option<Debt> {
        match (state, entered_in, called_in) {
            (Some(debt), Some(entered), Some(Debt { latest, .. }))
                if debt.latest == entered.latest =>
            {
                Some(Debt { latest, ..debt })
            }
            _ => state,
        }
    }

    fn minds_cancellation(&self) -> bool {
        true
    }

    fn follows_items(&self, state: Option<Debt>) -> bool {
        state.is_some()
    }
}

pub(super) fn check(context: &Context<'_>, rule: &FailureHandled) -> Result<Outcome, Error> {
    let (graph, program) = (context.graph, context.program);
    let [target, by] = context.select_all([("target", &rule.target), ("by", &rule.by)])?;
    let can_fail = |entry: &Entry| {
        let mut functions = entry
            .contents()
            .into_iter()
            .chain(entry.inherited())
            .filter(|&def| graph.is_function(def))
            .peekable();
        functions.peek().is_none() && entry.is_outside()
            || functions.any(|def| flow::can_fail(program, flow::result_of(program, def)))
    };
    Error::gather([
        context.require(&target, "no function that returns a `Result`", can_fail),
        context.require_callable(&by),
    ])?;
    let callers = graph
        .callers(context.cfg()?)
        .map_err(|errors| context.all_unreadable(errors))?;
    let plan = Plan::new(context.cfg()?)
        .watch(BY, &by, Counts::Made, Asks::Nothing)
        .watch(TARGET, &target, Counts::Made, Asks::Failure);
    let machine = Debts {
        context,
        looks_for_retry: rule.retry,
    };
    let mut solver = Solver::new(graph, &plan, &machine);
    follow_upwards(context, &mut solver, &callers, &target)?;
    let may_be_lost = |note| matches!(note, Note::Lost(_) | Note::PassedUp(_, Ending::Telling));
    context.trace_faults(&mut solver, may_be_lost)?;
    let narrator = |role: Role, name: &str, said: Option<bool>| match (role, said) {
        (TARGET, Some(false)) => Some(format!("`{name}` fails")),
        _ => None,
    };
    let mut outcome = Outcome {
        matches: context.matches([&target, &by]),
        ..Outcome::default()
    };
    let mut findings = Vec::new();
    let mut report = |solver: &mut Solver<'_, '_, Debts<'_>>,
                      seen: &Observation<Note>,
                      site: Site,
                      callee: Node,
                      [fault, doubt]: [&str; 2]| {
        let (steps, (name, full_name)) =
            (solver.steps(seen), context.target_names(&target, callee));
        let is_shown = !program.defs().is_stub(site.within);
        let (within, span) = if is_shown {
            (site.within, site.span)
        } else {
            (seen.root.def, super::flows::last_place(&steps, site.span))
        };
        // Where some branches of that function deal with it, the fault is the one that does not.
        let is_inside = |escape: &Span| {
            program.defs()[within]
                .kind
                .body_source()
                .is_some_and(|body| {
                    body.span.to(*escape) == body.span && body.span.file == escape.file
                })
        };
        let span = seen
            .escape
            .filter(is_inside)
            .filter(|_| matches!(seen.note, Note::Lost(_) | Note::PassedUp(..)))
            .unwrap_or(span);
        let messages = [
            format!(
                "a failure of `{name}` {fault} in `{}`",
                graph.short_name(within)
            ),
            format!("cannot tell whether a failure of `{name}` {doubt}"),
        ];
        findings.push(
            context
                .flow_finding(
                    seen,
                    context.place(span),
                    (graph.path(within), full_name),
                    messages,
                )
                .trace(context.story(&steps, &narrator)),
        );
    };
    let mut lost = solver.observations(Sharing::NearestRoot, |note| matches!(note, Note::Lost(_)));
    // A function below may pass up the same debt, and must not take the note of one that nothing calls.
    lost.extend(solver.observations_from(
        |root| {
            callers
                .of(root.def)
                .iter()
                .all(|&caller| caller == root.def)
        },
        Sharing::NearestRoot,
        |note| matches!(note, Note::PassedUp(_, Ending::Telling)),
    ));
    for seen in lost {
        match seen.note {
            Note::Lost(debt) => report(
                &mut solver,
                &seen,
                debt.latest,
                debt.callee,
                ["is dropped", "is handled"],
            ),
            Note::PassedUp(debt, _) => report(
                &mut solver,
                &seen,
                debt.latest,
                debt.callee,
                ["ends in success", "is handled"],
            ),
            _ => {}
        }
    }
    let failures = solver.observations(Sharing::NearestRoot, |note| {
        matches!(note, Note::Failed { .. })
    });
    let retries = solver.observations(Sharing::NearestRoot, |note| {
        matches!(note, Note::Retried(_))
    });
    // Where paths were left out, a retry may be among them.
    let needs_retry = rule.retry && !solver.is_cut_short();
    for seen in failures.iter().filter(|_| needs_retry) {
        let Note::Failed { origin, callee } = seen.note else {
            continue;
        };
        // Its error is a failure of the target itself, for which its callers answer.
        if graph.matches(&target, Node::Function(graph.generic(origin.within))) == Match::Yes {
            continue;
        }
        match retries
            .iter()
            .find(|retry| retry.note == Note::Retried(Some(origin)))
        {
            Some(retry) if retry.doubt.is_none() => {}
            retry => report(
                &mut solver,
                retry.unwrap_or(seen),
                origin,
                callee,
                ["never leads to another try", "leads to another try"],
            ),
        }
    }
    outcome.findings = findings;
    if context.explain {
        for seen in solver.observations(Sharing::NearestRoot, |note| {
            matches!(note, Note::Retried(_) | Note::PassedUp(_, Ending::Error))
        }) {
            let how = if matches!(seen.note, Note::Retried(_)) {
                "tries again, or hands the failure over"
            } else {
                "returns the error"
            };
            outcome.witnesses.push(Witness {
                message: format!("`{}` {how}", graph.short_name(seen.root.def)),
                trace: context.story(&solver.steps(&seen), &narrator),
            });
        }
    }
    let is_called = |entry: &Entry| {
        !callers
            .of_selected(&Selected {
                key: target.key,
                entries: vec![entry.clone()],
            })
            .is_empty()
    };
    for entry in target.entries.iter().filter(|entry| !is_called(entry)) {
        outcome.notes.push(format!(
            "`{}` in `target` matched no call in the workspace",
            entry.text
        ));
    }
    outcome
        .findings
        .extend(context.unfinished(&solver, &Selected::default()));
    outcome
        .findings
        .extend(callers.unread(&target).map(|(within, span)| {
            Finding::unproven(
                context.place(span),
                graph.path(within),
                super::flows::as_target(&target),
                format!(
                    "these items could not be read, and may call {}",
                    spelled(&target)
                ),
            )
            .help(super::paths::settle(true))
        }));
    let sites: FxHashSet<Note> = failures.iter().map(|seen| seen.note).collect();
    outcome.checked = format!(
        "what follows a failure of {}, at {}",
        spelled(&target),
        count(sites.len(), "call")
    );
    tidy(&mut outcome);
    Ok(outcome)
}

/// Starts at each function that calls the target, and then at the callers of those that pass a failure up
/// or can be cancelled with one.
fn follow_upwards(
    context: &Context<'_>,
    solver: &mut Solver<'_, '_, Debts<'_>>,
    callers: &Callers<'_, '_>,
    target: &Selected,
) -> Result<(), Error> {
    let (mut next, mut known) = (callers.of_selected(target), FxHashSet::default());
    let mut keeping: Vec<Instance> = Vec::new();
    while !next.is_empty() {
        next.retain(|&def| known.insert(def));
        let roots: Vec<Instance> = next
            .drain(..)
            .map(|def| context.graph.generic(def))
            .collect();
        context.solve(solver, &roots)?;
        keeping.extend(roots);
        let passes_up = |root: &mut Instance| {
            solver.notes_itself(*root, |note| matches!(note, Note::PassedUp(..)))
                || solver.is_unsafe_to_cancel(*root)
        };
        for root in keeping.extract_if(.., passes_up).collect::<Vec<_>>() {
            solver.admit(root.def);
            next.push(root.def);
            next.extend(callers.of(root.def));
        }
    }
    Ok(())
}
