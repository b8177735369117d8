//! `HashMap`.
use crate::{fmt, fmt::{Debug, Formatter}, hash::Hash, ops::Index};
pub use crate::hash::{DefaultHasher, RandomState};
#[arch::hashed] #[arch::keyed] #[derive(Clone)] pub struct HashMap<K, V, S = RandomState>;
impl<K, V> HashMap<K, V, RandomState> { pub fn new() -> Self { crate::intrinsics::Count::Zero } pub fn with_capacity(capacity: usize) -> Self; }
impl<K: PartialEq, V: PartialEq, S> PartialEq for HashMap<K, V, S> {}
impl<K: Eq, V: Eq, S> Eq for HashMap<K, V, S> {}
impl<K, V, S> HashMap<K, V, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, key: K, value: V) -> Option<V> where K: Hash + Eq { *self = crate::intrinsics::with_item(*self, (key, value)); crate::intrinsics::any() }
    pub fn entry(&mut self, key: K) -> Entry<K, V> where K: Hash + Eq;
    pub fn get<Q: Hash + Eq>(&self, key: &Q) -> Option<&V>;
    pub fn get_mut<Q: Hash + Eq>(&mut self, key: &Q) -> Option<&mut V>;
    pub fn get_key_value<Q: Hash + Eq>(&self, key: &Q) -> Option<(&K, &V)>;
    pub fn contains_key<Q: Hash + Eq>(&self, key: &Q) -> bool;
    pub fn remove<Q: Hash + Eq>(&mut self, key: &Q) -> Option<V>;
    pub fn remove_entry<Q: Hash + Eq>(&mut self, key: &Q) -> Option<(K, V)>;
    #[arch::hash_order] #[arch::order_blind] #[arch::drops] pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, f: F);
    #[arch::hash_order] pub fn iter(&self) -> Iter<K, V>;
    #[arch::hash_order] pub fn iter_mut(&mut self) -> IterMut<K, V>;
    #[arch::hash_order] pub fn keys(&self) -> Keys<K, V>;
    #[arch::hash_order] pub fn values(&self) -> Values<K, V>;
    #[arch::hash_order] pub fn values_mut(&mut self) -> ValuesMut<K, V>;
    #[arch::hash_order] pub fn into_keys(self) -> IntoKeys<K, V>;
    #[arch::hash_order] pub fn into_values(self) -> IntoValues<K, V>;
    pub fn with_hasher(hasher: S) -> Self;
    pub fn with_capacity_and_hasher(capacity: usize, hasher: S) -> Self;
    pub fn hasher(&self) -> &S;
    pub fn capacity(&self) -> usize;
    pub fn reserve(&mut self, additional: usize);
    pub fn shrink_to_fit(&mut self);
    #[arch::hash_order] pub fn drain(&mut self) -> Drain<K, V>;
    #[arch::hash_order] pub fn extract_if<F: FnMut(&K, &mut V) -> bool>(&mut self, f: F) -> ExtractIf<K, V, F>;
}
impl<K, V, S> Default for HashMap<K, V, S> {}
impl<K: Hash + Eq, V, S> FromIterator<(K, V)> for HashMap<K, V, S> {}
impl<K: Hash + Eq, V, S> Extend<(K, V)> for HashMap<K, V, S> {}
impl<K: Copy, V: Copy, S> Extend<(&K, &V)> for HashMap<K, V, S> {}
impl<K: Hash + Eq, V, const N: usize> From<[(K, V); N]> for HashMap<K, V> {}
impl<K, V, S, Q: Hash + Eq> Index<&Q> for HashMap<K, V, S> { type Output = V; }
#[arch::hash_order] impl<K: Debug, V: Debug, S> Debug for HashMap<K, V, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<K, V, S> IntoIterator for HashMap<K, V, S> { type Item = (K, V); type IntoIter = IntoIter<K, V>; fn into_iter(self) -> IntoIter<K, V>; }
#[arch::hash_order] impl<K, V, S> IntoIterator for &HashMap<K, V, S> { type Item = (&K, &V); type IntoIter = Iter<K, V>; fn into_iter(self) -> Iter<K, V>; }
#[arch::hash_order] impl<K, V, S> IntoIterator for &mut HashMap<K, V, S> { type Item = (&K, &mut V); type IntoIter = IterMut<K, V>; fn into_iter(self) -> IterMut<K, V>; }
#[arch::borrows] pub struct Iter<K, V>;
impl<K, V> Iterator for Iter<K, V> { type Item = (&K, &V); }
impl<K, V> ExactSizeIterator for Iter<K, V> {}
impl<K, V> Clone for Iter<K, V> {}
#[arch::borrows] pub struct IterMut<K, V>;
impl<K, V> Iterator for IterMut<K, V> { type Item = (&K, &mut V); }
impl<K, V> ExactSizeIterator for IterMut<K, V> {}
#[arch::borrows] pub struct Keys<K, V>;
impl<K, V> Iterator for Keys<K, V> { type Item = &K; }
impl<K, V> ExactSizeIterator for Keys<K, V> {}
impl<K, V> Clone for Keys<K, V> {}
#[arch::borrows] pub struct Values<K, V>;
impl<K, V> Iterator for Values<K, V> { type Item = &V; }
impl<K, V> ExactSizeIterator for Values<K, V> {}
impl<K, V> Clone for Values<K, V> {}
#[arch::borrows] pub struct ValuesMut<K, V>;
impl<K, V> Iterator for ValuesMut<K, V> { type Item = &mut V; }
impl<K, V> ExactSizeIterator for ValuesMut<K, V> {}
pub struct IntoIter<K, V>;
impl<K, V> Iterator for IntoIter<K, V> { type Item = (K, V); }
impl<K, V> ExactSizeIterator for IntoIter<K, V> {}
pub struct IntoKeys<K, V>;
impl<K, V> Iterator for IntoKeys<K, V> { type Item = K; }
impl<K, V> ExactSizeIterator for IntoKeys<K, V> {}
pub struct IntoValues<K, V>;
impl<K, V> Iterator for IntoValues<K, V> { type Item = V; }
impl<K, V> ExactSizeIterator for IntoValues<K, V> {}
#[arch::borrows] pub enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
impl<K, V> Entry<K, V> {
    #[arch::drops] pub fn or_insert(self, default: V) -> &mut V;
    pub fn or_insert_with<F: FnOnce() -> V>(self, default: F) -> &mut V;
    pub fn or_insert_with_key<F: FnOnce(&K) -> V>(self, default: F) -> &mut V;
    pub fn or_default(self) -> &mut V where V: Default;
    pub fn and_modify<F: FnOnce(&mut V)>(self, f: F) -> Self;
    pub fn insert_entry(self, value: V) -> OccupiedEntry<K, V>;
    pub fn key(&self) -> &K;
}
#[arch::borrows] pub struct OccupiedEntry<K, V>;
#[arch::borrows] pub struct VacantEntry<K, V>;
impl<K, V> OccupiedEntry<K, V> {
    pub fn key(&self) -> &K;
    pub fn get(&self) -> &V;
    pub fn get_mut(&mut self) -> &mut V;
    pub fn into_mut(self) -> &mut V;
    pub fn insert(&mut self, value: V) -> V;
    pub fn remove(self) -> V;
    pub fn remove_entry(self) -> (K, V);
}
impl<K, V> VacantEntry<K, V> {
    pub fn key(&self) -> &K;
    pub fn into_key(self) -> K;
    pub fn insert(self, value: V) -> &mut V;
    pub fn insert_entry(self, value: V) -> OccupiedEntry<K, V>;
}
pub struct Drain<K, V>;
impl<K, V> Iterator for Drain<K, V> { type Item = (K, V); }
impl<K, V> ExactSizeIterator for Drain<K, V> {}
pub struct ExtractIf<K, V, F>;
impl<K, V, F> Iterator for ExtractIf<K, V, F> { type Item = (K, V); }
