//! Statics that are made on first use.
#![arch::audited]
pub fn initialize<T>(lazy: &T);
#[macro_export] macro_rules! lazy_static {
    ($($(#[$attribute:meta])* $visibility:vis static ref $name:ident: $type:ty = $value:expr;)*) => {
        $($(#[$attribute])* $visibility static $name: __arch::std::sync::LazyLock<$type> = __arch::std::sync::LazyLock::new(|| -> $type { $value });)*
    };
}
