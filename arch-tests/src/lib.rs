//! Checks architectural rules over every path of a Cargo workspace, without compiling it.
//!
//! The `arch-tests` program does that from the command line. This library runs the same rules
//! from a `#[test]`, and fails it with the same findings:
//!
//! ```no_run
//! use arch_tests::{Architecture, Rule};
//!
//! // Every rule of `arch-tests.toml`.
//! Architecture::current().assert_all();
//!
//! // A rule built in code.
//! let rule = Rule::guarded_by("only-admins-delete")
//!     .from("handlers")
//!     .target("Store::delete")
//!     .guard("User::is_admin");
//! Architecture::current().assert(&rule);
//! ```

// The stages are public for this repository's own tools and tests. They are not part of the API.
mod api;
#[doc(hidden)]
pub mod cli;
#[doc(hidden)]
pub mod config;
#[doc(hidden)]
pub mod diagnostic;
#[doc(hidden)]
pub mod documents;
mod flow;
mod git;
#[doc(hidden)]
pub mod graph;
mod init;
mod lists;
mod memo;
#[doc(hidden)]
pub mod mutate;
#[doc(hidden)]
pub mod report;
#[doc(hidden)]
pub mod resolve;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod syntax;
#[doc(hidden)]
pub mod workspace;

pub use api::{Architecture, Names, Rule};
pub use diagnostic::{Error, Place, Problem};
pub use report::Format;
pub use rules::{Finding, Outcome, Step, Verdict};
pub use run::{Results, RuleResult, Summary};
