//! Storage with integer keys.
#![arch::audited]
use std::ops::{Index, IndexMut};
#[derive(Clone, Debug)] pub struct Slab<T>;
impl<T> Slab<T> {
    pub fn new() -> Self;
    pub fn with_capacity(capacity: usize) -> Self;
    pub fn len(&self) -> usize;
    pub fn capacity(&self) -> usize;
    pub fn vacant_key(&self) -> usize;
    pub fn is_empty(&self) -> bool;
    #[arch::drops] pub fn clear(&mut self);
    pub fn contains(&self, key: usize) -> bool;
    pub fn get(&self, key: usize) -> Option<&T>;
    pub fn get_mut(&mut self, key: usize) -> Option<&mut T>;
    pub fn get2_mut(&mut self, a: usize, b: usize) -> Option<(&mut T, &mut T)>;
    pub fn insert(&mut self, value: T) -> usize;
    pub fn vacant_entry(&mut self) -> VacantEntry<T>;
    pub fn remove(&mut self, key: usize) -> T;
    pub fn try_remove(&mut self, key: usize) -> Option<T>;
    #[arch::drops] pub fn retain<F: FnMut(usize, &mut T) -> bool>(&mut self, f: F);
    pub fn drain(&mut self) -> impl Iterator<Item = T>;
    pub fn iter(&self) -> Iter<T>;
    pub fn iter_mut(&mut self) -> IterMut<T>;
}
impl<T> Index<usize> for Slab<T> { type Output = T; }
impl<T> Default for Slab<T> {}
impl<T> IndexMut<usize> for Slab<T> {}
impl<T> IntoIterator for Slab<T> { type Item = (usize, T); type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &Slab<T> { type Item = (usize, &T); type IntoIter = Iter<T>; }
impl<T> IntoIterator for &mut Slab<T> { type Item = (usize, &mut T); type IntoIter = IterMut<T>; }
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = (usize, T); }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = (usize, &T); }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
#[arch::borrows] pub struct IterMut<T>;
impl<T> Iterator for IterMut<T> { type Item = (usize, &mut T); }
impl<T> DoubleEndedIterator for IterMut<T> {}
impl<T> ExactSizeIterator for IterMut<T> {}
#[arch::borrows] pub struct VacantEntry<T>;
impl<T> VacantEntry<T> { pub fn key(&self) -> usize; pub fn insert(self, value: T) -> &mut T; }
