//! Names to definitions, expressions to types, calls to callees. Knows nothing of rules.

mod defs;
mod inference;
mod program;
mod ty;

pub use defs::*;
pub use inference::*;
pub use program::*;
pub use ty::*;
