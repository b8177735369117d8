//! `Result` and its adapters.
use crate::{fmt::Debug, iter::{Product, Sum}, ops::{Deref, DerefMut}};
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Result<T, E> { Ok(T), Err(E) }
impl<T, E> Result<T, E> {
    pub fn is_ok(&self) -> bool { match self { Ok(_) => true, Err(_) => false } }
    pub fn is_err(&self) -> bool { match self { Ok(_) => false, Err(_) => true } }
    pub fn is_ok_and<F: FnOnce(T) -> bool>(self, f: F) -> bool { match self { Ok(v) => f(v), Err(_) => false } }
    pub fn is_err_and<F: FnOnce(E) -> bool>(self, f: F) -> bool { match self { Ok(_) => false, Err(e) => f(e) } }
    pub fn ok(self) -> Option<T> { match self { Ok(v) => Some(v), Err(_) => None } }
    pub fn err(self) -> Option<E> { match self { Ok(_) => None, Err(e) => Some(e) } }
    pub fn as_ref(&self) -> Result<&T, &E> { self }
    pub fn as_mut(&mut self) -> Result<&mut T, &mut E> { self }
    pub fn as_deref(&self) -> Result<&<T as Deref>::Target, &E> where T: Deref { self }
    pub fn as_deref_mut(&mut self) -> Result<&mut <T as Deref>::Target, &mut E> where T: DerefMut { self }
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Result<U, E> { match self { Ok(v) => Ok(f(v)), Err(e) => Err(e) } }
    pub fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U { match self { Ok(v) => f(v), Err(_) => default } }
    pub fn map_or_else<U, F: FnOnce(E) -> U, G: FnOnce(T) -> U>(self, default: F, f: G) -> U { match self { Ok(v) => f(v), Err(e) => default(e) } }
    pub fn map_err<U, F: FnOnce(E) -> U>(self, f: F) -> Result<T, U> { match self { Ok(v) => Ok(v), Err(e) => Err(f(e)) } }
    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Result<T, E> { match self { Ok(v) => { f(&v); Ok(v) } Err(e) => Err(e) } }
    pub fn inspect_err<F: FnOnce(&E)>(self, f: F) -> Result<T, E> { match self { Ok(v) => Ok(v), Err(e) => { f(&e); Err(e) } } }
    pub fn iter(&self) -> Iter<T>;
    pub fn iter_mut(&mut self) -> IterMut<T>;
    pub fn expect(self, msg: &str) -> T where E: Debug { match self { Ok(v) => v, Err(_) => panic!() } }
    pub fn unwrap(self) -> T where E: Debug { match self { Ok(v) => v, Err(_) => panic!() } }
    pub fn unwrap_unchecked(self) -> T { match self { Ok(v) => v, Err(_) => panic!() } }
    pub fn expect_err(self, msg: &str) -> E where T: Debug { match self { Ok(_) => panic!(), Err(e) => e } }
    pub fn unwrap_err(self) -> E where T: Debug { match self { Ok(_) => panic!(), Err(e) => e } }
    #[arch::drops] pub fn unwrap_or(self, default: T) -> T { match self { Ok(v) => v, Err(_) => default } }
    pub fn unwrap_or_else<F: FnOnce(E) -> T>(self, f: F) -> T { match self { Ok(v) => v, Err(e) => f(e) } }
    pub fn unwrap_or_default(self) -> T where T: Default { match self { Ok(v) => v, Err(_) => T::default() } }
    #[arch::drops(last)] pub fn and<U>(self, other: Result<U, E>) -> Result<U, E> { match self { Ok(_) => other, Err(e) => Err(e) } }
    pub fn and_then<U, F: FnOnce(T) -> Result<U, E>>(self, f: F) -> Result<U, E> { match self { Ok(v) => f(v), Err(e) => Err(e) } }
    #[arch::drops(last)] pub fn or<U>(self, other: Result<T, U>) -> Result<T, U> { match self { Ok(v) => Ok(v), Err(_) => other } }
    pub fn or_else<U, F: FnOnce(E) -> Result<T, U>>(self, f: F) -> Result<T, U> { match self { Ok(v) => Ok(v), Err(e) => f(e) } }
}
impl<T, E> Result<&T, E> { pub fn copied(self) -> Result<T, E> { self } pub fn cloned(self) -> Result<T, E> where T: Clone { self } }
impl<T, E> Result<&mut T, E> { pub fn copied(self) -> Result<T, E> { self } pub fn cloned(self) -> Result<T, E> where T: Clone { self } }
impl<T, E> Result<Option<T>, E> {
    pub fn transpose(self) -> Option<Result<T, E>> { match self { Ok(Some(v)) => Some(Ok(v)), Ok(None) => None, Err(e) => Some(Err(e)) } }
}
impl<T, E> Result<Result<T, E>, E> {
    pub fn flatten(self) -> Result<T, E> { match self { Ok(inner) => inner, Err(e) => Err(e) } }
}
impl<A, E, V: FromIterator<A>> FromIterator<Result<A, E>> for Result<V, E> { fn from_iter<I: IntoIterator<Item = Result<A, E>>>(items: I) -> Result<V, E> { for item in items { item?; } Ok(crate::intrinsics::any()) } }
impl<T: Sum<U>, U, E> Sum<Result<U, E>> for Result<T, E> {}
impl<T: Product<U>, U, E> Product<Result<U, E>> for Result<T, E> {}
impl<T, E> IntoIterator for Result<T, E> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T, E> IntoIterator for &Result<T, E> { type Item = &T; type IntoIter = Iter<T>; }
impl<T, E> IntoIterator for &mut Result<T, E> { type Item = &mut T; type IntoIter = IterMut<T>; }
pub struct IntoIter<T>;
impl<T> Iterator for IntoIter<T> { type Item = T; }
impl<T> DoubleEndedIterator for IntoIter<T> {}
impl<T> ExactSizeIterator for IntoIter<T> {}
impl<T> Clone for IntoIter<T> {}
#[arch::borrows] pub struct Iter<T>;
impl<T> Iterator for Iter<T> { type Item = &T; }
impl<T> DoubleEndedIterator for Iter<T> {}
impl<T> ExactSizeIterator for Iter<T> {}
impl<T> Clone for Iter<T> {}
#[arch::borrows] pub struct IterMut<T>;
impl<T> Iterator for IterMut<T> { type Item = &mut T; }
impl<T> DoubleEndedIterator for IterMut<T> {}
impl<T> ExactSizeIterator for IterMut<T> {}
