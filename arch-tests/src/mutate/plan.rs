//! The mutants of one rule, while they are being worked out.

use super::edit::Change;
use crate::diagnostic::Error;
use crate::graph::{Entry, Graph, Selected};
use crate::resolve::{DefId, Defs, Program};
use crate::rules::Context;
use crate::syntax::Cfg;
use crate::workspace::Span;

pub struct Mutant {
    pub description: String,
    pub change: Change,
}

pub struct Plan<'a> {
    pub context: &'a Context<'a>,
    pub graph: &'a Graph<'a>,
    pub program: &'a Program,
    pub defs: &'a Defs,
    /// What the rule fixes.
    pub cfg: Cfg,
    pub mutants: Vec<Mutant>,
    pub unmade: Vec<String>,
}

impl<'a> Plan<'a> {
    pub fn new(context: &'a Context<'a>) -> Result<Self, Error> {
        Ok(Self {
            context,
            graph: context.graph,
            program: context.program,
            defs: context.program.defs(),
            cfg: context.cfg()?,
            mutants: Vec::new(),
            unmade: Vec::new(),
        })
    }

    /// Adds a mutant, or the reason why it can't be made.
    pub fn add(&mut self, description: String, change: Result<Change, String>) {
        match change {
            Ok(change)
                if self
                    .mutants
                    .iter()
                    .any(|it| it.change.edits == change.edits) => {}
            Ok(change) => self.mutants.push(Mutant {
                description,
                change,
            }),
            Err(reason) => self.unmade.push(format!("{description}: {reason}")),
        }
    }

    /// Whether some build that the rule looks at has `def`.
    pub fn counts(&self, def: DefId) -> bool {
        self.defs[def].cfg.is_compatible_with(self.cfg)
    }

    /// Reads the text of `span`, and what follows it in its file.
    pub fn read<T>(&self, span: Span, reader: impl FnOnce(&str, &str) -> T) -> Option<T> {
        let file = self.program.sources().get(span.file)?;
        let (start, end) = (span.start as usize, span.end as usize);
        Some(reader(file.text.get(start..end)?, file.text.get(end..)?))
    }

    /// What a macro's definition wrote has the span of the macro's name in the call.
    pub fn is_macro_name(&self, span: Span) -> bool {
        let is_called = |_: &str, rest: &str| {
            let rest = rest.trim_start();
            rest.starts_with('!') && !rest.starts_with("!=")
        };
        self.read(span, is_called).unwrap_or(true)
    }

    pub fn name(&self, def: DefId) -> String {
        self.graph.short_name(def)
    }
}

/// One selector of a key, by itself.
pub fn alone(selected: &Selected, entry: &Entry) -> Selected {
    Selected {
        key: selected.key,
        entries: vec![entry.clone()],
    }
}

/// Such as "`a` or `b`".
pub fn listed(selected: &Selected) -> String {
    let texts = selected
        .entries
        .iter()
        .map(|entry| format!("`{}`", entry.text));
    texts.collect::<Vec<_>>().join(" or ")
}

/// Enough pairs that each of `left` and each of `right` is in one.
pub fn pairs<'s, A, B>(left: &'s [A], right: &'s [B]) -> impl Iterator<Item = (&'s A, &'s B)> {
    let count = left.len().max(right.len());
    left.iter().cycle().zip(right.iter().cycle()).take(count)
}
