//! Places in text files, and the problems that stop a check from running.

use std::fmt;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use serde::Serialize;

/// A stretch of one line of a file. It carries that line, so showing it needs no file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
pub struct Place {
    /// Relative to the workspace root, with `/`.
    pub file: Arc<str>,
    /// From 1.
    pub line: u32,
    /// From 1, in characters.
    pub column: u32,
    /// The column just after the last character.
    pub end_column: u32,
    /// The whole line, without its ending.
    #[serde(skip)]
    pub source: Arc<str>,
}

impl Place {
    /// The bytes `range` of `text`, cut at the end of the `line` on which they start.
    pub fn new(file: Arc<str>, text: &str, line: u32, range: Range<usize>) -> Self {
        let start = text.floor_char_boundary(range.start);
        let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let source = text[line_start..].lines().next().unwrap_or_default();
        let column_of = |offset: usize| {
            let within = source.floor_char_boundary(offset.max(start) - line_start);
            source[..within].chars().count() as u32 + 1
        };
        Self {
            file,
            line,
            column: column_of(start),
            end_column: column_of(range.end),
            source: source.into(),
        }
    }

    /// The bytes of [`Self::source`] that this place covers.
    pub fn byte_range(&self) -> Range<usize> {
        let offset = |column: u32| {
            let mut starts = self.source.char_indices().map(|(offset, _)| offset);
            let index = column.saturating_sub(1) as usize;
            starts.nth(index).unwrap_or(self.source.len())
        };
        offset(self.column)..offset(self.end_column)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}

/// A text file that is not Rust source: a rule file, a document, a baseline.
#[derive(Clone, Debug)]
pub struct TextFile {
    name: Arc<str>,
    text: String,
    line_starts: Vec<usize>,
}

impl TextFile {
    /// A file that messages call `name`. A byte-order mark is dropped, and CRLF becomes LF.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let after_newlines = text.match_indices('\n').map(|(offset, _)| offset + 1);
        Self {
            name: name.into(),
            line_starts: std::iter::once(0).chain(after_newlines).collect(),
            text,
        }
    }

    /// Reads the UTF-8 file at `path`, which messages call `name`.
    pub fn read(path: &Path, name: &str) -> Result<Self, Problem> {
        std::fs::read_to_string(path)
            .map(|text| Self::new(name, &text))
            .map_err(|error| Problem::new(format!("cannot read `{name}`: {error}")))
    }

    /// What messages call this file.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The contents.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Where the bytes `range` of [`Self::text`] are.
    pub fn place(&self, range: Range<usize>) -> Place {
        let line = self
            .line_starts
            .partition_point(|&start| start <= range.start);
        Place::new(self.name.clone(), &self.text, line as u32, range)
    }
}

/// One reason why a check could not run.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// The culprit, where it is in a file.
    pub place: Option<Place>,
    /// What is wrong.
    pub message: String,
    /// How to put it right.
    pub help: Option<String>,
}

impl Problem {
    /// A problem with no place.
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            place: None,
            message: message.into(),
            help: None,
        }
    }

    /// A problem at `place`.
    pub fn at(place: &Place, message: impl Into<String>) -> Self {
        Self {
            place: Some(place.clone()),
            ..Self::new(message)
        }
    }

    /// Says how to put it right.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Suggests the one of `known` that `written` is likely to be a slip for, or else lists them.
    pub fn suggest<'a>(self, written: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        let known: Vec<&str> = known.into_iter().collect();
        let written = written.to_lowercase();
        let likeness =
            |name: &str| strsim::normalized_damerau_levenshtein(&written, &name.to_lowercase());
        let nearest = known
            .iter()
            .max_by(|a, b| likeness(a).total_cmp(&likeness(b)));
        match nearest {
            Some(name) if likeness(name) >= 0.6 => self.help(format!("did you mean `{name}`?")),
            Some(_) => self.help(format!("the choices are `{}`", known.join("`, `"))),
            None => self,
        }
    }
}

/// Why a check could not run: every problem found, so that all can be mended at once.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Error {
    problems: Vec<Problem>,
}

impl Error {
    /// The problems, in the order of their places, each once.
    pub fn problems(&self) -> Vec<&Problem> {
        let mut problems: Vec<_> = self.problems.iter().collect();
        problems.sort();
        problems.dedup();
        problems
    }

    /// Adds more problems.
    pub fn add(&mut self, more: impl Into<Error>) {
        self.problems.extend(more.into().problems);
    }

    /// Keeps the problems of `result`, if any, so that the caller can go on looking for more.
    pub fn keep<T>(&mut self, result: Result<T, impl Into<Error>>) -> Option<T> {
        result.map_err(|error| self.add(error)).ok()
    }

    /// `Err` if any problem was added.
    pub fn into_result(self) -> Result<(), Error> {
        if self.problems.is_empty() {
            Ok(())
        } else {
            Err(self)
        }
    }

    /// All the values, or all the problems.
    pub fn gather<T, E: Into<Error>>(
        results: impl IntoIterator<Item = Result<T, E>>,
    ) -> Result<Vec<T>, Error> {
        let mut error = Error::default();
        let values = results
            .into_iter()
            .filter_map(|result| error.keep(result))
            .collect();
        error.into_result().map(|()| values)
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self {
            problems: vec![problem],
        }
    }
}

impl FromIterator<Problem> for Error {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self {
            problems: problems.into_iter().collect(),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for problem in self.problems() {
            if let Some(place) = &problem.place {
                write!(f, "{place}: ")?;
            }
            f.write_str(&problem.message)?;
            match &problem.help {
                Some(help) => writeln!(f, " ({help})")?,
                None => writeln!(f)?,
            }
        }
        Ok(())
    }
}

impl std::error::Error for Error {}

/// "1 rule" or "2 rules", for a noun whose plural adds an `s`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
