//! JSON written in place.
pub fn interpolate<T: serde::Serialize>(value: &T) -> crate::Value;
#[macro_export] macro_rules! json { ($($t:tt)*) => { __arch::json!($crate::Value; $crate::macros::interpolate; $($t)*) } }
