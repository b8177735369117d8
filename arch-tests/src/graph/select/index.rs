//! Definitions by name, and the workspace's impls by what they are for.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::graph::Graph;
use crate::resolve::{DefId, DefKind, Head};
use crate::syntax::Name;

pub(in crate::graph) type NameIndex = FxHashMap<Name, SmallVec<[DefId; 2]>>;
pub(in crate::graph) type ImplIndex = FxHashMap<DefId, Vec<DefId>>;

impl Graph<'_> {
    /// Every definition with this name, in the workspace or in a stub.
    pub(in crate::graph) fn named(&self, name: Name) -> &[DefId] {
        let index = self.names.get_or_init(|| {
            let mut index = NameIndex::default();
            for def in self.defs().ids() {
                index.entry(self.defs()[def].name).or_default().push(def);
            }
            index
        });
        index.get(&name).map_or(&[], SmallVec::as_slice)
    }

    /// The workspace's modules that may re-export something under this name.
    pub(super) fn exporters(&self, name: Name) -> &[DefId] {
        let defs = self.defs();
        let index = self.exporters.get_or_init(|| {
            let mut index = NameIndex::default();
            for module in defs
                .ids()
                .filter(|&def| !defs.is_stub(def) && self.is_module(def))
            {
                for name in defs.export_candidates(module) {
                    index.entry(name).or_default().push(module);
                }
            }
            index
        });
        index.get(&name).map_or(&[], SmallVec::as_slice)
    }

    /// The struct, enum or trait that an impl is for, behind references and `dyn`.
    pub(in crate::graph) fn subject_of(&self, block: DefId) -> Option<DefId> {
        let ty = self.program.impl_header(block).self_ty.peeled();
        match (ty.head(), ty.arg(0).head()) {
            (Head::Adt(def), _) | (Head::Dyn, Head::Bound(def)) => Some(def),
            _ => None,
        }
    }

    /// The impls for a type, for a reference to it, or for `dyn` of a trait. Sorted.
    pub(in crate::graph) fn impls_for(&self, def: DefId) -> Vec<DefId> {
        let defs = self.defs();
        let indirect = self.own_impls.get_or_init(|| {
            let mut index = ImplIndex::default();
            for id in defs.ids() {
                if let DefKind::Impl(block) = &defs[id].kind
                    && !matches!(block.self_ty, crate::syntax::TypeRef::Path(_))
                    && let Some(subject) = self.subject_of(id)
                {
                    index.entry(subject).or_default().push(id);
                }
            }
            index
        });
        let mut impls = indirect.get(&def).cloned().unwrap_or_default();
        if !matches!(defs[def].kind, DefKind::Trait(_)) {
            impls.extend(self.program.impls_for_type(def));
        }
        impls.sort_unstable();
        impls.dedup();
        impls
    }
}
