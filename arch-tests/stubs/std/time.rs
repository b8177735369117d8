//! Durations and clocks.
use crate::{fmt::Display, iter::Sum, ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Sub, SubAssign}};
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Duration;
impl Duration {
    pub const ZERO: Duration;
    pub const MAX: Duration;
    pub fn new(secs: u64, nanos: u32) -> Duration;
    pub fn from_hours(n: u64) -> Duration;
    pub fn from_mins(n: u64) -> Duration;
    pub fn from_secs(n: u64) -> Duration;
    pub fn from_millis(n: u64) -> Duration;
    pub fn from_micros(n: u64) -> Duration;
    pub fn from_nanos(n: u64) -> Duration;
    pub fn from_secs_f32(secs: f32) -> Duration;
    pub fn from_secs_f64(secs: f64) -> Duration;
    pub fn try_from_secs_f32(secs: f32) -> Result<Duration, TryFromFloatSecsError>;
    pub fn try_from_secs_f64(secs: f64) -> Result<Duration, TryFromFloatSecsError>;
    pub fn as_secs(&self) -> u64;
    pub fn as_secs_f32(&self) -> f32;
    pub fn as_secs_f64(&self) -> f64;
    pub fn as_millis(&self) -> u128;
    pub fn as_micros(&self) -> u128;
    pub fn as_nanos(&self) -> u128;
    pub fn subsec_millis(&self) -> u32;
    pub fn subsec_micros(&self) -> u32;
    pub fn subsec_nanos(&self) -> u32;
    pub fn is_zero(&self) -> bool;
    pub fn checked_add(self, rhs: Duration) -> Option<Duration>;
    pub fn checked_sub(self, rhs: Duration) -> Option<Duration>;
    pub fn checked_mul(self, rhs: u32) -> Option<Duration>;
    pub fn checked_div(self, rhs: u32) -> Option<Duration>;
    pub fn saturating_add(self, rhs: Duration) -> Duration;
    pub fn saturating_sub(self, rhs: Duration) -> Duration;
    pub fn abs_diff(self, rhs: Duration) -> Duration;
    pub fn saturating_mul(self, rhs: u32) -> Duration;
    pub fn mul_f32(self, rhs: f32) -> Duration;
    pub fn mul_f64(self, rhs: f64) -> Duration;
    pub fn div_f32(self, rhs: f32) -> Duration;
    pub fn div_f64(self, rhs: f64) -> Duration;
}
impl Add<Duration> for Duration { type Output = Self; }
impl Add<Duration> for Instant { type Output = Self; }
impl Add<Duration> for SystemTime { type Output = Self; }
impl Sub<Duration> for Duration { type Output = Self; }
impl Sub<Duration> for Instant { type Output = Self; }
impl Sub<Duration> for SystemTime { type Output = Self; }
impl AddAssign<Duration> for Duration {}
impl AddAssign<Duration> for Instant {}
impl AddAssign<Duration> for SystemTime {}
impl SubAssign<Duration> for Duration {}
impl SubAssign<Duration> for Instant {}
impl SubAssign<Duration> for SystemTime {}
impl Mul<u32> for Duration { type Output = Duration; }
impl Div<u32> for Duration { type Output = Duration; }
impl Mul<Duration> for u32 { type Output = Duration; }
impl MulAssign<u32> for Duration {}
impl DivAssign<u32> for Duration {}
impl Sum<Duration> for Duration {}
impl Sum<&Duration> for Duration {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Instant;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SystemTime;
impl Instant {
    #[arch::source(clock)] pub fn now() -> Instant;
    #[arch::source(clock)] pub fn elapsed(&self) -> Duration;
    pub fn duration_since(&self, earlier: Instant) -> Duration;
    pub fn saturating_duration_since(&self, earlier: Instant) -> Duration;
    pub fn checked_duration_since(&self, earlier: Instant) -> Option<Duration>;
    pub fn checked_add(&self, duration: Duration) -> Option<Instant>;
    pub fn checked_sub(&self, duration: Duration) -> Option<Instant>;
}
impl Sub<Instant> for Instant { type Output = Duration; }
pub const UNIX_EPOCH: SystemTime;
impl SystemTime {
    pub const UNIX_EPOCH: SystemTime;
    #[arch::source(clock)] pub fn now() -> SystemTime;
    #[arch::source(clock)] pub fn elapsed(&self) -> Result<Duration, SystemTimeError>;
    pub fn duration_since(&self, earlier: SystemTime) -> Result<Duration, SystemTimeError>;
    pub fn checked_add(&self, duration: Duration) -> Option<SystemTime>;
    pub fn checked_sub(&self, duration: Duration) -> Option<SystemTime>;
}
#[derive(Clone, Debug)] pub struct SystemTimeError;
impl Display for SystemTimeError {}
impl crate::error::Error for SystemTimeError {}
#[derive(Clone, Debug)] pub struct TryFromFloatSecsError;
impl Display for TryFromFloatSecsError {}
impl crate::error::Error for TryFromFloatSecsError {}
impl SystemTimeError { pub fn duration(&self) -> Duration; }
