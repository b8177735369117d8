//! Runs the mutants of the source rules that pass. A survivor becomes a finding of its rule.

use super::{Results, RuleResult, Run};
use crate::config::{Evidence, Rule};
use crate::diagnostic::{Error, Problem};
use crate::mutate::{self, Trial};
use crate::rules::{Context, Finding, Step, Verdict};

impl Run<'_> {
    /// Checks the source rules with these `ids`, or all if there are none, and mutates those that pass.
    pub fn mutation(&self, ids: &[String]) -> Result<Results, Error> {
        let mut rules = self.select(super::Stage::Release, ids)?;
        let is_source = |rule: &&Rule| rule.kind.evidence() == Evidence::Source;
        if let Some(other) = rules.iter().find(|it| !ids.is_empty() && !is_source(it)) {
            let message = format!(
                "`{}` is not a rule about source code, so it has no mutants",
                other.id
            );
            return Err(other.id.problem(message).into());
        }
        rules.retain(is_source);
        if rules.is_empty() {
            return Err(
                Problem::new("there is nothing to mutate: no rule is about source code").into(),
            );
        }
        let mut results = self.rules(&rules)?;
        self.apply_baseline(&mut results, false)?;
        self.mutate(&mut results)?;
        Ok(results)
    }

    /// Tries the mutants of each source rule that passes in `results`.
    pub fn mutate(&self, results: &mut Results) -> Result<(), Error> {
        let rules = &self.project.rule_file()?.rules;
        let is_due =
            |it: &&mut RuleResult| it.evidence == Evidence::Source && it.verdict() == Verdict::Pass;
        let mut due = results.rules.iter_mut().filter(is_due).peekable();
        if due.peek().is_none() {
            return Ok(());
        }
        let (program, graph) = (self.project.program()?, &self.project.graph()?);
        for result in due {
            let Some(rule) = rules.iter().find(|rule| rule.id.value == result.id) else {
                continue;
            };
            (self.progress)(&format!("mutating for {}", rule.id));
            let waived = result.waived.iter().map(|it| &it.finding);
            let excused: Vec<Finding> = waived.chain(&result.baselined).cloned().collect();
            let context = Context {
                program,
                graph,
                rule,
                explain: false,
                in_a_hurry: false,
            };
            let trials = mutate::try_rule(&context, &excused)?;
            let findings = trials.survivors().map(|trial| survivor(rule, trial));
            result.outcome.findings.extend(findings);
            result.trials = Some(trials);
        }
        Ok(())
    }
}

fn survivor(rule: &Rule, trial: &Trial) -> Finding {
    let (what, help) = match trial.verdict {
        Verdict::Pass => (
            "the rule still passes",
            "narrow its exceptions, or correct its selectors, until it fails on this",
        ),
        _ => (
            "the rule is only unproven",
            "make this change by hand, and `arch-tests check` names what it can't resolve",
        ),
    };
    let message = format!("a mutant survived: {}, and {what}", trial.description);
    let declared = Step::new(rule.id.place.clone(), "this rule should fail");
    Finding::fail(trial.place.clone(), "mutant", &trial.description, message)
        .trace([declared])
        .help(help)
}
