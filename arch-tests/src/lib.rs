//! Checks architectural rules over every path of a Cargo workspace, without compiling it.

pub mod config;
pub mod diagnostic;
pub mod documents;
pub mod graph;
pub mod resolve;
pub mod rules;
pub mod syntax;
pub mod workspace;
