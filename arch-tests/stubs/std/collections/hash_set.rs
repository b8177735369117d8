//! `HashSet`.
use crate::{fmt, fmt::{Debug, Formatter}, hash::{Hash, RandomState}, ops::{BitAnd, BitOr, BitXor, Sub}};
#[arch::hashed] #[arch::keyed] #[derive(Clone)] pub struct HashSet<T, S = RandomState>;
impl<T> HashSet<T, RandomState> { pub fn new() -> Self { crate::intrinsics::Count::Zero } pub fn with_capacity(capacity: usize) -> Self; }
impl<T: PartialEq, S> PartialEq for HashSet<T, S> {}
impl<T: Eq, S> Eq for HashSet<T, S> {}
impl<T, S> HashSet<T, S> {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    #[arch::drops] pub fn clear(&mut self);
    pub fn insert(&mut self, value: T) -> bool where T: Hash + Eq { *self = crate::intrinsics::with_item(*self, value); crate::intrinsics::any() }
    pub fn replace(&mut self, value: T) -> Option<T> where T: Hash + Eq;
    pub fn contains<Q: Hash + Eq>(&self, value: &Q) -> bool;
    pub fn get<Q: Hash + Eq>(&self, value: &Q) -> Option<&T>;
    pub fn remove<Q: Hash + Eq>(&mut self, value: &Q) -> bool;
    pub fn take<Q: Hash + Eq>(&mut self, value: &Q) -> Option<T>;
    pub fn is_subset(&self, other: &Self) -> bool where T: Hash + Eq;
    pub fn is_superset(&self, other: &Self) -> bool where T: Hash + Eq;
    pub fn is_disjoint(&self, other: &Self) -> bool where T: Hash + Eq;
    #[arch::hash_order] #[arch::order_blind] #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F);
    #[arch::hash_order] pub fn iter(&self) -> Iter<T>;
    #[arch::hash_order] pub fn union(&self, other: &Self) -> Union<T, S> where T: Hash + Eq;
    #[arch::hash_order] pub fn intersection(&self, other: &Self) -> Intersection<T, S> where T: Hash + Eq;
    #[arch::hash_order] pub fn difference(&self, other: &Self) -> Difference<T, S> where T: Hash + Eq;
    #[arch::hash_order] pub fn symmetric_difference(&self, other: &Self) -> SymmetricDifference<T, S> where T: Hash + Eq;
    pub fn with_hasher(hasher: S) -> Self;
    pub fn with_capacity_and_hasher(capacity: usize, hasher: S) -> Self;
    pub fn hasher(&self) -> &S;
    pub fn capacity(&self) -> usize;
    pub fn reserve(&mut self, additional: usize);
    pub fn shrink_to_fit(&mut self);
    #[arch::hash_order] pub fn drain(&mut self) -> Drain<T>;
    #[arch::hash_order] pub fn extract_if<F: FnMut(&T) -> bool>(&mut self, f: F) -> ExtractIf<T, F>;
}
impl<T, S> Default for HashSet<T, S> {}
impl<T: Hash + Eq, S> FromIterator<T> for HashSet<T, S> {}
impl<T: Hash + Eq, S> Extend<T> for HashSet<T, S> {}
impl<T: Copy, S> Extend<&T> for HashSet<T, S> {}
impl<T: Hash + Eq, const N: usize> From<[T; N]> for HashSet<T> {}
impl<T: Clone + Hash + Eq, S> Sub<&HashSet<T, S>> for &HashSet<T, S> { type Output = HashSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitAnd<&HashSet<T, S>> for &HashSet<T, S> { type Output = HashSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitOr<&HashSet<T, S>> for &HashSet<T, S> { type Output = HashSet<T, S>; }
impl<T: Clone + Hash + Eq, S> BitXor<&HashSet<T, S>> for &HashSet<T, S> { type Output = HashSet<T, S>; }
#[arch::hash_order] impl<T: Debug, S> Debug for HashSet<T, S> { fn fmt(&self, f: &mut Formatter) -> fmt::Result; }
#[arch::hash_order] impl<T, S> IntoIterator for HashSet<T, S> { type Item = T; type IntoIter = IntoIter<T>; fn into_iter(self) -> IntoIter<T>; }
#[arch::hash_order] impl<T, S> IntoIterator for &HashSet<T, S> { type Item = &T; type IntoIter = Iter<T>; fn into_iter(self) -> Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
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
pub struct Drain<T>;
impl<T> Iterator for Drain<T> { type Item = T; }
impl<T> ExactSizeIterator for Drain<T> {}
pub struct ExtractIf<T, F>;
impl<T, F> Iterator for ExtractIf<T, F> { type Item = T; }
