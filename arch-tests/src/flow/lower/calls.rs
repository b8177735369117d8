//! Calls, with what they borrow and what they take.

use super::{Lowering, is_mutable_borrow};
use crate::flow::code::{Argument, Operation, Slot, Source};
use crate::flow::tags::{Tag, position};
use crate::resolve::{CallKind, Callee, Head, Ty};
use crate::syntax::{ExprId, ExprKind, Mutability};
use crate::workspace::Span;

impl Lowering<'_, '_, '_> {
    pub(super) fn call(&mut self, expr: ExprId, callee: ExprId, args: &[ExprId], into: Slot) {
        let is_path = matches!(self.kind(callee), ExprKind::Path(_));
        if let Some(tag) = self
            .tags
            .of(self.typed.inference.expr_referent(callee))
            .filter(|_| is_path)
        {
            let fields = args
                .iter()
                .enumerate()
                .map(|(index, &arg)| (position(index), self.operand(arg)))
                .collect();
            self.implicit(callee);
            return self.set(
                into,
                if tag == Tag::Record {
                    Source::Struct(tag, fields)
                } else {
                    Source::Data(tag, fields)
                },
            );
        }
        if let Some(call) = self
            .typed
            .inference
            .calls_at(expr)
            .iter()
            .find(|call| call.kind == CallKind::Written)
        {
            return self.call_of_function(expr, None, args, call.span, into);
        }
        let function = self.inspect(callee);
        let args = args.iter().map(|&arg| self.operand(arg)).collect();
        self.run(Operation::Invoke(function, args), into, self.span(callee));
    }

    pub(super) fn call_of_function(
        &mut self,
        expr: ExprId,
        receiver: Option<ExprId>,
        args: &[ExprId],
        span: Span,
        into: Slot,
    ) {
        let exprs: Vec<ExprId> = receiver.into_iter().chain(args.iter().copied()).collect();
        if let (Some(receiver), []) = (receiver, args) {
            self.split_receiver(expr, receiver);
        }
        let slots: Vec<Slot> = exprs
            .iter()
            .map(|&arg| self.inspect_argument(expr, arg))
            .collect();
        let mut arguments = Vec::with_capacity(slots.len());
        for (&arg, slot) in exprs.iter().zip(slots) {
            let lender = if Some(arg) == receiver {
                self.pass_receiver(expr, arg, slot)
            } else {
                self.pass(arg, slot)
            };
            arguments.push(Argument {
                slot,
                lender: lender.unwrap_or(Slot::NONE),
            });
        }
        let is_given_guard = args.iter().any(|&arg| self.holds(self.type_of(arg)));
        let keeper = receiver.filter(|_| self.self_type(expr).is_some_and(is_mutable_borrow));
        self.run(Operation::Call(expr, arguments), into, span);
        if let Some(keeper) = keeper.filter(|_| is_given_guard) {
            self.acquire_within(self.root_local(keeper), span);
        }
    }

    /// What `for_each` is called on is a loop's iterable.
    fn inspect_argument(&mut self, call: ExprId, arg: ExprId) -> Slot {
        let is_iterable = matches!(self.kind(call), ExprKind::MethodCall { receiver, method, .. } if *receiver == arg && method.name.contains("for_each"));
        let outer = self.is_in_iterable;
        self.is_in_iterable |= is_iterable;
        let is_closure = matches!(self.kind(arg), ExprKind::Closure { .. });
        let in_outer = std::mem::replace(&mut self.is_in_argument, is_closure);
        let slot = self.inspect(arg);
        (self.is_in_iterable, self.is_in_argument) = (outer, in_outer);
        // An event that is passed straight on is handled by the statement.
        if self.extras.begins_anywhere
            && matches!(
                self.kind(arg),
                ExprKind::MethodCall { .. } | ExprKind::Await(_) | ExprKind::Try(_)
            )
        {
            let routes = self
                .extras
                .events
                .as_ref()
                .map(|events| events.of_own_type(self.typed.inference.expr_type(arg)));
            self.begin_by(slot, routes.unwrap_or_default(), self.span(arg));
        }
        slot
    }

    /// Hands an argument over, and tells which local it lends as a whole.
    fn pass(&mut self, arg: ExprId, slot: Slot) -> Option<Slot> {
        self.give_away(arg, slot);
        match *self.kind(arg) {
            _ if self.is_dereferenced(arg) => None,
            ExprKind::Borrow(Mutability::Mutable, place) => self.local(place),
            _ => self
                .local(arg)
                .filter(|_| is_mutable_borrow(self.type_of(arg))),
        }
    }

    fn pass_receiver(&mut self, call: ExprId, receiver: ExprId, slot: Slot) -> Option<Slot> {
        let root = self.root_local(receiver);
        match self.self_type(call).map(Ty::head) {
            Some(Head::Reference(Mutability::Shared)) => None,
            Some(Head::Reference(Mutability::Mutable)) => {
                self.forget(root);
                self.local(receiver)
                    .filter(|_| !self.is_dereferenced(receiver))
            }
            Some(_) if self.is_dereferenced(receiver) => None,
            Some(_) => self.pass(receiver, slot),
            None => {
                self.forget(root.filter(|&local| self.can_change(local)));
                None
            }
        }
    }

    fn is_dereferenced(&self, expr: ExprId) -> bool {
        self.typed
            .inference
            .calls_at(expr)
            .iter()
            .any(|call| call.kind == CallKind::Deref)
    }

    /// How the method takes `self`, if it is known.
    fn self_type(&self, call: ExprId) -> Option<Ty> {
        let call = self
            .typed
            .inference
            .calls_at(call)
            .iter()
            .find(|call| call.kind == CallKind::Written)?;
        let Callee::Known(known) = &call.callee else {
            return None;
        };
        self.tags
            .program
            .signature(known.first()?.1.def)
            .params
            .first()
            .copied()
    }
}
