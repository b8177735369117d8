//! The `no-cycles` rule.

use super::{Context, Outcome};
use crate::config::NoCycles;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &NoCycles) -> Result<Outcome, Error> {
    Err(context
        .rule
        .id
        .problem("`no-cycles` is not built yet")
        .into())
}
