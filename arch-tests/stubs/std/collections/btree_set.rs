//! `BTreeSet`.
use crate::{fmt, fmt::{Debug, Formatter}, ops::{BitAnd, BitOr, BitXor, Sub}};
#[arch::keyed] #[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct BTreeSet<T>;
impl<T> BTreeSet<T> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, value: T) -> bool where T: Ord { *self = crate::intrinsics::with_item(*self, value); crate::intrinsics::any() }
    pub fn replace(&mut self, value: T) -> Option<T> where T: Ord;
    pub fn contains<Q: Ord>(&self, value: &Q) -> bool;
    pub fn get<Q: Ord>(&self, value: &Q) -> Option<&T>;
    pub fn remove<Q: Ord>(&mut self, value: &Q) -> bool;
    pub fn take<Q: Ord>(&mut self, value: &Q) -> Option<T>;
    pub fn is_subset(&self, other: &Self) -> bool where T: Ord;
    pub fn is_superset(&self, other: &Self) -> bool where T: Ord;
    pub fn is_disjoint(&self, other: &Self) -> bool where T: Ord;
    #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F);
    pub fn iter(&self) -> Iter<T>;
    pub fn union(&self, other: &Self) -> Union<T> where T: Ord;
    pub fn intersection(&self, other: &Self) -> Intersection<T> where T: Ord;
    pub fn difference(&self, other: &Self) -> Difference<T> where T: Ord;
    pub fn symmetric_difference(&self, other: &Self) -> SymmetricDifference<T> where T: Ord;
    pub fn new() -> Self { crate::intrinsics::Count::Zero }
    pub fn first(&self) -> Option<&T>;
    pub fn last(&self) -> Option<&T>;
    pub fn pop_first(&mut self) -> Option<T>;
    pub fn pop_last(&mut self) -> Option<T>;
    pub fn append(&mut self, other: &mut Self) where T: Ord;
    pub fn split_off<Q: Ord>(&mut self, value: &Q) -> Self;
    pub fn range<K, R>(&self, range: R) -> Range<T> where T: Ord;
}
impl<T> Default for BTreeSet<T> {}
impl<T: Ord> FromIterator<T> for BTreeSet<T> {}
impl<T: Ord> Extend<T> for BTreeSet<T> {}
impl<T: Copy> Extend<&T> for BTreeSet<T> {}
impl<T: Ord, const N: usize> From<[T; N]> for BTreeSet<T> {}
impl<T: Clone + Ord> Sub<&BTreeSet<T>> for &BTreeSet<T> { type Output = BTreeSet<T>; }
impl<T: Clone + Ord> BitAnd<&BTreeSet<T>> for &BTreeSet<T> { type Output = BTreeSet<T>; }
impl<T: Clone + Ord> BitOr<&BTreeSet<T>> for &BTreeSet<T> { type Output = BTreeSet<T>; }
impl<T: Clone + Ord> BitXor<&BTreeSet<T>> for &BTreeSet<T> { type Output = BTreeSet<T>; }
impl<T: Debug> Debug for BTreeSet<T> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
impl<T> IntoIterator for BTreeSet<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &BTreeSet<T> { type Item = &T; type IntoIter = Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
#[arch::borrows] pub struct Union<T>;
impl<T> Iterator for Union<T> { type Item = &T; }
impl<T> Clone for Union<T> {}
#[arch::borrows] pub struct Intersection<T>;
impl<T> Iterator for Intersection<T> { type Item = &T; }
impl<T> Clone for Intersection<T> {}
#[arch::borrows] pub struct Difference<T>;
impl<T> Iterator for Difference<T> { type Item = &T; }
impl<T> Clone for Difference<T> {}
#[arch::borrows] pub struct SymmetricDifference<T>;
impl<T> Iterator for SymmetricDifference<T> { type Item = &T; }
impl<T> Clone for SymmetricDifference<T> {}
#[arch::borrows] pub struct Range<T>;
impl<T> Iterator for Range<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Range<T> {}
impl<T> Clone for Range<T> {}
