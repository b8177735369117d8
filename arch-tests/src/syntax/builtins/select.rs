//! The `select!` of `tokio` and of `futures`.

use syn::Token;
use syn::parse::ParseStream;

use crate::syntax::bridge::Lowers;
use crate::syntax::lower::BodyLowerer;
use crate::syntax::tokens::Token as OwnToken;
use crate::syntax::{ExprKind, SelectArm};
use crate::workspace::Span;

struct Branch {
    /// The pattern, the future and the precondition; none for `else`, `default` and `complete`.
    head: Option<(syn::Pat, syn::Expr, Option<syn::Expr>)>,
    body: syn::Expr,
}

fn parse_branches(input: ParseStream) -> syn::Result<Vec<Branch>> {
    let mut branches = Vec::new();
    while !input.is_empty() {
        let head = if input.peek2(Token![=>]) {
            input.parse::<proc_macro2::TokenTree>()?;
            None
        } else {
            let pattern = syn::Pat::parse_multi_with_leading_vert(input)?;
            input.parse::<Token![=]>()?;
            let future = input.parse()?;
            let has_condition = input.parse::<Option<Token![,]>>()?.is_some();
            let condition =
                has_condition.then(|| input.parse::<Token![if]>().and_then(|_| input.parse()));
            Some((pattern, future, condition.transpose()?))
        };
        input.parse::<Token![=>]>()?;
        branches.push(Branch {
            head,
            body: syn::Expr::parse_with_earlier_boundary_rule(input)?,
        });
        input.parse::<Option<Token![,]>>()?;
    }
    Ok(branches)
}

impl BodyLowerer<'_> {
    pub(super) fn select(&mut self, tokens: &[OwnToken], span: Span) -> Option<ExprKind> {
        let (mut arms, mut otherwise) = (Vec::new(), None);
        for Branch { head, body } in self.bridge().parse(tokens, parse_branches).ok()? {
            if let Some((pattern, future, condition)) = head {
                let (condition, future) = (
                    condition.map(|condition| self.expr(&condition)),
                    self.expr(&future),
                );
                arms.push(SelectArm {
                    pattern: self.pattern(&pattern),
                    future,
                    condition,
                    body: self.expr(&body),
                });
                continue;
            }
            let mut then = self.expr(&body);
            if otherwise.is_some() {
                let condition = self.any_value(None, span);
                then = self.add(
                    ExprKind::If {
                        condition,
                        then,
                        otherwise,
                    },
                    span,
                );
            }
            otherwise = Some(then);
        }
        Some(ExprKind::Select { arms, otherwise })
    }
}
