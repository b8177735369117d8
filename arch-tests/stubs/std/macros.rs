//! The standard macros, and the functions that their expansions call.
use crate::{fmt::Arguments, intrinsics::any};

pub fn begin_panic(message: Arguments) -> !;
pub fn print_to_terminal(message: Arguments);
pub fn vec_of<T, const N: usize>(elements: [T; N]) -> Vec<T> { elements }
pub fn vec_of_copies<T: Clone>(element: T, count: usize) -> Vec<T>;
pub fn local_key<T, F: FnOnce() -> T>(initialiser: F) -> crate::thread::LocalKey<T> { initialiser(); any() }
pub fn value_of<T, E>(result: Result<T, E>) -> T;
pub fn error_of<T, E>(result: Result<T, E>) -> E;
pub fn constant<T>() -> T;

#[macro_export] macro_rules! format_args { ($($t:tt)*) => { __arch::format_args!($($t)*) } }
#[macro_export] macro_rules! format { ($($t:tt)*) => { $crate::fmt::format(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! write { ($to:expr, $($t:tt)*) => { $to.write_fmt(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! writeln { ($to:expr $(, $($t:tt)*)?) => { $to.write_fmt(__arch::format_args!($($($t)*)?)) } }
#[macro_export] macro_rules! print { ($($t:tt)*) => { $crate::macros::print_to_terminal(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! println { ($($t:tt)*) => { $crate::macros::print_to_terminal(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! eprint { ($($t:tt)*) => { $crate::macros::print_to_terminal(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! eprintln { ($($t:tt)*) => { $crate::macros::print_to_terminal(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! dbg {
    () => { () };
    ($value:expr $(,)?) => { { let value = $value; $crate::macros::print_to_terminal(__arch::format_args!("{value:?}")); value } };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value),)+) };
}

#[macro_export] macro_rules! panic { ($($t:tt)*) => { $crate::macros::begin_panic(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! unreachable { ($($t:tt)*) => { $crate::macros::begin_panic(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! unimplemented { ($($t:tt)*) => { $crate::macros::begin_panic(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! todo { ($($t:tt)*) => { $crate::macros::begin_panic(__arch::format_args!($($t)*)) } }
#[macro_export] macro_rules! assert {
    ($holds:expr $(, $($t:tt)*)?) => { if !$holds { $crate::macros::begin_panic(__arch::format_args!($($($t)*)?)) } };
}
#[macro_export] macro_rules! assert_eq {
    ($left:expr, $right:expr $(, $($t:tt)*)?) => { {
        let left = &$left;
        let right = &$right;
        if !(*left == *right) { __arch::format_args!("{left:?}{right:?}"); $crate::macros::begin_panic(__arch::format_args!($($($t)*)?)) }
    } };
}
#[macro_export] macro_rules! assert_ne {
    ($left:expr, $right:expr $(, $($t:tt)*)?) => { {
        let left = &$left;
        let right = &$right;
        if *left == *right { __arch::format_args!("{left:?}{right:?}"); $crate::macros::begin_panic(__arch::format_args!($($($t)*)?)) }
    } };
}
#[macro_export] macro_rules! assert_matches {
    ($value:expr, $pattern:pat $(if $guard:expr)? => $then:expr $(, $($t:tt)*)?) => {
        match $value {
            $pattern $(if $guard)? => $then,
            ref other => { __arch::format_args!("{other:?}"); $crate::macros::begin_panic(__arch::format_args!($($($t)*)?)) }
        }
    };
    ($value:expr, $pattern:pat $(if $guard:expr)? $(, $($t:tt)*)?) => {
        match $value {
            $pattern $(if $guard)? => {}
            ref other => { __arch::format_args!("{other:?}"); $crate::macros::begin_panic(__arch::format_args!($($($t)*)?)) }
        }
    };
}
#[macro_export] macro_rules! debug_assert { ($($t:tt)*) => { if __arch::cfg!(debug_assertions) { $crate::assert!($($t)*); } } }
#[macro_export] macro_rules! debug_assert_eq { ($($t:tt)*) => { if __arch::cfg!(debug_assertions) { $crate::assert_eq!($($t)*); } } }
#[macro_export] macro_rules! debug_assert_ne { ($($t:tt)*) => { if __arch::cfg!(debug_assertions) { $crate::assert_ne!($($t)*); } } }

#[macro_export] macro_rules! vec {
    () => { $crate::vec::Vec::new() };
    ($element:expr; $count:expr) => { $crate::macros::vec_of_copies($element, $count) };
    ($($t:tt)*) => { $crate::macros::vec_of([$($t)*]) };
}
#[macro_export] macro_rules! matches {
    ($value:expr, $pattern:pat $(if $guard:expr)? $(,)?) => { match $value { $pattern $(if $guard)? => true, _ => false } };
}
#[macro_export] macro_rules! r#try { ($value:expr $(,)?) => { $value? } }
#[macro_export] macro_rules! thread_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty = $value:expr);* $(;)?) => {
        $($(#[$attribute])* $visibility static $name: $crate::thread::LocalKey<$type> = $crate::macros::local_key(|| -> $type { $value });)*
    };
}

#[macro_export] macro_rules! cfg { ($($t:tt)*) => { __arch::cfg!($($t)*) } }
#[macro_export] macro_rules! cfg_select { ($($t:tt)*) => { __arch::cfg_select! { $($t)* } } }
#[macro_export] macro_rules! include { ($($t:tt)*) => { __arch::include!($($t)*) } }
#[macro_export] macro_rules! compile_error { ($($t:tt)*) => {} }
#[macro_export] macro_rules! concat { ($($t:tt)*) => { "" } }
#[macro_export] macro_rules! stringify { ($($t:tt)*) => { "" } }
#[macro_export] macro_rules! env { ($($t:tt)*) => { "" } }
#[macro_export] macro_rules! file { () => { "" } }
#[macro_export] macro_rules! module_path { () => { "" } }
#[macro_export] macro_rules! include_str { ($($t:tt)*) => { "" } }
#[macro_export] macro_rules! include_bytes { ($($t:tt)*) => { b"" } }
#[macro_export] macro_rules! option_env { ($($t:tt)*) => { $crate::macros::constant::<$crate::option::Option<&str>>() } }
#[macro_export] macro_rules! line { () => { $crate::macros::constant::<u32>() } }
#[macro_export] macro_rules! column { () => { $crate::macros::constant::<u32>() } }
#[macro_export] macro_rules! is_x86_feature_detected { ($($t:tt)*) => { $crate::macros::constant::<bool>() } }

// These are named through their modules only.
macro_rules! pin { ($value:expr $(,)?) => { $crate::pin::Pin::new_unchecked(&mut { $value }) } }
macro_rules! ready {
    ($poll:expr $(,)?) => { match $poll { $crate::task::Poll::Ready(value) => value, $crate::task::Poll::Pending => return $crate::task::Poll::Pending } };
}
macro_rules! addr_of { ($place:expr) => { &$place as *const _ } }
macro_rules! addr_of_mut { ($place:expr) => { &mut $place as *mut _ } }
macro_rules! offset_of { ($type:ty, $($t:tt)*) => { $crate::mem::size_of::<$type>() } }
// `join!` and `try_join!`. The futures run at once, so none may count as coming after another:
// between them, the written order and its reverse have each pair both ways round.
macro_rules! in_any_order {
    ($how:ident [$($written:ident)*] [$($reversed:ident)*] $next:expr $(, $($rest:tt)*)?) => {
        { let future = $next; $crate::macros::in_any_order!($how [$($written)* future] [future $($reversed)*] $($($rest)*)?) }
    };
    (join [$($written:ident)*] [$($reversed:ident)*]) => {
        if $crate::intrinsics::any() { $(let $written = $written.await;)* ($($written,)*) } else { $(let $reversed = $reversed.await;)* ($($written,)*) }
    };
    (try_join [$($written:ident)*] [$($reversed:ident)*]) => { 'joined: {
        if $crate::intrinsics::any() {
            $(let $written = match $written.await { $crate::result::Result::Ok(value) => value, $crate::result::Result::Err(error) => break 'joined $crate::result::Result::Err(error) };)*
            $crate::result::Result::Ok(($($written,)*))
        } else {
            $(let $reversed = match $reversed.await { $crate::result::Result::Ok(value) => value, $crate::result::Result::Err(error) => break 'joined $crate::result::Result::Err(error) };)*
            $crate::result::Result::Ok(($($written,)*))
        }
    } };
}
pub use {addr_of, addr_of_mut, in_any_order, offset_of, pin, ready};
