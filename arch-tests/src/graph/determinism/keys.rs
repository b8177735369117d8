//! Whether the keys of an iterator's items stay distinct, so that a map of them forgets their order.

use super::follow::Follower;
use crate::graph::layout::{expressions, inside, lets};
use crate::resolve::Referent;
use crate::syntax::{ExprId, ExprKind, PatId, PatKind, UnaryOp};

/// What is known to differ from one item to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Distinct {
    /// The first part of each pair.
    Firsts,
    Items,
    Nothing,
}

impl Distinct {
    /// Of what the method `name` of a hashed collection gives.
    pub fn of_source(name: &str, is_set: bool) -> Self {
        match name {
            _ if is_set || name.ends_with("keys") => Self::Items,
            _ if name.contains("values") => Self::Nothing,
            _ => Self::Firsts,
        }
    }
}

/// Where a closure finds the distinct key.
#[derive(Clone, Copy)]
enum Key {
    Local(PatId),
    FirstOf(PatId),
}

impl Follower<'_> {
    pub(super) fn after_adapter(&self, call: ExprId, name: &str, before: Distinct) -> Distinct {
        let body = self.typed.body;
        let closure = match (name, &body[call].kind) {
            ("map" | "filter_map", ExprKind::MethodCall { args, .. }) => {
                args.first().map(|&closure| &body[closure].kind)
            }
            (
                "filter" | "cloned" | "copied" | "inspect" | "fuse" | "by_ref" | "rev"
                | "into_iter",
                _,
            ) => return before,
            _ => None,
        };
        let Some(ExprKind::Closure {
            params,
            body: result,
            ..
        }) = closure
        else {
            return Distinct::Nothing;
        };
        let key = params
            .first()
            .and_then(|&(param, _)| self.key_in(param, before));
        let returns_early = inside(body, *result)
            .into_iter()
            .any(|expr| matches!(body[expr].kind, ExprKind::Return(_)));
        match key {
            Some(key) if !returns_early => {
                self.distinct_in(*result, key).unwrap_or(Distinct::Nothing)
            }
            _ => Distinct::Nothing,
        }
    }

    fn key_in(&self, pat: PatId, distinct: Distinct) -> Option<Key> {
        match (&self.typed.body[pat].kind, distinct) {
            (PatKind::Reference(inner), _) => self.key_in(*inner, distinct),
            (PatKind::Name { is_mut: false, .. }, Distinct::Items) => Some(Key::Local(pat)),
            (PatKind::Name { is_mut: false, .. }, Distinct::Firsts) => Some(Key::FirstOf(pat)),
            (PatKind::Tuple(parts), Distinct::Firsts) => {
                self.key_in(*parts.first()?, Distinct::Items)
            }
            _ => None,
        }
    }

    /// What is distinct in the values that `expr` gives; none if it gives no item at all.
    fn distinct_in(&self, expr: ExprId, key: Key) -> Option<Distinct> {
        let joined = |branches: &mut dyn Iterator<Item = ExprId>| {
            let each = branches.filter_map(|branch| self.distinct_in(branch, key));
            each.reduce(|first, other| {
                if first == other {
                    first
                } else {
                    Distinct::Nothing
                }
            })
        };
        let is_option = |expr: ExprId, name: &str| matches!(self.typed.inference.expr_referent(expr), Referent::Constructor(def) if self.judge.graph.defs()[def].name == name);
        match &self.typed.body[expr].kind {
            ExprKind::Path(_) if is_option(expr, "None") => None,
            ExprKind::Call { callee, args } if is_option(*callee, "Some") => {
                joined(&mut args.iter().copied())
            }
            _ if self.is_key(expr, key) => Some(Distinct::Items),
            ExprKind::Tuple(parts)
                if parts.first().is_some_and(|&first| self.is_key(first, key)) =>
            {
                Some(Distinct::Firsts)
            }
            ExprKind::Block(block) => joined(&mut block.tail.into_iter()),
            ExprKind::Closure { body, .. } => self.distinct_in(*body, key),
            ExprKind::If {
                then, otherwise, ..
            } => joined(&mut otherwise.iter().copied().chain([*then])),
            ExprKind::Match { arms, .. } => joined(&mut arms.iter().map(|arm| arm.body)),
            ExprKind::MethodCall { method, args, .. }
                if matches!(method.name.as_str(), "then" | "then_some" | "map") =>
            {
                joined(&mut args.iter().copied())
            }
            _ => Some(Distinct::Nothing),
        }
    }

    /// Whether `expr` is the key, or is made of it in a way that keeps keys apart.
    fn is_key(&self, expr: ExprId, key: Key) -> bool {
        let is_local =
            |expr, binding| self.typed.inference.expr_referent(expr) == Referent::Local(binding);
        let is_stub = |node: crate::graph::Node| {
            node.def()
                .is_some_and(|def| !self.judge.graph.is_written(def))
        };
        match (&self.typed.body[expr].kind, key) {
            (ExprKind::Path(_), Key::Local(binding)) if is_local(expr, binding) => true,
            (ExprKind::Path(_), _) => {
                let body = self.typed.body;
                let mut all = expressions(body).flat_map(|(_, kind)| lets(kind));
                all.any(|(local, value)| {
                    is_local(expr, local)
                        && matches!(body[local].kind, PatKind::Name { is_mut: false, .. })
                        && self.is_key(value, key)
                })
            }
            (ExprKind::Field { base, field }, Key::FirstOf(binding)) => {
                field.name == "0" && is_local(*base, binding)
            }
            (ExprKind::Borrow(_, inner) | ExprKind::Unary(UnaryOp::Deref, inner), _) => {
                self.is_key(*inner, key)
            }
            (
                ExprKind::MethodCall {
                    receiver, method, ..
                },
                _,
            ) => {
                let copies = matches!(
                    method.name.as_str(),
                    "clone" | "to_owned" | "to_string" | "as_str" | "as_ref" | "to_vec" | "into"
                );
                copies && self.callees(expr).all(is_stub) && self.is_key(*receiver, key)
            }
            (ExprKind::Call { callee, args }, _) => {
                matches!(
                    self.typed.inference.expr_referent(*callee),
                    Referent::Constructor(_)
                ) && args.iter().any(|&arg| self.is_key(arg, key))
            }
            (ExprKind::Tuple(parts), _) => {
                parts.iter().skip(1).any(|&part| self.is_key(part, key))
                    && self.layout.parent(expr).is_some_and(|parent| {
                        matches!(self.typed.body[parent].kind, ExprKind::Tuple(_))
                    })
            }
            _ => false,
        }
    }
}
