//! Streams and their combinators.
use std::{ops::Deref, pin::Pin, task::{Context, Poll}};
use crate::{future::TryFuture, sink::Sink};
pub use crate::future::{AbortHandle, Abortable};
pub type BoxStream<T> = Pin<Box<dyn Stream<Item = T>>>;
pub type LocalBoxStream<T> = Pin<Box<dyn Stream<Item = T>>>;
pub trait Stream {
    type Item;
    #[arch::required] fn poll_next(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Option<Self::Item>>;
    fn size_hint(&self) -> (usize, Option<usize>);
}
impl<S: Stream> Stream for &mut S { type Item = S::Item; }
impl<S: Stream> Stream for Box<S> { type Item = S::Item; }
impl<P: Deref> Stream for Pin<P> where P::Target: Stream { type Item = <P::Target as Stream>::Item; }
pub trait FusedStream: Stream { #[arch::required] fn is_terminated(&self) -> bool; }
pub trait TryStream: Stream { type Ok; type Error; }
impl<S: Stream<Item = Result<T, E>>, T, E> TryStream for S { type Ok = T; type Error = E; }
pub trait StreamExt: Stream {
    async fn next(&mut self) -> Option<Self::Item> { Iterator::next(self) }
    async fn select_next_some(&mut self) -> Self::Item;
    async fn into_future(self) -> (Option<Self::Item>, Self);
    fn poll_next_unpin(&mut self, cx: &mut Context) -> Poll<Option<Self::Item>>;
    fn boxed(self) -> BoxStream<Self::Item> { self }
    fn boxed_local(self) -> BoxStream<Self::Item> { self }
    fn by_ref(&mut self) -> &mut Self { self }
    fn fuse(self) -> Fuse<Self> { self }
    #[arch::lazy] fn peekable(self) -> Peekable<Self>;
    #[arch::lazy] fn map<T, F: FnMut(Self::Item) -> T>(self, f: F) -> Map<Self, F> { move || { for item in self { return Some(f(item)); } None } }
    #[arch::lazy] fn then<Fut: Future, F: FnMut(Self::Item) -> Fut>(self, f: F) -> impl Stream<Item = Fut::Output> { move || { for item in self { return Some(f(item).await); } None } }
    #[arch::lazy] fn filter<Fut: Future<Output = bool>, F: FnMut(&Self::Item) -> Fut>(self, f: F) -> impl Stream<Item = Self::Item> { move || { for item in self { if f(&item).await { return Some(item); } } None } }
    #[arch::lazy] fn take_while<Fut: Future<Output = bool>, F: FnMut(&Self::Item) -> Fut>(self, f: F) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn skip_while<Fut: Future<Output = bool>, F: FnMut(&Self::Item) -> Fut>(self, f: F) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn filter_map<Fut: Future<Output = Option<T>>, T, F: FnMut(Self::Item) -> Fut>(self, f: F) -> impl Stream<Item = T> { move || { for item in self { if let Some(kept) = f(item).await { return Some(kept); } } None } }
    #[arch::lazy] fn flat_map<U: Stream, F: FnMut(Self::Item) -> U>(self, f: F) -> impl Stream<Item = U::Item>;
    #[arch::lazy] fn scan<S, B, Fut: Future<Output = Option<B>>, F: FnMut(&mut S, Self::Item) -> Fut>(self, initial: S, f: F) -> impl Stream<Item = B>;
    #[arch::lazy] fn inspect<F: FnMut(&Self::Item)>(self, f: F) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn flatten(self) -> impl Stream<Item = <Self::Item as Stream>::Item> where Self::Item: Stream;
    #[arch::lazy] fn enumerate(self) -> impl Stream<Item = (usize, Self::Item)>;
    #[arch::lazy] fn take(self, n: usize) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn skip(self, n: usize) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn take_until<Fut: Future>(self, end: Fut) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn chain<St: Stream<Item = Self::Item>>(self, other: St) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn zip<St: Stream>(self, other: St) -> impl Stream<Item = (Self::Item, St::Item)>;
    #[arch::lazy] fn chunks(self, capacity: usize) -> impl Stream<Item = Vec<Self::Item>>;
    #[arch::lazy] fn ready_chunks(self, capacity: usize) -> impl Stream<Item = Vec<Self::Item>>;
    #[arch::lazy] fn buffered(self, n: usize) -> impl Stream<Item = <Self::Item as Future>::Output> where Self::Item: Future { move || { for item in self { return Some(item.await); } None } }
    #[arch::lazy] fn buffer_unordered(self, n: usize) -> impl Stream<Item = <Self::Item as Future>::Output> where Self::Item: Future { move || { for item in self { return Some(item.await); } None } }
    async fn collect<C: Default + Extend<Self::Item>>(self) -> C { let mut all = std::intrinsics::Count::Zero; for item in self { all = std::intrinsics::with_item(all, item); } all }
    async fn count(self) -> usize;
    async fn concat(self) -> Self::Item;
    async fn fold<T, Fut: Future<Output = T>, F: FnMut(T, Self::Item) -> Fut>(self, init: T, f: F) -> T;
    async fn any<Fut: Future<Output = bool>, F: FnMut(Self::Item) -> Fut>(self, f: F) -> bool;
    async fn all<Fut: Future<Output = bool>, F: FnMut(Self::Item) -> Fut>(self, f: F) -> bool;
    async fn for_each<Fut: Future<Output = ()>, F: FnMut(Self::Item) -> Fut>(self, f: F) { for item in self { f(item).await; } }
    async fn for_each_concurrent<Fut: Future<Output = ()>, T: Into<Option<usize>>, F: FnMut(Self::Item) -> Fut>(self, limit: T, f: F) { for item in self { f(item).await; } }
    async fn forward<S: Sink<Self::Ok>>(self, sink: S) -> Result<(), Self::Error> where Self: TryStream;
    fn split<Item>(self) -> (SplitSink<Self, Item>, SplitStream<Self>) where Self: Sink<Item>;
}
impl<S: Stream> StreamExt for S {}
pub trait TryStreamExt: TryStream {
    async fn try_next(&mut self) -> Result<Option<Self::Ok>, Self::Error> { match Iterator::next(self) { Some(item) => Ok(Some(item?)), None => Ok(None) } }
    #[arch::lazy] fn map_ok<T, F: FnMut(Self::Ok) -> T>(self, f: F) -> impl Stream<Item = Result<T, Self::Error>>;
    #[arch::lazy] fn map_err<E, F: FnMut(Self::Error) -> E>(self, f: F) -> impl Stream<Item = Result<Self::Ok, E>> { move || { for item in self { return Some(match item { Ok(v) => Ok(v), Err(e) => Err(f(e)) }); } None } }
    #[arch::lazy] fn err_into<E>(self) -> impl Stream<Item = Result<Self::Ok, E>> where Self::Error: Into<E>;
    #[arch::lazy] fn inspect_ok<F: FnMut(&Self::Ok)>(self, f: F) -> impl Stream<Item = Result<Self::Ok, Self::Error>>;
    #[arch::lazy] fn inspect_err<F: FnMut(&Self::Error)>(self, f: F) -> impl Stream<Item = Result<Self::Ok, Self::Error>>;
    #[arch::lazy] fn and_then<Fut: TryFuture<Error = Self::Error>, F: FnMut(Self::Ok) -> Fut>(self, f: F) -> impl Stream<Item = Result<Fut::Ok, Self::Error>>;
    #[arch::lazy] fn try_filter<Fut: Future<Output = bool>, F: FnMut(&Self::Ok) -> Fut>(self, f: F) -> impl Stream<Item = Result<Self::Ok, Self::Error>>;
    #[arch::lazy] fn try_filter_map<Fut: TryFuture<Ok = Option<T>>, F: FnMut(Self::Ok) -> Fut, T>(self, f: F) -> impl Stream<Item = Result<T, Self::Error>>;
    #[arch::lazy] fn try_buffered(self, n: usize) -> impl Stream<Item = Result<<Self::Ok as TryFuture>::Ok, Self::Error>> where Self::Ok: TryFuture;
    #[arch::lazy] fn try_buffer_unordered(self, n: usize) -> impl Stream<Item = Result<<Self::Ok as TryFuture>::Ok, Self::Error>> where Self::Ok: TryFuture;
    #[arch::lazy] fn into_stream(self) -> impl Stream<Item = Result<Self::Ok, Self::Error>>;
    async fn try_collect<C: Default + Extend<Self::Ok>>(self) -> Result<C, Self::Error> { for item in self { item?; } Ok(std::intrinsics::any()) }
    async fn try_fold<T, Fut: TryFuture<Ok = T>, F: FnMut(T, Self::Ok) -> Fut>(self, init: T, f: F) -> Result<T, Self::Error>;
    async fn try_for_each<Fut: TryFuture<Ok = (), Error = Self::Error>, F: FnMut(Self::Ok) -> Fut>(self, f: F) -> Result<(), Self::Error> { while let Some(item) = Self::try_next(&mut self).await? { f(item).await?; } Ok(()) }
    async fn try_for_each_concurrent<Fut: Future<Output = Result<(), Self::Error>>, T: Into<Option<usize>>, F: FnMut(Self::Ok) -> Fut>(self, limit: T, f: F) -> Result<(), Self::Error> { while let Some(item) = Self::try_next(&mut self).await? { f(item).await?; } Ok(()) }
    #[arch::lazy] fn try_flatten(self) -> impl Stream<Item = Result<<Self::Ok as TryStream>::Ok, <Self::Ok as TryStream>::Error>> where Self::Ok: TryStream;
}
impl<S: TryStream> TryStreamExt for S {}
pub struct Map<S, F>;
impl<T, S: Stream, F> Stream for Map<S, F> where F: FnMut(S::Item) -> T { type Item = T; }
pub struct Fuse<S>;
impl<S: Stream> Stream for Fuse<S> { type Item = S::Item; }
pub struct Peekable<S>;
impl<S: Stream> Stream for Peekable<S> { type Item = S::Item; }
pub struct SplitStream<S>;
impl<S: Stream> Stream for SplitStream<S> { type Item = S::Item; }
pub struct SelectAll<S>;
impl<S: Stream> Stream for SelectAll<S> { type Item = S::Item; }
impl<S: Stream> Peekable<S> { pub async fn peek(self: Pin<&mut Self>) -> Option<&S::Item>; }
impl<S> SelectAll<S> { pub fn new() -> Self; pub fn push(&mut self, stream: S); }
pub struct SplitSink<S, Item>;
impl<S: Sink<Item>, Item> Sink<Item> for SplitSink<S, Item> { type Error = S::Error; }
pub struct FuturesUnordered<F>;
impl<F: Future> Stream for FuturesUnordered<F> { type Item = F::Output; }
pub struct FuturesOrdered<F>;
impl<F: Future> Stream for FuturesOrdered<F> { type Item = F::Output; }
impl<F> Default for FuturesUnordered<F> {}
impl<F> Default for FuturesOrdered<F> {}
impl<F> FromIterator<F> for FuturesUnordered<F> { fn from_iter<I: IntoIterator<Item = F>>(futures: I) -> Self { move || { for future in futures { return Some(future.await); } None } } }
impl<F> FromIterator<F> for FuturesOrdered<F> { fn from_iter<I: IntoIterator<Item = F>>(futures: I) -> Self { move || { for future in futures { return Some(future.await); } None } } }
impl<F> Extend<F> for FuturesUnordered<F> {}
impl<F> Extend<F> for FuturesOrdered<F> {}
impl<F> FuturesUnordered<F> { pub fn new() -> Self; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
impl<F> FuturesOrdered<F> { pub fn new() -> Self; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; }
// `push` takes `&self`. It is written so that flow rules see the set change.
impl<F> FuturesUnordered<F> { pub fn push(&mut self, future: F) { *self = std::intrinsics::holding(*self, future); } }
impl<F> FuturesOrdered<F> { pub fn push_back(&mut self, future: F); pub fn push_front(&mut self, future: F); }
pub struct Iter<I>;
impl<I: Iterator> Stream for Iter<I> { type Item = I::Item; }
#[arch::lazy] pub fn iter<I: IntoIterator>(items: I) -> Iter<I::IntoIter> { items }
#[arch::lazy] pub fn once<Fut: Future>(future: Fut) -> impl Stream<Item = Fut::Output>;
pub fn empty<T>() -> impl Stream<Item = T>;
pub fn pending<T>() -> impl Stream<Item = T>;
pub fn repeat<T: Clone>(item: T) -> impl Stream<Item = T>;
#[arch::lazy] pub fn repeat_with<T, F: FnMut() -> T>(f: F) -> impl Stream<Item = T>;
#[arch::lazy] pub fn poll_fn<T, F: FnMut(&mut Context) -> Poll<Option<T>>>(f: F) -> impl Stream<Item = T>;
#[arch::lazy] pub fn unfold<T, F: FnMut(T) -> Fut, Fut: Future<Output = Option<(Item, T)>>, Item>(init: T, f: F) -> impl Stream<Item = Item>;
#[arch::lazy] pub fn try_unfold<T, F: FnMut(T) -> Fut, Fut: TryFuture<Ok = Option<(Item, T)>>, Item>(init: T, f: F) -> impl Stream<Item = Result<Item, Fut::Error>>;
#[arch::lazy] pub fn select<A: Stream, B: Stream<Item = A::Item>>(a: A, b: B) -> impl Stream<Item = A::Item>;
#[arch::lazy] pub fn select_all<I: IntoIterator>(streams: I) -> SelectAll<I::Item>;
