//! Indented string literals.
#![arch::audited]
#[macro_export] macro_rules! indoc { ($($t:tt)*) => { __arch::std::concat!($($t)*) } }
#[macro_export] macro_rules! concatdoc { ($($t:tt)*) => { __arch::std::concat!($($t)*) } }
#[macro_export] macro_rules! formatdoc { ($($t:tt)*) => { __arch::std::format!($($t)*) } }
#[macro_export] macro_rules! printdoc { ($($t:tt)*) => { __arch::std::print!($($t)*) } }
#[macro_export] macro_rules! eprintdoc { ($($t:tt)*) => { __arch::std::eprint!($($t)*) } }
#[macro_export] macro_rules! writedoc { ($($t:tt)*) => { __arch::std::write!($($t)*) } }
