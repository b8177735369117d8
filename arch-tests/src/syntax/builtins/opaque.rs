//! Finds the expressions in tokens that are not understood, so that their calls stay possible.

use quote::ToTokens;

use super::format::{Numbers, holes};
use crate::syntax::bridge::Lowers;
use crate::syntax::lower::{BodyLowerer, Position};
use crate::syntax::macros::fragment_len;
use crate::syntax::template::fill;
use crate::syntax::tokens::{Delimiter, Fragment, Token, is_macro_input, span_of, tree_len};
use crate::syntax::{ExprId, ExprIds, ExprKind, Opacity};
use crate::workspace::Span;

impl BodyLowerer<'_> {
    pub(in crate::syntax) fn opaque(
        &mut self,
        tokens: &[Token],
        why: Opacity,
        span: Span,
    ) -> ExprId {
        let mut found = ExprIds::new();
        let was_guessing = std::mem::replace(&mut self.is_guessing, true);
        self.deeper(|this| this.find_all(tokens, &mut found));
        self.is_guessing = was_guessing;
        self.add(ExprKind::Opaque { why, found }, span)
    }

    /// What looks like an item declares nothing, since it may be a template. Its code may run.
    pub(in crate::syntax) fn seeming_item(&mut self, item: &syn::Item) -> Option<ExprId> {
        let tokens = self.cx.bridge.tokens_of(&item.to_token_stream());
        let holds_code =
            |token: &&Token| token.is_in(Delimiter::Brace) || token.fragment().is_some();
        let code = tokens.iter().rfind(holds_code)?;
        Some(self.opaque(&code.content()?, Opacity::UnknownMacro, code.span))
    }

    fn find_all(&mut self, mut tokens: &[Token], found: &mut ExprIds) {
        // Statements keep their locals, and so the types of what is called on those.
        if let Some(span) =
            span_of(tokens).filter(|_| tokens.iter().any(|token| token.is_word("let")))
            && let Some(block) = self.expansion(tokens, span, Position::Expression)
        {
            return found.push(block);
        }
        while !tokens.is_empty() && self.cx.bridge.error.is_none() {
            let len = self.find_first(tokens, found).unwrap_or_else(|| {
                if let Some(content) = tokens[0].content() {
                    self.find_all(&content, found);
                }
                tree_len(tokens)
            });
            tokens = &tokens[len..];
        }
    }

    /// Takes the expression that `tokens` start with, and says how many it has.
    fn find_first(&mut self, tokens: &[Token], found: &mut ExprIds) -> Option<usize> {
        let first = &tokens[0];
        if first
            .literal()
            .is_some_and(|literal| literal.is_string() && !holes(&literal.text).is_empty())
        {
            for len in [tokens.len(), 1] {
                if let Some(format) = self.format(&tokens[..len], Numbers::Arguments) {
                    found.push(self.add(format, span_of(&tokens[..len])?));
                    return Some(len);
                }
            }
        }
        if first.literal().is_some() && !tokens.get(1).is_some_and(|next| next.is(b'.')) {
            return Some(1);
        }
        // `fn name(…)` and `#[name(…)]` are no calls.
        if let [_, second, ..] = tokens
            && ((first.is_word("fn") && second.ident().is_some())
                || (first.is(b'#') && second.is_in(Delimiter::Bracket)))
        {
            return Some(2);
        }
        if let [dot, name, ..] = tokens
            && dot.is(b'.')
            && name.ident().is_some()
        {
            // A method of something that was not understood.
            let len = tokens
                .iter()
                .position(|token| token.is_in(Delimiter::Parenthesis))?
                + 1;
            let call = fill("__arch::opaque!() $", dot.span, &[&tokens[..len]]);
            found.push(
                self.expr_from(&call)
                    .or_else(|| self.expr_from(&with_opaque_arguments(&call)))?,
            );
            return Some(len);
        }
        let len = fragment_len(Fragment::Expr, tokens, self.bridge())?;
        let written = &tokens[..len];
        let expr = self
            .expr_from(written)
            .or_else(|| (len > 1).then(|| self.expr_from(&with_opaque_arguments(written)))?);
        found.push(expr?);
        Some(len)
    }
}

/// The same expression, with whatever is in its brackets left to be searched.
fn with_opaque_arguments(tokens: &[Token]) -> Vec<Token> {
    let hidden = |(at, token): (usize, &Token)| match (token.delimiter(), token.content()) {
        (Some(delimiter), Some(content)) if !content.is_empty() && !is_macro_input(tokens, at) => {
            let inner = fill("__arch::opaque!($)", token.span, &[&content]);
            Token::group(delimiter, inner.into_iter().collect(), token.span)
        }
        _ => token.clone(),
    };
    tokens.iter().enumerate().map(hidden).collect()
}
