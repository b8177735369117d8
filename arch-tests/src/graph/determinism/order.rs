//! Follows an iterator in hash order to where it ends, to see whether the order can matter.

use rustc_hash::FxHashSet;

use super::keys::Distinct;
use super::{Determinism, Nondeterminism, Verdict};
use crate::graph::layout::{arguments, expressions};
use crate::graph::{Edge, EdgeKind, Layout, Match, Node, Resolution};
use crate::resolve::{CallKind, Head, Instance, Referent, Ty, Typed};
use crate::syntax::{ExprId, ExprKind, Mark, PatId, PatKind, StatementKind};
use crate::workspace::Span;

/// An iterator is followed into this many functions that it is passed to, one inside another.
const MAX_PASSING: usize = 8;

/// Hash order comes out of a call.
#[derive(Clone, Copy)]
pub(super) struct Revealed {
    answer: Match,
    distinct: Distinct,
    /// As the call's own result, and not inside a stub that the collection was given to.
    is_result: bool,
}

/// What becomes of an iterator. The worse is the greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fate {
    Harmless,
    Returned(Distinct),
    Matters(Span),
}

/// One body in which an iterator is followed.
pub(super) struct Follower<'a> {
    pub judge: &'a Determinism<'a>,
    pub owner: Instance,
    pub typed: Typed<'a>,
    pub layout: std::sync::Arc<Layout>,
    pub edges: std::sync::Arc<[Edge]>,
    depth: usize,
}

impl Determinism<'_> {
    pub(super) fn hash_order(&self, owner: Instance, edge: &Edge, from_root: bool) -> Verdict {
        let revealed = self.reveals(edge)?;
        let matters_at = match self.follower(owner, 0)?.fate_of(edge, revealed) {
            Fate::Harmless => return None,
            // Each caller answers for what it does with the iterator.
            Fate::Returned(_) if !from_root => return None,
            Fate::Returned(_) => None,
            Fate::Matters(span) => Some(span),
        };
        Some((revealed.answer, Nondeterminism::HashOrder(matters_at)))
    }

    fn follower(&self, owner: Instance, depth: usize) -> Option<Follower<'_>> {
        let typed = self.graph.program.typed(owner.def)?.ok()?;
        let (layout, edges) = (
            self.graph.layout(owner.def, typed.body),
            self.graph.edges(Node::Function(owner)).ok()?,
        );
        Some(Follower {
            judge: self,
            owner,
            typed,
            layout,
            edges,
            depth,
        })
    }

    fn reveals(&self, edge: &Edge) -> Option<Revealed> {
        let is_call =
            matches!(edge.kind, EdgeKind::Call(_) | EdgeKind::Callback) && edge.to.may_have_edges();
        is_call.then(|| {
            self.revealed.get(edge.to, || {
                self.reveals_behind(edge.to, &mut |function| self.returns_order(function))
            })
        })?
    }

    /// Looks through the stubs and derives from `start` on, and asks `of_body` about each body.
    fn reveals_behind(
        &self,
        start: Node,
        of_body: &mut dyn FnMut(Instance) -> Option<Revealed>,
    ) -> Option<Revealed> {
        let graph = self.graph;
        let follows = |from: Node, edge: &Edge| {
            edge.kind == EdgeKind::Callback && !self.only_formats_errors(from)
        };
        let each = graph
            .behind(start, follows)
            .into_iter()
            .filter_map(|(resolution, node)| {
                let Node::Function(function) = node else {
                    return None;
                };
                let revealed = if graph.is_written(function.def) {
                    of_body(function)
                } else {
                    self.stub_reveals(function)
                }?;
                let answer = if resolution == Resolution::Guess {
                    Match::Maybe
                } else {
                    revealed.answer
                };
                Some(Revealed {
                    answer,
                    is_result: node == start,
                    ..revealed
                })
            });
        each.reduce(|first, other| {
            if other.answer > first.answer {
                other
            } else {
                first
            }
        })
    }

    /// `unwrap` shows its error only in a panic, and a conversion to `dyn Error` shows nothing.
    fn only_formats_errors(&self, node: Node) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let Some(def) = node.def().filter(|&def| defs.is_stub(def)) else {
            return false;
        };
        let is_error = |predicate: &crate::resolve::Predicate| {
            predicate
                .trait_def()
                .is_some_and(|def| defs[def].name == "Error")
        };
        let name = defs[def].name;
        name.starts_with("unwrap")
            || name.starts_with("expect")
            || name == "from"
            || graph.program.predicates(def).iter().any(is_error)
    }

    fn stub_reveals(&self, function: Instance) -> Option<Revealed> {
        let (graph, defs) = (self.graph, self.graph.defs());
        let is_hashed = |ty: &Ty| {
            ty.peeled()
                .adt()
                .is_some_and(|def| defs[def].marks.has(Mark::Hashed))
        };
        let via = self.impl_of(function)?;
        if !defs[function.def].marks.has(Mark::HashOrder)
            && !defs[via.def].marks.has(Mark::HashOrder)
        {
            return None;
        }
        let header = graph
            .header_types(via.def)
            .map(|ty| ty.substitute(via.args()));
        let collection = header
            .into_iter()
            .find(is_hashed)
            .map_or(Ty::UNKNOWN, Ty::peeled);
        let hashers = collection
            .args()
            .last()
            .copied()
            .unwrap_or(Ty::UNKNOWN)
            .alternatives();
        let answer = hashers
            .map(|(_, hasher)| self.is_random(hasher))
            .max()
            .unwrap_or(Match::Maybe);
        let answer = if self.is_random(collection) == Match::Yes {
            Match::Yes
        } else {
            answer
        };
        let is_set = collection
            .adt()
            .is_some_and(|def| defs[def].name.ends_with("Set"));
        let distinct = Distinct::of_source(&defs[function.def].name, is_set);
        (answer != Match::No).then_some(Revealed {
            answer,
            distinct,
            is_result: true,
        })
    }

    /// Whether a hasher is seeded anew on each run.
    fn is_random(&self, hasher: Ty) -> Match {
        let defs = self.graph.defs();
        let is_seeded = |ty: Ty| {
            ty.adt()
                .is_some_and(|def| defs[def].marks.has(Mark::RandomHasher))
        };
        match hasher.head() {
            Head::Adt(_) if is_seeded(hasher) => Match::Yes,
            Head::Adt(def)
                if !defs.is_stub(def)
                    && !self
                        .graph
                        .held_by(def, crate::syntax::Cfg::ALWAYS, |ty| {
                            is_seeded(ty).then_some(())
                        })
                        .is_empty() =>
            {
                Match::Yes
            }
            Head::Adt(_) => Match::No,
            Head::Foreign(path) if path.ends_with("RandomState") => Match::Yes,
            Head::Foreign(path)
                if self
                    .trust
                    .entries
                    .iter()
                    .any(|entry| entry.covers_path(&path) != Match::No) =>
            {
                Match::No
            }
            Head::Param(_) => Match::Yes,
            _ => Match::Maybe,
        }
    }

    /// Whether a function's result is an iterator in hash order, its own or a callee's.
    fn returns_order(&self, function: Instance) -> Option<Revealed> {
        if !self.returns_iterator(function) {
            return None;
        }
        self.returned.get(function, || {
            let (mut pending, mut seen) =
                (vec![(function, None)], FxHashSet::from_iter([function]));
            let mut worst: Option<Revealed> = None;
            while let Some((function, outer)) = pending.pop() {
                let Some(follower) = self.follower(function, 0) else {
                    continue;
                };
                for edge in follower.edges.iter().filter(|edge| {
                    matches!(edge.kind, EdgeKind::Call(_)) && edge.to.may_have_edges()
                }) {
                    let mut inner = Vec::new();
                    let own = self.reveals_behind(edge.to, &mut |callee| {
                        inner.extend(self.returns_iterator(callee).then_some(callee));
                        None
                    });
                    let assumed = Revealed {
                        answer: Match::Yes,
                        distinct: Distinct::Items,
                        is_result: self.graph.has_body(edge.to),
                    };
                    let Some(Fate::Returned(distinct)) = own
                        .or((!inner.is_empty()).then_some(assumed))
                        .map(|revealed| follower.fate_of(edge, revealed))
                    else {
                        continue;
                    };
                    // Keys are followed through a callee's result only where the items are left as they are.
                    let is_changed = outer == Some(Distinct::Nothing)
                        || own.is_none() && distinct != Distinct::Items;
                    if let Some(own) = own {
                        let distinct = if is_changed {
                            Distinct::Nothing
                        } else {
                            distinct
                        };
                        let joined = |other: Revealed| Revealed {
                            answer: own.answer.max(other.answer),
                            distinct: if other.distinct == distinct {
                                distinct
                            } else {
                                Distinct::Nothing
                            },
                            ..own
                        };
                        worst = Some(worst.map_or(Revealed { distinct, ..own }, joined));
                    }
                    pending.extend(
                        inner
                            .into_iter()
                            .filter(|&callee| seen.insert(callee))
                            .map(|callee| (callee, is_changed.then_some(Distinct::Nothing))),
                    );
                }
            }
            worst
        })
    }

    fn returns_iterator(&self, function: Instance) -> bool {
        let graph = self.graph;
        let result = || {
            graph.program.instantiate(
                graph.program.signature(function.def).result,
                function.args(),
            )
        };
        graph.is_function(function.def)
            && !graph.is_async(function.def)
            && self.is_iterator(result())
    }

    fn is_iterator(&self, ty: Ty) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let is_iterating = |bound: &Ty| matches!(bound.head(), Head::Bound(def) if defs.is_stub(def) && defs[def].name.ends_with("Iterator"));
        match ty.head() {
            Head::Opaque(..) | Head::Dyn => ty.args().iter().any(is_iterating),
            Head::Adt(def) if defs[def].marks.has(Mark::Transparent) => self.is_iterator(ty.arg(0)),
            Head::Adt(def) if defs.is_stub(def) => graph.program.impls_for_type(def).iter().any(|&block| {
                graph.program.impl_header(block).bound.is_some_and(|bound| matches!(bound.head(), Head::Bound(def) if defs[def].name == "Iterator"))
            }),
            _ => false,
        }
    }
}

impl Follower<'_> {
    fn matters(&self, expr: ExprId) -> Fate {
        Fate::Matters(match &self.typed.body[expr].kind {
            ExprKind::MethodCall { method, .. } => method.span,
            _ => self.typed.body[expr].span,
        })
    }

    pub fn type_of(&self, expr: ExprId) -> Ty {
        self.judge
            .graph
            .supplied(self.typed.inference.expr_type(expr), self.owner)
    }

    /// What a call may run.
    pub fn callees(&self, call: ExprId) -> impl Iterator<Item = Node> {
        let own = self.edges.iter().filter(move |edge| {
            edge.expr == Some(call) && edge.kind == EdgeKind::Call(CallKind::Written)
        });
        own.map(|edge| edge.to)
            .filter(|node| !matches!(node, Node::Declaration(_)))
    }

    fn fate_of(&self, edge: &Edge, revealed: Revealed) -> Fate {
        let (Some(call), EdgeKind::Call(CallKind::Written), Node::Function(callee)) =
            (edge.expr, edge.kind, edge.to)
        else {
            return Fate::Matters(edge.span);
        };
        if self.judge.graph.is_written(callee.def) {
            self.value(call, revealed.distinct)
        } else if !revealed.is_result {
            self.stub_consumer(call, callee, revealed.distinct)
        } else if self.passes_effects(call, callee) {
            self.matters(call)
        } else if self.judge.has_mark(callee, Mark::OrderBlind) {
            Fate::Harmless
        } else if self.judge.is_iterator(self.typed.inference.expr_type(call))
            || self.judge.is_iterator(self.type_of(call))
        {
            self.value(call, revealed.distinct)
        } else {
            self.matters(call)
        }
    }

    /// `expr` is an iterator in hash order.
    fn value(&self, mut expr: ExprId, distinct: Distinct) -> Fate {
        let body = self.typed.body;
        while let Some(parent) = self.layout.parent(expr) {
            match &body[parent].kind {
                ExprKind::Block(block) if block.tail != Some(expr) => {
                    let binding =
                        block
                            .statements
                            .iter()
                            .find_map(|statement| match statement.kind {
                                StatementKind::Let { pattern, value, .. }
                                    if value == Some(expr) =>
                                {
                                    Some(pattern)
                                }
                                _ => None,
                            });
                    return binding.map_or(Fate::Harmless, |binding| self.local(binding, distinct));
                }
                ExprKind::Match { value, .. } if *value == expr => return self.matters(parent),
                ExprKind::Block(_)
                | ExprKind::If { .. }
                | ExprKind::Match { .. }
                | ExprKind::Macro { .. }
                | ExprKind::Conditional(..)
                | ExprKind::Borrow(..)
                | ExprKind::Cast(..) => {}
                ExprKind::Return(_)
                    if !self.layout.ancestors(parent).any(|outer| {
                        matches!(
                            body[outer].kind,
                            ExprKind::Closure { .. } | ExprKind::Async(_)
                        )
                    }) =>
                {
                    break;
                }
                ExprKind::Closure { .. } => {
                    let flattened = self.layout.parent(parent).filter(|&call| matches!(&body[call].kind, ExprKind::MethodCall { method, .. } if method.name == "flat_map"));
                    return flattened.map_or(self.matters(expr), |call| {
                        self.consumer(call, parent, Distinct::Nothing)
                    });
                }
                ExprKind::Call { .. } | ExprKind::MethodCall { .. } => {
                    return self.consumer(parent, expr, distinct);
                }
                ExprKind::For { .. } => return self.matters(expr),
                _ => return self.matters(parent),
            }
            expr = parent;
        }
        if self.judge.returns_iterator(self.owner) {
            Fate::Returned(distinct)
        } else {
            self.matters(expr)
        }
    }

    pub fn uses_of(&self, binding: PatId) -> impl Iterator<Item = ExprId> {
        let all = expressions(self.typed.body).map(|(expr, _)| expr);
        all.filter(move |&expr| {
            self.typed.inference.expr_referent(expr) == Referent::Local(binding)
        })
    }

    fn local(&self, binding: PatId, distinct: Distinct) -> Fate {
        let uses: Vec<ExprId> = self.uses_of(binding).collect();
        match self.typed.body[binding].kind {
            PatKind::Wildcard => Fate::Harmless,
            // What one use leaves of it for the next depends on the order.
            PatKind::Name { is_mut: true, .. } if uses.len() > 1 => self.matters(uses[1]),
            PatKind::Name { .. } => uses
                .into_iter()
                .map(|used| self.value(used, distinct))
                .max()
                .unwrap_or(Fate::Harmless),
            _ => Fate::Matters(self.typed.body[binding].span),
        }
    }

    /// `argument` of `call` is an iterator in hash order.
    fn consumer(&self, call: ExprId, argument: ExprId, distinct: Distinct) -> Fate {
        let position = arguments(&self.typed.body[call].kind).position(|other| other == argument);
        let fates = self.callees(call).map(|node| match node {
            Node::Function(callee) if !self.judge.graph.is_written(callee.def) => {
                self.stub_consumer(call, callee, distinct)
            }
            Node::Function(callee) if self.depth < MAX_PASSING => {
                let inner = self.judge.follower(callee, self.depth + 1);
                match inner.as_ref().and_then(|inner| {
                    Some(inner.local(*inner.typed.body.params.get(position?)?, distinct))
                }) {
                    Some(Fate::Returned(distinct)) => self.value(call, distinct),
                    fate => fate.unwrap_or(self.matters(call)),
                }
            }
            _ => self.matters(call),
        });
        fates.max().unwrap_or(self.matters(call))
    }

    fn stub_consumer(&self, call: ExprId, callee: Instance, distinct: Distinct) -> Fate {
        let has = |mark| self.judge.has_mark(callee, mark);
        let name = self.judge.graph.defs()[callee.def].name;
        let is_harmless = match () {
            () if self.passes_effects(call, callee) => false,
            () if has(Mark::KeepsOrder) => {
                return self.value(call, self.after_adapter(call, &name, distinct));
            }
            () if matches!(name.as_str(), "new" | "clone")
                && self.judge.is_iterator(self.type_of(call)) =>
            {
                return self.value(call, distinct);
            }
            () if has(Mark::Sums) => self.is_exact_number(self.type_of(call)),
            () if has(Mark::Collects) => self.is_collected_blindly(call, distinct),
            () => has(Mark::OrderBlind) || has(Mark::TotalSort),
        };
        if is_harmless {
            Fate::Harmless
        } else {
            self.matters(call)
        }
    }

    /// Sums of floats depend on their order.
    fn is_exact_number(&self, ty: Ty) -> bool {
        let defs = self.judge.graph.defs();
        ty.adt()
            .filter(|&def| defs.is_stub(def))
            .is_some_and(|def| match defs[def].name.as_str() {
                "Option" | "Wrapping" | "Saturating" => self.is_exact_number(ty.arg(0)),
                name => name == "Duration" || name.starts_with(['u', 'i']),
            })
    }

    /// `collect`, `from_iter` or `extend`, into something that forgets the order.
    fn is_collected_blindly(&self, call: ExprId, distinct: Distinct) -> bool {
        let (defs, body) = (self.judge.graph.defs(), self.typed.body);
        let extended = arguments(&body[call].kind)
            .next()
            .filter(|_| self.type_of(call) == Ty::UNIT);
        let mut target = self.type_of(extended.unwrap_or(call)).peeled();
        // Behind a lock guard or a box, or in an `Option` that is `None` whichever item was.
        while target.adt().is_some_and(|def| {
            defs[def].marks.has(Mark::Transparent)
                || defs[def].name.ends_with("Guard")
                || defs[def].name == "Option"
        }) {
            target = target.arg(0);
        }
        match target.adt() {
            Some(def) if defs[def].marks.has(Mark::Keyed) => {
                !defs[def].name.ends_with("Map") || distinct == Distinct::Firsts
            }
            _ => self.is_sorted_next(call, extended),
        }
    }

    /// Whether the statement that `call` is, or whose `let` it fills, is followed by a plain sort
    /// of that collection before anything else looks at it.
    fn is_sorted_next(&self, call: ExprId, extended: Option<ExprId>) -> bool {
        let body = self.typed.body;
        let Some((parent, ExprKind::Block(block))) = self
            .layout
            .parent(call)
            .map(|parent| (parent, &body[parent].kind))
        else {
            return false;
        };
        let bound = block
            .statements
            .iter()
            .find_map(|statement| match statement.kind {
                StatementKind::Let { pattern, value, .. } if value == Some(call) => Some(pattern),
                _ => None,
            });
        let (root, fields) = extended.map_or((bound, Vec::new()), |place| self.place(place));
        let is_in_view = |&used: &ExprId| used > call;
        for used in root
            .into_iter()
            .flat_map(|root| self.uses_of(root))
            .filter(is_in_view)
        {
            let receiver = self
                .layout
                .ancestors(used)
                .nth(fields.len())
                .filter(|&receiver| self.place(receiver) == (root, fields.clone()));
            let Some((next, ExprKind::MethodCall { method, .. })) = receiver
                .and_then(|receiver| self.layout.parent(receiver))
                .map(|next| (next, &body[next].kind))
            else {
                return false;
            };
            let sorts = |node| matches!(node, Node::Function(callee) if self.judge.has_mark(callee, Mark::TotalSort));
            if self.callees(next).any(sorts) {
                let is_unconditional = self.layout.parent(next) == Some(parent)
                    && self.layout.cfg(next) == self.layout.cfg(call);
                return is_unconditional;
            }
            if !matches!(
                method.name.as_str(),
                "push" | "extend" | "extend_from_slice" | "len" | "is_empty" | "contains"
            ) {
                return false;
            }
        }
        false
    }

    /// The local that a place starts from, and the fields from there.
    pub fn place(&self, expr: ExprId) -> (Option<PatId>, Vec<crate::syntax::Name>) {
        match (
            &self.typed.body[expr].kind,
            self.typed.inference.expr_referent(expr),
        ) {
            (ExprKind::Field { base, field }, _) => {
                let (root, mut fields) = self.place(*base);
                fields.push(field.name);
                (root, fields)
            }
            (_, Referent::Local(binding)) => (Some(binding), Vec::new()),
            _ => (None, Vec::new()),
        }
    }
}
