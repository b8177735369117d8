//! Patterns, as tests of the parts of one slot.

use super::{Lowering, is_mutable_borrow};
use crate::flow::callees::takes_item;
use crate::flow::code::{BlockId, Exit, Instruction, Slot, Source};
use crate::flow::events::{Routes, destructure};
use crate::flow::tags::{Route, Tag};
use crate::resolve::{Head, Referent, Ty};
use crate::syntax::{ExprId, ExprKind, Literal, Mutability, Name, PatId, PatKind, UnaryOp};
use crate::workspace::Span;

/// A value that patterns are matched against.
#[derive(Clone, Copy)]
pub(super) struct Subject {
    slot: Slot,
    /// The local that it is, or is a part of.
    root: Option<Slot>,
}

impl Subject {
    pub(super) fn temporary(slot: Slot) -> Self {
        Self { slot, root: None }
    }
}

impl Lowering<'_, '_, '_> {
    /// The slot in which to test `expr`. For a local it is its own, so that it is known afterwards.
    pub(super) fn tested(&mut self, expr: ExprId) -> Slot {
        let mut place = expr;
        while let ExprKind::Borrow(Mutability::Shared, inner)
        | ExprKind::Unary(UnaryOp::Deref, inner) = self.kind(place)
        {
            place = *inner;
        }
        let memo = self.memo_to_test(place);
        let slot = self.inspect(expr);
        if let Some(memo) = memo {
            self.set(memo, Source::Copy(slot));
            return memo;
        }
        // Nothing tells when a local of an unknown type changes.
        match self.local(place) {
            Some(local) if !self.local_type(local).peeled().is_vague() => local,
            None if slot != Slot::NONE => slot,
            _ => self.computed(Source::Copy(slot)),
        }
    }

    /// Evaluates what `patterns` will be matched against. The event's handling may begin here.
    pub(super) fn subject(&mut self, expr: ExprId, patterns: &[PatId], is_item: bool) -> Subject {
        let subject = self.evaluate(expr, patterns, is_item);
        self.begin_at(subject, expr, patterns);
        subject
    }

    pub(super) fn evaluate(&mut self, expr: ExprId, patterns: &[PatId], is_item: bool) -> Subject {
        let slot = self.tested(expr);
        if is_item || self.looks_like_next_item(expr, patterns) {
            self.set(slot, Source::Item(slot));
        } else if self.looks_like_fetch(expr) {
            self.fetched(slot);
        }
        Subject {
            slot,
            root: self.root_local(expr),
        }
    }

    pub(super) fn begin_at(&mut self, subject: Subject, expr: ExprId, patterns: &[PatId]) {
        let span = match patterns {
            [only] => self.typed.body[*only].span,
            _ => self.span(expr),
        };
        self.begin(subject.slot, patterns, span);
    }

    /// `Some(job) = queue.claim()` or `job = inbox.recv()?`, in a loop.
    fn looks_like_next_item(&mut self, mut expr: ExprId, patterns: &[PatId]) -> bool {
        let is_taking = |name: Name| {
            takes_item(name) || name.split('_').any(|word| word == "next" || word == "poll")
        };
        let takes_some = patterns.iter().any(|&pat| {
            self.tags.of(self.typed.inference.pat_referent(pat)) == Some(self.tags.some)
        });
        while self
            .innermost()
            .targets
            .iter()
            .any(|target| target.again.is_some())
        {
            expr = match self.kind(expr) {
                ExprKind::MethodCall { method, args, .. }
                    if is_taking(method.name) || takes_some && args.is_empty() =>
                {
                    return true;
                }
                &ExprKind::Await(inner)
                | &ExprKind::Try(inner)
                | &ExprKind::MethodCall {
                    receiver: inner, ..
                } => inner,
                &ExprKind::Call { callee, .. } => {
                    return matches!(self.kind(callee), ExprKind::Path(path) if path.segments.last().is_some_and(|last| is_taking(last.ident.name)));
                }
                _ => break,
            };
        }
        false
    }

    /// `store.fetch_due().await?` or `read_frame(socket).await`.
    fn looks_like_fetch(&self, mut expr: ExprId) -> bool {
        const FETCHING: [&str; 5] = ["fetch", "load", "take", "lease", "pull"];
        while let &ExprKind::Try(inner)
        | &ExprKind::MethodCall {
            receiver: inner, ..
        } = self.kind(expr)
        {
            expr = inner;
        }
        let &ExprKind::Await(future) = self.kind(expr) else {
            return false;
        };
        let name = match self.kind(future) {
            ExprKind::MethodCall { method, .. } => Some(method.name),
            &ExprKind::Call { callee, .. } => match self.kind(callee) {
                ExprKind::Path(path) => path.segments.last().map(|last| last.ident.name),
                _ => None,
            },
            _ => None,
        };
        // A bare `read` takes a lock.
        name.is_some_and(|name| {
            name.starts_with("read_") || name.split('_').any(|word| FETCHING.contains(&word))
        })
    }

    pub(super) fn event_routes(&mut self, patterns: &[PatId]) -> Routes {
        match &mut self.extras.events {
            Some(events) if !self.is_blind => events.routes(self.def, patterns.iter().copied()),
            _ => Routes::new(),
        }
    }

    /// Lowers `inside` so that, if `outlasts`, an event that it takes is handled to the end of the block.
    pub(super) fn keeping_event<T>(
        &mut self,
        outlasts: bool,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let routine = self.innermost();
        let outer = routine.event_scope;
        routine.event_scope = outer.or(outlasts.then_some(routine.block_depth - 1));
        let result = inside(self);
        self.innermost().event_scope = outer;
        result
    }

    /// What a `match` or a `select!` makes of the event is still about the event.
    pub(super) fn gives_value(&self, whole: ExprId) -> bool {
        ![Ty::UNIT, Ty::NEVER].contains(&self.type_of(whole))
    }

    pub(super) fn begin(&mut self, slot: Slot, patterns: &[PatId], span: Span) {
        let routes = self.event_routes(patterns);
        self.begin_by(slot, routes, span);
    }

    pub(super) fn begin_by(&mut self, slot: Slot, routes: Routes, span: Span) {
        if !routes.is_empty() {
            let (scope, routine) = (self.temp(), self.innermost());
            let depth = routine.event_scope.unwrap_or(routine.scopes.len() - 1);
            routine.scopes[depth].push(scope);
            self.mark(|entry| entry.has_effects = true);
            self.then(|next| Exit::Begin {
                slot,
                routes,
                scope,
                span,
                next,
            });
        }
    }

    pub(super) fn parameter(&mut self, pat: PatId, slot: Slot) {
        let (span, ty) = (
            self.typed.body[pat].span,
            self.typed.inference.pat_type(pat),
        );
        self.begin(slot, &[pat], span);
        if (self.extras.proves)(ty) {
            self.emit(Instruction::Prove(span));
            self.mark(|entry| entry.uses_types = true);
        }
        // What the caller lends is alive throughout.
        if matches!(ty.head(), Head::Reference(_)) && self.holds(ty.peeled()) {
            let lent = self.temp();
            self.acquire(lent, span);
        }
        self.bind(pat, Subject::temporary(slot));
    }

    /// Matches a pattern that cannot fail.
    pub(super) fn bind(&mut self, pat: PatId, subject: Subject) {
        let never = self.block();
        self.pattern(pat, subject, &Route::new(), never);
    }

    pub(super) fn pattern(&mut self, pat: PatId, subject: Subject, route: &Route, no: BlockId) {
        let typed = self.typed;
        match (&typed.body[pat].kind, typed.inference.pat_referent(pat)) {
            (PatKind::Wildcard | PatKind::Rest, _) => {}
            (&PatKind::Name { sub, by_ref, .. }, Referent::Local(local)) => {
                if let Some(sub) = sub {
                    self.pattern(sub, subject, route, no);
                }
                self.binding(Slot(local.0), by_ref, subject, route, typed.body[pat].span);
            }
            (&PatKind::Reference(inner), _) => self.pattern(inner, subject, route, no),
            (&PatKind::Literal(Literal::Bool(value)), _) => {
                self.require(subject.slot, route.clone(), Tag::Bool(value), no)
            }
            (PatKind::Or(each), _) => {
                let matched = self.block();
                for &one in each {
                    let next = self.block();
                    self.pattern(one, subject, route, next);
                    self.goto(matched);
                    self.enter(next);
                }
                self.goto(no);
                self.enter(matched);
            }
            (PatKind::Slice(parts), _) => {
                self.may_go_to(no);
                parts
                    .iter()
                    .for_each(|&part| self.unknown_part(part, subject, no));
            }
            _ => {
                let (tag, parts) = destructure(self.tags, typed, pat);
                match tag {
                    Some(Tag::Record) => {}
                    Some(tag) => self.require(subject.slot, route.clone(), tag, no),
                    None => self.may_go_to(no),
                }
                for (name, part) in parts {
                    match tag.zip(name) {
                        Some(step) => {
                            self.pattern(part, subject, &[route.as_slice(), &[step]].concat(), no)
                        }
                        None => self.unknown_part(part, subject, no),
                    }
                }
            }
        }
    }

    fn unknown_part(&mut self, part: PatId, subject: Subject, no: BlockId) {
        let slot = self.computed(Source::Derived(vec![subject.slot]));
        self.pattern(part, Subject { slot, ..subject }, &Route::new(), no);
    }

    fn binding(
        &mut self,
        local: Slot,
        by_ref: Option<Mutability>,
        subject: Subject,
        route: &Route,
        span: Span,
    ) {
        let ty = self.local_type(local);
        self.depths[local.0 as usize] = self.routines.len() - 1;
        self.set(local, Source::Part(subject.slot, route.clone()));
        self.clear_memos(local);
        if by_ref == Some(Mutability::Mutable)
            || is_mutable_borrow(ty)
            || ty.is_vague()
                && subject
                    .root
                    .is_some_and(|root| is_mutable_borrow(self.local_type(root)))
        {
            self.forget(subject.root);
        }
        self.may_drop(PatId(local.0));
        if self.holds(ty) {
            self.own(local);
            self.acquire(local, span);
            let owner = subject
                .root
                .filter(|&root| !route.is_empty() && self.holds_several(self.local_type(root)));
            if owner.is_none() {
                self.release([subject.root.unwrap_or(subject.slot)]);
            }
        }
    }
}
