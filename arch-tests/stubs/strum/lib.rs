//! Enums as lists and as text. A derive stands for the trait that it implements.
pub use {self::IntoEnumIterator as EnumIter, std::str::FromStr as EnumString};
pub trait IntoEnumIterator { fn iter() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone; }
pub trait EnumCount { const COUNT: usize; }
pub trait VariantNames { const VARIANTS: &[&str]; }
pub trait VariantArray { const VARIANTS: &[Self]; }
