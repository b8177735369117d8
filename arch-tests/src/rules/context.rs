//! What a source rule is given to work with.

use crate::config::Rule;
use crate::diagnostic::{Place, Problem};
use crate::resolve::Program;
use crate::syntax::SyntaxError;
use crate::workspace::{Sources, Span};

/// One source rule, and the program that it is checked against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub program: &'a Program,
    pub rule: &'a Rule,
    /// Whether [`Outcome::matches`](super::Outcome::matches) and the witnesses are wanted.
    pub explain: bool,
}

impl Context<'_> {
    pub fn place(&self, span: Span) -> Place {
        self.program.sources().place(span)
    }

    /// A body that the rule needs does not parse.
    pub fn unreadable(&self, error: &SyntaxError) -> Problem {
        syntax_problem(self.program.sources(), error)
    }
}

pub fn syntax_problem(sources: &Sources, error: &SyntaxError) -> Problem {
    Problem::at(&sources.place(error.span), &error.message)
}
