//! What the path of a macro call means at a place in the text.

use std::sync::Arc;

use super::lookup::{Guessing, Lookup};
use super::paths::names_of;
use super::tables::{Binding, Bindings, ImportId, Textual};
use super::{DefId, DefKind, Defs, Meanings, Namespace, Res};
use crate::syntax::{self, Anchor, Cfg, MacroMeaning, Name, Path};

/// Where a macro is called.
#[derive(Clone, Copy)]
pub struct CallSite {
    pub scope: DefId,
    pub cfg: Cfg,
    pub macros: Textual,
}

impl<'a> Lookup<'a> {
    pub fn for_call(defs: &'a Defs, site: CallSite) -> Self {
        Self {
            ambient: site.cfg,
            macros: site.macros,
            ..Self::at(defs, site.scope)
        }
    }

    /// Adds the `macro_rules!` of that name that come before this place, and gives the condition
    /// under which there is none.
    pub fn textual_macros(&self, name: Name, found: &mut Bindings) -> Option<Cfg> {
        let (defs, mut open) = (self.defs, Cfg::ALWAYS);
        if !defs.tables.macro_names.contains(&name) {
            return Some(open);
        }
        let link = |at: Textual| at.0.map(|at| defs.tables.macro_links[at as usize]);
        let links = std::iter::successors(link(self.macros), |it| link(it.previous));
        for def in links
            .filter_map(|it| it.def)
            .filter(|&it| defs[it].name == name)
        {
            self.add(
                found,
                Binding::public(Res::Def(def), open.and(defs[def].cfg)),
            );
            open = open.and(defs[def].cfg.negated());
            if !self.can_hold(open) {
                return None;
            }
        }
        Some(open)
    }

    /// A macro that is found nowhere is named as well as it can be.
    pub fn macro_or_name(&mut self, anchor: &Anchor, names: &[Name]) -> Vec<(Cfg, MacroMeaning)> {
        let found = self.path(anchor, names, Namespace::Macros, Guessing::Allowed);
        let found = self.defs.macro_alternatives(&found);
        if !found.is_empty() {
            return found;
        }
        let mut providers = self.crate_names().macro_crates.iter().filter_map(|&krate| {
            let name = *names.first().filter(|_| names.len() == 1)?;
            self.defs.foreign_member(krate, name)
        });
        let name = match (providers.next(), providers.next()) {
            (Some(Res::Foreign(only)), None) => only,
            _ => {
                let names: Vec<&str> = names.iter().map(Name::as_str).collect();
                Name::from(names.join("::").as_str())
            }
        };
        vec![(Cfg::ALWAYS, MacroMeaning::Unknown(name))]
    }
}

impl Defs {
    /// What a macro call in a type stands for.
    pub fn expand_type(&self, scope: DefId, call: &syntax::MacroCall) -> Option<syntax::TypeRef> {
        let found = self.macro_alternatives(&self.resolve(scope, &call.path, Namespace::Macros));
        syntax::expand_type(call, &found.first()?.1).ok()
    }

    /// What a call means, if the `macro_rules!` before it settle that.
    pub(in crate::resolve) fn textual_macro(
        &self,
        site: CallSite,
        path: &Path,
    ) -> Option<Vec<(Cfg, MacroMeaning)>> {
        let (Anchor::Scope, [only]) = (&path.anchor, &path.segments[..]) else {
            return None;
        };
        let lookup = Lookup::for_call(self, site);
        let open = lookup.textual_macros(only.ident.name, &mut Bindings::new());
        open.is_none().then(|| self.macro_or_name(site, path))
    }

    /// The imports that have to be resolved before it is known what a call means.
    pub(in crate::resolve) fn awaited_by_macro(
        &self,
        site: CallSite,
        path: &Path,
    ) -> Vec<ImportId> {
        let mut lookup = Lookup::for_call(self, site);
        lookup.macro_or_name(&path.anchor, &names_of(path));
        lookup.awaited
    }

    /// Each meaning of a call with its condition. There is at least one.
    pub(in crate::resolve) fn macro_or_name(
        &self,
        site: CallSite,
        path: &Path,
    ) -> Vec<(Cfg, MacroMeaning)> {
        Lookup::for_call(self, site).macro_or_name(&path.anchor, &names_of(path))
    }

    /// What a path in an attribute or a constant expression may name.
    pub(in crate::resolve) fn mentioned(
        &self,
        site: CallSite,
        path: &Path,
        namespace: Namespace,
    ) -> Meanings {
        // A lone name may be a constant parameter, or an attribute that a derive reads.
        let guessing = if path.segments.len() == 1 {
            Guessing::Never
        } else {
            Guessing::Allowed
        };
        Lookup::for_call(self, site).path(&path.anchor, &names_of(path), namespace, guessing)
    }

    fn macro_alternatives(&self, found: &Meanings) -> Vec<(Cfg, MacroMeaning)> {
        let meaning = |res| match res {
            Res::Foreign(path) => Some(MacroMeaning::Unknown(path)),
            Res::Def(id) => match &self[id].kind {
                DefKind::Macro(def) => Some(MacroMeaning::Known {
                    def: Arc::clone(def),
                    id: id.0,
                    krate: self[id].krate.0,
                }),
                _ => None,
            },
        };
        let mut all: Vec<_> = (found.iter())
            .filter_map(|it| Some((it.cfg, meaning(it.res)?)))
            .collect();
        // The call compiles only in the builds that have the macro.
        if let [(cfg, _)] = &mut all[..] {
            *cfg = Cfg::ALWAYS;
        }
        all
    }
}
