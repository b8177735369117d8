//! Functions, constants and statics: the items that have a body.

use std::sync::Arc;

use proc_macro2::Span as Tag;

use super::items::Written;
use super::types::mutability;
use super::{BodyText, Lowerer};
use crate::syntax::bridge::Lowers;
use crate::syntax::rewrite::leading_literal;
use crate::syntax::tokens::{Delimiter, flatten};
use crate::syntax::{Const, ConstKind, Function, Ident, Item, ItemKind, TypeRef};

impl Lowerer {
    /// `end` is the tag of its body, or of its `;`.
    pub(super) fn function(
        &mut self,
        attrs: &[syn::Attribute],
        vis: &syn::Visibility,
        sig: &syn::Signature,
        end: Tag,
    ) -> Option<Item> {
        let first = (sig.constness.as_ref().map(|keyword| keyword.span))
            .or(sig.asyncness.as_ref().map(|keyword| keyword.span))
            .unwrap_or(sig.fn_token.span);
        let head = self.head(Written(attrs, vis, first, end))?;
        self.anonymous = Some(self.generics(&sig.generics));
        let inputs = self.bridge.inside(&sig.paren_token.span, &sig.inputs);
        let params = self.each(&inputs, Self::parameter_type);
        let generics = self.anonymous.take().unwrap_or_default();
        let result = self.result(&sig.output);
        let block = self.bridge.token(end);
        let body = block.is_in(Delimiter::Brace).then(|| {
            let params = self.bridge.content(sig.paren_token.span.join());
            let mut text = BodyText::new(params, block.clone(), self.bridge.budget.for_body());
            text.instruments = head
                .attributes
                .named("instrument")
                .map(|it| (it.clone(), result.clone()))
                .collect();
            text.into_source()
        });
        let has_self =
            (inputs.iter().next()).is_some_and(|it| matches!(it.tree, syn::FnArg::Receiver(_)));
        let function = Function {
            generics,
            params,
            has_self,
            result,
            is_async: sig.asyncness.is_some(),
            body,
        };
        Some(self.finish(
            &head,
            self.ident(&sig.ident),
            ItemKind::Function(Arc::new(function)),
        ))
    }

    /// None for a parameter that only tests have.
    fn parameter_type(&mut self, input: &syn::FnArg) -> Option<TypeRef> {
        let receiver = match input {
            syn::FnArg::Receiver(receiver) => receiver,
            syn::FnArg::Typed(param) => {
                return (!self.attributes(&param.attrs).cfg.is_never()).then(|| self.ty(&param.ty));
            }
        };
        let own =
            TypeRef::Path(Ident::new("Self", self.bridge.span(receiver.self_token.span)).into());
        Some(match &receiver.kind {
            syn::ReceiverKind::Reference(_, _, keyword) => {
                TypeRef::Reference(mutability(keyword.is_some()), Box::new(own))
            }
            syn::ReceiverKind::Typed(_, ty) => self.ty(ty),
            _ => own,
        })
    }

    pub(super) fn constant(
        &mut self,
        written: Written,
        name: &syn::Ident,
        kind: ConstKind,
        ty: &syn::Type,
        value: Option<&syn::Expr>,
    ) -> Option<Item> {
        let head = self.head(written)?;
        let ty = self.ty(ty);
        // The bridge has put an empty block for the initialiser.
        let value = value.and_then(|value| match value {
            syn::Expr::Block(block) => Some(self.bridge.token(block.block.brace_token.span.join())),
            _ => None,
        });
        let value = value.filter(|value| value.delimiter().is_some());
        let literal = value.and_then(|value| {
            let tokens = flatten(value.fragment().filter(|(_, tokens)| tokens.len() <= 2)?.1);
            leading_literal(&tokens).filter(|&(_, len)| len == tokens.len())
        });
        let body = value.map(|value| {
            BodyText::new(
                Default::default(),
                value.clone(),
                self.bridge.budget.for_body(),
            )
            .into_source()
        });
        let constant = Const {
            kind,
            ty,
            body,
            literal: literal.map(|(literal, _)| literal),
        };
        Some(self.finish(&head, self.ident(name), ItemKind::Const(Arc::new(constant))))
    }
}
