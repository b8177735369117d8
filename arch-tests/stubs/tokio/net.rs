//! Sockets.
use std::{io, net::SocketAddr, path::Path, pin::Pin, task::{Context, Poll}};
use crate::io::{AsyncRead, AsyncWrite, ReadBuf};
pub trait ToSocketAddrs {}
pub async fn lookup_host<A>(host: A) -> io::Result<impl Iterator<Item = SocketAddr>>;
#[derive(Debug)] pub struct TcpListener;
#[derive(Debug)] pub struct TcpStream;
#[derive(Debug)] pub struct UdpSocket;
#[derive(Debug)] pub struct UnixListener;
#[derive(Debug)] pub struct UnixStream;
pub mod tcp {
    pub struct OwnedReadHalf;
    pub struct OwnedWriteHalf;
    pub struct ReadHalf;
    pub struct WriteHalf;
}
pub mod unix {
    pub struct OwnedReadHalf;
    pub struct OwnedWriteHalf;
    pub struct ReadHalf;
    pub struct WriteHalf;
    pub struct SocketAddr;
}
impl TcpListener {
    pub async fn bind<A>(address: A) -> io::Result<TcpListener>;
    pub async fn accept(&self) -> io::Result<(TcpStream, SocketAddr)>;
}
impl TcpStream {
    pub async fn connect<A>(address: A) -> io::Result<TcpStream>;
    pub fn peer_addr(&self) -> io::Result<SocketAddr>;
    pub fn set_nodelay(&self, on: bool) -> io::Result<()>;
    pub async fn readable(&self) -> io::Result<()>;
    pub async fn writable(&self) -> io::Result<()>;
    pub fn split(&mut self) -> (tcp::ReadHalf, tcp::WriteHalf);
    pub fn into_split(self) -> (tcp::OwnedReadHalf, tcp::OwnedWriteHalf);
}
impl UdpSocket {
    pub async fn bind<A>(address: A) -> io::Result<UdpSocket>;
    pub async fn connect<A>(&self, address: A) -> io::Result<()>;
    pub async fn send(&self, buf: &[u8]) -> io::Result<usize>;
    pub async fn send_to<A>(&self, buf: &[u8], target: A) -> io::Result<usize>;
    pub async fn recv(&self, buf: &mut [u8]) -> io::Result<usize>;
    pub async fn recv_from(&self, buf: &mut [u8]) -> io::Result<(usize, SocketAddr)>;
}
impl TcpListener { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn from_std(socket: std::net::TcpListener) -> io::Result<Self>; }
impl TcpStream { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn from_std(socket: std::net::TcpStream) -> io::Result<Self>; }
impl UdpSocket { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn from_std(socket: std::net::UdpSocket) -> io::Result<Self>; }
impl UnixListener {
    pub fn bind<P: AsRef<Path>>(path: P) -> io::Result<UnixListener>;
    pub async fn accept(&self) -> io::Result<(UnixStream, unix::SocketAddr)>;
}
impl UnixStream {
    pub async fn connect<P: AsRef<Path>>(path: P) -> io::Result<UnixStream>;
    pub fn into_split(self) -> (unix::OwnedReadHalf, unix::OwnedWriteHalf);
}
impl AsyncRead for TcpStream { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for UnixStream { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for tcp::ReadHalf { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for tcp::OwnedReadHalf { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for unix::ReadHalf { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for unix::OwnedReadHalf { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncWrite for TcpStream { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncWrite for UnixStream { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncWrite for tcp::WriteHalf { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncWrite for tcp::OwnedWriteHalf { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncWrite for unix::WriteHalf { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncWrite for unix::OwnedWriteHalf { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
