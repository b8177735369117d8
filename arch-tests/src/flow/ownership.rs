//! What having a value of a type amounts to: keeping a lock alive, or proving a permission.

use super::tags::Tags;
use crate::graph::{Entry, Match, Selected};
use crate::resolve::{DefId, Erasure, Head, Instance, Res, Ty, Typed};
use crate::syntax::Mark;

/// How many structs around the type are looked through.
const MAX_DEPTH: usize = 4;
/// How far inside a type a `dyn` is still looked into, as in `Option<Box<dyn Trait>>`.
const MAX_DEPTH_OF_DYN: usize = 2;
/// The types of stubs that own what they are given, besides smart pointers, sets and maps.
const CONTAINERS: [&str; 8] = [
    "Vec",
    "VecDeque",
    "LinkedList",
    "SmallVec",
    "ArrayVec",
    "IndexMap",
    "Slab",
    "ScopeGuard",
];

/// Whether a `ty` owns a value of one of the types in `held`.
pub fn holds(tags: Tags<'_>, held: &Selected, ty: Ty) -> bool {
    fn within(tags: Tags<'_>, held: &Selected, ty: Ty, depth: usize) -> bool {
        let defs = tags.program.defs();
        let inner = |ty: Ty| depth < MAX_DEPTH && within(tags, held, ty, depth + 1);
        // Implementations that hold each other would otherwise be visited once for each way to them.
        let held_by_impl =
            |ty: Ty| depth <= MAX_DEPTH_OF_DYN && within(tags, held, ty, MAX_DEPTH_OF_DYN + 1);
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
            Head::Adt(def) if defs[def].marks.has(Mark::Transparent) => inner(ty.arg(0)),
            Head::Adt(def) => {
                (defs[def].marks.has(Mark::Keyed) || CONTAINERS.contains(&defs[def].name.as_str()))
                    && ty.args().iter().copied().any(inner)
            }
            // It stands for every implementation in the workspace.
            Head::Dyn => ty.args().iter().any(|bound| match bound.head() {
                Head::Bound(def) if !defs.is_stub(def) => {
                    let mut impls = tags.program.impls_of_trait(def).iter();
                    impls.any(|&block| held_by_impl(tags.program.impl_header(block).self_ty))
                }
                _ => false,
            }),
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

/// The same for a type in the body of `instance`, which may itself put such a value behind a `dyn`.
pub fn holds_within(
    tags: Tags<'_>,
    held: &Selected,
    typed: Typed<'_>,
    instance: Instance,
    ty: Ty,
) -> bool {
    let is_held = |ty| holds(tags, held, tags.program.instantiate(ty, instance.args()));
    let is_erased = |erasure: &Erasure| {
        ty.adt().is_some() && ty.args().first() == Some(&erasure.to) && is_held(erasure.from)
    };
    is_held(ty) || typed.inference.erasures().iter().any(is_erased)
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
