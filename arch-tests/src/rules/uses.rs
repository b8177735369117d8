//! Turns a forbidden use into a finding.

use super::paths::settle;
use super::{Context, Finding};
use crate::graph::{Entry, Match, Node, Use, Used};

impl Context<'_> {
    /// What a use is of: its whole path and its short name. For what is not known, the selector.
    pub(super) fn used_names(&self, used: &Use, entry: &Entry) -> (String, String) {
        match used.target {
            Used::Item(res) => (self.graph.path_of(res), self.graph.short_name_of(res)),
            Used::Unknown(_) => (entry.text.to_string(), entry.text.to_string()),
        }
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
