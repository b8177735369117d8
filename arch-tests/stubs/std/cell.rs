//! Interior mutability on one thread.
use crate::{fmt::Display, intrinsics::any, ops::{Deref, DerefMut}};
#[arch::shared_state] #[derive(Clone, Debug, Default, PartialEq, Eq)] pub struct Cell<T>;
#[arch::shared_state] #[derive(Clone, Debug, Default, PartialEq, Eq)] pub struct RefCell<T>;
impl<T> Cell<T> { pub fn new(value: T) -> Self; pub fn replace(&self, value: T) -> T; pub fn swap(&self, other: &Self); pub fn take(&self) -> T where T: Default; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; #[arch::source(address)] pub fn as_ptr(&self) -> *mut T; }
impl<T> RefCell<T> { pub fn new(value: T) -> Self; pub fn replace(&self, value: T) -> T; pub fn swap(&self, other: &Self); pub fn take(&self) -> T where T: Default; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; #[arch::source(address)] pub fn as_ptr(&self) -> *mut T; }
impl<T> From<T> for Cell<T> {}
impl<T> From<T> for RefCell<T> {}
impl<T> Cell<T> {
    pub fn get(&self) -> T;
    #[arch::drops] pub fn set(&self, value: T);
    pub fn update<F: FnOnce(T) -> T>(&self, f: F) { f(any()); }
}
impl<T> RefCell<T> {
    pub fn borrow(&self) -> Ref<T>;
    pub fn borrow_mut(&self) -> RefMut<T>;
    pub fn try_borrow(&self) -> Result<Ref<T>, BorrowError>;
    pub fn try_borrow_mut(&self) -> Result<RefMut<T>, BorrowMutError>;
    pub fn replace_with<F: FnOnce(&mut T) -> T>(&self, f: F) -> T { f(any()); any() }
}
#[derive(Debug)] pub struct BorrowError;
impl Display for BorrowError {}
impl crate::error::Error for BorrowError {}
#[derive(Debug)] pub struct BorrowMutError;
impl Display for BorrowMutError {}
impl crate::error::Error for BorrowMutError {}
#[arch::borrows] #[derive(Debug)] pub struct Ref<T>;
impl<T> Deref for Ref<T> { type Target = T; }
#[arch::borrows] #[derive(Debug)] pub struct RefMut<T>;
impl<T> Deref for RefMut<T> { type Target = T; }
impl<T> DerefMut for RefMut<T> {}
impl<T: Display> Display for Ref<T> {}
impl<T: Display> Display for RefMut<T> {}
impl<T> Ref<T> {
    pub fn map<U, F: FnOnce(&T) -> &U>(orig: Self, f: F) -> Ref<U>;
    pub fn filter_map<U, F: FnOnce(&T) -> Option<&U>>(orig: Self, f: F) -> Result<Ref<U>, Self>;
}
impl<T> RefMut<T> {
    pub fn map<U, F: FnOnce(&mut T) -> &mut U>(orig: Self, f: F) -> RefMut<U>;
    pub fn filter_map<U, F: FnOnce(&mut T) -> Option<&mut U>>(orig: Self, f: F) -> Result<RefMut<U>, Self>;
}
#[arch::shared_state] #[derive(Default)] pub struct UnsafeCell<T>;
impl<T> UnsafeCell<T> {
    pub fn new(value: T) -> Self;
    pub fn get(&self) -> *mut T;
    pub fn get_mut(&mut self) -> &mut T;
    pub fn into_inner(self) -> T;
}
#[arch::shared_state] #[derive(Clone, Debug)] pub struct OnceCell<T>;
impl<T> Default for OnceCell<T> {}
impl<T> From<T> for OnceCell<T> {}
impl<T> OnceCell<T> {
    pub fn new() -> Self;
    pub fn get(&self) -> Option<&T>;
    pub fn get_mut(&mut self) -> Option<&mut T>;
    pub fn set(&self, value: T) -> Result<(), T>;
    pub fn get_or_init<F: FnOnce() -> T>(&self, f: F) -> &T;
    pub fn take(&mut self) -> Option<T>;
    pub fn into_inner(self) -> Option<T>;
}
#[arch::lazy_value] pub struct LazyCell<T, F = fn() -> T>;
impl<T, F> Deref for LazyCell<T, F> { type Target = T; }
impl<T, F: FnOnce() -> T> LazyCell<T, F> { pub fn new(f: F) -> Self; pub fn force(this: &Self) -> &T; }
