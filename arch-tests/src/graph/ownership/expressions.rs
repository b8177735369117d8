//! What each kind of expression moves, borrows and drops.

use super::{Ownership, Part};
use crate::graph::layout::arguments;
use crate::resolve::{CallKind, Callee, Head, Referent, Ty};
use crate::syntax::{BinaryOp, Block, ExprId, ExprKind, StatementKind, UnaryOp};

impl Ownership<'_, '_> {
    /// Evaluates the value that patterns are matched against, without dropping it yet.
    fn scrutinee(&mut self, value: ExprId) {
        if self.is_place(value) {
            self.borrowed(value)
        } else {
            self.moved(value)
        }
    }

    pub(super) fn is_place(&self, expr: ExprId) -> bool {
        match &self.typed.body[expr].kind {
            ExprKind::Path(_) => !matches!(
                self.typed.inference.expr_referent(expr),
                Referent::Constructor(_)
            ),
            ExprKind::Field { .. }
            | ExprKind::Index { .. }
            | ExprKind::Unary(UnaryOp::Deref, _) => true,
            _ => false,
        }
    }

    /// Takes the value out of a local, or out of the only field of one that matters.
    pub(super) fn move_out_of(&mut self, place: ExprId) {
        match self.typed.body[place].kind {
            ExprKind::Path(_) => {
                if let Referent::Local(binding) = self.typed.inference.expr_referent(place) {
                    self.owned.retain(|part| part.binding != binding);
                }
            }
            ExprKind::Field { base, field } if self.matters(self.type_of(place)) => {
                if let Referent::Local(binding) = self.typed.inference.expr_referent(base) {
                    let field = Some(field.name);
                    self.owned.retain(|&part| part != Part { binding, field });
                }
                let owner = self.type_of(base);
                let count = match owner.head() {
                    Head::Adt(def) => self.fields_that_matter(def, owner).count(),
                    Head::Tuple => owner
                        .args()
                        .iter()
                        .filter(|&&part| self.matters(part))
                        .count(),
                    _ => 0,
                };
                if count == 1 && !self.graph.implements_drop(owner) {
                    self.move_out_of(base);
                }
            }
            _ => {}
        }
    }

    /// Evaluates `expr` where only its place is used: a value that it makes is a temporary.
    fn borrowed(&mut self, expr: ExprId) {
        match self.typed.body[expr].kind {
            ExprKind::Field { base, .. } | ExprKind::Unary(UnaryOp::Deref, base) => {
                self.borrowed(base)
            }
            ExprKind::Index { base, index } => {
                self.borrowed(base);
                self.moved(index);
            }
            _ if self.is_place(expr) => {}
            _ => self.discarded(expr),
        }
    }

    fn discarded(&mut self, expr: ExprId) {
        self.moved(expr);
        self.drop_value(expr);
    }

    /// Evaluates `expr` where its value goes on to someone else.
    pub(super) fn moved(&mut self, expr: ExprId) {
        let kind = &self.typed.body[expr].kind;
        match kind {
            _ if self.is_place(expr) => {
                self.borrowed(expr);
                self.move_out_of(expr);
            }
            ExprKind::Borrow(_, place) => self.borrowed(*place),
            ExprKind::Call { .. } | ExprKind::MethodCall { .. } => self.call(expr, kind),
            ExprKind::Format(_)
            | ExprKind::Logged(_)
            | ExprKind::Operands { .. }
            | ExprKind::Opaque { .. } => {
                self.typed
                    .body
                    .for_each_child(expr, |child| self.maybe(|walk| walk.borrowed(child)));
            }
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, left, right) => {
                self.moved(*left);
                let before = self.owned.clone();
                self.moved(*right);
                self.merge(before);
            }
            ExprKind::Binary(
                BinaryOp::Eq
                | BinaryOp::Ne
                | BinaryOp::Lt
                | BinaryOp::Le
                | BinaryOp::Gt
                | BinaryOp::Ge,
                ..,
            ) => {
                self.typed
                    .body
                    .for_each_child(expr, |child| self.borrowed(child));
            }
            ExprKind::Assign { op, place, value } => self.assign(op.is_none(), *place, *value),
            ExprKind::Struct {
                fields,
                rest: Some(rest),
                ..
            } => {
                fields.iter().for_each(|&(_, value)| self.moved(value));
                self.moved(*rest);
                // The fields that are written stay behind in the value that gives the others.
                for &(_, value) in fields {
                    let is_taken_from_it =
                        matches!(self.typed.body[value].kind, ExprKind::Field { .. });
                    if !is_taken_from_it && self.is_place(*rest) {
                        self.drop_at(self.type_of(value), *rest, self.typed.body[*rest].span);
                    }
                }
            }
            ExprKind::Block(block) => self.block(block),
            ExprKind::Closure { params, body, .. } => {
                self.function(params.iter().map(|&(param, _)| param), *body)
            }
            ExprKind::Async(body) => self.function(std::iter::empty(), *body),
            ExprKind::Conditional(_, value) => self.maybe(|walk| walk.moved(*value)),
            ExprKind::Let { pattern, value } => {
                self.scrutinee(*value);
                self.destructure(*value, *pattern, true);
            }
            ExprKind::Return(value) => {
                value.iter().for_each(|&value| self.moved(value));
                self.drop_locals(self.floor);
                self.owned.clear();
            }
            ExprKind::Try(value) => {
                self.moved(*value);
                self.branch(|walk| walk.drop_locals(walk.floor));
            }
            ExprKind::Break { label, value } => {
                value.iter().for_each(|&value| self.moved(value));
                self.leave(label.map(|label| label.name));
            }
            ExprKind::Continue { label } => self.leave(label.map(|label| label.name)),
            _ => self.control(expr, kind),
        }
        if self.type_of(expr) == Ty::NEVER && matches!(kind, ExprKind::Call { .. }) {
            self.owned.clear();
        }
    }

    fn control(&mut self, expr: ExprId, kind: &ExprKind) {
        match kind {
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => {
                let mut failed = Vec::new();
                let taken = self.branch(|walk| {
                    let outer = walk.in_scope.len();
                    walk.moved(*condition);
                    let is_outer = |part: &Part| {
                        walk.in_scope[outer..]
                            .iter()
                            .all(|local| local.part != *part)
                    };
                    failed = walk.owned.iter().copied().filter(is_outer).collect();
                    walk.moved(*then);
                });
                self.owned = failed;
                otherwise
                    .iter()
                    .for_each(|&otherwise| self.moved(otherwise));
                self.merge(taken);
            }
            ExprKind::Match { value, arms } => {
                self.scrutinee(*value);
                let mut ends = Vec::new();
                for arm in arms {
                    ends.extend(self.branch(|walk| {
                        walk.destructure(*value, arm.pattern, false);
                        arm.guard
                            .into_iter()
                            .chain([arm.body])
                            .for_each(|part| walk.moved(part));
                    }));
                }
                self.owned.clear();
                self.merge(ends);
            }
            ExprKind::Loop { label, body } => {
                self.breakable(label.map(|label| label.name), true, |walk| {
                    walk.moved(*body)
                })
            }
            ExprKind::While {
                label,
                condition,
                body,
            } => self.maybe(|walk| {
                walk.breakable(label.map(|label| label.name), true, |walk| {
                    walk.moved(*condition);
                    walk.moved(*body);
                });
            }),
            ExprKind::For {
                label,
                pattern,
                iterable,
                body,
            } => {
                self.moved(*iterable);
                let item = self.typed.inference.pat_type(*pattern);
                let yields_owned = self.matters(item) && self.matters(self.type_of(*iterable));
                // The items answer for an iterator that owns nothing else.
                if !yields_owned
                    || self.leaves_behind(*pattern)
                    || self.owns_more_than(self.type_of(*iterable), item)
                {
                    self.drop_value(*iterable);
                }
                self.maybe(|walk| {
                    walk.breakable(label.map(|label| label.name), true, |walk| {
                        walk.bind(*pattern, expr);
                        walk.moved(*body);
                    });
                });
            }
            ExprKind::Select { arms, otherwise } => {
                for arm in arms {
                    self.maybe(|walk| {
                        walk.bind(arm.pattern, arm.future);
                        [Some(arm.future), arm.condition, Some(arm.body)]
                            .into_iter()
                            .flatten()
                            .for_each(|part| walk.moved(part));
                    });
                }
                otherwise
                    .iter()
                    .for_each(|&otherwise| self.maybe(|walk| walk.moved(otherwise)));
            }
            _ => self
                .typed
                .body
                .for_each_child(expr, |child| self.moved(child)),
        }
    }

    fn block(&mut self, block: &Block) {
        let statements = |walk: &mut Self| {
            for statement in &block.statements {
                let before = if statement.cfg.is_always() {
                    Vec::new()
                } else {
                    walk.owned.clone()
                };
                match statement.kind {
                    StatementKind::Expr(expr) => walk.discarded(expr),
                    StatementKind::Let {
                        pattern,
                        value: Some(value),
                        otherwise,
                        ..
                    } => {
                        walk.scrutinee(value);
                        if let Some(otherwise) = otherwise {
                            walk.branch(|walk| {
                                if !walk.other_cases_matter(pattern) {
                                    walk.move_out_of(value);
                                }
                                walk.moved(otherwise)
                            });
                        }
                        walk.destructure(value, pattern, otherwise.is_some());
                    }
                    StatementKind::Let { pattern, .. } => {
                        let owned = walk.owned.len();
                        walk.bind(pattern, walk.typed.body.root);
                        walk.owned.truncate(owned);
                    }
                }
                walk.merge(before);
            }
            block.tail.iter().for_each(|&tail| walk.moved(tail));
        };
        match block.label {
            Some(label) => self.breakable(Some(label.name), false, statements),
            None if block.is_scope => self.scoped(statements),
            None => statements(self),
        }
    }

    fn assign(&mut self, overwrites: bool, place: ExprId, value: ExprId) {
        self.moved(value);
        match (
            &self.typed.body[place].kind,
            self.typed.inference.expr_referent(place),
        ) {
            (ExprKind::Underscore, _) => self.drop_value(value),
            (_, Referent::Local(binding)) if overwrites => {
                if self.owned.iter().any(|part| part.binding == binding) {
                    self.drop_value(place);
                }
                let parts = self.in_scope.iter().map(|local| local.part);
                self.merge(parts.filter(|part| part.binding == binding).collect());
            }
            _ => {
                self.borrowed(place);
                if overwrites {
                    self.drop_value(place);
                }
            }
        }
    }

    fn call(&mut self, expr: ExprId, kind: &ExprKind) {
        if let ExprKind::Call { callee, .. } = kind {
            self.borrowed(*callee);
        }
        let calls = self.typed.inference.calls_at(expr);
        let callee = calls
            .iter()
            .find(|call| call.kind == CallKind::Written)
            .map(|call| &call.callee);
        let known = match callee {
            Some(Callee::Known(alternatives)) => alternatives.first().map(|(_, callee)| callee.def),
            _ => None,
        };
        let takes_self = known.is_some_and(|def| {
            let first = self.graph.program.signature(def).params.first();
            first.is_some_and(|ty| !matches!(ty.head(), Head::Reference(_)))
        });
        for (index, argument) in arguments(kind).enumerate() {
            let is_receiver = index == 0 && matches!(kind, ExprKind::MethodCall { .. });
            if is_receiver && !takes_self {
                self.borrowed(argument);
            } else if callee.is_some() && known.is_none() {
                // Nothing says that a callee that is not known keeps what it is given.
                self.discarded(argument);
            } else {
                self.moved(argument);
            }
        }
    }
}
