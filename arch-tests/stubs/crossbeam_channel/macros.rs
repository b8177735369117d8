//! Waiting for several channels.
#[macro_export] macro_rules! select {
    (@arms [$($done:tt)*]) => { __arch::select!($($done)*) };
    (@arms $done:tt, $($t:tt)*) => { $crate::select!(@arms $done $($t)*) };
    (@arms $done:tt recv($from:expr $(,)?) -> $result:pat => $($t:tt)*) => { $crate::select!(@body $done [$result = __arch::std::future::ready($from.recv())] $($t)*) };
    (@arms $done:tt send($to:expr, $value:expr $(,)?) -> $result:pat => $($t:tt)*) => { $crate::select!(@body $done [$result = __arch::std::future::ready($to.send($value))] $($t)*) };
    (@arms $done:tt default $(($($timeout:expr)?))? => $($t:tt)*) => { $crate::select!(@body $done [_ = __arch::std::future::ready(($($($timeout)?)?))] $($t)*) };
    (@body [$($done:tt)*] [$($head:tt)*] $body:block $($t:tt)*) => { $crate::select!(@arms [$($done)* $($head)* => $body,] $($t)*) };
    (@body [$($done:tt)*] [$($head:tt)*] $body:expr $(, $($t:tt)*)?) => { $crate::select!(@arms [$($done)* $($head)* => $body,] $($($t)*)?) };
    ($first:ident $($t:tt)*) => { $crate::select!(@arms [] $first $($t)*) };
}
#[macro_export] macro_rules! select_biased { ($($t:tt)*) => { $crate::select!($($t)*) } }
