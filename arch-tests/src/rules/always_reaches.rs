//! The `always-reaches` rule.

use super::{Context, Outcome};
use crate::config::AlwaysReaches;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &AlwaysReaches) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`always-reaches` is not built yet")
        .into())
}
