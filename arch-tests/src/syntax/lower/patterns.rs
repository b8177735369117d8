//! Patterns.

use syn::punctuated::Punctuated;

use super::BodyLowerer;
use super::types::mutability;
use crate::syntax::{Ident, Pat, PatId, PatKind, TypeRef};
use crate::workspace::Span;

impl BodyLowerer<'_> {
    pub(super) fn add_pattern(&mut self, kind: PatKind, span: Span) -> PatId {
        self.pats.push(Pat { kind, span });
        PatId(self.pats.len() as u32 - 1)
    }

    pub(super) fn typed_pattern(&mut self, written: &syn::Pat) -> (PatId, Option<TypeRef>) {
        match written {
            syn::Pat::Type(typed) => (self.pattern(&typed.pat), Some(self.cx.ty(&typed.ty))),
            _ => (self.pattern(written), None),
        }
    }

    pub(in crate::syntax) fn pattern(&mut self, written: &syn::Pat) -> PatId {
        let whole = self.cx.bridge.whole();
        if !self.cx.descend(whole) {
            return self.add_pattern(PatKind::Unknown, whole);
        }
        let lowered = match written {
            syn::Pat::Paren(syn::PatParen { pat, .. })
            | syn::Pat::Type(syn::PatType { pat, .. }) => self.pattern(pat),
            syn::Pat::Macro(call) => self.pattern_macro(&call.mac),
            _ => {
                let (kind, span) = self.pattern_kind(written);
                self.add_pattern(kind, span.unwrap_or(whole))
            }
        };
        self.cx.ascend();
        lowered
    }

    fn pattern_kind(&mut self, written: &syn::Pat) -> (PatKind, Option<Span>) {
        use syn::Pat as P;
        let (kind, span) = match written {
            P::Wild(wild) => (PatKind::Wildcard, self.at(wild.underscore_token.span)),
            P::Rest(rest) => (
                PatKind::Rest,
                self.at(rest.dot2_token.spans[0])
                    .to(self.at(rest.dot2_token.spans[1])),
            ),
            P::Ident(name) => {
                let ident = self.declare(self.cx.ident(&name.ident));
                let sub = name.subpat.as_ref().map(|(_, sub)| self.pattern(sub));
                let by_ref = name
                    .by_ref
                    .as_ref()
                    .map(|_| mutability(name.mutability.is_some()));
                let is_mut = name.mutability.is_some() && by_ref.is_none();
                (
                    PatKind::Name {
                        ident,
                        by_ref,
                        is_mut,
                        sub,
                    },
                    sub.map_or(ident.span, |sub| ident.span.to(self.pattern_span(sub))),
                )
            }
            P::Path(it) => {
                let (path, span) = self.spanned_path(it.qself.as_ref(), &it.path);
                (PatKind::Path(path), span)
            }
            P::TupleStruct(it) => {
                let (path, span) = self.spanned_path(it.qself.as_ref(), &it.path);
                (
                    PatKind::TupleStruct {
                        path,
                        fields: self.patterns(&it.elems),
                    },
                    span.to(self.at(it.paren_token.span.join())),
                )
            }
            P::Struct(it) => {
                let (path, span) = self.spanned_path(it.qself.as_ref(), &it.path);
                let fields = it
                    .fields
                    .iter()
                    .filter_map(|field| self.field_pattern(field))
                    .collect();
                (
                    PatKind::Struct { path, fields },
                    span.to(self.at(it.brace_token.span.join())),
                )
            }
            P::Tuple(it) => (
                PatKind::Tuple(self.patterns(&it.elems)),
                self.at(it.paren_token.span.join()),
            ),
            P::Slice(it) => (
                PatKind::Slice(self.patterns(&it.elems)),
                self.at(it.bracket_token.span.join()),
            ),
            P::Or(it) => {
                let cases = self.patterns(&it.cases);
                let span = cases
                    .iter()
                    .map(|&case| self.pattern_span(case))
                    .reduce(Span::to);
                return (PatKind::Or(cases), span);
            }
            P::Reference(it) => {
                let inner = self.pattern(&it.pat);
                (
                    PatKind::Reference(inner),
                    self.at(it.and_token.span).to(self.pattern_span(inner)),
                )
            }
            P::Lit(it) => {
                let (literal, span) = self.cx.bridge.literal(&it.lit);
                (PatKind::Literal(literal), span)
            }
            P::Range(range) => self.range_pattern(range),
            P::Const(block) => (PatKind::Unknown, self.at(block.const_token.span)),
            _ => return (PatKind::Unknown, None),
        };
        (kind, Some(span))
    }

    fn range_pattern(&mut self, range: &syn::ExprRange) -> (PatKind, Span) {
        let (mut paths, mut span) = (Vec::new(), self.limits_span(&range.limits));
        for bound in range.start.iter().chain(&range.end) {
            match &**bound {
                syn::Expr::Path(bound) => {
                    let (path, at) = self.spanned_path(bound.qself.as_ref(), &bound.path);
                    paths.push(path);
                    span = span.to(at);
                }
                syn::Expr::Lit(bound) => span = span.to(self.cx.bridge.literal(&bound.lit).1),
                _ => {}
            }
        }
        (PatKind::Range(paths), span)
    }

    fn field_pattern(&mut self, field: &syn::FieldPat) -> Option<(Ident, PatId)> {
        (!self.cfg_of(&field.attrs).is_never())
            .then(|| (self.member(&field.member), self.pattern(&field.pat)))
    }

    fn patterns<P>(&mut self, written: &Punctuated<syn::Pat, P>) -> Vec<PatId> {
        written
            .iter()
            .map(|pattern| self.pattern(pattern))
            .collect()
    }

    fn pattern_span(&self, id: PatId) -> Span {
        self.pats[id.0 as usize].span
    }
}
