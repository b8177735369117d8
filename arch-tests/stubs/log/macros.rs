//! Logging, whose arguments are evaluated only if it is on.
#[macro_export] macro_rules! log { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! trace { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! debug { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! info { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! warn { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! error { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! log_enabled { ($($t:tt)*) => { { __arch::span!($($t)*); __arch::std::intrinsics::any::<bool>() } } }
