//! TOML.
use std::{fmt::Display, str::FromStr};
use serde::{Deserialize, Serialize};
pub use self::{de::from_str, ser::{to_string, to_string_pretty}, value::{Table, Value}};
pub mod de {
    use super::*;
    #[derive(Clone, Debug)] pub struct Error;
    impl Display for Error {}
    impl std::error::Error for Error {}
    pub fn from_str<T: Deserialize>(text: &str) -> Result<T, Error>;
}
pub mod ser {
    use super::*;
    #[derive(Clone, Debug)] pub struct Error;
    impl Display for Error {}
    impl std::error::Error for Error {}
    pub fn to_string<T: Serialize>(value: &T) -> Result<String, Error>;
    pub fn to_string_pretty<T: Serialize>(value: &T) -> Result<String, Error>;
}
pub mod map {
    #[derive(Clone, Debug, Default, PartialEq)] pub struct Map<K, V>;
    impl<K, V> Map<K, V> {
        pub fn new() -> Self;
        pub fn get<Q>(&self, key: &Q) -> Option<&V>;
        pub fn insert(&mut self, key: K, value: V) -> Option<V>;
        pub fn remove<Q>(&mut self, key: &Q) -> Option<V>;
        pub fn iter(&self) -> Iter<K, V>;
        pub fn contains_key<Q>(&self, key: &Q) -> bool;
    }
    pub struct Iter<K, V>;
    impl<K, V> Iterator for Iter<K, V> { type Item = (&K, &V); }
    impl<K, V> DoubleEndedIterator for Iter<K, V> {}
    impl<K, V> ExactSizeIterator for Iter<K, V> {}
    pub struct IntoIter<K, V>;
    impl<K, V> Iterator for IntoIter<K, V> { type Item = (K, V); }
    impl<K, V> DoubleEndedIterator for IntoIter<K, V> {}
    impl<K, V> ExactSizeIterator for IntoIter<K, V> {}
    impl<K, V> IntoIterator for Map<K, V> { type Item = (K, V); type IntoIter = IntoIter<K, V>; }
    impl<K, V> IntoIterator for &Map<K, V> { type Item = (&K, &V); type IntoIter = Iter<K, V>; }
}
pub mod value {
    use super::*;
    pub type Table = crate::map::Map<String, Value>;
    #[derive(Clone, Copy, Debug, PartialEq)] pub struct Datetime;
    #[derive(Clone, Debug, PartialEq)] pub enum Value { String(String), Integer(i64), Float(f64), Boolean(bool), Datetime(Datetime), Array(Vec<Value>), Table(Table) }
    impl Value {
        pub fn get<I>(&self, index: I) -> Option<&Value>;
        pub fn as_str(&self) -> Option<&str>;
        pub fn as_integer(&self) -> Option<i64>;
        pub fn as_bool(&self) -> Option<bool>;
        pub fn as_array(&self) -> Option<&Vec<Value>>;
        pub fn as_table(&self) -> Option<&Table>;
        pub fn try_into<T: Deserialize>(self) -> Result<T, de::Error>;
    }
    impl Display for Value {}
    impl Display for Table {}
    impl Display for Datetime {}
    impl Serialize for Value {}
    impl Serialize for Table {}
    impl Serialize for Datetime {}
    impl Deserialize for Value {}
    impl Deserialize for Table {}
    impl Deserialize for Datetime {}
    impl FromStr for Value { type Err = de::Error; }
    impl FromStr for Table { type Err = de::Error; }
    impl FromStr for Datetime { type Err = de::Error; }
}
