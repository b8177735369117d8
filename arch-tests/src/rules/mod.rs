//! One small file for each kind of rule. Rules give findings as data, and never print.

mod always_reaches;
mod cited_numbers;
mod command;
mod constant_value;
mod constants;
mod context;
mod decisions;
mod deterministic;
mod duty;
mod failure_handled;
mod finding;
mod flows;
mod guarded_by;
mod layers;
mod manual;
mod named_files;
mod never_holds;
mod never_reaches;
mod never_reaches_along;
mod never_uses;
mod no_cycles;
mod only_called_by;
mod paths;
mod proofs;
mod quantities;
mod questions;
mod reaches;
mod uses;
mod vendoring;
#[cfg(test)]
mod verdict_tests;

pub use self::context::{Context, syntax_problem};
pub use self::decisions::{enforcing, read_records};
pub use self::finding::{Finding, Matched, MatchedItem, Outcome, Step, Verdict, Witness};
pub use self::questions::{Certainty, Chain, chain, picture};
use crate::config::{Kind, Rule};
use crate::diagnostic::Error;
use crate::documents::Documents;
use crate::graph::Graph;
use crate::resolve::Program;

/// Checks one source rule. A rule of any other kind has nothing to say about the source.
pub fn check_source(context: &Context<'_>) -> Result<Outcome, Error> {
    match &context.rule.kind {
        Kind::AlwaysReaches(rule) => always_reaches::check(context, rule),
        Kind::Reaches(rule) => reaches::check(context, rule),
        Kind::NeverReaches(rule) => never_reaches::check(context, rule),
        Kind::GuardedBy(rule) => guarded_by::check(context, rule),
        Kind::FailureHandled(rule) => failure_handled::check(context, rule),
        Kind::Deterministic(rule) => deterministic::check(context, rule),
        Kind::OnlyCalledBy(rule) => only_called_by::check(context, rule),
        Kind::NeverUses(rule) => never_uses::check(context, rule),
        Kind::NeverHolds(rule) => never_holds::check(context, rule),
        Kind::Layers(rule) => layers::check(context, rule),
        Kind::NoCycles(rule) => no_cycles::check(context, rule),
        _ => Ok(Outcome::default()),
    }
}

/// What the rules on documents and other evidence are given to work with.
pub struct Surroundings<'a> {
    pub documents: &'a Documents,
    /// Every rule of the rule file, whether or not it is being run.
    pub rules: &'a [Rule],
    /// Reads the source, which only a registry with a `Code` column needs.
    pub program: &'a dyn Fn() -> Result<&'a Program, Error>,
    pub explain: bool,
}

/// Checks one rule that is not a source rule.
pub fn check_other(surroundings: &Surroundings<'_>, rule: &Rule) -> Result<Outcome, Error> {
    let Surroundings {
        documents, explain, ..
    } = *surroundings;
    match &rule.kind {
        Kind::Decisions(kind) => decisions::check(documents, surroundings.rules, kind),
        Kind::Quantities(kind) => quantities::check(documents, kind, |entries, outcome| {
            let program = (surroundings.program)()?;
            let graph = &Graph::new(program);
            constants::check(
                &Context {
                    program,
                    graph,
                    rule,
                    explain,
                    in_a_hurry: false,
                },
                entries,
                outcome,
            )
        }),
        Kind::CitedNumbers(kind) => cited_numbers::check(documents, kind, explain),
        Kind::Vendoring(kind) => vendoring::check(documents, kind),
        Kind::Command(kind) => command::check(documents.root(), kind),
        Kind::Manual(kind) => Ok(manual::check(&rule.id, kind)),
        _ => Ok(Outcome::default()),
    }
}
