//! Processes.
use crate::{ffi::OsStr, fmt::Display, io, io::{Read, Write}, path::Path};
#[arch::pure] pub fn exit(code: i32) -> !;
#[arch::pure] pub fn abort() -> !;
pub fn id() -> u32;
#[derive(Debug)] pub struct Command;
#[derive(Debug)] pub struct Stdio;
#[derive(Debug)] pub struct ChildStdin;
#[derive(Debug)] pub struct ChildStdout;
#[derive(Debug)] pub struct ChildStderr;
impl Command {
    pub fn new<S: AsRef<OsStr>>(program: S) -> Command;
    pub fn arg<S: AsRef<OsStr>>(&mut self, value: S) -> &mut Command;
    pub fn env_remove<S: AsRef<OsStr>>(&mut self, value: S) -> &mut Command;
    pub fn args<I: IntoIterator<Item = S>, S: AsRef<OsStr>>(&mut self, args: I) -> &mut Command;
    pub fn env<K: AsRef<OsStr>, V: AsRef<OsStr>>(&mut self, key: K, value: V) -> &mut Command;
    pub fn envs<I: IntoIterator<Item = (K, V)>, K, V>(&mut self, vars: I) -> &mut Command;
    pub fn env_clear(&mut self) -> &mut Command;
    pub fn current_dir<P: AsRef<Path>>(&mut self, dir: P) -> &mut Command;
    pub fn stdin<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn stdout<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn stderr<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn spawn(&mut self) -> io::Result<Child>;
    pub fn output(&mut self) -> io::Result<Output>;
    pub fn status(&mut self) -> io::Result<ExitStatus>;
    pub fn get_program(&self) -> &OsStr;
    pub fn get_args(&self) -> impl Iterator<Item = &OsStr>;
}
impl Stdio {
    pub fn piped() -> Stdio;
    pub fn inherit() -> Stdio;
    pub fn null() -> Stdio;
}
impl From<ChildStdin> for Stdio {}
impl From<ChildStdout> for Stdio {}
impl From<ChildStderr> for Stdio {}
impl From<crate::fs::File> for Stdio {}
impl From<io::PipeReader> for Stdio {}
impl From<io::PipeWriter> for Stdio {}
#[derive(Debug)] pub struct Child { pub stdin: Option<ChildStdin>, pub stdout: Option<ChildStdout>, pub stderr: Option<ChildStderr> }
impl Child {
    pub fn id(&self) -> u32;
    pub fn kill(&mut self) -> io::Result<()>;
    pub fn wait(&mut self) -> io::Result<ExitStatus>;
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>>;
    pub fn wait_with_output(self) -> io::Result<Output>;
}
impl Write for ChildStdin { fn write(&mut self, buf: &[u8]) -> io::Result<usize>; fn flush(&mut self) -> io::Result<()>; }
impl Read for ChildStdout { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
impl Read for ChildStderr { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
#[arch::pure] #[derive(Clone, Debug)] pub struct Output { pub status: ExitStatus, pub stdout: Vec<u8>, pub stderr: Vec<u8> }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct ExitStatus;
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct ExitCode;
#[arch::pure] impl ExitStatus { pub fn success(&self) -> bool; pub fn code(&self) -> Option<i32>; }
#[arch::pure] impl Display for ExitStatus {}
#[arch::pure] impl ExitCode { pub const SUCCESS: ExitCode; pub const FAILURE: ExitCode; }
#[arch::pure] impl From<u8> for ExitCode {}
#[arch::pure] pub trait Termination {
    #[arch::required] fn report(self) -> ExitCode;
}
