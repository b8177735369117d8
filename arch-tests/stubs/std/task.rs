//! Polling and waking.
use crate::sync::Arc;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Poll<T> { Ready(T), Pending }
impl<T> Poll<T> {
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Poll<U> { match self { Poll::Ready(v) => Poll::Ready(f(v)), Poll::Pending => Poll::Pending } }
    pub fn is_ready(&self) -> bool { match self { Poll::Ready(_) => true, Poll::Pending => false } }
    pub fn is_pending(&self) -> bool { match self { Poll::Ready(_) => false, Poll::Pending => true } }
}
impl<T, E> Poll<Result<T, E>> {
    pub fn map_ok<U, F: FnOnce(T) -> U>(self, f: F) -> Poll<Result<U, E>> { match self { Poll::Ready(v) => Poll::Ready(v.map(f)), Poll::Pending => Poll::Pending } }
    pub fn map_err<U, F: FnOnce(E) -> U>(self, f: F) -> Poll<Result<T, U>> { match self { Poll::Ready(v) => Poll::Ready(v.map_err(f)), Poll::Pending => Poll::Pending } }
}
impl<T, E> Poll<Option<Result<T, E>>> {
    pub fn map_ok<U, F: FnOnce(T) -> U>(self, f: F) -> Poll<Option<Result<U, E>>>;
    pub fn map_err<U, F: FnOnce(E) -> U>(self, f: F) -> Poll<Option<Result<T, U>>>;
}
impl<T> From<T> for Poll<T> {}
#[derive(Debug)] pub struct Context;
impl Context { pub fn from_waker(waker: &Waker) -> Context; pub fn waker(&self) -> &Waker; }
#[derive(Clone, Debug)] pub struct Waker;
impl Waker {
    pub fn wake(self);
    pub fn wake_by_ref(&self);
    pub fn will_wake(&self, other: &Waker) -> bool;
    pub fn noop() -> &Waker;
}
pub trait Wake {
    #[arch::required] fn wake(self: Arc<Self>);
    fn wake_by_ref(self: &Arc<Self>);
}
impl<W: Wake> From<Arc<W>> for Waker {}
pub use crate::macros::ready;
