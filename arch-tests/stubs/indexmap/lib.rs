//! Maps and sets that keep the order of insertion.
#![arch::audited]
pub mod macros;
pub mod map;
pub mod set;
pub use self::{map::IndexMap, set::IndexSet};
