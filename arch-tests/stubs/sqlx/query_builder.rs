//! Queries built at run time.
use std::fmt::Display;
use crate::{query::{Query, QueryAs, QueryScalar}, Database, Encode};
pub struct QueryBuilder<DB>;
pub struct Separated<DB, Sep>;
impl<DB: Database> QueryBuilder<DB> {
    pub fn new<T: Into<String>>(init: T) -> Self;
    pub fn push<T: Display>(&mut self, sql: T) -> &mut Self;
    pub fn push_bind<T: Encode<DB>>(&mut self, value: T) -> &mut Self;
    pub fn separated<Sep>(&mut self, separator: Sep) -> Separated<DB, Sep>;
    pub fn push_values<I: IntoIterator, F: FnMut(Separated<DB, &str>, I::Item)>(&mut self, tuples: I, push: F) -> &mut Self;
    pub fn push_tuples<I: IntoIterator, F: FnMut(Separated<DB, &str>, I::Item)>(&mut self, tuples: I, push: F) -> &mut Self;
    pub fn build(&mut self) -> Query<DB, DB::Arguments>;
    pub fn build_query_as<T>(&mut self) -> QueryAs<DB, T, DB::Arguments>;
    pub fn build_query_scalar<T>(&mut self) -> QueryScalar<DB, T, DB::Arguments>;
    pub fn reset(&mut self) -> &mut Self;
}
impl<DB, Sep> Separated<DB, Sep> {
    pub fn push<T: Display>(&mut self, sql: T) -> &mut Self;
    pub fn push_unseparated<T: Display>(&mut self, sql: T) -> &mut Self;
    pub fn push_bind<T: Encode<DB>>(&mut self, value: T) -> &mut Self;
    pub fn push_bind_unseparated<T: Encode<DB>>(&mut self, value: T) -> &mut Self;
}
