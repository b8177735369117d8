//! The async-std runtime.
use std::{fmt::Display, intrinsics::any, time::Duration};
pub use async_channel as channel;
#[arch::source(file)] pub mod fs {}
#[arch::source(network)] pub mod net {}
#[arch::source(process)] pub mod process {}
pub mod sync { pub use {async_lock::*, std::sync::{Arc, Weak}}; }
pub mod task {
    use super::*;
    pub struct JoinHandle<T>;
    impl<T> Future for JoinHandle<T> { type Output = T; }
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(future: F) -> JoinHandle<F::Output>;
    #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future>(future: F) -> JoinHandle<F::Output>;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> T, T>(f: F) -> JoinHandle<T>;
    pub fn block_on<F: Future>(future: F) -> F::Output { future.await }
    #[arch::source(clock)] pub async fn sleep(duration: Duration);
    pub async fn yield_now();
    #[arch::shared_state] pub struct LocalKey<T>;
    #[derive(Debug)] pub struct AccessError;
    impl<T> LocalKey<T> {
        pub fn with<F: FnOnce(&T) -> R, R>(&self, f: F) -> R { f(any()) }
        pub fn try_with<F: FnOnce(&T) -> R, R>(&self, f: F) -> Result<R, AccessError> { if any() { Ok(f(any())) } else { Err(any()) } }
    }
}
pub mod future {
    use super::*;
    pub use std::future::{pending, ready, Future};
    #[derive(Debug)] pub struct TimeoutError;
    impl Display for TimeoutError {}
    impl std::error::Error for TimeoutError {}
    #[arch::source(clock)] pub async fn timeout<F: Future>(duration: Duration, future: F) -> Result<F::Output, TimeoutError> { if any() { Ok(future.await) } else { std::intrinsics::cancel(future); Err(any()) } }
}
#[macro_export] macro_rules! task_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $value:expr);* $(;)?) => {
        $($(#[$attribute])* $visibility static $name: $crate::task::LocalKey<$type> = { let _: $type = $value; __arch::std::intrinsics::any() };)*
    };
}
