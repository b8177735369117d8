//! Asynchronous locks.
use std::ops::{Deref, DerefMut};
#[arch::shared_state] #[derive(Debug, Default)] pub struct Mutex<T>;
impl<T> Mutex<T> {
    pub fn new(value: T) -> Self;
    pub async fn lock(&self) -> MutexGuard<T>;
    pub fn lock_blocking(&self) -> MutexGuard<T>;
    pub fn try_lock(&self) -> Option<MutexGuard<T>>;
    pub fn get_mut(&mut self) -> &mut T;
    pub fn into_inner(self) -> T;
}
#[arch::shared_state] #[derive(Debug, Default)] pub struct RwLock<T>;
impl<T> RwLock<T> {
    pub fn new(value: T) -> Self;
    pub async fn read(&self) -> RwLockReadGuard<T>;
    pub async fn write(&self) -> RwLockWriteGuard<T>;
    pub fn read_blocking(&self) -> RwLockReadGuard<T>;
    pub fn write_blocking(&self) -> RwLockWriteGuard<T>;
    pub fn try_read(&self) -> Option<RwLockReadGuard<T>>;
    pub fn try_write(&self) -> Option<RwLockWriteGuard<T>>;
    pub fn get_mut(&mut self) -> &mut T;
    pub fn into_inner(self) -> T;
}
#[arch::borrows] pub struct MutexGuard<T>;
#[arch::borrows] pub struct RwLockReadGuard<T>;
#[arch::borrows] pub struct RwLockWriteGuard<T>;
impl<T> Deref for MutexGuard<T> { type Target = T; }
impl<T> Deref for RwLockReadGuard<T> { type Target = T; }
impl<T> Deref for RwLockWriteGuard<T> { type Target = T; }
impl<T> DerefMut for MutexGuard<T> {}
impl<T> DerefMut for RwLockWriteGuard<T> {}
