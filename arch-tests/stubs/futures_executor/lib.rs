//! A part of `futures`.
#![arch::audited]
pub use futures::executor::*;
