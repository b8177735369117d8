//! `BTreeMap`.
use crate::{fmt, fmt::{Debug, Formatter}, ops::Index};
#[arch::keyed] #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct BTreeMap<K, V>;
impl<K, V> BTreeMap<K, V> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, key: K, value: V) -> Option<V> where K: Ord { *self = crate::intrinsics::with_item(*self, (key, value)); crate::intrinsics::any() }
    pub fn entry(&mut self, key: K) -> Entry<K, V> where K: Ord;
    pub fn get<Q: Ord>(&self, key: &Q) -> Option<&V>;
    pub fn get_mut<Q: Ord>(&mut self, key: &Q) -> Option<&mut V>;
    pub fn get_key_value<Q: Ord>(&self, key: &Q) -> Option<(&K, &V)>;
    pub fn contains_key<Q: Ord>(&self, key: &Q) -> bool;
    pub fn remove<Q: Ord>(&mut self, key: &Q) -> Option<V>;
    pub fn remove_entry<Q: Ord>(&mut self, key: &Q) -> Option<(K, V)>;
    #[arch::drops] pub fn retain<F: FnMut(&K, &mut V) -> bool>(&mut self, f: F);
    pub fn iter(&self) -> Iter<K, V>;
    pub fn iter_mut(&mut self) -> IterMut<K, V>;
    pub fn keys(&self) -> Keys<K, V>;
    pub fn values(&self) -> Values<K, V>;
    pub fn values_mut(&mut self) -> ValuesMut<K, V>;
    pub fn into_keys(self) -> IntoKeys<K, V>;
    pub fn into_values(self) -> IntoValues<K, V>;
    pub fn new() -> Self { crate::intrinsics::Count::Zero }
    pub fn first_key_value(&self) -> Option<(&K, &V)>;
    pub fn last_key_value(&self) -> Option<(&K, &V)>;
    pub fn first_entry(&mut self) -> Option<OccupiedEntry<K, V>>;
    pub fn last_entry(&mut self) -> Option<OccupiedEntry<K, V>>;
    pub fn pop_first(&mut self) -> Option<(K, V)>;
    pub fn pop_last(&mut self) -> Option<(K, V)>;
    pub fn append(&mut self, other: &mut Self) where K: Ord;
    pub fn split_off<Q: Ord>(&mut self, key: &Q) -> Self;
    pub fn range<T, R>(&self, range: R) -> Range<K, V> where K: Ord;
    pub fn range_mut<T, R>(&mut self, range: R) -> RangeMut<K, V> where K: Ord;
    pub fn extract_if<F: FnMut(&K, &mut V) -> bool, R>(&mut self, range: R, f: F) -> impl Iterator<Item = (K, V)>;
}
impl<K, V> Default for BTreeMap<K, V> {}
impl<K: Ord, V> FromIterator<(K, V)> for BTreeMap<K, V> {}
impl<K: Ord, V> Extend<(K, V)> for BTreeMap<K, V> {}
impl<K: Copy, V: Copy> Extend<(&K, &V)> for BTreeMap<K, V> {}
impl<K: Ord, V, const N: usize> From<[(K, V); N]> for BTreeMap<K, V> {}
impl<K, V, Q: Ord> Index<&Q> for BTreeMap<K, V> { type Output = V; }
impl<K: Debug, V: Debug> Debug for BTreeMap<K, V> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
impl<K, V> IntoIterator for BTreeMap<K, V> { type Item = (K, V); type IntoIter = IntoIter<K, V>; }
impl<K, V> IntoIterator for &BTreeMap<K, V> { type Item = (&K, &V); type IntoIter = Iter<K, V>; }
impl<K, V> IntoIterator for &mut BTreeMap<K, V> { type Item = (&K, &mut V); type IntoIter = IterMut<K, V>; }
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
#[arch::borrows] pub struct Range<K, V>;
impl<K, V> Iterator for Range<K, V> { type Item = (&K, &V); }
impl<K, V> DoubleEndedIterator for Range<K, V> {}
impl<K, V> Clone for Range<K, V> {}
#[arch::borrows] pub struct RangeMut<K, V>;
impl<K, V> Iterator for RangeMut<K, V> { type Item = (&K, &mut V); }
impl<K, V> DoubleEndedIterator for RangeMut<K, V> {}
