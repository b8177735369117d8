//! The smol runtime.
use std::time::{Duration, Instant};
pub use async_channel as channel;
pub use async_lock as lock;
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
