//! One small file for each kind of rule. Rules give findings as data, and never print.

mod always_reaches;
mod context;
mod deterministic;
mod failure_handled;
mod finding;
mod guarded_by;
mod layers;
mod never_holds;
mod never_reaches;
mod never_uses;
mod no_cycles;
mod only_called_by;
mod reaches;

pub use self::context::{Context, syntax_problem};
pub use self::finding::{Finding, Matched, MatchedItem, Outcome, Step, Verdict, Witness};
use crate::config::Kind;
use crate::diagnostic::Error;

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
