//! Reading and writing.
use crate::{collections::VecDeque, fmt::{Arguments, Display}, ops::Deref};
pub type Result<T> = crate::result::Result<T, Error>;
pub mod prelude { pub use super::{BufRead, Read, Seek, Write}; }
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl crate::error::Error for Error {}
impl Error {
    pub fn new<E: Into<Box<dyn crate::error::Error>>>(kind: ErrorKind, error: E) -> Error;
    pub fn other<E: Into<Box<dyn crate::error::Error>>>(error: E) -> Error;
    #[arch::source(environment)] pub fn last_os_error() -> Error;
    pub fn from_raw_os_error(code: i32) -> Error;
    pub fn raw_os_error(&self) -> Option<i32>;
    pub fn kind(&self) -> ErrorKind;
    pub fn get_ref(&self) -> Option<&dyn crate::error::Error>;
    pub fn into_inner(self) -> Option<Box<dyn crate::error::Error>>;
    pub fn downcast<E>(self) -> crate::result::Result<E, Error>;
}
impl From<ErrorKind> for Error {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum ErrorKind { NotFound, PermissionDenied, ConnectionRefused, ConnectionReset, HostUnreachable, NetworkUnreachable, ConnectionAborted, NotConnected, AddrInUse, AddrNotAvailable, NetworkDown, BrokenPipe, AlreadyExists, WouldBlock, NotADirectory, IsADirectory, DirectoryNotEmpty, ReadOnlyFilesystem, StaleNetworkFileHandle, InvalidInput, InvalidData, TimedOut, WriteZero, StorageFull, NotSeekable, QuotaExceeded, FileTooLarge, ResourceBusy, ExecutableFileBusy, Deadlock, CrossesDevices, TooManyLinks, InvalidFilename, ArgumentListTooLong, Interrupted, Unsupported, UnexpectedEof, OutOfMemory, Other }
impl Display for ErrorKind {}
pub trait Read {
    #[arch::required] fn read(&mut self, buf: &mut [u8]) -> Result<usize>;
    fn read_vectored(&mut self, bufs: &mut [IoSliceMut]) -> Result<usize>;
    fn read_to_end(&mut self, buf: &mut Vec<u8>) -> Result<usize>;
    fn read_to_string(&mut self, buf: &mut String) -> Result<usize>;
    fn read_exact(&mut self, buf: &mut [u8]) -> Result<()>;
    fn by_ref(&mut self) -> &mut Self;
    fn bytes(self) -> Bytes<Self>;
    fn chain<R: Read>(self, next: R) -> Chain<Self, R>;
    fn take(self, limit: u64) -> Take<Self>;
}
pub trait Write {
    #[arch::required] fn write(&mut self, buf: &[u8]) -> Result<usize>;
    #[arch::required] fn flush(&mut self) -> Result<()>;
    fn write_vectored(&mut self, bufs: &[IoSlice]) -> Result<usize>;
    fn write_all(&mut self, buf: &[u8]) -> Result<()>;
    fn write_fmt(&mut self, args: Arguments) -> Result<()>;
    fn by_ref(&mut self) -> &mut Self;
}
pub trait BufRead: Read {
    #[arch::required] fn fill_buf(&mut self) -> Result<&[u8]>;
    #[arch::required] fn consume(&mut self, amount: usize);
    fn read_until(&mut self, byte: u8, buf: &mut Vec<u8>) -> Result<usize>;
    fn skip_until(&mut self, byte: u8) -> Result<usize>;
    fn read_line(&mut self, buf: &mut String) -> Result<usize>;
    fn split(self, byte: u8) -> Split<Self>;
    fn lines(self) -> Lines<Self>;
}
pub trait Seek {
    #[arch::required] fn seek(&mut self, position: SeekFrom) -> Result<u64>;
    fn rewind(&mut self) -> Result<()>;
    fn stream_position(&mut self) -> Result<u64>;
    fn seek_relative(&mut self, offset: i64) -> Result<()>;
}
pub trait IsTerminal {
    #[arch::required] #[arch::source(environment)] fn is_terminal(&self) -> bool;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum SeekFrom { Start(u64), End(i64), Current(i64) }
impl<T: Read> Read for &mut T {}
impl<T: Read> Read for Box<T> {}
impl<T: Write> Write for &mut T {}
impl<T: Write> Write for Box<T> {}
impl<T: BufRead> BufRead for &mut T {}
impl<T: BufRead> BufRead for Box<T> {}
impl<T: Seek> Seek for &mut T {}
impl<T: Seek> Seek for Box<T> {}
impl Read for &[u8] {}
impl Read for VecDeque<u8> {}
impl Read for Empty {}
impl BufRead for &[u8] {}
impl BufRead for VecDeque<u8> {}
impl BufRead for Empty {}
impl Write for &mut [u8] {}
impl Write for Vec<u8> {}
impl Write for VecDeque<u8> {}
impl Write for Empty {}
impl Write for Sink {}
pub struct Bytes<R>;
impl<R: Read> Iterator for Bytes<R> { type Item = Result<u8>; }
pub struct Split<B>;
impl<B: BufRead> Iterator for Split<B> { type Item = Result<Vec<u8>>; }
pub struct Lines<B>;
impl<B: BufRead> Iterator for Lines<B> { type Item = Result<String>; }
pub struct IoSlice;
impl Deref for IoSlice { type Target = [u8]; }
pub struct IoSliceMut;
impl Deref for IoSliceMut { type Target = [u8]; }
impl IoSlice { pub fn new(buf: &[u8]) -> IoSlice; }
#[derive(Debug)] pub struct BufReader<T>;
#[derive(Debug)] pub struct BufWriter<T>;
#[derive(Debug)] pub struct LineWriter<T>;
#[derive(Debug)] pub struct Take<T>;
#[derive(Debug)] pub struct IntoInnerError<T>;
#[derive(Clone, Debug, Default)] pub struct Cursor<T>;
pub struct Chain<T, U>;
impl<T> BufReader<T> { pub fn new(inner: T) -> Self; pub fn with_capacity(capacity: usize, inner: T) -> Self; }
impl<T> BufWriter<T> { pub fn new(inner: T) -> Self; pub fn with_capacity(capacity: usize, inner: T) -> Self; }
impl<T> LineWriter<T> { pub fn new(inner: T) -> Self; pub fn with_capacity(capacity: usize, inner: T) -> Self; }
impl<T> BufReader<T> { pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; }
impl<T> BufWriter<T> { pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; }
impl<T> LineWriter<T> { pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; }
impl<T> Take<T> { pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; }
impl<T> Cursor<T> { pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; }
impl<T> BufReader<T> { pub fn into_inner(self) -> T; }
impl<T> Take<T> { pub fn into_inner(self) -> T; }
impl<T> Cursor<T> { pub fn into_inner(self) -> T; }
impl<T> BufReader<T> { pub fn buffer(&self) -> &[u8]; pub fn capacity(&self) -> usize; }
impl<T> BufWriter<T> { pub fn buffer(&self) -> &[u8]; pub fn capacity(&self) -> usize; }
impl<T: Write> BufWriter<T> { pub fn into_inner(self) -> crate::result::Result<T, IntoInnerError<Self>>; }
impl<T: Write> LineWriter<T> { pub fn into_inner(self) -> crate::result::Result<T, IntoInnerError<Self>>; }
impl<T> IntoInnerError<T> { pub fn error(&self) -> &Error; pub fn into_error(self) -> Error; pub fn into_inner(self) -> T; }
impl<T> Take<T> { pub fn limit(&self) -> u64; pub fn set_limit(&mut self, limit: u64); }
impl<T> Cursor<T> { pub fn new(inner: T) -> Self; pub fn position(&self) -> u64; pub fn set_position(&mut self, position: u64); }
impl<T: Read> Read for BufReader<T> {}
impl<T: Read> BufRead for BufReader<T> {}
impl<T: Write> Write for BufWriter<T> {}
impl<T: Write> Write for LineWriter<T> {}
impl<T: Seek> Seek for BufReader<T> {}
impl<T: Seek> Seek for BufWriter<T> {}
impl<T: Read> Read for Take<T> {}
impl<T: BufRead> BufRead for Take<T> {}
impl<T: Read, U: Read> Read for Chain<T, U> {}
impl<T: BufRead, U: BufRead> BufRead for Chain<T, U> {}
impl<T> Read for Cursor<T> {}
impl<T> BufRead for Cursor<T> {}
impl<T> Write for Cursor<T> {}
impl<T> Seek for Cursor<T> {}
#[derive(Debug)] pub struct Empty;
#[derive(Debug)] pub struct Sink;
#[derive(Debug)] pub struct Repeat;
#[derive(Debug)] pub struct Stdout;
#[derive(Debug)] pub struct StdoutLock;
#[derive(Debug)] pub struct Stderr;
#[derive(Debug)] pub struct StderrLock;
impl Read for Repeat {}
pub fn empty() -> Empty;
pub fn sink() -> Sink;
pub fn repeat(byte: u8) -> Repeat;
pub fn copy<R: Read, W: Write>(reader: &mut R, writer: &mut W) -> Result<u64>;
pub fn read_to_string<R: Read>(reader: R) -> Result<String>;
pub fn stdout() -> Stdout;
pub fn stderr() -> Stderr;
impl Stdout { pub fn lock(&self) -> StdoutLock; }
impl Stderr { pub fn lock(&self) -> StderrLock; }
impl Write for Stdout {}
impl Write for &Stdout {}
impl Write for StdoutLock {}
impl Write for Stderr {}
impl Write for &Stderr {}
impl Write for StderrLock {}
#[arch::source(environment)] impl IsTerminal for Stdin { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for StdinLock { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for Stdout { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for StdoutLock { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for Stderr { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for StderrLock { fn is_terminal(&self) -> bool; }
#[arch::source(environment)] impl IsTerminal for crate::fs::File { fn is_terminal(&self) -> bool; }
#[arch::source(input)] pub fn stdin() -> Stdin;
#[arch::source(input)] #[derive(Debug)] pub struct Stdin;
#[arch::source(input)] #[derive(Debug)] pub struct StdinLock;
#[arch::source(input)] impl Stdin {
    pub fn lock(&self) -> StdinLock;
    pub fn read_line(&self, buf: &mut String) -> Result<usize>;
    pub fn lines(self) -> Lines<StdinLock>;
}
#[arch::source(input)] impl Read for Stdin { fn read(&mut self, buf: &mut [u8]) -> Result<usize>; }
#[arch::source(input)] impl Read for &Stdin { fn read(&mut self, buf: &mut [u8]) -> Result<usize>; }
#[arch::source(input)] impl Read for StdinLock { fn read(&mut self, buf: &mut [u8]) -> Result<usize>; }
#[arch::source(input)] impl BufRead for StdinLock { fn fill_buf(&mut self) -> Result<&[u8]>; }
#[arch::source(process)] pub fn pipe() -> Result<(PipeReader, PipeWriter)>;
#[arch::source(process)] #[derive(Debug)] pub struct PipeReader;
#[arch::source(process)] #[derive(Debug)] pub struct PipeWriter;
#[arch::source(process)] impl Read for PipeReader { fn read(&mut self, buf: &mut [u8]) -> Result<usize>; }
#[arch::source(process)] impl Write for PipeWriter { fn write(&mut self, buf: &[u8]) -> Result<usize>; fn flush(&mut self) -> Result<()>; }
