//! Untyped JSON.
use std::{fmt::Display, ops::{Index, IndexMut}, str::FromStr};
use crate::{Error, Result};
use serde::{Deserialize, Serialize};
pub use crate::{from_value, map::Map, to_value};
#[derive(Clone, Debug, Default, Eq, Hash)] pub enum Value { Null, Bool(bool), Number(Number), String(String), Array(Vec<Value>), Object(Map<String, Value>) }
impl Value {
    pub fn get<I>(&self, index: I) -> Option<&Value>;
    pub fn get_mut<I>(&mut self, index: I) -> Option<&mut Value>;
    pub fn pointer(&self, pointer: &str) -> Option<&Value>;
    pub fn pointer_mut(&mut self, pointer: &str) -> Option<&mut Value>;
    pub fn is_null(&self) -> bool;
    pub fn is_boolean(&self) -> bool;
    pub fn is_number(&self) -> bool;
    pub fn is_i64(&self) -> bool;
    pub fn is_u64(&self) -> bool;
    pub fn is_f64(&self) -> bool;
    pub fn is_string(&self) -> bool;
    pub fn is_array(&self) -> bool;
    pub fn is_object(&self) -> bool;
    pub fn as_bool(&self) -> Option<bool>;
    pub fn as_i64(&self) -> Option<i64>;
    pub fn as_u64(&self) -> Option<u64>;
    pub fn as_f64(&self) -> Option<f64>;
    pub fn as_str(&self) -> Option<&str>;
    pub fn as_number(&self) -> Option<&Number>;
    pub fn as_array(&self) -> Option<&Vec<Value>>;
    pub fn as_array_mut(&mut self) -> Option<&mut Vec<Value>>;
    pub fn as_object(&self) -> Option<&Map<String, Value>>;
    pub fn as_object_mut(&mut self) -> Option<&mut Map<String, Value>>;
    pub fn take(&mut self) -> Value;
}
impl<I> Index<I> for Value { type Output = Value; }
impl<I> IndexMut<I> for Value {}
impl<I> PartialEq<I> for Value {}
impl From<()> for Value {}
impl From<bool> for Value {}
impl From<i32> for Value {}
impl From<i64> for Value {}
impl From<u8> for Value {}
impl From<u16> for Value {}
impl From<u32> for Value {}
impl From<u64> for Value {}
impl From<usize> for Value {}
impl From<f32> for Value {}
impl From<f64> for Value {}
impl From<&str> for Value {}
impl From<String> for Value {}
impl From<Number> for Value {}
impl From<Map<String, Value>> for Value {}
impl<T: Into<Value>> From<Vec<T>> for Value {}
impl<T: Into<Value>> From<&[T]> for Value {}
impl<T: Into<Value>> From<Option<T>> for Value {}
impl<T: Into<Value>> FromIterator<T> for Value {}
impl<K: Into<String>, V: Into<Value>> FromIterator<(K, V)> for Value {}
impl FromStr for Value { type Err = Error; }
impl FromStr for Number { type Err = Error; }
impl serde::Deserializer for Value { type Error = Error; }
impl serde::Deserializer for &Value { type Error = Error; }
impl Display for Value {}
impl Display for Number {}
impl Display for RawValue {}
impl Serialize for Value {}
impl Serialize for Number {}
impl Serialize for RawValue {}
impl Deserialize for Value {}
impl Deserialize for Number {}
impl Deserialize for Box<RawValue> {}
impl Deserialize for &RawValue {}
#[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct Number;
impl Number {
    pub fn as_i64(&self) -> Option<i64>;
    pub fn as_u64(&self) -> Option<u64>;
    pub fn as_f64(&self) -> Option<f64>;
    pub fn is_i64(&self) -> bool;
    pub fn is_u64(&self) -> bool;
    pub fn is_f64(&self) -> bool;
    pub fn from_f64(f: f64) -> Option<Number>;
}
impl From<i32> for Number {}
impl From<i64> for Number {}
impl From<u32> for Number {}
impl From<u64> for Number {}
impl From<usize> for Number {}
#[derive(Debug)] pub struct RawValue;
impl RawValue { pub fn from_string(json: String) -> Result<Box<RawValue>>; pub fn get(&self) -> &str; }
impl ToOwned for RawValue { type Owned = Box<RawValue>; }
impl Clone for Box<RawValue> {}
pub fn to_raw_value<T: Serialize>(value: &T) -> Result<Box<RawValue>>;
