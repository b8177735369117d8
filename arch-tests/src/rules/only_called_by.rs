//! The `only-called-by` rule.

use super::paths::settle;
use super::{Context, Finding, Outcome, Step, Witness};
use crate::config::OnlyCalledBy;
use crate::diagnostic::{Error, count};
use crate::graph::{Beyond, Edge, EdgeKind, Entry, Graph, Match, Node, Selected};
use crate::lists::staggered;
use crate::resolve::{CallKind, DefId};

pub(super) fn check(context: &Context<'_>, rule: &OnlyCalledBy) -> Result<Outcome, Error> {
    let (graph, defs, cfg) = (context.graph, context.program.defs(), context.cfg()?);
    let [target, by] = context.select_all([("target", &rule.target), ("by", &rule.by)])?;
    context.require(
        &target,
        "nothing that can be called or constructed",
        |entry| {
            graph.is_reachable(entry)
                || entry
                    .contents()
                    .iter()
                    .any(|&def| context.program.fields(def).is_some())
        },
    )?;
    let is_outsider = |def: DefId| {
        !defs.is_stub(def)
            && !by.contains(def)
            && !target.contains(def)
            && cfg.is_compatible_with(defs[def].cfg)
            && target.entries.iter().any(|entry| graph.may_see(def, entry))
    };
    let bodies = defs
        .ids()
        .filter(|&def| graph.is_written(def) && is_outsider(def));
    let gaps = defs
        .gaps()
        .iter()
        .enumerate()
        .filter(|(_, gap)| is_outsider(gap.within));
    let callers: Vec<(DefId, Node)> = bodies
        .map(|def| (def, Node::Function(graph.generic(def))))
        .chain(gaps.map(|(index, gap)| (gap.within, Node::Gap(index))))
        .collect();
    let entries = Vec::from_iter(
        target
            .entries
            .iter()
            .map(|entry| (entry, behind(graph, entry))),
    );
    let calls = |&(caller, node): &(DefId, Node)| {
        let edges = graph
            .edges(node)
            .map_err(|error| context.unreadable(&error))?;
        let is_written = |edge: &&Edge| {
            !graph.is_derived(caller)
                || edge
                    .to
                    .def()
                    .is_some_and(|def| graph.is_named_by_attribute(def))
        };
        let pairs = edges
            .iter()
            .filter(is_written)
            .flat_map(|edge| entries.iter().map(move |entry| (edge, entry)));
        let calls = pairs.filter_map(|(edge, &(entry, ref behind))| {
            Some((edge, entry, call_of(graph, entry, behind, edge)?))
        });
        let built =
            calls.filter(|(edge, ..)| cfg.and(defs[caller].cfg).is_compatible_with(edge.cfg));
        Ok::<Vec<_>, Error>(
            built
                .map(|(edge, entry, (answer, end))| {
                    (entry, finding(context, caller, edge, entry, answer, end))
                })
                .collect(),
        )
    };
    let found: Vec<_> = Error::gather(staggered(&callers, calls))?
        .into_iter()
        .flatten()
        .collect();
    Ok(Outcome {
        checked: format!(
            "the calls and constructions in {} outside `by`",
            count(callers.len(), "function")
        ),
        notes: context.unused(&target, |entry| {
            found.iter().any(|(other, _)| other.text == entry.text)
                || !allowed_calls(context, &by, entry).is_empty()
        }),
        findings: found.into_iter().map(|(_, finding)| finding).collect(),
        matches: context.matches([&target, &by]),
        witnesses: (target.entries.iter().filter(|_| context.explain))
            .flat_map(|entry| allowed_calls(context, &by, entry))
            .collect(),
        ..Outcome::default()
    })
}

/// None if only a body can call what `entry` names.
fn behind(graph: &Graph<'_>, entry: &Entry) -> Option<Beyond<DefId>> {
    let mut items = entry.items().iter();
    items
        .any(|&item| graph.may_be_called_back(item))
        .then(Beyond::default)
}

/// Whether `edge` calls, names or constructs something in `entry`, and what that is. Implicit calls
/// and derived methods count only for a function that is selected by its own name.
fn call_of(
    graph: &Graph<'_>,
    entry: &Entry,
    behind: &Option<Beyond<DefId>>,
    edge: &Edge,
) -> Option<(Match, Node)> {
    let is_named = |node: Node| {
        node.def().is_some_and(|def| {
            entry.names(def)
                || graph.defs()[def].parent.is_some()
                    && entry
                        .items()
                        .iter()
                        .any(|&item| graph.program().declaration_of(def) == Some(item))
        })
    };
    let is_written = matches!(
        edge.kind,
        EdgeKind::Call(CallKind::Written | CallKind::Named) | EdgeKind::Macro | EdgeKind::Unread
    );
    let own = match edge.to {
        Node::Construct(res) if entry.allows_construction() => entry.covers(res),
        node if is_named(node)
            || is_written && !node.def().is_some_and(|def| graph.is_derived(def)) =>
        {
            graph.matches_entry(entry, node)
        }
        _ => Match::No,
    };
    let capped = |answer: Match, is_guess: bool| {
        if is_guess {
            answer.min(Match::Maybe)
        } else {
            answer
        }
    };
    if own != Match::No {
        return Some((capped(own, edge.guessed), edge.to));
    }
    let judge = |node: Node| {
        let def = node
            .def()
            .filter(|_| graph.has_body(node) && is_named(node))?;
        Some((Match::Yes, def))
    };
    let (answer, end) = behind.as_ref()?.worst(graph, edge.to, |_, _| true, judge)?;
    let end = match edge.to.def() == Some(end) {
        true => edge.to,
        false => Node::Function(graph.generic(end)),
    };
    Some((capped(answer, edge.guessed), end))
}

/// The calls of `entry` that `by` makes.
fn allowed_calls(context: &Context<'_>, by: &Selected, entry: &Entry) -> Vec<Witness> {
    let graph = context.graph;
    let (mut calls, behind) = (Vec::new(), behind(graph, entry));
    for root in graph.roots(by) {
        let caller = graph.short_name(root.function.def);
        let edges = graph.edges(Node::Function(root.function));
        for edge in edges.iter().flat_map(|edges| edges.iter()) {
            if let Some((Match::Yes, _)) = call_of(graph, entry, &behind, edge) {
                calls.push(Witness {
                    message: format!("`{caller}` is in `by`"),
                    trace: vec![Step::new(context.place(edge.span), context.action(edge))],
                });
            }
        }
    }
    calls
}

fn finding(
    context: &Context<'_>,
    caller: DefId,
    edge: &Edge,
    entry: &Entry,
    answer: Match,
    end: Node,
) -> Finding {
    let graph = context.graph;
    let (place, item, name) = (
        context.place(edge.span),
        graph.path(caller),
        graph.short_name(caller),
    );
    let target = match end {
        Node::Unresolved(_) | Node::OnOutside { .. } | Node::Unread => entry.text.to_string(),
        _ => graph.full_name_of(end),
    };
    let onward = if end == edge.to {
        String::new()
    } else {
        format!(", which calls `{}`", graph.name_of(end))
    };
    let message = format!(
        "`{name}` {}{onward}, and is not in `by`",
        context.action(edge)
    );
    match answer {
        Match::Yes => Finding::fail(place, item, target, message),
        _ => Finding::unproven(place, item, target, message)
            .help(settle(edge.kind == EdgeKind::Unread)),
    }
}
