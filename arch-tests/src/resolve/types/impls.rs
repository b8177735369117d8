//! Impls and their members, indexed by trait, by type and by name.

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::resolve::{DefId, DefKind, Head, Program, Ty};
use crate::syntax::Name;

type Few = SmallVec<[DefId; 2]>;

#[derive(Default)]
pub(in crate::resolve) struct ImplIndex {
    of_trait: FxHashMap<DefId, Vec<DefId>>,
    of_type: FxHashMap<DefId, Vec<DefId>>,
    /// Under no key if the impl is for a type parameter.
    of_trait_for: FxHashMap<(DefId, Option<Head>), Few>,
    inherent: FxHashMap<(Head, Name), Few>,
    undeclared: FxHashMap<Name, Few>,
    declared: FxHashMap<Name, Few>,
    in_workspace: FxHashMap<Name, Few>,
    /// By the id of an impl's member.
    declarations: Vec<Option<DefId>>,
}

pub(in crate::resolve) fn last_segment(path: Name) -> &'static str {
    path.as_str()
        .rsplit_once("::")
        .map_or(path.as_str(), |(_, last)| last)
}

/// What impls for `ty` are filed under.
pub(in crate::resolve) fn key_of(ty: Ty) -> Option<Head> {
    match ty.head() {
        // A dependency may export one type under several paths.
        Head::Foreign(path) => Some(Head::Foreign(last_segment(path).into())),
        Head::Dyn => Some(ty.args().first().map_or(Head::Dyn, |bound| bound.head())),
        head @ (Head::Adt(_)
        | Head::Reference(_)
        | Head::Pointer
        | Head::Tuple
        | Head::Array
        | Head::Slice
        | Head::FnPointer
        | Head::Never) => Some(head),
        _ => None,
    }
}

fn listed<'a, K: std::hash::Hash + Eq>(
    map: &'a FxHashMap<K, impl AsRef<[DefId]>>,
    key: &K,
) -> &'a [DefId] {
    map.get(key).map_or(&[], AsRef::as_ref)
}

impl ImplIndex {
    pub fn build(program: &Program) -> Self {
        let defs = program.defs();
        let impls: Vec<DefId> = defs
            .ids()
            .filter(|&def| matches!(defs[def].kind, DefKind::Impl(_)))
            .collect();
        let headers: Vec<_> = impls
            .par_iter()
            .with_min_len(256)
            .map(|&def| program.impl_header(def))
            .collect();
        let mut index = Self {
            declarations: vec![None; defs.count()],
            ..Self::default()
        };
        for (def, header) in impls.into_iter().zip(headers) {
            if let Some(Head::Bound(of_trait)) = header.bound.map(Ty::head) {
                index.of_trait.entry(of_trait).or_default().push(def);
                for &member in defs.children(def) {
                    index.declarations[member.0 as usize] =
                        program.members(of_trait, defs[member].name).next();
                }
            }
            for (_, self_ty) in header.self_ty.alternatives() {
                index.add_impl(program, def, self_ty, header.bound);
            }
        }
        for def in defs
            .ids()
            .filter(|&def| matches!(defs[def].kind, DefKind::Function(_) | DefKind::Const(_)))
        {
            if program.declaring_trait(def).is_some() {
                index.declared.entry(defs[def].name).or_default().push(def);
            }
            if !defs.is_stub(def) {
                index
                    .in_workspace
                    .entry(defs[def].name)
                    .or_default()
                    .push(def);
            }
        }
        index
    }

    fn add_impl(&mut self, program: &Program, def: DefId, self_ty: Ty, bound: Option<Ty>) {
        let (defs, key) = (program.defs(), key_of(self_ty));
        if let Some(adt) = self_ty.adt() {
            self.of_type.entry(adt).or_default().push(def);
        }
        if let Some(Head::Bound(of_trait)) = bound.map(Ty::head)
            && (key.is_some() || matches!(self_ty.head(), Head::Param(_)))
        {
            self.of_trait_for
                .entry((of_trait, key))
                .or_default()
                .push(def);
        }
        for &member in defs.children(def) {
            let name = defs[member].name;
            match (&defs[member].kind, bound, key) {
                (DefKind::Alias(_), ..) => {}
                (_, None, Some(key)) => self.inherent.entry((key, name)).or_default().push(member),
                (_, Some(_), _) if self.declaration_of(member).is_none() => {
                    self.undeclared.entry(name).or_default().push(member);
                }
                _ => {}
            }
        }
    }

    pub fn declaration_of(&self, member: DefId) -> Option<DefId> {
        self.declarations[member.0 as usize]
    }

    pub fn of_trait(&self, def: DefId) -> &[DefId] {
        listed(&self.of_trait, &def)
    }

    pub fn of_type(&self, def: DefId) -> &[DefId] {
        listed(&self.of_type, &def)
    }

    /// The impls of a trait that are for a type with this key; with none, the blanket ones.
    pub fn of_trait_for(&self, def: DefId, key: Option<Head>) -> &[DefId] {
        listed(&self.of_trait_for, &(def, key))
    }

    pub fn inherent(&self, key: Head, name: Name) -> &[DefId] {
        listed(&self.inherent, &(key, name))
    }

    /// Members of impls of a dependency's trait, where no stub declares them.
    pub fn undeclared(&self, name: Name) -> &[DefId] {
        listed(&self.undeclared, &name)
    }

    /// The functions and constants of this name that traits declare.
    pub fn declared(&self, name: Name) -> &[DefId] {
        listed(&self.declared, &name)
    }

    /// Every function and constant of the workspace that has this name.
    pub fn in_workspace(&self, name: Name) -> &[DefId] {
        listed(&self.in_workspace, &name)
    }
}
