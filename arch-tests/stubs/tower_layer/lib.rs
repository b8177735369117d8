//! Wrappers around services.
pub trait Layer<S> {
    type Service;
    #[arch::required] fn layer(&self, inner: S) -> Self::Service;
}
