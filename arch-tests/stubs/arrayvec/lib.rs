//! Vectors and strings of fixed capacity.
#![arch::audited]
use std::{ops::{Deref, DerefMut}, slice};
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct ArrayVec<T, const N: usize>;
impl<T, const N: usize> Deref for ArrayVec<T, N> { type Target = [T]; }
impl<T, const N: usize> DerefMut for ArrayVec<T, N> {}
pub struct CapacityError<T = ()>;
impl<T, const N: usize> ArrayVec<T, N> {
    pub fn new() -> Self;
    pub fn new_const() -> Self;
    pub fn is_full(&self) -> bool;
    pub fn try_push(&mut self, value: T) -> Result<(), CapacityError<T>>;
    pub fn into_inner(self) -> Result<[T; N], Self>;
    pub fn len(&self) -> usize;
    pub fn capacity(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn push(&mut self, value: T);
    pub fn pop(&mut self) -> Option<T>;
    pub fn insert(&mut self, index: usize, value: T);
    pub fn remove(&mut self, index: usize) -> T;
    pub fn swap_remove(&mut self, index: usize) -> T;
    #[arch::drops] pub fn truncate(&mut self, len: usize);
    #[arch::drops] pub fn clear(&mut self);
    #[arch::drops] pub fn retain<F: FnMut(&mut T) -> bool>(&mut self, f: F);
    pub fn drain<R>(&mut self, range: R) -> impl DoubleEndedIterator<Item = T>;
    pub fn as_slice(&self) -> &[T];
    pub fn as_mut_slice(&mut self) -> &mut [T];
    #[arch::source(address)] pub fn as_ptr(&self) -> *const T;
}
impl<T, const N: usize> Default for ArrayVec<T, N> {}
impl<T, const N: usize> AsRef<[T]> for ArrayVec<T, N> {}
impl<T, const N: usize> FromIterator<T> for ArrayVec<T, N> {}
impl<T, const N: usize> Extend<T> for ArrayVec<T, N> {}
impl<T, const N: usize> From<[T; N]> for ArrayVec<T, N> {}
impl<T, const N: usize> IntoIterator for ArrayVec<T, N> { type Item = T; type IntoIter = IntoIter<T, N>; }
impl<T, const N: usize> IntoIterator for &ArrayVec<T, N> { type Item = &T; type IntoIter = slice::Iter<T>; }
impl<T, const N: usize> IntoIterator for &mut ArrayVec<T, N> { type Item = &mut T; type IntoIter = slice::IterMut<T>; }
pub struct IntoIter<T, const N: usize>;
impl<T, const N: usize> Iterator for IntoIter<T, N> { type Item = T; }
impl<T, const N: usize> DoubleEndedIterator for IntoIter<T, N> {}
impl<T, const N: usize> ExactSizeIterator for IntoIter<T, N> {}
impl<T, const N: usize> Clone for IntoIter<T, N> {}
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct ArrayString<const N: usize>;
impl<const N: usize> Deref for ArrayString<N> { type Target = str; }
impl<const N: usize> ArrayString<N> { pub fn new() -> Self; pub fn push(&mut self, c: char); pub fn push_str(&mut self, text: &str); pub fn as_str(&self) -> &str; }
