//! Making and returning errors.
#[macro_export] macro_rules! eyre {
    ($message:literal $($t:tt)*) => { $crate::Report::msg(__arch::format_args!($message $($t)*)) };
    ($error:expr $(,)?) => { $crate::Report::msg($error) };
    ($($t:tt)*) => { $crate::Report::msg(__arch::format_args!($($t)*)) };
}
#[macro_export] macro_rules! bail { ($($t:tt)*) => { return __arch::std::result::Result::Err($crate::eyre!($($t)*)) } }
#[macro_export] macro_rules! ensure {
    ($holds:expr $(,)?) => { if !$holds { return __arch::std::result::Result::Err($crate::Report::msg("")); } };
    ($holds:expr, $($t:tt)*) => { if !$holds { return __arch::std::result::Result::Err($crate::eyre!($($t)*)); } };
}
#[macro_export] macro_rules! format_err { ($($t:tt)*) => { $crate::eyre!($($t)*) } }
