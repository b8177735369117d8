//! What a path means, segment by segment.

use smallvec::SmallVec;

use super::lookup::{Guessing, Lookup};
use super::tables::{Binding, Bindings, Import};
use super::{CrateId, DefId, DefKind, Defs, Meaning, Meanings, Namespace, Res};
use crate::syntax::{Anchor, Cfg, Name, Path};
use crate::workspace::Edition;

pub(super) fn names_of(path: &Path) -> SmallVec<[Name; 6]> {
    path.segments.iter().map(|it| it.ident.name).collect()
}

pub(super) fn is_keyword(name: Name) -> bool {
    matches!(name.as_str(), "crate" | "self" | "super")
}

impl Lookup<'_> {
    pub fn path(
        &mut self,
        anchor: &Anchor,
        names: &[Name],
        namespace: Namespace,
        guessing: Guessing,
    ) -> Meanings {
        let is_whole = names.len() == 1;
        let first_in = if is_whole {
            namespace
        } else {
            Namespace::Types
        };
        let mut starts = self.start(anchor, names, first_in, guessing);
        // A module with the name of a primitive type, such as `std::str`, leaves the type usable.
        if let (Anchor::Scope, Namespace::Types, [first, rest @ ..]) = (anchor, first_in, names)
            && self.importing.is_none()
            && let Some(&primitive) = self.defs.tables.primitives.get(first)
        {
            for start in &mut starts {
                let next_in = if rest.len() == 1 { namespace } else { first_in };
                if let Some(module) = start.res.def().filter(|&it| self.defs.is_module(it))
                    && (rest.first()).is_none_or(|&it| self.member(module, it, next_in).is_empty())
                {
                    start.res = Res::Def(primitive);
                }
            }
        }
        self.descend(starts, names, namespace)
    }

    /// What the anchor means, with the first segment unless it is `$crate`.
    pub fn start(
        &mut self,
        anchor: &Anchor,
        names: &[Name],
        namespace: Namespace,
        guessing: Guessing,
    ) -> Meanings {
        let defs = self.defs;
        let only = |res, segments| {
            let cfg = Cfg::ALWAYS;
            Meanings::from_buf([Meaning { res, cfg, segments }])
        };
        let krate = defs.crate_of(self.scope);
        let found = match (anchor, names.first()) {
            (Anchor::Crate(krate), _) => {
                return only(Res::Def(defs.crates[*krate as usize].root), 0);
            }
            (Anchor::Type(..), _) => return Meanings::new(),
            (_, None) => return only(Res::Def(krate.root), 0),
            (Anchor::Extern, Some(&name)) => {
                let known = self.crate_names().dependencies.get(&name).copied();
                return only(known.unwrap_or_else(|| defs.tables.outside_crate(name)), 1);
            }
            (_, Some(&name)) if is_keyword(name) => {
                let module = defs.keyword_module(self.scope, name);
                let module = module.filter(|_| namespace == Namespace::Types);
                return module.map_or_else(Meanings::new, |it| only(Res::Def(it), 1));
            }
            (_, Some(&name)) => {
                let is_prefix = names.len() > 1 || self.importing.is_some();
                self.first_name(anchor, name, is_prefix, namespace, guessing)
            }
        };
        let meaning = |it: Binding| Meaning {
            res: it.res,
            cfg: it.cfg,
            segments: 1,
        };
        found.into_iter().map(meaning).collect()
    }

    fn first_name(
        &mut self,
        anchor: &Anchor,
        name: Name,
        is_prefix: bool,
        namespace: Namespace,
        guessing: Guessing,
    ) -> Bindings {
        let krate = self.defs.crate_of(self.scope);
        let is_global = matches!(anchor, Anchor::Global);
        let from_root = krate.edition == Edition::E2015 && (is_global || self.importing.is_some());
        let mut found = match from_root {
            true => self.member(krate.root, name, namespace),
            false => Bindings::new(),
        };
        if !found.is_empty() {
            return found;
        }
        if is_global {
            let externs = self.crate_names().externs.get(&name);
            let externs = externs.filter(|_| namespace == Namespace::Types);
            found.extend(externs.into_iter().flatten().copied());
        } else {
            found = self.lexical(name, namespace);
        }
        if guessing == Guessing::Allowed && is_open(&found) && name != "Self" {
            let guesses = match from_root {
                true => self.guesses([krate.root].into_iter(), name, &found),
                false if is_global => Bindings::new(),
                false => self.guesses(self.scopes(), name, &found),
            };
            found.extend(guesses);
            if found.is_empty() && namespace == Namespace::Types && is_prefix {
                found.extend(
                    self.unlisted_crate(name)
                        .map(|res| Binding::public(res, Cfg::ALWAYS)),
                );
            }
        }
        found
    }

    /// The crate that a path starts with if its first name is in no scope: without reading a
    /// dependency's manifest, there is no telling that `md-5` has the library `md5`.
    fn unlisted_crate(&self, name: Name) -> Option<Res> {
        let may_be_local = |scope| {
            self.defs.gap_may_declare(scope, name)
                || self.is_unresolved_import(scope, name, Namespace::Types)
        };
        if self.defs.is_stub(self.scope) || self.scopes().any(may_be_local) {
            return None;
        }
        let package = self
            .defs
            .package_of_library(self.defs[self.scope].krate, name)?;
        Some(self.defs.tables.outside_crate(package))
    }

    /// Follows the rest of `names` from each of `reached`.
    pub fn descend(
        &mut self,
        mut reached: Meanings,
        names: &[Name],
        namespace: Namespace,
    ) -> Meanings {
        let first = reached.first().map_or(names.len(), |it| it.segments);
        for (at, &name) in names.iter().enumerate().skip(first) {
            let is_last = at + 1 == names.len();
            let namespace = if is_last { namespace } else { Namespace::Types };
            for from in std::mem::take(&mut reached) {
                let segments = at + 1;
                match from.res {
                    _ if from.segments != at => reached.push(from),
                    Res::Foreign(path) => reached.push(Meaning {
                        res: foreign(path, &names[at..]),
                        segments: names.len(),
                        ..from
                    }),
                    Res::Def(owner) => {
                        let found = self.step(owner, name, namespace);
                        if found.is_empty() && !self.defs.is_module(owner) {
                            reached.push(from);
                        }
                        for Binding { res, cfg, .. } in found {
                            let cfg = from.cfg.and(cfg);
                            self.add_meaning(&mut reached, Meaning { res, cfg, segments });
                        }
                    }
                }
            }
        }
        reached
    }

    /// What the next segment means within `owner`.
    fn step(&mut self, owner: DefId, name: Name, namespace: Namespace) -> Bindings {
        if !self.defs.is_module(owner) {
            return self.member(owner, name, namespace);
        }
        if is_keyword(name) {
            let module = self.defs.keyword_module(owner, name).into_iter();
            let binding = |it| Binding::public(Res::Def(it), Cfg::ALWAYS);
            return module.map(binding).collect();
        }
        let mut found = self.exported(owner, name, namespace);
        if is_open(&found) {
            let more = self.unlisted(owner, name, &found);
            found.extend(more);
        }
        found
    }

    /// As [`Self::member`], except that a procedural macro's crate offers others only macros.
    pub fn exported(&mut self, owner: DefId, name: Name, namespace: Namespace) -> Bindings {
        let krate = self.defs[owner].krate;
        let is_proc_macro = self.defs.tables.crates[krate.0 as usize].is_proc_macro;
        if !is_proc_macro || krate == self.defs[self.scope].krate {
            return self.member(owner, name, namespace);
        }
        let res = foreign(self.defs[owner].name, &[name]);
        let count = usize::from(namespace == Namespace::Macros);
        Bindings::from_elem(Binding::public(res, Cfg::ALWAYS), count)
    }

    /// The foreign items that a name may be, which `owner` is not known to have.
    pub fn unlisted(&mut self, owner: DefId, name: Name, found: &[Binding]) -> Bindings {
        match self.defs.foreign_member(Res::Def(owner), name) {
            Some(_) if !found.is_empty() => Bindings::new(),
            Some(res) => Bindings::from_elem(Binding::public(res, Cfg::ALWAYS), 1),
            None => self.guesses([owner].into_iter(), name, found),
        }
    }

    fn add_meaning(&self, all: &mut Meanings, new: Meaning) {
        let is_same = |it: &&mut Meaning| it.res == new.res && it.segments == new.segments;
        match all.iter_mut().find(is_same) {
            _ if !self.can_hold(new.cfg) => {}
            Some(known) => known.cfg = known.cfg.or(new.cfg),
            None => all.push(new),
        }
    }
}

/// Whether there may be builds in which none of the bindings exists.
fn is_open(found: &[Binding]) -> bool {
    !found.iter().any(|binding| binding.cfg.is_always())
}

fn foreign(path: Name, rest: &[Name]) -> Res {
    let mut text = path.as_str().to_owned();
    for name in rest {
        text.push_str("::");
        text.push_str(name);
    }
    Res::Foreign(Name::from(text.as_str()))
}

impl Defs {
    pub(super) fn is_module(&self, def: DefId) -> bool {
        matches!(self[def].kind, DefKind::Module)
    }

    /// The outside dependency of `krate` whose library may be called `name`, though it is not: the
    /// two differ only in their `_`s, or else in whole words at one end (`rust_s3` and `s3`).
    pub(in crate::resolve) fn package_of_library(
        &self,
        krate: CrateId,
        name: Name,
    ) -> Option<Name> {
        let dependencies = &self.tables.crates[krate.0 as usize].dependencies;
        let packages = || {
            self.outside_crates
                .iter()
                .copied()
                .filter(|it| dependencies.contains_key(it))
        };
        let squeezed = |name: &str| name.replace('_', "").to_lowercase();
        let (start, end) = (format!("{name}_"), format!("_{name}"));
        (packages().find(|it| squeezed(it) == squeezed(&name)))
            .or_else(|| packages().find(|it| it.ends_with(&end)))
            .or_else(|| packages().find(|it| it.starts_with(&start)))
            .filter(|_| name.starts_with(char::is_lowercase))
    }

    /// The outside dependencies whose library the workspace calls `name`, unlike their package.
    pub fn packages_of_library(&self, name: Name) -> Vec<Name> {
        let is_used = |import: &&Import| {
            let first = import.written.path.segments.first();
            first.is_some_and(|it| it.ident.name == name) && import.outcome.is_guess
        };
        let users = self
            .tables
            .imports
            .iter()
            .filter(is_used)
            .map(|it| self[it.scope].krate);
        let mut packages: Vec<Name> = users
            .filter_map(|it| self.package_of_library(it, name))
            .collect();
        let is_squeezed = |package: &&Name| package.replace('_', "") == name.as_str();
        packages.extend(self.outside_crates.iter().filter(is_squeezed));
        packages
    }

    /// The module that `crate`, `self` or `super` names in `scope`.
    fn keyword_module(&self, scope: DefId, keyword: Name) -> Option<DefId> {
        let own = self.module_of(scope);
        match keyword.as_str() {
            "crate" => Some(self.crate_of(scope).root),
            "super" => self[own].parent.map(|parent| self.module_of(parent)),
            _ => Some(own),
        }
    }

    /// `owner::name` as a foreign item, if `owner` is outside the workspace and could have it.
    pub(super) fn foreign_member(&self, owner: Res, name: Name) -> Option<Res> {
        match owner {
            Res::Foreign(path) => Some(foreign(path, &[name])),
            Res::Def(def) if !self.is_stub(def) => None,
            Res::Def(def) if !self.is_module(def) && !name.starts_with(char::is_uppercase) => None,
            Res::Def(def) => {
                let mut names: Vec<Name> = self.ancestors(def).map(|it| self[it].name).collect();
                names.reverse();
                names.push(name);
                Some(foreign(names[0], &names[1..]))
            }
        }
    }
}
