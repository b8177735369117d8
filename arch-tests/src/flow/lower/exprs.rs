//! Expressions that compute a value.

use super::constants::Cases;
use super::{Lowering, is_mutable_borrow};
use crate::flow::code::{Exit, Operation, Slot, Source};
use crate::flow::tags::{Tag, position};
use crate::resolve::{CallKind, DefId, Referent};
use crate::syntax::{
    BinaryOp, Cfg, ExprId, ExprKind, Literal, Mutability, PatId, PatKind, UnaryOp,
};
use crate::workspace::Span;

/// A `for` over a longer array literal is not followed element by element.
const MAX_UNROLLED: usize = 8;

impl Lowering<'_, '_, '_> {
    /// Evaluates `expr` without moving it. A temporary lives to the end of the innermost scope.
    pub(super) fn inspect(&mut self, expr: ExprId) -> Slot {
        if let Some(local) = self.local(expr).filter(|&local| !self.can_change(local)) {
            self.lowest = self.lowest.min(expr);
            self.implicit(expr);
            return local;
        }
        if matches!(self.kind(expr), ExprKind::Literal(literal) if !matches!(literal, Literal::Bool(_)))
        {
            return Slot::NONE;
        }
        let slot = self.temp();
        self.assign(expr, slot);
        if self.root_local(expr).is_none() && !self.is_place(expr) && self.holds(self.type_of(expr))
        {
            self.own(slot);
            self.acquire(slot, self.span(expr));
        }
        slot
    }

    fn is_place(&self, expr: ExprId) -> bool {
        matches!(
            self.kind(expr),
            ExprKind::Field { .. } | ExprKind::Index { .. } | ExprKind::Unary(UnaryOp::Deref, _)
        )
    }

    /// The value of `expr`, which is in `slot`, goes somewhere else.
    pub(super) fn give_away(&mut self, expr: ExprId, slot: Slot) {
        let ty = self.type_of(expr);
        if is_mutable_borrow(ty) {
            self.forget(self.root_local(expr));
        } else if self.holds(ty) && !self.leaves_another_held(expr) {
            self.release([self.root_local(expr).unwrap_or(slot)]);
        }
    }

    pub(super) fn operand(&mut self, expr: ExprId) -> Slot {
        let slot = self.inspect(expr);
        self.give_away(expr, slot);
        slot
    }

    fn operands(&mut self, exprs: &[ExprId]) -> Vec<Slot> {
        exprs.iter().map(|&expr| self.operand(expr)).collect()
    }

    pub(super) fn assign_moved(&mut self, expr: ExprId, into: Slot) {
        self.assign(expr, into);
        if self.root_local(expr).is_some() {
            self.give_away(expr, into);
        }
    }

    /// Evaluates `expr` into a slot, with its implicit calls.
    pub(super) fn assign(&mut self, expr: ExprId, into: Slot) {
        use ExprKind as E;
        self.lowest = self.lowest.min(expr);
        let kind = self.kind(expr);
        let may_leave = matches!(
            kind,
            E::Macro { .. }
                | E::Return(_)
                | E::Break { .. }
                | E::Continue { .. }
                | E::Opaque { .. }
        );
        if may_leave {
            self.implicit(expr);
        }
        self.compute(expr, into);
        if !may_leave && !matches!(kind, E::Try(_)) {
            self.implicit(expr);
        }
    }

    fn compute(&mut self, expr: ExprId, into: Slot) {
        use ExprKind as E;
        let source = match self.kind(expr) {
            &E::Literal(Literal::Bool(value)) => Source::Data(Tag::Bool(value), Vec::new()),
            E::Literal(_) | E::Underscore => Source::Copy(Slot::NONE),
            E::Path(_) => self.path(expr, into),
            E::Call { callee, args } => return self.call(expr, *callee, args, into),
            E::MethodCall {
                receiver,
                method,
                args,
                ..
            } => return self.call_of_function(expr, Some(*receiver), args, method.span, into),
            E::Field { base, field } => {
                let part = Source::Part(self.inspect(*base), vec![(Tag::Record, field.name)]);
                match self.memo(expr) {
                    Some(memo) => Source::Either(self.computed(part), memo),
                    None => part,
                }
            }
            &E::Index { base, index } => {
                let element = Source::Derived(vec![self.inspect(base), self.operand(index)]);
                // A counter that picks an element picks the next item.
                match self
                    .local(index)
                    .is_some_and(|counter| self.is_declared_mut(counter))
                {
                    true => Source::Item(self.computed(element)),
                    false => element,
                }
            }
            E::Struct { fields, rest, .. } => {
                let fields = fields
                    .iter()
                    .map(|&(field, value)| (field.name, self.operand(value)))
                    .collect();
                rest.map(|rest| self.operand(rest));
                Source::Struct(
                    self.tags
                        .of(self.typed.inference.expr_referent(expr))
                        .unwrap_or(Tag::Record),
                    fields,
                )
            }
            E::Tuple(items) => Source::Data(
                Tag::Record,
                (0..).map(position).zip(self.operands(items)).collect(),
            ),
            E::Array(items) => self.array(items),
            &E::Repeat { value, length } => match (self.operand(value), self.integer(length)) {
                (Slot::NONE, Some(1..)) => Source::Data(self.tags.many, Vec::new()),
                (slot, _) => Source::Bag(vec![slot]),
            },
            &E::Range {
                start,
                end,
                inclusive,
            } => {
                let slots = start
                    .into_iter()
                    .chain(end)
                    .map(|bound| self.operand(bound))
                    .collect();
                let filled = Source::Data(self.tags.many, Vec::new());
                self.by_build(
                    self.filled_in(start, end, inclusive),
                    filled,
                    Source::Derived(slots),
                    self.span(expr),
                )
            }
            &E::Borrow(mutability, place) => {
                let slot = self.inspect(place);
                self.forget(
                    self.root_local(place)
                        .filter(|_| mutability == Mutability::Mutable),
                );
                Source::Copy(slot)
            }
            &E::Unary(UnaryOp::Deref, inner) => Source::Copy(self.inspect(inner)),
            &E::Unary(UnaryOp::Not, inner) => Source::Not(self.operand(inner)),
            &E::Unary(UnaryOp::Neg, inner) => Source::Derived(vec![self.operand(inner)]),
            // `as Box<dyn Fn()>` keeps a closure, and `as u8` does not keep a variant.
            &E::Cast(inner, _) => match self.tags.core(self.type_of(expr)).adt() {
                Some(_) => Source::Derived(vec![self.operand(inner)]),
                None => Source::Copy(self.operand(inner)),
            },
            E::Binary(BinaryOp::And | BinaryOp::Or, ..) | E::Let { .. } | E::CfgTest(_) => {
                return self.truth_of(expr, into);
            }
            &E::Binary(op, left, right) => self.binary(expr, op, left, right),
            &E::Assign { op, place, value } => {
                self.assignment(op, place, value);
                Source::Copy(Slot::NONE)
            }
            &E::Await(future) => {
                let (slot, whole) = (self.operand(future), self.span(expr));
                let is_written =
                    self.span(future).end < whole.end && self.span(future).start >= whole.start;
                let span = if is_written {
                    Span {
                        start: whole
                            .end
                            .saturating_sub("await".len() as u32)
                            .max(whole.start),
                        ..whole
                    }
                } else {
                    whole
                };
                return self.run(Operation::Await(slot), into, span);
            }
            &E::Async(body) => return self.closure(expr, &[], body, into),
            E::Closure { params, body, .. } => {
                return self.closure(
                    expr,
                    &params.iter().map(|param| param.0).collect::<Vec<_>>(),
                    *body,
                    into,
                );
            }
            E::Macro { expansion, .. } => return self.assign_moved(*expansion, into),
            E::Format(args) => {
                Source::Derived(args.iter().map(|arg| self.inspect(arg.value)).collect())
            }
            E::Operands { operands, .. } => Source::Derived(
                operands
                    .iter()
                    .map(|&operand| self.inspect(operand))
                    .collect(),
            ),
            _ => return self.control(expr, into),
        };
        self.set(into, source);
    }

    fn path(&mut self, expr: ExprId, into: Slot) -> Source {
        let referent = self.typed.inference.expr_referent(expr);
        let is_named = self
            .typed
            .inference
            .calls_at(expr)
            .iter()
            .any(|call| call.kind == CallKind::Named);
        match (referent, self.tags.of(referent)) {
            (Referent::Local(pat), _) => Source::Copy(Slot(pat.0)),
            (Referent::Constructor(def), Some(tag))
                if !self.tags.program.field_types(def).is_empty() =>
            {
                Source::Constructor(tag)
            }
            (_, Some(tag)) => Source::Data(tag, Vec::new()),
            // Naming a function counts as a possible call even where the value is thrown away.
            _ if is_named && into == Slot::NONE => {
                Source::Copy(self.computed(Source::Function(expr)))
            }
            _ if is_named => Source::Function(expr),
            (Referent::Constant(_), _) => self.flag(expr).unwrap_or(Source::Copy(Slot::NONE)),
            _ => Source::Copy(Slot::NONE),
        }
    }

    fn array(&mut self, items: &[ExprId]) -> Source {
        let slots = self.operands(items);
        let is_sure = |&item: &ExprId| !matches!(self.kind(item), ExprKind::Conditional(..));
        match items.len() {
            0 => Source::Data(self.tags.zero, Vec::new()),
            ..=MAX_UNROLLED if items.iter().all(is_sure) => {
                Source::Data(Tag::Items, (0..).map(position).zip(slots).collect())
            }
            _ if items.iter().any(is_sure) => {
                self.run(Operation::Escape(slots), Slot::NONE, self.span(items[0]));
                Source::Data(self.tags.many, Vec::new())
            }
            _ => Source::Bag(slots),
        }
    }

    /// The builds in which a range is certainly not empty.
    fn filled_in(&self, start: Option<ExprId>, end: Option<ExprId>, inclusive: bool) -> Cfg {
        let is_constant = |expr: ExprId| {
            self.cases(expr).is_some()
                || matches!(
                    self.typed.inference.expr_referent(expr),
                    Referent::Constant(_)
                )
        };
        let is_empty = |start, end| Some(i64::from(start > end || !inclusive && start == end));
        match (start, end) {
            (Some(start), Some(end)) if is_constant(start) && is_constant(end) => {
                let bounds = self.cases(start).zip(self.cases(end));
                let empty = bounds.and_then(|(start, end)| start.combined(&end, is_empty));
                empty.map_or(Cfg::ALWAYS, |empty| empty.builds(true).negated())
            }
            (Some(_), None) => Cfg::ALWAYS,
            _ => Cfg::NEVER,
        }
    }

    /// A constant `bool`, which may differ from build to build.
    fn flag(&mut self, expr: ExprId) -> Option<Source> {
        let cases = self
            .tags
            .is_bool(self.type_of(expr))
            .then(|| self.cases(expr))??;
        let [yes, no] = [true, false].map(|truth| Source::Data(Tag::Bool(truth), Vec::new()));
        match cases.only() {
            Some(flag) => Some(if flag == 0 { no } else { yes }),
            None if cases.builds(true).is_compatible_with(cases.builds(false)) => None,
            None => Some(self.by_build(cases.builds(true), yes, no, self.span(expr))),
        }
    }

    /// `yes` in the builds in which `cfg` holds, and `no` in the others.
    fn by_build(&mut self, cfg: Cfg, yes: Source, no: Source, span: Span) -> Source {
        if cfg.is_always() || cfg.is_never() {
            return if cfg.is_always() { yes } else { no };
        }
        let result = self.computed(no);
        self.under(cfg, span, |this| this.set(result, yes));
        Source::Copy(result)
    }

    fn cases(&self, expr: ExprId) -> Option<Cases> {
        Cases::of(self.tags.program, self.typed, expr)
    }

    fn integer(&self, expr: ExprId) -> Option<i64> {
        self.cases(expr)?
            .only()
            .filter(|_| !self.tags.is_bool(self.type_of(expr)))
    }

    fn binary(&mut self, expr: ExprId, op: BinaryOp, left: ExprId, right: ExprId) -> Source {
        use BinaryOp::{Eq, Ge, Gt, Le, Lt, Ne};
        if matches!(op, Eq | Ne) && self.compares_by_form(expr) {
            self.split_by(left, right);
            self.split_by(right, left);
        }
        let slots = [self.inspect(left), self.inspect(right)];
        // A counter is known only as zero or as more than that.
        let (counter, is_zero) = match (self.integer(left), op, self.integer(right)) {
            (_, Eq | Le, Some(0)) | (_, Lt, Some(1)) => (slots[0], true),
            (_, Ne | Gt, Some(0)) | (_, Ge, Some(1)) => (slots[0], false),
            (_, Lt | Le | Gt | Ge, Some(1..)) => {
                return Source::WhileZero(slots[0], matches!(op, Lt | Le));
            }
            (Some(0), Eq | Ne | Lt, _) => (slots[1], op == Eq),
            (_, Eq | Ne, _) if self.compares_by_form(expr) => {
                return self.negated_if(op == Ne, Source::Equal(slots[0], slots[1]));
            }
            _ => return self.arithmetic(op, left, slots),
        };
        let zero = self.computed(Source::Data(self.tags.zero, Vec::new()));
        self.negated_if(!is_zero, Source::Equal(counter, zero))
    }

    fn negated_if(&mut self, negate: bool, source: Source) -> Source {
        if negate {
            Source::Not(self.computed(source))
        } else {
            source
        }
    }

    /// Whether `==` means what a derive would write.
    fn compares_by_form(&self, expr: ExprId) -> bool {
        let (program, defs) = (self.tags.program, self.tags.program.defs());
        let is_written = |&block: &DefId| {
            let writes_eq = program
                .members(block, "eq".into())
                .any(|method| defs[method].kind.body_source().is_some());
            writes_eq && !defs.is_stub(block)
        };
        let ExprKind::Binary(_, left, _) = self.kind(expr) else {
            return false;
        };
        let mut is_derived = true;
        self.type_of(*left).walk(&mut |ty| {
            is_derived &= ty.adt().is_none_or(|def| {
                defs.is_stub(def) || !program.impls_for_type(def).iter().any(is_written)
            })
        });
        is_derived
    }

    /// `&` and `|` on flags, or else something unknown.
    fn arithmetic(&mut self, op: BinaryOp, left: ExprId, [one, other]: [Slot; 2]) -> Source {
        if !matches!(op, BinaryOp::BitAnd | BinaryOp::BitOr)
            || !self.tags.is_bool(self.type_of(left).peeled())
        {
            return Source::Derived(vec![one, other]);
        }
        let (result, [open, after]) = (self.computed(Source::Copy(one)), self.blocks());
        self.exit(Exit::Test {
            slot: result,
            route: Vec::new(),
            tag: Tag::Bool(op == BinaryOp::BitAnd),
            yes: open,
            no: after,
        });
        self.enter(open);
        self.set(result, Source::Copy(other));
        self.continue_in(after);
        Source::Copy(result)
    }

    fn assignment(&mut self, op: Option<BinaryOp>, place: ExprId, value: ExprId) {
        let mut slot = self.operand(value);
        if let Some(op) = op {
            let old = self.inspect(place);
            let source = match self.integer(value) {
                Some(1..) if op == BinaryOp::Add && self.counts_items(place) => {
                    Source::Item(self.computed(Source::Counted(old)))
                }
                Some(1..) if op == BinaryOp::Add => Source::Counted(old),
                _ => self.arithmetic(op, place, [old, slot]),
            };
            slot = self.computed(source);
        }
        self.store(place, slot, op.is_none());
    }

    /// Whether the counter `place` may stand for a page or a row, and not for a number of tries.
    fn counts_items(&self, place: ExprId) -> bool {
        const TRYING: [&str; 6] = ["attempt", "try", "tries", "retr", "fail", "err"];
        let is_of_tries = |word: &str| TRYING.iter().any(|stem| word.starts_with(stem));
        self.local(place).is_some_and(|local| {
            matches!(self.typed.body[PatId(local.0)].kind, PatKind::Name { ident, .. } if !ident.name.split('_').any(is_of_tries))
        })
    }

    fn store(&mut self, place: ExprId, slot: Slot, evaluate: bool) {
        let whole = match *self.kind(place) {
            ExprKind::Unary(UnaryOp::Deref, inner) => self
                .local(inner)
                .filter(|&local| is_mutable_borrow(self.local_type(local))),
            _ => self.local(place),
        };
        match (whole, self.kind(place)) {
            (Some(local), _) => {
                self.implicit(place);
                self.changes(local);
                self.clear_memos(local);
                self.set(local, Source::Copy(slot));
                if self.holds(self.local_type(local)) {
                    self.acquire(local, self.span(place));
                }
            }
            (_, ExprKind::Underscore) => {}
            (_, ExprKind::Tuple(parts))
                if !parts
                    .iter()
                    .any(|&part| matches!(self.kind(part), ExprKind::Range { .. })) =>
            {
                for (index, &part) in parts.iter().enumerate() {
                    let value =
                        self.computed(Source::Part(slot, vec![(Tag::Record, position(index))]));
                    self.store(part, value, true);
                }
            }
            (
                _,
                ExprKind::Tuple(parts)
                | ExprKind::Array(parts)
                | ExprKind::Call { args: parts, .. },
            ) => {
                parts
                    .iter()
                    .for_each(|&part| self.store(part, Slot::NONE, true));
            }
            (_, ExprKind::Struct { fields, .. }) => fields
                .iter()
                .for_each(|field| self.store(field.1, Slot::NONE, true)),
            _ => {
                if evaluate {
                    self.inspect(place);
                }
                let root = self.root_local(place);
                self.forget(root);
                if let Some((root, route)) = self.field_place(place).filter(|_| slot != Slot::NONE)
                {
                    self.set(root, Source::Storing(root, route, slot));
                }
                if self.holds(self.type_of(place)) {
                    self.acquire_within(root, self.span(place));
                }
                if evaluate && slot != Slot::NONE {
                    self.run(Operation::Escape(vec![slot]), Slot::NONE, self.span(place));
                }
            }
        }
    }
}
