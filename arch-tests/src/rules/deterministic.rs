//! The `deterministic` rule.

use super::{Context, Outcome};
use crate::config::Deterministic;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &Deterministic) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`deterministic` is not built yet")
        .into())
}
