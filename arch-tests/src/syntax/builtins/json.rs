//! `json!`: the expressions among the literal parts.

use crate::syntax::bridge::Lowers;
use crate::syntax::lower::BodyLowerer;
use crate::syntax::macros::fragment_len;
use crate::syntax::tokens::{Delimiter, Fragment, Token, span_of, starts_with};
use crate::syntax::{ExprIds, ExprKind, Mutability, Opacity, Path};

impl BodyLowerer<'_> {
    /// The input is `Type; function; json`. Each value in it is lent to the function.
    pub(super) fn json(&mut self, tokens: &[Token]) -> Option<ExprKind> {
        let mut parts = tokens.splitn(3, |token| token.is(b';'));
        let result = Box::new(self.cx.type_from(parts.next()?).ok()?);
        let (convert, value) = (parts.next()?, parts.next()?);
        let mut operands = ExprIds::new();
        self.json_entries(value, false, convert, &mut operands);
        Some(ExprKind::Operands { operands, result })
    }

    fn json_entries(
        &mut self,
        mut tokens: &[Token],
        has_keys: bool,
        convert: &[Token],
        out: &mut ExprIds,
    ) {
        while let Some(span) = span_of(tokens) {
            let Some(rest) = self.json_entry(tokens, has_keys, convert, out) else {
                return out.push(self.opaque(tokens, Opacity::FailedExpansion, span));
            };
            tokens = rest.get(1..).unwrap_or_default();
        }
    }

    /// Returns what follows the entry.
    fn json_entry<'t>(
        &mut self,
        mut tokens: &'t [Token],
        has_key: bool,
        convert: &[Token],
        out: &mut ExprIds,
    ) -> Option<&'t [Token]> {
        if has_key {
            let colon = (1..tokens.len())
                .find(|&at| starts_with(&tokens[at..], ":") && !tokens[at - 1].is_joint())?;
            if colon > 1 || tokens[0].literal().is_none() {
                out.push(self.expr_from(&tokens[..colon])?);
            }
            tokens = &tokens[colon + 1..];
        }
        let (first, rest) = tokens.split_first()?;
        if rest.first().is_none_or(|next| next.is(b',')) {
            if let Some(delimiter @ (Delimiter::Brace | Delimiter::Bracket)) = first.delimiter() {
                self.json_entries(
                    &first.content()?,
                    delimiter == Delimiter::Brace,
                    convert,
                    out,
                );
                return Some(rest);
            } else if first.literal().is_some() || first.is_word("null") {
                return Some(rest);
            }
        }
        let (value, rest) = tokens.split_at(fragment_len(Fragment::Expr, tokens, self.bridge())?);
        let at = span_of(convert)?;
        let value = self.expr_from(value)?;
        let lent = self.add(
            ExprKind::Borrow(Mutability::Shared, value),
            self.span_of(value),
        );
        out.push(self.call(Path::from_tokens(convert), vec![lent], at));
        Some(rest)
    }
}
