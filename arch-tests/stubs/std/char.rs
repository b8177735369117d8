//! Characters.
use crate::{fmt::Display, str::FromStr};
impl char {
    pub const MAX: char;
    pub const REPLACEMENT_CHARACTER: char;
    pub fn from_u32(i: u32) -> Option<char>;
    pub fn from_digit(num: u32, radix: u32) -> Option<char>;
    pub fn is_digit(self, radix: u32) -> bool;
    pub fn to_digit(self, radix: u32) -> Option<u32>;
    pub fn is_alphabetic(self) -> bool;
    pub fn is_alphanumeric(self) -> bool;
    pub fn is_numeric(self) -> bool;
    pub fn is_lowercase(self) -> bool;
    pub fn is_uppercase(self) -> bool;
    pub fn is_whitespace(self) -> bool;
    pub fn is_control(self) -> bool;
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
    pub fn to_ascii_lowercase(&self) -> char;
    pub fn to_ascii_uppercase(&self) -> char;
    pub fn eq_ignore_ascii_case(&self, other: &char) -> bool;
    pub fn to_lowercase(self) -> ToLowercase;
    pub fn to_uppercase(self) -> ToUppercase;
    pub fn escape_debug(self) -> impl Iterator<Item = char> + Display;
    pub fn escape_default(self) -> impl Iterator<Item = char> + Display;
    pub fn escape_unicode(self) -> impl Iterator<Item = char> + Display;
    pub fn len_utf8(self) -> usize;
    pub fn len_utf16(self) -> usize;
    pub fn encode_utf8(self, dst: &mut [u8]) -> &mut str;
}
pub struct ToLowercase;
impl Iterator for ToLowercase { type Item = char; }
impl DoubleEndedIterator for ToLowercase {}
impl ExactSizeIterator for ToLowercase {}
impl Clone for ToLowercase {}
pub struct ToUppercase;
impl Iterator for ToUppercase { type Item = char; }
impl DoubleEndedIterator for ToUppercase {}
impl ExactSizeIterator for ToUppercase {}
impl Clone for ToUppercase {}
impl Display for ToLowercase {}
impl Display for ToUppercase {}
impl From<u8> for char {}
impl From<char> for u32 {}
impl From<char> for u64 {}
impl TryFrom<u32> for char { type Error = CharTryFromError; }
impl TryFrom<char> for u8 { type Error = TryFromCharError; }
impl FromStr for char { type Err = ParseCharError; }
#[derive(Clone, Debug)] pub struct CharTryFromError;
impl Display for CharTryFromError {}
impl crate::error::Error for CharTryFromError {}
#[derive(Clone, Debug)] pub struct TryFromCharError;
impl Display for TryFromCharError {}
impl crate::error::Error for TryFromCharError {}
#[derive(Clone, Debug)] pub struct ParseCharError;
impl Display for ParseCharError {}
impl crate::error::Error for ParseCharError {}
#[derive(Clone, Debug)] pub struct DecodeUtf16Error;
impl Display for DecodeUtf16Error {}
impl crate::error::Error for DecodeUtf16Error {}
pub fn from_u32(i: u32) -> Option<char>;
pub fn from_digit(num: u32, radix: u32) -> Option<char>;
pub fn decode_utf16<I: IntoIterator<Item = u16>>(iter: I) -> impl Iterator<Item = Result<char, DecodeUtf16Error>>;
