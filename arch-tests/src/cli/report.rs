//! The `report` command.

use std::path::{Path, PathBuf};

use clap::Args;

use super::{Session, Status};
use crate::diagnostic::{Error, Problem};
use crate::report;
use crate::run::{Checklist, Commit, Run, Stage};

#[derive(Args)]
pub struct ReportOptions {
    /// The file to write, or `-` for standard output
    #[arg(
        short,
        long,
        value_name = "PATH",
        default_value = "arch-tests-report.html"
    )]
    output: PathBuf,
    /// The command whose results to show
    #[arg(long, value_enum, default_value = "check")]
    stage: Stage,
    /// Only this rule; may be repeated
    #[arg(long = "rule", value_name = "ID")]
    rules: Vec<String>,
    /// Ignore the baseline
    #[arg(long)]
    strict: bool,
}

pub(super) fn report(session: &Session<'_>, options: &ReportOptions) -> Result<Status, Error> {
    let project = session.project()?;
    let commit = Commit::current(project.root()).ok();
    let run = Run {
        explain: true,
        ..session.run(project, options.strict)
    };
    let results = run.gate(options.stage, &options.rules, commit.as_ref())?;
    let decisions = run.decisions_of(&options.rules)?;
    let survey = run.survey(&results, &options.rules)?;
    (session.progress)("writing the page");
    let page = report::html(
        &Checklist::new(commit.as_ref(), &results, &decisions),
        &survey,
    );
    if options.output == Path::new("-") {
        session
            .terminal
            .write(|out| out.write_all(page.as_bytes()))?;
    } else {
        let (path, name) = (
            session.search.from.join(&options.output),
            options.output.display(),
        );
        std::fs::create_dir_all(path.parent().unwrap_or(&path))
            .and_then(|()| std::fs::write(&path, page))
            .map_err(|error| Problem::new(format!("cannot write `{name}`: {error}")))?;
        session.answer(&format!("wrote `{name}`\n{}\n", report::totals(&results)))?;
    }
    Ok(Status::of(results.passed()))
}
