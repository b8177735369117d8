//! The `reaches` rule.

use super::{Context, Outcome};
use crate::config::Reaches;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &Reaches) -> Result<Outcome, Error> {
    Err(context.rule.id.problem("`reaches` is not built yet").into())
}
