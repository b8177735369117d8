//! Types that are sets of flags.
#![arch::audited]
#[macro_export] macro_rules! bitflags {
    () => {};
    ($(#[$attribute:meta])* $visibility:vis struct $name:ident: $bits:ty { $($flags:tt)* } $($rest:tt)*) => {
        $(#[$attribute])* $visibility struct $name($bits);
        $crate::bitflags! { impl $name: $bits { $($flags)* } $($rest)* }
    };
    ($(#[$outer:meta])* impl $name:ident: $bits:ty { $($(#[$attribute:meta])* const $flag:tt = $value:expr;)* } $($rest:tt)*) => {
        impl $name {
            $($(#[$attribute])* pub const $flag: Self = Self($value);)*
            pub const fn empty() -> Self { __arch::std::macros::constant() }
            pub const fn all() -> Self { __arch::std::macros::constant() }
            pub const fn bits(&self) -> $bits { __arch::std::macros::constant() }
            pub const fn from_bits(bits: $bits) -> Option<Self> { __arch::std::macros::constant() }
            pub const fn from_bits_truncate(bits: $bits) -> Self { __arch::std::macros::constant() }
            pub const fn from_bits_retain(bits: $bits) -> Self { __arch::std::macros::constant() }
            pub fn from_name(name: &str) -> Option<Self> { __arch::std::macros::constant() }
            pub const fn is_empty(&self) -> bool { __arch::std::macros::constant() }
            pub const fn is_all(&self) -> bool { __arch::std::macros::constant() }
            pub const fn intersects(&self, other: Self) -> bool { __arch::std::macros::constant() }
            pub const fn contains(&self, other: Self) -> bool { __arch::std::macros::constant() }
            pub fn insert(&mut self, other: Self) { __arch::std::macros::constant() }
            pub fn remove(&mut self, other: Self) { __arch::std::macros::constant() }
            pub fn toggle(&mut self, other: Self) { __arch::std::macros::constant() }
            pub fn set(&mut self, other: Self, value: bool) { __arch::std::macros::constant() }
            pub const fn intersection(self, other: Self) -> Self { __arch::std::macros::constant() }
            pub const fn union(self, other: Self) -> Self { __arch::std::macros::constant() }
            pub const fn difference(self, other: Self) -> Self { __arch::std::macros::constant() }
            pub const fn symmetric_difference(self, other: Self) -> Self { __arch::std::macros::constant() }
            pub const fn complement(self) -> Self { __arch::std::macros::constant() }
            pub fn iter(&self) -> impl Iterator<Item = Self> { __arch::std::macros::constant() }
            pub fn iter_names(&self) -> impl Iterator<Item = (&'static str, Self)> { __arch::std::macros::constant() }
        }
        impl __arch::std::ops::BitOr for $name { type Output = Self; }
        impl __arch::std::ops::BitAnd for $name { type Output = Self; }
        impl __arch::std::ops::BitXor for $name { type Output = Self; }
        impl __arch::std::ops::Sub for $name { type Output = Self; }
        impl __arch::std::ops::Not for $name { type Output = Self; }
        $crate::bitflags! { $($rest)* }
    };
}
