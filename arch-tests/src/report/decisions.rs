//! The list of decision records, each with its status and the rules that enforce it.

use serde_json::json;

use super::json::{SCHEMA, pretty};
use super::markdown::escape;
use super::text::BOLD;
use super::wording::one_line;
use crate::diagnostic::count;
use crate::run::Decision;

fn enforcement(decision: &Decision) -> String {
    match &decision.rules[..] {
        [] if decision.promises_enforcement && decision.status.as_deref() == Some("accepted") => {
            "nothing, though it promises enforcement".to_owned()
        }
        [] => "nothing".to_owned(),
        rules => rules.join(", "),
    }
}

pub fn decisions_text(decisions: &[Decision]) -> String {
    let entries = decisions.iter().map(|decision| {
        let facts = one_line(&format!(
            "{}; enforced by {}",
            decision.standing(),
            enforcement(decision)
        ));
        format!(
            "{BOLD}{}{BOLD:#}  {}\n         {facts}\n",
            decision.id,
            one_line(&decision.title)
        )
    });
    let enforced = decisions
        .iter()
        .filter(|decision| !decision.rules.is_empty())
        .count();
    format!(
        "{}\n{}: {enforced} enforced by a rule, {} by none\n",
        entries.collect::<String>(),
        count(decisions.len(), "record"),
        decisions.len() - enforced
    )
}

pub fn decisions_markdown(decisions: &[Decision]) -> String {
    let rows = decisions.iter().map(|decision| {
        format!(
            "| {} | {} | {} | {} |\n",
            decision.id,
            escape(&decision.title),
            escape(&decision.standing()),
            escape(&enforcement(decision))
        )
    });
    format!(
        "| Record | Title | Status | Enforced by |\n|---|---|---|---|\n{}",
        rows.collect::<String>()
    )
}

pub fn decisions_json(decisions: &[Decision]) -> String {
    pretty(&json!({"schema": SCHEMA, "decisions": decisions}))
}
