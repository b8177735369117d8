//! Keeps a project up to date as its files are saved, reading again only what changed.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use notify::event::ModifyKind;
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher};
use walkdir::{DirEntry, WalkDir};

use super::{Project, Search};
use crate::diagnostic::{Error, Problem};
use crate::documents::is_generated;
use crate::workspace::{FileId, SourceFile};

/// One save can be several events, and a formatter may follow it with more.
const QUIET: Duration = Duration::from_millis(10);

pub struct Watch {
    search: Search,
    project: Project,
    watcher: RecommendedWatcher,
    events: Receiver<notify::Result<Event>>,
    /// The files saved since `project` was read. They pile up while one of them does not parse.
    saved: BTreeSet<PathBuf>,
}

impl Watch {
    pub fn start(search: &Search) -> Result<Self, Error> {
        let project = Project::find(search)?;
        let (sender, events) = mpsc::channel();
        let watcher = notify::recommended_watcher(sender).map_err(cannot_watch)?;
        let mut watch = Self {
            search: search.clone(),
            project,
            watcher,
            events,
            saved: BTreeSet::new(),
        };
        let root = watch.project.root().to_owned();
        let rule_folder = watch
            .project
            .rule_path()
            .parent()
            .filter(|folder| !folder.starts_with(&root));
        for folder in rule_folder.into_iter().chain([&*root]) {
            watch
                .watcher
                .watch(folder, RecursiveMode::NonRecursive)
                .map_err(cannot_watch)?;
        }
        // Folder by folder, since a build's output is too large and too busy to watch.
        let members = watch
            .project
            .workspace()
            .into_iter()
            .flat_map(|workspace| &workspace.crates);
        let outside = members
            .filter(|member| member.root_file.path().starts_with("../"))
            .filter_map(|member| {
                dunce::canonicalize(root.join(member.root_file.path()).parent()?).ok()
            });
        let inside = std::fs::read_dir(&root)
            .into_iter()
            .flatten()
            .flatten()
            .map(|entry| entry.path());
        for folder in inside.chain(outside).collect::<Vec<_>>() {
            watch.add(&folder)?;
        }
        Ok(watch)
    }

    fn add(&mut self, folder: &Path) -> Result<(), Problem> {
        if folder.is_dir() && !is_generated(folder) {
            self.watcher
                .watch(folder, RecursiveMode::Recursive)
                .map_err(cannot_watch)?;
        }
        Ok(())
    }

    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Waits until a file that matters is saved. `documents` names those that the rules read.
    pub fn wait(&mut self, documents: &[String]) -> Result<(), Problem> {
        let mut is_due = false;
        loop {
            let event = if is_due {
                self.events.recv_timeout(QUIET).ok()
            } else {
                self.events.recv().ok()
            };
            let Some(event) = event else {
                return is_due
                    .then_some(())
                    .ok_or_else(|| cannot_watch("the watcher stopped"));
            };
            let event = event.map_err(cannot_watch)?;
            if event.need_rescan() {
                is_due |= self.saved.insert(self.project.rule_path().to_owned());
            }
            for path in event.paths.into_iter().filter(|_| !event.kind.is_access()) {
                let files = match event.kind {
                    EventKind::Create(_) | EventKind::Modify(ModifyKind::Name(_))
                        if path.is_dir() =>
                    {
                        self.adopt(&path)?
                    }
                    _ => vec![path],
                };
                for file in files {
                    if self.matters(&file, documents) {
                        self.saved.insert(file);
                        is_due = true;
                    }
                }
            }
        }
    }

    /// Watches a folder that is new or was moved here, and gives the files that it has by then: no
    /// event tells of those.
    fn adopt(&mut self, folder: &Path) -> Result<Vec<PathBuf>, Problem> {
        if self.is_within_generated(folder) {
            return Ok(Vec::new());
        }
        // A folder may be gone again before it is watched.
        self.add(folder)
            .or_else(|error| if folder.is_dir() { Err(error) } else { Ok(()) })?;
        let entries = WalkDir::new(folder).into_iter();
        let written = entries.filter_entry(|entry| !is_generated(entry.path()));
        Ok(written.flatten().map(DirEntry::into_path).collect())
    }

    fn is_within_generated(&self, path: &Path) -> bool {
        let root = self.project.root();
        path.ancestors()
            .skip(1)
            .take_while(|folder| *folder != root && folder.starts_with(root))
            .any(is_generated)
    }

    fn matters(&self, path: &Path, documents: &[String]) -> bool {
        let root = self.project.root();
        let is_read = path.extension().is_some_and(|extension| {
            ["rs", "md", "markdown"]
                .iter()
                .any(|known| extension == *known)
        }) || path.ends_with("Cargo.toml")
            || path == self.project.rule_path()
            || path == self.project.baseline_path()
            || documents.iter().any(|name| root.join(name) == path)
            || self.source_file(path).is_some();
        (is_read || self.held_source(path)) && !self.is_within_generated(path)
    }

    /// Whether `path` was a folder with source in it, and is gone. Its files go with no event.
    fn held_source(&self, path: &Path) -> bool {
        let root = self.project.root();
        let is_inside = |file: &Arc<SourceFile>| root.join(file.id.path()).starts_with(path);
        let program = self.project.loaded_program();
        !path.exists() && program.is_some_and(|it| it.sources().files().iter().any(is_inside))
    }

    /// The file at `path`, if the analysis has read it.
    fn source_file(&self, path: &Path) -> Option<FileId> {
        let file = FileId::new(
            &path
                .strip_prefix(self.project.root())
                .ok()?
                .to_string_lossy()
                .replace('\\', "/"),
        );
        self.project
            .loaded_program()?
            .sources()
            .get(file)
            .map(|_| file)
    }

    /// Brings the project up to date with what was saved. After an error, it stays as it was.
    pub fn update(&mut self) -> Result<(), Error> {
        let is_document = |path: &&PathBuf| {
            path.extension().is_some_and(|extension| {
                ["md", "markdown", "txt", "baseline"]
                    .iter()
                    .any(|known| extension == *known)
            })
        };
        let has_stubs = self.project.rule_file().is_ok_and(|file| {
            file.stubs
                .iter()
                .any(|stub| self.saved.contains(&self.project.root().join(&*stub.file)))
        });
        let edits = self
            .saved
            .iter()
            .filter(|path| !is_document(path))
            .map(|path| Some((self.source_file(path)?, std::fs::read_to_string(path).ok()?)));
        match edits.collect::<Option<Vec<_>>>().filter(|_| !has_stubs) {
            Some(edits) if edits.is_empty() => {}
            Some(edits) => self.project.edit(edits)?,
            None => self.project = Project::find(&self.search)?,
        }
        self.saved.clear();
        Ok(())
    }
}

fn cannot_watch(error: impl std::fmt::Display) -> Problem {
    Problem::new(format!("cannot watch the files: {error}"))
}
