//! Keeps the set of instances small and finite.

use super::{Graph, Node};
use crate::resolve::{DefId, Head, Instance, Ty, Tys};

/// A type that a generic caller wraps around its own parameter is cut off below this depth, so
/// that polymorphic recursion ends. What is cut off is unknown, and calls on it are guesses.
const MAX_WRAPPED_DEPTH: usize = 5;

impl Graph<'_> {
    /// The node of `instance`, without the differences that cannot change what it calls.
    pub fn node(&self, instance: Instance) -> Node {
        Node::Function(instance.map_args_if(Ty::has_unnamed, |arg| self.plain(arg)))
    }

    /// Forgets which dependency gave a value, and what went into it if any type did. Otherwise
    /// each such value would have its own instance of every generic implementation.
    pub(super) fn widened(&self, ty: Ty) -> Ty {
        if !ty.has_outside() {
            return ty;
        }
        let (ty, outside) = (
            ty.map_args(|arg| self.widened(arg)),
            self.chosen_outside.head(),
        );
        let is_open = |arg: &Ty| {
            let arg = if arg.head() == outside && !arg.args().is_empty() {
                arg.arg(0)
            } else {
                *arg
            };
            arg.is_abstract() || arg == Ty::UNKNOWN
        };
        match ty.head() {
            Head::Outside(_) if ty.args().iter().any(is_open) => {
                // Which of these it is decides whether a call on it is a guess.
                let any = match (ty.has_param(), ty.has_unknown()) {
                    (true, _) => Ty::param(0),
                    (_, true) => Ty::UNKNOWN,
                    _ => Ty::new(Head::Dyn, &[]),
                };
                Ty::new(outside, &[any])
            }
            Head::Outside(_) => Ty::new(outside, ty.args()),
            _ => ty,
        }
    }

    /// `def`, with each type parameter standing for every type that meets its bounds.
    pub fn generic(&self, def: DefId) -> Instance {
        if self.program.param_count(def) == 0 {
            return Instance::new(def, &[]);
        }
        self.generics.get(def, || {
            let bare = |param| self.any_within(def, param, |_| Tys::new());
            let identity = self.program.identity(def);
            let others = identity.map_args(bare);
            identity.map_args(|param| self.any_type(def, param, others.args()))
        })
    }

    /// A type that stands for all that `param` of `def` can be: a parameter that holds its bounds.
    fn any_type(&self, def: DefId, param: Ty, others: &[Ty]) -> Ty {
        self.any_within(def, param, |bound| {
            let bindings = bound
                .args()
                .iter()
                .filter(|arg| matches!(arg.head(), Head::Binding(_)) && !arg.has_projection());
            bindings.map(|binding| binding.substitute(others)).collect()
        })
    }

    fn any_within(&self, def: DefId, param: Ty, bindings: impl Fn(Ty) -> Tys) -> Ty {
        let own = self.program.predicates(def).iter();
        let written = own.filter(|predicate| predicate.subject == param);
        let mut bounds: Tys = written
            .map(|predicate| Ty::new(predicate.bound.head(), &bindings(predicate.bound)))
            .collect();
        if let Some(owner) = self
            .program
            .declaring_trait(def)
            .filter(|_| param == Ty::param(0))
        {
            bounds.push(Ty::new(Head::Bound(owner), &[]));
        }
        Ty::new(Head::Param(0), &bounds)
    }

    /// `written`, a type in a generic definition, under the arguments of `within`.
    pub(super) fn supplied(&self, written: Ty, within: Instance) -> Ty {
        if !written.has_param() {
            return self.plain(written);
        }
        let ty = self.plain(self.program.instantiate(written, within.args()));
        let wraps = !matches!(
            written.peeled().head(),
            Head::Param(_) | Head::Projection(_)
        );
        if wraps || references(ty) > MAX_WRAPPED_DEPTH {
            cut(ty, MAX_WRAPPED_DEPTH)
        } else {
            ty
        }
    }

    /// Reveals `impl Trait`, and forgets which closure is which: a closure's calls belong to the
    /// body that writes it.
    fn plain(&self, ty: Ty) -> Ty {
        self.plain_within(ty, MAX_WRAPPED_DEPTH)
    }

    fn plain_within(&self, ty: Ty, reveals: usize) -> Ty {
        let inner = |arg| self.plain_within(arg, reveals);
        match ty.head() {
            _ if !ty.has_unnamed() => ty,
            Head::Closure(..) => Ty::new(Head::FnPointer, ty.map_args(inner).args()),
            Head::Opaque(..) if reveals > 0 => match self.program.reveal(ty) {
                same if same == ty => ty,
                hidden => self.plain_within(hidden, reveals - 1),
            },
            _ => ty.map_args(inner),
        }
    }
}

fn references(ty: Ty) -> usize {
    let layers = std::iter::successors(Some(ty), |ty| Some(ty.arg(0)));
    layers
        .take_while(|ty| matches!(ty.head(), Head::Reference(_)))
        .count()
}

fn cut(ty: Ty, depth: usize) -> Ty {
    match ty.head() {
        _ if ty.args().is_empty() => ty,
        Head::Param(_) | Head::Dyn => ty,
        _ if depth == 0 => Ty::UNKNOWN,
        _ => ty.map_args(|arg| cut(arg, depth - 1)),
    }
}
