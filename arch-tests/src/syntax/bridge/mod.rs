//! Hands owned tokens to `syn`, and finds them again from the spans in its tree.
//!
//! A `proc_macro2` span cannot carry a file or hygiene, so each token gets a span that is only a
//! number, its tag, which leads to its place in a table. `syn` sees only the shape of the tokens.
//! Most statements and arguments have the shape of an earlier one, and get that one's tree.

mod grammar;
mod lists;
mod outline;
mod pieces;
mod shape;

use std::ops::Range;

use proc_macro2 as pm;
use syn::parse::Parser;

pub(super) use self::grammar::{Grammar, Initialiser};
pub(super) use self::lists::{List, Lowers, Placed};
use self::outline::{Holes, Outliner};
use self::pieces::Piece;
pub(super) use self::shape::{Brackets, Symbol, number_of, stream};
use super::limits::{self, Budget, Limit};
use super::rewrite;
use super::tokens::{Token, TokenKind, Tokens, size_of, span_of};
use super::{Hygiene, Ident, Literal, Name, SyntaxError};
use crate::workspace::Span;

/// Parsing a token costs about this many times as much as copying it.
const PARSE_STEPS: usize = 6;

/// Tags below this count from [`Bridge::base`], and the others from the start of the table.
const ABSOLUTE: usize = 48;

pub(super) struct Bridge {
    /// The first stands for a span that `syn` made up.
    table: Vec<Token>,
    /// For each token, which of `pieces` are its content, if it is a hole.
    contents: Vec<Range<u32>>,
    pieces: Vec<Piece>,
    /// Where the tokens of the piece that is being lowered start.
    base: usize,
    pub budget: Budget,
    /// The first fault that spoils the whole result, such as a limit that was passed.
    pub error: Option<SyntaxError>,
}

/// A point to which [`Bridge::forget`] goes back.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    tokens: usize,
    pieces: usize,
}

impl Bridge {
    /// `whole` is the place of anything that has no better one.
    pub fn new(whole: Span, budget: Budget) -> Self {
        Self {
            table: vec![Token::punct(b';', false, whole)],
            contents: Vec::new(),
            pieces: Vec::new(),
            base: 0,
            budget,
            error: None,
        }
    }

    pub fn whole(&self) -> Span {
        self.table[0].span
    }

    pub fn fail(&mut self, error: SyntaxError) {
        self.error.get_or_insert(error);
    }

    /// `value`, unless something has spoiled it.
    pub fn finish<T>(self, value: Result<T, SyntaxError>) -> Result<T, SyntaxError> {
        self.error.map_or(value, Err)
    }

    /// Charges work done for macros, and says whether to go on.
    pub fn spend(&mut self, steps: usize, span: Span) -> bool {
        if self.error.is_none() && !self.budget.spend(steps) {
            self.fail(Limit::MacroWork.at(span));
        }
        self.error.is_none()
    }

    /// Parses the tokens in one go. Lists are quicker with [`Self::list`].
    pub fn parse<P: Parser + Copy>(
        &mut self,
        tokens: &[Token],
        parser: P,
    ) -> Result<P::Output, SyntaxError> {
        self.admit(tokens)?;
        let (mark, mut shape) = (self.mark(), Vec::new());
        let mut adds_dyn = false;
        loop {
            let mut outliner = Outliner {
                table: &mut self.table,
                shape: &mut shape,
                holes: Holes::None,
                adds_dyn,
            };
            outliner.add(tokens, false);
            self.charge(mark, tokens);
            let error = match parser.parse2(shape::stream(&shape, ABSOLUTE + mark.tokens)) {
                Ok(parsed) => return Ok(parsed),
                Err(error) => error,
            };
            let span = match number_of(error.span()) {
                0 => tokens.last().unwrap_or(&self.table[0]).span,
                _ => self.span(error.span()),
            };
            // `syn` rejects the `Box<Fn()>` of older editions. Since `Fn(x)` may as well be a
            // variant, `dyn` is added only after a parse has failed.
            let is_closure_trait =
                |token: &Token| matches!(token.keyword(), Some("Fn" | "FnMut" | "FnOnce"));
            adds_dyn = !adds_dyn && self.table[mark.tokens..].iter().any(is_closure_trait);
            self.forget(mark);
            shape.clear();
            if !adds_dyn {
                return Err(SyntaxError::new(error.to_string(), span));
            }
        }
    }

    /// Whether `syn` may be given these tokens.
    fn admit(&mut self, tokens: &[Token]) -> Result<(), SyntaxError> {
        if let Err(error) = limits::check_nesting(tokens) {
            self.fail(error);
        }
        self.table.reserve(size_of(tokens) as usize);
        self.error.clone().map_or(Ok(()), Err)
    }

    /// Charges for parsing `tokens`, which have been entered since `mark`.
    fn charge(&mut self, mark: Mark, tokens: &[Token]) {
        let steps = (self.table.len() - mark.tokens) * PARSE_STEPS;
        self.spend(steps, span_of(tokens).unwrap_or(self.whole()));
    }

    pub fn mark(&self) -> Mark {
        Mark {
            tokens: self.table.len(),
            pieces: self.pieces.len(),
        }
    }

    /// For when the trees that were parsed since `mark` have been lowered.
    pub fn forget(&mut self, mark: Mark) {
        self.table.truncate(mark.tokens);
        self.contents.truncate(mark.tokens);
        self.pieces.truncate(mark.pieces);
    }

    fn index_of(&self, tag: pm::Span) -> usize {
        match number_of(tag) {
            0 => 0,
            number if number < ABSOLUTE => self.base + number - 1,
            number => number - ABSOLUTE,
        }
    }

    pub fn token(&self, tag: pm::Span) -> &Token {
        self.table.get(self.index_of(tag)).unwrap_or(&self.table[0])
    }

    pub fn span(&self, tag: pm::Span) -> Span {
        self.token(tag).span
    }

    /// What really stands in the group.
    pub fn content(&self, tag: pm::Span) -> Tokens {
        self.token(tag).content().unwrap_or_default()
    }

    /// An identifier, a label or a field's number.
    pub fn ident(&self, tag: pm::Span) -> Ident {
        let Token { kind, span } = self.token(tag);
        let (name, hygiene) = match *kind {
            TokenKind::Ident { name, hygiene, .. } | TokenKind::Lifetime(name, hygiene) => {
                (name, hygiene)
            }
            TokenKind::Literal(ref literal) => {
                (Name::from(literal.text.as_str()), Hygiene::default())
            }
            _ => (Name::from("crate"), Hygiene::default()),
        };
        Ident {
            name,
            span: *span,
            hygiene,
        }
    }

    pub fn literal(&self, literal: &syn::Lit) -> (Literal, Span) {
        let at = self.index_of(literal.span());
        let tokens = self.table.get(at..).unwrap_or_default();
        rewrite::leading_literal(tokens)
            .and_then(|(value, len)| Some((value, span_of(&tokens[..len])?)))
            .unwrap_or((Literal::Str, self.table[0].span))
    }

    /// The tokens behind a part of the tree that `syn` left as it was.
    pub fn tokens_of(&self, stream: &pm::TokenStream) -> Tokens {
        let mut numbers: Vec<_> = stream
            .clone()
            .into_iter()
            .map(|tree| self.index_of(tree.span()))
            .collect();
        numbers.dedup();
        numbers
            .into_iter()
            .filter_map(|number| self.table.get(number).cloned())
            .collect()
    }
}
