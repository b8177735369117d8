//! The logging facade.
#![arch::audited]
pub mod macros;
use std::{fmt::{Arguments, Display}, str::FromStr};
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Level { Error, Warn, Info, Debug, Trace }
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum LevelFilter { Off, Error, Warn, Info, Debug, Trace }
impl Level { pub fn to_level_filter(&self) -> LevelFilter; pub fn as_str(&self) -> &str; }
impl LevelFilter { pub fn to_level(&self) -> Option<Level>; pub fn as_str(&self) -> &str; }
impl Display for Level {}
impl Display for LevelFilter {}
impl FromStr for Level { type Err = ParseLevelError; }
impl FromStr for LevelFilter { type Err = ParseLevelError; }
#[derive(Debug)] pub struct ParseLevelError;
impl Display for ParseLevelError {}
impl std::error::Error for ParseLevelError {}
#[derive(Debug)] pub struct SetLoggerError;
impl Display for SetLoggerError {}
impl std::error::Error for SetLoggerError {}
#[derive(Clone, Debug)] pub struct Record;
#[derive(Clone, Debug)] pub struct Metadata;
impl Record { pub fn level(&self) -> Level; pub fn target(&self) -> &str; }
impl Metadata { pub fn level(&self) -> Level; pub fn target(&self) -> &str; }
impl Record {
    pub fn args(&self) -> &Arguments;
    pub fn metadata(&self) -> &Metadata;
    pub fn module_path(&self) -> Option<&str>;
    pub fn file(&self) -> Option<&str>;
    pub fn line(&self) -> Option<u32>;
}
pub trait Log {
    #[arch::required] fn enabled(&self, metadata: &Metadata) -> bool;
    #[arch::required] fn log(&self, record: &Record);
    #[arch::required] fn flush(&self);
}
pub fn logger() -> &dyn Log;
pub fn set_logger(logger: &dyn Log) -> Result<(), SetLoggerError>;
pub fn set_boxed_logger(logger: Box<dyn Log>) -> Result<(), SetLoggerError>;
pub fn set_max_level(level: LevelFilter);
pub fn max_level() -> LevelFilter;
