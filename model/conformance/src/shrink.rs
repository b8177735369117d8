//! Shortens a history that shows a difference.

use crate::generate::Shrinker;
use crate::{Failure, Problem, Step, System, replay};
use serde_json::Value;
use std::collections::BTreeSet;

/// Shrinks until dropping one step, dropping two, or merging two subjects or rooms hides the difference.
///
/// A system that gives no answer is not asked again, since each hang would cost a whole timeout.
pub fn shrink(system: &mut dyn System, shrinker: Shrinker, failure: Failure) -> Failure {
    if let Problem::NoAnswer(_) = failure.problem {
        return failure;
    }
    let mut search = Search {
        system,
        best: failure,
        answers: true,
    };
    shrinker.shrink(search.best.steps.len(), |steps| search.differs(steps));
    // The library makes one pass, and so keeps steps that only a step dropped later needed.
    while simpler(&search.best.steps)
        .iter()
        .any(|steps| search.differs(steps))
    {}
    search.best
}

struct Search<'a> {
    system: &'a mut dyn System,
    best: Failure,
    answers: bool,
}

impl Search<'_> {
    /// Whether `steps` shows a difference no later than the best so far, which it then replaces.
    fn differs(&mut self, steps: &[Step]) -> bool {
        if !self.answers {
            return false;
        }
        match replay(
            self.system,
            &steps[..steps.len().min(self.best.steps.len())],
            |_, _, _| {},
        ) {
            Ok(()) => false,
            Err(Failure {
                problem: Problem::NoAnswer(_),
                ..
            }) => {
                self.answers = false;
                false
            }
            Err(failure) => {
                self.best = failure;
                true
            }
        }
    }
}

fn simpler(steps: &[Step]) -> Vec<Vec<Step>> {
    let without = |first, second| {
        let kept = steps
            .iter()
            .enumerate()
            .filter(|(index, _)| *index != first && *index != second);
        kept.map(|(_, step)| step.clone()).collect()
    };
    let singles = (0..steps.len()).map(|index| without(index, index));
    let pairs =
        (0..steps.len()).flat_map(|second| (0..second).map(move |first| without(first, second)));
    singles
        .chain(merges(steps, &["subject", "by", "keeper"]))
        .chain(merges(steps, &["room"]))
        .chain(pairs)
        .collect()
}

/// Each history in which one id, wherever it stands in one of `fields`, is replaced by another in use.
fn merges(steps: &[Step], fields: &[&str]) -> Vec<Vec<Step>> {
    fn ids<'a>(steps: &'a mut Value, fields: &'a [&str]) -> impl Iterator<Item = &'a mut Value> {
        let commands = steps
            .as_array_mut()
            .into_iter()
            .flatten()
            .filter_map(|step| step["command"].as_object_mut());
        commands
            .flatten()
            .filter(|(key, _)| fields.contains(&key.as_str()))
            .map(|(_, id)| id)
    }
    let mut json = serde_json::json!(steps);
    let used: BTreeSet<u64> = ids(&mut json, fields)
        .filter_map(|id| id.as_u64())
        .collect();
    let choices = used
        .iter()
        .flat_map(|&kept| used.range(kept + 1..).map(move |&merged| (kept, merged)));
    choices
        .map(|(kept, merged)| {
            let mut json = json.clone();
            ids(&mut json, fields)
                .filter(|id| **id == merged)
                .for_each(|id| *id = kept.into());
            serde_json::from_value(json).expect("one id in place of another")
        })
        .collect()
}
