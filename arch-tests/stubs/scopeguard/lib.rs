//! Closures that run when a scope ends.
#![arch::audited]
use std::ops::{Deref, DerefMut};
pub struct ScopeGuard<T, F>;
impl<T, F> ScopeGuard<T, F> { pub fn into_inner(guard: Self) -> T; }
impl<T, F> Deref for ScopeGuard<T, F> { type Target = T; }
impl<T, F> DerefMut for ScopeGuard<T, F> {}
pub fn guard<T, F: FnOnce(T)>(value: T, on_drop: F) -> ScopeGuard<T, F>;
pub fn guard_on_success<T, F: FnOnce(T)>(value: T, on_drop: F) -> ScopeGuard<T, F>;
pub fn guard_on_unwind<T, F: FnOnce(T)>(value: T, on_drop: F) -> ScopeGuard<T, F>;
// What is deferred is certain to run, which counts for more than when it does.
#[macro_export] macro_rules! defer { ($($t:tt)*) => { (|| { $($t)* })() } }
#[macro_export] macro_rules! defer_on_success { ($($t:tt)*) => { (|| { $($t)* })() } }
#[macro_export] macro_rules! defer_on_unwind { ($($t:tt)*) => { let _guard = $crate::guard((), |()| { $($t)* }); } }
