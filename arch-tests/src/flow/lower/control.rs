//! Blocks and the choices between branches.

use super::patterns::Subject;
use super::{Lowering, Target};
use crate::flow::code::{BlockId, Exit, Operation, Slot, Source, Turn};
use crate::flow::tags::{Route, Tag};

use crate::syntax::{
    Arm, BinaryOp, Block, Cfg, ExprId, ExprKind, Literal, PatId, PatKind, SelectArm, Statement,
    StatementKind, UnaryOp,
};
use crate::workspace::{Edition, Span};

impl Lowering<'_, '_, '_> {
    pub(super) fn control(&mut self, expr: ExprId, into: Slot) {
        use ExprKind as E;
        let span = self.span(expr);
        self.set(into, Source::Copy(Slot::NONE));
        match self.kind(expr) {
            E::Block(block) => self.braces(block, into),
            &E::If {
                condition,
                then,
                otherwise,
            } => self.conditional(condition, then, otherwise, into),
            E::Match { value, arms } => self.scoped(|this| this.arms(expr, *value, arms, into)),
            &E::Loop { label, body } => {
                self.repeat(label, into, |this, _| this.assign(body, Slot::NONE))
            }
            &E::While {
                label,
                condition,
                body,
            } => self.repeat(label, into, |this, done| {
                let [round, ends] = this.blocks();
                this.keeping(|this| {
                    this.branch(condition, round, ends, true);
                    this.enter(ends);
                    this.end_loop(this.span(condition), done);
                });
                this.enter(round);
                this.assign(body, Slot::NONE);
            }),
            &E::For {
                label,
                pattern,
                iterable,
                body,
            } => self.scoped(|this| this.each(expr, label, pattern, iterable, body)),
            &E::Break { label, value } => self.jump(label, value, Turn::Breaks, span),
            &E::Continue { label } => self.jump(label, None, Turn::Continues, span),
            &E::Return(value) => {
                let returned = self.innermost().returned;
                match value {
                    Some(value) => self.assign_moved(value, returned),
                    None => self.set(returned, Source::Copy(Slot::NONE)),
                }
                self.leave(
                    Turn::Returns,
                    value.is_none_or(|value| !self.is_error(value)),
                    span,
                );
                self.then_unreachable();
            }
            &E::Try(inner) => self.question_mark(expr, inner, into),
            &E::Conditional(cfg, inner) => {
                self.under(cfg, span, |this| this.assign_moved(inner, into))
            }
            E::Logged(args) => {
                let [skipped, after] = self.blocks();
                self.may_go_to(skipped);
                self.scoped(|this| args.iter().for_each(|&arg| _ = this.inspect(arg)));
                self.goto(after);
                self.enter(skipped);
                self.note(span, Turn::LoggingOff);
                self.continue_in(after);
            }
            E::Select { arms, otherwise } => self.select(expr, arms, *otherwise, into),
            E::Opaque { found, .. } => self.opaque(expr, found, into),
            _ => {}
        }
    }

    pub(super) fn then_unreachable(&mut self) {
        let dead = self.block();
        self.enter(dead);
    }

    /// Lowers `inside` for the builds in which `cfg` holds.
    pub(super) fn under(&mut self, cfg: Cfg, span: Span, inside: impl FnOnce(&mut Self)) {
        if cfg.is_always() {
            return inside(self);
        }
        let [no, after] = self.blocks();
        self.then(|yes| Exit::Build { cfg, yes, no });
        self.note(span, Turn::Build(cfg));
        inside(self);
        self.goto(after);
        self.enter(no);
        self.note(span, Turn::Build(cfg.negated()));
        self.continue_in(after);
    }

    fn braces(&mut self, block: &Block, into: Slot) {
        let after = block.label.map(|_| self.block());
        if let Some(after) = after {
            let scopes = self.innermost().scopes.len();
            self.innermost().targets.push(Target {
                label: block.label,
                result: into,
                after,
                again: None,
                scopes,
                can_end: true,
                fetches: Vec::new(),
            });
        }
        let outer_depth = self.innermost().block_depth;
        if block.is_scope {
            self.open_scope();
            self.innermost().block_depth = self.innermost().scopes.len();
        }
        // Where the tail is compiled out, one of the statements before it is the tail.
        let tail = block.tail.map(|tail| (tail, self.kind(tail)));
        let is_tail_like = |statement: &&Statement| {
            !statement.cfg.is_always() && matches!(statement.kind, StatementKind::Expr(_))
        };
        let tails = match tail {
            Some((_, ExprKind::Conditional(..))) => block
                .statements
                .iter()
                .rev()
                .take_while(is_tail_like)
                .count(),
            _ => 0,
        };
        for (index, statement) in block.statements.iter().enumerate() {
            let into = if index + tails >= block.statements.len() {
                into
            } else {
                Slot::NONE
            };
            self.under(statement.cfg, statement.span, |this| {
                this.keeping(|this| this.statement(statement, into))
            });
        }
        match tail {
            Some((tail, &ExprKind::Conditional(cfg, inner))) => {
                self.under(cfg, self.span(tail), |this| this.assign_moved(inner, into))
            }
            Some((tail, _)) => self.assign_moved(tail, into),
            None => {}
        }
        if block.is_scope {
            self.close_scope();
            self.innermost().block_depth = outer_depth;
        }
        if let Some(after) = after {
            self.innermost().targets.pop();
            self.continue_in(after);
        }
    }

    fn statement(&mut self, statement: &Statement, into: Slot) {
        match statement.kind {
            StatementKind::Expr(expr) if self.leaks_bindings(expr) => self.assign(expr, into),
            StatementKind::Expr(expr) => self.scoped(|this| this.assign_moved(expr, into)),
            StatementKind::Let {
                pattern,
                value: None,
                ..
            } => {
                let (owned, unknown) = (
                    self.innermost().scopes.last().map_or(0, Vec::len),
                    Subject::temporary(Slot::NONE),
                );
                self.bind(pattern, unknown);
                // Nothing is held until something is assigned.
                let unset = self
                    .innermost()
                    .scopes
                    .last()
                    .map(|scope| scope[owned..].to_vec());
                self.release(unset.into_iter().flatten());
            }
            StatementKind::Let {
                pattern,
                value: Some(value),
                otherwise,
                ..
            } => {
                let is_counter = matches!(
                    self.typed.body[pattern].kind,
                    PatKind::Name { is_mut: true, .. }
                );
                if is_counter
                    && matches!(
                        self.kind(value),
                        ExprKind::Literal(Literal::Int(Some(0), _))
                    )
                {
                    let zero = self.computed(Source::Data(self.tags.zero, Vec::new()));
                    return self.bind(pattern, Subject::temporary(zero));
                }
                self.open_scope();
                let gets_event = !self.event_routes(&[pattern]).is_empty();
                let subject =
                    self.keeping_event(gets_event, |this| this.evaluate(value, &[pattern], false));
                let temporaries = self.innermost().scopes.pop().unwrap_or_default();
                self.begin_at(subject, value, &[pattern]);
                let [no, after] = self.blocks();
                self.pattern(pattern, subject, &Route::new(), no);
                if self.extends_temporaries(value) {
                    temporaries.iter().for_each(|&slot| self.own(slot));
                } else {
                    self.release(temporaries.iter().copied());
                }
                if let Some(otherwise) = otherwise {
                    self.goto(after);
                    self.enter(no);
                    self.release(temporaries);
                    self.note(self.typed.body[pattern].span, Turn::Pattern(false));
                    self.assign(otherwise, Slot::NONE);
                    self.enter(after);
                }
            }
        }
    }

    /// Whether it is a macro call whose `let`s stay in scope.
    fn leaks_bindings(&self, expr: ExprId) -> bool {
        matches!(self.kind(expr), ExprKind::Macro { expansion, .. } if matches!(self.kind(*expansion), ExprKind::Block(block) if !block.is_scope))
    }

    fn conditional(
        &mut self,
        condition: ExprId,
        then: ExprId,
        otherwise: Option<ExprId>,
        into: Slot,
    ) {
        let [yes, no, after] = self.blocks();
        let turn = if matches!(self.kind(condition), ExprKind::Let { .. }) {
            Turn::Pattern
        } else {
            Turn::Condition
        };
        self.open_scope();
        let earlier = self.innermost().destructed.len();
        self.keeping(|this| this.branch(condition, yes, no, false));
        self.enter(yes);
        self.note(self.span(condition), turn(true));
        self.assign_moved(then, into);
        self.end_bindings(earlier);
        self.goto(after);
        self.enter(no);
        let defs = self.tags.program.defs();
        if self.extras.events.is_none() && defs.crate_of(self.def).edition == Edition::E2024 {
            let depth = self.innermost().scopes.len() - 1;
            self.leave_scopes(depth);
        }
        self.note(self.span(condition), turn(false));
        if let Some(otherwise) = otherwise {
            self.assign_moved(otherwise, into);
        }
        self.continue_in(after);
        self.close_scope();
    }

    pub(super) fn truth_of(&mut self, condition: ExprId, into: Slot) {
        let [yes, no, after] = self.blocks();
        self.branch(condition, yes, no, false);
        for (block, value) in [(yes, true), (no, false)] {
            self.enter(block);
            self.set(into, Source::Data(Tag::Bool(value), Vec::new()));
            self.goto(after);
        }
        self.enter(after);
    }

    /// Ends the current block with a choice by `condition`.
    fn branch(&mut self, condition: ExprId, yes: BlockId, no: BlockId, takes_items: bool) {
        self.lowest = self.lowest.min(condition);
        match *self.kind(condition) {
            ExprKind::Unary(UnaryOp::Not, inner) if self.tags.is_bool(self.type_of(inner)) => {
                self.branch(inner, no, yes, false)
            }
            ExprKind::Binary(op @ (BinaryOp::And | BinaryOp::Or), left, right) => {
                let open = self.block();
                match op {
                    BinaryOp::And => self.branch(left, open, no, takes_items),
                    _ => self.branch(left, yes, open, false),
                }
                self.enter(open);
                self.branch(right, yes, no, false);
            }
            ExprKind::Let { pattern, value } => {
                let subject = self.subject(value, &[pattern], takes_items);
                self.implicit(condition);
                self.pattern(pattern, subject, &Route::new(), no);
                self.goto(yes);
            }
            ExprKind::CfgTest(cfg) => self.exit(Exit::Build { cfg, yes, no }),
            _ => {
                let slot = self.scoped(|this| this.tested(condition));
                self.exit(Exit::Test {
                    slot,
                    route: Route::new(),
                    tag: Tag::Bool(true),
                    yes,
                    no,
                });
            }
        }
    }

    fn arms(&mut self, whole: ExprId, value: ExprId, arms: &[Arm], into: Slot) {
        let patterns: Vec<PatId> = arms.iter().map(|arm| arm.pattern).collect();
        let (subject, after) = (self.evaluate(value, &patterns, false), self.block());
        self.keeping_event(self.gives_value(whole), |this| {
            this.begin_at(subject, value, &patterns)
        });
        for arm in arms {
            let [declined, next] = self.blocks();
            if !arm.cfg.is_always() {
                self.then(|yes| Exit::Build {
                    cfg: arm.cfg,
                    yes,
                    no: next,
                });
            }
            self.open_scope();
            self.keeping(|this| this.pattern(arm.pattern, subject, &Route::new(), next));
            if let Some(guard) = arm.guard {
                let taken = self.block();
                self.branch(guard, taken, declined, false);
                self.enter(declined);
                self.note(self.span(guard), Turn::Condition(false));
                self.goto(next);
                self.enter(taken);
            }
            self.note(self.typed.body[arm.pattern].span, Turn::Arm);
            self.assign_moved(arm.body, into);
            self.close_scope();
            self.goto(after);
            self.enter(next);
        }
        self.enter(after);
    }

    fn select(&mut self, whole: ExprId, arms: &[SelectArm], otherwise: Option<ExprId>, into: Slot) {
        let span = self.span(whole);
        let enabled: Vec<_> = arms
            .iter()
            .map(|arm| arm.condition.map(|condition| self.operand(condition)))
            .collect();
        let futures: Vec<Slot> = arms.iter().map(|arm| self.operand(arm.future)).collect();
        let [head, never, after] = self.blocks();
        self.continue_in(head);
        for (index, arm) in arms.iter().enumerate() {
            let ([next, mismatch], output) = (self.blocks(), self.temp());
            self.may_go_to(next);
            if let Some(enabled) = enabled[index] {
                self.require(enabled, Route::new(), Tag::Bool(true), never);
            }
            let others = futures
                .iter()
                .enumerate()
                .filter(|other| other.0 != index)
                .map(|other| *other.1)
                .collect();
            let others = self.computed(Source::Bag(others));
            self.run(Operation::Cancel(others), Slot::NONE, span);
            self.note(self.span(arm.future), Turn::Arm);
            self.run(
                Operation::Await(futures[index]),
                output,
                self.span(arm.future),
            );
            self.set(output, Source::Item(output));
            self.open_scope();
            self.keeping_event(self.gives_value(whole), |this| {
                this.begin(output, &[arm.pattern], this.typed.body[arm.pattern].span)
            });
            self.pattern(
                arm.pattern,
                Subject::temporary(output),
                &Route::new(),
                mismatch,
            );
            self.assign_moved(arm.body, into);
            let owned = self.innermost().scopes.last().cloned();
            self.close_scope();
            self.goto(after);
            self.enter(mismatch);
            self.note(self.typed.body[arm.pattern].span, Turn::Pattern(false));
            self.release(owned.into_iter().flatten());
            self.goto(head);
            self.enter(next);
        }
        if let Some(otherwise) = otherwise {
            self.note(self.span(otherwise), Turn::Arm);
            self.assign_moved(otherwise, into);
            self.goto(after);
        }
        self.enter(after);
    }
}
