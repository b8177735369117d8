//! An HTTP client.
use std::fmt::Display;
use serde::{Deserialize, Serialize};
pub use http::{header, Method, StatusCode};
pub use url::Url;
pub type Result<T> = std::result::Result<T, Error>;
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
impl Error {
    pub fn status(&self) -> Option<StatusCode>;
    pub fn is_timeout(&self) -> bool;
    pub fn is_connect(&self) -> bool;
    pub fn is_decode(&self) -> bool;
    pub fn is_status(&self) -> bool;
}
#[arch::source(network)] pub async fn get<U>(url: U) -> Result<Response>;
#[derive(Clone, Debug, Default)] pub struct Client;
#[derive(Debug)] pub struct ClientBuilder;
#[derive(Debug)] pub struct RequestBuilder;
#[derive(Debug)] pub struct Request;
#[derive(Debug)] pub struct Response;
impl Client {
    pub fn new() -> Client;
    pub fn builder() -> ClientBuilder;
    pub fn get<U>(&self, url: U) -> RequestBuilder;
    pub fn post<U>(&self, url: U) -> RequestBuilder;
    pub fn put<U>(&self, url: U) -> RequestBuilder;
    pub fn patch<U>(&self, url: U) -> RequestBuilder;
    pub fn delete<U>(&self, url: U) -> RequestBuilder;
    pub fn head<U>(&self, url: U) -> RequestBuilder;
    pub fn request<U>(&self, method: Method, url: U) -> RequestBuilder;
    #[arch::source(network)] pub async fn execute(&self, request: Request) -> Result<Response>;
}
impl ClientBuilder {
    pub fn new() -> ClientBuilder;
    pub fn timeout<T>(self, value: T) -> ClientBuilder;
    pub fn connect_timeout<T>(self, value: T) -> ClientBuilder;
    pub fn user_agent<T>(self, value: T) -> ClientBuilder;
    pub fn default_headers<T>(self, value: T) -> ClientBuilder;
    pub fn redirect<T>(self, value: T) -> ClientBuilder;
    pub fn proxy<T>(self, value: T) -> ClientBuilder;
    pub fn build(self) -> Result<Client>;
}
impl RequestBuilder {
    pub fn header<K, V>(self, key: K, value: V) -> RequestBuilder;
    pub fn basic_auth<K, V>(self, key: K, value: V) -> RequestBuilder;
    pub fn headers<T>(self, value: T) -> RequestBuilder;
    pub fn body<T>(self, value: T) -> RequestBuilder;
    pub fn timeout<T>(self, value: T) -> RequestBuilder;
    pub fn multipart<T>(self, value: T) -> RequestBuilder;
    pub fn bearer_auth<T: Display>(self, token: T) -> RequestBuilder;
    pub fn json<T: Serialize>(self, value: &T) -> RequestBuilder;
    pub fn form<T: Serialize>(self, value: &T) -> RequestBuilder;
    pub fn query<T: Serialize>(self, value: &T) -> RequestBuilder;
    pub fn build(self) -> Result<Request>;
    #[arch::source(network)] pub async fn send(self) -> Result<Response>;
}
impl Response {
    pub fn status(&self) -> StatusCode;
    pub fn headers(&self) -> &header::HeaderMap;
    pub fn url(&self) -> &Url;
    pub fn content_length(&self) -> Option<u64>;
    pub fn error_for_status(self) -> Result<Response>;
    #[arch::source(network)] pub async fn text(self) -> Result<String>;
    #[arch::source(network)] pub async fn json<T: Deserialize>(self) -> Result<T>;
    #[arch::source(network)] pub async fn bytes(self) -> Result<bytes::Bytes>;
    #[arch::source(network)] pub fn bytes_stream(self) -> impl futures::Stream<Item = Result<bytes::Bytes>>;
}
pub mod blocking {
    use super::*;
    #[arch::source(network)] pub fn get<U>(url: U) -> Result<Response>;
    #[derive(Clone, Debug, Default)] pub struct Client;
    #[derive(Debug)] pub struct ClientBuilder;
    #[derive(Debug)] pub struct RequestBuilder;
    #[derive(Debug)] pub struct Request;
    #[derive(Debug)] pub struct Response;
    impl Client {
        pub fn new() -> Client;
        pub fn builder() -> ClientBuilder;
        pub fn get<U>(&self, url: U) -> RequestBuilder;
        pub fn post<U>(&self, url: U) -> RequestBuilder;
        pub fn put<U>(&self, url: U) -> RequestBuilder;
        pub fn patch<U>(&self, url: U) -> RequestBuilder;
        pub fn delete<U>(&self, url: U) -> RequestBuilder;
        pub fn head<U>(&self, url: U) -> RequestBuilder;
        pub fn request<U>(&self, method: Method, url: U) -> RequestBuilder;
        #[arch::source(network)] pub fn execute(&self, request: Request) -> Result<Response>;
    }
    impl ClientBuilder {
        pub fn new() -> ClientBuilder;
        pub fn timeout<T>(self, value: T) -> ClientBuilder;
        pub fn connect_timeout<T>(self, value: T) -> ClientBuilder;
        pub fn user_agent<T>(self, value: T) -> ClientBuilder;
        pub fn default_headers<T>(self, value: T) -> ClientBuilder;
        pub fn redirect<T>(self, value: T) -> ClientBuilder;
        pub fn proxy<T>(self, value: T) -> ClientBuilder;
        pub fn build(self) -> Result<Client>;
    }
    impl RequestBuilder {
        pub fn header<K, V>(self, key: K, value: V) -> RequestBuilder;
        pub fn basic_auth<K, V>(self, key: K, value: V) -> RequestBuilder;
        pub fn headers<T>(self, value: T) -> RequestBuilder;
        pub fn body<T>(self, value: T) -> RequestBuilder;
        pub fn timeout<T>(self, value: T) -> RequestBuilder;
        pub fn multipart<T>(self, value: T) -> RequestBuilder;
        pub fn bearer_auth<T: Display>(self, token: T) -> RequestBuilder;
        pub fn json<T: Serialize>(self, value: &T) -> RequestBuilder;
        pub fn form<T: Serialize>(self, value: &T) -> RequestBuilder;
        pub fn query<T: Serialize>(self, value: &T) -> RequestBuilder;
        pub fn build(self) -> Result<Request>;
        #[arch::source(network)] pub fn send(self) -> Result<Response>;
    }
    impl Response {
        pub fn status(&self) -> StatusCode;
        pub fn headers(&self) -> &header::HeaderMap;
        pub fn url(&self) -> &Url;
        pub fn content_length(&self) -> Option<u64>;
        pub fn error_for_status(self) -> Result<Response>;
        #[arch::source(network)] pub fn text(self) -> Result<String>;
        #[arch::source(network)] pub fn json<T: Deserialize>(self) -> Result<T>;
        #[arch::source(network)] pub fn bytes(self) -> Result<bytes::Bytes>;
    }
}
