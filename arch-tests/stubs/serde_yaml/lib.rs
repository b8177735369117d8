//! YAML.
use std::{fmt::Display, io::{Read, Write}};
use serde::{Deserialize, Serialize};
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub type Result<T> = std::result::Result<T, Error>;
pub fn from_str<T: Deserialize>(text: &str) -> Result<T>;
pub fn from_slice<T: Deserialize>(bytes: &[u8]) -> Result<T>;
pub fn from_reader<R: Read, T: Deserialize>(reader: R) -> Result<T>;
pub fn to_string<T: Serialize>(value: &T) -> Result<String>;
pub fn to_writer<W: Write, T: Serialize>(writer: W, value: &T) -> Result<()>;
