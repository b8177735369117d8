//! The types of items: lowered from what is written, on demand, and once.

mod bounds;
mod impls;
mod lower;
mod signatures;

pub(super) use impls::{ImplIndex, key_of, last_segment};
pub(super) use lower::{Lowering, Position};
pub(super) use signatures::{ItemTypes, Shape};
