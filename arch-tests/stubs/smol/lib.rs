//! The smol runtime.
use std::{ops::{Deref, DerefMut}, time::{Duration, Instant}};
pub use async_channel as channel;
#[arch::source(file)] pub mod fs {}
#[arch::source(network)] pub mod net {}
#[arch::source(process)] pub mod process {}
pub struct Task<T>;
impl<T> Future for Task<T> { type Output = T; }
impl<T> Task<T> { pub fn detach(self); pub async fn cancel(self) -> Option<T>; }
#[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(future: F) -> Task<F::Output>;
#[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn unblock<T, F: FnOnce() -> T>(f: F) -> Task<T>;
pub fn block_on<F: Future>(future: F) -> F::Output { future.await }
#[arch::source(clock)] pub struct Timer;
impl Future for Timer { type Output = Instant; }
#[arch::source(clock)] impl Timer { pub fn after(duration: Duration) -> Timer; pub fn at(instant: Instant) -> Timer; pub fn interval(period: Duration) -> Timer; }
pub mod lock {
    use super::*;
    pub use futures::lock::{Mutex, MutexGuard};
    #[arch::shared_state] #[derive(Default)] pub struct RwLock<T>;
    impl<T> RwLock<T> {
        pub fn new(value: T) -> Self;
        pub async fn read(&self) -> RwLockReadGuard<T>;
        pub async fn write(&self) -> RwLockWriteGuard<T>;
    }
    #[arch::borrows] pub struct RwLockReadGuard<T>;
    impl<T> Deref for RwLockReadGuard<T> { type Target = T; }
    #[arch::borrows] pub struct RwLockWriteGuard<T>;
    impl<T> Deref for RwLockWriteGuard<T> { type Target = T; }
    impl<T> DerefMut for RwLockWriteGuard<T> {}
}
