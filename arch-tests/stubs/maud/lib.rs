//! HTML templates. `html!` keeps a template's Rust code and control flow, and drops its markup.
pub struct PreEscaped<T>(pub T);
pub type Markup = PreEscaped<String>;
pub const DOCTYPE: PreEscaped<&str>;
impl<T> PreEscaped<T> {
    pub fn into_string(self) -> String;
}
pub trait Render {
    #[arch::required] fn render(&self) -> Markup;
    #[arch::required] fn render_to(&self, buffer: &mut String);
}
pub fn __splice<T: Render + std::fmt::Display>(value: &T);
pub fn __markup() -> Markup;

#[macro_export] macro_rules! html { ($($t:tt)*) => { { $crate::__nodes!($($t)*); $crate::__markup() } } }
#[macro_export] macro_rules! __nodes {
    () => { () };
    (@let $p:pat = $e:expr; $($rest:tt)*) => { { let $p = $e; $crate::__nodes!($($rest)*) } };
    (@let $p:tt : $t:ty = $e:expr; $($rest:tt)*) => { { let $p: $t = $e; $crate::__nodes!($($rest)*) } };
    (@for $p:pat in $($rest:tt)*) => { $crate::__control!([for $p in] $($rest)*) };
    (@ $keyword:tt $($rest:tt)*) => { $crate::__control!([$keyword] $($rest)*) };
    (($e:expr) $($rest:tt)*) => { { $crate::__splice(&$e); $crate::__nodes!($($rest)*) } };
    (= [$e:expr] $($rest:tt)*) => { { if let __arch::std::option::Option::Some(value) = $e { $crate::__splice(&value) } $crate::__nodes!($($rest)*) } };
    ([$e:expr] $($rest:tt)*) => { { if $e {} $crate::__nodes!($($rest)*) } };
    ({ $($inner:tt)* } $($rest:tt)*) => { { $crate::__nodes!($($inner)*); $crate::__nodes!($($rest)*) } };
    ($markup:tt $($rest:tt)*) => { $crate::__nodes!($($rest)*) };
}
// Gathers the head of an `@if`, `@for`, `@while` or `@match`, up to its block.
#[macro_export] macro_rules! __control {
    ([match $($head:tt)*] { $($arms:tt)* } $($rest:tt)*) => { { $crate::__arms!([$($head)*] [] $($arms)*); $crate::__nodes!($($rest)*) } };
    ([$($head:tt)*] { $($body:tt)* } @else $($rest:tt)*) => { $crate::__control!([$($head)* { $crate::__nodes!($($body)*) } else] $($rest)*) };
    ([$($head:tt)*] { $($body:tt)* } $($rest:tt)*) => { { $($head)* { $crate::__nodes!($($body)*) }; $crate::__nodes!($($rest)*) } };
    ([$($head:tt)*] let $p:pat = $($rest:tt)*) => { $crate::__control!([$($head)* let $p =] $($rest)*) };
    ([$($head:tt)*] $next:tt $($rest:tt)*) => { $crate::__control!([$($head)* $next] $($rest)*) };
}
#[macro_export] macro_rules! __arms {
    ([$($head:tt)*] [$($done:tt)*]) => { match $($head)* { $($done)* } };
    ($head:tt $done:tt , $($rest:tt)*) => { $crate::__arms!($head $done $($rest)*) };
    ($head:tt [$($done:tt)*] $p:pat $(if $guard:expr)? => $($rest:tt)*) => { $crate::__arm!($head [$($done)* $p $(if $guard)? =>] [] $($rest)*) };
}
// An arm is one node, and needs no comma: a literal, a splice, or all up to a block or a `;`.
#[macro_export] macro_rules! __arm {
    ($head:tt $done:tt [] $text:literal $($rest:tt)*) => { $crate::__arm!($head $done [] ; $($rest)*) };
    ($head:tt $done:tt [] ($e:expr) $($rest:tt)*) => { $crate::__arm!($head $done [($e)] ; $($rest)*) };
    ($head:tt [$($done:tt)*] [$($body:tt)*] ; $($rest:tt)*) => { $crate::__arms!($head [$($done)* $crate::__nodes!($($body)*),] $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] = $value:tt $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* = $value] $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] . $class:tt $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* . $class] $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] # $id:tt $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* $id] $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] { $($inner:tt)* } @else $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* { $($inner)* } @else] $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] { $($inner:tt)* } $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* { $($inner)* }] ; $($rest)*) };
    ($head:tt $done:tt [$($body:tt)*] $next:tt $($rest:tt)*) => { $crate::__arm!($head $done [$($body)* $next] $($rest)*) };
}
