//! What one name means: in a single scope, and from a place outwards through the preludes.

use super::tables::{
    Binding, Bindings, CrateNames, Entry, Import, ImportId, Names, Progress, Textual, narrower,
};
use super::{DefId, DefKind, Defs, Namespace, Res};
use crate::syntax::{Cfg, Name};

/// Whether a name that is found nowhere may be taken to come from a glob of a dependency.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Guessing {
    Allowed,
    Never,
}

/// The place from which names are looked up, and what the lookups had to do without.
pub(super) struct Lookup<'a> {
    pub defs: &'a Defs,
    pub scope: DefId,
    /// What holds at that place. Meanings that contradict it are left out.
    pub ambient: Cfg,
    pub macros: Textual,
    /// The import that is being resolved, which does not see itself.
    pub importing: Option<ImportId>,
    /// Imports that have to be resolved before the answer counts.
    pub awaited: Vec<ImportId>,
    /// The answer rests on an import that may yet change.
    pub is_provisional: bool,
}

impl<'a> Lookup<'a> {
    pub fn at(defs: &'a Defs, def: DefId) -> Self {
        Self {
            defs,
            scope: defs[def].scope,
            ambient: defs[def].cfg,
            macros: defs.links(def).macros,
            importing: None,
            awaited: Vec::new(),
            is_provisional: false,
        }
    }

    pub fn crate_names(&self) -> &'a CrateNames {
        &self.defs.tables.crates[self.defs[self.scope].krate.0 as usize]
    }

    pub fn can_hold(&self, cfg: Cfg) -> bool {
        cfg.is_always() || (cfg != Cfg::NEVER && cfg.is_compatible_with(self.ambient))
    }

    pub fn import(&mut self, id: ImportId) -> Option<&'a Import> {
        let import = self.defs.tables.import(id);
        match import.progress {
            Progress::Settled => {}
            _ if self.importing == Some(id) => return None,
            Progress::Unvisited => self.awaited.push(id),
            Progress::Started | Progress::Provisional => self.is_provisional = true,
        }
        Some(import)
    }

    /// What a scope declares or imports by name.
    pub fn explicit(&mut self, names: &Names, name: Name, namespace: Namespace) -> Bindings {
        let mut found = Bindings::new();
        for &entry in names.entries.get(&name).into_iter().flatten() {
            match entry {
                Entry::Declared(within, binding) if within == namespace => found.push(binding),
                Entry::Declared(..) => {}
                Entry::Imported(id) => {
                    let all = self
                        .import(id)
                        .into_iter()
                        .flat_map(|it| &it.outcome.bindings);
                    found.extend(all.filter(|it| it.0 == namespace).map(|it| it.1));
                }
            }
        }
        found.retain(|binding| self.can_hold(binding.cfg));
        // One scope can't bind a name twice, so such a foreign item is in another namespace.
        drop_foreign_beside_real(&mut found);
        found
    }

    /// What a scope binds, by name or through its globs.
    pub fn member(&mut self, scope: DefId, name: Name, namespace: Namespace) -> Bindings {
        let Some(names) = self.defs.names(scope) else {
            return Bindings::new();
        };
        let mut found = self.explicit(names, name, namespace);
        if names.globs.is_empty() || self.is_unresolved_import(scope, name, namespace) {
            return found;
        }
        let Some(open) = self.left_open(Cfg::ALWAYS, &found, name, namespace) else {
            return found;
        };
        self.follow_globs(scope, open, |lookup, reach| {
            let Res::Def(target) = reach.target else {
                return None;
            };
            let names = lookup.defs.names(target)?;
            if !names.entries.contains_key(&name) {
                return Some(reach.cfg);
            }
            let own = lookup.explicit(names, name, namespace);
            for binding in own.iter().filter_map(|&it| reach.carry(lookup.defs, it)) {
                lookup.add(&mut found, binding);
            }
            lookup.left_open(reach.cfg, &own, name, namespace)
        });
        found
    }

    /// What a name means at this place.
    pub fn lexical(&mut self, name: Name, namespace: Namespace) -> Bindings {
        let mut found = Bindings::new();
        let mut open = Some(Cfg::ALWAYS);
        if namespace == Namespace::Macros {
            open = self.textual_macros(name, &mut found);
        }
        for scope in self.scopes() {
            let Some(cfg) = open else { break };
            let layer = self.member(scope, name, namespace);
            open = self.add_layer(&mut found, cfg, &layer, name, namespace);
            open = open.filter(|_| !self.is_unresolved_import(scope, name, namespace));
        }
        let Some(open) = open else { return found };
        match namespace {
            Namespace::Macros => {
                let layer = self.crate_macros(name);
                self.add_layer(&mut found, open, &layer, name, namespace);
                drop_foreign_beside_real(&mut found);
            }
            _ => {
                let open = found
                    .iter()
                    .fold(open, |open, it| open.and(it.cfg.negated()));
                if self.can_hold(open) {
                    let layer = self.preludes(name, namespace);
                    self.add_layer(&mut found, open, &layer, name, namespace);
                }
            }
        }
        found
    }

    /// An import of something that could not be read, such as generated code, still hides the name.
    pub fn is_unresolved_import(&self, scope: DefId, name: Name, namespace: Namespace) -> bool {
        let tables = &self.defs.tables;
        tables.unresolved_imports.contains(&(scope, name)) && namespace != Namespace::Macros
    }

    /// The blocks around this place from the inside out, and then its module.
    pub fn scopes(&self) -> impl Iterator<Item = DefId> + use<'a> {
        let defs = self.defs;
        std::iter::successors(Some(self.scope), |&scope| match defs[scope].kind {
            DefKind::Block => defs[scope].parent.map(|parent| defs[parent].scope),
            _ => None,
        })
    }

    pub fn preludes(&mut self, name: Name, namespace: Namespace) -> Bindings {
        let tables = &self.defs.tables;
        if namespace == Namespace::Types {
            if let Some(krate) = self.crate_names().externs.get(&name) {
                return krate.clone();
            }
            if let Some(&primitive) = tables.primitives.get(&name) {
                return Bindings::from_elem(Binding::public(Res::Def(primitive), Cfg::ALWAYS), 1);
            }
        }
        let prelude = tables.prelude.filter(|&prelude| prelude != self.scope);
        prelude.map_or_else(Bindings::new, |it| self.member(it, name, namespace))
    }

    /// The macros that `#[macro_use] extern crate` brings, and those of `std`.
    fn crate_macros(&mut self, name: Name) -> Bindings {
        let std = Res::Def(self.defs.tables.std_root());
        for &krate in self.crate_names().macro_crates.iter().rev().chain([&std]) {
            if let Res::Def(root) = krate {
                let found = self.member(root, name, Namespace::Macros);
                if !found.is_empty() {
                    return found;
                }
            }
        }
        self.preludes(name, Namespace::Macros)
    }

    /// Adds a binding, or widens the condition of one that is there.
    pub fn add(&self, found: &mut Bindings, binding: Binding) {
        if !self.can_hold(binding.cfg) {
            return;
        }
        match found.iter_mut().find(|other| other.res == binding.res) {
            None => found.push(binding),
            Some(other) => {
                other.cfg = other.cfg.or(binding.cfg);
                if narrower(other.visible_in, binding.visible_in) == other.visible_in {
                    other.visible_in = binding.visible_in;
                }
            }
        }
    }

    /// Adds what one scope has under `open`, and gives the condition that is left for the next.
    fn add_layer(
        &self,
        found: &mut Bindings,
        open: Cfg,
        layer: &[Binding],
        name: Name,
        namespace: Namespace,
    ) -> Option<Cfg> {
        for &binding in layer {
            let cfg = open.and(binding.cfg);
            self.add(found, Binding { cfg, ..binding });
        }
        self.left_open(open, layer, name, namespace)
    }

    /// The part of `open` under which nothing in `layer` hides what lies behind it.
    fn left_open(
        &self,
        mut open: Cfg,
        layer: &[Binding],
        name: Name,
        namespace: Namespace,
    ) -> Option<Cfg> {
        for binding in layer.iter().filter(|it| hides(it.res, name, namespace)) {
            if binding.cfg.is_always() {
                return None;
            }
            open = open.and(binding.cfg.negated());
        }
        self.can_hold(open).then_some(open)
    }
}

/// The namespace of a foreign item is not known. It hides what lies behind it only where its
/// spelling makes it a type, a constant or a crate; otherwise both meanings stay.
fn hides(res: Res, name: Name, namespace: Namespace) -> bool {
    match res {
        Res::Def(_) => true,
        Res::Foreign(path) => {
            namespace != Namespace::Macros
                && (name.starts_with(char::is_uppercase) || !path.contains("::"))
        }
    }
}

fn drop_foreign_beside_real(found: &mut Bindings) {
    let is_real = |binding: &Binding| matches!(binding.res, Res::Def(_));
    if found.len() > 1 {
        let real: Bindings = found.iter().copied().filter(is_real).collect();
        found.retain(|it| is_real(it) || !real.iter().any(|r| go_together(r.cfg, it.cfg)));
    }
}

/// Whether one condition implies the other. Two that are merely compatible, such as `unix` and
/// `windows`, are usually meant as alternatives.
pub(super) fn go_together(one: Cfg, other: Cfg) -> bool {
    !one.is_compatible_with(other.negated()) || !other.is_compatible_with(one.negated())
}
