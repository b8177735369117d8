//! Per-account bounds. `docs/quantities.md` is their registry.

pub mod abuse;
pub mod cost;
