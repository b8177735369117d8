//! Operators, indexing and assignment.

use super::Inferring;
use crate::resolve::lang::Scalar;
use crate::resolve::solve::{Answer, Numeric};
use crate::resolve::{CallKind, DefId, Head, Ty};
use crate::syntax::{BinaryOp, ExprId, Mutability, UnaryOp};

impl Inferring<'_> {
    /// The scalar that `ty` is, or is one reference to.
    fn scalar_operand(&mut self, ty: Ty) -> Option<Ty> {
        let ty = self.settled(ty);
        let ty = if let Head::Reference(_) = ty.head() {
            self.settled(ty.arg(0))
        } else {
            ty
        };
        (self.program.lang().scalar(ty).is_some() || self.solver.table.numeric(ty).is_some())
            .then_some(ty)
    }

    /// Records the call of an operator's method, and gives its `Output`.
    fn overloaded(&mut self, expr: ExprId, method: Option<DefId>, args: &[Ty]) -> Ty {
        self.record_implicit(expr, CallKind::Operator, method, args);
        self.solver.sibling_type(method, "Output", args)
    }

    pub(super) fn unary(
        &mut self,
        expr: ExprId,
        op: UnaryOp,
        operand: ExprId,
        hint: Option<Ty>,
    ) -> Ty {
        let (ty, lang) = (
            self.expr(operand, hint.filter(|_| op != UnaryOp::Deref)),
            self.program.lang(),
        );
        let method = match op {
            UnaryOp::Deref => return self.dereferenced(operand, ty),
            UnaryOp::Not => lang.not,
            UnaryOp::Neg => lang.neg,
        };
        self.scalar_operand(ty)
            .unwrap_or_else(|| self.overloaded(expr, method, &[ty]))
    }

    fn dereferenced(&mut self, operand: ExprId, ty: Ty) -> Ty {
        let ty = self.structure(ty);
        if let Head::Reference(_) | Head::Pointer = ty.head() {
            return ty.arg(0);
        }
        self.record_derefs(operand, &[ty]);
        self.solver
            .deref_target(ty)
            .unwrap_or_else(|| self.solver.vague_from(&[ty]))
    }

    pub(super) fn assign(
        &mut self,
        expr: ExprId,
        op: Option<BinaryOp>,
        place: ExprId,
        value: ExprId,
    ) -> Ty {
        self.mutated.push(place);
        if let Some(op) = op {
            self.binary(expr, op, place, value, true);
        } else {
            let ty = self.expr(place, None);
            self.check(value, ty);
        }
        Ty::UNIT
    }

    pub(super) fn binary(
        &mut self,
        expr: ExprId,
        op: BinaryOp,
        left: ExprId,
        right: ExprId,
        assigns: bool,
    ) -> Ty {
        let (program, lang) = (self.program, self.program.lang());
        if let BinaryOp::And | BinaryOp::Or = op {
            self.check(left, lang.bool);
            self.check(right, lang.bool);
            return lang.bool;
        }
        let compares = matches!(
            op,
            BinaryOp::Eq | BinaryOp::Ne | BinaryOp::Lt | BinaryOp::Le | BinaryOp::Gt | BinaryOp::Ge
        );
        let shifts = matches!(op, BinaryOp::Shl | BinaryOp::Shr);
        let left = self.expr(left, None);
        let right = self.right_operand(op, left, right);
        let is_loose =
            |this: &mut Self, ty| this.structure(ty).is_vague() || this.solver.is_open(ty);
        let builtin = match (self.scalar_operand(left), self.scalar_operand(right)) {
            (Some(left), Some(right)) => Some((left, right)),
            (Some(left), None)
                if is_loose(self, right) && (compares || assigns || self.solver.is_open(right)) =>
            {
                Some((left, Ty::UNKNOWN))
            }
            _ => None,
        };
        if let Some((left, right)) = builtin {
            if !shifts {
                self.solver.unify(left, right);
            }
            return if compares { lang.bool } else { left };
        }
        let method = lang.operator(op, assigns);
        // An assignment has no `Output` whose impl would say which number a literal is.
        let settles_literal = assigns && self.scalar_operand(left).is_some();
        if (compares || settles_literal)
            && let Some(of_trait) = method.and_then(|method| program.declaring_trait(method))
        {
            self.solver
                .require(program.trait_predicate(of_trait, &[left, right]));
        }
        if !compares {
            let output = self.overloaded(expr, method, &[left, right]);
            return self.or_like(output, left);
        }
        self.record_implicit(expr, CallKind::Operator, method, &[left, right]);
        lang.bool
    }

    /// What is added to a `String` is coerced to `&str`, perhaps by the workspace's `Deref`.
    fn right_operand(&mut self, op: BinaryOp, left: Ty, right: ExprId) -> Ty {
        let (ty, defs) = (self.expr(right, None), self.program.defs());
        let is_string = |def| defs.is_stub(def) && defs[def].name == "String";
        if op == BinaryOp::Add && self.settled(left).adt().is_some_and(is_string) {
            let text = self.program.lang().str.borrowed(Mutability::Shared);
            if matches!(self.settled(ty).head(), Head::Reference(_)) && self.coerce(right, ty, text)
            {
                return text;
            }
        }
        ty
    }

    /// Some operators of stubs coerce their right side, and so fit no impl as they stand.
    fn or_like(&mut self, output: Ty, left: Ty) -> Ty {
        let left = self.settled(left);
        let is_stubbed = left
            .adt()
            .is_some_and(|def| self.program.defs().is_stub(def));
        if output == Ty::UNKNOWN && is_stubbed {
            left
        } else {
            output
        }
    }

    pub(super) fn index(&mut self, expr: ExprId, base: ExprId, index: ExprId) -> Ty {
        let (program, lang) = (self.program, self.program.lang());
        let (base_ty, index) = (self.expr(base, None), self.expr(index, None));
        let index = self.settled(index);
        let steps = self.autoderef(base_ty);
        let last = steps[steps.len() - 1];
        let holds_own_type = last.head() == Head::Slice
            && self
                .structure(last.arg(0))
                .adt()
                .is_some_and(|def| !program.defs().is_stub(def));
        // What a dependency gives as a range is one of text or of bytes.
        let index = if holds_own_type && self.structure(index).is_vague() {
            lang.usize
        } else {
            index
        };
        let is_position = lang.scalar(index) == Some(Scalar::Integer)
            || self.solver.table.numeric(index) == Some(Numeric::Integer);
        let Some(of_trait) = lang
            .index
            .and_then(|method| program.declaring_trait(method))
        else {
            return Ty::UNKNOWN;
        };
        for (taken, &step) in steps.iter().enumerate() {
            let step = self.solver.narrow(step);
            if matches!(step.head(), Head::Array | Head::Slice) && is_position {
                self.record_derefs(base, &steps[..taken]);
                self.solver.unify(index, lang.usize);
                return step.arg(0);
            }
            if matches!(step.head(), Head::Reference(_)) {
                continue;
            }
            // The index may be coerced: `map[&string]` where the key is a `str`.
            let unsized_index =
                (index.head() == Head::Reference(Mutability::Shared)).then(|| self.variable());
            for index in std::iter::once(index).chain(unsized_index) {
                if self
                    .solver
                    .evaluate(program.trait_predicate(of_trait, &[step, index]))
                    != Answer::No
                {
                    self.record_derefs(base, &steps[..taken]);
                    return self.overloaded(expr, lang.index, &[step, index]);
                }
            }
        }
        self.solver.vague_from(&[base_ty])
    }
}
