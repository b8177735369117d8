//! Vectors that start on the stack.
#![arch::audited]
pub mod macros;
use std::{fmt::Debug, hash::Hash, ops::{Deref, DerefMut, Index, IndexMut}, slice, slice::SliceIndex};
pub trait Array { type Item; }
impl<T, const N: usize> Array for [T; N] { type Item = T; }
pub struct SmallVec<A>;
impl<A: Array> SmallVec<A> {
    pub fn new() -> Self;
    pub fn new_const() -> Self;
    pub fn with_capacity(capacity: usize) -> Self;
    pub fn from_vec(items: Vec<A::Item>) -> Self;
    pub fn from_slice(items: &[A::Item]) -> Self;
    pub fn from_buf(items: A) -> Self;
    pub fn into_vec(self) -> Vec<A::Item>;
    pub fn into_boxed_slice(self) -> Box<[A::Item]>;
    pub fn reserve(&mut self, additional: usize);
    #[arch::drops] pub fn dedup(&mut self) where A::Item: PartialEq;
    pub fn len(&self) -> usize;
    pub fn capacity(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    pub fn push(&mut self, value: A::Item);
    pub fn pop(&mut self) -> Option<A::Item>;
    pub fn insert(&mut self, index: usize, value: A::Item);
    pub fn remove(&mut self, index: usize) -> A::Item;
    pub fn swap_remove(&mut self, index: usize) -> A::Item;
    #[arch::drops] pub fn truncate(&mut self, len: usize);
    #[arch::drops] pub fn clear(&mut self);
    #[arch::drops] pub fn retain<F: FnMut(&mut A::Item) -> bool>(&mut self, f: F);
    pub fn drain<R>(&mut self, range: R) -> impl DoubleEndedIterator<Item = A::Item>;
    pub fn as_slice(&self) -> &[A::Item];
    pub fn as_mut_slice(&mut self) -> &mut [A::Item];
    #[arch::source(address)] pub fn as_ptr(&self) -> *const A::Item;
    pub fn from_elem(element: A::Item, n: usize) -> Self where A::Item: Clone;
}
impl<A: Array> Deref for SmallVec<A> { type Target = [A::Item]; }
impl<A: Array> Clone for SmallVec<A> where A::Item: Clone {}
impl<A: Array> Debug for SmallVec<A> where A::Item: Debug {}
impl<A: Array> PartialEq for SmallVec<A> where A::Item: PartialEq {}
impl<A: Array> Eq for SmallVec<A> where A::Item: Eq {}
impl<A: Array> PartialOrd for SmallVec<A> where A::Item: PartialOrd {}
impl<A: Array> Ord for SmallVec<A> where A::Item: Ord {}
impl<A: Array> Hash for SmallVec<A> where A::Item: Hash {}
impl<A: Array> serde::Serialize for SmallVec<A> where A::Item: serde::Serialize {}
impl<A: Array> serde::Deserialize for SmallVec<A> where A::Item: serde::Deserialize {}
impl<A: Array> DerefMut for SmallVec<A> {}
impl<A: Array> Default for SmallVec<A> {}
impl<A: Array> AsRef<[A::Item]> for SmallVec<A> {}
impl<A: Array> FromIterator<A::Item> for SmallVec<A> {}
impl<A: Array> Extend<A::Item> for SmallVec<A> {}
impl<A: Array> From<Vec<A::Item>> for SmallVec<A> {}
impl<A: Array> From<&[A::Item]> for SmallVec<A> {}
impl<A: Array, I: SliceIndex<[A::Item]>> Index<I> for SmallVec<A> { type Output = I::Output; }
impl<A: Array, I: SliceIndex<[A::Item]>> IndexMut<I> for SmallVec<A> {}
impl<A: Array> IntoIterator for SmallVec<A> { type Item = A::Item; type IntoIter = IntoIter<A>; }
impl<A: Array> IntoIterator for &SmallVec<A> { type Item = &A::Item; type IntoIter = slice::Iter<A::Item>; }
impl<A: Array> IntoIterator for &mut SmallVec<A> { type Item = &mut A::Item; type IntoIter = slice::IterMut<A::Item>; }
pub struct IntoIter<A>;
impl<A: Array> Iterator for IntoIter<A> { type Item = A::Item; }
impl<A> DoubleEndedIterator for IntoIter<A> {}
impl<A> ExactSizeIterator for IntoIter<A> {}
impl<A> Clone for IntoIter<A> {}
