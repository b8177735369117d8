//! A copy of the model and the service, as a workspace of its own.

use crate::{Edit, read_toml, repository};
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use toml::{Table, Value};
use walkdir::WalkDir;

/// The checker is left out, so that it is neither built nor parsed for each fault.
const COPIED: [&str; 7] = [
    "Cargo.lock",
    "arch-tests.toml",
    "docs/decisions",
    "docs/quantities.md",
    "model",
    "tests/room-harness",
    "tests/room-service",
];

type Files = BTreeMap<PathBuf, String>;

pub struct WorkingCopy {
    root: PathBuf,
    originals: Files,
}

impl WorkingCopy {
    /// Makes `root` an unedited copy, and deletes any other file in it.
    pub fn at(root: &Path) -> Result<WorkingCopy> {
        let mut originals = Files::new();
        for part in COPIED {
            for path in files_in(&repository().join(part))? {
                // What is not text, such as an editor's swap file, is no part of the build.
                if let Ok(text) = String::from_utf8(fs::read(&path)?) {
                    let name = path.strip_prefix(repository())?.to_owned();
                    originals.insert(name, text.replace("\r\n", "\n"));
                }
            }
        }
        originals.insert("Cargo.toml".into(), manifest(&originals)?);
        fs::create_dir_all(root)?;
        for path in files_in(root)? {
            if !originals.contains_key(path.strip_prefix(root)?) {
                fs::remove_file(path)?;
            }
        }
        let copy = WorkingCopy {
            root: root.to_owned(),
            originals,
        };
        copy.edit(&[])?;
        Ok(copy)
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Leaves the copy with these edits, and no earlier ones.
    pub fn edit(&self, edits: &[Edit]) -> Result<()> {
        let mut files = self.originals.clone();
        for Edit {
            file,
            find,
            replace,
        } in edits
        {
            let name = file.display();
            let text = files
                .get_mut(file)
                .with_context(|| format!("{name} is not in the copy"))?;
            let found = text.matches(find).count();
            ensure!(
                found == 1,
                "{name} has this text {found} times, and must have it once:\n{find}"
            );
            *text = text.replace(find, replace);
        }
        for (name, text) in files {
            let path = self.root.join(name);
            // Cargo rebuilds whatever is written, changed or not.
            if !fs::read_to_string(&path).is_ok_and(|current| current == text) {
                fs::create_dir_all(path.parent().expect("inside the root"))?;
                fs::write(&path, text).with_context(|| path.display().to_string())?;
            }
        }
        Ok(())
    }
}

fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries: Vec<_> = WalkDir::new(folder).into_iter().collect::<Result<_, _>>()?;
    let files = entries
        .into_iter()
        .filter(|entry| entry.file_type().is_file());
    Ok(files.map(|entry| entry.into_path()).collect())
}

/// The root manifest, with only the members and profile overrides that are among `files`.
fn manifest(files: &Files) -> Result<String> {
    let mut manifest: Table = read_toml("Cargo.toml")?;
    let members = manifest["workspace"]["members"]
        .as_array_mut()
        .context("no members")?;
    members.retain(|member| {
        member
            .as_str()
            .is_some_and(|folder| files.contains_key(&Path::new(folder).join("Cargo.toml")))
    });
    let dev = manifest["profile"]["dev"]
        .as_table_mut()
        .context("no dev profile")?;
    dev.insert("debug".to_owned(), false.into());
    if let Some(Value::Table(overrides)) = dev.get_mut("package") {
        overrides.retain(|package, _| ["model", "exhaustive"].contains(&package));
    }
    Ok(manifest.to_string())
}
