//! Services and their middleware.
pub use {self::util::ServiceExt, tower_layer::Layer, tower_service::Service};
pub type BoxError = Box<dyn std::error::Error>;
pub mod layer { pub use tower_layer::Layer; }
pub mod util {
    use super::*;
    pub trait ServiceExt<R>: Service<R> {
        async fn ready(&mut self) -> Result<&mut Self, Self::Error> where Self: Service<R>;
        async fn oneshot(self, request: R) -> Result<Self::Response, Self::Error> { self.call(request).await }
    }
    impl<S: Service<R>, R> ServiceExt<R> for S {}
}
