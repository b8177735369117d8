//! What a source rule is given to work with.

use crate::config::Rule;

/// One source rule, and the program that it is checked against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub rule: &'a Rule,
    /// Whether [`Outcome::matches`](super::Outcome::matches) and the witnesses are wanted.
    pub explain: bool,
}
