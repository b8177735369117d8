//! Attributes, with `cfg_attr` unfolded.

use super::bridge::Bridge;
use super::tokens::{Delimiter, Token, Tokens, flatten, split_list, text_of};
use super::{Cfg, Ident, Mark, Marks, Path, SyntaxError};

/// All that stand on one item, field, statement or the like.
pub(super) struct Attributes {
    /// Never, for test code.
    pub cfg: Cfg,
    pub marks: Marks,
    others: Vec<Attribute>,
}

/// An attribute, or one option in the brackets of another.
#[derive(Clone, Debug)]
pub(super) struct Attribute {
    /// From the `cfg_attr`s around it.
    pub cfg: Cfg,
    /// The last segment of its path.
    pub ident: Ident,
    pub path: Tokens,
    /// What is in its brackets, or after its `=`.
    pub input: Tokens,
}

impl Attribute {
    pub fn parse(tokens: &[Token], cfg: Cfg) -> Option<Self> {
        let tokens = flatten(tokens);
        let len = tokens
            .iter()
            .take_while(|token| token.delimiter().is_none() && !token.is(b'='))
            .count();
        let (path, rest) = tokens.split_at(len);
        let input = match rest {
            [] => Tokens::default(),
            [first, value @ ..] => first.content().unwrap_or_else(|| value.into()),
        };
        Some(Self {
            cfg,
            ident: path.last()?.ident()?,
            path: path.into(),
            input,
        })
    }

    pub fn name(&self) -> &'static str {
        self.ident.name.as_str()
    }

    /// The parts of `a, b = 1, c(d)` in its brackets.
    pub fn options(&self) -> impl Iterator<Item = Self> {
        split_list(&self.input).filter_map(|option| Self::parse(option, self.cfg))
    }

    pub fn has_word(&self, word: &str) -> bool {
        self.input.iter().any(|token| token.is_word(word))
    }

    /// The value of `name = "…"`.
    pub fn string(&self) -> Option<String> {
        flatten(&self.input).first()?.string()
    }
}

impl Attributes {
    pub fn read(written: &[syn::Attribute], bridge: &mut Bridge) -> Self {
        let mut attributes = Self {
            cfg: Cfg::ALWAYS,
            marks: Marks::default(),
            others: Vec::new(),
        };
        for attribute in written {
            let tokens = bridge.content(attribute.bracket_token.span.join());
            if let Err(error) = attributes.add(&tokens, Cfg::ALWAYS, bridge.budget.depth > 0) {
                bridge.fail(error);
            }
        }
        attributes
    }

    /// Takes the `#[…]` that `tokens` start with.
    pub fn take(tokens: &mut &[Token], bridge: &mut Bridge) -> Self {
        let mut attributes = Self::read(&[], bridge);
        while let [pound, group, rest @ ..] = tokens
            && let Some(inner) = group.inside(Delimiter::Bracket).filter(|_| pound.is(b'#'))
        {
            if let Err(error) = attributes.add(&inner, Cfg::ALWAYS, bridge.budget.depth > 0) {
                bridge.fail(error);
            }
            *tokens = rest;
        }
        attributes
    }

    /// Those whose path ends with `name`.
    pub fn named(&self, name: &'static str) -> impl Iterator<Item = &Attribute> {
        self.others
            .iter()
            .filter(move |attribute| attribute.name() == name)
    }

    pub fn has(&self, name: &'static str) -> bool {
        self.named(name).next().is_some()
    }

    /// Those that are macros of another crate, as far as their paths tell.
    pub fn macro_paths(&self) -> impl Iterator<Item = Path> {
        let is_tool = |first: &Token| {
            matches!(
                first.keyword(),
                Some("rustfmt" | "clippy" | "diagnostic" | "rust_analyzer")
            )
        };
        let macros = self
            .others
            .iter()
            .filter(move |it| it.path.len() > 1 && !is_tool(&it.path[0]));
        macros.map(|attribute| Path::from_tokens(&attribute.path))
    }

    fn add(&mut self, tokens: &[Token], cfg: Cfg, in_macro: bool) -> Result<(), SyntaxError> {
        let is_inert = matches!(
            tokens.first().and_then(Token::keyword),
            Some("doc" | "inline" | "allow" | "must_use")
        );
        let Some(attribute) = (!is_inert && !cfg.is_never())
            .then(|| Attribute::parse(tokens, cfg))
            .flatten()
        else {
            return Ok(());
        };
        let span = attribute.ident.span;
        let condition = |tokens: &[Token]| {
            // The tokens of a macro such as `quote!` may only look like a condition.
            let unknown =
                || Some(Cfg::atom(text_of(tokens).as_str().into(), None)).filter(|_| in_macro);
            Cfg::from_tokens(tokens)
                .or_else(unknown)
                .ok_or_else(|| SyntaxError::new("this `cfg` condition is malformed", span))
        };
        match attribute.name() {
            name if attribute.path.len() > 1 && attribute.path[0].is_word("arch") => {
                let argument = text_of(&attribute.input);
                let mark = Mark::named(
                    name,
                    Some(argument.as_str()).filter(|text| !text.is_empty()),
                );
                let unknown = || {
                    SyntaxError::new(
                        format!("`arch::{name}` is not a known mark in this form"),
                        span,
                    )
                };
                self.marks.0.push(mark.ok_or_else(unknown)?);
            }
            "cfg" => self.cfg = self.cfg.and(cfg.negated().or(condition(&attribute.input)?)),
            "cfg_attr" => {
                let mut parts = split_list(&attribute.input);
                let cfg = cfg.and(condition(parts.next().unwrap_or_default())?);
                parts.try_for_each(|part| self.add(part, cfg, in_macro))?;
            }
            "test" | "bench" | "rstest" | "test_case" | "wasm_bindgen_test" => {
                self.cfg = self.cfg.and(cfg.negated())
            }
            _ => self.others.push(attribute),
        }
        Ok(())
    }
}
