//! `BinaryHeap`.
use crate::ops::{Deref, DerefMut};
#[derive(Clone, Debug)] pub struct BinaryHeap<T>;
impl<T> BinaryHeap<T> {
    pub fn new() -> Self;
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&mut self);
    pub fn append(&mut self, other: &mut Self);
    pub fn iter(&self) -> Iter<T>;
    pub fn with_capacity(capacity: usize) -> Self;
    pub fn push(&mut self, item: T) where T: Ord;
    pub fn pop(&mut self) -> Option<T> where T: Ord;
    pub fn peek(&self) -> Option<&T>;
    pub fn peek_mut(&mut self) -> Option<PeekMut<T>> where T: Ord;
    #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F) where T: Ord;
    pub fn drain(&mut self) -> impl Iterator<Item = T>;
    pub fn into_vec(self) -> Vec<T>;
    pub fn into_sorted_vec(self) -> Vec<T> where T: Ord;
}
impl<T> Default for BinaryHeap<T> {}
impl<T: Ord> FromIterator<T> for BinaryHeap<T> {}
impl<T: Ord> Extend<T> for BinaryHeap<T> {}
impl<T: Copy> Extend<&T> for BinaryHeap<T> {}
impl<T: Ord, const N: usize> From<[T; N]> for BinaryHeap<T> {}
impl<T> IntoIterator for BinaryHeap<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &BinaryHeap<T> { type Item = &T; type IntoIter = Iter<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> Clone for IntoIter<T> {}
impl<T: Ord> From<Vec<T>> for BinaryHeap<T> {}
#[arch::borrows] pub struct PeekMut<T>;
impl<T> Deref for PeekMut<T> { type Target = T; }
impl<T> DerefMut for PeekMut<T> {}
impl<T> PeekMut<T> { pub fn pop(this: Self) -> T; }
