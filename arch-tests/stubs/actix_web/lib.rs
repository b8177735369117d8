//! The actix web framework.
use std::{fmt::{Debug, Display}, ops::{Deref, DerefMut}, path::Path, sync::Arc};
use serde::Serialize;
pub use self::error::{Error, ResponseError, Result};
pub mod http { pub use ::http::{header, Method, StatusCode, Uri}; }
pub mod rt { pub use tokio::{net, signal, task::{self, spawn_local as spawn}, time}; }
pub mod error {
    use super::*;
    #[derive(Debug)] pub struct Error;
    impl Display for Error {}
    impl std::error::Error for Error {}
    #[derive(Debug)] pub struct BlockingError;
    impl Display for BlockingError {}
    impl std::error::Error for BlockingError {}
    pub type Result<T, E = Error> = std::result::Result<T, E>;
    pub trait ResponseError: Debug + Display {
        fn status_code(&self) -> ::http::StatusCode;
        fn error_response(&self) -> HttpResponse;
    }
    impl<T: ResponseError> From<T> for Error {}
}
pub mod dev {
    pub struct Payload;
    pub struct Server;
    impl Future for Server { type Output = std::io::Result<()>; }
}
pub trait FromRequest {
    type Error;
    type Future: Future<Output = Result<Self, Self::Error>>;
    #[arch::required] fn from_request(request: &HttpRequest, payload: &mut dev::Payload) -> Self::Future;
    fn extract(request: &HttpRequest) -> Self::Future;
}
pub trait Responder {
    type Body;
    #[arch::required] fn respond_to(self, request: &HttpRequest) -> HttpResponse;
}
#[derive(Clone, Debug)] pub struct HttpRequest;
impl HttpRequest {
    pub fn headers(&self) -> &::http::HeaderMap;
    pub fn method(&self) -> &::http::Method;
    pub fn path(&self) -> &str;
    pub fn query_string(&self) -> &str;
    pub fn app_data<T>(&self) -> Option<&T>;
}
pub trait HttpMessage {
    fn extensions(&self) -> std::cell::Ref<::http::Extensions>;
    fn extensions_mut(&self) -> std::cell::RefMut<::http::Extensions>;
}
impl HttpMessage for HttpRequest {}
#[derive(Debug)] pub struct HttpResponse;
#[derive(Debug)] pub struct HttpResponseBuilder;
impl HttpResponse {
    pub fn build(status: ::http::StatusCode) -> HttpResponseBuilder;
    pub fn Ok() -> HttpResponseBuilder;
    pub fn Created() -> HttpResponseBuilder;
    pub fn Accepted() -> HttpResponseBuilder;
    pub fn NoContent() -> HttpResponseBuilder;
    pub fn Found() -> HttpResponseBuilder;
    pub fn SeeOther() -> HttpResponseBuilder;
    pub fn BadRequest() -> HttpResponseBuilder;
    pub fn Unauthorized() -> HttpResponseBuilder;
    pub fn Forbidden() -> HttpResponseBuilder;
    pub fn NotFound() -> HttpResponseBuilder;
    pub fn Conflict() -> HttpResponseBuilder;
    pub fn InternalServerError() -> HttpResponseBuilder;
}
impl HttpResponseBuilder {
    pub fn insert_header<T>(&mut self, value: T) -> &mut Self;
    pub fn append_header<T>(&mut self, value: T) -> &mut Self;
    pub fn content_type<T>(&mut self, value: T) -> &mut Self;
    pub fn cookie<T>(&mut self, value: T) -> &mut Self;
    pub fn json<T: Serialize>(&mut self, value: T) -> HttpResponse;
    pub fn body<B>(&mut self, body: B) -> HttpResponse;
    pub fn streaming<B>(&mut self, body: B) -> HttpResponse;
    pub fn finish(&mut self) -> HttpResponse;
}
pub struct App;
pub struct Scope;
pub struct Resource;
pub struct Route;
impl App { pub fn new() -> App; }
impl App { pub fn app_data<T>(self, data: T) -> Self; pub fn wrap<M>(self, middleware: M) -> Self; pub fn service<F>(self, factory: F) -> Self; pub fn route(self, path: &str, route: Route) -> Self; pub fn configure<F: FnOnce(&mut web::ServiceConfig)>(self, f: F) -> Self; }
impl Scope { pub fn app_data<T>(self, data: T) -> Self; pub fn wrap<M>(self, middleware: M) -> Self; pub fn service<F>(self, factory: F) -> Self; pub fn route(self, path: &str, route: Route) -> Self; pub fn configure<F: FnOnce(&mut web::ServiceConfig)>(self, f: F) -> Self; }
impl Resource { pub fn to<F>(self, handler: F) -> Self; }
impl Route { pub fn to<F>(self, handler: F) -> Self; }
impl Resource { pub fn route(self, route: Route) -> Self; }
pub struct HttpServer;
#[arch::source(network)] impl HttpServer {
    pub fn new<F: Fn() -> I, I>(factory: F) -> Self;
    pub fn workers(self, n: usize) -> Self;
    pub fn bind<A>(self, address: A) -> std::io::Result<Self>;
    pub fn listen<A>(self, address: A) -> std::io::Result<Self>;
    pub fn run(self) -> dev::Server;
}
pub mod web {
    use super::*;
    pub use bytes::{Bytes, BytesMut};
    #[derive(Debug)] pub struct Data<T>;
    impl<T> Deref for Data<T> { type Target = Arc<T>; }
    impl<T> Clone for Data<T> {}
    impl<T> Data<T> { pub fn new(state: T) -> Self; pub fn get_ref(&self) -> &T; pub fn into_inner(self) -> Arc<T>; }
    #[derive(Debug)] pub struct Json<T>(pub T);
    #[derive(Debug)] pub struct Form<T>(pub T);
    #[derive(Debug)] pub struct Query<T>(pub T);
    #[derive(Debug)] pub struct Path<T>;
    #[derive(Debug)] pub struct ReqData<T>;
    impl<T> Deref for Json<T> { type Target = T; }
    impl<T> Deref for Form<T> { type Target = T; }
    impl<T> Deref for Query<T> { type Target = T; }
    impl<T> Deref for Path<T> { type Target = T; }
    impl<T> Deref for ReqData<T> { type Target = T; }
    impl<T> DerefMut for Json<T> {}
    impl<T> DerefMut for Form<T> {}
    impl<T> DerefMut for Query<T> {}
    impl<T> DerefMut for Path<T> {}
    impl<T> Json<T> { pub fn into_inner(self) -> T; }
    impl<T> Form<T> { pub fn into_inner(self) -> T; }
    impl<T> Query<T> { pub fn into_inner(self) -> T; }
    impl<T> Path<T> { pub fn into_inner(self) -> T; }
    impl<T> ReqData<T> { pub fn into_inner(self) -> T; }
    pub struct ServiceConfig;
    impl ServiceConfig {
        pub fn service<F>(&mut self, value: F) -> &mut Self;
        pub fn app_data<F>(&mut self, value: F) -> &mut Self;
        pub fn route(&mut self, path: &str, route: Route) -> &mut Self;
    }
    pub fn scope(path: &str) -> Scope;
    pub fn resource<T>(path: T) -> Resource;
    pub fn get() -> Route;
    pub fn post() -> Route;
    pub fn put() -> Route;
    pub fn patch() -> Route;
    pub fn delete() -> Route;
    #[arch::source(spawn)] #[arch::spawns] #[arch::blocking_ok] pub fn block<F: FnOnce() -> R, R>(f: F) -> impl Future<Output = Result<R, error::BlockingError>>;
}
