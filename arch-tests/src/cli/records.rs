//! The commands that keep records: `decisions`, `baseline` and `sign-off`.

use std::path::PathBuf;

use super::args::ListFormat;
use super::{Session, Status};
use crate::config::Evidence;
use crate::diagnostic::{Error, Problem};
use crate::documents::{Documents, Records};
use crate::report;
use crate::run::{Baseline, Commit, Decision, Project, Stage};

pub(super) fn decisions(
    session: &Session<'_>,
    paths: &[PathBuf],
    format: ListFormat,
) -> Result<Status, Error> {
    let project = session.project()?;
    let decisions = if paths.is_empty() {
        session.run(project, false).decisions()?
    } else {
        decisions_in(session, project, paths)?
    };
    if decisions.is_empty() {
        let problem = Problem::new("there are no decision records to list");
        return Err(problem
            .help("name the files or folders that hold them, here or in a `decisions` rule")
            .into());
    }
    session.answer(&match format {
        ListFormat::Text => report::decisions_text(&decisions),
        ListFormat::Json => report::decisions_json(&decisions),
        ListFormat::Markdown => report::decisions_markdown(&decisions),
    })
}

fn decisions_in(
    session: &Session<'_>,
    project: &Project,
    paths: &[PathBuf],
) -> Result<Vec<Decision>, Error> {
    let documents = Documents::new(project.root());
    let found = paths.iter().map(|path| {
        let path = session.search.from.join(path);
        documents.find(
            &path
                .strip_prefix(project.root())
                .unwrap_or(&path)
                .to_string_lossy(),
        )
    });
    let mut names = Error::gather(found)?.concat();
    names.sort();
    names.dedup();
    let files = documents.get_all(&names)?;
    let rules = if project.rule_path().exists() {
        &project.rule_file()?.rules[..]
    } else {
        &[]
    };
    Ok(Decision::list(
        &Records::of(files.iter().map(|file| &**file)),
        rules,
    ))
}

pub(super) fn baseline(
    session: &Session<'_>,
    ids: &[String],
    allow_new: bool,
) -> Result<Status, Error> {
    let project = session.project()?;
    let run = session.run(project, false);
    let existing = Baseline::read(project)?;
    let mut rules = run.select(Stage::Release, ids)?;
    // A command's entry would hide its every later failure, so it has to be asked for by name.
    rules.retain(|rule| rule.kind.evidence() != Evidence::Command || !ids.is_empty());
    let mut results = run.rules(&rules)?;
    run.apply_baseline(&mut results, ids.is_empty())?;
    let accept_new = allow_new || existing.is_none();
    let mut baseline = existing.clone().unwrap_or_default();
    let change = baseline.update(&mut results, accept_new);
    if existing.as_ref() != Some(&baseline) {
        baseline.write(project)?;
    }
    session.terminal.print(&report::baseline_change(
        &project.name_of(&project.baseline_path()),
        change,
        &results,
    ))?;
    Ok(Status::of(results.passed()))
}

pub(super) fn sign_off(session: &Session<'_>, id: String, by: &str) -> Result<Status, Error> {
    let project = session.project()?;
    let run = session.run(project, true);
    let rules = run.select(Stage::Release, &[id])?;
    if let Some(rule) = rules.iter().find(|rule| Stage::of(rule) != Stage::Release) {
        return Err(rule
            .id
            .problem(format!(
                "a machine checks `{}`, so it can't be signed off",
                rule.id
            ))
            .into());
    }
    let commit = Commit::current(project.root())?;
    if commit.changed > 0 {
        let problem = Problem::new("the tree is dirty: it has changes that are not in the commit");
        return Err(problem
            .help("a sign-off holds for one commit, so commit or undo them first")
            .into());
    }
    let mut text = String::new();
    for result in run.rules(&rules)?.rules {
        for sign_off in commit.sign(project.root(), &result, by)? {
            text += &format!(
                "{} signed off `{}` for commit {}: {}\n",
                sign_off.by, sign_off.rule, sign_off.commit, sign_off.confirms
            );
        }
    }
    session.answer(&text)
}
