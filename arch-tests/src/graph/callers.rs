//! Who calls what, over the whole workspace.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{EdgeKind, Graph, Match, Node, Selected};
use crate::resolve::{CallKind, DefId};
use crate::syntax::{Cfg, SyntaxError};
use crate::workspace::Span;

/// The edges of the graph, backwards.
pub struct Callers<'a, 'p> {
    graph: &'a Graph<'p>,
    /// In the order in which they were found, each with what leads to it.
    nodes: indexmap::IndexMap<Node, Vec<Node>, rustc_hash::FxBuildHasher>,
    instances: FxHashMap<DefId, Vec<Node>>,
}

impl<'p> Graph<'p> {
    pub fn callers(&self, cfg: Cfg) -> Result<Callers<'_, 'p>, Vec<SyntaxError>> {
        let defs = self.defs();
        let written = defs
            .ids()
            .filter(|&def| self.is_written(def) && cfg.is_compatible_with(defs[def].cfg));
        let gaps = (0..defs.gaps().len()).map(Node::Gap);
        let starts = written
            .map(|def| Node::Function(self.generic(def)))
            .chain(gaps);
        let mut nodes: indexmap::IndexMap<Node, Vec<Node>, _> =
            starts.map(|node| (node, Vec::new())).collect();
        let (mut done, mut errors) = (0, Vec::new());
        while done < nodes.len() {
            let frontier: Vec<Node> = nodes.keys().skip(done).copied().collect();
            done = nodes.len();
            for (caller, edges) in frontier
                .par_iter()
                .map(|&node| (node, self.edges(node)))
                .collect::<Vec<_>>()
            {
                let edges = edges
                    .map_err(|error| errors.push(error))
                    .unwrap_or_default();
                let runs = edges.iter().filter(|edge| {
                    cfg.is_compatible_with(edge.cfg)
                        && edge.kind != EdgeKind::Call(CallKind::Initialiser)
                });
                runs.for_each(|edge| nodes.entry(edge.to).or_default().push(caller));
            }
        }
        let mut instances: FxHashMap<DefId, Vec<Node>> = FxHashMap::default();
        for &node in nodes.keys() {
            if let Some(def) = node.def() {
                instances.entry(def).or_default().push(node);
            }
        }
        if errors.is_empty() {
            Ok(Callers {
                graph: self,
                nodes,
                instances,
            })
        } else {
            Err(errors)
        }
    }
}

impl Callers<'_, '_> {
    /// The other functions of the workspace that may call `def`, or that name it.
    pub fn of(&self, def: DefId) -> Vec<DefId> {
        let mut callers = self.bodies_before(self.instances.get(&def).cloned().unwrap_or_default());
        callers.retain(|&caller| caller != def);
        callers
    }

    pub fn of_selected(&self, selected: &Selected) -> Vec<DefId> {
        self.bodies_before(self.matching(selected))
    }

    /// The unread items that may call something in `selected`, each with what holds it.
    pub fn unread(&self, selected: &Selected) -> impl Iterator<Item = (DefId, Span)> {
        let named = self
            .matching(selected)
            .into_iter()
            .filter(|&node| node != Node::Unread);
        let gaps = named
            .flat_map(|node| &self.nodes[&node])
            .filter_map(|caller| match *caller {
                Node::Gap(index) => Some(&self.graph.defs().gaps()[index]),
                _ => None,
            });
        gaps.map(|gap| (gap.within, gap.span))
    }

    fn matching(&self, selected: &Selected) -> Vec<Node> {
        self.nodes
            .keys()
            .copied()
            .filter(|&node| self.graph.matches(selected, node) != Match::No)
            .collect()
    }

    /// The nearest functions with a body that lead to `pending`, sorted.
    fn bodies_before(&self, mut pending: Vec<Node>) -> Vec<DefId> {
        let (mut seen, mut found) = (FxHashSet::default(), Vec::new());
        while let Some(node) = pending.pop() {
            for &caller in self.nodes[&node]
                .iter()
                .filter(|&&caller| seen.insert(caller))
            {
                match caller.def().filter(|_| self.graph.has_body(caller)) {
                    Some(def) => found.push(def),
                    None => pending.push(caller),
                }
            }
        }
        found.sort_unstable();
        found.dedup();
        found
    }
}
