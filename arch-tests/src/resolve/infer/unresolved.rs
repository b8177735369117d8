//! What to say of a method or an associated item that probing did not find.

use super::probe::Sought;
use super::{Inferring, Item, Items, only};
use crate::resolve::types::Position;
use crate::resolve::{CallKind, DefId, DefKind, Head, Ty, Tys};
use crate::syntax::{ExprId, GenericArg, Name};

impl Inferring<'_> {
    pub(super) fn unresolved(
        &mut self,
        steps: &[Ty],
        sought: Sought,
        generics: &[GenericArg],
    ) -> Items {
        let last = steps[steps.len() - 1];
        let last = self.solver.table.shallow_or_fallback(last);
        let candidates = self.candidates_for(last, sought);
        if candidates.iter().all(|&def| self.implements_universal(def))
            && let Some(item) = self.universal(steps, sought, generics)
        {
            return only(item);
        }
        if !candidates.is_empty() {
            return only(Item::Guess(candidates));
        }
        let extenders = steps
            .iter()
            .flat_map(|&step| self.extenders(step, sought.name));
        let extenders: Vec<Name> = extenders.collect();
        if !extenders.is_empty() {
            return self.provided_by(extenders, sought);
        }
        let defs = self.program.defs();
        let stubbed = steps.iter().filter_map(|step| step.adt()).find(|&def| {
            defs.is_stub(def) && !defs[def].marks.has(crate::syntax::Mark::Transparent)
        });
        let foreign_bound =
            self.solver
                .bounds_of(last)
                .into_iter()
                .find_map(|known| match known.bound.head() {
                    Head::ForeignBound(path) => Some(path),
                    _ => None,
                });
        let is_own = |step: &Ty| step.adt().is_some_and(|def| !defs.is_stub(def));
        only(match (last.head(), foreign_bound) {
            (Head::Foreign(path), _) | (_, Some(path)) => {
                Item::Foreign(format!("{path}::{}", sought.name).as_str().into())
            }
            (Head::Outside(origin), _) => Item::OnOutside(origin),
            _ if last == Ty::UNKNOWN || self.solver.is_open(last) || steps.iter().any(is_own) => {
                Item::Guess(candidates)
            }
            _ => {
                let mut items = self.provided_by(Vec::new(), sought);
                let own = match stubbed.or(last.adt()).or(self.stubbed_bound(last)) {
                    Some(def) => Item::Foreign(self.outside_path(def, sought.name)),
                    None => Item::OnOutside("std".into()),
                };
                items.extend(only(own));
                return items;
            }
        })
    }

    fn stubbed_bound(&self, ty: Ty) -> Option<DefId> {
        self.solver
            .bounds_of(ty)
            .iter()
            .filter_map(|known| known.trait_def())
            .find(|&def| self.program.defs().is_stub(def))
    }

    /// The path of a member that the stub of `holder` leaves out.
    pub(super) fn outside_path(&self, holder: DefId, name: Name) -> Name {
        let defs = self.program.defs();
        let mut segments: Vec<&str> = defs
            .ancestors(holder)
            .map(|def| defs[def].name.as_str())
            .collect();
        segments.reverse();
        segments[0] = defs.crates()[defs[holder].krate.0 as usize].name.as_str();
        segments.push(name.as_str());
        segments.join("::").as_str().into()
    }

    /// The workspace's members that a value or type such as `last` could have.
    fn candidates_for(&mut self, last: Ty, sought: Sought) -> Vec<DefId> {
        let (program, defs) = (self.program, self.program.defs());
        let mut candidates = self.named_like(sought.name, Some(sought));
        if candidates.is_empty() || last == Ty::UNKNOWN || self.solver.is_open(last) {
            return candidates;
        }
        if candidates
            .iter()
            .any(|&member| self.would_call_itself(member, last))
        {
            return Vec::new();
        }
        let is_outside = matches!(last.head(), Head::Foreign(_) | Head::Outside(_));
        // A dependency's type may be, or deref to, a type that it carries; and its derive may make
        // one of the workspace's deref to a field.
        let mut carried = Tys::new();
        match sought.arguments {
            Some(_) if is_outside => match self.solver.vague_from(&[last]) {
                unknown if unknown == Ty::UNKNOWN => return candidates,
                vague => carried.extend_from_slice(vague.args()),
            },
            Some(_) => carried = self.exposed_by(last),
            None => {}
        }
        let mut reached = Vec::new();
        for ty in self.with_associated_types(carried) {
            let key = ty.adt();
            let is_for_it = |member: DefId| {
                key.is_none()
                    || defs[member]
                        .parent
                        .is_some_and(|holder| program.impl_header(holder).self_ty.adt() == key)
            };
            for member in self.has_member(ty, sought) {
                let implementations = candidates
                    .iter()
                    .filter(|&&def| program.declaration_of(def) == Some(member) && is_for_it(def));
                reached.extend(implementations.chain([&member]));
            }
        }
        candidates.retain(|&member| reached.contains(&member) || self.could_extend(member, last));
        candidates
    }

    /// These types, and the workspace's that they iterate over, deref to and so on.
    fn with_associated_types(&self, mut types: Tys) -> Tys {
        let mut next = 0;
        while let Some(&ty) = types.get(next) {
            next += 1;
            let own = ty.adt().filter(|&def| !self.program.defs().is_stub(def));
            for &block in own.map_or(&[][..], |def| self.program.impls_for_type(def)) {
                for associated in self.associated_types(block) {
                    self.solver.carry(associated, &mut types);
                }
            }
        }
        types
    }

    /// Whether a member of a trait or of its impl might apply to `ty` though no impl was found to.
    fn could_extend(&self, member: DefId, ty: Ty) -> bool {
        let (program, defs) = (self.program, self.program.defs());
        let Some(holder) = defs[member].parent else {
            return false;
        };
        let is_own = ty.adt().is_some_and(|def| !defs.is_stub(def));
        let might_be_for = |def| {
            let self_ty = program.impl_header(def).self_ty.peeled();
            let is_foreign = |ty: Ty| matches!(ty.head(), Head::Foreign(_) | Head::Outside(_));
            match self_ty.head() {
                Head::Unknown => true,
                // An impl for `&T` only forwards, and probing has tried a blanket one on any known type.
                Head::Param(_) => ty.is_vague() && program.impl_header(def).self_ty == self_ty,
                Head::Adt(def) if !defs.is_stub(def) => ty.adt() == Some(def),
                _ => {
                    self_ty.head() == ty.head()
                        || (!is_own && (is_foreign(ty) || is_foreign(self_ty)))
                }
            }
        };
        if let DefKind::Trait(_) = defs[holder].kind {
            // A macro that is not at hand may have written the impl.
            return self.is_in_scope(holder)
                && (is_own
                    || program
                        .impls_of_trait(holder)
                        .iter()
                        .any(|&def| might_be_for(def)));
        }
        match program
            .declaration_of(member)
            .and_then(|declared| program.declaring_trait(declared))
        {
            Some(of_trait) => {
                !defs.is_stub(of_trait)
                    && self.is_in_scope(of_trait)
                    && (is_own || might_be_for(holder))
            }
            None if program.impl_header(holder).bound.is_some() => {
                ty.is_abstract() || (might_be_for(holder) && member != self.owner)
            }
            None => might_be_for(holder),
        }
    }

    /// Every function or constant of this name that the code at hand could run.
    pub(super) fn named_like(&self, name: Name, sought: Option<Sought>) -> Vec<DefId> {
        let (program, defs) = (self.program, self.program.defs());
        let here = defs[self.owner].krate;
        let takes = |def: DefId, count| matches!(&defs[def].kind, DefKind::Function(function) if function.params.len() == count + 1);
        let could_be = |&def: &DefId| {
            let declared = program.declaration_of(def).unwrap_or(def);
            let is_seen = defs.is_stub(declared)
                || defs[declared].krate == here
                || defs.depends_on(here, defs[declared].krate);
            is_seen
                && sought.is_none_or(|sought| {
                    self.fits(def, sought)
                        && program.generic_parent(def).is_some()
                        && sought.arguments.is_none_or(|count| takes(def, count))
                })
        };
        program
            .impls()
            .in_workspace(name)
            .iter()
            .copied()
            .filter(could_be)
            .collect()
    }

    fn implements_universal(&self, member: DefId) -> bool {
        let of_trait = self
            .program
            .declaration_of(member)
            .and_then(|declared| self.program.declaring_trait(declared));
        of_trait.is_some_and(|def| self.program.lang().universal.contains(&def))
    }

    /// `clone`, `into` and their like, on a type whose impls are not all known; and `Type::from`
    /// or `Type::default` where the workspace may have written the impl.
    fn universal(&mut self, steps: &[Ty], sought: Sought, generics: &[GenericArg]) -> Option<Item> {
        let (program, lang) = (self.program, self.program.lang());
        let is_universal = |&member: &DefId| {
            Some(member) == lang.from
                || program
                    .declaring_trait(member)
                    .is_some_and(|def| lang.universal.contains(&def))
        };
        let member = program
            .impls()
            .declared(sought.name)
            .iter()
            .copied()
            .filter(is_universal)
            .find(|&member| self.fits(member, sought))?;
        let by_value = program.signature(member).params.first() == Some(&Ty::param(0));
        let self_ty = if by_value {
            steps[0]
        } else {
            steps
                .iter()
                .copied()
                .find(|step| !matches!(step.head(), Head::Reference(_)))?
        };
        let mut inherited = self.variables(program.first_own_param(member));
        inherited[0] = self_ty;
        Some(self.with_own_args(member, inherited, generics))
    }

    /// On a vague receiver, the result of a method such as `collect` is still what the caller asks for.
    pub(super) fn chosen_by_caller(
        &mut self,
        expr: ExprId,
        receiver: Ty,
        name: Name,
        generics: &[GenericArg],
    ) -> Option<Ty> {
        let program = self.program;
        let returns_own_param = |&member: &DefId| {
            let signature = program.signature(member);
            program.defs().is_stub(member)
                && signature.params.len() == 1
                && signature.result == Ty::param(program.first_own_param(member))
        };
        let member = program
            .impls()
            .declared(name)
            .iter()
            .copied()
            .filter(returns_own_param)
            .find(|&member| {
                program
                    .declaring_trait(member)
                    .is_some_and(|def| self.is_in_scope(def))
            })?;
        let vague = self.solver.vague_from(&[receiver]);
        let inherited = Tys::from_elem(vague, program.first_own_param(member));
        let args = self
            .lowering()
            .arguments(member, inherited, generics, Position::Expression);
        let result = *args.get(program.first_own_param(member))?;
        self.solver.blur(result, vague);
        self.record_implicit(expr, CallKind::Iteration, Some(member), &args);
        Some(result)
    }

    /// Adds what guessed callees may return to `inputs`, and gives the dependency that the call may go to.
    pub(super) fn guessed_results(
        &mut self,
        candidates: &[DefId],
        inputs: &mut Tys,
    ) -> Option<Name> {
        let origin = self
            .origin_of(*inputs.last()?)
            .filter(|_| !candidates.is_empty())?;
        for &def in candidates {
            let own: Tys = Tys::from_elem(Ty::UNIT, self.program.param_count(def));
            inputs.push(self.program.signature(def).result.substitute(&own));
        }
        Some(origin)
    }
}
