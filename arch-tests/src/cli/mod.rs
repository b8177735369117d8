//! The `arch-tests` program.

mod args;
mod check;
mod gates;
mod graph;
mod init;
mod records;
mod report;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Cli, Command};
use self::terminal::Terminal;
use crate::config;
use crate::diagnostic::{Error, Problem};
use crate::run::{Project, Run, Search, in_pool};

/// Runs the program on a command line, the program's own name first.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let cli = match Cli::try_parse_from(arguments) {
        Ok(cli) => cli,
        Err(usage) => {
            // Help may go to a pipe that is already closed.
            let _ = usage.print();
            return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
        }
    };
    let terminal = Terminal::new(cli.color);
    match in_pool(|| dispatch(cli, &terminal)) {
        Ok(Status::Holds) => ExitCode::SUCCESS,
        Ok(Status::Broken) => ExitCode::from(1),
        Err(error) => {
            terminal.report(&error);
            ExitCode::from(2)
        }
    }
}

/// How a command that could run ended.
#[derive(Clone, Copy)]
enum Status {
    Holds,
    Broken,
}

impl Status {
    fn of(holds: bool) -> Self {
        if holds { Self::Holds } else { Self::Broken }
    }
}

/// What every command is given.
struct Session<'a> {
    search: Search,
    terminal: &'a Terminal,
    progress: &'a (dyn Fn(&str) + Sync),
}

impl<'a> Session<'a> {
    /// The project of the nearest rule file. It is never freed: the process ends sooner that way.
    fn project(&self) -> Result<&'static Project, Error> {
        Ok(Box::leak(Box::new(Project::find(&self.search)?)))
    }

    fn run(&self, project: &'a Project, strict: bool) -> Run<'a> {
        Run {
            strict,
            progress: self.progress,
            ..Run::new(project)
        }
    }

    /// Prints the answer of a command that has no verdict.
    fn answer(&self, text: &str) -> Result<Status, Error> {
        self.terminal.print(text).map(|()| Status::Holds)
    }
}

fn dispatch(cli: Cli, terminal: &Terminal) -> Result<Status, Error> {
    let from = std::env::current_dir()
        .map_err(|error| Problem::new(format!("cannot tell the current folder: {error}")))?;
    let search = Search {
        from,
        manifest: cli.manifest_path,
        config: cli.config,
    };
    let session = &Session {
        search,
        terminal,
        progress: &|doing| terminal.progress(doing),
    };
    match cli.command {
        Command::Check(options) => check::check(session, &options),
        Command::Verify(gate) => gates::verify(session, &gate),
        Command::Mutate(gate) => gates::mutate(session, &gate),
        Command::Release(gate) => gates::release(session, &gate),
        Command::Explain {
            rule,
            all,
            strict,
            format,
        } => gates::explain(session, rule, all, strict, format),
        Command::SignOff { rule, by } => records::sign_off(session, rule, &by),
        Command::Decisions { paths, format } => records::decisions(session, &paths, format),
        Command::Baseline { rules, allow_new } => records::baseline(session, &rules, allow_new),
        Command::Graph(options) => graph::graph(session, &options),
        Command::Path(options) => graph::path(session, &options),
        Command::Callers(options) => graph::callers(session, &options),
        Command::Callees(options) => graph::callees(session, &options),
        Command::Report(options) => report::report(session, &options),
        Command::Init => init::init(session),
        Command::Schema => session.answer(&format!("{:#}\n", config::json_schema())),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "arch-tests", &mut script);
            session.answer(&String::from_utf8_lossy(&script))
        }
    }
}
