//! Dates and times.
#![arch::audited]
use std::{fmt::{Debug, Display}, hash::Hash, ops::{Add, Div, Mul, Neg, Sub}, str::FromStr, time::SystemTime};
use serde::{Deserialize, Serialize};
pub use self::{MappedLocalTime as LocalResult, TimeDelta as Duration};
pub mod prelude { pub use crate::{DateTime, Datelike, FixedOffset, Local, Month, NaiveDate, NaiveDateTime, NaiveTime, Offset, SecondsFormat, TimeZone, Timelike, Utc, Weekday}; }
pub mod offset { pub use crate::{FixedOffset, Local, LocalResult, MappedLocalTime, Offset, TimeZone, Utc}; }
pub mod naive { pub use crate::{Days, NaiveDate, NaiveDateTime, NaiveTime}; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Utc;
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Local;
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct FixedOffset;
impl Utc { #[arch::source(clock)] pub fn now() -> DateTime<Utc>; #[arch::source(clock)] pub fn today() -> Date<Utc>; }
impl Local { #[arch::source(clock)] pub fn now() -> DateTime<Local>; #[arch::source(clock)] pub fn today() -> Date<Local>; }
impl FixedOffset {
    pub fn east_opt(seconds: i32) -> Option<FixedOffset>;
    pub fn west_opt(seconds: i32) -> Option<FixedOffset>;
    pub fn local_minus_utc(&self) -> i32;
    pub fn utc_minus_local(&self) -> i32;
}
pub trait Offset { #[arch::required] fn fix(&self) -> FixedOffset; }
impl Offset for Utc {}
impl Offset for FixedOffset {}
pub trait TimeZone {
    type Offset: Offset;
    #[arch::required] fn offset_from_utc_datetime(&self, utc: &NaiveDateTime) -> Self::Offset;
    #[arch::required] fn offset_from_local_datetime(&self, local: &NaiveDateTime) -> MappedLocalTime<Self::Offset>;
    fn with_ymd_and_hms(&self, year: i32, month: u32, day: u32, hour: u32, min: u32, sec: u32) -> MappedLocalTime<DateTime<Self>>;
    fn timestamp_opt(&self, seconds: i64, nanos: u32) -> MappedLocalTime<DateTime<Self>>;
    fn timestamp_millis_opt(&self, n: i64) -> MappedLocalTime<DateTime<Self>>;
    fn timestamp_micros(&self, n: i64) -> MappedLocalTime<DateTime<Self>>;
    fn timestamp_nanos(&self, nanos: i64) -> DateTime<Self>;
    fn from_local_datetime(&self, local: &NaiveDateTime) -> MappedLocalTime<DateTime<Self>>;
    fn from_utc_datetime(&self, utc: &NaiveDateTime) -> DateTime<Self>;
}
impl TimeZone for Utc { type Offset = Utc; }
impl TimeZone for FixedOffset { type Offset = FixedOffset; }
#[arch::source(environment)] impl TimeZone for Local { type Offset = FixedOffset; fn offset_from_utc_datetime(&self, utc: &NaiveDateTime) -> FixedOffset; fn offset_from_local_datetime(&self, local: &NaiveDateTime) -> MappedLocalTime<FixedOffset>; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum MappedLocalTime<T> { Single(T), Ambiguous(T, T), None }
impl<T> MappedLocalTime<T> {
    pub fn single(self) -> Option<T>;
    pub fn earliest(self) -> Option<T>;
    pub fn latest(self) -> Option<T>;
    pub fn unwrap(self) -> T;
    pub fn map<U, F: FnMut(T) -> U>(self, f: F) -> MappedLocalTime<U>;
}
pub struct DateTime<Z>;
pub struct Date<Z>;
impl<Z> Clone for DateTime<Z> {}
impl<Z> Copy for DateTime<Z> {}
impl<Z> Debug for DateTime<Z> {}
impl<Z> Display for DateTime<Z> {}
impl<Z> Default for DateTime<Z> {}
impl<Z> Eq for DateTime<Z> {}
impl<Z> Ord for DateTime<Z> {}
impl<Z> Hash for DateTime<Z> {}
impl<Z> Datelike for DateTime<Z> {}
impl<Z> Timelike for DateTime<Z> {}
impl<Z> Serialize for DateTime<Z> {}
impl<Z> Deserialize for DateTime<Z> {}
impl<Z, Y> PartialEq<DateTime<Y>> for DateTime<Z> {}
impl<Z, Y> PartialOrd<DateTime<Y>> for DateTime<Z> {}
impl<Z: TimeZone, Y> From<DateTime<Y>> for DateTime<Z> {}
impl<Z: TimeZone> From<SystemTime> for DateTime<Z> {}
impl<Z> From<DateTime<Z>> for SystemTime {}
impl<Z: TimeZone> FromStr for DateTime<Z> { type Err = ParseError; }
impl<Z> DateTime<Z> {
    pub fn timestamp(&self) -> i64;
    pub fn timestamp_millis(&self) -> i64;
    pub fn timestamp_micros(&self) -> i64;
    pub fn timestamp_nanos_opt(&self) -> Option<i64>;
    pub fn timestamp_subsec_millis(&self) -> u32;
    pub fn timestamp_subsec_micros(&self) -> u32;
    pub fn timestamp_subsec_nanos(&self) -> u32;
    pub fn date_naive(&self) -> NaiveDate;
    pub fn time(&self) -> NaiveTime;
    pub fn naive_utc(&self) -> NaiveDateTime;
    pub fn naive_local(&self) -> NaiveDateTime;
    pub fn offset(&self) -> &<Z as TimeZone>::Offset;
    pub fn timezone(&self) -> Z;
    pub fn with_timezone<Y: TimeZone>(&self, zone: &Y) -> DateTime<Y>;
    pub fn fixed_offset(&self) -> DateTime<FixedOffset>;
    pub fn to_utc(&self) -> DateTime<Utc>;
    pub fn from_naive_utc_and_offset(utc: NaiveDateTime, offset: <Z as TimeZone>::Offset) -> Self;
    pub fn checked_add_signed(self, delta: TimeDelta) -> Option<Self>;
    pub fn checked_sub_signed(self, delta: TimeDelta) -> Option<Self>;
    pub fn checked_add_days(self, days: Days) -> Option<Self>;
    pub fn checked_sub_days(self, days: Days) -> Option<Self>;
    pub fn checked_add_months(self, months: Months) -> Option<Self>;
    pub fn checked_sub_months(self, months: Months) -> Option<Self>;
    pub fn signed_duration_since<O>(self, other: O) -> TimeDelta;
    pub fn to_rfc2822(&self) -> String;
    pub fn to_rfc3339(&self) -> String;
    pub fn to_rfc3339_opts(&self, seconds: SecondsFormat, use_z: bool) -> String;
    pub fn format(&self, format: &str) -> impl Display;
}
impl DateTime<Utc> {
    pub const UNIX_EPOCH: Self;
    pub const MIN_UTC: Self;
    pub const MAX_UTC: Self;
    pub fn from_timestamp(seconds: i64, nanos: u32) -> Option<Self>;
    pub fn from_timestamp_millis(n: i64) -> Option<Self>;
    pub fn from_timestamp_micros(n: i64) -> Option<Self>;
    pub fn from_timestamp_nanos(nanos: i64) -> Self;
}
impl DateTime<FixedOffset> {
    pub fn parse_from_rfc2822(text: &str) -> ParseResult<Self>;
    pub fn parse_from_rfc3339(text: &str) -> ParseResult<Self>;
    pub fn parse_from_str(text: &str, format: &str) -> ParseResult<Self>;
}
impl<Z> Add<TimeDelta> for DateTime<Z> { type Output = Self; }
impl<Z> Add<std::time::Duration> for DateTime<Z> { type Output = Self; }
impl<Z> Add<Days> for DateTime<Z> { type Output = Self; }
impl<Z> Add<Months> for DateTime<Z> { type Output = Self; }
impl<Z> Sub<TimeDelta> for DateTime<Z> { type Output = Self; }
impl<Z> Sub<std::time::Duration> for DateTime<Z> { type Output = Self; }
impl<Z> Sub<Days> for DateTime<Z> { type Output = Self; }
impl<Z> Sub<Months> for DateTime<Z> { type Output = Self; }
impl<Z> Sub<DateTime<Z>> for DateTime<Z> { type Output = TimeDelta; }
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct NaiveDate;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct NaiveTime;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct NaiveDateTime;
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct TimeDelta;
impl Display for NaiveDate {}
impl Display for NaiveTime {}
impl Display for NaiveDateTime {}
impl Display for TimeDelta {}
impl Serialize for NaiveDate {}
impl Serialize for NaiveTime {}
impl Serialize for NaiveDateTime {}
impl Serialize for TimeDelta {}
impl Deserialize for NaiveDate {}
impl Deserialize for NaiveTime {}
impl Deserialize for NaiveDateTime {}
impl Deserialize for TimeDelta {}
impl Add<TimeDelta> for NaiveDate { type Output = Self; }
impl Add<TimeDelta> for NaiveTime { type Output = Self; }
impl Add<TimeDelta> for NaiveDateTime { type Output = Self; }
impl Add<TimeDelta> for TimeDelta { type Output = Self; }
impl Sub<TimeDelta> for NaiveDate { type Output = Self; }
impl Sub<TimeDelta> for NaiveTime { type Output = Self; }
impl Sub<TimeDelta> for NaiveDateTime { type Output = Self; }
impl Sub<TimeDelta> for TimeDelta { type Output = Self; }
impl Sub<NaiveDate> for NaiveDate { type Output = TimeDelta; }
impl Sub<NaiveTime> for NaiveTime { type Output = TimeDelta; }
impl Sub<NaiveDateTime> for NaiveDateTime { type Output = TimeDelta; }
impl FromStr for NaiveDate { type Err = ParseError; }
impl FromStr for NaiveTime { type Err = ParseError; }
impl FromStr for NaiveDateTime { type Err = ParseError; }
impl NaiveDate { pub fn parse_from_str(text: &str, format: &str) -> ParseResult<Self>; pub fn format(&self, format: &str) -> impl Display; pub fn signed_duration_since(self, other: Self) -> TimeDelta; }
impl NaiveTime { pub fn parse_from_str(text: &str, format: &str) -> ParseResult<Self>; pub fn format(&self, format: &str) -> impl Display; pub fn signed_duration_since(self, other: Self) -> TimeDelta; }
impl NaiveDateTime { pub fn parse_from_str(text: &str, format: &str) -> ParseResult<Self>; pub fn format(&self, format: &str) -> impl Display; pub fn signed_duration_since(self, other: Self) -> TimeDelta; }
impl NaiveDate { pub fn checked_add_signed(self, delta: TimeDelta) -> Option<Self>; pub fn checked_sub_signed(self, delta: TimeDelta) -> Option<Self>; }
impl NaiveDateTime { pub fn checked_add_signed(self, delta: TimeDelta) -> Option<Self>; pub fn checked_sub_signed(self, delta: TimeDelta) -> Option<Self>; }
impl NaiveDate {
    pub fn from_ymd_opt(year: i32, month: u32, day: u32) -> Option<NaiveDate>;
    pub fn and_hms_opt(&self, hour: u32, min: u32, sec: u32) -> Option<NaiveDateTime>;
    pub fn and_time(&self, time: NaiveTime) -> NaiveDateTime;
    pub fn succ_opt(&self) -> Option<NaiveDate>;
    pub fn pred_opt(&self) -> Option<NaiveDate>;
}
impl NaiveTime {
    pub fn from_hms_opt(hour: u32, min: u32, sec: u32) -> Option<NaiveTime>;
    pub fn from_hms_nano_opt(hour: u32, min: u32, sec: u32, nano: u32) -> Option<NaiveTime>;
}
impl NaiveDateTime {
    pub fn new(date: NaiveDate, time: NaiveTime) -> NaiveDateTime;
    pub fn date(&self) -> NaiveDate;
    pub fn time(&self) -> NaiveTime;
    pub fn and_utc(&self) -> DateTime<Utc>;
    pub fn and_local_timezone<Z: TimeZone>(&self, zone: Z) -> MappedLocalTime<DateTime<Z>>;
}
impl TimeDelta {
    pub fn zero() -> TimeDelta;
    pub fn weeks(n: i64) -> TimeDelta;
    pub fn days(n: i64) -> TimeDelta;
    pub fn hours(n: i64) -> TimeDelta;
    pub fn minutes(n: i64) -> TimeDelta;
    pub fn seconds(n: i64) -> TimeDelta;
    pub fn milliseconds(n: i64) -> TimeDelta;
    pub fn microseconds(n: i64) -> TimeDelta;
    pub fn nanoseconds(n: i64) -> TimeDelta;
    pub fn try_weeks(n: i64) -> Option<TimeDelta>;
    pub fn try_days(n: i64) -> Option<TimeDelta>;
    pub fn try_hours(n: i64) -> Option<TimeDelta>;
    pub fn try_minutes(n: i64) -> Option<TimeDelta>;
    pub fn try_seconds(n: i64) -> Option<TimeDelta>;
    pub fn try_milliseconds(n: i64) -> Option<TimeDelta>;
    pub fn num_weeks(&self) -> i64;
    pub fn num_days(&self) -> i64;
    pub fn num_hours(&self) -> i64;
    pub fn num_minutes(&self) -> i64;
    pub fn num_seconds(&self) -> i64;
    pub fn num_milliseconds(&self) -> i64;
    pub fn num_microseconds(&self) -> Option<i64>;
    pub fn num_nanoseconds(&self) -> Option<i64>;
    pub fn checked_add(&self, other: &TimeDelta) -> Option<TimeDelta>;
    pub fn checked_sub(&self, other: &TimeDelta) -> Option<TimeDelta>;
    pub fn abs(&self) -> TimeDelta;
    pub fn is_zero(&self) -> bool;
    pub fn from_std(duration: std::time::Duration) -> Result<TimeDelta, OutOfRangeError>;
    pub fn to_std(&self) -> Result<std::time::Duration, OutOfRangeError>;
}
impl Mul<i32> for TimeDelta { type Output = TimeDelta; }
impl Div<i32> for TimeDelta { type Output = TimeDelta; }
impl Neg for TimeDelta { type Output = TimeDelta; }
pub trait Datelike {
    fn year(&self) -> i32;
    fn month(&self) -> u32;
    fn month0(&self) -> u32;
    fn day(&self) -> u32;
    fn day0(&self) -> u32;
    fn ordinal(&self) -> u32;
    fn weekday(&self) -> Weekday;
    fn with_year(&self, year: i32) -> Option<Self>;
    fn with_month(&self, n: u32) -> Option<Self>;
    fn with_day(&self, n: u32) -> Option<Self>;
}
pub trait Timelike {
    fn hour(&self) -> u32;
    fn minute(&self) -> u32;
    fn second(&self) -> u32;
    fn nanosecond(&self) -> u32;
    fn with_hour(&self, n: u32) -> Option<Self>;
    fn with_minute(&self, n: u32) -> Option<Self>;
    fn with_second(&self, n: u32) -> Option<Self>;
    fn with_nanosecond(&self, n: u32) -> Option<Self>;
}
impl Datelike for NaiveDate {}
impl Datelike for NaiveDateTime {}
impl Timelike for NaiveTime {}
impl Timelike for NaiveDateTime {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Days;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Months;
impl Days { pub fn new(n: u64) -> Days; }
impl Months { pub fn new(n: u32) -> Months; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Weekday { Mon, Tue, Wed, Thu, Fri, Sat, Sun }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Month { January, February, March, April, May, June, July, August, September, October, November, December }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum SecondsFormat { Secs, Millis, Micros, Nanos, AutoSi }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct ParseError;
impl Display for ParseError {}
impl std::error::Error for ParseError {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct OutOfRangeError;
impl Display for OutOfRangeError {}
impl std::error::Error for OutOfRangeError {}
pub type ParseResult<T> = Result<T, ParseError>;
