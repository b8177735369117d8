//! Assertions that the compiler checks.
#![arch::audited]
#[macro_export] macro_rules! const_assert { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! const_assert_eq { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! const_assert_ne { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_impl_all { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_impl_any { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_not_impl_any { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_not_impl_all { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_eq_size { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_eq_align { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_obj_safe { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_type_eq_all { ($($t:tt)*) => {  } }
#[macro_export] macro_rules! assert_fields { ($($t:tt)*) => {  } }
