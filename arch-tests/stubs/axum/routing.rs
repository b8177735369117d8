//! Routers.
use std::fmt::Debug;
pub struct Router<S = ()>;
pub struct MethodRouter<S = ()>;
impl<S> Clone for Router<S> {}
impl<S> Clone for MethodRouter<S> {}
impl<S> Debug for Router<S> {}
impl<S> Debug for MethodRouter<S> {}
impl<S> Default for Router<S> {}
impl<S> Default for MethodRouter<S> {}
impl<S> Router<S> {
    pub fn new() -> Self;
    pub fn route(self, path: &str, method_router: MethodRouter<S>) -> Self;
    pub fn nest(self, path: &str, router: Router<S>) -> Self;
    pub fn route_service<T>(self, path: &str, service: T) -> Self;
    pub fn nest_service<T>(self, path: &str, service: T) -> Self;
    pub fn merge<T: Into<Router<S>>>(self, other: T) -> Self;
    pub fn layer<L>(self, layer: L) -> Self;
    pub fn route_layer<L>(self, layer: L) -> Self;
    pub fn fallback<H>(self, handler: H) -> Self;
    pub fn fallback_service<H>(self, handler: H) -> Self;
    pub fn method_not_allowed_fallback<H>(self, handler: H) -> Self;
    pub fn with_state<S2>(self, state: S) -> Router<S2>;
    pub fn into_make_service(self) -> IntoMakeService<Self>;
    pub fn into_make_service_with_connect_info<C>(self) -> IntoMakeService<Self>;
}
pub struct IntoMakeService<S>;
impl<S> MethodRouter<S> {
    pub fn get<H>(self, handler: H) -> Self;
    pub fn post<H>(self, handler: H) -> Self;
    pub fn put<H>(self, handler: H) -> Self;
    pub fn patch<H>(self, handler: H) -> Self;
    pub fn delete<H>(self, handler: H) -> Self;
    pub fn head<H>(self, handler: H) -> Self;
    pub fn options<H>(self, handler: H) -> Self;
    pub fn fallback<H>(self, handler: H) -> Self;
    pub fn layer<L>(self, layer: L) -> Self;
    pub fn route_layer<L>(self, layer: L) -> Self;
    pub fn merge(self, other: Self) -> Self;
    pub fn with_state<S2>(self, state: S) -> MethodRouter<S2>;
}
pub fn get<H, S>(handler: H) -> MethodRouter<S>;
pub fn post<H, S>(handler: H) -> MethodRouter<S>;
pub fn put<H, S>(handler: H) -> MethodRouter<S>;
pub fn patch<H, S>(handler: H) -> MethodRouter<S>;
pub fn delete<H, S>(handler: H) -> MethodRouter<S>;
pub fn head<H, S>(handler: H) -> MethodRouter<S>;
pub fn options<H, S>(handler: H) -> MethodRouter<S>;
pub fn any<H, S>(handler: H) -> MethodRouter<S>;
pub fn get_service<H, S>(handler: H) -> MethodRouter<S>;
pub fn post_service<H, S>(handler: H) -> MethodRouter<S>;
pub fn any_service<H, S>(handler: H) -> MethodRouter<S>;
