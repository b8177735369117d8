//! Whether a closure does something that would show the order in which it is called.

use rustc_hash::FxHashSet;

use super::follow::Follower;
use crate::graph::layout::{arguments, inside, lets};
use crate::graph::{Graph, Node};
use crate::resolve::{Head, Instance, Referent, Ty};
use crate::syntax::{ExprId, ExprKind, Mark, Mutability, PatId, PatKind, UnaryOp};

/// Whether `node` changes something through a shared reference: a cell, a lock, an atomic or a channel.
pub(super) fn is_shared_write(graph: &Graph<'_>, node: Node) -> bool {
    let defs = graph.defs();
    let Some(def) = node
        .def()
        .filter(|&def| defs.is_stub(def) && graph.is_function(def))
    else {
        return false;
    };
    let inherent = graph
        .holding_impl(def)
        .filter(|&block| graph.program.impl_header(block).bound.is_none());
    let Some(subject) = inherent.and_then(|block| graph.subject_of(block)) else {
        return false;
    };
    let is_shared = defs[subject].marks.has(Mark::SharedState)
        || defs[subject].name.ends_with("Sender")
        || defs[subject].name.ends_with("Receiver");
    let takes_reference = graph
        .program
        .signature(def)
        .params
        .first()
        .is_some_and(|first| first.head() == Head::Reference(Mutability::Shared));
    is_shared
        && takes_reference
        && !matches!(
            defs[def].name.as_str(),
            "get" | "load" | "borrow" | "try_borrow" | "read" | "try_read"
        )
}

impl Follower<'_> {
    /// Whether `call` passes a closure or a function that has effects.
    pub(super) fn passes_effects(&self, call: ExprId, callee: Instance) -> bool {
        // `retain` visits each value once, so to change the value that it is given shows nothing.
        let may_change_items = self.judge.graph.defs()[callee.def].name == "retain";
        arguments(&self.typed.body[call].kind)
            .any(|argument| self.has_effects(argument, may_change_items, &mut FxHashSet::default()))
    }

    fn has_effects(
        &self,
        function: ExprId,
        may_change_items: bool,
        seen: &mut FxHashSet<ExprId>,
    ) -> bool {
        let graph = self.judge.graph;
        let ty = self.typed.inference.expr_type(function).peeled();
        let is_mutating = |bound: Ty| matches!(bound.head(), Head::Bound(def) if graph.defs()[def].name == "FnMut");
        match ty.head() {
            Head::Closure(owner, closure) if owner == self.owner.def => {
                seen.insert(closure) && self.closure_has_effects(closure, may_change_items, seen)
            }
            Head::FnItem(def) => self
                .judge
                .shared_writes
                .reaches(graph.node(Instance::new(def, ty.args()))),
            Head::Param(_) => graph
                .program
                .predicates(self.owner.def)
                .iter()
                .any(|known| known.subject == ty && is_mutating(known.bound)),
            Head::Dyn | Head::Opaque(..) => ty.args().iter().copied().any(is_mutating),
            _ => false,
        }
    }

    fn closure_has_effects(
        &self,
        closure: ExprId,
        may_change_items: bool,
        seen: &mut FxHashSet<ExprId>,
    ) -> bool {
        let body = self.typed.body;
        let inside = inside(body, closure);
        let (mut own, mut pending) = (FxHashSet::default(), Vec::new());
        for &expr in &inside {
            body.for_each_pattern(expr, |pat| pending.push((pat, expr == closure)));
        }
        while let Some((pat, is_param)) = pending.pop() {
            let is_lent = is_param
                && self.typed.inference.pat_type(pat).head()
                    == Head::Reference(Mutability::Mutable);
            own.extend((may_change_items || !is_lent).then_some(pat));
            body.for_each_subpattern(pat, |inner| pending.push((inner, is_param)));
        }
        let is_outer = |place: ExprId| {
            self.root_of(place)
                .is_some_and(|binding| !own.contains(&binding))
        };
        let within: FxHashSet<ExprId> = inside.iter().copied().collect();
        let mut edges = self
            .edges
            .iter()
            .filter(|edge| edge.expr.is_some_and(|expr| within.contains(&expr)));
        inside.iter().any(|&expr| match &body[expr].kind {
            ExprKind::Assign { place, .. } | ExprKind::Borrow(Mutability::Mutable, place) => {
                is_outer(*place)
            }
            ExprKind::Call { callee, .. }
                if is_outer(*callee) && self.has_effects(*callee, false, seen) =>
            {
                true
            }
            ExprKind::Let { pattern, value }
            | ExprKind::For {
                pattern,
                iterable: value,
                ..
            } => is_outer(*value) && self.binds_mutably(*pattern),
            ExprKind::Match { value, arms } => {
                is_outer(*value) && arms.iter().any(|arm| self.binds_mutably(arm.pattern))
            }
            kind @ ExprKind::Block(_) => {
                lets(kind).any(|(pattern, value)| is_outer(value) && self.binds_mutably(pattern))
            }
            kind => arguments(kind).enumerate().any(|(position, argument)| {
                is_outer(argument) && self.may_change(expr, position, argument)
            }),
        }) || edges.any(|edge| self.judge.shared_writes.reaches(edge.to))
    }

    fn binds_mutably(&self, pat: PatId) -> bool {
        let mut binds = matches!(self.typed.body[pat].kind, PatKind::Name { .. })
            && self.typed.inference.pat_type(pat).head() == Head::Reference(Mutability::Mutable);
        let body = self.typed.body;
        body.for_each_subpattern(pat, |inner| binds |= self.binds_mutably(inner));
        binds
    }

    fn root_of(&self, place: ExprId) -> Option<PatId> {
        match (
            &self.typed.body[place].kind,
            self.typed.inference.expr_referent(place),
        ) {
            (
                ExprKind::Field { base, .. }
                | ExprKind::Index { base, .. }
                | ExprKind::Unary(UnaryOp::Deref, base),
                _,
            ) => self.root_of(*base),
            (_, Referent::Local(binding)) => Some(binding),
            _ => None,
        }
    }

    /// Whether `call` takes its argument as `&mut`. One that is not known may, if the local allows it.
    fn may_change(&self, call: ExprId, position: usize, argument: ExprId) -> bool {
        let graph = self.judge.graph;
        let is_mutable = |ty: Ty| ty.head() == Head::Reference(Mutability::Mutable);
        let allows = |binding: PatId| {
            is_mutable(self.typed.inference.pat_type(binding))
                || matches!(
                    self.typed.body[binding].kind,
                    PatKind::Name { is_mut: true, .. }
                )
        };
        self.callees(call).any(|node| match node {
            Node::Function(callee) => graph
                .program
                .signature(callee.def)
                .params
                .get(position)
                .is_some_and(|&param| is_mutable(graph.supplied(param, callee))),
            _ if position == 0
                && matches!(self.typed.body[call].kind, ExprKind::MethodCall { .. }) =>
            {
                self.root_of(argument).is_some_and(allows)
            }
            _ => is_mutable(self.type_of(argument)),
        })
    }
}
