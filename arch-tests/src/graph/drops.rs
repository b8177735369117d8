//! Which destructors dropping a value may run.

use std::sync::Arc;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{Edge, EdgeKind, Graph, Node};
use crate::resolve::{DefId, Head, Instance, Ty};
use crate::syntax::Mark;

impl Graph<'_> {
    /// Whether dropping a `ty` may run a `Drop` impl.
    pub fn needs_drop(&self, ty: Ty) -> bool {
        let may_own = match ty.head() {
            Head::Adt(def) => {
                !ty.args().is_empty() || !self.defs().is_stub(def) || self.implements_drop(ty)
            }
            Head::Reference(_) | Head::Unknown | Head::Never | Head::FnItem(_) => false,
            _ => !ty.args().is_empty(),
        };
        may_own && !self.destructors(ty).is_empty()
    }

    pub(super) fn implements_drop(&self, ty: Ty) -> bool {
        ty.adt().is_some()
            && self
                .drop_trait
                .is_some_and(|def| self.may_implement(ty, def))
    }

    /// The types with a `Drop` impl that a `ty` owns, itself included.
    pub(super) fn destructors(&self, ty: Ty) -> Arc<[Ty]> {
        self.destructors.get(ty, || {
            let mut owned = IndexSet::<Ty, FxBuildHasher>::from_iter([ty]);
            if self.is_made_of_arguments(ty) {
                // Its arguments are smaller than it is, so this ends, and their answers are shared.
                self.parts(ty)
                    .iter()
                    .for_each(|&part| owned.extend(self.destructors(part).iter()));
            } else {
                let mut next = 0;
                while let Some(&owner) = owned.get_index(next) {
                    next += 1;
                    owned.extend(
                        self.owned_parts
                            .get(owner, || self.parts(owner).into())
                            .iter(),
                    );
                }
            }
            owned
                .into_iter()
                .filter(|&ty| self.implements_drop(ty))
                .collect()
        })
    }

    fn is_made_of_arguments(&self, ty: Ty) -> bool {
        !matches!(ty.head(), Head::Dyn | Head::Param(_))
            && ty.adt().is_none_or(|def| self.defs().is_stub(def))
    }

    /// What a value of `ty` owns directly.
    fn parts(&self, ty: Ty) -> Vec<Ty> {
        let defs = self.defs();
        match ty.head() {
            Head::Adt(def) if !defs.is_stub(def) => {
                let owner = Instance::new(def, ty.args());
                self.fields(def)
                    .iter()
                    .map(|field| self.supplied(field.ty, owner))
                    .collect()
            }
            Head::Adt(def) if defs[def].marks.has(Mark::Borrows) => Vec::new(),
            Head::Adt(_)
            | Head::Foreign(_)
            | Head::Tuple
            | Head::Array
            | Head::Slice
            | Head::Either
            | Head::Under(_) => ty.args().to_vec(),
            Head::Dyn | Head::Param(_) => self.stand_ins(ty),
            _ => Vec::new(),
        }
    }

    /// The workspace's types that a `dyn` or a type parameter may be. With no bound that narrows
    /// it, it is whatever the caller made, and the caller's to answer for.
    pub(super) fn stand_ins(&self, open: Ty) -> Vec<Ty> {
        let defs = self.defs();
        let traits = open.args().iter().filter_map(|bound| match bound.head() {
            Head::Bound(def) if !defs.is_stub(def) => Some(def),
            Head::Bound(def) if open.head() == Head::Dyn && self.methods(def).next().is_some() => {
                Some(def)
            }
            _ => None,
        });
        let impls = traits
            .take(1)
            .flat_map(|def| self.program.impls_of_trait(def));
        let self_ty = |&block: &DefId| {
            self.program
                .impl_header(block)
                .self_ty
                .substitute(self.generic(block).args())
        };
        let types = impls.filter(|&&block| !defs.is_stub(block)).map(self_ty);
        types.filter(|&ty| self.may_be(ty, open)).collect()
    }

    pub(super) fn destructor_edges(&self, ty: Ty) -> Vec<Edge> {
        let mut edges = Vec::new();
        for method in self
            .drop_trait
            .into_iter()
            .flat_map(|def| self.methods(def))
        {
            let site = Edge::new(Node::Unread, EdgeKind::Drop, self.defs()[method].span);
            for &owned in self.destructors(ty).iter() {
                self.push_call(site, Instance::new(method, &[owned]), &mut edges);
            }
        }
        edges
    }

    /// A stub drops what it takes by value, unless its result, a borrowed parameter or a closure
    /// can receive it. One that is marked `drops` may drop anything that it is given.
    pub(super) fn push_consumed(&self, site: Edge, stub: Instance, edges: &mut Vec<Edge>) {
        let def = &self.defs()[stub.def];
        if def.name == "forget" || !stub.args().iter().any(|&arg| self.needs_drop(arg)) {
            return;
        }
        let signature = self.program.signature(stub.def);
        let (mut taken, mut receivers) = (Vec::new(), vec![signature.result]);
        for &param in &signature.params {
            match param.head() {
                // What it points to or lends, too.
                _ if def.marks.has(Mark::Drops) => param.walk(&mut |part| taken.push(part)),
                Head::Reference(_) => receivers.push(param),
                _ => taken.push(param),
            }
        }
        for predicate in self.program.predicates(stub.def) {
            if matches!(predicate.bound.head(), Head::Bound(def) if self.is_function_trait(def)) {
                receivers.extend(
                    predicate
                        .bound
                        .arg(0)
                        .args()
                        .iter()
                        .filter(|ty| ty.peeled() == **ty),
                );
            }
        }
        let mut kept = FxHashSet::default();
        receivers.retain(|_| !def.marks.has(Mark::Drops));
        for receiver in receivers {
            self.supplied(receiver, stub)
                .walk(&mut |part| kept.extend(self.destructors(part).iter().copied()));
        }
        for param in taken {
            for &owned in self.destructors(self.supplied(param, stub)).iter() {
                if kept.insert(owned) {
                    edges.push(Edge {
                        kind: EdgeKind::Drop,
                        ..site.to(Node::Drop(owned))
                    });
                }
            }
        }
    }
}
