//! The rules of `arch-tests.toml`, as far as choosing among them needs.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde::de::IgnoredAny;

#[derive(Deserialize)]
pub struct Rule {
    pub id: String,
    kind: String,
    adr: Option<IgnoredAny>,
}

impl Rule {
    pub fn is_command(&self) -> bool {
        self.kind == "command"
    }

    /// Whether it enforces a decision record by reading files, and runs nothing.
    pub fn reads_for_a_record(&self) -> bool {
        self.adr.is_some() && !self.is_command() && self.kind != "manual"
    }
}

pub fn rules() -> Result<Vec<Rule>> {
    #[derive(Deserialize)]
    struct File {
        rule: Vec<Rule>,
    }
    Ok(crate::read_toml::<File>("arch-tests.toml")?.rule)
}

pub fn named<'a>(rules: &'a [Rule], id: &str) -> Result<&'a Rule> {
    let rule = rules.iter().find(|rule| rule.id == id);
    rule.with_context(|| format!("arch-tests.toml has no rule `{id}`"))
}
