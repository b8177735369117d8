//! Child processes.
use std::{ffi::OsStr, io, path::Path, pin::Pin, process::{ExitStatus, Stdio}, task::{Context, Poll}};
use crate::io::{AsyncRead, AsyncWrite, ReadBuf};
use std::process::Output;
#[derive(Debug)] pub struct Command;
#[derive(Debug)] pub struct ChildStdin;
#[derive(Debug)] pub struct ChildStdout;
#[derive(Debug)] pub struct ChildStderr;
impl Command {
    pub fn new<T: AsRef<OsStr>>(program: T) -> Command;
    pub fn arg<T: AsRef<OsStr>>(&mut self, value: T) -> &mut Command;
    pub fn env_remove<T: AsRef<OsStr>>(&mut self, value: T) -> &mut Command;
    pub fn args<I: IntoIterator>(&mut self, values: I) -> &mut Command;
    pub fn envs<I: IntoIterator>(&mut self, values: I) -> &mut Command;
    pub fn env<T: AsRef<OsStr>, U: AsRef<OsStr>>(&mut self, key: T, value: U) -> &mut Command;
    pub fn env_clear(&mut self) -> &mut Command;
    pub fn current_dir<P: AsRef<Path>>(&mut self, dir: P) -> &mut Command;
    pub fn stdin<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn stdout<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn stderr<T: Into<Stdio>>(&mut self, stream: T) -> &mut Command;
    pub fn kill_on_drop(&mut self, on: bool) -> &mut Command;
    pub fn spawn(&mut self) -> io::Result<Child>;
    pub async fn output(&mut self) -> io::Result<Output>;
    pub async fn status(&mut self) -> io::Result<ExitStatus>;
}
#[derive(Debug)] pub struct Child { pub stdin: Option<ChildStdin>, pub stdout: Option<ChildStdout>, pub stderr: Option<ChildStderr> }
impl Child {
    pub fn id(&self) -> Option<u32>;
    pub fn start_kill(&mut self) -> io::Result<()>;
    pub async fn kill(&mut self) -> io::Result<()>;
    pub async fn wait(&mut self) -> io::Result<ExitStatus>;
    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>>;
    pub async fn wait_with_output(self) -> io::Result<Output>;
}
impl AsyncRead for ChildStdout { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncRead for ChildStderr { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncWrite for ChildStdin { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
