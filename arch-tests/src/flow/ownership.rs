//! What having a value of a type amounts to: keeping a lock alive, or proving a permission.

use super::tags::Tags;
use crate::graph::{Entry, Match, Selected};
use crate::resolve::{DefId, Head, Res, Ty};
use crate::syntax::Mark;

/// How many structs around the type are looked through.
const MAX_DEPTH: usize = 4;

/// Whether a `ty` owns a value of one of the types in `held`.
pub fn holds(tags: Tags<'_>, held: &Selected, ty: Ty) -> bool {
    fn within(tags: Tags<'_>, held: &Selected, ty: Ty, depth: usize) -> bool {
        let defs = tags.program.defs();
        let inner = |ty: Ty| depth < MAX_DEPTH && within(tags, held, ty, depth + 1);
        let has_argument = |entry: &Entry| match (
            entry.type_argument(),
            ty.args().last().map(|last| last.head()),
        ) {
            (Some(wanted), Some(Head::Adt(def))) => defs[def].name == wanted,
            (Some(wanted), Some(Head::Foreign(path))) => path.rsplit("::").next() == Some(wanted),
            (Some(_), Some(Head::Tuple | Head::Array | Head::Reference(_))) => false,
            _ => true,
        };
        match ty.head() {
            Head::Adt(def)
                if held
                    .entries
                    .iter()
                    .any(|entry| entry.contains(def) && has_argument(entry)) =>
            {
                true
            }
            Head::Adt(def) if !defs.is_stub(def) => {
                let owners = tags.variants(ty).map_or(vec![def], <[_]>::to_vec);
                owners
                    .into_iter()
                    .flat_map(|owner| tags.fields(owner, ty))
                    .any(|field| inner(field.1))
            }
            // The error of a lock is a guard only where the success would have been one.
            Head::Adt(_) if tags.sides(ty).is_some() => inner(ty.arg(0)),
            Head::Adt(def) => {
                (defs[def].marks.has(Mark::Transparent) || defs[def].name == "Vec")
                    && inner(ty.arg(0))
            }
            Head::Foreign(path) => held
                .entries
                .iter()
                .any(|entry| entry.covers(Res::Foreign(path)) != Match::No && has_argument(entry)),
            Head::Opaque(..) => {
                tags.output(ty).is_none()
                    && tags.program.reveal(ty) != ty
                    && inner(tags.program.reveal(ty))
            }
            Head::Tuple | Head::Array | Head::Either | Head::Under(_) => {
                ty.args().iter().copied().any(inner)
            }
            _ => false,
        }
    }
    within(tags, held, ty, 0)
}

/// Whether there can be no `ty` without a value of one of the types in `proofs`.
pub fn proves(tags: Tags<'_>, proofs: &[DefId], ty: Ty) -> bool {
    let core = tags.core(ty);
    match core.head() {
        _ if proofs.is_empty() => false,
        Head::Adt(def) if proofs.contains(&def) => true,
        // A framework's wrapper, such as `Extension<User>`.
        Head::Adt(def) if tags.program.defs().is_stub(def) => tags
            .fields(def, core)
            .any(|(_, field)| core.args().contains(&field) && proves(tags, proofs, field)),
        Head::Tuple => core.args().iter().any(|&part| proves(tags, proofs, part)),
        _ => false,
    }
}
