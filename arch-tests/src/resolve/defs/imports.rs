//! Resolves imports on demand, each after those that it depends on, and circles to a fixed point.

use rayon::prelude::*;

use super::lookup::{Guessing, Lookup};
use super::paths::{is_keyword, names_of};
use super::tables::{Binding, Bindings, Import, ImportId, Imported, Progress, narrower};
use super::{Defs, ImportUse, Meanings, Namespace, Res};
use crate::syntax::{Anchor, Cfg, ImportKind, Name};

/// Imports that depend on each other and still change after this many rounds are not valid Rust.
const MAX_ROUNDS: usize = 256;
/// Fewer imports are not worth another thread.
const BATCH: usize = 128;

impl Defs {
    /// Resolves `wanted` and all that they need.
    pub(in crate::resolve) fn settle_imports(&mut self, wanted: Vec<ImportId>) {
        let first = self.tables.visited_imports.len();
        let mut stack = wanted;
        stack.reverse();
        for _ in 0..MAX_ROUNDS {
            while let Some(&id) = stack.last() {
                match self.tables.import(id).progress {
                    Progress::Provisional | Progress::Settled => drop(stack.pop()),
                    _ => drop(self.attempt_import(id, &mut stack)),
                }
            }
            let mut changed = false;
            for at in first..self.tables.visited_imports.len() {
                let id = self.tables.visited_imports[at];
                if self.tables.import(id).progress == Progress::Provisional {
                    changed |= self.attempt_import(id, &mut stack);
                }
            }
            if !changed {
                break;
            }
        }
        for &id in &self.tables.visited_imports[first..] {
            self.tables.imports[id.0 as usize].progress = Progress::Settled;
        }
    }

    /// Resolves one import, or else adds those that it waits for to `stack`. Says whether another
    /// round is needed.
    fn attempt_import(&mut self, id: ImportId, stack: &mut Vec<ImportId>) -> bool {
        if self.tables.import(id).progress == Progress::Unvisited {
            self.tables.import_mut(id).progress = Progress::Started;
            self.tables.visited_imports.push(id);
        }
        let mut lookup = Lookup::for_import(self, id);
        let outcome = lookup.imported(self.tables.import(id));
        if !lookup.awaited.is_empty() {
            stack.extend(lookup.awaited.into_iter().rev());
            return true;
        }
        let progress = match lookup.is_provisional {
            true => Progress::Provisional,
            false => Progress::Settled,
        };
        let import = self.tables.import_mut(id);
        let changed = import.outcome != outcome;
        (import.progress, import.outcome) = (progress, outcome);
        changed
    }

    /// Undoes the imports resolved since the last [`Self::finish_imports`], as scopes have grown.
    pub(in crate::resolve) fn forget_imports(&mut self) {
        for id in std::mem::take(&mut self.tables.visited_imports) {
            let import = self.tables.import_mut(id);
            (import.progress, import.outcome) = (Progress::Unvisited, Imported::default());
        }
    }

    /// Resolves for good the imports from `first` on.
    pub(in crate::resolve) fn finish_imports(&mut self, first: usize) {
        let ids = (first as u32..self.tables.imports.len() as u32).map(ImportId);
        let is_needed_by_others = |&id: &ImportId| {
            let import = self.tables.import(id);
            import.is_export || import.written.kind == ImportKind::Glob
        };
        self.settle_imports(ids.clone().filter(is_needed_by_others).collect());
        self.settle_independent_imports(first);
        self.settle_imports(ids.clone().collect());
        self.tables.visited_imports.clear();
        let imports = ids.clone().map(|id| &self.tables.imports[id.0 as usize]);
        let unresolved = imports.filter(|it| it.outcome.bindings.is_empty() && it.cfg.is_always());
        (self.tables.unresolved_imports).extend(unresolved.map(|it| (it.scope, it.name)));
        let written = Vec::from_iter(ids.filter(|&id| !self.is_stub(self.tables.import(id).scope)));
        let uses = written
            .into_par_iter()
            .with_min_len(BATCH)
            .map(|id| self.import_use(id));
        self.uses.extend(uses.collect::<Vec<_>>());
    }

    /// Resolves, in parallel, those from `first` on that need only imports that are settled.
    fn settle_independent_imports(&mut self, first: usize) {
        let attempt = |index: usize| {
            let (id, import) = (ImportId(index as u32), &self.tables.imports[index]);
            let mut lookup = Lookup::for_import(self, id);
            let outcome =
                (import.progress == Progress::Unvisited).then(|| lookup.imported(import))?;
            lookup.awaited.is_empty().then_some((id, outcome))
        };
        let all = (first..self.tables.imports.len())
            .into_par_iter()
            .with_min_len(BATCH);
        for (id, outcome) in all.filter_map(attempt).collect::<Vec<_>>() {
            let import = self.tables.import_mut(id);
            (import.progress, import.outcome) = (Progress::Settled, outcome);
        }
    }

    /// A member's procedural macro has no definition of its own, so its crate stands for it.
    pub(in crate::resolve) fn proc_macro_crate(&self, res: Res) -> Option<Res> {
        let Res::Foreign(path) = res else { return None };
        let (name, _) = path.split_once("::")?;
        let mut crates = self.crates.iter().zip(&self.tables.crates);
        let found = crates.find(|(krate, names)| names.is_proc_macro && krate.name == name);
        found.map(|(krate, _)| Res::Def(krate.root))
    }

    fn import_use(&self, id: ImportId) -> ImportUse {
        let import = self.tables.import(id);
        let bindings = &import.outcome.bindings;
        let mut targets: Vec<Res> = bindings.iter().map(|(_, it)| it.res).collect();
        let is_resolved = !targets.is_empty();
        targets.extend(
            bindings
                .iter()
                .filter_map(|(_, it)| self.proc_macro_crate(it.res)),
        );
        if !is_resolved {
            let path = &import.written.path;
            let (names, mut lookup) = (names_of(path), Lookup::for_import(self, id));
            let mut prefixes = (1..names.len()).rev().map(|end| &names[..end]);
            let deepest = prefixes.find_map(|prefix| {
                Some(lookup.containers(&path.anchor, prefix).0).filter(|it| !it.is_empty())
            });
            targets.extend(deepest.into_iter().flatten().map(|it| it.res));
        }
        targets.sort_unstable();
        targets.dedup();
        ImportUse {
            scope: import.scope,
            owner: import.scope,
            span: import.span,
            cfg: self[import.scope].cfg.and(import.cfg),
            targets,
            is_resolved,
        }
    }
}

impl<'a> Lookup<'a> {
    fn for_import(defs: &'a Defs, id: ImportId) -> Self {
        let import = defs.tables.import(id);
        Self {
            ambient: defs[import.scope].cfg.and(import.cfg),
            macros: import.macros,
            importing: Some(id),
            ..Self::at(defs, import.scope)
        }
    }

    fn imported(&mut self, import: &Import) -> Imported {
        let (anchor, names) = (&import.written.path.anchor, names_of(&import.written.path));
        let mut outcome = Imported::default();
        let mut bind = |namespace, binding: Binding| {
            let binding = Binding {
                res: binding.res,
                cfg: import.cfg.and(binding.cfg),
                visible_in: narrower(import.visible_in, binding.visible_in),
            };
            outcome.bindings.push((namespace, binding));
        };
        let named = names
            .split_last()
            .filter(|(last, _)| import.written.kind == ImportKind::Named && !is_keyword(**last));
        let is_guess = match named {
            Some((&name, [])) if !matches!(anchor, Anchor::Crate(_)) => {
                self.single_name(anchor, name, bind);
                false
            }
            Some((&name, prefix)) => {
                let (owners, is_guess) = self.containers(anchor, prefix);
                for owner in owners {
                    self.last_name(owner.res, name, |namespace, binding| {
                        let cfg = owner.cfg.and(binding.cfg);
                        bind(namespace, Binding { cfg, ..binding });
                    });
                }
                is_guess
            }
            None => {
                let (found, is_guess) = self.containers(anchor, &names);
                for it in found {
                    bind(Namespace::Types, Binding::public(it.res, it.cfg));
                }
                is_guess
            }
        };
        outcome.is_guess = is_guess;
        outcome
    }

    /// What the whole of `names` means as a module or type, and whether its start was a guess.
    fn containers(&mut self, anchor: &Anchor, names: &[Name]) -> (Meanings, bool) {
        let mut starts = self.start(anchor, names, Namespace::Types, Guessing::Never);
        let is_guess = starts.is_empty();
        if is_guess {
            starts = self.start(anchor, names, Namespace::Types, Guessing::Allowed);
        }
        let mut found = self.descend(starts, names, Namespace::Types);
        found.retain(|meaning| meaning.segments == names.len());
        (found, is_guess)
    }

    /// `use name;`
    fn single_name(
        &mut self,
        anchor: &Anchor,
        name: Name,
        mut bind: impl FnMut(Namespace, Binding),
    ) {
        for guessing in [Guessing::Never, Guessing::Allowed] {
            let found = Namespace::ALL.map(|within| self.start(anchor, &[name], within, guessing));
            for (namespace, meanings) in Namespace::ALL.into_iter().zip(&found) {
                for it in meanings {
                    bind(namespace, Binding::public(it.res, it.cfg));
                }
            }
            if found.iter().any(|meanings| !meanings.is_empty()) {
                break;
            }
        }
    }

    /// `use owner::name;`
    fn last_name(&mut self, owner: Res, name: Name, mut bind: impl FnMut(Namespace, Binding)) {
        let unlisted = match owner {
            Res::Foreign(_) => {
                let res = self.defs.foreign_member(owner, name).into_iter();
                res.map(|res| Binding::public(res, Cfg::ALWAYS)).collect()
            }
            Res::Def(owner) => {
                let found = Namespace::ALL.map(|within| self.exported(owner, name, within));
                let all: Bindings = found.iter().flatten().copied().collect();
                let (defs, scope) = (self.defs, Some(self.scope));
                let is_visible = |it: &Binding| defs.can_see(scope, it.visible_in);
                // Only the namespaces in which the name is visible are imported.
                let any_visible = all.iter().any(is_visible);
                for (namespace, bindings) in Namespace::ALL.into_iter().zip(found) {
                    for binding in bindings {
                        if is_visible(&binding) {
                            bind(namespace, binding);
                        } else if !any_visible {
                            bind(namespace, Binding::public(binding.res, binding.cfg));
                        }
                    }
                }
                if all.iter().any(|binding| binding.cfg.is_always()) {
                    return;
                }
                self.unlisted(owner, name, &all)
            }
        };
        for binding in unlisted {
            if self.may_be_type(binding.res, name) {
                bind(Namespace::Types, binding);
            }
            bind(Namespace::Values, binding);
            bind(Namespace::Macros, binding);
        }
    }

    /// A foreign item is taken for a macro or a function if it has the name of its own crate
    /// (`glob::glob`), of a primitive (`nom::…::char`) or of a trait in the prelude (a derive).
    fn may_be_type(&mut self, res: Res, name: Name) -> bool {
        let tables = &self.defs.tables;
        let is_crate = matches!(res, Res::Foreign(path) if path.split("::").next() == Some(&name));
        let in_prelude = tables
            .prelude
            .map(|it| self.member(it, name, Namespace::Types));
        let is_trait = in_prelude
            .iter()
            .flatten()
            .any(|it| self.defs.is_trait(it.res));
        !is_crate && !is_trait && !tables.primitives.contains_key(&name)
    }
}
