//! Numbers the nodes, and keeps the edges of each, so that a search looks nothing up twice.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock, RwLock};

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;

use super::{Edge, Edges, Node};

/// It differs from run to run, so no result may depend on the order of numbers.
pub(super) type Number = u32;

#[derive(Default)]
pub(super) struct Network {
    numbers: DashMap<Node, Number, FxBuildHasher>,
    junctions: boxcar::Vec<Junction>,
    /// Shared by those that add a node, so that a copy can keep them out.
    growing: RwLock<()>,
}

pub(super) struct Junction {
    pub node: Node,
    edges: OnceLock<Edges>,
    /// Where each of `edges` leads.
    ends: OnceLock<Arc<[End]>>,
    is_begun: AtomicBool,
}

/// As much of an edge as a search mostly needs.
#[derive(Clone, Copy)]
pub(super) struct End {
    pub number: Number,
    /// The edge is no guess, and has no condition.
    pub is_plain: bool,
}

impl Network {
    pub fn number(&self, node: Node) -> Number {
        let add = || self.junctions.push(Junction::new(node)) as Number;
        let known = self.numbers.get(&node).map(|number| *number);
        known.unwrap_or_else(|| {
            let _growing = self.growing.read();
            *self.numbers.entry(node).or_insert_with(add)
        })
    }

    pub fn junction(&self, number: Number) -> &Junction {
        &self.junctions[number as usize]
    }

    /// The ends of `edges`, which are all or some of those of `junction`.
    pub fn ends(&self, junction: &Junction, edges: &Arc<[Edge]>) -> Arc<[End]> {
        let end = |edge: &Edge| End {
            number: self.number(edge.to),
            is_plain: edge.cfg.is_always() && !edge.guessed,
        };
        let number_all = || edges.iter().map(end).collect();
        match junction.edges.get() {
            Some(Ok(all)) if all.len() == edges.len() => {
                Arc::clone(junction.ends.get_or_init(number_all))
            }
            _ => number_all(),
        }
    }

    /// A copy with the edges that `keeps` accepts.
    pub fn filtered(&self, keeps: impl Fn(Node, &Edges) -> bool) -> Self {
        let _still = self.growing.write();
        let copy = |(_, junction): (usize, &Junction)| {
            let is_kept = |edges: &Edges| keeps(junction.node, edges);
            match junction.edges.get().is_some_and(is_kept) {
                true => Junction {
                    edges: junction.edges.clone(),
                    ends: junction.ends.clone(),
                    ..Junction::new(junction.node)
                },
                false => Junction::new(junction.node),
            }
        };
        Self {
            numbers: self.numbers.clone(),
            junctions: self.junctions.iter().map(copy).collect(),
            growing: RwLock::default(),
        }
    }
}

impl Junction {
    fn new(node: Node) -> Self {
        Self {
            node,
            edges: OnceLock::new(),
            ends: OnceLock::new(),
            is_begun: AtomicBool::new(false),
        }
    }

    /// No lock is held during `compute`, so it may ask again. Two threads may both compute.
    pub fn edges(&self, compute: impl FnOnce() -> Edges) -> &Edges {
        self.edges.get().unwrap_or_else(|| {
            self.is_begun.store(true, Ordering::Relaxed);
            let edges = compute();
            self.edges.get_or_init(|| edges)
        })
    }

    /// Whether some thread is working out its edges.
    pub fn is_busy(&self) -> bool {
        self.is_begun.load(Ordering::Relaxed) && self.edges.get().is_none()
    }
}
