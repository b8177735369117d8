//! Coercions, autoderef, and the common type of several branches.

use super::Inferring;
use crate::resolve::{CallKind, Erasure, Head, Predicate, Ty, Tys};
use crate::syntax::{Cfg, ExprId};

/// As the compiler's recursion limit does, this ends a loop of `Deref`s.
const MOST_DEREFS: usize = 20;

/// The common type of the branches seen so far.
#[derive(Clone, Copy)]
pub(super) struct Merge {
    hint: Option<Ty>,
    so_far: Option<Ty>,
}

impl Merge {
    pub fn new(hint: Option<Ty>) -> Self {
        Self { hint, so_far: None }
    }

    pub fn hint(&self) -> Option<Ty> {
        self.hint
    }

    /// Where every branch diverges, so does the whole.
    pub fn ty(&self) -> Ty {
        self.so_far.unwrap_or(Ty::NEVER)
    }
}

impl Inferring<'_> {
    /// `ty`, and each type that dereferencing it leads to. An open one is given as what it is taken for.
    pub(super) fn autoderef(&mut self, mut ty: Ty) -> Tys {
        let mut steps = Tys::new();
        loop {
            ty = self.settled(ty);
            if self.solver.is_open(ty) {
                ty = self.solver.table.shallow_or_fallback(ty);
            }
            if ty.head() == Head::Either {
                let here = self.solver.cfg;
                ty = Ty::either(
                    ty.alternatives()
                        .filter(|(cfg, _)| cfg.is_compatible_with(here)),
                );
            }
            steps.push(ty);
            let next = match ty.head() {
                _ if steps.len() > MOST_DEREFS => None,
                Head::Reference(_) => Some(ty.arg(0)),
                Head::Array => Some(Ty::new(Head::Slice, ty.args())),
                _ => self.solver.deref_target(ty),
            };
            match next {
                Some(next) => ty = next,
                None => return steps,
            }
        }
    }

    /// Records the `Deref`s among these steps that may run the workspace's code.
    pub(super) fn record_derefs(&mut self, expr: ExprId, steps: &[Ty]) {
        for &step in steps {
            if step
                .adt()
                .map_or(step.is_abstract(), |def| !self.program.defs().is_stub(def))
            {
                self.record_implicit(expr, CallKind::Deref, self.program.lang().deref, &[step]);
            }
        }
    }

    /// Whether the value of `expr`, of type `from`, can stand where `to` is wanted.
    pub(super) fn coerce(&mut self, expr: ExprId, from: Ty, to: Ty) -> bool {
        if from == to {
            return true;
        }
        let (from, to) = (self.settled(from), self.settled(to));
        match (from.head(), to.head()) {
            (Head::Never, _) => true,
            (Head::Reference(_), Head::Reference(_)) => self.reborrow(expr, from.arg(0), to.arg(0)),
            (Head::Reference(_) | Head::Pointer, Head::Pointer) => {
                self.unsize(expr, from.arg(0), to.arg(0))
            }
            (Head::FnItem(_) | Head::Closure(..), Head::FnPointer) => {
                let pointer = self.as_pointer(from);
                self.solver.unify(pointer, to)
            }
            (Head::Adt(a), Head::Adt(b)) if a == b && !from.args().is_empty() => {
                self.unsize(expr, from, to)
            }
            _ => self.solver.unify(from, to),
        }
    }

    fn as_pointer(&mut self, function: Ty) -> Ty {
        self.solver
            .callable(function)
            .map_or(Ty::UNKNOWN, |mut callable| {
                callable.params.push(callable.result);
                Ty::new(Head::FnPointer, &callable.params)
            })
    }

    /// From `&from` to `&to`.
    fn reborrow(&mut self, expr: ExprId, from: Ty, to: Ty) -> bool {
        let (from, to) = (self.settled(from), self.settled(to));
        let taken_for = self.solver.table.shallow_or_fallback(from);
        // A vague value may well deref to what is wanted, so that says little of what it is.
        if taken_for.is_vague() && to.adt().is_none_or(|def| self.program.defs().is_stub(def)) {
            self.solver.feed(taken_for, &[to]);
            return self.solver.blur(to, taken_for);
        }
        if self.unsize(expr, from, to) {
            return true;
        }
        let steps = self.autoderef(from);
        let reached = (1..steps.len()).find(|&taken| self.unsize(expr, steps[taken], to));
        if let Some(taken) = reached {
            self.record_derefs(expr, &steps[..taken]);
        } else if let Some(&last) = steps
            .last()
            .filter(|last| matches!(last.head(), Head::Foreign(_)))
        {
            return self.solver.blur(to, self.solver.vague_from(&[last]));
        }
        reached.is_some()
    }

    /// Behind a pointer, an array may become a slice, and any type a `dyn`.
    fn unsize(&mut self, expr: ExprId, from: Ty, to: Ty) -> bool {
        if self.solver.unify(from, to) {
            return true;
        }
        let (from, to) = (
            self.solver.table.shallow(from),
            self.solver.table.shallow(to),
        );
        match (from.head(), to.head()) {
            (Head::Array, Head::Slice) => self.solver.unify(from.arg(0), to.arg(0)),
            (_, Head::Dyn) => {
                self.found.erasures.push(Erasure { expr, from, to });
                for &bound in to.args() {
                    self.solver.require(Predicate {
                        subject: from,
                        bound,
                    });
                }
                true
            }
            (Head::Adt(_) | Head::Reference(_), _)
                if from.head() == to.head() && from.args().len() == 1 =>
            {
                self.unsize(expr, from.arg(0), to.arg(0))
            }
            _ => false,
        }
    }

    /// Infers one of several branches.
    pub(super) fn branch(&mut self, merge: &mut Merge, expr: ExprId) {
        let ty = self.expr(expr, merge.hint.or(merge.so_far));
        self.merge(merge, Some(expr), ty);
    }

    pub(super) fn merge(&mut self, merge: &mut Merge, expr: Option<ExprId>, ty: Ty) {
        let ty = self.settled(ty);
        if ty == Ty::NEVER {
            return;
        }
        let coerces = |this: &mut Self, from, to| match expr {
            Some(expr) => this.coerce(expr, from, to),
            None => this.solver.unify(from, to),
        };
        let hint = merge
            .hint
            .map(|hint| self.solver.table.shallow(hint))
            .filter(|&hint| self.is_sized_and_known(hint));
        let Some(so_far) = merge.so_far.map(|so_far| self.solver.table.shallow(so_far)) else {
            // A vague value need not be what is hinted at; behind a `&` it may only deref to that.
            merge.so_far = Some(
                hint.filter(|&hint| !ty.is_vague() && coerces(self, ty, hint))
                    .unwrap_or(ty),
            );
            return;
        };
        let is_function = |ty: Ty| matches!(ty.head(), Head::FnItem(_) | Head::Closure(..));
        merge.so_far = Some(if so_far.is_vague() {
            self.solver.blur(ty, so_far);
            if ty.is_vague() {
                self.solver.vague_from(&[so_far, ty])
            } else {
                ty
            }
        } else if coerces(self, ty, so_far) {
            so_far
        } else if is_function(so_far) && is_function(ty) {
            let pointer = self.as_pointer(so_far);
            coerces(self, ty, pointer);
            pointer
        } else if so_far == Ty::UNIT || coerces(self, so_far, ty) {
            // A branch that seemed to give `()` has ended in a call that does not return.
            ty
        } else {
            so_far
        });
    }

    /// Adds a value that is there only under `cfg`, and so need not have the type of the others.
    pub(super) fn alternative(&mut self, merge: &mut Merge, cfg: Cfg, expr: ExprId, ty: Ty) {
        match merge.so_far {
            Some(so_far) if ty != Ty::UNIT && !self.coerce(expr, ty, so_far) => {
                let table = &self.solver.table;
                merge.so_far = Some(Ty::either([
                    (cfg.negated(), table.resolve(so_far)),
                    (cfg, table.resolve(ty)),
                ]));
            }
            _ => self.merge(merge, Some(expr), ty),
        }
    }

    /// Whether a hint is a type that a value could have.
    pub(super) fn is_sized_and_known(&self, hint: Ty) -> bool {
        !matches!(hint.head(), Head::Variable(_) | Head::Dyn | Head::Slice)
            && !hint.is_vague()
            && hint != self.program.lang().str
    }
}
