//! Sorts the tokens of a file into the few classes that a reader sees in colour.

use std::ops::Range;

use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, tokenize};

const KEYWORDS: &str = "as async await break const continue crate dyn else enum extern false fn for \
    if impl in let loop match mod move mut pub ref return self static struct super trait true type \
    unsafe use where while";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Keyword,
    Type,
    Function,
    Macro,
    String,
    Number,
    Comment,
}

/// The bytes of `text` that have a class, in order. The text need not be valid Rust.
pub fn highlights(text: &str) -> Vec<(Range<usize>, Highlight)> {
    let mut end = 0;
    let classes = tokenize(text, FrontmatterAllowed::No).filter_map(|token| {
        let start = end;
        end += token.len as usize;
        let class = match token.kind {
            TokenKind::LineComment { .. } | TokenKind::BlockComment { .. } => Highlight::Comment,
            TokenKind::Literal {
                kind: LiteralKind::Int { .. } | LiteralKind::Float { .. },
                ..
            } => Highlight::Number,
            TokenKind::Literal { .. } => Highlight::String,
            TokenKind::Lifetime { .. } | TokenKind::Question => Highlight::Keyword,
            TokenKind::Ident => of_name(&text[start..end], &text[end..])?,
            _ => return None,
        };
        Some((start..end, class))
    });
    classes.collect()
}

fn of_name(name: &str, after: &str) -> Option<Highlight> {
    if KEYWORDS.split(' ').any(|keyword| keyword == name) {
        Some(Highlight::Keyword)
    } else if after.starts_with('!') && !after.starts_with("!=") {
        Some(Highlight::Macro)
    } else if name.starts_with(char::is_uppercase) {
        Some(Highlight::Type)
    } else {
        after.starts_with('(').then_some(Highlight::Function)
    }
}
