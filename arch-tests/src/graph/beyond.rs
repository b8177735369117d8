//! The worst thing that lies behind a call of code that has no body in the workspace.

use std::sync::{PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::{Edge, Graph, Match, Node};

/// Stubs and derives lead into one another, so each search keeps the answer of every node that it
/// has seen. The surest find wins, and then the greatest, whatever the order of the questions.
pub struct Beyond<T>(RwLock<FxHashMap<Node, Finds<T>>>);

/// The greatest of the sure finds, and the greatest of all.
type Finds<T> = (Option<T>, Option<T>);

fn worst_of<T>((sure, any): Finds<T>) -> Option<(Match, T)> {
    let sure = sure.map(|found| (Match::Yes, found));
    sure.or(any.map(|found| (Match::Maybe, found)))
}

impl<T> Default for Beyond<T> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<T: Copy + Ord> Beyond<T> {
    fn known(&self, node: Node) -> Option<Finds<T>> {
        let known = self.0.read().unwrap_or_else(PoisonError::into_inner);
        known.get(&node).copied()
    }

    /// What `judge` finds in `start`, or in what it leads to by edges that `follows` accepts,
    /// without entering a body. The two must be the same in every question.
    pub fn worst(
        &self,
        graph: &Graph<'_>,
        start: Node,
        follows: impl Fn(Node, &Edge) -> bool,
        judge: impl Fn(Node) -> Option<(Match, T)>,
    ) -> Option<(Match, T)> {
        if !start.may_have_edges() || graph.has_body(start) {
            return judge(start);
        } else if let Some(answer) = self.known(start) {
            return worst_of(answer);
        }
        // Each node with its callers, and whether each of those is a guess.
        let mut nodes = vec![(start, Vec::new())];
        let mut indices = FxHashMap::from_iter([(start, 0)]);
        let mut answers = Vec::new();
        while let Some(&(node, _)) = nodes.get(answers.len()) {
            let (caller, known) = (answers.len(), self.known(node));
            answers.push(known.unwrap_or_else(|| match judge(node) {
                Some((Match::Yes, found)) => (Some(found), Some(found)),
                doubt => (None, doubt.map(|(_, found)| found)),
            }));
            if known.is_some() || !node.may_have_edges() || graph.has_body(node) {
                continue;
            }
            let edges = graph.edges(node).unwrap_or_default();
            for edge in edges.iter().filter(|edge| follows(node, edge)) {
                let index = *indices.entry(edge.to).or_insert_with(|| {
                    nodes.push((edge.to, Vec::new()));
                    nodes.len() - 1
                });
                nodes[index].1.push((caller, edge.guessed));
            }
        }
        let mut pending: Vec<usize> = (0..nodes.len()).collect();
        while let Some(index) = pending.pop() {
            let (sure, any) = answers[index];
            for &(caller, guessed) in &nodes[index].1 {
                let before = answers[caller];
                let spread = (before.0.max(sure.filter(|_| !guessed)), before.1.max(any));
                if spread != before {
                    answers[caller] = spread;
                    pending.push(caller);
                }
            }
        }
        let mut known = self.0.write().unwrap_or_else(PoisonError::into_inner);
        known.extend(nodes.iter().map(|node| node.0).zip(answers.iter().copied()));
        worst_of(answers[0])
    }
}
