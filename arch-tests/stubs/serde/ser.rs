//! Serialising.
use std::{borrow::Cow, collections::{BTreeMap, BTreeSet, BinaryHeap, HashMap, HashSet, LinkedList, VecDeque}, fmt::Display, net::{IpAddr, SocketAddr}, num::NonZero, ops::Range, path::{Path, PathBuf}, rc::Rc, sync::Arc, time::{Duration, SystemTime}};
pub trait Serialize {
    #[arch::required] fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>;
}
pub trait Error: std::error::Error {
    #[arch::required] fn custom<T: Display>(message: T) -> Self;
}
pub trait Serializer {
    type Ok;
    type Error: Error;
    type SerializeSeq: SerializeSeq<Ok = Self::Ok, Error = Self::Error>;
    type SerializeTuple: SerializeTuple<Ok = Self::Ok, Error = Self::Error>;
    type SerializeTupleStruct: SerializeTupleStruct<Ok = Self::Ok, Error = Self::Error>;
    type SerializeTupleVariant: SerializeTupleVariant<Ok = Self::Ok, Error = Self::Error>;
    type SerializeMap: SerializeMap<Ok = Self::Ok, Error = Self::Error>;
    type SerializeStruct: SerializeStruct<Ok = Self::Ok, Error = Self::Error>;
    type SerializeStructVariant: SerializeStructVariant<Ok = Self::Ok, Error = Self::Error>;
    #[arch::required] fn serialize_bool(self, v: bool) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_i8(self, v: i8) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_i16(self, v: i16) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_i32(self, v: i32) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_i64(self, v: i64) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_u8(self, v: u8) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_u16(self, v: u16) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_u32(self, v: u32) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_u64(self, v: u64) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_f32(self, v: f32) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_f64(self, v: f64) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_char(self, v: char) -> Result<Self::Ok, Self::Error>;
    fn serialize_i128(self, v: i128) -> Result<Self::Ok, Self::Error>;
    fn serialize_u128(self, v: u128) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_str(self, v: &str) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_unit_struct(self, v: &str) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_bytes(self, v: &[u8]) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_none(self) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_unit(self) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_some<T: Serialize>(self, value: &T) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_unit_variant(self, name: &str, index: u32, variant: &str) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_newtype_struct<T: Serialize>(self, name: &str, value: &T) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_newtype_variant<T: Serialize>(self, name: &str, index: u32, variant: &str, value: &T) -> Result<Self::Ok, Self::Error>;
    #[arch::required] fn serialize_seq(self, len: Option<usize>) -> Result<Self::SerializeSeq, Self::Error>;
    #[arch::required] fn serialize_tuple(self, len: usize) -> Result<Self::SerializeTuple, Self::Error>;
    #[arch::required] fn serialize_tuple_struct(self, name: &str, len: usize) -> Result<Self::SerializeTupleStruct, Self::Error>;
    #[arch::required] fn serialize_tuple_variant(self, name: &str, index: u32, variant: &str, len: usize) -> Result<Self::SerializeTupleVariant, Self::Error>;
    #[arch::required] fn serialize_map(self, len: Option<usize>) -> Result<Self::SerializeMap, Self::Error>;
    #[arch::required] fn serialize_struct(self, name: &str, len: usize) -> Result<Self::SerializeStruct, Self::Error>;
    #[arch::required] fn serialize_struct_variant(self, name: &str, index: u32, variant: &str, len: usize) -> Result<Self::SerializeStructVariant, Self::Error>;
    fn collect_seq<I: IntoIterator>(self, iter: I) -> Result<Self::Ok, Self::Error> where I::Item: Serialize;
    fn collect_map<K: Serialize, V: Serialize, I: IntoIterator<Item = (K, V)>>(self, iter: I) -> Result<Self::Ok, Self::Error>;
    fn collect_str<T: Display>(self, value: &T) -> Result<Self::Ok, Self::Error>;
    fn is_human_readable(&self) -> bool;
}
pub trait SerializeSeq {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_element<T: Serialize>(&mut self, value: &T) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeTuple {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_element<T: Serialize>(&mut self, value: &T) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeTupleStruct {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_field<T: Serialize>(&mut self, value: &T) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeTupleVariant {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_field<T: Serialize>(&mut self, value: &T) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeStruct {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_field<T: Serialize>(&mut self, key: &str, value: &T) -> Result<(), Self::Error>;
    fn skip_field(&mut self, key: &str) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeStructVariant {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_field<T: Serialize>(&mut self, key: &str, value: &T) -> Result<(), Self::Error>;
    fn skip_field(&mut self, key: &str) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub trait SerializeMap {
    type Ok;
    type Error: Error;
    #[arch::required] fn serialize_key<T: Serialize>(&mut self, part: &T) -> Result<(), Self::Error>;
    #[arch::required] fn serialize_value<T: Serialize>(&mut self, part: &T) -> Result<(), Self::Error>;
    fn serialize_entry<K: Serialize, V: Serialize>(&mut self, key: &K, value: &V) -> Result<(), Self::Error>;
    #[arch::required] fn end(self) -> Result<Self::Ok, Self::Error>;
}
pub struct Impossible<Ok, Error>;
impl Serialize for () {}
impl Serialize for bool {}
impl Serialize for char {}
impl Serialize for str {}
impl Serialize for String {}
impl Serialize for u8 {}
impl Serialize for u16 {}
impl Serialize for u32 {}
impl Serialize for u64 {}
impl Serialize for u128 {}
impl Serialize for usize {}
impl Serialize for i8 {}
impl Serialize for i16 {}
impl Serialize for i32 {}
impl Serialize for i64 {}
impl Serialize for i128 {}
impl Serialize for isize {}
impl Serialize for f32 {}
impl Serialize for f64 {}
impl Serialize for Path {}
impl Serialize for PathBuf {}
impl Serialize for Duration {}
impl Serialize for SystemTime {}
impl Serialize for IpAddr {}
impl Serialize for SocketAddr {}
impl<T: Serialize> Serialize for &T {}
impl<T: Serialize> Serialize for &mut T {}
impl<T: Serialize> Serialize for [T] {}
impl<T: Serialize> Serialize for (T,) {}
impl<T: Serialize> Serialize for Option<T> {}
impl<T: Serialize> Serialize for Box<T> {}
impl<T: Serialize> Serialize for Rc<T> {}
impl<T: Serialize> Serialize for Arc<T> {}
impl<T: Serialize> Serialize for Cow<T> {}
impl<T: Serialize> Serialize for Vec<T> {}
impl<T: Serialize> Serialize for VecDeque<T> {}
impl<T: Serialize> Serialize for LinkedList<T> {}
impl<T: Serialize> Serialize for BinaryHeap<T> {}
impl<T: Serialize> Serialize for BTreeSet<T> {}
impl<T: Serialize> Serialize for Range<T> {}
impl<T: Serialize> Serialize for NonZero<T> {}
impl<T: Serialize> Serialize for std::cell::Cell<T> {}
impl<T: Serialize> Serialize for std::cell::RefCell<T> {}
impl<T: Serialize> Serialize for std::sync::Mutex<T> {}
impl<T: Serialize> Serialize for std::sync::RwLock<T> {}
impl<T: Serialize, const N: usize> Serialize for [T; N] {}
impl<A: Serialize, B: Serialize> Serialize for (A, B) {}
impl<A: Serialize, B: Serialize> Serialize for Result<A, B> {}
impl<A: Serialize, B: Serialize> Serialize for BTreeMap<A, B> {}
impl<A: Serialize, B: Serialize, C: Serialize> Serialize for (A, B, C) {}
impl<A: Serialize, B: Serialize, C: Serialize, D: Serialize> Serialize for (A, B, C, D) {}
#[arch::hash_order] impl<K: Serialize, V: Serialize, H> Serialize for HashMap<K, V, H> { fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>; }
#[arch::hash_order] impl<T: Serialize, H> Serialize for HashSet<T, H> { fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>; }
