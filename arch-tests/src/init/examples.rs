//! An example of each flow rule, with the workspace's own names, and for choice some that make it hold.

use rustc_hash::FxHashSet;

use super::holds;
use crate::api::Rule;
use crate::graph::Graph;
use crate::resolve::{CallKind, Callee, DefId};

/// How many functions are looked at, and how many rules of each kind are tried on them.
const FUNCTIONS: usize = 2000;
const TRIES: usize = 12;
/// An example starts at one of this many functions, none of which reaches more than `REACH` nodes.
const CANDIDATES: usize = 200;
const REACH: usize = 300;

/// A function, and those of the workspace that it calls, in order.
struct Caller {
    function: DefId,
    callees: Vec<DefId>,
}

/// Each example, with a line on what it demands.
pub(super) fn examples(graph: &Graph<'_>) -> Vec<(&'static str, Rule)> {
    let callers = &callers(graph);
    let path = |def| graph.path(def);
    let returns = |def, name: &str| {
        graph
            .program()
            .signature(def)
            .result
            .adt()
            .is_some_and(|ty| graph.defs()[ty].name == name)
    };
    let calls = || {
        callers
            .iter()
            .filter_map(|caller| Some((caller.function, *caller.callees.last()?)))
    };
    // Some of each, or a large workspace would have only its first kind of answer tried.
    let guards = ["bool", "Result", "Option"].into_iter().flat_map(|answer| {
        let guarded = callers.iter().filter_map(move |caller| {
            let (&target, earlier) = caller.callees.split_last()?;
            let guard = earlier
                .iter()
                .find(|&&it| it != target && returns(it, answer))?;
            Some((caller.function, target, *guard))
        });
        guarded.take(TRIES / 2)
    });
    let functions = || callers.iter().map(|caller| [path(caller.function)]);
    // The last two kinds are not tried, since even a small function can make them read most of the workspace.
    let fallible = callers
        .iter()
        .flat_map(|caller| &caller.callees)
        .find(|&&callee| returns(callee, "Result"));
    vec![
        (
            "Every path that succeeds makes the call. Add `on = \"Event::Variant\"` for one event alone.",
            example(
                graph,
                calls().map(|(from, to)| [path(from), path(to)]),
                ["Service::handle", "Audit::record"],
                |[from, to]| {
                    Rule::always_reaches("example-always-reaches")
                        .from(from)
                        .to(to)
                },
            ),
        ),
        (
            "Every path to the target has had a yes from the guard.",
            example(
                graph,
                guards.map(|(from, target, guard)| [from, target, guard].map(path)),
                ["Service::handle", "Store::delete", "User::is_admin"],
                |[from, target, guard]| {
                    Rule::guarded_by("example-guarded-by")
                        .from(from)
                        .target(target)
                        .guard(guard)
                },
            ),
        ),
        (
            "No possible call leads there.",
            example(graph, functions(), ["Service::handle"], |[from]| {
                Rule::never_reaches("example-never-reaches")
                    .from(from)
                    .to("std::thread::sleep")
            }),
        ),
        (
            "A failure is retried or passed up, and never dropped.",
            Rule::failure_handled("example-failure-handled")
                .target(fallible.map_or("Store::save".to_owned(), |&callee| path(callee))),
        ),
        (
            "No clock, randomness, I/O, global state or hash order is reached.",
            Rule::deterministic("example-deterministic").from(
                callers
                    .first()
                    .map_or("State::apply".to_owned(), |caller| path(caller.function)),
            ),
        ),
    ]
}

fn example<const N: usize>(
    graph: &Graph<'_>,
    names: impl Iterator<Item = [String; N]>,
    placeholders: [&str; N],
    rule: impl Fn([String; N]) -> Rule,
) -> Rule {
    let tries: Vec<Rule> = names.take(TRIES).map(&rule).collect();
    let best = tries
        .iter()
        .find(|rule| holds(graph, rule))
        .or(tries.first());
    best.cloned()
        .unwrap_or_else(|| rule(placeholders.map(str::to_owned)))
}

/// Public functions with a few calls come first, since a reader will know them.
fn callers(graph: &Graph<'_>) -> Vec<Caller> {
    let defs = graph.defs();
    let is_plain = |def: DefId| {
        graph.is_function(def)
            && graph.is_written(def)
            && graph.program().declaration_of(def).is_none()
    };
    let callers = defs
        .ids()
        .filter(|&def| is_plain(def))
        .take(FUNCTIONS)
        .filter_map(|function| {
            let calls = graph.program().typed(function)?.ok()?.inference.calls();
            let callees = calls
                .iter()
                .filter(|call| call.kind == CallKind::Written)
                .filter_map(|call| match &call.callee {
                    Callee::Known(callees) => Some(callees.first()?.1.def),
                    _ => None,
                });
            Some(Caller {
                function,
                callees: callees
                    .filter(|&callee| callee != function && is_plain(callee))
                    .collect(),
            })
        });
    let mut callers: Vec<Caller> = callers.collect();
    callers.sort_by_key(|caller| {
        (
            !(2..=6).contains(&caller.callees.len()),
            defs[caller.function].visible_in.is_some(),
        )
    });
    let small = callers
        .into_iter()
        .filter(|caller| reaches_little(graph, caller.function));
    small.take(CANDIDATES).collect()
}

/// A rule on such a function is quick to try, and its paths are short enough to learn from.
fn reaches_little(graph: &Graph<'_>, function: DefId) -> bool {
    let mut waiting = vec![graph.node(graph.generic(function))];
    let mut seen = FxHashSet::default();
    while let Some(node) = waiting.pop().filter(|_| seen.len() <= REACH) {
        let edges = graph.edges(node).unwrap_or_default();
        waiting.extend(
            edges
                .iter()
                .map(|edge| edge.to)
                .filter(|&to| seen.insert(to)),
        );
    }
    seen.len() <= REACH
}
