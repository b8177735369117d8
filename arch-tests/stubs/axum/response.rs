//! Responses.
use std::convert::Infallible;
use crate::body::{Body, Bytes};
use http::{HeaderMap, StatusCode};
use serde::Serialize;
pub use crate::{Extension, Form, Json};
pub use self::sse::Sse;
pub type Response<T = Body> = http::Response<T>;
pub type Result<T, E = ErrorResponse> = std::result::Result<T, E>;
pub struct ErrorResponse;
pub struct NoContent;
pub struct Redirect;
impl<T: IntoResponse> From<T> for ErrorResponse {}
pub trait IntoResponse {
    #[arch::required] fn into_response(self) -> Response;
}
#[derive(Clone, Copy, Debug)] pub struct Html<T>(pub T);
#[derive(Clone, Copy, Debug)] pub struct AppendHeaders<T>(pub T);
impl Redirect {
    pub fn to(uri: &str) -> Redirect;
    pub fn temporary(uri: &str) -> Redirect;
    pub fn permanent(uri: &str) -> Redirect;
}
impl IntoResponse for () {}
impl IntoResponse for &str {}
impl IntoResponse for String {}
impl IntoResponse for Vec<u8> {}
impl IntoResponse for Bytes {}
impl IntoResponse for Body {}
impl IntoResponse for StatusCode {}
impl IntoResponse for HeaderMap {}
impl IntoResponse for Redirect {}
impl IntoResponse for NoContent {}
impl IntoResponse for Infallible {}
impl<T> IntoResponse for Html<T> {}
impl<T> IntoResponse for AppendHeaders<T> {}
impl<T> IntoResponse for Extension<T> {}
impl<T> IntoResponse for Sse<T> {}
impl<T> IntoResponse for http::Response<T> {}
impl<K, V, const N: usize> IntoResponse for [(K, V); N] {}
impl<T: Serialize> IntoResponse for Json<T> {}
impl<T: Serialize> IntoResponse for Form<T> {}
impl<T: IntoResponse, E: IntoResponse> IntoResponse for std::result::Result<T, E> {}
impl<A, R: IntoResponse> IntoResponse for (A, R) {}
impl<A, B, R: IntoResponse> IntoResponse for (A, B, R) {}
impl<A, B, C, R: IntoResponse> IntoResponse for (A, B, C, R) {}
pub mod sse {
    use super::*;
    pub struct Sse<S>;
    impl<S> Sse<S> { pub fn new(stream: S) -> Self; pub fn keep_alive(self, keep_alive: KeepAlive) -> Self; }
    #[derive(Clone, Debug, Default)] pub struct Event;
    #[derive(Clone, Debug, Default)] pub struct KeepAlive;
    impl Event {
        pub fn data<T>(self, value: T) -> Event;
        pub fn event<T>(self, value: T) -> Event;
        pub fn id<T>(self, value: T) -> Event;
        pub fn comment<T>(self, value: T) -> Event;
        pub fn json_data<T: Serialize>(self, data: T) -> std::result::Result<Event, crate::Error>;
    }
}
