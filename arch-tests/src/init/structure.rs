//! Structure rules that describe a workspace as it is today.

use std::collections::{BTreeMap, BTreeSet};

use rayon::prelude::*;

use super::holds;
use crate::api::Rule;
use crate::graph::Graph;
use crate::resolve::DefKind;
use crate::workspace::{DependencySource, Workspace};

/// How many crates get a `no-cycles` rule, so that the file stays short.
const MOST_CRATES: usize = 5;

pub(super) fn rules(graph: &Graph<'_>) -> Vec<Rule> {
    let defs = graph.defs();
    let inner_names: BTreeSet<&str> = defs
        .ids()
        .filter(|&def| defs[def].parent.is_some() && !defs.is_stub(def))
        .map(|def| defs[def].name.as_str())
        .collect();
    // Anchored where an item has a crate's name, and would be selected too.
    let selector = |name: &str| {
        format!(
            "{}{name}",
            if inner_names.contains(name) { "::" } else { "" }
        )
    };
    let layers: Vec<Vec<String>> = layers(graph.program().workspace())
        .into_iter()
        .map(|layer| layer.into_iter().map(selector).collect())
        .collect();
    let mut rules = Vec::new();
    if layers.len() > 1 {
        let rule = Rule::layers("crate-layers").why("A crate uses no crate of a higher layer.");
        rules.push(layers.iter().fold(rule, |rule, layer| {
            if layer.len() == 1 {
                rule.order(layer.clone())
            } else {
                rule.layer(layer.clone())
            }
        }));
    }
    rules.retain(|rule| holds(graph, rule));
    let acyclic: Vec<Rule> = with_modules(graph)
        .into_par_iter()
        .map(|name| {
            let rule = Rule::no_cycles(&format!("{}-has-no-cycles", name.replace('_', "-")));
            rule.why("Modules that use each other in a circle can only be understood together.")
                .among(format!("{}::*", selector(name)))
        })
        .filter(|rule| holds(graph, rule))
        .collect();
    rules.extend(acyclic.into_iter().take(MOST_CRATES));
    let bans = [
        (
            "nothing-exits",
            "std::process::exit",
            "Exiting skips every destructor.",
        ),
        (
            "nothing-transmutes",
            "std::mem::transmute",
            "A transmute escapes the type system.",
        ),
        (
            "nothing-aborts",
            "std::process::abort",
            "Aborting skips every destructor.",
        ),
        (
            "nothing-is-forgotten",
            "std::mem::forget",
            "A forgotten value is never released.",
        ),
        (
            "no-debug-prints",
            "macro:std::dbg",
            "`dbg!` is for a debugging session.",
        ),
    ];
    let mut bans = bans.into_iter().map(|(id, banned, why)| {
        Rule::never_uses(id)
            .why(why)
            .from(layers.concat())
            .to(banned)
    });
    if rules.len() < 2 {
        rules.extend(bans.find(|rule| holds(graph, rule)));
    }
    rules
}

/// The crates by the length of their longest chain of dependencies, the longest first.
fn layers(workspace: &Workspace) -> Vec<Vec<&str>> {
    // By name, since a package's library and program are selected together.
    let mut below: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for target in &workspace.crates {
        let members = target
            .dependencies
            .iter()
            .filter_map(|dependency| match dependency.source {
                DependencySource::Member(index) => Some(&*workspace.crates[index].name),
                DependencySource::Outside(_) => None,
            });
        below
            .entry(&target.name)
            .or_default()
            .extend(members.filter(|name| *name != target.name));
    }
    let mut layers = Vec::new();
    while !below.is_empty() {
        let mut lowest: Vec<&str> = below
            .iter()
            .filter(|(_, uses)| uses.iter().all(|name| !below.contains_key(name)))
            .map(|(name, _)| *name)
            .collect();
        if lowest.is_empty() {
            lowest = below.keys().copied().collect();
        }
        below.retain(|name, _| !lowest.contains(name));
        layers.insert(0, lowest);
    }
    layers
}

/// The crates with several top-level modules, those with the most first.
fn with_modules<'p>(graph: &Graph<'p>) -> Vec<&'p str> {
    let defs = graph.defs();
    let mut modules: BTreeMap<&str, usize> = BTreeMap::new();
    for member in defs.crates().iter().filter(|member| !member.is_stub) {
        *modules.entry(member.name.as_str()).or_default() += defs
            .children(member.root)
            .iter()
            .filter(|&&def| matches!(defs[def].kind, DefKind::Module))
            .count();
    }
    let mut modules: Vec<(&str, usize)> = modules
        .into_iter()
        .filter(|(_, count)| *count > 1)
        .collect();
    modules.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    modules.into_iter().map(|(name, _)| name).collect()
}
