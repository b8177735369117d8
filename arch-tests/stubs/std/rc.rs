//! `Rc` and its weak pointer.
use crate::{any::Any, borrow::{Borrow, Cow}, fmt::{Debug, Display}, intrinsics::any, ops::Deref, path::{Path, PathBuf}, pin::Pin};
#[arch::transparent] #[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Rc<T>;
impl<T> Deref for Rc<T> { type Target = T; }
impl<T> Rc<T> {
    pub fn new(data: T) -> Rc<T> { data }
    pub fn pin(data: T) -> Pin<Rc<T>> { data }
    pub fn new_cyclic<F: FnOnce(&Weak<T>) -> T>(f: F) -> Rc<T> { f(any()) }
    pub fn try_unwrap(this: Self) -> Result<T, Self>;
    pub fn into_inner(this: Self) -> Option<T>;
    pub fn unwrap_or_clone(this: Self) -> T where T: Clone { this }
    pub fn downgrade(this: &Self) -> Weak<T>;
    pub fn strong_count(this: &Self) -> usize;
    pub fn weak_count(this: &Self) -> usize;
    pub fn ptr_eq(this: &Self, other: &Self) -> bool;
    pub fn get_mut(this: &mut Self) -> Option<&mut T>;
    pub fn make_mut(this: &mut Self) -> &mut T where T: Clone;
    #[arch::source(address)] pub fn as_ptr(this: &Self) -> *const T;
    #[arch::source(address)] pub fn into_raw(this: Self) -> *const T;
    pub fn from_raw(pointer: *const T) -> Self;
}
impl Rc<dyn Any> { pub fn downcast<T>(self) -> Result<Rc<T>, Self>; }
impl<T> Clone for Rc<T> { fn clone(&self) -> Rc<T> { self } }
impl<T> AsRef<T> for Rc<T> {}
impl<T> Borrow<T> for Rc<T> {}
impl<T> From<T> for Rc<T> { fn from(data: T) -> Rc<T> { data } }
impl<T> From<Box<T>> for Rc<T> { fn from(data: Box<T>) -> Rc<T> { data } }
impl<T: Display> Display for Rc<T> {}
impl<T: crate::error::Error> crate::error::Error for Rc<T> {}
impl<T> From<Vec<T>> for Rc<[T]> {}
impl<T> From<&[T]> for Rc<[T]> {}
impl<T> FromIterator<T> for Rc<[T]> {}
impl<T, const N: usize> From<[T; N]> for Rc<[T]> {}
impl From<&str> for Rc<str> {}
impl From<String> for Rc<str> {}
impl From<Cow<str>> for Rc<str> {}
impl From<&Path> for Rc<Path> {}
impl From<PathBuf> for Rc<Path> {}
#[arch::borrows] pub struct Weak<T>;
impl<T> Clone for Weak<T> {}
impl<T> Debug for Weak<T> {}
impl<T> Default for Weak<T> {}
impl<T> Weak<T> {
    pub fn new() -> Weak<T>;
    pub fn upgrade(&self) -> Option<Rc<T>>;
    pub fn strong_count(&self) -> usize;
    pub fn weak_count(&self) -> usize;
    pub fn ptr_eq(&self, other: &Self) -> bool;
    #[arch::source(address)] pub fn as_ptr(&self) -> *const T;
}
