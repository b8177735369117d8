//! A workspace written as one string, for tests. Nothing is read from disk, and Cargo is not run.
//!
//! Text before any marker is `src/lib.rs`. A line `--- PATH` starts another file. A `lib.rs` or
//! `main.rs` in a `src` folder is a crate, named after the folder above `src`, or else `app`. Words
//! after the path describe it: `edition=2015`, `proc-macro`, and `uses=a,b` for dependencies, which
//! are members if there are such (`uses=new:old` renames one). `stub=NAME` makes a file a stub.
//! Every crate also depends on [`COMMON_DEPENDENCIES`].

use std::path::Path;

use super::{DefId, DefKind, Defs, LoadError, Program, UserStub};
use crate::workspace::{
    Dependency, DependencySource, Edition, FileId, Sources, Target, TargetKind, Workspace,
};

const COMMON_DEPENDENCIES: &str = "anyhow async_trait axum chrono futures indexmap log \
    parking_lot pin_project_lite rand serde serde_json sqlx thiserror tokio tracing uuid";

/// Panics, with the messages, if it does not load.
pub fn program(text: &str) -> Program {
    load(text).unwrap_or_else(|error| panic!("the fixture does not load:\n{}", messages(&error)))
}

pub fn load(text: &str) -> Result<Program, LoadError> {
    load_with(text, |_| true)
}

/// With only the common dependencies that are wanted, which is quicker.
pub fn load_with(text: &str, is_wanted: impl Fn(&str) -> bool) -> Result<Program, LoadError> {
    let common = Vec::from_iter(COMMON_DEPENDENCIES.split(' ').filter(|it| is_wanted(it)));
    let root = Path::new("no such folder");
    let sources = Sources::new(root);
    let (mut roots, mut stubs) = (Vec::new(), Vec::new());
    for (marker, text) in files(text) {
        let path = marker.split(' ').next().unwrap_or_default();
        let file = sources.overlay(FileId::new(path), text).id;
        if let Some(name) = option(marker, "stub") {
            let crate_name = name.to_owned();
            stubs.push(UserStub { crate_name, file });
        } else if path.ends_with("src/lib.rs") || path.ends_with("src/main.rs") {
            roots.push((file, marker));
        }
    }
    roots.sort();
    let files: Vec<FileId> = roots.iter().map(|root| root.0).collect();
    let crates = roots
        .iter()
        .map(|&(file, marker)| target(file, marker, &files, &common));
    let workspace = Workspace {
        root: root.to_owned(),
        crates: crates.collect(),
    };
    Program::load(workspace, sources, &stubs)
}

/// A line for each error: `file:line: message`.
pub fn messages(error: &LoadError) -> String {
    let lines = error.errors.iter().map(|it| {
        let at = error.sources.locate(it.span);
        format!("{}:{}: {}", at.file, at.line, it.message)
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// The first definition in the workspace whose [`path_of`] ends with these segments.
pub fn def(defs: &Defs, path: &str) -> DefId {
    let is_it = |&def: &DefId| format!("::{}", path_of(defs, def)).ends_with(&format!("::{path}"));
    let found = defs.ids().filter(|&def| !defs.is_stub(def)).find(is_it);
    found.unwrap_or_else(|| panic!("the fixture has no `{path}`"))
}

/// Such as `app::store::Cache::get`: an impl goes by the last name of its type, and a block by `_`.
pub fn path_of(defs: &Defs, def: DefId) -> String {
    let name = |def: DefId| match &defs[def].kind {
        DefKind::Impl(it) => match &it.self_ty {
            crate::syntax::TypeRef::Path(path) => path.segments.last().map(|it| it.ident.name),
            _ => None,
        },
        _ => Some(defs[def].name),
    };
    let mut names: Vec<&str> = (defs.ancestors(def))
        .map(|def| name(def).map_or("_", |name| name.as_str()))
        .collect();
    names.reverse();
    names.join("::")
}

fn files(text: &str) -> Vec<(&str, String)> {
    let mut files = vec![("src/lib.rs", String::new())];
    for line in text.split_inclusive('\n') {
        match (line.trim().strip_prefix("--- "), files.last_mut()) {
            (None, Some((_, text))) => text.push_str(line),
            (marker, _) => files.push((marker.unwrap_or_default(), String::new())),
        }
    }
    if files.len() > 1 && files[0].1.trim().is_empty() {
        files.remove(0);
    }
    files
}

fn option<'a>(marker: &'a str, key: &str) -> Option<&'a str> {
    (marker.split(' ')).find_map(|word| word.strip_prefix(key)?.strip_prefix('='))
}

fn crate_name(file: FileId) -> &'static str {
    file.path().rsplit('/').nth(2).unwrap_or("app")
}

fn target(root_file: FileId, marker: &str, roots: &[FileId], common: &[&str]) -> Target {
    let is_library = |file: FileId| file.path().ends_with("lib.rs");
    let library = |name: &str| {
        roots
            .iter()
            .position(|&it| is_library(it) && crate_name(it) == name)
    };
    let name = crate_name(root_file);
    let kind = match is_library(root_file) {
        false => TargetKind::Binary,
        true if marker.contains(" proc-macro") => TargetKind::ProcMacro,
        true => TargetKind::Library,
    };
    let own_library = library(name)
        .filter(|_| kind == TargetKind::Binary)
        .map(|_| name);
    let listed = option(marker, "uses")
        .into_iter()
        .flat_map(|it| it.split(','));
    let common = common.iter().copied().filter(|it| library(it).is_none());
    let dependencies = common.chain(listed).chain(own_library).map(|entry| {
        let (local_name, name) = entry.split_once(':').unwrap_or((entry, entry));
        let outside = || DependencySource::Outside(name.to_owned());
        Dependency {
            local_name: local_name.to_owned(),
            source: library(name).map_or_else(outside, DependencySource::Member),
        }
    });
    Target {
        name: name.to_owned(),
        kind,
        root_file,
        edition: match option(marker, "edition") {
            Some("2015") => Edition::E2015,
            Some("2018") => Edition::E2018,
            Some("2021") => Edition::E2021,
            _ => Edition::E2024,
        },
        dependencies: dependencies.collect(),
    }
}
