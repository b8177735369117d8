//! Queries.
use crate::{Database, Decode, Encode, Executor, FromRow, Result};
use futures::stream::BoxStream;
pub struct Query<DB, A>;
pub struct QueryAs<DB, O, A>;
pub struct QueryScalar<DB, O, A>;
pub struct Map<DB, F, A>;
impl<DB: Database, A> Query<DB, A> {
    pub fn bind<T: Encode<DB>>(self, value: T) -> Self;
    pub fn persistent(self, value: bool) -> Self;
    #[arch::lazy] pub fn map<O, F: FnMut(DB::Row) -> O>(self, f: F) -> Map<DB, fn(DB::Row) -> Result<O>, A>;
    #[arch::lazy] pub fn try_map<F: FnMut(DB::Row) -> Result<O>, O>(self, f: F) -> Map<DB, F, A>;
    #[arch::source(network)] pub async fn execute<E: Executor<Database = DB>>(self, executor: E) -> Result<DB::QueryResult>;
    #[arch::source(network)] pub fn fetch<E: Executor<Database = DB>>(self, executor: E) -> BoxStream<Result<DB::Row>>;
    #[arch::source(network)] pub async fn fetch_all<E: Executor<Database = DB>>(self, executor: E) -> Result<Vec<DB::Row>>;
    #[arch::source(network)] pub async fn fetch_one<E: Executor<Database = DB>>(self, executor: E) -> Result<DB::Row>;
    #[arch::source(network)] pub async fn fetch_optional<E: Executor<Database = DB>>(self, executor: E) -> Result<Option<DB::Row>>;
}
impl<DB: Database, O, A> QueryAs<DB, O, A> {
    pub fn bind<T: Encode<DB>>(self, value: T) -> Self;
    pub fn persistent(self, value: bool) -> Self;
    #[arch::source(network)] pub fn fetch<E: Executor<Database = DB>>(self, executor: E) -> BoxStream<Result<O>> where O: FromRow<DB::Row>;
    #[arch::source(network)] pub async fn fetch_all<E: Executor<Database = DB>>(self, executor: E) -> Result<Vec<O>> where O: FromRow<DB::Row>;
    #[arch::source(network)] pub async fn fetch_one<E: Executor<Database = DB>>(self, executor: E) -> Result<O> where O: FromRow<DB::Row>;
    #[arch::source(network)] pub async fn fetch_optional<E: Executor<Database = DB>>(self, executor: E) -> Result<Option<O>> where O: FromRow<DB::Row>;
}
impl<DB: Database, O, A> QueryScalar<DB, O, A> {
    pub fn bind<T: Encode<DB>>(self, value: T) -> Self;
    pub fn persistent(self, value: bool) -> Self;
    #[arch::source(network)] pub fn fetch<E: Executor<Database = DB>>(self, executor: E) -> BoxStream<Result<O>> where O: Decode<DB>;
    #[arch::source(network)] pub async fn fetch_all<E: Executor<Database = DB>>(self, executor: E) -> Result<Vec<O>> where O: Decode<DB>;
    #[arch::source(network)] pub async fn fetch_one<E: Executor<Database = DB>>(self, executor: E) -> Result<O> where O: Decode<DB>;
    #[arch::source(network)] pub async fn fetch_optional<E: Executor<Database = DB>>(self, executor: E) -> Result<Option<O>> where O: Decode<DB>;
}
impl<DB: Database, F: FnMut(DB::Row) -> Result<O>, O, A> Map<DB, F, A> {
    #[arch::lazy] pub fn map<G: FnMut(O) -> P, P>(self, g: G) -> Map<DB, fn(DB::Row) -> Result<P>, A>;
    #[arch::lazy] pub fn try_map<G: FnMut(O) -> Result<P>, P>(self, g: G) -> Map<DB, fn(DB::Row) -> Result<P>, A>;
    #[arch::source(network)] pub fn fetch<E: Executor<Database = DB>>(self, executor: E) -> BoxStream<Result<O>>;
    #[arch::source(network)] pub async fn fetch_all<E: Executor<Database = DB>>(self, executor: E) -> Result<Vec<O>>;
    #[arch::source(network)] pub async fn fetch_one<E: Executor<Database = DB>>(self, executor: E) -> Result<O>;
    #[arch::source(network)] pub async fn fetch_optional<E: Executor<Database = DB>>(self, executor: E) -> Result<Option<O>>;
}
