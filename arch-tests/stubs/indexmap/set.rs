//! `IndexSet`.
use std::{cmp::Ordering, fmt, fmt::{Debug, Formatter}, hash::{Hash, RandomState}, ops::{BitAnd, BitOr, BitXor, Index, Sub}};
#[derive(Clone)] pub struct IndexSet<T, S = RandomState>;
impl<T> IndexSet<T, RandomState> { pub fn new() -> Self; pub fn with_capacity(capacity: usize) -> Self; }
impl<T: PartialEq, S> PartialEq for IndexSet<T, S> {}
impl<T: Eq, S> Eq for IndexSet<T, S> {}
impl<T, S> IndexSet<T, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, value: T) -> bool where T: Hash + Eq;
    pub fn replace(&mut self, value: T) -> Option<T> where T: Hash + Eq;
    pub fn contains<Q: Hash + Eq>(&self, value: &Q) -> bool;
    pub fn get<Q: Hash + Eq>(&self, value: &Q) -> Option<&T>;
    pub fn remove<Q: Hash + Eq>(&mut self, value: &Q) -> bool;
    pub fn swap_remove<Q: Hash + Eq>(&mut self, value: &Q) -> bool;
    pub fn shift_remove<Q: Hash + Eq>(&mut self, value: &Q) -> bool;
    pub fn take<Q: Hash + Eq>(&mut self, value: &Q) -> Option<T>;
    pub fn is_subset(&self, other: &Self) -> bool where T: Hash + Eq;
    pub fn is_superset(&self, other: &Self) -> bool where T: Hash + Eq;
    pub fn is_disjoint(&self, other: &Self) -> bool where T: Hash + Eq;
    #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F);
    pub fn iter(&self) -> Iter<T>;
    pub fn union(&self, other: &Self) -> Union<T, S> where T: Hash + Eq;
    pub fn intersection(&self, other: &Self) -> Intersection<T, S> where T: Hash + Eq;
    pub fn difference(&self, other: &Self) -> Difference<T, S> where T: Hash + Eq;
    pub fn symmetric_difference(&self, other: &Self) -> SymmetricDifference<T, S> where T: Hash + Eq;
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
    pub fn insert_full(&mut self, value: T) -> (usize, bool) where T: Hash + Eq;
    pub fn get_full<Q: Hash + Eq>(&self, value: &Q) -> Option<(usize, &T)>;
    pub fn get_index(&self, index: usize) -> Option<&T>;
    pub fn first(&self) -> Option<&T>;
    pub fn last(&self) -> Option<&T>;
    pub fn pop(&mut self) -> Option<T>;
    pub fn swap_remove_index(&mut self, index: usize) -> Option<T>;
    pub fn shift_remove_index(&mut self, index: usize) -> Option<T>;
    pub fn drain<R>(&mut self, range: R) -> impl DoubleEndedIterator<Item = T>;
    #[arch::total_sort] pub fn sort(&mut self) where T: Ord;
    #[arch::total_sort] pub fn sort_unstable(&mut self) where T: Ord;
    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F);
    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F);
}
impl<T, S> Default for IndexSet<T, S> {}
impl<T: Hash + Eq, S> FromIterator<T> for IndexSet<T, S> {}
impl<T: Hash + Eq, S> Extend<T> for IndexSet<T, S> {}
impl<T: Copy, S> Extend<&T> for IndexSet<T, S> {}
impl<T: Hash + Eq, const N: usize> From<[T; N]> for IndexSet<T> {}
impl<T: Clone + Hash + Eq, S> Sub<&IndexSet<T, S>> for &IndexSet<T, S> { type Output = IndexSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitAnd<&IndexSet<T, S>> for &IndexSet<T, S> { type Output = IndexSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitOr<&IndexSet<T, S>> for &IndexSet<T, S> { type Output = IndexSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitXor<&IndexSet<T, S>> for &IndexSet<T, S> { type Output = IndexSet<T, S>; }
impl<T: Debug, S> Debug for IndexSet<T, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
impl<T, S> IntoIterator for IndexSet<T, S> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T, S> IntoIterator for &IndexSet<T, S> { type Item = &T; type IntoIter = Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
#[arch::borrows] pub struct Union<T, S>;
impl<T, S> Iterator for Union<T, S> { type Item = &T; }
impl<T, S> Clone for Union<T, S> {}
#[arch::borrows] pub struct Intersection<T, S>;
impl<T, S> Iterator for Intersection<T, S> { type Item = &T; }
impl<T, S> Clone for Intersection<T, S> {}
#[arch::borrows] pub struct Difference<T, S>;
impl<T, S> Iterator for Difference<T, S> { type Item = &T; }
impl<T, S> Clone for Difference<T, S> {}
#[arch::borrows] pub struct SymmetricDifference<T, S>;
impl<T, S> Iterator for SymmetricDifference<T, S> { type Item = &T; }
impl<T, S> Clone for SymmetricDifference<T, S> {}
impl<T: serde::Serialize, S> serde::Serialize for IndexSet<T, S> {}
impl<T: serde::Deserialize, S> serde::Deserialize for IndexSet<T, S> {}
impl<T, S> Index<usize> for IndexSet<T, S> { type Output = T; }
