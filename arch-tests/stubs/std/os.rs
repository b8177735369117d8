//! Extensions for one platform.
use crate::{ffi::{OsStr, OsString}, io, io::{Read, Write}, net::SocketAddr, path::Path, process::ExitStatus};
use crate::fs::{DirEntry, File, FileType, Metadata, OpenOptions, Permissions};
use crate::process::Command;
pub mod raw { pub use crate::ffi::{c_char, c_int, c_long, c_uchar, c_uint, c_ulong, c_void}; }
#[arch::source(file)] pub mod fd {
    use super::*;
    pub type RawFd = i32;
    #[derive(Debug)] pub struct OwnedFd;
    #[derive(Debug)] pub struct BorrowedFd;
    impl OwnedFd { pub fn try_clone(&self) -> io::Result<OwnedFd>; }
    impl BorrowedFd { pub fn borrow_raw(fd: RawFd) -> BorrowedFd; pub fn try_clone_to_owned(&self) -> io::Result<OwnedFd>; }
    pub trait AsRawFd { #[arch::required] fn as_raw_fd(&self) -> RawFd; }
    pub trait AsFd { #[arch::required] fn as_fd(&self) -> BorrowedFd; }
    pub trait IntoRawFd { #[arch::required] fn into_raw_fd(self) -> RawFd; }
    pub trait FromRawFd { #[arch::required] fn from_raw_fd(fd: RawFd) -> Self; }
    impl AsRawFd for File {}
    impl AsRawFd for OwnedFd {}
    impl AsRawFd for BorrowedFd {}
    impl AsRawFd for io::Stdin {}
    impl AsRawFd for io::Stdout {}
    impl AsRawFd for io::Stderr {}
    impl AsRawFd for crate::net::TcpStream {}
    impl AsRawFd for crate::net::TcpListener {}
    impl AsFd for File {}
    impl AsFd for OwnedFd {}
    impl AsFd for BorrowedFd {}
    impl AsFd for io::Stdin {}
    impl AsFd for io::Stdout {}
    impl AsFd for io::Stderr {}
    impl AsFd for crate::net::TcpStream {}
    impl AsFd for crate::net::TcpListener {}
    impl IntoRawFd for File {}
    impl IntoRawFd for OwnedFd {}
    impl FromRawFd for File {}
    impl FromRawFd for crate::net::TcpListener {}
    impl FromRawFd for crate::net::TcpStream {}
    impl FromRawFd for crate::net::UdpSocket {}
    impl FromRawFd for OwnedFd {}
}
pub mod unix {
    use super::*;
    pub use super::fd as io;
    pub mod prelude { pub use super::{ffi::*, fs::{DirEntryExt, FileExt, FileTypeExt, MetadataExt, OpenOptionsExt, PermissionsExt}, io::*, process::{CommandExt, ExitStatusExt}}; }
    pub mod ffi {
        use super::*;
        pub trait OsStrExt { fn from_bytes(bytes: &[u8]) -> &Self; fn as_bytes(&self) -> &[u8]; }
        pub trait OsStringExt { fn from_vec(bytes: Vec<u8>) -> Self; fn into_vec(self) -> Vec<u8>; }
        impl OsStrExt for OsStr {}
        impl OsStringExt for OsString {}
    }
    #[arch::source(file)] pub mod fs {
        use super::*;
        pub fn symlink<P: AsRef<Path>, Q: AsRef<Path>>(original: P, link: Q) -> crate::io::Result<()>;
        #[arch::pure] pub trait MetadataExt {
            fn dev(&self) -> u64;
            fn ino(&self) -> u64;
            fn nlink(&self) -> u64;
            fn rdev(&self) -> u64;
            fn size(&self) -> u64;
            fn blksize(&self) -> u64;
            fn blocks(&self) -> u64;
            fn mode(&self) -> u32;
            fn uid(&self) -> u32;
            fn gid(&self) -> u32;
            fn atime(&self) -> i64;
            fn mtime(&self) -> i64;
            fn ctime(&self) -> i64;
        }
        #[arch::pure] pub trait PermissionsExt { fn mode(&self) -> u32; fn set_mode(&mut self, mode: u32); fn from_mode(mode: u32) -> Self; }
        #[arch::pure] pub trait FileTypeExt {
            fn is_block_device(&self) -> bool;
            fn is_char_device(&self) -> bool;
            fn is_fifo(&self) -> bool;
            fn is_socket(&self) -> bool;
        }
        pub trait OpenOptionsExt { fn mode(&mut self, mode: u32) -> &mut Self; fn custom_flags(&mut self, flags: i32) -> &mut Self; }
        pub trait DirEntryExt { fn ino(&self) -> u64; }
        pub trait FileExt {
            fn read_at(&self, buf: &mut [u8], offset: u64) -> crate::io::Result<usize>;
            fn read_exact_at(&self, buf: &mut [u8], offset: u64) -> crate::io::Result<()>;
            fn write_all_at(&self, buf: &[u8], offset: u64) -> crate::io::Result<()>;
        }
        impl MetadataExt for Metadata {}
        impl PermissionsExt for Permissions {}
        impl FileTypeExt for FileType {}
        impl OpenOptionsExt for OpenOptions {}
        impl DirEntryExt for DirEntry {}
        impl FileExt for File {}
    }
    #[arch::source(network)] pub mod net {
        use super::*;
        #[derive(Debug)] pub struct UnixStream;
        #[derive(Debug)] pub struct UnixListener;
        #[derive(Debug)] pub struct SocketAddr;
        impl UnixStream {
            pub fn connect<P: AsRef<Path>>(path: P) -> crate::io::Result<UnixStream>;
            pub fn pair() -> crate::io::Result<(UnixStream, UnixStream)>;
            pub fn try_clone(&self) -> crate::io::Result<UnixStream>;
        }
        impl Read for UnixStream { fn read(&mut self, buf: &mut [u8]) -> crate::io::Result<usize>; }
        impl Write for UnixStream { fn write(&mut self, buf: &[u8]) -> crate::io::Result<usize>; }
        impl UnixListener {
            pub fn bind<P: AsRef<Path>>(path: P) -> crate::io::Result<UnixListener>;
            pub fn accept(&self) -> crate::io::Result<(UnixStream, SocketAddr)>;
            pub fn incoming(&self) -> impl Iterator<Item = crate::io::Result<UnixStream>>;
        }
    }
    #[arch::source(process)] pub mod process {
        use super::*;
        pub fn parent_id() -> u32;
        pub trait CommandExt {
            fn uid(&mut self, id: u32) -> &mut Command;
            fn gid(&mut self, id: u32) -> &mut Command;
            fn process_group(&mut self, group: i32) -> &mut Command;
            fn pre_exec<F: FnMut() -> crate::io::Result<()>>(&mut self, f: F) -> &mut Command;
            fn exec(&mut self) -> crate::io::Error;
        }
        #[arch::pure] pub trait ExitStatusExt { fn from_raw(raw: i32) -> Self; fn signal(&self) -> Option<i32>; fn core_dumped(&self) -> bool; }
        impl CommandExt for Command {}
        impl ExitStatusExt for ExitStatus {}
    }
}
pub mod windows {
    use super::*;
    pub mod prelude { pub use super::{ffi::*, fs::MetadataExt}; }
    pub mod ffi {
        use super::*;
        pub trait OsStrExt { fn encode_wide(&self) -> impl Iterator<Item = u16>; }
        pub trait OsStringExt { fn from_wide(wide: &[u16]) -> Self; }
        impl OsStrExt for OsStr {}
        impl OsStringExt for OsString {}
    }
    #[arch::source(file)] pub mod fs {
        use super::*;
        #[arch::pure] pub trait MetadataExt { fn file_attributes(&self) -> u32; fn file_size(&self) -> u64; }
        impl MetadataExt for Metadata {}
    }
    #[arch::source(file)] pub mod io {}
    #[arch::source(process)] pub mod process {
        use super::*;
        pub trait CommandExt { fn creation_flags(&mut self, flags: u32) -> &mut Command; fn raw_arg<S: AsRef<OsStr>>(&mut self, text: S) -> &mut Command; }
        impl CommandExt for Command {}
    }
}
#[arch::source(file)] pub mod linux {}
#[arch::source(file)] pub mod wasi {}
