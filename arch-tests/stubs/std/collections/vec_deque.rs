//! `VecDeque`.
use crate::{cmp::Ordering, ops::{Index, IndexMut}};
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct VecDeque<T>;
impl<T> VecDeque<T> {
    pub fn new() -> Self { crate::intrinsics::Count::Zero }
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    #[arch::drops] pub fn clear(&mut self);
    pub fn append(&mut self, other: &mut Self);
    pub fn iter(&self) -> Iter<T>;
    pub fn iter_mut(&mut self) -> IterMut<T>;
    pub fn front(&self) -> Option<&T>;
    pub fn back(&self) -> Option<&T>;
    pub fn front_mut(&mut self) -> Option<&mut T>;
    pub fn back_mut(&mut self) -> Option<&mut T>;
    pub fn push_front(&mut self, value: T);
    pub fn push_back(&mut self, value: T) { *self = crate::intrinsics::with_item(*self, value); }
    pub fn pop_front(&mut self) -> Option<T>;
    pub fn pop_back(&mut self) -> Option<T>;
    pub fn contains(&self, x: &T) -> bool where T: PartialEq;
    pub fn split_off(&mut self, at: usize) -> Self;
    pub fn with_capacity(capacity: usize) -> Self;
    pub fn capacity(&self) -> usize;
    pub fn reserve(&mut self, n: usize);
    #[arch::drops] pub fn truncate(&mut self, n: usize);
    pub fn rotate_left(&mut self, n: usize);
    pub fn rotate_right(&mut self, n: usize);
    pub fn shrink_to_fit(&mut self);
    pub fn get(&self, index: usize) -> Option<&T>;
    pub fn get_mut(&mut self, index: usize) -> Option<&mut T>;
    pub fn swap(&mut self, i: usize, j: usize);
    pub fn insert(&mut self, at: usize, value: T);
    #[arch::drops] pub fn resize(&mut self, len: usize, value: T) where T: Clone;
    #[arch::drops] pub fn resize_with<F: FnMut() -> T>(&mut self, len: usize, f: F);
    pub fn remove(&mut self, index: usize) -> Option<T>;
    pub fn swap_remove_back(&mut self, index: usize) -> Option<T>;
    pub fn swap_remove_front(&mut self, index: usize) -> Option<T>;
    pub fn pop_front_if<F: FnOnce(&mut T) -> bool>(&mut self, f: F) -> Option<T>;
    pub fn pop_back_if<F: FnOnce(&mut T) -> bool>(&mut self, f: F) -> Option<T>;
    #[arch::drops] pub fn retain<F: FnMut(&T) -> bool>(&mut self, f: F);
    #[arch::drops] pub fn retain_mut<F: FnMut(&mut T) -> bool>(&mut self, f: F);
    pub fn drain<R>(&mut self, range: R) -> Drain<T>;
    pub fn range<R>(&self, range: R) -> Iter<T>;
    pub fn range_mut<R>(&mut self, range: R) -> IterMut<T>;
    pub fn as_slices(&self) -> (&[T], &[T]);
    pub fn make_contiguous(&mut self) -> &mut [T];
    pub fn binary_search(&self, x: &T) -> Result<usize, usize> where T: Ord;
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, f: F) -> Result<usize, usize>;
    pub fn binary_search_by_key<B: Ord, F: FnMut(&T) -> B>(&self, key: &B, f: F) -> Result<usize, usize>;
    pub fn partition_point<F: FnMut(&T) -> bool>(&self, f: F) -> usize;
}
impl<T> Default for VecDeque<T> {}
impl<T> FromIterator<T> for VecDeque<T> {}
impl<T> Extend<T> for VecDeque<T> {}
impl<T: Copy> Extend<&T> for VecDeque<T> {}
impl<T, const N: usize> From<[T; N]> for VecDeque<T> {}
impl<T> IntoIterator for VecDeque<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &VecDeque<T> { type Item = &T; type IntoIter = Iter<T>; }
impl<T> IntoIterator for &mut VecDeque<T> { type Item = &mut T; type IntoIter = IterMut<T>; }
#[arch::borrows] pub struct IterMut<T>;
impl<T> Iterator for IterMut<T> { type Item = &mut T; }
impl<T> DoubleEndedIterator for IterMut<T> {}
impl<T> ExactSizeIterator for IterMut<T> {}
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
pub struct Drain<T>;
impl<T> Iterator for Drain<T> { type Item = T; }
impl<T> DoubleEndedIterator for Drain<T> {}
impl<T> ExactSizeIterator for Drain<T> {}
impl<T> Index<usize> for VecDeque<T> { type Output = T; }
impl<T> IndexMut<usize> for VecDeque<T> {}
impl<T> From<Vec<T>> for VecDeque<T> {}
