//! Dates and times.
#![arch::audited]
use std::{fmt::Display, ops::{Add, Sub}, path::Path, str::FromStr, time::{Duration, SystemTime}};
// Its name before version 1.
pub use self::ZonedDateTime as Zoned;
use self::{civil::{Date, DateTime, Time}, tz::TimeZone};
#[derive(Clone, Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Timestamp;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SignedDuration;
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct ZonedDateTime;
#[derive(Clone, Copy, Debug, Default)] pub struct Span;
impl Display for Timestamp {}
impl Display for ZonedDateTime {}
impl Display for Span {}
impl Display for SignedDuration {}
impl Display for Date {}
impl Display for DateTime {}
impl Display for Time {}
impl serde::Serialize for Timestamp {}
impl serde::Serialize for ZonedDateTime {}
impl serde::Serialize for Span {}
impl serde::Serialize for SignedDuration {}
impl serde::Serialize for Date {}
impl serde::Serialize for DateTime {}
impl serde::Serialize for Time {}
impl serde::Deserialize for Timestamp {}
impl serde::Deserialize for ZonedDateTime {}
impl serde::Deserialize for Span {}
impl serde::Deserialize for SignedDuration {}
impl serde::Deserialize for Date {}
impl serde::Deserialize for DateTime {}
impl serde::Deserialize for Time {}
impl FromStr for Timestamp { type Err = Error; }
impl FromStr for ZonedDateTime { type Err = Error; }
impl FromStr for Span { type Err = Error; }
impl FromStr for SignedDuration { type Err = Error; }
impl FromStr for Date { type Err = Error; }
impl FromStr for DateTime { type Err = Error; }
impl FromStr for Time { type Err = Error; }
impl Timestamp {
    pub const UNIX_EPOCH: Timestamp;
    pub const MIN: Timestamp;
    pub const MAX: Timestamp;
    #[arch::source(clock)] pub fn now() -> Timestamp;
    pub fn from_second(n: i64) -> Result<Timestamp, Error>;
    pub fn from_millisecond(n: i64) -> Result<Timestamp, Error>;
    pub fn from_microsecond(n: i64) -> Result<Timestamp, Error>;
    pub fn as_second(self) -> i64;
    pub fn as_millisecond(self) -> i64;
    pub fn as_microsecond(self) -> i64;
    pub fn to_zoned(self, zone: TimeZone) -> ZonedDateTime;
    pub fn to_zoned_datetime(self, zone: TimeZone) -> ZonedDateTime;
}
impl ZonedDateTime {
    #[arch::source(clock)] pub fn now() -> ZonedDateTime;
    pub fn new(timestamp: Timestamp, zone: TimeZone) -> ZonedDateTime;
    pub fn timestamp(&self) -> Timestamp;
    pub fn datetime(&self) -> DateTime;
    pub fn date(&self) -> Date;
    pub fn time(&self) -> Time;
    pub fn time_zone(&self) -> &TimeZone;
    pub fn with_time_zone(&self, zone: TimeZone) -> ZonedDateTime;
}
#[arch::source(environment)] impl TryFrom<SystemTime> for ZonedDateTime { type Error = Error; fn try_from(time: SystemTime) -> Result<ZonedDateTime, Error>; }
impl Timestamp { pub fn checked_add<A>(self, amount: A) -> Result<Self, Error>; pub fn checked_sub<A>(self, amount: A) -> Result<Self, Error>; pub fn since<A>(self, other: A) -> Result<Span, Error>; pub fn until<A>(self, other: A) -> Result<Span, Error>; pub fn duration_since(self, other: Self) -> SignedDuration; pub fn in_tz(self, name: &str) -> Result<ZonedDateTime, Error>; pub fn strftime<F>(&self, format: &F) -> impl Display; }
impl ZonedDateTime { pub fn checked_add<A>(self, amount: A) -> Result<Self, Error>; pub fn checked_sub<A>(self, amount: A) -> Result<Self, Error>; pub fn since<A>(self, other: A) -> Result<Span, Error>; pub fn until<A>(self, other: A) -> Result<Span, Error>; pub fn duration_since(self, other: Self) -> SignedDuration; pub fn in_tz(self, name: &str) -> Result<ZonedDateTime, Error>; pub fn strftime<F>(&self, format: &F) -> impl Display; }
impl Date { pub fn checked_add<A>(self, amount: A) -> Result<Self, Error>; pub fn checked_sub<A>(self, amount: A) -> Result<Self, Error>; pub fn since<A>(self, other: A) -> Result<Span, Error>; pub fn until<A>(self, other: A) -> Result<Span, Error>; pub fn duration_since(self, other: Self) -> SignedDuration; pub fn in_tz(self, name: &str) -> Result<ZonedDateTime, Error>; pub fn strftime<F>(&self, format: &F) -> impl Display; }
impl DateTime { pub fn checked_add<A>(self, amount: A) -> Result<Self, Error>; pub fn checked_sub<A>(self, amount: A) -> Result<Self, Error>; pub fn since<A>(self, other: A) -> Result<Span, Error>; pub fn until<A>(self, other: A) -> Result<Span, Error>; pub fn duration_since(self, other: Self) -> SignedDuration; pub fn in_tz(self, name: &str) -> Result<ZonedDateTime, Error>; pub fn strftime<F>(&self, format: &F) -> impl Display; }
impl Add<Span> for Timestamp { type Output = Self; }
impl Add<Span> for Date { type Output = Self; }
impl Add<Span> for DateTime { type Output = Self; }
impl Add<SignedDuration> for Timestamp { type Output = Self; }
impl Add<SignedDuration> for Date { type Output = Self; }
impl Add<SignedDuration> for DateTime { type Output = Self; }
impl Add<Duration> for Timestamp { type Output = Self; }
impl Add<Duration> for Date { type Output = Self; }
impl Add<Duration> for DateTime { type Output = Self; }
impl Sub<Span> for Timestamp { type Output = Self; }
impl Sub<Span> for Date { type Output = Self; }
impl Sub<Span> for DateTime { type Output = Self; }
impl Sub<SignedDuration> for Timestamp { type Output = Self; }
impl Sub<SignedDuration> for Date { type Output = Self; }
impl Sub<SignedDuration> for DateTime { type Output = Self; }
impl Sub<Duration> for Timestamp { type Output = Self; }
impl Sub<Duration> for Date { type Output = Self; }
impl Sub<Duration> for DateTime { type Output = Self; }
impl Add<Span> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Add<SignedDuration> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Add<Duration> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Sub<Span> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Sub<SignedDuration> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Sub<Duration> for &ZonedDateTime { type Output = ZonedDateTime; }
impl Sub<Timestamp> for Timestamp { type Output = Span; }
impl Sub<Date> for Date { type Output = Span; }
impl Sub<DateTime> for DateTime { type Output = Span; }
impl Span {
    pub fn new() -> Span;
    pub fn years<T: Into<i64>>(self, n: T) -> Span;
    pub fn months<T: Into<i64>>(self, n: T) -> Span;
    pub fn weeks<T: Into<i64>>(self, n: T) -> Span;
    pub fn days<T: Into<i64>>(self, n: T) -> Span;
    pub fn hours<T: Into<i64>>(self, n: T) -> Span;
    pub fn minutes<T: Into<i64>>(self, n: T) -> Span;
    pub fn seconds<T: Into<i64>>(self, n: T) -> Span;
    pub fn milliseconds<T: Into<i64>>(self, n: T) -> Span;
}
pub trait ToSpan {
    fn years(self) -> Span;
    fn months(self) -> Span;
    fn weeks(self) -> Span;
    fn days(self) -> Span;
    fn hours(self) -> Span;
    fn minutes(self) -> Span;
    fn seconds(self) -> Span;
    fn milliseconds(self) -> Span;
    fn year(self) -> Span;
    fn month(self) -> Span;
    fn week(self) -> Span;
    fn day(self) -> Span;
    fn hour(self) -> Span;
    fn minute(self) -> Span;
    fn second(self) -> Span;
}
impl ToSpan for i8 {}
impl ToSpan for i16 {}
impl ToSpan for i32 {}
impl ToSpan for i64 {}
impl SignedDuration {
    pub fn from_hours(n: i64) -> SignedDuration;
    pub fn from_mins(n: i64) -> SignedDuration;
    pub fn from_secs(n: i64) -> SignedDuration;
    pub fn from_millis(n: i64) -> SignedDuration;
    pub fn as_secs(&self) -> i64;
    pub fn as_millis(&self) -> i128;
}
pub mod civil {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Date;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct DateTime;
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Time;
    pub fn date(year: i16, month: i8, day: i8) -> Date;
}
pub mod tz {
    use super::*;
    #[derive(Clone, Debug, PartialEq, Eq)] pub struct TimeZone;
    impl TimeZone {
        pub const UTC: TimeZone;
        pub fn get(name: &str) -> Result<TimeZone, Error>;
        #[arch::source(environment)] pub fn system() -> TimeZone;
        #[arch::source(environment)] pub fn try_system() -> Result<TimeZone, Error>;
        #[arch::source(environment)] pub fn try_system_with_tz_env<A>(value: A) -> Result<TimeZone, Error>;
    }
    pub struct TimeZoneDatabase;
    impl TimeZoneDatabase {
        #[arch::source(environment)] pub fn from_env() -> TimeZoneDatabase;
        #[arch::source(file)] pub fn from_dir<P: AsRef<Path>>(path: P) -> Result<TimeZoneDatabase, Error>;
        #[arch::source(file)] pub fn from_concatenated_path<P: AsRef<Path>>(path: P) -> Result<TimeZoneDatabase, Error>;
    }
}
