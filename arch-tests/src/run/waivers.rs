//! Waivers: comments that each excuse one finding of one rule, for a stated reason.

use std::ops::Range;

use rayon::prelude::*;

use super::{Project, RuleResult, Waived};
use crate::config::{Evidence, Rule};
use crate::diagnostic::{Place, Problem};
use crate::documents::{Document, Documents};
use crate::rules::{Finding, Outcome};
use crate::syntax;
use crate::workspace::{SourceFile, Sources, Span};

const MARKER: &str = "arch-tests:";
const FORM: &str = "write `arch-tests: waive RULE: reason`";

pub(super) struct Waiver {
    place: Place,
    /// Empty if the comment could not be understood.
    rule: String,
    /// Which finding is meant, where the line has several.
    target: Option<String>,
    reason: String,
    /// The line whose finding it excuses.
    line: u32,
}

/// The waivers in every file that has been read.
pub(super) fn find(project: &Project, documents: &Documents) -> Vec<Waiver> {
    let mut waivers: Vec<Waiver> = documents
        .read_so_far()
        .iter()
        .flat_map(|document| in_document(document))
        .collect();
    if let Some(sources) = project.loaded_program().map(|program| program.sources()) {
        let files = sources.files();
        waivers.par_extend(
            files
                .par_iter()
                .filter(|file| file.text.contains(MARKER))
                .flat_map_iter(|file| in_source(sources, file)),
        );
    }
    waivers
}

fn in_source(sources: &Sources, file: &SourceFile) -> Vec<Waiver> {
    let text = &file.text;
    let literals = syntax::literal_ranges(text);
    let comments = text.match_indices(MARKER).filter_map(|(offset, _)| {
        let before = text[..offset].trim_end_matches(|c: char| c.is_whitespace() && c != '\n');
        let line = text[offset..].lines().next()?;
        let comment = if before.ends_with("/*") {
            line.split("*/").next()?
        } else {
            line
        };
        let is_comment = (before.ends_with("//") || before.ends_with("/*"))
            && !literals.iter().any(|literal| literal.contains(&offset));
        let range = is_comment.then(|| before.len() - 2..offset + comment.len())?;
        let place = sources.place(Span {
            file: file.id,
            start: range.start as u32,
            end: range.end as u32,
        });
        Waiver::parse(
            comment,
            covered_line(text, range, place.line, &["//", "/*", "#["]),
            place,
        )
    });
    comments.collect()
}

fn in_document(document: &Document) -> Vec<Waiver> {
    let comments = document
        .comments
        .iter()
        .filter(|comment| comment.text.starts_with(MARKER))
        .filter_map(|comment| {
            let place = document.file.place(comment.source.clone());
            Waiver::parse(
                &comment.text,
                covered_line(
                    document.file.text(),
                    comment.source.clone(),
                    place.line,
                    &["<!--"],
                ),
                place,
            )
        });
    comments.collect()
}

/// A comment's own `line` if something precedes it there, or else the next that is not `skipped`.
fn covered_line(text: &str, comment: Range<usize>, line: u32, skipped: &[&str]) -> u32 {
    let before = text[..comment.start]
        .rsplit('\n')
        .next()
        .unwrap_or_default();
    let mut following = text[comment.end..].lines();
    let after = following
        .next()
        .unwrap_or_default()
        .trim_start_matches("*/");
    if !before.trim().is_empty() || !after.trim().is_empty() {
        return line;
    }
    let is_skipped = |line: &&str| {
        line.trim().is_empty()
            || skipped
                .iter()
                .any(|start| line.trim_start().starts_with(start))
    };
    line + (text[comment].matches('\n').count() + following.take_while(is_skipped).count()) as u32
        + 1
}

impl Waiver {
    /// Reads `arch-tests: waive RULE: reason` or `arch-tests: waive RULE(target): reason`.
    fn parse(comment: &str, line: u32, place: Place) -> Option<Self> {
        let comment = comment.replace(char::is_whitespace, " ");
        let (verb, rest) = comment
            .strip_prefix(MARKER)?
            .trim()
            .split_once([' ', '('])
            .unwrap_or_default();
        // Any other comment that starts with the program's name is just a comment.
        if !["waive", "allow", "ignore"].contains(&verb) {
            return None;
        }
        let rest = rest.trim_start();
        let (rule, rest) = rest.split_at(rest.find([':', '(', ' ']).unwrap_or(rest.len()));
        let (target, reason) = match rest
            .trim_start()
            .strip_prefix('(')
            .and_then(|rest| rest.split_once("):").or(rest.split_once(')')))
        {
            Some((target, reason)) => (Some(target.trim().to_owned()), reason),
            None => (None, rest),
        };
        let rule = if verb == "waive" {
            rule.to_owned()
        } else {
            String::new()
        };
        let reason = reason
            .trim_start_matches([':', ' ', '-', '—'])
            .trim()
            .to_owned();
        Some(Self {
            place,
            rule,
            target,
            reason,
            line,
        })
    }

    fn covers(&self, finding: &Finding) -> bool {
        let is_target = |target: &String| {
            finding.target == *target || finding.target.ends_with(&format!("::{target}"))
        };
        finding.place.file == self.place.file
            && finding.place.line == self.line
            && self.target.as_ref().is_none_or(is_target)
    }

    fn fault(&self, target: &str, message: String) -> Finding {
        Finding::fail(self.place.clone(), &*self.place.file, target, message)
    }
}

/// Lets each waiver of this rule excuse one finding. One that can't is a finding itself.
pub(super) fn apply(waivers: &[Waiver], mut result: RuleResult) -> RuleResult {
    let mut own: Vec<&Waiver> = waivers
        .iter()
        .filter(|waiver| waiver.rule == result.id)
        .collect();
    own.sort_by_key(|waiver| waiver.target.is_none());
    let mut faults = Vec::new();
    for waiver in own {
        let findings = &result.outcome.findings;
        let covered = findings
            .iter()
            .position(|finding| waiver.covers(finding) && !result.is_for_a_person(finding));
        match covered {
            _ if !waiver.reason.contains(char::is_alphanumeric) => {
                faults.push(
                    waiver
                        .fault(
                            "waiver without a reason",
                            "this waiver gives no reason, so it excuses nothing".into(),
                        )
                        .help(FORM),
                );
            }
            Some(index) => {
                let finding = result.outcome.findings.remove(index);
                result.waived.push(Waived {
                    finding,
                    reason: waiver.reason.clone(),
                    waiver: waiver.place.clone(),
                });
            }
            None => {
                let fault = waiver.fault(
                    "unused waiver",
                    format!(
                        "this waiver is unused: `{}` has no finding left on line {}",
                        result.id, waiver.line
                    ),
                );
                faults.push(fault.help("remove it, or move it to the line above the finding"));
            }
        }
    }
    result.outcome.findings.extend(faults);
    result.outcome.findings.sort();
    result
}

/// The waivers that name none of `rules`, as the findings of a rule of their own.
pub(super) fn strays(waivers: &[Waiver], rules: &[Rule]) -> Option<RuleResult> {
    let strays = waivers
        .iter()
        .filter(|waiver| !rules.iter().any(|rule| rule.id.value == waiver.rule));
    let findings: Vec<Finding> = strays
        .map(|waiver| {
            if waiver.rule.is_empty() {
                return waiver
                    .fault("waiver", "this waiver is not understood".into())
                    .help(FORM);
            }
            let help = Problem::new("")
                .suggest(&waiver.rule, rules.iter().map(|rule| &*rule.id))
                .help;
            Finding {
                help,
                ..waiver.fault(
                    &waiver.rule,
                    format!(
                        "this waiver is unused: no rule has the id `{}`",
                        waiver.rule
                    ),
                )
            }
        })
        .collect();
    (!findings.is_empty()).then(|| RuleResult {
        id: "waivers".to_owned(),
        kind: "waivers",
        about: "Each waiver names a rule.",
        evidence: Evidence::Source,
        adr: Vec::new(),
        why: None,
        outcome: Outcome {
            findings,
            checked: "each waiver names a rule".to_owned(),
            ..Outcome::default()
        },
        waived: Vec::new(),
        baselined: Vec::new(),
        sign_offs: Vec::new(),
        trials: None,
    })
}
