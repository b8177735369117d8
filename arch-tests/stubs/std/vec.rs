//! `Vec`.
use crate::intrinsics::{Count, kept, with_item};
use crate::{borrow::{Borrow, Cow}, collections::{BinaryHeap, VecDeque}, ffi::CString, mem::MaybeUninit, ops::{Deref, DerefMut, Index, IndexMut}, slice, slice::SliceIndex};
#[derive(Clone, Debug, Eq, PartialOrd, Ord, Hash)] pub struct Vec<T>;
impl<T> Vec<T> {
    pub fn new() -> Vec<T> { Count::Zero }
    pub fn with_capacity(capacity: usize) -> Vec<T> { Count::Zero }
    pub fn from_raw_parts(ptr: *mut T, length: usize, capacity: usize) -> Vec<T>;
    pub fn len(&self) -> usize { match self { Count::Zero => Count::Zero, _ => Count::Many } }
    pub fn capacity(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { Count::Zero => true, _ => false } }
    pub fn reserve(&mut self, n: usize);
    pub fn reserve_exact(&mut self, n: usize);
    pub fn shrink_to(&mut self, n: usize);
    #[arch::drops] pub fn truncate(&mut self, n: usize);
    pub fn set_len(&mut self, n: usize);
    pub fn try_reserve(&mut self, additional: usize) -> Result<(), crate::collections::TryReserveError>;
    pub fn try_reserve_exact(&mut self, additional: usize) -> Result<(), crate::collections::TryReserveError>;
    #[arch::drops] pub fn clear(&mut self);
    pub fn shrink_to_fit(&mut self);
    pub fn into_boxed_slice(self) -> Box<[T]>;
    pub fn leak(self) -> &mut [T];
    pub fn as_slice(&self) -> &[T] { self }
    pub fn as_mut_slice(&mut self) -> &mut [T];
    pub fn spare_capacity_mut(&mut self) -> &mut [MaybeUninit<T>];
    #[arch::source(address)] pub fn as_ptr(&self) -> *const T;
    #[arch::source(address)] pub fn as_mut_ptr(&mut self) -> *mut T;
    pub fn push(&mut self, value: T) { *self = with_item(*self, value); }
    pub fn push_mut(&mut self, value: T) -> &mut T;
    pub fn pop(&mut self) -> Option<T> { match *self { Count::Zero => None, _ => Some(kept(&mut *self)) } }
    pub fn pop_if<F: FnOnce(&mut T) -> bool>(&mut self, f: F) -> Option<T>;
    pub fn insert(&mut self, index: usize, element: T);
    pub fn remove(&mut self, index: usize) -> T;
    pub fn swap_remove(&mut self, index: usize) -> T;
    #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F);
    #[arch::drops] pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, f: F);
    #[arch::drops] pub fn dedup(&mut self) where T: PartialEq;
    #[arch::drops] pub fn dedup_by<F: FnMut(&mut T, &mut T) -> bool>(&mut self, same: F);
    #[arch::drops] pub fn dedup_by_key<F: FnMut(&mut T) -> K, K: PartialEq>(&mut self, key: F);
    pub fn append(&mut self, other: &mut Vec<T>);
    pub fn drain<R>(&mut self, range: R) -> Drain<T>;
    pub fn extract_if<F: FnMut(&mut T) -> bool, R>(&mut self, range: R, filter: F) -> impl Iterator<Item = T>;
    pub fn splice<R, I: IntoIterator<Item = T>>(&mut self, range: R, with: I) -> impl Iterator<Item = T>;
    pub fn split_off(&mut self, at: usize) -> Vec<T>;
    #[arch::drops] pub fn resize(&mut self, len: usize, value: T) where T: Clone;
    #[arch::drops] pub fn resize_with<F: FnMut() -> T>(&mut self, len: usize, f: F);
    pub fn extend_from_slice(&mut self, other: &[T]) where T: Clone;
    pub fn extend_from_within<R>(&mut self, src: R) where T: Clone;
}
pub fn from_elem<T: Clone>(element: T, n: usize) -> Vec<T>;
impl<T> Deref for Vec<T> { type Target = [T]; }
impl<T> DerefMut for Vec<T> {}
impl<T> Default for Vec<T> {}
impl<T> AsRef<[T]> for Vec<T> {}
impl<T> AsRef<Vec<T>> for Vec<T> {}
impl<T> AsMut<[T]> for Vec<T> {}
impl<T> AsMut<Vec<T>> for Vec<T> {}
impl<T> Borrow<[T]> for Vec<T> {}
impl<T> FromIterator<T> for Vec<T> { fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Vec<T> { let mut all = Count::Zero; for item in items { all = with_item(all, item); } all } }
impl<T> Extend<T> for Vec<T> {}
impl<T: Copy> Extend<&T> for Vec<T> {}
impl<T: PartialEq, R> PartialEq<R> for Vec<T> {}
impl<T, I: SliceIndex<[T]>> Index<I> for Vec<T> { type Output = I::Output; }
impl<T, I: SliceIndex<[T]>> IndexMut<I> for Vec<T> {}
impl<T: Clone> From<&[T]> for Vec<T> {}
impl<T: Clone> From<&mut [T]> for Vec<T> {}
impl<T: Clone> From<Cow<[T]>> for Vec<T> {}
impl<T> From<Box<[T]>> for Vec<T> {}
impl<T> From<VecDeque<T>> for Vec<T> {}
impl<T> From<BinaryHeap<T>> for Vec<T> {}
impl<T, const N: usize> From<[T; N]> for Vec<T> {}
impl<T, const N: usize> From<&[T; N]> for Vec<T> {}
impl From<&str> for Vec<u8> {}
impl From<String> for Vec<u8> {}
impl From<CString> for Vec<u8> {}
impl<T> IntoIterator for Vec<T> { type Item = T; type IntoIter = IntoIter<T>; fn into_iter(self) -> IntoIter<T> { self } }
impl<T> IntoIterator for &Vec<T> { type Item = &T; type IntoIter = slice::Iter<T>; }
impl<T> IntoIterator for &mut Vec<T> { type Item = &mut T; type IntoIter = slice::IterMut<T>; }
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> Clone for IntoIter<T> {}
pub struct Drain<T>;
impl<T> Iterator for Drain<T> { type Item = T; }
impl<T> DoubleEndedIterator for Drain<T> {}
impl<T> ExactSizeIterator for Drain<T> {}
impl<T> IntoIter<T> { pub fn as_slice(&self) -> &[T]; }
impl<T> Drain<T> { pub fn as_slice(&self) -> &[T]; }
