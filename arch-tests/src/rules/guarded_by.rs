//! The `guarded-by` rule.

use super::{Context, Outcome};
use crate::config::GuardedBy;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &GuardedBy) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`guarded-by` is not built yet")
        .into())
}
