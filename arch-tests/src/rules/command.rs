//! The `command` rule: a program exits with status 0 and, if it is `cargo test`, a test ran.

use std::io;
use std::path::Path;
use std::process::{self, ExitStatus, Stdio};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

use super::{Finding, Outcome};
use crate::config::Command;
use crate::diagnostic::{Error, count};

/// How much of the end of a program's output is kept.
const LINES_KEPT: usize = 80;

pub(super) fn check(root: &Path, rule: &Command) -> Result<Outcome, Error> {
    let words: Vec<&str> = rule.run.0.iter().map(|word| &**word).collect();
    let Some(program) = rule.run.0.first() else {
        return Ok(Outcome::default());
    };
    let line = words.join(" ");
    let fail = |target: &str, what: String| {
        Finding::fail(
            program.place.clone(),
            &line,
            target,
            format!("`{line}` {what}"),
        )
    };
    let mut outcome = Outcome {
        checked: format!("ran `{line}`"),
        ..Outcome::default()
    };
    let (status, output) = match run(root, &words, rule.timeout) {
        Ok(done) => done,
        Err(error) => {
            outcome.checked = format!("tried `{line}`");
            outcome
                .findings
                .push(fail("start", format!("could not be started: {error}")));
            return Ok(outcome);
        }
    };
    let lines: Vec<&str> = output.trim().lines().collect();
    let tail = &lines[lines.len().saturating_sub(LINES_KEPT)..];
    let tests = is_cargo_test(&words).then(|| tests_passed(&output));
    let finding = match (status, tests) {
        (None, _) => fail(
            "timeout",
            format!(
                "timed out after {}",
                humantime::format_duration(rule.timeout.unwrap_or_default())
            ),
        ),
        (Some(status), _) if !status.success() => fail("status", format!("failed ({status})")),
        (_, Some(0)) => fail("tests", "ran no test".to_owned())
            .help("its filter may name a test that was renamed, removed or ignored"),
        (_, tests) => {
            outcome
                .checked
                .extend(tests.map(|tests| format!(": {} passed", count(tests, "test"))));
            if rule.show_output {
                outcome.notes = tail.iter().map(|line| (*line).to_owned()).collect();
            }
            return Ok(outcome);
        }
    };
    outcome.findings.push(Finding {
        output: (!tail.is_empty()).then(|| tail.join("\n")),
        ..finding
    });
    Ok(outcome)
}

/// The exit status, or `None` if time ran out, and all that it printed.
fn run(
    root: &Path,
    words: &[&str],
    timeout: Option<Duration>,
) -> io::Result<(Option<ExitStatus>, String)> {
    // A file, not a pipe, which a process that the program leaves behind would hold open.
    let log = tempfile::NamedTempFile::new()?;
    let is_path = words[0].contains('/');
    let mut command = process::Command::new(if is_path {
        root.join(words[0])
    } else {
        words[0].into()
    });
    command
        .args(&words[1..])
        .current_dir(root)
        .stdin(Stdio::null());
    command
        .stdout(log.as_file().try_clone()?)
        .stderr(log.as_file().try_clone()?);
    let mut child = command.spawn()?;
    let started = Instant::now();
    let status = loop {
        match (child.try_wait()?, timeout) {
            (Some(status), _) => break Some(status),
            (None, None) => break Some(child.wait()?),
            (None, Some(timeout)) if started.elapsed() < timeout => {
                std::thread::sleep(Duration::from_millis(10))
            }
            (None, Some(_)) => {
                // The test binary that hangs is Cargo's child, so ending Cargo alone is not enough.
                end_descendants(&mut child)?;
                child.wait()?;
                break None;
            }
        }
    };
    let output = anstream::adapter::strip_bytes(&std::fs::read(log.path())?).into_vec();
    Ok((status, String::from_utf8_lossy(&output).into_owned()))
}

/// Ends `child` and every process below it.
fn end_descendants(child: &mut process::Child) -> io::Result<()> {
    let mut system = System::new().map_err(io::Error::other)?;
    system.refresh_processes_specifics(
        ProcessesToUpdate::All,
        true,
        ProcessRefreshKind::nothing().without_tasks(),
    );
    child.kill()?;
    let mut parents = vec![Pid::from_u32(child.id())];
    while let Some(parent) = parents.pop() {
        for process in system
            .processes()
            .values()
            .filter(|process| process.parent() == Some(parent))
        {
            process.kill();
            parents.push(process.pid());
        }
    }
    Ok(())
}

fn is_cargo_test(words: &[&str]) -> bool {
    let mut words = words
        .iter()
        .skip_while(|word| {
            Path::new(word)
                .file_stem()
                .is_none_or(|stem| stem != "cargo")
        })
        .skip(1);
    while let Some(&word) = words.next() {
        match word {
            "--color" | "--config" | "-C" | "-Z" => drop(words.next()),
            _ if word.starts_with(['-', '+']) => {}
            _ => return word == "test" || word == "t",
        }
    }
    false
}

fn tests_passed(output: &str) -> usize {
    let counts = output.lines().filter_map(|line| {
        line.split_once("test result: ok. ")?
            .1
            .split_once(" passed")?
            .0
            .parse::<usize>()
            .ok()
    });
    counts.sum()
}
