//! Mutants for the rules that demand a call: `always-reaches` and `reaches`.

use super::edit::{ANY, SOMETIMES};
use super::plan::{Plan, alone, listed};
use super::sites::Sites;
use crate::config::{AlwaysReaches, Reaches};
use crate::diagnostic::Error;

impl Plan<'_> {
    pub fn always_reaches(&mut self, rule: &AlwaysReaches) -> Result<(), Error> {
        let from = self.context.select("from", &rule.from)?;
        let roots = self.graph.roots(&from);
        let starts = match rule.after.is_empty() {
            true => Sites::default(),
            false => self.sites_below(&roots, &self.context.select("after", &rule.after)?),
        };
        for duty in &rule.to {
            let duty = self.context.select("to", duty)?;
            let (mut sites, name) = (self.sites_below(&roots, &duty), listed(&duty));
            // As in `begin()?.commit()`.
            if sites
                .all
                .iter()
                .any(|site| starts.all.iter().any(|start| site.holds(start)))
            {
                sites.doubt = Some("the call that starts the duty would go with it".to_owned());
            }
            self.add(format!("delete each call of {name}"), sites.deleted());
            self.add(
                format!("put each call of {name} behind a condition"),
                sites.made_conditional(),
            );
        }
        // With these, the duty does not start with the function.
        if !rule.on.is_empty() || !rule.after.is_empty() {
            return Ok(());
        }
        for entry in &from.entries {
            let Ok(root) = self.host_root(&alone(&from, entry), |_| false) else {
                continue;
            };
            let (host, name) = (root.function.def, self.name(root.function.def));
            let returning = |value: &str| {
                self.starting_with(host, |_| format!("if {SOMETIMES} {{ return {value}; }}"))
            };
            let can_fail = self.graph.is_function(host)
                && self.is_std(self.program.signature(host).result, "result::Result");
            let failing = (rule.even_on_error && can_fail)
                .then(|| returning(&format!("::std::result::Result::Err({ANY})")));
            if !root.only_async {
                self.add(format!("return early from `{name}`"), returning(ANY));
            }
            if let Some(failing) = failing.filter(|_| !root.only_async) {
                self.add(format!("return an error early from `{name}`"), failing);
            }
        }
        Ok(())
    }

    pub fn reaches(&mut self, rule: &Reaches) -> Result<(), Error> {
        let roots = self.graph.roots(&self.context.select("from", &rule.from)?);
        for duty in &rule.to {
            let duty = self.context.select("to", duty)?;
            let deleted = self.sites_below(&roots, &duty).deleted();
            self.add(format!("delete each call of {}", listed(&duty)), deleted);
        }
        Ok(())
    }
}
