//! The owned syntax tree that every later stage reads.

mod body;
mod items;
mod types;

pub use body::*;
pub use items::*;
pub use types::*;
