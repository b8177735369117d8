//! Turns files into owned items and bodies. Knows nothing of what names refer to, and is the only
//! stage that names `syn`.

mod ast;
mod cfg;
mod literals;
mod macros;
mod marks;

use std::sync::Arc;

pub use ast::*;
pub use cfg::{Cfg, CfgKind};
pub use literals::literal_ranges;
pub use macros::{MacroDef, MacroMeaning, MacroScope, Tokens};
pub use marks::{Mark, Marks, Source};

use crate::workspace::{Edition, SourceFile, Span};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
}

/// The items of a file. Test code is skipped, and bodies are left unparsed.
pub fn parse_file(_file: &Arc<SourceFile>, _edition: Edition) -> Result<ItemList, SyntaxError> {
    todo!("syntax")
}

/// The items that a macro call in item position stands for.
pub fn expand_items(
    _call: &MacroCall,
    _meaning: &MacroMeaning,
    _within: Container,
) -> Result<Vec<Item>, SyntaxError> {
    todo!("syntax")
}

/// Parses the body of a function, constant or static, and expands the macros in it.
pub fn parse_body(_source: &BodySource, _macros: &dyn MacroScope) -> Result<Body, SyntaxError> {
    todo!("syntax")
}

/// The type that a macro call in type position stands for.
pub fn expand_type(_call: &MacroCall, _meaning: &MacroMeaning) -> Result<TypeRef, SyntaxError> {
    todo!("syntax")
}
