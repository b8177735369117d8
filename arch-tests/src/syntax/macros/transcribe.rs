//! Writes out the template of a rule with what its variables matched.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::matcher::{Binding, Capture};
use super::rules::Piece;
use crate::syntax::bridge::Bridge;
use crate::syntax::limits::{self, Limit};
use crate::syntax::tokens::{Delimiter, Fragment, Token, TokenKind, size_of, span_of};
use crate::syntax::{Hygiene, Ident};
use crate::workspace::Span;

/// What one call stamps on the tokens that come from the macro's definition.
pub(in crate::syntax) struct Expansion {
    /// Of the call's name.
    pub span: Span,
    /// What `$crate` stands for; none for a macro of the same body.
    krate: Option<u32>,
    stamp: (u32, Hygiene, u32),
    /// Each hygiene that was given out, with the one that the token had before.
    pub origins: Vec<(Hygiene, Hygiene)>,
}

impl Expansion {
    /// `serial` tells apart the calls of one body that have the same name token.
    pub fn new(name: Ident, krate: Option<u32>, serial: u32) -> Self {
        Self {
            span: name.span,
            krate,
            stamp: (name.span.start, name.hygiene, serial),
            origins: Vec::new(),
        }
    }

    fn stamped(&mut self, token: &Token) -> Token {
        let mut kind = token.kind.clone();
        if let TokenKind::Ident { hygiene, .. } | TokenKind::Lifetime(_, hygiene) = &mut kind {
            *hygiene = self.renew(*hygiene);
        } else if let TokenKind::Literal(literal) = &mut kind {
            literal.hygiene = self.renew(literal.hygiene);
        }
        Token {
            kind,
            span: self.span,
        }
    }

    /// A hash, since a counter would depend on the order in which threads expand.
    fn renew(&mut self, old: Hygiene) -> Hygiene {
        if let Some(&(new, _)) = self.origins.iter().find(|(_, origin)| *origin == old) {
            return new;
        }
        let hash = FxBuildHasher.hash_one((self.stamp, old));
        let new = Hygiene(((hash >> 32) as u32 ^ hash as u32).max(1));
        self.origins.push((new, old));
        new
    }
}

pub(super) fn write(
    template: &[Piece],
    bindings: &[Binding],
    expansion: &mut Expansion,
    bridge: &mut Bridge,
) -> Option<Vec<Token>> {
    /// What an expansion costs besides its tokens.
    const OVERHEAD: usize = 64;
    let span = expansion.span;
    let mut writer = Writer {
        bindings,
        expansion,
        rounds: Vec::new(),
        out: Vec::new(),
        written: 0,
    };
    let finished = writer.pieces(template);
    if writer.written.max(size_of(&writer.out) as usize) > limits::MACRO_SIZE as usize {
        bridge.fail(Limit::MacroSize.at(span));
    } else if writer
        .out
        .iter()
        .any(|token| usize::from(token.height()) > 2 * limits::BRACKETS)
    {
        bridge.fail(Limit::Brackets.at(span));
    }
    finished
        .filter(|()| bridge.spend(writer.written + OVERHEAD, span))
        .map(|()| writer.out)
}

struct Writer<'a> {
    bindings: &'a [Binding],
    expansion: &'a mut Expansion,
    /// Which round each open repetition is in.
    rounds: Vec<usize>,
    out: Vec<Token>,
    written: usize,
}

impl<'a> Writer<'a> {
    fn current(&self, variable: usize) -> Option<&'a Binding> {
        self.rounds
            .iter()
            .try_fold(&self.bindings[variable], |binding, &round| match binding {
                Binding::Many(list) => list.get(round),
                Binding::One(_) => Some(binding),
            })
    }

    fn pieces(&mut self, pieces: &[Piece]) -> Option<()> {
        let span = self.expansion.span;
        for piece in pieces {
            self.written += 1;
            match piece {
                _ if self.written > limits::MACRO_SIZE as usize => return None,
                Piece::Token(token) => self.out.push(self.expansion.stamped(token)),
                Piece::Crate => self.out.push(match self.expansion.krate {
                    Some(krate) => Token {
                        kind: TokenKind::Crate(krate),
                        span,
                    },
                    None => Token::word("crate", span),
                }),
                Piece::Variable(variable) => match self.current(*variable)? {
                    Binding::One(capture) => self.capture(capture),
                    Binding::Many(_) => return None,
                },
                Piece::Group(delimiter, inner) => {
                    let first = self.out.len();
                    self.pieces(inner)?;
                    let tokens = self.out.drain(first..).collect();
                    self.out.push(Token::group(*delimiter, tokens, span));
                }
                Piece::Repeat {
                    body,
                    separator,
                    variables,
                } => {
                    for round in 0..self.rounds_of(variables)? {
                        if round > 0 {
                            self.out.extend(
                                separator.iter().map(|token| self.expansion.stamped(token)),
                            );
                        }
                        self.rounds.push(round);
                        self.pieces(body)?;
                        self.rounds.pop();
                    }
                }
            }
        }
        Some(())
    }

    /// How often a repetition runs, if its variables agree on that.
    fn rounds_of(&self, variables: &[usize]) -> Option<usize> {
        let mut counts = variables
            .iter()
            .filter_map(|&variable| match self.current(variable)? {
                Binding::Many(list) => Some(list.len()),
                Binding::One(_) => None,
            });
        counts
            .next()
            .filter(|&first| counts.all(|count| count == first))
    }

    fn capture(&mut self, capture: &Capture) {
        let (tokens, delimiter) = (capture.tokens(), Delimiter::Fragment(capture.fragment));
        self.written += tokens.len().saturating_sub(1);
        let is_bare = matches!(
            capture.fragment,
            Fragment::Tree | Fragment::Ident | Fragment::Lifetime
        );
        if is_bare || matches!(tokens, [only] if only.is_in(delimiter)) {
            self.out.extend_from_slice(tokens);
            return;
        }
        let mut inner = tokens.to_vec();
        // A type may end in the middle of a `>>`.
        if let Some(Token {
            kind: TokenKind::Punct { joint, .. },
            ..
        }) = inner.last_mut()
        {
            *joint = false;
        }
        let span = span_of(tokens).unwrap_or(self.expansion.span);
        self.out
            .push(Token::group(delimiter, inner.into_iter().collect(), span));
    }
}
