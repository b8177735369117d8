//! Events and spans, whose fields are evaluated only if they are on.
#[macro_export] macro_rules! event { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! trace { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! debug { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! info { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! warn { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! error { ($($t:tt)*) => { __arch::event!($($t)*) } }
#[macro_export] macro_rules! span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! trace_span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! debug_span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! info_span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! warn_span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! error_span { ($($t:tt)*) => { { __arch::span!($($t)*); $crate::Span::none() } } }
#[macro_export] macro_rules! record_all { ($($t:tt)*) => { __arch::span!($($t)*) } }
#[macro_export] macro_rules! enabled { ($($t:tt)*) => { { __arch::span!($($t)*); __arch::std::intrinsics::any::<bool>() } } }
#[macro_export] macro_rules! event_enabled { ($($t:tt)*) => { { __arch::span!($($t)*); __arch::std::intrinsics::any::<bool>() } } }
#[macro_export] macro_rules! span_enabled { ($($t:tt)*) => { { __arch::span!($($t)*); __arch::std::intrinsics::any::<bool>() } } }
