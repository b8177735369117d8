//! Checks architectural rules over every path of a Cargo workspace, without compiling it.

mod api;
pub mod cli;
pub mod config;
pub mod diagnostic;
pub mod documents;
mod git;
pub mod graph;
pub mod mutate;
mod init;
pub mod report;
pub mod resolve;
pub mod rules;
pub mod run;
pub mod syntax;
pub mod workspace;

pub use api::{Architecture, Names, Rule};
pub use diagnostic::{Error, Place, Problem};
pub use report::Format;
pub use rules::{Finding, Outcome, Step, Verdict};
pub use run::{Results, RuleResult, Summary};
