//! The evidence for a verdict, pass or fail: what each selector matched, and the paths.

use super::snippets;
use super::text::{BOLD, rule_lines};
use super::wording::one_line;
use crate::rules::Matched;
use crate::run::RuleResult;

/// How many matches of a selector, and how many paths, are shown unless all are asked for.
const SHOWN: usize = 20;

pub fn explain(result: &RuleResult, show_all: bool) -> String {
    let shown = if show_all { usize::MAX } else { SHOWN };
    let mut text = format!(
        "{BOLD}{}{BOLD:#} ({})\n{}\n",
        one_line(&result.id),
        result.kind,
        result.about
    );
    text.extend(
        result
            .why
            .iter()
            .map(|why| format!("why: {}\n", one_line(why))),
    );
    text.extend(
        result
            .adr
            .iter()
            .map(|adr| format!("decision: {}\n", one_line(adr))),
    );
    text.push('\n');
    text.extend(
        result
            .outcome
            .matches
            .iter()
            .map(|matched| matches(matched, shown)),
    );
    let witnesses = &result.outcome.witnesses;
    text.extend(
        witnesses
            .iter()
            .take(shown)
            .map(|witness| snippets::titled_path("holds", &witness.message, &witness.trace)),
    );
    text.extend(more(witnesses.len(), shown).map(|line| line + "\n"));
    text.extend(
        result
            .waived
            .iter()
            .map(|waived| snippets::excused("waived", result, &waived.finding)),
    );
    text.extend(
        result
            .baselined
            .iter()
            .map(|finding| snippets::excused("in the baseline", result, finding)),
    );
    text.extend(
        result
            .outcome
            .findings
            .iter()
            .map(|finding| snippets::finding(result, finding)),
    );
    text + rule_lines(result).join("\n").as_str() + "\n"
}

fn matches(matched: &Matched, shown: usize) -> String {
    let how_many = if matched.items.is_empty() {
        "nothing".to_owned()
    } else {
        format!("{}:", matched.items.len())
    };
    let mut text = format!(
        "{BOLD}{} = \"{}\"{BOLD:#} matches {how_many}\n",
        matched.key,
        one_line(&matched.selector)
    );
    for item in matched.items.iter().take(shown) {
        let place = item
            .place
            .as_ref()
            .map(|place| format!("  ({place})"))
            .unwrap_or_default();
        text += &format!("    {}\n", one_line(&format!("{}{place}", item.path)));
    }
    text.extend(more(matched.items.len(), shown));
    text + "\n"
}

fn more(total: usize, shown: usize) -> Option<String> {
    (total > shown).then(|| format!("    and {} more; `--all` shows them\n", total - shown))
}
