//! Turns items into definitions, and binds their names.

use std::sync::Arc;

use super::{Collector, Site};
use crate::resolve::defs::tables::{
    Binding, Entry, Import, ImportId, Imported, MacroLink, Progress, Textual,
};
use crate::resolve::{Def, DefId, DefKind, ItemGap, Namespace, Res};
use crate::syntax::{self, Cfg, Fields, ImportKind, Item, ItemKind, Marks, Name, Opacity, Shape};
use crate::workspace::Span;

impl Collector<'_> {
    /// Collects all the items of a module or block, and gives the macros in scope at its end.
    pub(super) fn scope_items(
        &mut self,
        site: &Site,
        items: &[Item],
        mut macros: Textual,
    ) -> Textual {
        self.items(site, items, &mut macros);
        self.defs.links_mut(site.parent).macros = macros;
        macros
    }

    pub(super) fn items(&mut self, site: &Site, items: &[Item], macros: &mut Textual) {
        for item in items {
            let cfg = site.cfg.and(item.cfg);
            let is_dead = !cfg.is_always() && !cfg.is_compatible_with(self.defs[site.parent].cfg);
            if is_dead && !matches!(item.kind, ItemKind::Module(_)) {
                continue;
            }
            let first = DefId(self.defs.count() as u32);
            let before = *macros;
            match &item.kind {
                ItemKind::Module(module) => self.module(site, item, module, macros),
                ItemKind::Include(path) => self.include(site, item, path.as_deref(), macros),
                ItemKind::Use(import) => self.import(site.parent, item, cfg, import, *macros),
                ItemKind::ExternCrate { name, macro_use } => {
                    self.extern_crate(site.parent, item, cfg, *name, *macro_use);
                }
                ItemKind::MacroRules(rules) => {
                    self.macro_rules(site.parent, item, cfg, rules, macros)
                }
                ItemKind::MacroCall(call) => self.macro_call(
                    Site {
                        cfg,
                        ..site.clone()
                    },
                    call,
                    macros,
                ),
                ItemKind::Unknown(tokens) => {
                    let mentions = Some(tokens.identifiers());
                    self.gap(
                        site.parent,
                        item.span,
                        cfg,
                        Opacity::UnknownSyntax,
                        None,
                        mentions,
                    );
                }
                _ => self.definition(site, item, cfg, *macros),
            }
            if !is_dead && !self.defs.is_stub(site.parent) {
                let is_defined = self.defs.count() > first.0 as usize
                    && self.defs[first].span == item.ident.span;
                self.note_mentions(site.parent, is_defined.then_some(first), item, cfg, before);
            }
        }
    }

    fn definition(&mut self, site: &Site, item: &Item, cfg: Cfg, mut macros: Textual) {
        let (types, values): (&[_], &[_]) = (&[Namespace::Types], &[Namespace::Values]);
        let (kind, namespaces, members): (_, _, &[Item]) = match &item.kind {
            ItemKind::Function(it) => (DefKind::Function(it.clone()), values, &[]),
            ItemKind::Const(it) => (DefKind::Const(it.clone()), values, &[]),
            ItemKind::Struct(it) => (DefKind::Struct(it.clone()), namespaces_of(&it.fields), &[]),
            ItemKind::Enum(it) => (DefKind::Enum(it.clone()), types, &[]),
            ItemKind::Alias(it) => (DefKind::Alias(it.clone()), types, &[]),
            ItemKind::Trait(it) => (DefKind::Trait(it.clone()), types, &it.items),
            ItemKind::Impl(it) => (DefKind::Impl(it.clone()), &[][..], &it.items),
            _ => return,
        };
        let Some(def) = self.def(site.parent, item, cfg, kind) else {
            return;
        };
        let is_in_scope = def.scope == site.parent;
        let id = self.add(def, macros);
        if is_in_scope && item.ident.name != "_" {
            self.declare(site.parent, id, cfg, namespaces);
        }
        if let ItemKind::Enum(definition) = &item.kind {
            for variant in &definition.variants {
                self.variant(id, variant);
            }
        }
        if !members.is_empty() {
            let inner = Site {
                parent: id,
                cfg: Cfg::ALWAYS,
                ..site.clone()
            };
            self.items(&inner, members, &mut macros);
        }
    }

    fn variant(&mut self, parent: DefId, variant: &Arc<syntax::Variant>) {
        let owner = &self.defs[parent];
        let def = Def {
            name: variant.ident.name,
            span: variant.ident.span,
            parent: Some(parent),
            cfg: owner.cfg.and(variant.cfg),
            marks: Marks::default(),
            kind: DefKind::Variant(Arc::clone(variant)),
            ..*owner
        };
        if def.cfg != Cfg::NEVER {
            let id = self.add(def, Textual::default());
            self.declare(parent, id, variant.cfg, namespaces_of(&variant.fields));
        }
    }

    /// None if no build has it. `cfg` is its condition beyond that of `parent`.
    pub(super) fn def(&self, parent: DefId, item: &Item, cfg: Cfg, kind: DefKind) -> Option<Def> {
        let owner = &self.defs[parent];
        let visible_in = match (&owner.kind, &kind) {
            (DefKind::Trait(_), _) => owner.visible_in,
            (_, DefKind::Impl(_)) => None,
            (DefKind::Impl(it), _) if it.trait_path.is_some() => None,
            (_, DefKind::Macro(it)) => (!it.exported).then(|| self.defs.crate_of(parent).root),
            _ => self.defs.visible_in(parent, &item.visibility),
        };
        let cfg = owner.cfg.and(cfg);
        (cfg != Cfg::NEVER).then(|| Def {
            name: item.ident.name,
            span: item.ident.span,
            parent: Some(parent),
            scope: owner.scope,
            krate: owner.krate,
            cfg,
            visible_in,
            marks: item.marks.clone(),
            kind,
        })
    }

    pub(super) fn declare(&mut self, scope: DefId, id: DefId, cfg: Cfg, namespaces: &[Namespace]) {
        let (name, visible_in) = (self.defs[id].name, self.defs[id].visible_in);
        let binding = Binding {
            res: Res::Def(id),
            cfg,
            visible_in,
        };
        for &namespace in namespaces {
            self.bind(scope, name, Entry::Declared(namespace, binding));
        }
    }

    fn bind(&mut self, scope: DefId, name: Name, entry: Entry) {
        let is_stub = self.defs.is_stub(scope);
        let entries = self.names_mut(scope).entries.entry(name).or_default();
        // The user's stub is read first, and its items override those of the built-in one.
        let overrides = |earlier: &Entry| match (earlier, entry) {
            (Entry::Declared(a, earlier), Entry::Declared(b, _)) => {
                *a == b && earlier.cfg.is_always()
            }
            _ => false,
        };
        if !is_stub || !entries.iter().any(overrides) {
            entries.push(entry);
        }
    }

    fn import(
        &mut self,
        scope: DefId,
        item: &Item,
        cfg: Cfg,
        written: &Arc<syntax::Import>,
        macros: Textual,
    ) {
        let id = ImportId(self.defs.tables.imports.len() as u32);
        let import = Import {
            name: item.ident.name,
            written: Arc::clone(written),
            span: item.ident.span,
            scope,
            cfg,
            visible_in: self.defs.visible_in(scope, &item.visibility),
            is_export: !matches!(item.visibility, syntax::Visibility::Private),
            macros,
            progress: Progress::Unvisited,
            outcome: Imported::default(),
        };
        self.defs.tables.imports.push(import);
        let last = written.path.segments.last().map(|it| it.ident.name);
        let renamed = last.filter(|&last| last != item.ident.name);
        self.renamed
            .extend(renamed.map(|last| (last, item.ident.name)));
        match written.kind {
            ImportKind::Glob => self.names_mut(scope).globs.push(id),
            _ => self.bind(scope, item.ident.name, Entry::Imported(id)),
        }
    }

    fn extern_crate(&mut self, scope: DefId, item: &Item, cfg: Cfg, name: Name, macro_use: bool) {
        let root = self.defs.crate_of(scope).root;
        let krate = self.defs[scope].krate.0 as usize;
        let package = self.defs.package_of_library(self.defs[scope].krate, name);
        let tables = &mut self.defs.tables;
        let res = match tables.crates[krate].local_names.get(&name) {
            _ if name == "self" => Res::Def(root),
            Some(&res) => res,
            None => tables.outside_crate(package.unwrap_or(name)),
        };
        let names = &mut tables.crates[krate];
        if macro_use {
            names.macro_crates.push(res);
        }
        let alias = item.ident.name;
        if scope == root && names.local_names.get(&alias) != Some(&res) {
            let externs = names.externs.entry(alias).or_default();
            for earlier in externs.iter_mut() {
                earlier.cfg = earlier.cfg.and(cfg.negated());
            }
            externs.retain(|earlier| earlier.cfg != Cfg::NEVER);
            externs.push(Binding::public(res, cfg));
        }
        let visible_in = self.defs.visible_in(scope, &item.visibility);
        let binding = Binding {
            res,
            cfg,
            visible_in,
        };
        self.bind(scope, alias, Entry::Declared(Namespace::Types, binding));
        self.record_use(scope, item.ident.span, cfg, res);
    }

    fn macro_rules(
        &mut self,
        scope: DefId,
        item: &Item,
        cfg: Cfg,
        rules: &Arc<syntax::MacroDef>,
        macros: &mut Textual,
    ) {
        let Some(def) = self.def(scope, item, cfg, DefKind::Macro(Arc::clone(rules))) else {
            return;
        };
        let id = self.add(def, *macros);
        self.defs.tables.macro_names.insert(item.ident.name);
        self.link_macro(Some(id), macros);
        if rules.exported {
            let root = self.defs.crate_of(id).root;
            self.declare(root, id, self.defs[id].cfg, &[Namespace::Macros]);
        }
    }

    pub(super) fn link_macro(&mut self, def: Option<DefId>, macros: &mut Textual) -> usize {
        let (links, previous) = (&mut self.defs.tables.macro_links, *macros);
        *macros = Textual(Some(links.len() as u32));
        links.push(MacroLink { def, previous });
        links.len() - 1
    }

    pub(super) fn gap(
        &mut self,
        within: DefId,
        span: Span,
        cfg: Cfg,
        why: Opacity,
        name: Option<Name>,
        mentions: Option<Vec<Name>>,
    ) {
        let index = self.defs.gaps.len();
        if self.defs[within].scope == within {
            self.names_mut(within).gaps.push(index);
        }
        let cfg = self.defs[within].cfg.and(cfg);
        self.defs.gaps.push(ItemGap {
            within,
            span,
            cfg,
            why,
            name,
            mentions,
        });
    }
}

/// A tuple or unit struct or variant is also a value.
fn namespaces_of(fields: &Fields) -> &'static [Namespace] {
    match fields.shape {
        Shape::Named => &[Namespace::Types],
        Shape::Tuple | Shape::Unit => &[Namespace::Types, Namespace::Values],
    }
}
