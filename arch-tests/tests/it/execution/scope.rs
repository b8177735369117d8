//! What a form may use at its place in a program, so that every program compiles.

use std::collections::BTreeSet;

const RETURN_TYPES: [&str; 4] = ["result", "option", "bool", "unit"];
const JUMPS: [&str; 3] = ["loop", "outer", "done"];
const LOCALS: [&str; 2] = ["flag", "outcome"];

/// A set of these words:
///
/// - one of [`RETURN_TYPES`], for what `return` takes, and `async` if `.await` is allowed;
/// - [`JUMPS`], for a plain `break` and for each label;
/// - [`LOCALS`], `item` and `event`, for the variables of those names;
/// - `tasks` and `shapes`, if the rule is tried on spawned tasks and on answers other than a `Result`.
#[derive(Clone, Debug, Default)]
pub struct Scope(BTreeSet<String>);

impl Scope {
    pub fn has(&self, words: &str) -> bool {
        words.split_whitespace().all(|word| self.0.contains(word))
    }

    /// Adds each word, after taking away what it hides.
    pub fn with(&self, words: &str) -> Self {
        words.split_whitespace().fold(self.clone(), |scope, word| {
            let mut scope = match word {
                "closure" => scope.without(&JUMPS).without(&["async"]),
                "function" => scope.with("closure bare").without(&["item"]),
                "task" => scope.with("closure async").without(&["event"]),
                // Another closure has borrowed the locals, or a `match` is testing them.
                "bare" => scope.without(&LOCALS),
                // The condition of a `while`, say, which nothing may jump out of.
                "head" => scope.without(&JUMPS),
                "done" => scope.without(&["loop"]),
                _ if RETURN_TYPES.contains(&word) => scope.without(&RETURN_TYPES),
                _ => scope,
            };
            scope.0.insert(word.to_owned());
            scope
        })
    }

    fn without(mut self, words: &[&str]) -> Self {
        self.0.retain(|word| !words.contains(&word.as_str()));
        self
    }
}
