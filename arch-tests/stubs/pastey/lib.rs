//! Names joined from parts.
#![arch::audited]
#[macro_export] macro_rules! paste { ($($t:tt)*) => { __arch::paste! { $($t)* } } }
#[macro_export] macro_rules! item { ($($t:tt)*) => { __arch::paste! { $($t)* } } }
#[macro_export] macro_rules! expr { ($($t:tt)*) => { __arch::paste! { $($t)* } } }
