//! Results as JSON.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::mutate::Trials;
use crate::rules::{Finding, Matched, Verdict, Witness};
use crate::run::{BaselineEntry, Coverage, Results, RuleResult, SignOff, Summary, Waived};

pub(super) const SCHEMA: u32 = 1;

#[derive(Serialize)]
pub(super) struct Report<'a> {
    schema: u32,
    rules: Vec<RuleReport<'a>>,
    fixed: &'a [BaselineEntry],
    summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    resolution: Option<&'a Coverage>,
}

#[derive(Serialize)]
struct RuleReport<'a> {
    id: &'a str,
    kind: &'a str,
    verdict: Verdict,
    adr: &'a [String],
    why: Option<&'a str>,
    checked: &'a str,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    counts: &'a BTreeMap<&'static str, usize>,
    notes: &'a [String],
    findings: &'a [Finding],
    waived: &'a [Waived],
    baselined: &'a [Finding],
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    sign_offs: &'a [SignOff],
    #[serde(flatten)]
    trials: Option<&'a Trials>,
    #[serde(skip_serializing_if = "Option::is_none")]
    matches: Option<&'a [Matched]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    witnesses: Option<&'a [Witness]>,
}

impl<'a> Report<'a> {
    pub fn new(results: &'a Results, with_evidence: bool) -> Self {
        let rule = |result: &'a RuleResult| RuleReport {
            id: &result.id,
            kind: result.kind,
            verdict: result.verdict(),
            adr: &result.adr,
            why: result.why.as_deref(),
            checked: &result.outcome.checked,
            counts: &result.outcome.counts,
            notes: &result.outcome.notes,
            findings: &result.outcome.findings,
            waived: &result.waived,
            baselined: &result.baselined,
            sign_offs: &result.sign_offs,
            trials: result.trials.as_ref(),
            matches: with_evidence.then_some(&result.outcome.matches),
            witnesses: with_evidence.then_some(&result.outcome.witnesses),
        };
        Self {
            schema: SCHEMA,
            rules: results.rules.iter().map(rule).collect(),
            fixed: &results.fixed,
            summary: results.summary(),
            resolution: results.coverage.as_ref(),
        }
    }
}

pub(super) fn pretty(value: &impl Serialize) -> String {
    serde_json::to_string_pretty(value).expect("reports have only string keys") + "\n"
}

pub(super) fn json(results: &Results) -> String {
    pretty(&Report::new(results, false))
}

/// As `check` gives it, with each rule's `matches` and `witnesses`.
pub fn json_with_evidence(results: &Results) -> String {
    pretty(&Report::new(results, true))
}
