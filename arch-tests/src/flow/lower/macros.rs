//! Macros that could not be expanded.

use smallvec::smallvec;

use super::Lowering;
use crate::flow::code::{Exit, Instruction, Operation, Slot, Source, Turn};
use crate::syntax::{ExprId, ExprKind};
use crate::workspace::Span;

/// How a macro may leave its function, to judge by its name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Leaving {
    Panics,
    Fails,
    Returns,
}

impl Leaving {
    fn named(word: &str) -> Option<Self> {
        match word {
            "abort" | "panic" | "assert" | "exit" => Some(Self::Panics),
            "bail" | "throw" | "fail" | "ensure" | "require" | "reject" | "whatever" | "try" => {
                Some(Self::Fails)
            }
            "return" | "continue" | "break" | "ready" => Some(Self::Returns),
            _ => None,
        }
    }
}

impl Lowering<'_, '_, '_> {
    fn leaving(&self, expansion: ExprId) -> Option<Leaving> {
        match &self.typed.body.exprs.get(expansion.0 as usize + 1)?.kind {
            ExprKind::Macro { used, .. } => {
                used.ident.name.split('_').filter_map(Leaving::named).max()
            }
            _ => None,
        }
    }

    /// Adds a doubtful path on which the macro returns.
    fn may_return(&mut self, leaving: Leaving, span: Span) {
        let (result_type, returned) = (self.innermost().result_type, self.innermost().returned);
        let result_type = self.tags.output(result_type).unwrap_or(result_type);
        let may_be_result = self.tags.is_result(result_type) || result_type.is_vague();
        let (value, may_succeed) = match leaving {
            Leaving::Panics => return,
            Leaving::Fails if may_be_result => (Source::Data(self.tags.err, Vec::new()), false),
            Leaving::Fails | Leaving::Returns => (Source::Copy(Slot::NONE), true),
        };
        let goes_on = self.block();
        self.may_go_to(goes_on);
        self.emit(Instruction::Doubt(span));
        self.set(returned, value);
        self.leave(Turn::Returns, may_succeed, span);
        self.enter(goes_on);
    }

    pub(super) fn opaque(&mut self, whole: ExprId, found: &[ExprId], into: Slot) {
        let outer_lowest = std::mem::replace(&mut self.lowest, whole);
        let mut operands = Vec::new();
        let head = self.block();
        self.continue_in(head);
        for &expr in found {
            let next = self.block();
            self.may_go_to(next);
            let slot = self.scoped(|this| this.inspect(expr));
            operands.extend(self.local(expr));
            if self.local(expr).is_none() {
                self.run(Operation::Escape(vec![slot]), Slot::NONE, self.span(expr));
            }
            self.exit(Exit::Goto(smallvec![head]));
            self.enter(next);
        }
        let (exprs, leaving) = ((self.lowest, whole), self.leaving(whole));
        self.lowest = self.lowest.min(outer_lowest);
        self.run(
            Operation::Opaque {
                exprs,
                operands: operands.clone(),
                may_leave: leaving.is_some(),
            },
            into,
            self.span(whole),
        );
        operands
            .into_iter()
            .for_each(|local| self.forget(Some(local).filter(|&local| self.can_change(local))));
        if let Some(leaving) = leaving {
            self.may_return(leaving, self.span(whole));
        }
    }
}
