//! The `never-uses` rule.

use super::{Context, Outcome};
use crate::config::NeverUses;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &NeverUses) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`never-uses` is not built yet")
        .into())
}
