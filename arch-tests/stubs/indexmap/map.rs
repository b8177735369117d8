//! `IndexMap`.
use std::{cmp::Ordering, fmt, fmt::{Debug, Formatter}, hash::{Hash, RandomState}, ops::{Index, IndexMut}};
#[derive(Clone)] pub struct IndexMap<K, V, S = RandomState>;
impl<K, V> IndexMap<K, V, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<K: PartialEq, V: PartialEq, S> PartialEq for IndexMap<K, V, S> {}
impl<K: Eq, V: Eq, S> Eq for IndexMap<K, V, S> {}
impl<K, V, S> IndexMap<K, V, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, key: K, value: V) -> Option<V> where K: Hash + Eq;
    pub fn entry(&mut self, key: K) -> Entry<K, V> where K: Hash + Eq;
    pub fn get<Q: Hash + Eq>(&self, key: &Q) -> Option<&V>;
    pub fn get_mut<Q: Hash + Eq>(&mut self, key: &Q) -> Option<&mut V>;
    pub fn get_key_value<Q: Hash + Eq>(&self, key: &Q) -> Option<(&K, &V)>;
    pub fn contains_key<Q: Hash + Eq>(&self, key: &Q) -> bool;
    pub fn remove<Q: Hash + Eq>(&mut self, key: &Q) -> Option<V>;
    pub fn swap_remove<Q: Hash + Eq>(&mut self, key: &Q) -> Option<V>;
    pub fn shift_remove<Q: Hash + Eq>(&mut self, key: &Q) -> Option<V>;
    pub fn remove_entry<Q: Hash + Eq>(&mut self, key: &Q) -> Option<(K, V)>;
    #[arch::drops] pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, f: F);
    pub fn iter(&self) -> Iter<K, V>;
    pub fn iter_mut(&mut self) -> IterMut<K, V>;
    pub fn keys(&self) -> Keys<K, V>;
    pub fn values(&self) -> Values<K, V>;
    pub fn values_mut(&mut self) -> ValuesMut<K, V>;
    pub fn into_keys(self) -> IntoKeys<K, V>;
    pub fn into_values(self) -> IntoValues<K, V>;
    pub fn with_hasher(hasher: S) -> Self;
    pub fn with_capacity_and_hasher(capacity: usize, hasher: S) -> Self;
    pub fn reserve(&mut self, n: usize);
    #[arch::drops] pub fn truncate(&mut self, n: usize);
    pub fn reverse(&mut self);
    pub fn shrink_to_fit(&mut self);
    pub fn swap_indices(&mut self, a: usize, b: usize);
    pub fn move_index(&mut self, a: usize, b: usize);
    pub fn split_off(&mut self, at: usize) -> Self;
    pub fn get_index_of<Q: Hash + Eq>(&self, key: &Q) -> Option<usize>;
    pub fn insert_full(&mut self, key: K, value: V) -> (usize, Option<V>) where K: Hash + Eq;
    pub fn insert_sorted(&mut self, key: K, value: V) -> (usize, Option<V>) where K: Hash + Eq;
    pub fn shift_insert(&mut self, index: usize, key: K, value: V) -> Option<V> where K: Hash + Eq;
    pub fn get_full<Q: Hash + Eq>(&self, key: &Q) -> Option<(usize, &K, &V)>;
    pub fn get_full_mut<Q: Hash + Eq>(&mut self, key: &Q) -> Option<(usize, &K, &mut V)>;
    pub fn get_index(&self, index: usize) -> Option<(&K, &V)>;
    pub fn get_index_mut(&mut self, index: usize) -> Option<(&K, &mut V)>;
    pub fn first(&self) -> Option<(&K, &V)>;
    pub fn last(&self) -> Option<(&K, &V)>;
    pub fn first_mut(&mut self) -> Option<(&K, &mut V)>;
    pub fn last_mut(&mut self) -> Option<(&K, &mut V)>;
    pub fn pop(&mut self) -> Option<(K, V)>;
    pub fn swap_remove_entry<Q: Hash + Eq>(&mut self, key: &Q) -> Option<(K, V)>;
    pub fn shift_remove_entry<Q: Hash + Eq>(&mut self, key: &Q) -> Option<(K, V)>;
    pub fn swap_remove_index(&mut self, index: usize) -> Option<(K, V)>;
    pub fn shift_remove_index(&mut self, index: usize) -> Option<(K, V)>;
    pub fn drain<R>(&mut self, range: R) -> impl DoubleEndedIterator<Item = (K, V)>;
    #[arch::total_sort] pub fn sort_keys(&mut self) where K: Ord;
    #[arch::total_sort] pub fn sort_unstable_keys(&mut self) where K: Ord;
    pub fn sort_by<F: FnMut(&K, &V, &K, &V) -> Ordering>(&mut self, compare: F);
    pub fn sort_unstable_by<F: FnMut(&K, &V, &K, &V) -> Ordering>(&mut self, compare: F);
    pub fn sort_by_key<T: Ord, F: FnMut(&K, &V) -> T>(&mut self, key: F);
    pub fn sort_by_cached_key<T: Ord, F: FnMut(&K, &V) -> T>(&mut self, key: F);
    pub fn sorted_by<F: FnMut(&K, &V, &K, &V) -> Ordering>(self, compare: F) -> IntoIter<K, V>;
}
impl<K, V, S> Default for IndexMap<K, V, S> {}
impl<K: Hash + Eq, V, S> FromIterator<(K, V)> for IndexMap<K, V, S> {}
impl<K: Hash + Eq, V, S> Extend<(K, V)> for IndexMap<K, V, S> {}
impl<K: Copy, V: Copy, S> Extend<(&K, &V)> for IndexMap<K, V, S> {}
impl<K: Hash + Eq, V, const N: usize> From<[(K, V); N]> for IndexMap<K, V> {}
impl<K, V, S, Q: Hash + Eq> Index<&Q> for IndexMap<K, V, S> { type Output = V; }
impl<K: Debug, V: Debug, S> Debug for IndexMap<K, V, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
impl<K, V, S> IntoIterator for IndexMap<K, V, S> { type Item = (K, V); type IntoIter = IntoIter<K, V>; }
impl<K, V, S> IntoIterator for &IndexMap<K, V, S> { type Item = (&K, &V); type IntoIter = Iter<K, V>; }
impl<K, V, S> IntoIterator for &mut IndexMap<K, V, S> { type Item = (&K, &mut V); type IntoIter = IterMut<K, V>; }
#[arch::borrows] pub struct Iter<K, V>;
impl<K, V> Iterator for Iter<K, V> { type Item = (&K, &V); }
impl<K, V> DoubleEndedIterator for Iter<K, V> {}
impl<K, V> ExactSizeIterator for Iter<K, V> {}
impl<K, V> Clone for Iter<K, V> {}
#[arch::borrows] pub struct IterMut<K, V>;
impl<K, V> Iterator for IterMut<K, V> { type Item = (&K, &mut V); }
impl<K, V> DoubleEndedIterator for IterMut<K, V> {}
impl<K, V> ExactSizeIterator for IterMut<K, V> {}
#[arch::borrows] pub struct Keys<K, V>;
impl<K, V> Iterator for Keys<K, V> { type Item = &K; }
impl<K, V> DoubleEndedIterator for Keys<K, V> {}
impl<K, V> ExactSizeIterator for Keys<K, V> {}
impl<K, V> Clone for Keys<K, V> {}
#[arch::borrows] pub struct Values<K, V>;
impl<K, V> Iterator for Values<K, V> { type Item = &V; }
impl<K, V> DoubleEndedIterator for Values<K, V> {}
impl<K, V> ExactSizeIterator for Values<K, V> {}
impl<K, V> Clone for Values<K, V> {}
#[arch::borrows] pub struct ValuesMut<K, V>;
impl<K, V> Iterator for ValuesMut<K, V> { type Item = &mut V; }
impl<K, V> DoubleEndedIterator for ValuesMut<K, V> {}
impl<K, V> ExactSizeIterator for ValuesMut<K, V> {}
pub struct IntoIter<K, V>;
impl<K, V> Iterator for IntoIter<K, V> { type Item = (K, V); }
impl<K, V> DoubleEndedIterator for IntoIter<K, V> {}
impl<K, V> ExactSizeIterator for IntoIter<K, V> {}
pub struct IntoKeys<K, V>;
impl<K, V> Iterator for IntoKeys<K, V> { type Item = K; }
impl<K, V> DoubleEndedIterator for IntoKeys<K, V> {}
impl<K, V> ExactSizeIterator for IntoKeys<K, V> {}
pub struct IntoValues<K, V>;
impl<K, V> Iterator for IntoValues<K, V> { type Item = V; }
impl<K, V> DoubleEndedIterator for IntoValues<K, V> {}
impl<K, V> ExactSizeIterator for IntoValues<K, V> {}
#[arch::borrows] pub enum Entry<K, V> { Occupied(OccupiedEntry<K, V>), Vacant(VacantEntry<K, V>) }
impl<K, V> Entry<K, V> {
    pub fn or_insert(self, default: V) -> &mut V;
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
    pub fn swap_remove(self) -> V;
    pub fn shift_remove(self) -> V;
    pub fn remove_entry(self) -> (K, V);
}
impl<K, V> VacantEntry<K, V> {
    pub fn key(&self) -> &K;
    pub fn into_key(self) -> K;
    pub fn insert(self, value: V) -> &mut V;
    pub fn insert_entry(self, value: V) -> OccupiedEntry<K, V>;
}
impl<K: serde::Serialize, V: serde::Serialize, S> serde::Serialize for IndexMap<K, V, S> {}
impl<K: serde::Deserialize, V: serde::Deserialize, S> serde::Deserialize for IndexMap<K, V, S> {}
impl<K, V, S> Index<usize> for IndexMap<K, V, S> { type Output = V; }
impl<K, V, S> IndexMut<usize> for IndexMap<K, V, S> {}
impl<K, V, S, Q: Hash + Eq> IndexMut<&Q> for IndexMap<K, V, S> {}
impl<K, V> Entry<K, V> { pub fn index(&self) -> usize; }
impl<K, V> OccupiedEntry<K, V> { pub fn index(&self) -> usize; }
impl<K, V> VacantEntry<K, V> { pub fn index(&self) -> usize; }
