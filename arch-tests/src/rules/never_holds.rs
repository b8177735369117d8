//! The `never-holds` rule.

use super::{Context, Outcome};
use crate::config::NeverHolds;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &NeverHolds) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`never-holds` is not built yet")
        .into())
}
