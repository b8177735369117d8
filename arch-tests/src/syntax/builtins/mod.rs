//! The macros that `macro_rules!` cannot describe, which a stub calls as `__arch::name!(…)`.

mod format;
mod json;
mod logging;
mod opaque;
mod select;
mod splice;

pub(super) use splice::{branches, constant_text};

use super::limits::{self, Limit};
use super::lower::{BodyLowerer, Position};
use super::{Anchor, Cfg, ExprId, ExprKind, MacroCall, Opacity, lexer};
use crate::syntax::bridge::Lowers;
use crate::workspace::Edition;
use format::Numbers;
use logging::Message;

/// A path that starts with this goes on with the name of a built-in macro or of an outside crate.
pub(super) const ROOT: &str = "__arch";

pub(super) fn is_builtin(call: &MacroCall) -> bool {
    matches!(call.path.anchor, Anchor::Extern) && call.path.segments.len() == 1
}

impl BodyLowerer<'_> {
    pub(super) fn builtin(&mut self, name: &str, call: &MacroCall) -> ExprId {
        let (tokens, span) = (&call.tokens, call.span);
        let kind = match name {
            "format_args" => self.format(tokens, Numbers::Arguments),
            "format_error" => self.format(tokens, Numbers::Fields),
            "cfg" => Cfg::from_tokens(tokens).map(ExprKind::CfgTest),
            "event" => Some(ExprKind::Logged(self.log_fields(tokens, Message::Format))),
            "span" => Some(ExprKind::Logged(self.log_fields(tokens, Message::Name))),
            "select" => self.select(tokens, span),
            "json" => self.json(tokens),
            "include" => return self.include(call),
            "opaque" => return self.opaque(tokens, Opacity::UnknownMacro, span),
            _ => None,
        };
        match kind {
            Some(kind) => self.add(kind, span),
            None => self.opaque(tokens, Opacity::FailedExpansion, span),
        }
    }

    fn include(&mut self, call: &MacroCall) -> ExprId {
        if self.cx.bridge.budget.depth >= limits::MACRO_DEPTH {
            self.bridge().fail(Limit::MacroDepth.at(call.span));
        }
        let file =
            constant_text(&call.tokens).and_then(|path| self.macros.include(call.span.file, &path));
        let tokens = file.and_then(|file| {
            lexer::lex_file(&file, Edition::E2024)
                .map_err(|error| self.bridge().fail(error))
                .ok()
        });
        let value = tokens.and_then(|tokens| {
            self.deeper(|this| this.expansion(&tokens, call.span, Position::Expression))
        });
        value.unwrap_or_else(|| self.opaque(&[], Opacity::UnreadInclude, call.span))
    }
}
