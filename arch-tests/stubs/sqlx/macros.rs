//! Queries that are checked when they are compiled. The columns of a row without a named type are unknown.
#[macro_export] macro_rules! query {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_unchecked {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_file {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_file_unchecked {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_as {
    ($row:path, $sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_as::<_, $row>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_as_unchecked {
    ($row:path, $sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_as::<_, $row>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_file_as {
    ($row:path, $sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_as::<_, $row>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_file_as_unchecked {
    ($row:path, $sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_as::<_, $row>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_scalar {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_scalar::<_, _>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_scalar_unchecked {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_scalar::<_, _>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! query_file_scalar {
    ($sql:expr $(, $argument:expr)* $(,)?) => { $crate::query_scalar::<_, _>("")$(.bind(&$argument))* };
}
#[macro_export] macro_rules! migrate { ($($t:tt)*) => { __arch::std::macros::constant::<$crate::migrate::Migrator>() } }
