//! Finds where an expression, a type or another fragment ends. What is inside brackets cannot
//! change that, so `syn` sees them empty, and only as many tokens as it needs.

use syn::parse::{ParseStream, Parser};

use crate::syntax::bridge::{Brackets, Bridge, Symbol, number_of, stream};
use crate::syntax::limits::check_nesting;
use crate::syntax::rewrite::leading_literal;
use crate::syntax::tokens::{
    Delimiter, Fragment, Token, TokenKind, find_outside_angles, flatten, starts_with, tree_len,
};

/// How many tokens the fragment at the start of `tokens` has, if there is one.
pub(in crate::syntax) fn fragment_len(
    fragment: Fragment,
    tokens: &[Token],
    bridge: &mut Bridge,
) -> Option<usize> {
    let Some(first) = tokens.first() else {
        return (fragment == Fragment::Visibility).then_some(0);
    };
    let given = first.fragment().map(|(kind, _)| kind);
    match fragment {
        Fragment::Tree => Some(tree_len(tokens)),
        Fragment::Ident => (matches!(first.kind, TokenKind::Ident { .. } | TokenKind::Crate(_))
            && !first.is_word("_"))
        .then_some(1),
        Fragment::Lifetime => matches!(first.kind, TokenKind::Lifetime(..)).then_some(1),
        Fragment::Visibility => Some(visibility_len(tokens)),
        Fragment::Block => is_block(first).then_some(1),
        Fragment::Literal if given.is_some() => {
            let inner = flatten(&tokens[..1]);
            (leading_literal(&inner)?.1 == inner.len()).then_some(1)
        }
        Fragment::Literal => Some(leading_literal(tokens)?.1),
        Fragment::Item => item_len(tokens),
        Fragment::Meta => meta_len(tokens),
        Fragment::Stmt if matches!(given, Some(Fragment::Stmt | Fragment::Item)) => Some(1),
        Fragment::Stmt if starts_item(tokens) => item_len(tokens),
        _ if given.is_some_and(|given| !can_start(fragment, given)) => None,
        Fragment::Expr if first.is_word("let") || first.is_word("_") => None,
        _ if (given.is_some() || first.keyword().is_some_and(|word| !is_reserved(word)))
            && is_end(&tokens[1..]) =>
        {
            Some(1)
        }
        _ => parsed_len(fragment, tokens, bridge),
    }
}

/// Whether a fragment that was matched as `given` can start one that is `wanted`.
fn can_start(wanted: Fragment, given: Fragment) -> bool {
    use Fragment::{Block, Expr, Literal, Pat, PatParam, Path, Stmt, Type};
    given == Path
        || matches!(
            (wanted, given),
            (Expr | Stmt, Expr | Literal | Block)
                | (Type | Path, Type)
                | (Pat | PatParam, Pat | PatParam | Literal | Expr)
        )
}

fn is_reserved(word: &str) -> bool {
    const RESERVED: &str = "_ as async await break const continue dyn else enum extern false fn for if impl in let \
        loop match mod move mut pub ref return static struct trait true try type unsafe use where while yield";
    word.len() <= 8 && RESERVED.split(' ').any(|reserved| reserved == word)
}

fn is_end(rest: &[Token]) -> bool {
    rest.first()
        .is_none_or(|next| next.is(b',') || next.is(b';'))
        || starts_with(rest, "=>")
}

fn is_block(token: &Token) -> bool {
    matches!(&flatten(std::slice::from_ref(token))[..], [only] if only.is_in(Delimiter::Brace))
}

fn visibility_len(tokens: &[Token]) -> usize {
    let restricts = |group: &Token| {
        group.inside(Delimiter::Parenthesis).is_some_and(|inner| {
            match inner.first().and_then(Token::keyword) {
                Some("crate" | "self" | "super") => inner.len() == 1,
                word => word == Some("in"),
            }
        })
    };
    match tokens {
        [first, second, ..] if first.is_word("pub") && restricts(second) => 2,
        [first, ..] => usize::from(
            first.is_word("pub") || first.is_in(Delimiter::Fragment(Fragment::Visibility)),
        ),
        [] => 0,
    }
}

/// How many tokens the attributes and the visibility at the start have.
fn preamble_len(tokens: &[Token]) -> usize {
    let attributes = 2 * tokens
        .chunks_exact(2)
        .take_while(|pair| pair[0].is(b'#'))
        .count();
    attributes + visibility_len(&tokens[attributes..])
}

fn starts_item(tokens: &[Token]) -> bool {
    let mut rest = tokens[preamble_len(tokens)..].iter();
    match rest.next().and_then(Token::keyword) {
        Some(
            "fn" | "struct" | "enum" | "trait" | "impl" | "mod" | "use" | "type" | "static"
            | "extern" | "macro_rules",
        ) => true,
        Some("const" | "unsafe" | "async" | "union") => rest
            .next()
            .is_some_and(|next| next.ident().is_some() && !next.is_word("move")),
        _ => false,
    }
}

fn item_len(tokens: &[Token]) -> Option<usize> {
    let start = preamble_len(tokens);
    let rest = &tokens[start..];
    if rest.first()?.is_in(Delimiter::Fragment(Fragment::Item)) {
        return Some(start + 1);
    }
    let path_len = rest
        .iter()
        .take_while(|token| token.is(b':') || is_segment(token))
        .count();
    if !(starts_item(tokens) || (path_len > 0 && rest.get(path_len)?.is(b'!'))) {
        return None;
    }
    let end = find_outside_angles(rest, |rest| {
        rest[0].is(b';') || rest[0].is(b'=') || is_block(&rest[0])
    })?;
    let has_value = rest[end].is(b'=') || rest[0].is_word("use");
    let end = if has_value {
        rest.iter().position(|token| token.is(b';'))?
    } else {
        end
    };
    Some(start + end + 1)
}

fn is_segment(token: &Token) -> bool {
    matches!(token.kind, TokenKind::Ident { .. } | TokenKind::Crate(_))
        || token.is_in(Delimiter::Fragment(Fragment::Path))
}

fn meta_len(tokens: &[Token]) -> Option<usize> {
    if tokens.first()?.is_in(Delimiter::Fragment(Fragment::Meta)) {
        return Some(1);
    }
    let mut len = if starts_with(tokens, "::") { 2 } else { 0 };
    loop {
        tokens.get(len).filter(|token| is_segment(token))?;
        len += 1;
        if !starts_with(&tokens[len..], "::") {
            break;
        }
        len += 2;
    }
    let rest = &tokens[len..];
    Some(
        len + match rest.first() {
            Some(equals) if equals.is(b'=') && !equals.is_joint() => {
                (1..=rest.len()).find(|&at| is_end(&rest[at..]))?
            }
            Some(group) => usize::from(group.delimiter().is_some() && group.fragment().is_none()),
            None => 0,
        },
    )
}

/// Tries ever longer windows, so that a list of fragments is read in linear time.
fn parsed_len(fragment: Fragment, tokens: &[Token], bridge: &mut Bridge) -> Option<usize> {
    /// How far `syn` looks ahead.
    const MARGIN: usize = 4;
    let mut reach = 32;
    let mut skipped = 1;
    loop {
        let limit = reach.min(tokens.len());
        let natural_end = (skipped..=limit).find(|&at| is_end(&tokens[at..]));
        let window = &tokens[..natural_end.unwrap_or(limit)];
        if let Err(error) = check_nesting(window) {
            bridge.fail(error);
        }
        if !bridge.spend(window.len() * 4, tokens[0].span) {
            return None;
        }
        let is_whole = window.len() == tokens.len();
        match parse_window(fragment, window) {
            Ok(len) if natural_end.is_some() || len + MARGIN < window.len() => return Some(len),
            Err(at) if is_whole || at + MARGIN < window.len() => return None,
            _ => (skipped, reach) = (window.len() * 2, window.len() * 2 + 32),
        }
        skipped = skipped.min(tokens.len());
    }
}

/// How many tokens `syn` took, or at which it failed.
fn parse_window(fragment: Fragment, window: &[Token]) -> Result<usize, usize> {
    let symbol = |token: &Token| match token.delimiter() {
        Some(Delimiter::Fragment(_)) if is_block(token) => Symbol::Hollow(Brackets::Curly),
        Some(Delimiter::Fragment(_)) | None => Symbol::of_leaf(token),
        Some(delimiter) => Symbol::Hollow(delimiter.into()),
    };
    let shape: Vec<Symbol> = window.iter().map(symbol).collect();
    let place = |span| number_of(span).checked_sub(1).unwrap_or(window.len());
    let parser = |input: ParseStream| {
        skip(fragment, input)?;
        let len = if input.is_empty() {
            window.len()
        } else {
            place(input.span())
        };
        input.parse::<proc_macro2::TokenStream>()?;
        Ok(len)
    };
    parser
        .parse2(stream(&shape, 1))
        .map_err(|error| place(error.span()))
}

fn skip(fragment: Fragment, input: ParseStream) -> syn::Result<()> {
    match fragment {
        Fragment::Type => input.parse::<syn::Type>().map(drop),
        Fragment::Path => input.parse::<syn::TraitBound>().map(drop),
        Fragment::Pat => syn::Pat::parse_multi_with_leading_vert(input).map(drop),
        Fragment::PatParam => syn::Pat::parse_single(input).map(drop),
        Fragment::Stmt => {
            syn::Attribute::parse_outer(input)?;
            if input.parse::<Option<syn::Token![let]>>()?.is_none() {
                return syn::Expr::parse_with_earlier_boundary_rule(input).map(drop);
            }
            skip(Fragment::PatParam, input)?;
            if input.parse::<Option<syn::Token![:]>>()?.is_some() {
                skip(Fragment::Type, input)?;
            }
            if input.parse::<Option<syn::Token![=]>>()?.is_some() {
                skip(Fragment::Expr, input)?;
            }
            if input.parse::<Option<syn::Token![else]>>()?.is_some() {
                input.parse::<syn::Block>()?;
            }
            Ok(())
        }
        _ => input.parse::<syn::Expr>().map(drop),
    }
}
