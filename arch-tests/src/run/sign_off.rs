//! Sign-offs, kept as git notes so that recording one changes neither the commit nor the tree.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Results, RuleResult};
use crate::diagnostic::Problem;
use crate::git::Git;
use crate::rules::Finding;

const NOTES: &str = "--ref=refs/notes/arch-tests";
const VERSION: u32 = 1;

/// One person's answer to one question of one rule, for one commit.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SignOff {
    version: u32,
    /// The commit's full id. Git can copy a note to an amended commit, and this tells them apart.
    pub commit: String,
    /// The rule's id.
    pub rule: String,
    /// What the person confirmed.
    pub confirms: String,
    /// Their name.
    pub by: String,
}

/// The commit that is checked out.
#[derive(Clone, Debug, Serialize)]
pub struct Commit {
    pub id: String,
    /// Tracked files that differ from it.
    pub changed: usize,
    /// Files that git neither tracks nor ignores.
    pub untracked: usize,
}

impl Commit {
    pub fn current(root: &Path) -> Result<Self, Problem> {
        let git = Git::at(root);
        let id = git.resolve("HEAD^{commit}").ok_or_else(|| {
            Problem::new(
                "there is no commit: this is not a git repository, or nothing is committed yet",
            )
        })?;
        let status = git.run(&["status", "--porcelain", "--untracked-files=normal"])?;
        let untracked = status.lines().filter(|line| line.starts_with("??")).count();
        Ok(Self {
            id,
            changed: status.lines().count() - untracked,
            untracked,
        })
    }

    pub fn is_dirty(&self) -> bool {
        self.changed + self.untracked > 0
    }

    fn sign_offs(&self, root: &Path) -> Result<Vec<SignOff>, Problem> {
        let notes = Git::at(root)
            .run(&["notes", NOTES, "show", &self.id])
            .unwrap_or_default();
        let lines = notes
            .lines()
            .filter(|line| !line.trim().is_empty())
            .map(|line| {
                let sign_off = serde_json::from_str::<SignOff>(line)
                    .ok()
                    .filter(|sign_off| {
                        sign_off.version == VERSION && !sign_off.by.trim().is_empty()
                    });
                sign_off.ok_or_else(|| {
                    Problem::new(format!(
                        "this commit has a note that is not a sign-off of version {VERSION}: {line}"
                    ))
                    .help(format!("`git notes {NOTES} edit` opens it"))
                })
            });
        let sign_offs: Vec<SignOff> = lines.collect::<Result<_, _>>()?;
        Ok(sign_offs
            .into_iter()
            .filter(|sign_off| sign_off.commit == self.id)
            .collect())
    }

    /// Closes the questions that were signed off. With tracked files changed, what was checked is
    /// not this commit, and they stay open.
    pub fn apply_sign_offs(&self, root: &Path, results: &mut Results) -> Result<(), Problem> {
        let sign_offs = self.sign_offs(root)?;
        for result in &mut results.rules {
            for finding in std::mem::take(&mut result.outcome.findings) {
                let answers = |sign_off: &&SignOff| {
                    sign_off.rule == result.id
                        && result.is_for_a_person(&finding)
                        && sign_off.confirms == question(result, &finding)
                };
                let answers: Vec<SignOff> = sign_offs.iter().filter(answers).cloned().collect();
                match answers.first() {
                    None => result.outcome.findings.push(finding),
                    Some(answer) if self.changed > 0 => {
                        let message = format!(
                            "{} signed this off for the commit, but the tree has changes that are not in it",
                            answer.by
                        );
                        result.outcome.findings.push(
                            Finding { message, ..finding }.help("commit or undo the changes"),
                        );
                    }
                    Some(_) => result.sign_offs.extend(answers),
                }
            }
        }
        Ok(())
    }

    /// Records that `by` confirms each open question of `result`, and returns those sign-offs.
    pub fn sign(
        &self,
        root: &Path,
        result: &RuleResult,
        by: &str,
    ) -> Result<Vec<SignOff>, Problem> {
        let by = by.split_whitespace().collect::<Vec<_>>().join(" ");
        if by.is_empty() {
            return Err(Problem::new("a sign-off needs a name").help("give it with `--by NAME`"));
        }
        let open = result
            .outcome
            .findings
            .iter()
            .filter(|finding| result.is_for_a_person(finding));
        let sign_offs: Vec<SignOff> = open
            .map(|finding| SignOff {
                version: VERSION,
                commit: self.id.clone(),
                rule: result.id.clone(),
                confirms: question(result, finding),
                by: by.clone(),
            })
            .collect();
        if sign_offs.is_empty() {
            return Err(Problem::new(format!(
                "the rule `{}` has no question for a person",
                result.id
            )));
        }
        // Git wants an author for the note, even where none is configured.
        let address =
            std::env::var_os("EMAIL").unwrap_or_else(|| "sign-off@arch-tests.invalid".into());
        let git = Git::at(root)
            .with("GIT_AUTHOR_NAME", &by)
            .with("GIT_COMMITTER_NAME", &by)
            .with("EMAIL", address);
        let recorded = self.sign_offs(root)?;
        for sign_off in sign_offs
            .iter()
            .filter(|sign_off| !recorded.contains(sign_off))
        {
            let line =
                serde_json::to_string(sign_off).map_err(|error| Problem::new(error.to_string()))?;
            git.run(&["notes", NOTES, "append", "--message", &line, &self.id])?;
        }
        Ok(sign_offs)
    }
}

/// What signing `finding` off confirms. If the rule comes to ask something else, so does this.
fn question(result: &RuleResult, finding: &Finding) -> String {
    match result.kind {
        "manual" => result.outcome.checked.clone(),
        _ => format!("`{}` is identical to its revision", finding.item),
    }
}
