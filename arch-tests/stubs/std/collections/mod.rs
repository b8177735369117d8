//! Collections.
use crate::fmt::Display;
pub mod btree_map;
pub mod btree_set;
pub mod hash_map;
pub mod hash_set;
pub mod vec_deque;
pub mod binary_heap;
pub mod linked_list;
pub use self::{binary_heap::BinaryHeap, btree_map::BTreeMap, btree_set::BTreeSet, hash_map::HashMap, hash_set::HashSet, linked_list::LinkedList, vec_deque::VecDeque};
pub use crate::ops::Bound;
#[derive(Clone, Debug)] pub struct TryReserveError;
impl Display for TryReserveError {}
impl crate::error::Error for TryReserveError {}
