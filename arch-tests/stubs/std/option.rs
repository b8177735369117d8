//! `Option` and its adapters.
use crate::{iter::{Product, Sum}, ops::{Deref, DerefMut}, pin::Pin};
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Option<T> { None, Some(T) }
impl<T> Option<T> {
    pub fn is_some(&self) -> bool { match self { Some(_) => true, None => false } }
    pub fn is_none(&self) -> bool { match self { Some(_) => false, None => true } }
    pub fn is_some_and<F: FnOnce(T) -> bool>(self, f: F) -> bool { match self { Some(v) => f(v), None => false } }
    pub fn is_none_or<F: FnOnce(T) -> bool>(self, f: F) -> bool { match self { Some(v) => f(v), None => true } }
    pub fn as_ref(&self) -> Option<&T> { self }
    pub fn as_mut(&mut self) -> Option<&mut T> { let seen = *self; if let Some(mut value) = seen { let _lent = &mut value; *self = Some(value); } seen }
    pub fn as_deref(&self) -> Option<&<T as Deref>::Target> where T: Deref { self }
    pub fn as_deref_mut(&mut self) -> Option<&mut <T as Deref>::Target> where T: DerefMut { self }
    pub fn as_pin_ref(self: Pin<&Self>) -> Option<Pin<&T>> { self }
    pub fn as_pin_mut(self: Pin<&mut Self>) -> Option<Pin<&mut T>> { self }
    pub fn as_slice(&self) -> &[T];
    pub fn as_mut_slice(&mut self) -> &mut [T];
    pub fn expect(self, msg: &str) -> T { match self { Some(v) => v, None => panic!() } }
    pub fn unwrap(self) -> T { match self { Some(v) => v, None => panic!() } }
    pub fn unwrap_unchecked(self) -> T { match self { Some(v) => v, None => panic!() } }
    #[arch::drops] pub fn unwrap_or(self, default: T) -> T { match self { Some(v) => v, None => default } }
    pub fn unwrap_or_else<F: FnOnce() -> T>(self, f: F) -> T { match self { Some(v) => v, None => f() } }
    pub fn unwrap_or_default(self) -> T where T: Default { match self { Some(v) => v, None => T::default() } }
    pub fn map<U, F: FnOnce(T) -> U>(self, f: F) -> Option<U> { match self { Some(v) => Some(f(v)), None => None } }
    pub fn inspect<F: FnOnce(&T)>(self, f: F) -> Option<T> { match self { Some(v) => { f(&v); Some(v) } None => None } }
    pub fn map_or<U, F: FnOnce(T) -> U>(self, default: U, f: F) -> U { match self { Some(v) => f(v), None => default } }
    pub fn map_or_else<U, F: FnOnce() -> U, G: FnOnce(T) -> U>(self, default: F, f: G) -> U { match self { Some(v) => f(v), None => default() } }
    #[arch::drops(last)] pub fn ok_or<E>(self, err: E) -> Result<T, E> { match self { Some(v) => Ok(v), None => Err(err) } }
    pub fn ok_or_else<E, F: FnOnce() -> E>(self, err: F) -> Result<T, E> { match self { Some(v) => Ok(v), None => Err(err()) } }
    pub fn iter(&self) -> Iter<T>;
    pub fn iter_mut(&mut self) -> IterMut<T>;
    #[arch::drops(last)] pub fn and<U>(self, other: Option<U>) -> Option<U> { match self { Some(_) => other, None => None } }
    pub fn and_then<U, F: FnOnce(T) -> Option<U>>(self, f: F) -> Option<U> { match self { Some(v) => f(v), None => None } }
    #[arch::drops] pub fn filter<F: FnOnce(&T) -> bool>(self, keep: F) -> Option<T> { match self { Some(v) => if keep(&v) { Some(v) } else { None }, None => None } }
    #[arch::drops] pub fn or(self, other: Option<T>) -> Option<T> { match self { Some(v) => Some(v), None => other } }
    pub fn or_else<F: FnOnce() -> Option<T>>(self, f: F) -> Option<T> { match self { Some(v) => Some(v), None => f() } }
    #[arch::drops] pub fn xor(self, other: Option<T>) -> Option<T> { match self { Some(v) => match other { Some(_) => None, None => Some(v) }, None => other } }
    #[arch::drops] pub fn zip<U>(self, other: Option<U>) -> Option<(T, U)> { match self { Some(a) => match other { Some(b) => Some((a, b)), None => None }, None => None } }
    #[arch::drops] pub fn insert(&mut self, value: T) -> &mut T { *self = Some(crate::intrinsics::any()); crate::intrinsics::kept(value) }
    #[arch::drops] pub fn get_or_insert(&mut self, value: T) -> &mut T { *self = Some(crate::intrinsics::any()); crate::intrinsics::kept(value) }
    pub fn get_or_insert_default(&mut self) -> &mut T where T: Default;
    pub fn get_or_insert_with<F: FnOnce() -> T>(&mut self, f: F) -> &mut T { match self { Some(v) => v, None => f() } }
    pub fn take(&mut self) -> Option<T> { let old = *self; *self = None; old }
    pub fn take_if<F: FnOnce(&mut T) -> bool>(&mut self, wanted: F) -> Option<T> { match self { Some(v) => if wanted(v) { Some(v) } else { None }, None => None } }
    pub fn replace(&mut self, value: T) -> Option<T> { let old = *self; *self = Some(value); old }
}
impl<T> Option<&T> { pub fn copied(self) -> Option<T> { self } pub fn cloned(self) -> Option<T> where T: Clone { self } }
impl<T> Option<&mut T> { pub fn copied(self) -> Option<T> { self } pub fn cloned(self) -> Option<T> where T: Clone { self } }
impl<T> Option<Option<T>> {
    pub fn flatten(self) -> Option<T> { match self { Some(inner) => inner, None => None } }
}
impl<T, E> Option<Result<T, E>> {
    pub fn transpose(self) -> Result<Option<T>, E> { match self { Some(Ok(v)) => Ok(Some(v)), Some(Err(e)) => Err(e), None => Ok(None) } }
}
impl<T, U> Option<(T, U)> {
    pub fn unzip(self) -> (Option<T>, Option<U>) { match self { Some((a, b)) => (Some(a), Some(b)), None => (None, None) } }
}
impl<T> Default for Option<T> { fn default() -> Option<T> { None } }
impl<T> From<T> for Option<T> { fn from(value: T) -> Option<T> { Some(value) } }
impl<T> From<&Option<T>> for Option<&T> { fn from(value: &Option<T>) -> Option<&T> { value } }
impl<A, V: FromIterator<A>> FromIterator<Option<A>> for Option<V> { fn from_iter<I: IntoIterator<Item = Option<A>>>(items: I) -> Option<V> { for item in items { item?; } Some(crate::intrinsics::any()) } }
impl<T: Sum<U>, U> Sum<Option<U>> for Option<T> {}
impl<T: Product<U>, U> Product<Option<U>> for Option<T> {}
impl<T> IntoIterator for Option<T> { type Item = T; type IntoIter = IntoIter<T>; }
impl<T> IntoIterator for &Option<T> { type Item = &T; type IntoIter = Iter<T>; }
impl<T> IntoIterator for &mut Option<T> { type Item = &mut T; type IntoIter = IterMut<T>; }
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
