//! Runtimes and their handles.
use std::{fmt::Display, io, time::Duration};
use crate::task::JoinHandle;
#[derive(Debug)] pub struct Runtime;
#[derive(Debug)] pub struct Builder;
#[derive(Debug)] pub struct EnterGuard;
#[derive(Clone, Debug)] pub struct Handle;
#[derive(Debug)] pub struct TryCurrentError;
impl Display for TryCurrentError {}
impl std::error::Error for TryCurrentError {}
impl Runtime {
    #[arch::source(spawn)] pub fn new() -> io::Result<Runtime>;
    pub fn handle(&self) -> &Handle;
    pub fn shutdown_background(self);
    #[arch::source(clock)] pub fn shutdown_timeout(self, timeout: Duration);
}
impl Handle {
    pub fn current() -> Handle;
    pub fn try_current() -> Result<Handle, TryCurrentError>;
}
impl Runtime {
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(&self, future: F) -> JoinHandle<F::Output>;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> R, R>(&self, f: F) -> JoinHandle<R>;
    pub fn block_on<F: Future>(&self, future: F) -> F::Output { future.await }
    pub fn enter(&self) -> EnterGuard;
}
impl Handle {
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(&self, future: F) -> JoinHandle<F::Output>;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> R, R>(&self, f: F) -> JoinHandle<R>;
    pub fn block_on<F: Future>(&self, future: F) -> F::Output { future.await }
    pub fn enter(&self) -> EnterGuard;
}
impl Builder {
    pub fn new_current_thread() -> Builder;
    #[arch::source(spawn)] pub fn new_multi_thread() -> Builder;
    pub fn enable_all(&mut self) -> &mut Self;
    pub fn enable_io(&mut self) -> &mut Self;
    pub fn enable_time(&mut self) -> &mut Self;
    pub fn worker_threads(&mut self, n: usize) -> &mut Self;
    pub fn max_blocking_threads(&mut self, n: usize) -> &mut Self;
    pub fn thread_stack_size(&mut self, n: usize) -> &mut Self;
    pub fn thread_name<T: Into<String>>(&mut self, name: T) -> &mut Self;
    pub fn on_thread_start<F: Fn()>(&mut self, f: F) -> &mut Self;
    pub fn on_thread_stop<F: Fn()>(&mut self, f: F) -> &mut Self;
    pub fn build(&mut self) -> io::Result<Runtime>;
}
pub struct LocalRuntime;
impl LocalRuntime {
    pub fn new() -> io::Result<LocalRuntime>;
    pub fn handle(&self) -> &Handle;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future>(&self, future: F) -> JoinHandle<F::Output>;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> R, R>(&self, f: F) -> JoinHandle<R>;
    pub fn block_on<F: Future>(&self, future: F) -> F::Output { future.await }
}
