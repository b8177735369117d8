//! Changes to the text of a workspace, made in memory.

use std::cmp::Reverse;

use crate::resolve::{CrateId, LoadError, Program};
use crate::workspace::{Dependency, Span};

/// A value of any type, about which nothing is known. A mutant is analysed, but never compiled.
pub const ANY: &str = "::std::mem::zeroed()";

/// A condition that may or may not hold.
pub const SOMETIMES: &str = "::std::mem::zeroed::<bool>()";

/// Text around a span. Edits only wrap what is there, so one may lie within another.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Edit {
    pub span: Span,
    before: String,
    after: String,
}

impl Edit {
    /// `template` has `…` where the text of `span` goes.
    pub fn wrap(span: Span, template: &str) -> Self {
        let (before, after) = template.rsplit_once('…').unwrap_or((template, ""));
        Self {
            span,
            before: before.to_owned(),
            after: after.to_owned(),
        }
    }

    /// Puts `text` at `offset`, in the file of `span`.
    pub fn insert(span: Span, offset: u32, text: &str) -> Self {
        let (start, end) = (offset, offset);
        Self::wrap(Span { start, end, ..span }, text)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Change {
    pub edits: Vec<Edit>,
    pub dependencies: Vec<(CrateId, Dependency)>,
    /// Why the change may not be all that it is meant to be, so that a pass would prove nothing.
    pub doubt: Option<String>,
}

impl Change {
    pub fn and(mut self, other: Self) -> Self {
        self.edits.extend(other.edits);
        self.dependencies.extend(other.dependencies);
        self.doubt = self.doubt.or(other.doubt);
        self
    }

    pub fn applied_to(&self, program: &Program) -> Result<Program, LoadError> {
        let mut edits: Vec<&Edit> = self.edits.iter().collect();
        edits.sort_by_key(|edit| (edit.span.file, edit.span.start, Reverse(edit.span.end)));
        let files = edits.chunk_by(|a, b| a.span.file == b.span.file);
        let texts = files.filter_map(|edits| {
            let file = program.sources().get(edits[0].span.file)?;
            Some((file.id, rewritten(&file.text, edits)))
        });
        program.edited_with(texts, &self.dependencies)
    }
}

/// `edits` are in the order in which they start, outer ones first.
fn rewritten(text: &str, edits: &[&Edit]) -> String {
    let (mut result, mut copied) = (String::with_capacity(text.len()), 0);
    let mut put = |offset: u32, inserted: &str| {
        result.push_str(text.get(copied..offset as usize).unwrap_or_default());
        result.push_str(inserted);
        copied = copied.max(offset as usize);
    };
    let mut open: Vec<&Edit> = Vec::new();
    for &edit in edits {
        while let Some(ended) = open.pop_if(|it| it.span.end <= edit.span.start) {
            put(ended.span.end, &ended.after);
        }
        put(edit.span.start, &edit.before);
        open.push(edit);
    }
    for ended in open.into_iter().rev() {
        put(ended.span.end, &ended.after);
    }
    put(text.len() as u32, "");
    result
}
