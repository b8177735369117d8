//! The expressions that branch, loop or jump.

use proc_macro2::Span as Tag;
use syn::Expr as E;

use super::BodyLowerer;
use crate::syntax::bridge::Lowers;
use crate::syntax::{Arm, ExprId, ExprIds, ExprKind, Ident, Opacity};
use crate::workspace::Span;

impl BodyLowerer<'_> {
    pub(super) fn control(&mut self, written: &E) -> Option<(ExprKind, Span)> {
        let from_label =
            |label: Option<Ident>, span: Span| label.map_or(span, |label| label.span.to(span));
        Some(match written {
            E::If(it) => {
                let (condition, then) = (self.expr(&it.cond), self.block(&it.then_branch, None));
                let otherwise = self.optional(it.else_branch.as_ref().map(|(_, branch)| &**branch));
                (
                    ExprKind::If {
                        condition,
                        then,
                        otherwise,
                    },
                    self.from(it.if_token.span, otherwise.unwrap_or(then)),
                )
            }
            E::Let(it) => {
                let value = self.expr(&it.expr);
                (
                    ExprKind::Let {
                        pattern: self.pattern(&it.pat),
                        value,
                    },
                    self.from(it.let_token.span, value),
                )
            }
            E::Match(it) => {
                let value = self.expr(&it.expr);
                let arms = self.each_inside(&it.brace_token.span, &it.arms, Self::arm);
                (
                    ExprKind::Match { value, arms },
                    self.at(it.match_token.span)
                        .to(self.at(it.brace_token.span.join())),
                )
            }
            E::Loop(it) => {
                let (label, body) = (self.label(it.label.as_ref()), self.block(&it.body, None));
                (
                    ExprKind::Loop { label, body },
                    from_label(label, self.from(it.loop_token.span, body)),
                )
            }
            E::While(it) => {
                let (label, condition, body) = (
                    self.label(it.label.as_ref()),
                    self.expr(&it.cond),
                    self.block(&it.body, None),
                );
                (
                    ExprKind::While {
                        label,
                        condition,
                        body,
                    },
                    from_label(label, self.from(it.while_token.span, body)),
                )
            }
            E::ForLoop(it) => {
                let (iterable, label) = (self.expr(&it.expr), self.label(it.label.as_ref()));
                let (pattern, body) = (self.pattern(&it.pat), self.block(&it.body, None));
                (
                    ExprKind::For {
                        label,
                        pattern,
                        iterable,
                        body,
                    },
                    from_label(label, self.from(it.for_token.span, body)),
                )
            }
            E::Break(it) => {
                let (label, value) = (
                    self.target(it.label.as_ref()),
                    self.optional(it.expr.as_deref()),
                );
                (
                    ExprKind::Break { label, value },
                    from_label(label, self.jump_span(it.break_token.span, value)),
                )
            }
            E::Continue(it) => {
                let label = self.target(it.label.as_ref());
                (
                    ExprKind::Continue { label },
                    from_label(label, self.at(it.continue_token.span)),
                )
            }
            E::Return(it) => {
                let value = self.optional(it.expr.as_deref());
                (
                    ExprKind::Return(value),
                    self.jump_span(it.return_token.span, value),
                )
            }
            E::TryBlock(it) => {
                let block = self.block(&it.block, None);
                (
                    ExprKind::Opaque {
                        why: Opacity::UnknownSyntax,
                        found: smallvec::smallvec![block],
                    },
                    self.from(it.try_token.span, block),
                )
            }
            E::Yield(it) => {
                let value = self.optional(it.expr.as_deref());
                let kind = ExprKind::Opaque {
                    why: Opacity::UnknownSyntax,
                    found: ExprIds::from_iter(value),
                };
                (kind, self.jump_span(it.yield_token.span, value))
            }
            _ => return None,
        })
    }

    fn jump_span(&self, keyword: Tag, value: Option<ExprId>) -> Span {
        value.map_or(self.at(keyword), |value| self.from(keyword, value))
    }

    pub(super) fn label(&mut self, label: Option<&syn::Label>) -> Option<Ident> {
        label.map(|label| self.declare(self.cx.ident(&label.name.ident)))
    }

    fn target(&self, label: Option<&syn::Lifetime>) -> Option<Ident> {
        label.map(|label| self.refer(self.cx.ident(&label.ident)))
    }

    fn arm(&mut self, arm: &syn::Arm) -> Option<Arm> {
        let cfg = Some(self.cfg_of(&arm.attrs)).filter(|cfg| !cfg.is_never())?;
        let (pattern, guard) = match &arm.pat {
            syn::Pat::Guard(guarded) => (&*guarded.pat, Some(&*guarded.guard)),
            plain => (plain, None),
        };
        Some(self.under(cfg, |this| Arm {
            cfg,
            pattern: this.pattern(pattern),
            guard: this.optional(guard),
            body: this.expr(&arm.body),
        }))
    }
}
