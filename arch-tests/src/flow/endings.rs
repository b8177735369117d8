//! Helpers that do nothing but fail or stop the program, told without following their paths.

use super::tags::Tags;
use crate::resolve::{CallKind, Callee, DefId, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, StatementKind};

/// How many helpers in a row are looked through.
const MAX_DEPTH: usize = 3;
const KEEPING_ERRORS: [&str; 5] = [
    "context",
    "with_context",
    "wrap_err",
    "map_err",
    "inspect_err",
];

/// The most that a call can come to. The more it can, the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Prospect {
    NeverReturns,
    Fails,
    Open,
}

pub fn prospect(tags: Tags<'_>, function: DefId) -> Prospect {
    of_function(tags, function, 0)
}

fn of_function(tags: Tags<'_>, function: DefId, depth: usize) -> Prospect {
    let program = tags.program;
    if program.signature(function).result == Ty::NEVER {
        return Prospect::NeverReturns;
    }
    let is_readable = depth < MAX_DEPTH
        && !program.defs().is_stub(function)
        && program.declaring_trait(function).is_none();
    let Some(Ok(typed)) = is_readable.then(|| program.typed(function)).flatten() else {
        return Prospect::Open;
    };
    let reader = Reader { tags, typed, depth };
    let early = |kind: &ExprKind| match *kind {
        ExprKind::Return(value) => value.map_or(Prospect::Open, |value| reader.of(value)),
        ExprKind::Try(_) if tags.is_result(program.signature(function).result) => Prospect::Fails,
        ExprKind::Try(_) | ExprKind::Opaque { .. } | ExprKind::Break { .. } => Prospect::Open,
        _ => Prospect::NeverReturns,
    };
    match reader.of(typed.body.root) {
        Prospect::Open => Prospect::Open,
        last => typed
            .body
            .exprs
            .iter()
            .map(|expr| early(&expr.kind))
            .fold(last, Prospect::max),
    }
}

struct Reader<'p> {
    tags: Tags<'p>,
    typed: Typed<'p>,
    depth: usize,
}

impl Reader<'_> {
    fn of(&self, expr: ExprId) -> Prospect {
        let Typed { body, inference } = self.typed;
        match &body[expr].kind {
            // Code that is yet to be written says nothing of what it will do.
            ExprKind::Macro { used, .. }
                if matches!(used.ident.name.as_str(), "todo" | "unimplemented") =>
            {
                Prospect::Open
            }
            &ExprKind::Macro { expansion, .. } => self.of(expansion),
            ExprKind::Return(_) => Prospect::NeverReturns,
            ExprKind::Block(block) => match (block.tail, block.statements.last()) {
                (Some(tail), _) => self.of(tail),
                (None, Some(last))
                    if last.cfg.is_always()
                        && matches!(last.kind, StatementKind::Expr(expr) if self.of(expr) == Prospect::NeverReturns) =>
                {
                    Prospect::NeverReturns
                }
                _ => Prospect::Open,
            },
            &ExprKind::If {
                then,
                otherwise: Some(otherwise),
                ..
            } => self.of(then).max(self.of(otherwise)),
            ExprKind::Match { arms, .. } => arms
                .iter()
                .map(|arm| self.of(arm.body))
                .max()
                .unwrap_or(Prospect::Open),
            ExprKind::Call { callee, .. }
                if self.tags.of(inference.expr_referent(*callee)) == Some(self.tags.err) =>
            {
                Prospect::Fails
            }
            &ExprKind::MethodCall {
                receiver, method, ..
            } if KEEPING_ERRORS.contains(&method.name.as_str())
                && self.tags.is_result(inference.expr_type(receiver)) =>
            {
                self.of(receiver)
            }
            ExprKind::Call { .. } | ExprKind::MethodCall { .. } => {
                let written = inference
                    .calls_at(expr)
                    .iter()
                    .filter(|call| call.kind == CallKind::Written);
                let each = written.map(|call| match &call.callee {
                    Callee::Known(known)
                        if inference.expr_type(expr).head() != crate::resolve::Head::Future =>
                    {
                        known
                            .iter()
                            .map(|(_, callee)| of_function(self.tags, callee.def, self.depth + 1))
                            .max()
                            .unwrap_or(Prospect::Open)
                    }
                    _ => Prospect::Open,
                });
                each.max().unwrap_or(Prospect::Open)
            }
            _ => Prospect::Open,
        }
    }
}
