//! After inference: which implementation a call of a trait's method runs.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use super::{Answer, Solver};
use crate::resolve::types::key_of;
use crate::resolve::{
    DefId, DefKind, Head, Instance, Predicate, Program, Selection, Target, Ty, Tys,
};
use crate::syntax::Cfg;

/// An `impl Trait` result that hides another, to this depth, stays hidden.
const MAX_HIDING: u32 = 8;

impl Program {
    /// `ty`, from a generic definition, as it is under `args`, with associated types reduced.
    pub fn instantiate(&self, ty: Ty, args: &[Ty]) -> Ty {
        let ty = ty.substitute(args);
        if !ty.has_projection() {
            return ty;
        }
        let mut solver = Solver::new(self, Vec::new(), Cfg::ALWAYS);
        let ty = solver.normalize(ty);
        solver.settle();
        solver.table.finish(ty)
    }

    /// The type behind an `impl Trait` result, or `ty` itself if it is none or can't be told.
    pub fn reveal(&self, mut ty: Ty) -> Ty {
        for _ in 0..MAX_HIDING {
            match self.hidden_by(ty) {
                Some(hidden) => ty = hidden,
                None => break,
            }
        }
        ty
    }

    fn hidden_by(&self, ty: Ty) -> Option<Ty> {
        let Head::Opaque(def, number) = ty.head() else {
            return None;
        };
        let declared = Instance::new(def, ty.arg(0).args());
        // Revealing `Self` here could lead back to this very type.
        if self.declaring_trait(def).is_some() && matches!(declared.arg(0).head(), Head::Opaque(..))
        {
            return None;
        }
        let Selection::Exact(targets) = self.select(declared) else {
            return None;
        };
        let [Target { function, .. }] = *targets.as_slice() else {
            return None;
        };
        let hidden = *self
            .typed(function.def)?
            .ok()?
            .inference
            .hidden
            .get(number as usize)?;
        (!hidden.is_vague() && hidden != Ty::NEVER)
            .then(|| self.instantiate(hidden, function.args()))
    }

    /// What a call of `callee` runs. A type parameter among its arguments stands for any type.
    pub fn select(&self, callee: Instance) -> Selection {
        let Some(of_trait) = self.declaring_trait(callee.def) else {
            let cfg = self.defs()[callee.def].cfg;
            return Selection::Exact(smallvec![Target {
                function: callee,
                via: None,
                cfg
            }]);
        };
        self.selections.get(callee, || {
            let mut args: Tys = (0..self.param_count(callee.def))
                .map(|index| callee.arg(index))
                .collect();
            args[0] = self.reveal(args[0]);
            let mut selecting = Selecting {
                solver: Solver::new(self, Vec::new(), Cfg::ALWAYS),
                method: callee.def,
                of_trait,
            };
            selecting.of_alternatives(args)
        })
    }
}

/// With what stands for any type replaced by the unknown one, which fits every impl.
fn with_wildcards(ty: Ty) -> Ty {
    match ty.head() {
        Head::Param(_) | Head::Projection(_) => Ty::UNKNOWN,
        _ if ty.has_param() || ty.has_projection() => ty.map_args(with_wildcards),
        _ => ty,
    }
}

/// All that the implementations for a receiver of any type depend on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(in crate::resolve) struct OpenCall {
    method: DefId,
    trait_args: Tys,
    own_args: Tys,
    /// The workspace's other traits that the receiver implements.
    narrowing: Tys,
}

struct Selecting<'a> {
    solver: Solver<'a>,
    method: DefId,
    of_trait: DefId,
}

impl Selecting<'_> {
    fn of_alternatives(&mut self, mut args: Tys) -> Selection {
        if args[0].head() != Head::Either {
            return self.of_one(&args);
        }
        let (mut targets, mut dispatches) = (Vec::new(), false);
        for (cfg, subject) in args[0].alternatives() {
            args[0] = subject;
            let selection = self.of_one(&args);
            dispatches |= matches!(selection, Selection::Dispatch(_));
            let found = selection.targets().unwrap_or_default();
            targets.extend(found.iter().map(|&target| Target {
                cfg: target.cfg.and(cfg),
                ..target
            }));
        }
        match targets.is_empty() {
            _ if dispatches => Selection::Dispatch(targets.into()),
            true => Selection::Outside,
            false => Selection::Exact(targets.into()),
        }
    }

    fn of_one(&mut self, args: &[Ty]) -> Selection {
        let program = self.solver.program;
        let (defs, index) = (program.defs(), program.impls());
        let (trait_args, own_args) = args.split_at(program.param_count(self.of_trait));
        let trait_args: Tys = trait_args.iter().copied().map(with_wildcards).collect();
        let subject = trait_args[0];
        let bounds = program.declared_bounds(args[0]);
        let is_bound = (bounds.iter()).any(|known| known.trait_def() == Some(self.of_trait));
        // A stub's `impl Trait` hides a type of its own crate. The stub's bounds say what that calls.
        if is_bound && matches!(subject.head(), Head::Opaque(def, _) if defs.is_stub(def)) {
            return Selection::Outside;
        }
        if subject.is_vague() || is_bound {
            let targets = self.every_implementation(trait_args, own_args, &bounds);
            return match *index.of_trait(self.of_trait) {
                [only]
                    if matches!(program.impl_header(only).self_ty.head(), Head::Param(_))
                        && !targets.is_empty() =>
                {
                    Selection::Exact(SmallVec::from_slice(&targets))
                }
                _ => Selection::Dispatch(targets),
            };
        }
        let mut fitting = self.solver.fitting_impls(self.of_trait, &trait_args);
        // The code compiles, so if one header fits, its bounds hold; but a blanket impl may
        // stand beside impls of a dependency that are not known.
        if let [only] = *fitting.as_slice()
            && program.impl_header(only).self_ty.is_abstract()
            && defs.is_stub(only)
            && self.solver.impl_applies(only, &trait_args) == Answer::No
        {
            fitting.clear();
        }
        let targets: SmallVec<[Target; 1]> = fitting
            .iter()
            .flat_map(|&def| self.targets(def, &trait_args, own_args))
            .collect();
        let are_alternatives = fitting.iter().enumerate().all(|(position, &def)| {
            fitting[..position].iter().all(|&other| {
                program.impl_header(def) == program.impl_header(other)
                    || !defs[def].cfg.is_compatible_with(defs[other].cfg)
            })
        });
        if !targets.is_empty() {
            return if are_alternatives {
                Selection::Exact(targets)
            } else {
                Selection::Dispatch(targets.as_slice().into())
            };
        }
        // Some impl applies. If it must be one of the workspace's, a type was misjudged.
        let own_impls = index.of_trait_for(self.of_trait, key_of(subject));
        let is_own_type = subject.adt().is_some_and(|def| !defs.is_stub(def));
        if is_own_type && !own_impls.is_empty() {
            let loose = [Ty::new(subject.head(), &[])];
            return Selection::Dispatch(
                own_impls
                    .iter()
                    .flat_map(|&def| self.targets(def, &loose, own_args))
                    .collect(),
            );
        }
        if defs.is_stub(self.of_trait) {
            return Selection::Outside;
        }
        let mut loose = trait_args;
        loose[0] = if is_own_type {
            Ty::UNKNOWN
        } else {
            self.solver.outside(defs[self.of_trait].name, &[subject])
        };
        Selection::Dispatch(self.every_implementation(loose, own_args, &[]))
    }

    /// The impls for any type that meets `bounds`.
    fn every_implementation(
        &mut self,
        mut trait_args: Tys,
        own_args: &[Ty],
        bounds: &[Predicate],
    ) -> Arc<[Target]> {
        let program = self.solver.program;
        if !trait_args[0].is_vague() {
            trait_args[0] = Ty::UNKNOWN;
        }
        let narrowing = bounds.iter().filter(|known| {
            known
                .trait_def()
                .is_some_and(|def| def != self.of_trait && !program.defs().is_stub(def))
        });
        let call = OpenCall {
            method: self.method,
            trait_args,
            own_args: own_args.into(),
            narrowing: narrowing.map(|known| with_wildcards(known.bound)).collect(),
        };
        program.implementations.get(call.clone(), || {
            // Which impls fit does not depend on the method's own type arguments.
            let bare = OpenCall {
                own_args: Tys::new(),
                ..call
            };
            let targets = (program.implementations)
                .get(bare.clone(), || self.implementations_for(&bare).into());
            let complete = |&target: &Target| {
                let args: Tys = target
                    .function
                    .args()
                    .iter()
                    .chain(own_args)
                    .copied()
                    .collect();
                Target {
                    function: Instance::new(target.function.def, &args),
                    ..target
                }
            };
            match own_args {
                [] => targets,
                _ => targets.iter().map(complete).collect(),
            }
        })
    }

    fn implementations_for(&mut self, call: &OpenCall) -> Vec<Target> {
        let program = self.solver.program;
        let mut targets = Vec::new();
        for &def in program.impls().of_trait(self.of_trait) {
            let subject = program.impl_header(def).self_ty;
            // Of a stub's impls, only a blanket one can lead back to the workspace.
            if program.defs().is_stub(def) && !matches!(subject.head(), Head::Param(_)) {
                continue;
            }
            let subject = with_wildcards(subject);
            let mut bounds = call.narrowing.iter();
            if bounds.all(|&bound| self.solver.evaluate(Predicate { subject, bound }) != Answer::No)
            {
                targets.extend(self.targets(def, &call.trait_args, &[]));
            }
        }
        targets
    }

    /// The method as one impl has it: several only as `cfg` alternatives.
    fn targets(&mut self, def: DefId, trait_args: &[Ty], own_args: &[Ty]) -> SmallVec<[Target; 1]> {
        let (program, defs) = (self.solver.program, self.solver.program.defs());
        let Some(impl_args) = self.solver.match_impl(def, trait_args) else {
            return smallvec![];
        };
        self.solver.require_bounds(def, &impl_args);
        self.solver.settle();
        let impl_args: Tys = impl_args
            .iter()
            .map(|&arg| self.solver.table.finish(arg))
            .collect();
        let via = Some(Instance::new(def, &impl_args));
        let target = |function, inherited: &[Ty], cfg| {
            let args: Tys = inherited.iter().chain(own_args).copied().collect();
            Target {
                function: Instance::new(function, &args),
                via,
                cfg,
            }
        };
        let members = program
            .members(def, defs[self.method].name)
            .filter(|&member| !matches!(defs[member].kind, DefKind::Alias(_)));
        let mut targets: SmallVec<[Target; 1]> = members
            .map(|member| target(member, &impl_args, defs[member].cfg))
            .collect();
        // Where no member of its own is compiled, the impl inherits the trait's.
        let inherits = match targets.iter().any(|own| own.cfg == defs[def].cfg) {
            true => None,
            false => Some(
                targets
                    .iter()
                    .fold(defs[def].cfg, |cfg, own| cfg.and(own.cfg.negated())),
            ),
        };
        if let Some(cfg) = inherits.filter(|cfg| {
            targets.is_empty()
                || (cfg.is_compatible_with(defs[self.method].cfg)
                    && defs.body(self.method).is_some())
        }) {
            let header = program.impl_header(def);
            let written = std::iter::once(&header.self_ty)
                .chain(header.bound.iter().flat_map(|bound| bound.args()));
            let args: Tys = written
                .map(|&ty| program.instantiate(ty, &impl_args))
                .collect();
            targets.push(target(self.method, &args, cfg));
        }
        targets
    }
}
