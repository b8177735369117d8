//! Files.
use crate::{ffi::OsString, io, io::{Read, Seek, SeekFrom, Write}, path::{Path, PathBuf}, time::SystemTime};
pub fn read<P: AsRef<Path>>(path: P) -> io::Result<Vec<u8>>;
pub fn read_to_string<P: AsRef<Path>>(path: P) -> io::Result<String>;
pub fn write<P: AsRef<Path>, C: AsRef<[u8]>>(path: P, contents: C) -> io::Result<()>;
pub fn create_dir<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn create_dir_all<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn remove_dir<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn remove_dir_all<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn remove_file<P: AsRef<Path>>(path: P) -> io::Result<()>;
pub fn rename<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<()>;
pub fn hard_link<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<()>;
pub fn copy<P: AsRef<Path>, Q: AsRef<Path>>(from: P, to: Q) -> io::Result<u64>;
pub fn exists<P: AsRef<Path>>(path: P) -> io::Result<bool>;
pub fn metadata<P: AsRef<Path>>(path: P) -> io::Result<Metadata>;
pub fn symlink_metadata<P: AsRef<Path>>(path: P) -> io::Result<Metadata>;
pub fn canonicalize<P: AsRef<Path>>(path: P) -> io::Result<PathBuf>;
pub fn read_link<P: AsRef<Path>>(path: P) -> io::Result<PathBuf>;
pub fn read_dir<P: AsRef<Path>>(path: P) -> io::Result<ReadDir>;
pub fn set_permissions<P: AsRef<Path>>(path: P, permissions: Permissions) -> io::Result<()>;
#[derive(Debug)] pub struct File;
#[derive(Debug)] pub struct DirEntry;
#[derive(Debug)] pub struct DirBuilder;
#[derive(Debug)] pub struct ReadDir;
impl File {
    pub fn open<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub fn create<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub fn create_new<P: AsRef<Path>>(path: P) -> io::Result<File>;
    pub fn options() -> OpenOptions;
    pub fn sync_all(&self) -> io::Result<()>;
    pub fn sync_data(&self) -> io::Result<()>;
    pub fn lock(&self) -> io::Result<()>;
    pub fn lock_shared(&self) -> io::Result<()>;
    pub fn unlock(&self) -> io::Result<()>;
    pub fn set_len(&self, size: u64) -> io::Result<()>;
    pub fn metadata(&self) -> io::Result<Metadata>;
    pub fn try_clone(&self) -> io::Result<File>;
    pub fn set_permissions(&self, permissions: Permissions) -> io::Result<()>;
    pub fn set_modified(&self, time: SystemTime) -> io::Result<()>;
}
impl Read for File { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
impl Read for &File { fn read(&mut self, buf: &mut [u8]) -> io::Result<usize>; }
impl Write for File { fn write(&mut self, buf: &[u8]) -> io::Result<usize>; fn flush(&mut self) -> io::Result<()>; }
impl Write for &File { fn write(&mut self, buf: &[u8]) -> io::Result<usize>; fn flush(&mut self) -> io::Result<()>; }
impl Seek for File { fn seek(&mut self, position: SeekFrom) -> io::Result<u64>; }
impl Seek for &File { fn seek(&mut self, position: SeekFrom) -> io::Result<u64>; }
#[derive(Clone, Debug)] pub struct OpenOptions;
impl OpenOptions {
    pub fn new() -> OpenOptions;
    pub fn read(&mut self, on: bool) -> &mut Self;
    pub fn write(&mut self, on: bool) -> &mut Self;
    pub fn append(&mut self, on: bool) -> &mut Self;
    pub fn truncate(&mut self, on: bool) -> &mut Self;
    pub fn create(&mut self, on: bool) -> &mut Self;
    pub fn create_new(&mut self, on: bool) -> &mut Self;
    pub fn open<P: AsRef<Path>>(&self, path: P) -> io::Result<File>;
}
impl DirBuilder {
    pub fn new() -> DirBuilder;
    pub fn recursive(&mut self, on: bool) -> &mut Self;
    pub fn create<P: AsRef<Path>>(&self, path: P) -> io::Result<()>;
}
impl Iterator for ReadDir { type Item = io::Result<DirEntry>; fn next(&mut self) -> Option<io::Result<DirEntry>>; }
impl DirEntry {
    #[arch::pure] pub fn path(&self) -> PathBuf;
    #[arch::pure] pub fn file_name(&self) -> OsString;
    pub fn metadata(&self) -> io::Result<Metadata>;
    pub fn file_type(&self) -> io::Result<FileType>;
}
#[arch::pure] #[derive(Clone, Debug)] pub struct Metadata;
#[arch::pure] #[derive(Clone, Debug)] pub struct Permissions;
#[arch::pure] impl Metadata {
    pub fn file_type(&self) -> FileType;
    pub fn is_dir(&self) -> bool;
    pub fn is_file(&self) -> bool;
    pub fn is_symlink(&self) -> bool;
    pub fn len(&self) -> u64;
    pub fn permissions(&self) -> Permissions;
    pub fn modified(&self) -> io::Result<SystemTime>;
    pub fn accessed(&self) -> io::Result<SystemTime>;
    pub fn created(&self) -> io::Result<SystemTime>;
}
#[arch::pure] impl Permissions { pub fn readonly(&self) -> bool; pub fn set_readonly(&mut self, on: bool); }
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct FileType;
#[arch::pure] impl FileType {
    pub fn is_dir(&self) -> bool;
    pub fn is_file(&self) -> bool;
    pub fn is_symlink(&self) -> bool;
}
