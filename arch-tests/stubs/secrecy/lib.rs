//! Values that do not show up in logs.
#![arch::audited]
use std::fmt::Debug;
pub use zeroize;
#[derive(Clone)] pub struct SecretBox<S>;
#[derive(Clone)] pub struct Secret<S>;
pub type SecretString = SecretBox<str>;
pub type SecretSlice<S> = SecretBox<[S]>;
impl<S> SecretBox<S> { pub fn new(secret: Box<S>) -> Self; pub fn init_with<F: FnOnce() -> S>(make: F) -> Self { make() } }
impl<S> Secret<S> { pub fn new(secret: S) -> Self; }
impl From<String> for SecretBox<str> {}
impl From<&str> for SecretBox<str> {}
impl Clone for SecretBox<str> {}
impl<S> Debug for SecretBox<S> {}
impl<S> Debug for Secret<S> {}
impl<S> ExposeSecret<S> for SecretBox<S> {}
impl<S> ExposeSecret<S> for Secret<S> {}
impl<S> ExposeSecretMut<S> for SecretBox<S> {}
impl<S> ExposeSecretMut<S> for Secret<S> {}
pub trait ExposeSecret<S> {
    #[arch::required] fn expose_secret(&self) -> &S;
}
pub trait ExposeSecretMut<S> {
    #[arch::required] fn expose_secret_mut(&mut self) -> &mut S;
}
