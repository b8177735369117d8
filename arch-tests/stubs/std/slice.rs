//! Slices.
use crate::{borrow::Cow, cmp::Ordering, ffi::{OsStr, OsString}, fmt::{Debug, Display}, hash::Hash, ops::{Bound, Index, IndexMut, Range, RangeFrom, RangeFull, RangeInclusive, RangeTo, RangeToInclusive}, rc::Rc, sync::Arc};
impl<T> [T] {
    pub fn len(&self) -> usize;
    pub fn is_empty(&self) -> bool { match self { crate::intrinsics::Count::Zero => true, _ => false } }
    pub fn first(&self) -> Option<&T> { match self { crate::intrinsics::Count::Zero => None, _ => Some(crate::intrinsics::kept(self)) } }
    pub fn last(&self) -> Option<&T> { match self { crate::intrinsics::Count::Zero => None, _ => Some(crate::intrinsics::kept(self)) } }
    pub fn first_mut(&mut self) -> Option<&mut T>;
    pub fn last_mut(&mut self) -> Option<&mut T>;
    pub fn split_first(&self) -> Option<(&T, &[T])>;
    pub fn split_last(&self) -> Option<(&T, &[T])>;
    pub fn split_first_mut(&mut self) -> Option<(&mut T, &mut [T])>;
    pub fn split_last_mut(&mut self) -> Option<(&mut T, &mut [T])>;
    pub fn first_chunk<const N: usize>(&self) -> Option<&[T; N]>;
    pub fn last_chunk<const N: usize>(&self) -> Option<&[T; N]>;
    pub fn split_first_chunk<const N: usize>(&self) -> Option<(&[T; N], &[T])>;
    pub fn as_chunks<const N: usize>(&self) -> (&[[T; N]], &[T]);
    pub fn get<I: SliceIndex<[T]>>(&self, index: I) -> Option<&I::Output>;
    pub fn get_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> Option<&mut I::Output>;
    pub fn get_unchecked<I: SliceIndex<[T]>>(&self, index: I) -> &I::Output;
    pub fn get_unchecked_mut<I: SliceIndex<[T]>>(&mut self, index: I) -> &mut I::Output;
    #[arch::source(address)] pub fn as_ptr(&self) -> *const T;
    #[arch::source(address)] pub fn as_mut_ptr(&mut self) -> *mut T;
    #[arch::source(address)] pub fn as_ptr_range(&self) -> Range<*const T>;
    pub fn swap(&mut self, a: usize, b: usize);
    pub fn reverse(&mut self);
    pub fn rotate_left(&mut self, n: usize);
    pub fn rotate_right(&mut self, n: usize);
    pub fn iter(&self) -> Iter<T> { self }
    pub fn iter_mut(&mut self) -> IterMut<T>;
    pub fn windows(&self, size: usize) -> Windows<T>;
    pub fn array_windows<const N: usize>(&self) -> impl DoubleEndedIterator<Item = &[T; N]>;
    pub fn chunks(&self, size: usize) -> Chunks<T>;
    pub fn chunks_mut(&mut self, size: usize) -> ChunksMut<T>;
    pub fn chunks_exact(&self, size: usize) -> ChunksExact<T>;
    pub fn chunks_exact_mut(&mut self, size: usize) -> ChunksExactMut<T>;
    pub fn rchunks(&self, size: usize) -> RChunks<T>;
    pub fn chunk_by<F: FnMut(&T, &T) -> bool>(&self, same: F) -> impl DoubleEndedIterator<Item = &[T]>;
    pub fn split_at(&self, mid: usize) -> (&[T], &[T]);
    pub fn split_at_checked(&self, mid: usize) -> Option<(&[T], &[T])>;
    pub fn split_at_mut(&mut self, mid: usize) -> (&mut [T], &mut [T]);
    pub fn split<F: FnMut(&T) -> bool>(&self, at: F) -> Split<T, F>;
    pub fn rsplit<F: FnMut(&T) -> bool>(&self, at: F) -> impl DoubleEndedIterator<Item = &[T]>;
    pub fn split_inclusive<F: FnMut(&T) -> bool>(&self, at: F) -> impl DoubleEndedIterator<Item = &[T]>;
    pub fn split_mut<F: FnMut(&T) -> bool>(&mut self, at: F) -> impl DoubleEndedIterator<Item = &mut [T]>;
    pub fn splitn<F: FnMut(&T) -> bool>(&self, n: usize, at: F) -> impl Iterator<Item = &[T]>;
    pub fn rsplitn<F: FnMut(&T) -> bool>(&self, n: usize, at: F) -> impl Iterator<Item = &[T]>;
    pub fn contains(&self, x: &T) -> bool where T: PartialEq;
    pub fn starts_with(&self, needle: &[T]) -> bool where T: PartialEq;
    pub fn ends_with(&self, needle: &[T]) -> bool where T: PartialEq;
    pub fn strip_prefix<P>(&self, part: &P) -> Option<&[T]> where T: PartialEq;
    pub fn strip_suffix<P>(&self, part: &P) -> Option<&[T]> where T: PartialEq;
    pub fn binary_search(&self, x: &T) -> Result<usize, usize> where T: Ord;
    pub fn binary_search_by<F: FnMut(&T) -> Ordering>(&self, f: F) -> Result<usize, usize>;
    pub fn binary_search_by_key<B: Ord, F: FnMut(&T) -> B>(&self, key: &B, f: F) -> Result<usize, usize>;
    pub fn partition_point<F: FnMut(&T) -> bool>(&self, f: F) -> usize;
    #[arch::total_sort] pub fn sort(&mut self) where T: Ord;
    #[arch::total_sort] pub fn sort_unstable(&mut self) where T: Ord;
    pub fn sort_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F);
    pub fn sort_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, compare: F);
    pub fn sort_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, f: F);
    pub fn sort_unstable_by_key<K: Ord, F: FnMut(&T) -> K>(&mut self, f: F);
    pub fn sort_by_cached_key<K: Ord, F: FnMut(&T) -> K>(&mut self, f: F);
    pub fn select_nth_unstable(&mut self, index: usize) -> (&mut [T], &mut T, &mut [T]) where T: Ord;
    pub fn select_nth_unstable_by<F: FnMut(&T, &T) -> Ordering>(&mut self, index: usize, compare: F) -> (&mut [T], &mut T, &mut [T]);
    pub fn is_sorted(&self) -> bool where T: PartialOrd;
    pub fn is_sorted_by<F: FnMut(&T, &T) -> bool>(&self, compare: F) -> bool;
    pub fn is_sorted_by_key<F: FnMut(&T) -> K, K: PartialOrd>(&self, f: F) -> bool;
    #[arch::drops] pub fn fill(&mut self, value: T) where T: Clone;
    #[arch::drops] pub fn fill_with<F: FnMut() -> T>(&mut self, f: F);
    #[arch::drops] pub fn clone_from_slice(&mut self, src: &[T]) where T: Clone;
    pub fn copy_from_slice(&mut self, src: &[T]);
    pub fn copy_within<R>(&mut self, src: R, dest: usize);
    pub fn swap_with_slice(&mut self, other: &mut [T]);
    pub fn to_vec(&self) -> Vec<T> where T: Clone;
    pub fn into_vec(self: Box<[T]>) -> Vec<T>;
    pub fn repeat(&self, n: usize) -> Vec<T>;
    pub fn concat(&self) -> <T as Concat>::Output where <T as Concat>::Output: Clone;
    pub fn join<S>(&self, separator: S) -> <T as Concat>::Output where <T as Concat>::Output: Clone;
}
impl [u8] {
    pub fn is_ascii(&self) -> bool;
    pub fn eq_ignore_ascii_case(&self, other: &[u8]) -> bool;
    pub fn to_ascii_lowercase(&self) -> Vec<u8>;
    pub fn to_ascii_uppercase(&self) -> Vec<u8>;
    pub fn make_ascii_lowercase(&mut self);
    pub fn make_ascii_uppercase(&mut self);
    pub fn trim_ascii(&self) -> &[u8];
    pub fn trim_ascii_start(&self) -> &[u8];
    pub fn trim_ascii_end(&self) -> &[u8];
    pub fn escape_ascii(&self) -> impl Iterator<Item = u8> + Display;
    pub fn utf8_chunks(&self) -> crate::str::Utf8Chunks;
}
// What a slice of `Self` is joined into.
pub trait Concat { type Output; }
impl Concat for String { type Output = String; }
impl Concat for str { type Output = String; }
impl Concat for OsString { type Output = OsString; }
impl Concat for OsStr { type Output = OsString; }
impl<T> Concat for Vec<T> { type Output = Vec<T>; }
impl<T> Concat for [T] { type Output = Vec<T>; }
impl<T, const N: usize> Concat for [T; N] { type Output = Vec<T>; }
impl<T: Concat> Concat for &T { type Output = T::Output; }
impl<T: Concat> Concat for Box<T> { type Output = T::Output; }
impl<T: Concat> Concat for Cow<T> { type Output = T::Output; }
impl<T: Concat> Concat for Arc<T> { type Output = T::Output; }
impl<T: Concat> Concat for Rc<T> { type Output = T::Output; }
pub trait SliceIndex<T> { type Output; }
impl<T> SliceIndex<[T]> for usize { type Output = T; }
impl<T> SliceIndex<[T]> for Range<usize> { type Output = [T]; }
impl<T> SliceIndex<[T]> for RangeFrom<usize> { type Output = [T]; }
impl<T> SliceIndex<[T]> for RangeTo<usize> { type Output = [T]; }
impl<T> SliceIndex<[T]> for RangeInclusive<usize> { type Output = [T]; }
impl<T> SliceIndex<[T]> for RangeToInclusive<usize> { type Output = [T]; }
impl<T> SliceIndex<[T]> for RangeFull { type Output = [T]; }
impl<T> SliceIndex<[T]> for (Bound<usize>, Bound<usize>) { type Output = [T]; }
impl<T, I: SliceIndex<[T]>> Index<I> for [T] { type Output = I::Output; }
impl<T, I: SliceIndex<[T]>> IndexMut<I> for [T] {}
impl<T: Debug> Debug for [T] {}
impl<T: Eq> Eq for [T] {}
impl<T: PartialOrd> PartialOrd for [T] {}
impl<T: Ord> Ord for [T] {}
impl<T: Hash> Hash for [T] {}
impl<T: PartialEq, R> PartialEq<R> for [T] {}
impl<T> AsRef<[T]> for [T] {}
impl<T> AsMut<[T]> for [T] {}
impl<T> Default for &[T] {}
impl<T: Clone> ToOwned for [T] { type Owned = Vec<T>; }
impl<T> IntoIterator for &[T] { type Item = &T; type IntoIter = Iter<T>; }
impl<T> IntoIterator for &mut [T] { type Item = &mut T; type IntoIter = IterMut<T>; }
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
impl<T> Iter<T> { pub fn as_slice(&self) -> &[T]; }
#[arch::borrows] pub struct IterMut<T>;
impl<T> Iterator for IterMut<T> { type Item = &mut T; }
impl<T> DoubleEndedIterator for IterMut<T> {}
impl<T> ExactSizeIterator for IterMut<T> {}
#[arch::borrows] pub struct Windows<T>;
impl<T> Iterator for Windows<T> { type Item = &[T]; }
impl<T> DoubleEndedIterator for Windows<T> {}
impl<T> ExactSizeIterator for Windows<T> {}
impl<T> Clone for Windows<T> {}
#[arch::borrows] pub struct Chunks<T>;
impl<T> Iterator for Chunks<T> { type Item = &[T]; }
impl<T> DoubleEndedIterator for Chunks<T> {}
impl<T> ExactSizeIterator for Chunks<T> {}
impl<T> Clone for Chunks<T> {}
#[arch::borrows] pub struct ChunksExact<T>;
impl<T> Iterator for ChunksExact<T> { type Item = &[T]; }
impl<T> DoubleEndedIterator for ChunksExact<T> {}
impl<T> ExactSizeIterator for ChunksExact<T> {}
impl<T> Clone for ChunksExact<T> {}
#[arch::borrows] pub struct RChunks<T>;
impl<T> Iterator for RChunks<T> { type Item = &[T]; }
impl<T> DoubleEndedIterator for RChunks<T> {}
impl<T> ExactSizeIterator for RChunks<T> {}
impl<T> Clone for RChunks<T> {}
impl<T> ChunksExact<T> { pub fn remainder(&self) -> &[T]; }
#[arch::borrows] pub struct ChunksMut<T>;
impl<T> Iterator for ChunksMut<T> { type Item = &mut [T]; }
impl<T> DoubleEndedIterator for ChunksMut<T> {}
impl<T> ExactSizeIterator for ChunksMut<T> {}
#[arch::borrows] pub struct ChunksExactMut<T>;
impl<T> Iterator for ChunksExactMut<T> { type Item = &mut [T]; }
impl<T> DoubleEndedIterator for ChunksExactMut<T> {}
impl<T> ExactSizeIterator for ChunksExactMut<T> {}
#[arch::borrows] pub struct Split<T, P>;
impl<T, P> Iterator for Split<T, P> { type Item = &[T]; }
impl<T, P> DoubleEndedIterator for Split<T, P> {}
impl<T, P> Clone for Split<T, P> {}
pub fn from_ref<T>(value: &T) -> &[T];
pub fn from_mut<T>(value: &mut T) -> &mut [T];
pub fn from_raw_parts<T>(data: *const T, len: usize) -> &[T];
pub fn from_raw_parts_mut<T>(data: *mut T, len: usize) -> &mut [T];
