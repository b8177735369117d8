//! Runs git on what is already on this machine. It never lets git use the network.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::diagnostic::Problem;

pub struct Git {
    folder: PathBuf,
    environment: Vec<(&'static str, std::ffi::OsString)>,
}

impl Git {
    pub fn at(folder: &Path) -> Self {
        Self {
            folder: folder.to_owned(),
            environment: Vec::new(),
        }
    }

    pub fn with(mut self, variable: &'static str, value: impl Into<std::ffi::OsString>) -> Self {
        self.environment.push((variable, value.into()));
        self
    }

    /// What git prints, without the last line ending.
    pub fn run(&self, arguments: &[&str]) -> Result<String, Problem> {
        let failed =
            |why: &str| Problem::new(format!("`git {}` failed: {}", arguments[0], why.trim()));
        let output = Command::new("git")
            .args(["-c", "protocol.allow=never", "--literal-pathspecs"])
            .args(arguments)
            .current_dir(&self.folder)
            .env("GIT_NO_LAZY_FETCH", "1")
            .env("GIT_OPTIONAL_LOCKS", "0")
            .envs(self.environment.iter().cloned())
            .stdin(Stdio::null())
            .output()
            .map_err(|error| failed(&error.to_string()))?;
        if !output.status.success() {
            return Err(failed(&String::from_utf8_lossy(&output.stderr)));
        }
        Ok(String::from_utf8_lossy(&output.stdout)
            .trim_end_matches('\n')
            .to_owned())
    }

    /// The id of the object that `revision` names, if git holds it.
    pub fn resolve(&self, revision: &str) -> Option<String> {
        self.run(&[
            "rev-parse",
            "--verify",
            "--quiet",
            "--end-of-options",
            revision,
        ])
        .ok()
    }
}
