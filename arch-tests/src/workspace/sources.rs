//! Source files, read once and through an overlay, and positions in them.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, RwLock};
use std::{fmt, io};

use rustc_hash::FxHashMap;
use ustr::Ustr;

use crate::diagnostic::Place;

/// A file, by its path from the workspace root, with `/` and without `.` or inner `..`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FileId(Ustr);

impl FileId {
    pub fn new(path: &str) -> Self {
        Self(Ustr::from(path))
    }

    pub fn path(self) -> &'static str {
        self.0.as_str()
    }

    /// The file that `path` names from this file's folder.
    pub fn sibling(self, path: &str) -> Self {
        let path = path.replace('\\', "/");
        let folder = self.path().rfind('/').filter(|_| !path.starts_with('/'));
        let joined = format!("{}{path}", &self.path()[..folder.map_or(0, |at| at + 1)]);
        let mut parts: Vec<&str> = Vec::new();
        for part in joined.split('/') {
            match (part, parts.last()) {
                (".", _) | ("", Some(_)) => {}
                ("..", Some(&last)) if last != ".." && !last.is_empty() => drop(parts.pop()),
                _ => parts.push(part),
            }
        }
        Self::new(&parts.join("/"))
    }
}

impl fmt::Display for FileId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.path())
    }
}

/// A range of bytes in [`SourceFile::text`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Span {
    pub file: FileId,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The least span that covers both, if they are in one file.
    pub fn to(self, other: Self) -> Self {
        if self.file != other.file {
            return self;
        }
        Self {
            file: self.file,
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    /// The span of a part of `text`, if this is where `text` is written; otherwise the whole.
    pub fn part(self, text: &str, part: std::ops::Range<usize>) -> Self {
        if (self.end - self.start) as usize != text.len() {
            return self;
        }
        Self {
            file: self.file,
            start: self.start + part.start as u32,
            end: self.start + part.end as u32,
        }
    }
}

/// A position as people read it: lines and columns start at 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Location {
    pub file: FileId,
    pub line: u32,
    pub column: u32,
}

#[derive(Debug)]
pub struct SourceFile {
    pub id: FileId,
    /// Without a byte-order mark.
    pub text: String,
    lines: OnceLock<Vec<Line>>,
    /// The text of the lines that were shown, by where they start.
    shown: Mutex<FxHashMap<u32, Arc<str>>>,
}

/// Generated code may be one enormous line, so nothing reads or copies a line for each place on it.
#[derive(Debug)]
struct Line {
    start: u32,
    is_ascii: bool,
}

impl SourceFile {
    pub fn new(id: FileId, mut text: String) -> Self {
        if text.starts_with('\u{feff}') {
            text.remove(0);
        }
        let lines = OnceLock::new();
        Self {
            id,
            text,
            lines,
            shown: Mutex::default(),
        }
    }

    fn lines(&self) -> &[Line] {
        self.lines.get_or_init(|| {
            let lines = self.text.split('\n').scan(0, |next, text| {
                Some(Line {
                    start: std::mem::replace(next, *next + text.len() as u32 + 1),
                    is_ascii: text.is_ascii(),
                })
            });
            lines.collect()
        })
    }

    pub fn locate(&self, offset: u32) -> Location {
        let offset = self.text.floor_char_boundary(offset as usize);
        let number = (self.lines()).partition_point(|line| line.start as usize <= offset);
        let line = &self.lines()[number - 1];
        let before = &self.text[line.start as usize..offset];
        let characters = if line.is_ascii {
            before.len()
        } else {
            before.chars().count()
        };
        Location {
            file: self.id,
            line: number as u32,
            column: characters as u32 + 1,
        }
    }

    fn place(&self, span: Span) -> Place {
        let number = self.locate(span.start).line;
        let Line { start, .. } = &self.lines()[number as usize - 1];
        let text = || self.text[*start as usize..].lines().next();
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        let source = Arc::clone(
            shown
                .entry(*start)
                .or_insert_with(|| text().unwrap_or_default().into()),
        );
        let column_of = |offset: u32| self.locate(offset.min(start + source.len() as u32)).column;
        Place {
            file: self.id.path().into(),
            line: number,
            column: column_of(span.start),
            end_column: column_of(span.end.max(span.start)),
            source,
        }
    }
}

const MAX_FILE_MIB: u64 = 64;

fn read_text(path: &Path) -> io::Result<String> {
    let metadata = path.metadata()?;
    // A pipe or a device may never end.
    if !metadata.is_file() {
        return Err(io::Error::other("it is not a regular file"));
    } else if metadata.len() > MAX_FILE_MIB << 20 {
        let why = format!("it is past the limit of {MAX_FILE_MIB} MiB");
        return Err(io::Error::other(why));
    }
    std::fs::read_to_string(path)
}

/// Every file that the analysis has read.
#[derive(Debug)]
pub struct Sources {
    root: PathBuf,
    files: RwLock<FxHashMap<FileId, Arc<SourceFile>>>,
}

impl Clone for Sources {
    /// The copy shares the text read so far, and takes overlays of its own.
    fn clone(&self) -> Self {
        let files = self.files.read().unwrap_or_else(PoisonError::into_inner);
        let (root, files) = (self.root.clone(), RwLock::new(files.clone()));
        Self { root, files }
    }
}

/// Stands for `env!("CARGO_MANIFEST_DIR")` at the start of an included path.
pub const PACKAGE_FOLDER: &str = "$CARGO_MANIFEST_DIR";

impl Sources {
    pub fn new(root: &Path) -> Self {
        let (root, files) = (root.to_owned(), RwLock::default());
        Self { root, files }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file that an `include!` in `from` names.
    pub fn included(&self, from: FileId, path: &str) -> Option<FileId> {
        let Some(below) = path.strip_prefix(PACKAGE_FOLDER) else {
            return Some(from.sibling(path));
        };
        let mut manifests = (0..from.path().split('/').count())
            .map(|up| from.sibling(&format!("{}Cargo.toml", "../".repeat(up))));
        let manifest = manifests.find(|it| self.root.join(it.path()).is_file())?;
        Some(manifest.sibling(below.trim_start_matches(['/', '\\'])))
    }

    /// Makes `text` the content of `id`, whatever is on disk.
    pub fn overlay(&self, id: FileId, text: String) -> Arc<SourceFile> {
        let file = Arc::new(SourceFile::new(id, text));
        let mut files = self.files.write().unwrap_or_else(PoisonError::into_inner);
        files.insert(id, Arc::clone(&file));
        file
    }

    pub fn read(&self, id: FileId) -> io::Result<Arc<SourceFile>> {
        if let Some(file) = self.get(id) {
            return Ok(file);
        }
        let file = SourceFile::new(id, read_text(&self.root.join(id.path()))?);
        // Another thread may have read it too, and all must go by one text.
        let mut files = self.files.write().unwrap_or_else(PoisonError::into_inner);
        Ok(Arc::clone(files.entry(id).or_insert(Arc::new(file))))
    }

    /// The file, if it has been read.
    pub fn get(&self, id: FileId) -> Option<Arc<SourceFile>> {
        let files = self.files.read().unwrap_or_else(PoisonError::into_inner);
        files.get(&id).cloned()
    }

    /// Every file that has been read, in the order of their paths.
    pub fn files(&self) -> Vec<Arc<SourceFile>> {
        let files = self.files.read().unwrap_or_else(PoisonError::into_inner);
        let mut files: Vec<_> = files.values().cloned().collect();
        files.sort_by_key(|file| file.id);
        files
    }

    /// `span` with its line of source, for showing to people.
    pub fn place(&self, span: Span) -> Place {
        match self.get(span.file) {
            Some(file) => file.place(span),
            None => Place::new(span.file.path().into(), "", 1, 0..0),
        }
    }

    /// Where `span` starts.
    pub fn locate(&self, span: Span) -> Location {
        let first = Location {
            file: span.file,
            line: 1,
            column: 1,
        };
        self.get(span.file)
            .map_or(first, |file| file.locate(span.start))
    }
}
