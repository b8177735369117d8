//! A part of `axum`.
pub use axum::{body, extract, response, BoxError, Error, RequestExt, RequestPartsExt};
