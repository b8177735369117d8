//! The parameters of a statement.
pub fn parameter<T: crate::ToSql>(value: &T) -> &dyn crate::ToSql { value }
#[macro_export] macro_rules! params { ($($value:expr),* $(,)?) => { &[$($crate::macros::parameter(&$value)),*] } }
#[macro_export] macro_rules! named_params { ($($name:literal: $value:expr),* $(,)?) => { &[$(($name, $crate::macros::parameter(&$value))),*] } }
