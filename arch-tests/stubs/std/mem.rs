//! Moving and measuring values.
use crate::{fmt::Debug, hash::Hash, ops::{Deref, DerefMut}};
pub fn drop<T>(value: T) {}
pub fn forget<T>(value: T) {}
pub fn take<T: Default>(dest: &mut T) -> T { dest }
pub fn replace<T>(dest: &mut T, src: T) -> T { let old = *dest; *dest = src; old }
pub fn swap<T>(x: &mut T, y: &mut T);
pub fn size_of<T>() -> usize;
pub fn align_of<T>() -> usize;
pub fn size_of_val<T>(value: &T) -> usize;
pub fn align_of_val<T>(value: &T) -> usize;
pub fn needs_drop<T>() -> bool;
pub fn zeroed<T>() -> T;
pub fn transmute<T, U>(src: T) -> U;
pub fn transmute_copy<T, U>(src: &T) -> U;
pub fn discriminant<T>(value: &T) -> Discriminant<T>;
#[arch::borrows] pub struct Discriminant<T>;
impl<T> Clone for Discriminant<T> {}
impl<T> Copy for Discriminant<T> {}
impl<T> Debug for Discriminant<T> {}
impl<T> PartialEq for Discriminant<T> {}
impl<T> Eq for Discriminant<T> {}
impl<T> Hash for Discriminant<T> {}
#[arch::borrows] #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct ManuallyDrop<T>;
impl<T> Deref for ManuallyDrop<T> { type Target = T; }
impl<T> DerefMut for ManuallyDrop<T> {}
impl<T> ManuallyDrop<T> {
    pub fn new(value: T) -> ManuallyDrop<T> { value }
    pub fn into_inner(slot: ManuallyDrop<T>) -> T { slot }
    pub fn take(slot: &mut ManuallyDrop<T>) -> T { slot }
    #[arch::drops] pub fn drop(slot: &mut ManuallyDrop<T>) { let _value: T = Self::take(slot); }
}
#[arch::borrows] #[derive(Clone, Copy)] pub struct MaybeUninit<T>;
impl<T> MaybeUninit<T> {
    pub fn new(value: T) -> Self;
    pub fn uninit() -> Self;
    pub fn zeroed() -> Self;
    pub fn write(&mut self, value: T) -> &mut T;
    pub fn as_ptr(&self) -> *const T;
    pub fn as_mut_ptr(&mut self) -> *mut T;
    pub fn assume_init(self) -> T;
    #[arch::drops] pub fn assume_init_drop(&mut self);
    pub fn assume_init_read(&self) -> T;
    pub fn assume_init_ref(&self) -> &T;
    pub fn assume_init_mut(&mut self) -> &mut T;
}
pub use crate::macros::offset_of;
