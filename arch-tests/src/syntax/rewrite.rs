//! Small changes to tokens, after which `syn` reads them as the compiler would.

use std::borrow::Cow;

use ra_ap_rustc_lexer::LiteralKind;

use super::Literal;
use super::literals::LiteralToken;
use super::tokens::{
    Delimiter, Fragment, Token, TokenKind, find_outside_angles, flatten, starts_with, trees,
};
use crate::workspace::Span;

/// One level of tokens, in which only expressions and types keep their invisible brackets, and
/// `x.0.1` has no float.
pub(super) fn for_parser(tokens: &[Token]) -> Cow<'_, [Token]> {
    if (0..tokens.len()).all(|at| tokens[at].fragment().is_none() && !is_field_pair(tokens, at)) {
        return Cow::Borrowed(tokens);
    }
    let mut out = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        match (token.fragment(), token.literal()) {
            (Some((kind, inner)), _) => {
                push_fragment(token, kind, inner, tokens.get(at + 1), &mut out)
            }
            (_, Some(literal)) if is_field_pair(tokens, at) => {
                push_fields(&literal.text, token.span, &mut out)
            }
            _ => out.push(token.clone()),
        }
    }
    Cow::Owned(out)
}

fn push_fragment(
    whole: &Token,
    kind: Fragment,
    inner: &[Token],
    next: Option<&Token>,
    out: &mut Vec<Token>,
) {
    let is_simple = || match leading_literal(inner) {
        Some((_, len)) if len == inner.len() && !next.is_some_and(|next| next.is(b'.')) => true,
        _ => inner.len() == 1 || inner.iter().all(is_part_of_path),
    };
    let in_parentheses = || Token::group(Delimiter::Parenthesis, inner.into(), whole.span);
    match kind {
        // In `1 as $t << 2`, the type has ended and takes no arguments.
        Fragment::Type if next.is_some_and(|next| next.is(b'<')) => out.push(in_parentheses()),
        Fragment::Expr | Fragment::Type if !is_simple() => out.push(whole.clone()),
        Fragment::Pat if inner.iter().any(|token| token.is(b'|')) => out.push(in_parentheses()),
        // With `::` before its arguments, a path is valid in an expression too.
        Fragment::Path => {
            let inner = flatten(inner);
            let mut copied = 0;
            for (at, outside) in trees(&inner) {
                if outside && at > 0 && inner[at].is(b'<') && inner[at - 1].ident().is_some() {
                    out.extend_from_slice(&for_parser(&inner[copied..at]));
                    out.extend(Token::path_separator(inner[at].span));
                    copied = at;
                }
            }
            out.extend_from_slice(&inner[copied..]);
        }
        _ => {
            out.extend_from_slice(&for_parser(inner));
            let is_let = inner.first().is_some_and(|first| first.is_word("let"));
            if kind == Fragment::Stmt && (is_let || next.is_some()) {
                out.push(Token::punct(b';', false, whole.span));
            }
        }
    }
}

fn is_part_of_path(token: &Token) -> bool {
    match token.keyword() {
        Some("as" | "dyn" | "impl" | "return" | "break" | "continue") => false,
        _ => token.is(b':') || matches!(token.kind, TokenKind::Ident { .. } | TokenKind::Crate(_)),
    }
}

fn is_field_pair(tokens: &[Token], at: usize) -> bool {
    matches!(
        tokens[at].kind,
        TokenKind::Literal(LiteralToken {
            kind: LiteralKind::Float { .. },
            ..
        })
    ) && matches!(&tokens[..at], [.., before, dot] if dot.is(b'.') && !before.is(b'.'))
}

fn push_fields(text: &str, span: Span, out: &mut Vec<Token>) {
    let (first, second) = text.split_once('.').unwrap_or((text, ""));
    let field = |digits, span| Token {
        kind: TokenKind::Literal(LiteralToken::integer(digits)),
        span,
    };
    out.push(field(first, span.part(text, 0..first.len())));
    out.push(Token::punct(b'.', false, span));
    if !second.is_empty() {
        out.push(field(second, span.part(text, first.len() + 1..text.len())));
    }
}

/// One level of tokens, with `dyn` before each `Fn(…)` that stands where a type does.
pub(super) fn with_dyn(tokens: &[Token]) -> Vec<Token> {
    let mut out: Vec<Token> = Vec::with_capacity(tokens.len());
    for (at, token) in tokens.iter().enumerate() {
        if matches!(token.keyword(), Some("Fn" | "FnMut" | "FnOnce"))
            && let [arguments, after @ ..] = &tokens[at + 1..]
            && arguments.is_in(Delimiter::Parenthesis)
        {
            let before = without_qualifiers(&out);
            let goes_on_as_type = ["+", "->", ">", ">>"]
                .iter()
                .any(|it| starts_with(after, it));
            let is_type = match before.last() {
                Some(last) if !last.is(b',') && !last.is(b'=') => {
                    last.is(b'<')
                        || last.is(b'&')
                        || matches!(last.keyword(), Some("mut" | "const" | "for"))
                        || matches!(last.kind, TokenKind::Lifetime(..))
                }
                Some(last) if last.is(b'=') => goes_on_as_type || is_in_alias(before),
                _ => goes_on_as_type,
            };
            if is_type {
                out.insert(before.len(), Token::word("dyn", token.span));
            }
        }
        out.push(token.clone());
    }
    out
}

/// What stands before the `for<'a> std::ops::` that the tokens may end with.
fn without_qualifiers(mut tokens: &[Token]) -> &[Token] {
    while let [before @ .., first, second] = tokens
        && first.is(b':')
        && first.is_joint()
        && second.is(b':')
    {
        tokens = match before {
            [rest @ .., name] if matches!(name.keyword(), Some("std" | "core" | "ops")) => rest,
            _ => before,
        };
    }
    let in_binder =
        |token: &&Token| token.is(b',') || matches!(token.kind, TokenKind::Lifetime(..));
    if let [before @ .., close] = tokens
        && close.is(b'>')
        && let lifetimes = before.iter().rev().take_while(in_binder).count()
        && let [rest @ .., keyword, _] = &before[..before.len() - lifetimes]
        && keyword.is_word("for")
    {
        return rest;
    }
    tokens
}

fn is_in_alias(before: &[Token]) -> bool {
    let statement = before.iter().rev();
    statement
        .take_while(|token| !token.is(b';') && !token.is_in(Delimiter::Brace))
        .any(|token| token.is_word("type"))
}

/// The literal that the tokens start with, and how many they take: two if it is negative.
pub(super) fn leading_literal(tokens: &[Token]) -> Option<(Literal, usize)> {
    match tokens {
        [minus, number, ..] if minus.is(b'-') => Some((number.literal()?.value(true), 2)),
        [first, ..] => match first.keyword() {
            Some(word @ ("true" | "false")) => Some((Literal::Bool(word == "true"), 1)),
            _ => Some((first.literal()?.value(false), 1)),
        },
        [] => None,
    }
}

/// The parameters of a function, with `_:` before each that has only a type, as in a 2015 trait.
pub(super) fn name_parameters(group: &Token) -> Cow<'_, Token> {
    let TokenKind::Group { tokens, .. } = &group.kind else {
        return Cow::Borrowed(group);
    };
    let mut unnamed = Vec::new();
    let mut start = 0;
    while start < tokens.len() {
        let len = find_outside_angles(&tokens[start..], |rest| rest[0].is(b','))
            .unwrap_or(tokens.len() - start);
        let param = &tokens[start..start + len];
        let is_bare = |last: &Token| !last.is_word("self") && !last.is(b'.');
        if find_outside_angles(param, |rest| starts_with(rest, ":")).is_none()
            && flatten(param).last().is_some_and(is_bare)
        {
            unnamed.push(start);
        }
        start += len + 1;
    }
    if unnamed.is_empty() {
        return Cow::Borrowed(group);
    }
    let named = tokens.iter().enumerate().flat_map(|(at, token)| {
        let name = unnamed.binary_search(&at).ok().map(|_| {
            [
                Token::word("_", token.span),
                Token::punct(b':', false, token.span),
            ]
        });
        name.into_iter().flatten().chain([token.clone()])
    });
    Cow::Owned(Token::group(
        Delimiter::Parenthesis,
        named.collect(),
        group.span,
    ))
}
