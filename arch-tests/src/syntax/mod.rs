//! Turns files into owned items and bodies. Knows nothing of what names refer to, and is the only
//! stage that names `syn`.

mod ast;
mod attributes;
mod bridge;
mod builtins;
mod cfg;
mod derive;
mod highlight;
mod lexer;
mod limits;
mod literals;
mod lower;
mod macros;
mod marks;
mod rewrite;
mod satisfy;
mod skeleton;
mod summary;
mod template;
#[cfg(test)]
mod tests;
mod tokens;

use std::sync::Arc;

pub use ast::*;
pub use cfg::{Cfg, CfgKind};
pub use highlight::{Highlight, highlights};
pub use literals::literal_ranges;
pub use macros::{MacroDef, MacroMeaning, MacroScope};
pub use marks::{Mark, Marks, Source};
pub use skeleton::skeleton;
pub use tokens::Tokens;

use crate::workspace::{Edition, SourceFile, Span};
use limits::Budget;
use lower::{BodyLowerer, Lowerer};
use macros::Expansion;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct SyntaxError {
    pub message: String,
    pub span: Span,
    /// The code may be valid, but is past a limit. The check must then stop.
    pub is_limit: bool,
}

impl SyntaxError {
    pub fn new(message: impl Into<String>, span: Span) -> Self {
        Self {
            message: message.into(),
            span,
            is_limit: false,
        }
    }
}

/// The items of a file. Test code is skipped, and bodies are left unparsed.
pub fn parse_file(file: &Arc<SourceFile>, edition: Edition) -> Result<ItemList, SyntaxError> {
    let tokens = lexer::lex_file(file, edition)?;
    let mut lowerer = Lowerer::new(
        Span {
            file: file.id,
            start: 0,
            end: 0,
        },
        Budget::default(),
    );
    let items = lowerer.file(&tokens);
    lowerer.bridge.finish(items)
}

/// The items that a macro call in item position stands for.
pub fn expand_items(
    call: &MacroCall,
    meaning: &MacroMeaning,
    within: Container,
) -> Result<Vec<Item>, SyntaxError> {
    expand(call, meaning, |lowerer, tokens| {
        lowerer.items_from(tokens, within)
    })
}

/// Parses the body of a function, constant or static, and expands the macros in it.
pub fn parse_body(source: &BodySource, macros: &dyn MacroScope) -> Result<Body, SyntaxError> {
    BodyLowerer::lower(source, macros)
}

/// The type that a macro call in type position stands for.
pub fn expand_type(call: &MacroCall, meaning: &MacroMeaning) -> Result<TypeRef, SyntaxError> {
    expand(call, meaning, Lowerer::type_from)
}

fn expand<T>(
    call: &MacroCall,
    meaning: &MacroMeaning,
    lower: impl FnOnce(&mut Lowerer, &[tokens::Token]) -> Result<T, SyntaxError>,
) -> Result<T, SyntaxError> {
    let (MacroMeaning::Known { def, krate, .. }, Some(name)) = (meaning, call.path.segments.last())
    else {
        return Err(SyntaxError::new(
            "the definition of this macro is not known",
            call.span,
        ));
    };
    let mut lowerer = Lowerer::new(call.span, call.budget.deeper());
    let mut expansion = Expansion::new(name.ident, Some(*krate), 0);
    let result = def
        .expand(&call.tokens, &mut expansion, &mut lowerer.bridge)
        .and_then(|tokens| lower(&mut lowerer, &tokens));
    lowerer.bridge.finish(result)
}
