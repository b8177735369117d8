//! The shapes that a key's value can have: how each is read, and its JSON Schema.

use std::fmt;
use std::ops::Deref;
use std::time::Duration;

use serde_json::{Value as Json, json};
use toml::Spanned;
use toml::de::DeValue;

use crate::diagnostic::{Error, Place, Problem, TextFile};

/// A string of the rule file, such as a selector, with its place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Text {
    pub value: String,
    pub place: Place,
}

impl Text {
    /// A mistake in this string.
    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::at(&self.place, message)
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        &self.value
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.value.fmt(f)
    }
}

/// A value as written, with what a message about it needs.
#[derive(Clone, Copy)]
pub(super) struct Written<'a> {
    pub file: &'a TextFile,
    pub key: &'a str,
    pub value: &'a Spanned<DeValue<'a>>,
}

impl Written<'_> {
    pub fn place(&self) -> Place {
        self.file.place(self.value.span())
    }

    pub fn expected(&self, shape: &str) -> Problem {
        let found = self.value.get_ref().type_str();
        let message = format!("`{}` takes {shape}, not this {found}", self.key);
        Problem::at(&self.place(), message)
    }
}

pub(super) trait Shape: Sized {
    fn read(written: Written<'_>) -> Result<Self, Error>;
    fn schema() -> Json;

    /// Whether the value says nothing, which would disarm the rule if its key is required.
    fn is_blank(&self) -> bool {
        false
    }
}

impl Shape for Text {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        let value = written.value.get_ref().as_str();
        let value = value.ok_or_else(|| written.expected("a string"))?.trim();
        let text = Text {
            value: value.to_owned(),
            place: written.place(),
        };
        if text.is_empty() {
            return Err(text
                .problem(format!("`{}` has an empty string", written.key))
                .into());
        }
        Ok(text)
    }

    fn schema() -> Json {
        json!({"type": "string", "minLength": 1})
    }
}

impl Shape for bool {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        let value = written.value.get_ref().as_bool();
        Ok(value.ok_or_else(|| written.expected("`true` or `false`"))?)
    }

    fn schema() -> Json {
        json!({"type": "boolean"})
    }
}

/// One, or a list.
impl<T: Shape> Shape for Vec<T> {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        let Some(items) = written.value.get_ref().as_array() else {
            return Ok(vec![T::read(written)?]);
        };
        Error::gather(items.iter().map(|value| {
            let written = Written { value, ..written };
            let item = T::read(written)?;
            if item.is_blank() {
                let message = format!("`{}` has an empty list inside it", written.key);
                return Err(Error::from(Problem::at(&written.place(), message)));
            }
            Ok(item)
        }))
    }

    fn schema() -> Json {
        json!({"anyOf": [T::schema(), {"type": "array", "items": T::schema()}]})
    }

    fn is_blank(&self) -> bool {
        self.is_empty()
    }
}

impl<T: Shape> Shape for Option<T> {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        T::read(written).map(Some)
    }

    fn schema() -> Json {
        T::schema()
    }
}

/// Whole seconds, or a string such as `"5m"`.
impl Shape for Duration {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        let seconds = |digits: &str, radix| {
            u64::from_str_radix(digits, radix)
                .ok()
                .map(Duration::from_secs)
        };
        let duration = match written.value.get_ref() {
            DeValue::Integer(integer) => seconds(integer.as_str(), integer.radix()),
            DeValue::String(text) => {
                seconds(text, 10).or_else(|| humantime::parse_duration(text).ok())
            }
            _ => None,
        };
        let shape = r#"a positive number of seconds, or a time such as "90s" or "5m""#;
        Ok(duration
            .filter(|time| !time.is_zero())
            .ok_or_else(|| written.expected(shape))?)
    }

    fn schema() -> Json {
        json!({"anyOf": [{"type": "integer", "minimum": 1}, {"type": "string"}]})
    }
}

/// A program and its arguments, exactly as written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CommandLine(pub Vec<Text>);

impl Shape for CommandLine {
    fn read(written: Written<'_>) -> Result<Self, Error> {
        let wrong = |written: Written<'_>| {
            written
                .expected("a list of strings: the program, then its arguments")
                .help(r#"there is no shell to split it; write `["cargo", "test", "--lib"]`"#)
        };
        let word = |value| {
            let written = Written { value, ..written };
            let word = value.get_ref().as_str().ok_or_else(|| wrong(written))?;
            Ok::<_, Problem>(Text {
                value: word.to_owned(),
                place: written.place(),
            })
        };
        match written.value.get_ref() {
            DeValue::Array(words) => Error::gather(words.iter().map(word)).map(Self),
            DeValue::String(program) if !program.contains(char::is_whitespace) => {
                Ok(Self(vec![Text::read(written)?]))
            }
            _ => Err(wrong(written).into()),
        }
    }

    fn schema() -> Json {
        <Vec<Text>>::schema()
    }

    fn is_blank(&self) -> bool {
        self.0.is_empty()
    }
}
