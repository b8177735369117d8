//! Which calls give away the order of a hashed collection.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::follow::Fate;
use super::keys::Distinct;
use super::{Determinism, Nondeterminism, Verdict};
use crate::graph::{Beyond, Edge, EdgeKind, Match, Node};
use crate::resolve::{Head, Instance, Ty};
use crate::syntax::Mark;

/// Hash order comes out of a call.
#[derive(Clone, Copy)]
pub(super) struct Revealed {
    answer: Match,
    pub distinct: Distinct,
    /// As the call's own result, and not inside a stub that the collection was given to.
    pub is_result: bool,
}

impl Determinism<'_> {
    pub(super) fn hash_order(&self, owner: Instance, edge: &Edge, from_root: bool) -> Verdict {
        let revealed = self.reveals(edge)?;
        let matters_at = match self.follower(owner, 0)?.fate_of(edge, revealed) {
            Fate::Harmless => return None,
            // Each caller answers for what it does with the iterator.
            Fate::Returned(_) if !from_root => return None,
            Fate::Returned(_) => None,
            Fate::Matters(span) => Some(span),
        };
        Some((revealed.answer, Nondeterminism::HashOrder(matters_at)))
    }

    fn reveals(&self, edge: &Edge) -> Option<Revealed> {
        let is_call = matches!(edge.kind, EdgeKind::Call(_) | EdgeKind::Callback);
        let of_body = |function| self.returns_order(function);
        is_call.then(|| self.reveals_behind(edge.to, &self.revealed, of_body))?
    }

    /// Looks through the stubs and derives from `start` on, and asks `of_body` about each body.
    fn reveals_behind(
        &self,
        start: Node,
        known: &Beyond<Distinct>,
        of_body: impl Fn(Instance) -> Option<Revealed>,
    ) -> Option<Revealed> {
        let own = |node| match node {
            Node::Function(function) if self.graph.is_written(function.def) => of_body(function),
            Node::Function(function) => self.stub_reveals(function),
            _ => None,
        };
        let (answer, distinct) = known.worst(
            self.graph,
            start,
            |from, edge| self.hands_on(from, edge),
            |node| own(node).map(|it| (it.answer, it.distinct)),
        )?;
        let is_result = false;
        let behind = Revealed {
            answer,
            distinct,
            is_result,
        };
        Some(
            own(start)
                .filter(|own| own.answer >= answer)
                .unwrap_or(behind),
        )
    }

    /// `start`, and all that it hands on to without entering a body.
    fn handed_on_to(&self, start: Node) -> IndexSet<Node, FxBuildHasher> {
        let (mut found, mut next) = (IndexSet::from_iter([start]), 0);
        while let Some(&node) = found.get_index(next) {
            next += 1;
            if node.may_have_edges() && !self.graph.has_body(node) {
                let edges = self.graph.edges(node).unwrap_or_default();
                let handing = edges.iter().filter(|edge| self.hands_on(node, edge));
                found.extend(handing.map(|edge| edge.to));
            }
        }
        found
    }

    fn hands_on(&self, from: Node, edge: &Edge) -> bool {
        edge.kind == EdgeKind::Callback && !self.only_formats_errors(from)
    }

    /// `unwrap` shows its error only in a panic, and a conversion to `dyn Error` shows nothing.
    fn only_formats_errors(&self, node: Node) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let Some(def) = node.def().filter(|&def| defs.is_stub(def)) else {
            return false;
        };
        let is_error = |predicate: &crate::resolve::Predicate| {
            predicate
                .trait_def()
                .is_some_and(|def| defs[def].name == "Error")
        };
        let name = defs[def].name;
        name.starts_with("unwrap")
            || name.starts_with("expect")
            || name == "from"
            || graph.program.predicates(def).iter().any(is_error)
    }

    fn stub_reveals(&self, function: Instance) -> Option<Revealed> {
        let (graph, defs) = (self.graph, self.graph.defs());
        let is_hashed = |ty: &Ty| {
            ty.peeled()
                .adt()
                .is_some_and(|def| defs[def].marks.has(Mark::Hashed))
        };
        let via = self.impl_of(function)?;
        if !defs[function.def].marks.has(Mark::HashOrder)
            && !defs[via.def].marks.has(Mark::HashOrder)
        {
            return None;
        }
        let header = graph
            .header_types(via.def)
            .map(|ty| ty.substitute(via.args()));
        let collection = header
            .into_iter()
            .find(is_hashed)
            .map_or(Ty::UNKNOWN, Ty::peeled);
        let hashers = collection
            .args()
            .last()
            .copied()
            .unwrap_or(Ty::UNKNOWN)
            .alternatives();
        let answer = hashers
            .map(|(_, hasher)| self.is_random(hasher))
            .max()
            .unwrap_or(Match::Maybe);
        let answer = if self.is_random(collection) == Match::Yes {
            Match::Yes
        } else {
            answer
        };
        let is_set = collection
            .adt()
            .is_some_and(|def| defs[def].name.ends_with("Set"));
        let distinct = Distinct::of_source(&defs[function.def].name, is_set);
        (answer != Match::No).then_some(Revealed {
            answer,
            distinct,
            is_result: true,
        })
    }

    /// Whether a hasher is seeded anew on each run.
    fn is_random(&self, hasher: Ty) -> Match {
        let defs = self.graph.defs();
        let is_seeded = |ty: Ty| {
            ty.adt()
                .is_some_and(|def| defs[def].marks.has(Mark::RandomHasher))
        };
        match hasher.head() {
            Head::Adt(_) if is_seeded(hasher) => Match::Yes,
            Head::Adt(def) if !defs.is_stub(def) && self.holds_any(def, is_seeded) => Match::Yes,
            Head::Adt(_) => Match::No,
            Head::Foreign(path) if path.ends_with("RandomState") => Match::Yes,
            Head::Foreign(path)
                if self
                    .trust
                    .entries
                    .iter()
                    .any(|entry| entry.covers_path(&path) != Match::No) =>
            {
                Match::No
            }
            Head::Param(_) => Match::Yes,
            _ => Match::Maybe,
        }
    }

    /// Whether a function's result is an iterator in hash order, its own or a callee's.
    fn returns_order(&self, function: Instance) -> Option<Revealed> {
        if !self.returns_iterator(function) {
            return None;
        }
        self.returned.get(function, || {
            let (mut pending, mut seen) =
                (vec![(function, None)], FxHashSet::from_iter([function]));
            let mut worst: Option<Revealed> = None;
            while let Some((function, outer)) = pending.pop() {
                let Some(follower) = self.follower(function, 0) else {
                    continue;
                };
                // Only a call that gives an iterator can pass the order on to the result.
                let may_be_returned = |edge: &&Edge| {
                    let result = edge.expr.map(|call| follower.type_of(call));
                    matches!(edge.kind, EdgeKind::Call(_))
                        && (result.is_some_and(|ty| ty.is_vague() || self.is_iterator(ty))
                            || matches!(edge.to, Node::Function(callee) if self.returns_iterator(callee)))
                };
                for edge in follower.edges.iter().filter(may_be_returned) {
                    let own = self.reveals_behind(edge.to, &self.revealed_by_stubs, |_| None);
                    let behind = self.handed_on_to(edge.to);
                    let inner: Vec<Instance> = (behind.into_iter())
                        .filter_map(|node| match node {
                            Node::Function(callee) if self.graph.has_body(node) => Some(callee),
                            _ => None,
                        })
                        .filter(|&callee| self.returns_iterator(callee))
                        .collect();
                    let assumed = Revealed {
                        answer: Match::Yes,
                        distinct: Distinct::Items,
                        is_result: self.graph.has_body(edge.to),
                    };
                    let Some(Fate::Returned(distinct)) = own
                        .or((!inner.is_empty()).then_some(assumed))
                        .map(|revealed| follower.fate_of(edge, revealed))
                    else {
                        continue;
                    };
                    // Keys are followed through a callee's result only where the items are left as they are.
                    let is_changed = outer == Some(Distinct::Nothing)
                        || own.is_none() && distinct != Distinct::Items;
                    if let Some(own) = own {
                        let distinct = if is_changed {
                            Distinct::Nothing
                        } else {
                            distinct
                        };
                        let joined = |other: Revealed| Revealed {
                            answer: own.answer.max(other.answer),
                            distinct: if other.distinct == distinct {
                                distinct
                            } else {
                                Distinct::Nothing
                            },
                            ..own
                        };
                        worst = Some(worst.map_or(Revealed { distinct, ..own }, joined));
                    }
                    pending.extend(
                        inner
                            .into_iter()
                            .filter(|&callee| seen.insert(callee))
                            .map(|callee| (callee, is_changed.then_some(Distinct::Nothing))),
                    );
                }
            }
            worst
        })
    }

    pub(super) fn returns_iterator(&self, function: Instance) -> bool {
        let graph = self.graph;
        let result = || {
            graph.program.instantiate(
                graph.program.signature(function.def).result,
                function.args(),
            )
        };
        graph.is_function(function.def)
            && !graph.is_async(function.def)
            && self.is_iterator(result())
    }

    pub(super) fn is_iterator(&self, ty: Ty) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let is_iterating = |bound: &Ty| matches!(bound.head(), Head::Bound(def) if defs.is_stub(def) && defs[def].name.ends_with("Iterator"));
        match ty.head() {
            Head::Opaque(..) | Head::Dyn => ty.args().iter().any(is_iterating),
            Head::Adt(def) if defs[def].marks.has(Mark::Transparent) => self.is_iterator(ty.arg(0)),
            Head::Adt(def) if defs.is_stub(def) => graph.program.impls_for_type(def).iter().any(|&block| {
                graph.program.impl_header(block).bound.is_some_and(|bound| matches!(bound.head(), Head::Bound(def) if defs[def].name == "Iterator"))
            }),
            _ => false,
        }
    }
}
