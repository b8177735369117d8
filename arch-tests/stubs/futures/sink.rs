//! Sinks.
use std::{ops::Deref, pin::Pin, task::{Context, Poll}};
use crate::stream::TryStream;
pub trait Sink<Item> {
    type Error;
    #[arch::required] fn start_send(self: Pin<&mut Self>, item: Item) -> Result<(), Self::Error>;
    #[arch::required] fn poll_ready(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(), Self::Error>>;
    #[arch::required] fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(), Self::Error>>;
    #[arch::required] fn poll_close(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<(), Self::Error>>;
}
impl<S: Sink<Item>, Item> Sink<Item> for &mut S { type Error = S::Error; }
impl<S: Sink<Item>, Item> Sink<Item> for Box<S> { type Error = S::Error; }
impl<P: Deref, Item> Sink<Item> for Pin<P> where P::Target: Sink<Item> { type Error = <P::Target as Sink<Item>>::Error; }
pub trait SinkExt<Item>: Sink<Item> {
    async fn send(&mut self, item: Item) -> Result<(), Self::Error>;
    async fn feed(&mut self, item: Item) -> Result<(), Self::Error>;
    async fn send_all<St: TryStream<Ok = Item>>(&mut self, stream: &mut St) -> Result<(), Self::Error>;
    async fn flush(&mut self) -> Result<(), Self::Error>;
    async fn close(&mut self) -> Result<(), Self::Error>;
    #[arch::lazy] fn sink_map_err<E, F: FnOnce(Self::Error) -> E>(self, f: F) -> impl Sink<Item, Error = E>;
    #[arch::lazy] fn with<U, Fut: Future<Output = Result<Item, E>>, F: FnMut(U) -> Fut, E>(self, f: F) -> impl Sink<U, Error = E>;
}
impl<S: Sink<Item>, Item> SinkExt<Item> for S {}
