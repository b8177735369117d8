//! One error type for applications.
#![arch::audited]
pub mod macros;
use std::{convert::Infallible, fmt::{Debug, Display}, intrinsics::any, ops::Deref};
// `Ok` is a function in this module.
use std::result::Result as Std;
pub type Result<T, E = Error> = Std<T, E>;
pub fn Ok<T>(value: T) -> Result<T> { Std::Ok(value) }
#[derive(Debug)] pub struct Error;
impl Deref for Error { type Target = dyn std::error::Error; }
impl Display for Error {}
impl AsRef<dyn std::error::Error> for Error {}
impl<E: std::error::Error> From<E> for Error {}
impl From<Error> for Box<dyn std::error::Error> {}
impl Error {
    pub fn new<E: std::error::Error>(error: E) -> Error;
    pub fn msg<M: Display + Debug>(message: M) -> Error;
    pub fn from_boxed(error: Box<dyn std::error::Error>) -> Error;
    pub fn context<C: Display>(self, context: C) -> Error;
    pub fn chain(&self) -> Chain;
    pub fn root_cause(&self) -> &dyn std::error::Error;
    pub fn is<E>(&self) -> bool;
    pub fn downcast<E>(self) -> Std<E, Error>;
    pub fn downcast_ref<E>(&self) -> Option<&E>;
    pub fn downcast_mut<E>(&mut self) -> Option<&mut E>;
    pub fn backtrace(&self) -> &std::backtrace::Backtrace;
}
pub struct Chain;
impl Iterator for Chain { type Item = &dyn std::error::Error; }
impl DoubleEndedIterator for Chain {}
impl ExactSizeIterator for Chain {}
impl Clone for Chain {}
pub trait Context<T, E> {
    #[arch::required] fn context<C: Display>(self, context: C) -> Std<T, Error>;
    #[arch::required] fn with_context<C: Display, F: FnOnce() -> C>(self, f: F) -> Std<T, Error>;
}
impl<T, E> Context<T, E> for Std<T, E> {
    fn context<C: Display>(self, context: C) -> Std<T, Error> { match self { Std::Ok(v) => Std::Ok(v), Err(e) => Err(e) } }
    fn with_context<C: Display, F: FnOnce() -> C>(self, f: F) -> Std<T, Error> { match self { Std::Ok(v) => Std::Ok(v), Err(e) => { f(); Err(e) } } }
}
impl<T> Context<T, Infallible> for Option<T> {
    fn context<C: Display>(self, context: C) -> Std<T, Error> { match self { Some(v) => Std::Ok(v), None => Err(any()) } }
    fn with_context<C: Display, F: FnOnce() -> C>(self, f: F) -> Std<T, Error> { match self { Some(v) => Std::Ok(v), None => { f(); Err(any()) } } }
}
