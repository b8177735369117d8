//! Macro definitions, and how a body learns what its macro calls mean.

mod fragments;
mod matcher;
mod rules;
mod transcribe;

use std::sync::{Arc, OnceLock};

pub(super) use fragments::fragment_len;
pub(super) use transcribe::Expansion;

use super::bridge::Bridge;
use super::limits::{self, Limit};
use super::summary::Summary;
use super::tokens::Token;
use super::{Marks, Name, Path, SyntaxError, Tokens};
use rules::Rule;

/// A `macro_rules!`, from the workspace or from a stub.
#[derive(Debug)]
pub struct MacroDef {
    pub name: Name,
    pub exported: bool,
    /// The macros that its rules call, by the last segment of their paths.
    pub calls: Vec<Name>,
    /// Its rules may declare an item.
    pub declares_items: bool,
    pub marks: Marks,
    tokens: Tokens,
    /// From `#[macro_export(local_inner_macros)]`.
    local_inner: bool,
    /// None if the definition is malformed.
    rules: OnceLock<Option<Vec<Rule>>>,
}

impl MacroDef {
    pub(super) fn new(
        name: Name,
        tokens: Tokens,
        attributes: &super::attributes::Attributes,
    ) -> Self {
        let summary = Summary::of(&tokens);
        let export = attributes.named("macro_export").next();
        Self {
            name,
            exported: export.is_some(),
            calls: summary.macro_calls,
            declares_items: summary.declares_items,
            marks: attributes.marks.clone(),
            tokens,
            local_inner: export.is_some_and(|export| export.has_word("local_inner_macros")),
            rules: OnceLock::new(),
        }
    }

    /// What the first rule that matches `input` writes.
    pub(super) fn expand(
        &self,
        input: &Tokens,
        expansion: &mut Expansion,
        bridge: &mut Bridge,
    ) -> Result<Vec<Token>, SyntaxError> {
        let span = expansion.span;
        let failure = |what: &str| SyntaxError::new(format!("`{}!` {what}", self.name), span);
        if bridge.budget.depth > limits::MACRO_DEPTH {
            bridge.fail(Limit::MacroDepth.at(span));
            return Err(Limit::MacroDepth.at(span));
        }
        let rules = self
            .rules
            .get_or_init(|| rules::compile(&self.tokens, self.local_inner));
        let rules = rules
            .as_ref()
            .ok_or_else(|| failure("has a malformed definition"))?;
        for rule in rules {
            if let Some(bindings) = matcher::bind(rule, input, bridge) {
                return transcribe::write(&rule.template, &bindings, expansion, bridge).ok_or_else(
                    || failure("repeats its arguments in a way that does not fit them"),
                );
            }
        }
        Err(failure("has no rule that matches these arguments"))
    }
}

/// What the path of a macro call refers to.
#[derive(Clone, Debug)]
pub enum MacroMeaning {
    Known {
        def: Arc<MacroDef>,
        /// The resolver's number for the macro, given back in [`super::MacroUse`].
        id: u32,
        /// The resolver's number for the defining crate, given back in [`super::Anchor::Crate`].
        krate: u32,
    },
    /// A macro whose definition is not at hand, with its full path as far as that is known.
    Unknown(Name),
    /// Definitions under conditions that exclude each other.
    Alternatives(Vec<(super::Cfg, MacroMeaning)>),
}

/// The macros that are visible where a body stands.
pub trait MacroScope {
    fn resolve(&self, path: &Path) -> MacroMeaning;

    /// The text of a file that `include!` names, from the file that holds the call.
    fn include(
        &self,
        from: crate::workspace::FileId,
        path: &str,
    ) -> Option<Arc<crate::workspace::SourceFile>>;
}
