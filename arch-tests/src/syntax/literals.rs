//! Literal tokens and their values.

use std::ops::Range;
use std::sync::Arc;

use ra_ap_rustc_lexer::{Base, FrontmatterAllowed, LiteralKind, TokenKind, tokenize};

use super::{Hygiene, Literal, Name};

#[derive(Clone, Debug)]
pub(super) struct LiteralToken {
    pub kind: LiteralKind,
    /// As written. One pointer wide, which keeps every token small.
    pub text: Arc<String>,
    pub suffix_len: u16,
    /// Of the names that a format string captures.
    pub hygiene: Hygiene,
}

impl LiteralToken {
    pub fn integer(digits: &str) -> Self {
        let kind = LiteralKind::Int {
            base: Base::Decimal,
            empty_int: false,
        };
        Self {
            kind,
            text: Arc::new(digits.to_owned()),
            suffix_len: 0,
            hygiene: Hygiene::default(),
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(
            self.kind,
            LiteralKind::Int { .. } | LiteralKind::Float { .. }
        )
    }

    pub fn is_string(&self) -> bool {
        matches!(
            self.kind,
            LiteralKind::Str { .. } | LiteralKind::RawStr { .. }
        )
    }

    pub fn string(&self) -> Option<String> {
        let text = self.is_string().then(|| self.text.as_str())?;
        if text.starts_with('"') && text.contains('\\') {
            return syn::parse_str::<syn::LitStr>(text)
                .ok()
                .map(|literal| literal.value());
        }
        Some(text.get(text.find('"')? + 1..text.rfind('"')?)?.to_owned())
    }

    pub fn value(&self, negated: bool) -> Literal {
        let (number, suffix) = self
            .text
            .split_at_checked(self.text.len() - usize::from(self.suffix_len))
            .unwrap_or_default();
        let suffix = (!suffix.is_empty()).then(|| Name::from(suffix));
        let signed = |digits: &str| {
            let sign = negated.then_some('-').into_iter();
            sign.chain(digits.chars().filter(|&digit| digit != '_'))
                .collect::<String>()
        };
        match self.kind {
            LiteralKind::Int { base, .. }
                if !suffix.is_some_and(|suffix| suffix.starts_with('f')) =>
            {
                let digits = if base == Base::Decimal {
                    number
                } else {
                    number.get(2..).unwrap_or_default()
                };
                Literal::Int(
                    i64::from_str_radix(&signed(digits), base as u32).ok(),
                    suffix,
                )
            }
            LiteralKind::Int { .. } | LiteralKind::Float { .. } => {
                Literal::Float(signed(number).parse().unwrap_or(f64::NAN), suffix)
            }
            LiteralKind::Char { .. } => Literal::Char,
            LiteralKind::Byte { .. } => Literal::Byte,
            LiteralKind::Str { .. } | LiteralKind::RawStr { .. } => Literal::Str,
            LiteralKind::ByteStr { .. } | LiteralKind::RawByteStr { .. } => Literal::ByteStr,
            LiteralKind::CStr { .. } | LiteralKind::RawCStr { .. } => Literal::CStr,
        }
    }
}

/// The bytes of each literal and doc comment in `text`: what looks like a comment there is none.
pub fn literal_ranges(text: &str) -> Vec<Range<usize>> {
    let mut end = 0;
    let ranges = tokenize(text, FrontmatterAllowed::No).filter_map(|token| {
        let start = end;
        end += token.len as usize;
        let counts = matches!(
            token.kind,
            TokenKind::Literal { .. }
                | TokenKind::LineComment { doc_style: Some(_) }
                | TokenKind::BlockComment {
                    doc_style: Some(_),
                    ..
                }
        );
        counts.then_some(start..end)
    });
    ranges.collect()
}
