//! All that `syn` is told of tokens: punctuation, keywords and brackets, but no names or values.

use std::cell::RefCell;
use std::sync::LazyLock;

use proc_macro2 as pm;
use ustr::UstrMap;

use crate::syntax::Name;
use crate::syntax::tokens::{Delimiter, Token, TokenKind};

/// Each but [`Self::Close`] stands for one token.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::syntax) enum Symbol {
    /// An index into [`KEYWORDS`].
    Keyword(u8),
    Name,
    Lifetime,
    Number,
    Text,
    Punct(u8),
    /// Punctuation that makes one operator with the next.
    Joint(u8),
    Open(Brackets),
    Close,
    /// A group whose content `syn` never reads.
    Hollow(Brackets),
    /// A group whose content it reads apart.
    Hole(Brackets),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(in crate::syntax) enum Brackets {
    Round,
    Square,
    Curly,
    Invisible,
}

/// Every word that `syn` tells from other names.
#[rustfmt::skip]
const KEYWORDS: [&str; 59] = [
    "_", "abstract", "as", "async", "auto", "await", "become", "box", "break", "builtin", "const",
    "continue", "crate", "default", "do", "dyn", "else", "enum", "extern", "false", "final", "fn",
    "for", "if", "impl", "in", "let", "loop", "macro", "macro_rules", "match", "mod", "move", "mut",
    "override", "priv", "pub", "raw", "ref", "return", "safe", "Self", "self", "static", "struct",
    "super", "trait", "true", "try", "type", "typeof", "union", "unsafe", "unsized", "use",
    "virtual", "where", "while", "yield",
];

impl Symbol {
    /// For a group, that of a name.
    pub fn of_leaf(token: &Token) -> Self {
        static NUMBERS: LazyLock<UstrMap<u8>> =
            LazyLock::new(|| KEYWORDS.map(Name::from).into_iter().zip(0..).collect());
        let word = |name| {
            NUMBERS
                .get(&name)
                .map_or(Self::Name, |&it| Self::Keyword(it))
        };
        match token.kind {
            TokenKind::Ident {
                name, raw: false, ..
            } => word(name),
            TokenKind::Crate(_) => word(Name::from("crate")),
            TokenKind::Punct { byte, joint: true } => Self::Joint(byte),
            TokenKind::Punct { byte, .. } => Self::Punct(byte),
            TokenKind::Lifetime(..) => Self::Lifetime,
            TokenKind::Literal(ref literal) if literal.is_number() => Self::Number,
            TokenKind::Literal(_) => Self::Text,
            _ => Self::Name,
        }
    }
}

impl From<Delimiter> for Brackets {
    fn from(delimiter: Delimiter) -> Self {
        match delimiter {
            Delimiter::Parenthesis => Self::Round,
            Delimiter::Bracket => Self::Square,
            Delimiter::Brace => Self::Curly,
            Delimiter::Fragment(_) => Self::Invisible,
        }
    }
}

/// The span whose number is `index`.
fn tag(index: usize) -> pm::Span {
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

/// Zero for a span that `syn` made up.
pub(in crate::syntax) fn number_of(tag: pm::Span) -> usize {
    tag.start().column
}

/// Tokens of this shape, numbered from `first`.
pub(in crate::syntax) fn stream(shape: &[Symbol], first: usize) -> pm::TokenStream {
    let (mut out, mut open) = (Vec::with_capacity(shape.len()), Vec::new());
    let mut tags = (first..).map(tag);
    for &symbol in shape {
        if symbol == Symbol::Close {
            if let Some((brackets, tag, start)) = open.pop() {
                let content = out.drain(start..).collect();
                out.push(group(brackets, content, tag));
            }
            continue;
        }
        let tag = tags.next().unwrap_or_else(pm::Span::call_site);
        let punct = |byte: u8, spacing| pm::Punct::new(byte.into(), spacing).into();
        let word = |text: &str| pm::TokenTree::from(pm::Ident::new(text, tag));
        let mut tree: pm::TokenTree = match symbol {
            Symbol::Keyword(number) => word(KEYWORDS[usize::from(number)]),
            Symbol::Lifetime => {
                let mut quote: pm::TokenTree = punct(b'\'', pm::Spacing::Joint);
                quote.set_span(tag);
                out.push(quote);
                word("a")
            }
            Symbol::Number => pm::Literal::u8_unsuffixed(0).into(),
            Symbol::Text => pm::Literal::string("").into(),
            Symbol::Punct(byte) => punct(byte, pm::Spacing::Alone),
            Symbol::Joint(byte) => punct(byte, pm::Spacing::Joint),
            Symbol::Open(brackets) => {
                open.push((brackets, tag, out.len()));
                continue;
            }
            // The least content that is valid wherever such a group can stand.
            Symbol::Hollow(brackets) | Symbol::Hole(brackets) => match brackets {
                Brackets::Round | Brackets::Curly => group(brackets, pm::TokenStream::new(), tag),
                Brackets::Square | Brackets::Invisible => group(brackets, word("x").into(), tag),
            },
            Symbol::Name | Symbol::Close => word("x"),
        };
        tree.set_span(tag);
        out.push(tree);
    }
    out.into_iter().collect()
}

fn group(brackets: Brackets, stream: pm::TokenStream, tag: pm::Span) -> pm::TokenTree {
    let delimiter = match brackets {
        Brackets::Round => pm::Delimiter::Parenthesis,
        Brackets::Square => pm::Delimiter::Bracket,
        Brackets::Curly => pm::Delimiter::Brace,
        Brackets::Invisible => pm::Delimiter::None,
    };
    let mut group = pm::Group::new(delimiter, stream);
    group.set_span(tag);
    group.into()
}
