//! gRPC.
use std::fmt::Display;
pub type Result<T, E = Status> = std::result::Result<T, E>;
#[derive(Debug)] pub struct Request<T>;
#[derive(Debug)] pub struct Response<T>;
impl<T> Request<T> { pub fn new(message: T) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn metadata(&self) -> &metadata::MetadataMap; pub fn metadata_mut(&mut self) -> &mut metadata::MetadataMap; pub fn extensions(&self) -> &http::Extensions; pub fn extensions_mut(&mut self) -> &mut http::Extensions; pub fn map<F: FnOnce(T) -> U, U>(self, f: F) -> Request<U>; }
impl<T> Response<T> { pub fn new(message: T) -> Self; pub fn get_ref(&self) -> &T; pub fn get_mut(&mut self) -> &mut T; pub fn into_inner(self) -> T; pub fn metadata(&self) -> &metadata::MetadataMap; pub fn metadata_mut(&mut self) -> &mut metadata::MetadataMap; pub fn extensions(&self) -> &http::Extensions; pub fn extensions_mut(&mut self) -> &mut http::Extensions; pub fn map<F: FnOnce(T) -> U, U>(self, f: F) -> Response<U>; }
pub struct Streaming<T>;
impl<T> futures::Stream for Streaming<T> { type Item = Result<T>; }
#[arch::source(network)] impl<T> Streaming<T> { pub async fn message(&mut self) -> Result<Option<T>>; }
#[derive(Clone, Copy, Debug, PartialEq, Eq)] pub enum Code { Ok, Cancelled, Unknown, InvalidArgument, DeadlineExceeded, NotFound, AlreadyExists, PermissionDenied, ResourceExhausted, FailedPrecondition, Aborted, OutOfRange, Unimplemented, Internal, Unavailable, DataLoss, Unauthenticated }
#[derive(Clone, Debug)] pub struct Status;
impl Display for Status {}
impl std::error::Error for Status {}
impl Status {
    pub fn new<T: Into<String>>(code: Code, message: T) -> Status;
    pub fn cancelled<T: Into<String>>(message: T) -> Status;
    pub fn unknown<T: Into<String>>(message: T) -> Status;
    pub fn invalid_argument<T: Into<String>>(message: T) -> Status;
    pub fn deadline_exceeded<T: Into<String>>(message: T) -> Status;
    pub fn not_found<T: Into<String>>(message: T) -> Status;
    pub fn already_exists<T: Into<String>>(message: T) -> Status;
    pub fn permission_denied<T: Into<String>>(message: T) -> Status;
    pub fn resource_exhausted<T: Into<String>>(message: T) -> Status;
    pub fn failed_precondition<T: Into<String>>(message: T) -> Status;
    pub fn aborted<T: Into<String>>(message: T) -> Status;
    pub fn unimplemented<T: Into<String>>(message: T) -> Status;
    pub fn internal<T: Into<String>>(message: T) -> Status;
    pub fn unavailable<T: Into<String>>(message: T) -> Status;
    pub fn unauthenticated<T: Into<String>>(message: T) -> Status;
    pub fn code(&self) -> Code;
    pub fn message(&self) -> &str;
}
pub mod metadata {
    use super::*;
    #[derive(Clone, Debug, Default)] pub struct MetadataMap;
    #[derive(Clone, Debug)] pub struct MetadataValue;
    #[derive(Debug)] pub struct ToStrError;
    impl Display for ToStrError {}
    impl std::error::Error for ToStrError {}
    impl MetadataMap { pub fn get<K>(&self, key: K) -> Option<&MetadataValue>; }
    impl MetadataValue { pub fn to_str(&self) -> Result<&str, ToStrError>; }
}
#[arch::source(network)] pub mod transport {}
