//! The sentences that every format shares.

use crate::diagnostic::{Place, count};
use crate::rules::Finding;
use crate::run::{BaselineEntry, Coverage, Results, RuleResult, Waived};

/// `text` on one line, with nothing in it that a terminal would obey.
pub(super) fn one_line(text: &str) -> String {
    text.trim()
        .chars()
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect()
}

/// "3 rules: 2 passed, 1 failed, 0 unproven; 1 finding waived"
pub fn totals(results: &Results) -> String {
    let summary = results.summary();
    let mut line = format!(
        "{}: {} passed, {} failed, {} unproven",
        count(results.rules.len(), "rule"),
        summary.passed,
        summary.failed,
        summary.unproven
    );
    line += &excused(summary.waived, summary.baselined);
    if summary.fixed > 0 {
        line += &format!("; {} fixed since the baseline", summary.fixed);
    }
    line
}

pub(super) fn excused(waived: usize, baselined: usize) -> String {
    let parts = [(waived, "waived"), (baselined, "in the baseline")]
        .into_iter()
        .filter(|(number, _)| *number > 0);
    parts
        .map(|(number, how)| format!("; {} {how}", count(number, "finding")))
        .collect()
}

/// What a rule checked, and what it found.
pub(super) fn checked(result: &RuleResult) -> String {
    let checked = one_line(&result.outcome.checked);
    let line = match result.outcome.findings.len() {
        0 => checked,
        found if checked.is_empty() => count(found, "finding"),
        found => format!("{}; {checked}", count(found, "finding")),
    };
    line + &excused(result.waived.len(), result.baselined.len())
}

pub(super) fn resolved(coverage: &Coverage) -> Option<String> {
    // Rounded down, so that 100% means all.
    let tenths = (coverage.resolved * 1000).checked_div(coverage.calls)?;
    let bodies = if coverage.bodies == 1 {
        "body"
    } else {
        "bodies"
    };
    Some(format!(
        "resolved {} of {} ({}.{}%) in the {} {bodies} read",
        coverage.resolved,
        count(coverage.calls, "call"),
        tenths / 10,
        tenths % 10,
        coverage.bodies
    ))
}

pub(super) fn fixed(entry: &BaselineEntry) -> String {
    one_line(&format!(
        "{}: `{}` and `{}` ({})",
        entry.rule,
        entry.item,
        entry.target,
        count(entry.count, "finding")
    ))
}

pub(super) fn waived(waived: &Waived) -> String {
    one_line(&format!(
        "waived at {}: {}",
        waived.finding.place, waived.reason
    ))
}

/// The labelled remarks that go with a finding.
pub(super) fn remarks(result: &RuleResult, finding: &Finding) -> Vec<(&'static str, String)> {
    let decision = (!result.adr.is_empty()).then(|| result.adr.join(", "));
    let remarks = [
        ("why", result.why.clone()),
        ("decision", decision),
        ("help", finding.help.clone()),
        ("output", finding.output.clone()),
    ];
    remarks
        .into_iter()
        .filter_map(|(label, text)| Some((label, text?)))
        .collect()
}

/// The steps of a finding, and then the finding itself unless one of them is at its place.
pub(super) fn path(finding: &Finding) -> impl Iterator<Item = (&Place, &str)> {
    let steps = finding
        .trace
        .iter()
        .map(|step| (&step.place, &*step.message));
    let is_missing = steps.clone().all(|(place, _)| *place != finding.place);
    steps.chain(is_missing.then_some((&finding.place, &*finding.message)))
}

/// A finding as plain lines, for formats that have no snippets.
pub(super) fn described(result: &RuleResult, finding: &Finding) -> String {
    let steps = finding
        .trace
        .iter()
        .enumerate()
        .map(|(index, step)| format!("{}. {}: {}", index + 1, step.place, step.message));
    let remarks = remarks(result, finding)
        .into_iter()
        .map(|(label, text)| format!("{label}: {text}"));
    std::iter::once(finding.message.clone())
        .chain(steps)
        .chain(remarks)
        .collect::<Vec<_>>()
        .join("\n")
}
