//! Where the workspace meets a dependency without a stub: the workspace's impls of its traits, and
//! what its traits and derives add to the workspace's types.

use rustc_hash::FxHashSet;

use super::paths::is_capitalised;
use super::probe::Sought;
use super::{Inferring, Item, Items, only};
use crate::resolve::solve::Answer;
use crate::resolve::types::last_segment;
use crate::resolve::{DefId, DefKind, Head, Namespace, Res, Ty, Tys};
use crate::syntax::{Anchor, Cfg, ExprId, Name, Path, Segment};

fn crate_of(path: Name) -> &'static str {
    path.as_str().split("::").next().unwrap_or_default()
}

impl Inferring<'_> {
    /// The members of this name in the workspace's impls of a dependency's trait.
    pub(super) fn implementing(&self, of_trait: Name, name: Name) -> Vec<DefId> {
        let (program, defs) = (self.program, self.program.defs());
        let is_of_trait = |member: &DefId| {
            let bound = defs[*member]
                .parent
                .and_then(|it| program.impl_header(it).bound);
            // A dependency may export one trait under several paths.
            matches!(bound.map(Ty::head), Some(Head::ForeignBound(path)) if last_segment(path) == last_segment(of_trait))
        };
        let members = program.impls().undeclared(name).iter().copied();
        members.filter(is_of_trait).collect()
    }

    /// `<subject as of_trait>::last`, of which the workspace has written these `members`.
    pub(super) fn implemented_for(
        &mut self,
        subject: Ty,
        mut members: Vec<DefId>,
        of_trait: Name,
        last: &Segment,
    ) -> Items {
        let (defs, subject) = (self.program.defs(), self.structure(subject));
        let is_sure = |ty: Ty| matches!(ty.head(), Head::Adt(_));
        let all = members.clone();
        let is_for = |this: &mut Self, member: DefId, ty| {
            defs[member]
                .parent
                .is_some_and(|it| this.solver.impl_applies(it, &[ty]) != Answer::No)
        };
        if !subject.is_abstract() {
            members.retain(|&member| is_for(self, member, subject));
        }
        if members.is_empty() {
            // The dependency's own impl for `Box<T>` and its like goes on to that of `T`.
            let carried = self.solver.outside(of_trait, subject.args());
            let mut inner = all;
            inner.retain(|&member| {
                carried == Ty::UNKNOWN
                    || (carried.args().iter())
                        .any(|&ty| ty.is_abstract() || is_for(self, member, ty))
            });
            return only(match inner.is_empty() {
                true => Item::Foreign(format!("{of_trait}::{}", last.ident.name).as_str().into()),
                false => Item::Guess(inner),
            });
        }
        match *members.as_slice() {
            [member] if is_sure(subject) || (subject.is_settled() && !subject.is_abstract()) => {
                only(self.member_of(member, subject, &last.args))
            }
            _ => only(Item::Guess(members)),
        }
    }

    /// In `Trait::method(receiver)`, the first argument says whose impl of a dependency's trait runs.
    pub(super) fn by_first_argument(
        &mut self,
        path: &Path,
        items: Items,
        first: Option<ExprId>,
    ) -> Items {
        let (program, defs) = (self.program, self.program.defs());
        let ([(_, Item::Guess(members))], Some(first), Some(last)) =
            (items.as_slice(), first, path.segments.last())
        else {
            return items;
        };
        if matches!(path.anchor, Anchor::Type(..)) || self.is_closure(first) {
            return items;
        }
        let meaning = self.lowering().meanings(path, Namespace::Values).pop();
        let Some((of_trait, member)) = meaning.and_then(|it| match it.res {
            Res::Foreign(path) => Some((Name::from(path.rsplit_once("::")?.0), *members.first()?)),
            Res::Def(_) => None,
        }) else {
            return items;
        };
        let has_self = matches!(&defs[member].kind, DefKind::Function(it) if it.has_self);
        if !has_self || *members != self.implementing(of_trait, last.ident.name) {
            return items;
        }
        let own = defs[member]
            .parent
            .map(|it| program.impl_header(it).self_ty);
        let mut receiver = program.signature(member).params[0];
        let mut given = self.expr(first, None);
        self.ahead = Some(first);
        // From `&Self` or `Pin<&mut Self>` down to `Self`.
        while Some(receiver) != own && !receiver.args().is_empty() {
            given = self.structure(given);
            if given.head() != receiver.head() && !matches!(given.head(), Head::Reference(_)) {
                return items;
            }
            (receiver, given) = (receiver.arg(0), given.arg(0));
        }
        self.implemented_for(given, members.clone(), of_trait, last)
    }

    /// The dependencies' traits that a type of the workspace implements or derives.
    fn foreign_impls(&self, def: DefId) -> impl Iterator<Item = (DefId, Name)> {
        let program = self.program;
        let impls = program.impls_for_type(def).iter();
        impls.filter_map(|&it| match program.impl_header(it).bound?.head() {
            Head::ForeignBound(path) => Some((it, path)),
            _ => None,
        })
    }

    /// The dependencies' traits and derives that may have given `ty` a member that it does not declare.
    pub(super) fn extenders(&self, ty: Ty, name: Name) -> Vec<Name> {
        let defs = self.program.defs();
        let Some(def) = ty.adt().filter(|&def| !defs.is_stub(def)) else {
            return Vec::new();
        };
        let may_declare =
            |mentions: &Vec<Name>| mentions.contains(&name) || mentions.contains(&defs[def].name);
        let mut gaps = defs
            .gaps()
            .iter()
            .filter(|gap| defs[gap.within].krate == defs[def].krate);
        // What a procedural macro of the workspace writes is not outside it.
        let is_own = |&path: &Name| !defs.outside_crates().contains(&crate_of(path).into());
        let paths: Vec<Name> = self.foreign_impls(def).map(|(_, path)| path).collect();
        match gaps.any(|gap| gap.mentions.as_ref().is_none_or(may_declare))
            || paths.iter().any(is_own)
        {
            true => Vec::new(),
            false => paths,
        }
    }

    /// A member that one of `origins` provides, or else a dependency's import that no stub has,
    /// which may be a trait for any type. There is an item for each of those dependencies.
    pub(super) fn provided_by(&self, mut origins: Vec<Name>, sought: Sought) -> Items {
        let defs = self.program.defs();
        let may_be_trait = |&path: &Name| {
            crate_of(path) != "std"
                && (is_capitalised(last_segment(path)) || last_segment(path) == "prelude")
        };
        if sought.arguments.is_some() {
            origins.extend(
                defs.foreign_in_scope(self.scope)
                    .iter()
                    .copied()
                    .filter(may_be_trait),
            );
        }
        let mut crates = FxHashSet::default();
        origins.retain(|&path| crates.insert(crate_of(path)));
        origins
            .into_iter()
            .map(|path| (Cfg::ALWAYS, Item::OnOutside(path)))
            .collect()
    }

    /// The types that such a member may give out: those that the impls name, and under a derive,
    /// those of the fields.
    pub(super) fn exposed_by(&self, ty: Ty) -> Tys {
        let (program, defs) = (self.program, self.program.defs());
        let Some(def) = ty.adt().filter(|&def| !defs.is_stub(def)) else {
            return Tys::new();
        };
        let (mut exposed, mut derives) = (Tys::new(), false);
        for (block, _) in self.foreign_impls(def) {
            derives |= matches!(&defs[block].kind, DefKind::Impl(it) if it.derived);
            let bound = program.impl_header(block).bound;
            exposed.extend(bound.map(|bound| bound.substitute(ty.args())));
            exposed.extend(self.associated_types(block));
        }
        let cases = std::iter::once(def).chain(defs.children(def).iter().copied());
        let fields = cases
            .filter(|_| derives)
            .flat_map(|it| program.field_types(it));
        exposed.extend(fields.map(|field| field.substitute(ty.args())));
        exposed
    }

    /// The values of the associated types in an impl.
    pub(super) fn associated_types(&self, block: DefId) -> impl Iterator<Item = Ty> {
        let (program, defs) = (self.program, self.program.defs());
        let members = defs.children(block).iter();
        let aliases = members.filter(|&&def| matches!(defs[def].kind, DefKind::Alias(_)));
        // The impl's own arguments are among those of its type, which are carried already.
        aliases.map(move |&def| {
            program.instantiate(
                program.type_of(def),
                &Tys::from_elem(Ty::UNIT, program.param_count(def)),
            )
        })
    }
}
