//! Runs the tables in `tests/verdicts`: small workspaces, each with a rule and its right verdict.
//!
//! An entry of a table is a word and a text, which goes on over the indented lines below it:
//!
//! - `rule` has the keys of a rule, apart by `;`, and `given` has code. Both hold until the next.
//! - `pass`, `fail`, `unproven` and `error` have more code, in the format of [`fixture`].
//! - `fail/pass`, and any other two, stand for two cases: `«this¦that»` is where they differ.
//! - `says` has text that the findings or the error of the first case above it must hold.
//!
//! `VERDICTS=one,two` runs only the cases whose place or code has one of those words.

use std::fmt::Write;
use std::path::Path;

use rayon::prelude::*;

use super::{Context, check_source};
use crate::config::RuleFile;
use crate::diagnostic::{Error, TextFile};
use crate::graph::Graph;
use crate::resolve::fixture;

struct Case {
    place: String,
    rule: String,
    code: String,
    verdict: String,
    says: Vec<String>,
}

#[test]
fn every_case_gets_its_verdict() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/verdicts");
    let only = std::env::var("VERDICTS").unwrap_or_default();
    let tables = walkdir::WalkDir::new(folder).min_depth(1);
    let mut cases = Vec::new();
    for table in tables.sort_by_file_name().into_iter().map(Result::unwrap) {
        let text = std::fs::read_to_string(table.path()).unwrap();
        cases.extend(read_table(&table.file_name().to_string_lossy(), &text));
    }
    let is_picked = |case: &Case, word: &str| case.place.contains(word) || case.code.contains(word);
    cases.retain(|case| only.split(',').any(|word| is_picked(case, word)));
    assert!(!cases.is_empty(), "no case has `{only}`");
    let wrong: Vec<String> = cases.par_iter().filter_map(fault_in).collect();
    let (count, total) = (wrong.len(), cases.len());
    assert!(count == 0, "{}\n{count} of {total}", wrong.join("\n"));
}

fn fault_in(case: &Case) -> Option<String> {
    let (verdict, output) = check(&case.rule, &case.code);
    let unsaid = case.says.iter().find(|text| !output.contains(*text));
    let wanted = match unsaid {
        _ if verdict != case.verdict => format!("{}, not {verdict}", case.verdict),
        unsaid => format!("`{}` to be said", unsaid?),
    };
    Some(format!("{}: expected {wanted}\n{output}", case.place))
}

/// The verdict, and the findings with their paths or the error.
fn check(rule: &str, code: &str) -> (String, String) {
    let is_named = |name: &str| code.contains(name) || rule.contains(name);
    let program = match fixture::load_with(code, is_named) {
        Ok(program) => program,
        Err(error) => return ("error".to_owned(), fixture::messages(&error)),
    };
    let text = format!("[[rule]]\nid = 'rule'\n{}", rule.replace("; ", "\n"));
    let checked = || -> Result<_, Error> {
        let file = RuleFile::parse(&TextFile::new("arch-tests.toml", &text))?;
        check_source(&Context {
            program: &program,
            graph: &Graph::new(&program),
            rule: &file.rules[0],
            explain: false,
            in_a_hurry: false,
        })
    };
    let outcome = match checked() {
        Ok(outcome) => outcome,
        Err(error) => return ("error".to_owned(), error.to_string()),
    };
    let mut output = format!("  findings: {}\n", outcome.findings.len());
    for finding in &outcome.findings {
        writeln!(output, "  {}", finding.message).unwrap();
        for step in &finding.trace {
            writeln!(output, "    {}", step.message).unwrap();
        }
    }
    for note in &outcome.notes {
        writeln!(output, "  {note}").unwrap();
    }
    (outcome.verdict().to_string(), output)
}

fn read_table(name: &str, text: &str) -> Vec<Case> {
    let mut entries: Vec<(usize, &str, String)> = Vec::new();
    for (index, line) in text.lines().enumerate() {
        match (
            line.split_once(' ').unwrap_or((line, "")),
            entries.last_mut(),
        ) {
            (("#", _) | ("", ""), _) => {}
            (("", _), Some((.., text))) => write!(text, "\n{line}").unwrap(),
            ((word, rest), _) => entries.push((index + 1, word, rest.trim().to_owned())),
        }
    }
    let (mut rule, mut given) = (String::new(), String::new());
    let (mut cases, mut first) = (Vec::<Case>::new(), 0);
    for (line, word, text) in entries {
        match word {
            "rule" => rule = text,
            "given" => given = text,
            "says" => cases[first].says.push(text),
            verdicts => {
                first = cases.len();
                cases.extend(verdicts.split('/').enumerate().map(|(side, verdict)| Case {
                    place: format!("{name}:{line}"),
                    rule: one_side(&rule, side),
                    code: one_side(&format!("{given}\n{text}"), side),
                    verdict: verdict.to_owned(),
                    says: Vec::new(),
                }));
            }
        }
    }
    cases
}

fn one_side(text: &str, side: usize) -> String {
    let parts = text.split(['«', '»']).enumerate();
    let picked = parts.map(|(index, part)| match index % 2 {
        0 => part,
        _ => part.split('¦').nth(side).unwrap(),
    });
    picked.collect()
}
