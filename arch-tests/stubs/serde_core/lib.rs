//! The traits of `serde`.
#![arch::audited]
pub use serde::*;
