//! The state in which one body is lowered.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Lowerer, extern_path};
use crate::lists::fitted;
use crate::syntax::attributes::Attribute;
use crate::syntax::bridge::{Bridge, Grammar, Lowers};
use crate::syntax::limits::Budget;
use crate::syntax::summary::Summary;
use crate::syntax::tokens::{Token, Tokens};
use crate::syntax::{
    Body, BodySource, Cfg, Expr, ExprId, ExprKind, Hygiene, Ident, ItemBlock, MacroDef, MacroScope,
    Mentioned, Name, Pat, PatId, PatKind, Path, SyntaxError, TypeRef,
};
use crate::workspace::Span;

/// All that is needed to parse a body later.
#[derive(Clone, Debug)]
pub(in crate::syntax) struct BodyText {
    params: Tokens,
    /// A function's braces, or the invisible brackets around an initialiser.
    value: Token,
    budget: Budget,
    /// Each `#[instrument]`, with the function's result.
    pub(super) instruments: Vec<(Attribute, TypeRef)>,
}

impl BodyText {
    pub fn new(params: Tokens, value: Token, budget: Budget) -> Self {
        Self {
            params,
            value,
            budget,
            instruments: Vec::new(),
        }
    }

    pub fn into_source(self) -> BodySource {
        let Summary {
            declares_items,
            macro_calls,
            ..
        } = Summary::of(std::slice::from_ref(&self.value));
        BodySource {
            span: self.value.span,
            declares_items,
            macro_calls,
            text: self,
        }
    }
}

pub(in crate::syntax) struct BodyLowerer<'a> {
    pub cx: Lowerer,
    pub macros: &'a dyn MacroScope,
    pub exprs: Vec<Expr>,
    pub pats: Vec<Pat>,
    pub(super) moving: Vec<ExprId>,
    named_in_types: Vec<(ExprId, Path)>,
    /// What the code at hand stands under, within the body.
    pub(super) cfg: Cfg,
    /// One for every block that is a scope, whether or not it turns out to have items.
    pub(super) scopes: Vec<ItemBlock>,
    pub(super) scope: Option<usize>,
    /// The body's own `macro_rules!` that are in scope, in order.
    pub(super) local_macros: Vec<(Cfg, Arc<MacroDef>)>,
    pub(super) expansions: u32,
    /// Set among tokens that are not understood, which may only look like code.
    pub is_guessing: bool,
    /// For each hygiene that a macro of this body gave out, that of its definition.
    pub(super) origins: FxHashMap<Hygiene, Hygiene>,
    /// The locals and labels that were declared with one of those.
    declared: FxHashSet<(Name, Hygiene)>,
}

impl<'a> BodyLowerer<'a> {
    pub fn lower(source: &BodySource, macros: &'a dyn MacroScope) -> Result<Body, SyntaxError> {
        let likely_exprs = ((source.span.end - source.span.start) as usize / 12).clamp(16, 512);
        let mut lowerer = Self {
            cx: Lowerer::new(source.span, source.text.budget.clone()),
            macros,
            exprs: Vec::with_capacity(likely_exprs),
            pats: Vec::with_capacity(likely_exprs / 4),
            moving: Vec::new(),
            named_in_types: Vec::new(),
            cfg: Cfg::ALWAYS,
            scopes: Vec::new(),
            scope: None,
            local_macros: Vec::new(),
            expansions: 0,
            is_guessing: false,
            origins: FxHashMap::default(),
            declared: FxHashSet::default(),
        };
        let result = lowerer.params_and_root(&source.text);
        if let Ok((_, root)) = result {
            lowerer.claim_mentions(0, root);
        }
        let Self {
            cx,
            mut named_in_types,
            mut exprs,
            pats,
            moving,
            scopes,
            ..
        } = lowerer;
        let (params, root) = cx.bridge.finish(result)?;
        let item_blocks = keep_scopes_with_items(scopes, &mut exprs);
        named_in_types.sort_by_key(|&(expr, _)| expr);
        Ok(Body {
            exprs: fitted(exprs),
            pats: fitted(pats),
            params,
            root,
            item_blocks,
            moving,
            named_in_types,
        })
    }

    fn params_and_root(&mut self, text: &BodyText) -> Result<(Vec<PatId>, ExprId), SyntaxError> {
        let tokens = text.value.content().unwrap_or_default();
        if text.value.fragment().is_some() {
            return Ok((Vec::new(), self.parsed_expr(&tokens)?));
        }
        let written = self.bridge().list(&text.params, Grammar::Parameters)?;
        let params = self.each(&written, Self::parameter);
        let names: Vec<_> = self.pats.iter().filter_map(bound_name).collect();
        let statements = self.bridge().list(&tokens, Grammar::Statements)?;
        let logs = text
            .instruments
            .iter()
            .map(|(attribute, result)| self.instrument(attribute, &names, result));
        let logs = logs.collect();
        Ok((
            params,
            self.scope_of(logs, &statements, None, text.value.span),
        ))
    }

    fn parameter(&mut self, param: &syn::FnArg) -> Option<PatId> {
        match param {
            syn::FnArg::Receiver(receiver) => {
                let ident = self.cx.bridge.ident(receiver.self_token.span);
                let kind = PatKind::Name {
                    ident,
                    by_ref: None,
                    is_mut: receiver.mutability.is_some(),
                    sub: None,
                };
                Some(self.add_pattern(kind, ident.span))
            }
            syn::FnArg::Typed(param) => {
                (!self.cfg_of(&param.attrs).is_never()).then(|| self.pattern(&param.pat))
            }
        }
    }

    pub fn add(&mut self, kind: ExprKind, span: Span) -> ExprId {
        self.exprs.push(Expr { kind, span });
        ExprId(self.exprs.len() as u32 - 1)
    }

    /// Gives `expr` the constants that types have named since there were `before` mentions.
    pub(super) fn claim_mentions(&mut self, before: usize, expr: ExprId) {
        if self.cx.mentions.len() > before {
            let values = self
                .cx
                .mentions
                .drain(before..)
                .filter(|it| it.1 == Mentioned::Value);
            self.named_in_types
                .extend(values.map(|(path, _)| (expr, path)));
        }
    }

    pub fn span_of(&self, id: ExprId) -> Span {
        self.exprs[id.0 as usize].span
    }

    pub fn unit(&mut self, span: Span) -> ExprId {
        self.add(ExprKind::Tuple(Default::default()), span)
    }

    /// A value that nothing is known of but its type, if that is given.
    pub fn any_value(&mut self, ty: Option<&TypeRef>, span: Span) -> ExprId {
        let mut path = extern_path("std::intrinsics::any", span);
        if let (Some(last), Some(ty)) = (path.segments.last_mut(), ty) {
            last.args = Box::from([crate::syntax::GenericArg::Type(ty.clone())]);
        }
        self.call(path, Vec::new(), span)
    }

    pub fn call(&mut self, path: Path, args: Vec<ExprId>, span: Span) -> ExprId {
        let callee = self.add(ExprKind::Path(path), span);
        let args = args.into();
        self.add(ExprKind::Call { callee, args }, span)
    }

    /// Nothing is added to the body unless the tokens parse.
    pub fn expr_from(&mut self, tokens: &[Token]) -> Option<ExprId> {
        self.parsed_expr(tokens).ok()
    }

    fn parsed_expr(&mut self, tokens: &[Token]) -> Result<ExprId, SyntaxError> {
        let written = self.bridge().list(tokens, Grammar::Expr)?;
        Ok(self.only_expr(&written))
    }

    pub(super) fn cfg_of(&mut self, attributes: &[syn::Attribute]) -> Cfg {
        if attributes.is_empty() {
            Cfg::ALWAYS
        } else {
            self.cx.attributes(attributes).cfg
        }
    }

    pub(super) fn under<T>(&mut self, cfg: Cfg, lower: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.cfg;
        self.cfg = outer.and(cfg);
        let result = lower(self);
        self.cfg = outer;
        result
    }

    /// Notes a new local or label.
    pub(super) fn declare(&mut self, ident: Ident) -> Ident {
        if self.origins.contains_key(&ident.hygiene) {
            self.declared.insert((ident.name, ident.hygiene));
        }
        ident
    }

    /// A macro of this body sees the locals and labels around its definition, besides its own.
    pub fn refer(&self, mut ident: Ident) -> Ident {
        // The bound only matters if two hashes collide.
        for _ in 0..self.origins.len() {
            match self.origins.get(&ident.hygiene) {
                Some(&origin) if !self.declared.contains(&(ident.name, ident.hygiene)) => {
                    ident.hygiene = origin
                }
                _ => break,
            }
        }
        ident
    }
}

impl Lowers for BodyLowerer<'_> {
    fn bridge(&mut self) -> &mut Bridge {
        &mut self.cx.bridge
    }
}

fn bound_name(pattern: &Pat) -> Option<Ident> {
    match pattern.kind {
        PatKind::Name { ident, .. } => Some(ident),
        _ => None,
    }
}

/// A block's items are known only at its end, since a macro in it may add some.
fn keep_scopes_with_items(scopes: Vec<ItemBlock>, exprs: &mut [Expr]) -> Vec<ItemBlock> {
    let mut kept = Vec::new();
    // For each scope: its own new index if it stays, and the nearest one that does.
    let mut places: Vec<(Option<usize>, Option<usize>)> = Vec::with_capacity(scopes.len());
    for scope in scopes {
        let parent = scope.parent.and_then(|parent| places[parent].1);
        let own = (!scope.items.is_empty()).then_some(kept.len());
        places.push((own, own.or(parent)));
        kept.extend(own.map(|_| ItemBlock { parent, ..scope }));
    }
    for expr in exprs {
        if let ExprKind::Block(block) = &mut expr.kind {
            block.items = block.items.and_then(|scope| places[scope].0);
        }
    }
    kept
}
