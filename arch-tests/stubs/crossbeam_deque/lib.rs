//! Queues for work stealing.
use std::fmt::Debug;
#[arch::shared_state] pub struct Worker<T>;
#[arch::shared_state] pub struct Stealer<T>;
#[arch::shared_state] pub struct Injector<T>;
impl<T> Clone for Stealer<T> {}
impl<T> Debug for Stealer<T> {}
pub enum Steal<T> { Empty, Success(T), Retry }
impl<T> Steal<T> { pub fn success(self) -> Option<T>; pub fn is_retry(&self) -> bool; }
impl<T> Worker<T> {
    pub fn new_fifo() -> Self;
    pub fn new_lifo() -> Self;
    pub fn stealer(&self) -> Stealer<T>;
    pub fn push(&self, task: T);
    pub fn pop(&self) -> Option<T>;
}
impl<T> Injector<T> { pub fn new() -> Self; pub fn push(&self, task: T); }
impl<T> Stealer<T> { pub fn steal(&self) -> Steal<T>; pub fn steal_batch_and_pop(&self, into: &Worker<T>) -> Steal<T>; }
impl<T> Injector<T> { pub fn steal(&self) -> Steal<T>; pub fn steal_batch_and_pop(&self, into: &Worker<T>) -> Steal<T>; }
