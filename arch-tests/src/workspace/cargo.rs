//! Asks `cargo metadata` for the members of a workspace, their targets and their dependencies.

use std::path::{Component, Path, PathBuf};

use cargo_metadata::{self as cargo, DependencyKind, MetadataCommand, Package};

use super::{
    Dependency, DependencySource, Edition, FileId, Target, TargetKind, Workspace, WorkspaceError,
};

/// A target that counts, with the package that it belongs to.
struct Found<'a> {
    package: &'a Package,
    target: Target,
}

impl Workspace {
    /// Asks Cargo about the workspace that `manifest` belongs to. Nothing is written or fetched.
    pub fn discover(manifest: &Path) -> Result<Self, WorkspaceError> {
        let metadata = MetadataCommand::new()
            .manifest_path(manifest)
            .no_deps()
            .other_options(["--offline", "--color=never"].map(String::from))
            .exec()
            .map_err(|error| explain(&error, manifest))?;
        let root = metadata.workspace_root.as_std_path();
        let mut found: Vec<_> = metadata
            .packages
            .iter()
            .flat_map(|package| targets(package, root))
            .collect();
        found.sort_by(|a, b| {
            (a.target.root_file, &a.target.name).cmp(&(b.target.root_file, &b.target.name))
        });
        let crates = found.iter().map(|one| Target {
            dependencies: dependencies(one, &found),
            ..one.target.clone()
        });
        Ok(Self {
            root: root.to_owned(),
            crates: crates.collect(),
        })
    }
}

fn explain(error: &cargo::Error, manifest: &Path) -> WorkspaceError {
    WorkspaceError::Cargo(match error {
        cargo::Error::Io(cause) => {
            format!("could not run `cargo`, which must be on the PATH or named by `CARGO`: {cause}")
        }
        cargo::Error::CargoMetadata { stderr } => {
            let cause = stderr.trim().trim_start_matches("error: ");
            format!("Cargo could not read `{}`: {cause}", manifest.display())
        }
        other => other.to_string(),
    })
}

fn targets<'a>(package: &'a Package, root: &Path) -> impl Iterator<Item = Found<'a>> {
    package.targets.iter().filter_map(move |target| {
        use cargo::TargetKind::{Bin, CDyLib, DyLib, Lib, ProcMacro, RLib, StaticLib};
        let kind = match target.kind.first()? {
            Lib | RLib | DyLib | CDyLib | StaticLib => TargetKind::Library,
            ProcMacro => TargetKind::ProcMacro,
            Bin => TargetKind::Binary,
            _ => return None,
        };
        let target = Target {
            name: target.name.replace('-', "_"),
            kind,
            root_file: file_id(root, target.src_path.as_std_path()),
            edition: match target.edition {
                cargo::Edition::E2015 => Edition::E2015,
                cargo::Edition::E2018 => Edition::E2018,
                cargo::Edition::E2021 => Edition::E2021,
                _ => Edition::E2024,
            },
            dependencies: Vec::new(),
        };
        Some(Found { package, target })
    })
}

fn dependencies(of: &Found, all: &[Found]) -> Vec<Dependency> {
    let library_in = |folder: &Path| {
        all.iter().position(|other| {
            other.target.kind != TargetKind::Binary && folder_of(other.package) == folder
        })
    };
    let member = |index: usize| {
        (
            all[index].target.name.clone(),
            DependencySource::Member(index),
        )
    };
    let mut list = Vec::new();
    if of.target.kind == TargetKind::Binary {
        list.extend(library_in(folder_of(of.package)).map(member));
    }
    for dependency in &of.package.dependencies {
        if dependency.kind != DependencyKind::Normal {
            continue;
        }
        let inside = dependency
            .path
            .as_ref()
            .and_then(|path| library_in(path.as_std_path()));
        let (name, source) = inside.map_or_else(
            || {
                let name = dependency.name.replace('-', "_");
                (name.clone(), DependencySource::Outside(name))
            },
            member,
        );
        let name = dependency
            .rename
            .as_ref()
            .map_or(name, |rename| rename.replace('-', "_"));
        // A dependency is listed again for each platform that has it.
        if list.iter().all(|(known, _)| *known != name) {
            list.push((name, source));
        }
    }
    list.into_iter()
        .map(|(local_name, source)| Dependency { local_name, source })
        .collect()
}

fn folder_of(package: &Package) -> &Path {
    let manifest = package.manifest_path.as_std_path();
    manifest.parent().unwrap_or(manifest)
}

/// `file` as seen from `root`, which it may lie outside of.
fn file_id(root: &Path, file: &Path) -> FileId {
    let mut plain = PathBuf::new();
    for component in file.components() {
        match component {
            Component::ParentDir => drop(plain.pop()),
            other => plain.push(other),
        }
    }
    let shared = root.iter().zip(&plain).take_while(|(a, b)| a == b).count();
    let up = root.iter().skip(shared).map(|_| "..".into());
    let down = plain.iter().skip(shared).map(|part| part.to_string_lossy());
    FileId::new(&up.chain(down).collect::<Vec<_>>().join("/"))
}
