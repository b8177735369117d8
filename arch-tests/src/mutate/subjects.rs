//! Picks one thing that a selector stands for, which a mutant can then call or name.

use super::plan::Plan;
use crate::graph::{Entry, Match, Node};
use crate::resolve::{DefId, DefKind, Res, Ty};
use crate::syntax::Name;

#[derive(Clone, Copy)]
pub enum Subject {
    /// A function, constant or static.
    Value(DefId),
    /// A trait's method, on a type that has it without writing it.
    Inherited(Ty, DefId),
    ForeignFunction(Name),
    Construction(Res),
    Macro(Res),
    /// A type or a trait.
    Type(Res),
    Module(DefId),
}

impl Subject {
    pub fn res(self) -> Res {
        match self {
            Self::Value(def) | Self::Inherited(_, def) | Self::Module(def) => Res::Def(def),
            Self::ForeignFunction(path) => Res::Foreign(path),
            Self::Construction(res) | Self::Macro(res) | Self::Type(res) => res,
        }
    }
}

impl Plan<'_> {
    /// Something whose call, or construction, `entry` matches. What `is_avoided` is the last resort:
    /// a rule that leaves nothing else should be shown up by a survivor.
    pub fn callee(
        &self,
        entry: &Entry,
        is_avoided: impl Fn(Res) -> bool,
    ) -> Result<Subject, String> {
        let is_match = |node| self.graph.matches_entry(entry, node) == Match::Yes;
        let of_def = |def: DefId| {
            let (subject, node) = match self.defs[def].kind {
                DefKind::Function(_) | DefKind::Const(_) => (
                    Subject::Value(def),
                    Node::Function(self.program.identity(def)),
                ),
                DefKind::Struct(_) | DefKind::Variant(_) => (
                    Subject::Construction(Res::Def(def)),
                    Node::Construct(Res::Def(def)),
                ),
                DefKind::Macro(_) => (Subject::Macro(Res::Def(def)), Node::Macro(Res::Def(def))),
                _ => return None,
            };
            is_match(node).then_some(subject)
        };
        let mut all: Vec<Subject> = entry.contents().into_iter().filter_map(of_def).collect();
        all.extend(
            entry
                .inherited_by()
                .map(|(ty, method)| Subject::Inherited(ty, method)),
        );
        if let Some(path) = self.foreign_example(entry, all.is_empty())? {
            let res = Res::Foreign(path);
            all.push(match is_match(Node::Foreign(path)) {
                _ if entry.is_construction() => Subject::Construction(res),
                true => Subject::ForeignFunction(path),
                false => Subject::Macro(res),
            });
        }
        self.best(all, is_avoided).ok_or_else(|| {
            format!(
                "`{}` selects nothing that can be called by its path",
                entry.text
            )
        })
    }

    /// Something that `entry` selects, for a mutant to name.
    pub fn nameable(
        &self,
        entry: &Entry,
        is_wanted: impl Fn(Subject) -> bool,
        is_avoided: impl Fn(Res) -> bool,
    ) -> Result<Subject, String> {
        let mut all = self.nameable_among(&entry.contents());
        all.extend(
            entry
                .inherited_by()
                .map(|(ty, method)| Subject::Inherited(ty, method)),
        );
        all.retain(|&it| is_wanted(it));
        if let Some(path) = self.foreign_example(entry, all.is_empty())? {
            let res = Res::Foreign(path);
            let is_macro = !entry.is_construction()
                && self.graph.matches_entry(entry, Node::Foreign(path)) != Match::Yes;
            all.push(if is_macro {
                Subject::Macro(res)
            } else {
                Subject::Type(res)
            });
        }
        self.best(all, is_avoided).ok_or_else(|| {
            format!(
                "`{}` selects nothing that can be named by its path",
                entry.text
            )
        })
    }

    pub fn nameable_among(&self, defs: &[DefId]) -> Vec<Subject> {
        let subject = |&def: &DefId| match self.defs[def].kind {
            DefKind::Struct(_) | DefKind::Enum(_) | DefKind::Trait(_) => {
                Some(Subject::Type(Res::Def(def)))
            }
            DefKind::Alias(_) if self.program.generic_parent(def).is_none() => {
                Some(Subject::Type(Res::Def(def)))
            }
            DefKind::Function(_) | DefKind::Const(_) => Some(Subject::Value(def)),
            DefKind::Variant(_) => Some(Subject::Construction(Res::Def(def))),
            DefKind::Macro(_) => Some(Subject::Macro(Res::Def(def))),
            DefKind::Module => Some(Subject::Module(def)),
            _ => None,
        };
        defs.iter().filter_map(subject).collect()
    }

    /// The plainest of those that a path can name.
    pub fn best(&self, all: Vec<Subject>, is_avoided: impl Fn(Res) -> bool) -> Option<Subject> {
        let is_usable = |it: &Subject| {
            it.res()
                .def()
                .is_none_or(|def| self.counts(def) && self.has_path(def))
        };
        let awkwardness = |subject: Subject| match subject {
            Subject::Type(Res::Def(def)) if matches!(self.defs[def].kind, DefKind::Alias(_)) => 2,
            Subject::Value(def) if self.program.declaration_of(def).is_some() => 2,
            Subject::Value(def) if !self.graph.is_function(def) => 3,
            Subject::Type(_) => 0,
            Subject::Value(_) | Subject::ForeignFunction(_) | Subject::Construction(_) => 1,
            Subject::Inherited(..) | Subject::Macro(_) => 3,
            Subject::Module(_) => 4,
        };
        let is_conditional = |it: Subject| {
            it.res()
                .def()
                .is_some_and(|def| !self.defs[def].cfg.is_always())
        };
        (all.into_iter().filter(is_usable))
            .min_by_key(|&it| (is_avoided(it.res()), is_conditional(it), awkwardness(it)))
    }

    /// A path outside the workspace that `entry` covers, if one `is_needed`.
    fn foreign_example(&self, entry: &Entry, is_needed: bool) -> Result<Option<Name>, String> {
        match self.graph.misspelling(entry) {
            _ if !is_needed => Ok(None),
            // A call of the misspelt path would be caught, and prove nothing.
            Some(_) if entry.items().is_empty() => Err(format!(
                "no stub has `{}`, so it may be misspelt",
                entry.text
            )),
            _ => Ok(entry.outside_example()),
        }
    }

    /// Whether a path from its crate's root leads to it, or to the type or trait that has it.
    fn has_path(&self, def: DefId) -> bool {
        let defs = self.defs;
        let holder = defs[def]
            .parent
            .filter(|&it| matches!(defs[it].kind, DefKind::Impl(_)));
        match (&defs[def].kind, holder) {
            (DefKind::Macro(rules), _) => rules.exported,
            (_, Some(holder)) => {
                let owner = self.program.impl_header(holder).self_ty.peeled().adt();
                owner.is_none_or(|owner| self.has_path(owner))
            }
            _ => defs.ancestors(def).all(|it| defs[it].name != "_"),
        }
    }
}
