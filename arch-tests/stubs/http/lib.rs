//! Requests, responses and their parts.
use std::{fmt::Display, str::FromStr};
pub use self::{header::{HeaderMap, HeaderName, HeaderValue}, method::Method, request::Request, response::Response, status::StatusCode, uri::Uri};
#[derive(Debug)] pub struct Error;
impl Display for Error {}
impl std::error::Error for Error {}
pub type Result<T> = std::result::Result<T, Error>;
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Version;
#[derive(Clone, Debug, Default)] pub struct Extensions;
impl Extensions {
    pub fn insert<T>(&mut self, value: T) -> Option<T>;
    pub fn get<T>(&self) -> Option<&T>;
    pub fn get_mut<T>(&mut self) -> Option<&mut T>;
    pub fn remove<T>(&mut self) -> Option<T>;
}
pub mod method {
    use super::*;
    #[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct Method;
    impl Method {
        pub const GET: Method;
        pub const POST: Method;
        pub const PUT: Method;
        pub const PATCH: Method;
        pub const DELETE: Method;
        pub const HEAD: Method;
        pub const OPTIONS: Method;
        pub fn as_str(&self) -> &str;
    }
    impl Display for Method {}
}
pub mod status {
    use super::*;
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct StatusCode;
    #[derive(Debug)] pub struct InvalidStatusCode;
    impl Display for InvalidStatusCode {}
    impl std::error::Error for InvalidStatusCode {}
    impl StatusCode {
        pub const OK: StatusCode;
        pub const CREATED: StatusCode;
        pub const ACCEPTED: StatusCode;
        pub const NO_CONTENT: StatusCode;
        pub const PARTIAL_CONTENT: StatusCode;
        pub const MOVED_PERMANENTLY: StatusCode;
        pub const FOUND: StatusCode;
        pub const SEE_OTHER: StatusCode;
        pub const NOT_MODIFIED: StatusCode;
        pub const TEMPORARY_REDIRECT: StatusCode;
        pub const BAD_REQUEST: StatusCode;
        pub const UNAUTHORIZED: StatusCode;
        pub const FORBIDDEN: StatusCode;
        pub const NOT_FOUND: StatusCode;
        pub const METHOD_NOT_ALLOWED: StatusCode;
        pub const REQUEST_TIMEOUT: StatusCode;
        pub const CONFLICT: StatusCode;
        pub const GONE: StatusCode;
        pub const PAYLOAD_TOO_LARGE: StatusCode;
        pub const UNSUPPORTED_MEDIA_TYPE: StatusCode;
        pub const UNPROCESSABLE_ENTITY: StatusCode;
        pub const TOO_MANY_REQUESTS: StatusCode;
        pub const INTERNAL_SERVER_ERROR: StatusCode;
        pub const NOT_IMPLEMENTED: StatusCode;
        pub const BAD_GATEWAY: StatusCode;
        pub const SERVICE_UNAVAILABLE: StatusCode;
        pub const GATEWAY_TIMEOUT: StatusCode;
        pub fn from_u16(code: u16) -> std::result::Result<StatusCode, InvalidStatusCode>;
        pub fn as_u16(&self) -> u16;
        pub fn as_str(&self) -> &str;
        pub fn canonical_reason(&self) -> Option<&str>;
        pub fn is_success(&self) -> bool;
        pub fn is_redirection(&self) -> bool;
        pub fn is_client_error(&self) -> bool;
        pub fn is_server_error(&self) -> bool;
    }
    impl Display for StatusCode {}
}
pub mod uri {
    use super::*;
    #[derive(Clone, Debug, Default)] pub struct Uri;
    #[derive(Debug)] pub struct InvalidUri;
    impl Display for InvalidUri {}
    impl std::error::Error for InvalidUri {}
    impl Uri {
        pub fn from_static(text: &str) -> Uri;
        pub fn path(&self) -> &str;
        pub fn query(&self) -> Option<&str>;
        pub fn host(&self) -> Option<&str>;
        pub fn scheme_str(&self) -> Option<&str>;
        pub fn port_u16(&self) -> Option<u16>;
    }
    impl Display for Uri {}
    impl FromStr for Uri { type Err = InvalidUri; }
}
pub mod header {
    use super::*;
    pub const ACCEPT: HeaderName;
    pub const AUTHORIZATION: HeaderName;
    pub const CACHE_CONTROL: HeaderName;
    pub const CONTENT_DISPOSITION: HeaderName;
    pub const CONTENT_LENGTH: HeaderName;
    pub const CONTENT_TYPE: HeaderName;
    pub const COOKIE: HeaderName;
    pub const ETAG: HeaderName;
    pub const HOST: HeaderName;
    pub const LOCATION: HeaderName;
    pub const ORIGIN: HeaderName;
    pub const SET_COOKIE: HeaderName;
    pub const USER_AGENT: HeaderName;
    pub const WWW_AUTHENTICATE: HeaderName;
    #[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct HeaderName;
    #[derive(Clone, Debug, PartialEq, Eq, Hash)] pub struct HeaderValue;
    #[derive(Debug)] pub struct InvalidHeaderName;
    impl Display for InvalidHeaderName {}
    impl std::error::Error for InvalidHeaderName {}
    #[derive(Debug)] pub struct InvalidHeaderValue;
    impl Display for InvalidHeaderValue {}
    impl std::error::Error for InvalidHeaderValue {}
    #[derive(Debug)] pub struct ToStrError;
    impl Display for ToStrError {}
    impl std::error::Error for ToStrError {}
    impl HeaderName { pub fn from_static(text: &str) -> Self; pub fn from_bytes(bytes: &[u8]) -> std::result::Result<Self, InvalidHeaderName>; }
    impl HeaderValue { pub fn from_static(text: &str) -> Self; pub fn from_bytes(bytes: &[u8]) -> std::result::Result<Self, InvalidHeaderValue>; }
    impl FromStr for HeaderName { type Err = InvalidHeaderName; }
    impl FromStr for HeaderValue { type Err = InvalidHeaderValue; }
    impl HeaderName { pub fn as_str(&self) -> &str; }
    impl HeaderValue {
        pub fn from_str(text: &str) -> std::result::Result<Self, InvalidHeaderValue>;
        pub fn to_str(&self) -> std::result::Result<&str, ToStrError>;
        pub fn as_bytes(&self) -> &[u8];
    }
    #[derive(Clone, Debug, Default)] pub struct HeaderMap<T = HeaderValue>;
    impl HeaderMap { pub fn new() -> Self; }
    impl<T> HeaderMap<T> {
        pub fn get<K>(&self, key: K) -> Option<&T>;
        pub fn get_mut<K>(&mut self, key: K) -> Option<&mut T>;
        pub fn get_all<K>(&self, key: K) -> GetAll<T>;
        pub fn contains_key<K>(&self, key: K) -> bool;
        pub fn insert<K>(&mut self, key: K, value: T) -> Option<T>;
        pub fn append<K>(&mut self, key: K, value: T) -> bool;
        pub fn remove<K>(&mut self, key: K) -> Option<T>;
        pub fn len(&self) -> usize;
        pub fn is_empty(&self) -> bool;
        pub fn iter(&self) -> Iter<T>;
    }
    impl<T> IntoIterator for &HeaderMap<T> { type Item = (&HeaderName, &T); type IntoIter = Iter<T>; }
    pub struct Iter<T>;
    impl<T> Iterator for Iter<T> { type Item = (&HeaderName, &T); }
    pub struct ValueIter<T>;
    impl<T> Iterator for ValueIter<T> { type Item = &T; }
    pub struct GetAll<T>;
    impl<T> GetAll<T> { pub fn iter(&self) -> ValueIter<T>; }
    impl<T> IntoIterator for GetAll<T> { type Item = &T; type IntoIter = ValueIter<T>; }
}
pub mod request {
    use super::*;
    #[derive(Clone, Debug)] pub struct Request<T>;
    pub struct Builder;
    impl Request<()> { pub fn builder() -> Builder; }
    impl<T> Request<T> {
        pub fn new(body: T) -> Self;
        pub fn from_parts(parts: Parts, body: T) -> Self;
        pub fn into_parts(self) -> (Parts, T);
        pub fn headers(&self) -> &HeaderMap;
        pub fn headers_mut(&mut self) -> &mut HeaderMap;
        pub fn extensions(&self) -> &Extensions;
        pub fn extensions_mut(&mut self) -> &mut Extensions;
        pub fn body(&self) -> &T;
        pub fn body_mut(&mut self) -> &mut T;
        pub fn into_body(self) -> T;
        pub fn map<F: FnOnce(T) -> U, U>(self, f: F) -> Request<U>;
        pub fn method(&self) -> &Method;
        pub fn uri(&self) -> &Uri;
    }
    #[derive(Clone, Debug)] pub struct Parts { pub method: Method, pub uri: Uri, pub version: Version, pub headers: HeaderMap, pub extensions: Extensions }
    impl Builder {
        pub fn method<T>(self, value: T) -> Builder;
        pub fn uri<T>(self, value: T) -> Builder;
        pub fn extension<T>(self, value: T) -> Builder;
        pub fn header<K, V>(self, key: K, value: V) -> Builder;
        pub fn body<T>(self, body: T) -> Result<Request<T>>;
    }
}
pub mod response {
    use super::*;
    #[derive(Clone, Debug)] pub struct Response<T>;
    pub struct Builder;
    impl Response<()> { pub fn builder() -> Builder; }
    impl<T> Response<T> {
        pub fn new(body: T) -> Self;
        pub fn from_parts(parts: Parts, body: T) -> Self;
        pub fn into_parts(self) -> (Parts, T);
        pub fn headers(&self) -> &HeaderMap;
        pub fn headers_mut(&mut self) -> &mut HeaderMap;
        pub fn extensions(&self) -> &Extensions;
        pub fn extensions_mut(&mut self) -> &mut Extensions;
        pub fn body(&self) -> &T;
        pub fn body_mut(&mut self) -> &mut T;
        pub fn into_body(self) -> T;
        pub fn map<F: FnOnce(T) -> U, U>(self, f: F) -> Response<U>;
        pub fn status(&self) -> StatusCode;
        pub fn status_mut(&mut self) -> &mut StatusCode;
    }
    #[derive(Clone, Debug)] pub struct Parts { pub status: StatusCode, pub version: Version, pub headers: HeaderMap, pub extensions: Extensions }
    impl Builder {
        pub fn status<T>(self, value: T) -> Builder;
        pub fn extension<T>(self, value: T) -> Builder;
        pub fn header<K, V>(self, key: K, value: V) -> Builder;
        pub fn body<T>(self, body: T) -> Result<Response<T>>;
    }
}
