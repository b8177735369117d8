//! What `#[arch::…]` attributes say about the items of a stub.

/// A kind of nondeterminism.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Source {
    Clock,
    Random,
    Environment,
    File,
    Network,
    Process,
    Input,
    Spawn,
    Address,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Source(Source),
    /// Opts out of the `source` of what it stands in.
    Pure,
    /// On a crate: every source in it is marked.
    Audited,
    /// A trait method that has no default.
    Required,
    /// A type that makes a static mutable.
    SharedState,
    /// A type of which only the initialiser and the data count.
    LazyValue,
    Hashed,
    RandomHasher,
    /// Reveals the order of a hashed collection.
    HashOrder,
    KeepsOrder,
    OrderBlind,
    Sums,
    Collects,
    /// A collection whose content does not depend on the order of insertion.
    Keyed,
    TotalSort,
    /// Only stores its closure in what it returns.
    Lazy,
    Spawns,
    BlockingOk,
    Joins,
    /// A type that never drops its type arguments.
    Borrows,
    /// Drops elements of what it borrows.
    Drops,
    /// A smart pointer.
    Transparent,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Marks(pub Vec<Mark>);

impl Marks {
    pub fn has(&self, mark: Mark) -> bool {
        self.0.contains(&mark)
    }
}
