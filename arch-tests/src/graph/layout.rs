//! Where each expression stands in its body.

use std::sync::Arc;

use super::Graph;
use crate::resolve::DefId;
use crate::syntax::{Body, Cfg, ExprId, ExprKind, StatementKind};

/// The parent and the condition of each expression of a body.
#[derive(Debug)]
pub struct Layout {
    parents: Vec<Option<ExprId>>,
    cfgs: Vec<Cfg>,
}

impl Layout {
    fn of(body: &Body) -> Self {
        let mut parents = vec![None; body.exprs.len()];
        let mut cfgs = vec![Cfg::ALWAYS; body.exprs.len()];
        // Parents have the higher ids, so each is settled before its children.
        for (index, expr) in body.exprs.iter().enumerate().rev() {
            let (parent, outer) = (ExprId(index as u32), cfgs[index]);
            body.for_each_child(parent, |child| {
                parents[child.0 as usize] = Some(parent);
                cfgs[child.0 as usize] = outer;
            });
            let mut narrow = |cfg: Cfg, children: [Option<ExprId>; 2]| {
                for child in children.into_iter().flatten().filter(|_| !cfg.is_always()) {
                    cfgs[child.0 as usize] = outer.and(cfg);
                }
            };
            match &expr.kind {
                ExprKind::Conditional(cfg, value) => narrow(*cfg, [Some(*value), None]),
                ExprKind::Match { arms, .. } => arms
                    .iter()
                    .for_each(|arm| narrow(arm.cfg, [arm.guard, Some(arm.body)])),
                ExprKind::Block(block) => {
                    block
                        .statements
                        .iter()
                        .for_each(|statement| match statement.kind {
                            StatementKind::Let {
                                value, otherwise, ..
                            } => narrow(statement.cfg, [value, otherwise]),
                            StatementKind::Expr(expr) => narrow(statement.cfg, [Some(expr), None]),
                        })
                }
                _ => {}
            }
        }
        Self { parents, cfgs }
    }

    pub fn parent(&self, expr: ExprId) -> Option<ExprId> {
        self.parents[expr.0 as usize]
    }

    /// The expression itself, then each that holds it.
    pub fn ancestors(&self, expr: ExprId) -> impl Iterator<Item = ExprId> {
        std::iter::successors(Some(expr), |&expr| self.parent(expr))
    }

    /// What it stands under within the body.
    pub fn cfg(&self, expr: ExprId) -> Cfg {
        self.cfgs[expr.0 as usize]
    }
}

impl Graph<'_> {
    /// The layout of `body`, which is that of `def`.
    pub fn layout(&self, def: DefId, body: &Body) -> Arc<Layout> {
        self.layouts.get(def, || Arc::new(Layout::of(body)))
    }
}

/// Each expression of `body`, children before their parents.
pub(super) fn expressions(body: &Body) -> impl Iterator<Item = (ExprId, &ExprKind)> {
    (0..)
        .map(ExprId)
        .zip(body.exprs.iter().map(|expr| &expr.kind))
}

/// What a call passes, the receiver first.
pub(super) fn arguments(kind: &ExprKind) -> impl Iterator<Item = ExprId> {
    let (receiver, rest) = match kind {
        ExprKind::MethodCall { receiver, args, .. } => (Some(*receiver), args.as_slice()),
        ExprKind::Call { args, .. } => (None, args.as_slice()),
        _ => (None, &[][..]),
    };
    receiver.into_iter().chain(rest.iter().copied())
}
