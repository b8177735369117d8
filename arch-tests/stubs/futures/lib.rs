//! The futures crates, under the paths of their facade.
#![arch::audited]
pub mod macros;
use std::{fmt::Display, ops::{Deref, DerefMut}, pin::Pin, task::{Context, Poll, Waker}};
pub mod channel;
pub mod future;
pub mod sink;
pub mod stream;
pub use future::{FutureExt, TryFuture, TryFutureExt};
pub use sink::{Sink, SinkExt};
pub use std::future::Future;
pub use stream::{Stream, StreamExt, TryStream, TryStreamExt};
pub use self::io::{AsyncBufRead, AsyncRead, AsyncReadExt, AsyncWrite, AsyncWriteExt};
pub mod prelude { pub use crate::{future, io::*, sink, stream, Future, FutureExt, Sink, SinkExt, Stream, StreamExt, TryFuture, TryFutureExt, TryStream, TryStreamExt}; }
pub mod task {
    use super::*;
    pub use std::task::{Context, Poll, Waker};
    #[arch::shared_state] #[derive(Debug, Default)] pub struct AtomicWaker;
    impl AtomicWaker { pub fn new() -> Self; pub fn register(&self, waker: &Waker); pub fn wake(&self); }
    pub fn noop_waker() -> Waker;
    #[derive(Debug)] pub struct SpawnError;
    impl Display for SpawnError {}
    impl std::error::Error for SpawnError {}
    pub trait Spawn {}
    pub trait SpawnExt: Spawn {
        #[arch::source(spawn)] #[arch::spawns] fn spawn<F: Future>(&self, future: F) -> Result<(), SpawnError>;
        #[arch::source(spawn)] fn spawn_with_handle<F: Future>(&self, future: F) -> Result<crate::future::RemoteHandle<F::Output>, SpawnError>;
    }
    impl<S: Spawn> SpawnExt for S {}
    pub trait LocalSpawnExt {
        #[arch::source(spawn)] #[arch::spawns] fn spawn_local<F: Future>(&self, future: F) -> Result<(), SpawnError>;
    }
}
pub mod executor {
    use super::*;
    pub fn block_on<F: Future>(future: F) -> F::Output { future.await }
    pub fn block_on_stream<S: Stream>(stream: S) -> impl Iterator<Item = S::Item>;
    pub struct LocalPool;
    #[derive(Clone, Debug)] pub struct LocalSpawner;
    impl LocalPool {
        pub fn new() -> LocalPool;
        pub fn spawner(&self) -> LocalSpawner;
        pub fn run(&mut self);
        pub fn run_until<F: Future>(&mut self, future: F) -> F::Output { future.await }
    }
    #[arch::source(spawn)] #[derive(Clone, Debug)] pub struct ThreadPool;
    #[arch::source(spawn)] #[derive(Clone, Debug)] pub struct ThreadPoolBuilder;
    #[arch::source(spawn)] impl ThreadPool {
        pub fn new() -> std::io::Result<ThreadPool>;
        pub fn builder() -> ThreadPoolBuilder;
        #[arch::spawns] pub fn spawn_ok<F: Future>(&self, future: F);
    }
    impl task::Spawn for LocalSpawner {}
    impl task::Spawn for ThreadPool {}
    impl task::LocalSpawnExt for LocalSpawner {}
}
pub mod lock {
    use super::*;
    #[arch::shared_state] #[derive(Default)] pub struct Mutex<T>;
    impl<T> Mutex<T> {
        pub fn new(value: T) -> Self;
        pub async fn lock(&self) -> MutexGuard<T>;
        pub fn try_lock(&self) -> Option<MutexGuard<T>>;
        pub fn get_mut(&mut self) -> &mut T;
        pub fn into_inner(self) -> T;
    }
    #[arch::borrows] pub struct MutexGuard<T>;
    impl<T> Deref for MutexGuard<T> { type Target = T; }
    impl<T> DerefMut for MutexGuard<T> {}
}
pub mod io {
    use super::*;
    pub use std::io::{Error, ErrorKind, Result};
    pub trait AsyncRead {
        #[arch::required] fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut [u8]) -> Poll<Result<usize>>;
    }
    pub trait AsyncBufRead: AsyncRead {}
    pub trait AsyncWrite {
        #[arch::required] fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<Result<usize>>;
        #[arch::required] fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
        #[arch::required] fn poll_close(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
    }
    pub trait AsyncReadExt: AsyncRead {
        async fn read(&mut self, buf: &mut [u8]) -> Result<usize>;
        async fn read_exact(&mut self, buf: &mut [u8]) -> Result<()>;
        async fn read_to_end(&mut self, buf: &mut Vec<u8>) -> Result<usize>;
        async fn read_to_string(&mut self, buf: &mut String) -> Result<usize>;
    }
    pub trait AsyncWriteExt: AsyncWrite {
        async fn write(&mut self, buf: &[u8]) -> Result<usize>;
        async fn write_all(&mut self, buf: &[u8]) -> Result<()>;
        async fn flush(&mut self) -> Result<()>;
        async fn close(&mut self) -> Result<()>;
    }
    impl<T: AsyncRead> AsyncReadExt for T {}
    impl<T: AsyncWrite> AsyncWriteExt for T {}
}
