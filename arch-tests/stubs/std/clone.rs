//! `Clone`.
pub trait Clone {
    #[arch::required] fn clone(&self) -> Self;
    fn clone_from(&mut self, source: &Self);
}
impl<T> Clone for &T {}
impl<T> Clone for *const T {}
impl<T> Clone for *mut T {}
impl<T> Copy for &T {}
impl<T> Copy for *const T {}
impl<T> Copy for *mut T {}
