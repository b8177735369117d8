//! Conversions.
use crate::fmt::Display;
pub trait From<T> {
    #[arch::required] fn from(value: T) -> Self;
}
pub trait Into<T> {
    #[arch::required] fn into(self) -> T;
}
pub trait TryFrom<T> {
    type Error;
    #[arch::required] fn try_from(value: T) -> Result<Self, Self::Error>;
}
pub trait TryInto<T> {
    type Error;
    #[arch::required] fn try_into(self) -> Result<T, Self::Error>;
}
pub trait AsRef<T> {
    #[arch::required] fn as_ref(&self) -> &T;
}
pub trait AsMut<T> {
    #[arch::required] fn as_mut(&mut self) -> &mut T;
}
impl<T> From<T> for T { fn from(value: T) -> T { value } }
impl<T, U: From<T>> Into<U> for T { fn into(self) -> U { U::from(self) } }
impl<T, U: Into<T>> TryFrom<U> for T { type Error = Infallible; fn try_from(value: U) -> Result<T, Infallible> { Ok(U::into(value)) } }
impl<T, U: TryFrom<T>> TryInto<U> for T { type Error = U::Error; fn try_into(self) -> Result<U, U::Error> { U::try_from(self) } }
impl<T: AsRef<U>, U> AsRef<U> for &T {}
impl<T: AsRef<U>, U> AsRef<U> for &mut T {}
impl<T: AsMut<U>, U> AsMut<U> for &mut T {}
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub enum Infallible {}
impl Display for Infallible {}
impl crate::error::Error for Infallible {}
pub fn identity<T>(x: T) -> T { x }
