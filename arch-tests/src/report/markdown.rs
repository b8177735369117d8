//! Results as Markdown, for a pull request or a job summary.

use super::wording::{self, one_line};
use super::{plain, snippets};
use crate::rules::Verdict;
use crate::run::Results;

/// A rule's later findings get a line each, since GitHub refuses a job summary of over 1 MiB.
const WITH_SOURCE: usize = 20;

pub(super) fn markdown(results: &Results) -> String {
    let mut text = format!(
        "## arch-tests\n\n{}\n\n| Verdict | Rule | Decision | Checked |\n|---|---|---|---|\n",
        wording::totals(results)
    );
    for result in &results.rules {
        let verdict = result.verdict();
        let emphasis = if verdict == Verdict::Pass { "" } else { "**" };
        text += &format!(
            "| {emphasis}{verdict}{emphasis} | {} | {} | {} |\n",
            escape(&result.id),
            escape(&result.adr.join(", ")),
            escape(&wording::checked(result))
        );
    }
    text += &findings(results, "###");
    let notes = results.rules.iter().flat_map(|result| {
        let notes = result
            .outcome
            .notes
            .iter()
            .cloned()
            .chain(result.waived.iter().map(wording::waived));
        notes.map(move |note| format!("{}: {note}", result.id))
    });
    let fixed = results
        .fixed
        .iter()
        .map(|entry| format!("fixed since the baseline: {}", wording::fixed(entry)));
    let notes: String = notes
        .chain(fixed)
        .chain(results.coverage.as_ref().and_then(wording::resolved))
        .map(|note| format!("- {}\n", escape(&note)))
        .collect();
    if notes.is_empty() {
        text
    } else {
        format!("{text}\n### Notes\n\n{notes}")
    }
}

/// The findings of each rule in a code block, under a `heading` mark.
pub(super) fn findings(results: &Results, heading: &str) -> String {
    let blocks = results.rules.iter().filter_map(|result| {
        let faults = result
            .outcome
            .findings
            .iter()
            .filter(|finding| !result.is_for_a_person(finding));
        let shown = faults.enumerate().map(|(index, finding)| {
            if index < WITH_SOURCE {
                snippets::finding(result, finding)
            } else {
                one_line(&format!("{}: {}", finding.place, finding.message)) + "\n"
            }
        });
        let shown = plain(&shown.collect::<String>());
        let longest_run = shown.split(|c| c != '`').map(str::len).max().unwrap_or(0);
        let fence = "`".repeat(longest_run.max(2) + 1);
        (!shown.is_empty()).then(|| {
            format!(
                "\n{heading} {}\n\n{fence}text\n{}\n{fence}\n",
                escape(&result.id),
                shown.trim_end()
            )
        })
    });
    blocks.collect()
}

/// `text` on one line, where it can only be text. Names in backticks stay code, if that is safe.
pub(super) fn escape(text: &str) -> String {
    let text = one_line(text);
    let parts: Vec<&str> = text.split('`').collect();
    let is_plain_code = |code: &&str| !code.is_empty() && !code.contains(['|', '\\', '<', '>']);
    let keeps_code = parts.len() % 2 == 1
        && parts.iter().skip(1).step_by(2).all(is_plain_code)
        && !text.contains("``");
    let mut escaped = String::new();
    let mut in_code = false;
    for c in text.chars() {
        if c == '`' && keeps_code {
            in_code = !in_code;
        } else if !in_code && "\\`*_[]<>|&~$#!".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}
