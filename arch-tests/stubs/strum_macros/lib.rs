//! The derives of `strum`.
pub use strum::{EnumCount, EnumIter, EnumString, VariantArray, VariantNames};
