//! Waiting for several futures, pinning, and task-local values.
#[macro_export] macro_rules! select {
    (biased; $($t:tt)*) => { __arch::select!($($t)*) };
    ($($t:tt)*) => { __arch::select!($($t)*) };
}
#[macro_export] macro_rules! join {
    (biased; $($t:tt)*) => { $crate::join!($($t)*) };
    ($($future:expr),* $(,)?) => { ($($future.await,)*) };
}
// The first `break` stands for an error that comes while the others are unfinished.
#[macro_export] macro_rules! try_join {
    (biased; $($t:tt)*) => { $crate::try_join!($($t)*) };
    ($($future:expr),* $(,)?) => { 'joined: {
        if __arch::std::intrinsics::any() { break 'joined __arch::std::result::Result::Err(__arch::std::intrinsics::any()); }
        __arch::std::result::Result::Ok(($(match $future.await {
            __arch::std::result::Result::Ok(value) => value,
            __arch::std::result::Result::Err(error) => break 'joined __arch::std::result::Result::Err(error),
        },)*))
    } };
}
#[macro_export] macro_rules! pin {
    ($($name:ident),* $(,)?) => { $(let mut $name = __arch::std::pin::Pin::new_unchecked(&mut { $name });)* };
    ($(let $name:ident = $value:expr;)*) => { $(let $name = $value;)* $(let mut $name = __arch::std::pin::Pin::new_unchecked(&mut { $name });)* };
}
#[macro_export] macro_rules! task_local {
    ($($(#[$attribute:meta])* $visibility:vis static $name:ident: $type:ty);* $(;)?) => {
        $($(#[$attribute])* $visibility static $name: $crate::task::LocalKey<$type> = __arch::std::macros::constant();)*
    };
}
