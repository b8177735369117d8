//! Follows an iterator in hash order to where it ends, to see whether the order can matter.

use super::Determinism;
use super::keys::Distinct;
use super::order::Revealed;
use crate::graph::layout::{arguments, lets, uses_of};
use crate::graph::{Edge, EdgeKind, Layout, Node};
use crate::resolve::{CallKind, Instance, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, Mark, PatId, PatKind};
use crate::workspace::Span;

/// An iterator is followed into this many functions that it is passed to, one inside another.
const MAX_PASSING: usize = 8;

/// What becomes of an iterator. The worse is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Harmless,
    Returned(Distinct),
    Matters(Span),
}

/// One body in which an iterator is followed.
pub(super) struct Follower<'a> {
    pub judge: &'a Determinism<'a>,
    pub owner: Instance,
    pub typed: Typed<'a>,
    pub layout: std::sync::Arc<Layout>,
    pub edges: std::sync::Arc<[Edge]>,
    depth: usize,
}

impl Determinism<'_> {
    pub(super) fn follower(&self, owner: Instance, depth: usize) -> Option<Follower<'_>> {
        let typed = self.graph.program.typed(owner.def)?.ok()?;
        let (layout, edges) = (
            self.graph.layout(owner.def, typed.body),
            self.graph.edges(Node::Function(owner)).ok()?,
        );
        Some(Follower {
            judge: self,
            owner,
            typed,
            layout,
            edges,
            depth,
        })
    }
}

impl Follower<'_> {
    fn matters(&self, expr: ExprId) -> Fate {
        Fate::Matters(match &self.typed.body[expr].kind {
            ExprKind::MethodCall { method, .. } => method.span,
            _ => self.typed.body[expr].span,
        })
    }

    pub fn type_of(&self, expr: ExprId) -> Ty {
        self.judge
            .graph
            .supplied(self.typed.inference.expr_type(expr), self.owner)
    }

    /// What a call may run.
    pub fn callees(&self, call: ExprId) -> impl Iterator<Item = Node> {
        let own = self.edges.iter().filter(move |edge| {
            edge.expr == Some(call) && edge.kind == EdgeKind::Call(CallKind::Written)
        });
        own.map(|edge| edge.to)
            .filter(|node| !matches!(node, Node::Declaration(_)))
    }

    pub fn fate_of(&self, edge: &Edge, revealed: Revealed) -> Fate {
        let (Some(call), EdgeKind::Call(CallKind::Written), Node::Function(callee)) =
            (edge.expr, edge.kind, edge.to)
        else {
            return Fate::Matters(edge.span);
        };
        if self.judge.graph.is_written(callee.def) {
            self.value(call, revealed.distinct)
        } else if !revealed.is_result {
            self.stub_consumer(call, callee, revealed.distinct)
        } else if self.passes_effects(call, callee) {
            self.matters(call)
        } else if self.judge.has_mark(callee, Mark::OrderBlind) {
            Fate::Harmless
        } else if self.judge.is_iterator(self.typed.inference.expr_type(call))
            || self.judge.is_iterator(self.type_of(call))
        {
            self.value(call, revealed.distinct)
        } else {
            self.matters(call)
        }
    }

    /// `expr` is an iterator in hash order.
    fn value(&self, mut expr: ExprId, distinct: Distinct) -> Fate {
        let body = self.typed.body;
        while let Some(parent) = self.layout.parent(expr) {
            match &body[parent].kind {
                ExprKind::Block(block) if block.tail != Some(expr) => {
                    let binding = lets(&body[parent].kind).find(|&(_, value)| value == expr);
                    return binding
                        .map_or(Fate::Harmless, |(binding, _)| self.local(binding, distinct));
                }
                ExprKind::Match { value, .. } if *value == expr => return self.matters(parent),
                ExprKind::Block(_)
                | ExprKind::If { .. }
                | ExprKind::Match { .. }
                | ExprKind::Macro { .. }
                | ExprKind::Conditional(..)
                | ExprKind::Borrow(..)
                | ExprKind::Cast(..) => {}
                ExprKind::Return(_)
                    if !self.layout.ancestors(parent).any(|outer| {
                        matches!(
                            body[outer].kind,
                            ExprKind::Closure { .. } | ExprKind::Async(_)
                        )
                    }) =>
                {
                    break;
                }
                ExprKind::Closure { .. } => {
                    let flattened = self.layout.parent(parent).filter(|&call| matches!(&body[call].kind, ExprKind::MethodCall { method, .. } if method.name == "flat_map"));
                    return flattened.map_or(self.matters(expr), |call| {
                        self.consumer(call, parent, Distinct::Nothing)
                    });
                }
                ExprKind::Call { .. } | ExprKind::MethodCall { .. } => {
                    return self.consumer(parent, expr, distinct);
                }
                ExprKind::For { .. } => return self.matters(expr),
                _ => return self.matters(parent),
            }
            expr = parent;
        }
        if self.judge.returns_iterator(self.owner) {
            Fate::Returned(distinct)
        } else {
            self.matters(expr)
        }
    }

    fn local(&self, binding: PatId, distinct: Distinct) -> Fate {
        let uses: Vec<ExprId> = uses_of(self.typed, binding).collect();
        match self.typed.body[binding].kind {
            PatKind::Wildcard => Fate::Harmless,
            // What one use leaves of it for the next depends on the order.
            PatKind::Name { is_mut: true, .. } if uses.len() > 1 => self.matters(uses[1]),
            PatKind::Name { .. } => uses
                .into_iter()
                .map(|used| self.value(used, distinct))
                .max()
                .unwrap_or(Fate::Harmless),
            _ => Fate::Matters(self.typed.body[binding].span),
        }
    }

    /// `argument` of `call` is an iterator in hash order.
    fn consumer(&self, call: ExprId, argument: ExprId, distinct: Distinct) -> Fate {
        let position = arguments(&self.typed.body[call].kind).position(|other| other == argument);
        let fates = self.callees(call).map(|node| match node {
            Node::Function(callee) if !self.judge.graph.is_written(callee.def) => {
                self.stub_consumer(call, callee, distinct)
            }
            Node::Function(callee) if self.depth < MAX_PASSING => {
                let inner = self.judge.follower(callee, self.depth + 1);
                match inner.as_ref().and_then(|inner| {
                    Some(inner.local(*inner.typed.body.params.get(position?)?, distinct))
                }) {
                    Some(Fate::Returned(distinct)) => self.value(call, distinct),
                    fate => fate.unwrap_or(self.matters(call)),
                }
            }
            _ => self.matters(call),
        });
        fates.max().unwrap_or(self.matters(call))
    }

    fn stub_consumer(&self, call: ExprId, callee: Instance, distinct: Distinct) -> Fate {
        let has = |mark| self.judge.has_mark(callee, mark);
        let name = self.judge.graph.defs()[callee.def].name;
        let is_harmless = match () {
            () if self.passes_effects(call, callee) => false,
            () if has(Mark::KeepsOrder) => {
                return self.value(call, self.after_adapter(call, &name, distinct));
            }
            () if matches!(name.as_str(), "new" | "clone")
                && self.judge.is_iterator(self.type_of(call)) =>
            {
                return self.value(call, distinct);
            }
            () if has(Mark::Sums) => self.is_exact_number(self.type_of(call)),
            () if has(Mark::Collects) => self.is_collected_blindly(call, distinct),
            () => has(Mark::OrderBlind) || has(Mark::TotalSort),
        };
        if is_harmless {
            Fate::Harmless
        } else {
            self.matters(call)
        }
    }

    /// Sums of floats depend on their order.
    fn is_exact_number(&self, ty: Ty) -> bool {
        let defs = self.judge.graph.defs();
        ty.adt()
            .filter(|&def| defs.is_stub(def))
            .is_some_and(|def| match defs[def].name.as_str() {
                "Option" | "Wrapping" | "Saturating" => self.is_exact_number(ty.arg(0)),
                name => name == "Duration" || name.starts_with(['u', 'i']),
            })
    }

    /// `collect`, `from_iter` or `extend`, into something that forgets the order.
    fn is_collected_blindly(&self, call: ExprId, distinct: Distinct) -> bool {
        let (defs, body) = (self.judge.graph.defs(), self.typed.body);
        let extended = arguments(&body[call].kind)
            .next()
            .filter(|_| self.type_of(call) == Ty::UNIT);
        let mut target = self.type_of(extended.unwrap_or(call)).peeled();
        // Behind a lock guard or a box, or in an `Option` that is `None` whichever item was.
        while target.adt().is_some_and(|def| {
            defs[def].marks.has(Mark::Transparent)
                || defs[def].name.ends_with("Guard")
                || defs[def].name == "Option"
        }) {
            target = target.arg(0);
        }
        match target.adt() {
            Some(def) if defs[def].marks.has(Mark::Keyed) => {
                !defs[def].name.ends_with("Map") || distinct == Distinct::Firsts
            }
            _ => self.is_sorted_next(call, extended),
        }
    }
}
