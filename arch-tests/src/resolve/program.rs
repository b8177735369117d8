//! The analysed workspace: every question about it is answered on demand, and once.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;
use smallvec::SmallVec;

use super::collect::{Earlier, Extent};
use super::lang::{self, Lang};
use super::solve::OpenCall;
use super::types::{ImplIndex, ItemTypes, Shape};
use super::{CrateId, DefId, Defs, Inference, Instance, Meanings, Namespace, Ty, UserStub, infer};
use crate::memo::Memo;
use crate::syntax::{Anchor, Body, Cfg, Name, Path, SyntaxError};
use crate::workspace::{Dependency, FileId, Sources, Workspace};

pub struct Program {
    workspace: Workspace,
    sources: Sources,
    defs: Defs,
    items: Arc<Items>,
    edited_bodies: Option<FxHashSet<FileId>>,
    inferences: Vec<OnceLock<Arc<Inference>>>,
    /// What a path of plain names means in a scope.
    meanings: Memo<PlainPath, Meanings>,
    pub(super) selections: Memo<Instance, Selection>,
    pub(super) implementations: Memo<OpenCall, Arc<[Target]>>,
}

type PlainPath = (DefId, Namespace, SmallVec<[Name; 2]>);

/// What follows from the items alone, and so holds whatever the bodies are.
struct Items {
    lang: Lang,
    types: Vec<ItemTypes>,
    shapes: Vec<Shape>,

    impls: OnceLock<ImplIndex>,
}

/// A body with what inference found out about it.
#[derive(Clone, Copy)]
pub struct Typed<'a> {
    pub body: &'a Body,
    pub inference: &'a Inference,
}

#[derive(Debug)]
pub struct Signature {
    pub params: Vec<Ty>,
    /// As written, so not a future for an `async fn`.
    pub result: Ty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ImplHeader {
    pub self_ty: Ty,
    /// A [`super::Head::Bound`], a [`super::Head::ForeignBound`] or unknown; none if it is inherent.
    pub bound: Option<Ty>,
}

/// `subject: bound`
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Predicate {
    pub subject: Ty,
    /// A [`super::Head::Bound`] or a [`super::Head::ForeignBound`].
    pub bound: Ty,
}

/// What a call runs.
#[derive(Clone, Debug)]
pub enum Selection {
    /// Several only as `cfg` alternatives.
    Exact(SmallVec<[Target; 1]>),
    /// `Self` is `dyn`, a type parameter or unknown: every implementation that fits.
    Dispatch(Arc<[Target]>),
    /// `Self` is known, and no impl in the workspace or a stub is for it.
    Outside,
}

impl Selection {
    /// None if the call runs something outside.
    pub fn targets(&self) -> Option<&[Target]> {
        match self {
            Self::Exact(targets) => Some(targets),
            Self::Dispatch(targets) => Some(targets),
            Self::Outside => None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The impl's own method, or else the trait's.
    pub function: Instance,
    /// The impl that was selected, for a trait's method.
    pub via: Option<Instance>,
    pub cfg: Cfg,
}

impl Program {
    /// Reads the items of `workspace`. Bodies wait until they are asked for.
    pub fn load(
        workspace: Workspace,
        sources: Sources,
        stubs: &[UserStub],
    ) -> Result<Self, LoadError> {
        match Defs::collect(&workspace, &sources, stubs) {
            Ok(defs) => Ok(Self::of(workspace, sources, defs)),
            Err(errors) => Err(LoadError { errors, sources }),
        }
    }

    /// The program with new text for some files. Nothing is written, and no other file is parsed
    /// again. If only bodies have changed, all signatures and the other files' inferences are kept.
    pub fn edited(
        &self,
        changes: impl IntoIterator<Item = (FileId, String)>,
    ) -> Result<Self, LoadError> {
        self.edited_with(changes, &[])
    }

    /// As [`Self::edited`], with more dependencies, under names that their crates do not use yet.
    pub fn edited_with(
        &self,
        changes: impl IntoIterator<Item = (FileId, String)>,
        dependencies: &[(CrateId, Dependency)],
    ) -> Result<Self, LoadError> {
        let (mut workspace, sources) = (self.workspace.clone(), self.sources.clone());
        for (krate, dependency) in dependencies {
            workspace.crates[krate.0 as usize]
                .dependencies
                .push(dependency.clone());
        }
        let changed = changes
            .into_iter()
            .map(|(file, text)| sources.overlay(file, text).id)
            .collect();
        let earlier = Earlier {
            defs: &self.defs,
            sources: &self.sources,
            changed: &changed,
        };
        let kept = |(def, inference): (DefId, &OnceLock<_>)| match earlier.touches(def) {
            true => OnceLock::new(),
            false => inference.clone(),
        };
        match Defs::collect_again(&workspace, &sources, earlier) {
            Ok((defs, Extent::Items)) => Ok(Self::of(workspace, sources, defs)),
            Ok((defs, Extent::Bodies)) => Ok(Self {
                workspace,
                sources,
                defs,
                items: Arc::clone(&self.items),
                inferences: self.defs.ids().zip(&self.inferences).map(kept).collect(),
                // A selection may rest on the type behind an `impl Trait`, which is in a body.
                selections: Memo::default(),
                implementations: Memo::default(),
                meanings: Memo::default(),
                edited_bodies: Some(changed),
            }),
            Err(errors) => Err(LoadError { errors, sources }),
        }
    }

    fn of(workspace: Workspace, sources: Sources, defs: Defs) -> Self {
        let items = Arc::new(Items {
            lang: Lang::new(&defs),
            types: defs.ids().map(|_| ItemTypes::default()).collect(),
            shapes: Shape::of_all(&defs),

            impls: OnceLock::new(),
        });
        let inferences = defs.ids().map(|_| OnceLock::new()).collect();
        let program = Self {
            workspace,
            sources,
            defs,
            items,
            edited_bodies: None,
            inferences,
            selections: Memo::default(),
            implementations: Memo::default(),
            meanings: Memo::default(),
        };
        // Building it is parallel, which must not happen while a worker waits for it.
        program.impls();
        program
    }

    /// If it was made by an edit that changed nothing but bodies, their files.
    pub fn edited_bodies(&self) -> Option<&FxHashSet<FileId>> {
        self.edited_bodies.as_ref()
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn sources(&self) -> &Sources {
        &self.sources
    }

    pub fn defs(&self) -> &Defs {
        &self.defs
    }

    pub(super) fn lang(&self) -> &Lang {
        &self.items.lang
    }

    pub(super) fn item_types(&self, def: DefId) -> &ItemTypes {
        &self.items.types[def.0 as usize]
    }

    pub(super) fn shape(&self, def: DefId) -> Shape {
        self.items.shapes[def.0 as usize]
    }

    /// As [`Defs::resolve`]. A scope names the same few things again and again.
    pub fn resolve(&self, scope: DefId, path: &Path, namespace: Namespace) -> Meanings {
        let resolve = || self.defs.resolve(scope, path, namespace);
        if !matches!(path.anchor, Anchor::Scope) {
            return resolve();
        }
        let names = path.segments.iter().map(|it| it.ident.name).collect();
        self.meanings.get((scope, namespace, names), resolve)
    }

    pub(super) fn impls(&self) -> &ImplIndex {
        self.items.impls.get_or_init(|| ImplIndex::build(self))
    }

    /// The body of a function, constant or static, if it has one.
    pub fn typed(&self, def: DefId) -> Option<Result<Typed<'_>, &SyntaxError>> {
        let inferred = |body| {
            self.inferences[def.0 as usize].get_or_init(|| Arc::new(infer::infer(self, def, body)))
        };
        Some(self.defs.body(def)?.map(|body| Typed {
            body,
            inference: inferred(body),
        }))
    }

    /// The workspace's bodies that have been inferred so far.
    pub fn inferred(&self) -> Vec<(DefId, &Inference)> {
        let known = self
            .defs
            .ids()
            .zip(&self.inferences)
            .filter_map(|(def, cell)| Some((def, &**cell.get()?)));
        known.filter(|&(def, _)| !self.defs.is_stub(def)).collect()
    }

    /// Every impl of a trait, those of stubs and derives too.
    pub fn impls_of_trait(&self, def: DefId) -> &[DefId] {
        self.impls().of_trait(def)
    }

    /// Every impl, inherent or of a trait, whose `Self` is this struct or enum.
    pub fn impls_for_type(&self, def: DefId) -> &[DefId] {
        self.impls().of_type(def)
    }

    /// The members of a trait, impl or enum that have this name.
    pub fn members(&self, owner: DefId, name: Name) -> impl Iterator<Item = DefId> {
        self.defs
            .children(owner)
            .iter()
            .copied()
            .filter(move |&def| self.defs[def].name == name)
    }

    /// A type, trait, variant or trait member of `std`, by its path below the crate, such as `ops::Drop`.
    pub fn std_item(&self, path: &str) -> Option<DefId> {
        lang::std_item(&self.defs, path)
    }
}

/// The files that are missing or do not parse, with the text that the errors point into.
#[derive(Debug)]
pub struct LoadError {
    pub errors: Vec<SyntaxError>,
    pub sources: Sources,
}
