//! Expressions, but for those that branch, loop or jump.

use proc_macro2::Span as Tag;
use proc_macro2::extra::DelimSpan;
use syn::Expr as E;
use syn::punctuated::Punctuated;

use super::types::mutability;
use super::{BodyLowerer, Position};
use crate::syntax::bridge::{Initialiser, List, Lowers};
use crate::syntax::tokens::{flatten, span_of};
use crate::syntax::{
    Anchor, BinaryOp, ExprId, ExprIds, ExprKind, Ident, Opacity, Path, TypeRef, UnaryOp,
};
use crate::workspace::Span;

impl BodyLowerer<'_> {
    pub(in crate::syntax) fn expr(&mut self, written: &E) -> ExprId {
        let whole = self.cx.bridge.whole();
        if !self
            .cx
            .descend(self.exprs.last().map_or(whole, |latest| latest.span))
        {
            return self.unit(whole);
        }
        let mentions = self.cx.mentions.len();
        let id = match written {
            E::Group(group) => self.expr(&group.expr),
            E::Paren(inner) => {
                let id = self.expr(&inner.expr);
                self.widen(id, inner.paren_token.span.join())
            }
            E::Tuple(it) => self.in_parentheses(it),
            E::Block(it) => {
                let label = self.label(it.label.as_ref());
                self.block(&it.block, label)
            }
            E::Unsafe(syn::ExprUnsafe {
                unsafe_token: syn::token::Unsafe { span },
                block,
                ..
            })
            | E::Const(syn::ExprConst {
                const_token: syn::token::Const { span },
                block,
                ..
            }) => {
                let id = self.block(block, None);
                self.widen(id, *span)
            }
            E::Macro(call) => self.macro_call(&call.mac, Position::Expression),
            E::Closure(closure) => self.closure(closure),
            E::Async(it) => {
                let block = self.block(&it.block, None);
                let id = self.add(
                    ExprKind::Async(block),
                    self.from(it.async_token.span, block),
                );
                self.moving.extend(it.capture.as_ref().map(|_| id));
                id
            }
            _ => match self.operation(written).or_else(|| self.control(written)) {
                Some((kind, span)) => self.add(kind, span),
                None => self.unknown(written),
            },
        };
        self.claim_mentions(mentions, id);
        self.cx.ascend();
        id
    }

    pub(super) fn at(&self, tag: Tag) -> Span {
        self.cx.bridge.span(tag)
    }

    /// From a token to the end of an expression, or the other way round.
    pub(super) fn from(&self, tag: Tag, id: ExprId) -> Span {
        self.at(tag).to(self.span_of(id))
    }

    fn widen(&mut self, id: ExprId, tag: Tag) -> ExprId {
        self.exprs[id.0 as usize].span = self.from(tag, id);
        id
    }

    pub(super) fn spanned_path(
        &mut self,
        qself: Option<&syn::QSelf>,
        written: &syn::Path,
    ) -> (Path, Span) {
        let path = self.cx.qualified_path(qself, written);
        let span = self.cx.path_span(qself, written, &path);
        (path, span)
    }

    pub(super) fn member(&self, member: &syn::Member) -> Ident {
        self.cx.bridge.ident(match member {
            syn::Member::Named(name) => name.span(),
            syn::Member::Unnamed(index) => index.span,
        })
    }

    pub(super) fn limits_span(&self, limits: &syn::RangeLimits) -> Span {
        match limits {
            syn::RangeLimits::HalfOpen(dots) => self.at(dots.spans[0]).to(self.at(dots.spans[1])),
            syn::RangeLimits::Closed(dots) => self.at(dots.spans[0]).to(self.at(dots.spans[2])),
        }
    }

    /// The expressions that compute a value from their operands.
    fn operation(&mut self, written: &E) -> Option<(ExprKind, Span)> {
        Some(match written {
            E::Lit(it) => {
                let (literal, span) = self.cx.bridge.literal(&it.lit);
                (ExprKind::Literal(literal), span)
            }
            E::Path(it) => {
                let (mut path, span) = self.spanned_path(it.qself.as_ref(), &it.path);
                if let (Anchor::Scope, [only]) = (&path.anchor, &mut path.segments[..]) {
                    only.ident = self.refer(only.ident);
                }
                (ExprKind::Path(path), span)
            }
            E::Call(it) => {
                let callee = self.expr(&it.func);
                (
                    ExprKind::Call {
                        callee,
                        args: self.list(&it.paren_token.span, &it.args),
                    },
                    self.from(it.paren_token.span.join(), callee),
                )
            }
            E::MethodCall(it) => {
                let (receiver, method) = (self.expr(&it.receiver), self.cx.ident(&it.method));
                let generics = it
                    .turbofish
                    .as_ref()
                    .map(|args| self.cx.generic_args(args))
                    .unwrap_or_default();
                let kind = ExprKind::MethodCall {
                    receiver,
                    method,
                    generics,
                    args: self.list(&it.paren_token.span, &it.args),
                };
                (kind, self.from(it.paren_token.span.join(), receiver))
            }
            E::Field(it) => {
                let (base, field) = (self.expr(&it.base), self.member(&it.member));
                (
                    ExprKind::Field { base, field },
                    self.span_of(base).to(field.span),
                )
            }
            E::Index(it) => {
                let index = self.bridge().inside(&it.bracket_token.span, [&*it.index]);
                let (base, index) = (self.expr(&it.expr), self.only_expr(&index));
                (
                    ExprKind::Index { base, index },
                    self.from(it.bracket_token.span.join(), base),
                )
            }
            E::Struct(it) => self.structure(it),
            E::Array(it) => (
                ExprKind::Array(self.list(&it.bracket_token.span, &it.elems)),
                self.at(it.bracket_token.span.join()),
            ),
            E::Repeat(it) => {
                let (value, length) = (self.expr(&it.expr), self.expr(&it.len));
                (
                    ExprKind::Repeat { value, length },
                    self.at(it.bracket_token.span.join()),
                )
            }
            E::Range(it) => {
                let (start, end) = (
                    self.optional(it.start.as_deref()),
                    self.optional(it.end.as_deref()),
                );
                let inclusive = matches!(it.limits, syn::RangeLimits::Closed(_));
                let bounds = start
                    .into_iter()
                    .chain(end)
                    .map(|bound| self.span_of(bound));
                (
                    ExprKind::Range {
                        start,
                        end,
                        inclusive,
                    },
                    bounds.fold(self.limits_span(&it.limits), Span::to),
                )
            }
            E::Reference(it) => {
                let inner = self.expr(&it.expr);
                (
                    ExprKind::Borrow(mutability(it.mutability.is_some()), inner),
                    self.from(it.and_token.span, inner),
                )
            }
            E::RawAddr(it) => {
                let (inner, is_mutable) = (
                    self.expr(&it.expr),
                    matches!(it.mutability, syn::PointerMutability::Mut(_)),
                );
                let span = self.from(it.and_token.span, inner);
                let borrowed = self.add(ExprKind::Borrow(mutability(is_mutable), inner), span);
                let pointer = TypeRef::Pointer(Box::new(TypeRef::Infer));
                (ExprKind::Cast(borrowed, pointer.into()), span)
            }
            E::Unary(it) => {
                let (op, tag) = match &it.op {
                    syn::UnOp::Deref(sign) => (UnaryOp::Deref, sign.span),
                    syn::UnOp::Not(sign) => (UnaryOp::Not, sign.span),
                    syn::UnOp::Neg(sign) => (UnaryOp::Neg, sign.span),
                    _ => return None,
                };
                let inner = self.expr(&it.expr);
                (ExprKind::Unary(op, inner), self.from(tag, inner))
            }
            E::Binary(it) => {
                let (op, assigns) = binary_op(&it.op)?;
                let (left, right) = (self.expr(&it.left), self.expr(&it.right));
                let kind = match assigns {
                    true => ExprKind::Assign {
                        op: Some(op),
                        place: left,
                        value: right,
                    },
                    false => ExprKind::Binary(op, left, right),
                };
                (kind, self.span_of(left).to(self.span_of(right)))
            }
            E::Assign(it) => {
                let (place, value) = (self.expr(&it.left), self.expr(&it.right));
                (
                    ExprKind::Assign {
                        op: None,
                        place,
                        value,
                    },
                    self.span_of(place).to(self.span_of(value)),
                )
            }
            E::Cast(it) => {
                let inner = self.expr(&it.expr);
                let end = last_tag(&it.ty).unwrap_or(it.as_token.span);
                (
                    ExprKind::Cast(inner, Box::new(self.cx.ty(&it.ty))),
                    self.from(end, inner),
                )
            }
            E::Try(it) => {
                let inner = self.expr(&it.expr);
                (
                    ExprKind::Try(inner),
                    self.from(it.question_token.span, inner),
                )
            }
            E::Await(it) => {
                let inner = self.expr(&it.base);
                (
                    ExprKind::Await(inner),
                    self.from(it.await_token.span, inner),
                )
            }
            E::Infer(it) => (ExprKind::Underscore, self.at(it.underscore_token.span)),
            _ => return None,
        })
    }

    fn unknown(&mut self, written: &E) -> ExprId {
        let tokens = self
            .cx
            .bridge
            .tokens_of(&quote::ToTokens::to_token_stream(written));
        let span = span_of(&tokens).unwrap_or(self.cx.bridge.whole());
        // With its first token, the same unknown expression would be found again.
        self.opaque(
            tokens.get(1..).unwrap_or_default(),
            Opacity::UnknownSyntax,
            span,
        )
    }

    pub(super) fn optional(&mut self, written: Option<&E>) -> Option<ExprId> {
        written.map(|expr| self.expr(expr))
    }

    fn list(&mut self, group: &DelimSpan, inline: &Punctuated<E, syn::Token![,]>) -> ExprIds {
        let list = self.bridge().inside(group, inline);
        list.iter()
            .filter_map(|it| self.on(it, Self::element))
            .collect()
    }

    fn element(&mut self, written: &E) -> Option<ExprId> {
        self.conditional(attributes_of(written), written)
    }

    /// The expression of a list that has one.
    pub(super) fn only_expr(&mut self, list: &List<'_, E>) -> ExprId {
        match list.iter().next() {
            Some(only) => self.on(only, Self::expr),
            None => self.unit(self.cx.bridge.whole()),
        }
    }

    /// Parentheses that are read apart from their content always look like a tuple.
    fn in_parentheses(&mut self, it: &syn::ExprTuple) -> ExprId {
        let group = &it.paren_token.span;
        let list = self.bridge().inside(group, &it.elems);
        let content = self.cx.bridge.content(group.join());
        let last = flatten(&content[content.len().saturating_sub(1)..]);
        if list.len() == 1 && !last.last().is_some_and(|last| last.is(b',')) {
            let id = self.only_expr(&list);
            return self.widen(id, group.join());
        }
        let elements = self.each(&list, Self::element);
        self.add(ExprKind::Tuple(elements.into()), self.at(group.join()))
    }

    /// None if only tests have it.
    fn conditional(&mut self, attributes: &[syn::Attribute], written: &E) -> Option<ExprId> {
        let cfg = Some(self.cfg_of(attributes)).filter(|cfg| !cfg.is_never())?;
        let id = self.under(cfg, |this| this.expr(written));
        Some(if cfg.is_always() {
            id
        } else {
            self.add(ExprKind::Conditional(cfg, id), self.span_of(id))
        })
    }

    fn structure(&mut self, it: &syn::ExprStruct) -> (ExprKind, Span) {
        let (path, span) = self.spanned_path(it.qself.as_ref(), &it.path);
        let mut fields = Vec::from_iter(it.fields.iter().filter_map(|it| self.field(it)));
        let mut rest = self.optional(it.rest.as_deref());
        let apart = self.each_inside(&it.brace_token.span, [], |this, part| match part {
            Initialiser::Field(field) => this.field(field),
            Initialiser::Rest(written) => {
                rest = this.optional(written.as_deref());
                None
            }
        });
        if !apart.is_empty() {
            fields = apart;
        }
        let kind = ExprKind::Struct {
            path: Box::new(path),
            fields,
            rest,
        };
        (kind, span.to(self.at(it.brace_token.span.join())))
    }

    fn field(&mut self, field: &syn::FieldValue) -> Option<(Ident, ExprId)> {
        let value = self.conditional(&field.attrs, &field.expr)?;
        Some((self.member(&field.member), value))
    }

    fn closure(&mut self, it: &syn::ExprClosure) -> ExprId {
        let params = it
            .inputs
            .iter()
            .map(|input| self.typed_pattern(input))
            .collect();
        let mut result = matches!(it.output, syn::ReturnType::Type(..))
            .then(|| Box::new(self.cx.result(&it.output)));
        let mut body = self.expr(&it.body);
        if it.asyncness.is_some() {
            // What is written is the result of the future, and not of the closure.
            result = None;
            body = self.add(ExprKind::Async(body), self.span_of(body));
        }
        let first = (it.asyncness.as_ref().map(|keyword| keyword.span))
            .or(it.capture.as_ref().map(|keyword| keyword.span))
            .unwrap_or(it.inputs_begin.span);
        let id = self.add(
            ExprKind::Closure {
                params,
                result,
                body,
            },
            self.from(first, body),
        );
        self.moving.extend(it.capture.as_ref().map(|_| id));
        id
    }
}

/// The operator, and whether it is of the form `+=`.
fn binary_op(op: &syn::BinOp) -> Option<(BinaryOp, bool)> {
    use {BinaryOp as Op, syn::BinOp as B};
    Some(match op {
        B::And(_) => (Op::And, false),
        B::Or(_) => (Op::Or, false),
        B::Eq(_) => (Op::Eq, false),
        B::Ne(_) => (Op::Ne, false),
        B::Lt(_) => (Op::Lt, false),
        B::Le(_) => (Op::Le, false),
        B::Gt(_) => (Op::Gt, false),
        B::Ge(_) => (Op::Ge, false),
        B::Add(_) | B::AddAssign(_) => (Op::Add, matches!(op, B::AddAssign(_))),
        B::Sub(_) | B::SubAssign(_) => (Op::Sub, matches!(op, B::SubAssign(_))),
        B::Mul(_) | B::MulAssign(_) => (Op::Mul, matches!(op, B::MulAssign(_))),
        B::Div(_) | B::DivAssign(_) => (Op::Div, matches!(op, B::DivAssign(_))),
        B::Rem(_) | B::RemAssign(_) => (Op::Rem, matches!(op, B::RemAssign(_))),
        B::BitAnd(_) | B::BitAndAssign(_) => (Op::BitAnd, matches!(op, B::BitAndAssign(_))),
        B::BitOr(_) | B::BitOrAssign(_) => (Op::BitOr, matches!(op, B::BitOrAssign(_))),
        B::BitXor(_) | B::BitXorAssign(_) => (Op::BitXor, matches!(op, B::BitXorAssign(_))),
        B::Shl(_) | B::ShlAssign(_) => (Op::Shl, matches!(op, B::ShlAssign(_))),
        B::Shr(_) | B::ShrAssign(_) => (Op::Shr, matches!(op, B::ShrAssign(_))),
        _ => return None,
    })
}

/// The last token of a type that can follow `as`.
fn last_tag(mut ty: &syn::Type) -> Option<Tag> {
    while let syn::Type::Ptr(syn::TypePtr { elem, .. })
    | syn::Type::Reference(syn::TypeReference { elem, .. }) = ty
    {
        ty = elem;
    }
    match ty {
        syn::Type::Path(ty) => ty.path.segments.last().map(|last| match &last.arguments {
            syn::PathArguments::AngleBracketed(args) => args.gt_token.span,
            _ => last.ident.span(),
        }),
        syn::Type::Infer(ty) => Some(ty.underscore_token.span),
        syn::Type::Paren(syn::TypeParen { paren_token, .. })
        | syn::Type::Tuple(syn::TypeTuple { paren_token, .. }) => Some(paren_token.span.join()),
        syn::Type::Slice(syn::TypeSlice { bracket_token, .. })
        | syn::Type::Array(syn::TypeArray { bracket_token, .. }) => Some(bracket_token.span.join()),
        _ => None,
    }
}

/// Those written before the expression, which `syn` gives to its leftmost operand.
pub(super) fn attributes_of(mut expr: &E) -> &[syn::Attribute] {
    macro_rules! own_attributes {
        ($($variant:ident)*) => {
            match expr {
                $(E::$variant(it) => &it.attrs[..],)*
                _ => &[],
            }
        };
    }
    loop {
        let own = own_attributes!(
            Array Assign Async Await Binary Block Break Call Cast Closure Const Continue Field ForLoop Group If Index
            Infer Let Lit Loop Macro Match MethodCall Paren Path Range RawAddr Reference Repeat Return Struct Try
            TryBlock Tuple Unary Unsafe While Yield
        );
        expr = match expr {
            E::Assign(syn::ExprAssign { left, .. })
            | E::Binary(syn::ExprBinary { left, .. })
            | E::Cast(syn::ExprCast { expr: left, .. })
            | E::Range(syn::ExprRange {
                start: Some(left), ..
            }) if own.is_empty() => left,
            _ => return own,
        };
    }
}
