//! Mutants for `failure-handled`.

use super::edit::ANY;
use super::plan::{Plan, alone};
use crate::config::FailureHandled;
use crate::diagnostic::Error;
use crate::resolve::Ty;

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
                let can_fail = |ty: Ty| ty.adt().is_none() || self.is_std(ty, "result::Result");
                let test =
                    format!("if let ::std::result::Result::Err(_) = answer {{ {statement} }}");
                sites.with_answers(|ty| (ty != Ty::UNIT && can_fail(ty)).then(|| test.clone()))
            };
            let dropped =
                on_failure(&format!("return {ANY};")).map(|it| it.and(without_by.clone()));
            let abandoned = on_failure("::std::panic!();");
            self.add(
                format!("drop each error of `{}`, and return", entry.text),
                dropped,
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
}
