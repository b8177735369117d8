//! More extractors for axum.
use std::{fmt::Display, marker::PhantomData, ops::Deref};
pub use typed_header::TypedHeader;
pub mod typed_header {
    use super::*;
    #[derive(Clone, Copy, Debug)] pub struct TypedHeader<T>(pub T);
    impl<T> Deref for TypedHeader<T> { type Target = T; }
    impl<S, T> axum::extract::FromRequestParts<S> for TypedHeader<T> { type Rejection = TypedHeaderRejection; }
    #[derive(Debug)] pub struct TypedHeaderRejection;
    impl Display for TypedHeaderRejection {}
    impl std::error::Error for TypedHeaderRejection {}
}
pub mod extract {
    use super::*;
    pub use self::cookie::CookieJar;
    pub struct Query<T>(pub T);
    pub struct Form<T>(pub T);
    pub struct Cached<T>(pub T);
    impl<T> Deref for Query<T> { type Target = T; }
    impl<T> Deref for Form<T> { type Target = T; }
    impl<T> Deref for Cached<T> { type Target = T; }
    pub struct WithRejection<T, R>(pub T, pub PhantomData<R>);
    impl<T, R> Deref for WithRejection<T, R> { type Target = T; }
    pub mod cookie {
        #[derive(Clone, Debug, Default)] pub struct CookieJar;
        #[derive(Clone, Debug)] pub struct Cookie;
        impl CookieJar {
            pub fn new() -> CookieJar;
            pub fn get(&self, name: &str) -> Option<&Cookie>;
            pub fn add<C>(self, cookie: C) -> CookieJar;
            pub fn remove<C>(self, cookie: C) -> CookieJar;
        }
        impl Cookie { pub fn name(&self) -> &str; pub fn value(&self) -> &str; }
    }
}
