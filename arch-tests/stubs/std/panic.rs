//! Catching panics.
use crate::{any::Any, fmt::Display, intrinsics::any, ops::{Deref, DerefMut}};
pub fn catch_unwind<F: FnOnce() -> R, R>(f: F) -> crate::thread::Result<R> { if any() { Ok(f()) } else { Err(any()) } }
pub fn resume_unwind(payload: Box<dyn Any>) -> !;
pub fn panic_any<M>(message: M) -> !;
pub fn set_hook(hook: Box<dyn Fn(&PanicHookInfo)>);
pub fn take_hook() -> Box<dyn Fn(&PanicHookInfo)>;
pub trait UnwindSafe {}
pub trait RefUnwindSafe {}
#[arch::transparent] pub struct AssertUnwindSafe<T>(pub T);
impl<T> Deref for AssertUnwindSafe<T> { type Target = T; }
impl<T> DerefMut for AssertUnwindSafe<T> {}
impl<A, F: FnOnce<A>> FnOnce<A> for AssertUnwindSafe<F> { type Output = F::Output; }
impl<F: Future> Future for AssertUnwindSafe<F> { type Output = F::Output; }
#[derive(Debug)] pub struct PanicHookInfo;
pub type PanicInfo = PanicHookInfo;
impl PanicHookInfo {
    pub fn payload(&self) -> &dyn Any;
    pub fn payload_as_str(&self) -> Option<&str>;
    pub fn location(&self) -> Option<&Location>;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Location;
impl Location {
    pub fn caller() -> &Location;
    pub fn file(&self) -> &str;
    pub fn line(&self) -> u32;
    pub fn column(&self) -> u32;
}
impl Display for PanicHookInfo {}
impl Display for Location {}
