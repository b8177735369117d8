//! The `check` command, once or on every save.

use super::args::Check;
use super::{Session, Status};
use crate::diagnostic::Error;
use crate::report;
use crate::run::{Coverage, Run, Stage, Watch};

pub(super) fn check(session: &Session<'_>, options: &Check) -> Result<Status, Error> {
    if options.watch {
        return watch(session, options);
    }
    once(
        session,
        &session.run(session.project()?, options.gate.strict),
        options,
    )
}

fn once(session: &Session<'_>, run: &Run<'_>, options: &Check) -> Result<Status, Error> {
    let mut results = run.stage(Stage::Check, &options.gate.rules)?;
    let program = if options.undeclared {
        Some(run.project.program()?)
    } else {
        run.project.loaded_program()
    };
    results.coverage =
        program.map(|program| Coverage::of(program, options.unresolved, options.undeclared));
    session
        .terminal
        .print(&report::render(&results, options.gate.format))?;
    Ok(Status::of(results.passed()))
}

/// Goes on until it is interrupted, or nobody reads its output any more.
fn watch(session: &Session<'_>, options: &Check) -> Result<Status, Error> {
    let mut watch = Watch::start(&session.search)?;
    loop {
        let updated = watch.update();
        session.terminal.clear_screen()?;
        let run = session.run(watch.project(), options.gate.strict);
        let checked = updated.and_then(|()| once(session, &run, options));
        if session.terminal.is_closed() {
            return checked;
        }
        if let Err(error) = checked {
            session.terminal.report(&error);
        }
        let documents: Vec<String> = run
            .documents
            .read_so_far()
            .iter()
            .map(|document| document.file.name().to_owned())
            .collect();
        session
            .terminal
            .remark("watching for changes; Ctrl-C stops\n");
        watch.wait(&documents)?;
    }
}
