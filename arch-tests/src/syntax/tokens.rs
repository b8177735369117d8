//! Owned token trees, which macros take and give, and from which `syn` is fed.

use std::borrow::Cow;
use std::ops::Deref;
use std::sync::Arc;

use super::lexer::{Deferred, interned};
use super::literals::LiteralToken;
use super::{Hygiene, Ident, Name};
use crate::workspace::Span;

/// Owned token trees with their spans.
#[derive(Clone, Debug, Default)]
pub struct Tokens(Arc<[Token]>);

#[derive(Clone, Debug)]
pub struct Token {
    pub(super) kind: TokenKind,
    /// For a group, from its opening bracket to its closing one.
    pub(super) span: Span,
}

#[derive(Clone, Debug)]
pub(super) enum TokenKind {
    /// A keyword too, unless it is `raw`.
    Ident {
        name: Name,
        hygiene: Hygiene,
        raw: bool,
    },
    /// Its name has the `'`.
    Lifetime(Name, Hygiene),
    /// It is `joint` if it makes one operator with the next.
    Punct {
        byte: u8,
        joint: bool,
    },
    Literal(LiteralToken),
    /// `$crate`, once transcribed.
    Crate(u32),
    /// `size` and `height` take in everything inside, so that limits are cheap to check.
    Group {
        delimiter: Delimiter,
        height: u16,
        size: u32,
        tokens: Tokens,
    },
    /// A group in braces whose tokens are made when they are asked for.
    Deferred(Arc<Deferred>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Delimiter {
    Parenthesis,
    Bracket,
    Brace,
    /// The invisible brackets around what a macro's `$x` matched.
    Fragment(Fragment),
}

/// What follows the colon in a macro's `$x:…`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fragment {
    Block,
    Expr,
    Ident,
    Item,
    Lifetime,
    Literal,
    Meta,
    Pat,
    PatParam,
    Path,
    Stmt,
    Tree,
    Type,
    Visibility,
}

impl Tokens {
    /// Every identifier in them, at any depth, sorted and without repeats.
    pub fn identifiers(&self) -> Vec<Name> {
        let (mut names, mut waiting) = (Vec::new(), vec![self.clone()]);
        while let Some(tokens) = waiting.pop() {
            names.extend(
                tokens
                    .iter()
                    .filter_map(Token::ident)
                    .map(|ident| ident.name),
            );
            waiting.extend(tokens.iter().filter_map(Token::content));
        }
        names.sort_unstable();
        names.dedup();
        names
    }
}

impl Deref for Tokens {
    type Target = [Token];
    fn deref(&self) -> &[Token] {
        &self.0
    }
}

impl FromIterator<Token> for Tokens {
    fn from_iter<I: IntoIterator<Item = Token>>(tokens: I) -> Self {
        Self(tokens.into_iter().collect())
    }
}

impl From<&[Token]> for Tokens {
    fn from(tokens: &[Token]) -> Self {
        Self(tokens.into())
    }
}

impl Token {
    pub(super) fn group(delimiter: Delimiter, tokens: Tokens, span: Span) -> Self {
        let (height, size) = tokens.iter().fold((1, 1u32), |(height, size), token| {
            let (inner_height, inner_size) = token.extent();
            (
                inner_height.saturating_add(1).max(height),
                size.saturating_add(inner_size),
            )
        });
        Self {
            kind: TokenKind::Group {
                delimiter,
                height,
                size,
                tokens,
            },
            span,
        }
    }

    pub(super) fn punct(byte: u8, joint: bool, span: Span) -> Self {
        Self {
            kind: TokenKind::Punct { byte, joint },
            span,
        }
    }

    pub(super) fn word(name: &str, span: Span) -> Self {
        let kind = TokenKind::Ident {
            name: interned(name),
            hygiene: Hygiene::default(),
            raw: false,
        };
        Self { kind, span }
    }

    /// A name that is never taken for a keyword.
    pub(super) fn name(
        Ident {
            name,
            span,
            hygiene,
        }: Ident,
    ) -> Self {
        Self {
            kind: TokenKind::Ident {
                name,
                hygiene,
                raw: name != "self",
            },
            span,
        }
    }

    /// `::`
    pub(super) fn path_separator(span: Span) -> [Self; 2] {
        [true, false].map(|joint| Self::punct(b':', joint, span))
    }

    pub(super) fn height(&self) -> u16 {
        self.extent().0
    }

    /// How many brackets deep it goes, and how many tokens it has in all.
    fn extent(&self) -> (u16, u32) {
        match self.kind {
            TokenKind::Group { height, size, .. } => (height, size),
            _ => (0, 1),
        }
    }

    /// Whether it is this punctuation, alone or as a part of an operator.
    pub(super) fn is(&self, wanted: u8) -> bool {
        matches!(self.kind, TokenKind::Punct { byte, .. } if byte == wanted)
    }

    pub(super) fn is_joint(&self) -> bool {
        matches!(self.kind, TokenKind::Punct { joint: true, .. })
    }

    /// Its text, if it is an identifier that could be a keyword.
    pub(super) fn keyword(&self) -> Option<&'static str> {
        match self.kind {
            TokenKind::Ident {
                name, raw: false, ..
            } => Some(name.as_str()),
            _ => None,
        }
    }

    pub(super) fn is_word(&self, word: &str) -> bool {
        self.keyword() == Some(word)
    }

    pub(super) fn ident(&self) -> Option<Ident> {
        match self.kind {
            TokenKind::Ident { name, hygiene, .. } => Some(Ident {
                name,
                span: self.span,
                hygiene,
            }),
            _ => None,
        }
    }

    pub(super) fn literal(&self) -> Option<&LiteralToken> {
        match &self.kind {
            TokenKind::Literal(literal) => Some(literal),
            _ => None,
        }
    }

    /// The value of a string literal.
    pub(super) fn string(&self) -> Option<String> {
        self.literal()?.string()
    }

    pub(super) fn delimiter(&self) -> Option<Delimiter> {
        match self.kind {
            TokenKind::Group { delimiter, .. } => Some(delimiter),
            TokenKind::Deferred(_) => Some(Delimiter::Brace),
            _ => None,
        }
    }

    pub(super) fn is_in(&self, delimiter: Delimiter) -> bool {
        self.delimiter() == Some(delimiter)
    }

    pub(super) fn fragment(&self) -> Option<(Fragment, &Tokens)> {
        match &self.kind {
            TokenKind::Group {
                delimiter: Delimiter::Fragment(kind),
                tokens,
                ..
            } => Some((*kind, tokens)),
            _ => None,
        }
    }

    /// What stands inside a group.
    pub(super) fn content(&self) -> Option<Tokens> {
        match &self.kind {
            TokenKind::Group { tokens, .. } => Some(tokens.clone()),
            TokenKind::Deferred(deferred) => Some(deferred.lex()),
            _ => None,
        }
    }

    pub(super) fn inside(&self, delimiter: Delimiter) -> Option<Tokens> {
        self.is_in(delimiter).then(|| self.content())?
    }
}

/// How many tokens there are, at any depth.
pub(super) fn size_of(tokens: &[Token]) -> u32 {
    (tokens.iter().map(|token| token.extent().1)).fold(0, u32::saturating_add)
}

pub(super) fn span_of(tokens: &[Token]) -> Option<Span> {
    Some(tokens.first()?.span.to(tokens.last()?.span))
}

/// How many tokens make up the first tree: more than one only for an operator such as `::`.
pub(super) fn tree_len(tokens: &[Token]) -> usize {
    (tokens.iter().take_while(|token| token.is_joint()).count() + 1).min(tokens.len())
}

/// Whether the first tree is exactly this operator.
pub(super) fn starts_with(tokens: &[Token], operator: &str) -> bool {
    operator
        .bytes()
        .zip(tokens)
        .all(|(byte, token)| token.is(byte))
        && tree_len(tokens) == operator.len()
}

/// The place of each tree, with whether it stands outside all `<…>`. Not for expressions.
pub(super) fn trees(tokens: &[Token]) -> impl Iterator<Item = (usize, bool)> {
    let mut depth = 0usize;
    (0..tokens.len()).filter_map(move |at| {
        let (outside, token) = (depth == 0, &tokens[at]);
        let previous = at
            .checked_sub(1)
            .map(|before| &tokens[before])
            .filter(|before| before.is_joint());
        if token.is(b'<') {
            depth += 1;
        } else if token.is(b'>')
            && !previous.is_some_and(|before| before.is(b'-') || before.is(b'='))
        {
            depth = depth.saturating_sub(1);
        }
        // In `Vec<u8>= x`, the `=` is a tree of its own.
        previous
            .is_none_or(|before| before.is(b'>'))
            .then_some((at, outside))
    })
}

/// The place of the first tree outside all `<…>` at which the rest passes `test`.
pub(super) fn find_outside_angles(
    tokens: &[Token],
    test: impl Fn(&[Token]) -> bool,
) -> Option<usize> {
    trees(tokens)
        .find(|&(at, outside)| outside && test(&tokens[at..]))
        .map(|(at, _)| at)
}

/// The parts of a list with commas. Not for expressions, which may have commas of their own.
pub(super) fn split_list(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens
        .split(|token| token.is(b','))
        .filter(|part| !part.is_empty())
}

/// The tokens without the invisible brackets of their outermost level.
pub(super) fn flatten(tokens: &[Token]) -> Cow<'_, [Token]> {
    if tokens.iter().all(|token| token.fragment().is_none()) {
        return Cow::Borrowed(tokens);
    }
    let mut flat = Vec::new();
    for token in tokens {
        match token.fragment() {
            Some((_, inner)) => flat.extend_from_slice(&flatten(inner)),
            None => flat.push(token.clone()),
        }
    }
    Cow::Owned(flat)
}

/// The words and literals at the outermost level, run together.
pub(super) fn text_of(tokens: &[Token]) -> String {
    let text = |token: &Token| match &token.kind {
        TokenKind::Ident { name, .. } => Some(name.to_string()),
        TokenKind::Literal(literal) => literal.string().or_else(|| Some(literal.text.to_string())),
        _ => None,
    };
    flatten(tokens).iter().filter_map(text).collect()
}

/// Whether a `!` after this word is a negation, and not a macro call.
pub(super) fn precedes_operand(word: &str) -> bool {
    matches!(
        word,
        "if" | "while"
            | "match"
            | "return"
            | "break"
            | "in"
            | "else"
            | "mut"
            | "move"
            | "yield"
            | "impl"
            | "for"
            | "as"
    )
}

/// Whether the token at `at` holds the arguments of a macro call, or the rules of a definition.
pub(super) fn is_macro_input(tokens: &[Token], at: usize) -> bool {
    match &tokens[..at] {
        [.., name, bang] if bang.is(b'!') => {
            name.ident().is_some() && !name.keyword().is_some_and(precedes_operand)
        }
        [.., rules, bang, _] => bang.is(b'!') && rules.is_word("macro_rules"),
        _ => false,
    }
}
