//! Error reports.
#![arch::audited]
pub mod macros;
use std::{fmt::{Debug, Display}, intrinsics::any, ops::Deref};
// `Ok` is a function in this module.
use std::result::Result as Std;
pub use self::{Report as Error, WrapErr as Context};
pub fn Ok<T>(value: T) -> Result<T> { Std::Ok(value) }
pub type Result<T, E = Report> = Std<T, E>;
#[derive(Debug)] pub struct Report;
impl Deref for Report { type Target = dyn std::error::Error; }
impl Display for Report {}
impl<E: std::error::Error> From<E> for Report {}
impl Report {
    pub fn new<E: std::error::Error>(error: E) -> Report;
    pub fn msg<M: Display + Debug>(message: M) -> Report;
    pub fn wrap_err<D: Display>(self, message: D) -> Report;
    pub fn context<D: Display>(self, message: D) -> Report;
    pub fn chain(&self) -> impl Iterator<Item = &dyn std::error::Error>;
    pub fn root_cause(&self) -> &dyn std::error::Error;
    pub fn is<E>(&self) -> bool;
    pub fn downcast<E>(self) -> Result<E>;
    pub fn downcast_ref<E>(&self) -> Option<&E>;
}
pub trait WrapErr<T, E> {
    fn wrap_err<D: Display>(self, message: D) -> Result<T> { self }
    fn context<D: Display>(self, message: D) -> Result<T> { self }
    fn wrap_err_with<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Std::Ok(v) => Std::Ok(v), Err(e) => { f(); Err(e) } } }
    fn with_context<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Std::Ok(v) => Std::Ok(v), Err(e) => { f(); Err(e) } } }
}
impl<T, E> WrapErr<T, E> for Std<T, E> {}
pub trait ContextCompat<T> {
    fn wrap_err<D: Display>(self, message: D) -> Result<T> { match self { Some(v) => Std::Ok(v), None => Err(any()) } }
    fn context<D: Display>(self, message: D) -> Result<T> { match self { Some(v) => Std::Ok(v), None => Err(any()) } }
    fn wrap_err_with<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Some(v) => Std::Ok(v), None => { f(); Err(any()) } } }
    fn with_context<D: Display, F: FnOnce() -> D>(self, f: F) -> Result<T> { match self { Some(v) => Std::Ok(v), None => { f(); Err(any()) } } }
}
pub trait OptionExt<T> {
    fn ok_or_eyre<D: Display>(self, message: D) -> Result<T> { match self { Some(v) => Std::Ok(v), None => Err(any()) } }
}
impl<T> ContextCompat<T> for Option<T> {}
impl<T> OptionExt<T> for Option<T> {}
