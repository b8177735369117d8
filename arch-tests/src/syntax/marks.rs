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
    /// May drop what it is given, or elements of it.
    Drops,
    /// May drop its last argument, though its result could hold it.
    DropsLast,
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

impl Mark {
    /// The mark that `#[arch::name]` or `#[arch::name(argument)]` spells.
    pub(super) fn named(name: &str, argument: Option<&str>) -> Option<Self> {
        Some(match (name, argument) {
            ("source", Some("clock")) => Self::Source(Source::Clock),
            ("source", Some("random")) => Self::Source(Source::Random),
            ("source", Some("environment")) => Self::Source(Source::Environment),
            ("source", Some("file")) => Self::Source(Source::File),
            ("source", Some("network")) => Self::Source(Source::Network),
            ("source", Some("process")) => Self::Source(Source::Process),
            ("source", Some("input")) => Self::Source(Source::Input),
            ("source", Some("spawn")) => Self::Source(Source::Spawn),
            ("source", Some("address")) => Self::Source(Source::Address),
            ("pure", None) => Self::Pure,
            ("audited", None) => Self::Audited,
            ("required", None) => Self::Required,
            ("shared_state", None) => Self::SharedState,
            ("lazy_value", None) => Self::LazyValue,
            ("hashed", None) => Self::Hashed,
            ("random_hasher", None) => Self::RandomHasher,
            ("hash_order", None) => Self::HashOrder,
            ("keeps_order", None) => Self::KeepsOrder,
            ("order_blind", None) => Self::OrderBlind,
            ("sums", None) => Self::Sums,
            ("collects", None) => Self::Collects,
            ("keyed", None) => Self::Keyed,
            ("total_sort", None) => Self::TotalSort,
            ("lazy", None) => Self::Lazy,
            ("spawns", None) => Self::Spawns,
            ("blocking_ok", None) => Self::BlockingOk,
            ("joins", None) => Self::Joins,
            ("borrows", None) => Self::Borrows,
            ("drops", None) => Self::Drops,
            ("drops", Some("last")) => Self::DropsLast,
            ("transparent", None) => Self::Transparent,
            _ => return None,
        })
    }
}
