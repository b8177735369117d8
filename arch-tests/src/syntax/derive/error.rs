//! What `thiserror` derives: `Error`, `Display` and `From`.

use super::signatures::{required_method, with_args};
use super::{Case, Derive};
use crate::syntax::lower::extern_path;
use crate::syntax::tokens::{Token, TokenKind, Tokens, text_of};
use crate::syntax::{Function, Item};

impl Derive<'_> {
    pub(super) fn error(&self, out: &mut Vec<Item>) {
        out.push(self.implementation(extern_path("std::error::Error", self.span), false, None));
        let cases = self.subject.cases;
        if self.subject.attributes.has("error")
            || cases.iter().any(|case| case.attributes.has("error"))
        {
            let body = Some(self.body(
                "&self, __formatter: _",
                self.match_self(|case| self.display(case)),
            ));
            let method = required_method("Display", self.span)
                .map(|(name, function)| (name, Function { body, ..function }));
            out.push(self.implementation(
                extern_path("std::fmt::Display", self.span),
                false,
                method,
            ));
        }
        for case in cases {
            let source = case
                .of_fields
                .iter()
                .position(|attributes| attributes.has("from"));
            out.extend(source.map(|index| self.conversion(case, index)));
        }
    }

    fn display(&self, case: &Case) -> Vec<Token> {
        let own = case
            .attributes
            .named("error")
            .chain(self.subject.attributes.named("error"))
            .next();
        let fields = || {
            case.fields
                .iter()
                .flat_map(|field| [self.binding(field), Token::punct(b',', false, self.span)])
                .collect::<Vec<_>>()
        };
        match own.map_or(&[][..], |attribute| &attribute.input) {
            [word] if word.is_word("transparent") => self.fill(
                "__arch::std::fmt::Display::fmt($ __formatter)",
                &[&fields()],
            ),
            [word, _, function @ ..] if word.is_word("fmt") => {
                self.fill("$($ __formatter)", &[function, &fields()])
            }
            message => self.fill(
                "__formatter.write_fmt(__arch::format_error!($))",
                &[&without_field_dots(message)],
            ),
        }
    }

    fn conversion(&self, case: &Case, source: usize) -> Item {
        let ty = &case.fields[source].ty;
        let value = self.with_fields(case, "", |index| {
            (index == source).then(|| self.fill("source", &[]))
        });
        let body = Some(self.body("source: _", value));
        let method = required_method("From", self.span).map(|(name, function)| {
            (
                name,
                Function {
                    body,
                    params: vec![ty.clone()],
                    ..function
                },
            )
        });
        let item = self.implementation(
            with_args(
                extern_path("std::convert::From", self.span),
                vec![ty.clone()],
            ),
            false,
            method,
        );
        Item {
            cfg: item.cfg.and(case.attributes.cfg),
            ..item
        }
    }
}

/// In the arguments of a message, `.name` and `.0` at the start of an expression are fields.
fn without_field_dots(tokens: &[Token]) -> Tokens {
    let is_field_dot = |at: usize| {
        let starts_operand = at
            .checked_sub(1)
            .is_none_or(|before| match tokens[before].kind {
                TokenKind::Punct { byte, .. } => byte != b'?' && byte != b'.',
                _ => matches!(tokens[before].keyword(), Some("if" | "match")),
            });
        tokens[at].is(b'.') && !tokens[at].is_joint() && starts_operand
    };
    let rewritten = tokens
        .iter()
        .enumerate()
        .filter(|&(at, _)| !is_field_dot(at))
        .map(|(at, token)| match (token.delimiter(), token.content()) {
            (Some(delimiter), Some(content)) => {
                Token::group(delimiter, without_field_dots(&content), token.span)
            }
            _ if token.literal().is_some() && at > 0 && is_field_dot(at - 1) => {
                let number = text_of(std::slice::from_ref(token));
                Token::word(
                    &format!("_{}", number.split('.').next().unwrap_or_default()),
                    token.span,
                )
            }
            _ => token.clone(),
        });
    rewritten.collect()
}
