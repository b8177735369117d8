//! The `decisions` rule: records are consistent, and those that promise enforcement have a rule.

use std::collections::BTreeSet;

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;

use super::{Finding, Outcome, Step, Witness, named_files};
use crate::config::{Decisions, Rule, Text};
use crate::diagnostic::{Error, Place, Problem, count};
use crate::documents::{Documents, Record, RecordId, Records, Relation};

/// The records that a `decisions` rule covers.
pub fn read_records(
    documents: &Documents,
    rule: &Decisions,
    outcome: &mut Outcome,
) -> Result<Records, Error> {
    let files = named_files::files(documents, &rule.files, outcome)?;
    let records = Records::of(files.iter().map(|document| &**document));
    if let ([], [glob, ..]) = (records.all(), &rule.files[..]) {
        let problem = glob.problem(format!(
            "`{glob}` holds no decision record, so there is nothing to check"
        ));
        return Err(problem.help("a record has a title such as `ADR-7: Title`, or a file name such as `0007-title.md`").into());
    }
    Ok(records)
}

/// The rules whose `adr` names `record`.
pub fn enforcing(rules: &[Rule], record: RecordId) -> impl Iterator<Item = &Rule> {
    rules.iter().filter(move |rule| {
        rule.adr
            .iter()
            .any(|adr| RecordId::parse(adr) == Some(record))
    })
}

pub(super) fn check(
    documents: &Documents,
    rules: &[Rule],
    rule: &Decisions,
) -> Result<Outcome, Error> {
    let mut outcome = Outcome::default();
    let elsewhere: BTreeSet<RecordId> = Error::gather(rule.elsewhere.iter().map(record_id))?
        .into_iter()
        .collect();
    let records = read_records(documents, rule, &mut outcome)?;
    let exists = |id| records.get(id).is_some() || elsewhere.contains(&id);
    let findings = &mut outcome.findings;
    findings.extend(repeated_ids(&records));
    findings.extend(circles(&records));
    let mut promises = 0;
    for record in records.all() {
        let dangling = record
            .links
            .iter()
            .filter(|link| link.relation != Relation::Supersedes && !exists(link.to));
        findings.extend(dangling.map(|link| {
            let message = format!(
                "{} {} {}, which does not exist",
                record.id, link.relation, link.to
            );
            Finding::fail(
                link.place.clone(),
                record.id.to_string(),
                link.to.to_string(),
                message,
            )
            .help(ELSEWHERE)
        }));
        let Some(section) = record.enforcement.as_ref().filter(|_| record.is_accepted()) else {
            continue;
        };
        promises += 1;
        let by: Vec<Step> = enforcing(rules, record.id)
            .map(|rule| Step::new(rule.id.place.clone(), "by this rule"))
            .collect();
        if by.is_empty() {
            let message = format!("{} promises enforcement, and no rule gives it", record.id);
            let finding = Finding::fail(
                section.clone(),
                record.id.to_string(),
                "enforcement",
                message,
            );
            findings.push(finding.help(format!(
                "add `adr = \"{}\"` to each rule that enforces it",
                record.id
            )));
        } else {
            outcome.witnesses.push(Witness {
                message: format!("{} is enforced", record.id),
                trace: by,
            });
        }
    }
    for (rule, adr) in rules
        .iter()
        .flat_map(|rule| rule.adr.iter().map(move |adr| (rule, adr)))
    {
        let id = RecordId::parse(adr);
        let fail = |message| {
            Finding::fail(
                adr.place.clone(),
                &rule.id.value,
                id.map_or(adr.value.clone(), |id| id.to_string()),
                message,
            )
        };
        if !id.is_some_and(exists) {
            findings.push(
                fail(format!(
                    "the rule `{}` enforces {adr}, which does not exist",
                    rule.id
                ))
                .help(ELSEWHERE),
            );
        } else if let Some(record) = id
            .and_then(|id| records.get(id))
            .filter(|record| record.is_superseded())
        {
            let finding = fail(format!(
                "the rule `{}` enforces {}, which is superseded{}",
                rule.id,
                record.id,
                successors(&records, record)
            ));
            findings.push(
                finding
                    .trace([Step::new(record.place.clone(), "the superseded record")])
                    .help("name the record that stands now, or remove the rule"),
            );
        }
    }
    outcome.checked = format!(
        "{}, of which {promises} accepted and promising enforcement",
        count(records.all().len(), "record")
    );
    Ok(outcome)
}

const ELSEWHERE: &str =
    "correct the id, or list it in `elsewhere` if the record is kept somewhere else";

fn record_id(text: &Text) -> Result<RecordId, Problem> {
    RecordId::parse(text).ok_or_else(|| {
        text.problem(format!("`{text}` is not the id of a record"))
            .help("write it as `ADR-7`")
    })
}

/// " by ADR-002, and that by ADR-005"
fn successors(records: &Records, record: &Record) -> String {
    let mut chain: Vec<RecordId> = Vec::new();
    let mut next = record.superseded_by;
    while let Some(id) = next.filter(|id| !chain.contains(id)) {
        chain.push(id);
        next = records.get(id).and_then(|record| record.superseded_by);
    }
    chain
        .iter()
        .map(|id| format!(" by {id}"))
        .collect::<Vec<_>>()
        .join(", and that")
}

fn repeated_ids(records: &Records) -> impl Iterator<Item = Finding> {
    let pairs = records
        .all()
        .windows(2)
        .filter(|pair| pair[0].id == pair[1].id);
    pairs.map(|pair| {
        let id = pair[1].id.to_string();
        Finding::fail(
            pair[1].place.clone(),
            &id,
            "unique id",
            format!("two records have the id {id}"),
        )
        .trace([Step::new(pair[0].place.clone(), "the other one")])
    })
}

fn circles(records: &Records) -> Vec<Finding> {
    let successions = records.successions();
    let graph: DiGraphMap<RecordId, &Place> = successions
        .iter()
        .map(|(old, new, place)| (*old, *new, place))
        .collect();
    let circles = kosaraju_scc(&graph).into_iter().filter_map(|members| {
        let members: BTreeSet<RecordId> = members.into_iter().collect();
        let inside = members
            .iter()
            .flat_map(|&old| graph.edges(old))
            .filter(|(_, new, _)| members.contains(new));
        let steps: Vec<Step> = inside
            .map(|(old, new, &place)| {
                Step::new(place.clone(), format!("{old} is superseded by {new}"))
            })
            .collect();
        let names: Vec<String> = members.iter().map(RecordId::to_string).collect();
        let message = format!("records are superseded in a circle: {}", names.join(", "));
        Some(Finding::fail(steps.first()?.place.clone(), &names[0], "circle", message).trace(steps))
    });
    circles.collect()
}
