//! Streams for tokio.
use std::{fmt::Display, time::Duration};
pub use futures::{stream::{empty, iter, pending}, Stream};
pub fn once<T>(value: T) -> impl Stream<Item = T>;
#[derive(Debug)] pub struct Elapsed;
impl Display for Elapsed {}
impl std::error::Error for Elapsed {}
pub trait StreamExt: Stream {
    async fn next(&mut self) -> Option<Self::Item>;
    async fn try_next<T, E>(&mut self) -> Result<Option<T>, E> where Self: Stream<Item = Result<T, E>>;
    #[arch::lazy] fn map<T, F: FnMut(Self::Item) -> T>(self, f: F) -> impl Stream<Item = T>;
    #[arch::lazy] fn then<F: FnMut(Self::Item) -> Fut, Fut: Future>(self, f: F) -> impl Stream<Item = Fut::Output>;
    #[arch::lazy] fn filter<F: FnMut(&Self::Item) -> bool>(self, f: F) -> impl Stream<Item = Self::Item> { move || { for item in self { if f(&item) { return Some(item); } } None } }
    #[arch::lazy] fn take_while<F: FnMut(&Self::Item) -> bool>(self, f: F) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn skip_while<F: FnMut(&Self::Item) -> bool>(self, f: F) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn filter_map<T, F: FnMut(Self::Item) -> Option<T>>(self, f: F) -> impl Stream<Item = T>;
    #[arch::lazy] fn map_while<T, F: FnMut(Self::Item) -> Option<T>>(self, f: F) -> impl Stream<Item = T>;
    #[arch::lazy] fn take(self, n: usize) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn skip(self, n: usize) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn merge<U: Stream<Item = Self::Item>>(self, other: U) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn chain<U: Stream<Item = Self::Item>>(self, other: U) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] fn fuse(self) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] #[arch::source(clock)] fn timeout(self, duration: Duration) -> impl Stream<Item = Result<Self::Item, Elapsed>>;
    #[arch::lazy] #[arch::source(clock)] fn throttle(self, duration: Duration) -> impl Stream<Item = Self::Item>;
    #[arch::lazy] #[arch::source(clock)] fn chunks_timeout(self, max: usize, duration: Duration) -> impl Stream<Item = Vec<Self::Item>>;
    async fn all<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool;
    async fn any<F: FnMut(Self::Item) -> bool>(&mut self, f: F) -> bool;
    async fn fold<B, F: FnMut(B, Self::Item) -> B>(self, init: B, f: F) -> B;
    async fn collect<T: FromIterator<Self::Item>>(self) -> T;
}
impl<S: Stream> StreamExt for S {}
pub struct StreamMap<K, V>;
impl<K, V: Stream> Stream for StreamMap<K, V> { type Item = (K, V::Item); }
impl<K, V> StreamMap<K, V> { pub fn new() -> Self; pub fn insert(&mut self, key: K, stream: V) -> Option<V>; pub fn remove<Q>(&mut self, key: &Q) -> Option<V>; }
pub mod wrappers {
    use super::*;
    use tokio::sync::{broadcast, mpsc, watch};
    pub mod errors {
        use super::*;
        #[derive(Clone, Debug, PartialEq, Eq)] pub enum BroadcastStreamRecvError { Lagged(u64) }
    }
    pub struct ReceiverStream<T>;
    impl<T> Stream for ReceiverStream<T> { type Item = T; }
    pub struct UnboundedReceiverStream<T>;
    impl<T> Stream for UnboundedReceiverStream<T> { type Item = T; }
    pub struct WatchStream<T>;
    impl<T> Stream for WatchStream<T> { type Item = T; }
    pub struct BroadcastStream<T>;
    impl<T> Stream for BroadcastStream<T> { type Item = Result<T, errors::BroadcastStreamRecvError>; }
    pub struct IntervalStream;
    impl Stream for IntervalStream { type Item = tokio::time::Instant; }
    impl<T> ReceiverStream<T> { pub fn new(receiver: mpsc::Receiver<T>) -> Self; }
    impl<T> UnboundedReceiverStream<T> { pub fn new(receiver: mpsc::UnboundedReceiver<T>) -> Self; }
    impl<T> WatchStream<T> { pub fn new(receiver: watch::Receiver<T>) -> Self; pub fn from_changes(receiver: watch::Receiver<T>) -> Self; }
    impl<T> BroadcastStream<T> { pub fn new(receiver: broadcast::Receiver<T>) -> Self; }
    impl IntervalStream { pub fn new(interval: tokio::time::Interval) -> Self; }
}
