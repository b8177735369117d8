//! Types, interned: a head and its arguments.

use std::cell::Cell;
use std::cmp::Ordering;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use bumpalo::Bump;
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::DefId;
use crate::syntax::{Cfg, ExprId, Mutability, Name};

pub type Tys = SmallVec<[Ty; 4]>;

/// What kind of type it is, and so what its arguments mean.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Head {
    /// A struct, enum or primitive, with its type arguments.
    Adt(DefId),
    /// A dependency's type that no stub has, with its type arguments.
    Foreign(Name),
    /// Whatever the dependency's item of this path gave. The arguments are the workspace's types
    /// that went in, and so might come out.
    Outside(Name),
    Reference(Mutability),
    Pointer,
    Tuple,
    Array,
    Slice,
    /// The parameters, then the result.
    FnPointer,
    /// A function or constructor as a value, with its type arguments.
    FnItem(DefId),
    /// A closure in the body of that definition: the parameters, then the result.
    Closure(DefId, ExprId),
    /// An async block or a call of an `async fn`, with its output.
    Future,
    Never,
    /// A type parameter, counted from the first of the enclosing impl or trait. A trait's first is `Self`.
    /// Outside its definition it stands for any type, within the [`Head::Bound`]s among its arguments.
    Param(u32),
    /// An associated type that could not be reduced, with the arguments of its trait.
    Projection(DefId),
    /// `dyn`, with a [`Head::Bound`] for each trait.
    Dyn,
    /// The n-th `impl Trait` in that function's result: a tuple of the function's type arguments,
    /// then a [`Head::Bound`] for each trait.
    Opaque(DefId, u32),
    /// Not a type: a trait, with its arguments after `Self`, then a [`Head::Binding`] for each `Item = T`.
    Bound(DefId),
    /// Not a type: a trait of a dependency that no stub has, with its arguments.
    ForeignBound(Name),
    /// Not a type: the value of an associated type.
    Binding(DefId),
    /// A name that means different types under different conditions, each in a [`Head::Under`].
    Either,
    Under(Cfg),
    /// Only during inference.
    Variable(u32),
    Unknown,
}

/// A type. Two are equal only if they are the same allocation.
#[derive(Clone, Copy)]
pub struct Ty(&'static Interned);

struct Interned {
    head: Head,
    args: &'static [Ty],
    /// By content, so the same on every run.
    hash: u32,
    flags: u8,
    size: u16,
}

const HAS_VARIABLE: u8 = 1;
const HAS_PARAM: u8 = 2;
const HAS_PROJECTION: u8 = 4;
const HAS_UNKNOWN: u8 = 8;
const HAS_OUTSIDE: u8 = 16;
const HAS_UNNAMED: u8 = 32;

/// Larger types become unknown, so that aliases or calls that double a type come to an end.
const MAX_SIZE: u16 = 1024;
const SHARDS: usize = 64;

static UNKNOWN: Interned = Interned {
    head: Head::Unknown,
    args: &[],
    hash: 1,
    flags: HAS_UNKNOWN,
    size: 1,
};
static NEVER: Interned = Interned {
    head: Head::Never,
    args: &[],
    hash: 2,
    flags: 0,
    size: 1,
};
static UNIT: Interned = Interned {
    head: Head::Tuple,
    args: &[],
    hash: 3,
    flags: 0,
    size: 1,
};
/// Each with its hash, so that neither a miss nor growing has to look at the type.
type Shard = Mutex<HashTable<(u64, Ty)>>;

static TABLE: LazyLock<[Shard; SHARDS]> =
    LazyLock::new(|| std::array::from_fn(|_| Mutex::default()));

thread_local! {
    static RECENT: [Cell<Option<(u64, Ty)>>; 8192] = const { [const { Cell::new(None) }; 8192] };
    /// Keeps a type next to its arguments, and apart from all else.
    static ARENA: &'static Bump = Box::leak(Box::default());
}

impl Ty {
    pub const UNKNOWN: Self = Self(&UNKNOWN);
    pub const NEVER: Self = Self(&NEVER);
    pub const UNIT: Self = Self(&UNIT);

    pub fn new(head: Head, args: &[Self]) -> Self {
        match head {
            Head::Unknown => return Self::UNKNOWN,
            Head::Never => return Self::NEVER,
            Head::Tuple if args.is_empty() => return Self::UNIT,
            _ => {}
        }
        // By the addresses of the arguments, which spares reading them.
        let mut hasher = FxBuildHasher.build_hasher();
        head.hash(&mut hasher);
        args.iter()
            .for_each(|arg| std::ptr::hash(arg.0, &mut hasher));
        let hash = hasher.finish();
        // Most types have been met a moment ago, and finding them here takes no lock.
        RECENT.with(|recent| {
            let slot = &recent[hash as usize % recent.len()];
            let known = slot
                .get()
                .filter(|(own, ty)| *own == hash && ty.0.head == head && ty.0.args == args);
            let ty = known.map_or_else(|| Self::intern(head, args, hash), |known| known.1);
            slot.set(Some((hash, ty)));
            ty
        })
    }

    fn intern(head: Head, args: &[Self], hash: u64) -> Self {
        let shard = &TABLE[(hash >> 32) as usize % SHARDS];
        let mut table = shard.lock().unwrap_or_else(PoisonError::into_inner);
        let is_it =
            |&(own, ty): &(u64, Self)| own == hash && ty.0.head == head && ty.0.args == args;
        if let Some(&(_, found)) = table.find(hash, is_it) {
            return found;
        }
        let size = args
            .iter()
            .fold(1u16, |size, arg| size.saturating_add(arg.0.size));
        if size > MAX_SIZE {
            return Self::UNKNOWN;
        }
        let own = match head {
            Head::Variable(_) => HAS_VARIABLE,
            Head::Param(_) => HAS_PARAM,
            Head::Projection(_) => HAS_PROJECTION,
            Head::Outside(_) => HAS_OUTSIDE,
            Head::Closure(..) | Head::Opaque(..) => HAS_UNNAMED,
            _ => 0,
        };
        let flags = args.iter().fold(own, |flags, arg| flags | arg.0.flags);
        let arena = ARENA.with(|arena| *arena);
        let ty = Self(arena.alloc(Interned {
            head,
            args: arena.alloc_slice_copy(args),
            hash: FxBuildHasher.hash_one((head, args)) as u32,
            flags,
            size,
        }));
        table.insert_unique(hash, (hash, ty), |known| known.0);
        ty
    }

    pub fn tuple(items: &[Self]) -> Self {
        Self::new(Head::Tuple, items)
    }

    pub fn param(index: usize) -> Self {
        Self::new(Head::Param(index as u32), &[])
    }

    pub fn borrowed(self, mutability: Mutability) -> Self {
        Self::new(Head::Reference(mutability), &[self])
    }

    pub fn head(self) -> Head {
        self.0.head
    }

    pub fn args(self) -> &'static [Self] {
        self.0.args
    }

    /// The argument at `index`, or the unknown type.
    pub fn arg(self, index: usize) -> Self {
        self.args().get(index).copied().unwrap_or(Self::UNKNOWN)
    }

    pub fn adt(self) -> Option<DefId> {
        match self.head() {
            Head::Adt(def) => Some(def),
            _ => None,
        }
    }

    /// The type behind any number of references.
    pub fn peeled(mut self) -> Self {
        while let Head::Reference(_) = self.head() {
            self = self.arg(0);
        }
        self
    }

    /// Too little is known of it to say what it is.
    pub fn is_vague(self) -> bool {
        matches!(self.head(), Head::Unknown | Head::Outside(_))
    }

    /// All that is known of it is its bounds.
    pub fn is_abstract(self) -> bool {
        matches!(
            self.head(),
            Head::Param(_) | Head::Projection(_) | Head::Dyn | Head::Opaque(..)
        )
    }

    /// No part of it is open or vague.
    pub fn is_settled(self) -> bool {
        self.0.flags & (HAS_VARIABLE | HAS_UNKNOWN | HAS_OUTSIDE) == 0
    }

    /// One type if all the alternatives agree, and the unknown type if there are none.
    pub fn either(alternatives: impl IntoIterator<Item = (Cfg, Self)>) -> Self {
        let mut alternatives = alternatives.into_iter();
        let all: SmallVec<[(Cfg, Self); 2]> = match (alternatives.next(), alternatives.next()) {
            (Some((_, only)), None) => return only,
            (first, second) => first
                .into_iter()
                .chain(second)
                .chain(alternatives)
                .collect(),
        };
        match all.first() {
            None => Self::UNKNOWN,
            Some(&(_, first)) if all.iter().all(|&(_, ty)| ty == first) => first,
            // `Vec<A>` or `Vec<B>` is a `Vec` either way.
            Some(&(_, first)) if all.iter().all(|&(_, ty)| ty.has_shape_of(first)) => {
                let argument = |index| {
                    Self::either(
                        all.iter()
                            .map(|&(cfg, ty)| (cfg, ty.arg(index)))
                            .collect::<Vec<_>>(),
                    )
                };
                Self::new(
                    first.head(),
                    &(0..first.args().len()).map(argument).collect::<Tys>(),
                )
            }
            Some(_) => {
                let flat = all.iter().flat_map(|&(outer, ty)| {
                    ty.alternatives()
                        .map(move |(inner, one)| (outer.and(inner), one))
                });
                Self::new(
                    Head::Either,
                    &flat
                        .map(|(cfg, one)| Self::new(Head::Under(cfg), &[one]))
                        .collect::<Tys>(),
                )
            }
        }
    }

    fn has_shape_of(self, other: Self) -> bool {
        let holds_types = matches!(
            self.head(),
            Head::Adt(_)
                | Head::Reference(_)
                | Head::Tuple
                | Head::Array
                | Head::Slice
                | Head::Future
        );
        holds_types && self.head() == other.head() && self.args().len() == other.args().len()
    }

    /// What it is under each condition; for most types, itself always.
    pub fn alternatives(self) -> impl Iterator<Item = (Cfg, Self)> {
        let listed = if self.head() == Head::Either {
            self.args()
        } else {
            &[]
        };
        let listed = listed.iter().filter_map(|under| match under.head() {
            Head::Under(cfg) => Some((cfg, under.arg(0))),
            _ => None,
        });
        listed.chain((self.head() != Head::Either).then_some((Cfg::ALWAYS, self)))
    }

    /// Something from the first dependency that these types name; unknown if they name none.
    pub(super) fn outside_of(types: &[Self]) -> Self {
        let mut origin = None;
        for ty in types {
            ty.walk(&mut |part| {
                if let Head::Foreign(path) | Head::Outside(path) | Head::ForeignBound(path) =
                    part.head()
                {
                    origin = origin.or(Some(path));
                }
            });
        }
        origin.map_or(Self::UNKNOWN, |origin| {
            Self::new(Head::Outside(origin), &[])
        })
    }

    /// How many heads it is made of.
    pub fn size(self) -> usize {
        self.0.size.into()
    }

    pub fn has_variable(self) -> bool {
        self.0.flags & HAS_VARIABLE != 0
    }

    pub fn has_param(self) -> bool {
        self.0.flags & HAS_PARAM != 0
    }

    pub fn has_projection(self) -> bool {
        self.0.flags & HAS_PROJECTION != 0
    }

    pub fn has_unknown(self) -> bool {
        self.0.flags & HAS_UNKNOWN != 0
    }

    pub fn has_outside(self) -> bool {
        self.0.flags & HAS_OUTSIDE != 0
    }

    /// Whether a closure or an `impl Trait` is part of it.
    pub fn has_unnamed(self) -> bool {
        self.0.flags & HAS_UNNAMED != 0
    }

    /// The same head over changed arguments.
    pub fn map_args(self, mut change: impl FnMut(Self) -> Self) -> Self {
        match *self.args() {
            [] => self,
            [only] => self.with_args(&[change(only)]),
            [first, second] => self.with_args(&[change(first), change(second)]),
            ref all => {
                let mut args = Tys::from_slice(all);
                args.iter_mut().for_each(|arg| *arg = change(*arg));
                self.with_args(&args)
            }
        }
    }

    fn with_args(self, args: &[Self]) -> Self {
        if args == self.args() {
            self
        } else {
            Self::new(self.head(), args)
        }
    }

    /// Replaces type parameters, and leaves associated types as they are.
    pub fn substitute(self, args: &[Self]) -> Self {
        match self.head() {
            _ if !self.has_param() => self,
            Head::Param(index) => args.get(index as usize).copied().unwrap_or(Self::UNKNOWN),
            _ => self.map_args(|arg| arg.substitute(args)),
        }
    }

    /// Calls `visit` on the type and on everything inside it.
    pub fn walk(self, visit: &mut impl FnMut(Self)) {
        visit(self);
        for arg in self.args() {
            arg.walk(visit);
        }
    }
}

impl PartialEq for Ty {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Ty {}

/// By content, so the same on every run.
impl Ord for Ty {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            return Ordering::Equal;
        }
        (self.head(), self.args()).cmp(&(other.head(), other.args()))
    }
}

impl PartialOrd for Ty {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Hash for Ty {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u32(self.0.hash);
    }
}

impl std::fmt::Debug for Ty {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:?}", self.head())?;
        if self.args().is_empty() {
            Ok(())
        } else {
            write!(f, "{:?}", self.args())
        }
    }
}

/// A definition with its type arguments: those of its impl or trait, then its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instance {
    pub def: DefId,
    args: Ty,
    /// That of `args`. It fills a gap, and spares reading them.
    hash: u32,
}

impl Hash for Instance {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(u64::from(self.def.0) << 32 | u64::from(self.hash));
    }
}

impl Instance {
    pub fn new(def: DefId, args: &[Ty]) -> Self {
        Self::of(def, Ty::tuple(args))
    }

    fn of(def: DefId, args: Ty) -> Self {
        let hash = args.0.hash;
        Self { def, args, hash }
    }

    /// Any that are missing are unknown.
    pub fn args(self) -> &'static [Ty] {
        self.args.args()
    }

    pub fn arg(self, index: usize) -> Ty {
        self.args.arg(index)
    }

    pub fn map_args(self, change: impl FnMut(Ty) -> Ty) -> Self {
        Self::of(self.def, self.args.map_args(change))
    }

    /// As [`Self::map_args`], where `change` leaves alone any type that `may_change` rejects.
    pub fn map_args_if(
        self,
        may_change: impl Fn(Ty) -> bool,
        change: impl FnMut(Ty) -> Ty,
    ) -> Self {
        if may_change(self.args) {
            self.map_args(change)
        } else {
            self
        }
    }
}
