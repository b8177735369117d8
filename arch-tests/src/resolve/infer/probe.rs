//! Finding a method or an associated item, in the order that the compiler probes.

use smallvec::SmallVec;

use super::{Inferring, Item, Items};
use crate::resolve::solve::Answer;
use crate::resolve::types::key_of;
use crate::resolve::{DefId, Head, Ty, Tys};
use crate::syntax::{Expr, ExprId, ExprKind, GenericArg, Mutability, Name, Segment};
use crate::workspace::Edition;

/// How the receiver is passed at one step of autoderef.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Adjustment {
    AsItIs,
    Borrow,
    BorrowMutably,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    /// Inherent, or from a bound of the type.
    Inherent,
    Trait,
    /// Of a trait that the type may implement.
    Doubtful,
    /// Named by its path from where it is private, as a mutant may do.
    Private,
}

/// The lowest wins.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    step: usize,
    adjustment: Adjustment,
    tier: Tier,
}

#[derive(Clone, Copy)]
struct Candidate {
    member: DefId,
    /// The type that is `Self` to it.
    self_ty: Ty,
    /// How many derefs lead to that type.
    derefs: usize,
    rank: Rank,
    /// The compiler can tell whether it or the first applies, but too little is known here.
    is_rival: bool,
}

impl Candidate {
    fn new(member: DefId, self_ty: Ty, derefs: usize, rank: Rank) -> Self {
        Self {
            member,
            self_ty,
            derefs,
            rank,
            is_rival: false,
        }
    }

    fn into_rival(self) -> Self {
        Self {
            is_rival: true,
            ..self
        }
    }
}

type Candidates = SmallVec<[Candidate; 2]>;

/// What is being looked for.
#[derive(Clone, Copy)]
pub(super) struct Sought {
    pub name: Name,
    /// For `x.name(…)`, the number of arguments; none for `T::name`.
    pub arguments: Option<usize>,
}

fn adjustment(mutability: Mutability) -> Adjustment {
    match mutability {
        Mutability::Shared => Adjustment::Borrow,
        Mutability::Mutable => Adjustment::BorrowMutably,
    }
}

impl Inferring<'_> {
    pub(super) fn method(
        &mut self,
        receiver: ExprId,
        ty: Ty,
        name: Name,
        generics: &[GenericArg],
        arguments: usize,
    ) -> Items {
        let (steps, sought) = (
            self.autoderef(ty),
            Sought {
                name,
                arguments: Some(arguments),
            },
        );
        let best = self.best_candidates(&steps, sought);
        let last = steps[steps.len() - 1];
        if best.is_empty() && last.head() == Head::Either {
            return self.for_alternatives(last, |this, one| {
                this.method(receiver, one, name, generics, arguments)
            });
        }
        let derefs = best.first().map_or(steps.len() - 1, |first| first.derefs);
        self.record_derefs(receiver, &steps[..derefs]);
        if best.is_empty() {
            self.unresolved(&steps, sought, generics)
        } else {
            self.confirm(&best, generics)
        }
    }

    /// `holder::last`
    pub(super) fn associated_item(&mut self, holder: Ty, last: &Segment) -> Items {
        let holder = self.solver.normalize(holder);
        let holder = self.settled(holder);
        if holder.head() == Head::Either {
            return self.for_alternatives(holder, |this, one| this.associated_item(one, last));
        }
        let sought = Sought {
            name: last.ident.name,
            arguments: None,
        };
        let program = self.program;
        if let Some(variant) = holder
            .adt()
            .and_then(|def| program.members(def, sought.name).next())
        {
            return super::only(Item::Def(variant, holder.args().into()));
        }
        let best = self.best_candidates(&[holder], sought);
        if best.is_empty() {
            self.unresolved(&[holder], sought, &last.args)
        } else {
            self.confirm(&best, &last.args)
        }
    }

    fn for_alternatives(
        &mut self,
        either: Ty,
        mut find: impl FnMut(&mut Self, Ty) -> Items,
    ) -> Items {
        let mut items = Items::new();
        for (cfg, one) in either.alternatives() {
            let found = self.under(cfg, |this| find(this, one));
            items.extend(found.into_iter().map(|(own, item)| (own.and(cfg), item)));
        }
        items
    }

    /// Whether the member could be what is sought, by its kind and its condition.
    pub(super) fn fits(&self, member: DefId, sought: Sought) -> bool {
        (sought.arguments.is_none() || self.program.has_self(member))
            && (self.program.defs()[member].cfg).is_compatible_with(self.solver.cfg)
    }

    pub(super) fn is_in_scope(&self, of_trait: DefId) -> bool {
        let in_scope = self.program.defs().traits_in_scope(self.scope);
        self.implemented == Some(of_trait) || in_scope.binary_search(&of_trait).is_ok()
    }

    /// Whether the workspace has a method that a value of this type might run.
    pub(super) fn has_member(&mut self, ty: Ty, sought: Sought) -> Vec<DefId> {
        let steps = self.autoderef(ty);
        self.best_candidates(&steps, sought)
            .iter()
            .map(|candidate| candidate.member)
            .collect()
    }

    /// Several only as `cfg` alternatives.
    fn best_candidates(&mut self, steps: &[Ty], sought: Sought) -> Candidates {
        let mut best = Candidates::new();
        // A reference to an unknown type says nothing: the type's own methods come first.
        let is_unsure =
            |ty: Ty| ty.is_vague() || ty.head() == Head::Either || self.solver.is_open(ty);
        let usable = match steps.split_last() {
            Some((&last, before)) if is_unsure(last) => before
                .iter()
                .rposition(|step| !matches!(step.head(), Head::Reference(_)))
                .map_or(0, |kept| kept + 1),
            _ => steps.len(),
        };
        let traits: SmallVec<[DefId; 2]> =
            (self.program.impls().declared(sought.name).iter().copied())
                .filter(|&member| {
                    self.program
                        .declaring_trait(member)
                        .is_some_and(|def| self.is_in_scope(def))
                        && self.fits(member, sought)
                })
                .collect();
        for step in 0..usable {
            self.own_candidates(steps, step, sought, &mut best);
        }
        let sure = best.first().copied();
        for step in 0..usable {
            for &member in &traits {
                self.trait_candidates(steps, step, member, sought, &mut best);
            }
        }
        let is_doubtful = |it: &Candidate| {
            it.rank.tier == Tier::Doubtful && !self.program.defs().is_stub(it.member)
        };
        if best.first().is_some_and(is_doubtful) {
            best.extend(
                sure.filter(|it| it.rank.tier != Tier::Private)
                    .map(Candidate::into_rival),
            );
        }
        best
    }

    fn consider(&self, best: &mut Candidates, candidate: Candidate) {
        let defs = self.program.defs();
        let is_alternative = |other: &Candidate| {
            !defs[other.member]
                .cfg
                .is_compatible_with(defs[candidate.member].cfg)
        };
        let is_twin = |other: &Candidate| {
            other.member != candidate.member
                && self.program.declaring_trait(other.member).is_none()
                && defs[other.member].cfg != defs[candidate.member].cfg
        };
        let is_another_own = best.iter().all(|other| other.member != candidate.member)
            && best
                .iter()
                .chain([&candidate])
                .any(|it| !defs.is_stub(it.member));
        match best.first().map(|first| candidate.rank.cmp(&first.rank)) {
            _ if best.iter().all(is_alternative) => best.push(candidate),
            Some(std::cmp::Ordering::Equal) if best.iter().all(is_twin) => best.push(candidate),
            Some(std::cmp::Ordering::Equal) if is_another_own => best.push(candidate.into_rival()),
            Some(std::cmp::Ordering::Less) => *best = Candidates::from_elem(candidate, 1),
            _ => {}
        }
    }

    /// Where in the probing order a member comes, whose `Self` is the type at `step`.
    fn rank(&self, steps: &[Ty], step: usize, member: DefId, sought: Sought, tier: Tier) -> Rank {
        let program = self.program;
        let receiver = program
            .signature(member)
            .params
            .first()
            .copied()
            .filter(|_| sought.arguments.is_some());
        let own = match program.generic_parent(member) {
            Some(parent) if program.declaring_trait(member).is_none() => {
                program.impl_header(parent).self_ty
            }
            _ => Ty::param(0),
        };
        let at = |step, adjustment| Rank {
            step,
            adjustment,
            tier,
        };
        let Some(receiver) = receiver.filter(|&receiver| receiver != own) else {
            return at(step, Adjustment::AsItIs);
        };
        let (passed, mutability) = match receiver.head() {
            Head::Reference(mutability) => (receiver.arg(0), Some(mutability)),
            _ => (receiver, None),
        };
        // `self: Arc<Self>` and its like are found at the step of the pointer, if there is one.
        let step = match steps[..step]
            .iter()
            .rposition(|it| it.head() == passed.head())
        {
            _ if passed == own => step,
            Some(pointer) if pointer + 1 == step || passed.arg(0).peeled() != own => pointer,
            _ => return at(steps.len(), Adjustment::AsItIs),
        };
        match (mutability, step.checked_sub(1)) {
            (None, _) => at(step, Adjustment::AsItIs),
            (Some(_), Some(before)) if steps[before].head() == receiver.head() => {
                at(before, Adjustment::AsItIs)
            }
            (Some(mutability), _) => at(step, adjustment(mutability)),
        }
    }

    /// Inherent members, those of the type's bounds, and those that implement a dependency's trait.
    fn own_candidates(&mut self, steps: &[Ty], step: usize, sought: Sought, best: &mut Candidates) {
        let (program, defs) = (self.program, self.program.defs());
        // The methods of a number do not depend on which one it turns out to be.
        let self_ty = self.solver.table.shallow_or_fallback(steps[step]);
        let inherent =
            key_of(self_ty).map_or(&[][..], |key| program.impls().inherent(key, sought.name));
        let of_impls = (inherent.iter().map(|&member| (member, Tier::Inherent))).chain(
            program
                .impls()
                .undeclared(sought.name)
                .iter()
                .map(|&member| (member, Tier::Trait)),
        );
        for (member, tier) in of_impls {
            let is_visible = defs[member]
                .visible_in
                .is_none_or(|module| defs.is_within(self.scope, module));
            let tier = if is_visible { tier } else { Tier::Private };
            if let Some(holder) = defs[member].parent
                && (is_visible || sought.arguments.is_none())
                && self.fits(member, sought)
                && !(tier == Tier::Trait && self.would_call_itself(member, self_ty))
                && self.solver.impl_applies(holder, &[self_ty]) != Answer::No
            {
                let rank = self.rank(steps, step, member, sought, tier);
                self.consider(best, Candidate::new(member, self_ty, step, rank));
            }
        }
        let bounds = if self_ty.is_abstract() {
            self.solver.bounds_of(self_ty)
        } else {
            Vec::new()
        };
        for of_trait in bounds.iter().filter_map(|known| known.trait_def()) {
            for member in program
                .members(of_trait, sought.name)
                .filter(|&member| self.fits(member, sought))
            {
                let rank = self.rank(steps, step, member, sought, Tier::Inherent);
                self.consider(best, Candidate::new(member, self_ty, step, rank));
            }
        }
    }

    /// In `impl Trait for Dependency`, `self.name()` inside `fn name` is the dependency's own method.
    pub(super) fn would_call_itself(&self, member: DefId, self_ty: Ty) -> bool {
        let (program, defs) = (self.program, self.program.defs());
        // The stub of `std` lacks few methods, so where recursion can end, it is recursion.
        let may_recurse = |def| {
            let branches = |expr: &Expr| {
                matches!(
                    expr.kind,
                    ExprKind::If { .. } | ExprKind::Match { .. } | ExprKind::For { .. }
                )
            };
            defs.crate_of(def).name == "std" && self.body.exprs.iter().any(branches)
        };
        let is_outside = || match self_ty.adt() {
            Some(def) => defs.is_stub(def) && !may_recurse(def),
            None => matches!(self_ty.head(), Head::Foreign(_)),
        };
        let is_own_type = |holder| key_of(program.impl_header(holder).self_ty) == key_of(self_ty);
        self.passes_self
            && defs[member].name == defs[self.owner].name
            && (member == self.owner || program.declaration_of(self.owner) == Some(member))
            && program.generic_parent(self.owner).is_some_and(is_own_type)
            && is_outside()
    }

    fn trait_candidates(
        &mut self,
        steps: &[Ty],
        step: usize,
        member: DefId,
        sought: Sought,
        best: &mut Candidates,
    ) {
        let (program, defs, ty) = (self.program, self.program.defs(), steps[step]);
        let Some(of_trait) = program.declaring_trait(member) else {
            return;
        };
        let rank = self.rank(steps, step, member, sought, Tier::Trait);
        let by_value = sought.arguments.is_some()
            && program.signature(member).params.first() == Some(&Ty::param(0));
        let borrows = [Mutability::Shared, Mutability::Mutable]
            .into_iter()
            .filter(|_| by_value);
        // Before 2021, `array.into_iter()` borrows the array.
        let skips_array = ty.head() == Head::Array
            && Some(member) == program.lang().into_iter
            && defs.crates()[defs[self.owner].krate.0 as usize].edition < Edition::E2021;
        let is_foreign = matches!(
            steps[step..]
                .iter()
                .find(|step| !matches!(step.head(), Head::Reference(_)))
                .map(|step| step.head()),
            Some(Head::Foreign(_))
        );
        for borrow in std::iter::once(None)
            .filter(|_| !skips_array)
            .chain(borrows.map(Some))
        {
            let mut rank = borrow.map_or(rank, |mutability| Rank {
                adjustment: adjustment(mutability),
                ..rank
            });
            if best.first().is_some_and(|first| {
                first.rank <= rank && defs[first.member].cfg.is_compatible_with(defs[member].cfg)
            }) {
                return;
            }
            let self_ty = borrow.map_or(ty, |mutability| ty.borrowed(mutability));
            let answer = self.solver.trial(|solver| {
                let others = (1..program.param_count(of_trait)).map(|_| solver.table.variable());
                let args: Tys = std::iter::once(self_ty).chain(others).collect();
                solver.evaluate(program.trait_predicate(of_trait, &args))
            });
            // A type without a stub may have any method of its own.
            let is_unfounded = is_foreign
                && defs.is_stub(of_trait)
                && (answer == Answer::Maybe || ty.head() != steps[steps.len() - 1].head());
            if answer != Answer::No && !is_unfounded && !self.would_call_itself(member, ty) {
                rank.tier = if answer == Answer::Yes {
                    Tier::Trait
                } else {
                    Tier::Doubtful
                };
                return self.consider(best, Candidate::new(member, self_ty, step, rank));
            }
        }
    }

    /// Gives each candidate its type arguments, and learns what that says of the receiver.
    fn confirm(&mut self, best: &Candidates, generics: &[GenericArg]) -> Items {
        let (program, defs) = (self.program, self.program.defs());
        if best.iter().any(|it| it.is_rival) {
            let rivals: Vec<DefId> = best.iter().map(|it| it.member).collect();
            let is_rival = |def| rivals.contains(&def);
            let mut all = program.impls().in_workspace(defs[rivals[0]].name).to_vec();
            all.retain(|&def| is_rival(def) || program.declaration_of(def).is_some_and(is_rival));
            return super::only(Item::Guess(all));
        }
        let confirm = |it: &Candidate| {
            (
                defs[it.member].cfg,
                self.member_of(it.member, it.self_ty, generics),
            )
        };
        best.iter().map(confirm).collect()
    }

    /// The member with its type arguments, where `Self` is `self_ty`.
    pub(super) fn member_of(
        &mut self,
        member: DefId,
        self_ty: Ty,
        generics: &[GenericArg],
    ) -> Item {
        let (program, defs) = (self.program, self.program.defs());
        let count = program.first_own_param(member);
        let mut inherited = match (program.declaring_trait(member), defs[member].parent) {
            (None, Some(holder)) => self
                .solver
                .match_impl(holder, &[self_ty])
                .unwrap_or_default(),
            _ => Tys::from_slice(&[self_ty]),
        };
        inherited.extend(self.variables(count.saturating_sub(inherited.len())));
        self.with_own_args(member, inherited, generics)
    }
}
