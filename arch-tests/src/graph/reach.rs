//! Whether a node may lead to anything that a selector matches.

use std::sync::{Mutex, MutexGuard, PoisonError};

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Edge, Graph, Match, Node, Selected};

/// A search that has seen more nodes goes on to answer for them all. Each later question would
/// otherwise walk through them again.
const MAX_LEFT_OPEN: usize = 10_000;

/// Picks, from the edges of one node, the ends of those that count.
type Follows<'a> = dyn Fn(&[Edge]) -> Vec<Node> + Send + Sync + 'a;

/// Remembers what it has seen of the graph, and reads no more bodies than each answer needs.
pub struct Reach<'a, 'p> {
    graph: &'a Graph<'p>,
    is_target: Box<dyn Fn(Node) -> bool + Send + Sync + 'a>,
    follows: Box<Follows<'a>>,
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

    pub fn of(graph: &'a Graph<'p>, is_target: impl Fn(Node) -> bool + Send + Sync + 'a) -> Self {
        Self {
            graph,
            is_target: Box::new(is_target),
            follows: Box::new(|edges| edges.iter().map(|edge| edge.to).collect()),
            seen: Mutex::default(),
        }
    }

    pub fn following(self, follows: impl Fn(&[Edge]) -> Vec<Node> + Send + Sync + 'a) -> Self {
        let follows = Box::new(follows);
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
            let mut unread = seen.unread_below(&mut pending, &mut visited);
            let answer = seen.0[start as usize].reaches;
            if unread.is_empty() {
                seen.settle(visited);
                return answer == Some(true);
            } else if let Some(answer) = answer.filter(|_| visited.len() <= MAX_LEFT_OPEN) {
                return answer;
            }
            drop(seen);
            let is_hit = |&(_, node): &(u32, Node)| (self.is_target)(node);
            let hits: Vec<(u32, Node)>;
            (hits, unread) = unread.into_par_iter().partition(is_hit);
            self.seen().spread(hits.iter().map(|hit| hit.0).collect());
            if !hits.is_empty() && visited.len() <= MAX_LEFT_OPEN {
                return true;
            }
            let read: Vec<Option<Vec<Node>>> = unread
                .par_iter()
                .map(|&(_, node)| Some((self.follows)(&self.graph.edges(node).ok()?)))
                .collect();
            let mut seen = self.seen();
            for (&(index, _), callees) in unread.iter().zip(read) {
                seen.record(index, callees);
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

    fn record(&mut self, caller: u32, ends: Option<Vec<Node>>) {
        let Some(ends) = ends else {
            return self.spread(vec![caller]);
        };
        let mut callees = Vec::new();
        for end in ends {
            let index = self.index(end);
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

    /// All that these lead to has been read, so those with no answer yet reach nothing.
    fn settle(&mut self, visited: FxHashSet<u32>) {
        for index in visited {
            let known = &mut self.0[index as usize];
            let reaches = known.reaches.or(Some(false));
            *known = Known {
                reaches,
                ..Known::default()
            };
        }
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
