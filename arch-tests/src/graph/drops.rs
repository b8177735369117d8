//! Which destructors dropping a value may run.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::gather::gather;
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

    pub fn implements_drop(&self, ty: Ty) -> bool {
        ty.adt().is_some()
            && self
                .drop_trait
                .is_some_and(|def| self.may_implement(ty, def))
    }

    /// The types with a `Drop` impl that a `ty` owns, itself included.
    pub(super) fn destructors(&self, ty: Ty) -> Arc<[Ty]> {
        gather(&self.destructors, ty, |owner, parts, found| {
            parts.extend(self.parts(owner));
            found.extend(self.implements_drop(owner).then_some(owner));
        })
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
            Head::Dyn => {
                let mut parts = self.stand_ins(ty);
                parts.extend(self.items_of(ty));
                parts
            }
            Head::Param(_) => self.stand_ins(ty),
            Head::Projection(def) if !defs.is_stub(def) && ty.has_param() => {
                self.values_of_associated(def, ty.arg(0))
            }
            _ => Vec::new(),
        }
    }

    /// What a `dyn` iterator or stream has yet to give.
    fn items_of(&self, erased: Ty) -> impl Iterator<Item = Ty> {
        let defs = self.defs();
        let bindings = erased.args().iter().flat_map(|bound| bound.args());
        bindings.filter_map(move |binding| match binding.head() {
            Head::Binding(def) if defs.is_stub(def) && defs[def].name == "Item" => {
                Some(binding.arg(0))
            }
            _ => None,
        })
    }

    /// What the associated type `declared` is in each impl that the type `open` may have.
    fn values_of_associated(&self, declared: DefId, open: Ty) -> Vec<Ty> {
        let (program, name) = (self.program, self.defs()[declared].name);
        let owner = program.declaring_trait(declared).into_iter();
        owner
            .flat_map(|owner| program.impls_of_trait(owner))
            .filter(|&&block| self.may_be(program.impl_header(block).self_ty, open))
            .flat_map(|&block| program.members(block, name))
            // An impl's own parameters are left open, or a type that wraps them would grow without end.
            .map(|member| program.type_of(member).substitute(&[]))
            .collect()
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
        let fits = |&&block: &&DefId| !defs.is_stub(block) && self.has_bound_items(block, open);
        let types = impls.filter(fits).map(self_ty);
        types.filter(|&ty| self.may_be(ty, open)).collect()
    }

    pub(super) fn destructor_edges(&self, ty: Ty) -> Arc<[Edge]> {
        let all = self.destructors(ty);
        self.destructor_edges.get(all.clone(), || {
            let mut edges = Vec::new();
            for method in self
                .drop_trait
                .into_iter()
                .flat_map(|def| self.methods(def))
            {
                let site = Edge::new(Node::Unread, EdgeKind::Drop, self.defs()[method].span);
                for &owned in all.iter() {
                    self.push_call(site, Instance::new(method, &[owned]), &mut edges);
                }
            }
            edges.into()
        })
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
        if let Some(&last) = signature
            .params
            .last()
            .filter(|_| def.marks.has(Mark::DropsLast))
        {
            for owned in self.destructors(self.supplied(last, stub)).iter() {
                kept.remove(owned);
            }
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
