//! The registry of quantities: a table with one entry a row.

use std::fmt;
use std::ops::Range;

use super::amount::Amount;
use super::markdown::Document;
use super::numbers::numbers;
use super::prose::{Prose, normalise, pattern};
use super::table::{Cell, Row};
use crate::diagnostic::{Place, Problem};

pub(super) const COLUMNS: &[&str] = &["ID", "Name", "Value", "Status"];

/// `Q-034` or `Q-015b`. Leading zeros and letter case do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct QuantityId {
    number: u32,
    suffix: Option<char>,
}

impl QuantityId {
    pub(super) fn find_all(text: &str) -> impl Iterator<Item = (Range<usize>, Self)> {
        let ids = pattern!(r"(?-u:\b)[Qq][-‑–]([0-9]{1,9})([A-Za-z])?(?-u:\b)").captures_iter(text);
        ids.filter_map(|found| {
            let suffix = found
                .get(2)
                .and_then(|letter| letter.as_str().to_lowercase().pop());
            Some((
                found.get_match().range(),
                Self {
                    number: found[1].parse().ok()?,
                    suffix,
                },
            ))
        })
    }

    fn parse(text: &str) -> Option<Self> {
        Self::find_all(text)
            .next()
            .filter(|(range, _)| range.len() == text.len())
            .map(|(_, id)| id)
    }
}

impl fmt::Display for QuantityId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Q-{:03}", self.number)?;
        self.suffix.map_or(Ok(()), |letter| write!(f, "{letter}"))
    }
}

#[derive(Debug)]
pub struct Registry {
    pub entries: Vec<Entry>,
}

#[derive(Debug)]
pub struct Entry {
    /// `None` if the `ID` cell is blank or holds no id.
    pub id: Option<QuantityId>,
    /// The id, or failing that whatever tells the row apart.
    pub label: String,
    pub place: Place,
    pub value: Option<Cell>,
    /// What the value states: usually one amount, two for a range, none for words.
    pub amounts: Vec<Amount>,
    pub is_pending: bool,
    pub job: Option<Cell>,
    pub resource: Option<Cell>,
    pub metric: Option<Cell>,
    pub code: Option<Cell>,
}

impl Registry {
    pub fn of(document: &Document) -> Result<Self, Problem> {
        let rows = document.rows(COLUMNS, &["Job", "Resource", "Metric", "Code", "Unit"])?;
        // A row with one cell and no id is a heading inside the table.
        let is_heading = |row: &Row<'_>| {
            row.cell("ID")
                .is_none_or(|id| !id.text.contains(|c: char| c.is_ascii_digit()))
                && ["Value", "Status", "Job", "Resource", "Code"]
                    .iter()
                    .all(|column| row.cell(column).is_none())
        };
        Ok(Self {
            entries: rows
                .iter()
                .filter(|row| !is_heading(row))
                .map(Entry::of)
                .collect(),
        })
    }
}

impl Entry {
    fn of(row: &Row<'_>) -> Self {
        let written_id = row.cell("ID");
        let id = written_id
            .as_ref()
            .and_then(|cell| QuantityId::parse(&cell.text));
        let is_placeholder =
            |cell: &Cell| ["tbd", "tba", "todo", "?", "pending"].contains(&&*normalise(&cell.text));
        let value = row
            .cell("Value")
            .filter(|cell| !is_placeholder(cell))
            .map(|mut value| {
                if let Some(unit) = row.cell("Unit") {
                    value.text = format!("{} {}", value.text, unit.text);
                }
                value
            });
        let other_label = || {
            written_id
                .clone()
                .or(row.cell("Name"))
                .map(|cell| cell.text)
                .unwrap_or_default()
        };
        Self {
            id,
            label: id.map_or_else(other_label, |id| id.to_string()),
            place: written_id.map_or_else(|| row.place(), |cell| cell.place),
            amounts: value
                .as_ref()
                .map(|cell| amounts(&cell.text))
                .unwrap_or_default(),
            value,
            is_pending: row.cell("Status").is_some_and(|cell| {
                pattern!(r"(?i)\A[^A-Za-z]*pending(?-u:\b)").is_match(&cell.text)
            }),
            job: row.cell("Job"),
            resource: row.cell("Resource"),
            metric: row
                .cell("Metric")
                .filter(|cell| !is_placeholder(cell) && normalise(&cell.text) != "none"),
            code: row.cell("Code"),
        }
    }

    pub fn states(&self, amount: &Amount) -> bool {
        self.amounts.iter().any(|own| own.equals(amount))
    }
}

/// The amounts in a value, leaving out a remark in brackets.
fn amounts(value: &str) -> Vec<Amount> {
    let value = value.split('(').next().unwrap_or_default();
    let mut prose = Prose::default();
    prose.push(
        &pattern!(r"([0-9]) ([0-9]{3})").replace_all(value, "$1$2"),
        0..0,
    );
    numbers(&prose)
        .into_iter()
        .map(|number| number.amount)
        .collect()
}
