//! Protocol Buffers.
use std::fmt::Display;
pub use bytes;
pub mod alloc { pub use std::{borrow, boxed, collections, string, vec}; }
pub trait Message {
    fn encode<B>(&self, buffer: &mut B) -> Result<(), EncodeError>;
    fn encode_to_vec(&self) -> Vec<u8>;
    fn encode_length_delimited<B>(&self, buffer: &mut B) -> Result<(), EncodeError>;
    fn encode_length_delimited_to_vec(&self) -> Vec<u8>;
    fn decode<B>(buffer: B) -> Result<Self, DecodeError>;
    fn decode_length_delimited<B>(buffer: B) -> Result<Self, DecodeError>;
    fn merge<B>(&mut self, buffer: B) -> Result<(), DecodeError>;
    #[arch::required] fn encoded_len(&self) -> usize;
    #[arch::required] fn clear(&mut self);
}
#[derive(Clone, Debug, PartialEq, Eq)] pub struct DecodeError;
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct EncodeError;
impl Display for DecodeError {}
impl Display for EncodeError {}
impl std::error::Error for DecodeError {}
impl std::error::Error for EncodeError {}
