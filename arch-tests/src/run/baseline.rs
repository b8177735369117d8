//! The ratchet: a file of old findings, which are counted while any new one fails.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Project, Results, RuleResult};
use crate::diagnostic::{Error, Problem, TextFile};
use crate::rules::Finding;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

/// One line of the baseline: a finding's identity, and how many findings have it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BaselineEntry {
    /// The rule's id.
    pub rule: String,
    /// As in [`Finding::item`].
    pub item: String,
    /// As in [`Finding::target`].
    pub target: String,
    /// How many.
    pub count: usize,
}

type Identity = (String, String, String);

fn identity(rule: &str, finding: &Finding) -> Identity {
    (
        rule.to_owned(),
        finding.item.clone(),
        finding.target.clone(),
    )
}

fn entry((rule, item, target): Identity, count: usize) -> BaselineEntry {
    BaselineEntry {
        rule,
        item,
        target,
        count,
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Baseline {
    counts: BTreeMap<Identity, usize>,
}

/// What `arch-tests baseline` did, in numbers of findings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Change {
    pub added: usize,
    pub dropped: usize,
    pub total: usize,
}

impl Baseline {
    /// The project's baseline, if it has one.
    pub fn read(project: &Project) -> Result<Option<Self>, Error> {
        let path = project.baseline_path();
        path.exists()
            .then(|| Self::parse(&TextFile::read(&path, &project.name_of(&path))?))
            .transpose()
    }

    pub fn parse(file: &TextFile) -> Result<Self, Error> {
        let starts = file.text().split_inclusive('\n').scan(0, |start, line| {
            Some((
                std::mem::replace(start, *start + line.len()),
                line.trim_end(),
            ))
        });
        let mut lines = starts.filter(|(_, line)| !line.is_empty());
        let wrong = |(start, line): (usize, &str), what: String| {
            let problem = Problem::at(
                &file.place(start..start + line.len()),
                format!("cannot read the baseline `{}`: {what}", file.name()),
            );
            if line.starts_with("<<<<<<<") {
                problem.help("finish the merge: keep the lines of both sides, then run `arch-tests baseline`")
            } else {
                problem
            }
        };
        let first = lines.next().unwrap_or_default();
        match serde_json::from_str(first.1) {
            Ok(Header { version: VERSION }) => {}
            Ok(Header { version }) => {
                return Err(wrong(
                    first,
                    format!("it has version {version}, and this program reads version {VERSION}"),
                )
                .into());
            }
            Err(_) => {
                return Err(wrong(
                    first,
                    format!(r#"it must start with `{{"version":{VERSION}}}`"#),
                )
                .into());
            }
        }
        let mut counts = BTreeMap::new();
        for line in lines {
            let entry: BaselineEntry = serde_json::from_str(line.1).map_err(|_| {
                wrong(
                    line,
                    "this line is not an entry with `rule`, `item`, `target` and `count`".into(),
                )
            })?;
            // Where a merge kept both sides, the ratchet only tightens.
            let count = counts
                .entry((entry.rule, entry.item, entry.target))
                .or_insert(entry.count);
            *count = entry.count.min(*count);
        }
        Ok(Self { counts })
    }

    /// Moves old findings to `baselined`, and lists the entries that are fixed: those of the rules
    /// that ran, and of those that `is_removed`.
    pub(super) fn apply(&self, results: &mut Results, is_removed: impl Fn(&str) -> bool) {
        let mut left = self.counts.clone();
        for result in &mut results.rules {
            for finding in std::mem::take(&mut result.outcome.findings) {
                let identity = identity(&result.id, &finding);
                match left
                    .get_mut(&identity)
                    .filter(|_| !result.is_for_a_person(&finding))
                {
                    Some(0) => result.outcome.findings.push(one_too_many(finding, result)),
                    Some(count) => {
                        *count -= 1;
                        result.baselined.push(finding);
                    }
                    None => result.outcome.findings.push(finding),
                }
            }
        }
        let is_known =
            |rule: &str| results.rules.iter().any(|result| result.id == rule) || is_removed(rule);
        let fixed = left
            .into_iter()
            .filter(|((rule, ..), count)| *count > 0 && is_known(rule));
        results.fixed = fixed
            .map(|(identity, count)| entry(identity, count))
            .collect();
    }

    /// Drops what `results` show to be fixed and, if `accept_new`, adds their new findings.
    pub fn update(&mut self, results: &mut Results, accept_new: bool) -> Change {
        let mut change = Change::default();
        for fixed in results.fixed.drain(..) {
            if let Some(count) = self.counts.get_mut(&(fixed.rule, fixed.item, fixed.target)) {
                *count = count.saturating_sub(fixed.count);
                change.dropped += fixed.count;
            }
        }
        for result in &mut results.rules {
            let findings = std::mem::take(&mut result.outcome.findings);
            result.outcome.findings = findings
                .into_iter()
                .filter(|finding| !result.is_for_a_person(finding))
                .collect();
            for finding in result.outcome.findings.extract_if(.., |_| accept_new) {
                *self
                    .counts
                    .entry(identity(&result.id, &finding))
                    .or_default() += 1;
                change.added += 1;
                result.baselined.push(finding);
            }
        }
        self.counts.retain(|_, count| *count > 0);
        Change {
            total: self
                .counts
                .values()
                .fold(0, |total, count| total.saturating_add(*count)),
            ..change
        }
    }

    /// Replaces the file in one step, so that no reader ever sees half of it.
    pub fn write(&self, project: &Project) -> Result<(), Problem> {
        let path = project.baseline_path();
        self.replace(&path).map_err(|error| {
            Problem::new(format!(
                "cannot write `{}`: {error}",
                project.name_of(&path)
            ))
        })
    }

    fn replace(&self, path: &Path) -> io::Result<()> {
        // Made as any file is, since a temporary one could be read by its owner alone.
        let folder = path.parent().unwrap_or(path);
        let mut file = io::BufWriter::new(
            tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?,
        );
        writeln!(
            file,
            "{}",
            serde_json::to_string(&Header { version: VERSION })?
        )?;
        for (identity, &count) in &self.counts {
            writeln!(
                file,
                "{}",
                serde_json::to_string(&entry(identity.clone(), count))?
            )?;
        }
        let file = file.into_inner()?;
        file.as_file().sync_all()?;
        file.persist(path)?;
        Ok(())
    }
}

/// Findings with one identity can't be told apart, so the new one may be any of them.
fn one_too_many(finding: Finding, result: &RuleResult) -> Finding {
    let same = result
        .baselined
        .iter()
        .filter(|old| old.item == finding.item && old.target == finding.target);
    let lines: Vec<String> = same
        .map(|old| format!("{}:{}", old.place.file, old.place.line))
        .collect();
    if lines.is_empty() {
        return finding;
    }
    let note = format!(
        "the baseline allows only {} like this; the new one may instead be at {}",
        lines.len(),
        lines[..lines.len().min(5)].join(", ")
    );
    let help = finding
        .help
        .iter()
        .cloned()
        .chain([note])
        .collect::<Vec<_>>()
        .join("\n");
    finding.help(help)
}
