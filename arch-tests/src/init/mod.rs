//! Writes a first rule file. Each rule in it was checked against the workspace, and holds.

mod examples;
mod structure;

use crate::api::Rule;
use crate::config::RuleFile;
use crate::diagnostic::{Error, Problem, TextFile};
use crate::graph::Graph;
use crate::rules::{self, Context, Verdict};

/// The text of a rule file for the workspace of `graph`.
pub fn rule_file(graph: &Graph<'_>) -> Result<String, Error> {
    let rules: Vec<String> = structure::rules(graph)
        .iter()
        .map(Rule::to_string)
        .collect();
    if rules.is_empty() {
        return Err(
            Problem::new("none of the usual first rules holds in this workspace")
                .help("write `arch-tests.toml` by hand")
                .into(),
        );
    }
    let commented = |(about, rule): (&str, Rule)| {
        format!("{about}\n{rule}")
            .lines()
            .map(|line| format!("# {line}\n"))
            .collect::<String>()
    };
    let examples: Vec<String> = examples::examples(graph)
        .into_iter()
        .map(commented)
        .collect();
    Ok(include_str!("template.toml")
        .replace("{rules}", &rules.join("\n"))
        .replace("{examples}", &examples.join("\n")))
}

fn holds(graph: &Graph<'_>, rule: &Rule) -> bool {
    let check = |rule| {
        rules::check_source(&Context {
            program: graph.program(),
            graph,
            rule,
            explain: false,
            in_a_hurry: false,
        })
    };
    let file = RuleFile::parse(&TextFile::new("", &rule.to_string()));
    file.as_ref().is_ok_and(|file| {
        file.rules
            .iter()
            .all(|rule| check(rule).is_ok_and(|outcome| outcome.verdict() == Verdict::Pass))
    })
}
