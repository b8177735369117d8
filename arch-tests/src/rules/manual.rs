//! The `manual` rule: a question that stays open until a person signs it off.

use super::{Finding, Outcome};
use crate::config::{Manual, Text};

pub(super) fn check(id: &Text, rule: &Manual) -> Outcome {
    let finding = Finding::unproven(
        rule.ask.place.clone(),
        &id.value,
        "sign-off",
        "nobody has signed this off for this commit",
    );
    Outcome {
        findings: vec![finding.help(format!(
            "once it is true, run `arch-tests sign-off {id} --by NAME`"
        ))],
        checked: rule.ask.value.clone(),
        ..Outcome::default()
    }
}
