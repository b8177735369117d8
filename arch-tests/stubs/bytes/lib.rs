//! Byte buffers.
#![arch::audited]
use std::{fmt, io::{Read, Write}, ops::{Deref, DerefMut}, slice, vec};
pub mod buf { pub use crate::{Buf, BufMut}; }
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Bytes;
impl Deref for Bytes { type Target = [u8]; }
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct BytesMut;
impl Deref for BytesMut { type Target = [u8]; }
impl DerefMut for BytesMut {}
impl Bytes { pub fn new() -> Self; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn split_off(&mut self, at: usize) -> Self; pub fn split_to(&mut self, at: usize) -> Self; pub fn truncate(&mut self, len: usize); pub fn clear(&mut self); }
impl BytesMut { pub fn new() -> Self; pub fn len(&self) -> usize; pub fn is_empty(&self) -> bool; pub fn split_off(&mut self, at: usize) -> Self; pub fn split_to(&mut self, at: usize) -> Self; pub fn truncate(&mut self, len: usize); pub fn clear(&mut self); }
impl Bytes {
    pub fn from_static(bytes: &[u8]) -> Bytes;
    pub fn copy_from_slice(bytes: &[u8]) -> Bytes;
    pub fn slice<R>(&self, range: R) -> Bytes;
}
impl BytesMut {
    pub fn with_capacity(n: usize) -> BytesMut;
    pub fn zeroed(n: usize) -> BytesMut;
    pub fn capacity(&self) -> usize;
    pub fn reserve(&mut self, additional: usize);
    pub fn resize(&mut self, len: usize, value: u8);
    pub fn extend_from_slice(&mut self, bytes: &[u8]);
    pub fn split(&mut self) -> BytesMut;
    pub fn freeze(self) -> Bytes;
}
impl AsRef<[u8]> for Bytes {}
impl AsRef<[u8]> for BytesMut {}
impl From<&[u8]> for Bytes {}
impl From<&[u8]> for BytesMut {}
impl From<&str> for Bytes {}
impl From<&str> for BytesMut {}
impl FromIterator<u8> for Bytes {}
impl FromIterator<u8> for BytesMut {}
impl Buf for Bytes {}
impl Buf for BytesMut {}
impl From<Vec<u8>> for Bytes {}
impl From<String> for Bytes {}
impl From<BytesMut> for Bytes {}
impl From<Bytes> for Vec<u8> {}
impl From<BytesMut> for Vec<u8> {}
impl AsMut<[u8]> for BytesMut {}
impl Extend<u8> for BytesMut {}
impl Extend<&u8> for BytesMut {}
impl BufMut for BytesMut {}
impl fmt::Write for BytesMut {}
impl IntoIterator for Bytes { type Item = u8; type IntoIter = vec::IntoIter<u8>; }
impl IntoIterator for BytesMut { type Item = u8; type IntoIter = vec::IntoIter<u8>; }
impl IntoIterator for &Bytes { type Item = &u8; type IntoIter = slice::Iter<u8>; }
impl IntoIterator for &BytesMut { type Item = &u8; type IntoIter = slice::Iter<u8>; }
pub trait Buf {
    #[arch::required] fn remaining(&self) -> usize;
    #[arch::required] fn chunk(&self) -> &[u8];
    #[arch::required] fn advance(&mut self, n: usize);
    fn has_remaining(&self) -> bool;
    fn get_u8(&mut self) -> u8;
    fn get_u16(&mut self) -> u16;
    fn get_u32(&mut self) -> u32;
    fn get_u64(&mut self) -> u64;
    fn get_u128(&mut self) -> u128;
    fn get_i8(&mut self) -> i8;
    fn get_i16(&mut self) -> i16;
    fn get_i32(&mut self) -> i32;
    fn get_i64(&mut self) -> i64;
    fn get_f32(&mut self) -> f32;
    fn get_f64(&mut self) -> f64;
    fn get_u16_le(&mut self) -> u16;
    fn get_u32_le(&mut self) -> u32;
    fn get_u64_le(&mut self) -> u64;
    fn get_i32_le(&mut self) -> i32;
    fn get_i64_le(&mut self) -> i64;
    fn copy_to_slice(&mut self, dest: &mut [u8]);
    fn copy_to_bytes(&mut self, len: usize) -> Bytes;
    fn reader(self) -> impl Read;
    fn get_uint(&mut self, bytes: usize) -> u64;
    fn get_i16_le(&mut self) -> i16;
    fn get_f32_le(&mut self) -> f32;
    fn get_f64_le(&mut self) -> f64;
    fn take(self, limit: usize) -> impl Buf;
}
pub trait BufMut {
    #[arch::required] fn remaining_mut(&self) -> usize;
    #[arch::required] fn advance_mut(&mut self, n: usize);
    fn put<T: Buf>(&mut self, src: T);
    fn put_slice(&mut self, src: &[u8]);
    fn put_u8(&mut self, n: u8);
    fn put_u16(&mut self, n: u16);
    fn put_u32(&mut self, n: u32);
    fn put_u64(&mut self, n: u64);
    fn put_u128(&mut self, n: u128);
    fn put_i8(&mut self, n: i8);
    fn put_i16(&mut self, n: i16);
    fn put_i32(&mut self, n: i32);
    fn put_i64(&mut self, n: i64);
    fn put_f32(&mut self, n: f32);
    fn put_f64(&mut self, n: f64);
    fn put_u16_le(&mut self, n: u16);
    fn put_u32_le(&mut self, n: u32);
    fn put_u64_le(&mut self, n: u64);
    fn put_i32_le(&mut self, n: i32);
    fn put_i64_le(&mut self, n: i64);
    fn writer(self) -> impl Write;
}
impl<T: Buf> Buf for &mut T {}
impl<T: Buf> Buf for Box<T> {}
impl<T: BufMut> BufMut for &mut T {}
impl<T: BufMut> BufMut for Box<T> {}
impl Buf for &[u8] {}
impl<T> Buf for std::io::Cursor<T> {}
impl BufMut for Vec<u8> {}
impl BufMut for &mut [u8] {}
