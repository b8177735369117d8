//! Tries one fault: it must compile, and the rule named for it must fail.

use crate::rules::{Rule, named};
use crate::{Fault, Only, WorkingCopy};
use anyhow::{Context, Result, bail};
use serde::Deserialize;
use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fmt;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The rule that must miss a fault which only a source rule is said to catch.
const CONFORMANCE: &str = "service-agrees-with-the-model";

pub struct Bench<'a> {
    pub copy: WorkingCopy,
    /// Never the repository's own target folder, where a faulty build would pass for a real one.
    pub target: PathBuf,
    pub rules: Vec<Rule>,
    pub checker: &'a Path,
}

/// Why a fault does not count as caught.
pub enum Escape {
    DoesNotCompile(String),
    NotFailed(Judged),
    OtherReason(Judged),
    AlsoSeen(Judged),
}

/// What the checker says of one rule.
#[derive(Deserialize)]
pub struct Judged {
    id: String,
    verdict: Verdict,
    findings: Vec<Finding>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Pass,
    Fail,
    Unproven,
}

#[derive(Deserialize)]
struct Finding {
    message: String,
    output: Option<String>,
}

impl Bench<'_> {
    /// A rule that fails with no fault would seem to catch every one.
    pub fn control(&self, faults: &[Fault]) -> Result<()> {
        self.copy.edit(&[])?;
        if let Some(errors) = self.compile_errors()? {
            bail!("the copy does not compile, with no fault in it:\n{errors}");
        }
        let catchers: BTreeSet<_> = faults.iter().map(|fault| &fault.caught_by).collect();
        for id in catchers {
            if let Some(judged) = self.objection(&[named(&self.rules, id)?])? {
                bail!("with no fault in the copy, {judged}");
            }
        }
        Ok(())
    }

    pub fn seed(&self, fault: &Fault) -> Result<Result<(), Escape>> {
        self.try_seeding(fault)
            .with_context(|| format!("fault `{}`", fault.id))
    }

    fn try_seeding(&self, fault: &Fault) -> Result<Result<(), Escape>> {
        self.copy.edit(&fault.edits)?;
        if let Some(errors) = self.compile_errors()? {
            return Ok(Err(Escape::DoesNotCompile(errors)));
        }
        let catcher = self
            .judge(&[named(&self.rules, &fault.caught_by)?])?
            .pop()
            .context("its rule did not run")?;
        if let Err(escape) = catcher.catches(&fault.says) {
            return Ok(Err(escape));
        }
        let objection = match fault.only {
            None => None,
            Some(Only::Behaviour) => {
                let readers = self.rules.iter().filter(|rule| rule.reads_for_a_record());
                self.objection(&readers.collect::<Vec<_>>())?
            }
            Some(Only::Source) => self.objection(&[named(&self.rules, CONFORMANCE)?])?,
        };
        Ok(objection.map(Escape::AlsoSeen).map_or(Ok(()), Err))
    }

    fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.copy.root());
        command
            .env("CARGO_TARGET_DIR", &self.target)
            .env("CARGO_BUILD_BUILD_DIR", &self.target);
        command
    }

    fn compile_errors(&self) -> Result<Option<String>> {
        let mut cargo = self.command("cargo");
        cargo.args(["check", "--quiet", "--workspace", "--all-features"]);
        let output = cargo.output().context("cannot run `cargo`")?;
        Ok(
            (!output.status.success())
                .then(|| String::from_utf8_lossy(&output.stderr).into_owned()),
        )
    }

    /// The first of `rules` that does not pass.
    fn objection(&self, rules: &[&Rule]) -> Result<Option<Judged>> {
        let mut judged = self.judge(rules)?.into_iter();
        Ok(judged.find(|judged| judged.verdict != Verdict::Pass))
    }

    fn judge(&self, rules: &[&Rule]) -> Result<Vec<Judged>> {
        #[derive(Deserialize)]
        struct Report {
            rules: Vec<Judged>,
        }
        let mut checker = self.command(self.checker);
        // `verify` would also fail a source rule for a mutant that survives, which is no catch.
        let runs = rules.iter().any(|rule| rule.is_command());
        checker.args([
            if runs { "verify" } else { "check" },
            "--strict",
            "--format",
            "json",
        ]);
        for rule in rules {
            checker.arg("--rule").arg(&rule.id);
        }
        let output = checker.output().context("cannot run the checker")?;
        if !matches!(output.status.code(), Some(0 | 1)) {
            let errors = String::from_utf8_lossy(&output.stderr);
            bail!("the checker gave no verdict ({}):\n{errors}", output.status);
        }
        let report: Report = serde_json::from_slice(&output.stdout)?;
        Ok(report.rules)
    }
}

impl Judged {
    fn catches(self, says: &str) -> Result<(), Escape> {
        if self.verdict != Verdict::Fail {
            Err(Escape::NotFailed(self))
        } else if !self.texts().any(|text| text.contains(says)) {
            Err(Escape::OtherReason(self))
        } else {
            Ok(())
        }
    }

    fn texts(&self) -> impl Iterator<Item = &String> {
        self.findings
            .iter()
            .flat_map(|finding| std::iter::once(&finding.message).chain(&finding.output))
    }
}

impl fmt::Display for Judged {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verdict = match self.verdict {
            Verdict::Pass => "passes",
            Verdict::Fail => "fails",
            Verdict::Unproven => "is unproven",
        };
        write!(f, "`{}` {verdict}", self.id)?;
        self.texts().try_for_each(|text| write!(f, "\n{text}"))
    }
}

impl fmt::Display for Escape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Escape::DoesNotCompile(errors) => write!(f, "It does not compile:\n{errors}"),
            Escape::NotFailed(judged) => write!(f, "It is not caught: {judged}"),
            Escape::OtherReason(judged) => write!(f, "No finding has the text of `says`: {judged}"),
            Escape::AlsoSeen(judged) => write!(f, "Its `only` is not true: {judged}"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn outcome(verdict: &str, output: &str) -> Result<(), Escape> {
        let findings = [serde_json::json!({ "message": "`cargo test` failed", "output": output })];
        let judged = serde_json::json!({ "id": "rule", "verdict": verdict, "findings": findings });
        Judged::deserialize(judged).unwrap().catches("view.tokens")
    }

    #[test]
    fn only_a_failure_for_the_stated_reason_is_a_catch() {
        assert!(outcome("fail", "differs: view.tokens.4").is_ok());
        assert!(matches!(
            outcome("fail", "no space left on device"),
            Err(Escape::OtherReason(_))
        ));
        assert!(matches!(
            outcome("unproven", "view.tokens"),
            Err(Escape::NotFailed(_))
        ));
        assert!(matches!(
            outcome("pass", "view.tokens"),
            Err(Escape::NotFailed(_))
        ));
    }
}
