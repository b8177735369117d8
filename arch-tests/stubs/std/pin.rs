//! `Pin`.
use crate::{fmt::Display, ops::{Deref, DerefMut}};
#[arch::transparent] #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Pin<P>;
impl<P: Deref> Pin<P> {
    pub fn new(pointer: P) -> Pin<P> { pointer }
    pub fn new_unchecked(pointer: P) -> Pin<P> { pointer }
    pub fn into_inner(pin: Pin<P>) -> P { pin }
    pub fn into_inner_unchecked(pin: Pin<P>) -> P { pin }
    pub fn as_ref(&self) -> Pin<&P::Target> { self }
    pub fn as_mut(&mut self) -> Pin<&mut P::Target> { self }
    #[arch::drops] pub fn set(&mut self, value: P::Target);
}
impl<T> Pin<&T> {
    pub fn get_ref(self) -> &T { self }
    pub fn map_unchecked<U, F: FnOnce(&T) -> &U>(self, f: F) -> Pin<&U> { f(self) }
}
impl<T> Pin<&mut T> {
    pub fn get_mut(self) -> &mut T { self }
    pub fn get_unchecked_mut(self) -> &mut T { self }
    pub fn into_ref(self) -> Pin<&T> { self }
    pub fn map_unchecked_mut<U, F: FnOnce(&mut T) -> &mut U>(self, f: F) -> Pin<&mut U> { f(self) }
}
impl<P: Deref> Deref for Pin<P> { type Target = P::Target; }
impl<P: DerefMut> DerefMut for Pin<P> {}
impl<P: Display> Display for Pin<P> {}
impl<T> From<Box<T>> for Pin<Box<T>> { fn from(boxed: Box<T>) -> Self { boxed } }
pub use crate::macros::pin;
