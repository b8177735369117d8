//! Builds token trees from the compiler's own lexer. The bodies of functions and test modules are
//! only checked and summarised, and get their tokens when they are asked for.

use std::cell::Cell;
use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use ra_ap_rustc_lexer::{self as raw, FrontmatterAllowed, LiteralKind, TokenKind as Raw};
use rustc_hash::FxBuildHasher;

use super::limits::{self, Limit};
use super::literals::LiteralToken;
use super::summary::{Sign, Summariser, Summary};
use super::tokens::{Delimiter, Token, TokenKind, Tokens, is_macro_input};
use super::{Hygiene, Name, SyntaxError};
use crate::workspace::{Edition, SourceFile, Span};

/// What stands between two braces, known to lex.
pub(super) struct Deferred {
    file: Arc<SourceFile>,
    range: Range<usize>,
    edition: Edition,
    pub summary: Summary,
}

impl Deferred {
    pub fn lex(&self) -> Tokens {
        Lexer::new(&self.file, self.range.clone(), self.edition)
            .trees(false)
            .unwrap_or_default()
    }
}

impl std::fmt::Debug for Deferred {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}[{:?}]", self.file.id, self.range)
    }
}

pub(super) fn lex_file(file: &Arc<SourceFile>, edition: Edition) -> Result<Tokens, SyntaxError> {
    let start = raw::strip_shebang(&file.text).unwrap_or(0);
    Lexer::new(file, start..file.text.len(), edition).trees(true)
}

/// Lexes a whole file with nothing deferred.
pub(super) fn lex_eagerly(file: &Arc<SourceFile>) -> Result<Tokens, SyntaxError> {
    Lexer::new(file, 0..file.text.len(), Edition::E2024).trees(false)
}

struct Lexer<'a> {
    file: &'a Arc<SourceFile>,
    edition: Edition,
    /// The file up to the end of what is to be lexed.
    text: &'a str,
    at: usize,
    /// The brackets that are open, with where they stand.
    open: Vec<(Delimiter, usize)>,
}

enum Lexeme<'a> {
    Word(&'a str, bool),
    Lifetime,
    Punct(u8),
    Literal(LiteralKind, u32),
    DocComment,
    Open(Delimiter),
    /// With where its opening bracket stands.
    Close(Delimiter, usize),
    End,
}

/// A list of tokens that is being built.
#[derive(Clone, Copy, Default)]
struct Level {
    first: usize,
    in_macro: bool,
    /// The next braces are the body of a function.
    in_signature: bool,
}

impl<'a> Lexer<'a> {
    fn new(file: &'a Arc<SourceFile>, range: Range<usize>, edition: Edition) -> Self {
        Self {
            file,
            edition,
            text: &file.text[..range.end],
            at: range.start,
            open: Vec::new(),
        }
    }

    fn span_from(&self, start: usize) -> Span {
        Span {
            file: self.file.id,
            start: start as u32,
            end: self.at as u32,
        }
    }

    #[cold]
    fn error(&self, message: &str, start: usize) -> SyntaxError {
        let end = self.text.ceil_char_boundary(start + 1) as u32;
        SyntaxError::new(
            message,
            Span {
                end,
                ..self.span_from(start)
            },
        )
    }

    /// The next lexeme, and where it starts.
    #[inline(always)]
    fn next(&mut self) -> Result<(Lexeme<'a>, usize), SyntaxError> {
        loop {
            let blanks = self.text.as_bytes()[self.at..]
                .iter()
                .take_while(|byte| matches!(byte, b' ' | b'\n'));
            let start = self.at + blanks.count();
            let rest = &self.text[start..];
            if let Some((lexeme, len)) = plain_start(rest) {
                self.at = start + len;
                return Ok((lexeme, start));
            }
            if let Some(bracket) = self.bracket(start) {
                return Ok((bracket?, start));
            }
            let token = raw::Cursor::new(rest, FrontmatterAllowed::No).advance_token();
            self.at = start + token.len as usize;
            let lexeme = match token.kind {
                Raw::Ident | Raw::UnknownPrefix => Lexeme::Word(&rest[..token.len as usize], false),
                Raw::RawIdent => Lexeme::Word(&rest[2..token.len as usize], true),
                Raw::BlockComment {
                    terminated: false, ..
                } => return Err(self.error("this comment is never closed", start)),
                Raw::LineComment { doc_style } | Raw::BlockComment { doc_style, .. } => {
                    match doc_style {
                        Some(raw::DocStyle::Outer) => Lexeme::DocComment,
                        _ => continue,
                    }
                }
                Raw::Whitespace | Raw::Frontmatter { .. } => continue,
                Raw::Lifetime { .. } | Raw::RawLifetime | Raw::UnknownPrefixLifetime => {
                    Lexeme::Lifetime
                }
                Raw::Literal { kind, suffix_start } if is_closed(kind) => {
                    Lexeme::Literal(kind, token.len - suffix_start)
                }
                Raw::Literal { .. } => {
                    return Err(self.error("this literal is never closed", start));
                }
                Raw::Unknown | Raw::InvalidIdent => {
                    return Err(self.error("this character cannot stand in Rust code", start));
                }
                Raw::Eof => match self.open.last() {
                    Some(&(_, opened)) => {
                        return Err(self.error("this bracket is never closed", opened));
                    }
                    None => Lexeme::End,
                },
                _ => {
                    self.at = start + 1;
                    Lexeme::Punct(rest.as_bytes()[0])
                }
            };
            return Ok((lexeme, start));
        }
    }

    #[inline(always)]
    fn bracket(&mut self, start: usize) -> Option<Result<Lexeme<'a>, SyntaxError>> {
        let byte = *self.text.as_bytes().get(start)?;
        let delimiter = match byte {
            b'(' | b')' => Delimiter::Parenthesis,
            b'[' | b']' => Delimiter::Bracket,
            b'{' | b'}' => Delimiter::Brace,
            _ => return None,
        };
        self.at = start + 1;
        Some(match byte {
            b'(' | b'[' | b'{' => self.opening(delimiter, start),
            _ => self.closing(delimiter, start),
        })
    }

    fn opening(&mut self, delimiter: Delimiter, start: usize) -> Result<Lexeme<'a>, SyntaxError> {
        if self.open.len() >= limits::BRACKETS {
            return Err(Limit::Brackets.at(self.span_from(start)));
        }
        self.open.push((delimiter, start));
        Ok(Lexeme::Open(delimiter))
    }

    fn closing(&mut self, delimiter: Delimiter, start: usize) -> Result<Lexeme<'a>, SyntaxError> {
        match self.open.pop() {
            Some((opened, at)) if opened == delimiter => Ok(Lexeme::Close(delimiter, at)),
            _ => Err(self.error("this bracket closes nothing of its kind", start)),
        }
    }

    fn trees(&mut self, defer: bool) -> Result<Tokens, SyntaxError> {
        let mut out: Vec<Token> = Vec::with_capacity(128);
        let (mut level, mut outer) = (Level::default(), Vec::new());
        let hygiene = Hygiene::default();
        loop {
            let (lexeme, start) = self.next()?;
            let (span, list) = (self.span_from(start), &mut out[level.first..]);
            let kind = match lexeme {
                Lexeme::Word(word, raw) => {
                    level.in_signature |= list.last().is_some_and(|last| {
                        last.span.end - last.span.start == 2 && last.is_word("fn")
                    });
                    let raw =
                        raw || (self.edition == Edition::E2015 && self.is_plain_in_2015(word));
                    TokenKind::Ident {
                        name: interned(word),
                        hygiene,
                        raw,
                    }
                }
                Lexeme::Lifetime => {
                    TokenKind::Lifetime(interned(&self.text[start..self.at]), hygiene)
                }
                Lexeme::Punct(byte) => {
                    level.in_signature &= byte != b';';
                    glue(list, byte, span);
                    TokenKind::Punct { byte, joint: false }
                }
                Lexeme::Literal(kind, suffix_len) => TokenKind::Literal(LiteralToken {
                    kind,
                    text: Arc::new(self.text[start..self.at].to_owned()),
                    suffix_len: suffix_len.try_into().unwrap_or(0),
                    hygiene,
                }),
                Lexeme::DocComment => {
                    // Only a macro's rule can depend on there being one.
                    if level.in_macro {
                        out.extend(doc_attribute(span));
                    }
                    continue;
                }
                Lexeme::Open(Delimiter::Brace)
                    if defer && (level.in_signature || opens_test_module(list)) =>
                {
                    level.in_signature = false;
                    out.push(self.defer(start)?);
                    continue;
                }
                Lexeme::Open(_) => {
                    let in_macro = level.in_macro || is_macro_input(list, list.len());
                    outer.push(level);
                    level = Level {
                        first: out.len(),
                        in_macro,
                        in_signature: false,
                    };
                    continue;
                }
                Lexeme::Close(delimiter, opened) => {
                    let tokens = out.drain(level.first..).collect();
                    out.push(Token::group(delimiter, tokens, self.span_from(opened)));
                    level = outer.pop().unwrap_or_default();
                    continue;
                }
                Lexeme::End => return Ok(out.into_iter().collect()),
            };
            out.push(Token { kind, span });
        }
    }

    /// Passes over the braces that have just opened at `start`.
    fn defer(&mut self, start: usize) -> Result<Token, SyntaxError> {
        let mut summariser = Summariser::default();
        loop {
            summariser.see(match self.next()?.0 {
                Lexeme::Close(_, opened) if opened == start => break,
                Lexeme::Word(word, _) => Sign::Word(word),
                Lexeme::Punct(byte) => Sign::Punct(byte),
                Lexeme::Open(_) => Sign::Open,
                _ => Sign::Other,
            });
        }
        let deferred = Deferred {
            file: Arc::clone(self.file),
            range: start + 1..self.at - 1,
            edition: self.edition,
            summary: summariser.summary,
        };
        Ok(Token {
            kind: TokenKind::Deferred(Arc::new(deferred)),
            span: self.span_from(start),
        })
    }

    /// Whether a keyword of later editions, just read, is an ordinary name here.
    fn is_plain_in_2015(&self, word: &str) -> bool {
        let starts_bound = |next: char| raw::is_id_start(next) || "('?$".contains(next);
        match word {
            "async" | "await" | "try" => true,
            "dyn" => !self.text[self.at..].trim_start().starts_with(starts_bound),
            _ => false,
        }
    }
}

/// Most of a file is ASCII words and punctuation that can mean only one thing.
#[inline(always)]
fn plain_start(text: &str) -> Option<(Lexeme<'_>, usize)> {
    let bytes = text.as_bytes();
    match *bytes.first()? {
        b'a'..=b'z' | b'A'..=b'Z' | b'_' => {
            let len = bytes
                .iter()
                .position(|&byte| !IS_IN_WORD[usize::from(byte)])?;
            // It may be a literal's prefix, or go on with other letters.
            let has_ended = !matches!(bytes[len], b'"' | b'\'' | b'#' | 0x80..);
            has_ended.then(|| (Lexeme::Word(&text[..len], false), len))
        }
        byte @ (b',' | b'.' | b':' | b';' | b'=' | b'&' | b'<' | b'>' | b'|' | b'?' | b'!') => {
            Some((Lexeme::Punct(byte), 1))
        }
        _ => None,
    }
}

const IS_IN_WORD: [bool; 256] = {
    let (mut table, mut byte) = ([false; 256], 0u8);
    while byte.is_ascii() {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

fn is_closed(kind: LiteralKind) -> bool {
    use LiteralKind as L;
    match kind {
        L::Int { .. } | L::Float { .. } => true,
        L::Char { terminated }
        | L::Byte { terminated }
        | L::Str { terminated }
        | L::ByteStr { terminated }
        | L::CStr { terminated } => terminated,
        L::RawStr { n_hashes } | L::RawByteStr { n_hashes } | L::RawCStr { n_hashes } => {
            n_hashes.is_some()
        }
    }
}

/// Marks the last token as joint, if `next` touches it and they make one operator.
fn glue(list: &mut [Token], next: u8, span: Span) {
    let Some((last, before)) = list
        .split_last_mut()
        .filter(|(last, _)| last.span.end == span.start)
    else {
        return;
    };
    let TokenKind::Punct { byte, joint } = &mut last.kind else {
        return;
    };
    *joint = match before {
        [.., first, second] if first.is_joint() && second.is_joint() => false,
        [.., first] if first.is_joint() => {
            first.is(*byte) && matches!(&[*byte, next], b"<=" | b">=" | b".=" | b"..")
        }
        _ => match next {
            b'=' => b"=<>!+-*/%^&|".contains(byte),
            b'>' => b"-=>".contains(byte),
            b'-' => *byte == b'<',
            b':' | b'.' | b'&' | b'|' | b'<' => *byte == next,
            _ => false,
        },
    };
}

/// Whether the list ends with `#[cfg(test)] mod name`.
fn opens_test_module(list: &[Token]) -> bool {
    let [.., attribute, keyword, _] = list else {
        return false;
    };
    keyword.is_word("mod")
        && attribute
            .inside(Delimiter::Bracket)
            .is_some_and(|attribute| match &attribute[..] {
                [name, condition] if name.is_word("cfg") => condition
                    .content()
                    .is_some_and(|inner| matches!(&inner[..], [only] if only.is_word("test"))),
                _ => false,
            })
}

/// `#[doc = ""]`
fn doc_attribute(span: Span) -> [Token; 2] {
    let text = LiteralToken {
        kind: LiteralKind::Str { terminated: true },
        ..LiteralToken::integer("\"\"")
    };
    let text = Token {
        kind: TokenKind::Literal(text),
        span,
    };
    let inner = [
        Token::word("doc", span),
        Token::punct(b'=', false, span),
        text,
    ];
    [
        Token::punct(b'#', false, span),
        Token::group(Delimiter::Bracket, inner.into_iter().collect(), span),
    ]
}

/// Most words have been met a moment ago, and finding them here takes no lock and no cold memory.
pub(super) fn interned(word: &str) -> Name {
    const SLOTS: usize = 16_384;
    thread_local! {
        static RECENT: [Cell<Option<Name>>; SLOTS] = const { [const { Cell::new(None) }; SLOTS] };
    }
    RECENT.with(|recent| {
        let slot = &recent[FxBuildHasher.hash_one(word) as usize % SLOTS];
        let name = slot
            .get()
            .filter(|name| name.as_str() == word)
            .unwrap_or_else(|| Name::from(word));
        slot.set(Some(name));
        name
    })
}
