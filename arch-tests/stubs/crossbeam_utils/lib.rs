//! Scoped threads and atomic cells.
use std::{intrinsics::any, ops::{Deref, DerefMut}};
#[arch::transparent] #[derive(Clone, Debug, Default)] pub struct CachePadded<T>;
impl<T> Deref for CachePadded<T> { type Target = T; }
impl<T> DerefMut for CachePadded<T> {}
impl<T> CachePadded<T> { pub fn new(value: T) -> Self { value } pub fn into_inner(self) -> T { self } }
pub mod atomic {
    #[arch::shared_state] #[derive(Default)] pub struct AtomicCell<T>;
    impl<T> AtomicCell<T> { pub fn new(value: T) -> Self; pub fn load(&self) -> T; pub fn store(&self, value: T); pub fn swap(&self, value: T) -> T; pub fn take(&self) -> T; }
}
pub mod sync {
    #[arch::shared_state] #[derive(Clone)] pub struct WaitGroup;
    impl WaitGroup { pub fn new() -> Self; pub fn wait(self); }
}
pub mod thread {
    use super::*;
    pub fn scope<F: FnOnce(&Scope) -> R, R>(f: F) -> std::thread::Result<R> { let value = f(any()); if any() { Ok(value) } else { Err(any()) } }
    pub struct Scope;
    pub struct ScopedJoinHandle<T>;
    impl Scope {
        #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] #[arch::joins] pub fn spawn<F: FnOnce(&Scope) -> T, T>(&self, f: F) -> ScopedJoinHandle<T>;
    }
    impl<T> ScopedJoinHandle<T> {
        #[arch::joins] pub fn join(self) -> std::thread::Result<T>;
    }
}
