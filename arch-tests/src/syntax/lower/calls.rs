//! Macro calls in a body.

use std::sync::Arc;

use super::BodyLowerer;
use crate::syntax::bridge::{Grammar, Lowers};
use crate::syntax::macros::Expansion;
use crate::syntax::tokens::Token;
use crate::syntax::{
    Anchor, Cfg, ExprId, ExprKind, Ident, MacroCall, MacroDef, MacroMeaning, MacroTarget, MacroUse,
    Opacity, PatId, PatKind, Statement, StatementKind, builtins,
};
use crate::workspace::Span;

/// Where a macro call stands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::syntax) enum Position {
    Expression,
    /// Last in a block: it may be statements, and its value is used.
    Tail,
    Statement,
}

/// One definition that a call may mean.
struct Candidate {
    target: MacroTarget,
    def: Option<Arc<MacroDef>>,
    krate: Option<u32>,
}

impl BodyLowerer<'_> {
    pub(super) fn macro_call(&mut self, written: &syn::Macro, position: Position) -> ExprId {
        let call = self.cx.macro_call(written);
        let Some(name) = call
            .path
            .segments
            .last()
            .map(|last| last.ident)
            .filter(|_| self.cx.descend(call.span))
        else {
            return self.unit(call.span);
        };
        let mark = self.cx.bridge.mark();
        let lowered = if let Some(branches) = builtins::branches(&call) {
            self.branches(branches, call.span, position, |this, tokens| {
                let expansion = this.expansion(&tokens, call.span, position);
                expansion
                    .unwrap_or_else(|| this.opaque(&tokens, Opacity::FailedExpansion, call.span))
            })
        } else if builtins::is_builtin(&call) {
            self.builtin(&name.name, &call)
        } else {
            let candidates = self.candidates(&call);
            self.branches(candidates, call.span, position, |this, candidate| {
                this.use_of(&call, name, &candidate, position)
            })
        };
        self.cx.bridge.forget(mark);
        self.cx.ascend();
        lowered
    }

    /// Lowers each branch under its condition.
    fn branches<T>(
        &mut self,
        all: Vec<(Cfg, T)>,
        span: Span,
        position: Position,
        mut lower: impl FnMut(&mut Self, T) -> ExprId,
    ) -> ExprId {
        let lowered = all
            .into_iter()
            .map(|(cfg, branch)| (cfg, self.under(cfg, |this| lower(this, branch))));
        let lowered: Vec<_> = lowered.collect();
        if position != Position::Statement || matches!(lowered[..], [(cfg, _)] if cfg.is_always()) {
            return self.choice(lowered).unwrap_or_else(|| self.unit(span));
        }
        let statements = lowered.into_iter().map(|(cfg, expr)| Statement {
            kind: StatementKind::Expr(expr),
            cfg,
            span,
        });
        self.open_block(statements.collect(), None, span)
    }

    /// With conditions that exclude each other.
    fn candidates(&self, call: &MacroCall) -> Vec<(Cfg, Candidate)> {
        let (mut found, mut otherwise) = (Vec::new(), Cfg::ALWAYS);
        if let (Anchor::Scope, [name]) = (&call.path.anchor, &call.path.segments[..]) {
            for (cfg, def) in self
                .local_macros
                .iter()
                .rev()
                .filter(|(_, def)| def.name == name.ident.name)
            {
                let candidate = Candidate {
                    target: MacroTarget::Local,
                    def: Some(Arc::clone(def)),
                    krate: None,
                };
                if !self.cfg.is_compatible_with(otherwise.and(cfg.negated())) {
                    found.push((otherwise, candidate));
                    return found;
                }
                found.push((otherwise.and(*cfg), candidate));
                otherwise = otherwise.and(cfg.negated());
            }
        }
        add_meaning(self.macros.resolve(&call.path), otherwise, &mut found);
        if found.len() > 1 {
            found.retain(|(cfg, _)| self.cfg.is_compatible_with(*cfg));
        }
        found
    }

    fn use_of(
        &mut self,
        call: &MacroCall,
        ident: Ident,
        candidate: &Candidate,
        position: Position,
    ) -> ExprId {
        let expansion = self.expanded(call, ident, candidate, |this, tokens| {
            this.expansion(tokens, call.span, position)
        });
        let why = if candidate.def.is_some() {
            Opacity::FailedExpansion
        } else {
            Opacity::UnknownMacro
        };
        let expansion = expansion.unwrap_or_else(|| self.opaque(&call.tokens, why, call.span));
        self.add(
            ExprKind::Macro {
                used: MacroUse {
                    ident,
                    target: candidate.target,
                },
                expansion,
            },
            call.span,
        )
    }

    /// Expands the call, and hands the result to `lower` one level deeper.
    fn expanded<T>(
        &mut self,
        call: &MacroCall,
        name: Ident,
        candidate: &Candidate,
        lower: impl FnOnce(&mut Self, &[Token]) -> Option<T>,
    ) -> Option<T> {
        let def = candidate.def.as_ref()?;
        self.expansions += 1;
        let mut expansion = Expansion::new(name, candidate.krate, self.expansions);
        self.deeper(|this| {
            let tokens = def
                .expand(&call.tokens, &mut expansion, this.bridge())
                .ok()?;
            if candidate.krate.is_none() {
                this.origins.extend(expansion.origins);
            }
            lower(this, &tokens)
        })
    }

    /// Runs `lower` within the limits on macros.
    pub(in crate::syntax) fn deeper<T>(&mut self, lower: impl FnOnce(&mut Self) -> T) -> T {
        let deeper = self.cx.bridge.budget.deeper();
        let outer = std::mem::replace(&mut self.cx.bridge.budget, deeper);
        let result = lower(self);
        self.cx.bridge.budget = outer;
        result
    }

    /// None if the tokens do not parse.
    pub(in crate::syntax) fn expansion(
        &mut self,
        tokens: &[Token],
        span: Span,
        position: Position,
    ) -> Option<ExprId> {
        let without_semicolon = match tokens {
            [value @ .., last] if last.is(b';') => value,
            _ => tokens,
        };
        if position == Position::Expression
            && let Some(value) = self.expr_from(without_semicolon)
        {
            return Some(value);
        }
        let written = self.bridge().list(tokens, Grammar::Statements).ok()?;
        if position == Position::Expression {
            return Some(self.scope_of(Vec::new(), &written, None, span));
        }
        let mut lowered = Vec::new();
        let tail = self.statements(&written, position, &mut lowered);
        Some(match (&lowered[..], tail) {
            (
                [
                    Statement {
                        kind: StatementKind::Expr(only),
                        cfg,
                        ..
                    },
                ],
                None,
            ) if cfg.is_always() && position == Position::Statement => *only,
            _ => self.open_block(lowered, tail, span),
        })
    }

    pub(super) fn pattern_macro(&mut self, written: &syn::Macro) -> PatId {
        let call = self.cx.macro_call(written);
        let lower = |this: &mut Self, tokens: &[Token]| {
            let pattern = this
                .bridge()
                .parse(tokens, syn::Pat::parse_multi_with_leading_vert)
                .ok()?;
            Some(this.pattern(&pattern))
        };
        let expanded = match (
            builtins::branches(&call).as_deref(),
            call.path.segments.last(),
        ) {
            (Some([(_, tokens)]), _) => lower(self, tokens),
            (None, Some(name)) => match &self.candidates(&call)[..] {
                [(_, only)] => self.expanded(&call, name.ident, only, lower),
                _ => None,
            },
            _ => None,
        };
        expanded.unwrap_or_else(|| self.add_pattern(PatKind::Unknown, call.span))
    }
}

fn add_meaning(meaning: MacroMeaning, cfg: Cfg, found: &mut Vec<(Cfg, Candidate)>) {
    let candidate = match meaning {
        MacroMeaning::Known { def, id, krate } => Candidate {
            target: MacroTarget::Known(id),
            def: Some(def),
            krate: Some(krate),
        },
        MacroMeaning::Unknown(name) => Candidate {
            target: MacroTarget::Unknown(name),
            def: None,
            krate: None,
        },
        MacroMeaning::Alternatives(all) => {
            return all
                .into_iter()
                .for_each(|(own, meaning)| add_meaning(meaning, cfg.and(own), found));
        }
    };
    found.push((cfg, candidate));
}
