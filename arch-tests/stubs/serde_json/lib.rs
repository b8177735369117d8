//! JSON.
#![arch::audited]
pub mod macros;
use std::{fmt::Display, io::{Read, Write}};
use serde::{Deserialize, Serialize};
pub use self::{de::Deserializer, error::{Error, Result}, map::Map, ser::Serializer, value::{Number, Value}};
pub mod map;
pub mod value;
pub mod error {
    use super::*;
    pub type Result<T> = std::result::Result<T, Error>;
    #[derive(Debug)] pub struct Error;
    impl Display for Error {}
    impl std::error::Error for Error {}
    impl Error {
        pub fn line(&self) -> usize;
        pub fn column(&self) -> usize;
        pub fn is_io(&self) -> bool;
        pub fn is_syntax(&self) -> bool;
        pub fn is_data(&self) -> bool;
        pub fn is_eof(&self) -> bool;
    }
    impl serde::de::Error for Error {}
    impl serde::ser::Error for Error {}
    impl From<Error> for std::io::Error {}
}
pub mod ser {
    use super::*;
    pub use crate::{to_string, to_string_pretty, to_vec, to_vec_pretty, to_writer, to_writer_pretty};
    pub struct CompactFormatter;
    pub struct PrettyFormatter;
    pub struct Serializer<W, F = CompactFormatter>;
    impl<W: Write> Serializer<W> { pub fn new(writer: W) -> Self; pub fn pretty(writer: W) -> Serializer<W, PrettyFormatter>; }
    impl<W: Write, F> Serializer<W, F> { pub fn with_formatter(writer: W, formatter: F) -> Self; pub fn into_inner(self) -> W; }
    impl<W, F> serde::Serializer for &mut Serializer<W, F> { type Ok = (); type Error = Error; }
}
pub mod de {
    use super::*;
    pub use crate::{from_reader, from_slice, from_str};
    pub struct Deserializer<R>;
    pub struct StrRead;
    pub struct SliceRead;
    pub struct IoRead<R>;
    impl Deserializer<StrRead> { pub fn from_str(text: &str) -> Self; }
    impl Deserializer<SliceRead> { pub fn from_slice(bytes: &[u8]) -> Self; }
    impl<R: Read> Deserializer<IoRead<R>> { pub fn from_reader(reader: R) -> Self; }
    impl<R> Deserializer<R> { pub fn into_iter<T: Deserialize>(self) -> impl Iterator<Item = Result<T>>; pub fn end(&mut self) -> Result<()>; }
    impl<R> serde::Deserializer for &mut Deserializer<R> { type Error = Error; }
}
pub fn from_str<T: Deserialize>(text: &str) -> Result<T>;
pub fn from_slice<T: Deserialize>(bytes: &[u8]) -> Result<T>;
pub fn from_reader<R: Read, T: Deserialize>(reader: R) -> Result<T>;
pub fn from_value<T: Deserialize>(value: Value) -> Result<T>;
pub fn to_string<T: Serialize>(value: &T) -> Result<String>;
pub fn to_string_pretty<T: Serialize>(value: &T) -> Result<String>;
pub fn to_vec<T: Serialize>(value: &T) -> Result<Vec<u8>>;
pub fn to_vec_pretty<T: Serialize>(value: &T) -> Result<Vec<u8>>;
pub fn to_writer<W: Write, T: Serialize>(writer: W, value: &T) -> Result<()>;
pub fn to_writer_pretty<W: Write, T: Serialize>(writer: W, value: &T) -> Result<()>;
pub fn to_value<T: Serialize>(value: T) -> Result<Value>;
