//! Cells that are written once.
#![arch::audited]
use std::{intrinsics::any, ops::{Deref, DerefMut}};
pub mod sync {
    use super::*;
    #[arch::shared_state] #[derive(Clone, Debug)] pub struct OnceCell<T>;
    impl<T> Default for OnceCell<T> {}
    impl<T> OnceCell<T> {
        pub fn new() -> Self;
        pub fn with_value(value: T) -> Self;
        pub fn get(&self) -> Option<&T>;
        pub fn get_mut(&mut self) -> Option<&mut T>;
        #[arch::drops] pub fn set(&self, value: T) -> Result<(), T>;
        pub fn get_or_init<F: FnOnce() -> T>(&self, f: F) -> &T;
        pub fn get_or_try_init<F: FnOnce() -> Result<T, E>, E>(&self, f: F) -> Result<&T, E> { if any() { f() } else { Ok(any()) } }
        pub fn take(&mut self) -> Option<T>;
        pub fn into_inner(self) -> Option<T>;
    }
    #[arch::lazy_value] pub struct Lazy<T, F = fn() -> T>;
    impl<T, F> Deref for Lazy<T, F> { type Target = T; }
    impl<T, F> DerefMut for Lazy<T, F> {}
    impl<T, F: FnOnce() -> T> Lazy<T, F> { pub fn new(f: F) -> Self; pub fn force(this: &Self) -> &T; }
}
pub mod unsync {
    use super::*;
    #[arch::shared_state] #[derive(Clone, Debug)] pub struct OnceCell<T>;
    impl<T> Default for OnceCell<T> {}
    impl<T> OnceCell<T> {
        pub fn new() -> Self;
        pub fn with_value(value: T) -> Self;
        pub fn get(&self) -> Option<&T>;
        pub fn get_mut(&mut self) -> Option<&mut T>;
        #[arch::drops] pub fn set(&self, value: T) -> Result<(), T>;
        pub fn get_or_init<F: FnOnce() -> T>(&self, f: F) -> &T;
        pub fn get_or_try_init<F: FnOnce() -> Result<T, E>, E>(&self, f: F) -> Result<&T, E> { if any() { f() } else { Ok(any()) } }
        pub fn take(&mut self) -> Option<T>;
        pub fn into_inner(self) -> Option<T>;
    }
    #[arch::lazy_value] pub struct Lazy<T, F = fn() -> T>;
    impl<T, F> Deref for Lazy<T, F> { type Target = T; }
    impl<T, F> DerefMut for Lazy<T, F> {}
    impl<T, F: FnOnce() -> T> Lazy<T, F> { pub fn new(f: F) -> Self; pub fn force(this: &Self) -> &T; }
}
pub mod race {
    #[arch::shared_state] pub struct OnceBool;
    #[arch::shared_state] pub struct OnceNonZeroUsize;
    #[arch::shared_state] pub struct OnceBox<T>;
    #[arch::shared_state] pub struct OnceRef<T>;
}
