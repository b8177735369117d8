//! Storage with versioned keys.
use std::ops::{Index, IndexMut};
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct DefaultKey;
#[derive(Clone, Debug)] pub struct SlotMap<K, V>;
impl<V> SlotMap<DefaultKey, V> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<K, V> SlotMap<K, V> {
    pub fn with_key() -> Self;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn contains_key(&self, key: K) -> bool;
    pub fn get(&self, key: K) -> Option<&V>;
    pub fn get_mut(&mut self, key: K) -> Option<&mut V>;
    pub fn insert(&mut self, value: V) -> K;
    pub fn insert_with_key<F: FnOnce(K) -> V>(&mut self, f: F) -> K { f(std::intrinsics::any()); std::intrinsics::any() }
    pub fn remove(&mut self, key: K) -> Option<V>;
    #[arch::drops] pub fn clear(&mut self);
    #[arch::drops] pub fn retain<F: FnMut(K, &mut V) -> bool>(&mut self, f: F);
    pub fn drain(&mut self) -> impl Iterator<Item = (K, V)>;
    pub fn iter(&self) -> impl Iterator<Item = (K, &V)>;
    pub fn iter_mut(&mut self) -> impl Iterator<Item = (K, &mut V)>;
    pub fn keys(&self) -> impl Iterator<Item = K>;
    pub fn values(&self) -> impl Iterator<Item = &V>;
    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V>;
}
impl<K, V> Default for SlotMap<K, V> {}
impl<K, V> Index<K> for SlotMap<K, V> { type Output = V; }
impl<K, V> IndexMut<K> for SlotMap<K, V> {}
