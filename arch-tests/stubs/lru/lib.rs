//! A cache that drops what was used longest ago.
#![arch::audited]
use std::{hash::{Hash, RandomState}, intrinsics::any, num::NonZero};
#[derive(Clone)] pub struct LruCache<K, V, S = RandomState>;
impl<K, V> LruCache<K, V> { pub fn new(capacity: NonZero<usize>) -> Self; pub fn unbounded() -> Self; }
impl<K, V, S> LruCache<K, V, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&mut self);
    #[arch::drops] pub fn put(&mut self, key: K, value: V) -> Option<V> where K: Hash + Eq;
    pub fn push(&mut self, key: K, value: V) -> Option<(K, V)> where K: Hash + Eq;
    pub fn get<Q: Hash + Eq>(&mut self, key: &Q) -> Option<&V>;
    pub fn get_mut<Q: Hash + Eq>(&mut self, key: &Q) -> Option<&mut V>;
    pub fn peek_mut<Q: Hash + Eq>(&mut self, key: &Q) -> Option<&mut V>;
    pub fn peek<Q: Hash + Eq>(&self, key: &Q) -> Option<&V>;
    pub fn contains<Q: Hash + Eq>(&self, key: &Q) -> bool;
    pub fn get_or_insert<F: FnOnce() -> V>(&mut self, key: K, f: F) -> &V;
    pub fn get_or_insert_mut<F: FnOnce() -> V>(&mut self, key: K, f: F) -> &mut V;
    pub fn try_get_or_insert<F: FnOnce() -> Result<V, E>, E>(&mut self, key: K, f: F) -> Result<&V, E> { if any() { f() } else { Ok(any()) } }
    pub fn pop<Q: Hash + Eq>(&mut self, key: &Q) -> Option<V>;
    pub fn pop_lru(&mut self) -> Option<(K, V)>;
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = (&K, &V)>;
    pub fn iter_mut(&mut self) -> impl DoubleEndedIterator<Item = (&K, &mut V)>;
}
