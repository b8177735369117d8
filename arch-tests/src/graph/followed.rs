//! The edges that a search follows: not those in closures that an excepted function is given,
//! nor, from async code, those that run on another thread.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::layout::{arguments, expressions, lets, uses_of};
use super::{Edge, EdgeKind, Graph, Node, Search};
use crate::resolve::{CallKind, Head, Instance, Typed};
use crate::syntax::{ExprId, ExprKind, Mark, PatId};

/// Work is followed through this many functions that hand it on to another thread.
const MAX_WRAPPERS: usize = 4;

impl Search<'_> {
    pub(super) fn followed(
        &self,
        node: Node,
        all: Arc<[Edge]>,
        only_async: bool,
        is_root: bool,
    ) -> Arc<[Edge]> {
        let graph = self.graph;
        let is_built = |edge: &Edge| self.cfg.is_compatible_with(edge.cfg);
        let edges = match self.cfg.is_always() || all.iter().all(is_built) {
            true => all,
            false => all.iter().copied().filter(is_built).collect(),
        };
        let written = node
            .def()
            .filter(|&def| graph.is_written(def) && (only_async || !self.except.is_empty()));
        let Some((def, Ok(typed))) = written.and_then(|def| Some((def, graph.program.typed(def)?)))
        else {
            return edges;
        };
        let excepted = passed(typed, &edges).filter(|&(callee, ..)| self.is_excepted(callee));
        let excepted: FxHashSet<ExprId> = excepted
            .filter_map(|(.., argument)| function_written_as(typed, argument))
            .collect();
        let handed_off = match only_async {
            true => graph.handed_off(typed, &edges, MAX_WRAPPERS),
            false => FxHashSet::default(),
        };
        let starts_async = !(only_async && is_root) || graph.is_async(def);
        if starts_async && excepted.is_empty() && handed_off.is_empty() {
            return edges;
        }
        let layout = graph.layout(def, typed.body);
        let counts = |edge: &Edge| {
            // From the inside out: only what async code hands off is left out.
            let (mut is_handed_off, mut counts) = (false, false);
            for expr in edge.expr.into_iter().flat_map(|it| layout.ancestors(it)) {
                if excepted.contains(&expr) {
                    return false;
                }
                is_handed_off |= handed_off.contains(&expr);
                if matches!(typed.body[expr].kind, ExprKind::Async(_)) {
                    counts = !is_handed_off;
                }
            }
            if starts_async { !is_handed_off } else { counts }
        };
        edges.iter().copied().filter(counts).collect()
    }
}

impl Graph<'_> {
    /// The expressions that run, or whose function runs, only on a thread that may block.
    fn handed_off(&self, typed: Typed<'_>, edges: &[Edge], wrappers: usize) -> FxHashSet<ExprId> {
        let mut found = FxHashSet::default();
        for (callee, position, argument) in passed(typed, edges) {
            let may_be_function = typed.inference.expr_type(argument).adt().is_none()
                || matches!(typed.body[argument].kind, ExprKind::Call { .. });
            if let Node::Function(callee) = callee
                && may_be_function
                && self.hands_off(callee, position, wrappers)
            {
                let is_name = matches!(typed.body[argument].kind, ExprKind::Path(_));
                found.extend(function_written_as(typed, argument).or(is_name.then_some(argument)));
            }
        }
        if !found.is_empty() {
            for (local, value) in expressions(typed.body).flat_map(|(_, kind)| lets(kind)) {
                if let Some(function) = function_written_as(typed, value)
                    && is_used_only_in(typed, local, &found)
                {
                    found.insert(function);
                }
            }
        }
        found
    }

    /// Whether all that `callee` does with that argument is to run it on a thread that may block.
    fn hands_off(&self, callee: Instance, position: usize, wrappers: usize) -> bool {
        if !self.is_written(callee.def) {
            return self.defs()[callee.def].marks.has(Mark::BlockingOk);
        }
        let params = &self.program.signature(callee.def).params;
        let is_function = |&ty: &_| {
            let mut is_function = false;
            self.supplied(ty, callee).walk(&mut |part| {
                is_function |= matches!(part.head(), Head::FnPointer | Head::FnItem(_))
                    || matches!(part.head(), Head::Bound(def) if self.is_function_trait(def));
            });
            is_function
        };
        if wrappers == 0 || !params.get(position).is_some_and(is_function) {
            return false;
        }
        let (Some(Ok(typed)), Ok(edges)) = (
            self.program.typed(callee.def),
            self.edges(Node::Function(callee)),
        ) else {
            return false;
        };
        let inner = self.handed_off(typed, &edges, wrappers - 1);
        let param = typed.body.params.get(position);
        param.is_some_and(|&param| is_used_only_in(typed, param, &inner))
    }
}

/// Whether a local is used, and nowhere but inside `places`.
fn is_used_only_in(typed: Typed<'_>, local: PatId, places: &FxHashSet<ExprId>) -> bool {
    let inside: FxHashSet<ExprId> = places
        .iter()
        .flat_map(|&place| super::layout::inside(typed.body, place))
        .collect();
    let mut uses = uses_of(typed, local).peekable();
    uses.peek().is_some() && uses.all(|used| inside.contains(&used))
}

/// The callee, the position and the expression of each argument of the calls that are sure.
fn passed<'a>(
    typed: Typed<'a>,
    edges: &'a [Edge],
) -> impl Iterator<Item = (Node, usize, ExprId)> + 'a {
    let sure = edges.iter().filter(|edge| {
        edge.kind == EdgeKind::Call(CallKind::Written) && !edge.guessed && !edge.dispatched
    });
    sure.flat_map(move |edge| {
        let call = edge.expr.into_iter();
        let all = call.flat_map(move |call| arguments(&typed.body[call].kind));
        all.enumerate()
            .map(|(position, argument)| (edge.to, position, argument))
    })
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
