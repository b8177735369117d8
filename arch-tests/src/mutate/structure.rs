//! Mutants for the structure rules: each adds a use that the rule forbids.

use super::edit::Change;
use super::hosts::NO_HOST;
use super::plan::{Plan, listed, pairs};
use super::subjects::Subject;
use crate::config::{Layers, NeverHolds, NeverUses, NoCycles, OnlyCalledBy};
use crate::diagnostic::Error;
use crate::resolve::{DefId, DefKind, Res};

impl Plan<'_> {
    pub fn only_called_by(&mut self, rule: &OnlyCalledBy) -> Result<(), Error> {
        let [target, by] = self
            .context
            .select_all([("target", &rule.target), ("by", &rule.by)])?;
        for entry in &target.entries {
            let mut named = entry.items().to_vec();
            let is_enum = |&&def: &&DefId| matches!(self.defs[def].kind, DefKind::Enum(_));
            named.extend(
                entry
                    .items()
                    .iter()
                    .filter(is_enum)
                    .flat_map(|&it| self.defs.children(it)),
            );
            named.retain(|&def| {
                matches!(
                    self.defs[def].kind,
                    DefKind::Struct(_) | DefKind::Variant(_)
                )
            });
            let constructions = named
                .iter()
                .map(|&def| Subject::Construction(Res::Def(def)));
            let subject = (self.best(constructions.collect(), |_| false))
                .map_or_else(|| self.callee(entry, |_| false), Ok);
            let verb = if matches!(subject, Ok(Subject::Construction(_))) {
                "construct"
            } else {
                "call"
            };
            let change = subject.and_then(|subject| {
                let is_allowed = |def| {
                    self.defs
                        .ancestors(def)
                        .any(|it| by.contains(it) || target.contains(it))
                };
                let host = self.host_near(subject, is_allowed)?;
                Ok((
                    host,
                    self.starting_with(host, |speller| {
                        format!("let _ = {};", speller.call(subject))
                    })?,
                ))
            });
            let place = change.as_ref().map_or("elsewhere".to_owned(), |it| {
                format!("in `{}`", self.name(it.0))
            });
            self.add(
                format!("{verb} `{}` {place}", entry.text),
                change.map(|it| it.1),
            );
        }
        Ok(())
    }

    pub fn never_uses(&mut self, rule: &NeverUses) -> Result<(), Error> {
        let [from, to, except] = self.context.select_all([
            ("from", &rule.from),
            ("to", &rule.to),
            ("except", &rule.except),
        ])?;
        for (user, used) in pairs(&from.entries, &to.entries) {
            let is_left_out = |res: Res| {
                res.def()
                    .is_some_and(|def| except.contains(def) || user.contains(def))
            };
            let change = self
                .nameable(used, |_| true, is_left_out)
                .and_then(|subject| {
                    self.using(&user.contents(), subject, |def| {
                        except.contains(def) || to.contains(def)
                    })
                });
            self.add(format!("use `{}` in `{}`", used.text, user.text), change);
        }
        Ok(())
    }

    pub fn never_holds(&mut self, rule: &NeverHolds) -> Result<(), Error> {
        let [from, to] = self
            .context
            .select_all([("from", &rule.from), ("to", &rule.to)])?;
        for (index, (holder, held)) in pairs(&from.entries, &to.entries).enumerate() {
            let is_type = |subject| matches!(subject, Subject::Type(_));
            let parts = self.nameable(held, is_type, |res| {
                res.def().is_some_and(|it| holder.contains(it))
            });
            let parts = parts.and_then(|ty| {
                Ok((
                    self.type_host(&holder.contents(), |it| to.contains(it))?,
                    ty.res(),
                ))
            });
            let field = |template: &str| {
                let (host, ty) = parts.clone()?;
                self.holding(host, |speller| {
                    template.replace('…', &speller.type_named(ty))
                })
            };
            let (direct, deep) = (
                field("…"),
                field("::std::option::Option<::std::vec::Vec<…>>"),
            );
            let is_deep_tried = index == 0 && direct.is_ok();
            self.add(format!("hold `{}` in `{}`", held.text, holder.text), direct);
            if is_deep_tried {
                self.add(
                    format!(
                        "hold an optional list of `{}` in `{}`",
                        held.text, holder.text
                    ),
                    deep,
                );
            }
        }
        Ok(())
    }

    pub fn layers(&mut self, rule: &Layers) -> Result<(), Error> {
        let layers = Error::gather(rule.order.iter().map(|it| self.context.select("order", it)))?;
        let layers: Vec<_> = layers
            .into_iter()
            .map(|it| self.graph.preferring_workspace(it))
            .collect();
        let contents: Vec<Vec<DefId>> = layers.iter().map(|layer| layer.contents()).collect();
        let neighbours = (1..layers.len()).map(|lower| (lower, lower - 1));
        let ends = (layers.len() > 2).then(|| (layers.len() - 1, 0));
        for (lower, upper) in neighbours.chain(ends) {
            // Where one layer lies within another, what they share belongs to the inner one.
            let is_taken = |own: usize, def: DefId| {
                let is_inner = |other: usize| contents[other].len() <= contents[own].len();
                (0..layers.len())
                    .any(|other| other != own && is_inner(other) && layers[other].contains(def))
            };
            let is_avoided = |res: Res| res.def().is_some_and(|def| is_taken(upper, def));
            let change = self.nameable(&layers[upper].entries[0], |_| true, is_avoided);
            let change =
                change.and_then(|it| self.using(&contents[lower], it, |def| is_taken(lower, def)));
            self.add(
                format!(
                    "use {} in {}",
                    listed(&layers[upper]),
                    listed(&layers[lower])
                ),
                change,
            );
        }
        Ok(())
    }

    pub fn no_cycles(&mut self, rule: &NoCycles) -> Result<(), Error> {
        let among = self.context.select("among", &rule.among)?;
        let mut parts: Vec<DefId> = among
            .entries
            .iter()
            .flat_map(|it| self.graph.modules_of(it))
            .collect();
        parts.retain(|&def| self.room_in(def).is_some());
        parts.sort_unstable();
        parts.dedup();
        // The first two and the last two: the rule treats all alike, and there may be hundreds.
        let is_pair = |&[one, other]: &[DefId; 2]| {
            !self.defs.is_within(other, one)
                && self.defs[one].cfg.is_compatible_with(self.defs[other].cfg)
        };
        let all = (0..parts.len()).flat_map(|at| (0..at).map(move |earlier| [earlier, at]));
        let mut all = all.map(|pair| pair.map(|at| parts[at])).filter(is_pair);
        let chosen: Vec<_> = [all.next(), all.next_back()]
            .into_iter()
            .flatten()
            .collect();
        if chosen.is_empty() {
            let reason = "it takes two modules side by side, written out and in one build";
            self.add("close a circle".to_owned(), Err(reason.to_owned()));
        }
        for [one, other] in chosen {
            let uses = |user: DefId, used: DefId| {
                let subject = self.best(self.nameable_among(&self.inside(used, &parts)), |_| false);
                self.using(&self.inside(user, &parts), subject.ok_or(NO_HOST)?, |_| {
                    false
                })
            };
            let change = uses(one, other).and_then(|it| Ok(it.and(uses(other, one)?)));
            self.add(
                format!(
                    "make `{}` and `{}` use each other",
                    self.graph.path(one),
                    self.graph.path(other)
                ),
                change,
            );
        }
        Ok(())
    }

    /// A module and all that it holds, without the other `parts`.
    fn inside(&self, module: DefId, parts: &[DefId]) -> Vec<DefId> {
        let mut all = vec![module];
        let mut next = 0;
        while let Some(&def) = all.get(next) {
            all.extend(
                self.defs
                    .children(def)
                    .iter()
                    .filter(|it| !parts.contains(it)),
            );
            next += 1;
        }
        all
    }

    /// Names `subject` in a function or module of `users`, or else in a field.
    fn using(
        &self,
        users: &[DefId],
        subject: Subject,
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Result<Change, String> {
        let host = self.host(users, &is_avoided);
        if let Subject::Type(ty) = subject
            && !host.as_ref().is_ok_and(|&host| !is_avoided(host))
            && let Ok(holder) = self.type_host(users, &is_avoided)
        {
            return self.holding(holder, |speller| speller.type_named(ty));
        }
        self.starting_with(host?, |speller| {
            format!("let _ = {};", speller.mention(subject))
        })
    }

    /// A struct or an enum that can be given a field, or else a module.
    fn type_host(
        &self,
        among: &[DefId],
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Result<DefId, String> {
        let hosts = among
            .iter()
            .copied()
            .filter(|&def| self.room_for_field(def).is_some());
        let rank = |&def: &DefId| {
            (
                is_avoided(def),
                matches!(self.defs[def].kind, DefKind::Module),
            )
        };
        hosts.min_by_key(rank).ok_or_else(|| NO_HOST.to_owned())
    }
}
