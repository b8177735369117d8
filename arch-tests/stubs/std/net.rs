//! Sockets and addresses.
use crate::{fmt::Display, io, io::{Read, Write}, str::FromStr, time::Duration, vec};
#[derive(Debug)] pub struct TcpStream;
#[derive(Debug)] pub struct TcpListener;
#[derive(Debug)] pub struct UdpSocket;
impl TcpStream {
    pub fn connect<T: ToSocketAddrs>(address: T) -> io::Result<TcpStream>;
    pub fn connect_timeout(address: &SocketAddr, timeout: Duration) -> io::Result<TcpStream>;
    pub fn peer_addr(&self) -> io::Result<SocketAddr>;
    pub fn shutdown(&self, how: Shutdown) -> io::Result<()>;
    pub fn set_read_timeout(&self, timeout: Option<Duration>) -> io::Result<()>;
    pub fn set_write_timeout(&self, timeout: Option<Duration>) -> io::Result<()>;
    pub fn set_nodelay(&self, on: bool) -> io::Result<()>;
}
impl Read for TcpStream { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
impl Read for &TcpStream { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
impl Write for TcpStream { fn write(&mut self, buf: &[u8]) -> io::Result<usize>; fn flush(&mut self) -> io::Result<()>; }
impl Write for &TcpStream { fn write(&mut self, buf: &[u8]) -> io::Result<usize>; fn flush(&mut self) -> io::Result<()>; }
impl TcpListener {
    pub fn bind<T: ToSocketAddrs>(address: T) -> io::Result<TcpListener>;
    pub fn accept(&self) -> io::Result<(TcpStream, SocketAddr)>;
    pub fn incoming(&self) -> Incoming;
}
pub struct Incoming;
impl Iterator for Incoming { type Item = io::Result<TcpStream>; }
impl UdpSocket {
    pub fn bind<T: ToSocketAddrs>(address: T) -> io::Result<UdpSocket>;
    pub fn connect<T: ToSocketAddrs>(&self, address: T) -> io::Result<()>;
    pub fn send(&self, buf: &[u8]) -> io::Result<usize>;
    pub fn send_to<T: ToSocketAddrs>(&self, buf: &[u8], address: T) -> io::Result<usize>;
    pub fn recv(&self, buf: &mut [u8]) -> io::Result<usize>;
    pub fn recv_from(&self, buf: &mut [u8]) -> io::Result<(usize, SocketAddr)>;
}
impl TcpStream { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn try_clone(&self) -> io::Result<Self>; pub fn set_nonblocking(&self, on: bool) -> io::Result<()>; }
impl TcpListener { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn try_clone(&self) -> io::Result<Self>; pub fn set_nonblocking(&self, on: bool) -> io::Result<()>; }
impl UdpSocket { pub fn local_addr(&self) -> io::Result<SocketAddr>; pub fn try_clone(&self) -> io::Result<Self>; pub fn set_nonblocking(&self, on: bool) -> io::Result<()>; }
pub trait ToSocketAddrs {
    type Iter: Iterator<Item = SocketAddr>;
    #[arch::required] fn to_socket_addrs(&self) -> io::Result<Self::Iter>;
}
impl ToSocketAddrs for str { type Iter = vec::IntoIter<SocketAddr>; }
impl ToSocketAddrs for String { type Iter = vec::IntoIter<SocketAddr>; }
impl ToSocketAddrs for SocketAddr { type Iter = vec::IntoIter<SocketAddr>; }
impl ToSocketAddrs for SocketAddrV4 { type Iter = vec::IntoIter<SocketAddr>; }
impl ToSocketAddrs for SocketAddrV6 { type Iter = vec::IntoIter<SocketAddr>; }
impl<H> ToSocketAddrs for (H, u16) { type Iter = vec::IntoIter<SocketAddr>; }
impl<T: ToSocketAddrs> ToSocketAddrs for &T { type Iter = T::Iter; }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Shutdown { Read, Write, Both }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum IpAddr { V4(Ipv4Addr), V6(Ipv6Addr) }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum SocketAddr { V4(SocketAddrV4), V6(SocketAddrV6) }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Ipv4Addr;
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Ipv6Addr;
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SocketAddrV4;
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct SocketAddrV6;
#[arch::pure] #[derive(Clone, Debug)] pub struct AddrParseError;
#[arch::pure] impl Display for IpAddr {}
#[arch::pure] impl Display for Ipv4Addr {}
#[arch::pure] impl Display for Ipv6Addr {}
#[arch::pure] impl Display for SocketAddr {}
#[arch::pure] impl Display for SocketAddrV4 {}
#[arch::pure] impl Display for SocketAddrV6 {}
#[arch::pure] impl Display for AddrParseError {}
#[arch::pure] impl crate::error::Error for AddrParseError {}
#[arch::pure] impl FromStr for IpAddr { type Err = AddrParseError; }
#[arch::pure] impl FromStr for Ipv4Addr { type Err = AddrParseError; }
#[arch::pure] impl FromStr for Ipv6Addr { type Err = AddrParseError; }
#[arch::pure] impl FromStr for SocketAddr { type Err = AddrParseError; }
#[arch::pure] impl FromStr for SocketAddrV4 { type Err = AddrParseError; }
#[arch::pure] impl FromStr for SocketAddrV6 { type Err = AddrParseError; }
#[arch::pure] impl From<Ipv4Addr> for IpAddr {}
#[arch::pure] impl From<Ipv6Addr> for IpAddr {}
#[arch::pure] impl From<[u8; 4]> for IpAddr {}
#[arch::pure] impl From<[u8; 16]> for IpAddr {}
#[arch::pure] impl From<[u16; 8]> for IpAddr {}
#[arch::pure] impl From<u32> for Ipv4Addr {}
#[arch::pure] impl From<[u8; 4]> for Ipv4Addr {}
#[arch::pure] impl From<SocketAddrV4> for SocketAddr {}
#[arch::pure] impl From<SocketAddrV6> for SocketAddr {}
#[arch::pure] impl<I: Into<IpAddr>> From<(I, u16)> for SocketAddr {}
#[arch::pure] impl IpAddr { pub fn is_loopback(&self) -> bool; pub fn is_unspecified(&self) -> bool; pub fn is_multicast(&self) -> bool; }
#[arch::pure] impl Ipv4Addr { pub fn is_loopback(&self) -> bool; pub fn is_unspecified(&self) -> bool; pub fn is_multicast(&self) -> bool; }
#[arch::pure] impl Ipv6Addr { pub fn is_loopback(&self) -> bool; pub fn is_unspecified(&self) -> bool; pub fn is_multicast(&self) -> bool; }
#[arch::pure] impl IpAddr { pub fn is_ipv4(&self) -> bool; pub fn is_ipv6(&self) -> bool; }
#[arch::pure] impl SocketAddr { pub fn is_ipv4(&self) -> bool; pub fn is_ipv6(&self) -> bool; }
#[arch::pure] impl IpAddr { pub fn to_canonical(&self) -> IpAddr; }
#[arch::pure] impl Ipv6Addr { pub fn to_canonical(&self) -> IpAddr; }
#[arch::pure] impl Ipv4Addr {
    pub const LOCALHOST: Ipv4Addr;
    pub const UNSPECIFIED: Ipv4Addr;
    pub const BROADCAST: Ipv4Addr;
    pub fn new(a: u8, b: u8, c: u8, d: u8) -> Ipv4Addr;
    pub fn octets(&self) -> [u8; 4];
    pub fn is_private(&self) -> bool;
    pub fn is_link_local(&self) -> bool;
    pub fn is_broadcast(&self) -> bool;
}
#[arch::pure] impl Ipv6Addr {
    pub const LOCALHOST: Ipv6Addr;
    pub const UNSPECIFIED: Ipv6Addr;
    pub fn new(a: u16, b: u16, c: u16, d: u16, e: u16, f: u16, g: u16, h: u16) -> Ipv6Addr;
    pub fn octets(&self) -> [u8; 16];
    pub fn segments(&self) -> [u16; 8];
    pub fn to_ipv4(&self) -> Option<Ipv4Addr>;
    pub fn to_ipv4_mapped(&self) -> Option<Ipv4Addr>;
}
#[arch::pure] impl SocketAddr { pub fn port(&self) -> u16; pub fn set_port(&mut self, port: u16); }
#[arch::pure] impl SocketAddrV4 { pub fn port(&self) -> u16; pub fn set_port(&mut self, port: u16); }
#[arch::pure] impl SocketAddrV6 { pub fn port(&self) -> u16; pub fn set_port(&mut self, port: u16); }
#[arch::pure] impl SocketAddr { pub fn new(ip: IpAddr, port: u16) -> Self; pub fn ip(&self) -> IpAddr; pub fn set_ip(&mut self, ip: IpAddr); }
#[arch::pure] impl SocketAddrV4 { pub fn new(ip: Ipv4Addr, port: u16) -> Self; pub fn ip(&self) -> &Ipv4Addr; }
#[arch::pure] impl SocketAddrV6 { pub fn new(ip: Ipv6Addr, port: u16, flow: u32, scope: u32) -> Self; pub fn ip(&self) -> &Ipv6Addr; }
