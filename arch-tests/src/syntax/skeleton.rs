//! What a file's items rest on, so that an edit of anything else can be told from one of them.

use std::sync::Arc;

use super::lexer::lex_file;
use super::tokens::{Token, TokenKind, is_macro_input};
use crate::workspace::{Edition, SourceFile, Span};

/// The text of each token that is in none of `bodies`, which are sorted, and in no test module.
/// None if the file does not lex.
pub fn skeleton<'f>(
    file: &'f Arc<SourceFile>,
    edition: Edition,
    bodies: &[Span],
) -> Option<Vec<&'f str>> {
    let mut skeleton = Skeleton {
        text: &file.text,
        bodies,
        parts: Vec::new(),
    };
    skeleton.add(&lex_file(file, edition).ok()?, false);
    Some(skeleton.parts)
}

struct Skeleton<'f, 'b> {
    text: &'f str,
    bodies: &'b [Span],
    parts: Vec<&'f str>,
}

impl Skeleton<'_, '_> {
    fn add(&mut self, tokens: &[Token], in_macro: bool) {
        for (at, token) in tokens.iter().enumerate() {
            let Span { start, end, .. } = token.span;
            let before = self.bodies.partition_point(|body| body.start <= start);
            if self.bodies[..before]
                .last()
                .is_some_and(|body| end <= body.end)
            {
                continue;
            }
            let text = &self.text[start as usize..end as usize];
            match &token.kind {
                TokenKind::Group { tokens: inner, .. } => {
                    self.parts.push(&text[..1]);
                    self.add(inner, in_macro || is_macro_input(tokens, at));
                    self.parts.push(")");
                }
                TokenKind::Deferred(_)
                    if !in_macro && matches!(&tokens[..at], [.., it, _] if it.is_word("mod")) => {}
                _ if token.is_joint() => self.parts.extend([text, ""]),
                _ => self.parts.push(text),
            }
        }
    }
}
