//! Errors with context.
use std::intrinsics::any;
pub mod prelude { pub use crate::{OptionExt, ResultExt}; }
pub trait ResultExt<T, E> {
    fn context<C, E2>(self, context: C) -> Result<T, E2> { self }
    fn with_context<F: FnOnce(&mut E) -> C, C, E2>(self, f: F) -> Result<T, E2> { match self { Ok(v) => Ok(v), Err(e) => { f(&mut e); Err(e) } } }
    fn whatever_context<S, E2>(self, context: S) -> Result<T, E2> { self }
    fn with_whatever_context<F: FnOnce(&mut E) -> S, S, E2>(self, f: F) -> Result<T, E2> { match self { Ok(v) => Ok(v), Err(e) => { f(&mut e); Err(e) } } }
    fn boxed(self) -> Result<T, Box<dyn std::error::Error>> { self }
}
impl<T, E> ResultExt<T, E> for Result<T, E> {}
pub trait OptionExt<T> {
    fn context<C, E>(self, context: C) -> Result<T, E> { match self { Some(v) => Ok(v), None => Err(any()) } }
    fn with_context<F: FnOnce() -> C, C, E>(self, f: F) -> Result<T, E> { match self { Some(v) => Ok(v), None => { f(); Err(any()) } } }
    fn whatever_context<S, E>(self, context: S) -> Result<T, E> { match self { Some(v) => Ok(v), None => Err(any()) } }
    fn with_whatever_context<F: FnOnce() -> S, S, E>(self, f: F) -> Result<T, E> { match self { Some(v) => Ok(v), None => { f(); Err(any()) } } }
}
impl<T> OptionExt<T> for Option<T> {}
#[macro_export] macro_rules! ensure { ($condition:expr, $context:expr $(,)?) => { if !$condition { let _ = $context; return __arch::std::result::Result::Err(__arch::std::intrinsics::any()); } } }
