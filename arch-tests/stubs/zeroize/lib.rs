//! Wiping secrets from memory.
#![arch::audited]
use std::ops::{Deref, DerefMut};
pub trait Zeroize {
    #[arch::required] fn zeroize(&mut self);
}
pub trait ZeroizeOnDrop {}
impl Zeroize for bool {}
impl Zeroize for char {}
impl Zeroize for str {}
impl Zeroize for String {}
impl Zeroize for u8 {}
impl Zeroize for u16 {}
impl Zeroize for u32 {}
impl Zeroize for u64 {}
impl Zeroize for u128 {}
impl Zeroize for usize {}
impl Zeroize for i8 {}
impl Zeroize for i16 {}
impl Zeroize for i32 {}
impl Zeroize for i64 {}
impl<Z: Zeroize> Zeroize for [Z] {}
impl<Z: Zeroize> Zeroize for Vec<Z> {}
impl<Z: Zeroize> Zeroize for Box<[Z]> {}
impl<Z: Zeroize> Zeroize for Option<Z> {}
impl<Z: Zeroize> Zeroize for Zeroizing<Z> {}
impl<Z: Zeroize, const N: usize> Zeroize for [Z; N] {}
impl Zeroize for Box<str> {}
#[arch::transparent] #[derive(Clone, Debug, Default, PartialEq, Eq)] pub struct Zeroizing<Z>;
impl<Z> Deref for Zeroizing<Z> { type Target = Z; }
impl<Z> DerefMut for Zeroizing<Z> {}
impl<Z> Zeroizing<Z> { pub fn new(value: Z) -> Self { value } }
impl<Z> From<Z> for Zeroizing<Z> {}
impl<T, Z: AsRef<T>> AsRef<T> for Zeroizing<Z> {}
impl<T, Z: AsMut<T>> AsMut<T> for Zeroizing<Z> {}
impl<Z: Zeroize> Drop for Zeroizing<Z> { fn drop(&mut self) { Z::zeroize(self) } }
