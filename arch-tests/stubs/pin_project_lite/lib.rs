//! Types with pinned fields.
#![arch::audited]
#[macro_export] macro_rules! pin_project { ($($t:tt)*) => { #[pin_project] $($t)* } }
