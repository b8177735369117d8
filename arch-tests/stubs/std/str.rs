//! String slices.
use crate::{ffi::OsStr, fmt::Display, ops::{Index, IndexMut}, path::Path};
use self::pattern::Pattern;
pub mod pattern {
    pub trait Pattern {}
}
impl str {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn is_ascii(&self) -> bool;
    pub fn is_char_boundary(&self, index: usize) -> bool;
    pub fn floor_char_boundary(&self, index: usize) -> usize;
    pub fn ceil_char_boundary(&self, index: usize) -> usize;
    pub fn as_bytes(&self) -> &[u8];
    pub fn as_bytes_mut(&mut self) -> &mut [u8];
    #[arch::source(address)] pub fn as_ptr(&self) -> *const u8;
    #[arch::source(address)] pub fn as_mut_ptr(&mut self) -> *mut u8;
    pub fn get<I>(&self, range: I) -> Option<&str>;
    pub fn get_mut<I>(&mut self, range: I) -> Option<&mut str>;
    pub fn get_unchecked<I>(&self, range: I) -> &str;
    pub fn split_at(&self, mid: usize) -> (&str, &str);
    pub fn split_at_checked(&self, mid: usize) -> Option<(&str, &str)>;
    pub fn chars(&self) -> Chars;
    pub fn char_indices(&self) -> CharIndices;
    pub fn bytes(&self) -> Bytes;
    pub fn lines(&self) -> Lines;
    pub fn split_whitespace(&self) -> SplitWhitespace;
    pub fn split_ascii_whitespace(&self) -> SplitAsciiWhitespace;
    pub fn encode_utf16(&self) -> impl Iterator<Item = u16>;
    pub fn contains<P: Pattern>(&self, pat: P) -> bool;
    pub fn starts_with<P: Pattern>(&self, pat: P) -> bool;
    pub fn ends_with<P: Pattern>(&self, pat: P) -> bool;
    pub fn find<P: Pattern>(&self, pat: P) -> Option<usize>;
    pub fn rfind<P: Pattern>(&self, pat: P) -> Option<usize>;
    pub fn split<P: Pattern>(&self, pat: P) -> Split<P>;
    pub fn rsplit<P: Pattern>(&self, pat: P) -> RSplit<P>;
    pub fn split_inclusive<P: Pattern>(&self, pat: P) -> SplitInclusive<P>;
    pub fn split_terminator<P: Pattern>(&self, pat: P) -> SplitTerminator<P>;
    pub fn splitn<P: Pattern>(&self, n: usize, pat: P) -> SplitN<P>;
    pub fn rsplitn<P: Pattern>(&self, n: usize, pat: P) -> RSplitN<P>;
    pub fn split_once<P: Pattern>(&self, delimiter: P) -> Option<(&str, &str)>;
    pub fn rsplit_once<P: Pattern>(&self, delimiter: P) -> Option<(&str, &str)>;
    pub fn matches<P: Pattern>(&self, pat: P) -> impl DoubleEndedIterator<Item = &str>;
    pub fn rmatches<P: Pattern>(&self, pat: P) -> impl DoubleEndedIterator<Item = &str>;
    pub fn rsplit_terminator<P: Pattern>(&self, pat: P) -> impl DoubleEndedIterator<Item = &str>;
    pub fn match_indices<P: Pattern>(&self, pat: P) -> impl DoubleEndedIterator<Item = (usize, &str)>;
    pub fn rmatch_indices<P: Pattern>(&self, pat: P) -> impl DoubleEndedIterator<Item = (usize, &str)>;
    pub fn trim(&self) -> &str;
    pub fn trim_start(&self) -> &str;
    pub fn trim_end(&self) -> &str;
    pub fn trim_left(&self) -> &str;
    pub fn trim_right(&self) -> &str;
    pub fn trim_ascii(&self) -> &str;
    pub fn trim_ascii_start(&self) -> &str;
    pub fn trim_ascii_end(&self) -> &str;
    pub fn trim_matches<P: Pattern>(&self, pat: P) -> &str;
    pub fn trim_start_matches<P: Pattern>(&self, pat: P) -> &str;
    pub fn trim_end_matches<P: Pattern>(&self, pat: P) -> &str;
    pub fn strip_prefix<P: Pattern>(&self, pat: P) -> Option<&str>;
    pub fn strip_suffix<P: Pattern>(&self, pat: P) -> Option<&str>;
    pub fn parse<F: FromStr>(&self) -> Result<F, F::Err> { F::from_str(self) }
    pub fn eq_ignore_ascii_case(&self, other: &str) -> bool;
    pub fn make_ascii_lowercase(&mut self);
    pub fn make_ascii_uppercase(&mut self);
    pub fn to_lowercase(&self) -> String;
    pub fn to_uppercase(&self) -> String;
    pub fn to_ascii_lowercase(&self) -> String;
    pub fn to_ascii_uppercase(&self) -> String;
    pub fn escape_debug(&self) -> impl Iterator<Item = char> + Display;
    pub fn escape_default(&self) -> impl Iterator<Item = char> + Display;
    pub fn escape_unicode(&self) -> impl Iterator<Item = char> + Display;
    pub fn replace<P: Pattern>(&self, from: P, to: &str) -> String;
    pub fn replacen<P: Pattern>(&self, from: P, to: &str, count: usize) -> String;
    pub fn repeat(&self, n: usize) -> String;
    pub fn into_string(self: Box<str>) -> String;
    pub fn into_boxed_bytes(self: Box<str>) -> Box<[u8]>;
    pub fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error>;
}
impl Pattern for char {}
impl Pattern for &str {}
impl Pattern for &&str {}
impl Pattern for &String {}
impl Pattern for &[char] {}
impl<const N: usize> Pattern for [char; N] {}
impl<const N: usize> Pattern for &[char; N] {}
impl<F: FnMut(char) -> bool> Pattern for F {}
impl<I> Index<I> for str { type Output = str; }
impl<I> IndexMut<I> for str {}
impl ToOwned for str { type Owned = String; }
impl Default for &str {}
impl AsRef<str> for str {}
impl AsRef<[u8]> for str {}
impl AsRef<OsStr> for str {}
impl AsRef<Path> for str {}
impl PartialEq<String> for str {}
impl PartialEq<String> for &str {}
pub trait FromStr {
    type Err;
    #[arch::required] fn from_str(s: &str) -> Result<Self, Self::Err>;
}
pub struct Chars;
impl Iterator for Chars { type Item = char; }
impl DoubleEndedIterator for Chars {}
impl Clone for Chars {}
impl Chars { pub fn as_str(&self) -> &str; }
impl CharIndices { pub fn as_str(&self) -> &str; }
pub struct CharIndices;
impl Iterator for CharIndices { type Item = (usize, char); }
impl DoubleEndedIterator for CharIndices {}
impl Clone for CharIndices {}
pub struct Bytes;
impl Iterator for Bytes { type Item = u8; }
impl DoubleEndedIterator for Bytes {}
impl ExactSizeIterator for Bytes {}
impl Clone for Bytes {}
pub struct Lines;
impl Iterator for Lines { type Item = &str; }
impl DoubleEndedIterator for Lines {}
impl Clone for Lines {}
pub struct SplitWhitespace;
impl Iterator for SplitWhitespace { type Item = &str; }
impl DoubleEndedIterator for SplitWhitespace {}
impl Clone for SplitWhitespace {}
pub struct SplitAsciiWhitespace;
impl Iterator for SplitAsciiWhitespace { type Item = &str; }
impl DoubleEndedIterator for SplitAsciiWhitespace {}
impl Clone for SplitAsciiWhitespace {}
pub struct Split<P>;
impl<P> Iterator for Split<P> { type Item = &str; }
impl<P> DoubleEndedIterator for Split<P> {}
impl<P> Clone for Split<P> {}
pub struct RSplit<P>;
impl<P> Iterator for RSplit<P> { type Item = &str; }
impl<P> DoubleEndedIterator for RSplit<P> {}
impl<P> Clone for RSplit<P> {}
pub struct SplitInclusive<P>;
impl<P> Iterator for SplitInclusive<P> { type Item = &str; }
impl<P> DoubleEndedIterator for SplitInclusive<P> {}
impl<P> Clone for SplitInclusive<P> {}
pub struct SplitTerminator<P>;
impl<P> Iterator for SplitTerminator<P> { type Item = &str; }
impl<P> DoubleEndedIterator for SplitTerminator<P> {}
impl<P> Clone for SplitTerminator<P> {}
pub struct SplitN<P>;
impl<P> Iterator for SplitN<P> { type Item = &str; }
impl<P> Clone for SplitN<P> {}
pub struct RSplitN<P>;
impl<P> Iterator for RSplitN<P> { type Item = &str; }
impl<P> Clone for RSplitN<P> {}
pub struct Utf8Chunks;
impl Iterator for Utf8Chunks { type Item = Utf8Chunk; }
impl Clone for Utf8Chunks {}
pub struct Utf8Chunk;
impl Utf8Chunk { pub fn valid(&self) -> &str; pub fn invalid(&self) -> &[u8]; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Utf8Error;
impl Display for Utf8Error {}
impl crate::error::Error for Utf8Error {}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct ParseBoolError;
impl Display for ParseBoolError {}
impl crate::error::Error for ParseBoolError {}
impl Utf8Error { pub fn valid_up_to(&self) -> usize; pub fn error_len(&self) -> Option<usize>; }
pub fn from_utf8(bytes: &[u8]) -> Result<&str, Utf8Error>;
pub fn from_utf8_unchecked(bytes: &[u8]) -> &str;
