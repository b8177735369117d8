//! The direct children of expressions and patterns.

use smallvec::SmallVec;

use super::{Body, ExprId, ExprKind, PatId, PatKind, StatementKind};

impl Body {
    /// The expressions directly inside `id`, in the order of evaluation.
    pub fn children(&self, id: ExprId) -> SmallVec<[ExprId; 4]> {
        let mut children = SmallVec::new();
        self.for_each_child(id, |child| children.push(child));
        children
    }

    /// Visits the expressions directly inside `id`, in the order of evaluation.
    pub fn for_each_child(&self, id: ExprId, mut visit: impl FnMut(ExprId)) {
        use ExprKind as E;
        match &self[id].kind {
            E::Literal(_) | E::Path(_) | E::Continue { .. } | E::Underscore | E::CfgTest(_) => {}
            E::Field { base: only, .. }
            | E::Borrow(_, only)
            | E::Unary(_, only)
            | E::Cast(only, _)
            | E::Try(only)
            | E::Await(only)
            | E::Async(only)
            | E::Closure { body: only, .. }
            | E::Let { value: only, .. }
            | E::Loop { body: only, .. }
            | E::Conditional(_, only)
            | E::Macro {
                expansion: only, ..
            } => visit(*only),
            E::Index {
                base: first,
                index: second,
            }
            | E::Repeat {
                value: first,
                length: second,
            }
            | E::Binary(_, first, second)
            | E::Assign {
                value: first,
                place: second,
                ..
            }
            | E::While {
                condition: first,
                body: second,
                ..
            }
            | E::For {
                iterable: first,
                body: second,
                ..
            } => [*first, *second].into_iter().for_each(visit),
            E::Call {
                callee: first,
                args,
            }
            | E::MethodCall {
                receiver: first,
                args,
                ..
            } => {
                visit(*first);
                args.iter().copied().for_each(visit);
            }
            E::Tuple(list)
            | E::Array(list)
            | E::Operands { operands: list, .. }
            | E::Logged(list)
            | E::Opaque { found: list, .. } => list.iter().copied().for_each(visit),
            E::Break { value, .. } | E::Return(value) => value.iter().copied().for_each(visit),
            E::Range { start, end, .. } => start.iter().chain(end).copied().for_each(visit),
            E::Struct { fields, rest, .. } => fields
                .iter()
                .map(|field| field.1)
                .chain(*rest)
                .for_each(visit),
            E::Format(args) => args.iter().map(|arg| arg.value).for_each(visit),
            E::If {
                condition,
                then,
                otherwise,
            } => {
                [*condition, *then]
                    .into_iter()
                    .chain(*otherwise)
                    .for_each(visit);
            }
            E::Block(block) => {
                let parts = block
                    .statements
                    .iter()
                    .flat_map(|statement| match statement.kind {
                        StatementKind::Let {
                            value, otherwise, ..
                        } => [value, otherwise],
                        StatementKind::Expr(expr) => [Some(expr), None],
                    });
                parts.flatten().chain(block.tail).for_each(visit);
            }
            E::Match { value, arms } => {
                visit(*value);
                arms.iter()
                    .flat_map(|arm| arm.guard.into_iter().chain([arm.body]))
                    .for_each(visit);
            }
            E::Select { arms, otherwise } => {
                let conditions = arms.iter().filter_map(|arm| arm.condition);
                let futures = arms.iter().map(|arm| arm.future);
                let bodies = arms.iter().map(|arm| arm.body);
                conditions
                    .chain(futures)
                    .chain(bodies)
                    .chain(*otherwise)
                    .for_each(visit);
            }
        }
    }

    /// Visits the outermost patterns that the expression itself holds: those of a block's `let`s,
    /// of arms, of a closure's parameters, of `for` and of `let` in a condition.
    pub fn for_each_pattern(&self, id: ExprId, mut visit: impl FnMut(PatId)) {
        match &self[id].kind {
            ExprKind::Let { pattern, .. } | ExprKind::For { pattern, .. } => visit(*pattern),
            ExprKind::Closure { params, .. } => params.iter().map(|param| param.0).for_each(visit),
            ExprKind::Match { arms, .. } => arms.iter().map(|arm| arm.pattern).for_each(visit),
            ExprKind::Select { arms, .. } => arms.iter().map(|arm| arm.pattern).for_each(visit),
            ExprKind::Block(block) => {
                for statement in &block.statements {
                    if let StatementKind::Let { pattern, .. } = statement.kind {
                        visit(pattern);
                    }
                }
            }
            _ => {}
        }
    }

    /// Visits the patterns directly inside `id`, from left to right.
    pub fn for_each_subpattern(&self, id: PatId, mut visit: impl FnMut(PatId)) {
        use PatKind as P;
        match &self[id].kind {
            P::Wildcard | P::Rest | P::Path(_) | P::Literal(_) | P::Range(_) | P::Unknown => {}
            P::Name { sub, .. } => sub.iter().copied().for_each(visit),
            P::Reference(inner) => visit(*inner),
            P::Struct { fields, .. } => fields.iter().map(|field| field.1).for_each(visit),
            P::TupleStruct { fields: list, .. } | P::Tuple(list) | P::Slice(list) | P::Or(list) => {
                list.iter().copied().for_each(visit);
            }
        }
    }
}
