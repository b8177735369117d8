//! Asynchronous reading and writing.
use std::{ops::Deref, pin::Pin, task::{Context, Poll}};
pub use std::io::{Error, ErrorKind, Result, SeekFrom};
pub trait AsyncRead {
    #[arch::required] fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<Result<()>>;
}
pub trait AsyncWrite {
    #[arch::required] fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<Result<usize>>;
    #[arch::required] fn poll_flush(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
    #[arch::required] fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<()>>;
    fn poll_write_vectored(self: Pin<&mut Self>, cx: &mut Context, bufs: &[std::io::IoSlice]) -> Poll<Result<usize>>;
    fn is_write_vectored(&self) -> bool;
}
pub trait AsyncBufRead: AsyncRead {
    #[arch::required] fn poll_fill_buf(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<&[u8]>>;
    #[arch::required] fn consume(self: Pin<&mut Self>, amount: usize);
}
pub trait AsyncSeek {
    #[arch::required] fn start_seek(self: Pin<&mut Self>, position: SeekFrom) -> Result<()>;
    #[arch::required] fn poll_complete(self: Pin<&mut Self>, cx: &mut Context) -> Poll<Result<u64>>;
}
pub trait AsyncReadExt: AsyncRead {
    async fn read(&mut self, buf: &mut [u8]) -> Result<usize>;
    async fn read_exact(&mut self, buf: &mut [u8]) -> Result<usize>;
    async fn read_buf<B>(&mut self, buf: &mut B) -> Result<usize>;
    async fn read_to_end(&mut self, buf: &mut Vec<u8>) -> Result<usize>;
    async fn read_to_string(&mut self, buf: &mut String) -> Result<usize>;
    async fn read_u8(&mut self) -> Result<u8>;
    async fn read_u16(&mut self) -> Result<u16>;
    async fn read_u32(&mut self) -> Result<u32>;
    async fn read_u64(&mut self) -> Result<u64>;
    async fn read_i32(&mut self) -> Result<i32>;
    async fn read_i64(&mut self) -> Result<i64>;
    fn take(self, limit: u64) -> Take<Self>;
    fn chain<R: AsyncRead>(self, next: R) -> impl AsyncRead;
}
pub trait AsyncWriteExt: AsyncWrite {
    async fn write(&mut self, src: &[u8]) -> Result<usize>;
    async fn write_all(&mut self, src: &[u8]) -> Result<()>;
    async fn write_buf<B>(&mut self, src: &mut B) -> Result<usize>;
    async fn write_all_buf<B>(&mut self, src: &mut B) -> Result<()>;
    async fn write_u8(&mut self, n: u8) -> Result<()>;
    async fn write_u16(&mut self, n: u16) -> Result<()>;
    async fn write_u32(&mut self, n: u32) -> Result<()>;
    async fn write_u64(&mut self, n: u64) -> Result<()>;
    async fn write_i32(&mut self, n: i32) -> Result<()>;
    async fn write_i64(&mut self, n: i64) -> Result<()>;
    async fn flush(&mut self) -> Result<()>;
    async fn shutdown(&mut self) -> Result<()>;
}
pub trait AsyncBufReadExt: AsyncBufRead {
    async fn read_line(&mut self, buf: &mut String) -> Result<usize>;
    async fn read_until(&mut self, byte: u8, buf: &mut Vec<u8>) -> Result<usize>;
    async fn fill_buf(&mut self) -> Result<&[u8]>;
    fn lines(self) -> Lines<Self>;
}
pub trait AsyncSeekExt: AsyncSeek {
    async fn seek(&mut self, position: SeekFrom) -> Result<u64>;
    async fn rewind(&mut self) -> Result<u64>;
    async fn stream_position(&mut self) -> Result<u64>;
}
impl<T: AsyncRead> AsyncReadExt for T {}
impl<T: AsyncWrite> AsyncWriteExt for T {}
impl<T: AsyncBufRead> AsyncBufReadExt for T {}
impl<T: AsyncSeek> AsyncSeekExt for T {}
impl<T: AsyncRead> AsyncRead for &mut T {}
impl<T: AsyncRead> AsyncRead for Box<T> {}
impl<T: AsyncRead> AsyncRead for BufReader<T> {}
impl<T: AsyncRead> AsyncRead for BufWriter<T> {}
impl<T: AsyncRead> AsyncRead for BufStream<T> {}
impl<T: AsyncWrite> AsyncWrite for &mut T {}
impl<T: AsyncWrite> AsyncWrite for Box<T> {}
impl<T: AsyncWrite> AsyncWrite for BufReader<T> {}
impl<T: AsyncWrite> AsyncWrite for BufWriter<T> {}
impl<T: AsyncWrite> AsyncWrite for BufStream<T> {}
impl<T: AsyncBufRead> AsyncBufRead for &mut T {}
impl<T: AsyncBufRead> AsyncBufRead for Box<T> {}
impl<T: AsyncBufRead> AsyncBufRead for BufReader<T> {}
impl<T: AsyncBufRead> AsyncBufRead for BufWriter<T> {}
impl<T: AsyncBufRead> AsyncBufRead for BufStream<T> {}
impl<T: AsyncSeek> AsyncSeek for &mut T {}
impl<T: AsyncSeek> AsyncSeek for Box<T> {}
impl<T: AsyncSeek> AsyncSeek for BufReader<T> {}
impl<T: AsyncSeek> AsyncSeek for BufWriter<T> {}
impl<T: AsyncSeek> AsyncSeek for BufStream<T> {}
impl<P: Deref> AsyncRead for Pin<P> where P::Target: AsyncRead {}
impl<P: Deref> AsyncWrite for Pin<P> where P::Target: AsyncWrite {}
impl<P: Deref> AsyncBufRead for Pin<P> where P::Target: AsyncBufRead {}
impl<T: AsyncRead> AsyncBufRead for BufReader<T> {}
impl<T: AsyncRead> AsyncBufRead for BufStream<T> {}
impl<T: AsyncRead> AsyncRead for ReadHalf<T> {}
impl<T: AsyncRead> AsyncRead for Take<T> {}
impl<T: AsyncWrite> AsyncWrite for WriteHalf<T> {}
impl<T> AsyncRead for std::io::Cursor<T> {}
impl<T> AsyncBufRead for std::io::Cursor<T> {}
impl<T> AsyncWrite for std::io::Cursor<T> {}
impl<T> AsyncSeek for std::io::Cursor<T> {}
impl AsyncRead for &[u8] {}
impl AsyncBufRead for &[u8] {}
impl AsyncRead for DuplexStream {}
impl AsyncWrite for Vec<u8> {}
impl AsyncWrite for DuplexStream {}
impl AsyncWrite for Stdout {}
impl AsyncWrite for Stderr {}
#[derive(Debug)] pub struct BufReader<T>;
#[derive(Debug)] pub struct BufWriter<T>;
#[derive(Debug)] pub struct BufStream<T>;
#[derive(Debug)] pub struct ReadHalf<T>;
#[derive(Debug)] pub struct WriteHalf<T>;
#[derive(Debug)] pub struct Take<T>;
#[derive(Debug)] pub struct Lines<T>;
impl<T> BufReader<T> { pub fn new(inner: T) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
impl<T> BufWriter<T> { pub fn new(inner: T) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
impl<T> BufStream<T> { pub fn new(inner: T) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; }
impl<T> BufReader<T> { pub fn with_capacity(capacity: usize, inner: T) -> Self; }
impl<T> BufWriter<T> { pub fn with_capacity(capacity: usize, inner: T) -> Self; }
impl<T> Lines<T> { pub async fn next_line(&mut self) -> Result<Option<String>> where T: AsyncBufRead; }
#[derive(Debug)] pub struct ReadBuf;
#[derive(Debug)] pub struct DuplexStream;
#[derive(Debug)] pub struct Stdout;
#[derive(Debug)] pub struct Stderr;
impl ReadBuf {
    pub fn new(buf: &mut [u8]) -> ReadBuf;
    pub fn filled(&self) -> &[u8];
    pub fn initialize_unfilled(&mut self) -> &mut [u8];
    pub fn remaining(&self) -> usize;
    pub fn advance(&mut self, n: usize);
    pub fn put_slice(&mut self, buf: &[u8]);
}
pub fn split<T>(stream: T) -> (ReadHalf<T>, WriteHalf<T>);
pub fn duplex(max: usize) -> (DuplexStream, DuplexStream);
pub async fn copy<R: AsyncRead, W: AsyncWrite>(reader: &mut R, writer: &mut W) -> Result<u64>;
pub async fn copy_bidirectional<A: AsyncRead + AsyncWrite, B: AsyncRead + AsyncWrite>(a: &mut A, b: &mut B) -> Result<(u64, u64)>;
pub fn stdout() -> Stdout;
pub fn stderr() -> Stderr;
#[arch::source(input)] pub fn stdin() -> Stdin;
#[arch::source(input)] pub struct Stdin;
#[arch::source(input)] impl AsyncRead for Stdin { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<Result<()>>; }
