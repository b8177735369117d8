//! Results for a terminal: each finding, then a line for each rule, then the totals.

use std::cmp::Reverse;

use annotate_snippets::renderer::{AnsiColor, Style};
use rayon::prelude::*;

use super::snippets;
use super::wording::{self, one_line};
use crate::diagnostic::count;
use crate::rules::{Finding, Verdict};
use crate::run::{Change, Coverage, Results, RuleResult};

pub(super) const BOLD: Style = Style::new().bold();

pub(super) fn style_of(verdict: Verdict) -> Style {
    let colour = match verdict {
        Verdict::Pass => AnsiColor::Green,
        Verdict::Unproven => AnsiColor::Yellow,
        Verdict::Fail => AnsiColor::Red,
    };
    colour.on_default().bold()
}

pub(super) fn text(results: &Results) -> String {
    let mut lines: Vec<String> = results.rules.iter().flat_map(rule_lines).collect();
    lines.extend(
        results
            .fixed
            .iter()
            .map(|entry| format!("{BOLD}{:>8}{BOLD:#}  {}", "fixed", wording::fixed(entry))),
    );
    lines.push(String::new());
    lines.extend(results.coverage.iter().flat_map(coverage_lines));
    if !results.fixed.is_empty() {
        lines.push(
            "run `arch-tests baseline` to drop what is fixed, so that it can't come back"
                .to_owned(),
        );
    }
    if results.left_for_later > 0 {
        lines.push(format!(
            "{} left to `verify` or `release`",
            count(results.left_for_later, "rule")
        ));
    }
    let worst = results
        .rules
        .iter()
        .map(RuleResult::verdict)
        .max()
        .unwrap_or(Verdict::Pass);
    let style = style_of(worst);
    lines.push(format!("{style}{}{style:#}\n", wording::totals(results)));
    findings(results) + &lines.join("\n")
}

/// Nobody reads more paths than this for one rule. The other formats have them all.
const MAX_IN_FULL: usize = 200;

/// Each finding that counts: the first of each rule with their source lines, the rest in a line each.
pub fn findings(results: &Results) -> String {
    results.rules.iter().map(findings_of).collect()
}

fn findings_of(result: &RuleResult) -> String {
    let mut all: Vec<&Finding> = result.outcome.findings.iter().collect();
    if all.len() > MAX_IN_FULL {
        all.sort_by_key(|finding| Reverse(finding.verdict));
    }
    let (first, rest) = all.split_at(all.len().min(MAX_IN_FULL));
    let in_full = first
        .par_iter()
        .map(|finding| snippets::finding(result, finding));
    let mut text: String = in_full.collect();
    for finding in rest {
        let Finding {
            verdict,
            place,
            message,
            ..
        } = finding;
        text += &one_line(&format!("{verdict}[{}]: {place}: {message}", result.id));
        text.push('\n');
    }
    if !rest.is_empty() {
        let these = count(rest.len(), "finding");
        text += &format!("note: `--format json` has the paths of the last {these}\n\n");
    }
    text
}

pub(super) fn rule_lines(result: &RuleResult) -> Vec<String> {
    let (verdict, style) = (result.verdict(), style_of(result.verdict()));
    let first = format!(
        "{style}{verdict:>8}{style:#}  {BOLD}{}{BOLD:#}: {}",
        one_line(&result.id),
        wording::checked(result)
    );
    let notes = result
        .outcome
        .notes
        .iter()
        .map(|note| format!("note: {}", one_line(note)));
    let details = notes
        .chain(result.waived.iter().map(wording::waived))
        .chain(result.trials.iter().flat_map(super::mutants::summary))
        .map(|line| format!("{:12}{line}", ""));
    std::iter::once(first).chain(details).collect()
}

fn coverage_lines(coverage: &Coverage) -> Vec<String> {
    let unresolved = coverage
        .unresolved
        .iter()
        .flatten()
        .map(|call| one_line(&format!("{}: {}", call.place, call.message)));
    let undeclared = coverage.undeclared.iter().flatten().map(|file| {
        format!(
            "{}: nothing declares this file, so it was not read",
            one_line(file)
        )
    });
    let hint = if coverage.unresolved.is_none() && coverage.resolved < coverage.calls {
        "; `--unresolved` lists the rest"
    } else {
        ""
    };
    let all_declared = coverage
        .undeclared
        .iter()
        .filter(|files| files.is_empty())
        .map(|_| "every source file is declared".to_owned());
    unresolved
        .chain(undeclared)
        .chain(all_declared)
        .chain(wording::resolved(coverage).map(|line| line + hint))
        .collect()
}

/// What `arch-tests baseline` did to the file called `name`, and the new findings that it refused.
pub fn baseline_change(name: &str, change: Change, results: &Results) -> String {
    let mut text = findings(results);
    text += &format!(
        "`{name}` holds {}: {} added, {} fixed and dropped\n",
        count(change.total, "finding"),
        change.added,
        change.dropped
    );
    let refused: usize = results
        .rules
        .iter()
        .map(|result| result.outcome.findings.len())
        .sum();
    if refused > 0 {
        text += &format!(
            "not added: {}; fix them, or accept them with `--allow-new`\n",
            count(refused, "new finding")
        );
    }
    text
}
