//! A fast hasher, seeded at random.
#![arch::audited]
use std::{fmt, fmt::{Debug, Formatter}, hash::{BuildHasher, Hash, Hasher}, ops::{Deref, DerefMut}};
use std::collections::{hash_map, hash_set};
pub use random_state::RandomState;
pub mod random_state {
    use super::*;
    #[arch::random_hasher] #[derive(Clone, Debug)] pub struct RandomState;
    impl RandomState {
        #[arch::source(random)] pub fn new() -> RandomState;
        #[arch::source(random)] pub fn with_seed(key: usize) -> RandomState;
        #[arch::source(random)] pub fn generate_with(a: u64, b: u64, c: u64, d: u64) -> RandomState;
        pub fn with_seeds(a: u64, b: u64, c: u64, d: u64) -> RandomState;
        pub fn hash_one<T: Hash>(&self, value: T) -> u64;
    }
    #[arch::source(random)] impl Default for RandomState { fn default() -> RandomState; }
    impl BuildHasher for RandomState { type Hasher = crate::AHasher; }
}
#[derive(Clone, Debug)] pub struct AHasher;
#[arch::source(random)] impl Default for AHasher { fn default() -> AHasher; }
impl Hasher for AHasher {}
pub type HashMap<K, V> = std::collections::HashMap<K, V, RandomState>;
pub type HashSet<T> = std::collections::HashSet<T, RandomState>;
pub trait HashMapExt { fn new() -> Self; fn with_capacity(capacity: usize) -> Self; }
pub trait HashSetExt { fn new() -> Self; fn with_capacity(capacity: usize) -> Self; }
impl<K, V, S> HashMapExt for std::collections::HashMap<K, V, S> {}
impl<T, S> HashSetExt for std::collections::HashSet<T, S> {}
#[arch::hashed] #[arch::keyed] #[derive(Clone, PartialEq, Eq)] pub struct AHashMap<K, V, S = RandomState>;
impl<K, V> AHashMap<K, V, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<K, V, S> Deref for AHashMap<K, V, S> { type Target = std::collections::HashMap<K, V, S>; }
impl<K, V, S> DerefMut for AHashMap<K, V, S> {}
impl<K, V> Default for AHashMap<K, V, RandomState> {}
impl<K, V> FromIterator<(K, V)> for AHashMap<K, V, RandomState> {}
impl<K, V, S> Extend<(K, V)> for AHashMap<K, V, S> {}
#[arch::hash_order] impl<K, V, S> IntoIterator for AHashMap<K, V, S> { type Item = (K, V); type IntoIter = hash_map::IntoIter<K, V>; fn into_iter(self) -> hash_map::IntoIter<K, V>; }
#[arch::hash_order] impl<K, V, S> IntoIterator for &AHashMap<K, V, S> { type Item = (&K, &V); type IntoIter = hash_map::Iter<K, V>; fn into_iter(self) -> hash_map::Iter<K, V>; }
#[arch::hash_order] impl<K: Debug, V: Debug, S> Debug for AHashMap<K, V, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<K: serde::Serialize, V: serde::Serialize, S> serde::Serialize for AHashMap<K, V, S> { fn serialize<W: serde::Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error>; }
#[arch::hashed] #[arch::keyed] #[derive(Clone, PartialEq, Eq)] pub struct AHashSet<T, S = RandomState>;
impl<T> AHashSet<T, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<T, S> Deref for AHashSet<T, S> { type Target = std::collections::HashSet<T, S>; }
impl<T, S> DerefMut for AHashSet<T, S> {}
impl<T> Default for AHashSet<T, RandomState> {}
impl<T> FromIterator<T> for AHashSet<T, RandomState> {}
impl<T, S> Extend<T> for AHashSet<T, S> {}
#[arch::hash_order] impl<T, S> IntoIterator for AHashSet<T, S> { type Item = T; type IntoIter = hash_set::IntoIter<T>; fn into_iter(self) -> hash_set::IntoIter<T>; }
#[arch::hash_order] impl<T, S> IntoIterator for &AHashSet<T, S> { type Item = &T; type IntoIter = hash_set::Iter<T>; fn into_iter(self) -> hash_set::Iter<T>; }
#[arch::hash_order] impl<T: Debug, S> Debug for AHashSet<T, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<T: serde::Serialize, S> serde::Serialize for AHashSet<T, S> { fn serialize<W: serde::Serializer>(&self, serializer: W) -> Result<W::Ok, W::Error>; }
#[arch::hash_order] impl<K, V, S> IntoIterator for &mut AHashMap<K, V, S> { type Item = (&K, &mut V); type IntoIter = hash_map::IterMut<K, V>; fn into_iter(self) -> hash_map::IterMut<K, V>; }
