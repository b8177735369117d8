//! What a body names and calls.

use super::{Collector, Used};
use crate::graph::layout::expressions;
use crate::graph::{EdgeKind, Node};
use crate::resolve::{
    CallKind, Callee, DefId, Instance, Namespace, Referent, Res, Selection, Target, Typed,
};
use crate::syntax::{
    Anchor, Cfg, ExprId, ExprKind, MacroTarget, Opacity, PatId, PatKind, Path, StatementKind,
};

impl Collector<'_, '_> {
    pub(super) fn body(&mut self, typed: Typed<'_>) {
        let (graph, body) = (self.graph, typed.body);
        let (outer_scope, outer_cfg) = (self.scope, self.cfg);
        self.calls(typed);
        body.params
            .iter()
            .for_each(|&param| self.pattern(typed, param));
        let (layout, blocks) = (
            graph.layout(self.owner, body),
            graph.defs().block_scopes(self.owner),
        );
        let block_scope = |expr: ExprId| match &body[expr].kind {
            ExprKind::Block(block) => blocks.get(block.items?).copied(),
            _ => None,
        };
        for (expr, kind) in expressions(body) {
            self.cfg = outer_cfg.and(layout.cfg(expr));
            if !blocks.is_empty() {
                self.scope = layout
                    .ancestors(expr)
                    .find_map(block_scope)
                    .unwrap_or(outer_scope);
            }
            self.expression(typed, expr, kind);
            for constant in body.named_in_types_of(expr) {
                self.path(constant, Namespace::Values);
            }
            body.for_each_pattern(expr, |pat| self.pattern(typed, pat));
        }
        (self.scope, self.cfg) = (outer_scope, outer_cfg);
    }

    /// A call uses the method that it names and the impl that it selects, but not each that a `dyn` may be.
    fn calls(&mut self, typed: Typed<'_>) {
        let graph = self.graph;
        let caller = graph.generic(self.owner);
        let is_named = |kind| {
            matches!(
                kind,
                CallKind::Written | CallKind::Named | CallKind::Initialiser
            )
        };
        let mut edges = Vec::new();
        for call in typed
            .inference
            .calls()
            .iter()
            .filter(|call| is_named(call.kind))
        {
            // A path is read as a path. Only what it leaves to the types is left to find here.
            if let ExprKind::Call { callee, .. } = typed.body[call.expr].kind
                && matches!(&typed.body[callee].kind, ExprKind::Path(Path { anchor: Anchor::Crate(krate), .. }) if graph.defs().crates()[*krate as usize].is_stub)
            {
                continue;
            }
            if let Callee::Known(known) = &call.callee {
                known.iter().for_each(|&(cfg, callee)| {
                    self.push(
                        Used::Item(Res::Def(callee.def)),
                        call.span,
                        call.cfg.and(cfg),
                        false,
                    );
                    if let Some(receiver) = self.inheritor(callee) {
                        let used = Used::Item(Res::Def(receiver));
                        self.push(used, call.span, call.cfg.and(cfg), false);
                    }
                });
            }
            graph.push_targets(caller, typed, call, &mut edges);
        }
        for edge in edges
            .iter()
            .filter(|edge| matches!(edge.kind, EdgeKind::Call(_)) && !edge.dispatched)
        {
            let target = match (edge.to.def(), edge.to) {
                (Some(def), _) => Used::Item(Res::Def(def)),
                (_, Node::Foreign(path)) => Used::Item(Res::Foreign(path)),
                (_, node) => Used::Unknown(node),
            };
            self.push(target, edge.span, edge.cfg, edge.guessed);
        }
    }

    /// The type whose method `callee` is, where that is written only in another crate's trait:
    /// `sender.clone()` calls a method of `Sender`.
    fn inheritor(&self, callee: Instance) -> Option<DefId> {
        let (program, defs) = (self.graph.program, self.graph.defs());
        let owner = program.declaring_trait(callee.def)?;
        let receiver = callee.arg(0).adt()?;
        let is_own_impl = |target: &Target| {
            let block = target.via.map(|via| program.impl_header(via.def));
            target.function.def == callee.def
                && block.is_some_and(|block| block.self_ty.adt() == Some(receiver))
        };
        let is_inherited = defs[owner].krate != defs[receiver].krate
            && defs.crate_of(receiver).name != "std"
            && matches!(program.select(callee), Selection::Exact(targets) if targets.iter().any(is_own_impl));
        is_inherited.then_some(receiver)
    }

    fn expression(&mut self, typed: Typed<'_>, expr: ExprId, kind: &ExprKind) {
        let referent = typed.inference.expr_referent(expr);
        match kind {
            ExprKind::Path(_) if matches!(referent, Referent::Local(_)) => {}
            ExprKind::Path(path) => self.constructor(path, Namespace::Values, referent),
            ExprKind::Struct { path, .. } => self.constructor(path, Namespace::Types, referent),
            ExprKind::MethodCall { generics, .. } => self.arguments(generics),
            ExprKind::Cast(_, ty) => self.ty(ty),
            ExprKind::Closure { params, result, .. } => {
                params
                    .iter()
                    .flat_map(|(_, ty)| ty)
                    .chain(result.as_deref())
                    .for_each(|ty| self.ty(ty));
            }
            ExprKind::Block(block) => {
                let outer = self.cfg;
                for statement in &block.statements {
                    if let StatementKind::Let { ty: Some(ty), .. } = &statement.kind {
                        self.cfg = outer.and(statement.cfg);
                        self.ty(ty);
                    }
                }
                self.cfg = outer;
            }
            ExprKind::Macro { used, .. } => match used.target {
                MacroTarget::Known(id) => {
                    self.item(Res::Def(DefId(id)), used.ident.span, Cfg::ALWAYS)
                }
                MacroTarget::Unknown(path) => {
                    self.item(Res::Foreign(path), used.ident.span, Cfg::ALWAYS)
                }
                MacroTarget::Local => {}
            },
            ExprKind::Opaque { why, .. } if *why != Opacity::UnknownMacro => {
                self.push(
                    Used::Unknown(Node::Unread),
                    typed.body[expr].span,
                    Cfg::ALWAYS,
                    true,
                );
            }
            _ => {}
        }
    }

    /// A path that may lead on, through `Self` or an alias, to a variant or an associated constant.
    fn constructor(&mut self, path: &Path, namespace: Namespace, referent: Referent) {
        self.path(path, namespace);
        if let (Referent::Constructor(def) | Referent::Constant(def), [_, .., last]) =
            (referent, path.segments.as_slice())
            && !self.graph.defs().is_stub(def)
        {
            self.item(Res::Def(def), last.ident.span, Cfg::ALWAYS);
        }
    }

    fn pattern(&mut self, typed: Typed<'_>, pat: PatId) {
        let referent = typed.inference.pat_referent(pat);
        match (&typed.body[pat].kind, referent) {
            (PatKind::Name { ident, .. }, Referent::Constructor(def) | Referent::Constant(def)) => {
                self.item(Res::Def(def), ident.span, Cfg::ALWAYS)
            }
            (PatKind::Name { ident, .. }, Referent::Foreign(path)) => {
                self.item(Res::Foreign(path), ident.span, Cfg::ALWAYS)
            }
            (PatKind::Path(path) | PatKind::TupleStruct { path, .. }, _) => {
                self.constructor(path, Namespace::Values, referent)
            }
            (PatKind::Struct { path, .. }, _) => self.constructor(path, Namespace::Types, referent),
            (PatKind::Range(bounds), _) => bounds
                .iter()
                .for_each(|bound| self.path(bound, Namespace::Values)),
            _ => {}
        }
        typed
            .body
            .for_each_subpattern(pat, |inner| self.pattern(typed, inner));
    }
}
