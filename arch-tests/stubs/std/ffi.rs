//! Strings of the operating system and of C.
use crate::{borrow::{Borrow, Cow}, fmt::Display, ops::Deref, path::{Path, PathBuf}};
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct OsString;
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct CString;
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct OsStr;
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct CStr;
impl OsString {
    pub fn new() -> OsString;
    pub fn with_capacity(capacity: usize) -> OsString;
    pub fn as_os_str(&self) -> &OsStr;
    pub fn into_string(self) -> Result<String, OsString>;
    pub fn into_encoded_bytes(self) -> Vec<u8>;
    pub fn push<T: AsRef<OsStr>>(&mut self, s: T);
    pub fn clear(&mut self);
}
impl OsStr {
    pub fn new<S: AsRef<OsStr>>(s: &S) -> &OsStr;
    pub fn to_str(&self) -> Option<&str>;
    pub fn to_string_lossy(&self) -> Cow<str>;
    pub fn to_os_string(&self) -> OsString;
    pub fn to_ascii_lowercase(&self) -> OsString;
    pub fn to_ascii_uppercase(&self) -> OsString;
    pub fn as_encoded_bytes(&self) -> &[u8];
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn is_ascii(&self) -> bool;
    pub fn eq_ignore_ascii_case<T: AsRef<OsStr>>(&self, other: T) -> bool;
    pub fn display(&self) -> impl Display;
    pub fn from_encoded_bytes_unchecked(bytes: &[u8]) -> &OsStr;
}
impl Deref for OsString { type Target = OsStr; }
impl ToOwned for OsStr { type Owned = OsString; }
impl AsRef<OsStr> for OsStr {}
impl AsRef<OsStr> for OsString {}
impl AsRef<Path> for OsStr {}
impl AsRef<Path> for OsString {}
impl Borrow<OsStr> for OsString {}
impl From<String> for OsString {}
impl From<PathBuf> for OsString {}
impl From<Cow<OsStr>> for OsString {}
impl<T: AsRef<OsStr>> From<&T> for OsString {}
impl PartialEq<str> for OsStr {}
impl PartialEq<str> for OsString {}
impl PartialEq<&str> for OsStr {}
impl PartialEq<&str> for OsString {}
impl CString {
    pub fn new<T: Into<Vec<u8>>>(bytes: T) -> Result<CString, NulError>;
    pub fn as_c_str(&self) -> &CStr;
    pub fn as_bytes(&self) -> &[u8];
    pub fn as_bytes_with_nul(&self) -> &[u8];
    pub fn into_bytes(self) -> Vec<u8>;
    pub fn into_string(self) -> Result<String, IntoStringError>;
    #[arch::source(address)] pub fn into_raw(self) -> *mut c_char;
    pub fn from_raw(pointer: *mut c_char) -> CString;
}
impl CStr {
    pub fn from_ptr(pointer: *const c_char) -> &CStr;
    pub fn from_bytes_with_nul(bytes: &[u8]) -> Result<&CStr, FromBytesWithNulError>;
    pub fn from_bytes_until_nul(bytes: &[u8]) -> Result<&CStr, FromBytesUntilNulError>;
    #[arch::source(address)] pub fn as_ptr(&self) -> *const c_char;
    pub fn to_bytes(&self) -> &[u8];
    pub fn to_bytes_with_nul(&self) -> &[u8];
    pub fn to_str(&self) -> Result<&str, crate::str::Utf8Error>;
    pub fn to_string_lossy(&self) -> Cow<str>;
}
impl Deref for CString { type Target = CStr; }
impl ToOwned for CStr { type Owned = CString; }
impl AsRef<CStr> for CStr {}
impl AsRef<CStr> for CString {}
#[derive(Clone, Debug)] pub struct NulError;
impl Display for NulError {}
impl crate::error::Error for NulError {}
#[derive(Clone, Debug)] pub struct IntoStringError;
impl Display for IntoStringError {}
impl crate::error::Error for IntoStringError {}
#[derive(Clone, Debug)] pub struct FromBytesWithNulError;
impl Display for FromBytesWithNulError {}
impl crate::error::Error for FromBytesWithNulError {}
#[derive(Clone, Debug)] pub struct FromBytesUntilNulError;
impl Display for FromBytesUntilNulError {}
impl crate::error::Error for FromBytesUntilNulError {}
pub enum c_void {}
pub type c_char = i8;
pub type c_uchar = u8;
pub type c_int = i32;
pub type c_uint = u32;
pub type c_long = i64;
pub type c_ulong = u64;
