//! Seeds faults into a copy of the model and the service, one at a time, and sees each one caught.

mod catalogue;
mod copy;
mod rules;
mod trial;

pub use catalogue::{Edit, Fault, Only, catalogue};
pub use copy::WorkingCopy;
pub use rules::{Rule, rules};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use trial::Bench;

/// The root of this repository.
fn repository() -> &'static Path {
    let package = Path::new(env!("CARGO_MANIFEST_DIR"));
    package.ancestors().nth(2).expect("in tests/faults")
}

fn read_toml<T: DeserializeOwned>(name: &str) -> Result<T> {
    let read = || -> Result<T> {
        Ok(toml::from_str(&fs::read_to_string(
            repository().join(name),
        )?)?)
    };
    read().with_context(|| name.to_owned())
}

/// Tries the faults whose id has one of `words`, or all, and says whether each was caught.
///
/// `checker` is a program with the command line of `arch-tests`.
pub fn run(checker: &Path, words: &[String], out: &mut impl Write) -> Result<bool> {
    let faults = chosen(catalogue()?, words)?;
    let folder = repository().join("target/faults");
    fs::create_dir_all(&folder)?;
    // A second run would seed its faults into the same copy.
    let lock = File::create(folder.join("lock"))?;
    lock.lock()?;
    let bench = Bench {
        copy: WorkingCopy::at(&folder.join("workspace"))?,
        target: folder.join("target"),
        rules: rules()?,
        checker,
    };
    eprintln!("building the copy, and checking that it passes with no fault");
    bench.control(&faults)?;

    let width = |of: fn(&Fault) -> usize| faults.iter().map(of).max().unwrap_or_default();
    let (first, second) = (
        width(|fault| fault.id.len()),
        width(|fault| fault.caught_by.len()),
    );
    let mut row = |fault: &str, catcher: &str, result: &str| {
        writeln!(out, "{fault:first$}  {catcher:second$}  {result}")
    };
    row("FAULT", "CATCHER", "RESULT")?;
    let mut escapes = Vec::new();
    for fault in &faults {
        let result = match (bench.seed(fault)?, fault.only) {
            (Ok(()), None) => "caught",
            (Ok(()), Some(Only::Behaviour)) => "caught; no source rule sees it",
            (Ok(()), Some(Only::Source)) => "caught; conformance does not see it",
            (Err(escape), _) => {
                escapes.push((fault, escape));
                "FAILED"
            }
        };
        row(&fault.id, &fault.caught_by, result)?;
    }
    for (fault, escape) in &escapes {
        writeln!(out, "\n{}: {}\n{escape}", fault.id, fault.about)?;
    }
    let caught = faults.len() - escapes.len();
    writeln!(out, "\n{caught} of {} faults caught", faults.len())?;
    Ok(escapes.is_empty())
}

fn chosen(mut faults: Vec<Fault>, words: &[String]) -> Result<Vec<Fault>> {
    for word in words {
        if !faults.iter().any(|fault| fault.id.contains(word)) {
            bail!("no fault in tests/faults/catalogue has `{word}` in its id");
        }
    }
    faults.retain(|fault| words.is_empty() || words.iter().any(|word| fault.id.contains(word)));
    Ok(faults)
}
