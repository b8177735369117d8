//! Following glob imports, and the questions that need all that they bring.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::lookup::{Lookup, go_together};
use super::tables::{Binding, Bindings, Entry, ImportId, InScope, Names, narrower};
use super::{DefId, DefKind, Defs, Namespace, Res};
use crate::syntax::{Cfg, Name};

/// A module that globs reach under more conditions than this counts as reached under any.
const MAX_CONDITIONS: usize = 8;

/// A module or enum that a chain of globs leads to.
#[derive(Clone, Copy)]
pub(super) struct Reach {
    pub target: Res,
    pub cfg: Cfg,
    /// The innermost scope that holds every importer on the way; none if they span crates.
    viewer: Option<DefId>,
    /// That of the least visible glob on the way.
    visible_in: Option<DefId>,
    /// The last glob was itself only taken to come from another.
    is_guess: bool,
}

impl Reach {
    /// A binding of the target as it arrives through the globs, if it does.
    pub fn carry(&self, defs: &Defs, binding: Binding) -> Option<Binding> {
        defs.can_see(self.viewer, binding.visible_in)
            .then(|| Binding {
                res: binding.res,
                cfg: self.cfg.and(binding.cfg),
                visible_in: narrower(self.visible_in, binding.visible_in),
            })
    }
}

impl Lookup<'_> {
    /// Visits what the globs of `scope` lead to. `visit` gives the condition under which to go on
    /// through the globs of that target.
    pub fn follow_globs(
        &mut self,
        scope: DefId,
        cfg: Cfg,
        mut visit: impl FnMut(&mut Self, Reach) -> Option<Cfg>,
    ) {
        let defs = self.defs;
        let start = Reach {
            target: Res::Def(scope),
            cfg,
            viewer: Some(scope),
            visible_in: None,
            is_guess: false,
        };
        let mut queue: SmallVec<[(DefId, Reach); 4]> = SmallVec::from_elem((scope, start), 1);
        let mut seen: FxHashMap<_, SmallVec<[Cfg; 1]>> = FxHashMap::default();
        while let Some((importer, via)) = queue.pop() {
            let viewer = via.viewer.and_then(|it| defs.common_scope(it, importer));
            for &id in defs.names(importer).into_iter().flat_map(|it| &it.globs) {
                if !defs.can_see(via.viewer, defs.tables.import(id).visible_in) {
                    continue;
                }
                let Some(glob) = self.import(id) else {
                    continue;
                };
                for (_, binding) in &glob.outcome.bindings {
                    let mut reach = Reach {
                        target: binding.res,
                        cfg: via.cfg.and(binding.cfg),
                        viewer,
                        visible_in: narrower(via.visible_in, binding.visible_in),
                        is_guess: glob.outcome.is_guess,
                    };
                    if reach.target == start.target || !self.can_hold(reach.cfg) {
                        continue;
                    }
                    let (Some(onward), Res::Def(target)) = (visit(self, reach), reach.target)
                    else {
                        continue;
                    };
                    if defs.names(target).is_none_or(|it| it.globs.is_empty()) {
                        continue;
                    }
                    let known = seen.entry((target, viewer, reach.visible_in)).or_default();
                    if !known.iter().any(|&it| it == onward || it.is_always()) {
                        let is_full = known.len() >= MAX_CONDITIONS;
                        reach.cfg = if is_full { Cfg::ALWAYS } else { onward };
                        known.push(reach.cfg);
                        queue.push((target, reach));
                    }
                }
            }
        }
    }

    /// The foreign items that a name may be, given the globs of dependencies in `scopes`, under the
    /// conditions that `found` leaves open.
    pub fn guesses(
        &mut self,
        scopes: impl Iterator<Item = DefId>,
        name: Name,
        found: &[Binding],
    ) -> Bindings {
        let defs = self.defs;
        let (mut guesses, mut may_be_declared) = (Bindings::new(), false);
        for scope in scopes {
            may_be_declared |= defs.gap_may_declare(scope, name)
                || self.is_unresolved_import(scope, name, Namespace::Types);
            self.follow_globs(scope, Cfg::ALWAYS, |lookup, reach| {
                if let Res::Def(target) = reach.target {
                    may_be_declared |= defs.gap_may_declare(target, name);
                }
                let is_circular = reach.is_guess && lookup.importing.is_some();
                let is_taken = found.iter().any(|it| go_together(it.cfg, reach.cfg));
                let open = found
                    .iter()
                    .fold(reach.cfg, |open, it| open.and(it.cfg.negated()));
                if !is_circular
                    && !is_taken
                    && let Some(res) = defs.foreign_member(reach.target, name)
                {
                    lookup.add(&mut guesses, Binding::public(res, open));
                }
                Some(reach.cfg)
            });
        }
        if may_be_declared {
            guesses.clear();
        }
        guesses
    }

    fn own_traits<'n>(&self, scope: DefId, names: &'n Names) -> &'n [(Name, Binding)] {
        names.own_traits.get_or_init(|| {
            let mut lookup = Lookup::at(self.defs, scope);
            let mut traits = Vec::new();
            for &name in names.entries.keys() {
                let found = lookup.explicit(names, name, Namespace::Types).into_iter();
                traits.extend(
                    found
                        .filter(|it| it.res.def().is_none() || self.defs.is_trait(it.res))
                        .map(|it| (name, it)),
                );
            }
            traits
        })
    }

    /// The traits and foreign items that one scope binds, by name or through its globs.
    fn traits_of(&mut self, scope: DefId) -> Vec<Res> {
        let defs = self.defs;
        let Some(names) = defs.names(scope) else {
            return Vec::new();
        };
        let (mut globbed, mut foreign_globs) = (Vec::new(), Vec::new());
        self.follow_globs(scope, Cfg::ALWAYS, |lookup, reach| {
            let Res::Def(target) = reach.target else {
                foreign_globs.push(reach.target);
                return None;
            };
            let theirs = lookup.own_traits(target, defs.names(target)?).iter();
            globbed.extend(theirs.filter(|(_, it)| reach.carry(defs, *it).is_some()));
            Some(reach.cfg)
        });
        // Another item of the same name may hide a trait.
        globbed.retain(|&(name, binding): &(Name, Binding)| {
            let is_it = |other: &Binding| other.res == binding.res;
            name == "_" || self.member(scope, name, Namespace::Types).iter().any(is_it)
        });
        let all = self.own_traits(scope, names).iter().chain(&globbed);
        all.map(|(_, binding)| binding.res)
            .chain(foreign_globs)
            .collect()
    }
}

impl Defs {
    /// The names that a module may re-export, through its `use` items and through `#[macro_export]`
    /// in the modules below it.
    pub fn export_candidates(&self, module: DefId) -> Vec<Name> {
        let is_export = |id: &ImportId| self.tables.import(*id).is_export;
        let Some(names) = self.names(module) else {
            return Vec::new();
        };
        let is_imported = |it: &Entry| match it {
            Entry::Imported(id) => is_export(id),
            Entry::Declared(namespace, _) => *namespace == Namespace::Macros,
        };
        let imported = names
            .entries
            .iter()
            .filter(|it| it.1.iter().any(is_imported));
        let mut candidates: Vec<Name> = imported.map(|it| *it.0).collect();
        if names.globs.iter().any(is_export) {
            Lookup::at(self, module).follow_globs(module, Cfg::ALWAYS, |_, reach| {
                let names = self.names(reach.target.def()?)?;
                candidates.extend(names.entries.keys());
                Some(reach.cfg)
            });
        }
        candidates.retain(|&name| name != "_");
        candidates
    }

    /// What others reach by those of the [candidates](Self::export_candidates), sorted.
    pub fn exports(&self, module: DefId, candidates: &[Name]) -> Vec<(Name, Namespace, Res)> {
        // In a crate's root, a private `use` is as visible as a `pub(crate)` one.
        let private = self[module].parent.and(Some(module));
        let is_shared = |visible_in: Option<DefId>| private.is_none() || visible_in != private;
        let (mut lookup, mut all) = (Lookup::at(self, module), Vec::new());
        for &name in candidates {
            for namespace in Namespace::ALL {
                let is_own =
                    |def: DefId| self[def].parent == Some(module) && self[def].name == name;
                let mut found = lookup.member(module, name, namespace);
                found.retain(|it| is_shared(it.visible_in) && !it.res.def().is_some_and(is_own));
                all.extend(found.iter().map(|it| (name, namespace, it.res)));
            }
        }
        all.sort_unstable();
        all.dedup();
        all
    }

    /// The traits whose methods can be called in `scope`, sorted. Memoised.
    pub fn traits_in_scope(&self, scope: DefId) -> &[DefId] {
        self.in_scope(scope).map_or(&[], |it| &it.traits)
    }

    /// The foreign items, any of which may be a trait, and the foreign modules whose globs are in
    /// `scope`, sorted. Memoised.
    pub fn foreign_in_scope(&self, scope: DefId) -> &[Name] {
        self.in_scope(scope).map_or(&[], |it| &it.foreign)
    }

    fn in_scope(&self, scope: DefId) -> Option<&InScope> {
        let scope = self[scope].scope;
        Some(self.names(scope)?.in_scope.get_or_init(|| {
            let mut lookup = Lookup::at(self, scope);
            let outer = lookup.scopes().nth(1).or(self.tables.prelude);
            let outer = outer.filter(|&outer| outer != scope);
            let mut all = outer
                .and_then(|it| self.in_scope(it))
                .cloned()
                .unwrap_or_default();
            for res in lookup.traits_of(scope) {
                match res {
                    Res::Def(def) => all.traits.push(def),
                    Res::Foreign(path) => all.foreign.push(path),
                }
            }
            all.traits.sort_unstable();
            all.traits.dedup();
            all.foreign.sort_unstable();
            all.foreign.dedup();
            all
        }))
    }

    pub(super) fn names(&self, scope: DefId) -> Option<&Names> {
        self.links(scope).names.as_deref()
    }

    pub(super) fn is_trait(&self, res: Res) -> bool {
        res.def()
            .is_some_and(|def| matches!(self[def].kind, DefKind::Trait(_)))
    }

    pub(super) fn can_see(&self, viewer: Option<DefId>, visible_in: Option<DefId>) -> bool {
        visible_in.is_none_or(|module| viewer.is_some_and(|it| self.is_within(it, module)))
    }

    fn common_scope(&self, one: DefId, other: DefId) -> Option<DefId> {
        let (mut one, mut other) = (one, other);
        while one != other {
            (one, other) = (one.min(other), self[one.max(other)].parent?);
        }
        Some(one)
    }

    pub(super) fn gap_may_declare(&self, scope: DefId, name: Name) -> bool {
        let mut gaps = self.names(scope).into_iter().flat_map(|it| &it.gaps);
        !self.is_stub(scope)
            && gaps.any(|&gap| {
                let mentions = self.gaps[gap].mentions.as_ref();
                mentions.is_none_or(|names| names.contains(&name))
            })
    }
}
