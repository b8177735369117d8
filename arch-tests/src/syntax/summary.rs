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
#[derive(Clone, Copy)]
pub(super) enum Sign<'a> {
    Word(&'a str),
    Punct(u8),
    Open,
    Other,
}

/// What a sign means to those after it.
#[derive(Clone, Copy, Default)]
enum Role {
    /// A keyword that starts an item, whatever follows.
    Declares,
    /// One that does if a name follows.
    DeclaresName,
    Const,
    Mod,
    Word,
    Punct(u8),
    #[default]
    Other,
}

/// Builds a summary from one token after another.
#[derive(Default)]
pub(super) struct Summariser<'a> {
    pub summary: Summary,
    /// The latest is last.
    recent: [Role; 3],
    last_word: &'a str,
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
    #[inline(always)]
    pub fn see(&mut self, sign: Sign<'a>) {
        use Role::{Const, Declares, DeclaresName, Mod, Punct, Word};
        let is_word = |role| matches!(role, Declares | DeclaresName | Const | Mod | Word);
        match (self.recent, sign) {
            ([before, name, Punct(b'!')], Sign::Open) if is_word(name) => match before {
                // The macro that `$name!` calls could be any.
                Punct(b'$') => self.summary.declares_items = true,
                _ if precedes_operand(self.last_word) => {}
                _ => self.summary.add_call(self.last_word),
            },
            ([_, Mod, name], Sign::Punct(b';')) if is_word(name) => {
                self.summary.declares_files = true
            }
            ([_, Punct(b'*'), Const], _) => {}
            ([.., Declares], _)
            | ([.., DeclaresName | Const | Mod], Sign::Word(_) | Sign::Punct(b'$')) => {
                self.summary.declares_items = true
            }
            _ => {}
        }
        let role = match sign {
            Sign::Word(word) => {
                self.last_word = word;
                match word {
                    "impl" | "use" | "macro_rules" | "extern" => Declares,
                    "fn" | "struct" | "enum" | "union" | "trait" | "type" | "static" => {
                        DeclaresName
                    }
                    "const" => Const,
                    "mod" => Mod,
                    _ => Word,
                }
            }
            Sign::Punct(byte) => Punct(byte),
            Sign::Open | Sign::Other => Role::Other,
        };
        self.recent = [self.recent[1], self.recent[2], role];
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
