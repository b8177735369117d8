//! The axum web framework.
use std::{fmt::Display, ops::{Deref, DerefMut}};
pub use http;
pub use self::routing::Router;
pub mod extract;
pub mod response;
pub mod routing;
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub type BoxError = Box<dyn std::error::Error>;
#[derive(Clone, Copy, Debug, Default)] pub struct Json<T>(pub T);
#[derive(Clone, Copy, Debug, Default)] pub struct Form<T>(pub T);
#[derive(Clone, Copy, Debug, Default)] pub struct Extension<T>(pub T);
impl<T> Deref for Json<T> { type Target = T; }
impl<T> Deref for Form<T> { type Target = T; }
impl<T> Deref for Extension<T> { type Target = T; }
impl<T> DerefMut for Json<T> {}
impl<T> DerefMut for Form<T> {}
impl<T> DerefMut for Extension<T> {}
impl<T> From<T> for Json<T> {}
pub mod body {
    use super::*;
    pub use bytes::Bytes;
    #[derive(Debug, Default)] pub struct Body;
    impl Body {
        pub fn empty() -> Body;
        pub fn new<B>(body: B) -> Body;
        pub fn from_stream<B>(body: B) -> Body;
        pub fn into_data_stream(self) -> impl futures::Stream<Item = Result<Bytes, Error>>;
    }
    impl From<()> for Body {}
    impl From<&str> for Body {}
    impl From<String> for Body {}
    impl From<Vec<u8>> for Body {}
    impl From<Bytes> for Body {}
    pub async fn to_bytes(body: Body, limit: usize) -> Result<Bytes, Error>;
}
pub mod handler {
    pub trait Handler<T, S> {}
}
pub mod middleware {
    use super::*;
    #[derive(Clone, Debug)] pub struct Next;
    impl Next { pub async fn run(self, request: extract::Request) -> response::Response; }
    #[derive(Clone)] pub struct FromFnLayer<F, S, T>;
    pub fn from_fn<F, T>(f: F) -> FromFnLayer<F, (), T>;
    pub fn from_fn_with_state<F, S, T>(state: S, f: F) -> FromFnLayer<F, S, T>;
}
#[arch::source(network)] pub fn serve<L, M>(listener: L, service: M) -> serve::Serve<L, M>;
#[arch::source(network)] pub mod serve {
    pub struct Serve<L, M>;
    impl<L, M> Future for Serve<L, M> { type Output = std::io::Result<()>; }
    impl<L, M> Serve<L, M> { pub fn with_graceful_shutdown<F: Future>(self, signal: F) -> Self; }
}
pub trait RequestPartsExt {
    async fn extract<E: extract::FromRequestParts<()>>(&mut self) -> Result<E, E::Rejection> { E::from_request_parts(self, &()).await }
    async fn extract_with_state<E: extract::FromRequestParts<S>, S>(&mut self, state: &S) -> Result<E, E::Rejection> { E::from_request_parts(self, state).await }
}
impl RequestPartsExt for http::request::Parts {}
pub trait RequestExt {
    async fn extract<E: extract::FromRequest<()>, M>(self) -> Result<E, E::Rejection> { E::from_request(self, &()).await }
    async fn extract_parts<E: extract::FromRequestParts<()>>(&mut self) -> Result<E, E::Rejection> { E::from_request_parts(self, &()).await }
    async fn extract_parts_with_state<E: extract::FromRequestParts<S>, S>(&mut self, state: &S) -> Result<E, E::Rejection> { E::from_request_parts(self, state).await }
}
impl RequestExt for extract::Request {}
