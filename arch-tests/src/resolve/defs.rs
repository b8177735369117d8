//! Every definition of the workspace and of the stubs, and what names mean in each scope.

use std::ops::Index;
use std::sync::Arc;

use smallvec::SmallVec;

use crate::syntax::{self, Body, Cfg, Mark, Marks, Name, Path, SyntaxError};
use crate::workspace::{Edition, FileId, Sources, Span, Workspace};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Namespace {
    Types,
    Values,
    Macros,
}

/// What a name refers to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Res {
    Def(DefId),
    /// An item of a dependency that no stub has, by its path from the crate's own name.
    Foreign(Name),
}

/// One meaning of a path. A path has several only as `cfg` alternatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    pub res: Res,
    /// The condition under which the path means this.
    pub cfg: Cfg,
    /// How many segments led to it. Lookup stops at a type, alias or trait, but goes on to a variant.
    pub segments: usize,
}

pub type Meanings = SmallVec<[Meaning; 1]>;

/// A `use` as written, for the rules on who names what.
#[derive(Debug)]
pub struct ImportUse {
    pub scope: DefId,
    pub span: Span,
    pub cfg: Cfg,
    /// In every namespace; for a glob, the module or enum.
    pub targets: Vec<Res>,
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

#[derive(Debug)]
pub struct Defs {
    defs: Vec<Def>,
}

impl Index<DefId> for Defs {
    type Output = Def;
    fn index(&self, id: DefId) -> &Def {
        &self.defs[id.0 as usize]
    }
}

#[allow(unused_variables)]
impl Defs {
    /// Reads every module of the workspace and the stubs that it needs.
    pub fn collect(
        workspace: &Workspace,
        sources: &Sources,
        stubs: &[UserStub],
    ) -> Result<Self, Vec<SyntaxError>> {
        todo!("names")
    }

    pub fn count(&self) -> usize {
        self.defs.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = DefId> + use<> {
        (0..self.defs.len() as u32).map(DefId)
    }

    pub fn crates(&self) -> &[Crate] {
        todo!("names")
    }

    pub fn is_stub(&self, def: DefId) -> bool {
        self.crates()[self[def].krate.0 as usize].is_stub
    }

    /// Whether code in `from` can see items of `to`, through any chain of dependencies.
    pub fn depends_on(&self, from: CrateId, to: CrateId) -> bool {
        todo!("names")
    }

    /// The own names of all dependencies outside the workspace, and `std`, `core` and `alloc`.
    pub fn outside_crates(&self) -> &[Name] {
        todo!("names")
    }

    /// Those whose `parent` it is, in source order.
    pub fn children(&self, def: DefId) -> &[DefId] {
        todo!("names")
    }

    /// The definition itself, then each parent.
    pub fn ancestors(&self, def: DefId) -> impl Iterator<Item = DefId> {
        std::iter::successors(Some(def), |&def| self[def].parent)
    }

    /// Whether it, or something that holds it, has the mark.
    pub fn is_marked(&self, def: DefId, mark: Mark) -> bool {
        self.ancestors(def).any(|def| self[def].marks.has(mark))
    }

    /// What `path` means in `scope`. Locals, type parameters, `Self` and [`syntax::Anchor::Type`]
    /// are the caller's. Empty if nothing is found.
    pub fn resolve(&self, scope: DefId, path: &Path, namespace: Namespace) -> Meanings {
        todo!("names")
    }

    /// What a single name means in `scope`. It never falls back on a glob of a foreign module.
    pub fn resolve_name(&self, scope: DefId, name: Name, namespace: Namespace) -> Meanings {
        todo!("names")
    }

    /// An outside item by its path from the crate's own name, such as `["std", "ops", "Deref"]`.
    pub fn resolve_outside(&self, path: &[Name], namespace: Namespace) -> Meanings {
        todo!("names")
    }

    /// Every name that a module declares or imports, sorted.
    pub fn names_in(&self, module: DefId) -> Vec<(Name, Namespace, Res)> {
        todo!("names")
    }

    /// The traits whose methods can be called in `scope`, sorted. Memoised.
    pub fn traits_in_scope(&self, scope: DefId) -> &[DefId] {
        todo!("names")
    }

    /// Whether `scope` lies within `module`.
    pub fn is_within(&self, scope: DefId, module: DefId) -> bool {
        self.ancestors(scope).any(|def| def == module)
    }

    /// The body of a function, constant or static, parsed on first use.
    pub fn body(&self, def: DefId) -> Option<Result<&Body, &SyntaxError>> {
        todo!("names")
    }

    /// The scope of each of [`Body::item_blocks`].
    pub fn block_scopes(&self, def: DefId) -> &[DefId] {
        todo!("names")
    }

    /// What a macro call in a type stands for.
    pub fn expand_type(&self, scope: DefId, call: &syntax::MacroCall) -> Option<syntax::TypeRef> {
        todo!("names")
    }

    pub fn imports(&self) -> &[ImportUse] {
        todo!("names")
    }

    pub fn gaps(&self) -> &[ItemGap] {
        todo!("names")
    }
}
