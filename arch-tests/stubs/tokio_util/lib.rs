//! Cancellation, task tracking and framing for tokio.
use std::{fmt::Display, intrinsics::any};
use bytes::{Bytes, BytesMut};
use futures::{Sink, Stream};
use tokio::task::JoinHandle;
pub mod sync {
    use super::*;
    #[arch::shared_state] #[derive(Clone, Debug, Default)] pub struct CancellationToken;
    pub struct DropGuard;
    impl CancellationToken {
        pub fn new() -> Self;
        pub fn child_token(&self) -> Self;
        pub fn cancel(&self);
        pub fn is_cancelled(&self) -> bool;
        pub async fn cancelled(&self);
        pub async fn cancelled_owned(self);
        pub fn drop_guard(self) -> DropGuard;
        pub async fn run_until_cancelled<F: Future>(&self, future: F) -> Option<F::Output> { if any() { Some(future.await) } else { std::intrinsics::cancel(future); None } }
    }
}
pub mod task {
    use super::*;
    #[arch::shared_state] #[derive(Clone, Debug, Default)] pub struct TaskTracker;
    impl TaskTracker {
        pub fn new() -> Self;
        #[arch::source(spawn)] #[arch::spawns] pub fn spawn<F: Future>(&self, task: F) -> JoinHandle<F::Output>;
        #[arch::source(spawn)] #[arch::spawns] pub fn spawn_local<F: Future>(&self, task: F) -> JoinHandle<F::Output>;
        #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn spawn_blocking<F: FnOnce() -> T, T>(&self, task: F) -> JoinHandle<T>;
        pub async fn track_future<F: Future>(&self, future: F) -> F::Output { future.await }
        pub fn close(&self) -> bool;
        pub fn is_closed(&self) -> bool;
        pub fn is_empty(&self) -> bool;
        pub fn len(&self) -> usize;
        pub async fn wait(&self);
    }
    pub struct AbortOnDropHandle<T>;
    impl<T> Future for AbortOnDropHandle<T> { type Output = Result<T, tokio::task::JoinError>; }
    impl<T> AbortOnDropHandle<T> { pub fn new(handle: JoinHandle<T>) -> Self { handle } }
}
pub mod codec {
    use super::*;
    pub trait Decoder {
        type Item;
        type Error;
        #[arch::required] fn decode(&mut self, src: &mut BytesMut) -> Result<Option<Self::Item>, Self::Error>;
        fn decode_eof(&mut self, src: &mut BytesMut) -> Result<Option<Self::Item>, Self::Error>;
        fn framed<T>(self, io: T) -> Framed<T, Self>;
    }
    pub trait Encoder<I> {
        type Error;
        #[arch::required] fn encode(&mut self, item: I, dst: &mut BytesMut) -> Result<(), Self::Error>;
    }
    pub struct Framed<T, U>;
    impl<T, U: Decoder> Stream for Framed<T, U> { type Item = Result<U::Item, U::Error>; }
    pub struct FramedRead<T, U>;
    impl<T, U: Decoder> Stream for FramedRead<T, U> { type Item = Result<U::Item, U::Error>; }
    pub struct FramedWrite<T, U>;
    impl<T, I, U: Encoder<I>> Sink<I> for Framed<T, U> { type Error = U::Error; }
    impl<T, I, U: Encoder<I>> Sink<I> for FramedWrite<T, U> { type Error = U::Error; }
    impl<T, U> Framed<T, U> { pub fn new(inner: T, codec: U) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
    impl<T, U> FramedRead<T, U> { pub fn new(inner: T, codec: U) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
    impl<T, U> FramedWrite<T, U> { pub fn new(inner: T, codec: U) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
    impl<T, U> Framed<T, U> { pub fn codec(&self) -> &U; pub fn codec_mut(&mut self) -> &mut U; }
    #[derive(Clone, Debug, Default)] pub struct BytesCodec;
    #[derive(Clone, Debug, Default)] pub struct LinesCodec;
    #[derive(Clone, Debug, Default)] pub struct LengthDelimitedCodec;
    #[derive(Debug)] pub struct LinesCodecError;
    impl Display for LinesCodecError {}
    impl std::error::Error for LinesCodecError {}
    impl BytesCodec { pub fn new() -> Self; }
    impl LinesCodec { pub fn new() -> Self; }
    impl LengthDelimitedCodec { pub fn new() -> Self; }
    impl Decoder for BytesCodec { type Item = BytesMut; type Error = std::io::Error; }
    impl Decoder for LengthDelimitedCodec { type Item = BytesMut; type Error = std::io::Error; }
    impl Encoder<Bytes> for BytesCodec { type Error = std::io::Error; }
    impl Encoder<Bytes> for LengthDelimitedCodec { type Error = std::io::Error; }
    impl Decoder for LinesCodec { type Item = String; type Error = LinesCodecError; }
    impl<T> Encoder<T> for LinesCodec { type Error = LinesCodecError; }
}
pub mod io {
    use super::*;
    pub struct ReaderStream<R>;
    impl<R> Stream for ReaderStream<R> { type Item = std::io::Result<Bytes>; }
    impl<R: tokio::io::AsyncRead> ReaderStream<R> { pub fn new(reader: R) -> Self; }
}
