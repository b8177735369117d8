//! Asynchronous functions from a request to a response.
use std::task::{Context, Poll};
pub trait Service<Request> {
    type Response;
    type Error;
    type Future: Future<Output = Result<Self::Response, Self::Error>>;
    #[arch::required] fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), Self::Error>>;
    #[arch::required] fn call(&mut self, request: Request) -> Self::Future;
}
impl<S: Service<R>, R> Service<R> for Box<S> { type Response = S::Response; type Error = S::Error; type Future = S::Future; }
