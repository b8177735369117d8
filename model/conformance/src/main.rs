//! The `conformance` program: holds a system in any language to the model.

use clap::{Args, Parser};
use conformance::{
    Failure, Options, Problem, Process, Reference, System, SystemError, Told, Trace,
};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Command, ExitCode};
use std::time::Duration;

type Count = clap::builder::RangedU64ValueParser<usize>;

/// Holds a system to the reference model. Exits 1 if it differs, and 2 if it could not be asked.
#[derive(Parser)]
#[command(version)]
enum Cli {
    /// Compare a program with the model over random histories
    #[command(mut_arg("program", |program| program.required(true)))]
    Check {
        /// How many histories to try
        #[arg(long, default_value_t = Options::default().histories, value_parser = Count::new().range(1..))]
        histories: usize,
        /// The length of each history
        #[arg(long, default_value_t = Options::default().steps, value_parser = Count::new().range(1..=1000))]
        steps: usize,
        /// The same seed gives the same histories
        #[arg(long, default_value_t = Options::default().seed)]
        seed: u64,
        /// Where to save the trace of a failure
        #[arg(long, default_value = "conformance-trace.json")]
        save: PathBuf,
        #[command(flatten)]
        subject: Subject,
    },
    /// Run a saved trace on a program, or on the model alone
    Replay {
        trace: PathBuf,
        /// Show the state after each step, and wait for Enter
        #[arg(long)]
        step: bool,
        #[command(flatten)]
        subject: Subject,
    },
    /// Answer the protocol as the model does, on standard input and output
    Serve,
}

#[derive(Args)]
struct Subject {
    /// Seconds to wait for each reply
    #[arg(long, default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The program that speaks the protocol, and its arguments
    #[arg(last = true)]
    program: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, SystemError> {
    Ok(Duration::try_from_secs_f64(text.parse()?)?)
}

impl Subject {
    fn start(&self) -> Result<Box<dyn System>, SystemError> {
        Ok(match self.program.split_first() {
            Some((program, arguments)) => Box::new(Process::spawn(
                Command::new(program).args(arguments),
                self.timeout,
            )?),
            None => Box::new(Reference::default()),
        })
    }
}

fn main() -> ExitCode {
    run(Cli::parse()).unwrap_or_else(|error| {
        eprintln!("error: {error}");
        ExitCode::from(2)
    })
}

fn run(cli: Cli) -> Result<ExitCode, SystemError> {
    let mut out = io::stdout();
    match cli {
        Cli::Check {
            histories,
            steps,
            seed,
            save,
            subject,
        } => {
            let options = Options {
                histories,
                steps,
                seed,
                save: Some(save),
            };
            match conformance::check(&mut *subject.start()?, &options) {
                Ok(report) => writeln!(out, "{report}")?,
                Err(failure) => {
                    write!(out, "{failure}")?;
                    return Ok(status(&failure));
                }
            }
        }
        Cli::Replay {
            trace,
            step,
            subject,
        } => return replay(&Trace::load(&trace)?, &mut *subject.start()?, step),
        Cli::Serve => conformance::serve(&mut Reference::default())?,
    }
    Ok(ExitCode::SUCCESS)
}

fn replay(trace: &Trace, system: &mut dyn System, pause: bool) -> Result<ExitCode, SystemError> {
    let mut out = io::stdout();
    let (mut number, mut printed) = (0, Ok(()));
    let result = conformance::replay(system, &trace.steps, |step, outcome, view| {
        number += 1;
        let mut print = || -> io::Result<()> {
            writeln!(out, "{number:>4}. {}", Told(&step.command, outcome))?;
            if pause {
                writeln!(out, "      {}", serde_json::to_string(view)?)?;
                io::stdin().read_line(&mut String::new())?;
            }
            Ok(())
        };
        if printed.is_ok() {
            printed = print();
        }
    });
    printed?;
    let Err(failure) = result else {
        writeln!(out, "no difference in {number} steps")?;
        return Ok(ExitCode::SUCCESS);
    };
    write!(out, "{}", failure.story_after(number))?;
    Ok(status(&failure))
}

fn status(failure: &Failure) -> ExitCode {
    match failure.problem {
        Problem::Differs(_) => ExitCode::from(1),
        Problem::NoAnswer(_) => ExitCode::from(2),
    }
}
