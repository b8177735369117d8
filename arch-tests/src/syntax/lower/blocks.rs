//! Blocks and statements.

use std::sync::Arc;

use smallvec::SmallVec;

use super::exprs::attributes_of;
use super::{BodyLowerer, Position};
use crate::syntax::bridge::{List, Lowers, Placed};
use crate::syntax::{
    Block, Cfg, ExprId, ExprKind, Ident, Item, ItemBlock, ItemKind, Statement, StatementKind,
};
use crate::workspace::Span;

impl BodyLowerer<'_> {
    pub(super) fn block(&mut self, block: &syn::Block, label: Option<Ident>) -> ExprId {
        let span = self.cx.bridge.span(block.brace_token.span.join());
        let written = self.bridge().inside(&block.brace_token.span, &block.stmts);
        self.scope_of(
            Vec::new(),
            &written,
            label,
            label.map_or(span, |label| label.span.to(span)),
        )
    }

    /// A block that starts with `first` and goes on with `written`.
    pub(super) fn scope_of(
        &mut self,
        mut first: Vec<Statement>,
        written: &List<'_, syn::Stmt>,
        label: Option<Ident>,
        span: Span,
    ) -> ExprId {
        let (outer, outer_macros) = (self.scope, self.local_macros.len());
        let items = Some(self.scopes.len());
        self.scopes.push(ItemBlock {
            parent: outer,
            items: Vec::new(),
            cfg: self.cfg,
        });
        self.scope = items;
        let tail = self.statements(written, Position::Tail, &mut first);
        self.scope = outer;
        self.local_macros.truncate(outer_macros);
        self.add(
            ExprKind::Block(Block {
                label,
                statements: first,
                tail,
                items,
                is_scope: true,
            }),
            span,
        )
    }

    /// The statements of a macro, whose locals and items belong to the block around it.
    pub(super) fn open_block(
        &mut self,
        statements: Vec<Statement>,
        tail: Option<ExprId>,
        span: Span,
    ) -> ExprId {
        match tail {
            Some(tail) if statements.is_empty() => tail,
            _ => self.add(
                ExprKind::Block(Block {
                    label: None,
                    statements,
                    tail,
                    items: None,
                    is_scope: false,
                }),
                span,
            ),
        }
    }

    /// Adds the statements to `out`, and returns the tail. `end` is the position of the last.
    pub(super) fn statements(
        &mut self,
        written: &List<'_, syn::Stmt>,
        end: Position,
        out: &mut Vec<Statement>,
    ) -> Option<ExprId> {
        let written: SmallVec<[_; 8]> = written.iter().collect();
        let tails = if end == Position::Statement {
            Vec::new()
        } else {
            self.tails(&written)
        };
        let first_tail = tails.first().map_or(written.len(), |&(at, _)| at);
        out.reserve_exact(first_tail);
        for &statement in &written[..first_tail] {
            let cfg = self.statement_cfg(statement);
            if !cfg.is_never() {
                let lowered = self.under(cfg, |this| this.on(statement, Self::statement));
                out.extend(lowered.map(|(kind, span)| Statement { kind, cfg, span }));
            }
        }
        let branches = tails.into_iter().filter_map(|(at, cfg)| {
            let value = |this: &mut Self, tail: &_| this.value_of(tail, Position::Tail);
            Some((cfg, self.under(cfg, |this| this.on(written[at], value))?))
        });
        let branches = branches.collect();
        self.choice(branches)
    }

    /// The statements that can be the block's value. In `#[cfg(a)] { 1 } #[cfg(not(a))] { 2 }` both are.
    fn tails(&mut self, written: &[Placed<'_, syn::Stmt>]) -> Vec<(usize, Cfg)> {
        let (mut tails, mut later) = (Vec::new(), Cfg::NEVER);
        for (at, &statement) in written.iter().enumerate().rev() {
            let cfg = self.statement_cfg(statement);
            if cfg.is_never() {
                continue;
            }
            let is_open = matches!(
                statement.tree,
                syn::Stmt::Expr(_, None)
                    | syn::Stmt::Macro(syn::StmtMacro {
                        semi_token: None,
                        ..
                    })
            );
            if !is_open || (!later.is_never() && cfg.is_compatible_with(later)) {
                break;
            }
            tails.insert(0, (at, cfg));
            if cfg.is_always() {
                break;
            }
            later = later.or(cfg);
        }
        tails
    }

    /// The one branch whose condition holds. The conditions exclude each other.
    pub(super) fn choice(&mut self, mut branches: Vec<(Cfg, ExprId)>) -> Option<ExprId> {
        let (last_cfg, mut chain) = branches.pop()?;
        let covered = branches
            .iter()
            .fold(last_cfg, |covered, branch| covered.or(branch.0));
        if !covered.is_always() && covered.negated().is_compatible_with(Cfg::ALWAYS) {
            chain = self.add(ExprKind::Conditional(last_cfg, chain), self.span_of(chain));
        }
        for (cfg, then) in branches.into_iter().rev() {
            let condition = self.add(ExprKind::CfgTest(cfg), self.span_of(then));
            let span = self.span_of(then).to(self.span_of(chain));
            chain = self.add(
                ExprKind::If {
                    condition,
                    then,
                    otherwise: Some(chain),
                },
                span,
            );
        }
        Some(chain)
    }

    fn statement_cfg(&mut self, statement: Placed<'_, syn::Stmt>) -> Cfg {
        self.on(statement, |this, statement| {
            this.cfg_of(match statement {
                syn::Stmt::Local(local) => &local.attrs,
                syn::Stmt::Macro(call) => &call.attrs,
                syn::Stmt::Expr(expr, _) => attributes_of(expr),
                syn::Stmt::Item(_) => &[],
            })
        })
    }

    fn value_of(&mut self, statement: &syn::Stmt, position: Position) -> Option<ExprId> {
        match statement {
            syn::Stmt::Macro(syn::StmtMacro { mac, .. })
            | syn::Stmt::Expr(syn::Expr::Macro(syn::ExprMacro { mac, .. }), _) => {
                Some(self.macro_call(mac, position))
            }
            syn::Stmt::Expr(syn::Expr::Verbatim(tokens), _) if tokens.is_empty() => None,
            syn::Stmt::Expr(expr, _) => Some(self.expr(expr)),
            _ => None,
        }
    }

    fn statement(&mut self, statement: &syn::Stmt) -> Option<(StatementKind, Span)> {
        let semicolon = match statement {
            syn::Stmt::Local(local) => return Some(self.local(local)),
            syn::Stmt::Item(item) if self.is_guessing && !matches!(item, syn::Item::Use(_)) => {
                let found = self.seeming_item(item)?;
                return Some((StatementKind::Expr(found), self.span_of(found)));
            }
            syn::Stmt::Item(item) => {
                let mut items = Vec::new();
                self.cx.item(item, &mut items);
                items.into_iter().for_each(|item| self.add_item(item));
                return None;
            }
            syn::Stmt::Macro(syn::StmtMacro { semi_token, .. })
            | syn::Stmt::Expr(_, semi_token) => semi_token,
        };
        let expr = self.value_of(statement, Position::Statement)?;
        let span = self.span_of(expr);
        let span = semicolon.as_ref().map_or(span, |semicolon| {
            span.to(self.cx.bridge.span(semicolon.span))
        });
        Some((StatementKind::Expr(expr), span))
    }

    fn local(&mut self, local: &syn::Local) -> (StatementKind, Span) {
        // The value comes first, since it cannot see the names of the pattern.
        let value = local.init.as_ref().map(|init| self.expr(&init.expr));
        let otherwise = local
            .init
            .as_ref()
            .and_then(|init| init.diverge.as_ref())
            .map(|(_, block)| self.expr(block));
        let (pattern, ty) = self.typed_pattern(&local.pat);
        let span = self
            .cx
            .bridge
            .span(local.let_token.span)
            .to(self.cx.bridge.span(local.semi_token.span));
        (
            StatementKind::Let {
                pattern,
                ty: ty.map(Box::new),
                value,
                otherwise,
            },
            span,
        )
    }

    fn add_item(&mut self, mut item: Item) {
        if let ItemKind::MacroRules(def) = &item.kind {
            self.local_macros
                .push((self.cfg.and(item.cfg), Arc::clone(def)));
        }
        if let Some(scope) = self.scope.map(|scope| &mut self.scopes[scope]) {
            if scope.cfg != self.cfg {
                item.cfg = item.cfg.and(self.cfg);
            }
            scope.items.push(item);
        }
    }
}
