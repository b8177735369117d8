//! Borrowing and `Cow`.
use crate::{ffi::{OsStr, OsString}, fmt::{Debug, Display}, hash::Hash, ops::{Add, Deref}, path::{Path, PathBuf}};
pub trait Borrow<B> {
    #[arch::required] fn borrow(&self) -> &B;
}
pub trait BorrowMut<B>: Borrow<B> {
    #[arch::required] fn borrow_mut(&mut self) -> &mut B;
}
impl<T> Borrow<T> for T {}
impl<T> Borrow<T> for &T {}
impl<T> Borrow<T> for &mut T {}
impl<T> BorrowMut<T> for T {}
impl<T> BorrowMut<T> for &mut T {}
pub trait ToOwned {
    type Owned;
    #[arch::required] fn to_owned(&self) -> Self::Owned;
    fn clone_into(&self, target: &mut Self::Owned);
}
impl<T: Clone> ToOwned for T { type Owned = T; }
pub enum Cow<B: ToOwned> { Borrowed(&B), Owned(<B as ToOwned>::Owned) }
impl<B: ToOwned> Cow<B> {
    pub fn into_owned(self) -> <B as ToOwned>::Owned;
    pub fn to_mut(&mut self) -> &mut <B as ToOwned>::Owned;
}
impl<B> Deref for Cow<B> { type Target = B; }
impl<B> Clone for Cow<B> {}
impl<B> Default for Cow<B> {}
impl<B> AsRef<B> for Cow<B> {}
impl<B> Borrow<B> for Cow<B> {}
impl<B: Debug> Debug for Cow<B> {}
impl<B: Display> Display for Cow<B> {}
impl<B: Eq> Eq for Cow<B> {}
impl<B: PartialOrd> PartialOrd for Cow<B> {}
impl<B: Ord> Ord for Cow<B> {}
impl<B: Hash> Hash for Cow<B> {}
impl<B: PartialEq, R> PartialEq<R> for Cow<B> {}
impl From<&str> for Cow<str> {}
impl From<String> for Cow<str> {}
impl From<&String> for Cow<str> {}
impl<T> From<&[T]> for Cow<[T]> {}
impl<T> From<Vec<T>> for Cow<[T]> {}
impl<T> From<&Vec<T>> for Cow<[T]> {}
impl From<&Path> for Cow<Path> {}
impl From<PathBuf> for Cow<Path> {}
impl From<&PathBuf> for Cow<Path> {}
impl From<&OsStr> for Cow<OsStr> {}
impl From<OsString> for Cow<OsStr> {}
impl<T> FromIterator<T> for Cow<str> {}
impl<T> FromIterator<T> for Cow<[T]> {}
impl<R> Add<R> for Cow<str> { type Output = Cow<str>; }
