//! `String` and `ToString`.
use crate::{borrow::{Borrow, Cow}, convert::Infallible, ffi::OsStr, fmt, fmt::Display, ops::{Add, AddAssign, Deref, DerefMut, Index, IndexMut}, path::Path, str::FromStr};
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct String;
impl String {
    pub fn new() -> String;
    pub fn with_capacity(capacity: usize) -> String;
    pub fn from_utf8(bytes: Vec<u8>) -> Result<String, FromUtf8Error>;
    pub fn from_utf8_lossy(bytes: &[u8]) -> Cow<str>;
    pub fn from_utf8_unchecked(bytes: Vec<u8>) -> String;
    pub fn from_utf16(units: &[u16]) -> Result<String, FromUtf16Error>;
    pub fn from_utf16_lossy(units: &[u16]) -> String;
    pub fn into_bytes(self) -> Vec<u8>;
    pub fn into_boxed_str(self) -> Box<str>;
    pub fn leak(self) -> &mut str;
    pub fn as_str(&self) -> &str;
    pub fn as_mut_str(&mut self) -> &mut str;
    pub fn as_bytes(&self) -> &[u8];
    pub fn as_mut_vec(&mut self) -> &mut Vec<u8>;
    pub fn len(&self) -> usize;
    pub fn capacity(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn push(&mut self, ch: char);
    pub fn push_str(&mut self, string: &str);
    pub fn pop(&mut self) -> Option<char>;
    pub fn remove(&mut self, index: usize) -> char;
    pub fn insert(&mut self, index: usize, ch: char);
    pub fn insert_str(&mut self, index: usize, string: &str);
    pub fn reserve(&mut self, n: usize);
    pub fn reserve_exact(&mut self, n: usize);
    pub fn truncate(&mut self, n: usize);
    pub fn clear(&mut self);
    pub fn shrink_to_fit(&mut self);
    pub fn retain<F: FnMut(char) -> bool>(&mut self, f: F);
    pub fn split_off(&mut self, at: usize) -> String;
    pub fn drain<R>(&mut self, range: R) -> Drain;
    pub fn replace_range<R>(&mut self, range: R, with: &str);
}
pub struct Drain;
impl Iterator for Drain { type Item = char; }
impl DoubleEndedIterator for Drain {}
impl Deref for String { type Target = str; }
impl DerefMut for String {}
impl Display for String {}
impl Borrow<str> for String {}
impl AsMut<str> for String {}
impl AddAssign<&str> for String {}
impl fmt::Write for String {}
impl AsRef<str> for String {}
impl AsRef<[u8]> for String {}
impl AsRef<OsStr> for String {}
impl AsRef<Path> for String {}
impl From<&str> for String {}
impl From<&mut str> for String {}
impl From<&String> for String {}
impl From<char> for String {}
impl From<Box<str>> for String {}
impl From<Cow<str>> for String {}
impl PartialEq<str> for String {}
impl PartialEq<&str> for String {}
impl PartialEq<Cow<str>> for String {}
impl FromIterator<char> for String {}
impl FromIterator<&char> for String {}
impl FromIterator<&str> for String {}
impl FromIterator<String> for String {}
impl FromIterator<Box<str>> for String {}
impl FromIterator<Cow<str>> for String {}
impl Extend<char> for String {}
impl Extend<&char> for String {}
impl Extend<&str> for String {}
impl Extend<String> for String {}
impl Extend<Box<str>> for String {}
impl Extend<Cow<str>> for String {}
impl Add<&str> for String { type Output = String; }
impl<I> Index<I> for String { type Output = str; }
impl<I> IndexMut<I> for String {}
impl FromStr for String { type Err = Infallible; }
impl TryFrom<Vec<u8>> for String { type Error = FromUtf8Error; }
#[derive(Clone, Debug)] pub struct FromUtf8Error;
impl Display for FromUtf8Error {}
impl crate::error::Error for FromUtf8Error {}
#[derive(Clone, Debug)] pub struct FromUtf16Error;
impl Display for FromUtf16Error {}
impl crate::error::Error for FromUtf16Error {}
impl FromUtf8Error {
    pub fn as_bytes(&self) -> &[u8];
    pub fn into_bytes(self) -> Vec<u8>;
    pub fn utf8_error(&self) -> crate::str::Utf8Error;
}
pub trait ToString {
    #[arch::required] fn to_string(&self) -> String;
}
impl<T: Display> ToString for T {}
