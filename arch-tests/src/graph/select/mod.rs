//! Selectors: from the text of a rule to the items that it means, and whether a node is one.

mod index;
mod lookup;
mod matching;
mod mistakes;
mod selector;

use rustc_hash::FxHashSet;

pub(super) use self::index::{ImplIndex, NameIndex};
use self::selector::{Glob, Namespace, Selector};
use super::Graph;
use crate::config::Text;
use crate::diagnostic::Error;
use crate::resolve::{CrateId, DefId, DefKind, Instance, Ty};

/// Whether something is selected. The surer answer is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    No,
    /// It could not be resolved, and might be.
    Maybe,
    Yes,
}

/// What one selector matched.
#[derive(Clone, Debug)]
pub struct Entry {
    pub text: Text,
    selector: Selector,
    /// What it names, in the workspace or in a stub. Sorted.
    items: Vec<DefId>,
    /// `items`, and all that is inside them.
    inside: FxHashSet<DefId>,
    /// A type, and a trait's method that the type has without an impl of its own writing it.
    inherited: Vec<(Ty, DefId)>,
    /// The crates that `inside` lies in, or that declare what is inherited.
    crates: Vec<CrateId>,
    /// Paths from the name of a crate outside the workspace.
    outside: Vec<Vec<Glob>>,
}

/// What the selectors of one key matched.
#[derive(Clone, Debug, Default)]
pub struct Selected {
    /// The key that they are written under, such as `from`.
    pub key: &'static str,
    pub entries: Vec<Entry>,
}

/// A function at which paths start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Root {
    pub function: Instance,
    /// It was selected with `async:`, so only its async code counts.
    pub only_async: bool,
}

impl Entry {
    /// What it names itself, in the workspace or in a stub.
    pub fn items(&self) -> &[DefId] {
        &self.items
    }

    /// Whether `def` is named, or is inside something that is.
    pub fn contains(&self, def: DefId) -> bool {
        self.inside.contains(&def)
    }

    /// Whether it may name something outside the workspace.
    pub fn is_outside(&self) -> bool {
        !self.outside.is_empty()
    }

    /// Whether it has the prefix `new:`.
    pub fn is_construction(&self) -> bool {
        self.selector.namespace == Some(Namespace::New)
    }

    /// The name of the last type argument that it is written with: `Keys` for `MutexGuard<'_, a::Keys<T>>`.
    pub fn type_argument(&self) -> Option<&str> {
        let outermost = self.selector.arguments.as_ref()?.split('<').next()?;
        outermost
            .rsplit([',', ':'])
            .next()
            .filter(|name| name.starts_with(char::is_alphabetic))
    }

    /// Whether no prefix rules out constructions.
    pub fn allows_construction(&self) -> bool {
        self.allows(Namespace::New)
    }

    pub fn has_wildcard(&self) -> bool {
        self.selector.has_wildcard()
    }

    /// Whether it names `def` itself, and without a wildcard.
    pub fn names(&self, def: DefId) -> bool {
        self.items.binary_search(&def).is_ok() && !self.has_wildcard()
    }

    pub(super) fn crates(&self) -> &[CrateId] {
        &self.crates
    }

    /// Whether it ends in `**`.
    pub fn is_deep(&self) -> bool {
        self.selector.path.last().is_some_and(Glob::is_deep)
    }

    /// All that it contains, sorted.
    pub fn contents(&self) -> Vec<DefId> {
        let mut all: Vec<DefId> = self.inside.iter().copied().collect();
        all.sort_unstable();
        all
    }

    /// Some path outside the workspace that it covers.
    pub fn outside_example(&self) -> Option<crate::syntax::Name> {
        let example = |glob: &Glob| glob.0.replace("**", "*").replace('*', "anything");
        let mut path: Vec<String> = self.outside.first()?.iter().map(example).collect();
        path.resize(path.len().max(2), "anything".to_owned());
        Some(path.join("::").as_str().into())
    }

    /// Each of [`Self::inherited`], with its type.
    pub fn inherited_by(&self) -> impl Iterator<Item = (Ty, DefId)> {
        self.inherited.iter().copied()
    }

    /// The methods that it selects for one type, where the type inherits them.
    pub fn inherited(&self) -> impl Iterator<Item = DefId> {
        self.inherited.iter().map(|&(_, method)| method)
    }
}

impl Selected {
    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// What the selectors name themselves, in the workspace or in a stub.
    pub fn items(&self) -> impl Iterator<Item = DefId> {
        self.entries
            .iter()
            .flat_map(|entry| entry.items.iter().copied())
    }

    /// Whether `def` is named, or is inside something that is.
    pub fn contains(&self, def: DefId) -> bool {
        self.entries.iter().any(|entry| entry.contains(def))
    }

    /// All that it contains, sorted.
    pub fn contents(&self) -> Vec<DefId> {
        let mut all: Vec<DefId> = self
            .entries
            .iter()
            .flat_map(|entry| entry.inside.iter().copied())
            .collect();
        all.sort_unstable();
        all.dedup();
        all
    }
}

impl Graph<'_> {
    /// What `texts` match, or the mistake in each that is wrong.
    pub fn select(&self, key: &'static str, texts: &[Text]) -> Result<Selected, Error> {
        let entries = Error::gather(texts.iter().map(|text| {
            let selector = Selector::parse(text)
                .map_err(|why| text.problem(format!("`{text}` is not a selector: {why}")))?;
            let entry = self.look_up(text, selector);
            self.mistake_in(&entry).map_or(Ok(entry), Err)
        }))?;
        Ok(Selected { key, entries })
    }

    /// The workspace's selected functions that have a body, and the derived methods, constants and
    /// statics that are named themselves. Their type parameters stand for any type.
    pub fn roots(&self, selected: &Selected) -> Vec<Root> {
        let mut roots = Vec::new();
        let mut seen = FxHashSet::default();
        // A function that is selected both ways counts as a whole.
        let (with_async, whole): (Vec<_>, Vec<_>) = selected
            .entries
            .iter()
            .partition(|entry| entry.selector.only_async);
        for entry in whole.into_iter().chain(with_async) {
            let only_async = entry.selector.only_async;
            let is_root = |&def: &DefId| match (self.is_function(def), self.is_derived(def)) {
                (true, false) => self.is_written(def),
                (true, true) => entry.items.contains(&def),
                _ => {
                    self.is_written(def)
                        && entry.items.contains(&def)
                        && !entry.selector.has_wildcard()
                }
            };
            let own = entry
                .contents()
                .into_iter()
                .filter(is_root)
                .filter(|&def| !self.is_helper_of_item(entry, def))
                .map(|def| self.generic(def));
            let of_types = entry.items.iter().filter(|&&def| !self.defs().is_stub(def));
            let inherited = of_types
                .flat_map(|&def| self.inherited(def, Glob("*".into())))
                .chain(entry.inherited_by())
                .filter(|&(_, method)| self.is_written(method));
            let inherited =
                inherited.map(|(ty, method)| super::dispatch::with_self(self.generic(method), ty));
            let functions = own
                .chain(inherited)
                .filter(|function| !only_async || self.has_async(function.def));
            roots.extend(
                functions
                    .filter(|&function| seen.insert(function))
                    .map(|function| Root {
                        function,
                        only_async,
                    }),
            );
        }
        roots
    }

    /// Whether `def` is selected only because it is declared in the body of a function that is.
    fn is_helper_of_item(&self, entry: &Entry, def: DefId) -> bool {
        let is_item = |def: DefId| entry.items.binary_search(&def).is_ok();
        let is_selected_function = |outer: DefId| {
            self.is_function(outer)
                && (is_item(outer) || self.program.declaration_of(outer).is_some_and(is_item))
        };
        !is_item(def) && self.defs().ancestors(def).skip(1).any(is_selected_function)
    }

    /// Whether any node could match.
    pub fn is_reachable(&self, entry: &Entry) -> bool {
        let is_node = |&def: &DefId| match self.defs()[def].kind {
            DefKind::Function(_) | DefKind::Const(_) | DefKind::Macro(_) => true,
            DefKind::Variant(_) => entry.is_construction() || entry.names(def),
            DefKind::Struct(_) => entry.is_construction(),
            _ => false,
        };
        let has_gap = self
            .defs()
            .gaps()
            .iter()
            .any(|gap| entry.contains(gap.within));
        entry.is_outside()
            || !entry.inherited.is_empty()
            || has_gap
            || entry.inside.iter().any(is_node)
    }

    /// The unread items that may declare something that is selected.
    pub fn gaps_in(&self, selected: &Selected) -> impl Iterator<Item = usize> {
        let defs = self.defs();
        let may_hold = move |within: DefId| {
            let has_sibling = |entry: &Entry| {
                entry.has_wildcard()
                    && entry
                        .items
                        .iter()
                        .any(|&item| defs[item].parent == Some(within))
            };
            // Items in a body run only if that body calls them.
            !matches!(defs[within].kind, DefKind::Block)
                && (selected.contains(within) || selected.entries.iter().any(has_sibling))
        };
        (0..defs.gaps().len()).filter(move |&index| may_hold(defs.gaps()[index].within))
    }

    /// The nearest of the items that `selected` names that holds `def`.
    pub fn item_holding(&self, selected: &Selected, def: DefId) -> Option<DefId> {
        let is_impl = |def: DefId| matches!(self.defs()[def].kind, DefKind::Impl(_));
        let mut holders = self
            .defs()
            .ancestors(def)
            .flat_map(|def| {
                [
                    Some(def),
                    is_impl(def).then(|| self.subject_of(def)).flatten(),
                ]
            })
            .flatten();
        holders.find(|holder| {
            selected
                .entries
                .iter()
                .any(|entry| entry.items.binary_search(holder).is_ok())
        })
    }

    /// Where a module has the name of a dependency, the module alone.
    pub fn preferring_workspace(&self, mut selected: Selected) -> Selected {
        let is_own = |def: &DefId| !self.defs().is_stub(*def);
        for entry in selected
            .entries
            .iter_mut()
            .filter(|entry| entry.items.iter().any(is_own))
        {
            entry.items.retain(is_own);
            entry.inside.retain(is_own);
            entry.outside.clear();
        }
        selected
    }

    pub(super) fn is_async(&self, def: DefId) -> bool {
        matches!(&self.defs()[def].kind, DefKind::Function(function) if function.is_async)
    }

    /// Whether it is an `async fn`, or holds an async block. A body that does not parse may.
    fn has_async(&self, def: DefId) -> bool {
        let is_async =
            |expr: &crate::syntax::Expr| matches!(expr.kind, crate::syntax::ExprKind::Async(_));
        self.is_async(def)
            || self
                .defs()
                .body(def)
                .is_some_and(|body| body.map_or(true, |body| body.exprs.iter().any(is_async)))
    }
}
