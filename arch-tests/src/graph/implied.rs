//! The calls in a body that inference has no call for, and that follow from its types.

use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{CallKind, Erasure, Head, Instance, Predicate, Ty, Typed};
use crate::syntax::{BinaryOp, ExprId, ExprKind};

impl Graph<'_> {
    /// A call through `dyn` stands for the workspace's implementations, and its drop for theirs.
    /// What else the value can do is counted here, where its type is last known.
    pub(super) fn push_erasures(&self, caller: Instance, typed: Typed<'_>, edges: &mut Vec<Edge>) {
        let defs = self.defs();
        for &Erasure { expr, from, to } in typed.inference.erasures() {
            let (from, to) = (self.supplied(from, caller), self.supplied(to, caller));
            let site = |kind| Edge {
                expr: Some(expr),
                ..Edge::new(Node::Drop(from), kind, typed.body[expr].span)
            };
            let is_owned = !matches!(typed.inference.expr_type(expr).head(), Head::Reference(_));
            if is_owned && self.needs_drop(from) {
                let known = self.destructors(to);
                let is_known = |ty: &Ty| known.iter().any(|other| other.head() == ty.head());
                if !self.destructors(from).iter().all(is_known) {
                    edges.push(site(EdgeKind::Drop));
                }
            }
            if from.peeled().adt().is_some_and(|def| defs.is_stub(def)) {
                for &bound in to.args() {
                    if matches!(bound.head(), Head::Bound(def) if defs.is_stub(def)) {
                        let subject = from;
                        let site = site(EdgeKind::Callback);
                        self.push_bound(site, Predicate { subject, bound }, edges);
                    }
                }
            }
        }
    }

    /// `select!` polls the future of each arm.
    pub(super) fn push_poll(
        &self,
        caller: Instance,
        typed: Typed<'_>,
        future: ExprId,
        edges: &mut Vec<Edge>,
    ) {
        let ty = self.supplied(typed.inference.expr_type(future), caller);
        let poll = self.program.std_item("future::Future::poll");
        if let Some(poll) = poll.filter(|_| ty.peeled().adt().is_some()) {
            let kind = EdgeKind::Call(CallKind::Await);
            let site = Edge {
                expr: Some(future),
                ..Edge::new(Node::Unread, kind, typed.body[future].span)
            };
            self.push_call(site, Instance::new(poll, &[ty.peeled()]), edges);
        }
    }

    /// `a != b` and `a < b` are taken for `eq` and `partial_cmp`, but an impl may write its own.
    pub(super) fn push_overridden_comparison(
        &self,
        site: Edge,
        operator: &ExprKind,
        callee: Instance,
        edges: &mut Vec<Edge>,
    ) {
        let name = match operator {
            ExprKind::Binary(BinaryOp::Ne, ..) => "ne",
            ExprKind::Binary(BinaryOp::Lt, ..) => "lt",
            ExprKind::Binary(BinaryOp::Le, ..) => "le",
            ExprKind::Binary(BinaryOp::Gt, ..) => "gt",
            ExprKind::Binary(BinaryOp::Ge, ..) => "ge",
            _ => return,
        };
        let Some(owner) = self.program.declaring_trait(callee.def) else {
            return;
        };
        let overridden = self.called_back(owner);
        if let Some(&method) = overridden.iter().find(|&&it| self.defs()[it].name == name) {
            let mut all = Vec::new();
            let method = Instance::new(method, callee.args()).map_args(Ty::peeled);
            self.push_call(site, method, &mut all);
            edges.extend(all.into_iter().filter(|edge| self.has_body(edge.to)));
        }
    }
}
