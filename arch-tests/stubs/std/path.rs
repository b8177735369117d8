//! Paths.
use crate::{borrow::{Borrow, Cow}, convert::Infallible, ffi::{OsStr, OsString}, fmt, io, ops::{Deref, DerefMut}, str::FromStr};
use crate::fs;
pub const MAIN_SEPARATOR: char;
pub const MAIN_SEPARATOR_STR: &str;
pub fn is_separator(c: char) -> bool;
#[arch::source(environment)] pub fn absolute<P: AsRef<Path>>(path: P) -> io::Result<PathBuf>;
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Path;
impl Path {
    pub fn new<S: AsRef<OsStr>>(s: &S) -> &Path;
    pub fn as_os_str(&self) -> &OsStr;
    pub fn to_str(&self) -> Option<&str>;
    pub fn to_string_lossy(&self) -> Cow<str>;
    pub fn to_path_buf(&self) -> PathBuf;
    pub fn into_path_buf(self: Box<Path>) -> PathBuf;
    pub fn is_absolute(&self) -> bool;
    pub fn is_relative(&self) -> bool;
    pub fn has_root(&self) -> bool;
    pub fn parent(&self) -> Option<&Path>;
    pub fn ancestors(&self) -> Ancestors;
    pub fn file_name(&self) -> Option<&OsStr>;
    pub fn file_stem(&self) -> Option<&OsStr>;
    pub fn file_prefix(&self) -> Option<&OsStr>;
    pub fn extension(&self) -> Option<&OsStr>;
    pub fn strip_prefix<P: AsRef<Path>>(&self, base: P) -> Result<&Path, StripPrefixError>;
    pub fn starts_with<P: AsRef<Path>>(&self, part: P) -> bool;
    pub fn ends_with<P: AsRef<Path>>(&self, part: P) -> bool;
    pub fn join<P: AsRef<Path>>(&self, path: P) -> PathBuf;
    pub fn with_file_name<S: AsRef<OsStr>>(&self, part: S) -> PathBuf;
    pub fn with_extension<S: AsRef<OsStr>>(&self, part: S) -> PathBuf;
    pub fn with_added_extension<S: AsRef<OsStr>>(&self, part: S) -> PathBuf;
    pub fn components(&self) -> Components;
    pub fn iter(&self) -> Iter;
    pub fn display(&self) -> Display;
    #[arch::source(file)] pub fn exists(&self) -> bool;
    #[arch::source(file)] pub fn is_file(&self) -> bool;
    #[arch::source(file)] pub fn is_dir(&self) -> bool;
    #[arch::source(file)] pub fn is_symlink(&self) -> bool;
    #[arch::source(file)] pub fn try_exists(&self) -> io::Result<bool>;
    #[arch::source(file)] pub fn metadata(&self) -> io::Result<fs::Metadata>;
    #[arch::source(file)] pub fn symlink_metadata(&self) -> io::Result<fs::Metadata>;
    #[arch::source(file)] pub fn canonicalize(&self) -> io::Result<PathBuf>;
    #[arch::source(file)] pub fn read_link(&self) -> io::Result<PathBuf>;
    #[arch::source(file)] pub fn read_dir(&self) -> io::Result<fs::ReadDir>;
}
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct PathBuf;
impl PathBuf {
    pub fn new() -> PathBuf;
    pub fn with_capacity(capacity: usize) -> PathBuf;
    pub fn as_path(&self) -> &Path;
    pub fn push<P: AsRef<Path>>(&mut self, path: P);
    pub fn pop(&mut self) -> bool;
    pub fn set_file_name<S: AsRef<OsStr>>(&mut self, name: S);
    pub fn set_extension<S: AsRef<OsStr>>(&mut self, extension: S) -> bool;
    pub fn add_extension<S: AsRef<OsStr>>(&mut self, extension: S) -> bool;
    pub fn as_mut_os_string(&mut self) -> &mut OsString;
    pub fn into_os_string(self) -> OsString;
    pub fn into_boxed_path(self) -> Box<Path>;
    pub fn clear(&mut self);
}
impl Deref for PathBuf { type Target = Path; }
impl ToOwned for Path { type Owned = PathBuf; }
impl AsRef<Path> for Path {}
impl AsRef<Path> for PathBuf {}
impl AsRef<Path> for Component {}
impl AsRef<Path> for Components {}
impl AsRef<OsStr> for Path {}
impl AsRef<OsStr> for PathBuf {}
impl AsRef<OsStr> for Component {}
impl AsRef<OsStr> for Components {}
impl DerefMut for PathBuf {}
impl Borrow<Path> for PathBuf {}
impl From<String> for PathBuf {}
impl From<OsString> for PathBuf {}
impl From<Cow<Path>> for PathBuf {}
impl From<Box<Path>> for PathBuf {}
impl PartialEq<Path> for PathBuf {}
impl PartialEq<&Path> for PathBuf {}
impl PartialEq<PathBuf> for Path {}
impl PartialEq<PathBuf> for &Path {}
impl<T: AsRef<OsStr>> From<&T> for PathBuf {}
impl<P: AsRef<Path>> FromIterator<P> for PathBuf {}
impl<P: AsRef<Path>> Extend<P> for PathBuf {}
impl FromStr for PathBuf { type Err = Infallible; }
impl IntoIterator for &Path { type Item = &OsStr; type IntoIter = Iter; }
impl IntoIterator for &PathBuf { type Item = &OsStr; type IntoIter = Iter; }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Component { Prefix(PrefixComponent), RootDir, CurDir, ParentDir, Normal(&OsStr) }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Prefix { Verbatim(&OsStr), VerbatimUNC(&OsStr, &OsStr), VerbatimDisk(u8), DeviceNS(&OsStr), UNC(&OsStr, &OsStr), Disk(u8) }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct PrefixComponent;
impl Component { pub fn as_os_str(self) -> &OsStr; }
impl PrefixComponent { pub fn kind(&self) -> Prefix; pub fn as_os_str(&self) -> &OsStr; }
impl Prefix { pub fn is_verbatim(&self) -> bool; }
pub struct Components;
impl Iterator for Components { type Item = Component; }
impl DoubleEndedIterator for Components {}
impl Clone for Components {}
pub struct Iter;
impl Iterator for Iter { type Item = &OsStr; }
impl DoubleEndedIterator for Iter {}
impl Clone for Iter {}
impl Components { pub fn as_path(&self) -> &Path; }
impl Iter { pub fn as_path(&self) -> &Path; }
pub struct Ancestors;
impl Iterator for Ancestors { type Item = &Path; }
impl Clone for Ancestors {}
#[derive(Debug)] pub struct Display;
#[derive(Clone, Debug)] pub struct StripPrefixError;
impl fmt::Display for Display {}
impl fmt::Display for StripPrefixError {}
impl crate::error::Error for StripPrefixError {}
