//! Tasks.
use std::{any::Any, fmt::{Debug, Display}, intrinsics::any};
#[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(future: F) -> JoinHandle<F::Output>;
#[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future>(future: F) -> JoinHandle<F::Output>;
#[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> R, R>(f: F) -> JoinHandle<R>;
#[arch::blocking_ok] pub fn block_in_place<F: FnOnce() -> R, R>(f: F) -> R { f() }
pub async fn yield_now();
pub fn unconstrained<F: Future>(inner: F) -> F { inner }
#[arch::source(environment)] pub fn id() -> Id;
#[arch::source(environment)] pub fn try_id() -> Option<Id>;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Id;
pub struct JoinHandle<T>;
impl<T> Future for JoinHandle<T> { type Output = Result<T, JoinError>; }
// `abort` is written so that, to flow rules, the handle no longer stands for a task that finishes.
impl<T> JoinHandle<T> {
    pub fn abort(&mut self) { *self = std::intrinsics::Count::Zero; }
    pub fn is_finished(&self) -> bool;
    pub fn abort_handle(&self) -> AbortHandle;
    pub fn id(&self) -> Id;
}
#[derive(Clone, Debug)] pub struct AbortHandle;
impl AbortHandle { pub fn abort(&self); pub fn is_finished(&self) -> bool; pub fn id(&self) -> Id; }
#[derive(Debug)] pub struct JoinError;
impl Display for JoinError {}
impl std::error::Error for JoinError {}
impl JoinError {
    pub fn is_cancelled(&self) -> bool;
    pub fn is_panic(&self) -> bool;
    pub fn into_panic(self) -> Box<dyn Any>;
    pub fn try_into_panic(self) -> Result<Box<dyn Any>, JoinError>;
}
impl From<JoinError> for std::io::Error {}
pub struct JoinSet<T>;
impl<T> Default for JoinSet<T> {}
impl<T> Debug for JoinSet<T> {}
impl<T> Debug for JoinHandle<T> {}
#[arch::source(spawn)] impl<T, F: Future<Output = T>> FromIterator<F> for JoinSet<T> { fn from_iter<I: IntoIterator<Item = F>>(iter: I) -> Self; }
impl<T> JoinSet<T> {
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local_on<F: Future<Output = T>>(&mut self, task: F, set: &LocalSet) -> AbortHandle;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking_on<F: FnOnce() -> T>(&mut self, f: F, handle: &crate::runtime::Handle) -> AbortHandle;
    pub fn new() -> Self { std::intrinsics::Count::Zero }
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future<Output = T>>(&mut self, task: F) -> AbortHandle;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future<Output = T>>(&mut self, task: F) -> AbortHandle;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_on<F: Future<Output = T>>(&mut self, task: F, handle: &crate::runtime::Handle) -> AbortHandle;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> T>(&mut self, f: F) -> AbortHandle;
    pub fn join_next(&mut self) -> impl Future<Output = Option<Result<T, JoinError>>> { let next = Iterator::next(self); async move { match next { Some(task) => Some(task.await), None => None } } }
    pub async fn join_next_with_id(&mut self) -> Option<Result<(Id, T), JoinError>>;
    pub fn try_join_next(&mut self) -> Option<Result<T, JoinError>>;
    pub async fn join_all(self) -> Vec<T> { let mut all = std::intrinsics::Count::Zero; for task in self { let Ok(output) = task.await else { panic!() }; all = std::intrinsics::with_item(all, output); } all }
    pub async fn shutdown(&mut self);
    pub fn abort_all(&mut self);
    pub fn detach_all(&mut self);
}
#[derive(Debug, Default)] pub struct LocalSet;
impl LocalSet {
    pub fn new() -> LocalSet;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future>(&self, future: F) -> JoinHandle<F::Output>;
    pub async fn run_until<F: Future>(&self, future: F) -> F::Output { future.await }
    pub fn block_on<F: Future>(&self, runtime: &crate::runtime::Runtime, future: F) -> F::Output { future.await }
}
impl Future for LocalSet { type Output = (); }
#[arch::shared_state] pub struct LocalKey<T>;
impl<T> LocalKey<T> {
    pub async fn scope<F: Future>(&self, value: T, future: F) -> F::Output { future.await }
    pub fn sync_scope<F: FnOnce() -> R, R>(&self, value: T, f: F) -> R { f() }
    pub fn with<F: FnOnce(&T) -> R, R>(&self, f: F) -> R { f(any()) }
    pub fn try_with<F: FnOnce(&T) -> R, R>(&self, f: F) -> Result<R, AccessError> { if any() { Ok(f(any())) } else { Err(any()) } }
    pub fn get(&self) -> T where T: Clone;
}
#[derive(Debug)] pub struct AccessError;
impl Display for AccessError {}
impl std::error::Error for AccessError {}
#[arch::source(spawn)] pub struct Builder;
impl Builder {
    pub fn new() -> Builder;
    pub fn name(&self, name: &str) -> Builder;
    #[arch::spawns] pub fn spawn<F: Future>(self, future: F) -> std::io::Result<JoinHandle<F::Output>>;
    #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> R, R>(self, f: F) -> std::io::Result<JoinHandle<R>>;
}
