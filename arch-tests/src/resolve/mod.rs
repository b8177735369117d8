//! Names to definitions, expressions to types, calls to callees. Knows nothing of rules.

mod collect;
mod defs;
#[cfg(test)]
pub(crate) mod fixture;
mod infer;
mod inference;
mod lang;
mod program;
mod solve;
mod ty;
mod types;
mod undeclared;

pub use collect::prepare_std;
pub use defs::*;
pub use inference::*;
pub use program::*;
pub use ty::*;
