//! JSON objects.
use std::ops::{Index, IndexMut};
use crate::Value;
#[derive(Clone, Debug, PartialEq, Eq)] pub struct Map<K, V>;
impl Map<String, Value> {
    pub fn new() -> Self;
    pub fn with_capacity(capacity: usize) -> Self;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn clear(&mut self);
    pub fn get<Q>(&self, key: &Q) -> Option<&Value>;
    pub fn get_mut<Q>(&mut self, key: &Q) -> Option<&mut Value>;
    pub fn contains_key<Q>(&self, key: &Q) -> bool;
    pub fn insert(&mut self, key: String, value: Value) -> Option<Value>;
    pub fn remove<Q>(&mut self, key: &Q) -> Option<Value>;
    pub fn append(&mut self, other: &mut Self);
    pub fn entry<T: Into<String>>(&mut self, key: T) -> Entry;
    pub fn retain<F: FnMut(&String, &mut Value) -> bool>(&mut self, f: F);
    pub fn iter(&self) -> Iter;
    pub fn iter_mut(&mut self) -> IterMut;
    pub fn keys(&self) -> Keys;
    pub fn values(&self) -> Values;
    pub fn values_mut(&mut self) -> ValuesMut;
}
impl Default for Map<String, Value> {}
impl FromIterator<(String, Value)> for Map<String, Value> {}
impl Extend<(String, Value)> for Map<String, Value> {}
impl serde::Serialize for Map<String, Value> {}
impl serde::Deserialize for Map<String, Value> {}
impl<Q> Index<&Q> for Map<String, Value> { type Output = Value; }
impl<Q> IndexMut<&Q> for Map<String, Value> {}
impl IntoIterator for Map<String, Value> { type Item = (String, Value); type IntoIter = IntoIter; }
impl IntoIterator for &Map<String, Value> { type Item = (&String, &Value); type IntoIter = Iter; }
impl IntoIterator for &mut Map<String, Value> { type Item = (&String, &mut Value); type IntoIter = IterMut; }
pub struct IntoIter;
impl Iterator for IntoIter { type Item = (String, Value); }
impl DoubleEndedIterator for IntoIter {}
impl ExactSizeIterator for IntoIter {}
pub struct Iter;
impl Iterator for Iter { type Item = (&String, &Value); }
impl DoubleEndedIterator for Iter {}
impl ExactSizeIterator for Iter {}
pub struct IterMut;
impl Iterator for IterMut { type Item = (&String, &mut Value); }
impl DoubleEndedIterator for IterMut {}
impl ExactSizeIterator for IterMut {}
pub struct Keys;
impl Iterator for Keys { type Item = &String; }
impl DoubleEndedIterator for Keys {}
impl ExactSizeIterator for Keys {}
pub struct Values;
impl Iterator for Values { type Item = &Value; }
impl DoubleEndedIterator for Values {}
impl ExactSizeIterator for Values {}
pub struct ValuesMut;
impl Iterator for ValuesMut { type Item = &mut Value; }
impl DoubleEndedIterator for ValuesMut {}
impl ExactSizeIterator for ValuesMut {}
pub enum Entry { Vacant(VacantEntry), Occupied(OccupiedEntry) }
pub struct VacantEntry;
pub struct OccupiedEntry;
impl Entry {
    pub fn or_insert(self, default: Value) -> &mut Value;
    pub fn or_insert_with<F: FnOnce() -> Value>(self, default: F) -> &mut Value;
    pub fn and_modify<F: FnOnce(&mut Value)>(self, f: F) -> Self;
}
