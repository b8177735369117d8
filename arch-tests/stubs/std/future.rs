//! Futures.
use crate::{ops::Deref, pin::Pin, task::{Context, Poll}};
pub trait Future {
    type Output;
    #[arch::required] fn poll(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Self::Output>;
}
pub trait IntoFuture {
    type Output;
    type IntoFuture: Future<Output = Self::Output>;
    #[arch::required] fn into_future(self) -> Self::IntoFuture;
}
impl<F: Future> IntoFuture for F { type Output = F::Output; type IntoFuture = F; fn into_future(self) -> F { self } }
impl<F: Future> Future for &mut F { type Output = F::Output; }
impl<P: Deref> Future for Pin<P> where P::Target: Future { type Output = <P::Target as Future>::Output; }
pub struct Ready<T>;
impl<T> Future for Ready<T> { type Output = T; }
pub struct Pending<T>;
impl<T> Future for Pending<T> { type Output = T; }
pub struct PollFn<F>;
impl<T, F> Future for PollFn<F> where F: FnMut(&mut Context) -> Poll<T> { type Output = T; }
pub fn ready<T>(value: T) -> Ready<T> { async move { value } }
pub fn pending<T>() -> Pending<T> { async { loop {} } }
#[arch::lazy] pub fn poll_fn<T, F: FnMut(&mut Context) -> Poll<T>>(f: F) -> PollFn<F>;
