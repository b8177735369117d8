//! Reads the keys of one TOML table, keeping every mistake.

use toml::de::DeTable;

use super::value::{Shape, Written};
use crate::diagnostic::{Error, Place, Problem, TextFile};

pub(super) struct Table<'a> {
    file: &'a TextFile,
    entries: &'a DeTable<'a>,
    /// Where a missing key is reported.
    header: Place,
    /// What messages call this table: "a `layers` rule".
    pub title: String,
    known: Vec<&'static str>,
    pub mistakes: Error,
}

impl<'a> Table<'a> {
    pub fn new(file: &'a TextFile, entries: &'a DeTable<'a>, header: Place, title: &str) -> Self {
        Self {
            file,
            entries,
            header,
            title: title.to_owned(),
            known: Vec::new(),
            mistakes: Error::default(),
        }
    }

    pub fn written(&mut self, key: &'static str) -> Option<Written<'a>> {
        self.known.push(key);
        Some(Written {
            file: self.file,
            key,
            value: self.entries.get(key)?,
        })
    }

    pub fn required<T: Shape>(&mut self, key: &'static str) -> Option<T> {
        let Some(written) = self.written(key) else {
            let message = format!("{} needs the key `{key}`", self.title);
            self.mistakes.add(Problem::at(&self.header, message));
            return None;
        };
        let value = self.mistakes.keep(T::read(written))?;
        if value.is_blank() {
            let message = format!("`{key}` is empty, so there is nothing to check");
            self.mistakes.add(Problem::at(&written.place(), message));
        }
        Some(value)
    }

    pub fn optional<T: Shape + Default>(&mut self, key: &'static str) -> Option<T> {
        match self.written(key) {
            Some(written) => self.mistakes.keep(T::read(written)),
            None => Some(T::default()),
        }
    }

    /// Every mistake, among them each key that nothing asked for.
    pub fn finish(mut self) -> Error {
        for key in self.entries.keys() {
            let name: &str = key.get_ref();
            if !self.known.contains(&name) {
                let message = format!("{} has no key `{name}`", self.title);
                let problem = Problem::at(&self.file.place(key.span()), message);
                self.mistakes
                    .add(problem.suggest(name, self.known.iter().copied()));
            }
        }
        self.mistakes
    }
}
