//! Finds the items that a selector names.

use rustc_hash::FxHashSet;

use super::Entry;
use super::selector::{Applied, Glob, Namespace, Selector};
use crate::config::Text;
use crate::graph::Graph;
use crate::graph::calls::last_of;
use crate::resolve::{DefId, DefKind, Head, Res, Ty};
use crate::syntax::Name;
use crate::workspace::DependencySource;

/// What a path leads to.
#[derive(Default)]
struct Found {
    items: Vec<DefId>,
    inherited: Vec<(Ty, DefId)>,
    outside: Vec<Vec<Glob>>,
}

impl Graph<'_> {
    pub(super) fn look_up(&self, text: &Text, selector: Selector) -> Entry {
        let mut found = match &selector.qualifier {
            Some((ty, bound)) => self.find_qualified(ty, bound, selector.path.first()),
            None => self.find(&selector.path, selector.is_anchored),
        };
        found.items.sort_unstable();
        found.items.dedup();
        self.keep_namespace(&selector, &mut found.items);
        let defs = self.defs();
        for &item in found
            .items
            .iter()
            .filter(|&&item| defs.is_stub(item) && !self.is_function(item))
        {
            // What a stub lacks is known by the path of the stub that would hold it.
            found.outside.push(globs(&self.path(item)));
        }
        let inside = self.inside(&found.items);
        let Found {
            items,
            inherited,
            outside,
        } = found;
        let methods = inherited.iter().map(|(_, method)| method);
        let mut crates: Vec<_> = inside
            .iter()
            .chain(methods)
            .map(|&def| defs[def].krate)
            .collect();
        // A call through a trait's method may run an implementation that its caller cannot see.
        let declared = inside
            .iter()
            .filter(|&&def| !defs.is_stub(def) && items.binary_search(&def).is_ok())
            .filter_map(|&def| self.program.declaration_of(def));
        crates.extend(declared.map(|def| defs[def].krate));
        crates.sort_unstable();
        crates.dedup();
        Entry {
            crates,
            text: text.clone(),
            selector,
            items,
            inside,
            inherited,
            outside,
        }
    }

    fn keep_namespace(&self, selector: &Selector, items: &mut Vec<DefId>) {
        let fits = |&def: &DefId| match (selector.namespace, &self.defs()[def].kind) {
            (Some(Namespace::Function), kind) => matches!(kind, DefKind::Function(_)),
            (Some(Namespace::Module), kind) => matches!(kind, DefKind::Module),
            (Some(Namespace::Macro), kind) => matches!(kind, DefKind::Macro(_)),
            (Some(Namespace::New), kind) => matches!(
                kind,
                DefKind::Struct(_) | DefKind::Enum(_) | DefKind::Variant(_)
            ),
            (None, DefKind::Macro(_)) => self.defs().is_stub(def) || selector.has_wildcard(),
            (None, _) => true,
        };
        let is_container = |&def: &DefId| {
            selector.namespace != Some(Namespace::Module) && self.is_module(def)
                || selector.namespace == Some(Namespace::Function)
                    && !self.is_function(def)
                    && selector.path.last().is_some_and(Glob::is_deep)
        };
        if items.iter().any(fits) {
            items.retain(fits);
        } else if selector.namespace.is_some() {
            items.retain(is_container);
        }
    }

    fn find(&self, path: &[Glob], is_anchored: bool) -> Found {
        let defs = self.defs();
        let mut found = Found::default();
        let start = path.iter().take_while(|glob| glob.is_deep()).count();
        let Some((first, rest)) = path[start..].split_first() else {
            found.items.extend(
                defs.crates()
                    .iter()
                    .filter(|krate| !krate.is_stub)
                    .map(|krate| krate.root),
            );
            return found;
        };
        let crates = defs
            .crates()
            .iter()
            .filter(|krate| !krate.is_stub && (first.0 == "crate" || first.matches(&krate.name)));
        let mut own: Vec<Res> = crates.map(|krate| Res::Def(krate.root)).collect();
        if !is_anchored || start > 0 {
            own.extend(self.anywhere(*first));
        }
        self.follow(own, rest, &mut found);
        if !rest.is_empty() && first.is_literal() && !is_anchored {
            // The workspace's own methods for an outside type: `String::shout`.
            let types = self
                .named(first.0)
                .iter()
                .filter(|&&def| defs.is_stub(def) && self.is_type(def));
            let impls = types
                .flat_map(|&def| self.impls_for(def))
                .filter(|&block| !defs.is_stub(block));
            let mut extended = Found::default();
            self.follow(impls.map(Res::Def).collect(), rest, &mut extended);
            found.items.extend(extended.items);
        }
        for name in self
            .outside_crates(*first)
            .into_iter()
            .filter(|_| start == 0)
        {
            found.outside.push(
                std::iter::once(Glob(name))
                    .chain(rest.iter().copied())
                    .collect(),
            );
            let stubs = defs
                .crates()
                .iter()
                .filter(|krate| krate.is_stub && krate.name == name);
            self.follow(
                stubs.map(|krate| Res::Def(krate.root)).collect(),
                rest,
                &mut found,
            );
        }
        found
    }

    /// The own names of the outside crates that `first` means. A bare `*` means none.
    fn outside_crates(&self, first: Glob) -> Vec<Name> {
        let own = self.defs().outside_crates().iter().copied();
        let is_prefix = !first.0.starts_with('*');
        let mut names: Vec<Name> = own
            .filter(|name| first.matches(name) && is_prefix)
            .collect();
        for dependency in self
            .program
            .workspace()
            .crates
            .iter()
            .flat_map(|krate| &krate.dependencies)
        {
            if let DependencySource::Outside(own) = &dependency.source
                && first.0 == dependency.local_name.as_str()
            {
                names.push(Name::from(own));
            }
        }
        names.extend(self.defs().packages_of_library(first.0));
        for name in &mut names {
            if matches!(name.as_str(), "core" | "alloc") {
                *name = Name::from("std");
            }
        }
        names.sort_unstable();
        names.dedup();
        names
    }

    /// The workspace's items of a matching name, wherever they are declared or re-exported.
    fn anywhere(&self, glob: Glob) -> Vec<Res> {
        let defs = self.defs();
        let is_own = |&def: &DefId| !defs.is_stub(def) && self.is_nameable(def);
        if !glob.is_literal() {
            let matching = defs
                .ids()
                .filter(|&def| is_own(&def) && glob.matches(&defs[def].name));
            return matching.map(Res::Def).collect();
        }
        let declared = self.named(glob.0).iter().copied().filter(is_own);
        let exported =
            (self.exporters(glob.0).iter()).flat_map(|&module| defs.exports(module, &[glob.0]));
        declared
            .map(Res::Def)
            .chain(exported.map(|(.., res)| res))
            .collect()
    }

    fn re_exports(&self, module: DefId, glob: Glob) -> impl Iterator<Item = Res> {
        let mut names = self.defs().export_candidates(module);
        names.retain(|name| glob.matches(name));
        let exports = self.defs().exports(module, &names);
        exports.into_iter().map(|(.., res)| res)
    }

    /// Whether a selector can end in its name.
    pub(super) fn is_nameable(&self, def: DefId) -> bool {
        match self.defs()[def].kind {
            DefKind::Impl(_) | DefKind::Block => false,
            DefKind::Alias(_) => self.holding_impl(def).is_none(),
            _ => self.defs()[def].name != "_",
        }
    }

    fn is_type(&self, def: DefId) -> bool {
        matches!(self.defs()[def].kind, DefKind::Struct(_) | DefKind::Enum(_))
    }

    fn follow(&self, mut here: Vec<Res>, path: &[Glob], found: &mut Found) {
        for (index, &glob) in path.iter().enumerate() {
            let is_last = index + 1 == path.len();
            here.sort_unstable();
            here.dedup();
            let mut next = Vec::new();
            for res in here {
                match res {
                    Res::Foreign(start) => found
                        .outside
                        .push([globs(&start), path[index..].to_vec()].concat()),
                    Res::Def(def) if glob.is_deep() && is_last => next.push(Res::Def(def)),
                    Res::Def(def) if glob.is_deep() => {
                        next.extend(self.inside(&[def]).into_iter().map(Res::Def))
                    }
                    Res::Def(def) => {
                        let before = next.len();
                        next.extend(self.members(def, glob));
                        if is_last && (next.len() == before || !glob.is_literal()) {
                            found.inherited.extend(self.inherited(def, glob));
                        }
                    }
                }
            }
            here = next;
        }
        for res in here {
            match res {
                Res::Foreign(path) => found.outside.push(globs(&path)),
                Res::Def(def) => {
                    found.items.push(def);
                    // `sqlx::PgPool` is the only name by which its users know that type.
                    let origin = self.aliased(def).filter(|&origin| {
                        self.defs().is_stub(def)
                            && self.defs()[origin].krate == self.defs()[def].krate
                    });
                    found.items.extend(origin);
                }
            }
        }
    }

    fn aliased(&self, def: DefId) -> Option<DefId> {
        matches!(self.defs()[def].kind, DefKind::Alias(_))
            .then(|| self.program.type_of(def).adt())?
    }

    fn members(&self, owner: DefId, glob: Glob) -> Vec<Res> {
        let defs = self.defs();
        let owner = self.aliased(owner).unwrap_or(owner);
        let mut holders = vec![owner];
        if self.is_type(owner) || matches!(defs[owner].kind, DefKind::Trait(_)) {
            holders.extend(self.impls_for(owner));
        }
        let mut found = Vec::new();
        while let Some(holder) = holders.pop() {
            for &member in defs.children(holder) {
                let name = match &defs[member].kind {
                    DefKind::Block => {
                        holders.push(member);
                        continue;
                    }
                    // An impl that is written apart from its type goes by the type's name there too.
                    DefKind::Impl(_) if !defs.is_stub(member) => match self.subject_of(member) {
                        Some(subject) if defs[subject].parent == Some(holder) => continue,
                        subject => subject.map_or(defs[member].name, |subject| defs[subject].name),
                    },
                    _ if self.is_nameable(member) => defs[member].name,
                    _ => continue,
                };
                if glob.matches(&name) {
                    found.push(Res::Def(member));
                }
            }
        }
        // A bare `*` is about what a module declares, unless it only re-exports.
        if self.is_module(owner) && (glob.0 != "*" || found.is_empty() || defs.is_stub(owner)) {
            found.extend(self.re_exports(owner, glob));
        }
        found
    }

    /// The methods that a type has from a trait's default body or from a blanket impl.
    pub(super) fn inherited(&self, owner: DefId, glob: Glob) -> Vec<(Ty, DefId)> {
        let owner = self.aliased(owner).unwrap_or(owner);
        if !self.is_type(owner) {
            return Vec::new();
        }
        let ty = Ty::new(Head::Adt(owner), self.generic(owner).args());
        if !glob.is_literal() {
            let impls = self.impls_for(owner).into_iter();
            let methods = impls.flat_map(|block| self.not_overridden(block, glob));
            return methods
                .filter(|&method| !self.defs().is_stub(method))
                .map(|method| (ty, method))
                .collect();
        }
        let is_inherited = |&&method: &&DefId| {
            self.is_function(method)
                && self
                    .program
                    .declaring_trait(method)
                    .is_some_and(|of| self.defs().is_stub(owner) || self.may_implement(ty, of))
        };
        self.named(glob.0)
            .iter()
            .filter(is_inherited)
            .map(|&method| (ty, method))
            .collect()
    }

    /// The matching methods of an impl's trait that the impl does not write.
    fn not_overridden(&self, block: DefId, glob: Glob) -> Vec<DefId> {
        let Some(Head::Bound(of)) = self.program.impl_header(block).bound.map(Ty::head) else {
            return Vec::new();
        };
        let is_inherited =
            |name: Name| glob.matches(&name) && self.program.members(block, name).next().is_none();
        self.methods(of)
            .filter(|&method| is_inherited(self.defs()[method].name))
            .collect()
    }

    fn find_qualified(&self, ty: &Applied, bound: &Applied, method: Option<&Glob>) -> Found {
        let defs = self.defs();
        let (types, traits) = (self.find(&ty.path, false), self.find(&bound.path, false));
        let mut found = Found::default();
        for block in defs
            .ids()
            .filter(|&def| matches!(defs[def].kind, DefKind::Impl(_)))
        {
            let header = self.program.impl_header(block);
            let is_match = header
                .bound
                .is_some_and(|of| self.is_named(of, bound, &traits))
                && self.is_named(header.self_ty.peeled(), ty, &types);
            let Some(&glob) = method.filter(|glob| is_match && !glob.is_deep()) else {
                found.items.extend(is_match.then_some(block));
                continue;
            };
            found.items.extend(
                defs.children(block)
                    .iter()
                    .filter(|&&member| glob.matches(&defs[member].name)),
            );
            let self_ty = header.self_ty.substitute(self.generic(block).args());
            found.inherited.extend(
                self.not_overridden(block, glob)
                    .into_iter()
                    .map(|method| (self_ty, method)),
            );
        }
        if found.items.is_empty() && found.inherited.is_empty() {
            // A blanket impl, or a dependency's type.
            for (&def, &glob) in types
                .items
                .iter()
                .flat_map(|def| method.map(|glob| (def, glob)))
            {
                let is_of_trait = |&(_, method): &(Ty, DefId)| {
                    self.program.declaring_trait(method).is_some_and(|of| {
                        self.is_named(Ty::new(Head::Bound(of), &[]), bound, &traits)
                    })
                };
                found
                    .inherited
                    .extend(self.inherited(def, glob).into_iter().filter(is_of_trait));
            }
            found.outside.extend(
                types
                    .outside
                    .iter()
                    .map(|path| path.iter().chain(method).copied().collect()),
            );
        }
        found
    }

    /// Whether `written`, which led to `found`, names the type or trait `ty`.
    fn is_named(&self, ty: Ty, written: &Applied, found: &Found) -> bool {
        let Some(last) = written.path.last() else {
            return false;
        };
        let is_head = match ty.head() {
            Head::Adt(def) | Head::Bound(def) => {
                let is_found = found
                    .items
                    .iter()
                    .any(|&item| item == def || self.aliased(item) == Some(def));
                is_found
                    || self.defs().is_stub(def) && last.matches(&self.defs()[def].name) && {
                        let path = self.path(def);
                        let mut pairs = written.path.iter().rev().zip(path.rsplit("::"));
                        pairs.all(|(glob, name)| glob.matches(name))
                    }
            }
            Head::Foreign(path) | Head::ForeignBound(path) => last.matches(last_of(&path)),
            _ => false,
        };
        is_head
            && written.arguments.as_ref().is_none_or(|arguments| {
                let actual: String = self.type_name(ty).split_whitespace().collect();
                let (written, actual) = (
                    words(arguments),
                    words(actual.split_once('<').map_or("", |(_, rest)| rest)),
                );
                actual.contains(&"_") || written == actual
            })
    }

    /// `items` and all that is inside them: a type's impls, and the implementations of a trait.
    fn inside(&self, items: &[DefId]) -> FxHashSet<DefId> {
        let defs = self.defs();
        let mut pending = items.to_vec();
        for &item in items {
            match (&defs[item].kind, self.program.declaring_trait(item)) {
                (DefKind::Struct(_) | DefKind::Enum(_), _) => pending.extend(self.impls_for(item)),
                (DefKind::Trait(_), _) => {
                    pending.extend(self.impls_for(item));
                    pending.extend(self.program.impls_of_trait(item));
                }
                (_, Some(owner)) => {
                    let impls = self.program.impls_of_trait(owner).iter();
                    pending.extend(
                        impls.flat_map(|&block| self.program.members(block, defs[item].name)),
                    );
                }
                _ => {}
            }
        }
        let mut inside = FxHashSet::default();
        while let Some(def) = pending.pop() {
            if !inside.insert(def) {
                continue;
            }
            pending.extend(defs.children(def));
            if defs.is_stub(def) && self.is_module(def) {
                pending.extend(self.stub_contents(def));
            }
        }
        inside
    }

    /// A stub's layout is its own affair: a module holds what it re-exports, other than from `std`,
    /// and the impls for its types.
    fn stub_contents(&self, module: DefId) -> Vec<DefId> {
        let defs = self.defs();
        let is_std = |def: DefId| defs.crates()[defs[def].krate.0 as usize].name == "std";
        let exported = self
            .re_exports(module, Glob(Name::from("*")))
            .filter_map(|res| match res {
                Res::Def(def) if is_std(module) || !is_std(def) => Some(def),
                _ => None,
            });
        let mut contents: Vec<DefId> = exported
            .chain(defs.children(module).iter().copied())
            .collect();
        let impls: Vec<DefId> = contents
            .iter()
            .filter(|&&def| self.is_type(def))
            .flat_map(|&def| self.impls_for(def))
            .collect();
        contents.extend(impls.into_iter().filter(|&block| defs.is_stub(block)));
        contents
    }
}

fn globs(path: &str) -> Vec<Glob> {
    path.split("::")
        .map(|name| Glob(Name::from(name)))
        .collect()
}

/// The last segment of each path in a list of types.
fn words(types: &str) -> Vec<&str> {
    let paths = types.split(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | ':'));
    paths.filter(|path| !path.is_empty()).map(last_of).collect()
}
