//! Dates and times.
#![arch::audited]
use std::{fmt::Display, intrinsics::any, ops::{Add, Sub}, time::SystemTime};
use self::error::{ComponentRange, Format, IndeterminateOffset, Parse};
pub mod error {
    use super::*;
    #[derive(Clone, Debug)] pub struct ComponentRange;
    impl Display for ComponentRange {}
    impl std::error::Error for ComponentRange {}
    #[derive(Clone, Debug)] pub struct Format;
    impl Display for Format {}
    impl std::error::Error for Format {}
    #[derive(Clone, Debug)] pub struct IndeterminateOffset;
    impl Display for IndeterminateOffset {}
    impl std::error::Error for IndeterminateOffset {}
    #[derive(Clone, Debug)] pub struct Parse;
    impl Display for Parse {}
    impl std::error::Error for Parse {}
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct OffsetDateTime;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct UtcDateTime;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct PrimitiveDateTime;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Date;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Time;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct UtcOffset;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Instant;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Duration;
impl Display for OffsetDateTime {}
impl Display for UtcDateTime {}
impl Display for PrimitiveDateTime {}
impl Display for Date {}
impl Display for Time {}
impl Display for UtcOffset {}
impl Display for Duration {}
impl serde::Serialize for OffsetDateTime {}
impl serde::Serialize for UtcDateTime {}
impl serde::Serialize for PrimitiveDateTime {}
impl serde::Serialize for Date {}
impl serde::Serialize for Time {}
impl serde::Serialize for UtcOffset {}
impl serde::Serialize for Duration {}
impl serde::Deserialize for OffsetDateTime {}
impl serde::Deserialize for UtcDateTime {}
impl serde::Deserialize for PrimitiveDateTime {}
impl serde::Deserialize for Date {}
impl serde::Deserialize for Time {}
impl serde::Deserialize for UtcOffset {}
impl serde::Deserialize for Duration {}
impl OffsetDateTime {
    #[arch::source(clock)] pub fn now_utc() -> Self;
    #[arch::source(clock)] pub fn now_local() -> Result<Self, IndeterminateOffset>;
    pub fn offset(self) -> UtcOffset;
    pub fn from_unix_timestamp_nanos(nanos: i128) -> Result<Self, ComponentRange>;
    pub fn replace_time(self, time: Time) -> Self;
}
impl UtcDateTime { #[arch::source(clock)] pub fn now() -> Self; }
#[arch::source(clock)] impl Instant { pub fn now() -> Instant; pub fn elapsed(self) -> Duration; }
impl UtcOffset {
    pub const UTC: UtcOffset;
    pub fn from_hms(hours: i8, minutes: i8, seconds: i8) -> Result<UtcOffset, ComponentRange>;
    #[arch::source(clock)] pub fn current_local_offset() -> Result<UtcOffset, IndeterminateOffset>;
    #[arch::source(environment)] pub fn local_offset_at(time: OffsetDateTime) -> Result<UtcOffset, IndeterminateOffset>;
}
impl OffsetDateTime { pub const UNIX_EPOCH: Self; pub fn from_unix_timestamp(seconds: i64) -> Result<Self, ComponentRange>; pub fn unix_timestamp(self) -> i64; pub fn unix_timestamp_nanos(self) -> i128; pub fn to_offset(self, offset: UtcOffset) -> OffsetDateTime; }
impl UtcDateTime { pub const UNIX_EPOCH: Self; pub fn from_unix_timestamp(seconds: i64) -> Result<Self, ComponentRange>; pub fn unix_timestamp(self) -> i64; pub fn unix_timestamp_nanos(self) -> i128; pub fn to_offset(self, offset: UtcOffset) -> OffsetDateTime; }
impl OffsetDateTime { pub fn date(self) -> Date; pub fn time(self) -> Time; }
impl UtcDateTime { pub fn date(self) -> Date; pub fn time(self) -> Time; }
impl PrimitiveDateTime { pub fn date(self) -> Date; pub fn time(self) -> Time; }
impl OffsetDateTime { pub fn year(self) -> i32; pub fn day(self) -> u8; pub fn checked_add(self, duration: Duration) -> Option<Self>; pub fn checked_sub(self, duration: Duration) -> Option<Self>; }
impl UtcDateTime { pub fn year(self) -> i32; pub fn day(self) -> u8; pub fn checked_add(self, duration: Duration) -> Option<Self>; pub fn checked_sub(self, duration: Duration) -> Option<Self>; }
impl PrimitiveDateTime { pub fn year(self) -> i32; pub fn day(self) -> u8; pub fn checked_add(self, duration: Duration) -> Option<Self>; pub fn checked_sub(self, duration: Duration) -> Option<Self>; }
impl Date { pub fn year(self) -> i32; pub fn day(self) -> u8; pub fn checked_add(self, duration: Duration) -> Option<Self>; pub fn checked_sub(self, duration: Duration) -> Option<Self>; }
impl OffsetDateTime { pub fn format<F>(self, format: &F) -> Result<String, Format>; pub fn parse<F>(text: &str, format: &F) -> Result<Self, Parse>; }
impl UtcDateTime { pub fn format<F>(self, format: &F) -> Result<String, Format>; pub fn parse<F>(text: &str, format: &F) -> Result<Self, Parse>; }
impl PrimitiveDateTime { pub fn format<F>(self, format: &F) -> Result<String, Format>; pub fn parse<F>(text: &str, format: &F) -> Result<Self, Parse>; }
impl Date { pub fn format<F>(self, format: &F) -> Result<String, Format>; pub fn parse<F>(text: &str, format: &F) -> Result<Self, Parse>; }
impl Time { pub fn format<F>(self, format: &F) -> Result<String, Format>; pub fn parse<F>(text: &str, format: &F) -> Result<Self, Parse>; }
impl PrimitiveDateTime { pub fn new(date: Date, time: Time) -> Self; pub fn assume_utc(self) -> OffsetDateTime; }
impl Add<Duration> for OffsetDateTime { type Output = Self; }
impl Add<Duration> for UtcDateTime { type Output = Self; }
impl Add<Duration> for PrimitiveDateTime { type Output = Self; }
impl Add<Duration> for Date { type Output = Self; }
impl Add<Duration> for Duration { type Output = Self; }
impl Add<std::time::Duration> for OffsetDateTime { type Output = Self; }
impl Add<std::time::Duration> for UtcDateTime { type Output = Self; }
impl Add<std::time::Duration> for PrimitiveDateTime { type Output = Self; }
impl Add<std::time::Duration> for Date { type Output = Self; }
impl Add<std::time::Duration> for Duration { type Output = Self; }
impl Sub<Duration> for OffsetDateTime { type Output = Self; }
impl Sub<Duration> for UtcDateTime { type Output = Self; }
impl Sub<Duration> for PrimitiveDateTime { type Output = Self; }
impl Sub<Duration> for Date { type Output = Self; }
impl Sub<Duration> for Duration { type Output = Self; }
impl Sub<std::time::Duration> for OffsetDateTime { type Output = Self; }
impl Sub<std::time::Duration> for UtcDateTime { type Output = Self; }
impl Sub<std::time::Duration> for PrimitiveDateTime { type Output = Self; }
impl Sub<std::time::Duration> for Date { type Output = Self; }
impl Sub<std::time::Duration> for Duration { type Output = Self; }
impl Sub<OffsetDateTime> for OffsetDateTime { type Output = Duration; }
impl Sub<UtcDateTime> for UtcDateTime { type Output = Duration; }
impl Sub<PrimitiveDateTime> for PrimitiveDateTime { type Output = Duration; }
impl Sub<Date> for Date { type Output = Duration; }
impl Sub<Instant> for Instant { type Output = Duration; }
impl From<SystemTime> for OffsetDateTime {}
impl From<SystemTime> for UtcDateTime {}
impl Duration {
    pub const ZERO: Duration;
    pub fn weeks(n: i64) -> Duration;
    pub fn days(n: i64) -> Duration;
    pub fn hours(n: i64) -> Duration;
    pub fn minutes(n: i64) -> Duration;
    pub fn seconds(n: i64) -> Duration;
    pub fn milliseconds(n: i64) -> Duration;
    pub fn microseconds(n: i64) -> Duration;
    pub fn nanoseconds(n: i64) -> Duration;
    pub fn whole_weeks(self) -> i64;
    pub fn whole_days(self) -> i64;
    pub fn whole_hours(self) -> i64;
    pub fn whole_minutes(self) -> i64;
    pub fn whole_seconds(self) -> i64;
    pub fn whole_milliseconds(self) -> i128;
    pub fn as_seconds_f64(self) -> f64;
    pub fn is_zero(self) -> bool;
    pub fn is_negative(self) -> bool;
    pub fn is_positive(self) -> bool;
    pub fn abs(self) -> Duration;
    #[arch::source(clock)] pub fn time_fn<T, F: FnOnce() -> T>(f: F) -> (Duration, T) { (any(), f()) }
}
pub use self::Duration as SignedDuration;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Timestamp;
impl Timestamp { #[arch::source(clock)] pub fn now() -> Self; }
impl Date { pub fn from_calendar_date<M>(year: i32, month: M, day: u8) -> Result<Date, ComponentRange>; pub fn midnight(self) -> PrimitiveDateTime; pub fn with_time(self, time: Time) -> PrimitiveDateTime; }
impl Time { pub const MIDNIGHT: Time; pub fn from_hms(hour: u8, minute: u8, second: u8) -> Result<Time, ComponentRange>; }
