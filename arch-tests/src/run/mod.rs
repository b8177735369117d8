//! From a folder to results: finds the project, runs its rules, and applies waivers, the baseline
//! and sign-offs.

mod baseline;
mod coverage;
mod module_map;
mod mutants;
mod project;
mod release;
mod results;
mod runner;
mod sign_off;
mod survey;
mod waivers;
mod watch;

pub use self::baseline::{Baseline, BaselineEntry, Change};
pub use self::coverage::Coverage;
pub use self::module_map::{FindingIndex, Level, ModuleMap};
pub use self::project::{Project, Search};
pub use self::release::{Checklist, Decision, Section, Standing};
pub use self::results::{Results, RuleResult, Summary, Waived};
pub use self::runner::{Run, Stage, in_pool};
pub use self::sign_off::{Commit, SignOff};
pub use self::survey::{Function, Survey};
pub use self::watch::Watch;
