//! The arguments of `log`'s and `tracing`'s macros, and `#[instrument]`.

use super::format::Numbers;
use crate::syntax::attributes::Attribute;
use crate::syntax::bridge::Lowers;
use crate::syntax::lower::{BodyLowerer, extern_path};
use crate::syntax::macros::fragment_len;
use crate::syntax::template::fill;
use crate::syntax::tokens::{
    Delimiter, Fragment, Token, flatten, span_of, split_list, starts_with,
};
use crate::syntax::{
    ExprId, ExprIds, ExprKind, FormatArg, Ident, Mutability, Name, Opacity, Statement,
    StatementKind, TypeRef,
};

/// What a string among the fields is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Message {
    /// A format string, with its arguments after it.
    Format,
    /// The name of a span, with more fields after it.
    Name,
}

impl BodyLowerer<'_> {
    /// Each value, borrowed or formatted, and the message.
    pub(super) fn log_fields(&mut self, mut tokens: &[Token], message: Message) -> ExprIds {
        let mut values = ExprIds::new();
        while let Some(span) = span_of(tokens) {
            if message == Message::Format
                && starts_message(tokens)
                && let Some(format) = self.format(tokens, Numbers::Arguments)
            {
                values.push(self.add(format, span));
                break;
            }
            let Some(len) = self.log_field(tokens, message, &mut values) else {
                values.push(self.opaque(tokens, Opacity::FailedExpansion, span));
                break;
            };
            let has_separator = tokens
                .get(len)
                .is_some_and(|next| next.is(b',') || next.is(b';'));
            tokens = &tokens[len + usize::from(has_separator)..];
        }
        values
    }

    /// Reads one field, and says how many tokens it has.
    fn log_field(
        &mut self,
        tokens: &[Token],
        message: Message,
        values: &mut ExprIds,
    ) -> Option<usize> {
        let key_len = key_len(tokens);
        let (key, rest) = tokens.split_at(key_len);
        if key_len == 1
            && rest.first().is_none_or(|next| next.is(b','))
            && let Some(fields) = key[0].inside(Delimiter::Brace)
        {
            values.extend(self.log_fields(&fields, message));
            return Some(1);
        }
        let is_setting = matches!(key, [name] if matches!(name.keyword(), Some("target" | "parent" | "name" | "logger")));
        let (mut shown_by, mut start) = (None, 0);
        match rest {
            // `log`'s `key:? = value`, or `key:?` alone.
            [_, how, after @ ..]
                if starts_with(rest, ":") && (!is_setting || capture_trait(how).is_some()) =>
            {
                shown_by = capture_trait(how);
                if !after.first().is_some_and(|next| next.is(b'=')) {
                    values.push(self.log_value(key, shown_by)?);
                    return Some(key_len + 2);
                }
                start = key_len + 3;
            }
            [sign, ..]
                if key_len > 0
                    && (starts_with(rest, ":") || (sign.is(b'=') && !sign.is_joint())) =>
            {
                start = key_len + 1
            }
            _ => {}
        }
        if let Some(sigil) = tokens
            .get(start)
            .filter(|sigil| sigil.is(b'?') || sigil.is(b'%'))
        {
            (shown_by, start) = (capture_trait(sigil), start + 1);
        }
        let len = fragment_len(Fragment::Expr, &tokens[start..], self.bridge())?;
        values.push(self.log_value(&tokens[start..start + len], shown_by)?);
        Some(start + len)
    }

    fn log_value(&mut self, tokens: &[Token], shown_by: Option<&str>) -> Option<ExprId> {
        // `tracing` brings these two functions into scope.
        if let [function, argument] = tokens
            && matches!(function.keyword(), Some("debug" | "display"))
            && argument.is_in(Delimiter::Parenthesis)
        {
            let path = fill("__arch::tracing::field::$", function.span, &[&tokens[..1]]);
            let callee = self.expr_from(&path)?;
            let args = smallvec::smallvec![self.log_value(&tokens[1..], capture_trait(function))?];
            let span = span_of(tokens)?;
            return Some(self.add(ExprKind::Call { callee, args }, span));
        }
        let value = self.expr_from(tokens)?;
        // `tracing` displays an error that it is given as `&error as &dyn Error`.
        let is_error =
            matches!(&self.exprs[value.0 as usize].kind, ExprKind::Cast(_, ty) if is_dyn_error(ty));
        Some(match shown_by.or(is_error.then_some("Display")) {
            Some(name) => self.shown(value, name),
            None => self.add(
                ExprKind::Borrow(Mutability::Shared, value),
                self.span_of(value),
            ),
        })
    }

    fn shown(&mut self, value: ExprId, by: &str) -> ExprId {
        self.add(
            ExprKind::Format(vec![FormatArg {
                value,
                traits: vec![Name::from(by)],
            }]),
            self.span_of(value),
        )
    }

    /// What `#[instrument]` logs of a function that has these parameters and this result.
    pub(in crate::syntax) fn instrument(
        &mut self,
        attribute: &Attribute,
        params: &[Ident],
        result: &TypeRef,
    ) -> Statement {
        let span = attribute.ident.span;
        let option = |name: &str| attribute.options().find(|option| option.name() == name);
        let fields = option("fields")
            .map(|fields| fields.input)
            .unwrap_or_default();
        let mut skipped = option("skip")
            .map(|skip| skip.input.identifiers())
            .unwrap_or_default();
        let mut values = ExprIds::new();
        for field in split_list(&fields) {
            // A field takes the place of the parameter of its name.
            let name = field
                .iter()
                .find_map(Token::ident)
                .filter(|_| key_len(field) <= 1);
            skipped.extend(name.map(|ident| ident.name));
        }
        for &param in params
            .iter()
            .filter(|param| !skipped.contains(&param.name) && option("skip_all").is_none())
        {
            let value = self.add(ExprKind::Path(param.into()), param.span);
            values.push(self.shown(value, "Debug"));
        }
        values.extend(self.log_fields(&without_empty_fields(&fields), Message::Name));
        let (returned, error) = (option("ret"), option("err"));
        for (option, default, part) in [
            (&returned, "Debug", "value_of"),
            (&error, "Display", "error_of"),
        ] {
            let Some(option) = option else { continue };
            let mut value = self.any_value(Some(result), span);
            if error.is_some() {
                value = self.call(
                    extern_path(&format!("std::macros::{part}"), span),
                    vec![value],
                    span,
                );
            }
            let by = ["Debug", "Display"]
                .into_iter()
                .find(|name| option.has_word(name));
            values.push(self.shown(value, by.unwrap_or(default)));
        }
        Statement {
            kind: StatementKind::Expr(self.add(ExprKind::Logged(values), span)),
            cfg: attribute.cfg,
            span,
        }
    }
}

fn is_dyn_error(ty: &TypeRef) -> bool {
    match ty {
        TypeRef::Reference(_, inner) => is_dyn_error(inner),
        TypeRef::Dyn(bounds) => (bounds.iter().filter_map(|bound| bound.segments.last()))
            .any(|last| last.ident.name.ends_with("Error")),
        _ => false,
    }
}

/// In `#[instrument]`, a name alone declares a field and records nothing.
fn without_empty_fields(fields: &[Token]) -> Vec<Token> {
    let is_empty = |field: &&[Token]| field[key_len(field)..].iter().all(|token| token.is(b','));
    fields
        .split_inclusive(|token| token.is(b','))
        .filter(|field| !is_empty(field))
        .flatten()
        .cloned()
        .collect()
}

/// How many tokens could be the name of a field: `a.b`, `"a"` or `{ A }`.
fn key_len(tokens: &[Token]) -> usize {
    match tokens.first() {
        Some(first) if first.ident().is_none() => usize::from(
            first.literal().is_some()
                || first.is_in(Delimiter::Brace)
                || first.fragment().is_some(),
        ),
        _ => tokens
            .iter()
            .take_while(|token| token.ident().is_some() || token.is(b'.'))
            .count(),
    }
}

fn capture_trait(how: &Token) -> Option<&'static str> {
    match how.keyword() {
        Some("debug") => Some("Debug"),
        Some("display" | "err") => Some("Display"),
        _ if how.is(b'?') => Some("Debug"),
        _ => how.is(b'%').then_some("Display"),
    }
}

fn starts_message(tokens: &[Token]) -> bool {
    let len = tokens
        .iter()
        .position(|token| token.is(b','))
        .unwrap_or(tokens.len());
    match &flatten(&tokens[..len])[..] {
        [only] => only.literal().is_some_and(|literal| literal.is_string()),
        [name, bang, _] => name.is_word("concat") && bang.is(b'!'),
        _ => false,
    }
}
