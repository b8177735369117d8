//! Loops, and the ways to leave a loop or a function early.

use super::patterns::Subject;
use super::{Lowering, Target};
use crate::flow::code::{BlockId, Exit, Instruction, Operation, Slot, Source, Turn};
use crate::flow::tags::{Route, position};
use crate::syntax::{ExprId, ExprKind, Ident, PatId};
use crate::workspace::Span;

impl Lowering<'_, '_, '_> {
    /// A loop around `round`, which is given the block that follows the loop.
    pub(super) fn repeat(
        &mut self,
        label: Option<Ident>,
        into: Slot,
        round: impl FnOnce(&mut Self, BlockId),
    ) {
        let [head, again, after] = self.blocks();
        self.continue_in(head);
        let scopes = self.innermost().scopes.len();
        self.innermost().targets.push(Target {
            label,
            result: into,
            after,
            again: Some(again),
            scopes,
            can_end: false,
            fetches: Vec::new(),
        });
        self.scoped(|this| round(this, after));
        self.continue_in(again);
        if self.extras.events.is_some() {
            self.emit(Instruction::RoundEnds);
        }
        match self.innermost().targets.pop() {
            Some(Target {
                can_end: false,
                fetches,
                ..
            }) if !self.is_stub => {
                for (block, index) in fetches {
                    if let Instruction::Set(slot, source) =
                        &mut self.code.blocks[block.0 as usize].instructions[index]
                    {
                        *source = Source::Item(*slot);
                    }
                }
                self.exit(Exit::Round(head))
            }
            _ => self.goto(head),
        }
        self.enter(after);
    }

    /// A loop that retries may load its data again, but it ends once it has succeeded. In one that
    /// turns out to be endless, what is in `slot` is the next item.
    pub(super) fn fetched(&mut self, slot: Slot) {
        let at = (self.current, self.code[self.current].instructions.len());
        self.emit(Instruction::Set(slot, Source::Copy(slot)));
        if let Some(target) = self
            .innermost()
            .targets
            .iter_mut()
            .rfind(|target| target.again.is_some())
        {
            target.fetches.push(at);
        }
    }

    pub(super) fn end_loop(&mut self, span: Span, after: BlockId) {
        let routine = self.innermost();
        routine
            .targets
            .last_mut()
            .into_iter()
            .for_each(|target| target.can_end = true);
        let depth = routine.scopes.len() - 1;
        self.note(span, Turn::LoopEnds);
        self.leave_scopes(depth);
        self.goto(after);
    }

    pub(super) fn each(
        &mut self,
        whole: ExprId,
        label: Option<Ident>,
        pattern: PatId,
        iterable: ExprId,
        body: ExprId,
    ) {
        self.split_list(iterable);
        let outer = std::mem::replace(&mut self.is_in_iterable, true);
        let (items, span) = (self.operand(iterable), self.span(iterable));
        self.is_in_iterable = outer;
        let items = self.computed(Source::Copy(items));
        self.repeat(label, Slot::NONE, |this, done| {
            let (next, [round, ends]) = (this.temp(), this.blocks());
            this.implicit(whole);
            this.run(Operation::Next(items), next, span);
            this.exit(Exit::Test {
                slot: next,
                route: Route::new(),
                tag: this.tags.some,
                yes: round,
                no: ends,
            });
            this.enter(ends);
            this.end_loop(span, done);
            this.enter(round);
            let item = this.computed(Source::Part(next, vec![(this.tags.some, position(0))]));
            this.set(item, Source::Item(item));
            this.begin(item, &[pattern], this.typed.body[pattern].span);
            this.keeping(|this| this.bind(pattern, Subject::temporary(item)));
            this.assign(body, Slot::NONE);
        });
    }

    pub(super) fn jump(
        &mut self,
        label: Option<Ident>,
        value: Option<ExprId>,
        turn: Turn,
        span: Span,
    ) {
        let is_meant = |target: &Target| match label {
            Some(label) => target
                .label
                .is_some_and(|own| (own.name, own.hygiene) == (label.name, label.hygiene)),
            None => target.again.is_some(),
        };
        if let Some(index) = self.innermost().targets.iter().rposition(is_meant) {
            let Target {
                result,
                after,
                again,
                scopes,
                ..
            } = self.innermost().targets[index];
            if let Some(value) = value {
                self.assign_moved(value, result);
            }
            let left = index + usize::from(turn == Turn::Continues);
            self.innermost().targets[left..]
                .iter_mut()
                .for_each(|target| target.can_end = true);
            self.note(span, turn);
            self.leave_scopes(scopes);
            self.goto(again.filter(|_| turn == Turn::Continues).unwrap_or(after));
        }
        self.then_unreachable();
    }

    pub(super) fn leave(&mut self, turn: Turn, may_succeed: bool, span: Span) {
        let routine = self.innermost();
        routine
            .targets
            .iter_mut()
            .for_each(|target| target.can_end |= may_succeed);
        let returned = routine.returned;
        self.note(span, turn);
        self.run_destructors(0);
        self.exit(Exit::Return(returned, span));
    }

    pub(super) fn is_error(&self, expr: ExprId) -> bool {
        matches!(self.kind(expr), ExprKind::Call { callee, .. } if self.tags.of(self.typed.inference.expr_referent(*callee)) == Some(self.tags.err))
    }

    pub(super) fn question_mark(&mut self, whole: ExprId, inner: ExprId, into: Slot) {
        let (slot, result_type, [goes_on, stops]) = (
            self.tested(inner),
            self.innermost().result_type,
            self.blocks(),
        );
        self.give_away(inner, slot);
        let sides = self
            .tags
            .sides(self.type_of(inner))
            .or(self.tags.sides(result_type));
        let (yes, no) = sides.unwrap_or((self.tags.ok, self.tags.err));
        self.exit(Exit::Test {
            slot,
            route: Route::new(),
            tag: yes,
            yes: goes_on,
            no: stops,
        });
        self.enter(stops);
        self.implicit(whole);
        // `?` also works on `Poll` and on `ControlFlow`, of which nothing is known here.
        let is_other = sides.is_none() && self.type_of(inner).adt().is_some();
        let returned = self.innermost().returned;
        let keeps_error = self.tags.is_result(result_type)
            && result_type.arg(1).is_settled()
            && result_type.arg(1) == self.type_of(inner).arg(1);
        let source = if is_other {
            Source::Copy(Slot::NONE)
        } else {
            Source::Stopped {
                slot,
                form: no,
                keeps_error,
            }
        };
        self.set(returned, source);
        let span = self.span(whole);
        self.leave(
            Turn::Propagates,
            no != self.tags.err,
            Span {
                start: span.end.saturating_sub(1).max(span.start),
                ..span
            },
        );
        self.enter(goes_on);
        self.set(into, Source::Part(slot, vec![(yes, position(0))]));
    }
}
