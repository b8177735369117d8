//! Making and returning errors.
#[macro_export] macro_rules! anyhow {
    ($message:literal $($t:tt)*) => { $crate::Error::msg(__arch::format_args!($message $($t)*)) };
    ($error:expr $(,)?) => { $crate::Error::msg($error) };
    ($($t:tt)*) => { $crate::Error::msg(__arch::format_args!($($t)*)) };
}
#[macro_export] macro_rules! bail { ($($t:tt)*) => { return __arch::std::result::Result::Err($crate::anyhow!($($t)*)) } }
#[macro_export] macro_rules! ensure {
    ($holds:expr $(,)?) => { if !$holds { return __arch::std::result::Result::Err($crate::Error::msg("")); } };
    ($holds:expr, $($t:tt)*) => { if !$holds { return __arch::std::result::Result::Err($crate::anyhow!($($t)*)); } };
}
#[macro_export] macro_rules! format_err { ($($t:tt)*) => { $crate::anyhow!($($t)*) } }
