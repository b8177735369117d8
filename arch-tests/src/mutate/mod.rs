//! Shows that a rule can fail: breaks the source in memory in the ways that the rule exists to
//! catch, and checks the rule again.

mod bans;
mod demands;
mod edit;
mod failures;
mod guards;
mod hosts;
mod plan;
mod sites;
mod spelling;
mod structure;
mod subjects;
#[cfg(test)]
mod tests;

use std::cell::LazyCell;
use std::sync::Arc;

use rayon::prelude::*;
use serde::Serialize;

use self::plan::{Mutant, Plan};
use crate::config::Kind;
use crate::diagnostic::{Error, Place};
use crate::graph::Graph;
use crate::rules::{self, Context, Finding, Verdict};

/// What came of mutating the source for one rule.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Trials {
    /// In the same order on every run.
    pub mutants: Vec<Trial>,
    /// The mutants that could not be made, each with the reason.
    pub unmade: Vec<String>,
}

/// One mutant, and what the rule made of it.
#[derive(Clone, Debug, Serialize)]
pub struct Trial {
    /// What is broken, such as "delete each call of `flush`".
    pub description: String,
    /// The first place that is changed.
    #[serde(flatten)]
    pub place: Place,
    /// How many places are changed together.
    pub sites: usize,
    /// Whether the rule failed, as it should.
    pub caught: bool,
    /// The rule's verdict on the broken source, without the findings that it had before.
    pub verdict: Verdict,
}

impl Trials {
    /// The mutants that the rule did not fail on.
    pub fn survivors(&self) -> impl Iterator<Item = &Trial> {
        self.mutants.iter().filter(|trial| !trial.caught)
    }
}

/// Tries every mutant of a source rule that passes, or has only the findings in `known`.
pub fn try_rule(context: &Context<'_>, known: &[Finding]) -> Result<Trials, Error> {
    let mut plan = Plan::new(context)?;
    match &context.rule.kind {
        Kind::AlwaysReaches(rule) => plan.always_reaches(rule)?,
        Kind::Reaches(rule) => plan.reaches(rule)?,
        Kind::NeverReaches(rule) => plan.never_reaches(rule)?,
        Kind::GuardedBy(rule) => plan.guarded_by(rule)?,
        Kind::FailureHandled(rule) => plan.failure_handled(rule)?,
        Kind::Deterministic(rule) => plan.deterministic(rule)?,
        Kind::OnlyCalledBy(rule) => plan.only_called_by(rule)?,
        Kind::NeverUses(rule) => plan.never_uses(rule)?,
        Kind::NeverHolds(rule) => plan.never_holds(rule)?,
        Kind::Layers(rule) => plan.layers(rule)?,
        Kind::NoCycles(rule) => plan.no_cycles(rule)?,
        _ => {}
    }
    let mutants = plan.mutants.par_iter();
    let results: Vec<_> = mutants
        .map(|mutant| trial(context, known, mutant))
        .collect();
    let mut trials = Trials {
        mutants: Vec::new(),
        unmade: plan.unmade,
    };
    for result in results {
        match result {
            Ok(trial) => trials.mutants.push(trial),
            Err(reason) => trials.unmade.push(reason),
        }
    }
    Ok(trials)
}

/// The trial, or why it says nothing about the rule.
fn trial(context: &Context<'_>, known: &[Finding], mutant: &Mutant) -> Result<Trial, String> {
    let Mutant {
        description,
        change,
    } = mutant;
    let unusable = || format!("{description}: the changed source could not be analysed");
    let program = change.applied_to(context.program).map_err(|_| unusable())?;
    let verdict_on = |graph: &Graph<'_>, in_a_hurry| {
        let broken = Context {
            program: &program,
            graph,
            explain: false,
            in_a_hurry,
            ..*context
        };
        let mut findings = rules::check_source(&broken).ok()?.findings;
        findings.sort();
        findings.dedup();
        Some(verdict_beyond(known, &findings))
    };
    // Most mutants are caught near what they change, and then the rest need not be read.
    let files = change.edits.iter().map(|edit| edit.span.file);
    let whole =
        LazyCell::new(|| Graph::knowing(&program, Arc::new(context.graph.knowledge_of(&program))));
    let nearby = match &context.rule.kind {
        kind if is_only_a_ban(kind) => {
            verdict_on(&Graph::of_files(&program, files.collect()), false)
        }
        // The other kinds can fail for want of a path, which only a whole search shows.
        Kind::AlwaysReaches(_) | Kind::GuardedBy(_) | Kind::NeverReaches(_) => {
            verdict_on(&whole, true)
        }
        _ => None,
    };
    let verdict = match nearby {
        Some(Verdict::Fail) => Verdict::Fail,
        _ => verdict_on(&whole, false).ok_or_else(unusable)?,
    };
    let caught = verdict == Verdict::Fail;
    if let Some(reason) = change.doubt.as_ref().filter(|_| !caught) {
        return Err(format!("{description}: {reason}"));
    }
    Ok(Trial {
        description: description.clone(),
        place: context.place(change.edits.first().ok_or_else(unusable)?.span),
        sites: change.edits.len(),
        caught,
        verdict,
    })
}

/// Whether a part of the code that breaks the rule breaks it whatever the rest of the code does.
fn is_only_a_ban(kind: &Kind) -> bool {
    match kind {
        Kind::NeverReaches(rule) => rule.on.is_empty() && rule.while_holding.is_empty(),
        Kind::Deterministic(_)
        | Kind::OnlyCalledBy(_)
        | Kind::NeverUses(_)
        | Kind::Layers(_)
        | Kind::NoCycles(_) => true,
        _ => false,
    }
}

/// The worst verdict of the findings that `known` does not account for.
fn verdict_beyond(known: &[Finding], findings: &[Finding]) -> Verdict {
    let count = |all: &[Finding], like: &Finding| {
        let is_like = |it: &&Finding| {
            (&it.item, &it.target, it.verdict) == (&like.item, &like.target, like.verdict)
        };
        all.iter().filter(is_like).count()
    };
    let is_new = |it: &&Finding| known.is_empty() || count(findings, it) > count(known, it);
    let verdicts = findings.iter().filter(is_new).map(|it| it.verdict);
    verdicts.max().unwrap_or(Verdict::Pass)
}
