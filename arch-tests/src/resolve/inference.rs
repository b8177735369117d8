//! What inference found out about one body.

use smallvec::SmallVec;

use super::{DefId, Instance, Ty};
use crate::syntax::{Cfg, ExprId, Name, PatId};
use crate::workspace::Span;

/// Types are in terms of the body's own type parameters; see [`super::Program::instantiate`].
#[derive(Debug, Default)]
pub struct Inference {
    pub(super) expr_types: Vec<Ty>,
    pub(super) pat_types: Vec<Ty>,
    pub(super) expr_referents: Vec<Referent>,
    pub(super) pat_referents: Vec<Referent>,
    /// Sorted by expression.
    pub(super) calls: Vec<Call>,
    pub(super) hidden: Vec<Ty>,
    pub(super) erasures: Vec<Erasure>,
}

/// The value behind the pointer `expr` becomes a `dyn`.
#[derive(Clone, Copy, Debug)]
pub struct Erasure {
    pub expr: ExprId,
    pub from: Ty,
    pub to: Ty,
}

impl Inference {
    /// Before any coercion.
    pub fn expr_type(&self, expr: ExprId) -> Ty {
        self.expr_types[expr.0 as usize]
    }

    /// For a binding, the type of the local; otherwise the type matched, without its references.
    pub fn pat_type(&self, pat: PatId) -> Ty {
        self.pat_types[pat.0 as usize]
    }

    /// What a path or a struct literal names.
    pub fn expr_referent(&self, expr: ExprId) -> Referent {
        self.expr_referents[expr.0 as usize]
    }

    pub fn pat_referent(&self, pat: PatId) -> Referent {
        self.pat_referents[pat.0 as usize]
    }

    pub fn calls(&self) -> &[Call] {
        &self.calls
    }

    /// The types behind the `impl Trait`s of the result.
    pub fn hidden(&self) -> &[Ty] {
        &self.hidden
    }

    pub fn erasures(&self) -> &[Erasure] {
        &self.erasures
    }

    pub fn calls_at(&self, expr: ExprId) -> &[Call] {
        let start = self.calls.partition_point(|call| call.expr < expr);
        let length = self.calls[start..]
            .iter()
            .take_while(|call| call.expr == expr)
            .count();
        &self.calls[start..start + length]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Referent {
    /// A local, by the pattern that binds it: in an or-pattern, the first.
    Local(PatId),
    /// A struct or a variant.
    Constructor(DefId),
    /// A constant or static; [`CallKind::Initialiser`] has its type arguments and alternatives.
    Constant(DefId),
    /// A function; the expression's call, or that of the call around it, says which.
    Function,
    Foreign(Name),
    /// The name could not be resolved, or the node names nothing.
    None,
}

#[derive(Clone, Debug)]
pub struct Call {
    /// The call, method call, operator, `for`, `?`, path or whatever else makes it.
    pub expr: ExprId,
    /// The callee's name, if it is written.
    pub span: Span,
    pub kind: CallKind,
    pub callee: Callee,
    /// What it stands under within the body.
    pub cfg: Cfg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum CallKind {
    /// `f(…)` or `x.f(…)`. Constructors and calls of closures are not calls in this sense.
    Written,
    /// A function that is named as a value.
    Named,
    /// A constant or static that is used; the callee is that definition.
    Initialiser,
    /// On the expression whose value is dereferenced.
    Deref,
    Operator,
    /// On the argument that is formatted.
    Format,
    /// `From::from` on the error of a `?`.
    ErrorConversion,
    /// `IntoIterator::into_iter` and `Iterator::next` of a `for`.
    Iteration,
    /// `IntoFuture::into_future` and `Future::poll` of an `.await` on a named type.
    Await,
}

#[derive(Clone, Debug)]
pub enum Callee {
    /// A function of the workspace or of a stub; several only as `cfg` alternatives. A trait's
    /// method is always its declaration: [`super::Program::select`] finds the implementation.
    Known(SmallVec<[(Cfg, Instance); 1]>),
    /// A dependency's function that no stub has, by its path.
    Foreign(Name),
    /// A method of whatever a dependency's item returned: outside, but of an unknown type.
    OnOutside { origin: Name, method: Name },
    /// The receiver's type or the path could not be worked out. It may also be outside.
    Guess { name: Name, candidates: Vec<DefId> },
}
