//! Extractors.
use std::{convert::Infallible, fmt::Display, ops::{Deref, DerefMut}};
use crate::{body::{Body, Bytes}, response::IntoResponse, Error};
use http::{request::Parts, HeaderMap, Method, StatusCode, Uri};
use serde::Deserialize;
use self::rejection::*;
pub use crate::{Extension, Form, Json};
pub use self::{multipart::Multipart, ws::WebSocketUpgrade};
pub type Request<T = Body> = http::Request<T>;
pub trait FromRequestParts<S> {
    type Rejection: IntoResponse;
    #[arch::required] async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Self::Rejection>;
}
pub trait FromRequest<S> {
    type Rejection: IntoResponse;
    #[arch::required] async fn from_request(request: Request, state: &S) -> Result<Self, Self::Rejection>;
}
pub trait OptionalFromRequestParts<S> {
    type Rejection: IntoResponse;
    #[arch::required] async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Option<Self>, Self::Rejection>;
}
pub trait FromRef<T> {
    #[arch::required] fn from_ref(input: &T) -> Self;
}
impl<T: Clone> FromRef<T> for T {}
#[derive(Clone, Copy, Debug)] pub struct State<T>(pub T);
#[derive(Clone, Copy, Debug)] pub struct Path<T>(pub T);
#[derive(Clone, Copy, Debug)] pub struct Query<T>(pub T);
#[derive(Clone, Copy, Debug)] pub struct ConnectInfo<T>(pub T);
impl<T> Deref for State<T> { type Target = T; }
impl<T> Deref for Path<T> { type Target = T; }
impl<T> Deref for Query<T> { type Target = T; }
impl<T> Deref for ConnectInfo<T> { type Target = T; }
impl<T> DerefMut for State<T> {}
impl<T> DerefMut for Path<T> {}
impl<T> DerefMut for Query<T> {}
impl<T> DerefMut for ConnectInfo<T> {}
#[derive(Clone, Debug)] pub struct OriginalUri(pub Uri);
impl Deref for OriginalUri { type Target = Uri; }
#[derive(Clone, Debug)] pub struct RawQuery(pub Option<String>);
#[derive(Clone, Debug)] pub struct MatchedPath;
#[derive(Clone, Debug)] pub struct DefaultBodyLimit;
impl MatchedPath { pub fn as_str(&self) -> &str; }
impl DefaultBodyLimit { pub fn max(limit: usize) -> Self; pub fn disable() -> Self; }
impl<S, T: FromRef<S>> FromRequestParts<S> for State<T> { type Rejection = Infallible; }
impl<S, T: Deserialize> FromRequestParts<S> for Path<T> { type Rejection = PathRejection; }
impl<S, T: Deserialize> FromRequestParts<S> for Query<T> { type Rejection = QueryRejection; }
impl<S, T> FromRequestParts<S> for Extension<T> { type Rejection = ExtensionRejection; }
impl<S, T> FromRequestParts<S> for ConnectInfo<T> { type Rejection = ExtensionRejection; }
impl<S> FromRequestParts<S> for HeaderMap { type Rejection = Infallible; }
impl<S> FromRequestParts<S> for Method { type Rejection = Infallible; }
impl<S> FromRequestParts<S> for Uri { type Rejection = Infallible; }
impl<S> FromRequestParts<S> for OriginalUri { type Rejection = Infallible; }
impl<S> FromRequestParts<S> for RawQuery { type Rejection = Infallible; }
impl<S, T: Deserialize> FromRequest<S> for Json<T> { type Rejection = JsonRejection; }
impl<S, T: Deserialize> FromRequest<S> for Form<T> { type Rejection = FormRejection; }
impl<S> FromRequest<S> for Bytes { type Rejection = BytesRejection; }
impl<S> FromRequest<S> for String { type Rejection = StringRejection; }
pub mod rejection {
    use super::*;
    #[derive(Debug)] pub struct JsonRejection;
    impl Display for JsonRejection {}
    impl std::error::Error for JsonRejection {}
    #[derive(Debug)] pub struct FormRejection;
    impl Display for FormRejection {}
    impl std::error::Error for FormRejection {}
    #[derive(Debug)] pub struct PathRejection;
    impl Display for PathRejection {}
    impl std::error::Error for PathRejection {}
    #[derive(Debug)] pub struct QueryRejection;
    impl Display for QueryRejection {}
    impl std::error::Error for QueryRejection {}
    #[derive(Debug)] pub struct ExtensionRejection;
    impl Display for ExtensionRejection {}
    impl std::error::Error for ExtensionRejection {}
    #[derive(Debug)] pub struct BytesRejection;
    impl Display for BytesRejection {}
    impl std::error::Error for BytesRejection {}
    #[derive(Debug)] pub struct StringRejection;
    impl Display for StringRejection {}
    impl std::error::Error for StringRejection {}
    impl JsonRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl FormRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl PathRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl QueryRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl ExtensionRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl BytesRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl StringRejection { pub fn status(&self) -> StatusCode; pub fn body_text(&self) -> String; }
    impl IntoResponse for JsonRejection {}
    impl IntoResponse for FormRejection {}
    impl IntoResponse for PathRejection {}
    impl IntoResponse for QueryRejection {}
    impl IntoResponse for ExtensionRejection {}
    impl IntoResponse for BytesRejection {}
    impl IntoResponse for StringRejection {}
}
pub mod multipart {
    use super::*;
    pub struct Multipart;
    pub struct Field;
    #[derive(Debug)] pub struct MultipartError;
    impl Display for MultipartError {}
    impl std::error::Error for MultipartError {}
    impl Multipart { pub async fn next_field(&mut self) -> Result<Option<Field>, MultipartError>; }
    impl Field {
        pub fn name(&self) -> Option<&str>;
        pub fn file_name(&self) -> Option<&str>;
        pub fn content_type(&self) -> Option<&str>;
        pub async fn bytes(self) -> Result<Bytes, MultipartError>;
        pub async fn text(self) -> Result<String, MultipartError>;
        pub async fn chunk(&mut self) -> Result<Option<Bytes>, MultipartError>;
    }
}
pub mod ws {
    use super::*;
    pub struct WebSocketUpgrade;
    pub struct WebSocket;
    impl WebSocketUpgrade {
        #[arch::source(spawn)] #[arch::spawns] pub fn on_upgrade<C: FnOnce(WebSocket) -> Fut, Fut: Future>(self, callback: C) -> crate::response::Response;
    }
    #[arch::source(network)] impl WebSocket {
        pub async fn recv(&mut self) -> Option<Result<Message, Error>>;
        pub async fn send(&mut self, message: Message) -> Result<(), Error>;
    }
    impl futures::Stream for WebSocket { type Item = Result<Message, Error>; }
    impl futures::Sink<Message> for WebSocket { type Error = Error; }
    #[derive(Clone, Debug)] pub enum Message { Text(Utf8Bytes), Binary(Bytes), Ping(Bytes), Pong(Bytes), Close(Option<CloseFrame>) }
    #[derive(Clone, Debug)] pub struct CloseFrame { pub code: u16, pub reason: Utf8Bytes }
    #[derive(Clone, Debug)] pub struct Utf8Bytes;
    impl Deref for Utf8Bytes { type Target = str; }
}
