//! What is costly to work out, and so outlives a graph: for the next run, and past an edit.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::network::Network;
use super::uses::Uses;
use super::{Graph, Layout, Node};
use crate::memo::Memo;
use crate::resolve::{DefId, Program, Typed};
use crate::workspace::Span;

/// It belongs to one program.
#[derive(Default)]
pub struct Knowledge {
    pub(super) network: Network,
    pub(super) uses: Memo<DefId, Uses>,
    pub(super) layouts: Memo<DefId, Arc<Layout>>,
}

impl Graph<'_> {
    /// What still holds of `edited`, which was made from this graph's program.
    pub fn knowledge_of(&self, edited: &Program) -> Knowledge {
        let Some(files) = edited.edited_bodies() else {
            return Knowledge::default();
        };
        let written = |&def: &DefId| self.defs().is_written_in(def, files);
        let touched: FxHashSet<DefId> = self.defs().ids().filter(written).collect();
        let is_touched = |def: DefId| touched.contains(&def);
        if self.changes_hidden_type(edited, is_touched) {
            return Knowledge::default();
        }
        let stays = |span: Span| !files.contains(&span.file);
        let known = &self.known;
        Knowledge {
            network: known.network.filtered(|node, edges| {
                match (node, edges) {
                    // The implementations are the same, and these edges have no place in the workspace.
                    (Node::Dispatch(_), _) => true,
                    (_, Err(_)) => false,
                    // A function's edges are where it is written.
                    (Node::Function(it), _) if !self.is_derived(it.def) => !is_touched(it.def),
                    (_, Ok(all)) => {
                        !node.def().is_some_and(is_touched) && all.iter().all(|it| stays(it.span))
                    }
                }
            }),
            uses: known.uses.filtered(|&owner, uses| {
                !is_touched(owner)
                    && uses
                        .as_ref()
                        .is_ok_and(|all| all.iter().all(|it| stays(it.span)))
            }),
            layouts: known.layouts.filtered(|&def, _| !is_touched(def)),
        }
    }

    /// The type behind an `impl Trait` is all of a body that the edges of other code depend on.
    fn changes_hidden_type(&self, edited: &Program, is_touched: impl Fn(DefId) -> bool) -> bool {
        self.program.inferred().into_iter().any(|(def, before)| {
            let is_same = |now: Typed<'_>| now.inference.hidden() == before.hidden();
            !before.hidden().is_empty()
                && is_touched(def)
                && !edited.typed(def).is_some_and(|now| now.is_ok_and(is_same))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resolve::fixture;
    use crate::workspace::FileId;

    const EDITED: &str = "mod other;
pub fn first() { quiet() }
pub fn quiet() {}
pub fn shown() -> impl std::fmt::Debug { 1u8 }
#[derive(Debug)] pub struct Held(other::Loud);
";
    const OTHER: &str = r#"--- src/other.rs
pub struct Loud;
impl std::fmt::Debug for Loud { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }
pub fn caller(any: &dyn std::fmt::Debug) { crate::first(); format!("{:?} {:?}", crate::shown(), vec![any]); }"#;

    /// Every edge that the workspace's functions lead to.
    fn all_edges(graph: &Graph<'_>) -> Vec<String> {
        let written = graph.defs().ids().filter(|&def| graph.is_written(def));
        let mut nodes: indexmap::IndexSet<Node> = written
            .map(|def| Node::Function(graph.generic(def)))
            .collect();
        let mut lines = Vec::new();
        while let Some(&node) = nodes.get_index(lines.len()) {
            let edges = graph.edges(node).unwrap();
            nodes.extend(edges.iter().map(|edge| edge.to));
            let ends = edges
                .iter()
                .map(|edge| (graph.full_name_of(edge.to), edge.span));
            lines.push(format!("{:?}", Vec::from_iter(ends)));
        }
        lines
    }

    /// Checks the graph after one edit against a fresh one, and says whether the other file's edges were kept.
    #[track_caller]
    fn keeps_edges(old: &str, new: &str) -> bool {
        let before = fixture::program(&format!("{EDITED}{OTHER}"));
        let graph = Graph::new(&before);
        let unedited = all_edges(&graph);
        let edit = (FileId::new("src/lib.rs"), EDITED.replacen(old, new, 1));
        let after = before.edited([edit]).unwrap();
        let (kept, fresh) = (graph.knowledge_of(&after), Graph::new(&after));
        let caller = Node::Function(fresh.generic(fixture::def(after.defs(), "caller")));
        let mut is_kept = true;
        let probe = kept.network.filtered(|_, _| true);
        probe.junction(probe.number(caller)).edges(|| {
            is_kept = false;
            Ok(Arc::default())
        });
        assert_eq!(
            all_edges(&Graph::knowing(&after, kept.into())),
            all_edges(&fresh)
        );
        assert_ne!(all_edges(&fresh), unedited);
        is_kept
    }

    #[test]
    fn an_edit_within_a_body_keeps_the_edges_of_other_files() {
        assert!(keeps_edges("{ quiet() }", "{ shown();\n\n quiet() }"));
    }

    #[test]
    fn another_hidden_type_or_item_changes_them() {
        assert!(!keeps_edges("1u8", "other::Loud"));
        assert!(!keeps_edges(
            "mod other;",
            "mod other; fn added() { first() }"
        ));
    }
}
