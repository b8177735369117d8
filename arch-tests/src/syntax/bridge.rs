//! Hands owned tokens to `syn`, and finds them again from the spans in its tree.
//!
//! A `proc_macro2` span cannot carry a file or hygiene, so each token gets a span that is only a
//! number: its place in a table. What `syn` need not read (bodies, initialisers, attributes, the
//! arguments of macros) goes to it as an empty group, whose span leads back to the real tokens.

use std::borrow::Cow;
use std::cell::RefCell;

use proc_macro2 as pm;
use syn::parse::Parser;

use super::limits::{self, Budget, Limit};
use super::rewrite;
use super::tokens::{
    Delimiter, Fragment, Token, TokenKind, Tokens, find_outside_angles, is_macro_input, size_of,
    span_of, starts_with,
};
use super::{Hygiene, Ident, Literal, Name, SyntaxError};
use crate::workspace::Span;

/// Parsing a token costs about this many times as much as copying it.
const PARSE_STEPS: usize = 6;

pub(super) struct Bridge {
    /// The first stands for a span that `syn` made up.
    table: Vec<Token>,
    pub budget: Budget,
    /// The first fault that spoils the whole result, such as a limit that was passed.
    pub error: Option<SyntaxError>,
    /// `syn` rejects the `Box<Fn()>` of older editions. Since `Fn(x)` may as well be a variant,
    /// `dyn` is added only after a parse has failed.
    saw_closure_trait: bool,
    adds_dyn: bool,
}

/// The span whose number is `index`.
pub(super) fn tag(index: usize) -> pm::Span {
    thread_local! {
        static TAGS: RefCell<Vec<pm::Span>> = const { RefCell::new(Vec::new()) };
    }
    TAGS.with_borrow_mut(|tags| {
        while tags.len() <= index {
            // On a single line, a token's column is its number.
            let line = " ".repeat(tags.len()) + &";".repeat(tags.len().clamp(1 << 10, 1 << 17));
            let stream: pm::TokenStream = line.parse().expect("semicolons lex");
            tags.extend(stream.into_iter().map(|tree| tree.span()));
        }
        tags[index]
    })
}

pub(super) fn number_of(tag: pm::Span) -> usize {
    tag.start().column
}

impl Bridge {
    /// `whole` is the place of anything that has no better one.
    pub fn new(whole: Span, budget: Budget) -> Self {
        Self {
            table: vec![Token::punct(b';', false, whole)],
            budget,
            error: None,
            saw_closure_trait: false,
            adds_dyn: false,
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

    pub fn parse<P: Parser + Copy>(
        &mut self,
        tokens: &[Token],
        parser: P,
    ) -> Result<P::Output, SyntaxError> {
        self.saw_closure_trait = false;
        let parsed = self.parse_once(tokens, parser);
        if parsed.is_ok() || !self.saw_closure_trait {
            return parsed;
        }
        self.adds_dyn = true;
        let parsed = self.parse_once(tokens, parser);
        self.adds_dyn = false;
        parsed
    }

    fn parse_once<P: Parser>(
        &mut self,
        tokens: &[Token],
        parser: P,
    ) -> Result<P::Output, SyntaxError> {
        if let Err(error) = limits::check_nesting(tokens) {
            self.fail(error);
        }
        if let Some(error) = &self.error {
            return Err(error.clone());
        }
        let before = self.table.len();
        self.table.reserve(size_of(tokens) as usize);
        let stream = self.convert(tokens, false);
        let last = tokens.last().unwrap_or(&self.table[0]).span;
        self.spend(
            (self.table.len() - before) * PARSE_STEPS,
            span_of(tokens).unwrap_or(last),
        );
        parser.parse2(stream).map_err(|error| {
            let span = if number_of(error.span()) == 0 {
                last
            } else {
                self.span(error.span())
            };
            self.table.truncate(before);
            SyntaxError::new(error.to_string(), span)
        })
    }

    /// A point to which [`Self::forget`] goes back, once the trees parsed since are lowered.
    pub fn mark(&self) -> usize {
        self.table.len()
    }

    pub fn forget(&mut self, mark: usize) {
        self.table.truncate(mark);
    }

    pub fn token(&self, tag: pm::Span) -> &Token {
        self.table.get(number_of(tag)).unwrap_or(&self.table[0])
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
            TokenKind::Literal(literal) => (literal.text, Hygiene::default()),
            _ => (Name::from("crate"), Hygiene::default()),
        };
        Ident {
            name,
            span: *span,
            hygiene,
        }
    }

    pub fn literal(&self, literal: &syn::Lit) -> (Literal, Span) {
        let at = number_of(literal.span());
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
            .map(|tree| number_of(tree.span()))
            .collect();
        numbers.dedup();
        numbers
            .into_iter()
            .filter_map(|number| self.table.get(number).cloned())
            .collect()
    }

    fn enter(&mut self, token: &Token) -> pm::Span {
        self.table.push(token.clone());
        tag(self.table.len() - 1)
    }

    /// `foreign` is set inside an `extern` block, where declarations have no body.
    fn convert(&mut self, tokens: &[Token], foreign: bool) -> pm::TokenStream {
        let mut tokens: Cow<[Token]> = rewrite::for_parser(tokens);
        if self.adds_dyn {
            tokens = rewrite::with_dyn(&tokens).into();
        }
        let mut out = Vec::with_capacity(tokens.len());
        let mut signature: Option<Signature> = None;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            match signature {
                Some(Signature { params, .. }) if params == at => {
                    let params = rewrite::name_parameters(token);
                    self.push_group(&params, false, &mut out);
                }
                Some(Signature { end, .. }) if end == at && !foreign => {
                    out.push(hollow(Delimiter::Brace, self.enter(token)));
                }
                _ if token.delimiter().is_none() => {
                    push_leaf(token, self.enter(token), &mut out);
                    match token.keyword() {
                        Some("fn") => signature = Signature::find(&tokens, at).or(signature),
                        Some("const" | "static") if !foreign => {
                            at = self.push_constant(&tokens, at, &mut out)
                        }
                        Some("Fn" | "FnMut" | "FnOnce") => self.saw_closure_trait = true,
                        _ => {}
                    }
                }
                _ if is_unread(&tokens, at) => {
                    out.extend(
                        token
                            .delimiter()
                            .map(|delimiter| hollow(delimiter, self.enter(token))),
                    );
                }
                _ => {
                    let before = tokens[..at]
                        .iter()
                        .rev()
                        .take(2)
                        .find(|token| token.literal().is_none());
                    self.push_group(
                        token,
                        before.is_some_and(|word| word.is_word("extern")),
                        &mut out,
                    );
                }
            }
            at += 1;
        }
        out.into_iter().collect()
    }

    fn push_group(&mut self, token: &Token, foreign: bool, out: &mut Vec<pm::TokenTree>) {
        if let (Some(delimiter), Some(content)) = (token.delimiter(), token.content()) {
            let tag = self.enter(token);
            out.push(group(delimiter, self.convert(&content, foreign), tag));
        }
    }

    /// If a constant or a static starts at `keyword`, adds the rest of it with `= {}` for its
    /// initialiser. Returns the place of the last token that is dealt with.
    fn push_constant(
        &mut self,
        tokens: &[Token],
        keyword: usize,
        out: &mut Vec<pm::TokenTree>,
    ) -> usize {
        let rest = &tokens[keyword + 1..];
        let name = usize::from(rest.first().is_some_and(|token| token.is_word("mut")));
        let in_type = keyword > 0 && b"<,*".iter().any(|&byte| tokens[keyword - 1].is(byte));
        if in_type
            || !rest
                .get(name + 1..)
                .is_some_and(|after| starts_with(after, ":"))
        {
            return keyword;
        }
        let Some(end) = rest.iter().position(|token| token.is(b';')) else {
            return keyword;
        };
        let equals = find_outside_angles(&rest[..end], |rest| rest[0].is(b'=')).unwrap_or(end);
        let (head, semicolon) = (&rest[..equals], &rest[end]);
        // A constant parameter after an attribute, in a list that closes before the `;`.
        if find_outside_angles(head, |rest| rest[0].is(b'>') || rest[0].is(b',')).is_some() {
            return keyword;
        }
        let value = rest.get(equals + 1..end).and_then(|value| {
            Some(Token::group(
                Delimiter::Fragment(Fragment::Expr),
                value.into(),
                span_of(value)?,
            ))
        });
        out.extend(self.convert(head, false));
        out.push(pm::Punct::new('=', pm::Spacing::Alone).into());
        out.push(hollow(
            Delimiter::Brace,
            self.enter(value.as_ref().unwrap_or(semicolon)),
        ));
        keyword + end
    }
}

/// Where a function's parameters stand, and its body or `;`.
#[derive(Clone, Copy)]
struct Signature {
    params: usize,
    end: usize,
}

impl Signature {
    fn find(tokens: &[Token], keyword: usize) -> Option<Self> {
        tokens.get(keyword + 1)?.ident()?;
        let params = keyword
            + find_outside_angles(&tokens[keyword..], |rest| {
                rest[0].is_in(Delimiter::Parenthesis)
            })?;
        let ends = |rest: &[Token]| rest[0].is(b';') || rest[0].is_in(Delimiter::Brace);
        Some(Self {
            params,
            end: params + find_outside_angles(&tokens[params..], ends)?,
        })
    }
}

/// Whether the group at `at` is an attribute, a macro's input or a test module.
fn is_unread(tokens: &[Token], at: usize) -> bool {
    let token = &tokens[at];
    token.fragment().is_none()
        && match &tokens[..at] {
            [.., keyword, _] if keyword.is_word("mod") => {
                matches!(token.kind, TokenKind::Deferred(_))
            }
            [.., pound] if pound.is(b'#') => token.is_in(Delimiter::Bracket),
            [.., pound, bang] if pound.is(b'#') && bang.is(b'!') => token.is_in(Delimiter::Bracket),
            _ => is_macro_input(tokens, at),
        }
}

fn group(delimiter: Delimiter, stream: pm::TokenStream, tag: pm::Span) -> pm::TokenTree {
    let delimiter = match delimiter {
        Delimiter::Parenthesis => pm::Delimiter::Parenthesis,
        Delimiter::Bracket => pm::Delimiter::Bracket,
        Delimiter::Brace => pm::Delimiter::Brace,
        Delimiter::Fragment(_) => pm::Delimiter::None,
    };
    let mut group = pm::Group::new(delimiter, stream);
    group.set_span(tag);
    group.into()
}

/// A group with the least content that is valid wherever such a group can stand.
pub(super) fn hollow(delimiter: Delimiter, tag: pm::Span) -> pm::TokenTree {
    let stream = match delimiter {
        Delimiter::Parenthesis | Delimiter::Brace => pm::TokenStream::new(),
        _ => pm::TokenTree::from(pm::Ident::new("x", tag)).into(),
    };
    group(delimiter, stream, tag)
}

/// Adds a token that is no group. Only its shape matters, since its text is looked up later.
pub(super) fn push_leaf(token: &Token, tag: pm::Span, out: &mut Vec<pm::TokenTree>) {
    let punct = |byte: u8, joint: bool| {
        let mut punct = pm::Punct::new(
            byte.into(),
            if joint {
                pm::Spacing::Joint
            } else {
                pm::Spacing::Alone
            },
        );
        punct.set_span(tag);
        pm::TokenTree::from(punct)
    };
    let word = |text: &str| pm::TokenTree::from(pm::Ident::new(text, tag));
    match token.kind {
        // No keyword is longer than `continue`, but for `macro_rules`.
        TokenKind::Ident {
            name, raw: false, ..
        } if (name.len() <= 8 && name.is_ascii()) || name == "macro_rules" => {
            out.push(word(&name));
        }
        TokenKind::Punct { byte, joint } => out.push(punct(byte, joint)),
        TokenKind::Lifetime(..) => out.extend([punct(b'\'', true), word("a")]),
        TokenKind::Literal(literal) => {
            let mut shape = if literal.is_number() {
                pm::Literal::u8_unsuffixed(0)
            } else {
                pm::Literal::string("")
            };
            shape.set_span(tag);
            out.push(shape.into());
        }
        TokenKind::Crate(_) => out.push(word("crate")),
        _ => out.push(word("x")),
    }
}
