//! How much of the source that the rules read could be resolved, and what could not.

use serde::Serialize;

use crate::resolve::{Call, CallKind, Callee, Program};
use crate::rules::Step;

/// The written calls in the bodies that were read.
#[derive(Clone, Debug, Serialize)]
pub struct Coverage {
    /// How many bodies were read.
    pub bodies: usize,
    /// How many calls they hold.
    pub calls: usize,
    /// How many of those have a known callee.
    pub resolved: usize,
    /// The others, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub unresolved: Option<Vec<Step>>,
    /// The source files that no `mod` declares, if they were asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub undeclared: Option<Vec<String>>,
}

impl Coverage {
    pub(crate) fn of(program: &Program, list_unresolved: bool, list_undeclared: bool) -> Self {
        let bodies = program.inferred();
        let calls = || {
            bodies
                .iter()
                .flat_map(|(_, body)| body.calls())
                .filter(|call| call.kind == CallKind::Written)
        };
        let guesses = || {
            calls().filter_map(|call| match &call.callee {
                Callee::Guess { name, .. } => Some((call.span, name)),
                _ => None,
            })
        };
        let unresolved = list_unresolved.then(|| {
            let mut steps: Vec<Step> = guesses()
                .map(|(span, name)| {
                    Step::new(
                        program.sources().place(span),
                        format!("`{name}` could not be resolved"),
                    )
                })
                .collect();
            steps.sort();
            steps.dedup();
            steps
        });
        let undeclared = list_undeclared.then(|| {
            program
                .undeclared_files()
                .iter()
                .map(ToString::to_string)
                .collect()
        });
        let is_guess = |call: &Call| matches!(call.callee, Callee::Guess { .. });
        let (calls, resolved) = calls().fold((0, 0), |(all, resolved), call| {
            (all + 1, resolved + usize::from(!is_guess(call)))
        });
        Self {
            bodies: bodies.len(),
            calls,
            resolved,
            unresolved,
            undeclared,
        }
    }
}
