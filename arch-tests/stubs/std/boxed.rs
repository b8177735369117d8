//! `Box`.
use crate::{any::Any, borrow::{Borrow, BorrowMut, Cow}, fmt::Display, hash::Hasher, ops::{Deref, DerefMut}, path::{Path, PathBuf}, pin::Pin, slice, vec};
use crate::error::Error;
#[arch::transparent] #[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Box<T>;
impl<T> Box<T> {
    pub fn new(x: T) -> Box<T> { x }
    pub fn pin(x: T) -> Pin<Box<T>> { x }
    pub fn into_pin(boxed: Box<T>) -> Pin<Box<T>> { boxed }
    pub fn leak(boxed: Box<T>) -> &mut T { boxed }
    #[arch::source(address)] pub fn into_raw(boxed: Box<T>) -> *mut T;
    pub fn from_raw(raw: *mut T) -> Box<T>;
}
impl Box<dyn Any> { pub fn downcast<T>(self) -> Result<Box<T>, Self>; }
impl<T> Deref for Box<T> { type Target = T; }
impl<T> DerefMut for Box<T> {}
impl<T> AsRef<T> for Box<T> {}
impl<T> AsMut<T> for Box<T> {}
impl<T> Borrow<T> for Box<T> {}
impl<T> BorrowMut<T> for Box<T> {}
impl<T> From<T> for Box<T> { fn from(x: T) -> Box<T> { x } }
impl<T: Display> Display for Box<T> {}
impl<T: Error> Error for Box<T> {}
impl<T: DoubleEndedIterator> DoubleEndedIterator for Box<T> {}
impl<T: ExactSizeIterator> ExactSizeIterator for Box<T> {}
impl<T: Hasher> Hasher for Box<T> {}
impl<T: Clone> Clone for Box<[T]> {}
impl<T> Default for Box<[T]> {}
impl<T> FromIterator<T> for Box<[T]> {}
impl<T> From<Vec<T>> for Box<[T]> {}
impl<T> From<&[T]> for Box<[T]> {}
impl<T, const N: usize> From<[T; N]> for Box<[T]> {}
impl Clone for Box<str> {}
impl Default for Box<str> {}
impl From<&str> for Box<str> {}
impl From<String> for Box<str> {}
impl From<Cow<str>> for Box<str> {}
impl Clone for Box<Path> {}
impl From<&Path> for Box<Path> {}
impl From<PathBuf> for Box<Path> {}
impl<E: Error> From<E> for Box<dyn Error> {}
impl From<&str> for Box<dyn Error> {}
impl From<String> for Box<dyn Error> {}
impl<I: Iterator> Iterator for Box<I> { type Item = I::Item; }
impl<T> IntoIterator for Box<[T]> { type Item = T; type IntoIter = vec::IntoIter<T>; }
impl<T> IntoIterator for &Box<[T]> { type Item = &T; type IntoIter = slice::Iter<T>; }
impl<T> IntoIterator for &mut Box<[T]> { type Item = &mut T; type IntoIter = slice::IterMut<T>; }
impl<F: Future> Future for Box<F> { type Output = F::Output; }
impl<A, F: FnOnce<A>> FnOnce<A> for Box<F> { type Output = F::Output; }
impl<A, F: FnMut<A>> FnMut<A> for Box<F> {}
impl<A, F: Fn<A>> Fn<A> for Box<F> {}
