//! Waiting for several futures, polling and pinning.
#[macro_export] macro_rules! select { ($($t:tt)*) => { __arch::select!($($t)*) } }
#[macro_export] macro_rules! select_biased { ($($t:tt)*) => { __arch::select!($($t)*) } }
#[macro_export] macro_rules! join { ($($t:tt)*) => { __arch::std::macros::in_any_order!(join [] [] $($t)*) } }
#[macro_export] macro_rules! try_join { ($($t:tt)*) => { __arch::std::macros::in_any_order!(try_join [] [] $($t)*) } }
#[macro_export] macro_rules! pin_mut { ($($name:ident),* $(,)?) => { $(let mut $name = __arch::std::pin::Pin::new_unchecked(&mut { $name });)* } }
#[macro_export] macro_rules! ready { ($($t:tt)*) => { __arch::std::task::ready!($($t)*) } }
#[macro_export] macro_rules! poll { ($future:expr $(,)?) => { $crate::macros::poll_once($future) } }
#[macro_export] macro_rules! pending { () => { __arch::std::future::ready(()).await } }
pub fn poll_once<F: Future>(future: F) -> std::task::Poll<F::Output>;
