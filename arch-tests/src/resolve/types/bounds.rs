//! What a bound implies: supertraits, and the bounds of associated types.

use rustc_hash::FxHashMap;

use smallvec::SmallVec;

use super::Lowering;
use super::signatures::{Question, memo};
use crate::resolve::{DefId, DefKind, Head, Predicate, Program, Ty, Tys};
use crate::syntax::Name;

impl Predicate {
    pub fn trait_def(self) -> Option<DefId> {
        match self.bound.head() {
            Head::Bound(def) => Some(def),
            _ => None,
        }
    }

    /// `Self`, then the trait's other arguments.
    pub fn trait_args(self) -> Tys {
        let others = self
            .bound
            .args()
            .iter()
            .copied()
            .filter(|arg| !matches!(arg.head(), Head::Binding(_)));
        std::iter::once(self.subject).chain(others).collect()
    }

    /// Each `Item = T`, as the associated type and its value.
    pub fn bindings(self) -> impl Iterator<Item = (DefId, Ty)> {
        self.bound.args().iter().filter_map(|arg| match arg.head() {
            Head::Binding(associated) => Some((associated, arg.arg(0))),
            _ => None,
        })
    }

    pub fn map(self, mut change: impl FnMut(Ty) -> Ty) -> Self {
        Self {
            subject: change(self.subject),
            bound: change(self.bound),
        }
    }
}

impl Program {
    /// `args[0]: Trait<args[1..]>`, from the arguments of the trait or of one of its members.
    pub(in crate::resolve) fn trait_predicate(&self, of_trait: DefId, args: &[Ty]) -> Predicate {
        let others = args.get(1..self.param_count(of_trait)).unwrap_or_default();
        Predicate {
            subject: args.first().copied().unwrap_or(Ty::UNKNOWN),
            bound: Ty::new(Head::Bound(of_trait), others),
        }
    }

    /// The direct supertraits of a trait, or the bounds of an associated type.
    fn implied_bounds(&self, def: DefId) -> &[Ty] {
        let compute = || {
            let mut lowering = Lowering::of_item(self, def);
            match &self.defs()[def].kind {
                DefKind::Trait(item) => (item.generics.predicates.iter())
                    .filter(|written| lowering.names_param(&written.subject) == Some(0))
                    .collect::<Vec<_>>()
                    .into_iter()
                    .flat_map(|written| lowering.bounds(&written.bounds, Ty::param(0)))
                    .collect(),
                DefKind::Alias(item) => {
                    let subject = Ty::new(Head::Projection(def), &self.own_params(def));
                    lowering.bounds(&item.bounds, subject).into_iter().collect()
                }
                _ => Box::default(),
            }
        };
        memo(
            &self.item_types(def).implied,
            def,
            Question::Implied,
            compute,
        )
        .map_or(&[], |bounds| bounds)
    }

    /// `subject: bound` and all that it implies through supertraits, each with every binding known.
    pub fn with_supertraits(&self, predicate: Predicate) -> Vec<Predicate> {
        // A trait that implies itself with ever larger arguments would never end.
        const MOST_OF_ONE_TRAIT: usize = 128;
        let mut seen: FxHashMap<Head, SmallVec<[Predicate; 1]>> = FxHashMap::default();
        let mut all = vec![predicate];
        let mut next = 0;
        while let Some(&known) = all.get(next) {
            next += 1;
            let Some(of_trait) = known.trait_def() else {
                continue;
            };
            let inherited = known
                .bound
                .args()
                .iter()
                .filter(|arg| matches!(arg.head(), Head::Binding(_)));
            for bound in self.implied_bounds(of_trait) {
                let bound = bound.substitute(&known.trait_args());
                let mut args: Tys = bound.args().into();
                args.extend(
                    inherited
                        .clone()
                        .filter(|binding| !bound.args().contains(binding))
                        .copied(),
                );
                let implied = Predicate {
                    subject: known.subject,
                    bound: Ty::new(bound.head(), &args),
                };
                let of_trait = seen.entry(bound.head()).or_default();
                if implied != predicate
                    && of_trait.len() < MOST_OF_ONE_TRAIT
                    && !of_trait.contains(&implied)
                {
                    of_trait.push(implied);
                    all.push(implied);
                }
            }
        }
        all
    }

    /// What a `dyn`, an `impl Trait` or an associated type is declared to implement.
    pub(in crate::resolve) fn declared_bounds(&self, subject: Ty) -> Vec<Predicate> {
        let bounds: SmallVec<[Ty; 4]> = match subject.head() {
            Head::Dyn | Head::Param(_) => subject.args().into(),
            Head::Opaque(..) => subject.args().iter().skip(1).copied().collect(),
            Head::Projection(associated) => self
                .implied_bounds(associated)
                .iter()
                .map(|bound| bound.substitute(subject.args()))
                .collect(),
            _ => return Vec::new(),
        };
        bounds
            .into_iter()
            .flat_map(|bound| self.with_supertraits(Predicate { subject, bound }))
            .collect()
    }

    /// The associated type of this name in a trait or its supertraits, and the predicate that has it.
    pub(in crate::resolve) fn associated_type(
        &self,
        predicate: Predicate,
        name: Name,
    ) -> Option<(DefId, Predicate)> {
        let declared = |known: Predicate| {
            let mut members = self.members(known.trait_def()?, name);
            Some((
                members.find(|&def| matches!(self.defs()[def].kind, DefKind::Alias(_)))?,
                known,
            ))
        };
        declared(predicate).or_else(|| {
            self.with_supertraits(predicate)
                .into_iter()
                .find_map(declared)
        })
    }
}
