//! Backtraces.
use crate::fmt::Display;
#[derive(Debug)] pub struct Backtrace;
impl Display for Backtrace {}
impl Backtrace {
    #[arch::source(environment)] pub fn capture() -> Backtrace;
    pub fn force_capture() -> Backtrace;
    pub fn disabled() -> Backtrace;
    pub fn status(&self) -> BacktraceStatus;
}
#[derive(Debug, PartialEq, Eq)] pub enum BacktraceStatus { Unsupported, Disabled, Captured }
