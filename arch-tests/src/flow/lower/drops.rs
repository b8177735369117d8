//! Where the destructors of locals run, and what is still held after a part has been moved.

use super::Lowering;
use crate::flow::code::{Site, Slot};
use crate::resolve::{Head, Ty};
use crate::syntax::{ExprId, ExprKind, PatId};
use crate::workspace::Span;

impl Lowering<'_, '_, '_> {
    /// A panic may drop `local` as soon as it is bound. Otherwise the end of its scope does.
    pub(super) fn may_drop(&mut self, local: PatId) {
        let site = Site::Local(local);
        self.implicit_at(site, self.typed.body[local].span);
        if self.extras.implicit.binary_search(&site).is_ok()
            || self.holds(self.local_type(Slot(local.0)))
        {
            self.bound.push(local);
        }
    }

    /// Gives the innermost scope the locals that `inside` binds.
    pub(super) fn keeping(&mut self, inside: impl FnOnce(&mut Self)) {
        let earlier = self.bound.len();
        inside(self);
        let (bound, routine) = (self.bound.split_off(earlier), self.innermost());
        let depth = routine.scopes.len();
        routine
            .destructed
            .extend(bound.into_iter().map(|local| (depth, local)));
    }

    /// For a path that leaves all but the first `depth` scopes.
    pub(super) fn run_destructors(&mut self, depth: usize) {
        let mut locals = self.innermost().destructed.clone();
        locals.retain(|local| local.0 > depth);
        self.destruct(locals);
    }

    /// Drops all locals but the first `kept`, where their scope goes on without them.
    pub(super) fn end_bindings(&mut self, kept: usize) {
        let locals = self.innermost().destructed.split_off(kept);
        self.destruct(locals);
    }

    /// The last first, so a lock that was taken later is no longer held.
    fn destruct(&mut self, locals: Vec<(usize, PatId)>) {
        for (_, local) in locals.into_iter().rev() {
            self.release([Slot(local.0)]);
            self.implicit_at(Site::Local(local), self.typed.body[local].span);
        }
    }

    /// A value of a held type has been put into `owner`, which may have held none before.
    pub(super) fn acquire_within(&mut self, owner: Option<Slot>, span: Span) {
        if let Some(owner) = owner.filter(|&owner| self.holds(self.local_type(owner))) {
            self.acquire(owner, span);
        }
    }

    /// Whether the temporaries in the value of a `let` live as long as its bindings.
    pub(super) fn extends_temporaries(&self, value: ExprId) -> bool {
        match self.kind(value) {
            ExprKind::Borrow(..) => true,
            &ExprKind::Cast(inner, _) => self.extends_temporaries(inner),
            ExprKind::Tuple(parts) | ExprKind::Array(parts) => {
                parts.iter().any(|&part| self.extends_temporaries(part))
            }
            ExprKind::Struct { fields, .. } => {
                fields.iter().any(|field| self.extends_temporaries(field.1))
            }
            _ => false,
        }
    }

    /// The outer locals of a held type that `closure` takes with it, if it is `move`.
    pub(super) fn guards_taken_by(&self, closure: ExprId) -> Vec<Slot> {
        let (body, mut taken) = (self.typed.body, Vec::new());
        let whole = self.span(closure);
        let mut pending = Vec::from_iter(body.moving.binary_search(&closure).ok().map(|_| closure));
        while let Some(expr) = pending.pop() {
            body.for_each_child(expr, |child| pending.push(child));
            let is_outer = |local: &Slot| whole.to(body[PatId(local.0)].span) != whole;
            taken.extend(
                self.local(expr)
                    .filter(|local| is_outer(local) && self.holds(self.local_type(*local))),
            );
        }
        taken
    }

    /// Whether moving out of the place `expr` leaves a value of a held type beside it.
    pub(super) fn leaves_another_held(&self, expr: ExprId) -> bool {
        matches!(*self.kind(expr), ExprKind::Field { base, .. }
            if self.holds_several(self.type_of(base)) || self.leaves_another_held(base))
    }

    /// Whether more than one field of a tuple or a struct keeps a held type alive.
    pub(super) fn holds_several(&self, ty: Ty) -> bool {
        let parts: Vec<Ty> = match ty.head() {
            Head::Tuple => ty.args().to_vec(),
            Head::Adt(def) if self.tags.variants(ty).is_none() => {
                self.tags.fields(def, ty).map(|field| field.1).collect()
            }
            _ => Vec::new(),
        };
        parts.into_iter().filter(|&part| self.holds(part)).count() > 1
    }
}
