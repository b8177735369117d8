//! Gives tokens their shape. What `syn` need not read (bodies, initialisers, attributes, the
//! arguments of macros) becomes an empty group.

use std::borrow::Cow;

use super::shape::{Brackets, Symbol};
use crate::syntax::rewrite;
use crate::syntax::tokens::{
    Delimiter, Fragment, Token, TokenKind, find_outside_angles, is_macro_input, span_of,
    starts_with,
};

/// Which of the groups that could be read apart are left out.
pub(super) enum Holes<'a> {
    None,
    All,
    /// An answer for each, in order.
    Some(std::slice::Iter<'a, bool>),
}

pub(super) struct Outliner<'a> {
    /// Gets the token of each symbol.
    pub table: &'a mut Vec<Token>,
    pub shape: &'a mut Vec<Symbol>,
    pub holes: Holes<'a>,
    /// Whether to read `Box<Fn()>` as older editions do.
    pub adds_dyn: bool,
}

impl Outliner<'_> {
    pub fn add(&mut self, tokens: &[Token], foreign: bool) {
        let mut tokens: Cow<[Token]> = rewrite::for_parser(tokens);
        if self.adds_dyn {
            tokens = rewrite::with_dyn(&tokens).into();
        }
        self.level(&tokens, foreign);
    }

    /// Adds tokens that are already rewritten. `foreign` is set inside an `extern` block, where
    /// declarations have no body.
    pub fn level(&mut self, tokens: &[Token], foreign: bool) {
        let mut signature: Option<Signature> = None;
        let mut at = 0;
        while let Some(token) = tokens.get(at) {
            match (signature, token.delimiter()) {
                (Some(Signature { params, .. }), _) if params == at => {
                    self.push_group(&rewrite::name_parameters(token), &tokens[..at]);
                }
                (Some(Signature { end, .. }), _) if end == at && !foreign => {
                    self.push(token, Symbol::Hollow(Brackets::Curly));
                }
                (_, None) => {
                    let symbol = Symbol::of_leaf(token);
                    self.push(token, symbol);
                    match token.keyword().filter(|_| symbol != Symbol::Name) {
                        Some("fn") => signature = Signature::find(tokens, at).or(signature),
                        Some("const" | "static") if !foreign => at = self.push_constant(tokens, at),
                        _ => {}
                    }
                }
                (_, Some(delimiter)) if is_unread(tokens, at) => {
                    self.push(token, Symbol::Hollow(delimiter.into()));
                }
                _ => self.push_group(token, &tokens[..at]),
            }
            at += 1;
        }
    }

    fn push(&mut self, token: &Token, symbol: Symbol) {
        self.table.push(token.clone());
        self.shape.push(symbol);
    }

    fn push_group(&mut self, token: &Token, before: &[Token]) {
        let Some(brackets) = token.delimiter().map(Brackets::from) else {
            return;
        };
        let may_be_hole = can_be_read_apart(token, before);
        let is_hole = may_be_hole
            && match &mut self.holes {
                Holes::None => false,
                Holes::All => true,
                Holes::Some(answers) => answers.next() == Some(&true),
            };
        if is_hole {
            return self.push(token, Symbol::Hole(brackets));
        }
        let word = (before.iter().rev().take(2)).find(|token| token.literal().is_none());
        let outer = may_be_hole.then(|| std::mem::replace(&mut self.holes, Holes::None));
        self.push(token, Symbol::Open(brackets));
        self.add(
            &token.content().unwrap_or_default(),
            word.is_some_and(|word| word.is_word("extern")),
        );
        self.shape.push(Symbol::Close);
        if let Some(outer) = outer {
            self.holes = outer;
        }
    }

    /// If a constant or a static starts at `keyword`, adds the rest of it with `= {}` for its
    /// initialiser. Returns the place of the last token that is dealt with.
    fn push_constant(&mut self, tokens: &[Token], keyword: usize) -> usize {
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
        self.level(head, false);
        self.push(semicolon, Symbol::Punct(b'='));
        self.push(
            value.as_ref().unwrap_or(semicolon),
            Symbol::Hollow(Brackets::Curly),
        );
        keyword + end
    }
}

/// Not if what is in it changes how `syn` reads the group itself, as in `pub(crate)`, `[a; n]`
/// and a block with inner attributes.
fn can_be_read_apart(group: &Token, before: &[Token]) -> bool {
    let TokenKind::Group {
        delimiter, tokens, ..
    } = &group.kind
    else {
        return false;
    };
    match (delimiter, &tokens[..]) {
        (Delimiter::Fragment(_), _) | (_, []) => false,
        (_, [pound, bang, ..]) if pound.is(b'#') && bang.is(b'!') => false,
        (Delimiter::Bracket, _) => !tokens.iter().any(|token| token.is(b';')),
        (Delimiter::Parenthesis, _) => !before.last().is_some_and(|word| word.is_word("pub")),
        (Delimiter::Brace, _) => true,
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
