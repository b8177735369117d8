//! Blocks, branches and loops.

use super::Inferring;
use super::coerce::Merge;
use crate::resolve::{CallKind, Referent, Ty};
use crate::syntax::{
    Arm, Block, Cfg, ExprId, ExprKind, Ident, PatId, SelectArm, Statement, StatementKind,
};

/// A loop or a labelled block.
pub(super) struct Breakable {
    label: Option<Ident>,
    is_loop: bool,
    merge: Merge,
}

impl Inferring<'_> {
    pub(super) fn block(&mut self, block: &Block, hint: Option<Ty>) -> Ty {
        let (scope, locals) = (self.scope, self.locals.len());
        let own_scope = block
            .items
            .and_then(|index| self.program.defs().block_scopes(self.owner).get(index));
        self.scope = own_scope.copied().unwrap_or(scope);
        let ty = match block.label {
            None => self.statements(block, hint),
            Some(_) => {
                let (ty, mut merge) = self.breakable(block.label, false, hint, |this| {
                    this.statements(block, hint)
                });
                self.merge(&mut merge, block.tail, ty);
                merge.ty()
            }
        };
        if block.is_scope {
            self.scope = scope;
            self.locals.truncate(locals);
        }
        ty
    }

    fn statements(&mut self, block: &Block, hint: Option<Ty>) -> Ty {
        let first_local = self.locals.len();
        let mut diverges = false;
        for statement in &block.statements {
            let ty = self.under(statement.cfg, |this| this.statement(statement, first_local));
            diverges |= ty == Ty::NEVER && statement.cfg.is_always();
        }
        match block.tail {
            Some(tail) => self.expr(tail, hint),
            None if diverges => Ty::NEVER,
            None => Ty::UNIT,
        }
    }

    fn statement(&mut self, statement: &Statement, first_local: usize) -> Ty {
        let (pattern, written, value, otherwise) = match &statement.kind {
            StatementKind::Expr(expr) => return self.expr(*expr, None),
            StatementKind::Let {
                pattern,
                ty,
                value,
                otherwise,
            } => (*pattern, ty, *value, *otherwise),
        };
        let declared = written.as_ref().map(|written| self.written_type(written));
        let actual = value.map(|value| match declared {
            Some(declared) => self.check(value, declared),
            None => self.expr(value, None),
        });
        if let Some(otherwise) = otherwise {
            self.expr(otherwise, None);
        }
        let ty = declared
            .or(actual.filter(|&ty| ty != Ty::NEVER))
            .unwrap_or_else(|| self.variable());
        let first_new = self.locals.len();
        value
            .into_iter()
            .for_each(|value| self.note_mutable_borrows(pattern, value));
        self.pattern(pattern, ty);
        if !statement.cfg.is_always() {
            self.join_alternative_locals(first_local, first_new);
        }
        actual.filter(|&ty| ty == Ty::NEVER).unwrap_or(Ty::UNIT)
    }

    /// A `let` under `cfg` may leave an earlier local of its name in force, so the two are one.
    fn join_alternative_locals(&mut self, first_local: usize, first_new: usize) {
        let (earlier, new) = self.locals.split_at_mut(first_new);
        for local in new {
            let same = |other: &&super::Local| {
                (other.ident.name, other.ident.hygiene) == (local.ident.name, local.ident.hygiene)
            };
            let in_block = earlier[first_local..].iter().rev().find(same);
            let Some(other) = in_block.or_else(|| earlier[..first_local].iter().rev().find(same))
            else {
                continue;
            };
            if in_block.is_some() || self.body.params.contains(&other.binding) {
                self.found.pat_referents[local.binding.0 as usize] = Referent::Local(other.binding);
                local.binding = other.binding;
            }
            let table = &self.solver.table;
            let hidden = other.cfg.and(local.cfg.negated());
            local.ty = Ty::either([
                (hidden, table.resolve(other.ty)),
                (local.cfg, table.resolve(local.ty)),
            ]);
            local.cfg = other.cfg.or(local.cfg);
        }
    }

    pub(super) fn conditional(
        &mut self,
        condition: ExprId,
        then: ExprId,
        otherwise: Option<ExprId>,
        hint: Option<Ty>,
    ) -> Ty {
        let mut merge = Merge::new(hint.filter(|_| otherwise.is_some()));
        if let (&ExprKind::CfgTest(cfg), Some(otherwise)) = (&self.body[condition].kind, otherwise)
        {
            self.expr(condition, None);
            for (cfg, branch) in [(cfg, then), (cfg.negated(), otherwise)] {
                let ty = self.under(cfg, |this| this.expr(branch, hint));
                self.alternative(&mut merge, cfg, branch, ty);
            }
            return merge.ty();
        }
        self.scoped(|this| {
            this.check(condition, this.program.lang().bool);
            this.branch(&mut merge, then);
        });
        otherwise.map_or(Ty::UNIT, |otherwise| {
            self.branch(&mut merge, otherwise);
            merge.ty()
        })
    }

    pub(super) fn matching(&mut self, value: ExprId, arms: &[Arm], hint: Option<Ty>) -> Ty {
        let ty = self.expr(value, None);
        let mut merge = Merge::new(hint);
        for arm in arms {
            self.note_mutable_borrows(arm.pattern, value);
            self.arm(&mut merge, arm.cfg, (arm.pattern, ty), arm.guard, arm.body);
        }
        merge.ty()
    }

    fn arm(
        &mut self,
        merge: &mut Merge,
        cfg: Cfg,
        (pattern, ty): (PatId, Ty),
        guard: Option<ExprId>,
        body: ExprId,
    ) {
        self.under(cfg, |this| {
            this.scoped(|this| {
                this.pattern(pattern, ty);
                if let Some(guard) = guard {
                    this.check(guard, this.program.lang().bool);
                }
                this.branch(merge, body);
            });
        });
    }

    pub(super) fn select(
        &mut self,
        arms: &[SelectArm],
        otherwise: Option<ExprId>,
        hint: Option<Ty>,
    ) -> Ty {
        let mut merge = Merge::new(hint);
        for arm in arms {
            if let Some(condition) = arm.condition {
                self.check(condition, self.program.lang().bool);
            }
            let future = self.expr(arm.future, None);
            let output = self.solver.output_of(future);
            self.arm(
                &mut merge,
                Cfg::ALWAYS,
                (arm.pattern, output),
                None,
                arm.body,
            );
        }
        if let Some(otherwise) = otherwise {
            self.branch(&mut merge, otherwise);
        }
        merge.ty()
    }

    /// Runs `inside`, and gives what its `break`s carry as well.
    fn breakable<T>(
        &mut self,
        label: Option<Ident>,
        is_loop: bool,
        hint: Option<Ty>,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> (T, Merge) {
        self.breakables.push(Breakable {
            label,
            is_loop,
            merge: Merge::new(hint),
        });
        let result = inside(self);
        (
            result,
            self.breakables
                .pop()
                .map_or(Merge::new(None), |left| left.merge),
        )
    }

    pub(super) fn endless_loop(
        &mut self,
        label: Option<Ident>,
        body: ExprId,
        hint: Option<Ty>,
    ) -> Ty {
        self.breakable(label, true, hint, |this| this.check(body, Ty::UNIT))
            .1
            .ty()
    }

    pub(super) fn while_loop(
        &mut self,
        label: Option<Ident>,
        condition: ExprId,
        body: ExprId,
    ) -> Ty {
        self.scoped(|this| {
            this.check(condition, this.program.lang().bool);
            this.endless_loop(label, body, None);
        });
        Ty::UNIT
    }

    pub(super) fn for_loop(
        &mut self,
        expr: ExprId,
        label: Option<Ident>,
        pattern: PatId,
        iterable: ExprId,
        body: ExprId,
    ) -> Ty {
        let (ty, lang) = (self.expr(iterable, None), self.program.lang());
        let ty = self.settled(ty);
        let iterator = self.solver.sibling_type(lang.into_iter, "IntoIter", &[ty]);
        let item = self.solver.sibling_type(lang.into_iter, "Item", &[ty]);
        self.record_implicit(expr, CallKind::Iteration, lang.into_iter, &[ty]);
        self.record_implicit(expr, CallKind::Iteration, lang.next, &[iterator]);
        self.scoped(|this| {
            this.pattern(pattern, item);
            this.endless_loop(label, body, None);
        });
        Ty::UNIT
    }

    pub(super) fn break_out(&mut self, label: Option<Ident>, value: Option<ExprId>) -> Ty {
        let is_target = |open: &Breakable| match label {
            Some(label) => open
                .label
                .is_some_and(|own| (own.name, own.hygiene) == (label.name, label.hygiene)),
            None => open.is_loop,
        };
        let target = self.breakables.iter().rposition(is_target);
        let hint = target.and_then(|target| self.breakables[target].merge.hint());
        let ty = value.map_or(Ty::UNIT, |value| self.expr(value, hint));
        if let Some(target) = target {
            let mut merge = self.breakables[target].merge;
            self.merge(&mut merge, value, ty);
            self.breakables[target].merge = merge;
        }
        Ty::NEVER
    }
}
