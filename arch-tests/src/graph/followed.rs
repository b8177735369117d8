//! The edges that a search follows: not those in closures that an excepted function is given,
//! nor, from async code, those that run on another thread.

use rustc_hash::FxHashSet;

use super::layout::arguments;
use super::{Edge, EdgeKind, Node, Search};
use crate::resolve::{CallKind, Head, Typed};
use crate::syntax::{ExprId, ExprKind, Mark, SyntaxError};

impl Search<'_> {
    pub(super) fn followed(
        &self,
        node: Node,
        only_async: bool,
        is_root: bool,
    ) -> Result<Vec<Edge>, SyntaxError> {
        let graph = self.graph;
        let mut edges = graph.edges(node)?.to_vec();
        if !self.cfg.is_always() {
            edges.retain(|edge| self.cfg.is_compatible_with(edge.cfg));
        }
        let written = node
            .def()
            .filter(|&def| graph.is_written(def) && (only_async || !self.except.is_empty()));
        let Some((def, Ok(typed))) = written.and_then(|def| Some((def, graph.program.typed(def)?)))
        else {
            return Ok(edges);
        };
        let hidden = self.hidden(typed, &edges, only_async);
        let needs_block = only_async && is_root && !graph.is_async(def);
        if needs_block || !hidden.is_empty() {
            let layout = graph.layout(def, typed.body);
            let is_async = |expr: ExprId| matches!(typed.body[expr].kind, ExprKind::Async(_));
            edges.retain(|edge| {
                let around = || {
                    edge.expr
                        .into_iter()
                        .flat_map(|expr| layout.ancestors(expr))
                };
                !around().any(|expr| hidden.contains(&expr))
                    && (!needs_block || around().any(is_async))
            });
        }
        Ok(edges)
    }

    /// The closures, async blocks and function names that are not looked into.
    fn hidden(&self, typed: Typed<'_>, edges: &[Edge], only_async: bool) -> FxHashSet<ExprId> {
        let defs = self.graph.defs();
        let mut hidden = FxHashSet::default();
        for edge in edges.iter().filter(|edge| {
            edge.kind == EdgeKind::Call(CallKind::Written) && !edge.guessed && !edge.dispatched
        }) {
            let hands_off = only_async
                && edge
                    .to
                    .def()
                    .is_some_and(|def| defs[def].marks.has(Mark::BlockingOk));
            let Some(call) = edge.expr.filter(|_| hands_off || self.is_excepted(edge.to)) else {
                continue;
            };
            for argument in arguments(&typed.body[call].kind) {
                hidden.extend(function_written_as(typed, argument));
                match typed.inference.expr_type(argument).head() {
                    Head::Closure(owner, closure)
                        if hands_off
                            && defs.body(owner).is_some_and(|body| {
                                body.is_ok_and(|body| std::ptr::eq(body, typed.body))
                            }) =>
                    {
                        hidden.insert(closure);
                    }
                    _ => {}
                }
            }
        }
        hidden
    }
}

/// The closure, async block or function name that `argument` is, perhaps borrowed or boxed.
fn function_written_as(typed: Typed<'_>, argument: ExprId) -> Option<ExprId> {
    match &typed.body[argument].kind {
        ExprKind::Closure { .. } | ExprKind::Async(_) => Some(argument),
        ExprKind::Path(_) => matches!(typed.inference.expr_type(argument).head(), Head::FnItem(_))
            .then_some(argument),
        ExprKind::Borrow(_, inner) => function_written_as(typed, *inner),
        ExprKind::Block(block) => function_written_as(typed, block.tail?),
        ExprKind::Call { callee, args } => match (&typed.body[*callee].kind, args.as_slice()) {
            (ExprKind::Path(path), &[only])
                if path
                    .segments
                    .iter()
                    .any(|segment| matches!(segment.ident.name.as_str(), "Box" | "Arc" | "Rc")) =>
            {
                function_written_as(typed, only)
            }
            _ => None,
        },
        _ => None,
    }
}
