//! Results as SARIF 2.1.0: each path is a code flow, and a fingerprint holds no position.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::json::pretty;
use super::wording;
use crate::diagnostic::Place;
use crate::rules::{Finding, Verdict};
use crate::run::{Results, RuleResult};

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'/')
    .remove(b'.')
    .remove(b'-')
    .remove(b'_')
    .remove(b'~');

pub(super) fn sarif(results: &Results) -> String {
    let findings: Vec<Value> = results
        .rules
        .iter()
        .enumerate()
        .flat_map(|(index, result)| rule_results(index, result))
        .collect();
    pretty(&json!({
        "$schema": "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json",
        "version": "2.1.0",
        "runs": [{
            "tool": {"driver": {
                "name": env!("CARGO_PKG_NAME"),
                "version": env!("CARGO_PKG_VERSION"),
                "rules": results.rules.iter().map(descriptor).collect::<Vec<_>>(),
            }},
            "columnKind": "unicodeCodePoints",
            "results": findings,
            "properties": {"summary": results.summary()},
        }],
    }))
}

/// Braces would be read as placeholders, and `[text](target)` as a link.
fn message(text: &str) -> Value {
    json!({"text": text.replace('{', "{{").replace('}', "}}").replace("](", "\\](")})
}

fn descriptor(result: &RuleResult) -> Value {
    let mut tags = vec![result.kind];
    tags.extend(result.adr.iter().map(String::as_str));
    tags.sort_unstable();
    tags.dedup();
    json!({
        "id": result.id,
        "shortDescription": message(result.why.as_deref().unwrap_or(result.about)),
        "fullDescription": message(result.about),
        "help": message(&format!("`arch-tests explain {}` shows the evidence.", result.id)),
        "defaultConfiguration": {"level": "error"},
        "properties": {"tags": tags},
    })
}

fn location(place: &Place) -> Value {
    json!({
        "artifactLocation": {"uri": utf8_percent_encode(&place.file, ESCAPED_IN_PATH).to_string(), "uriBaseId": "%SRCROOT%"},
        "region": {"startLine": place.line, "startColumn": place.column, "endLine": place.line, "endColumn": place.end_column},
    })
}

fn step((place, text): (&Place, &str)) -> Value {
    json!({"location": {"physicalLocation": location(place), "message": message(text)}})
}

fn rule_results(index: usize, result: &RuleResult) -> Vec<Value> {
    let mut seen = BTreeMap::new();
    let mut fingerprint = |finding: &Finding| {
        let identity = [&result.id, &finding.item, &finding.target]
            .map(String::as_str)
            .join("\0");
        let hash = sha1_smol::Sha1::from(&identity).digest();
        format!(
            "{hash}:{}",
            seen.entry(identity)
                .and_modify(|count| *count += 1)
                .or_insert(1)
        )
    };
    let findings = result.outcome.findings.iter().map(|finding| {
        let remarks = wording::remarks(result, finding).into_iter().map(|(label, text)| format!("\n{label}: {text}"));
        let mut value = json!({
            "ruleId": result.id,
            "ruleIndex": index,
            "level": if finding.verdict == Verdict::Fail { "error" } else { "warning" },
            "message": message(&format!("{}{}", finding.message, remarks.collect::<String>())),
            "locations": [{"physicalLocation": location(&finding.place), "logicalLocations": [{"fullyQualifiedName": finding.item}]}],
            "partialFingerprints": {"archTestsIdentity/v1": fingerprint(finding)},
            "properties": {"verdict": finding.verdict, "target": finding.target},
        });
        if !finding.trace.is_empty() {
            let steps: Vec<Value> = wording::path(finding).map(step).collect();
            value["codeFlows"] = json!([{"threadFlows": [{"locations": steps}]}]);
        }
        value
    });
    findings.collect()
}
