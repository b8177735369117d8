//! Whether a collection that is filled in hash order is sorted before anything can see that order.

use super::follow::Follower;
use crate::graph::Node;
use crate::graph::layout::{expressions, lets, uses_of};
use crate::resolve::{Head, Referent};
use crate::syntax::{ExprId, ExprKind, Mark, Name, PatId, UnaryOp};

/// A local, and the fields from there.
type Place = (PatId, Vec<Name>);

impl Follower<'_> {
    /// Whether the statement that `call` ends is followed by a plain sort of what it fills: the
    /// place `extended`, or else the one that takes its value.
    pub(super) fn is_sorted_next(&self, call: ExprId, extended: Option<ExprId>) -> bool {
        let body = self.typed.body;
        let Some((block, filled, place)) = self.filled_by(call, extended) else {
            return false;
        };
        for used in uses_of(self.typed, place.0).filter(|&used| used > filled) {
            let mut around = self.layout.ancestors(used);
            let receiver = around.by_ref().find(|&expr| {
                let parent = self.layout.parent(expr);
                parent.and_then(|parent| self.place(parent)).is_none()
            });
            let Some((_, fields)) = receiver.and_then(|receiver| self.place(receiver)) else {
                return false;
            };
            if fields.iter().zip(&place.1).any(|(a, b)| a != b) {
                continue;
            }
            let next = around.next().filter(|_| fields == place.1);
            let Some((next, ExprKind::MethodCall { method, .. })) =
                next.map(|next| (next, &body[next].kind))
            else {
                return false;
            };
            let sorts = |node| matches!(node, Node::Function(callee) if self.judge.has_mark(callee, Mark::TotalSort));
            if self.callees(next).any(sorts) {
                return self.is_run_after(next, block, filled)
                    && !self.may_escape_between(place.0, filled, next);
            }
            if !matches!(
                method.name.as_str(),
                "push" | "extend" | "extend_from_slice" | "len" | "is_empty" | "contains"
            ) {
                return false;
            }
        }
        false
    }

    /// The block and the statement in which `call` fills a place, and that place.
    fn filled_by(&self, call: ExprId, extended: Option<ExprId>) -> Option<(ExprId, ExprId, Place)> {
        let body = self.typed.body;
        if let Some(extended) = extended {
            return Some((self.layout.parent(call)?, call, self.place(extended)?));
        }
        let mut value = call;
        loop {
            let parent = self.layout.parent(value)?;
            match &body[parent].kind {
                ExprKind::Block(block) if block.tail != Some(value) => {
                    let (local, _) = lets(&body[parent].kind).find(|&(_, own)| own == value)?;
                    return Some((parent, value, (local, Vec::new())));
                }
                ExprKind::Assign {
                    op: None, place, ..
                } => {
                    return Some((self.layout.parent(parent)?, parent, self.place(*place)?));
                }
                ExprKind::Match { value: tested, .. } if *tested == value => return None,
                ExprKind::Block(_) | ExprKind::If { .. } | ExprKind::Match { .. } => value = parent,
                _ => return None,
            }
        }
    }

    /// Whether `sort` is a statement of `block`, or of a block around it in the same function.
    fn is_run_after(&self, sort: ExprId, block: ExprId, filled: ExprId) -> bool {
        let is_function = |expr: ExprId| {
            matches!(
                self.typed.body[expr].kind,
                ExprKind::Closure { .. } | ExprKind::Async(_)
            )
        };
        let is_loop = |expr: ExprId| {
            matches!(
                self.typed.body[expr].kind,
                ExprKind::Loop { .. } | ExprKind::While { .. } | ExprKind::For { .. }
            )
        };
        // A loop's next round must not look at what this one has filled.
        let looks_again = |expr: ExprId| is_loop(expr) && self.is_used_before(expr, filled);
        let around = self.layout.ancestors(block);
        let mut around = around.take_while(|&expr| !is_function(expr) && !looks_again(expr));
        around.any(|outer| {
            self.layout.parent(sort) == Some(outer)
                && matches!(self.typed.body[outer].kind, ExprKind::Block(_))
        }) && !(self.layout.cfg(filled)).is_compatible_with(self.layout.cfg(sort).negated())
    }

    /// Whether the local that the statement `filled` starts with is named earlier within `outer`.
    fn is_used_before(&self, outer: ExprId, filled: ExprId) -> bool {
        let target = match self.typed.body[filled].kind {
            ExprKind::MethodCall { receiver, .. } => self.place(receiver),
            ExprKind::Assign { place, .. } => self.place(place),
            _ => None,
        };
        let uses_within = |(local, _): Place| {
            let is_within = |&used: &ExprId| self.layout.ancestors(used).any(|it| it == outer);
            uses_of(self.typed, local).filter(is_within).count()
        };
        target.map(uses_within) != Some(1)
    }

    /// Whether something between two expressions may leave, while others can still see `local`.
    fn may_escape_between(&self, local: PatId, first: ExprId, last: ExprId) -> bool {
        let is_lent = matches!(
            self.typed.inference.pat_type(local).head(),
            Head::Reference(_)
        ) || self
            .typed
            .inference
            .pat_type(local)
            .adt()
            .is_some_and(|def| self.judge.graph.defs()[def].marks.has(Mark::Borrows));
        let mut between =
            expressions(self.typed.body).filter(|&(expr, _)| first < expr && expr < last);
        between.any(|(_, kind)| match kind {
            ExprKind::Return(_) | ExprKind::Try(_) => is_lent,
            // A local that is declared with its value does not outlive the jump.
            ExprKind::Break { .. } | ExprKind::Continue { .. } => {
                let block = self
                    .layout
                    .parent(first)
                    .map(|it| &self.typed.body[it].kind);
                !block.is_some_and(|block| lets(block).any(|(own, _)| own == local))
            }
            _ => false,
        })
    }

    fn place(&self, expr: ExprId) -> Option<Place> {
        let body = self.typed.body;
        match (&body[expr].kind, self.typed.inference.expr_referent(expr)) {
            (ExprKind::Field { base, field }, _) => {
                let (local, mut fields) = self.place(*base)?;
                fields.push(field.name);
                Some((local, fields))
            }
            (ExprKind::Unary(UnaryOp::Deref, base), _) => self.place(*base),
            (ExprKind::Index { base, index }, _) => match body[*index].kind {
                ExprKind::Range {
                    start: None,
                    end: None,
                    ..
                } => self.place(*base),
                _ => None,
            },
            (
                ExprKind::MethodCall {
                    receiver, method, ..
                },
                _,
            ) if method.name == "as_mut_slice" => self.place(*receiver),
            (_, Referent::Local(local)) => Some((local, Vec::new())),
            _ => None,
        }
    }
}
