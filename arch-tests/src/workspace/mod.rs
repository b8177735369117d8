//! What Cargo knows of a workspace, and the text of its files. Knows no Rust syntax.

mod cargo;
mod sources;

use std::path::PathBuf;

pub use sources::{FileId, Location, PACKAGE_FOLDER, SourceFile, Sources, Span};

/// The library and binary targets of a workspace's members.
#[derive(Clone, Debug)]
pub struct Workspace {
    pub root: PathBuf,
    /// Sorted by root file.
    pub crates: Vec<Target>,
}

/// One crate to analyse.
#[derive(Clone, Debug)]
pub struct Target {
    /// With underscores.
    pub name: String,
    pub kind: TargetKind,
    pub root_file: FileId,
    pub edition: Edition,
    /// A binary's list has the library of its own package.
    pub dependencies: Vec<Dependency>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TargetKind {
    Library,
    ProcMacro,
    Binary,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Edition {
    E2015,
    E2018,
    E2021,
    E2024,
}

#[derive(Clone, Debug)]
pub struct Dependency {
    /// The name by which the depending crate's code knows it.
    pub local_name: String,
    pub source: DependencySource,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DependencySource {
    /// An index into [`Workspace::crates`].
    Member(usize),
    /// The crate's own name, with underscores.
    Outside(String),
}

#[derive(Debug, thiserror::Error)]
pub enum WorkspaceError {
    #[error("{0}")]
    Cargo(String),
}
