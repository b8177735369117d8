//! What code without a body in the workspace may call: stubs by their bounds, and derives by
//! their fields.

use std::sync::Arc;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::dispatch::for_self;
use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{DefId, DefKind, Head, Instance, Predicate, Res, Selection, Ty, Tys};
use crate::syntax::{Cfg, Mark, Name};
use crate::workspace::Span;

/// A bound with more edges stays a [`Node::Bound`]. Otherwise each pair of a type and a serialiser
/// would have all the methods of the latter.
const MAX_COPIED: usize = 12;

/// A field of a struct or of a variant.
pub(super) struct Field {
    /// In terms of the type's own parameters.
    pub ty: Ty,
    pub name: Name,
    pub span: Span,
    pub cfg: Cfg,
}

impl Graph<'_> {
    pub(super) fn callbacks(&self, function: Instance) -> Vec<Edge> {
        let (defs, def) = (self.defs(), function.def);
        let mut edges = Vec::new();
        if !self.is_function(def) {
            return edges;
        }
        let site = Edge::new(Node::Unread, EdgeKind::Callback, defs[def].span);
        if self.is_derived(def) {
            self.push_fields(site, function, &mut edges);
        }
        self.push_bounds_of(site, function, &mut edges);
        if let Some(owner) = self
            .program
            .declaring_trait(def)
            .filter(|_| defs.is_stub(def))
        {
            if !defs[def].marks.has(Mark::Required) {
                let args: Tys = (0..self.program.param_count(owner))
                    .map(|index| function.arg(index))
                    .collect();
                self.push_bound(
                    site,
                    Predicate {
                        subject: args[0],
                        bound: Ty::new(Head::Bound(owner), &args[1..]),
                    },
                    &mut edges,
                );
            }
            // A stub's impl leaves out its methods, so the trait's stands in for them.
            if let Selection::Exact(targets) = self.program.select(function) {
                for via in targets
                    .iter()
                    .filter_map(|target| target.via)
                    .filter(|via| defs.is_stub(via.def))
                {
                    self.push_bounds_of(site, self.chosen_impl(function, via), &mut edges);
                }
            }
        }
        if defs.is_stub(def) {
            self.push_consumed(site, function, &mut edges);
            self.push_handler_conversions(site, function, &mut edges);
        }
        edges.retain(|edge| edge.to != Node::Function(function));
        if edges.len() > 1 {
            let mut seen = FxHashSet::with_capacity_and_hasher(edges.len(), FxBuildHasher);
            edges.retain(|edge| seen.insert((edge.to, edge.span, edge.cfg)));
        }
        edges
    }

    /// A derived method calls the same method of each field.
    fn push_fields(&self, site: Edge, function: Instance, edges: &mut Vec<Edge>) {
        let (Some(block), Some(declared)) = (
            self.holding_impl(function.def),
            self.program.declaration_of(function.def),
        ) else {
            return;
        };
        let mut args: Tys = self
            .header_types(block)
            .map(|arg| arg.substitute(function.args()))
            .collect();
        let of_impl = self.program.param_count(block);
        args.extend(function.args().iter().skip(of_impl).copied());
        let Some(adt) = args[0].adt() else { return };
        let (method, owner) = (
            Instance::new(declared, &args),
            Instance::new(adt, args[0].args()),
        );
        for field in self.fields(adt) {
            let site = Edge {
                span: field.span,
                ..site.under(field.cfg)
            };
            self.push_call(
                site,
                for_self(method, self.supplied(field.ty, owner)),
                edges,
            );
        }
    }

    /// The fields of a struct, of a variant, or of all the variants of an enum.
    pub(super) fn fields(&self, def: DefId) -> Vec<Field> {
        let defs = self.defs();
        let (list, outer) = match &defs[def].kind {
            DefKind::Struct(item) => (&item.fields.list, Cfg::ALWAYS),
            DefKind::Variant(variant) => (&variant.fields.list, variant.cfg),
            DefKind::Enum(_) => {
                return defs
                    .children(def)
                    .iter()
                    .flat_map(|&variant| self.fields(variant))
                    .collect();
            }
            _ => return Vec::new(),
        };
        let typed = list.iter().zip(self.program.field_types(def));
        typed
            .map(|(field, &ty)| Field {
                ty,
                name: field.ident.name,
                span: field.ident.span,
                cfg: outer.and(field.cfg),
            })
            .collect()
    }

    fn push_bounds_of(&self, site: Edge, owner: Instance, edges: &mut Vec<Edge>) {
        let declarer = self.program.declaring_trait(owner.def);
        // A trait's own bounds are for the methods that rely on them, which are not all.
        let inherited = declarer.map_or(&[][..], |declarer| self.program.predicates(declarer));
        for predicate in self.program.predicates(owner.def) {
            if inherited.contains(predicate) {
                continue;
            }
            let subject = self.supplied(predicate.subject, owner);
            let bound = self.program.instantiate(predicate.bound, owner.args());
            // Many functions have the same bound on the same type.
            let node = Node::Bound(Predicate { subject, bound });
            match self.edges(node).unwrap_or_default() {
                many if many.len() > MAX_COPIED => edges.push(site.to(node)),
                few => edges.extend(few.iter().map(|&edge| Edge {
                    span: site.span,
                    ..edge
                })),
            }
        }
    }

    pub(super) fn bound_edges(&self, predicate: Predicate) -> Vec<Edge> {
        let (defs, mut edges) = (self.defs(), Vec::new());
        // No path shows their place, so any will do that no edit can move.
        let nowhere = defs[defs.std_root()].span;
        self.push_bound(
            Edge::new(Node::Unread, EdgeKind::Callback, nowhere),
            predicate,
            &mut edges,
        );
        edges
    }

    /// The methods that a bound lets outside code call.
    pub(super) fn push_bound(&self, site: Edge, predicate: Predicate, edges: &mut Vec<Edge>) {
        let Head::Bound(written) = predicate.bound.head() else {
            if let Head::ForeignBound(path) = predicate.bound.head() {
                self.push_handed(site, [predicate.subject], path, edges);
            }
            return;
        };
        let defs = self.defs();
        if matches!(
            predicate.subject.head(),
            Head::FnPointer | Head::FnItem(_) | Head::Future
        ) || self.is_function_trait(written)
        {
            return;
        }
        let is_ordering = matches!(defs[written].name.as_str(), "Ord" | "PartialOrd");
        for implied in self.program.with_supertraits(predicate) {
            let Head::Bound(owner) = implied.bound.head() else {
                continue;
            };
            if is_ordering && defs[owner].name == "PartialEq" {
                continue;
            }
            let args = implied.trait_args();
            self.push_methods(site, owner, &args, edges);
            for &member in defs.children(owner) {
                self.push_associated(site, member, &args, edges);
            }
        }
    }

    /// What a method gives back is used through the bounds of its type: the iterator of an `IntoIterator`.
    fn push_associated(&self, site: Edge, member: DefId, args: &[Ty], edges: &mut Vec<Edge>) {
        let defs = self.defs();
        let DefKind::Alias(alias) = &defs[member].kind else {
            return;
        };
        if alias.bounds.is_empty() {
            return;
        }
        let params: Tys = (0..args.len()).map(Ty::param).collect();
        let subject = self
            .program
            .instantiate(Ty::new(Head::Projection(member), &params), args);
        if subject.adt().is_none() {
            return;
        }
        for path in &alias.bounds {
            for meaning in defs.resolve(defs[member].scope, path, crate::resolve::Namespace::Types)
            {
                if let Res::Def(owner) = meaning.res {
                    self.push_methods(site, owner, &[subject], edges);
                }
            }
        }
    }

    fn push_methods(&self, site: Edge, owner: DefId, args: &[Ty], edges: &mut Vec<Edge>) {
        for &method in self.called_back(owner).iter() {
            let mut args = Tys::from_slice(args);
            // The method's own type arguments are the outside caller's to choose.
            let chosen = self.chosen_outside;
            args.resize(self.program.param_count(method).max(args.len()), chosen);
            let start = edges.len();
            self.push_call(site, Instance::new(method, &args), edges);
            edges
                .extract_if(start.., |edge| !self.is_called_back_for(method, edge.to))
                .for_each(drop);
        }
    }

    /// A trait's required methods, and the provided ones that the workspace overrides.
    pub(super) fn called_back(&self, owner: DefId) -> Arc<[DefId]> {
        self.called_back.get(owner, || {
            let defs = self.defs();
            let impls = self
                .program
                .impls_of_trait(owner)
                .iter()
                .filter(|&&block| !defs.is_stub(block));
            let overridden: FxHashSet<Name> = impls
                .flat_map(|&block| self.methods(block))
                .map(|method| defs[method].name)
                .collect();
            let counts = |&method: &DefId| {
                !defs.is_stub(method)
                    || defs[method].marks.has(Mark::Required)
                    || overridden.contains(&defs[method].name)
            };
            self.methods(owner).filter(counts).collect()
        })
    }
}
