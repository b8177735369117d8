//! The environment of the process.
use crate::{ffi::{OsStr, OsString}, fmt::Display, io, path::{Path, PathBuf}};
pub fn var<K: AsRef<OsStr>>(key: K) -> Result<String, VarError>;
pub fn var_os<K: AsRef<OsStr>>(key: K) -> Option<OsString>;
pub fn vars() -> Vars;
pub fn vars_os() -> VarsOs;
pub fn set_var<K: AsRef<OsStr>, V: AsRef<OsStr>>(key: K, value: V);
pub fn remove_var<K: AsRef<OsStr>>(key: K);
pub fn args() -> Args;
pub fn args_os() -> ArgsOs;
pub fn current_dir() -> io::Result<PathBuf>;
pub fn current_exe() -> io::Result<PathBuf>;
pub fn set_current_dir<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn home_dir() -> Option<PathBuf>;
pub fn temp_dir() -> PathBuf;
#[arch::pure] pub fn split_paths<T: AsRef<OsStr>>(unparsed: &T) -> impl Iterator<Item = PathBuf>;
#[arch::pure] pub fn join_paths<I: IntoIterator>(paths: I) -> Result<OsString, JoinPathsError>;
#[arch::pure] pub struct Vars;
impl Iterator for Vars { type Item = (String, String); }
#[arch::pure] pub struct VarsOs;
impl Iterator for VarsOs { type Item = (OsString, OsString); }
#[arch::pure] pub struct Args;
impl Iterator for Args { type Item = String; }
impl DoubleEndedIterator for Args {}
impl ExactSizeIterator for Args {}
#[arch::pure] pub struct ArgsOs;
impl Iterator for ArgsOs { type Item = OsString; }
impl DoubleEndedIterator for ArgsOs {}
impl ExactSizeIterator for ArgsOs {}
#[arch::pure] #[derive(Clone, Debug, PartialEq, Eq)] pub enum VarError { NotPresent, NotUnicode(OsString) }
impl Display for VarError {}
impl crate::error::Error for VarError {}
#[arch::pure] #[derive(Debug)] pub struct JoinPathsError;
impl Display for JoinPathsError {}
impl crate::error::Error for JoinPathsError {}
#[arch::pure] pub mod consts {
    pub const ARCH: &str;
    pub const FAMILY: &str;
    pub const OS: &str;
    pub const DLL_PREFIX: &str;
    pub const DLL_SUFFIX: &str;
    pub const DLL_EXTENSION: &str;
    pub const EXE_SUFFIX: &str;
    pub const EXE_EXTENSION: &str;
}
