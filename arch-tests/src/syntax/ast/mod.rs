//! The owned syntax tree that every later stage reads.

mod body;
mod items;
mod types;
mod walk;

pub use body::*;
pub use items::*;
pub use types::*;
