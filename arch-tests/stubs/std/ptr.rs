//! Raw pointers.
use crate::{hash::Hasher, num::NonZero};
pub fn null<T>() -> *const T;
pub fn null_mut<T>() -> *mut T;
#[arch::source(address)] pub fn from_ref<T>(r: &T) -> *const T;
#[arch::source(address)] pub fn from_mut<T>(r: &mut T) -> *mut T;
// Whether two pointers are equal is the same on every run.
pub fn eq<T>(a: *const T, b: *const T) -> bool;
#[arch::source(address)] pub fn hash<T, S: Hasher>(pointer: *const T, into: &mut S);
pub fn read<T>(src: *const T) -> T;
pub fn read_unaligned<T>(src: *const T) -> T;
pub fn read_volatile<T>(src: *const T) -> T;
pub fn write<T>(dst: *mut T, src: T);
pub fn write_unaligned<T>(dst: *mut T, src: T);
pub fn write_volatile<T>(dst: *mut T, src: T);
pub fn replace<T>(dst: *mut T, src: T) -> T;
pub fn copy<T>(src: *const T, dst: *mut T, count: usize);
pub fn copy_nonoverlapping<T>(src: *const T, dst: *mut T, count: usize);
#[arch::drops] pub fn drop_in_place<T>(pointer: *mut T) { let _value: T = read(pointer); }
pub fn slice_from_raw_parts<T>(data: *const T, len: usize) -> *const [T];
pub fn slice_from_raw_parts_mut<T>(data: *mut T, len: usize) -> *mut [T];
impl<T> *const T {
    pub fn is_null(self) -> bool;
    pub fn cast<U>(self) -> *const U;
    pub fn cast_mut(self) -> *mut T;
    #[arch::source(address)] pub fn addr(self) -> usize;
    #[arch::source(address)] pub fn expose_provenance(self) -> usize;
    pub fn as_ref(self) -> Option<&T>;
    pub fn add(self, count: usize) -> Self;
    pub fn sub(self, count: usize) -> Self;
    pub fn offset(self, count: isize) -> Self;
    pub fn offset_from(self, origin: *const T) -> isize;
    pub fn read(self) -> T;
    pub fn read_unaligned(self) -> T;
}
impl<T> *mut T {
    pub fn is_null(self) -> bool;
    pub fn cast<U>(self) -> *mut U;
    pub fn cast_const(self) -> *const T;
    #[arch::source(address)] pub fn addr(self) -> usize;
    #[arch::source(address)] pub fn expose_provenance(self) -> usize;
    pub fn as_ref(self) -> Option<&T>;
    pub fn as_mut(self) -> Option<&mut T>;
    pub fn add(self, count: usize) -> Self;
    pub fn sub(self, count: usize) -> Self;
    pub fn offset(self, count: isize) -> Self;
    pub fn read(self) -> T;
    pub fn read_unaligned(self) -> T;
    pub fn write(self, value: T);
    #[arch::drops] pub fn drop_in_place(self);
}
#[arch::borrows] pub struct NonNull<T>;
impl<T> Clone for NonNull<T> {}
impl<T> Copy for NonNull<T> {}
impl<T> PartialEq for NonNull<T> {}
impl<T> Eq for NonNull<T> {}
impl<T> From<&T> for NonNull<T> {}
impl<T> From<&mut T> for NonNull<T> {}
impl<T> NonNull<T> {
    pub fn new(pointer: *mut T) -> Option<Self>;
    pub fn new_unchecked(pointer: *mut T) -> Self;
    pub fn dangling() -> Self;
    pub fn cast<U>(self) -> NonNull<U>;
    #[arch::source(address)] pub fn as_ptr(self) -> *mut T;
    #[arch::source(address)] pub fn addr(self) -> NonZero<usize>;
    pub fn as_ref(&self) -> &T;
    pub fn as_mut(&mut self) -> &mut T;
}
pub use crate::macros::{addr_of, addr_of_mut};
