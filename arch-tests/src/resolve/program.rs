//! The analysed workspace: every question about it is answered on demand, and once.

use smallvec::SmallVec;

use super::{DefId, Defs, Inference, Instance, Ty, UserStub};
use crate::syntax::{Body, Cfg, Name, SyntaxError};
use crate::workspace::{Sources, Workspace};

pub struct Program {
    workspace: Workspace,
    sources: Sources,
    defs: Defs,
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

#[derive(Clone, Copy, Debug)]
pub struct ImplHeader {
    pub self_ty: Ty,
    /// A [`super::Head::Bound`], a [`super::Head::ForeignBound`] or unknown; none if it is inherent.
    pub bound: Option<Ty>,
}

/// `subject: bound`
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    Dispatch(Vec<Target>),
    /// `Self` is known, and no impl in the workspace or a stub is for it.
    Outside,
}

#[derive(Clone, Copy, Debug)]
pub struct Target {
    /// The impl's own method, or else the trait's.
    pub function: Instance,
    /// The impl that was selected, for a trait's method.
    pub via: Option<Instance>,
    pub cfg: Cfg,
}

#[allow(unused_variables)]
impl Program {
    /// Reads the items of `workspace`. Bodies wait until they are asked for.
    pub fn load(
        workspace: Workspace,
        sources: Sources,
        stubs: &[UserStub],
    ) -> Result<Self, LoadError> {
        match Defs::collect(&workspace, &sources, stubs) {
            Ok(defs) => Ok(Self {
                workspace,
                sources,
                defs,
            }),
            Err(errors) => Err(LoadError { errors, sources }),
        }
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

    /// The body of a function, constant or static, if it has one.
    pub fn typed(&self, def: DefId) -> Option<Result<Typed<'_>, &SyntaxError>> {
        todo!("lead")
    }

    /// The workspace's bodies that have been inferred so far.
    pub fn inferred(&self) -> Vec<(DefId, &Inference)> {
        todo!("lead")
    }

    /// Of a function, or of a tuple struct's or variant's constructor.
    pub fn signature(&self, def: DefId) -> &Signature {
        todo!("lead")
    }

    /// Of a struct or variant, in the order of its fields.
    pub fn field_types(&self, def: DefId) -> &[Ty] {
        todo!("lead")
    }

    /// Of a constant, static, alias, struct or enum.
    pub fn type_of(&self, def: DefId) -> Ty {
        todo!("lead")
    }

    pub fn impl_header(&self, def: DefId) -> ImplHeader {
        todo!("lead")
    }

    /// Its own bounds, after those of its impl or trait.
    pub fn predicates(&self, def: DefId) -> &[Predicate] {
        todo!("lead")
    }

    /// `subject: bound` and all that it implies through supertraits.
    pub fn with_supertraits(&self, predicate: Predicate) -> Vec<Predicate> {
        todo!("lead")
    }

    /// The definition with its own type parameters as its arguments.
    pub fn identity(&self, def: DefId) -> Instance {
        todo!("lead")
    }

    /// `ty`, from a generic definition, as it is under `args`, with associated types reduced.
    pub fn instantiate(&self, ty: Ty, args: &[Ty]) -> Ty {
        todo!("lead")
    }

    /// The type behind an `impl Trait` result, or `ty` itself if it is none or can't be told.
    pub fn reveal(&self, ty: Ty) -> Ty {
        todo!("lead")
    }

    /// What a call of `callee` runs. A type parameter among its arguments stands for any type.
    pub fn select(&self, callee: Instance) -> Selection {
        todo!("lead")
    }

    /// Every impl of a trait, those of stubs and derives too.
    pub fn impls_of_trait(&self, def: DefId) -> &[DefId] {
        todo!("lead")
    }

    /// Every impl, inherent or of a trait, whose `Self` is this struct or enum.
    pub fn impls_for_type(&self, def: DefId) -> &[DefId] {
        todo!("lead")
    }

    /// The members of a trait, impl or enum that have this name.
    pub fn members(&self, owner: DefId, name: Name) -> impl Iterator<Item = DefId> {
        self.defs
            .children(owner)
            .iter()
            .copied()
            .filter(move |&def| self.defs[def].name == name)
    }

    /// For a method in an impl of a trait, the trait's declaration of it.
    pub fn declaration_of(&self, def: DefId) -> Option<DefId> {
        todo!("lead")
    }

    /// A type, trait or variant of `std`, by its path below the crate, such as `ops::Drop`.
    pub fn std_item(&self, path: &str) -> Option<DefId> {
        todo!("lead")
    }
}

/// The files that are missing or do not parse, with the text that the errors point into.
#[derive(Debug)]
pub struct LoadError {
    pub errors: Vec<SyntaxError>,
    pub sources: Sources,
}
