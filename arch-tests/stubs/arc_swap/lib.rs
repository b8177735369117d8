//! An `Arc` that can be replaced atomically.
#![arch::audited]
use std::{ops::Deref, sync::Arc};
#[arch::shared_state] #[derive(Debug, Default)] pub struct ArcSwapAny<T>;
pub type ArcSwap<T> = ArcSwapAny<Arc<T>>;
pub type ArcSwapOption<T> = ArcSwapAny<Option<Arc<T>>>;
pub struct Guard<T>;
impl<T> Deref for Guard<T> { type Target = T; }
impl<T> Guard<T> { pub fn into_inner(guard: Self) -> T; }
impl<T> From<T> for ArcSwapAny<T> {}
impl<T> ArcSwapAny<T> {
    pub fn new(value: T) -> Self;
    pub fn load(&self) -> Guard<T>;
    pub fn load_full(&self) -> T;
    #[arch::drops] pub fn store(&self, value: T);
    pub fn swap(&self, value: T) -> T;
    pub fn rcu<R: Into<T>, F: FnMut(&T) -> R>(&self, f: F) -> T;
    pub fn into_inner(self) -> T;
}
impl<T> ArcSwapAny<Arc<T>> { pub fn from_pointee(value: T) -> Self; }
impl<T> ArcSwapAny<Option<Arc<T>>> { pub fn empty() -> Self; pub fn const_empty() -> Self; pub fn from_pointee<V: Into<Option<T>>>(value: V) -> Self; }
