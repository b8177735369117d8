//! The `quantities` rule: the registry is complete, and agrees with the constants in the code.

use std::collections::BTreeMap;

use super::{Finding, Outcome, Step, named_files};
use crate::config::Quantities;
use crate::diagnostic::{Error, count};
use crate::documents::{Documents, Entry, Registry};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Job {
    Abuse,
    Cost,
}

impl Job {
    fn of(entry: &Entry) -> Option<Self> {
        let job = entry.job.as_ref()?.text.to_lowercase();
        [Self::Abuse, Self::Cost]
            .into_iter()
            .find(|known| job.strip_suffix(" bound").unwrap_or(&job) == known.name())
    }

    fn name(self) -> &'static str {
        match self {
            Self::Abuse => "abuse",
            Self::Cost => "cost",
        }
    }
}

/// `check_code` is called only if some entry names a constant, since it needs the Rust source.
pub(super) fn check(
    documents: &Documents,
    rule: &Quantities,
    check_code: impl FnOnce(&[&Entry], &mut Outcome) -> Result<(), Error>,
) -> Result<Outcome, Error> {
    let mut outcome = Outcome::default();
    let document = named_files::file(documents, "registry", &rule.registry, &mut outcome)?;
    let registry =
        Registry::of(&document).map_err(|problem| named_files::blame(&rule.registry, problem))?;
    if registry.entries.is_empty() {
        return Err(rule
            .registry
            .problem(format!(
                "the table in `{}` has no rows, so there is nothing to check",
                rule.registry
            ))
            .into());
    }
    let mut first_with_id = BTreeMap::new();
    let mut resources: BTreeMap<String, Vec<&Entry>> = BTreeMap::new();
    for entry in &registry.entries {
        outcome.findings.extend(faults_of(entry));
        if let Some(first) = entry.id.and_then(|id| first_with_id.insert(id, entry)) {
            let finding = fail(
                entry,
                "unique id",
                format!("two rows have the id {}", entry.label),
            );
            outcome
                .findings
                .push(finding.trace([Step::new(first.place.clone(), "the other one")]));
        }
        if let Some(resource) = &entry.resource {
            let name = resource
                .text
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" ");
            resources
                .entry(name.to_lowercase())
                .or_default()
                .push(entry);
        }
    }
    for (resource, bounds) in &resources {
        let missing = [Job::Abuse, Job::Cost]
            .into_iter()
            .filter(|job| !bounds.iter().any(|entry| Job::of(entry) == Some(*job)));
        outcome.findings.extend(missing.map(|job| {
            let message = format!("the resource `{resource}` has no {} bound", job.name());
            let finding = Finding::fail(bounds[0].place.clone(), resource, job.name(), message);
            finding.help("each resource has one row for abuse and one for cost; the cost bound may be `Pending`")
        }));
    }
    let in_code: Vec<&Entry> = registry
        .entries
        .iter()
        .filter(|entry| entry.code.is_some())
        .collect();
    if !in_code.is_empty() {
        check_code(&in_code, &mut outcome)?;
    }
    outcome.checked = format!(
        "{}, {} and {}",
        count(registry.entries.len(), "row"),
        count(resources.len(), "resource"),
        count(in_code.len(), "constant")
    );
    Ok(outcome)
}

fn fail(entry: &Entry, target: &str, message: String) -> Finding {
    Finding::fail(entry.place.clone(), &entry.label, target, message)
}

fn faults_of(entry: &Entry) -> Vec<Finding> {
    let label = &entry.label;
    let mut faults = Vec::new();
    if entry.id.is_none() {
        faults.push(
            fail(
                entry,
                "id",
                format!("the row `{label}` has no id that can be cited"),
            )
            .help("an id looks like `Q-034` or `Q-015b`"),
        );
    }
    if entry.value.is_none() && !entry.is_pending {
        faults.push(
            fail(entry, "value", format!("{label} has no value"))
                .help("give it one, or the status `Pending`"),
        );
    }
    match (Job::of(entry), &entry.job) {
        (Some(Job::Abuse), _) => {
            if entry.is_pending {
                faults.push(
                    fail(
                        entry,
                        "status",
                        format!("the abuse bound {label} is pending"),
                    )
                    .help("until it is decided, the resource has no protection"),
                );
            }
            if entry.metric.is_none() {
                faults.push(
                    fail(
                        entry,
                        "metric",
                        format!("the abuse bound {label} names no metric"),
                    )
                    .help("in `Metric`, name the one that rises under attack"),
                );
            }
        }
        (None, written) if entry.resource.is_some() => {
            let job = written
                .as_ref()
                .map_or("no job".to_owned(), |job| format!("the job `{}`", job.text));
            faults.push(
                fail(entry, "job", format!("the bound {label} has {job}"))
                    .help("a bound has exactly one job: `abuse` or `cost`"),
            );
        }
        _ => {}
    }
    faults
}
