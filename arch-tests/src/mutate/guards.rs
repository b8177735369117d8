//! Mutants for `guarded-by`.

use super::edit::{ANY, Change, Edit, SOMETIMES};
use super::hosts::past_generics;
use super::plan::{Plan, alone, listed, pairs};
use super::sites::{Form, Site, Sites};
use super::subjects::Subject;
use crate::config::GuardedBy;
use crate::diagnostic::Error;
use crate::graph::{Root, Selected};
use crate::resolve::{DefId, DefKind, Head, Res, Ty};
use crate::syntax::TypeRef;
use crate::workspace::Span;

impl Plan<'_> {
    pub fn guarded_by(&mut self, rule: &GuardedBy) -> Result<(), Error> {
        let [from, target, guard, stale, except] = self.context.select_all([
            ("from", &rule.from),
            ("target", &rule.target),
            ("guard", &rule.guard),
            ("stale-after", &rule.stale_after),
            ("except", &rule.except),
        ])?;
        let mut roots = self.graph.roots(&from);
        roots.retain(|root| !except.contains(root.function.def));
        let is_type =
            |&def: &DefId| matches!(self.defs[def].kind, DefKind::Struct(_) | DefKind::Enum(_));
        let proofs: Vec<DefId> = guard.items().filter(is_type).collect();
        let without_proofs = self.proofs_made_optional(&proofs);
        let sites = self.sites_below(&roots, &guard);
        let name = listed(&guard);
        if without_proofs.edits.is_empty() {
            self.guard_calls(&sites, &name, !rule.yes.is_empty());
            self.unguarded_calls(&from, &target, &guard, &except);
        } else {
            let change = without_proofs.and(sites.deleted().unwrap_or_default());
            self.add(
                format!("make each parameter of type {name} optional"),
                Ok(change),
            );
            self.forged_proofs(&proofs, &guard);
        }
        self.stale_answers(&roots, &sites, &target, &stale);
        Ok(())
    }

    fn guard_calls(&mut self, sites: &Sites, name: &str, has_own_yes: bool) {
        let is_bool = |ty: Ty| self.is_std(ty, "primitive::bool");
        let can_say_no = |ty: Ty| {
            is_bool(ty)
                || has_own_yes
                || ["result::Result", "option::Option"]
                    .iter()
                    .any(|it| self.is_std(ty, it))
                || matches!(ty.head(), Head::Outside(_) | Head::Unknown)
        };
        // A guard that says yes by returning has no answer to ignore, and only a `bool` has an opposite.
        let ignored = sites.with_answers(|ty| can_say_no(ty).then(|| format!("answer = {ANY};")));
        let inverted = sites.with_answers(|ty| is_bool(ty).then(|| "answer = !answer;".to_owned()));
        let overridden = sites.with_answers(|ty| {
            (is_bool(ty) && !has_own_yes).then(|| format!("answer = answer || {SOMETIMES};"))
        });
        self.add(format!("delete each call of {name}"), sites.deleted());
        self.add(
            format!("put each call of {name} behind a condition"),
            sites.made_conditional(),
        );
        for (verb, change) in [
            ("ignore", ignored),
            ("invert", inverted),
            ("let a flag override", overridden),
        ] {
            if change.is_ok() {
                self.add(format!("{verb} each answer of {name}"), change);
            }
        }
    }

    fn unguarded_calls(
        &mut self,
        from: &Selected,
        target: &Selected,
        guard: &Selected,
        except: &Selected,
    ) {
        for (start, entry) in pairs(&from.entries, &target.entries) {
            let is_special =
                |def| target.contains(def) || guard.contains(def) || except.contains(def);
            let change = self
                .host_root(&alone(from, start), is_special)
                .and_then(|root| {
                    let callee =
                        self.callee(entry, |res| res.def().is_some_and(|it| guard.contains(it)))?;
                    self.starting_with(root.function.def, |speller| {
                        self.within(root, format!("let _ = {};", speller.call(callee)))
                    })
                });
            self.add(
                format!("call `{}` first thing in `{}`", entry.text, start.text),
                change,
            );
        }
    }

    fn stale_answers(
        &mut self,
        roots: &[Root],
        guards: &Sites,
        target: &Selected,
        stale: &Selected,
    ) {
        if stale.is_empty() {
            return;
        }
        let targets = self.sites_below(roots, target);
        for entry in &stale.entries {
            let change = self.callee(entry, |_| false).and_then(|callee| {
                let mut change = Change {
                    doubt: targets.deleted()?.doubt,
                    ..Change::default()
                };
                let mut add = |site: &Site, template: &str| {
                    let edit = self.spelled(site.caller, |speller| {
                        Edit::wrap(
                            site.span,
                            &template.replace("STALE", &speller.finished_call(callee)),
                        )
                    });
                    change = std::mem::take(&mut change).and(edit);
                };
                let is_value = |site: &Site| site.form == Form::Value;
                let is_passed_on = targets.all.iter().any(is_value);
                for site in targets.all.iter().filter(|site| !is_value(site)) {
                    add(site, "({ STALE; … })");
                }
                // In `send(check()?)` and `guarded(send)`, the guard is asked later than that.
                let is_later =
                    |guard: &&Site| is_passed_on || targets.all.iter().any(|it| it.holds(guard));
                for site in guards.all.iter().filter(is_later) {
                    add(site, "({ let answer = …; STALE; answer })");
                }
                let is_deferred = |guard: &Site| !matches!(guard.form, Form::Call(_));
                if guards.all.iter().filter(is_later).any(is_deferred) {
                    change.doubt = Some("the guard is not asked where it is written".to_owned());
                }
                Ok(change)
            });
            self.add(
                format!(
                    "call `{}` just before each call of {}",
                    entry.text,
                    listed(target)
                ),
                change,
            );
        }
    }

    /// Wraps in an `Option` each parameter whose type holds one of `proofs`.
    fn proofs_made_optional(&self, proofs: &[DefId]) -> Change {
        let mut change = Change::default();
        let is_proof = |ty: Ty| {
            let mut holds = false;
            ty.walk(&mut |it| holds |= it.adt().is_some_and(|def| proofs.contains(&def)));
            holds
        };
        for def in self
            .defs
            .ids()
            .filter(|&def| !proofs.is_empty() && self.graph.is_written(def))
        {
            let DefKind::Function(function) = &self.defs[def].kind else {
                continue;
            };
            let params = function
                .params
                .iter()
                .zip(&self.program.signature(def).params);
            for (index, (written, _)) in params.enumerate().filter(|(_, it)| is_proof(*it.1)) {
                match self
                    .type_span(written)
                    .filter(|_| index > 0 || !function.has_self)
                {
                    Some(span) => change
                        .edits
                        .push(Edit::wrap(span, "::std::option::Option<…>")),
                    None => {
                        change.doubt = Some(format!(
                            "`{}` takes it in a way that can't be changed",
                            self.name(def)
                        ))
                    }
                }
            }
        }
        change.edits.sort();
        change.edits.dedup();
        change
    }

    /// Where the source spells a path type, without the references before it.
    fn type_span(&self, written: &TypeRef) -> Option<Span> {
        let path = match written {
            TypeRef::Reference(_, inner) => return self.type_span(inner),
            TypeRef::Path(path) if matches!(path.anchor, crate::syntax::Anchor::Scope) => path,
            _ => return None,
        };
        let (first, last) = (
            path.segments.first()?.ident.span,
            path.segments.last()?.ident.span,
        );
        let arguments = self.read(last, |_, rest| rest.len() - past_generics(rest).len())?;
        let end = last.end + arguments as u32;
        (!self.is_macro_name(first) && !self.is_macro_name(last)).then_some(Span { end, ..first })
    }

    fn forged_proofs(&mut self, proofs: &[DefId], guard: &Selected) {
        let is_own_struct = |&&def: &&DefId| {
            matches!(self.defs[def].kind, DefKind::Struct(_)) && !self.defs.is_stub(def)
        };
        let mut change = Change::default();
        for &proof in proofs.iter().filter(is_own_struct) {
            let forged = Subject::Construction(Res::Def(proof));
            let forging = self
                .host_near(forged, |def| guard.contains(def))
                .and_then(|host| {
                    self.starting_with(host, |speller| format!("let _ = {};", speller.call(forged)))
                });
            change = change.and(forging.unwrap_or_default());
        }
        if guard.items().count() == change.edits.len() {
            change.doubt = Some("the rule also has another reason to pass".to_owned());
            self.add(
                format!("construct {} outside its own `impl`s", listed(guard)),
                Ok(change),
            );
        }
    }
}
