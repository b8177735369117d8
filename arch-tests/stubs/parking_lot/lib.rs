//! Locks without poisoning.
#![arch::audited]
use std::{fmt::Display, ops::{Deref, DerefMut}, time::{Duration, Instant}};
#[arch::shared_state] #[derive(Debug, Default)] pub struct Mutex<T>;
#[arch::shared_state] #[derive(Debug, Default)] pub struct FairMutex<T>;
#[arch::shared_state] #[derive(Debug, Default)] pub struct ReentrantMutex<T>;
#[arch::shared_state] #[derive(Debug, Default)] pub struct RwLock<T>;
impl<T> From<T> for Mutex<T> {}
impl<T> From<T> for RwLock<T> {}
impl<T> Mutex<T> { pub fn new(value: T) -> Self; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn is_locked(&self) -> bool; }
impl<T> FairMutex<T> { pub fn new(value: T) -> Self; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn is_locked(&self) -> bool; }
impl<T> ReentrantMutex<T> { pub fn new(value: T) -> Self; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn is_locked(&self) -> bool; }
impl<T> RwLock<T> { pub fn new(value: T) -> Self; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn is_locked(&self) -> bool; }
impl<T> Mutex<T> { pub fn lock(&self) -> MutexGuard<T>; pub fn try_lock(&self) -> Option<MutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_for(&self, timeout: Duration) -> Option<MutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_until(&self, deadline: Instant) -> Option<MutexGuard<T>>; }
impl<T> FairMutex<T> { pub fn lock(&self) -> FairMutexGuard<T>; pub fn try_lock(&self) -> Option<FairMutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_for(&self, timeout: Duration) -> Option<FairMutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_until(&self, deadline: Instant) -> Option<FairMutexGuard<T>>; }
impl<T> ReentrantMutex<T> { pub fn lock(&self) -> ReentrantMutexGuard<T>; pub fn try_lock(&self) -> Option<ReentrantMutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_for(&self, timeout: Duration) -> Option<ReentrantMutexGuard<T>>; #[arch::source(clock)] pub fn try_lock_until(&self, deadline: Instant) -> Option<ReentrantMutexGuard<T>>; }
pub fn const_mutex<T>(value: T) -> Mutex<T>;
pub fn const_rwlock<T>(value: T) -> RwLock<T>;
impl<T> RwLock<T> {
    pub fn read(&self) -> RwLockReadGuard<T>;
    pub fn read_recursive(&self) -> RwLockReadGuard<T>;
    pub fn write(&self) -> RwLockWriteGuard<T>;
    pub fn upgradable_read(&self) -> RwLockUpgradableReadGuard<T>;
    pub fn try_read(&self) -> Option<RwLockReadGuard<T>>;
    pub fn try_write(&self) -> Option<RwLockWriteGuard<T>>;
    #[arch::source(clock)] pub fn try_read_for(&self, timeout: Duration) -> Option<RwLockReadGuard<T>>;
    #[arch::source(clock)] pub fn try_write_for(&self, timeout: Duration) -> Option<RwLockWriteGuard<T>>;
    #[arch::source(clock)] pub fn try_read_until(&self, deadline: Instant) -> Option<RwLockReadGuard<T>>;
    #[arch::source(clock)] pub fn try_write_until(&self, deadline: Instant) -> Option<RwLockWriteGuard<T>>;
}
#[arch::borrows] #[derive(Debug)] pub struct MutexGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> DerefMut for MutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct FairMutexGuard<T>;
impl<T> Deref for FairMutexGuard<T> { type Target = T; }
impl<T> DerefMut for FairMutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct MappedMutexGuard<T>;
impl<T> Deref for MappedMutexGuard<T> { type Target = T; }
impl<T> DerefMut for MappedMutexGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct RwLockWriteGuard<T>;
impl<T> Deref for RwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for RwLockWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct MappedRwLockWriteGuard<T>;
impl<T> Deref for MappedRwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for MappedRwLockWriteGuard<T> {}
#[arch::borrows] #[derive(Debug)] pub struct ReentrantMutexGuard<T>;
impl<T> Deref for ReentrantMutexGuard<T> { type Target = T; }
#[arch::borrows] #[derive(Debug)] pub struct RwLockReadGuard<T>;
impl<T> Deref for RwLockReadGuard<T> { type Target = T; }
#[arch::borrows] #[derive(Debug)] pub struct MappedRwLockReadGuard<T>;
impl<T> Deref for MappedRwLockReadGuard<T> { type Target = T; }
#[arch::borrows] #[derive(Debug)] pub struct RwLockUpgradableReadGuard<T>;
impl<T> Deref for RwLockUpgradableReadGuard<T> { type Target = T; }
impl<T: Display> Display for MutexGuard<T> {}
impl<T: Display> Display for RwLockReadGuard<T> {}
impl<T: Display> Display for RwLockWriteGuard<T> {}
impl<T> MutexGuard<T> { pub fn map<U, F: FnOnce(&mut T) -> &mut U>(this: Self, f: F) -> MappedMutexGuard<U>; pub fn try_map<U, F: FnOnce(&mut T) -> Option<&mut U>>(this: Self, f: F) -> Result<MappedMutexGuard<U>, Self>; pub fn unlocked<F: FnOnce() -> U, U>(this: &mut Self, f: F) -> U { f() } }
impl<T> RwLockWriteGuard<T> { pub fn map<U, F: FnOnce(&mut T) -> &mut U>(this: Self, f: F) -> MappedRwLockWriteGuard<U>; pub fn try_map<U, F: FnOnce(&mut T) -> Option<&mut U>>(this: Self, f: F) -> Result<MappedRwLockWriteGuard<U>, Self>; pub fn unlocked<F: FnOnce() -> U, U>(this: &mut Self, f: F) -> U { f() } }
impl<T> RwLockReadGuard<T> {
    pub fn map<U, F: FnOnce(&T) -> &U>(this: Self, f: F) -> MappedRwLockReadGuard<U>;
    pub fn try_map<U, F: FnOnce(&T) -> Option<&U>>(this: Self, f: F) -> Result<MappedRwLockReadGuard<U>, Self>;
}
impl<T> RwLockWriteGuard<T> { pub fn downgrade(this: Self) -> RwLockReadGuard<T>; }
impl<T> RwLockUpgradableReadGuard<T> { pub fn upgrade(this: Self) -> RwLockWriteGuard<T>; }
#[arch::shared_state] #[derive(Debug, Default)] pub struct Condvar;
#[arch::shared_state] #[derive(Debug, Default)] pub struct Once;
impl Once { pub fn new() -> Once; pub fn call_once<F: FnOnce()>(&self, f: F); }
impl Condvar {
    pub fn new() -> Condvar;
    pub fn notify_one(&self) -> bool;
    pub fn notify_all(&self) -> usize;
    pub fn wait<T>(&self, guard: &mut MutexGuard<T>);
    pub fn wait_while<T, F: FnMut(&mut T) -> bool>(&self, guard: &mut MutexGuard<T>, condition: F);
    #[arch::source(clock)] pub fn wait_for<T>(&self, guard: &mut MutexGuard<T>, timeout: Duration) -> WaitTimeoutResult;
    #[arch::source(clock)] pub fn wait_until<T>(&self, guard: &mut MutexGuard<T>, deadline: Instant) -> WaitTimeoutResult;
    #[arch::source(clock)] pub fn wait_while_for<T, F: FnMut(&mut T) -> bool>(&self, guard: &mut MutexGuard<T>, condition: F, timeout: Duration) -> WaitTimeoutResult;
    #[arch::source(clock)] pub fn wait_while_until<T, F: FnMut(&mut T) -> bool>(&self, guard: &mut MutexGuard<T>, condition: F, deadline: Instant) -> WaitTimeoutResult;
}
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub struct WaitTimeoutResult;
impl WaitTimeoutResult { pub fn timed_out(self) -> bool; }
pub mod lock_api { pub use crate::{MutexGuard, RwLockReadGuard, RwLockWriteGuard}; }
