//! Macro definitions, and how a body learns what its macro calls mean.

use std::sync::Arc;

use super::{Marks, Name, Path};

/// Owned token trees with their spans.
#[derive(Clone, Debug, Default)]
pub struct Tokens;

impl Tokens {
    pub fn identifiers(&self) -> Vec<Name> {
        todo!("syntax")
    }
}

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
