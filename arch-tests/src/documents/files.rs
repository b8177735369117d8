//! Finds documents by glob, and reads each only once.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use globset::GlobBuilder;
use rayon::prelude::*;
use walkdir::WalkDir;

use super::markdown::Document;
use crate::diagnostic::{Error, Problem, TextFile};

/// The documents under one root.
#[derive(Debug)]
pub struct Documents {
    root: PathBuf,
    read: Mutex<BTreeMap<String, Arc<Document>>>,
}

impl Documents {
    pub fn new(root: &Path) -> Self {
        Self {
            root: root.to_owned(),
            read: Mutex::default(),
        }
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    fn cache(&self) -> MutexGuard<'_, BTreeMap<String, Arc<Document>>> {
        self.read.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The document at `path`, relative to the root.
    pub fn get(&self, path: &str) -> Result<Arc<Document>, Problem> {
        let name = tidy(path);
        if let Some(document) = self.cache().get(&name) {
            return Ok(document.clone());
        }
        let document = Arc::new(Document::parse(TextFile::read(
            &self.root.join(&name),
            &name,
        )?));
        self.cache().insert(name, document.clone());
        Ok(document)
    }

    pub fn get_all(&self, paths: &[String]) -> Result<Vec<Arc<Document>>, Error> {
        Error::gather(
            paths
                .par_iter()
                .map(|path| self.get(path))
                .collect::<Vec<_>>(),
        )
    }

    /// Every document that was asked for so far, by name.
    pub fn read_so_far(&self) -> Vec<Arc<Document>> {
        self.cache().values().cloned().collect()
    }

    /// The files that `glob` matches, sorted. A folder stands for the Markdown and text files in it.
    pub fn find(&self, glob: &str) -> Result<Vec<String>, Problem> {
        let name = tidy(glob);
        let literal = self.root.join(&name);
        if literal.is_file() {
            return Ok(vec![name]);
        }
        let (base, pattern) = if literal.is_dir() {
            (name.as_str(), "**/*.{md,markdown,txt,MD}")
        } else {
            let wildcard = name.find(['*', '?', '[', '{']).unwrap_or(name.len());
            name[..wildcard]
                .rfind('/')
                .map_or(("", &*name), |slash| (&name[..slash], &name[slash + 1..]))
        };
        let matcher = GlobBuilder::new(pattern).literal_separator(true).build();
        let matcher = matcher
            .map_err(|error| {
                Problem::new(format!("`{glob}` is not a valid glob: {}", error.kind()))
            })?
            .compile_matcher();
        let folder = self.root.join(base);
        let depth = if pattern.contains("**") {
            usize::MAX
        } else {
            pattern.matches('/').count() + 1
        };
        let walk = WalkDir::new(&folder)
            .max_depth(depth)
            .sort_by_file_name()
            .into_iter();
        let mut names = Vec::new();
        for entry in walk
            .filter_entry(|entry| {
                entry.depth() == 0 || !entry.file_type().is_dir() || !is_generated(entry.path())
            })
            .filter(|_| folder.is_dir())
        {
            let entry = entry.map_err(|error| {
                Problem::new(format!("cannot list the files of `{glob}`: {error}"))
            })?;
            let within = entry.path().strip_prefix(&folder).unwrap_or(entry.path());
            if matcher.is_match(within) && !entry.path().is_dir() {
                names.push(tidy(&Path::new(base).join(within).to_string_lossy()));
            }
        }
        if names.is_empty() {
            return Err(Problem::new(format!("`{glob}` matches no file"))
                .help("paths start at the workspace root; `**/` stands for any folders"));
        }
        Ok(names)
    }
}

/// Whether nobody writes in `folder` by hand: it is git's own, packages, or a build's output.
pub fn is_generated(folder: &Path) -> bool {
    folder.ends_with(".git")
        || folder.ends_with("node_modules")
        || folder.join("CACHEDIR.TAG").exists()
}

/// One spelling for each path: with `/`, and no `.` or empty part.
fn tidy(path: &str) -> String {
    let parts = path.split(['/', '\\']).enumerate();
    let parts = parts.filter(|&(index, part)| part != "." && (index == 0 || !part.is_empty()));
    parts.map(|(_, part)| part).collect::<Vec<_>>().join("/")
}
