//! Shared ownership and locks.
use crate::{any::Any, borrow::{Borrow, Cow}, fmt::{Debug, Display}, intrinsics::any, ops::{Deref, DerefMut}, path::{Path, PathBuf}, pin::Pin, time::Duration};
pub mod atomic;
pub mod mpsc;
#[arch::transparent] #[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Arc<T>;
impl<T> Deref for Arc<T> { type Target = T; }
impl<T> Arc<T> {
    pub fn new(data: T) -> Arc<T> { data }
    pub fn pin(data: T) -> Pin<Arc<T>> { data }
    pub fn new_cyclic<F: FnOnce(&Weak<T>) -> T>(f: F) -> Arc<T> { f(any()) }
    pub fn try_unwrap(this: Self) -> Result<T, Self>;
    pub fn into_inner(this: Self) -> Option<T>;
    pub fn unwrap_or_clone(this: Self) -> T where T: Clone { this }
    pub fn downgrade(this: &Self) -> Weak<T>;
    pub fn strong_count(this: &Self) -> usize;
    pub fn weak_count(this: &Self) -> usize;
    pub fn ptr_eq(this: &Self, other: &Self) -> bool;
    pub fn get_mut(this: &mut Self) -> Option<&mut T>;
    pub fn make_mut(this: &mut Self) -> &mut T where T: Clone;
    #[arch::source(address)] pub fn as_ptr(this: &Self) -> *const T;
    #[arch::source(address)] pub fn into_raw(this: Self) -> *const T;
    pub fn from_raw(pointer: *const T) -> Self;
}
impl Arc<dyn Any> { pub fn downcast<T>(self) -> Result<Arc<T>, Self>; }
impl<T> Clone for Arc<T> { fn clone(&self) -> Arc<T> { self } }
impl<T> AsRef<T> for Arc<T> {}
impl<T> Borrow<T> for Arc<T> {}
impl<T> From<T> for Arc<T> { fn from(data: T) -> Arc<T> { data } }
impl<T> From<Box<T>> for Arc<T> { fn from(data: Box<T>) -> Arc<T> { data } }
impl<T: Display> Display for Arc<T> {}
impl<T: crate::error::Error> crate::error::Error for Arc<T> {}
impl<T> From<Vec<T>> for Arc<[T]> {}
impl<T> From<&[T]> for Arc<[T]> {}
impl<T> FromIterator<T> for Arc<[T]> {}
impl<T, const N: usize> From<[T; N]> for Arc<[T]> {}
impl From<&str> for Arc<str> {}
impl From<String> for Arc<str> {}
impl From<Cow<str>> for Arc<str> {}
impl From<&Path> for Arc<Path> {}
impl From<PathBuf> for Arc<Path> {}
#[arch::borrows] pub struct Weak<T>;
impl<T> Clone for Weak<T> {}
impl<T> Debug for Weak<T> {}
impl<T> Default for Weak<T> {}
impl<T> Weak<T> {
    pub fn new() -> Weak<T>;
    pub fn upgrade(&self) -> Option<Arc<T>>;
    pub fn strong_count(&self) -> usize;
    pub fn weak_count(&self) -> usize;
    pub fn ptr_eq(&self, other: &Self) -> bool;
    #[arch::source(address)] pub fn as_ptr(&self) -> *const T;
}
pub type LockResult<T> = Result<T, PoisonError<T>>;
pub type TryLockResult<T> = Result<T, TryLockError<T>>;
pub struct PoisonError<T>;
impl<T> PoisonError<T> {
    pub fn into_inner(self) -> T;
    pub fn get_ref(&self) -> &T;
    pub fn get_mut(&mut self) -> &mut T;
}
pub enum TryLockError<T> { Poisoned(PoisonError<T>), WouldBlock }
impl<T> Debug for PoisonError<T> {}
impl<T> Debug for TryLockError<T> {}
impl<T> Display for PoisonError<T> {}
impl<T> Display for TryLockError<T> {}
impl<T> crate::error::Error for PoisonError<T> {}
impl<T> crate::error::Error for TryLockError<T> {}
#[arch::shared_state] #[derive(Debug, Default)] pub struct Mutex<T>;
#[arch::shared_state] #[derive(Debug, Default)] pub struct RwLock<T>;
impl<T> From<T> for Mutex<T> {}
impl<T> From<T> for RwLock<T> {}
impl<T> Mutex<T> {
    pub fn new(value: T) -> Self;
    pub fn lock(&self) -> LockResult<MutexGuard<T>>;
    pub fn try_lock(&self) -> TryLockResult<MutexGuard<T>>;
    pub fn get_mut(&mut self) -> LockResult<&mut T>;
    pub fn into_inner(self) -> LockResult<T>;
    pub fn is_poisoned(&self) -> bool;
    pub fn clear_poison(&self);
}
impl<T> RwLock<T> {
    pub fn new(value: T) -> Self;
    pub fn read(&self) -> LockResult<RwLockReadGuard<T>>;
    pub fn write(&self) -> LockResult<RwLockWriteGuard<T>>;
    pub fn try_read(&self) -> TryLockResult<RwLockReadGuard<T>>;
    pub fn try_write(&self) -> TryLockResult<RwLockWriteGuard<T>>;
    pub fn get_mut(&mut self) -> LockResult<&mut T>;
    pub fn into_inner(self) -> LockResult<T>;
    pub fn is_poisoned(&self) -> bool;
    pub fn clear_poison(&self);
}
#[arch::borrows] #[derive(Debug)] pub struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> DerefMut for MutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockWriteGuard<T>;
impl<T> Deref for RwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for RwLockWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockReadGuard<T>;
impl<T> Deref for RwLockReadGuard<T> { type Target = T; }
impl<T> RwLockWriteGuard<T> { pub fn downgrade(guard: Self) -> RwLockReadGuard<T>; }
impl<T: Display> Display for MutexGuard<T> {}
impl<T: Display> Display for RwLockReadGuard<T> {}
impl<T: Display> Display for RwLockWriteGuard<T> {}
#[arch::shared_state] #[derive(Debug, Default)] pub struct Condvar;
impl Condvar {
    pub fn new() -> Condvar;
    pub fn notify_one(&self);
    pub fn notify_all(&self);
    pub fn wait<T>(&self, guard: MutexGuard<T>) -> LockResult<MutexGuard<T>>;
    pub fn wait_while<T, F: FnMut(&mut T) -> bool>(&self, guard: MutexGuard<T>, condition: F) -> LockResult<MutexGuard<T>>;
    #[arch::source(clock)] pub fn wait_timeout<T>(&self, guard: MutexGuard<T>, timeout: Duration) -> LockResult<(MutexGuard<T>, WaitTimeoutResult)>;
    #[arch::source(clock)] pub fn wait_timeout_while<T, F: FnMut(&mut T) -> bool>(&self, guard: MutexGuard<T>, timeout: Duration, condition: F) -> LockResult<(MutexGuard<T>, WaitTimeoutResult)>;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct WaitTimeoutResult;
impl WaitTimeoutResult { pub fn timed_out(&self) -> bool; }
#[arch::shared_state] #[derive(Debug)] pub struct Barrier;
#[arch::shared_state] #[derive(Debug)] pub struct Once;
pub struct BarrierWaitResult;
impl Barrier { pub fn new(n: usize) -> Barrier; pub fn wait(&self) -> BarrierWaitResult; }
impl Once {
    pub fn new() -> Once;
    pub fn call_once<F: FnOnce()>(&self, f: F);
    pub fn is_completed(&self) -> bool;
}
#[arch::shared_state] #[derive(Clone, Debug)] pub struct OnceLock<T>;
impl<T> Default for OnceLock<T> {}
impl<T> From<T> for OnceLock<T> {}
impl<T> OnceLock<T> {
    pub fn new() -> Self;
    pub fn get(&self) -> Option<&T>;
    pub fn get_mut(&mut self) -> Option<&mut T>;
    pub fn wait(&self) -> &T;
    pub fn set(&self, value: T) -> Result<(), T>;
    pub fn get_or_init<F: FnOnce() -> T>(&self, f: F) -> &T;
    pub fn take(&mut self) -> Option<T>;
    pub fn into_inner(self) -> Option<T>;
}
#[arch::lazy_value] pub struct LazyLock<T, F = fn() -> T>;
impl<T, F> Deref for LazyLock<T, F> { type Target = T; }
impl<T, F: FnOnce() -> T> LazyLock<T, F> { pub fn new(f: F) -> Self; pub fn force(this: &Self) -> &T; }
impl<T: Debug> Debug for LazyLock<T> {}
impl<T: Default> Default for LazyLock<T> {}
