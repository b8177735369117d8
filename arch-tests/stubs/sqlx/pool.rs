//! Pools of connections.
use std::{fmt::Debug, ops::{Deref, DerefMut}, time::Duration};
use crate::{Connection, Database, Result, Transaction};
use futures::future::BoxFuture;
#[arch::shared_state] pub struct Pool<DB>;
pub struct PoolOptions<DB>;
impl<DB> Clone for Pool<DB> {}
impl<DB> Clone for PoolOptions<DB> {}
impl<DB> Debug for Pool<DB> {}
impl<DB> Debug for PoolOptions<DB> {}
#[arch::source(network)] impl<DB> Pool<DB> {
    pub async fn connect(url: &str) -> Result<Self>;
    pub async fn connect_with<O>(options: O) -> Result<Self>;
    pub fn connect_lazy(url: &str) -> Result<Self>;
    pub fn connect_lazy_with<O>(options: O) -> Self;
    pub async fn acquire(&self) -> Result<PoolConnection<DB>>;
    pub fn try_acquire(&self) -> Option<PoolConnection<DB>>;
    pub async fn begin(&self) -> Result<Transaction<DB>>;
    pub async fn begin_with<S>(&self, statement: S) -> Result<Transaction<DB>>;
    pub async fn try_begin(&self) -> Result<Option<Transaction<DB>>>;
    pub async fn close(&self);
    pub fn is_closed(&self) -> bool;
    pub fn size(&self) -> u32;
    pub fn num_idle(&self) -> usize;
}
pub struct PoolConnection<DB>;
impl<DB: Database> Deref for PoolConnection<DB> { type Target = DB::Connection; }
impl<DB> DerefMut for PoolConnection<DB> {}
impl<DB: Database> AsMut<DB::Connection> for PoolConnection<DB> {}
pub struct PoolConnectionMetadata { pub age: Duration, pub idle_for: Duration }
impl<DB: Database> PoolOptions<DB> {
    pub fn new() -> Self;
    pub fn max_connections(self, n: u32) -> Self;
    pub fn min_connections(self, n: u32) -> Self;
    pub fn acquire_timeout<T>(self, limit: T) -> Self;
    pub fn idle_timeout<T>(self, limit: T) -> Self;
    pub fn max_lifetime<T>(self, limit: T) -> Self;
    pub fn test_before_acquire(self, test: bool) -> Self;
    pub fn after_connect<F: Fn(&mut DB::Connection, PoolConnectionMetadata) -> BoxFuture<Result<()>>>(self, callback: F) -> Self;
    #[arch::source(network)] pub async fn connect(self, url: &str) -> Result<Pool<DB>>;
    #[arch::source(network)] pub async fn connect_with(self, options: <DB::Connection as Connection>::Options) -> Result<Pool<DB>>;
    pub fn connect_lazy(self, url: &str) -> Result<Pool<DB>>;
    pub fn connect_lazy_with(self, options: <DB::Connection as Connection>::Options) -> Pool<DB>;
}
