//! The `layers` rule.

use super::{Context, Outcome};
use crate::config::Layers;
use crate::diagnostic::Error;

pub(super) fn check(context: &Context<'_>, _rule: &Layers) -> Result<Outcome, Error> {
    Err(context.rule.id.problem("`layers` is not built yet").into())
}
