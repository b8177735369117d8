//! Mutants for `failure-handled`.

use super::edit::{ANY, Change};
use super::plan::{Plan, alone};
use crate::config::FailureHandled;
use crate::diagnostic::Error;
use crate::graph::{Entry, Selected};
use crate::resolve::{Res, Ty};

impl Plan<'_> {
    pub fn failure_handled(&mut self, rule: &FailureHandled) -> Result<(), Error> {
        let [target, by] = self
            .context
            .select_all([("target", &rule.target), ("by", &rule.by)])?;
        // A call of `by` further up would make up for the dropped error, so those go too.
        let without_by = match by.is_empty() {
            true => Default::default(),
            false => self.sites_anywhere(&by).deleted().unwrap_or_default(),
        };
        for entry in &target.entries {
            let sites = self.sites_anywhere(&alone(&target, entry));
            let on_failure = |statement: &str| {
                let test =
                    format!("if let ::std::result::Result::Err(_) = answer {{ {statement} }}");
                sites.with_answers(|ty| self.may_be_result(ty).then(|| test.clone()))
            };
            let (dropped, abandoned) = (
                on_failure(&format!("return {ANY};")),
                on_failure("::std::panic!();"),
            );
            if dropped.is_err() {
                let change = self.careless_call(entry, &target, &by);
                self.add(
                    format!("call `{}`, and ignore the result", entry.text),
                    change,
                );
                continue;
            }
            self.add(
                format!("drop each error of `{}`, and return", entry.text),
                dropped.map(|it| it.and(without_by.clone())),
            );
            if rule.retry {
                self.add(
                    format!("give up at the first error of `{}`", entry.text),
                    abandoned,
                );
            }
        }
        Ok(())
    }

    fn may_be_result(&self, ty: Ty) -> bool {
        ty != Ty::UNIT && (ty.adt().is_none() || self.is_std(ty, "result::Result"))
    }

    /// A new function with the first call of a target, for one that has none to break.
    fn careless_call(
        &self,
        entry: &Entry,
        target: &Selected,
        by: &Selected,
    ) -> Result<Change, String> {
        let cannot_fail = |res: Res| {
            let can_fail = |def| {
                self.graph.is_function(def)
                    && self.may_be_result(self.program.signature(def).result)
            };
            !res.def().is_none_or(can_fail)
        };
        let callee = self.callee(entry, cannot_fail)?;
        let is_avoided =
            |def| !self.graph.is_module(def) || target.contains(def) || by.contains(def);
        self.starting_with(self.host_near(callee, is_avoided)?, |speller| {
            format!("let _ = {};", speller.finished_call(callee))
        })
    }
}
