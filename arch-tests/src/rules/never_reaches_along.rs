//! The `never-reaches` rule where it depends on the path: with `on` or `while-holding`.

use super::flows::{event_never_held, last_place, spelled, tidy};
use super::reaches::Handling;
use super::{Context, Outcome};
use crate::config::{NeverReaches, Text};
use crate::diagnostic::{Error, count};
use crate::flow::{Asks, Counts, Machine, Plan, Reaction, Role, Sharing, Signal, Solver};
use crate::graph::{Entry, Node};
use crate::resolve::DefKind;
use crate::workspace::Span;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Note {
    Began,
    Called(Node, Span),
    Awaited(Span),
}

struct Ban {
    start: Handling,
    bans_await: bool,
}

impl Machine for Ban {
    type State = Handling;
    type Note = Note;

    fn start(&self) -> Handling {
        self.start
    }

    fn step(&self, state: Handling, signal: Signal<Handling>) -> Reaction<Handling, Note> {
        match (state, signal) {
            (Handling::Active, Signal::Call(call)) => {
                Reaction::go(state).noting(Note::Called(call.callee, call.span))
            }
            (Handling::Active, Signal::AwaitHolding(span)) if self.bans_await => {
                Reaction::go(state).noting(Note::Awaited(span))
            }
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

pub(super) fn check(context: &Context<'_>, rule: &NeverReaches) -> Result<Outcome, Error> {
    let (graph, defs) = (context.graph, context.program.defs());
    let (awaits, calls): (Vec<Text>, Vec<Text>) = rule
        .to
        .iter()
        .cloned()
        .partition(|text| text.trim() == "await" && !rule.while_holding.is_empty());
    let [from, to, on, except, held] = context.select_all([
        ("from", &rule.from),
        ("to", &calls),
        ("on", &rule.on),
        ("except", &rule.except),
        ("while-holding", &rule.while_holding),
    ])?;
    let is_type = |entry: &Entry| {
        entry.is_outside()
            || entry
                .contents()
                .iter()
                .any(|&def| matches!(defs[def].kind, DefKind::Struct(_) | DefKind::Enum(_)))
    };
    let has_argument = |entry: &Entry| {
        let is_it = |name: &str, def| {
            defs[def].name == name
                && matches!(defs[def].kind, DefKind::Struct(_) | DefKind::Enum(_))
        };
        entry
            .type_argument()
            .is_none_or(|name| defs.ids().any(|def| is_it(name, def)))
    };
    Error::gather([
        context.require_callable(&to),
        context.require_event(&on),
        context.require(&held, "no type", is_type),
        context.require(
            &held,
            "a type argument that is no struct or enum here",
            has_argument,
        ),
    ])?;
    let mut roots = context.starts(&from)?;
    roots.retain(|root| !except.contains(root.def));
    let plan = Plan {
        held: Some(&held).filter(|held| !held.is_empty()),
        except: Some(&except),
        ..Plan::new(context.cfg()?)
    };
    let plan = plan
        .on(&on, &from)
        .watch(Role(0), &to, Counts::Possible, Asks::Nothing);
    let machine = Ban {
        start: Handling::at_start(!on.is_empty()),
        bans_await: !awaits.is_empty(),
    };
    let mut solver = Solver::new(graph, &plan, &machine);
    context.solve(&mut solver, &roots)?;
    let when = [("while it handles", &on), ("while it holds a", &held)]
        .into_iter()
        .filter(|when| !when.1.is_empty());
    let when: String = when
        .map(|(words, selected)| format!(" {words} {}", spelled(selected)))
        .collect();
    let mut outcome = Outcome {
        checked: format!(
            "every possible call from {}{when}, through {}",
            count(roots.len(), "function"),
            count(solver.functions_read(), "function")
        ),
        notes: context.unused(&to, |entry| context.is_reached(&roots, entry)),
        findings: context.unfinished(&solver, &from),
        matches: context.matches([&from, &to, &on, &except, &held]),
        ..Outcome::default()
    };
    if !held.is_empty() && !solver.has_held() {
        outcome.notes.push(format!(
            "no function that this rule read holds a {}",
            spelled(&held)
        ));
    }
    if !on.is_empty()
        && !solver.is_cut_short()
        && solver.roots_with(|note| note == Note::Began).is_empty()
    {
        outcome.findings.push(event_never_held(&from, &on));
    }
    for seen in solver.observations(Sharing::EachRoot, |note| note != Note::Began) {
        let (span, (name, target)) = match seen.note {
            Note::Called(callee, span) => (span, context.target_names(&to, callee)),
            Note::Awaited(span) => (span, (".await".to_owned(), "await".to_owned())),
            Note::Began => continue,
        };
        let (steps, root) = (solver.steps(&seen), graph.short_name(seen.root.def));
        let messages = [
            format!("`{root}` reaches `{name}`{when}"),
            format!("`{root}` may reach `{name}`{when}"),
        ];
        let finding = context.flow_finding(
            &seen,
            context.place(last_place(&steps, span)),
            (graph.path(seen.root.def), target),
            messages,
        );
        outcome
            .findings
            .push(finding.trace(context.story(&steps, &|_, _, _| None)));
    }
    tidy(&mut outcome);
    Ok(outcome)
}
