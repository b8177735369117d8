//! SQLite.
pub mod macros;
use std::{fmt::Display, intrinsics::any, ops::{Deref, DerefMut}, path::Path};
pub use types::ToSql;
use types::FromSql;
pub type Result<T, E = Error> = std::result::Result<T, E>;
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
#[arch::source(file)] #[derive(Debug)] pub struct Connection;
#[arch::source(file)] impl Connection {
    pub fn open<P: AsRef<Path>>(path: P) -> Result<Connection>;
    pub fn open_with_flags<F, P: AsRef<Path>>(path: P, flags: F) -> Result<Connection>;
    pub fn open_in_memory() -> Result<Connection>;
    pub fn execute<P>(&self, sql: &str, params: P) -> Result<usize>;
    pub fn execute_batch(&self, sql: &str) -> Result<()>;
    pub fn prepare(&self, sql: &str) -> Result<Statement>;
    pub fn prepare_cached(&self, sql: &str) -> Result<CachedStatement>;
    pub fn query_row<T, P, F: FnOnce(&Row) -> Result<T>>(&self, sql: &str, params: P, f: F) -> Result<T> { if any() { f(any()) } else { Err(any()) } }
    pub fn query_one<T, P, F: FnOnce(&Row) -> Result<T>>(&self, sql: &str, params: P, f: F) -> Result<T> { if any() { f(any()) } else { Err(any()) } }
    pub fn transaction(&mut self) -> Result<Transaction>;
    pub fn unchecked_transaction(&self) -> Result<Transaction>;
    pub fn last_insert_rowid(&self) -> i64;
    pub fn transaction_with_behavior<B>(&mut self, behavior: B) -> Result<Transaction>;
}
pub struct Transaction;
impl Deref for Transaction { type Target = Connection; }
#[arch::source(file)] impl Transaction {
    pub fn commit(self) -> Result<()>;
    pub fn rollback(self) -> Result<()>;
    pub fn finish(self) -> Result<()>;
}
pub struct Statement;
pub struct Rows;
pub struct Row;
pub struct CachedStatement;
impl Deref for CachedStatement { type Target = Statement; }
impl DerefMut for CachedStatement {}
#[arch::source(file)] impl Statement {
    pub fn execute<P>(&mut self, params: P) -> Result<usize>;
    pub fn exists<P>(&mut self, params: P) -> Result<bool>;
    pub fn query<P>(&mut self, params: P) -> Result<Rows>;
    pub fn query_row<T, P, F: FnOnce(&Row) -> Result<T>>(&mut self, params: P, f: F) -> Result<T> { if any() { f(any()) } else { Err(any()) } }
    pub fn query_one<T, P, F: FnOnce(&Row) -> Result<T>>(&mut self, params: P, f: F) -> Result<T> { if any() { f(any()) } else { Err(any()) } }
    pub fn query_map<T, P, F: FnMut(&Row) -> Result<T>>(&mut self, params: P, f: F) -> Result<impl Iterator<Item = Result<T>>>;
    pub fn query_and_then<T, E, P, F: FnMut(&Row) -> Result<T, E>>(&mut self, params: P, f: F) -> Result<impl Iterator<Item = Result<T, E>>>;
    pub fn column_names(&self) -> Vec<&str>;
}
#[arch::source(file)] impl Rows { pub fn next(&mut self) -> Result<Option<&Row>>; }
impl Row {
    pub fn get<I, T: FromSql>(&self, index: I) -> Result<T>;
    pub fn get_unwrap<I, T: FromSql>(&self, index: I) -> T;
    pub fn get_ref<I>(&self, index: I) -> Result<types::ValueRef>;
}
pub trait OptionalExtension<T> {
    fn optional(self) -> Result<Option<T>> { match self { Ok(v) => Ok(Some(v)), Err(e) => if any() { Ok(None) } else { Err(e) } } }
}
impl<T> OptionalExtension<T> for Result<T> {}
pub mod types {
    use super::*;
    pub enum ValueRef { Null, Integer(i64), Real(f64), Text(&[u8]), Blob(&[u8]) }
    pub struct ToSqlOutput;
    #[derive(Debug)] pub struct FromSqlError;
    impl Display for FromSqlError {}
    impl std::error::Error for FromSqlError {}
    pub type FromSqlResult<T> = Result<T, FromSqlError>;
    pub trait ToSql { #[arch::required] fn to_sql(&self) -> Result<ToSqlOutput>; }
    pub trait FromSql { #[arch::required] fn column_result(value: ValueRef) -> FromSqlResult<Self>; }
}
