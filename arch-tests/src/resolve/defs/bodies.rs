//! Parses a body when it is first needed, with the macros that are visible where it stands.

use std::cell::RefCell;
use std::sync::Arc;

use super::lookup::{Guessing, Lookup};
use super::paths::names_of;
use super::{DefId, DefKind, Defs, Namespace, Res};
use crate::syntax::{
    self, Anchor, Body, BodySource, Cfg, Import, ImportKind, ItemKind, MacroMeaning, MacroScope,
    Name, Path, SyntaxError,
};
use crate::workspace::{FileId, SourceFile, Sources};

impl DefKind {
    /// The unparsed body of a function, constant or static.
    pub fn body_source(&self) -> Option<&BodySource> {
        match self {
            Self::Function(function) => function.body.as_ref(),
            Self::Const(constant) => constant.body.as_ref(),
            _ => None,
        }
    }
}

impl Defs {
    /// The body of a function, constant or static, parsed on first use.
    pub fn body(&self, def: DefId) -> Option<Result<&Body, &SyntaxError>> {
        self.body_reading(def, None)
    }

    /// The scope of each of [`Body::item_blocks`].
    pub fn block_scopes(&self, def: DefId) -> &[DefId] {
        &self.links(def).block_scopes
    }

    /// A body that calls `include!` is parsed during collection, while `sources` is at hand.
    pub(in crate::resolve) fn body_reading(
        &self,
        def: DefId,
        sources: Option<&Sources>,
    ) -> Option<Result<&Body, &SyntaxError>> {
        let (cell, source) = (
            self.links(def).body.as_ref()?,
            self[def].kind.body_source()?,
        );
        if let (None, Some(refusal)) = (cell.get(), self.refusal.get()) {
            return Some(Err(refusal));
        }
        let parsed = cell.get_or_init(|| {
            let mut macros = BodyMacros {
                defs: self,
                def,
                sources,
                imports: Vec::new(),
                called: RefCell::default(),
            };
            let body = syntax::parse_body(source, &macros)?;
            // A `use` in the body is known only now, and may change what its macro calls mean.
            let items = body.item_blocks.iter().flat_map(|block| &block.items);
            for item in items {
                if let ItemKind::Use(import) = &item.kind {
                    macros.imports.push((item.ident.name, Arc::clone(import)));
                }
            }
            let is_imported = |names: &Vec<Name>| macros.through_imports(names).is_some();
            if macros.imports.is_empty() || !macros.called.take().iter().any(is_imported) {
                return Ok(body);
            }
            syntax::parse_body(source, &macros)
        });
        if let Err(error @ SyntaxError { is_limit: true, .. }) = parsed {
            self.refusal.get_or_init(|| error.clone());
        }
        Some(parsed.as_ref())
    }
}

struct BodyMacros<'a> {
    defs: &'a Defs,
    def: DefId,
    sources: Option<&'a Sources>,
    /// The body's own, each with the name that it binds.
    imports: Vec<(Name, Arc<Import>)>,
    /// The paths that were asked about, which the body's own imports could affect.
    called: RefCell<Vec<Vec<Name>>>,
}

impl BodyMacros<'_> {
    /// What a macro's path means, if it starts with something that the body imports.
    fn through_imports(&self, names: &[Name]) -> Option<Vec<(Cfg, MacroMeaning)>> {
        let (first, rest) = names.split_first()?;
        let mut lookup = Lookup::at(self.defs, self.def);
        let is_known = |lookup: &mut Lookup| {
            let found = lookup.path(&Anchor::Scope, names, Namespace::Macros, Guessing::Never);
            found.iter().any(|it| matches!(it.res, Res::Def(_)))
        };
        self.imports.iter().find_map(|(bound, import)| {
            let mut path = names_of(&import.path);
            match import.kind {
                ImportKind::Glob => path.extend(names.iter().copied()),
                _ if bound == first => path.extend(rest.iter().copied()),
                _ => return None,
            }
            let anchor = &import.path.anchor;
            let found = lookup.path(anchor, &path, Namespace::Macros, Guessing::Never);
            // Lookup stops at an enum, whose glob brings no macro.
            let whole = found.first().filter(|it| it.segments == path.len())?;
            let counts = match whole.res {
                Res::Def(_) => true,
                Res::Foreign(_) => import.kind != ImportKind::Glob && !is_known(&mut lookup),
            };
            counts.then(|| lookup.macro_or_name(anchor, &path))
        })
    }
}

impl MacroScope for BodyMacros<'_> {
    fn resolve(&self, path: &Path) -> MacroMeaning {
        let names = names_of(path);
        let mut imported = None;
        if matches!(path.anchor, Anchor::Scope) && self.sources.is_some() {
            self.called.borrow_mut().push(names.to_vec());
            imported = self.through_imports(&names);
        }
        let mut all = imported
            .unwrap_or_else(|| Lookup::at(self.defs, self.def).macro_or_name(&path.anchor, &names));
        match all.len() {
            1 => all.remove(0).1,
            _ => MacroMeaning::Alternatives(all),
        }
    }

    fn include(&self, from: FileId, path: &str) -> Option<Arc<SourceFile>> {
        self.sources?.read(self.sources?.included(from, path)?).ok()
    }
}
