//! Byte strings.
use std::{borrow::Cow, ffi::{OsStr, OsString}, fmt::Display, io::BufRead, ops::{Deref, DerefMut}, path::{Path, PathBuf}};
pub fn B<T: AsRef<[u8]>>(bytes: &T) -> &[u8];
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct BStr;
impl Deref for BStr { type Target = [u8]; }
impl DerefMut for BStr {}
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct BString;
impl Deref for BString { type Target = Vec<u8>; }
impl DerefMut for BString {}
impl BStr { pub fn new<T: AsRef<[u8]>>(bytes: &T) -> &BStr; }
impl BString { pub fn new(bytes: Vec<u8>) -> BString; }
impl Display for BStr {}
impl Display for BString {}
impl AsRef<[u8]> for BStr {}
impl AsRef<[u8]> for BString {}
impl ToOwned for BStr { type Owned = BString; }
impl From<&str> for BString {}
impl From<String> for BString {}
impl From<&[u8]> for BString {}
impl From<Vec<u8>> for BString {}
impl From<BString> for Vec<u8> {}
#[derive(Debug)] pub struct Utf8Error;
impl Display for Utf8Error {}
impl std::error::Error for Utf8Error {}
#[derive(Debug)] pub struct FromUtf8Error;
impl Display for FromUtf8Error {}
impl std::error::Error for FromUtf8Error {}
impl Utf8Error { pub fn valid_up_to(&self) -> usize; }
pub trait ByteSlice {
    fn as_bytes(&self) -> &[u8];
    fn trim(&self) -> &[u8];
    fn trim_start(&self) -> &[u8];
    fn trim_end(&self) -> &[u8];
    fn as_bstr(&self) -> &BStr;
    fn from_os_str(text: &OsStr) -> Option<&[u8]>;
    fn from_path(path: &Path) -> Option<&[u8]>;
    fn to_str(&self) -> Result<&str, Utf8Error>;
    fn to_str_lossy(&self) -> Cow<str>;
    fn to_os_str(&self) -> Result<&OsStr, Utf8Error>;
    fn to_path(&self) -> Result<&Path, Utf8Error>;
    fn to_path_lossy(&self) -> Cow<Path>;
    fn is_ascii(&self) -> bool;
    fn is_utf8(&self) -> bool;
    fn last_byte(&self) -> Option<u8>;
    fn contains_str<T: AsRef<[u8]>>(&self, needle: T) -> bool;
    fn starts_with_str<T: AsRef<[u8]>>(&self, needle: T) -> bool;
    fn ends_with_str<T: AsRef<[u8]>>(&self, needle: T) -> bool;
    fn find<T: AsRef<[u8]>>(&self, needle: T) -> Option<usize>;
    fn rfind<T: AsRef<[u8]>>(&self, needle: T) -> Option<usize>;
    fn find_byteset<T: AsRef<[u8]>>(&self, needle: T) -> Option<usize>;
    fn find_not_byteset<T: AsRef<[u8]>>(&self, needle: T) -> Option<usize>;
    fn find_byte(&self, byte: u8) -> Option<usize>;
    fn rfind_byte(&self, byte: u8) -> Option<usize>;
    fn find_iter<T: AsRef<[u8]>>(&self, needle: &T) -> impl Iterator<Item = usize>;
    fn split_str<T: AsRef<[u8]>>(&self, at: &T) -> impl Iterator<Item = &[u8]>;
    fn split_once_str<T: AsRef<[u8]>>(&self, at: &T) -> Option<(&[u8], &[u8])>;
    fn rsplit_once_str<T: AsRef<[u8]>>(&self, at: &T) -> Option<(&[u8], &[u8])>;
    fn replace<N: AsRef<[u8]>, R: AsRef<[u8]>>(&self, needle: N, replacement: R) -> Vec<u8>;
    fn trim_with<F: FnMut(char) -> bool>(&self, trim: F) -> &[u8];
    fn trim_start_with<F: FnMut(char) -> bool>(&self, trim: F) -> &[u8];
    fn trim_end_with<F: FnMut(char) -> bool>(&self, trim: F) -> &[u8];
    fn to_lowercase(&self) -> Vec<u8>;
    fn to_uppercase(&self) -> Vec<u8>;
    fn lines(&self) -> impl DoubleEndedIterator<Item = &[u8]>;
    fn lines_with_terminator(&self) -> impl DoubleEndedIterator<Item = &[u8]>;
    fn fields(&self) -> impl DoubleEndedIterator<Item = &[u8]>;
    fn bytes(&self) -> impl DoubleEndedIterator<Item = u8>;
    fn chars(&self) -> impl DoubleEndedIterator<Item = char>;
    fn char_indices(&self) -> impl DoubleEndedIterator<Item = (usize, usize, char)>;
    fn graphemes(&self) -> impl Iterator<Item = &str>;
    fn words(&self) -> impl Iterator<Item = &str>;
    fn grapheme_indices(&self) -> impl Iterator<Item = (usize, usize, &str)>;
    fn escape_bytes(&self) -> impl Iterator<Item = char> + Display;
}
impl ByteSlice for [u8] {}
impl<const N: usize> ByteSlice for [u8; N] {}
pub trait ByteVec {
    fn from_slice<T>(source: T) -> Vec<u8>;
    fn unescape_bytes<T>(source: T) -> Vec<u8>;
    fn from_os_str_lossy(text: &OsStr) -> Cow<[u8]>;
    fn from_path_lossy(path: &Path) -> Cow<[u8]>;
    fn push_byte(&mut self, byte: u8);
    fn push_char(&mut self, c: char);
    fn push_str<T: AsRef<[u8]>>(&mut self, bytes: T);
    fn drain_bytes<R>(&mut self, range: R) -> impl Iterator<Item = u8>;
    fn into_string(self) -> Result<String, FromUtf8Error>;
    fn into_string_lossy(self) -> String;
    fn into_os_string(self) -> Result<OsString, FromUtf8Error>;
    fn into_path_buf(self) -> Result<PathBuf, FromUtf8Error>;
}
impl ByteVec for Vec<u8> {}
pub mod io {
    use super::*;
    pub trait BufReadExt: BufRead {
        fn for_byte_line<F: FnMut(&[u8]) -> std::io::Result<bool>>(&mut self, each: F) -> std::io::Result<()>;
        fn for_byte_line_with_terminator<F: FnMut(&[u8]) -> std::io::Result<bool>>(&mut self, each: F) -> std::io::Result<()>;
        fn byte_lines(self) -> impl Iterator<Item = std::io::Result<Vec<u8>>>;
    }
    impl<R: BufRead> BufReadExt for R {}
}
