//! Integers, floats and their wrappers.
use crate::{cmp::Ordering, fmt::{Binary, Display, LowerHex, Octal, UpperHex}, iter::{Product, Sum}, ops::{Add, Mul, Sub}, str::FromStr};
// Stands for the conversions that exist between each pair of integer types.
pub(crate) trait Integer {}
macro_rules! integers {
    ($($t:ident $unsigned:ident $bytes:literal),*) => {$(
    impl $t {
        pub const MIN: $t;
        pub const MAX: $t;
        pub const BITS: u32;
        pub fn from_str_radix(src: &str, radix: u32) -> Result<$t, ParseIntError>;
        pub fn checked_add(self, rhs: $t) -> Option<$t>;
        pub fn checked_sub(self, rhs: $t) -> Option<$t>;
        pub fn checked_mul(self, rhs: $t) -> Option<$t>;
        pub fn checked_div(self, rhs: $t) -> Option<$t>;
        pub fn checked_rem(self, rhs: $t) -> Option<$t>;
        pub fn checked_pow(self, rhs: u32) -> Option<$t>;
        pub fn checked_shl(self, rhs: u32) -> Option<$t>;
        pub fn saturating_add(self, rhs: $t) -> $t;
        pub fn saturating_sub(self, rhs: $t) -> $t;
        pub fn saturating_mul(self, rhs: $t) -> $t;
        pub fn wrapping_add(self, rhs: $t) -> $t;
        pub fn wrapping_sub(self, rhs: $t) -> $t;
        pub fn wrapping_mul(self, rhs: $t) -> $t;
        pub fn div_euclid(self, rhs: $t) -> $t;
        pub fn rem_euclid(self, rhs: $t) -> $t;
        pub fn overflowing_add(self, rhs: $t) -> ($t, bool);
        pub fn overflowing_sub(self, rhs: $t) -> ($t, bool);
        pub fn overflowing_mul(self, rhs: $t) -> ($t, bool);
        pub fn pow(self, n: u32) -> $t;
        pub fn saturating_pow(self, n: u32) -> $t;
        pub fn rotate_left(self, n: u32) -> $t;
        pub fn rotate_right(self, n: u32) -> $t;
        pub fn abs_diff(self, other: $t) -> $unsigned;
        pub fn count_ones(self) -> u32;
        pub fn leading_zeros(self) -> u32;
        pub fn trailing_zeros(self) -> u32;
        pub fn ilog2(self) -> u32;
        pub fn ilog10(self) -> u32;
        pub fn to_be_bytes(self) -> [u8; $bytes];
        pub fn to_le_bytes(self) -> [u8; $bytes];
        pub fn to_ne_bytes(self) -> [u8; $bytes];
        pub fn from_be_bytes(bytes: [u8; $bytes]) -> $t;
        pub fn from_le_bytes(bytes: [u8; $bytes]) -> $t;
        pub fn from_ne_bytes(bytes: [u8; $bytes]) -> $t;
    }
    impl Integer for $t {}
    impl Display for $t {}
    impl FromStr for $t { type Err = ParseIntError; }
    impl<T: Integer> TryFrom<T> for $t { type Error = TryFromIntError; }
    impl<T: Integer> From<T> for $t {}
    impl From<bool> for $t {}
    impl Sum<$t> for $t {}
    impl Sum<&$t> for $t {}
    impl Product<$t> for $t {}
    impl Product<&$t> for $t {}
    )*};
}
integers!(u8 u8 1, u16 u16 2, u32 u32 4, u64 u64 8, u128 u128 16, usize usize 8, i8 u8 1, i16 u16 2, i32 u32 4, i64 u64 8, i128 u128 16, isize usize 8);
macro_rules! signs {
    ($($signed:ident $unsigned:ident),*) => {$(
    impl $signed {
        pub fn abs(self) -> $signed;
        pub fn signum(self) -> $signed;
        pub fn wrapping_neg(self) -> $signed;
        pub fn saturating_abs(self) -> $signed;
        pub fn checked_abs(self) -> Option<$signed>;
        pub fn checked_neg(self) -> Option<$signed>;
        pub fn unsigned_abs(self) -> $unsigned;
        pub fn is_negative(self) -> bool;
        pub fn is_positive(self) -> bool;
    }
    impl $unsigned {
        pub fn div_ceil(self, rhs: $unsigned) -> $unsigned;
        pub fn next_multiple_of(self, rhs: $unsigned) -> $unsigned;
        pub fn next_power_of_two(self) -> $unsigned;
        pub fn is_power_of_two(self) -> bool;
        pub fn is_multiple_of(self, rhs: $unsigned) -> bool;
        pub fn checked_add_signed(self, rhs: $signed) -> Option<$unsigned>;
        pub fn saturating_add_signed(self, rhs: $signed) -> $unsigned;
    }
    )*};
}
signs!(i8 u8, i16 u16, i32 u32, i64 u64, i128 u128, isize usize);
impl u8 {
    pub fn is_ascii(&self) -> bool;
    pub fn is_ascii_alphabetic(&self) -> bool;
    pub fn is_ascii_alphanumeric(&self) -> bool;
    pub fn is_ascii_digit(&self) -> bool;
    pub fn is_ascii_hexdigit(&self) -> bool;
    pub fn is_ascii_lowercase(&self) -> bool;
    pub fn is_ascii_uppercase(&self) -> bool;
    pub fn is_ascii_whitespace(&self) -> bool;
    pub fn is_ascii_punctuation(&self) -> bool;
    pub fn is_ascii_graphic(&self) -> bool;
    pub fn is_ascii_control(&self) -> bool;
    pub fn to_ascii_lowercase(&self) -> u8;
    pub fn to_ascii_uppercase(&self) -> u8;
    pub fn eq_ignore_ascii_case(&self, other: &u8) -> bool;
    pub fn escape_ascii(self) -> impl Iterator<Item = u8> + Display;
}
macro_rules! floats {
    ($($t:ident $bits:ident $bytes:literal),*) => {$(
    impl $t {
        pub const MIN: $t;
        pub const MAX: $t;
        pub const EPSILON: $t;
        pub const INFINITY: $t;
        pub const NEG_INFINITY: $t;
        pub const NAN: $t;
        pub fn abs(self) -> $t;
        pub fn signum(self) -> $t;
        pub fn floor(self) -> $t;
        pub fn ceil(self) -> $t;
        pub fn round(self) -> $t;
        pub fn trunc(self) -> $t;
        pub fn fract(self) -> $t;
        pub fn sqrt(self) -> $t;
        pub fn exp(self) -> $t;
        pub fn ln(self) -> $t;
        pub fn log2(self) -> $t;
        pub fn log10(self) -> $t;
        pub fn sin(self) -> $t;
        pub fn cos(self) -> $t;
        pub fn tan(self) -> $t;
        pub fn recip(self) -> $t;
        pub fn to_degrees(self) -> $t;
        pub fn to_radians(self) -> $t;
        pub fn min(self, other: $t) -> $t;
        pub fn max(self, other: $t) -> $t;
        pub fn powf(self, other: $t) -> $t;
        pub fn log(self, other: $t) -> $t;
        pub fn atan2(self, other: $t) -> $t;
        pub fn hypot(self, other: $t) -> $t;
        pub fn copysign(self, other: $t) -> $t;
        pub fn rem_euclid(self, other: $t) -> $t;
        pub fn div_euclid(self, other: $t) -> $t;
        pub fn clamp(self, a: $t, b: $t) -> $t;
        pub fn mul_add(self, a: $t, b: $t) -> $t;
        pub fn powi(self, n: i32) -> $t;
        pub fn is_nan(self) -> bool;
        pub fn is_finite(self) -> bool;
        pub fn is_infinite(self) -> bool;
        pub fn is_normal(self) -> bool;
        pub fn is_sign_negative(self) -> bool;
        pub fn is_sign_positive(self) -> bool;
        pub fn total_cmp(&self, other: &$t) -> Ordering;
        pub fn to_bits(self) -> $bits;
        pub fn from_bits(bits: $bits) -> $t;
        pub fn to_be_bytes(self) -> [u8; $bytes];
        pub fn to_le_bytes(self) -> [u8; $bytes];
        pub fn to_ne_bytes(self) -> [u8; $bytes];
        pub fn from_be_bytes(bytes: [u8; $bytes]) -> $t;
        pub fn from_le_bytes(bytes: [u8; $bytes]) -> $t;
        pub fn from_ne_bytes(bytes: [u8; $bytes]) -> $t;
    }
    impl Display for $t {}
    impl FromStr for $t { type Err = ParseFloatError; }
    impl<T: Integer> From<T> for $t {}
    impl Sum<$t> for $t {}
    impl Sum<&$t> for $t {}
    impl Product<$t> for $t {}
    impl Product<&$t> for $t {}
    )*};
}
floats!(f32 u32 4, f64 u64 8);
impl From<f32> for f64 {}
impl<T: Integer> LowerHex for T {}
impl<T: Integer> UpperHex for T {}
impl<T: Integer> Binary for T {}
impl<T: Integer> Octal for T {}
#[derive(Clone, Debug, PartialEq, Eq)] pub struct ParseIntError;
impl Display for ParseIntError {}
impl crate::error::Error for ParseIntError {}
#[derive(Clone, Debug, PartialEq, Eq)] pub struct ParseFloatError;
impl Display for ParseFloatError {}
impl crate::error::Error for ParseFloatError {}
#[derive(Clone, Debug, PartialEq, Eq)] pub struct TryFromIntError;
impl Display for TryFromIntError {}
impl crate::error::Error for TryFromIntError {}
impl ParseIntError { pub fn kind(&self) -> &IntErrorKind; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum IntErrorKind { Empty, InvalidDigit, PosOverflow, NegOverflow, Zero }
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Wrapping<T>(pub T);
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Saturating<T>(pub T);
impl<T> Add for Wrapping<T> { type Output = Self; }
impl<T> Add for Saturating<T> { type Output = Self; }
impl<T> Sub for Wrapping<T> { type Output = Self; }
impl<T> Sub for Saturating<T> { type Output = Self; }
impl<T> Mul for Wrapping<T> { type Output = Self; }
impl<T> Mul for Saturating<T> { type Output = Self; }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct NonZero<T>;
impl<T> NonZero<T> {
    pub const MIN: Self;
    pub const MAX: Self;
    pub fn new(n: T) -> Option<Self>;
    pub fn new_unchecked(n: T) -> Self;
    pub fn get(self) -> T;
    pub fn checked_add(self, other: T) -> Option<Self>;
    pub fn saturating_add(self, other: T) -> Self;
}
impl<T> Display for NonZero<T> {}
impl<T> FromStr for NonZero<T> { type Err = ParseIntError; }
impl<T: Integer> Integer for NonZero<T> {}
impl<T: Integer, U> TryFrom<T> for NonZero<U> { type Error = TryFromIntError; }
pub type NonZeroU8 = NonZero<u8>;
pub type NonZeroU16 = NonZero<u16>;
pub type NonZeroU32 = NonZero<u32>;
pub type NonZeroU64 = NonZero<u64>;
pub type NonZeroU128 = NonZero<u128>;
pub type NonZeroUsize = NonZero<usize>;
pub type NonZeroI32 = NonZero<i32>;
pub type NonZeroI64 = NonZero<i64>;
pub type NonZeroI8 = NonZero<i8>;
pub type NonZeroI16 = NonZero<i16>;
pub type NonZeroI128 = NonZero<i128>;
pub type NonZeroIsize = NonZero<isize>;
