//! What collection records so that names can be looked up.

use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::{DefId, Namespace, Res};
use crate::syntax::{self, Body, Cfg, Item, ItemList, MacroCall, MacroDef, Name, SyntaxError};
use crate::workspace::{Edition, FileId, Span};

#[derive(Debug, Default)]
pub struct Tables {
    /// One for each definition.
    pub links: Vec<Links>,
    /// One for each crate.
    pub crates: Vec<CrateNames>,
    pub imports: Vec<Import>,
    /// The imports that the lookups since the last reset have needed.
    pub visited_imports: Vec<ImportId>,
    /// The scope and name of each unconditional import that has turned out to lead nowhere.
    pub unresolved_imports: FxHashSet<(DefId, Name)>,
    pub macro_links: Vec<MacroLink>,
    /// The name of every `macro_rules!`.
    pub macro_names: FxHashSet<Name>,
    /// The root of each stub, by the crate's name.
    pub stubs: FxHashMap<Name, DefId>,
    pub std: Option<DefId>,
    pub prelude: Option<DefId>,
    pub primitives: FxHashMap<Name, DefId>,
    /// How many definitions stand outside all bodies. They come first.
    pub outside_blocks: usize,
    /// The paths of test modules' files, and of their folders with a final `/`.
    pub test_only: Vec<String>,
    pub parses: Parses,
}

/// What need not be parsed again after an edit.
#[derive(Clone, Debug, Default)]
pub struct Parses {
    pub files: ParsedFiles,
    pub expansions: Expansions,
}

pub type ParsedFiles = FxHashMap<(FileId, Edition), Arc<ItemList>>;

/// By the addresses of the call and of the macro.
pub type Expansions = FxHashMap<(usize, usize), Arc<Expansion>>;

#[derive(Debug)]
pub struct Expansion {
    /// Holding them keeps their addresses from being used again.
    pub _of: (Arc<MacroCall>, Arc<MacroDef>),
    pub krate: u32,
    pub items: Result<Vec<Item>, SyntaxError>,
}

impl Tables {
    pub fn std_root(&self) -> DefId {
        self.std.expect("`std` is always collected")
    }

    /// A crate outside the workspace, by its own name.
    pub fn outside_crate(&self, name: Name) -> Res {
        self.stubs
            .get(&name)
            .map_or(Res::Foreign(name), |&root| Res::Def(root))
    }

    pub fn import(&self, id: ImportId) -> &Import {
        &self.imports[id.0 as usize]
    }

    pub fn import_mut(&mut self, id: ImportId) -> &mut Import {
        &mut self.imports[id.0 as usize]
    }
}

/// How a definition is tied to others.
#[derive(Debug, Default)]
pub struct Links {
    pub children: Vec<DefId>,
    /// For a module, block or enum.
    pub names: Option<Box<Names>>,
    /// The macros in scope where it stands; for a module or block, at its end.
    pub macros: Textual,
    /// For what has a body.
    pub body: Option<BodyCell>,
    pub block_scopes: Box<[DefId]>,
}

pub type BodyCell = Arc<OnceLock<Result<Body, SyntaxError>>>;

/// The names that one scope binds. What a glob brings is never copied: lookups follow the glob.
#[derive(Debug, Default)]
pub struct Names {
    pub entries: FxHashMap<Name, SmallVec<[Entry; 1]>>,
    pub globs: Vec<ImportId>,
    /// See [`super::Defs::module_text`].
    pub text: Option<Span>,
    /// Indices into [`super::Defs::gaps`].
    pub gaps: Vec<usize>,
    /// The traits and foreign items among `entries`.
    pub own_traits: OnceLock<Vec<(Name, Binding)>>,
    pub in_scope: OnceLock<InScope>,
}

/// What may give a type methods in some scope.
#[derive(Clone, Debug, Default)]
pub struct InScope {
    pub traits: Vec<DefId>,
    pub foreign: Vec<Name>,
}

#[derive(Clone, Copy, Debug)]
pub enum Entry {
    Declared(Namespace, Binding),
    Imported(ImportId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Binding {
    pub res: Res,
    /// Beyond the condition of the scope that has the binding.
    pub cfg: Cfg,
    pub visible_in: Option<DefId>,
}

impl Binding {
    pub fn public(res: Res, cfg: Cfg) -> Self {
        let visible_in = None;
        Self {
            res,
            cfg,
            visible_in,
        }
    }
}

/// The lesser of two visibilities, one of which holds the other. An inner module has a higher id.
pub fn narrower(one: Option<DefId>, other: Option<DefId>) -> Option<DefId> {
    one.max(other)
}

pub type Bindings = SmallVec<[Binding; 2]>;

/// The names that a whole crate has, below those of its scopes.
#[derive(Debug, Default)]
pub struct CrateNames {
    /// Its dependencies, by the names that its manifest gives them.
    pub local_names: FxHashMap<Name, Res>,
    /// Those, and the names that `extern crate` adds in its root.
    pub externs: FxHashMap<Name, Bindings>,
    /// Its dependencies, by their own names.
    pub dependencies: FxHashMap<Name, Res>,
    /// From `#[macro_use] extern crate`.
    pub macro_crates: Vec<Res>,
    /// Others see only macros in it.
    pub is_proc_macro: bool,
    /// One for each crate.
    pub sees: Vec<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImportId(pub u32);

#[derive(Debug)]
pub struct Import {
    pub name: Name,
    pub written: Arc<syntax::Import>,
    pub span: Span,
    pub scope: DefId,
    /// Beyond that of its scope.
    pub cfg: Cfg,
    pub visible_in: Option<DefId>,
    /// It is written with `pub`.
    pub is_export: bool,
    pub macros: Textual,
    pub progress: Progress,
    pub outcome: Imported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Unvisited,
    /// It waits for other imports.
    Started,
    /// It is part of a circle of imports, or depends on one, so it may yet change.
    Provisional,
    Settled,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub bindings: SmallVec<[(Namespace, Binding); 1]>,
    /// Its first name was only taken to come from a glob of a dependency.
    pub is_guess: bool,
}

/// The `macro_rules!` that come before some place in the text: an index into
/// [`Tables::macro_links`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Textual(pub Option<u32>);

#[derive(Clone, Copy, Debug)]
pub struct MacroLink {
    /// None holds the place of what a macro call may yet define.
    pub def: Option<DefId>,
    pub previous: Textual,
}
