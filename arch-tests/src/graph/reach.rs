//! Whether a node may lead to anything that a selector matches.

use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Graph, Match, Node, Selected};

/// Remembers its answers, and reads no more bodies than each needs.
pub struct Reach<'a, 'p> {
    graph: &'a Graph<'p>,
    is_target: Box<dyn Fn(Node) -> bool + Sync + 'a>,
    known: Mutex<FxHashMap<Node, bool>>,
}

impl<'a, 'p> Reach<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, targets: &'a Selected) -> Self {
        Self::of(graph, move |node| graph.matches(targets, node) != Match::No)
    }

    pub fn of(graph: &'a Graph<'p>, is_target: impl Fn(Node) -> bool + Sync + 'a) -> Self {
        Self {
            graph,
            is_target: Box::new(is_target),
            known: Mutex::default(),
        }
    }

    fn known(&self) -> std::sync::MutexGuard<'_, FxHashMap<Node, bool>> {
        self.known.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether `start`, or anything that it may run, may match. A body that does not parse may.
    pub fn reaches(&self, start: Node) -> bool {
        if let Some(&answer) = self.known().get(&start) {
            return answer;
        }
        let mut callers: FxHashMap<Node, Vec<Node>> = FxHashMap::from_iter([(start, Vec::new())]);
        let (mut frontier, mut hits) = (vec![start], Vec::new());
        while !frontier.is_empty() {
            let known = self.known();
            frontier.retain(|node| match known.get(node) {
                Some(false) => false,
                None if !(self.is_target)(*node) => true,
                _ => {
                    hits.push(*node);
                    false
                }
            });
            drop(known);
            if !hits.is_empty() {
                break;
            }
            let expanded: Vec<_> = frontier
                .par_iter()
                .map(|&node| (node, self.graph.edges(node)))
                .collect();
            frontier.clear();
            for (caller, edges) in expanded {
                let Ok(edges) = edges else {
                    hits.push(caller);
                    continue;
                };
                for edge in edges.iter() {
                    let known = callers.entry(edge.to).or_insert_with(|| {
                        frontier.push(edge.to);
                        Vec::new()
                    });
                    known.push(caller);
                }
            }
        }
        let mut known = self.known();
        let answer = !hits.is_empty();
        // What leads to a hit reaches; what leads to an unread node is open; the rest does not.
        for (mut pending, is_hit) in [(hits, true), (frontier, false)] {
            while let Some(node) = pending.pop() {
                if let Some(above) = callers.remove(&node) {
                    pending.extend(above);
                    known.extend(is_hit.then_some((node, true)));
                }
            }
        }
        known.extend(callers.into_keys().map(|node| (node, false)));
        answer
    }
}
