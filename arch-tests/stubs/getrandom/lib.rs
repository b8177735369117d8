//! The system's source of randomness.
#![arch::audited]
#![arch::source(random)]
use std::fmt::Display;
#[arch::pure] #[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub fn fill(dest: &mut [u8]) -> Result<(), Error>;
pub fn getrandom(dest: &mut [u8]) -> Result<(), Error>;
pub fn u32() -> Result<u32, Error>;
pub fn u64() -> Result<u64, Error>;
pub struct SysRng;
