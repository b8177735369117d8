//! Waiting for several futures, pinning, and task-local values.
#[macro_export] macro_rules! select {
    (biased; $($t:tt)*) => { __arch::select!($($t)*) };
    ($($t:tt)*) => { __arch::select!($($t)*) };
}
#[macro_export] macro_rules! join {
    (biased; $($t:tt)*) => { $crate::join!($($t)*) };
    ($($t:tt)*) => { __arch::std::macros::in_any_order!(join [] [] $($t)*) };
}
#[macro_export] macro_rules! try_join {
    (biased; $($t:tt)*) => { $crate::try_join!($($t)*) };
    ($($t:tt)*) => { __arch::std::macros::in_any_order!(try_join [] [] $($t)*) };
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
