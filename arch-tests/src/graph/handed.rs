//! What a dependency may call on the workspace's types that it is given, where no bound says so.

use super::calls::crate_of;
use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{DefId, Head, Instance, Predicate, Ty, Tys};
use crate::syntax::Name;

impl Graph<'_> {
    /// Adds an edge for each workspace type in `types`, which the dependency's item `path` is given.
    pub(super) fn push_handed(
        &self,
        site: Edge,
        types: impl IntoIterator<Item = Ty>,
        path: Name,
        edges: &mut Vec<Edge>,
    ) {
        let own = self.own_types_in(types);
        let site = Edge {
            kind: EdgeKind::Callback,
            ..site
        };
        edges.extend(own.into_iter().map(|ty| {
            site.to(Node::Handed {
                ty,
                to: Name::from(crate_of(&path)),
            })
        }));
    }

    /// A dependency calls the impls of its own traits, and may call those of any other outside trait.
    pub(super) fn handed_edges(&self, ty: Ty, to: Name) -> Vec<Edge> {
        let defs = self.defs();
        let mut edges = Vec::new();
        for block in ty.adt().into_iter().flat_map(|def| self.impls_for(def)) {
            let header = self.program.impl_header(block);
            let guessed = match header.bound.map(Ty::head) {
                Some(Head::ForeignBound(path)) => crate_of(&path) != to.as_str(),
                Some(Head::Bound(def)) if defs.is_stub(def) => {
                    // A conversion or a destructor is not run on a value that is only lent.
                    if Some(def) == self.drop_trait
                        || matches!(defs[def].name.as_str(), "From" | "TryFrom")
                    {
                        continue;
                    }
                    true
                }
                Some(Head::Unknown) => true,
                _ => continue,
            };
            for method in self.methods(block) {
                let node = self.node(self.instance_for(method, ty));
                edges.push(
                    Edge::new(node, EdgeKind::Callback, defs[method].span)
                        .under(defs[method].cfg)
                        .guessed_if(guessed),
                );
            }
        }
        edges
    }

    /// A framework that takes a function of any signature makes its arguments, and converts its
    /// result, through traits of its own.
    pub(super) fn push_handler_conversions(
        &self,
        site: Edge,
        stub: Instance,
        edges: &mut Vec<Edge>,
    ) {
        let (defs, program) = (self.defs(), self.program);
        if defs.crate_of(stub.def).name == "std" {
            return;
        }
        let is_handler = |&(index, ty): &(usize, &Ty)| {
            let is_called = |it: &Predicate| {
                it.subject == Ty::param(index)
                    && it
                        .trait_def()
                        .is_some_and(|def| self.is_function_trait(def))
            };
            matches!(ty.head(), Head::FnItem(_) | Head::FnPointer)
                && !program.predicates(stub.def).iter().any(is_called)
        };
        let handlers = stub.args().iter().enumerate().filter(is_handler);
        for ty in self.own_types_in(handlers.map(|(_, &ty)| ty)) {
            for &block in ty.adt().map_or(&[][..], |def| program.impls_for_type(def)) {
                if let Some(Head::Bound(owner)) = program.impl_header(block).bound.map(Ty::head)
                    && defs[owner].krate == defs[stub.def].krate
                {
                    let methods = self
                        .methods(block)
                        .map(|method| self.instance_for(method, ty));
                    edges.extend(
                        methods
                            .map(|method| site.to(self.node(method)).under(defs[method.def].cfg)),
                    );
                }
            }
        }
    }

    /// The workspace's types in `types`, and in the signatures of the functions among them.
    fn own_types_in(&self, types: impl IntoIterator<Item = Ty>) -> Tys {
        let mut own = Tys::new();
        let mut note = |part: Ty| {
            if part.adt().is_some_and(|def| !self.defs().is_stub(def)) && !own.contains(&part) {
                own.push(part);
            }
        };
        for ty in types {
            ty.walk(&mut |part| match part.head() {
                Head::FnItem(def) if self.is_function(def) => {
                    let (signature, function) =
                        (self.program.signature(def), Instance::new(def, part.args()));
                    for &written in signature.params.iter().chain([&signature.result]) {
                        self.supplied(written, function).walk(&mut note);
                    }
                }
                _ => note(part),
            });
        }
        own
    }

    /// A method of an impl for `ty`, whose other type arguments a dependency chooses.
    fn instance_for(&self, method: DefId, ty: Ty) -> Instance {
        let header = self
            .holding_impl(method)
            .map(|block| self.program.impl_header(block));
        let written = header.map_or(&[][..], |header| header.self_ty.peeled().args());
        self.program.identity(method).map_args(|param| {
            let position = written.iter().position(|&arg| arg == param);
            position.map_or(self.chosen_outside, |index| ty.arg(index))
        })
    }
}
