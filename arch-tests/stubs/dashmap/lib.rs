//! Concurrent hash maps.
#![arch::audited]
use std::{fmt, fmt::{Debug, Formatter}, hash::{Hash, RandomState}, ops::{Deref, DerefMut}};
use self::mapref::{entry::*, multiple::{RefMulti, RefMutMulti}, one::{Ref, RefMut}};
pub use self::mapref::entry::{Entry, OccupiedEntry, VacantEntry};
#[arch::hashed] #[arch::keyed] #[arch::shared_state] #[derive(Clone)] pub struct DashMap<K, V, S = RandomState>;
impl<K, V> DashMap<K, V, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<K, V, S> DashMap<K, V, S> {
    pub fn with_hasher(hasher: S) -> Self;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&self);
    pub fn insert(&self, key: K, value: V) -> Option<V> where K: Hash + Eq;
    pub fn entry(&self, key: K) -> Entry<K, V> where K: Hash + Eq;
    pub fn contains_key<Q: Hash + Eq>(&self, key: &Q) -> bool;
    pub fn get<Q: Hash + Eq>(&self, key: &Q) -> Option<Ref<K, V>>;
    pub fn get_mut<Q: Hash + Eq>(&self, key: &Q) -> Option<RefMut<K, V>>;
    pub fn remove<Q: Hash + Eq>(&self, key: &Q) -> Option<(K, V)>;
    pub fn remove_if<Q: Hash + Eq, F: FnOnce(&K, &V) -> bool>(&self, key: &Q, f: F) -> Option<(K, V)>;
    pub fn alter<Q: Hash + Eq, F: FnOnce(&K, V) -> V>(&self, key: &Q, f: F);
    pub fn view<Q: Hash + Eq, R, F: FnOnce(&K, &V) -> R>(&self, key: &Q, f: F) -> Option<R>;
    #[arch::hash_order] #[arch::order_blind] #[arch::drops] pub fn retain<F: FnMut(&K, &mut V) -> bool>(&self, f: F);
    #[arch::hash_order] #[arch::order_blind] pub fn alter_all<F: FnMut(&K, V) -> V>(&self, f: F);
    #[arch::hash_order] pub fn iter(&self) -> iter::Iter<K, V>;
    #[arch::hash_order] pub fn iter_mut(&self) -> iter::IterMut<K, V>;
}
impl<K, V, S> Default for DashMap<K, V, S> {}
impl<K, V, S> FromIterator<(K, V)> for DashMap<K, V, S> {}
impl<K, V, S> Extend<(K, V)> for DashMap<K, V, S> {}
#[arch::hash_order] impl<K, V, S> IntoIterator for DashMap<K, V, S> { type Item = (K, V); type IntoIter = iter::OwningIter<K, V>; fn into_iter(self) -> iter::OwningIter<K, V>; }
#[arch::hash_order] impl<K, V, S> IntoIterator for &DashMap<K, V, S> { type Item = RefMulti<K, V>; type IntoIter = iter::Iter<K, V>; fn into_iter(self) -> iter::Iter<K, V>; }
#[arch::hash_order] impl<K: Debug, V: Debug, S> Debug for DashMap<K, V, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<K: serde::Serialize, V: serde::Serialize, H> serde::Serialize for DashMap<K, V, H> { fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>; }
#[arch::hashed] #[arch::keyed] #[arch::shared_state] #[derive(Clone)] pub struct DashSet<K, S = RandomState>;
impl<K> DashSet<K, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<K, S> DashSet<K, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&self);
    pub fn insert(&self, key: K) -> bool where K: Hash + Eq;
    pub fn contains<Q: Hash + Eq>(&self, key: &Q) -> bool;
    pub fn remove<Q: Hash + Eq>(&self, key: &Q) -> Option<K>;
    #[arch::hash_order] #[arch::order_blind] #[arch::drops] pub fn retain<F: FnMut(&K) -> bool>(&self, f: F);
    #[arch::hash_order] pub fn iter(&self) -> iter_set::Iter<K>;
}
impl<K, S> Default for DashSet<K, S> {}
impl<K, S> FromIterator<K> for DashSet<K, S> {}
impl<K, S> Extend<K> for DashSet<K, S> {}
#[arch::hash_order] impl<K, S> IntoIterator for DashSet<K, S> { type Item = K; type IntoIter = iter_set::OwningIter<K>; fn into_iter(self) -> iter_set::OwningIter<K>; }
#[arch::hash_order] impl<K: Debug, S> Debug for DashSet<K, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<K: serde::Serialize, H> serde::Serialize for DashSet<K, H> { fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error>; }
pub mod iter {
    use super::*;
    #[arch::borrows] pub struct Iter<K, V>;
    impl<K, V> Iterator for Iter<K, V> { type Item = RefMulti<K, V>; }
    #[arch::borrows] pub struct IterMut<K, V>;
    impl<K, V> Iterator for IterMut<K, V> { type Item = RefMutMulti<K, V>; }
    pub struct OwningIter<K, V>;
    impl<K, V> Iterator for OwningIter<K, V> { type Item = (K, V); }
}
pub mod iter_set {
    #[arch::borrows] pub struct Iter<K>;
    impl<K> Iterator for Iter<K> { type Item = crate::setref::multiple::RefMulti<K>; }
    pub struct OwningIter<K>;
    impl<K> Iterator for OwningIter<K> { type Item = K; }
}
pub mod setref {
    use super::*;
    pub mod multiple {
        use super::*;
        #[arch::borrows] pub struct RefMulti<K>;
        impl<K> Deref for RefMulti<K> { type Target = K; }
        impl<K> RefMulti<K> { pub fn key(&self) -> &K; }
    }
}
pub mod mapref {
    use super::*;
    pub mod one {
        use super::*;
        #[arch::borrows] pub struct Ref<K, V>;
        impl<K, V> Deref for Ref<K, V> { type Target = V; }
        #[arch::borrows] pub struct RefMut<K, V>;
        impl<K, V> Deref for RefMut<K, V> { type Target = V; }
        impl<K, V> DerefMut for RefMut<K, V> {}
        impl<K, V> Ref<K, V> { pub fn key(&self) -> &K; pub fn value(&self) -> &V; pub fn pair(&self) -> (&K, &V); }
        impl<K, V> RefMut<K, V> { pub fn key(&self) -> &K; pub fn value(&self) -> &V; pub fn pair(&self) -> (&K, &V); }
        impl<K, V> RefMut<K, V> { pub fn value_mut(&mut self) -> &mut V; pub fn downgrade(self) -> Ref<K, V>; }
    }
    pub mod multiple {
        use super::*;
        #[arch::borrows] pub struct RefMulti<K, V>;
        impl<K, V> Deref for RefMulti<K, V> { type Target = V; }
        #[arch::borrows] pub struct RefMutMulti<K, V>;
        impl<K, V> Deref for RefMutMulti<K, V> { type Target = V; }
        impl<K, V> DerefMut for RefMutMulti<K, V> {}
        impl<K, V> RefMulti<K, V> { pub fn key(&self) -> &K; pub fn value(&self) -> &V; pub fn pair(&self) -> (&K, &V); }
        impl<K, V> RefMutMulti<K, V> { pub fn key(&self) -> &K; pub fn value(&self) -> &V; pub fn pair(&self) -> (&K, &V); }
        impl<K, V> RefMutMulti<K, V> { pub fn value_mut(&mut self) -> &mut V; }
    }
    pub mod entry {
        use super::*;
        #[arch::borrows] pub enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
        #[arch::borrows] pub struct OccupiedEntry<K, V>;
        #[arch::borrows] pub struct VacantEntry<K, V>;
        impl<K, V> Entry<K, V> {
            pub fn or_insert(self, value: V) -> RefMut<K, V>;
            pub fn insert(self, value: V) -> RefMut<K, V>;
            pub fn or_insert_with<F: FnOnce() -> V>(self, value: F) -> RefMut<K, V>;
            pub fn or_default(self) -> RefMut<K, V> where V: Default;
            pub fn and_modify<F: FnOnce(&mut V)>(self, f: F) -> Self;
        }
        impl<K, V> OccupiedEntry<K, V> { pub fn get(&self) -> &V; pub fn get_mut(&mut self) -> &mut V; pub fn insert(&mut self, value: V) -> V; pub fn remove(self) -> V; pub fn into_ref(self) -> RefMut<K, V>; }
        impl<K, V> VacantEntry<K, V> { pub fn insert(self, value: V) -> RefMut<K, V>; }
    }
}
