//! The built-in macros that turn tokens into tokens, and so can stand anywhere.

use super::is_builtin;
use crate::syntax::tokens::{
    Delimiter, Token, TokenKind, Tokens, flatten, split_list, starts_with, text_of,
};
use crate::syntax::{Cfg, MacroCall, Name};
use crate::workspace::PACKAGE_FOLDER;

/// What a call of `cfg_if!`, `cfg_select!` or `paste!` stands for, under exclusive conditions.
pub(in crate::syntax) fn branches(call: &MacroCall) -> Option<Vec<(Cfg, Tokens)>> {
    let name = call
        .path
        .segments
        .first()
        .filter(|_| is_builtin(call))?
        .ident
        .name;
    let mut branches = match name.as_str() {
        "cfg_if" => cfg_if(&call.tokens)?,
        "cfg_select" => cfg_select(&call.tokens)?,
        "paste" => vec![(Cfg::ALWAYS, paste(&call.tokens))],
        _ => return None,
    };
    let mut earlier = Cfg::NEVER;
    for (cfg, _) in &mut branches {
        (*cfg, earlier) = (cfg.and(earlier.negated()), earlier.or(*cfg));
    }
    branches.retain(|(cfg, _)| !cfg.is_never());
    Some(branches)
}

fn cfg_if(tokens: &[Token]) -> Option<Vec<(Cfg, Tokens)>> {
    let branch = |tokens: &[Token]| match tokens {
        [keyword, _, attribute, body] if keyword.is_word("if") => {
            let condition = flatten(&attribute.content()?).last()?.content()?;
            let all = split_list(&condition).try_fold(Cfg::ALWAYS, |all, part| {
                Some(all.and(Cfg::from_tokens(part)?))
            });
            Some((all?, body.content()?))
        }
        [body] => Some((Cfg::ALWAYS, body.content()?)),
        _ => None,
    };
    tokens
        .split(|token| token.is_word("else"))
        .map(branch)
        .collect()
}

fn cfg_select(mut tokens: &[Token]) -> Option<Vec<(Cfg, Tokens)>> {
    let arrow_in =
        |tokens: &[Token]| (0..tokens.len()).find(|&at| starts_with(&tokens[at..], "=>"));
    let mut branches = Vec::new();
    while !tokens.is_empty() {
        let (condition, rest) = tokens.split_at(arrow_in(tokens)?);
        let rest = &rest[2..];
        let cfg = if condition.first()?.is_word("_") {
            Cfg::ALWAYS
        } else {
            Cfg::from_tokens(condition)?
        };
        let (body, len) = match rest.first()?.inside(Delimiter::Brace) {
            Some(body) => (body, 1),
            None => {
                let len = match arrow_in(rest) {
                    Some(next) => rest[..next].iter().rposition(|token| token.is(b','))?,
                    None => rest.len() - usize::from(rest.last()?.is(b',')),
                };
                (rest[..len].into(), len)
            }
        };
        branches.push((cfg, body));
        tokens = &rest[len + usize::from(rest.get(len).is_some_and(|next| next.is(b',')))..];
    }
    Some(branches)
}

/// Joins what stands in each `[< … >]` into one name.
fn paste(tokens: &[Token]) -> Tokens {
    let pasted = |token: &Token| {
        let (Some(delimiter), Some(content)) = (token.delimiter(), token.content()) else {
            return token.clone();
        };
        match &content[..] {
            [open, parts @ .., close]
                if delimiter == Delimiter::Bracket && open.is(b'<') && close.is(b'>') =>
            {
                let kind = TokenKind::Ident {
                    name: Name::from(&join(&flatten(parts))),
                    hygiene: Default::default(),
                    raw: true,
                };
                Token {
                    kind,
                    span: token.span,
                }
            }
            _ => Token::group(delimiter, paste(&content), token.span),
        }
    };
    tokens.iter().map(pasted).collect()
}

fn join(tokens: &[Token]) -> String {
    let mut parts: Vec<String> = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        let text = text_of(std::slice::from_ref(token));
        match parts.last_mut() {
            Some(last) if tokens[at - 1].is(b':') => *last = change_case(last, &text),
            _ if token.is(b':') && at > 0 => {}
            _ => parts.push(text),
        }
    }
    parts.concat()
}

fn change_case(text: &str, case: &str) -> String {
    let before = std::iter::once('_').chain(text.chars());
    let pairs = before.zip(text.chars());
    match case {
        "lower" => text.to_lowercase(),
        "upper" => text.to_uppercase(),
        "snake" => {
            let spaced = pairs.flat_map(|(before, this)| {
                (this.is_uppercase() && before != '_')
                    .then_some('_')
                    .into_iter()
                    .chain([this])
            });
            spaced.collect::<String>().to_lowercase()
        }
        _ => {
            let camel = |(before, this): (char, char)| match before {
                '_' => this.to_ascii_uppercase(),
                _ if before.is_uppercase() => this.to_ascii_lowercase(),
                _ => this,
            };
            pairs.filter(|&(_, this)| this != '_').map(camel).collect()
        }
    }
}

/// The value of a string literal, or of a `concat!` or `stringify!` of what is known.
pub(in crate::syntax) fn constant_text(tokens: &[Token]) -> Option<String> {
    text_with(tokens, None)
}

/// As [`constant_text`], with `unknown` for a part such as `env!(…)`.
pub(super) fn text_with(tokens: &[Token], unknown: Option<&str>) -> Option<String> {
    let tokens = flatten(tokens);
    match split_list(&tokens).next()? {
        [only] if only.literal().is_some() => Some(text_of(std::slice::from_ref(only))),
        [.., name, bang, input] if bang.is(b'!') => match name.keyword()? {
            "concat" => split_list(&input.content()?)
                .map(|part| text_with(part, unknown))
                .collect(),
            "env" if unknown.is_none() && text_of(&input.content()?) == "CARGO_MANIFEST_DIR" => {
                Some(PACKAGE_FOLDER.to_owned())
            }
            "stringify" => Some(text_of(&input.content()?)),
            _ => unknown.map(str::to_owned),
        },
        _ => unknown.map(str::to_owned),
    }
}
