//! From a folder to results: finds the project, runs its rules, and applies waivers, the baseline
//! and sign-offs.

mod baseline;
mod coverage;
mod mutants;
mod project;
mod release;
mod results;
mod runner;
mod sign_off;
mod waivers;
mod watch;

pub use self::baseline::{Baseline, BaselineEntry, Change};
pub use self::coverage::Coverage;
pub use self::project::{Project, Search};
pub use self::release::{Checklist, Decision, Section, Standing};
pub use self::results::{Results, RuleResult, Summary, Waived};
pub use self::runner::{Run, Stage, in_pool};
pub use self::sign_off::{Commit, SignOff};
pub use self::watch::Watch;
