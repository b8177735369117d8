//! SQL databases.
pub mod macros;
use std::{borrow::Cow, fmt::Display, ops::{Deref, DerefMut}};
use futures::{future::BoxFuture, stream::BoxStream};
pub mod pool;
pub mod query;
pub mod query_builder;
pub mod drivers;
pub use self::{decode::Decode, drivers::{any, mysql, postgres, sqlite}, encode::Encode, error::{Error, Result}, pool::Pool, query_builder::QueryBuilder, types::Type};
pub use self::{any::{Any, AnyConnection, AnyPool}, mysql::{MySql, MySqlConnection, MySqlExecutor, MySqlPool, MySqlTransaction}, postgres::{PgConnection, PgExecutor, PgPool, PgTransaction, Postgres}, sqlite::{Sqlite, SqliteConnection, SqliteExecutor, SqlitePool, SqliteTransaction}};
pub mod prelude { pub use crate::{Acquire, ConnectOptions, Connection, Decode, Encode, Executor, FromRow, Row, Type}; }
pub trait Database {
    type Connection: Connection<Database = Self>;
    type Row: Row<Database = Self>;
    type QueryResult;
    type Arguments;
}
#[arch::source(network)] pub trait Connection {
    type Database: Database;
    type Options;
    async fn connect(url: &str) -> Result<Self>;
    async fn connect_with(options: &Self::Options) -> Result<Self>;
    async fn close(self) -> Result<()>;
    async fn ping(&mut self) -> Result<()>;
    async fn begin(&mut self) -> Result<Transaction<Self::Database>>;
    async fn begin_with<S>(&mut self, statement: S) -> Result<Transaction<Self::Database>>;
    async fn transaction<F: FnOnce(&mut Transaction<Self::Database>) -> BoxFuture<std::result::Result<R, E>>, R, E>(&mut self, callback: F) -> std::result::Result<R, E> { if std::intrinsics::any() { callback(std::intrinsics::any()).await } else { Err(std::intrinsics::any()) } }
}
pub trait ConnectOptions {
    type Connection;
    #[arch::source(network)] async fn connect(&self) -> Result<Self::Connection>;
    fn disable_statement_logging(self) -> Self;
    fn log_statements<L>(self, level: L) -> Self;
}
#[arch::source(network)] pub trait Acquire {
    type Database: Database;
    type Connection: DerefMut<Target = <Self::Database as Database>::Connection>;
    async fn acquire(self) -> Result<Self::Connection>;
    async fn begin(self) -> Result<Transaction<Self::Database>>;
}
impl<DB: Database> Acquire for &Pool<DB> { type Database = DB; type Connection = pool::PoolConnection<DB>; }
impl<DB: Database> Acquire for &mut Transaction<DB> { type Database = DB; type Connection = &mut DB::Connection; }
impl<DB: Database> Acquire for &mut pool::PoolConnection<DB> { type Database = DB; type Connection = &mut DB::Connection; }
#[arch::source(network)] pub trait Executor {
    type Database: Database;
    async fn execute<Q>(self, query: Q) -> Result<<Self::Database as Database>::QueryResult>;
    fn fetch<Q>(self, query: Q) -> BoxStream<Result<<Self::Database as Database>::Row>>;
    async fn fetch_all<Q>(self, query: Q) -> Result<Vec<<Self::Database as Database>::Row>>;
    async fn fetch_one<Q>(self, query: Q) -> Result<<Self::Database as Database>::Row>;
    async fn fetch_optional<Q>(self, query: Q) -> Result<Option<<Self::Database as Database>::Row>>;
}
impl<DB: Database> Executor for &Pool<DB> { type Database = DB; }
#[derive(Debug)] pub struct Transaction<DB>;
impl<DB: Database> Deref for Transaction<DB> { type Target = DB::Connection; }
impl<DB> DerefMut for Transaction<DB> {}
impl<DB: Database> AsMut<DB::Connection> for Transaction<DB> {}
#[arch::source(network)] impl<DB> Transaction<DB> {
    pub async fn commit(self) -> Result<()>;
    pub async fn rollback(self) -> Result<()>;
}
pub trait Row {
    type Database: Database;
    fn get<T: Decode<Self::Database>, I>(&self, index: I) -> T;
    fn get_unchecked<T: Decode<Self::Database>, I>(&self, index: I) -> T;
    fn try_get<T: Decode<Self::Database>, I>(&self, index: I) -> Result<T>;
    fn try_get_unchecked<T: Decode<Self::Database>, I>(&self, index: I) -> Result<T>;
    fn len(&self) -> usize;
    fn is_empty(&self) -> bool;
}
pub trait FromRow<R> {
    #[arch::required] fn from_row(row: &R) -> Result<Self>;
}
pub fn query<DB: Database>(sql: &str) -> query::Query<DB, DB::Arguments>;
pub fn query_with<DB: Database, A>(sql: &str, arguments: A) -> query::Query<DB, A>;
pub fn query_as<DB: Database, O>(sql: &str) -> query::QueryAs<DB, O, DB::Arguments>;
pub fn query_as_with<DB: Database, O, A>(sql: &str, arguments: A) -> query::QueryAs<DB, O, A>;
pub fn query_scalar<DB: Database, O>(sql: &str) -> query::QueryScalar<DB, O, DB::Arguments>;
pub fn query_scalar_with<DB: Database, O, A>(sql: &str, arguments: A) -> query::QueryScalar<DB, O, A>;
pub fn raw_sql(sql: &str) -> RawSql;
pub struct RawSql;
#[arch::source(network)] impl RawSql { pub async fn execute<E: Executor>(self, executor: E) -> Result<<E::Database as Database>::QueryResult>; }
pub mod encode {
    use super::*;
    pub enum IsNull { Yes, No }
    pub trait Encode<DB> {
        #[arch::required] fn encode_by_ref<B>(&self, buf: &mut B) -> std::result::Result<IsNull, error::BoxDynError>;
        fn encode<B>(self, buf: &mut B) -> std::result::Result<IsNull, error::BoxDynError>;
    }
    impl<DB, T: Encode<DB>> Encode<DB> for &T {}
    impl<DB, T: Encode<DB>> Encode<DB> for Option<T> {}
    impl<DB, T: Encode<DB>> Encode<DB> for Vec<T> {}
}
pub mod decode {
    use super::*;
    pub trait Decode<DB> {
        #[arch::required] fn decode<V>(value: V) -> std::result::Result<Self, error::BoxDynError>;
    }
    impl<DB, T: Decode<DB>> Decode<DB> for Option<T> {}
    impl<DB, T: Decode<DB>> Decode<DB> for Vec<T> {}
}
pub mod types {
    use super::*;
    pub use chrono;
    pub use serde_json::Value as JsonValue;
    pub use time;
    pub use uuid::{self, Uuid};
    pub trait Type<DB> {}
    #[derive(Clone, Debug, Default, PartialEq)] pub struct Json<T>(pub T);
    #[derive(Clone, Debug, Default, PartialEq)] pub struct Text<T>(pub T);
    impl<T> Deref for Json<T> { type Target = T; }
    impl<T> Deref for Text<T> { type Target = T; }
    impl<T> DerefMut for Json<T> {}
    impl<T> AsRef<T> for Json<T> {}
    impl<T> From<T> for Json<T> {}
    impl<DB, T: serde::Serialize> Encode<DB> for Json<T> {}
    impl<DB, T: serde::Deserialize> Decode<DB> for Json<T> {}
}
pub mod error {
    use super::*;
    pub type Result<T, E = Error> = std::result::Result<T, E>;
    pub type BoxDynError = Box<dyn std::error::Error>;
    #[derive(Debug)] pub enum Error { Configuration(BoxDynError), InvalidArgument(String), Database(Box<dyn DatabaseError>), Io(std::io::Error), Tls(BoxDynError), Protocol(String), RowNotFound, TypeNotFound { type_name: String }, ColumnIndexOutOfBounds { index: usize, len: usize }, ColumnNotFound(String), ColumnDecode { index: String, source: BoxDynError }, Encode(BoxDynError), Decode(BoxDynError), PoolTimedOut, PoolClosed, WorkerCrashed, Migrate(Box<migrate::MigrateError>) }
    impl Display for Error {}
    impl std::error::Error for Error {}
    impl Error {
        pub fn as_database_error(&self) -> Option<&dyn DatabaseError>;
        pub fn into_database_error(self) -> Option<Box<dyn DatabaseError>>;
    }
    pub trait DatabaseError: std::error::Error {
        fn message(&self) -> &str;
        fn code(&self) -> Option<Cow<str>>;
        fn constraint(&self) -> Option<&str>;
        fn table(&self) -> Option<&str>;
        fn is_unique_violation(&self) -> bool;
        fn is_foreign_key_violation(&self) -> bool;
        fn is_check_violation(&self) -> bool;
    }
}
pub mod migrate {
    use super::*;
    pub struct Migrator;
    #[derive(Debug)] pub struct MigrateError;
    impl Display for MigrateError {}
    impl std::error::Error for MigrateError {}
    #[arch::source(network)] impl Migrator { pub async fn run<A>(&self, connection: A) -> std::result::Result<(), MigrateError>; }
}
