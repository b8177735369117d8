//! Streams written as blocks that yield.
#[arch::lazy] pub fn stream_of<T, F: Future>(block: F) -> impl futures::Stream<Item = T>;
#[macro_export] macro_rules! stream { ($($t:tt)*) => { $crate::stream_of(async move { $($t)* }) } }
#[macro_export] macro_rules! try_stream { ($($t:tt)*) => { $crate::stream_of(async move { { $($t)* }; __arch::std::result::Result::Ok(()) }) } }
