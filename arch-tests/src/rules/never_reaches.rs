//! The `never-reaches` rule.

use super::{Context, Outcome};
use crate::config::NeverReaches;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &NeverReaches) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`never-reaches` is not built yet")
        .into())
}
