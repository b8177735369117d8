//! Finds the files of modules, and parses them in parallel ahead of collection.

use std::io;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

use super::stubs;
use crate::memo::Memo;
use crate::resolve::defs::tables::ParsedFiles;
use crate::syntax::{self, Cfg, ItemKind, ItemList, Module, Name, SyntaxError};
use crate::workspace::{Edition, FileId, SourceFile, Sources};

/// Where the files of a module's children are.
#[derive(Clone)]
pub struct Folder {
    /// What `#[path]` starts from: empty, or ending in `/`.
    base: String,
    /// In `a.rs`, which is not a `mod.rs`, children without a `#[path]` are below `a/`.
    below: Option<Name>,
}

impl Folder {
    /// For a crate's root, a `mod.rs`, and a file named by `#[path]` or `include!`.
    pub fn of(file: FileId) -> Self {
        let end = file.path().rfind('/').map_or(0, |at| at + 1);
        let base = file.path()[..end].to_owned();
        Self { base, below: None }
    }

    /// For `mod name { … }`.
    pub fn inline(&self, name: Name, path: Option<&str>) -> Self {
        Self::of(match path {
            Some(path) => self.file(&format!("{path}/mod.rs")),
            None => self.default_file(name, "/mod.rs"),
        })
    }

    /// The file and the folder that a module may have, without reading either.
    pub fn claimed_by(&self, name: Name, path: Option<&str>) -> Vec<String> {
        let Some(path) = path else {
            return [".rs", "/"]
                .map(|ending| self.default_file(name, ending).path().to_owned())
                .into();
        };
        let file = self.file(path).path();
        vec![file.strip_suffix("mod.rs").unwrap_or(file).to_owned()]
    }

    fn file(&self, path: &str) -> FileId {
        FileId::new(&format!("{}mod.rs", self.base)).sibling(path)
    }

    fn default_file(&self, name: Name, ending: &str) -> FileId {
        FileId::new(&match self.below {
            Some(below) => format!("{}{below}/{name}{ending}", self.base),
            None => format!("{}{name}{ending}", self.base),
        })
    }
}

/// Each `#[path]` of a module with the exact condition for it, and then no path with the rest.
pub fn alternatives(module: &Module) -> Vec<(Cfg, Option<&str>)> {
    let mut open = Cfg::ALWAYS;
    let mut all = Vec::new();
    for (cfg, path) in &module.paths {
        all.push((open.and(*cfg), Some(path.as_str())));
        open = open.and(cfg.negated());
    }
    all.push((open, None));
    all
}

pub enum Unread {
    Missing(String),
    Unreadable(String),
}

pub type Parsed = Result<Arc<ItemList>, SyntaxError>;

/// The built-in stubs never change, so a process parses each once.
static PARSED_STUBS: LazyLock<Memo<FileId, Arc<OnceLock<Parsed>>>> = LazyLock::new(Memo::default);

fn parse(file: &Arc<SourceFile>, edition: Edition) -> Parsed {
    let parse = || syntax::parse_file(file, edition).map(Arc::new);
    match stubs::embedded(file.id) {
        Some(_) => PARSED_STUBS
            .get(file.id, Arc::default)
            .get_or_init(parse)
            .clone(),
        None => parse(),
    }
}

/// Parses the stub of `std`, which every workspace needs, before it is known which that is.
pub fn prepare_std() {
    let sources = Sources::new(Path::new(""));
    let files = Files::new(&sources, ParsedFiles::default());
    if let Ok(root) = files.read(stubs::root_of("std")) {
        let folder = Folder::of(root.id);
        files.parsing_ahead(vec![(root, folder, Edition::E2024)], || ());
    }
}

pub struct Files<'a> {
    pub sources: &'a Sources,
    slots: Mutex<Slots>,
}

type Slots = FxHashMap<(FileId, Edition), Arc<Slot>>;

#[derive(Default)]
struct Slot {
    parsed: OnceLock<Parsed>,
    /// The files below it are being seen to.
    is_followed: AtomicBool,
}

impl Slot {
    fn items(&self) -> Option<Arc<ItemList>> {
        self.parsed.get()?.clone().ok()
    }
}

impl<'a> Files<'a> {
    pub fn new(sources: &'a Sources, known: ParsedFiles) -> Self {
        let slot = |list| Slot {
            parsed: OnceLock::from(Ok(list)),
            is_followed: AtomicBool::new(true),
        };
        let slots = known
            .into_iter()
            .map(|(key, list)| (key, Arc::new(slot(list))));
        let slots = Mutex::new(slots.collect());
        Self { sources, slots }
    }

    pub fn parsed(&self, key: (FileId, Edition)) -> Option<Arc<ItemList>> {
        self.lock().get(&key)?.items()
    }

    pub fn all_parsed(&self) -> ParsedFiles {
        let slots = self.lock();
        let parsed = slots
            .iter()
            .filter_map(|(&key, slot)| Some((key, slot.items()?)));
        parsed.collect()
    }

    pub fn read(&self, file: FileId) -> Result<Arc<SourceFile>, Unread> {
        let read = match stubs::embedded(file) {
            Some(text) => Ok((self.sources.get(file))
                .unwrap_or_else(|| self.sources.overlay(file, text.to_owned()))),
            None => self.sources.read(file),
        };
        read.map_err(|error| match error.kind() {
            io::ErrorKind::NotFound => Unread::Missing(format!("there is no file `{file}`")),
            _ => Unread::Unreadable(format!("can't read `{file}`: {error}")),
        })
    }

    /// The file of `mod name;`, and where its own children are.
    pub fn find(
        &self,
        folder: &Folder,
        name: Name,
        path: Option<&str>,
    ) -> Result<(Arc<SourceFile>, Folder), Unread> {
        if let Some(path) = path {
            let file = folder.file(path);
            return Ok((self.read(file)?, Folder::of(file)));
        }
        let flat = folder.default_file(name, ".rs");
        let nested = folder.default_file(name, "/mod.rs");
        let is_nested = self.sources.get(nested).is_some() && self.sources.get(flat).is_none();
        match (!is_nested).then(|| self.read(flat)) {
            Some(Ok(file)) => {
                let below = Some(name);
                let folder = Folder {
                    below,
                    ..Folder::of(flat)
                };
                Ok((file, folder))
            }
            Some(Err(unreadable @ Unread::Unreadable(_))) => Err(unreadable),
            _ => match self.read(nested) {
                Err(Unread::Missing(_)) => Err(Unread::Missing(format!(
                    "there is no file `{flat}` or `{nested}`"
                ))),
                read => Ok((read?, Folder::of(nested))),
            },
        }
    }

    /// The items of a file. If another thread is parsing it, this waits.
    pub fn items(&self, file: &Arc<SourceFile>, edition: Edition) -> Parsed {
        let slot = self.slot(file.id, edition);
        slot.parsed.get_or_init(|| parse(file, edition)).clone()
    }

    fn slot(&self, file: FileId, edition: Edition) -> Arc<Slot> {
        Arc::clone(self.lock().entry((file, edition)).or_default())
    }

    /// Does `work` while other threads parse `roots` and the files below them, and then helps.
    pub fn parsing_ahead(
        &self,
        roots: Vec<(Arc<SourceFile>, Folder, Edition)>,
        work: impl FnOnce(),
    ) {
        rayon::in_place_scope(|tasks| {
            for (file, folder, edition) in roots {
                tasks.spawn(move |tasks| self.parse_tree(tasks, &file, &folder, edition));
            }
            work();
        });
    }

    fn parse_tree<'s>(
        &'s self,
        tasks: &rayon::Scope<'s>,
        file: &Arc<SourceFile>,
        folder: &Folder,
        edition: Edition,
    ) {
        if !(self.slot(file.id, edition).is_followed).swap(true, Ordering::Relaxed)
            && let Ok(list) = self.items(file, edition)
        {
            self.parse_children(tasks, &list, folder, edition);
        }
    }

    fn parse_children<'s>(
        &'s self,
        tasks: &rayon::Scope<'s>,
        list: &ItemList,
        folder: &Folder,
        edition: Edition,
    ) {
        for item in &list.items {
            let ItemKind::Module(module) = &item.kind else {
                continue;
            };
            let name = item.ident.name;
            for (cfg, path) in alternatives(module) {
                if list.cfg.and(item.cfg).and(cfg) == Cfg::NEVER {
                    continue;
                }
                if let Some(list) = &module.inline {
                    self.parse_children(tasks, list, &folder.inline(name, path), edition);
                    continue;
                }
                let (folder, path) = (folder.clone(), path.map(str::to_owned));
                tasks.spawn(move |tasks| {
                    if let Ok((file, folder)) = self.find(&folder, name, path.as_deref()) {
                        self.parse_tree(tasks, &file, &folder, edition);
                    }
                });
            }
        }
    }

    fn lock(&self) -> MutexGuard<'_, Slots> {
        self.slots.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
