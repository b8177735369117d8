//! Spans and events.
#![arch::audited]
pub mod macros;
use std::{fmt::{Debug, Display}, ops::Deref};
pub use self::{field::Value, instrument::Instrument, span::Span};
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct Level;
impl Level { pub const ERROR: Level; pub const WARN: Level; pub const INFO: Level; pub const DEBUG: Level; pub const TRACE: Level; pub fn as_str(&self) -> &str; }
impl Display for Level {}
pub mod span {
    use super::*;
    #[derive(Clone, Debug, PartialEq, Hash)] pub struct Span;
    #[derive(Clone, Debug, PartialEq, Hash)] pub struct Id;
    #[derive(Debug)] pub struct Entered;
    #[derive(Debug)] pub struct EnteredSpan;
    impl Deref for EnteredSpan { type Target = Span; }
    impl Span {
        pub fn current() -> Span;
        pub fn none() -> Span;
        pub fn enter(&self) -> Entered;
        pub fn entered(self) -> EnteredSpan;
        pub fn in_scope<F: FnOnce() -> T, T>(&self, f: F) -> T { f() }
        pub fn record<Q, V: Value>(&self, field: &Q, value: V) -> &Self;
        pub fn follows_from<T>(&self, from: T) -> &Self;
        pub fn or_current(self) -> Span;
        pub fn id(&self) -> Option<Id>;
        pub fn is_disabled(&self) -> bool;
        pub fn is_none(&self) -> bool;
    }
    impl EnteredSpan { pub fn exit(self) -> Span; }
}
pub mod field {
    use super::*;
    pub trait Value {}
    pub struct Empty;
    pub struct DebugValue<T>;
    pub struct DisplayValue<T>;
    pub fn debug<T: Debug>(value: T) -> DebugValue<T>;
    pub fn display<T: Display>(value: T) -> DisplayValue<T>;
    impl Value for Empty {}
    impl Value for bool {}
    impl Value for str {}
    impl Value for String {}
    impl Value for u8 {}
    impl Value for u16 {}
    impl Value for u32 {}
    impl Value for u64 {}
    impl Value for usize {}
    impl Value for i32 {}
    impl Value for i64 {}
    impl Value for f64 {}
    impl<T> Value for DebugValue<T> {}
    impl<T> Value for DisplayValue<T> {}
    impl<T: Value> Value for &T {}
    impl<T: Value> Value for Option<T> {}
    impl<T: Value> Value for Box<T> {}
}
pub mod instrument {
    use super::*;
    pub trait Instrument {
        fn instrument(self, span: Span) -> Instrumented<Self> { self }
        fn in_current_span(self) -> Instrumented<Self> { self }
    }
    impl<T> Instrument for T {}
    pub trait WithSubscriber {
        fn with_subscriber<S>(self, subscriber: S) -> WithDispatch<Self> { self }
        fn with_current_subscriber(self) -> WithDispatch<Self> { self }
    }
    impl<T> WithSubscriber for T {}
    #[arch::transparent] pub struct Instrumented<F>;
    impl<F: Future> Future for Instrumented<F> { type Output = F::Output; }
    #[arch::transparent] pub struct WithDispatch<F>;
    impl<F: Future> Future for WithDispatch<F> { type Output = F::Output; }
}
pub mod subscriber {
    pub fn with_default<T, S, F: FnOnce() -> T>(subscriber: S, f: F) -> T { f() }
}
