//! The other commands that give verdicts: `mutate`, `verify`, `release` and `explain`.

use super::args::{Gate, PlainFormat};
use super::{Session, Status};
use crate::diagnostic::Error;
use crate::report::{self, Format};
use crate::run::{Checklist, Commit, Results, Run, Stage};

pub(super) fn verify(session: &Session<'_>, gate: &Gate) -> Result<Status, Error> {
    let run = session.run(session.project()?, gate.strict);
    let results = run.gate(Stage::Verify, &gate.rules, None)?;
    show(session, &results, &report::render(&results, gate.format))
}

pub(super) fn mutate(session: &Session<'_>, gate: &Gate) -> Result<Status, Error> {
    let results = session
        .run(session.project()?, gate.strict)
        .mutation(&gate.rules)?;
    let text = match gate.format {
        Format::Text => report::mutants_text(&results),
        other => report::render(&results, other),
    };
    show(session, &results, &text)
}

pub(super) fn release(session: &Session<'_>, gate: &Gate) -> Result<Status, Error> {
    let project = session.project()?;
    // Before any command has had the chance to change the tree.
    let commit = Commit::current(project.root()).ok();
    let run = session.run(project, gate.strict);
    let results = run.gate(Stage::Release, &gate.rules, commit.as_ref())?;
    let decisions = run.decisions_of(&gate.rules)?;
    let checklist = Checklist::new(commit.as_ref(), &results, &decisions);
    let text = match gate.format {
        Format::Text => report::checklist_text(&checklist),
        Format::Markdown => report::checklist_markdown(&checklist),
        Format::Json => report::checklist_json(&checklist),
        other => report::render(&results, other),
    };
    show(session, &results, &text)
}

pub(super) fn explain(
    session: &Session<'_>,
    rule: String,
    all: bool,
    strict: bool,
    format: PlainFormat,
) -> Result<Status, Error> {
    let project = session.project()?;
    let mut results = Run {
        explain: true,
        ..session.run(project, strict)
    }
    .stage(Stage::Release, &[rule])?;
    if results.rules.iter().any(|result| {
        result
            .outcome
            .findings
            .iter()
            .any(|finding| result.is_for_a_person(finding))
    }) && let Ok(commit) = Commit::current(project.root())
    {
        commit.apply_sign_offs(project.root(), &mut results)?;
    }
    let text = match format {
        PlainFormat::Text => results
            .rules
            .iter()
            .map(|result| report::explain(result, all))
            .collect(),
        PlainFormat::Json => report::json_with_evidence(&results),
    };
    show(session, &results, &text)
}

fn show(session: &Session<'_>, results: &Results, text: &str) -> Result<Status, Error> {
    session.terminal.print(text)?;
    Ok(Status::of(results.passed()))
}
