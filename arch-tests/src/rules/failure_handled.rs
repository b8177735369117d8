//! The `failure-handled` rule.

use super::{Context, Outcome};
use crate::config::FailureHandled;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &FailureHandled) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`failure-handled` is not built yet")
        .into())
}
