//! Locks and other means of waiting.
use std::{fmt::Display, intrinsics::any, ops::{Deref, DerefMut}, sync::Arc};
pub mod broadcast;
pub mod mpsc;
pub mod oneshot;
pub mod watch;
pub mod futures {
    pub struct Notified;
    impl Future for Notified { type Output = (); }
}
#[arch::shared_state] #[derive(Debug, Default)] pub struct Mutex<T>;
#[arch::shared_state] #[derive(Debug, Default)] pub struct RwLock<T>;
impl<T> From<T> for Mutex<T> {}
impl<T> From<T> for RwLock<T> {}
impl<T> Mutex<T> {
    pub fn new(value: T) -> Self;
    pub fn const_new(value: T) -> Self;
    pub async fn lock(&self) -> MutexGuard<T>;
    pub async fn lock_owned(self: Arc<Self>) -> OwnedMutexGuard<T>;
    pub fn blocking_lock(&self) -> MutexGuard<T>;
    pub fn try_lock(&self) -> Result<MutexGuard<T>, TryLockError>;
    pub fn try_lock_owned(self: Arc<Self>) -> Result<OwnedMutexGuard<T>, TryLockError>;
    pub fn get_mut(&mut self) -> &mut T;
    pub fn into_inner(self) -> T;
}
impl<T> RwLock<T> {
    pub fn new(value: T) -> Self;
    pub fn const_new(value: T) -> Self;
    pub async fn read(&self) -> RwLockReadGuard<T>;
    pub async fn write(&self) -> RwLockWriteGuard<T>;
    pub async fn read_owned(self: Arc<Self>) -> OwnedRwLockReadGuard<T>;
    pub async fn write_owned(self: Arc<Self>) -> OwnedRwLockWriteGuard<T>;
    pub fn blocking_read(&self) -> RwLockReadGuard<T>;
    pub fn blocking_write(&self) -> RwLockWriteGuard<T>;
    pub fn try_read(&self) -> Result<RwLockReadGuard<T>, TryLockError>;
    pub fn try_write(&self) -> Result<RwLockWriteGuard<T>, TryLockError>;
    pub fn get_mut(&mut self) -> &mut T;
    pub fn into_inner(self) -> T;
}
#[arch::borrows] #[derive(Debug)] pub struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> DerefMut for MutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct OwnedMutexGuard<T>;
impl<T> Deref for OwnedMutexGuard<T> { type Target = T; }
impl<T> DerefMut for OwnedMutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct MappedMutexGuard<T>;
impl<T> Deref for MappedMutexGuard<T> { type Target = T; }
impl<T> DerefMut for MappedMutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockWriteGuard<T>;
impl<T> Deref for RwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for RwLockWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct OwnedRwLockWriteGuard<T>;
impl<T> Deref for OwnedRwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for OwnedRwLockWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockMappedWriteGuard<T>;
impl<T> Deref for RwLockMappedWriteGuard<T> { type Target = T; }
impl<T> DerefMut for RwLockMappedWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockReadGuard<T>;
impl<T> Deref for RwLockReadGuard<T> { type Target = T; }
#[arch::borrows] #[derive(Debug)] pub struct OwnedRwLockReadGuard<T, U = T>;
impl<T, U> Deref for OwnedRwLockReadGuard<T, U> { type Target = U; }
impl<T> MutexGuard<T> { pub fn map<U, F: FnOnce(&mut T) -> &mut U>(this: Self, f: F) -> MappedMutexGuard<U>; }
impl<T> RwLockReadGuard<T> {
    pub fn map<U, F: FnOnce(&T) -> &U>(this: Self, f: F) -> RwLockReadGuard<U>;
    pub fn try_map<U, F: FnOnce(&T) -> Option<&U>>(this: Self, f: F) -> Result<RwLockReadGuard<U>, Self>;
}
impl<T> RwLockWriteGuard<T> {
    pub fn map<U, F: FnOnce(&mut T) -> &mut U>(this: Self, f: F) -> RwLockMappedWriteGuard<U>;
    pub fn downgrade(self) -> RwLockReadGuard<T>;
}
impl<T> OwnedRwLockWriteGuard<T> { pub fn downgrade(self) -> OwnedRwLockReadGuard<T>; }
#[derive(Debug)] pub struct TryLockError;
impl Display for TryLockError {}
impl std::error::Error for TryLockError {}
#[derive(Debug)] pub struct AcquireError;
impl Display for AcquireError {}
impl std::error::Error for AcquireError {}
#[derive(Debug, PartialEq, Eq)] pub enum TryAcquireError { Closed, NoPermits }
impl Display for TryAcquireError {}
impl std::error::Error for TryAcquireError {}
#[arch::shared_state] #[derive(Debug)] pub struct Semaphore;
#[arch::shared_state] #[derive(Debug)] pub struct Barrier;
#[derive(Debug)] pub struct SemaphorePermit;
#[derive(Debug)] pub struct OwnedSemaphorePermit;
#[derive(Debug)] pub struct BarrierWaitResult;
impl Semaphore {
    pub fn new(permits: usize) -> Semaphore;
    pub fn const_new(permits: usize) -> Semaphore;
    pub async fn acquire(&self) -> Result<SemaphorePermit, AcquireError>;
    pub async fn acquire_many(&self, n: u32) -> Result<SemaphorePermit, AcquireError>;
    pub async fn acquire_owned(self: Arc<Self>) -> Result<OwnedSemaphorePermit, AcquireError>;
    pub async fn acquire_many_owned(self: Arc<Self>, n: u32) -> Result<OwnedSemaphorePermit, AcquireError>;
    pub fn try_acquire(&self) -> Result<SemaphorePermit, TryAcquireError>;
    pub fn try_acquire_owned(self: Arc<Self>) -> Result<OwnedSemaphorePermit, TryAcquireError>;
    pub fn available_permits(&self) -> usize;
    pub fn add_permits(&self, n: usize);
    pub fn close(&self);
    pub fn is_closed(&self) -> bool;
    pub fn try_acquire_many(&self, n: u32) -> Result<SemaphorePermit, TryAcquireError>;
}
impl SemaphorePermit { pub fn forget(self); }
impl OwnedSemaphorePermit { pub fn forget(self); }
impl Barrier { pub fn new(n: usize) -> Barrier; pub async fn wait(&self) -> BarrierWaitResult; }
#[arch::shared_state] #[derive(Debug, Default)] pub struct Notify;
impl Notify {
    pub fn new() -> Notify;
    pub fn const_new() -> Notify;
    pub fn notified(&self) -> futures::Notified;
    pub fn notify_one(&self);
    pub fn notify_last(&self);
    pub fn notify_waiters(&self);
}
#[arch::shared_state] #[derive(Clone, Debug)] pub struct OnceCell<T>;
#[arch::shared_state] #[derive(Clone, Debug)] pub struct SetOnce<T>;
impl<T> Default for OnceCell<T> {}
impl<T> Default for SetOnce<T> {}
impl<T> OnceCell<T> {
    pub fn new() -> Self;
    pub fn const_new() -> Self;
    pub fn new_with(value: Option<T>) -> Self;
    pub fn initialized(&self) -> bool;
    pub fn get(&self) -> Option<&T>;
    pub fn get_mut(&mut self) -> Option<&mut T>;
    #[arch::drops] pub fn set(&self, value: T) -> Result<(), SetError<T>>;
    pub async fn get_or_init<F: FnOnce() -> Fut, Fut: Future<Output = T>>(&self, f: F) -> &T { if any() { f().await } else { any() } }
    pub async fn get_or_try_init<E, F: FnOnce() -> Fut, Fut: Future<Output = Result<T, E>>>(&self, f: F) -> Result<&T, E> { if any() { f().await } else { Ok(any()) } }
    pub fn take(&mut self) -> Option<T>;
    pub fn into_inner(self) -> Option<T>;
}
impl<T> SetOnce<T> { pub fn new() -> Self; pub fn get(&self) -> Option<&T>; pub async fn wait(&self) -> &T; }
pub enum SetError<T> { AlreadyInitializedError(T), InitializingError(T) }
