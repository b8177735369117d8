//! What a test of a local, or of one of its fields, tells the tests that follow it.

use super::Lowering;
use crate::flow::code::{Exit, Instruction, Slot, Source};
use crate::flow::tags::{Route, Tag};
use crate::resolve::{Head, Referent};
use crate::syntax::{Expr, ExprId, ExprKind};

/// Each field that is remembered can double the states at a place.
const MAX_REMEMBERED: usize = 4;

/// A slot that stands for a field of a local, until that local changes.
pub(super) struct Memo {
    root: Slot,
    route: Route,
    slot: Slot,
    is_tested: bool,
}

impl Lowering<'_, '_, '_> {
    /// Gives a slot to each flag or enum in a field that the body names more than once.
    pub(super) fn make_memos(&mut self) {
        let has_forms = |&expr: &ExprId| {
            let ty = self.type_of(expr);
            matches!(self.kind(expr), ExprKind::Field { .. })
                && (self.tags.is_bool(ty) || self.tags.variants(ty).is_some())
        };
        let fields = (0..self.typed.body.exprs.len() as u32)
            .map(ExprId)
            .filter(has_forms);
        let mut places: Vec<_> = fields.filter_map(|expr| self.field_place(expr)).collect();
        places.sort_unstable();
        for uses in places.chunk_by(PartialEq::eq) {
            if let [(root, route), _, ..] = uses {
                let (root, route, slot) = (*root, route.clone(), self.temp());
                self.memos.push(Memo {
                    root,
                    route,
                    slot,
                    is_tested: false,
                });
            }
        }
    }

    /// The local of which `expr` is a field, and the way there.
    pub(super) fn field_place(&self, mut expr: ExprId) -> Option<(Slot, Route)> {
        let mut route = Route::new();
        while let ExprKind::Field { base, field } = self.kind(expr) {
            route.insert(0, (Tag::Record, field.name));
            expr = *base;
        }
        self.local(expr)
            .filter(|_| !route.is_empty())
            .map(|root| (root, route))
    }

    fn find_memo(&self, expr: ExprId) -> Option<usize> {
        let (root, route) = (!self.memos.is_empty()).then(|| self.field_place(expr))??;
        // A closure may run again after the field has changed.
        let is_own = self.depths[root.0 as usize] + 1 == self.routines.len();
        self.memos
            .iter()
            .position(|memo| is_own && memo.root == root && memo.route == route)
    }

    /// The slot that has what earlier tests showed of the field `expr`.
    pub(super) fn memo(&self, expr: ExprId) -> Option<Slot> {
        let memo = &self.memos[self.find_memo(expr)?];
        memo.is_tested.then_some(memo.slot)
    }

    /// The same, for a field that is about to be tested.
    pub(super) fn memo_to_test(&mut self, expr: ExprId) -> Option<Slot> {
        let index = self.find_memo(expr)?;
        let has_room = self.memos.iter().filter(|memo| memo.is_tested).count() < MAX_REMEMBERED;
        self.memos[index].is_tested |= has_room;
        self.memo(expr)
    }

    fn memos_of(&self, root: Slot) -> Vec<Slot> {
        let own = self.memos.iter().filter(|memo| memo.root == root);
        own.map(|memo| memo.slot).collect()
    }

    /// `root` has a new value.
    pub(super) fn clear_memos(&mut self, root: Slot) {
        for slot in self.memos_of(root) {
            self.set(slot, Source::Copy(Slot::NONE));
        }
    }

    /// Unknown code may change `root`.
    pub(super) fn forget_with_fields(&mut self, root: Slot) {
        for slot in self.memos_of(root).into_iter().chain([root]) {
            self.emit(Instruction::Forget(slot));
        }
    }

    /// Tells apart the paths on which a local or a remembered field has the form `tag`, before a
    /// call or an operator asks about a copy of it.
    fn split(&mut self, place: ExprId, tag: Tag) {
        let slot = match self.local(place) {
            Some(local) => local,
            None if self.memo_to_test(place).is_some() => self.tested(place),
            None => return,
        };
        self.then(|next| Exit::Test {
            slot,
            route: Route::new(),
            tag,
            yes: next,
            no: next,
        });
    }

    /// So what `is_err` says of a local is still known when it is returned, and what `is_empty` says
    /// when it is looped over.
    pub(super) fn split_receiver(&mut self, call: ExprId, receiver: ExprId) {
        let looks_at_items = matches!(self.kind(call), ExprKind::MethodCall { method, .. } if ["is_empty", "iter"].contains(&method.name.as_str()));
        match self.tags.sides(self.type_of(receiver)) {
            Some((tag, _)) => self.split(receiver, tag),
            None if looks_at_items => self.split_list(receiver),
            None => {}
        }
    }

    /// For a comparison of `place` with `variant`, if that is a variant without fields.
    pub(super) fn split_by(&mut self, place: ExprId, variant: ExprId) {
        if matches!(self.kind(variant), ExprKind::Path(_))
            && self.tags.variants(self.type_of(place)).is_some()
            && let referent @ Referent::Constructor(_) = self.typed.inference.expr_referent(variant)
            && let Some(tag) = self.tags.of(referent)
        {
            self.split(place, tag);
        }
    }

    /// Tells an empty `Vec` or slice in a local from one with items, if a later `for` goes over it.
    pub(super) fn split_list(&mut self, items: ExprId) {
        let items = match *self.kind(items) {
            ExprKind::Borrow(_, list) => list,
            _ => items,
        };
        let (Some(local), ty) = (self.local(items), self.type_of(items).peeled()) else {
            return;
        };
        let source = |mut expr: ExprId| {
            while let &ExprKind::MethodCall {
                receiver: inner, ..
            }
            | &ExprKind::Borrow(_, inner) = self.kind(expr)
            {
                expr = inner;
            }
            expr
        };
        let goes_over_it = |later: &Expr| matches!(later.kind, ExprKind::For { iterable, .. } if source(iterable) > items && self.local(source(iterable)) == Some(local));
        let is_list = ty.head() == Head::Slice || ty.adt().is_some() && ty.adt() == self.tags.vec;
        if is_list
            && self.typed.body.exprs[items.0 as usize..]
                .iter()
                .any(goes_over_it)
        {
            self.split(items, self.tags.zero);
        }
    }
}
