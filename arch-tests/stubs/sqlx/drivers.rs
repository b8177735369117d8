//! The databases.
use std::{any::Any, str::FromStr};
use crate::{pool::PoolOptions, Acquire, ConnectOptions, Connection, Database, Error, Executor, Pool, Row, Transaction};
pub mod postgres {
    use super::*;
    #[derive(Debug)] pub struct Postgres;
    #[derive(Debug)] pub struct PgConnection;
    #[derive(Debug)] pub struct PgRow;
    #[derive(Debug)] pub struct PgQueryResult;
    #[derive(Debug)] pub struct PgArguments;
    #[derive(Clone, Debug)] pub struct PgConnectOptions;
    pub type PgPool = Pool<Postgres>;
    pub type PgPoolOptions = PoolOptions<Postgres>;
    pub type PgTransaction = Transaction<Postgres>;
    pub trait PgExecutor: Executor<Database = Postgres> {}
    impl<T: Executor<Database = Postgres>> PgExecutor for T {}
    impl Database for Postgres { type Connection = PgConnection; type Row = PgRow; type QueryResult = PgQueryResult; type Arguments = PgArguments; }
    impl Connection for PgConnection { type Database = Postgres; type Options = PgConnectOptions; }
    impl Executor for &mut PgConnection { type Database = Postgres; }
    impl Acquire for &mut PgConnection { type Database = Postgres; type Connection = &mut PgConnection; }
    impl Row for PgRow { type Database = Postgres; }
    impl PgQueryResult { pub fn rows_affected(&self) -> u64; }
    impl ConnectOptions for PgConnectOptions { type Connection = PgConnection; }
    impl FromStr for PgConnectOptions { type Err = Error; }
    impl PgConnectOptions {
        pub fn new() -> Self;
        pub fn host<T>(self, value: T) -> Self;
        pub fn port<T>(self, value: T) -> Self;
        pub fn username<T>(self, value: T) -> Self;
        pub fn password<T>(self, value: T) -> Self;
        pub fn database<T>(self, value: T) -> Self;
        pub fn ssl_mode<T>(self, value: T) -> Self;
    }
}
pub mod sqlite {
    use super::*;
    #[derive(Debug)] pub struct Sqlite;
    #[derive(Debug)] pub struct SqliteConnection;
    #[derive(Debug)] pub struct SqliteRow;
    #[derive(Debug)] pub struct SqliteQueryResult;
    #[derive(Debug)] pub struct SqliteArguments;
    #[derive(Clone, Debug)] pub struct SqliteConnectOptions;
    pub type SqlitePool = Pool<Sqlite>;
    pub type SqlitePoolOptions = PoolOptions<Sqlite>;
    pub type SqliteTransaction = Transaction<Sqlite>;
    pub trait SqliteExecutor: Executor<Database = Sqlite> {}
    impl<T: Executor<Database = Sqlite>> SqliteExecutor for T {}
    impl Database for Sqlite { type Connection = SqliteConnection; type Row = SqliteRow; type QueryResult = SqliteQueryResult; type Arguments = SqliteArguments; }
    impl Connection for SqliteConnection { type Database = Sqlite; type Options = SqliteConnectOptions; }
    impl Executor for &mut SqliteConnection { type Database = Sqlite; }
    impl Acquire for &mut SqliteConnection { type Database = Sqlite; type Connection = &mut SqliteConnection; }
    impl Row for SqliteRow { type Database = Sqlite; }
    impl SqliteQueryResult { pub fn rows_affected(&self) -> u64; pub fn last_insert_rowid(&self) -> i64; }
    impl ConnectOptions for SqliteConnectOptions { type Connection = SqliteConnection; }
    impl FromStr for SqliteConnectOptions { type Err = Error; }
    impl SqliteConnectOptions {
        pub fn new() -> Self;
        pub fn filename<T>(self, value: T) -> Self;
        pub fn create_if_missing<T>(self, value: T) -> Self;
        pub fn journal_mode<T>(self, value: T) -> Self;
        pub fn synchronous<T>(self, value: T) -> Self;
        pub fn foreign_keys<T>(self, value: T) -> Self;
        pub fn busy_timeout<T>(self, value: T) -> Self;
        pub fn read_only<T>(self, value: T) -> Self;
    }
}
pub mod mysql {
    use super::*;
    #[derive(Debug)] pub struct MySql;
    #[derive(Debug)] pub struct MySqlConnection;
    #[derive(Debug)] pub struct MySqlRow;
    #[derive(Debug)] pub struct MySqlQueryResult;
    #[derive(Debug)] pub struct MySqlArguments;
    #[derive(Clone, Debug)] pub struct MySqlConnectOptions;
    pub type MySqlPool = Pool<MySql>;
    pub type MySqlPoolOptions = PoolOptions<MySql>;
    pub type MySqlTransaction = Transaction<MySql>;
    pub trait MySqlExecutor: Executor<Database = MySql> {}
    impl<T: Executor<Database = MySql>> MySqlExecutor for T {}
    impl Database for MySql { type Connection = MySqlConnection; type Row = MySqlRow; type QueryResult = MySqlQueryResult; type Arguments = MySqlArguments; }
    impl Connection for MySqlConnection { type Database = MySql; type Options = MySqlConnectOptions; }
    impl Executor for &mut MySqlConnection { type Database = MySql; }
    impl Acquire for &mut MySqlConnection { type Database = MySql; type Connection = &mut MySqlConnection; }
    impl Row for MySqlRow { type Database = MySql; }
    impl MySqlQueryResult { pub fn rows_affected(&self) -> u64; }
    impl ConnectOptions for MySqlConnectOptions { type Connection = MySqlConnection; }
    impl FromStr for MySqlConnectOptions { type Err = Error; }
    impl MySqlConnectOptions {
        pub fn new() -> Self;
        pub fn host<T>(self, value: T) -> Self;
        pub fn port<T>(self, value: T) -> Self;
        pub fn username<T>(self, value: T) -> Self;
        pub fn password<T>(self, value: T) -> Self;
        pub fn database<T>(self, value: T) -> Self;
        pub fn ssl_mode<T>(self, value: T) -> Self;
    }
}
pub mod any {
    use super::*;
    #[derive(Debug)] pub struct Any;
    #[derive(Debug)] pub struct AnyConnection;
    #[derive(Debug)] pub struct AnyRow;
    #[derive(Debug)] pub struct AnyQueryResult;
    #[derive(Debug)] pub struct AnyArguments;
    #[derive(Clone, Debug)] pub struct AnyConnectOptions;
    pub type AnyPool = Pool<Any>;
    pub type AnyPoolOptions = PoolOptions<Any>;
    pub trait AnyExecutor: Executor<Database = Any> {}
    impl<T: Executor<Database = Any>> AnyExecutor for T {}
    impl Database for Any { type Connection = AnyConnection; type Row = AnyRow; type QueryResult = AnyQueryResult; type Arguments = AnyArguments; }
    impl Connection for AnyConnection { type Database = Any; type Options = AnyConnectOptions; }
    impl Executor for &mut AnyConnection { type Database = Any; }
    impl Acquire for &mut AnyConnection { type Database = Any; type Connection = &mut AnyConnection; }
    impl Row for AnyRow { type Database = Any; }
    impl AnyQueryResult { pub fn rows_affected(&self) -> u64; }
    impl ConnectOptions for AnyConnectOptions { type Connection = AnyConnection; }
    impl FromStr for AnyConnectOptions { type Err = Error; }
}
