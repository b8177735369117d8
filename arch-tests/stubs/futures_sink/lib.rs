//! A part of `futures`.
#![arch::audited]
pub use futures::sink::Sink;
