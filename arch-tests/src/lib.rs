//! Checks architectural rules over every path of a Cargo workspace, without compiling it.

pub mod cli;
pub mod config;
pub mod diagnostic;
pub mod documents;
mod git;
pub mod graph;
pub mod mutate;
pub mod report;
pub mod resolve;
pub mod rules;
pub mod run;
pub mod syntax;
pub mod workspace;
