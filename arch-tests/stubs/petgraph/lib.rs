//! Graphs.
use std::ops::{Index, IndexMut};
pub use self::{graph::Graph, Direction::{Incoming, Outgoing}};
pub mod prelude { pub use crate::{graph::{DiGraph, EdgeIndex, Graph, NodeIndex, UnGraph}, graphmap::{DiGraphMap, GraphMap, UnGraphMap}, visit::EdgeRef, Directed, Direction, Incoming, Outgoing, Undirected}; }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Direction { Outgoing, Incoming }
#[derive(Clone, Copy, Debug)] pub enum Directed {}
#[derive(Clone, Copy, Debug)] pub enum Undirected {}
pub mod visit {
    pub trait EdgeRef {
        type NodeId;
        type Weight;
        fn source(&self) -> Self::NodeId;
        fn target(&self) -> Self::NodeId;
        fn weight(&self) -> &Self::Weight;
    }
}
pub mod graph {
    use super::*;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct NodeIndex<Ix = u32>;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct EdgeIndex<Ix = u32>;
    impl<Ix> NodeIndex<Ix> { pub fn new(index: usize) -> Self; pub fn index(self) -> usize; }
    impl<Ix> EdgeIndex<Ix> { pub fn new(index: usize) -> Self; pub fn index(self) -> usize; }
    #[derive(Clone, Debug)] pub struct Graph<N, E, Ty = Directed, Ix = u32>;
    pub type DiGraph<N, E, Ix = u32> = Graph<N, E, Directed, Ix>;
    pub type UnGraph<N, E, Ix = u32> = Graph<N, E, Undirected, Ix>;
    impl<N, E> Graph<N, E, Directed> { pub fn new() -> Self; }
    impl<N, E> Graph<N, E, Undirected> { pub fn new_undirected() -> Self; }
    impl<N, E, Ty, Ix> Graph<N, E, Ty, Ix> {
        pub fn with_capacity(nodes: usize, edges: usize) -> Self;
        pub fn node_count(&self) -> usize;
        pub fn edge_count(&self) -> usize;
        pub fn add_node(&mut self, weight: N) -> NodeIndex<Ix>;
        pub fn add_edge(&mut self, a: NodeIndex<Ix>, b: NodeIndex<Ix>, weight: E) -> EdgeIndex<Ix>;
        pub fn update_edge(&mut self, a: NodeIndex<Ix>, b: NodeIndex<Ix>, weight: E) -> EdgeIndex<Ix>;
        pub fn remove_node(&mut self, node: NodeIndex<Ix>) -> Option<N>;
        pub fn remove_edge(&mut self, edge: EdgeIndex<Ix>) -> Option<E>;
        pub fn node_weight(&self, node: NodeIndex<Ix>) -> Option<&N>;
        pub fn node_weight_mut(&mut self, node: NodeIndex<Ix>) -> Option<&mut N>;
        pub fn edge_weight(&self, edge: EdgeIndex<Ix>) -> Option<&E>;
        pub fn find_edge(&self, a: NodeIndex<Ix>, b: NodeIndex<Ix>) -> Option<EdgeIndex<Ix>>;
        pub fn node_indices(&self) -> impl DoubleEndedIterator<Item = NodeIndex<Ix>>;
        pub fn node_weights(&self) -> impl Iterator<Item = &N>;
        pub fn neighbors(&self, node: NodeIndex<Ix>) -> impl Iterator<Item = NodeIndex<Ix>>;
        pub fn neighbors_directed(&self, node: NodeIndex<Ix>, direction: Direction) -> impl Iterator<Item = NodeIndex<Ix>>;
        pub fn edges(&self, node: NodeIndex<Ix>) -> impl Iterator<Item = EdgeReference<E, Ix>>;
        pub fn edges_directed(&self, node: NodeIndex<Ix>, direction: Direction) -> impl Iterator<Item = EdgeReference<E, Ix>>;
        pub fn edge_references(&self) -> impl Iterator<Item = EdgeReference<E, Ix>>;
    }
    impl<N, E, Ty, Ix> Default for Graph<N, E, Ty, Ix> {}
    impl<N, E, Ty, Ix> IndexMut<NodeIndex<Ix>> for Graph<N, E, Ty, Ix> {}
    impl<N, E, Ty, Ix> IndexMut<EdgeIndex<Ix>> for Graph<N, E, Ty, Ix> {}
    impl<N, E, Ty, Ix> Index<NodeIndex<Ix>> for Graph<N, E, Ty, Ix> { type Output = N; }
    impl<N, E, Ty, Ix> Index<EdgeIndex<Ix>> for Graph<N, E, Ty, Ix> { type Output = E; }
    #[arch::borrows] pub struct EdgeReference<E, Ix = u32>;
    impl<E, Ix> EdgeReference<E, Ix> { pub fn weight(&self) -> &E; }
    impl<E, Ix> visit::EdgeRef for EdgeReference<E, Ix> { type NodeId = NodeIndex<Ix>; type Weight = E; }
}
pub mod graphmap {
    use super::*;
    #[derive(Clone, Debug)] pub struct GraphMap<N, E, Ty, S = std::hash::RandomState>;
    pub type DiGraphMap<N, E, S = std::hash::RandomState> = GraphMap<N, E, Directed, S>;
    pub type UnGraphMap<N, E, S = std::hash::RandomState> = GraphMap<N, E, Undirected, S>;
    impl<N, E, Ty, S> Default for GraphMap<N, E, Ty, S> {}
    impl<N: Ord + std::hash::Hash, E, Ty, S> GraphMap<N, E, Ty, S> {
        pub fn new() -> Self;
        pub fn node_count(&self) -> usize;
        pub fn edge_count(&self) -> usize;
        pub fn add_node(&mut self, node: N) -> N;
        pub fn add_edge(&mut self, a: N, b: N, weight: E) -> Option<E>;
        pub fn remove_edge(&mut self, a: N, b: N) -> Option<E>;
        pub fn contains_node(&self, node: N) -> bool;
        pub fn contains_edge(&self, a: N, b: N) -> bool;
        pub fn edge_weight(&self, a: N, b: N) -> Option<&E>;
        pub fn edge_weight_mut(&mut self, a: N, b: N) -> Option<&mut E>;
        pub fn nodes(&self) -> impl Iterator<Item = N>;
        pub fn neighbors(&self, node: N) -> impl Iterator<Item = N>;
        pub fn edges(&self, node: N) -> impl Iterator<Item = (N, N, &E)>;
        pub fn all_edges(&self) -> impl Iterator<Item = (N, N, &E)>;
    }
    impl<N, E, Ty, S> Index<(N, N)> for GraphMap<N, E, Ty, S> { type Output = E; }
}
