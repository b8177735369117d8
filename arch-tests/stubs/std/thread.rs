//! Threads and thread-local storage.
use crate::{any::Any, fmt::{Debug, Display}, intrinsics::any, io, num::NonZero, time::Duration};
pub type Result<T> = crate::result::Result<T, Box<dyn Any>>;
#[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn<F: FnOnce() -> T, T>(f: F) -> JoinHandle<T>;
pub fn scope<F: FnOnce(&Scope) -> T, T>(f: F) -> T { f(any()) }
#[arch::source(clock)] pub fn sleep(duration: Duration);
#[arch::source(clock)] pub fn park_timeout(duration: Duration);
pub fn park();
pub fn yield_now();
pub fn panicking() -> bool;
#[arch::source(environment)] pub fn current() -> Thread;
#[arch::source(environment)] pub fn available_parallelism() -> io::Result<NonZero<usize>>;
#[derive(Debug)] pub struct Builder;
#[derive(Debug)] pub struct Scope;
impl Builder {
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_unchecked<F: FnOnce() -> T, T>(self, f: F) -> io::Result<JoinHandle<T>>;
    pub fn new() -> Builder;
    pub fn name(self, name: String) -> Builder;
    pub fn stack_size(self, size: usize) -> Builder;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn<F: FnOnce() -> T, T>(self, f: F) -> io::Result<JoinHandle<T>>;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] #[arch::joins] pub fn spawn_scoped<F: FnOnce() -> T, T>(self, scope: &Scope, f: F) -> io::Result<ScopedJoinHandle<T>>;
}
impl Scope {
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] #[arch::joins] pub fn spawn<F: FnOnce() -> T, T>(&self, f: F) -> ScopedJoinHandle<T>;
}
pub struct JoinHandle<T>;
pub struct ScopedJoinHandle<T>;
impl<T> Debug for JoinHandle<T> {}
impl<T> Debug for ScopedJoinHandle<T> {}
impl<T> JoinHandle<T> { #[arch::joins] pub fn join(self) -> Result<T>; pub fn thread(&self) -> &Thread; pub fn is_finished(&self) -> bool; }
impl<T> ScopedJoinHandle<T> { #[arch::joins] pub fn join(self) -> Result<T>; pub fn thread(&self) -> &Thread; pub fn is_finished(&self) -> bool; }
#[derive(Clone, Debug)] pub struct Thread;
impl Thread {
    pub fn id(&self) -> ThreadId;
    pub fn name(&self) -> Option<&str>;
    pub fn unpark(&self);
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)] pub struct ThreadId;
#[derive(Debug)] pub struct AccessError;
impl Display for AccessError {}
impl crate::error::Error for AccessError {}
#[arch::shared_state] pub struct LocalKey<T>;
impl<T> LocalKey<T> {
    pub fn with<F: FnOnce(&T) -> R, R>(&self, f: F) -> R { f(any()) }
    pub fn try_with<F: FnOnce(&T) -> R, R>(&self, f: F) -> crate::result::Result<R, AccessError> { if any() { Ok(f(any())) } else { Err(any()) } }
}
impl<T> LocalKey<crate::cell::Cell<T>> { pub fn set(&self, value: T); pub fn take(&self) -> T where T: Default; pub fn replace(&self, value: T) -> T; }
impl<T> LocalKey<crate::cell::RefCell<T>> { pub fn set(&self, value: T); pub fn take(&self) -> T where T: Default; pub fn replace(&self, value: T) -> T; }
impl<T> LocalKey<crate::cell::Cell<T>> { pub fn get(&self) -> T; }
impl<T> LocalKey<crate::cell::RefCell<T>> {
    pub fn with_borrow<F: FnOnce(&T) -> R, R>(&self, f: F) -> R { f(any()) }
    pub fn with_borrow_mut<F: FnOnce(&mut T) -> R, R>(&self, f: F) -> R { f(any()) }
}
