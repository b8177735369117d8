//! Selectors that match nothing, or too much, and what was probably meant.

use super::Entry;
use crate::diagnostic::Problem;
use crate::graph::Graph;
use crate::resolve::{DefId, DefKind};

/// How many near names a message lists.
const NEAREST: usize = 5;
/// How many of an ambiguous selector's items a message lists.
const LISTED: usize = 12;

impl Graph<'_> {
    pub(super) fn mistake_in(&self, entry: &Entry) -> Option<Problem> {
        let text = &entry.text;
        if entry.items.is_empty() && entry.inherited.is_empty() && entry.outside.is_empty() {
            let problem = text.problem(format!("`{text}` matches nothing in the workspace"));
            return Some(problem.help(self.nearest_names(entry, false)));
        }
        let own: Vec<DefId> = entry
            .items
            .iter()
            .copied()
            .filter(|&def| !self.defs().is_stub(def))
            .collect();
        if entry.selector.has_wildcard() || self.are_all_related(&own) {
            return None;
        }
        let mut paths: Vec<String> = own
            .iter()
            .map(|&def| self.distinct_path(def, &own))
            .collect();
        paths.sort();
        paths.dedup();
        let more = match paths.len().saturating_sub(LISTED) {
            0 => String::new(),
            rest => format!(", and {rest} more"),
        };
        paths.truncate(LISTED);
        let problem = text.problem(format!(
            "`{text}` matches unrelated items: `{}`{more}",
            paths.join("`, `")
        ));
        Some(problem.help("write more of the path to pick one, or list those that you mean"))
    }

    /// Its path, with the prefix that tells it from another of `others`.
    fn distinct_path(&self, def: DefId, others: &[DefId]) -> String {
        let (defs, path) = (self.defs(), self.path(def));
        let has_twin = others
            .iter()
            .any(|&other| other != def && defs[other].parent == defs[def].parent);
        match defs[def].kind {
            DefKind::Module if defs[def].parent.is_none() => format!("::{path}"),
            DefKind::Module if has_twin => format!("mod:{path}"),
            DefKind::Function(_) if has_twin => format!("fn:{path}"),
            _ => path,
        }
    }

    fn are_all_related(&self, items: &[DefId]) -> bool {
        let mut rest = items.to_vec();
        let mut joined: Vec<DefId> = rest.pop().into_iter().collect();
        while let Some(item) = joined.pop() {
            joined.extend(rest.extract_if(.., |other| self.are_related(item, *other)));
        }
        rest.is_empty()
    }

    fn are_related(&self, a: DefId, b: DefId) -> bool {
        let defs = self.defs();
        let subject = |def: DefId| {
            let block = defs
                .ancestors(def)
                .find(|&def| matches!(defs[def].kind, DefKind::Impl(_)));
            block.and_then(|block| self.subject_of(block))
        };
        let contains = |outer: DefId, inner: DefId| {
            defs.is_within(inner, outer) || subject(inner) == Some(outer)
        };
        let declared = |def: DefId| self.program.declaration_of(def).unwrap_or(def);
        let foreign_trait = |def: DefId| {
            Some(
                self.program
                    .impl_header(self.holding_impl(def)?)
                    .bound?
                    .head(),
            )
        };
        let is_alike =
            std::mem::discriminant(&defs[a].kind) == std::mem::discriminant(&defs[b].kind);
        let (first, second) = (defs[a].cfg, defs[b].cfg);
        // `unix` and `windows` are alternatives although nothing says that they exclude each other.
        let are_alternatives = !first.is_compatible_with(second)
            || is_alike && first != second && !first.is_always() && !second.is_always();
        contains(a, b)
            || contains(b, a)
            || are_alternatives
            || declared(a) == declared(b)
            || subject(a).is_some() && subject(a) == subject(b)
            || foreign_trait(a).is_some() && foreign_trait(a) == foreign_trait(b)
            || is_alike && self.path(a) == self.path(b)
    }

    /// The nearest names, for a selector into a stubbed crate that finds nothing in the stub.
    pub fn misspelling(&self, entry: &Entry) -> Option<String> {
        let is_stubbed = |krate: &crate::resolve::Crate| {
            krate.is_stub && entry.outside.iter().any(|path| path[0].0 == krate.name)
        };
        let is_lost = entry.items.is_empty()
            && entry.inherited.is_empty()
            && self.defs().crates().iter().any(is_stubbed);
        is_lost.then(|| self.nearest_names(entry, true))
    }

    /// Says which names are nearest to a selector, among the stubs' or among the workspace's.
    fn nearest_names(&self, entry: &Entry, in_stubs: bool) -> String {
        let defs = self.defs();
        let qualifier = entry.selector.qualifier.iter().flat_map(|(ty, _)| &ty.path);
        let written: Vec<&str> = qualifier
            .chain(&entry.selector.path)
            .map(|glob| glob.0.as_str())
            .filter(|name| *name != "**")
            .collect();
        let likeness = |path: &str| -> f64 {
            let pairs = written.iter().rev().zip(path.rsplit("::"));
            let alike = |(a, b): (&&str, &str)| {
                strsim::jaro_winkler(
                    &a.to_lowercase(),
                    &b.trim_matches(['<', '>']).to_lowercase(),
                )
            };
            pairs.map(alike).sum()
        };
        let candidates = defs.ids().filter(|&def| {
            defs.is_stub(def) == in_stubs && self.is_nameable(def) && !self.is_derived(def)
        });
        let paths = candidates.map(|def| self.path(def));
        let dependencies = defs
            .outside_crates()
            .iter()
            .filter(|_| !in_stubs)
            .map(|name| {
                [&[name.as_str()], written.get(1..).unwrap_or_default()]
                    .concat()
                    .join("::")
            });
        let is_near_crate = |path: &String| {
            written.first().is_some_and(|first| {
                strsim::damerau_levenshtein(first, crate::graph::calls::crate_of(path)) <= 2
            })
        };
        let mut ranked: Vec<(f64, String)> = paths
            .chain(dependencies.filter(is_near_crate))
            .map(|path| (likeness(&path), path))
            .collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0).then_with(|| a.1.cmp(&b.1)));
        ranked.dedup_by(|a, b| a.1 == b.1);
        let best = ranked.first().map_or(0.0, |(likeness, _)| *likeness);
        let near = ranked
            .iter()
            .take(NEAREST)
            .filter(|(likeness, _)| *likeness >= best - 0.25);
        let names: Vec<&str> = near.map(|(_, path)| path.as_str()).collect();
        match names.as_slice() {
            [only] => format!("did you mean `{only}`?"),
            _ => format!("the nearest names are `{}`", names.join("`, `")),
        }
    }
}
