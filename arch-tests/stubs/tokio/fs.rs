//! Files.
use std::{ffi::OsString, io, io::SeekFrom, path::{Path, PathBuf}, pin::Pin, task::{Context, Poll}};
use crate::io::{AsyncRead, AsyncSeek, AsyncWrite, ReadBuf};
use std::fs::{FileType, Metadata, Permissions};
pub async fn read<P: AsRef<Path>>(path: P) -> io::Result<Vec<u8>>;
pub async fn read_to_string<P: AsRef<Path>>(path: P) -> io::Result<String>;
pub async fn write<P: AsRef<Path>, T: AsRef<[u8]>>(path: P, contents: T) -> io::Result<()>;
pub async fn create_dir<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub async fn create_dir_all<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub async fn remove_dir<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub async fn remove_dir_all<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub async fn remove_file<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub async fn rename<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<()>;
pub async fn hard_link<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<()>;
pub async fn symlink<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<()>;
pub async fn copy<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<u64>;
pub async fn try_exists<P: AsRef<Path>>(path: P) -> io::Result<bool>;
pub async fn metadata<P: AsRef<Path>>(path: P) -> io::Result<Metadata>;
pub async fn symlink_metadata<P: AsRef<Path>>(path: P) -> io::Result<Metadata>;
pub async fn canonicalize<P: AsRef<Path>>(path: P) -> io::Result<PathBuf>;
pub async fn read_link<P: AsRef<Path>>(path: P) -> io::Result<PathBuf>;
pub async fn read_dir<P: AsRef<Path>>(path: P) -> io::Result<ReadDir>;
pub async fn set_permissions<P: AsRef<Path>>(path: P, permissions: Permissions) -> io::Result<()>;
#[derive(Debug)] pub struct File;
#[derive(Debug)] pub struct OpenOptions;
#[derive(Debug)] pub struct ReadDir;
#[derive(Debug)] pub struct DirEntry;
impl File {
    pub async fn open<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub async fn create<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub async fn create_new<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub fn options() -> OpenOptions;
    pub fn from_std(file: std::fs::File) -> File;
    pub async fn into_std(self) -> std::fs::File;
    pub async fn sync_all(&self) -> io::Result<()>;
    pub async fn sync_data(&self) -> io::Result<()>;
    pub async fn set_len(&self, size: u64) -> io::Result<()>;
    pub async fn metadata(&self) -> io::Result<Metadata>;
}
impl AsyncRead for File { fn poll_read(self: Pin<&mut Self>, cx: &mut Context, buf: &mut ReadBuf) -> Poll<io::Result<()>>; }
impl AsyncWrite for File { fn poll_write(self: Pin<&mut Self>, cx: &mut Context, buf: &[u8]) -> Poll<io::Result<usize>>; }
impl AsyncSeek for File { fn start_seek(self: Pin<&mut Self>, position: SeekFrom) -> io::Result<()>; }
impl OpenOptions {
    pub fn new() -> OpenOptions;
    pub fn read(&mut self, on: bool) -> &mut Self;
    pub fn write(&mut self, on: bool) -> &mut Self;
    pub fn append(&mut self, on: bool) -> &mut Self;
    pub fn truncate(&mut self, on: bool) -> &mut Self;
    pub fn create(&mut self, on: bool) -> &mut Self;
    pub fn create_new(&mut self, on: bool) -> &mut Self;
    pub async fn open<P: AsRef<Path>>(&self, path: P) -> io::Result<File>;
}
impl ReadDir { pub async fn next_entry(&mut self) -> io::Result<Option<DirEntry>>; }
impl DirEntry {
    pub fn path(&self) -> PathBuf;
    pub fn file_name(&self) -> OsString;
    pub async fn metadata(&self) -> io::Result<Metadata>;
    pub async fn file_type(&self) -> io::Result<FileType>;
}
