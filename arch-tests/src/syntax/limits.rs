//! The limits on input, which keep every stage off the end of its stack and out of endless work.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use super::SyntaxError;
use super::tokens::{Delimiter, Token, TokenKind, is_macro_input, size_of, starts_with, tree_len};
use crate::workspace::Span;

pub(super) const BRACKETS: usize = 1_000;
/// Of expressions, patterns and types, with macros expanded.
pub(super) const TREE_DEPTH: u32 = 4_000;
/// Tokens without a separator. `syn` reads a chain in a loop, but drops it by recursion.
const RUN: u32 = 200_000;
pub(super) const MACRO_DEPTH: u32 = 1_024;
/// Tokens in the result of one expansion.
pub(super) const MACRO_SIZE: u32 = 1_000_000;
/// Tokens matched, written and parsed for one outermost call, or for one body.
const MACRO_WORK: usize = 16_000_000;

#[derive(Clone, Copy)]
pub(super) enum Limit {
    Brackets,
    TreeDepth,
    Run,
    MacroDepth,
    MacroSize,
    MacroWork,
}

impl Limit {
    #[cold]
    pub fn at(self, span: Span) -> SyntaxError {
        let message = match self {
            Self::Brackets => format!("brackets are nested past the limit of {BRACKETS} levels"),
            Self::TreeDepth => {
                format!("this code is nested or chained past the limit of {TREE_DEPTH} levels")
            }
            Self::Run => {
                format!("this code is chained past the limit of {RUN} tokens without a separator")
            }
            Self::MacroDepth => {
                format!("this macro call expands past the limit of {MACRO_DEPTH} nested calls")
            }
            Self::MacroSize => {
                format!("this macro call expands past the limit of {MACRO_SIZE} tokens")
            }
            Self::MacroWork => {
                format!("this macro call expands past the limit of {MACRO_WORK} steps")
            }
        };
        SyntaxError {
            is_limit: true,
            ..SyntaxError::new(message, span)
        }
    }
}

/// What a macro call has left of the limits, which it shares with the calls that led to it.
#[derive(Clone, Debug, Default)]
pub(super) struct Budget {
    pub depth: u32,
    /// None outside all macros, so that each outermost call starts afresh.
    spent: Option<Arc<AtomicUsize>>,
    is_in_body: bool,
}

impl Budget {
    /// The budget inside the expansion of a call that has this one.
    pub fn deeper(&self) -> Self {
        Self {
            depth: self.depth + 1,
            spent: Some(self.spent.clone().unwrap_or_default()),
            ..*self
        }
    }

    /// The budget of a body. Only one within another shares it, since only those can multiply.
    pub fn for_body(&self) -> Self {
        Self {
            depth: self.depth,
            spent: self.spent.clone().filter(|_| self.is_in_body),
            is_in_body: true,
        }
    }

    /// Whether that much work is allowed.
    pub fn spend(&self, steps: usize) -> bool {
        self.spent
            .as_ref()
            .is_none_or(|spent| spent.fetch_add(steps, Ordering::Relaxed) + steps <= MACRO_WORK)
    }
}

/// Refuses tokens on which `syn`, which has no limit of its own, could run out of stack.
pub(super) fn check_nesting(tokens: &[Token]) -> Result<(), SyntaxError> {
    if size_of(tokens) <= TREE_DEPTH {
        return Ok(());
    }
    measure(tokens, Gauge::default())
}

/// An upper estimate of how deep the parser is at one token.
#[derive(Clone, Copy, Default)]
struct Gauge {
    /// The constructs that are open, each of which is a recursive call.
    depth: u32,
    run: u32,
}

fn measure(tokens: &[Token], base: Gauge) -> Result<(), SyntaxError> {
    let mut gauge = base;
    let (mut open_angles, mut depth_of_if) = (0u32, base.depth);
    let (mut in_parameters, mut after_operand) = (false, false);
    let mut at = 0;
    while let Some(token) = tokens.get(at) {
        let rest = &tokens[at..];
        let len = tree_len(rest);
        let previous = at.checked_sub(1).map(|before| &tokens[before]);
        let starts_statement = previous.is_some_and(|previous| previous.is_in(Delimiter::Brace))
            && (token.is(b'#') || token.ident().is_some())
            && !matches!(token.keyword(), Some("else" | "as" | "in"));
        if starts_statement || token.is(b';') || starts_with(rest, "=>") {
            (gauge, open_angles, in_parameters) = (base, 0, false);
        } else if token.is(b',') && !in_parameters && open_angles == 0 {
            gauge = base;
        }
        gauge.run += 1;
        let mut is_operand = false;
        match (&token.kind, token.keyword()) {
            (TokenKind::Group { tokens: inner, .. }, _) => {
                if !is_macro_input(tokens, at) {
                    measure(
                        inner,
                        Gauge {
                            depth: gauge.depth + 1,
                            run: gauge.run,
                        },
                    )?;
                }
                is_operand = true;
            }
            (TokenKind::Punct { byte, .. }, _) => match byte {
                b'<' if previous
                    .is_none_or(|left| left.literal().is_none() && left.delimiter().is_none())
                    && (len == 1
                        || rest
                            .get(len)
                            .is_some_and(|right| right.ident().is_some() || right.is(b'<')))
                    && !rest[len - 1].is(b'=') =>
                {
                    open_angles += len as u32;
                    gauge.depth += len as u32;
                }
                b'>' if open_angles > 0 => {
                    let closed = open_angles.min(len as u32);
                    open_angles -= closed;
                    gauge.depth = gauge.depth.saturating_sub(closed);
                }
                b'|' if in_parameters => {
                    in_parameters = len == 2;
                    gauge.depth += u32::from(in_parameters);
                }
                b'|' if !after_operand => {
                    in_parameters = len == 1;
                    gauge.depth += 1;
                }
                b'?' => is_operand = true,
                b'-' if len == 1 && rest.get(1).is_some_and(|next| next.literal().is_some()) => {}
                b'&' | b'*' | b'!' | b'-' | b'.' if !after_operand => gauge.depth += len as u32,
                // Paths in a `use` are read by recursion.
                b':' if len == 2 && after_operand && tokens.len() > TREE_DEPTH as usize => {
                    gauge.depth += u32::from(rest.get(3).is_some_and(|next| next.is(b':')));
                }
                _ if is_right_recursive(rest) => gauge.depth += 1,
                _ => {}
            },
            (_, Some("else")) => gauge.depth = depth_of_if.saturating_sub(1),
            (
                _,
                Some(
                    word @ ("if" | "match" | "while" | "for" | "return" | "break" | "yield"
                    | "become" | "box" | "impl" | "dyn"),
                ),
            ) => {
                gauge.depth += 1;
                if word == "if" {
                    depth_of_if = gauge.depth;
                }
            }
            (_, Some("move" | "async" | "mut" | "const" | "in" | "as" | "let" | "static"))
            | (TokenKind::Lifetime(..), _) => {}
            _ => is_operand = true,
        }
        if gauge.depth > TREE_DEPTH {
            return Err(Limit::TreeDepth.at(token.span));
        } else if gauge.run > RUN {
            return Err(Limit::Run.at(token.span));
        }
        after_operand = is_operand;
        at += len;
    }
    Ok(())
}

/// Whether the first operator is one whose right side may hold the same again.
fn is_right_recursive(tokens: &[Token]) -> bool {
    const OPERATORS: [&str; 13] = [
        "=", "->", "@", "+=", "-=", "*=", "/=", "%=", "^=", "&=", "|=", "<<=", ">>=",
    ];
    OPERATORS
        .iter()
        .any(|operator| starts_with(tokens, operator))
}
