//! Where each expression stands in its body.

use std::sync::Arc;

use super::Graph;
use crate::resolve::{DefId, Referent, Typed};
use crate::syntax::{
    BinaryOp, Block, Body, Cfg, ExprId, ExprKind, PatId, Statement, StatementKind, UnaryOp,
};

/// The parent and the condition of each expression of a body.
#[derive(Debug)]
pub struct Layout {
    parents: Vec<Option<ExprId>>,
    cfgs: Vec<Cfg>,
    /// What `cfg!` adds to `cfgs`. Empty if the body has none.
    tested: Vec<Cfg>,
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
        let tested = tested_conditions(body);
        Self {
            parents,
            cfgs,
            tested,
        }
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

    /// As [`Self::cfg`], and with the `cfg!` tests that lead to it.
    pub fn runs_under(&self, expr: ExprId) -> Cfg {
        let tested = self.tested.get(expr.0 as usize);
        tested.map_or(self.cfg(expr), |&tested| self.cfg(expr).and(tested))
    }

    /// Whether it is the pattern, or a part of the pattern, on the left of an assignment.
    pub(super) fn is_assignee(&self, body: &Body, expr: ExprId) -> bool {
        for (inner, outer) in self.ancestors(expr).zip(self.ancestors(expr).skip(1)) {
            match body[outer].kind {
                ExprKind::Assign { place, .. } => return place == inner,
                ExprKind::Call { .. } | ExprKind::Struct { .. } | ExprKind::Tuple(_) => {}
                _ => break,
            }
        }
        false
    }
}

/// For each expression, what the `cfg!` tests on the way to it must have found.
fn tested_conditions(body: &Body) -> Vec<Cfg> {
    if !expressions(body).any(|(_, kind)| matches!(kind, ExprKind::CfgTest(_))) {
        return Vec::new();
    }
    // What is known of the build where an expression gives true, and where it gives false.
    let mut outcomes: Vec<(Cfg, Cfg)> = Vec::with_capacity(body.exprs.len());
    for (_, kind) in expressions(body) {
        let of = |expr: ExprId| outcomes[expr.0 as usize];
        let either = |a: Cfg, b: Cfg| a.negated().and(b.negated()).negated();
        outcomes.push(match *kind {
            ExprKind::CfgTest(cfg) => (cfg, cfg.negated()),
            ExprKind::Macro { expansion, .. } => of(expansion),
            ExprKind::Unary(UnaryOp::Not, inner) => (of(inner).1, of(inner).0),
            ExprKind::Binary(BinaryOp::And, a, b) => {
                (of(a).0.and(of(b).0), either(of(a).1, of(b).1))
            }
            ExprKind::Binary(BinaryOp::Or, a, b) => {
                (either(of(a).0, of(b).0), of(a).1.and(of(b).1))
            }
            _ => (Cfg::ALWAYS, Cfg::ALWAYS),
        });
    }
    let outcome = |expr: ExprId| outcomes[expr.0 as usize];
    let mut tested = vec![Cfg::ALWAYS; body.exprs.len()];
    for (index, expr) in body.exprs.iter().enumerate().rev() {
        let mut outer = tested[index];
        body.for_each_child(ExprId(index as u32), |child| {
            let own = match expr.kind {
                ExprKind::If {
                    condition, then, ..
                } if child == then => outcome(condition).0,
                ExprKind::If { condition, .. } if child != condition => outcome(condition).1,
                ExprKind::Binary(BinaryOp::And, left, _) if child != left => outcome(left).0,
                ExprKind::Binary(BinaryOp::Or, left, _) if child != left => outcome(left).1,
                _ => Cfg::ALWAYS,
            };
            tested[child.0 as usize] = outer.and(own);
            if let (
                ExprKind::Block(block),
                &ExprKind::If {
                    condition, then, ..
                },
            ) = (&expr.kind, &body[child].kind)
                && block.statements.iter().any(|it| is_plain(it, child))
                && ends_in_return(body, then)
            {
                outer = outer.and(outcome(condition).1);
            }
        });
    }
    tested
}

/// Whether the statement is `expr`, in every build.
fn is_plain(statement: &Statement, expr: ExprId) -> bool {
    statement.cfg.is_always() && matches!(statement.kind, StatementKind::Expr(own) if own == expr)
}

fn ends_in_return(body: &Body, block: ExprId) -> bool {
    let ExprKind::Block(Block {
        statements, tail, ..
    }) = &body[block].kind
    else {
        return false;
    };
    body.children(block).last().is_some_and(|&last| {
        matches!(body[last].kind, ExprKind::Return(_))
            && (tail.is_some() || statements.last().is_some_and(|it| is_plain(it, last)))
    })
}

impl Graph<'_> {
    /// The layout of `body`, which is that of `def`.
    pub fn layout(&self, def: DefId, body: &Body) -> Arc<Layout> {
        self.known.layouts.get(def, || Arc::new(Layout::of(body)))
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

/// The expressions that name a local.
pub(super) fn uses_of(typed: Typed<'_>, binding: PatId) -> impl Iterator<Item = ExprId> {
    let all = expressions(typed.body).map(|(expr, _)| expr);
    all.filter(move |&expr| typed.inference.expr_referent(expr) == Referent::Local(binding))
}

/// The pattern and the value of each `let` of a block that has a value.
pub(super) fn lets(kind: &ExprKind) -> impl Iterator<Item = (PatId, ExprId)> {
    let statements = match kind {
        ExprKind::Block(block) => block.statements.as_slice(),
        _ => &[],
    };
    statements
        .iter()
        .filter_map(|statement| match statement.kind {
            StatementKind::Let { pattern, value, .. } => Some((pattern, value?)),
            StatementKind::Expr(_) => None,
        })
}

/// `root` and every expression inside it.
pub(super) fn inside(body: &Body, root: ExprId) -> Vec<ExprId> {
    let (mut all, mut next) = (vec![root], 0);
    while let Some(&expr) = all.get(next) {
        next += 1;
        body.for_each_child(expr, |child| all.push(child));
    }
    all
}
