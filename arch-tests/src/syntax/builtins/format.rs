//! `format_args!`: which value is shown by which trait.

use std::borrow::Cow;
use std::ops::Range;

use super::splice::text_with;
use crate::syntax::bridge::{Grammar, Lowers};
use crate::syntax::lower::BodyLowerer;
use crate::syntax::tokens::{Token, flatten};
use crate::syntax::{ExprId, ExprKind, FormatArg, Ident, Name};

/// What `{0}` refers to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Numbers {
    Arguments,
    /// The fields of an error, bound as `_0`, `_1`, ….
    Fields,
}

/// One use of a value in a format string.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Hole {
    /// Where its name or number stands; empty for the next argument.
    argument: Range<usize>,
    /// None for a width or a precision.
    shown_by: Option<&'static str>,
}

impl BodyLowerer<'_> {
    pub(super) fn format(&mut self, tokens: &[Token], numbers: Numbers) -> Option<ExprKind> {
        let written = self.bridge().list(tokens, Grammar::Exprs).ok()?;
        let first = flatten(&tokens[..tokens.len().min(1)]);
        let literal = match &first[..] {
            [only] => only
                .literal()
                .filter(|literal| literal.is_string())
                .map(|literal| (literal, only.span)),
            _ => None,
        };
        // Before 2021, `panic!` takes any value.
        let has_text = literal.is_some()
            || matches!(
                written.iter().next().map(|it| ungrouped(it.tree)),
                Some(syn::Expr::Macro(_))
            ) && is_concat(tokens);
        let text: Cow<str> = match literal {
            Some((literal, _)) => literal.text.as_str().into(),
            None => text_with(tokens, Some(""))
                .filter(|_| has_text)
                .unwrap_or_default()
                .into(),
        };
        let (mut args, mut names) = (Vec::new(), Vec::new());
        for argument in written.iter().skip(usize::from(has_text)) {
            let (name, value) = self.on(argument, Self::argument);
            names.push(name);
            args.push(FormatArg {
                value,
                traits: Vec::new(),
            });
        }
        let (given, mut next) = (args.len(), 0..);
        for Hole { argument, shown_by } in holes(&text) {
            let word = &text[argument.clone()];
            let index = match (word.parse::<usize>(), literal) {
                _ if word.is_empty() => next.next().filter(|&index| index < given),
                (Ok(index), _) if numbers == Numbers::Arguments => Some(index),
                (number, Some((literal, span))) => {
                    let name = if number.is_ok() {
                        Name::from(&format!("_{word}"))
                    } else {
                        Name::from(word.trim_start_matches("r#"))
                    };
                    names
                        .iter()
                        .position(|known| *known == Some(name))
                        .or_else(|| {
                            let ident = self.refer(Ident {
                                name,
                                span: span.part(&text, argument),
                                hygiene: literal.hygiene,
                            });
                            names.push(Some(name));
                            args.push(FormatArg {
                                value: self.add(ExprKind::Path(ident.into()), ident.span),
                                traits: Vec::new(),
                            });
                            Some(args.len() - 1)
                        })
                }
                _ => names
                    .iter()
                    .position(|known| known.is_some_and(|name| name == word)),
            };
            if let (Some(arg), Some(name)) = (
                index.and_then(|index| args.get_mut(index)),
                shown_by.map(Name::from),
            ) && !arg.traits.contains(&name)
            {
                arg.traits.push(name);
            }
        }
        // A format string that cannot be read may show its arguments in either way.
        if !has_text {
            args.iter_mut()
                .skip(1)
                .for_each(|arg| arg.traits = vec![Name::from("Display"), Name::from("Debug")]);
        }
        Some(ExprKind::Format(args))
    }

    /// Its name, if it has one, and its value.
    fn argument(&mut self, argument: &syn::Expr) -> (Option<Name>, ExprId) {
        if let syn::Expr::Assign(assign) = ungrouped(argument)
            && let syn::Expr::Path(left) = &*assign.left
            && let Some(name) = left.path.get_ident()
        {
            let name = self.cx.bridge.ident(name.span()).name;
            return (Some(name), self.expr(&assign.right));
        }
        (None, self.expr(argument))
    }
}

fn ungrouped(mut expr: &syn::Expr) -> &syn::Expr {
    while let syn::Expr::Group(group) = expr {
        expr = &group.expr;
    }
    expr
}

fn is_concat(tokens: &[Token]) -> bool {
    flatten(tokens)
        .iter()
        .take_while(|token| !token.is(b'!'))
        .any(|token| token.is_word("concat"))
}

/// The holes of a format string, given with its quotes and escapes, in the order in which they
/// take arguments.
pub(super) fn holes(text: &str) -> Vec<Hole> {
    let (bytes, has_escapes) = (text.as_bytes(), text.starts_with('"'));
    let (mut holes, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        at += match bytes[at..] {
            [b'\\', b'u', b'{', ..] if has_escapes => 3,
            [b'\\', _, ..] if has_escapes => 2,
            [b'{', b'{', ..] => 2,
            [b'{', ..] => {
                let Some(len) = text[at..].find('}') else {
                    break;
                };
                placeholder(&text[at + 1..at + len], at + 1, &mut holes);
                len
            }
            _ => 1,
        };
    }
    holes
}

/// Reads `argument:spec`, which stands at `offset`.
fn placeholder(inside: &str, offset: usize, holes: &mut Vec<Hole>) {
    let is_name = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '#';
    let (argument, spec) = inside.split_once(':').unwrap_or((inside, ""));
    let spec_offset = offset + argument.len() + 1;
    let argument = argument.trim_end();
    if !argument.chars().all(is_name) {
        return;
    }
    for (dollar, _) in spec.match_indices('$') {
        let before = spec[..dollar].trim_end_matches(|letter| is_name(letter) && letter != '#');
        // In `{:0width$}`, the `0` is a flag.
        let start = before.len()
            + usize::from(spec[before.len()..].starts_with('0') && dollar > before.len() + 1);
        if start < dollar {
            holes.push(Hole {
                argument: spec_offset + start..spec_offset + dollar,
                shown_by: None,
            });
        }
    }
    if spec.contains(".*") {
        holes.push(Hole {
            argument: 0..0,
            shown_by: None,
        });
    }
    let shown_by = match spec.trim_end().chars().next_back() {
        Some('?') => "Debug",
        Some('x') => "LowerHex",
        Some('X') => "UpperHex",
        Some('o') => "Octal",
        Some('b') => "Binary",
        Some('e') => "LowerExp",
        Some('E') => "UpperExp",
        Some('p') => "Pointer",
        _ => "Display",
    };
    holes.push(Hole {
        argument: offset..offset + argument.len(),
        shown_by: Some(shown_by),
    });
}
