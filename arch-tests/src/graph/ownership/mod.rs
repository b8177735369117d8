//! Where a body may drop a value: each local, temporary or overwritten place that is not plainly
//! moved on first. Unwinding is left out.

mod expressions;
mod patterns;

use std::cell::RefCell;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{Head, Instance, Ty, Typed};
use crate::syntax::{ExprId, Name, PatId};
use crate::workspace::Span;

/// A local, or one field of a local that can be taken apart.
#[derive(Clone, Copy, PartialEq)]
struct Part {
    binding: PatId,
    field: Option<Name>,
}

/// A part whose drop would run a destructor, and the expression that it is declared for.
#[derive(Clone, Copy, PartialEq)]
struct Local {
    part: Part,
    ty: Ty,
    at: ExprId,
}

/// A loop, a labelled block or a closure: something that can be left early.
struct Exit {
    label: Option<Name>,
    is_loop: bool,
    /// How many locals were in scope on entry.
    depth: usize,
    /// The outer locals that are still owned on some way out.
    owned: Vec<Part>,
}

struct Ownership<'a, 'p> {
    graph: &'a Graph<'p>,
    caller: Instance,
    typed: Typed<'a>,
    in_scope: Vec<Local>,
    /// Those of `in_scope` that may not have been moved.
    owned: Vec<Part>,
    exits: Vec<Exit>,
    /// How many locals belong to the bodies around the innermost closure.
    floor: usize,
    reported: FxHashSet<Span>,
    mattering: RefCell<FxHashMap<Ty, bool>>,
    edges: &'a mut Vec<Edge>,
}

impl Graph<'_> {
    pub(super) fn push_drops(&self, caller: Instance, typed: Typed<'_>, edges: &mut Vec<Edge>) {
        let mut walk = Ownership {
            graph: self,
            caller,
            typed,
            in_scope: Vec::new(),
            owned: Vec::new(),
            exits: Vec::new(),
            floor: 0,
            reported: FxHashSet::default(),
            mattering: RefCell::default(),
            edges,
        };
        let body = typed.body;
        let of_exprs = (0..body.exprs.len() as u32).map(|id| typed.inference.expr_type(ExprId(id)));
        let of_pats = (0..body.pats.len() as u32).map(|id| typed.inference.pat_type(PatId(id)));
        if of_pats.chain(of_exprs).any(|ty| walk.matters(ty)) {
            walk.function(body.params.iter().copied(), body.root);
        }
    }
}

impl Ownership<'_, '_> {
    fn matters(&self, ty: Ty) -> bool {
        let needs_drop = || self.graph.needs_drop(self.graph.supplied(ty, self.caller));
        !matches!(ty.head(), Head::Reference(_))
            && *self
                .mattering
                .borrow_mut()
                .entry(ty)
                .or_insert_with(needs_drop)
    }

    /// Whether dropping a `whole` may run a destructor that dropping a `part` does not.
    fn owns_more_than(&self, whole: Ty, part: Ty) -> bool {
        let of = |ty| self.graph.destructors(self.graph.supplied(ty, self.caller));
        let of_part = of(part);
        of(whole)
            .iter()
            .any(|owned| of_part.binary_search(owned).is_err())
    }

    fn type_of(&self, expr: ExprId) -> Ty {
        self.typed.inference.expr_type(expr)
    }

    fn drop_at(&mut self, ty: Ty, expr: ExprId, span: Span) {
        if self.matters(ty) {
            let node = Node::Drop(self.graph.supplied(ty, self.caller));
            let edge = Edge {
                expr: Some(expr),
                ..Edge::new(node, EdgeKind::Drop, span)
            };
            if self.reported.insert(span) || !self.edges.contains(&edge) {
                self.edges.push(edge);
            }
        }
    }

    fn drop_value(&mut self, expr: ExprId) {
        self.drop_at(self.type_of(expr), expr, self.typed.body[expr].span);
    }

    /// Drops what is still owned of the locals from `depth` on.
    fn drop_locals(&mut self, depth: usize) {
        for index in depth..self.in_scope.len() {
            let Local { part, ty, at } = self.in_scope[index];
            if self.owned.contains(&part) {
                self.drop_at(ty, at, self.typed.body[part.binding].span);
                self.owned.retain(|&other| other != part);
            }
        }
    }

    fn scoped(&mut self, inside: impl FnOnce(&mut Self)) {
        let depth = self.in_scope.len();
        inside(self);
        self.drop_locals(depth);
        self.in_scope.truncate(depth);
    }

    /// Runs `branch` from the present state, goes back to it, and gives what the branch ended with.
    fn branch(&mut self, branch: impl FnOnce(&mut Self)) -> Vec<Part> {
        let before = self.owned.clone();
        self.scoped(branch);
        std::mem::replace(&mut self.owned, before)
    }

    fn merge(&mut self, other: Vec<Part>) {
        for binding in other {
            if !self.owned.contains(&binding) {
                self.owned.push(binding);
            }
        }
    }

    /// Code that may not run.
    fn maybe(&mut self, inside: impl FnOnce(&mut Self)) {
        let after = self.branch(inside);
        self.merge(after);
    }

    fn function(&mut self, params: impl Iterator<Item = PatId>, body: ExprId) {
        let floor = std::mem::replace(&mut self.floor, self.in_scope.len());
        self.maybe(|walk| {
            for param in params {
                walk.bind(param, body);
                if walk.leaves_behind(param) {
                    walk.drop_at(
                        walk.typed.inference.pat_type(param),
                        body,
                        walk.typed.body[param].span,
                    );
                }
            }
            walk.moved(body);
        });
        self.floor = floor;
    }

    fn breakable(&mut self, label: Option<Name>, is_loop: bool, inside: impl FnOnce(&mut Self)) {
        let depth = self.in_scope.len();
        self.exits.push(Exit {
            label,
            is_loop,
            depth,
            owned: Vec::new(),
        });
        self.scoped(inside);
        let exit = self.exits.pop();
        self.merge(exit.map(|exit| exit.owned).unwrap_or_default());
    }

    fn leave(&mut self, label: Option<Name>) {
        let is_target = |exit: &Exit| {
            if label.is_some() {
                exit.label == label
            } else {
                exit.is_loop
            }
        };
        if let Some(index) = self.exits.iter().rposition(is_target) {
            self.drop_locals(self.exits[index].depth);
            self.exits[index].owned.append(&mut self.owned);
        }
    }
}
