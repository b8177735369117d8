//! Making and returning errors.
#[macro_export] macro_rules! miette {
    ($message:literal $($t:tt)*) => { $crate::Report::msg(__arch::format_args!($message $($t)*)) };
    ($key:ident = $value:expr, $($t:tt)*) => { { let _ = $value; $crate::miette!($($t)*) } };
    ($error:expr $(,)?) => { $crate::Report::msg($error) };
    ($($t:tt)*) => { $crate::Report::msg(__arch::format_args!($($t)*)) };
}
#[macro_export] macro_rules! bail { ($($t:tt)*) => { return __arch::std::result::Result::Err($crate::miette!($($t)*)) } }
#[macro_export] macro_rules! ensure {
    ($holds:expr $(,)?) => { if !$holds { return __arch::std::result::Result::Err($crate::Report::msg("")); } };
    ($holds:expr, $($t:tt)*) => { if !$holds { return __arch::std::result::Result::Err($crate::miette!($($t)*)); } };
}
