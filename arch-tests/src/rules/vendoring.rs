//! The `vendoring` rule: a changed module was offered upstream, or is a declared fork.

use std::path::Path;

use super::{Finding, Outcome, named_files};
use crate::config::Vendoring;
use crate::diagnostic::{Error, Problem, count};
use crate::documents::{Declaration, Documents, VendoredModule};
use crate::git::Git;

const SETTLE: &str = "write `Offered upstream: <address>`, or `Fork; owner: <name>; reason: <why>`";

pub(super) fn check(documents: &Documents, rule: &Vendoring) -> Result<Outcome, Error> {
    let mut outcome = Outcome::default();
    let document = named_files::file(documents, "table", &rule.table, &mut outcome)?;
    let modules = VendoredModule::all(&document)
        .map_err(|problem| named_files::blame(&rule.table, problem))?;
    let beside_table = Path::new(document.file.name())
        .parent()
        .unwrap_or(Path::new(""));
    let mut compared = 0;
    for vendored in &modules {
        let name = vendored.module.text.trim_matches('/');
        let folders = [
            documents.root().join(name),
            documents.root().join(beside_table).join(name),
        ];
        let Some(folder) = folders.iter().find(|folder| folder.is_dir()) else {
            outcome.findings.push(Finding::fail(
                vendored.module.place.clone(),
                name,
                "folder",
                format!("there is no folder `{name}`"),
            ));
            continue;
        };
        let Some(revision) = &vendored.revision else {
            outcome.findings.push(Finding::fail(
                vendored.module.place.clone(),
                name,
                "revision",
                format!("`{name}` has no revision"),
            ));
            continue;
        };
        let changes = changes(folder, &revision.text)?;
        compared += usize::from(changes.is_some());
        let fail = |message| {
            Finding::fail(vendored.declared_at.clone(), name, "local changes", message).help(SETTLE)
        };
        let revision_text = &revision.text;
        match (changes.as_deref(), &vendored.declaration) {
            (Some([]), _) => outcome
                .notes
                .push(format!("`{name}` is identical to `{revision_text}`")),
            (Some(files), Declaration::Unchanged) => outcome.findings.push(fail(format!(
                "`{name}` differs from `{revision_text}` in {}, and declares no change",
                list(files)
            ))),
            (Some(files), Declaration::Unsettled(lack)) => outcome.findings.push(fail(format!(
                "`{name}` differs from `{revision_text}` in {}, and {lack}",
                list(files)
            ))),
            (None, Declaration::Unsettled(lack)) => outcome
                .findings
                .push(fail(format!("`{name}` declares a change, and {lack}"))),
            (None, Declaration::Unchanged) => {
                let message = format!(
                    "`{name}` was not compared with `{revision_text}`, which git does not hold here"
                );
                outcome.findings.push(
                    Finding::unproven(revision.place.clone(), name, "comparison", message).help(
                        "fetch that revision, or have a person compare them and sign the rule off",
                    ),
                );
            }
            (changes, settled @ (Declaration::Offered | Declaration::Fork)) => {
                let how = if *settled == Declaration::Fork {
                    "is a declared fork"
                } else {
                    "has changes that were offered upstream"
                };
                let comparison = changes.map_or(
                    "it was not compared, since git does not hold its revision".to_owned(),
                    |files| format!("it differs in {}", list(files)),
                );
                outcome.notes.push(format!("`{name}` {how}; {comparison}"));
            }
        }
    }
    outcome.checked = format!(
        "{}, {compared} compared by git",
        count(modules.len(), "module")
    );
    Ok(outcome)
}

fn list(files: &[String]) -> String {
    let shown = files
        .iter()
        .take(3)
        .map(|file| format!("`{file}`"))
        .collect::<Vec<_>>()
        .join(", ");
    if files.len() > 3 {
        format!("{shown} and {} more", files.len() - 3)
    } else {
        shown
    }
}

/// The files in which `folder` differs from `revision`, or `None` if git does not hold that.
fn changes(folder: &Path, revision: &str) -> Result<Option<Vec<String>>, Problem> {
    let git = Git::at(folder);
    // In `v1.2.0 (3f2a9c1)`, the commit is the surer name.
    let words = revision
        .split([' ', '(', ')', '@', ','])
        .filter(|word| !word.is_empty());
    let commit = words
        .clone()
        .find(|word| word.len() >= 7 && word.bytes().all(|byte| byte.is_ascii_hexdigit()));
    let revision = commit.or(words.clone().next()).unwrap_or(revision);
    // Our own branch moves with every change, so comparing with it would show nothing.
    let full_name = |name| {
        git.run(&[
            "rev-parse",
            "--symbolic-full-name",
            "--verify",
            "--end-of-options",
            name,
        ])
        .ok()
    };
    let Some(whole) = git
        .resolve(&format!("{revision}^{{tree}}"))
        .filter(|_| full_name(revision) != full_name("HEAD"))
    else {
        return Ok(None);
    };
    // The revision is upstream's, whose root is the module, or else ours, which has it in place.
    let prefix = git.run(&["rev-parse", "--show-prefix"])?;
    let in_place = git.resolve(&format!("{whole}:{prefix}"));
    let differences = in_place
        .iter()
        .chain([&whole])
        .map(|tree| differences(folder, &prefix, tree));
    Ok(differences
        .collect::<Result<Vec<_>, _>>()?
        .into_iter()
        .min_by_key(Vec::len))
}

/// Compares through an index of our own, so the repository is not written to.
fn differences(folder: &Path, prefix: &str, tree: &str) -> Result<Vec<String>, Problem> {
    let scratch = tempfile::tempdir()
        .map_err(|error| Problem::new(format!("cannot make a temporary folder: {error}")))?;
    let git = Git::at(folder).with("GIT_INDEX_FILE", scratch.path().join("index"));
    git.run(&["read-tree", &format!("--prefix={prefix}"), tree])?;
    let mut files: Vec<String> = git
        .run(&[
            "ls-files",
            "-z",
            "--modified",
            "--others",
            "--exclude-standard",
        ])?
        .split_terminator('\0')
        .map(str::to_owned)
        .collect();
    // A file that we commit is a change even where an ignore pattern covers it.
    let theirs = git.run(&["ls-files", "-z"])?;
    let theirs: std::collections::BTreeSet<&str> = theirs.split_terminator('\0').collect();
    let ours = Git::at(folder).run(&["ls-files", "-z"])?;
    files.extend(
        ours.split_terminator('\0')
            .filter(|file| !theirs.contains(file) && folder.join(file).exists())
            .map(str::to_owned),
    );
    files.sort();
    files.dedup();
    Ok(files)
}
