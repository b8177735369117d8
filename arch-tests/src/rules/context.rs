//! What a source rule is given to work with.

use super::{Matched, MatchedItem};
use crate::config::{Rule, Text};
use crate::diagnostic::{Error, Place, Problem};
use crate::graph::{Entry, Graph, Root, Selected};
use crate::resolve::{DefId, Program};
use crate::syntax::{Cfg, SyntaxError};
use crate::workspace::{Sources, Span};

/// One source rule, and the program that it is checked against.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub program: &'a Program,
    /// Shared by all the rules of a run.
    pub graph: &'a Graph<'a>,
    pub rule: &'a Rule,
    /// Whether [`Outcome::matches`](super::Outcome::matches) and the witnesses are wanted.
    pub explain: bool,
    /// Whether to look only for the faults that are near the functions of `from`, and leave the rest unproven.
    pub in_a_hurry: bool,
}

impl Context<'_> {
    pub fn place(&self, span: Span) -> Place {
        self.program.sources().place(span)
    }

    /// What the selectors under `key` match.
    pub fn select(&self, key: &'static str, texts: &[Text]) -> Result<Selected, Error> {
        self.graph.select(key, texts)
    }

    /// What the selectors under several keys match, or the mistakes in all of them.
    pub fn select_all<const N: usize>(
        &self,
        keys: [(&'static str, &[Text]); N],
    ) -> Result<[Selected; N], Error> {
        let mut mistakes = Error::default();
        let selected =
            keys.map(|(key, texts)| mistakes.keep(self.select(key, texts)).unwrap_or_default());
        mistakes.into_result().map(|()| selected)
    }

    /// The functions at which paths start. A selector that gives none is a mistake.
    pub fn roots(&self, from: &Selected) -> Result<Vec<Root>, Error> {
        self.require(from, "no function with a body in the workspace", |entry| {
            let alone = Selected {
                key: from.key,
                entries: vec![entry.clone()],
            };
            !self.graph.roots(&alone).is_empty()
        })?;
        Ok(self.graph.roots(from))
    }

    /// Refuses each selector that `is_useful` rejects, as one that selects `what`.
    pub fn require(
        &self,
        selected: &Selected,
        what: &str,
        is_useful: impl Fn(&Entry) -> bool,
    ) -> Result<(), Error> {
        let useless = selected.entries.iter().filter(|entry| !is_useful(entry));
        let problem = |Entry { text, .. }: &Entry| {
            text.problem(format!(
                "`{text}` in `{}` selects {what}, so there is nothing to check",
                selected.key
            ))
        };
        useless.map(problem).collect::<Error>().into_result()
    }

    /// Refuses each selector that matches nothing in the workspace.
    pub fn require_own(&self, selected: &Selected) -> Result<(), Error> {
        let defs = self.program.defs();
        self.require(selected, "nothing in the workspace", |entry| {
            entry.contents().iter().any(|&def| !defs.is_stub(def))
        })
    }

    /// The conditions that the rule's `cfg` fixes.
    pub fn cfg(&self) -> Result<Cfg, Error> {
        let mut all = Cfg::ALWAYS;
        for text in &self.rule.cfg {
            let cfg = Cfg::parse(text)
                .map_err(|why| text.problem(format!("`{text}` is not a `cfg` condition: {why}")))?;
            if !all.is_compatible_with(cfg) {
                return Err(text
                    .problem(format!(
                        "no build has `{text}` here, so there is nothing to check"
                    ))
                    .into());
            }
            all = all.and(cfg);
        }
        Ok(all)
    }

    /// What each selector matched, if the run explains.
    pub fn matches<'s>(&self, all: impl IntoIterator<Item = &'s Selected>) -> Vec<Matched> {
        let of_key = |selected: &'s Selected| {
            selected.entries.iter().map(move |entry| Matched {
                key: selected.key,
                selector: entry.text.to_string(),
                items: entry
                    .items()
                    .iter()
                    .copied()
                    .chain(entry.inherited())
                    .map(|def| self.matched_item(def))
                    .collect(),
            })
        };
        all.into_iter()
            .filter(|_| self.explain)
            .flat_map(of_key)
            .collect()
    }

    pub(super) fn matched_item(&self, def: DefId) -> MatchedItem {
        let defs = self.program.defs();
        MatchedItem {
            path: self.graph.path(def),
            place: (!defs.is_stub(def)).then(|| self.place(defs[def].span)),
        }
    }

    /// A note for each selector of outside items that `is_used` rejects: it may be misspelt.
    pub fn unused(&self, selected: &Selected, is_used: impl Fn(&Entry) -> bool) -> Vec<String> {
        let defs = self.program.defs();
        let is_outside = |entry: &&Entry| {
            entry.is_outside() && entry.items().iter().all(|&def| defs.is_stub(def))
        };
        let note = |entry: &Entry| {
            let unused = format!(
                "`{}` in `{}` matched no use in the code that this rule read",
                entry.text, selected.key
            );
            match self.graph.misspelling(entry) {
                Some(nearest) => format!("{unused}, and no stub has it; {nearest}"),
                None => unused,
            }
        };
        selected
            .entries
            .iter()
            .filter(is_outside)
            .filter(|entry| !is_used(entry))
            .map(note)
            .collect()
    }

    /// A body that the rule needs does not parse.
    pub fn unreadable(&self, error: &SyntaxError) -> Problem {
        syntax_problem(self.program.sources(), error)
    }
}

pub fn syntax_problem(sources: &Sources, error: &SyntaxError) -> Problem {
    Problem::at(&sources.place(error.span), &error.message)
}
