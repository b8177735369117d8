//! What can be told of a body from its tokens alone: whether it declares items, and which macros
//! it calls.

use super::Name;
use super::tokens::{Token, TokenKind, precedes_operand};

#[derive(Clone, Debug, Default)]
pub(super) struct Summary {
    pub declares_items: bool,
    /// It has a `mod name;`.
    pub declares_files: bool,
    pub macro_calls: Vec<Name>,
}

/// As much of a token as a summary needs.
#[derive(Clone, Copy, Default)]
pub(super) enum Sign<'a> {
    Word(&'a str),
    Punct(u8),
    Open,
    #[default]
    Other,
}

/// Builds a summary from one token after another.
#[derive(Default)]
pub(super) struct Summariser<'a> {
    pub summary: Summary,
    /// The latest is last.
    recent: [Sign<'a>; 3],
}

impl Summary {
    pub fn of(tokens: &[Token]) -> Self {
        let mut summariser = Summariser::default();
        summariser.see_all(tokens);
        summariser.summary
    }

    fn add_call(&mut self, name: &str) {
        if self.macro_calls.iter().all(|known| known.as_str() != name) {
            self.macro_calls.push(Name::from(name));
        }
    }
}

impl<'a> Summariser<'a> {
    #[inline]
    pub fn see(&mut self, sign: Sign<'a>) {
        use Sign::{Open, Punct, Word};
        match (self.recent, sign) {
            // The macro that `$name!` calls could be any.
            ([Punct(b'$'), Word(_), Punct(b'!')], Open) => self.summary.declares_items = true,
            ([_, Word(name), Punct(b'!')], Open) if !precedes_operand(name) => {
                self.summary.add_call(name)
            }
            ([_, Word("mod"), Word(_)], Punct(b';')) => self.summary.declares_files = true,
            ([_, Punct(b'*'), Word("const")], _) => {}
            ([.., Word("impl" | "use" | "macro_rules" | "extern")], _)
            | (
                [
                    ..,
                    Word(
                        "fn" | "struct" | "enum" | "union" | "trait" | "mod" | "type" | "const"
                        | "static",
                    ),
                ],
                Word(_) | Punct(b'$'),
            ) => self.summary.declares_items = true,
            _ => {}
        }
        self.recent = [self.recent[1], self.recent[2], sign];
    }

    fn see_all(&mut self, tokens: &[Token]) {
        for token in tokens {
            match &token.kind {
                TokenKind::Ident { name, .. } => self.see(Sign::Word(name.as_str())),
                TokenKind::Punct { byte, .. } => self.see(Sign::Punct(*byte)),
                TokenKind::Group { tokens, .. } if token.fragment().is_some() => {
                    self.see_all(tokens)
                }
                TokenKind::Group { tokens, .. } => {
                    self.see(Sign::Open);
                    self.see_all(tokens);
                    self.see(Sign::Other);
                }
                TokenKind::Deferred(deferred) => {
                    self.see(Sign::Open);
                    self.summary.declares_items |= deferred.summary.declares_items;
                    self.summary.declares_files |= deferred.summary.declares_files;
                    for name in &deferred.summary.macro_calls {
                        self.summary.add_call(name);
                    }
                }
                _ => self.see(Sign::Other),
            }
        }
    }
}
