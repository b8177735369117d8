//! Decision records with the rules that enforce them, and the release checklist built on those.

use serde::Serialize;

use super::{Commit, Results, RuleResult, Run};
use crate::config::{Kind, Rule};
use crate::diagnostic::Error;
use crate::documents::{RecordId, Records};
use crate::rules::{self, Outcome, Verdict};

/// A decision record, and what enforces it.
#[derive(Clone, Debug, Serialize)]
pub struct Decision {
    pub id: String,
    pub title: String,
    pub status: Option<String>,
    pub superseded_by: Option<String>,
    pub rules: Vec<String>,
    /// Whether it has an *Enforcement* or *Confirmation* section.
    pub promises_enforcement: bool,
    pub file: String,
    pub line: u32,
}

impl Decision {
    pub fn list(records: &Records, rules: &[Rule]) -> Vec<Self> {
        let decisions = records.all().iter().map(|record| Self {
            id: record.id.to_string(),
            title: record.title.clone(),
            status: record.status.clone(),
            superseded_by: record.superseded_by.map(|id| id.to_string()),
            rules: rules::enforcing(rules, record.id)
                .map(|rule| rule.id.value.clone())
                .collect(),
            promises_enforcement: record.enforcement.is_some(),
            file: record.place.file.to_string(),
            line: record.place.line,
        });
        decisions.collect()
    }

    /// Such as "accepted" or "superseded by ADR-111".
    pub fn standing(&self) -> String {
        let status = self.status.as_deref().unwrap_or("no status");
        self.superseded_by
            .as_ref()
            .map_or(status.to_owned(), |successor| {
                format!("{status} by {successor}")
            })
    }
}

impl Run<'_> {
    /// The records that the rules with these `ids` enforce, or all if there are none.
    pub fn decisions_of(&self, ids: &[String]) -> Result<Vec<Decision>, Error> {
        let mut decisions = self.decisions()?;
        decisions.retain(|it| ids.is_empty() || it.rules.iter().any(|rule| ids.contains(rule)));
        Ok(decisions)
    }

    /// The records of the rule file's `decisions` rules.
    pub fn decisions(&self) -> Result<Vec<Decision>, Error> {
        let rules = &self.project.rule_file()?.rules;
        let sets = rules.iter().filter_map(|rule| match &rule.kind {
            Kind::Decisions(rule) => Some(rules::read_records(
                &self.documents,
                rule,
                &mut Outcome::default(),
            )),
            _ => None,
        });
        let mut decisions: Vec<Decision> = Error::gather(sets)?
            .iter()
            .flat_map(|records| Decision::list(records, rules))
            .collect();
        decisions.sort_by_key(|decision| {
            (
                RecordId::parse(&decision.id),
                decision.file.clone(),
                decision.line,
            )
        });
        decisions.dedup_by(|a, b| (&a.file, a.line) == (&b.file, b.line));
        Ok(decisions)
    }
}

/// Who vouches for a rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Checked,
    SignedOff,
    Failing,
    Open,
}

impl Standing {
    pub const ALL: [Self; 4] = [Self::Checked, Self::SignedOff, Self::Failing, Self::Open];

    pub fn of(result: &RuleResult) -> Self {
        let findings = &result.outcome.findings;
        match result.verdict() {
            Verdict::Pass if result.sign_offs.is_empty() => Self::Checked,
            Verdict::Pass => Self::SignedOff,
            _ if findings
                .iter()
                .all(|finding| result.is_for_a_person(finding)) =>
            {
                Self::Open
            }
            _ => Self::Failing,
        }
    }
}

/// The results of a release, by decision record.
pub struct Checklist<'a> {
    /// `None` outside a git repository.
    pub commit: Option<&'a Commit>,
    pub results: &'a Results,
    pub sections: Vec<Section<'a>>,
}

pub struct Section<'a> {
    /// `None` for the rules that name no record.
    pub id: Option<String>,
    /// `None` if the record is kept elsewhere.
    pub decision: Option<&'a Decision>,
    pub rules: Vec<&'a RuleResult>,
}

impl<'a> Checklist<'a> {
    pub fn new(
        commit: Option<&'a Commit>,
        results: &'a Results,
        decisions: &'a [Decision],
    ) -> Self {
        let mut sections: Vec<Section<'a>> = decisions
            .iter()
            .map(|decision| Section {
                id: Some(decision.id.clone()),
                decision: Some(decision),
                rules: Vec::new(),
            })
            .collect();
        for result in &results.rules {
            let ids = result
                .adr
                .iter()
                .map(|adr| Some(RecordId::parse(adr).map_or(adr.clone(), |id| id.to_string())));
            for id in ids.chain(result.adr.is_empty().then_some(None)) {
                match sections.iter_mut().find(|section| section.id == id) {
                    Some(section) => section.rules.push(result),
                    None => sections.push(Section {
                        id,
                        decision: None,
                        rules: vec![result],
                    }),
                }
            }
        }
        sections.sort_by_key(|section| {
            (
                section.id.is_none(),
                section.id.as_deref().and_then(RecordId::parse),
            )
        });
        Self {
            commit,
            results,
            sections,
        }
    }

    pub fn count(&self, standing: Standing) -> usize {
        self.results
            .rules
            .iter()
            .filter(|result| Standing::of(result) == standing)
            .count()
    }
}
