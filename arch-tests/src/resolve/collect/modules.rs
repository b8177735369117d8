//! `mod` items and `include!`: from a declaration to the items of its file.

use std::rc::Rc;
use std::sync::Arc;

use super::files::{Folder, Unread, alternatives};
use super::{Collector, Origin, Site, whole};
use crate::resolve::defs::tables::{Entry, Textual};
use crate::resolve::{DefId, DefKind, Namespace};
use crate::syntax::{Cfg, CfgKind, Item, ItemList, Module, Name, Opacity};
use crate::workspace::{FileId, SourceFile, Span};

/// How deep modules and includes may be nested in each other.
const MAX_DEPTH: usize = 512;

/// How often one file may be declared or included. A few files that each declare the next one
/// twice would otherwise stand for billions of modules.
const MAX_USES_OF_FILE: usize = 2_000;

impl Collector<'_> {
    /// Collects one module for each file that the item may stand for.
    pub(super) fn module(
        &mut self,
        site: &Site,
        item: &Item,
        module: &Module,
        macros: &mut Textual,
    ) {
        let (name, span) = (item.ident.name, item.ident.span);
        let ambient = self.defs[site.parent].cfg.and(site.cfg).and(item.cfg);
        for (cfg, path) in alternatives(module) {
            if !cfg.is_compatible_with(ambient) {
                if cfg != Cfg::NEVER {
                    self.claim_for_tests(site, name, path);
                }
                continue;
            }
            let parsed;
            let (list, text, folder) = match &module.inline {
                Some(list) => (
                    list,
                    Span {
                        end: item.span.end.saturating_sub(1),
                        file: site.origin.file,
                        ..item.span
                    },
                    site.origin.folder.inline(name, path),
                ),
                None => match self.files.find(&site.origin.folder, name, path) {
                    Ok((file, folder)) => {
                        parsed = self.load(site, span, &file, &folder);
                        let Some(list) = &parsed else { continue };
                        (&**list, whole(&file), folder)
                    }
                    // The listed files are meant to cover every build that can succeed.
                    Err(Unread::Missing(_)) if path.is_none() && !module.paths.is_empty() => {
                        continue;
                    }
                    Err(Unread::Missing(_)) if needs_own_flag(ambient.and(cfg)) => continue,
                    Err(Unread::Missing(why) | Unread::Unreadable(why)) => {
                        self.error(span, format!("module `{name}`: {why}"));
                        continue;
                    }
                },
            };
            let Some(id) = self.add_module(site, item, cfg.and(list.cfg), list) else {
                self.claim_for_tests(site, name, path);
                continue;
            };
            let inner = Site {
                parent: id,
                cfg: Cfg::ALWAYS,
                outermost_call: site.outermost_call.filter(|_| module.inline.is_some()),
                ..site.entering(text.file, folder)
            };
            self.names_mut(id).text = inner.outermost_call.is_none().then_some(text);
            let end = self.scope_items(&inner, &list.items, *macros);
            if module.macro_use {
                *macros = end;
            }
        }
    }

    fn claim_for_tests(&mut self, site: &Site, name: Name, path: Option<&str>) {
        let claimed = site.origin.folder.claimed_by(name, path);
        self.defs.tables.test_only.extend(claimed);
    }

    fn add_module(&mut self, site: &Site, item: &Item, cfg: Cfg, list: &ItemList) -> Option<DefId> {
        let cfg = site.cfg.and(item.cfg).and(cfg);
        let mut def = self.def(site.parent, item, cfg, DefKind::Module)?;
        def.marks.0.extend(&list.marks.0);
        if let Some(id) = self.users_stub_module(site.parent, item.ident.name) {
            self.defs.defs[id.0 as usize].marks.0.extend(def.marks.0);
            return Some(id);
        }
        let id = self.add_scope(def, Textual::default());
        self.declare(site.parent, id, cfg, &[Namespace::Types]);
        Some(id)
    }

    /// A built-in stub's module adds to the one of the same name in the user's stub.
    fn users_stub_module(&mut self, parent: DefId, name: Name) -> Option<DefId> {
        let defs = &self.defs;
        let names = defs
            .links(parent)
            .names
            .as_ref()
            .filter(|_| defs.is_stub(parent))?;
        names
            .entries
            .get(&name)?
            .iter()
            .find_map(|entry| match entry {
                Entry::Declared(_, binding) => {
                    binding.res.def().filter(|&it| defs.module_of(it) == it)
                }
                Entry::Imported(_) => None,
            })
    }

    pub(super) fn include(
        &mut self,
        site: &Site,
        item: &Item,
        path: Option<&str>,
        macros: &mut Textual,
    ) {
        let cfg = site.cfg.and(item.cfg);
        let file = path.and_then(|path| self.files.sources.included(site.origin.file, path));
        let file = file.and_then(|file| self.files.read(file).ok());
        let Some(file) = file else {
            return self.gap(
                site.parent,
                item.span,
                cfg,
                Opacity::UnreadInclude,
                None,
                None,
            );
        };
        let folder = Folder::of(file.id);
        if let Some(list) = self.load(site, item.span, &file, &folder) {
            let inner = Site {
                cfg: cfg.and(list.cfg),
                outermost_call: None,
                ..site.entering(file.id, folder)
            };
            self.items(&inner, &list.items, macros);
        }
    }

    /// The items of a file that the item at `span` names.
    fn load(
        &mut self,
        site: &Site,
        span: Span,
        file: &Arc<SourceFile>,
        folder: &Folder,
    ) -> Option<Arc<ItemList>> {
        let id = file.id;
        let mut origins = std::iter::successors(Some(&site.origin), |it| it.outer.as_ref());
        let uses = self.file_uses.entry(id).or_default();
        *uses += 1;
        if *uses > MAX_USES_OF_FILE {
            let why = format!(
                "`{id}` is declared more than {MAX_USES_OF_FILE} times, which is the limit"
            );
            self.refuse(span, why);
        } else if site.depth >= MAX_DEPTH {
            self.refuse(
                span,
                format!("modules are nested more than {MAX_DEPTH} deep, which is the limit"),
            );
        } else if origins.any(|origin| origin.file == id) {
            self.error(span, format!("`{id}` includes itself"));
        } else if !self.is_past_limit {
            // Only now is it known that a macro declares these files.
            if site.outermost_call.is_some() {
                let edition = self.defs.crate_of(site.parent).edition;
                let tree = (Arc::clone(file), folder.clone(), edition);
                self.files.parsing_ahead(vec![tree], || ());
            }
            return self.parse(file, site.parent);
        }
        None
    }

    pub(super) fn parse(&mut self, file: &Arc<SourceFile>, within: DefId) -> Option<Arc<ItemList>> {
        let parsed = self.files.items(file, self.defs.crate_of(within).edition);
        parsed.map_err(|error| self.errors.push(error)).ok()
    }
}

/// Whether only builds with a `--cfg` of the crate's own, such as `docsrs`, meet the condition.
/// Their files may be missing from a package that builds.
fn needs_own_flag(cfg: Cfg) -> bool {
    const BUILT_IN: [&str; 4] = ["unix", "windows", "debug_assertions", "proc_macro"];
    let (mut without_flags, mut parts) = (Cfg::ALWAYS, vec![cfg]);
    while let Some(part) = parts.pop() {
        match part.kind() {
            CfgKind::Atom(name, None) if !BUILT_IN.contains(&name.as_str()) => {
                without_flags = without_flags.and(part.negated());
            }
            CfgKind::Not(inner) => parts.push(*inner),
            CfgKind::All(inner) | CfgKind::Any(inner) => parts.extend(inner),
            _ => {}
        }
    }
    !cfg.is_compatible_with(without_flags)
}

impl Site {
    fn entering(&self, file: FileId, folder: Folder) -> Self {
        let outer = Some(Rc::clone(&self.origin));
        Self {
            origin: Rc::new(Origin {
                file,
                folder,
                outer,
            }),
            depth: self.depth + 1,
            ..*self
        }
    }
}
