//! Checks architectural rules over every path of a Cargo workspace, without compiling it.

pub mod config;
pub mod diagnostic;
pub mod rules;
pub mod resolve;
pub mod syntax;
pub mod workspace;
