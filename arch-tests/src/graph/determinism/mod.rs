//! What makes a run differ from the last: sources, shared state, hash order and unknown dependencies.

mod effects;
mod follow;
mod keys;
mod order;
mod sorted;

use rustc_hash::FxHashSet;

use super::calls::{crate_of, is_type_like, last_of};

use super::{Beyond, Edge, Graph, Judge, Match, Node, Reach, Selected};
use crate::memo::Memo;
use crate::resolve::{DefId, DefKind, Head, Instance, Namespace, Res, Selection, Ty};
use crate::syntax::{Cfg, ConstKind, Mark, Name, Source};
use crate::workspace::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nondeterminism {
    Source(Source),
    Select,
    SharedState,
    /// With the place where the order comes to matter.
    HashOrder(Option<Span>),
    /// Nothing is known of this crate or `extern` function, and `trust` does not cover it.
    Dependency(Name),
    /// It could not be resolved or read.
    Unknown,
}

type Verdict = Option<(Match, Nondeterminism)>;

/// The judge of a `deterministic` rule.
pub struct Determinism<'a> {
    graph: &'a Graph<'a>,
    trust: &'a Selected,
    revealed: Beyond<keys::Distinct>,
    /// Without what the workspace's functions return.
    revealed_by_stubs: Beyond<keys::Distinct>,
    returned: Memo<Instance, Option<order::Revealed>>,
    shared_writes: Reach<'a, 'a>,
}

impl Judge for Determinism<'_> {
    type Cause = Nondeterminism;

    fn node(&self, node: Node) -> Verdict {
        let defs = self.graph.defs();
        match node {
            Node::Select => Some((Match::Yes, Nondeterminism::Select)),
            Node::Address => Some((Match::Yes, Nondeterminism::Source(Source::Address))),
            Node::Unread => Some((Match::Maybe, Nondeterminism::Unknown)),
            Node::Function(function) if self.is_shared_state(function.def) => {
                Some((Match::Yes, Nondeterminism::SharedState))
            }
            Node::Function(function)
                if defs.is_stub(function.def) && self.graph.is_function(function.def) =>
            {
                self.stub(function)
            }
            Node::Function(function) if self.is_extern(function.def) => {
                let is_trusted = self.graph.matches(self.trust, node) != Match::No;
                let name = defs[function.def].name;
                (!is_trusted).then_some((Match::Maybe, Nondeterminism::Dependency(name)))
            }
            Node::Macro(Res::Foreign(path)) if last_of(&path) == "asm" => {
                Some((Match::Maybe, Nondeterminism::Unknown))
            }
            Node::Foreign(path) if !is_type_like(&path) => self.foreign(node, path),
            Node::Macro(Res::Foreign(path)) => self.foreign(node, path),
            Node::Macro(Res::Def(def)) => defs[def]
                .marks
                .0
                .iter()
                .find_map(as_source)
                .map(|source| (Match::Yes, Nondeterminism::Source(source))),
            Node::OnOutside { origin, method } => {
                // The value may be a stub's. A name that only sources have points to one.
                let mut sources = self
                    .stubs_named(method)
                    .map(|def| self.source_of(def, None));
                let source = sources
                    .next()
                    .flatten()
                    .filter(|_| sources.all(|source| source.is_some()));
                let doubt = source.map(|source| (Match::Maybe, Nondeterminism::Source(source)));
                doubt.or_else(|| {
                    self.unknown_crate(
                        node,
                        crate_of(&origin),
                        self.trust
                            .entries
                            .iter()
                            .any(|entry| entry.covers_path(&origin) != Match::No),
                    )
                })
            }
            Node::Unresolved(name) => {
                let is_suspect = |def| {
                    self.source_of(def, None).is_some() || defs.is_marked(def, Mark::HashOrder)
                };
                let is_nowhere = !is_type_like(&name)
                    && !self
                        .graph
                        .named(name)
                        .iter()
                        .any(|&def| self.graph.is_function(def));
                (is_nowhere || self.stubs_named(name).any(is_suspect))
                    .then_some((Match::Maybe, Nondeterminism::Unknown))
            }
            _ => None,
        }
    }

    fn edge(&self, from: Node, edge: &Edge, from_root: bool) -> Verdict {
        match from {
            Node::Function(owner) => self.hash_order(owner, edge, from_root),
            _ => None,
        }
    }
}

fn as_source(mark: &Mark) -> Option<Source> {
    match mark {
        Mark::Source(source) => Some(*source),
        _ => None,
    }
}

impl<'a> Determinism<'a> {
    pub fn new(graph: &'a Graph<'a>, trust: &'a Selected) -> Self {
        let shared_writes = Reach::of(graph, move |node| effects::is_shared_write(graph, node));
        Self {
            graph,
            trust,
            revealed: Beyond::default(),
            revealed_by_stubs: Beyond::default(),
            returned: Memo::default(),
            shared_writes,
        }
    }

    /// A function of an `extern` block is the only kind that a module declares without a body.
    fn is_extern(&self, def: DefId) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let is_scope = |def: DefId| matches!(defs[def].kind, DefKind::Module | DefKind::Block);
        graph.is_function(def) && !graph.is_written(def) && defs[def].parent.is_some_and(is_scope)
    }

    fn stubs_named(&self, name: Name) -> impl Iterator<Item = DefId> {
        let named = self.graph.named(name).iter().copied();
        named.filter(|&def| self.graph.defs().is_stub(def) && self.graph.is_function(def))
    }

    /// The impl that a stub's function is run for: its own, or the one that inherits it.
    fn impl_of(&self, function: Instance) -> Option<Instance> {
        if let Some(block) = self.graph.holding_impl(function.def) {
            return Some(Instance::new(block, function.args()));
        }
        self.graph.program.declaring_trait(function.def)?;
        match self.graph.program.select(function) {
            Selection::Exact(targets) => {
                Some(self.graph.chosen_impl(function, targets.first()?.via?))
            }
            _ => None,
        }
    }

    /// Whether a function has the mark: itself, by its impl, or by the trait's method that it implements.
    fn has_mark(&self, function: Instance, mark: Mark) -> bool {
        let (graph, def) = (self.graph, function.def);
        let related = [
            Some(def),
            graph.holding_impl(def),
            graph.program.declaration_of(def),
        ];
        related
            .into_iter()
            .flatten()
            .any(|def| graph.defs()[def].marks.has(mark))
    }

    fn stub(&self, function: Instance) -> Verdict {
        let defs = self.graph.defs();
        let via = self
            .impl_of(function)
            .map(|via| via.def)
            .filter(|&block| defs.is_stub(block));
        if let Some(source) = self.source_of(function.def, via) {
            return Some((Match::Yes, Nondeterminism::Source(source)));
        }
        let orders_pointers = function.arg(0).head() == Head::Pointer
            && (self.graph.program.declaring_trait(function.def))
                .is_some_and(|of| matches!(defs[of].name.as_str(), "Hash" | "Ord" | "PartialOrd"));
        let reads_pointer_as_number = defs[function.def].name == "transmute"
            && matches!(
                function.arg(0).head(),
                Head::Pointer | Head::Reference(_) | Head::FnPointer
            )
            && (function.arg(1).adt()).is_some_and(|def| {
                matches!(defs[def].name.as_str(), "usize" | "isize" | "u64" | "i64")
            });
        if orders_pointers || reads_pointer_as_number {
            return Some((Match::Yes, Nondeterminism::Source(Source::Address)));
        }
        let krate = defs.crate_of(function.def).name;
        self.unknown_crate(
            Node::Function(function),
            &krate,
            defs.is_marked(function.def, Mark::Pure),
        )
    }

    /// The nearest `source` or `pure` decides: on the function, its impl, the impl's type, and then outwards.
    fn source_of(&self, def: DefId, via: Option<DefId>) -> Option<Source> {
        let defs = self.graph.defs();
        let block = via.or(self.graph.holding_impl(def));
        let near = [
            Some(def),
            block,
            block.and_then(|block| self.graph.subject_of(block)),
        ];
        let outer = defs
            .ancestors(def)
            .chain(block.into_iter().flat_map(|block| defs.ancestors(block)));
        let mut marks = near
            .into_iter()
            .flatten()
            .chain(outer)
            .flat_map(|def| &defs[def].marks.0);
        marks
            .find(|mark| matches!(mark, Mark::Source(_) | Mark::Pure))
            .and_then(as_source)
    }

    /// An item that no stub has is a source if the stub of what holds it is one.
    fn foreign(&self, node: Node, path: Name) -> Verdict {
        let segments: Vec<Name> = path.split("::").map(Name::from).collect();
        let holder = (1..segments.len()).rev().find_map(|length| {
            self.graph
                .defs()
                .resolve_outside(&segments[..length], Namespace::Types)
                .first()?
                .res
                .def()
        });
        match holder.and_then(|holder| self.source_of(holder, None)) {
            Some(source) => Some((Match::Yes, Nondeterminism::Source(source))),
            None => self.unknown_crate(node, crate_of(&path), false),
        }
    }

    fn unknown_crate(&self, node: Node, name: &str, is_vouched_for: bool) -> Verdict {
        let defs = self.graph.defs();
        let stub_name = if matches!(name, "core" | "alloc") {
            "std"
        } else {
            name
        };
        let is_audited = defs
            .crates()
            .iter()
            .any(|krate| krate.name == stub_name && defs[krate.root].marks.has(Mark::Audited));
        let is_known =
            is_audited || is_vouched_for || self.graph.matches(self.trust, node) != Match::No;
        (!is_known).then(|| (Match::Maybe, Nondeterminism::Dependency(Name::from(name))))
    }

    fn is_shared_state(&self, def: DefId) -> bool {
        let (graph, defs) = (self.graph, self.graph.defs());
        let DefKind::Const(constant) = &defs[def].kind else {
            return false;
        };
        let is_shared = |ty: Ty| {
            ty.adt()
                .is_some_and(|def| defs[def].marks.has(Mark::SharedState))
        };
        let ty = graph.program.type_of(def);
        match constant.kind {
            ConstKind::StaticMut => true,
            // Each use of a constant makes a new value, except that a key always opens the same one.
            ConstKind::Const => {
                ty.adt()
                    .is_some_and(|def| defs.is_stub(def) && defs[def].name == "LocalKey")
                    || matches!(ty.head(), Head::Reference(_)) && is_shared(ty.peeled())
            }
            ConstKind::Static => self.holds_any(def, is_shared),
        }
    }

    /// Whether `def` holds such a type, perhaps in something that a `dyn` there may be.
    fn holds_any(&self, def: DefId, is_it: impl Fn(Ty) -> bool) -> bool {
        let graph = self.graph;
        let (mut pending, mut seen) = (vec![def], FxHashSet::from_iter([def]));
        while let Some(holder) = pending.pop() {
            let is_found = |ty: Ty| (is_it(ty) || ty.head() == Head::Dyn).then_some(());
            for held in graph.held_by(holder, Cfg::ALWAYS, is_found) {
                if is_it(held.ty) {
                    return true;
                }
                let is_own = |bound: &Ty| matches!(bound.head(), Head::Bound(def) if !graph.defs().is_stub(def));
                if held.ty.args().iter().any(is_own) {
                    let types = graph.stand_ins(held.ty);
                    if types.iter().any(|&ty| is_it(ty)) {
                        return true;
                    }
                    let types = types.into_iter().filter_map(Ty::adt);
                    pending.extend(types.filter(|&def| seen.insert(def)));
                }
            }
        }
        false
    }
}
