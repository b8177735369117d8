//! What a run gives, ready to be shown in any format.

use serde::Serialize;

use super::{BaselineEntry, Coverage, SignOff};
use crate::config::{Evidence, Rule};
use crate::diagnostic::Place;
use crate::mutate::Trials;
use crate::rules::{Finding, Outcome, Verdict};

/// The results of one run.
#[derive(Clone, Debug, Default)]
pub struct Results {
    /// In the order of the rule file.
    pub rules: Vec<RuleResult>,
    /// What the baseline allows and is no longer found.
    pub fixed: Vec<BaselineEntry>,
    /// How much of the source that was read could be resolved.
    pub coverage: Option<Coverage>,
    /// How many rules are left to a later command: `verify` or `release`.
    pub left_for_later: usize,
}

/// The result of one rule.
#[derive(Clone, Debug)]
pub struct RuleResult {
    /// The rule's id.
    pub id: String,
    /// Its kind, as the rule file spells it.
    pub kind: &'static str,
    /// What rules of that kind demand.
    pub about: &'static str,
    /// What it looks at.
    pub evidence: Evidence,
    /// The decision records that it enforces.
    pub adr: Vec<String>,
    /// Why it matters.
    pub why: Option<String>,
    /// Its `findings` are those that count: neither waived nor in the baseline.
    pub outcome: Outcome,
    /// The findings that a waiver excuses.
    pub waived: Vec<Waived>,
    /// The findings that the baseline allows.
    pub baselined: Vec<Finding>,
    /// The people who answered what the machine could not.
    pub sign_offs: Vec<SignOff>,
    /// Its mutants, if they were tried. Each survivor is also a finding.
    pub trials: Option<Trials>,
}

/// A finding that a comment in the source excuses.
#[derive(Clone, Debug, Serialize)]
pub struct Waived {
    /// What is excused.
    #[serde(flatten)]
    pub finding: Finding,
    /// The waiver's reason.
    pub reason: String,
    /// Where the waiver is.
    pub waiver: Place,
}

/// The totals of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// Rules that hold.
    pub passed: usize,
    /// Rules that are broken.
    pub failed: usize,
    /// Rules that could not be settled.
    pub unproven: usize,
    /// Findings that waivers excuse.
    pub waived: usize,
    /// Findings that the baseline allows.
    pub baselined: usize,
    /// Findings in the baseline that are gone.
    pub fixed: usize,
}

impl RuleResult {
    pub(super) fn new(rule: &Rule, mut outcome: Outcome) -> Self {
        outcome.findings.sort();
        outcome.findings.dedup();
        Self {
            id: rule.id.value.clone(),
            kind: rule.kind.name(),
            about: rule.kind.about(),
            evidence: rule.kind.evidence(),
            adr: rule.adr.iter().map(|adr| adr.value.clone()).collect(),
            why: rule.why.as_ref().map(|why| why.value.clone()),
            outcome,
            waived: Vec::new(),
            baselined: Vec::new(),
            sign_offs: Vec::new(),
            trials: None,
        }
    }

    /// The worst verdict of the findings that count.
    pub fn verdict(&self) -> Verdict {
        self.outcome.verdict()
    }

    /// Whether `finding` is a question for a person, and not a fault.
    pub fn is_for_a_person(&self, finding: &Finding) -> bool {
        self.evidence == Evidence::Release && finding.verdict == Verdict::Unproven
    }
}

impl Results {
    /// Whether every rule holds.
    pub fn passed(&self) -> bool {
        self.rules
            .iter()
            .all(|rule| rule.verdict() == Verdict::Pass)
    }

    /// The totals.
    pub fn summary(&self) -> Summary {
        let with = |verdict| {
            self.rules
                .iter()
                .filter(|rule| rule.verdict() == verdict)
                .count()
        };
        Summary {
            passed: with(Verdict::Pass),
            failed: with(Verdict::Fail),
            unproven: with(Verdict::Unproven),
            waived: self.rules.iter().map(|rule| rule.waived.len()).sum(),
            baselined: self.rules.iter().map(|rule| rule.baselined.len()).sum(),
            fixed: self.fixed.iter().map(|entry| entry.count).sum(),
        }
    }
}
