//! Tools for concurrency.
pub use crossbeam_channel as channel;
pub use crossbeam_deque as deque;
pub use crossbeam_utils::{atomic, sync, thread, thread::scope};
pub mod utils { pub use crossbeam_utils::CachePadded; }
pub mod queue {
    use super::*;
    #[arch::shared_state] pub struct SegQueue<T>;
    #[arch::shared_state] pub struct ArrayQueue<T>;
    impl<T> SegQueue<T> { pub fn new() -> Self; pub fn push(&self, value: T); }
    impl<T> ArrayQueue<T> { pub fn new(capacity: usize) -> Self; pub fn push(&self, value: T) -> Result<(), T>; }
    impl<T> SegQueue<T> { pub fn pop(&self) -> Option<T>; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
    impl<T> ArrayQueue<T> { pub fn pop(&self) -> Option<T>; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
}
