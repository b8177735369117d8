//! Timers.
use std::{fmt::Display, intrinsics::any, ops::{Add, AddAssign, Sub, SubAssign}, pin::Pin, task::{Context, Poll}};
pub use std::time::Duration;
#[arch::pure] pub mod error {
    use super::*;
    #[derive(Debug, PartialEq, Eq)] pub struct Elapsed;
    impl Display for Elapsed {}
    impl std::error::Error for Elapsed {}
    impl From<Elapsed> for std::io::Error {}
}
pub fn sleep(duration: Duration) -> Sleep;
pub fn sleep_until(deadline: Instant) -> Sleep;
pub fn timeout<F: IntoFuture>(duration: Duration, future: F) -> Timeout<F::IntoFuture> { async move { if any() { Ok(future.await) } else { std::intrinsics::cancel(future); Err(any()) } } }
pub fn timeout_at<F: IntoFuture>(deadline: Instant, future: F) -> Timeout<F::IntoFuture> { async move { if any() { Ok(future.await) } else { std::intrinsics::cancel(future); Err(any()) } } }
pub fn interval(period: Duration) -> Interval;
pub fn interval_at(start: Instant, period: Duration) -> Interval;
#[derive(Debug)] pub struct Sleep;
impl Future for Sleep { type Output = (); }
impl Sleep {
    pub fn reset(self: Pin<&mut Self>, deadline: Instant);
    #[arch::pure] pub fn deadline(&self) -> Instant;
    pub fn is_elapsed(&self) -> bool;
}
pub struct Timeout<F>;
impl<F: Future> Future for Timeout<F> { type Output = Result<F::Output, error::Elapsed>; }
#[derive(Debug)] pub struct Interval;
impl Interval {
    pub async fn tick(&mut self) -> Instant;
    pub fn poll_tick(&mut self, cx: &mut Context) -> Poll<Instant>;
    pub fn reset(&mut self);
    pub fn reset_immediately(&mut self);
    #[arch::pure] pub fn set_missed_tick_behavior(&mut self, behavior: MissedTickBehavior);
    #[arch::pure] pub fn period(&self) -> Duration;
}
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum MissedTickBehavior { Burst, Delay, Skip }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Instant;
impl Instant {
    #[arch::source(clock)] pub fn now() -> Instant;
    #[arch::source(clock)] pub fn elapsed(&self) -> Duration;
}
#[arch::pure] impl Instant {
    pub fn from_std(std: std::time::Instant) -> Instant;
    pub fn into_std(self) -> std::time::Instant;
    pub fn duration_since(&self, earlier: Instant) -> Duration;
    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration;
    pub fn checked_duration_since(&self, earlier: Instant) -> Option<Duration>;
    pub fn checked_add(&self, duration: Duration) -> Option<Instant>;
    pub fn checked_sub(&self, duration: Duration) -> Option<Instant>;
}
#[arch::pure] impl Add<Duration> for Instant { type Output = Instant; }
#[arch::pure] impl Sub<Duration> for Instant { type Output = Instant; }
#[arch::pure] impl Sub<Instant> for Instant { type Output = Duration; }
#[arch::pure] impl AddAssign<Duration> for Instant {}
#[arch::pure] impl SubAssign<Duration> for Instant {}
#[arch::pure] impl From<std::time::Instant> for Instant {}
