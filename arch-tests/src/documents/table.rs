//! Finds Markdown tables by their column names.

use super::markdown::{Block, Document};
use super::prose::{Prose, normalise};
use crate::diagnostic::{Place, Problem};

/// A cell that says something.
#[derive(Clone, Debug)]
pub struct Cell {
    pub text: String,
    pub place: Place,
}

/// A row below the header, which is not blank.
pub(super) struct Row<'a> {
    document: &'a Document,
    header: &'a [Prose],
    cells: &'a [Prose],
}

impl Row<'_> {
    pub fn prose(&self, column: &str) -> Option<&Prose> {
        self.cells.get(position(self.header, column)?)
    }

    /// The cell in `column`, unless it is missing, blank or a dash.
    pub fn cell(&self, column: &str) -> Option<Cell> {
        let prose = self.prose(column).filter(|prose| !is_blank(prose))?;
        Some(Cell {
            text: prose.text.trim().to_owned(),
            place: self.document.place(prose, 0..prose.text.len()),
        })
    }

    /// The place of the first cell that says something.
    pub fn place(&self) -> Place {
        let first = self.cells.iter().find(|prose| !is_blank(prose));
        first.map_or_else(
            || self.document.file.place(0..0),
            |prose| self.document.place(prose, 0..prose.text.len()),
        )
    }
}

fn is_blank(cell: &Prose) -> bool {
    cell.text
        .chars()
        .all(|c| c.is_whitespace() || "-–—".contains(c))
        || normalise(&cell.text) == "n/a"
}

fn column_name(text: &str) -> String {
    normalise(text.replace(['-', '_'], " ").trim().trim_end_matches(':'))
}

fn position(header: &[Prose], column: &str) -> Option<usize> {
    let column = column_name(column);
    header
        .iter()
        .position(|cell| column_name(&cell.text) == column)
}

/// The index of the row that names all `columns`. A title may stand in the rows above it.
pub(super) fn header_of(rows: &[Vec<Prose>], columns: &[&str]) -> Option<usize> {
    rows.iter()
        .take(4)
        .position(|row| columns.iter().all(|column| position(row, column).is_some()))
}

impl Document {
    /// The rows of every table that has all the `required` columns. Whatever looks like part of
    /// such a table, and would otherwise go unread, is an error.
    pub(super) fn rows(
        &self,
        required: &[&str],
        optional: &[&str],
    ) -> Result<Vec<Row<'_>>, Problem> {
        let mut found: Option<Vec<Row<'_>>> = None;
        let mut near_miss = None;
        let mut after_table = false;
        for block in &self.blocks {
            match block {
                Block::Table(rows) => {
                    let Some(index) = header_of(rows, required) else {
                        match self.near_miss(&rows[0], required) {
                            // With one column wrong and the rest right, it was meant as one of them.
                            Some((1, problem))
                                if required.len() > 3
                                    && rows[0].len() >= required.len()
                                    && position(&rows[0], required[0]).is_some() =>
                            {
                                return Err(problem);
                            }
                            miss => near_miss = near_miss.or(miss.map(|(_, problem)| problem)),
                        }
                        after_table = false;
                        continue;
                    };
                    let header = &rows[index];
                    self.check_header(header, required, optional)?;
                    let body = rows[index + 1..]
                        .iter()
                        .filter(|cells| !cells.iter().all(is_blank));
                    let body = body
                        .filter(|cells| header_of(std::slice::from_ref(cells), required).is_none());
                    found.get_or_insert_default().extend(body.map(|cells| Row {
                        document: self,
                        header,
                        cells,
                    }));
                    after_table = true;
                }
                Block::Paragraph(prose)
                    if after_table
                        && prose.text.matches('|').count() + 1 >= required.len()
                        && !prose.is_verbatim(prose.text.find('|').unwrap_or(0)) =>
                {
                    let problem = Problem::at(
                        &self.place(prose, 0..prose.text.len()),
                        "this row is cut off from its table",
                    );
                    return Err(problem.help(
                        "remove the blank line or comment above it, which ends a Markdown table",
                    ));
                }
                _ => after_table = false,
            }
        }
        found.ok_or_else(|| {
            near_miss.unwrap_or_else(|| {
                let message = format!("`{}` has no table with the columns `{}`", self.file.name(), required.join("`, `"));
                Problem::new(message).help("a Markdown table has a header row, then a `|---|` row with as many cells, and is not indented")
            })
        })
    }

    /// How many columns `header` lacks, and a message, if it has at least half of them.
    fn near_miss(&self, header: &[Prose], required: &[&str]) -> Option<(usize, Problem)> {
        let missing: Vec<&str> = required
            .iter()
            .copied()
            .filter(|column| position(header, column).is_none())
            .collect();
        let first = header
            .first()
            .filter(|_| missing.len() * 2 <= required.len())?;
        let message = format!("this table has no column `{}`", missing.join("` or `"));
        Some((
            missing.len(),
            Problem::at(&self.place(first, 0..first.text.len()), message),
        ))
    }

    /// A column named twice, or misspelt, would switch its checks off.
    fn check_header(
        &self,
        header: &[Prose],
        required: &[&str],
        optional: &[&str],
    ) -> Result<(), Problem> {
        for (index, cell) in header.iter().enumerate() {
            let name = column_name(&cell.text);
            let place = || self.place(cell, 0..cell.text.len());
            if let Some(column) = required
                .iter()
                .chain(optional)
                .find(|column| column_name(column) == name)
            {
                if position(header, column) != Some(index) {
                    return Err(Problem::at(
                        &place(),
                        format!("this table has two columns called `{column}`"),
                    ));
                }
            } else if let Some(column) = optional.iter().find(|column| {
                position(header, column).is_none() && is_slip(&name, &column_name(column))
            }) {
                let problem = Problem::at(
                    &place(),
                    format!("the column `{}` would not be read", cell.text.trim()),
                );
                return Err(problem.help(format!(
                    "call it `{column}`, or give it a quite different name"
                )));
            }
        }
        Ok(())
    }
}

fn is_slip(name: &str, column: &str) -> bool {
    name.strip_suffix('s') == Some(column)
        || column.len() > 5 && strsim::damerau_levenshtein(name, column) == 1
}
