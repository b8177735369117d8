//! Whether a node, or something that is named, is among what a selector matched.

use super::selector::{Glob, Namespace};
use super::{Entry, Match, Selected};
use crate::graph::calls::{crate_of, is_type_like};
use crate::graph::{Graph, Node};
use crate::resolve::{DefId, DefKind, Instance, Res, Ty};
use crate::syntax::{ConstKind, Name};

impl Match {
    fn sure(is_match: bool) -> Self {
        if is_match { Self::Yes } else { Self::No }
    }

    fn possible(may_match: bool) -> Self {
        if may_match { Self::Maybe } else { Self::No }
    }
}

impl Entry {
    /// Whether it covers a dependency's item that no stub has. Only the dependency knows whether two
    /// paths that differ in their modules alone are one item.
    pub fn covers_path(&self, path: &str) -> Match {
        if self.outside.is_empty() {
            return Match::No;
        }
        let mut path: Vec<&str> = path.split("::").collect();
        if matches!(path[0], "core" | "alloc") {
            path[0] = "std";
        }
        if self
            .outside
            .iter()
            .any(|pattern| Glob::covers(pattern, &path))
        {
            return Match::Yes;
        }
        let path = without_modules(&path, |name| name);
        Match::possible(
            self.outside
                .iter()
                .filter(|pattern| !pattern.iter().any(Glob::is_deep))
                .any(|pattern| {
                    Glob::covers(&without_modules(pattern, |glob| glob.0.as_str()), &path)
                }),
        )
    }

    /// Whether it names `res`, or something that holds it.
    pub fn covers(&self, res: Res) -> Match {
        match res {
            Res::Def(def) => Match::sure(self.contains(def)),
            Res::Foreign(path) => self.covers_path(&path),
        }
    }

    pub(super) fn allows(&self, namespace: Namespace) -> bool {
        match self.selector.namespace {
            None | Some(Namespace::Module) => true,
            Some(picked) => picked == namespace,
        }
    }
}

/// The crate, and the segments that are not plainly modules.
fn without_modules<'a, T: Copy>(path: &[T], text: impl Fn(T) -> &'a str) -> Vec<T> {
    let is_kept = |index: usize, segment: T| {
        index == 0 || index + 1 == path.len() || !text(segment).starts_with(char::is_lowercase)
    };
    let kept = path
        .iter()
        .enumerate()
        .filter(|&(index, &segment)| is_kept(index, segment));
    kept.map(|(_, &segment)| segment).collect()
}

impl Graph<'_> {
    /// Whether reaching `node` is reaching something in `selected`.
    pub fn matches(&self, selected: &Selected, node: Node) -> Match {
        let each = selected
            .entries
            .iter()
            .map(|entry| self.matches_entry(entry, node));
        each.max().unwrap_or(Match::No)
    }

    pub fn matches_entry(&self, entry: &Entry, node: Node) -> Match {
        let runs = entry.allows(Namespace::Function);
        match node {
            Node::Function(function) if runs => Match::sure(self.is_selected(entry, function)),
            Node::Declaration(def) if runs => Match::sure(entry.contains(def)),
            Node::Foreign(path) if runs || entry.is_construction() && is_type_like(&path) => {
                entry.covers_path(&path)
            }
            Node::Macro(res) if entry.allows(Namespace::Macro) => match (entry.covers(res), res) {
                // A dependency's macro may expand to any of its items.
                (Match::No, Res::Foreign(path)) if entry.selector.namespace.is_none() => {
                    Match::possible(
                        entry
                            .outside
                            .iter()
                            .any(|pattern| pattern[0].matches(crate_of(&path))),
                    )
                }
                (answer, _) => answer,
            },
            Node::Construct(res) if entry.is_construction() => entry.covers(res),
            Node::Construct(Res::Def(def)) if entry.selector.namespace.is_none() => {
                // A variant can mean nothing else.
                let is_variant = matches!(self.defs()[def].kind, DefKind::Variant(_));
                Match::sure(is_variant && entry.names(def))
            }
            Node::OnOutside { origin, method } if runs => {
                Match::possible(self.may_be_method_of(entry, origin, method))
            }
            Node::Unresolved(name) => Match::possible(self.may_be_named(entry, name)),
            Node::Unread => Match::Maybe,
            _ => Match::No,
        }
    }

    fn is_selected(&self, entry: &Entry, function: Instance) -> bool {
        let def = function.def;
        if let DefKind::Const(constant) = &self.defs()[def].kind {
            // Using a module's constant is not calling into the module.
            let is_named = entry.names(def);
            return entry.contains(def) && (is_named || constant.kind != ConstKind::Const);
        }
        if entry.selector.only_async && !self.is_async(def) {
            return false;
        }
        if entry.contains(def) {
            return true;
        }
        let (declared, self_ty) = match self.holding_impl(def) {
            Some(block) => (
                self.program.declaration_of(def),
                self.program
                    .impl_header(block)
                    .self_ty
                    .substitute(function.args()),
            ),
            None if self.program.declaring_trait(def).is_some() => (Some(def), function.arg(0)),
            None => return false,
        };
        let head = |ty: Ty| ty.peeled().head();
        let is_inherited =
            |&(ty, method): &(Ty, DefId)| Some(method) == declared && head(ty) == head(self_ty);
        // A module's types have their methods wherever those are written, but a stub's blanket
        // methods are no more theirs than anyone's.
        let is_of_type = || {
            declared.is_none_or(|declared| declared == def)
                && self_ty.peeled().adt().is_some_and(|adt| {
                    entry.contains(adt) && (self.defs().is_stub(adt) == self.defs().is_stub(def))
                })
        };
        declared.is_some_and(|declared| entry.contains(declared))
            || entry.inherited.iter().any(is_inherited)
            || is_of_type()
    }

    /// Whether a call that is known only by its name may be of something outside that is selected.
    fn may_be_named(&self, entry: &Entry, name: Name) -> bool {
        let defs = self.defs();
        let is_candidate = |&def: &DefId| {
            let is_outside =
                defs.is_stub(def) && entry.allows(Namespace::Function) && self.is_function(def);
            let is_made = entry.is_construction()
                && matches!(defs[def].kind, DefKind::Struct(_) | DefKind::Variant(_));
            // Every type has a `clone`: that a selected module has one too says nothing.
            let is_distinct =
                || entry.items.contains(&def) || self.program.declaration_of(def).is_none();
            entry.contains(def) && (is_made || is_outside && is_distinct())
        };
        let is_unstubbed = |pattern: &&Vec<Glob>| {
            !defs
                .crates()
                .iter()
                .any(|krate| krate.is_stub && krate.name == pattern[0].0)
        };
        let may_hold = |pattern: &Vec<Glob>| {
            pattern.len() == 1
                || pattern
                    .last()
                    .is_some_and(|last| last.is_deep() || is_type_like(&last.0))
        };
        self.named(name).iter().any(is_candidate)
            || entry
                .inherited
                .iter()
                .any(|&(_, method)| defs[method].name == name)
            || entry.allows(Namespace::Function)
                && (entry.outside.iter().any(|pattern| {
                    pattern.last().is_some_and(|last| last.0 == name) && entry.items.is_empty()
                }) || entry.outside.iter().filter(is_unstubbed).any(|pattern| {
                    may_hold(pattern) || pattern.last().is_some_and(|last| last.matches(&name))
                }))
    }

    /// Whether a method of what the dependency's item `origin` gave may be selected.
    fn may_be_method_of(&self, entry: &Entry, origin: Name, method: Name) -> bool {
        let defs = self.defs();
        let fits = |pattern: &Vec<Glob>| match pattern.as_slice() {
            [krate, ..] if !krate.matches(crate_of(&origin)) => false,
            [_] => true,
            [.., last] if last.is_deep() || is_type_like(&last.0) => entry.items.is_empty(),
            [.., owner, last] => {
                last.matches(&method) && (is_type_like(&owner.0) || !owner.is_literal())
            }
            [] => false,
        };
        let is_method = |&&def: &&DefId| {
            defs.is_stub(def)
                && matches!(&defs[def].kind, DefKind::Function(function) if function.has_self)
        };
        let methods = || self.named(method).iter().filter(is_method);
        // The value may be of a stub's type. A name that other types have too points to none of them.
        entry.outside.iter().any(fits)
            || methods().any(|def| entry.items.contains(def))
            || methods().next().is_some() && methods().all(|&def| entry.contains(def))
    }
}
