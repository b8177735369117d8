//! The source files that nothing declares.

use std::path::Path;

use walkdir::{DirEntry, WalkDir};

use super::Program;
use crate::workspace::FileId;

/// What Cargo keeps beside a manifest, and is not a crate's source.
const BESIDE_MANIFEST: [&str; 5] = ["benches", "build.rs", "examples", "target", "tests"];

impl Program {
    /// The `.rs` files in the folders of the crates' roots that are neither a module, nor included,
    /// nor test code. Sorted.
    pub fn undeclared_files(&self) -> Vec<FileId> {
        let root = &self.workspace().root;
        let is_package = |folder: &Path| folder.join("Cargo.toml").is_file();
        let is_source = |entry: &DirEntry| {
            let name = entry.file_name().to_string_lossy();
            let is_reserved =
                BESIDE_MANIFEST.contains(&&*name) && entry.path().parent().is_some_and(is_package);
            entry.depth() == 0
                || !(name.starts_with('.') || is_reserved || is_package(entry.path()))
        };
        let mut files = Vec::new();
        for target in &self.workspace().crates {
            let folder = root.join(target.root_file.sibling(".").path());
            for entry in WalkDir::new(&folder)
                .into_iter()
                .filter_entry(is_source)
                .flatten()
            {
                let below = entry
                    .path()
                    .strip_prefix(&folder)
                    .ok()
                    .and_then(Path::to_str);
                let below =
                    below.filter(|path| path.ends_with(".rs") && !entry.file_type().is_dir());
                files.extend(below.map(|path| target.root_file.sibling(path)));
            }
        }
        let test_only = &self.defs().tables.test_only;
        files.retain(|&file| {
            self.sources().get(file).is_none()
                && !test_only.iter().any(|it| file.path().starts_with(it))
        });
        files.sort_unstable();
        files.dedup();
        files
    }
}
