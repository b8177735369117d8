//! Every definition of the workspace and of the stubs, and what names mean in each scope.

mod bodies;
mod globs;
mod imports;
mod lookup;
mod macros;
mod paths;
pub(super) mod tables;
#[cfg(test)]
mod tests;

use std::ops::Index;
use std::sync::Arc;

use smallvec::SmallVec;

use self::lookup::{Guessing, Lookup};
pub(super) use self::macros::CallSite;
use self::tables::{Links, Tables};
use crate::syntax::{self, Cfg, Generics, Mark, Marks, Name, Path, Visibility};
use crate::workspace::{Edition, FileId, Span};

/// The same on every run, and on any number of threads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct DefId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct CrateId(pub u32);

#[derive(Debug)]
pub struct Crate {
    pub name: Name,
    pub root: DefId,
    pub edition: Edition,
    pub is_stub: bool,
}

#[derive(Clone, Debug)]
pub struct Def {
    pub name: Name,
    /// Of its name.
    pub span: Span,
    /// The module, block, enum, trait or impl that holds it; for a block, the outer block or the
    /// item whose body it is in.
    pub parent: Option<DefId>,
    /// The module or block in which its paths are resolved; a module's or block's is itself.
    pub scope: DefId,
    pub krate: CrateId,
    /// Its own condition and those of all that holds it.
    pub cfg: Cfg,
    /// The module within which it can be named; none if it is public.
    pub visible_in: Option<DefId>,
    pub marks: Marks,
    pub kind: DefKind,
}

#[derive(Clone, Debug)]
pub enum DefKind {
    Module,
    /// The scope of a block that declares items.
    Block,
    Function(Arc<syntax::Function>),
    Struct(Arc<syntax::Struct>),
    Enum(Arc<syntax::Enum>),
    Variant(Arc<syntax::Variant>),
    Trait(Arc<syntax::Trait>),
    Impl(Arc<syntax::Impl>),
    Alias(Arc<syntax::Alias>),
    Const(Arc<syntax::Const>),
    Macro(Arc<syntax::MacroDef>),
}

impl DefKind {
    /// The type parameters that a definition of this kind declares.
    pub fn generics(&self) -> Option<&Generics> {
        match self {
            Self::Function(item) => Some(&item.generics),
            Self::Struct(item) => Some(&item.generics),
            Self::Enum(item) => Some(&item.generics),
            Self::Trait(item) => Some(&item.generics),
            Self::Impl(item) => Some(&item.generics),
            Self::Alias(item) => Some(&item.generics),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Namespace {
    Types,
    Values,
    Macros,
}

impl Namespace {
    pub const ALL: [Self; 3] = [Self::Types, Self::Values, Self::Macros];
}

/// What a name refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Res {
    Def(DefId),
    /// An item of a dependency that no stub has, by its path from the crate's own name.
    Foreign(Name),
}

impl Res {
    pub fn def(self) -> Option<DefId> {
        match self {
            Self::Def(def) => Some(def),
            Self::Foreign(_) => None,
        }
    }
}

/// One meaning of a path. A path has several only as `cfg` alternatives, or where it can't be told
/// whether a dependency has the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub res: Res,
    /// The condition under which the path means this.
    pub cfg: Cfg,
    /// How many segments led to it. Lookup stops at a type, alias or trait, but goes on to a variant.
    pub segments: usize,
}

pub type Meanings = SmallVec<[Meaning; 1]>;

/// A `use`, an `extern crate`, a macro call among items, an attribute macro, or a path in a constant
/// expression of a signature, as written, for the rules on who names what.
#[derive(Debug)]
pub struct ImportUse {
    pub scope: DefId,
    /// The item that it is part of, or else the scope, trait or impl that holds it.
    pub owner: DefId,
    pub span: Span,
    pub cfg: Cfg,
    /// In every namespace; for a glob, the module or enum. If it is not resolved, the last module
    /// that its path does lead to.
    pub targets: Vec<Res>,
    pub is_resolved: bool,
}

/// A place among the items where something may be declared that could not be read.
#[derive(Debug)]
pub struct ItemGap {
    /// The module, block, trait or impl.
    pub within: DefId,
    pub span: Span,
    pub cfg: Cfg,
    pub why: syntax::Opacity,
    /// The macro's path, if it is a macro.
    pub name: Option<Name>,
    /// Every identifier in its tokens; none where the text itself is missing.
    pub mentions: Option<Vec<Name>>,
}

/// A stub file that the rule file adds.
#[derive(Clone, Debug)]
pub struct UserStub {
    pub crate_name: String,
    pub file: FileId,
}

#[derive(Debug, Default)]
pub struct Defs {
    pub(super) defs: Vec<Def>,
    /// For each definition. It is asked for so often that it is kept where it stays in the cache.
    pub(super) are_stubs: Vec<bool>,
    pub(super) crates: Vec<Crate>,
    pub(super) outside_crates: Vec<Name>,
    pub(super) uses: Vec<ImportUse>,
    pub(super) gaps: Vec<ItemGap>,
    pub(super) user_stubs: Vec<UserStub>,
    pub(super) tables: Tables,
    /// A limit that a body has passed. The check will stop, so no more bodies are parsed.
    pub(super) refusal: std::sync::OnceLock<crate::syntax::SyntaxError>,
}

impl Index<DefId> for Defs {
    type Output = Def;
    fn index(&self, id: DefId) -> &Def {
        &self.defs[id.0 as usize]
    }
}

impl Defs {
    pub fn count(&self) -> usize {
        self.defs.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = DefId> + use<> {
        (0..self.defs.len() as u32).map(DefId)
    }

    /// Those of [`crate::workspace::Workspace::crates`], in that order, and then the stubs.
    pub fn crates(&self) -> &[Crate] {
        &self.crates
    }

    pub fn crate_of(&self, def: DefId) -> &Crate {
        &self.crates[self[def].krate.0 as usize]
    }

    pub fn std_root(&self) -> DefId {
        self.tables.std_root()
    }

    pub fn is_stub(&self, def: DefId) -> bool {
        self.are_stubs[def.0 as usize]
    }

    /// Whether code in `from` can see items of `to`, through any chain of dependencies. A crate
    /// sees itself and every stub.
    pub fn depends_on(&self, from: CrateId, to: CrateId) -> bool {
        self.tables.crates[from.0 as usize].sees[to.0 as usize]
    }

    /// The own names of all dependencies outside the workspace, and `std`, `core` and `alloc`.
    pub fn outside_crates(&self) -> &[Name] {
        &self.outside_crates
    }

    /// Those whose `parent` it is, in source order.
    pub fn children(&self, def: DefId) -> &[DefId] {
        &self.links(def).children
    }

    /// The definition itself, then each parent.
    pub fn ancestors(&self, def: DefId) -> impl Iterator<Item = DefId> {
        std::iter::successors(Some(def), |&def| self[def].parent)
    }

    /// The definition itself if it is a module, or else the nearest one that holds it.
    pub fn module_of(&self, def: DefId) -> DefId {
        self.ancestors(def)
            .find(|&def| matches!(self[def].kind, DefKind::Module))
            .unwrap_or(def)
    }

    /// A module's file, or an inline module up to its closing brace. None if a macro wrote it.
    pub fn module_text(&self, module: DefId) -> Option<Span> {
        self.names(module)?.text
    }

    /// Whether it, or something that holds it, has the mark.
    pub fn is_marked(&self, def: DefId, mark: Mark) -> bool {
        self.ancestors(def).any(|def| self[def].marks.has(mark))
    }

    /// What `path` means in `scope`. Locals, type parameters, `Self` and [`syntax::Anchor::Type`]
    /// are the caller's. Empty if nothing is found.
    pub fn resolve(&self, scope: DefId, path: &Path, namespace: Namespace) -> Meanings {
        let names = paths::names_of(path);
        Lookup::at(self, scope).path(&path.anchor, &names, namespace, Guessing::Allowed)
    }

    /// What a single name means in `scope`. It never falls back on a glob of a foreign module.
    pub fn resolve_name(&self, scope: DefId, name: Name, namespace: Namespace) -> Meanings {
        Lookup::at(self, scope).path(&syntax::Anchor::Scope, &[name], namespace, Guessing::Never)
    }

    /// An outside item by its path from the crate's own name, such as `["std", "ops", "Deref"]`.
    pub fn resolve_outside(&self, path: &[Name], namespace: Namespace) -> Meanings {
        let Some(&krate) = path.first() else {
            return Meanings::new();
        };
        let start = Meaning {
            res: self.tables.outside_crate(krate),
            cfg: Cfg::ALWAYS,
            segments: 1,
        };
        let mut lookup = Lookup::at(self, self.tables.std_root());
        lookup.descend(Meanings::from_buf([start]), path, namespace)
    }

    /// Whether `scope` lies within `module`.
    pub fn is_within(&self, scope: DefId, module: DefId) -> bool {
        // What holds a definition is always collected before it.
        self.ancestors(scope).find(|&def| def <= module) == Some(module)
    }

    /// The module within which something written in `scope` can be named; none if it is public.
    pub fn visible_in(&self, scope: DefId, visibility: &Visibility) -> Option<DefId> {
        let own = self.module_of(scope);
        let path = match visibility {
            Visibility::Public => return None,
            Visibility::Private => return Some(own),
            Visibility::Restricted(path) => path,
        };
        // The path can only name a module that holds this one.
        let mut outwards: Vec<DefId> = self.ancestors(own).collect();
        outwards.retain(|&def| matches!(self[def].kind, DefKind::Module));
        let root = outwards.len() - 1;
        let steps = path.segments.iter().map(|step| step.ident.name.as_str());
        let reached = steps.enumerate().fold(root, |at, step| match step {
            (_, "crate") => root,
            (0, "self") => 0,
            (0, "super") => 1.min(root),
            (_, "super") => (at + 1).min(root),
            _ => at.saturating_sub(1),
        });
        Some(outwards[reached])
    }

    pub fn imports(&self) -> &[ImportUse] {
        &self.uses
    }

    pub fn gaps(&self) -> &[ItemGap] {
        &self.gaps
    }

    pub(super) fn links(&self, def: DefId) -> &Links {
        &self.tables.links[def.0 as usize]
    }

    pub(super) fn links_mut(&mut self, def: DefId) -> &mut Links {
        &mut self.tables.links[def.0 as usize]
    }
}
