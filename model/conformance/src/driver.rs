//! Runs histories on the model and on a system, and compares them after each step.

use crate::generate::Histories;
use crate::{Reference, Step, System, SystemError, Trace, TraceError, View, shrink};
use model::Outcome;
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

#[derive(Clone, Debug)]
pub struct Options {
    pub histories: usize,
    /// The length of each history.
    pub steps: usize,
    pub seed: u64,
    /// Where to save the trace of a failure.
    pub save: Option<PathBuf>,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            histories: 100,
            steps: 60,
            seed: 0,
            save: None,
        }
    }
}

/// What a passing check compared.
#[derive(Debug, Default)]
pub struct Report {
    pub histories: usize,
    /// How often each command had each outcome, such as `start-export: not-member`.
    pub outcomes: BTreeMap<String, usize>,
}

/// A history whose last step went wrong. It displays as a story.
pub struct Failure {
    pub steps: Vec<Step>,
    pub problem: Problem,
    pub saved: Option<Result<PathBuf, TraceError>>,
}

pub enum Problem {
    Differs(Vec<Mismatch>),
    NoAnswer(SystemError),
}

/// One place where the two disagree. `None` is a value that is not there.
#[derive(Debug, PartialEq)]
pub struct Mismatch {
    pub place: String,
    pub model: Option<Value>,
    pub system: Option<Value>,
}

/// Holds `system` to the model over random histories. A difference is shrunk before it is returned.
pub fn check(system: &mut dyn System, options: &Options) -> Result<Report, Failure> {
    let mut histories = Histories::new(options.seed, options.steps);
    let mut report = Report::default();
    for _ in 0..options.histories {
        let (history, shrinker) = histories.generate();
        let tally = |step: &Step, outcome: &Outcome, _: &View| {
            *report
                .outcomes
                .entry(crate::story::label(&step.command, outcome))
                .or_default() += 1;
        };
        if let Err(failure) = replay(system, &history, tally) {
            let mut failure = shrink::shrink(system, shrinker, failure);
            failure.saved = options
                .save
                .clone()
                .map(|path| Trace::new(failure.steps.clone()).save(&path).map(|()| path));
            return Err(failure);
        }
        report.histories += 1;
    }
    Ok(report)
}

/// Runs one history from the start. `agreed` sees each step on which both agree, with the state it left.
pub fn replay(
    system: &mut dyn System,
    steps: &[Step],
    mut agreed: impl FnMut(&Step, &Outcome, &View),
) -> Result<(), Failure> {
    let fail = |taken: usize, problem| Failure {
        steps: steps[..taken].to_vec(),
        problem,
        saved: None,
    };
    system
        .reset()
        .map_err(|error| fail(0, Problem::NoAnswer(error)))?;
    let mut reference = Reference::default();
    for (taken, step) in (1..).zip(steps) {
        let expected = reference.answer(step);
        let mut actual = system
            .step(step)
            .map_err(|error| fail(taken, Problem::NoAnswer(error)))?;
        actual.1.checkouts.sort();
        if actual != expected {
            let [model, system] = [expected, actual]
                .map(|(outcome, view)| serde_json::json!({ "outcome": outcome, "view": view }));
            let mut mismatches = Vec::new();
            if model["outcome"] != system["outcome"] {
                let (model, system) = (
                    model.get("outcome").cloned(),
                    system.get("outcome").cloned(),
                );
                mismatches.push(Mismatch {
                    place: "outcome".to_owned(),
                    model,
                    system,
                });
            }
            compare(
                "view",
                model.get("view"),
                system.get("view"),
                &mut mismatches,
            );
            return Err(fail(taken, Problem::Differs(mismatches)));
        }
        agreed(step, &expected.0, &expected.1);
    }
    Ok(())
}

fn compare(
    place: &str,
    model: Option<&Value>,
    system: Option<&Value>,
    mismatches: &mut Vec<Mismatch>,
) {
    match (model, system) {
        _ if model == system => {}
        (Some(Value::Object(model)), Some(Value::Object(system))) => {
            for key in model.keys().chain(system.keys()).collect::<BTreeSet<_>>() {
                compare(
                    &format!("{place}.{key}"),
                    model.get(key),
                    system.get(key),
                    mismatches,
                );
            }
        }
        (Some(Value::Array(model)), Some(Value::Array(system))) => {
            for index in 0..model.len().max(system.len()) {
                compare(
                    &format!("{place}[{index}]"),
                    model.get(index),
                    system.get(index),
                    mismatches,
                );
            }
        }
        _ => mismatches.push(Mismatch {
            place: place.to_owned(),
            model: model.cloned(),
            system: system.cloned(),
        }),
    }
}
