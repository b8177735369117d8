//! Where a body may drop a value: each local, temporary or overwritten place that is not plainly
//! moved on first. Unwinding is left out.

use rustc_hash::FxHashSet;

use super::layout::arguments;
use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{CallKind, Callee, DefId, Head, Instance, Referent, Ty, Typed};
use crate::syntax::{
    BinaryOp, Block, ExprId, ExprKind, Name, PatId, PatKind, StatementKind, UnaryOp,
};
use crate::workspace::Span;

/// A local whose drop would run a destructor, and the expression that it is declared for.
#[derive(Clone, Copy, PartialEq)]
struct Local {
    binding: PatId,
    at: ExprId,
}

/// A loop, a labelled block or a closure: something that can be left early.
struct Exit {
    label: Option<Name>,
    is_loop: bool,
    /// How many locals were in scope on entry.
    depth: usize,
    /// The outer locals that are still owned on some way out.
    owned: Vec<PatId>,
}

struct Ownership<'a, 'p> {
    graph: &'a Graph<'p>,
    caller: Instance,
    typed: Typed<'a>,
    in_scope: Vec<Local>,
    /// Those of `in_scope` that may not have been moved.
    owned: Vec<PatId>,
    exits: Vec<Exit>,
    /// How many locals belong to the bodies around the innermost closure.
    floor: usize,
    reported: FxHashSet<Span>,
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
            edges,
        };
        let body = typed.body;
        let of_exprs = (0..body.exprs.len() as u32).map(|id| typed.inference.expr_type(ExprId(id)));
        let of_pats = (0..body.pats.len() as u32).map(|id| typed.inference.pat_type(PatId(id)));
        let types: FxHashSet<Ty> = of_exprs.chain(of_pats).collect();
        if types.into_iter().any(|ty| walk.matters(ty)) {
            walk.function(body.params.iter().copied(), body.root);
        }
    }
}

impl Ownership<'_, '_> {
    fn matters(&self, ty: Ty) -> bool {
        !matches!(ty.head(), Head::Reference(_))
            && self.graph.needs_drop(self.graph.supplied(ty, self.caller))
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
            let Local { binding, at } = self.in_scope[index];
            if self.owned.contains(&binding) {
                self.drop_at(
                    self.typed.inference.pat_type(binding),
                    at,
                    self.typed.body[binding].span,
                );
                self.owned.retain(|&other| other != binding);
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
    fn branch(&mut self, branch: impl FnOnce(&mut Self)) -> Vec<PatId> {
        let before = self.owned.clone();
        self.scoped(branch);
        std::mem::replace(&mut self.owned, before)
    }

    fn merge(&mut self, other: Vec<PatId>) {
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

    fn subpatterns(&self, pat: PatId) -> Vec<PatId> {
        match &self.typed.body[pat].kind {
            PatKind::Name { sub, .. } => sub.iter().copied().collect(),
            PatKind::TupleStruct { fields, .. }
            | PatKind::Tuple(fields)
            | PatKind::Slice(fields) => fields.clone(),
            PatKind::Or(cases) => cases.iter().copied().take(1).collect(),
            PatKind::Struct { fields, .. } => fields.iter().map(|&(_, field)| field).collect(),
            _ => Vec::new(),
        }
    }

    /// Declares the locals of `pat`, and says whether any of them takes a value that matters.
    fn bind(&mut self, pat: PatId, at: ExprId) -> bool {
        let is_binding = matches!(self.typed.body[pat].kind, PatKind::Name { .. })
            && !matches!(
                self.typed.inference.pat_referent(pat),
                Referent::Constructor(_) | Referent::Constant(_)
            );
        if is_binding && self.matters(self.typed.inference.pat_type(pat)) {
            self.in_scope.push(Local { binding: pat, at });
            self.owned.push(pat);
            return true;
        }
        let parts = self.subpatterns(pat).into_iter();
        parts.fold(false, |takes, part| self.bind(part, at) | takes)
    }

    /// Whether a value that matches `pat` keeps something that matters, which no local takes.
    /// The caller knows whether the value is owned.
    fn leaves_behind(&self, pat: PatId) -> bool {
        let ty = self.typed.inference.pat_type(pat);
        let parts = self.subpatterns(pat);
        let constructor = match self.typed.inference.pat_referent(pat) {
            Referent::Constructor(def) => Some(def),
            _ => None,
        };
        match &self.typed.body[pat].kind {
            PatKind::Name { by_ref, .. } if constructor.is_none() => by_ref.is_some(),
            _ if !self.matters(ty) => false,
            PatKind::Wildcard | PatKind::Unknown => true,
            PatKind::Or(cases) => cases.iter().any(|&case| self.leaves_behind(case)),
            _ => {
                let skips = parts
                    .iter()
                    .any(|&part| matches!(self.typed.body[part].kind, PatKind::Rest));
                let mattering = |def| self.fields_that_matter(def, ty).count();
                let taken = parts
                    .iter()
                    .filter(|&&part| self.matters(self.typed.inference.pat_type(part)))
                    .count();
                self.graph.implements_drop(ty)
                    || constructor.map_or(skips, |def| taken < mattering(def))
                    || parts.iter().any(|&part| self.leaves_behind(part))
            }
        }
    }

    fn fields_that_matter(&self, def: DefId, owner: Ty) -> impl Iterator<Item = Ty> {
        let fields = self
            .graph
            .fields(def)
            .into_iter()
            .map(move |field| field.ty.substitute(owner.args()));
        fields.filter(|&ty| self.matters(ty))
    }

    /// Whether a value that does not match `pat` may hold something that matters.
    fn other_cases_matter(&self, pat: PatId) -> bool {
        let ty = self.typed.inference.pat_type(pat);
        let is_plain = |part: PatId| {
            matches!(
                self.typed.body[part].kind,
                PatKind::Name { .. } | PatKind::Wildcard | PatKind::Tuple(_)
            )
        };
        match (self.typed.inference.pat_referent(pat), ty.adt()) {
            (Referent::Constructor(variant), Some(def))
                if self.subpatterns(pat).into_iter().all(is_plain) =>
            {
                let others = self
                    .graph
                    .defs()
                    .children(def)
                    .iter()
                    .filter(|&&other| other != variant);
                others
                    .flat_map(|&other| self.fields_that_matter(other, ty))
                    .next()
                    .is_some()
            }
            _ => true,
        }
    }

    /// Matches `value`, which has been evaluated in place, against `pat`.
    fn destructure(&mut self, value: ExprId, pat: PatId, may_fail: bool) {
        let takes = self.bind(pat, value);
        let is_emptied = !self.leaves_behind(pat) && !(may_fail && self.other_cases_matter(pat));
        if !self.is_place(value) {
            if !is_emptied {
                self.drop_value(value);
            }
        } else if is_emptied && (takes || !self.subpatterns(pat).is_empty() || !may_fail) {
            self.move_out_of(value);
        }
    }

    /// Evaluates the value that patterns are matched against, without dropping it yet.
    fn scrutinee(&mut self, value: ExprId) {
        if self.is_place(value) {
            self.borrowed(value)
        } else {
            self.moved(value)
        }
    }

    fn is_place(&self, expr: ExprId) -> bool {
        match &self.typed.body[expr].kind {
            ExprKind::Path(_) => !matches!(
                self.typed.inference.expr_referent(expr),
                Referent::Constructor(_)
            ),
            ExprKind::Field { .. }
            | ExprKind::Index { .. }
            | ExprKind::Unary(UnaryOp::Deref, _) => true,
            _ => false,
        }
    }

    /// Takes the value out of a local, or out of the only field of one that matters.
    fn move_out_of(&mut self, place: ExprId) {
        match self.typed.body[place].kind {
            ExprKind::Path(_) => {
                if let Referent::Local(binding) = self.typed.inference.expr_referent(place) {
                    self.owned.retain(|&other| other != binding);
                }
            }
            ExprKind::Field { base, .. } if self.matters(self.type_of(place)) => {
                let owner = self.type_of(base);
                let count = match owner.head() {
                    Head::Adt(def) => self.fields_that_matter(def, owner).count(),
                    Head::Tuple => owner
                        .args()
                        .iter()
                        .filter(|&&part| self.matters(part))
                        .count(),
                    _ => 0,
                };
                if count == 1 && !self.graph.implements_drop(owner) {
                    self.move_out_of(base);
                }
            }
            _ => {}
        }
    }

    /// Evaluates `expr` where only its place is used: a value that it makes is a temporary.
    fn borrowed(&mut self, expr: ExprId) {
        match self.typed.body[expr].kind {
            ExprKind::Field { base, .. } | ExprKind::Unary(UnaryOp::Deref, base) => {
                self.borrowed(base)
            }
            ExprKind::Index { base, index } => {
                self.borrowed(base);
                self.moved(index);
            }
            _ if self.is_place(expr) => {}
            _ => self.discarded(expr),
        }
    }

    fn discarded(&mut self, expr: ExprId) {
        self.moved(expr);
        self.drop_value(expr);
    }

    /// Evaluates `expr` where its value goes on to someone else.
    fn moved(&mut self, expr: ExprId) {
        let kind = &self.typed.body[expr].kind;
        match kind {
            _ if self.is_place(expr) => {
                self.borrowed(expr);
                self.move_out_of(expr);
            }
            ExprKind::Borrow(_, place) => self.borrowed(*place),
            ExprKind::Call { .. } | ExprKind::MethodCall { .. } => self.call(expr, kind),
            ExprKind::Format(_)
            | ExprKind::Logged(_)
            | ExprKind::Operands { .. }
            | ExprKind::Opaque { .. } => {
                self.typed
                    .body
                    .for_each_child(expr, |child| self.maybe(|walk| walk.borrowed(child)));
            }
            ExprKind::Binary(BinaryOp::And | BinaryOp::Or, left, right) => {
                self.moved(*left);
                let before = self.owned.clone();
                self.moved(*right);
                self.merge(before);
            }
            ExprKind::Binary(
                BinaryOp::Eq
                | BinaryOp::Ne
                | BinaryOp::Lt
                | BinaryOp::Le
                | BinaryOp::Gt
                | BinaryOp::Ge,
                ..,
            ) => {
                self.typed
                    .body
                    .for_each_child(expr, |child| self.borrowed(child));
            }
            ExprKind::Assign { op, place, value } => self.assign(op.is_none(), *place, *value),
            ExprKind::Block(block) => self.block(block),
            ExprKind::Closure { params, body, .. } => {
                self.function(params.iter().map(|&(param, _)| param), *body)
            }
            ExprKind::Async(body) => self.function(std::iter::empty(), *body),
            ExprKind::Conditional(_, value) => self.maybe(|walk| walk.moved(*value)),
            ExprKind::Let { pattern, value } => {
                self.scrutinee(*value);
                self.destructure(*value, *pattern, true);
            }
            ExprKind::Return(value) => {
                value.iter().for_each(|&value| self.moved(value));
                self.drop_locals(self.floor);
                self.owned.clear();
            }
            ExprKind::Try(value) => {
                self.moved(*value);
                self.branch(|walk| walk.drop_locals(walk.floor));
            }
            ExprKind::Break { label, value } => {
                value.iter().for_each(|&value| self.moved(value));
                self.leave(label.map(|label| label.name));
            }
            ExprKind::Continue { label } => self.leave(label.map(|label| label.name)),
            _ => self.control(expr, kind),
        }
        if self.type_of(expr) == Ty::NEVER && matches!(kind, ExprKind::Call { .. }) {
            self.owned.clear();
        }
    }

    fn control(&mut self, expr: ExprId, kind: &ExprKind) {
        match kind {
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => {
                let mut failed = Vec::new();
                let taken = self.branch(|walk| {
                    let outer = walk.in_scope.len();
                    walk.moved(*condition);
                    let is_outer = |binding: &PatId| {
                        walk.in_scope[outer..]
                            .iter()
                            .all(|local| local.binding != *binding)
                    };
                    failed = walk.owned.iter().copied().filter(is_outer).collect();
                    walk.moved(*then);
                });
                self.owned = failed;
                otherwise
                    .iter()
                    .for_each(|&otherwise| self.moved(otherwise));
                self.merge(taken);
            }
            ExprKind::Match { value, arms } => {
                self.scrutinee(*value);
                let mut ends = Vec::new();
                for arm in arms {
                    ends.extend(self.branch(|walk| {
                        walk.destructure(*value, arm.pattern, false);
                        arm.guard
                            .into_iter()
                            .chain([arm.body])
                            .for_each(|part| walk.moved(part));
                    }));
                }
                self.owned.clear();
                self.merge(ends);
            }
            ExprKind::Loop { label, body } => {
                self.breakable(label.map(|label| label.name), true, |walk| {
                    walk.moved(*body)
                })
            }
            ExprKind::While {
                label,
                condition,
                body,
            } => self.maybe(|walk| {
                walk.breakable(label.map(|label| label.name), true, |walk| {
                    walk.moved(*condition);
                    walk.moved(*body);
                });
            }),
            ExprKind::For {
                label,
                pattern,
                iterable,
                body,
            } => {
                self.moved(*iterable);
                let item = self.typed.inference.pat_type(*pattern);
                let yields_owned = self.matters(item) && self.matters(self.type_of(*iterable));
                // The items answer for an iterator that owns nothing else.
                if !yields_owned
                    || self.leaves_behind(*pattern)
                    || self.graph.implements_drop(self.type_of(*iterable))
                {
                    self.drop_value(*iterable);
                }
                self.maybe(|walk| {
                    walk.breakable(label.map(|label| label.name), true, |walk| {
                        walk.bind(*pattern, expr);
                        walk.moved(*body);
                    });
                });
            }
            ExprKind::Select { arms, otherwise } => {
                for arm in arms {
                    self.maybe(|walk| {
                        walk.bind(arm.pattern, arm.future);
                        [Some(arm.future), arm.condition, Some(arm.body)]
                            .into_iter()
                            .flatten()
                            .for_each(|part| walk.moved(part));
                    });
                }
                otherwise
                    .iter()
                    .for_each(|&otherwise| self.maybe(|walk| walk.moved(otherwise)));
            }
            _ => self
                .typed
                .body
                .for_each_child(expr, |child| self.moved(child)),
        }
    }

    fn block(&mut self, block: &Block) {
        let statements = |walk: &mut Self| {
            for statement in &block.statements {
                let before = if statement.cfg.is_always() {
                    Vec::new()
                } else {
                    walk.owned.clone()
                };
                match statement.kind {
                    StatementKind::Expr(expr) => walk.discarded(expr),
                    StatementKind::Let {
                        pattern,
                        value: Some(value),
                        otherwise,
                        ..
                    } => {
                        walk.scrutinee(value);
                        if let Some(otherwise) = otherwise {
                            walk.branch(|walk| walk.moved(otherwise));
                        }
                        walk.destructure(value, pattern, otherwise.is_some());
                    }
                    StatementKind::Let { pattern, .. } => {
                        let owned = walk.owned.len();
                        walk.bind(pattern, walk.typed.body.root);
                        walk.owned.truncate(owned);
                    }
                }
                walk.merge(before);
            }
            block.tail.iter().for_each(|&tail| walk.moved(tail));
        };
        match block.label {
            Some(label) => self.breakable(Some(label.name), false, statements),
            None if block.is_scope => self.scoped(statements),
            None => statements(self),
        }
    }

    fn assign(&mut self, overwrites: bool, place: ExprId, value: ExprId) {
        self.moved(value);
        match (
            &self.typed.body[place].kind,
            self.typed.inference.expr_referent(place),
        ) {
            (ExprKind::Underscore, _) => self.drop_value(value),
            (_, Referent::Local(binding)) if overwrites => {
                if self.owned.contains(&binding) {
                    self.drop_value(place);
                } else {
                    self.owned.push(binding);
                }
            }
            _ => {
                self.borrowed(place);
                if overwrites {
                    self.drop_value(place);
                }
            }
        }
    }

    fn call(&mut self, expr: ExprId, kind: &ExprKind) {
        if let ExprKind::Call { callee, .. } = kind {
            self.borrowed(*callee);
        }
        let calls = self.typed.inference.calls_at(expr);
        let callee = calls
            .iter()
            .find(|call| call.kind == CallKind::Written)
            .map(|call| &call.callee);
        let known = match callee {
            Some(Callee::Known(alternatives)) => alternatives.first().map(|(_, callee)| callee.def),
            _ => None,
        };
        let takes_self = known.is_some_and(|def| {
            let first = self.graph.program.signature(def).params.first();
            first.is_some_and(|ty| !matches!(ty.head(), Head::Reference(_)))
        });
        for (index, argument) in arguments(kind).enumerate() {
            let is_receiver = index == 0 && matches!(kind, ExprKind::MethodCall { .. });
            if is_receiver && !takes_self {
                self.borrowed(argument);
            } else if callee.is_some() && known.is_none() {
                // Nothing says that a callee that is not known keeps what it is given.
                self.discarded(argument);
            } else {
                self.moved(argument);
            }
        }
    }
}
