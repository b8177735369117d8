//! Whether a node may lead to anything that a selector matches.

use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Edge, Edges, Graph, Match, Node, Selected};

/// Remembers what it has seen of the graph, and reads no more bodies than each answer needs.
pub struct Reach<'a, 'p> {
    graph: &'a Graph<'p>,
    is_target: Box<dyn Fn(Node) -> bool + Sync + 'a>,
    follows: fn(&Edge) -> bool,
    seen: Mutex<Seen>,
}

#[derive(Default)]
struct Seen(IndexMap<Node, Known, FxBuildHasher>);

#[derive(Default)]
struct Known {
    reaches: Option<bool>,
    /// None until its edges have been read.
    callees: Option<Vec<u32>>,
    /// Those that wait for its answer.
    callers: Vec<u32>,
}

impl<'a, 'p> Reach<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, targets: &'a Selected) -> Self {
        Self::of(graph, move |node| graph.matches(targets, node) != Match::No)
    }

    pub fn of(graph: &'a Graph<'p>, is_target: impl Fn(Node) -> bool + Sync + 'a) -> Self {
        Self {
            graph,
            is_target: Box::new(is_target),
            follows: |_| true,
            seen: Mutex::default(),
        }
    }

    pub fn following(self, follows: fn(&Edge) -> bool) -> Self {
        Self { follows, ..self }
    }

    /// It must not be held while bodies are read, since a worker may then take up another question.
    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Whether `start`, or anything that it may run, may match. A body that does not parse may.
    pub fn reaches(&self, start: Node) -> bool {
        let start = self.seen().index(start);
        let (mut visited, mut pending) = (FxHashSet::default(), vec![start]);
        loop {
            let mut seen = self.seen();
            let unread = seen.unread_below(&mut pending, &mut visited);
            match seen.0[start as usize].reaches {
                Some(answer) => return answer,
                None if unread.is_empty() => {
                    visited.into_iter().for_each(|index| {
                        seen.0[index as usize] = Known {
                            reaches: Some(false),
                            ..Known::default()
                        }
                    });
                    return false;
                }
                None => drop(seen),
            }
            let hits: Vec<u32> = unread
                .par_iter()
                .filter(|(_, node)| (self.is_target)(*node))
                .map(|hit| hit.0)
                .collect();
            if !hits.is_empty() {
                self.seen().spread(hits);
                return true;
            }
            let read: Vec<Edges> = unread
                .par_iter()
                .map(|&(_, node)| self.graph.edges(node))
                .collect();
            let mut seen = self.seen();
            for (&(index, _), edges) in unread.iter().zip(read) {
                seen.record(index, &edges, self.follows);
                pending.extend(seen.0[index as usize].callees.iter().flatten());
            }
        }
    }
}

impl Seen {
    fn index(&mut self, node: Node) -> u32 {
        let entry = self.0.entry(node);
        let index = entry.index() as u32;
        entry.or_default();
        index
    }

    /// The nearest nodes without an answer whose edges have not been read.
    fn unread_below(
        &self,
        pending: &mut Vec<u32>,
        visited: &mut FxHashSet<u32>,
    ) -> Vec<(u32, Node)> {
        let mut unread = Vec::new();
        while let Some(index) = pending.pop() {
            match self.0.get_index(index as usize) {
                Some((
                    &node,
                    Known {
                        reaches: None,
                        callees,
                        ..
                    },
                )) if visited.insert(index) => match callees {
                    Some(callees) => pending.extend(callees),
                    None => unread.push((index, node)),
                },
                _ => {}
            }
        }
        unread
    }

    fn record(&mut self, caller: u32, edges: &Edges, follows: fn(&Edge) -> bool) {
        let Ok(edges) = edges else {
            return self.spread(vec![caller]);
        };
        let mut callees = Vec::new();
        for edge in edges.iter().filter(|edge| follows(edge)) {
            let index = self.index(edge.to);
            let callee = &mut self.0[index as usize];
            match callee.reaches {
                Some(true) => return self.spread(vec![caller]),
                None if callee.callers.last() != Some(&caller) => {
                    callee.callers.push(caller);
                    callees.push(index);
                }
                _ => {}
            }
        }
        self.0[caller as usize].callees = Some(callees);
    }

    /// These reach a target, and so does all that leads to them.
    fn spread(&mut self, mut pending: Vec<u32>) {
        while let Some(index) = pending.pop() {
            let reached = Known {
                reaches: Some(true),
                ..Known::default()
            };
            pending.extend(std::mem::replace(&mut self.0[index as usize], reached).callers);
        }
    }
}
