//! The rule file, `arch-tests.toml`, as typed rules that remember where each string was written.

mod kinds;
mod schema;
mod table;
mod value;

use toml::de::DeTable;

pub use self::kinds::*;
pub use self::schema::json_schema;
use self::table::Table;
pub use self::value::{CommandLine, Text};
use self::value::{Shape, Written};
use crate::diagnostic::{Error, Problem, TextFile};

/// The name of the rule file.
pub const FILE_NAME: &str = "arch-tests.toml";

#[derive(Clone, Debug)]
pub struct RuleFile {
    pub stubs: Vec<Stub>,
    pub rules: Vec<Rule>,
}

/// An entry of `[stubs]`: a file of Rust signatures that describes a dependency.
#[derive(Clone, Debug)]
pub struct Stub {
    pub dependency: String,
    /// Relative to the workspace root.
    pub file: Text,
}

#[derive(Clone, Debug)]
pub struct Rule {
    pub id: Text,
    /// The decision records that it enforces.
    pub adr: Vec<Text>,
    pub why: Option<Text>,
    /// `cfg` predicates that are fixed as true for this rule.
    pub cfg: Vec<Text>,
    pub kind: Kind,
}

impl RuleFile {
    /// Reads a rule file, or reports all of its mistakes.
    pub fn parse(file: &TextFile) -> Result<Self, Error> {
        let document = DeTable::parse(file.text()).map_err(|error| {
            let message = format!("`{}` is not valid TOML: {}", file.name(), error.message());
            Problem::at(&file.place(error.span().unwrap_or(0..0)), message)
        })?;
        let mut top = Table::new(file, document.get_ref(), file.place(0..0), "the rule file");
        let stubs = top.written("stubs").map_or(Ok(Vec::new()), read_stubs);
        let rules = top.written("rule").map_or(Ok(Vec::new()), read_rules);
        let mut mistakes = top.finish();
        let stubs = mistakes.keep(stubs).unwrap_or_default();
        let rules = mistakes.keep(rules).unwrap_or_default();
        mistakes.into_result()?;
        if rules.is_empty() {
            let message = format!(
                "`{}` has no rule, so there is nothing to check",
                file.name()
            );
            return Err(Problem::new(message).help("add a `[[rule]]` table").into());
        }
        Ok(Self { stubs, rules })
    }
}

fn read_stubs(written: Written<'_>) -> Result<Vec<Stub>, Error> {
    let stubs = written.value.get_ref().as_table();
    let stubs = stubs.ok_or_else(|| written.expected(r#"a table of `dependency = "file.rs"`"#))?;
    Error::gather(stubs.iter().map(|(name, value)| {
        let dependency = name.get_ref().replace('-', "_");
        Text::read(Written { value, ..written }).map(|file| Stub { dependency, file })
    }))
}

fn read_rules(written: Written<'_>) -> Result<Vec<Rule>, Error> {
    const SHAPE: &str = "a list of tables, each headed `[[rule]]`";
    let entries = written.value.get_ref().as_array();
    let mut mistakes = Error::default();
    let mut ids: Vec<Text> = Vec::new();
    let mut rules = Vec::new();
    for value in entries.ok_or_else(|| written.expected(SHAPE))?.iter() {
        let written = Written { value, ..written };
        let entries = value
            .get_ref()
            .as_table()
            .ok_or_else(|| written.expected(SHAPE));
        let Some(entries) = mistakes.keep(entries) else {
            continue;
        };
        let mut table = Table::new(written.file, entries, written.place(), "a rule");
        let id: Option<Text> = table.required("id");
        if let Some(id) = &id {
            if let Some(first) = ids.iter().find(|other| other.value == id.value) {
                let problem = id.problem(format!("two rules have the id `{id}`"));
                mistakes.add(problem.help(format!("the first is on line {}", first.place.line)));
            }
            ids.push(id.clone());
        }
        rules.extend(read_rule(id, table, &mut mistakes));
    }
    mistakes.into_result().map(|()| rules)
}

fn read_rule(id: Option<Text>, mut table: Table<'_>, mistakes: &mut Error) -> Option<Rule> {
    let (adr, why, cfg) = (
        table.optional("adr"),
        table.optional("why"),
        table.optional("cfg"),
    );
    let description = table.required::<Text>("kind").and_then(|name| {
        let description = KINDS
            .iter()
            .find(|kind| kind.name == name.value)
            .ok_or_else(|| {
                let problem = name.problem(format!("there is no kind of rule called `{name}`"));
                problem.suggest(&name, KINDS.iter().map(|kind| kind.name))
            });
        table.mistakes.keep(description)
    });
    // Without the kind, there is no telling which of the other keys are wrong.
    let Some(description) = description else {
        mistakes.add(table.mistakes);
        return None;
    };
    table.title = format!("this `{}` rule", description.name);
    let kind = (description.read)(&mut table);
    mistakes.add(table.finish());
    Some(Rule {
        id: id?,
        adr: adr?,
        why: why?,
        cfg: cfg?,
        kind: kind?,
    })
}
