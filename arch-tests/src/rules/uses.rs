//! Turns a forbidden use into a finding.

use rustc_hash::FxHashSet;

use super::paths::settle;
use super::{Context, Finding, Step, Witness};
use crate::diagnostic::{Error, Place};
use crate::graph::{Dependency, Entry, Match, Node, Use, Used};
use crate::resolve::DefId;

impl Context<'_> {
    /// What a use is of: its whole path and its short name. For what is not known, the selector.
    pub(super) fn used_names(&self, used: &Use, entry: &Entry) -> (String, String) {
        match used.target {
            Used::Item(res) => (self.graph.path_of(res), self.graph.short_name_of(res)),
            Used::Unknown(_) => (entry.text.to_string(), entry.text.to_string()),
        }
    }

    pub(super) fn dependency_step(&self, Dependency { from, to, used }: &Dependency) -> Step {
        let graph = self.graph;
        let what = match used.target {
            Used::Item(res) => format!("`{}`", graph.short_name_of(res)),
            Used::Unknown(_) => "something".to_owned(),
        };
        let verb = if used.guessed { "may use" } else { "uses" };
        let (from, to) = (graph.path(*from), graph.path(*to));
        Step::new(
            self.place(used.span),
            format!("`{from}` {verb} {what} of `{to}`"),
        )
    }

    /// If the run explains, one use for each of `parts` that uses another, unless that is a finding.
    pub(super) fn allowed_uses(
        &self,
        parts: &FxHashSet<DefId>,
        findings: &[Finding],
    ) -> Result<Vec<Witness>, Error> {
        if !self.explain {
            return Ok(Vec::new());
        }
        let all = self.graph.dependencies(parts, self.cfg()?);
        let mut all = all.map_err(|errors| self.all_unreadable(errors))?;
        all.retain(|link| !link.used.guessed);
        let faulty: FxHashSet<&Place> = findings.iter().map(|finding| &finding.place).collect();
        let pairs = all.chunk_by(|a, b| (a.from, a.to) == (b.from, b.to));
        let is_faulty = |link: &Dependency| faulty.contains(&self.place(link.used.span));
        let witness = |uses: &[Dependency]| Witness {
            message: format!(
                "`{}` is free to use `{}`",
                self.graph.path(uses[0].from),
                self.graph.path(uses[0].to)
            ),
            trace: vec![self.dependency_step(&uses[0])],
        };
        Ok(pairs
            .filter(|uses| !uses.iter().any(is_faulty))
            .map(witness)
            .collect())
    }

    /// `used` is of something in `entry`, surely or perhaps. `remark` ends the message.
    pub(super) fn use_finding(
        &self,
        used: &Use,
        entry: &Entry,
        answer: Match,
        remark: &str,
    ) -> Finding {
        let graph = self.graph;
        let (place, item) = (self.place(used.span), graph.path(used.owner));
        let (owner, (target, name)) = (graph.short_name(used.owner), self.used_names(used, entry));
        let alias = used.through.map_or(String::new(), |alias| {
            format!(" through the alias `{}`", graph.short_name(alias))
        });
        if answer == Match::Yes {
            return Finding::fail(
                place,
                item,
                target,
                format!("`{owner}` uses `{name}`{alias}{remark}"),
            );
        }
        let is_unread = used.target == Used::Unknown(Node::Unread)
            || graph.defs().gaps().iter().any(|gap| gap.span == used.span);
        Finding::unproven(
            place,
            item,
            target,
            format!("`{owner}` may use `{name}`{alias}{remark}"),
        )
        .help(settle(is_unread))
    }
}
