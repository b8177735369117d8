//! The release checklist, which keeps apart what a machine checked, what a person signed off, and
//! what is open.

use serde::Serialize;
use serde_json::{Value, json};

use super::json::{Report, pretty};
use super::markdown::{self, escape};
use super::text::{self, BOLD, style_of};
use super::wording::{self, one_line};
use crate::diagnostic::count;
use crate::rules::Verdict;
use crate::run::{Checklist, RuleResult, Section, Standing};

fn label(standing: Standing) -> &'static str {
    match standing {
        Standing::Checked => "Checked by a machine",
        Standing::SignedOff => "Signed off by a person",
        Standing::Failing => "Failing",
        Standing::Open => "Open",
    }
}

pub(super) fn commit_line(checklist: &Checklist<'_>) -> String {
    match checklist.commit {
        None => "No commit: this is not a git repository, so nothing can be signed off.".to_owned(),
        Some(commit) if commit.is_dirty() => format!(
            "Commit {}. The tree is dirty: {} changed, {} untracked.",
            commit.id,
            count(commit.changed, "file"),
            commit.untracked
        ),
        Some(commit) => format!("Commit {}. The tree is clean.", commit.id),
    }
}

fn totals(checklist: &Checklist<'_>) -> String {
    let [checked, signed, failing, open] = Standing::ALL.map(|standing| checklist.count(standing));
    let summary = checklist.results.summary();
    format!(
        "{}: {checked} checked by a machine, {signed} signed off, {failing} failing, {open} open{}",
        if checklist.results.passed() {
            "Ready to release"
        } else {
            "Not ready"
        },
        wording::excused(summary.waived, summary.baselined),
    )
}

fn title(section: &Section<'_>) -> String {
    match (&section.id, section.decision) {
        (_, Some(decision)) => format!(
            "{}: {} ({})",
            decision.id,
            decision.title,
            decision.standing()
        ),
        (Some(id), None) => id.clone(),
        (None, None) => "Rules with no decision record".to_owned(),
    }
}

pub(super) fn why_empty(section: &Section<'_>) -> Option<&'static str> {
    let is_superseded = section
        .decision
        .is_some_and(|decision| decision.status.as_deref() == Some("superseded"));
    section.rules.is_empty().then_some(if is_superseded {
        "Superseded, so not enforced."
    } else {
        "No rule enforces it."
    })
}

fn groups<'a>(section: &'a Section<'a>) -> impl Iterator<Item = (Standing, Vec<&'a RuleResult>)> {
    let groups = Standing::ALL.map(|standing| {
        (
            standing,
            section
                .rules
                .iter()
                .copied()
                .filter(|result| Standing::of(result) == standing)
                .collect::<Vec<_>>(),
        )
    });
    groups.into_iter().filter(|(_, rules)| !rules.is_empty())
}

/// A rule's own line, and those below it.
fn item(result: &RuleResult) -> (String, Vec<String>) {
    let line = format!(
        "{}: {}{}",
        result.id,
        result.outcome.checked,
        wording::excused(result.waived.len(), result.baselined.len())
    );
    let signed = result.sign_offs.iter().map(|sign_off| {
        let what = if sign_off.confirms == result.outcome.checked {
            String::new()
        } else {
            format!(": {}", sign_off.confirms)
        };
        format!("signed off by {}{what}", sign_off.by)
    });
    let findings = result
        .outcome
        .findings
        .iter()
        .map(|finding| match &finding.help {
            Some(help) if result.is_for_a_person(finding) => format!("{}; {help}", finding.message),
            _ => format!("{}: {}", finding.place, finding.message),
        });
    (
        line,
        signed
            .chain(findings)
            .chain(result.outcome.notes.iter().cloned())
            .chain(result.waived.iter().map(wording::waived))
            .collect(),
    )
}

fn tick(standing: Standing) -> &'static str {
    if matches!(standing, Standing::Checked | Standing::SignedOff) {
        "[x]"
    } else {
        "[ ]"
    }
}

pub fn checklist_text(checklist: &Checklist<'_>) -> String {
    let mut faults = checklist.results.clone();
    faults
        .rules
        .retain(|result| Standing::of(result) == Standing::Failing);
    let mut text = text::findings(&faults)
        + &format!(
            "{BOLD}Release checklist{BOLD:#}\n{}\n",
            commit_line(checklist)
        );
    for section in &checklist.sections {
        text += &format!("\n{BOLD}{}{BOLD:#}\n", one_line(&title(section)));
        text.extend(why_empty(section).map(|why| format!("  {why}\n")));
        for (standing, rules) in groups(section) {
            let style = style_of(rules[0].verdict());
            text += &format!("  {style}{}{style:#}\n", label(standing));
            for (line, details) in rules.into_iter().map(item) {
                text += &format!("    {} {}\n", tick(standing), one_line(&line));
                text.extend(
                    details
                        .iter()
                        .map(|detail| format!("        {}\n", one_line(detail))),
                );
            }
        }
    }
    let style = style_of(if checklist.results.passed() {
        Verdict::Pass
    } else {
        Verdict::Fail
    });
    text + &format!("\n{style}{}{style:#}\n", totals(checklist))
}

pub fn checklist_markdown(checklist: &Checklist<'_>) -> String {
    let mut text = format!(
        "# Release checklist\n\n{}\n\n**{}**\n",
        commit_line(checklist),
        totals(checklist)
    );
    for section in &checklist.sections {
        text += &format!("\n## {}\n", escape(&title(section)));
        text.extend(why_empty(section).map(|why| format!("\n{why}\n")));
        for (standing, rules) in groups(section) {
            text += &format!("\n### {}\n\n", label(standing));
            for (line, details) in rules.into_iter().map(item) {
                text += &format!("- {} {}\n", tick(standing), escape(&line));
                text.extend(
                    details
                        .iter()
                        .map(|detail| format!("  - {}\n", escape(detail))),
                );
            }
        }
    }
    let findings = markdown::findings(checklist.results, "###");
    if findings.is_empty() {
        text
    } else {
        format!("{text}\n## Findings\n{findings}")
    }
}

pub fn checklist_json(checklist: &Checklist<'_>) -> String {
    #[derive(Serialize)]
    struct Release<'a> {
        #[serde(flatten)]
        report: Report<'a>,
        commit: Option<&'a str>,
        dirty: Option<bool>,
        checklist: Vec<Value>,
    }
    let section = |section: &Section<'_>| {
        let items = section
            .rules
            .iter()
            .map(|result| json!({"rule": result.id, "standing": Standing::of(result)}));
        json!({"adr": section.id, "record": section.decision, "items": items.collect::<Vec<_>>()})
    };
    pretty(&Release {
        report: Report::new(checklist.results, false),
        commit: checklist.commit.map(|commit| &*commit.id),
        dirty: checklist.commit.map(|commit| commit.is_dirty()),
        checklist: checklist.sections.iter().map(section).collect(),
    })
}
