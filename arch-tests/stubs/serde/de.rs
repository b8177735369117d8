//! Deserialising.
use std::{borrow::Cow, collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque}, fmt, fmt::{Display, Formatter}, net::{IpAddr, SocketAddr}, num::NonZero, ops::Range, path::PathBuf, rc::Rc, sync::Arc, time::{Duration, SystemTime}};
pub trait Deserialize {
    #[arch::required] fn deserialize<D: Deserializer>(deserializer: D) -> Result<Self, D::Error>;
}
pub trait DeserializeOwned: Deserialize {}
impl<T: Deserialize> DeserializeOwned for T {}
pub trait DeserializeSeed {
    type Value;
    #[arch::required] fn deserialize<D: Deserializer>(self, deserializer: D) -> Result<Self::Value, D::Error>;
}
pub trait Error: std::error::Error {
    #[arch::required] fn custom<T: Display>(message: T) -> Self;
    fn invalid_type(unexpected: Unexpected, expected: &dyn Expected) -> Self;
    fn invalid_value(unexpected: Unexpected, expected: &dyn Expected) -> Self;
    fn invalid_length(len: usize, expected: &dyn Expected) -> Self;
    fn unknown_variant(name: &str, expected: &[&str]) -> Self;
    fn unknown_field(name: &str, expected: &[&str]) -> Self;
    fn missing_field(field: &str) -> Self;
    fn duplicate_field(field: &str) -> Self;
}
pub trait Expected { #[arch::required] fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[derive(Clone, Copy, Debug)] pub enum Unexpected { Bool(bool), Unsigned(u64), Signed(i64), Float(f64), Char(char), Str(&str), Bytes(&[u8]), Unit, Option, NewtypeStruct, Seq, Map, Enum, UnitVariant, NewtypeVariant, TupleVariant, StructVariant, Other(&str) }
#[derive(Clone, Copy, Debug, Default)] pub struct IgnoredAny;
pub trait Deserializer {
    type Error: Error;
    #[arch::required] fn deserialize_any<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_bool<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_i8<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_i16<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_i32<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_i64<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_u8<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_u16<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_u32<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_u64<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_f32<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_f64<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_char<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_str<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_string<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_bytes<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_byte_buf<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_option<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_unit<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_seq<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_map<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_identifier<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_ignored_any<V: Visitor>(self, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_unit_struct<V: Visitor>(self, name: &str, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_newtype_struct<V: Visitor>(self, name: &str, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_tuple<V: Visitor>(self, len: usize, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_tuple_struct<V: Visitor>(self, name: &str, len: usize, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_struct<V: Visitor>(self, name: &str, parts: &[&str], visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn deserialize_enum<V: Visitor>(self, name: &str, parts: &[&str], visitor: V) -> Result<V::Value, Self::Error>;
    fn is_human_readable(&self) -> bool;
}
// A deserialiser may call any of these, so all count as required.
pub trait Visitor {
    type Value;
    #[arch::required] fn expecting(&self, f: &mut Formatter) -> fmt::Result;
    #[arch::required] fn visit_bool<E: Error>(self, v: bool) -> Result<Self::Value, E>;
    #[arch::required] fn visit_i8<E: Error>(self, v: i8) -> Result<Self::Value, E>;
    #[arch::required] fn visit_i16<E: Error>(self, v: i16) -> Result<Self::Value, E>;
    #[arch::required] fn visit_i32<E: Error>(self, v: i32) -> Result<Self::Value, E>;
    #[arch::required] fn visit_i64<E: Error>(self, v: i64) -> Result<Self::Value, E>;
    #[arch::required] fn visit_i128<E: Error>(self, v: i128) -> Result<Self::Value, E>;
    #[arch::required] fn visit_u8<E: Error>(self, v: u8) -> Result<Self::Value, E>;
    #[arch::required] fn visit_u16<E: Error>(self, v: u16) -> Result<Self::Value, E>;
    #[arch::required] fn visit_u32<E: Error>(self, v: u32) -> Result<Self::Value, E>;
    #[arch::required] fn visit_u64<E: Error>(self, v: u64) -> Result<Self::Value, E>;
    #[arch::required] fn visit_u128<E: Error>(self, v: u128) -> Result<Self::Value, E>;
    #[arch::required] fn visit_f32<E: Error>(self, v: f32) -> Result<Self::Value, E>;
    #[arch::required] fn visit_f64<E: Error>(self, v: f64) -> Result<Self::Value, E>;
    #[arch::required] fn visit_char<E: Error>(self, v: char) -> Result<Self::Value, E>;
    #[arch::required] fn visit_str<E: Error>(self, v: &str) -> Result<Self::Value, E>;
    #[arch::required] fn visit_borrowed_str<E: Error>(self, v: &str) -> Result<Self::Value, E>;
    #[arch::required] fn visit_string<E: Error>(self, v: String) -> Result<Self::Value, E>;
    #[arch::required] fn visit_bytes<E: Error>(self, v: &[u8]) -> Result<Self::Value, E>;
    #[arch::required] fn visit_borrowed_bytes<E: Error>(self, v: &[u8]) -> Result<Self::Value, E>;
    #[arch::required] fn visit_byte_buf<E: Error>(self, v: Vec<u8>) -> Result<Self::Value, E>;
    #[arch::required] fn visit_none<E: Error>(self) -> Result<Self::Value, E>;
    #[arch::required] fn visit_unit<E: Error>(self) -> Result<Self::Value, E>;
    #[arch::required] fn visit_some<D: Deserializer>(self, deserializer: D) -> Result<Self::Value, D::Error>;
    #[arch::required] fn visit_newtype_struct<D: Deserializer>(self, deserializer: D) -> Result<Self::Value, D::Error>;
    #[arch::required] fn visit_seq<A: SeqAccess>(self, seq: A) -> Result<Self::Value, A::Error>;
    #[arch::required] fn visit_map<A: MapAccess>(self, map: A) -> Result<Self::Value, A::Error>;
    #[arch::required] fn visit_enum<A: EnumAccess>(self, data: A) -> Result<Self::Value, A::Error>;
}
pub trait SeqAccess {
    type Error: Error;
    #[arch::required] fn next_element_seed<T: DeserializeSeed>(&mut self, seed: T) -> Result<Option<T::Value>, Self::Error>;
    fn next_element<T: Deserialize>(&mut self) -> Result<Option<T>, Self::Error>;
    fn size_hint(&self) -> Option<usize>;
}
pub trait MapAccess {
    type Error: Error;
    #[arch::required] fn next_key_seed<K: DeserializeSeed>(&mut self, seed: K) -> Result<Option<K::Value>, Self::Error>;
    #[arch::required] fn next_value_seed<V: DeserializeSeed>(&mut self, seed: V) -> Result<V::Value, Self::Error>;
    fn next_key<K: Deserialize>(&mut self) -> Result<Option<K>, Self::Error>;
    fn next_value<V: Deserialize>(&mut self) -> Result<V, Self::Error>;
    fn next_entry<K: Deserialize, V: Deserialize>(&mut self) -> Result<Option<(K, V)>, Self::Error>;
    fn size_hint(&self) -> Option<usize>;
}
pub trait EnumAccess {
    type Error: Error;
    type Variant: VariantAccess<Error = Self::Error>;
    #[arch::required] fn variant_seed<V: DeserializeSeed>(self, seed: V) -> Result<(V::Value, Self::Variant), Self::Error>;
    fn variant<V: Deserialize>(self) -> Result<(V, Self::Variant), Self::Error>;
}
pub trait VariantAccess {
    type Error: Error;
    #[arch::required] fn unit_variant(self) -> Result<(), Self::Error>;
    #[arch::required] fn newtype_variant_seed<T: DeserializeSeed>(self, seed: T) -> Result<T::Value, Self::Error>;
    fn newtype_variant<T: Deserialize>(self) -> Result<T, Self::Error>;
    #[arch::required] fn tuple_variant<V: Visitor>(self, len: usize, visitor: V) -> Result<V::Value, Self::Error>;
    #[arch::required] fn struct_variant<V: Visitor>(self, fields: &[&str], visitor: V) -> Result<V::Value, Self::Error>;
}
impl Deserialize for () {}
impl Deserialize for bool {}
impl Deserialize for char {}
impl Deserialize for &str {}
impl Deserialize for String {}
impl Deserialize for Box<str> {}
impl Deserialize for Arc<str> {}
impl Deserialize for Cow<str> {}
impl Deserialize for u8 {}
impl Deserialize for u16 {}
impl Deserialize for u32 {}
impl Deserialize for u64 {}
impl Deserialize for u128 {}
impl Deserialize for usize {}
impl Deserialize for i8 {}
impl Deserialize for i16 {}
impl Deserialize for i32 {}
impl Deserialize for i64 {}
impl Deserialize for i128 {}
impl Deserialize for isize {}
impl Deserialize for f32 {}
impl Deserialize for f64 {}
impl Deserialize for PathBuf {}
impl Deserialize for Duration {}
impl Deserialize for SystemTime {}
impl Deserialize for IpAddr {}
impl Deserialize for SocketAddr {}
impl Deserialize for IgnoredAny {}
impl<T: Deserialize> Deserialize for (T,) {}
impl<T: Deserialize> Deserialize for Option<T> {}
impl<T: Deserialize> Deserialize for Box<T> {}
impl<T: Deserialize> Deserialize for Box<[T]> {}
impl<T: Deserialize> Deserialize for Rc<T> {}
impl<T: Deserialize> Deserialize for Arc<T> {}
impl<T: Deserialize> Deserialize for Vec<T> {}
impl<T: Deserialize> Deserialize for VecDeque<T> {}
impl<T: Deserialize> Deserialize for BTreeSet<T> {}
impl<T: Deserialize> Deserialize for Range<T> {}
impl<T: Deserialize> Deserialize for NonZero<T> {}
impl<T: Deserialize> Deserialize for std::cell::RefCell<T> {}
impl<T: Deserialize> Deserialize for std::sync::Mutex<T> {}
impl<T: Deserialize> Deserialize for std::sync::RwLock<T> {}
impl<T: Deserialize, const N: usize> Deserialize for [T; N] {}
impl<A: Deserialize, B: Deserialize> Deserialize for (A, B) {}
impl<A: Deserialize, B: Deserialize> Deserialize for Result<A, B> {}
impl<A: Deserialize, B: Deserialize> Deserialize for BTreeMap<A, B> {}
impl<A: Deserialize, B: Deserialize, C: Deserialize> Deserialize for (A, B, C) {}
impl<K: Deserialize, V: Deserialize, H> Deserialize for HashMap<K, V, H> {}
impl<T: Deserialize, H> Deserialize for HashSet<T, H> {}
pub trait IntoDeserializer<E = value::Error> {
    type Deserializer: Deserializer<Error = E>;
    #[arch::required] fn into_deserializer(self) -> Self::Deserializer;
}
impl<E> IntoDeserializer<E> for &str { type Deserializer = value::StrDeserializer<E>; }
impl<E> IntoDeserializer<E> for String { type Deserializer = value::StringDeserializer<E>; }
pub mod value {
    use super::{Deserializer, MapAccess, SeqAccess};
    pub struct Error;
    pub struct StrDeserializer<E>;
    pub struct StringDeserializer<E>;
    pub struct MapAccessDeserializer<A>;
    pub struct SeqAccessDeserializer<A>;
    impl<A> MapAccessDeserializer<A> { pub fn new(map: A) -> Self; }
    impl<A> SeqAccessDeserializer<A> { pub fn new(seq: A) -> Self; }
    impl<E> Deserializer for StrDeserializer<E> { type Error = E; }
    impl<E> Deserializer for StringDeserializer<E> { type Error = E; }
    impl<A: MapAccess> Deserializer for MapAccessDeserializer<A> { type Error = A::Error; }
    impl<A: SeqAccess> Deserializer for SeqAccessDeserializer<A> { type Error = A::Error; }
}
