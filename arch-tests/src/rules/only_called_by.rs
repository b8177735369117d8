//! The `only-called-by` rule.

use super::{Context, Outcome};
use crate::config::OnlyCalledBy;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &OnlyCalledBy) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`only-called-by` is not built yet")
        .into())
}
