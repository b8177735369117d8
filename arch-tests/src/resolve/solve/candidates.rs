//! Finding what makes a type implement a trait.

use smallvec::{SmallVec, smallvec};

use super::Solver;
use super::unify::Matched;
use crate::resolve::lang::Calling;
use crate::resolve::types::key_of;
use crate::resolve::{DefId, DefKind, Head, Predicate, Ty, Tys};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::resolve) enum Answer {
    No,
    Maybe,
    Yes,
}

/// Why a type implements a trait.
pub(super) enum Reason {
    /// A bound says so. These are all that do.
    Bounds(SmallVec<[Predicate; 2]>),
    /// The language does, and this is the trait's one associated type.
    Builtin(Ty),
    Impl(DefId, Tys),
    /// Too little is known of the type, and no more will be.
    Vague(Ty),
    /// A variable has to be settled first.
    Undecided,
    None,
}

/// How a value is called.
pub(in crate::resolve) struct Callable {
    pub params: Tys,
    pub result: Ty,
}

impl Solver<'_> {
    /// Whether the predicate holds, leaving the table as it is.
    pub fn evaluate(&mut self, predicate: Predicate) -> Answer {
        self.trial(|solver| solver.holds(predicate))
    }

    fn holds(&mut self, predicate: Predicate) -> Answer {
        let Some(of_trait) = predicate.trait_def() else {
            return Answer::Maybe;
        };
        let answer = self.nested(
            |solver| match solver.reason(of_trait, &predicate.trait_args()) {
                Reason::Bounds(_) | Reason::Builtin(_) => Answer::Yes,
                Reason::Impl(def, args) => solver.bounds_hold(def, &args),
                Reason::Vague(_) | Reason::Undecided => Answer::Maybe,
                Reason::None => Answer::No,
            },
        );
        match answer.unwrap_or(Answer::Maybe) {
            Answer::Yes if !self.bindings_fit(predicate) => Answer::No,
            answer => answer,
        }
    }

    fn bindings_fit(&mut self, predicate: Predicate) -> bool {
        self.equations(predicate)
            .into_iter()
            .all(|(projection, value)| {
                let (actual, value) = (self.normalize(projection), self.normalize(value));
                self.unify(actual, value)
                    || actual.has_projection()
                    || matches!(value.head(), Head::Opaque(..))
            })
    }

    /// Whether the bounds of a definition hold for these arguments. Only inside a trial.
    pub fn bounds_hold(&mut self, def: DefId, args: &[Ty]) -> Answer {
        let mut answer = Answer::Yes;
        for predicate in self.program.predicates(def) {
            let predicate = predicate.map(|ty| self.normalize(ty.substitute(args)));
            answer = answer.min(self.holds(predicate));
            if answer == Answer::No {
                break;
            }
        }
        answer
    }

    /// Finds the reason for `args[0]: Trait<args[1..]>`, and learns what follows if there is only one.
    pub(super) fn reason(&mut self, of_trait: DefId, args: &[Ty]) -> Reason {
        let mut args: Tys = args.into();
        let Some(first) = args.first_mut() else {
            return Reason::None;
        };
        *first = self.narrow(self.table.shallow(*first));
        let subject = *first;
        match subject.head() {
            Head::Variable(_) if self.table.numeric(subject).is_none() => return Reason::Undecided,
            Head::Unknown | Head::Outside(_) => return Reason::Vague(self.vague_from(&args)),
            _ => {}
        }
        if let Some(reason) = self
            .by_bounds(of_trait, &args)
            .or_else(|| self.by_language(of_trait, &args))
        {
            return reason;
        }
        let fitting = self.fitting_impls(of_trait, &args);
        let defs = self.program.defs();
        match *fitting.as_slice() {
            [] => self.without_impl(of_trait, &args),
            [first, ref others @ ..]
                if others
                    .iter()
                    .all(|&other| !defs[other].cfg.is_compatible_with(defs[first].cfg)) =>
            {
                self.match_impl(first, &args)
                    .map_or(Reason::None, |args| Reason::Impl(first, args))
            }
            _ if args
                .iter()
                .any(|&arg| self.table.resolve(arg).has_variable()) =>
            {
                Reason::Undecided
            }
            _ => Reason::Vague(self.vague_from(&args)),
        }
    }

    /// A dependency's own impls are not all known.
    fn without_impl(&self, of_trait: DefId, args: &[Ty]) -> Reason {
        let mut inner = args[0];
        while let Head::Reference(_) = inner.head() {
            inner = self.table.shallow_or_fallback(inner.arg(0));
        }
        match inner.head() {
            Head::Foreign(_) | Head::Outside(_) | Head::Unknown
                if self.program.defs().is_stub(of_trait) =>
            {
                Reason::Vague(self.vague_from(args))
            }
            // A dependency's trait may have any supertraits.
            _ if self
                .bounds_of(inner)
                .iter()
                .any(|known| known.trait_def().is_none())
                && self.program.defs().is_stub(of_trait)
                && Some(of_trait) != self.program.lang().clone =>
            {
                Reason::Vague(Ty::UNKNOWN)
            }
            _ => Reason::None,
        }
    }

    /// A vague type for what can be got out of these.
    pub fn vague_from(&self, inputs: &[Ty]) -> Ty {
        let resolved: Tys = inputs
            .iter()
            .map(|&input| self.table.finish(input))
            .collect();
        match Ty::outside_of(&resolved).head() {
            Head::Outside(origin) => self.outside(origin, inputs),
            _ => Ty::UNKNOWN,
        }
    }

    /// Of `cfg` alternatives, the first that can hold here.
    pub fn narrow(&self, ty: Ty) -> Ty {
        if ty.head() != Head::Either {
            return ty;
        }
        let fitting = ty
            .alternatives()
            .find(|(cfg, _)| cfg.is_compatible_with(self.cfg));
        self.table.shallow(
            fitting
                .or(ty.alternatives().next())
                .map_or(Ty::UNKNOWN, |(_, one)| one),
        )
    }

    /// All that bounds say `subject` implements.
    pub fn bounds_of(&self, subject: Ty) -> Vec<Predicate> {
        if self.assumed.is_empty() && !subject.is_abstract() {
            return Vec::new();
        }
        let subject = self.table.resolve(subject);
        let mut bounds = self.program.declared_bounds(subject);
        bounds.extend(self.assumed.iter().filter(|known| known.subject == subject));
        bounds
    }

    fn by_bounds(&mut self, of_trait: DefId, args: &[Ty]) -> Option<Reason> {
        let mut bounds = self.bounds_of(args[0]);
        bounds.retain(|known| known.trait_def() == Some(of_trait));
        let fits = |solver: &mut Self, known: Predicate| {
            known
                .trait_args()
                .iter()
                .zip(args)
                .skip(1)
                .all(|(&known, &arg)| {
                    let known = solver.normalize(known);
                    solver.unify(known, arg)
                })
        };
        bounds.retain(|&known| self.trial(|solver| fits(solver, known)));
        let first = *bounds.first()?;
        if bounds
            .iter()
            .any(|known| known.trait_args() != first.trait_args())
            && args
                .iter()
                .any(|&arg| self.table.resolve(arg).has_variable())
        {
            return Some(Reason::Undecided);
        }
        fits(self, first);
        Some(Reason::Bounds(bounds.into()))
    }

    fn by_language(&mut self, of_trait: DefId, args: &[Ty]) -> Option<Reason> {
        let (lang, subject) = (self.program.lang(), args[0]);
        let is_function = matches!(
            subject.head(),
            Head::FnItem(_) | Head::Closure(..) | Head::FnPointer
        );
        if subject.head() == Head::Future && Some(of_trait) == lang.future {
            return Some(Reason::Builtin(subject.arg(0)));
        }
        if is_function && [lang.clone, lang.copy].contains(&Some(of_trait)) {
            return Some(Reason::Builtin(Ty::UNKNOWN));
        }
        let calling = lang.calling(of_trait)?;
        let callable = self.callable(subject)?;
        let given = self.table.shallow(args.get(1).copied()?);
        if !self.unify(given, Ty::tuple(&callable.params)) {
            for (&given, &param) in given.args().iter().zip(&callable.params) {
                self.unify(given, param);
            }
        }
        Some(Reason::Builtin(match calling {
            Calling::Plain => callable.result,
            Calling::Async => self.output_of(callable.result),
        }))
    }

    /// How a function, a closure, a value with an `Fn` bound, or a pointer to one of them is called.
    pub fn callable(&mut self, ty: Ty) -> Option<Callable> {
        let (program, ty) = (self.program, self.narrow(self.table.shallow(ty)));
        match ty.head() {
            Head::FnItem(def) => Some(self.signature_of(def, ty.args())),
            Head::Closure(..) | Head::FnPointer => {
                let (&result, params) = ty.args().split_last()?;
                Some(Callable {
                    params: params.into(),
                    result,
                })
            }
            Head::Reference(_) => self.callable(ty.arg(0)),
            Head::Adt(def)
                if program.defs()[def]
                    .marks
                    .has(crate::syntax::Mark::Transparent) =>
            {
                self.callable(ty.arg(0))
            }
            _ => self
                .bounds_of(ty)
                .into_iter()
                .find_map(|known| self.callable_by(known)),
        }
    }

    /// The signature in a bound such as `FnMut(A) -> B`.
    pub fn callable_by(&mut self, known: Predicate) -> Option<Callable> {
        let calling = self.program.lang().calling(known.trait_def()?)?;
        let params = self.normalize(*known.trait_args().get(1)?);
        let output = self.normalize(known.bindings().next().map_or(Ty::UNIT, |(_, value)| value));
        let params =
            Some(self.table.shallow(params)).filter(|params| params.head() == Head::Tuple)?;
        let result = if calling == Calling::Async {
            Ty::new(Head::Future, &[output])
        } else {
            output
        };
        Some(Callable {
            params: params.args().into(),
            result,
        })
    }

    /// The signature of a function or constructor under these arguments.
    pub fn signature_of(&mut self, def: DefId, args: &[Ty]) -> Callable {
        let signature = self.program.signature(def);
        let params = signature
            .params
            .iter()
            .map(|param| self.normalize(param.substitute(args)))
            .collect();
        let result = self.normalize(signature.result.substitute(args));
        let is_async = matches!(&self.program.defs()[def].kind, DefKind::Function(function) if function.is_async);
        Callable {
            params,
            result: if is_async {
                Ty::new(Head::Future, &[result])
            } else {
                result
            },
        }
    }

    /// The impls whose headers fit; where several do, those whose bounds may hold.
    pub(super) fn fitting_impls(&mut self, of_trait: DefId, args: &[Ty]) -> SmallVec<[DefId; 2]> {
        let (index, defs) = (self.program.impls(), self.program.defs());
        let (own, blanket) = match key_of(args[0]) {
            Some(key) => (
                index.of_trait_for(of_trait, Some(key)),
                index.of_trait_for(of_trait, None),
            ),
            None if self.table.numeric(args[0]).is_some() => (index.of_trait(of_trait), &[][..]),
            None => (&[][..], index.of_trait_for(of_trait, None)),
        };
        let mut fitting: SmallVec<[DefId; 2]> = smallvec![];
        for &def in own.iter().chain(blanket) {
            if self.trial(|solver| solver.match_header(def, args).is_some())
                && defs[def].cfg.is_compatible_with(self.cfg)
            {
                fitting.push(def);
            }
        }
        // Two impls that always apply leave the question open, whatever the bounds of the rest
        // say. Trying those would go through every tuple of tuples for `Standard: Distribution<_>`.
        let always_applies =
            |&&def: &&DefId| defs[def].cfg.is_always() && self.program.predicates(def).is_empty();
        let fits_all = |&arg: &Ty| self.is_open(arg) || self.table.shallow(arg).is_vague();
        if args.iter().any(fits_all) && fitting.iter().filter(always_applies).nth(1).is_some() {
            return fitting;
        }
        if fitting.len() > 1
            && fitting
                .iter()
                .any(|&def| !self.program.predicates(def).is_empty())
        {
            let answers: SmallVec<[Answer; 4]> = fitting
                .iter()
                .map(|&def| self.impl_applies(def, args))
                .collect();
            // Coherence lets no other impl apply to a settled type that one surely does.
            let is_settled = args.iter().all(|&arg| self.table.resolve(arg).is_settled());
            let least = if is_settled && answers.contains(&Answer::Yes) {
                Answer::Yes
            } else {
                Answer::Maybe
            };
            let mut answers = answers.into_iter();
            fitting.retain(|_| answers.next().is_some_and(|answer| answer >= least));
        }
        fitting
    }

    /// Whether an impl is for `Self` and these arguments, leaving the table as it is.
    pub fn impl_applies(&mut self, def: DefId, args: &[Ty]) -> Answer {
        self.trial(|solver| {
            solver
                .match_impl(def, args)
                .map_or(Answer::No, |own| solver.bounds_hold(def, &own))
        })
    }

    fn match_header(&mut self, def: DefId, args: &[Ty]) -> Option<Matched> {
        let header = self.program.impl_header(def);
        let mut matched: Matched = smallvec![None; self.program.param_count(def)];
        let patterns = std::iter::once(&header.self_ty)
            .chain(header.bound.iter().flat_map(|bound| bound.args()));
        let fits = patterns
            .zip(args)
            .all(|(&pattern, &arg)| self.matches(pattern, arg, &mut matched));
        fits.then_some(matched)
    }

    /// The impl's own arguments, if its header fits `Self` and the trait's arguments.
    pub fn match_impl(&mut self, def: DefId, args: &[Ty]) -> Option<Tys> {
        let snapshot = self.table.snapshot();
        let matched = self.match_header(def, args);
        if matched.is_none() {
            self.table.undo(snapshot);
        }
        Some(self.complete(matched?))
    }
}
