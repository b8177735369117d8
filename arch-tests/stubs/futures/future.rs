//! Combinators of futures.
use std::{any::Any, fmt::Display, intrinsics::any, pin::Pin, task::{Context, Poll}};
use crate::stream::Stream;
pub use std::future::{pending, poll_fn, ready, Future, Pending, PollFn, Ready};
pub type BoxFuture<T> = Pin<Box<dyn Future<Output = T>>>;
pub type LocalBoxFuture<T> = Pin<Box<dyn Future<Output = T>>>;
pub trait FusedFuture: Future { #[arch::required] fn is_terminated(&self) -> bool; }
pub trait TryFuture: Future { type Ok; type Error; }
impl<F: Future<Output = Result<T, E>>, T, E> TryFuture for F { type Ok = T; type Error = E; }
pub trait FutureExt: Future {
    fn boxed(self) -> BoxFuture<Self::Output> { self }
    fn boxed_local(self) -> BoxFuture<Self::Output> { self }
    fn fuse(self) -> Fuse<Self> { self }
    fn shared(self) -> Shared<Self> { self }
    fn left_future<B>(self) -> Either<Self, B> { self }
    fn right_future<A>(self) -> Either<A, Self> { self }
    async fn map<U, F: FnOnce(Self::Output) -> U>(self, f: F) -> U { f(self.await) }
    async fn then<Fut: Future, F: FnOnce(Self::Output) -> Fut>(self, f: F) -> Fut::Output { f(self.await).await }
    async fn inspect<F: FnOnce(&Self::Output)>(self, f: F) -> Self::Output { let v = self.await; f(&v); v }
    async fn flatten(self) -> <Self::Output as Future>::Output where Self::Output: Future { self.await.await }
    async fn unit_error(self) -> Result<Self::Output, ()> { Ok(self.await) }
    async fn catch_unwind(self) -> Result<Self::Output, Box<dyn Any>> { if any() { Ok(self.await) } else { Err(any()) } }
    fn now_or_never(self) -> Option<Self::Output> { if any() { Some(self.await) } else { std::intrinsics::cancel(self); None } }
    #[arch::lazy] fn into_stream(self) -> impl Stream<Item = Self::Output>;
    #[arch::lazy] fn flatten_stream(self) -> impl Stream<Item = <Self::Output as Stream>::Item> where Self::Output: Stream;
    fn remote_handle(self) -> (impl Future<Output = ()>, RemoteHandle<Self::Output>);
    fn poll_unpin(&mut self, cx: &mut Context) -> Poll<Self::Output>;
}
impl<F: Future> FutureExt for F {}
pub trait TryFutureExt: TryFuture {
    async fn map_ok<T, F: FnOnce(Self::Ok) -> T>(self, f: F) -> Result<T, Self::Error> { match self.await { Ok(v) => Ok(f(v)), Err(e) => Err(e) } }
    async fn map_err<E, F: FnOnce(Self::Error) -> E>(self, f: F) -> Result<Self::Ok, E> { match self.await { Ok(v) => Ok(v), Err(e) => Err(f(e)) } }
    async fn map_ok_or_else<T, F: FnOnce(Self::Error) -> T, G: FnOnce(Self::Ok) -> T>(self, e: F, f: G) -> T { match self.await { Ok(v) => f(v), Err(error) => e(error) } }
    async fn err_into<E>(self) -> Result<Self::Ok, E> where Self::Error: Into<E> { self.await }
    async fn ok_into<U>(self) -> Result<U, Self::Error> where Self::Ok: Into<U> { self.await }
    async fn and_then<Fut: TryFuture<Error = Self::Error>, F: FnOnce(Self::Ok) -> Fut>(self, f: F) -> Result<Fut::Ok, Self::Error> { match self.await { Ok(v) => f(v).await, Err(e) => Err(e) } }
    async fn or_else<Fut: TryFuture<Ok = Self::Ok>, F: FnOnce(Self::Error) -> Fut>(self, f: F) -> Result<Self::Ok, Fut::Error> { match self.await { Ok(v) => Ok(v), Err(e) => f(e).await } }
    async fn inspect_ok<F: FnOnce(&Self::Ok)>(self, f: F) -> Result<Self::Ok, Self::Error> { match self.await { Ok(v) => { f(&v); Ok(v) } Err(e) => Err(e) } }
    async fn inspect_err<F: FnOnce(&Self::Error)>(self, f: F) -> Result<Self::Ok, Self::Error> { match self.await { Ok(v) => Ok(v), Err(e) => { f(&e); Err(e) } } }
    async fn unwrap_or_else<F: FnOnce(Self::Error) -> Self::Ok>(self, f: F) -> Self::Ok { match self.await { Ok(v) => v, Err(e) => f(e) } }
}
impl<F: TryFuture> TryFutureExt for F {}
pub struct Fuse<F>;
impl<F: Future> Future for Fuse<F> { type Output = F::Output; }
pub struct Shared<F>;
impl<F: Future> Future for Shared<F> { type Output = F::Output; }
impl<F> Clone for Shared<F> {}
impl<F> Fuse<F> { pub fn terminated() -> Self; }
impl<F: Future> FusedFuture for Fuse<F> {}
pub struct RemoteHandle<T>;
impl<T> Future for RemoteHandle<T> { type Output = T; }
pub struct OptionFuture<F>;
impl<F: Future> Future for OptionFuture<F> { type Output = Option<F::Output>; }
impl<F> From<Option<F>> for OptionFuture<F> {}
#[derive(Clone, Debug)] pub enum Either<A, B> { Left(A), Right(B) }
impl<A: Future, B> Future for Either<A, B> { type Output = A::Output; }
impl<A: Stream, B> Stream for Either<A, B> { type Item = A::Item; }
pub fn ok<T, E>(value: T) -> Ready<Result<T, E>> { async move { Ok(value) } }
pub fn err<T, E>(error: E) -> Ready<Result<T, E>> { async move { Err(error) } }
pub async fn lazy<F: FnOnce(&mut Context) -> R, R>(f: F) -> R { f(any()) }
pub async fn join<A: Future, B: Future>(a: A, b: B) -> (A::Output, B::Output) { crate::join!(a, b) }
pub async fn join3<A: Future, B: Future, C: Future>(a: A, b: B, c: C) -> (A::Output, B::Output, C::Output) { crate::join!(a, b, c) }
pub async fn join4<A: Future, B: Future, C: Future, D: Future>(a: A, b: B, c: C, d: D) -> (A::Output, B::Output, C::Output, D::Output) { crate::join!(a, b, c, d) }
// The futures run side by side: none waits for another's `Ok`, and an `Err` may cut any of them short.
pub async fn try_join<A: TryFuture, B: TryFuture>(a: A, b: B) -> Result<(A::Ok, B::Ok), A::Error> { crate::try_join!(a, b) }
pub async fn try_join3<A: TryFuture, B: TryFuture, C: TryFuture>(a: A, b: B, c: C) -> Result<(A::Ok, B::Ok, C::Ok), A::Error> { crate::try_join!(a, b, c) }
pub async fn try_join4<A: TryFuture, B: TryFuture, C: TryFuture, D: TryFuture>(a: A, b: B, c: C, d: D) -> Result<(A::Ok, B::Ok, C::Ok, D::Ok), A::Error> { crate::try_join!(a, b, c, d) }
pub async fn join_all<I: IntoIterator>(futures: I) -> Vec<<I::Item as Future>::Output> where I::Item: Future { let mut all = std::intrinsics::Count::Zero; for future in futures { all = std::intrinsics::with_item(all, future.await); } all }
pub async fn try_join_all<I: IntoIterator>(futures: I) -> Result<Vec<<I::Item as TryFuture>::Ok>, <I::Item as TryFuture>::Error> where I::Item: TryFuture { let mut all = std::intrinsics::Count::Zero; for future in futures { all = std::intrinsics::with_item(all, future.await?); } Ok(all) }
pub async fn select<A: Future, B: Future>(a: A, b: B) -> Either<(A::Output, B), (B::Output, A)> { if any() { Either::Left((a.await, b)) } else { Either::Right((b.await, a)) } }
pub async fn select_all<I: IntoIterator>(futures: I) -> (<I::Item as Future>::Output, usize, Vec<I::Item>) where I::Item: Future;
pub async fn select_ok<I: IntoIterator>(futures: I) -> Result<(<I::Item as TryFuture>::Ok, Vec<I::Item>), <I::Item as TryFuture>::Error> where I::Item: TryFuture;
#[derive(Clone, Debug)] pub struct AbortHandle;
pub struct AbortRegistration;
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Aborted;
impl Display for Aborted {}
impl std::error::Error for Aborted {}
impl AbortHandle { pub fn new_pair() -> (AbortHandle, AbortRegistration); pub fn abort(&self); pub fn is_aborted(&self) -> bool; }
pub struct Abortable<F>;
impl<F: Future> Future for Abortable<F> { type Output = Result<F::Output, Aborted>; }
impl<F> Abortable<F> { pub fn new(task: F, registration: AbortRegistration) -> Self { async move { if any() { Ok(task.await) } else { std::intrinsics::cancel(task); Err(Aborted) } } } }
pub fn abortable<F: Future>(future: F) -> (Abortable<F>, AbortHandle) { (Abortable::new(future, any()), any()) }
