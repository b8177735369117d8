//! The edges that start in a body.

use super::layout::{arguments, expressions};
use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{Call, CallKind, Callee, DefId, Head, Instance, Referent, Res, Ty, Typed};
use crate::syntax::{BinaryOp, ExprId, ExprKind, MacroTarget, Name, Opacity, SyntaxError};

impl Graph<'_> {
    /// What `call`, in the body of `caller`, may run.
    pub fn targets(&self, caller: Instance, call: &Call) -> Vec<Edge> {
        let mut edges = Vec::new();
        if let Some(Ok(typed)) = self.program.typed(caller.def) {
            self.push_targets(caller, typed, call, &mut edges);
        }
        edges
    }

    pub(super) fn body_edges(&self, caller: Instance) -> Result<Vec<Edge>, SyntaxError> {
        let Some(typed) = self.program.typed(caller.def) else {
            return Ok(Vec::new());
        };
        let typed = typed.map_err(SyntaxError::clone)?;
        let mut edges = Vec::with_capacity(typed.inference.calls().len() * 2);
        for call in typed.inference.calls() {
            self.push_targets(caller, typed, call, &mut edges);
        }
        for (expr, kind) in expressions(typed.body) {
            self.push_uncalled(caller, typed, expr, kind, &mut edges);
        }
        self.push_drops(caller, typed, &mut edges);
        self.push_erasures(caller, typed, &mut edges);
        let layout = self.layout(caller.def, typed.body);
        edges.retain(|edge| {
            edge.kind != EdgeKind::Construct
                || !edge
                    .expr
                    .is_some_and(|expr| layout.is_assignee(typed.body, expr))
        });
        for edge in &mut edges {
            *edge = edge
                .expr
                .map_or(*edge, |expr| edge.under(layout.runs_under(expr)));
        }
        Ok(edges)
    }

    pub(super) fn push_targets(
        &self,
        caller: Instance,
        typed: Typed<'_>,
        call: &Call,
        edges: &mut Vec<Edge>,
    ) {
        let site = Edge {
            expr: Some(call.expr),
            cfg: call.cfg,
            ..Edge::new(Node::Unread, EdgeKind::Call(call.kind), call.span)
        };
        let passed = || {
            let is_written = call.kind == CallKind::Written;
            let exprs = arguments(&typed.body[call.expr].kind).filter(move |_| is_written);
            exprs.map(|expr| self.supplied(typed.inference.expr_type(expr), caller))
        };
        let (node, path) = match &call.callee {
            Callee::Known(alternatives) => {
                for &(cfg, callee) in alternatives {
                    let callee = callee.map_args_if(
                        |ty| ty.has_param() || ty.has_unnamed(),
                        |arg| self.supplied(arg, caller),
                    );
                    self.push_call(site.under(cfg), callee, edges);
                    let written = &typed.body[call.expr].kind;
                    self.push_overridden_comparison(site.under(cfg), written, callee, edges);
                }
                return;
            }
            Callee::Guess { name, candidates } => {
                return self.push_guess(site, *name, candidates, edges);
            }
            &Callee::Foreign(path) => (Node::Foreign(path), path),
            &Callee::OnOutside { origin, method } => (Node::OnOutside { origin, method }, origin),
        };
        edges.push(site.to(node));
        let result = self.supplied(typed.inference.expr_type(call.expr), caller);
        self.push_handed(site, passed().chain([result]), path, edges);
    }

    fn push_guess(&self, site: Edge, name: Name, candidates: &[DefId], edges: &mut Vec<Edge>) {
        let site = site.guessed_if(true);
        edges.push(site.to(Node::Unresolved(name)));
        for &candidate in candidates {
            edges.push(site.to(self.unknown_instance(candidate)));
            if self.is_function(candidate) {
                let result = self.program.signature(candidate).result.substitute(&[]);
                if self.needs_drop(result) {
                    edges.push(Edge {
                        kind: EdgeKind::Drop,
                        ..site.to(Node::Drop(result))
                    });
                }
            }
        }
        for (index, gap) in self.defs().gaps().iter().enumerate() {
            if gap
                .mentions
                .as_ref()
                .is_none_or(|names| names.contains(&name))
            {
                edges.push(site.to(Node::Gap(index)).under(gap.cfg));
            }
        }
    }

    /// `def`, where nothing is known of its type arguments.
    fn unknown_instance(&self, def: DefId) -> Node {
        if self.program.declaring_trait(def).is_some() && !self.is_written(def) {
            return Node::Declaration(def);
        }
        Node::Function(self.program.identity(def).map_args(|_| Ty::UNKNOWN))
    }

    /// Unread items that may hold an impl of the trait `owner`.
    pub(super) fn push_gaps_naming(&self, site: Edge, owner: DefId, edges: &mut Vec<Edge>) {
        let defs = self.defs();
        let may_implement = |&index: &usize| {
            let gap = &defs.gaps()[index];
            let (writer, declarer) = (defs[gap.within].krate, defs[owner].krate);
            let may_write_one = match &gap.mentions {
                Some(names) => names.contains(&defs[owner].name),
                None => {
                    !defs.is_stub(owner)
                        && (writer == declarer || defs.depends_on(writer, declarer))
                }
            };
            may_write_one || self.program.impls_of_trait(owner).contains(&gap.within)
        };
        let gaps = self.gaps_naming.get(owner, || {
            (0..defs.gaps().len()).filter(may_implement).collect()
        });
        let edge = |&index: &usize| {
            site.guessed_if(true)
                .to(Node::Gap(index))
                .under(defs.gaps()[index].cfg)
        };
        edges.extend(gaps.iter().map(edge));
    }

    /// Unread items may call whatever their tokens name.
    pub(super) fn gap_edges(&self, index: usize) -> Vec<Edge> {
        let gap = &self.defs().gaps()[index];
        let site = Edge::new(Node::Unread, EdgeKind::Unread, gap.span).guessed_if(true);
        let Some(mentions) = &gap.mentions else {
            return vec![site];
        };
        let mut edges = Vec::new();
        for &name in mentions {
            edges.push(site.to(Node::Unresolved(name)));
            let named = self.named(name).iter().copied();
            let runs = named.filter(|&def| {
                !self.defs().is_stub(def) && (self.is_function(def) || self.is_written(def))
            });
            edges.extend(runs.map(|def| site.to(self.unknown_instance(def))));
        }
        edges
    }

    /// Constructions, macro calls and unread code.
    fn push_uncalled(
        &self,
        caller: Instance,
        typed: Typed<'_>,
        expr: ExprId,
        kind: &ExprKind,
        edges: &mut Vec<Edge>,
    ) {
        let edge = |to, kind, span| Edge {
            expr: Some(expr),
            ..Edge::new(to, kind, span)
        };
        let whole = typed.body[expr].span;
        let mut construct = |path: &crate::syntax::Path| {
            let made = match typed.inference.expr_referent(expr) {
                Referent::Constructor(def) => Res::Def(def),
                Referent::Foreign(path) if is_type_like(&path) => Res::Foreign(path),
                _ => return,
            };
            let span = path.segments.last().map_or(whole, |last| last.ident.span);
            edges.push(edge(Node::Construct(made), EdgeKind::Construct, span));
        };
        match kind {
            ExprKind::Path(path) => construct(path),
            ExprKind::Struct { path, .. } => construct(path),
            ExprKind::Macro { used, expansion } => {
                let site = |res| edge(Node::Macro(res), EdgeKind::Macro, used.ident.span);
                match used.target {
                    MacroTarget::Known(id) => edges.push(site(Res::Def(DefId(id)))),
                    MacroTarget::Unknown(path) => {
                        edges.push(site(Res::Foreign(path)));
                        if let ExprKind::Opaque { found, .. } = &typed.body[*expansion].kind {
                            let types = found.iter().map(|&expr| {
                                self.supplied(typed.inference.expr_type(expr), caller)
                            });
                            self.push_handed(site(Res::Foreign(path)), types, path, edges);
                        }
                    }
                    MacroTarget::Local => {}
                }
            }
            ExprKind::Select { arms, .. } => {
                edges.push(edge(Node::Select, EdgeKind::Macro, whole));
                for arm in arms {
                    self.push_poll(caller, typed, arm.future, edges);
                }
            }
            ExprKind::Binary(
                BinaryOp::Lt | BinaryOp::Le | BinaryOp::Gt | BinaryOp::Ge,
                left,
                _,
            ) if typed.inference.expr_type(*left).head() == Head::Pointer => {
                edges.push(edge(Node::Address, EdgeKind::Construct, whole));
            }
            ExprKind::Cast(value, _) => {
                let is_address = matches!(
                    typed.inference.expr_type(*value).head(),
                    Head::Pointer | Head::FnPointer | Head::FnItem(_)
                );
                if is_address && typed.inference.expr_type(expr).adt().is_some() {
                    edges.push(edge(Node::Address, EdgeKind::Construct, whole));
                }
            }
            ExprKind::Opaque { why, .. } if *why != Opacity::UnknownMacro => {
                edges.push(edge(Node::Unread, EdgeKind::Unread, whole).guessed_if(true));
            }
            _ => {}
        }
    }
}

/// The first segment of a dependency's path.
pub(super) fn crate_of(path: &str) -> &str {
    path.split("::").next().unwrap_or(path)
}

/// The last segment of a dependency's path.
pub(super) fn last_of(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or(path)
}

/// Whether a dependency's path ends in a name such as types, variants and constants have.
pub(super) fn is_type_like(path: &str) -> bool {
    last_of(path).starts_with(char::is_uppercase)
}
