//! Makes tokens from text, for the code that derives and attributes write.

use std::sync::Arc;

use super::lexer;
use super::tokens::{Token, Tokens};
use crate::workspace::{FileId, SourceFile, Span};

/// The tokens of `text`, all at `span`, with each `$` replaced by the next of `parts`.
pub(super) fn fill(text: &str, span: Span, parts: &[&[Token]]) -> Vec<Token> {
    let file = Arc::new(SourceFile::new(FileId::new(""), text.to_owned()));
    place(
        &lexer::lex_eagerly(&file).unwrap_or_default(),
        span,
        &mut parts.iter(),
    )
}

fn place(tokens: &[Token], span: Span, parts: &mut std::slice::Iter<&[Token]>) -> Vec<Token> {
    let mut out = Vec::new();
    for token in tokens {
        if let (Some(delimiter), Some(content)) = (token.delimiter(), token.content()) {
            out.push(Token::group(
                delimiter,
                Tokens::from_iter(place(&content, span, parts)),
                span,
            ));
        } else if token.is(b'$') {
            out.extend_from_slice(parts.next().copied().unwrap_or_default());
        } else {
            out.push(Token {
                kind: token.kind.clone(),
                span,
            });
        }
    }
    out
}
