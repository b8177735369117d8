//! Code chosen by conditions.
#![arch::audited]
#[macro_export] macro_rules! cfg_if { ($($t:tt)*) => { __arch::cfg_if! { $($t)* } } }
