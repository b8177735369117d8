//! The stubs that are built in, and which of them a workspace needs.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use rustc_hash::FxHashMap;

use crate::resolve::UserStub;
use crate::syntax::Name;
use crate::workspace::{FileId, Sources};

pub(super) static BUILT_IN: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/stubs");

const PREFIX: &str = "<stubs>/";

/// The text of a built-in stub file.
pub fn embedded(file: FileId) -> Option<&'static str> {
    static FILES: LazyLock<FxHashMap<FileId, &File<'_>>> = LazyLock::new(|| {
        let id = |file: &File<'_>| FileId::new(&format!("{PREFIX}{}", file.path().display()));
        files_in(&BUILT_IN)
            .into_iter()
            .map(|file| (id(file), file))
            .collect()
    });
    FILES.get(&file)?.contents_utf8()
}

fn files_in(folder: &Dir<'static>) -> Vec<&'static File<'static>> {
    folder
        .files()
        .chain(folder.dirs().flat_map(files_in))
        .collect()
}

pub fn root_of(krate: &str) -> FileId {
    FileId::new(&format!("{PREFIX}{krate}/lib.rs"))
}

/// The root files of the stubs for `dependencies` and of those that they refer to, by crate. The
/// user's come before the built-in one.
pub fn needed(
    dependencies: &[Name],
    user_stubs: &[UserStub],
    sources: &Sources,
) -> BTreeMap<Name, Vec<FileId>> {
    let mut available: BTreeMap<Name, Vec<FileId>> = BTreeMap::new();
    let mut wanted = dependencies.to_vec();
    for stub in user_stubs {
        let name = match stub.crate_name.as_str() {
            "core" | "alloc" => Name::from("std"),
            name => Name::from(name.replace('-', "_").as_str()),
        };
        available.entry(name).or_default().push(stub.file);
        wanted.push(name);
    }
    for name in BUILT_IN.dirs().filter_map(|dir| dir.path().to_str()) {
        available
            .entry(Name::from(name))
            .or_default()
            .push(root_of(name));
    }
    let mut needed = BTreeMap::new();
    while let Some(name) = wanted.pop() {
        let Some(files) = available.remove(&name) else {
            continue;
        };
        let mut refer_to = |text: &str| {
            wanted.extend(
                first_segments(text).filter_map(|it| available.keys().find(|name| *name == it)),
            );
        };
        for file in files.iter().filter(|&&file| embedded(file).is_none()) {
            // A file that can't be read is reported when it is collected.
            if let Ok(file) = sources.read(*file) {
                refer_to(&file.text);
            }
        }
        // `std` refers to no other crate.
        let folder = BUILT_IN.get_dir(name.as_str()).filter(|_| name != "std");
        let built_in = folder.into_iter().flat_map(files_in);
        built_in.filter_map(File::contents_utf8).for_each(refer_to);
        needed.insert(name, files);
    }
    needed
}

/// The words that may start a path: those before a `::`, and those after a `use`.
fn first_segments(text: &str) -> impl Iterator<Item = &str> {
    let is_break = |c: char| !c.is_alphanumeric() && c != '_';
    let before = text.match_indices("::").filter_map(move |(at, _)| {
        let word = text[..at].rsplit(is_break).next()?;
        let earlier = text[..at - word.len()].strip_suffix("::");
        earlier
            .is_none_or(|it| it.ends_with(is_break))
            .then_some(word)
    });
    let after = text.split("use ").skip(1);
    before.chain(after.filter_map(move |it| it.trim_start_matches(':').split(is_break).next()))
}
