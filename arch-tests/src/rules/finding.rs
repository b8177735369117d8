//! What checking a rule gives: findings and evidence, as plain data.

use std::collections::BTreeMap;
use std::fmt;

use serde::Serialize;

use crate::diagnostic::Place;

/// Whether a rule holds. The worse verdict is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// The rule holds.
    Pass,
    /// The answer depends on something that the analysis could not resolve.
    Unproven,
    /// There is a path that breaks the rule.
    Fail,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Pass => "pass",
            Self::Unproven => "unproven",
            Self::Fail => "fail",
        })
    }
}

/// One fault, or one doubt that keeps a rule from passing.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Finding {
    /// The offending place. A waiver goes on this line, or above it.
    #[serde(flatten)]
    pub place: Place,
    /// The function, type, module or document at fault. With the rule's id and `target`, this is
    /// the finding's identity, so neither holds a position.
    pub item: String,
    /// What it misses or wrongly reaches: a path, or a quantity's text.
    pub target: String,
    /// `Fail` or `Unproven`.
    pub verdict: Verdict,
    /// One line, in lower case, with names in backticks.
    pub message: String,
    /// The path that leads to the fault, from its start. It may end at `place`.
    pub trace: Vec<Step>,
    /// How to mend it, or how to settle the doubt.
    pub help: Option<String>,
    /// The end of what a failed command printed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub output: Option<String>,
}

impl Finding {
    /// A fault of `item` with regard to `target`.
    pub fn fail(
        place: Place,
        item: impl Into<String>,
        target: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            place,
            item: item.into(),
            target: target.into(),
            verdict: Verdict::Fail,
            message: message.into(),
            trace: Vec::new(),
            help: None,
            output: None,
        }
    }

    /// A doubt about `item` with regard to `target`. Say how to settle it with [`Self::help`].
    pub fn unproven(
        place: Place,
        item: impl Into<String>,
        target: impl Into<String>,
        message: impl Into<String>,
    ) -> Self {
        Self {
            verdict: Verdict::Unproven,
            ..Self::fail(place, item, target, message)
        }
    }

    /// Adds steps to the path.
    pub fn trace(mut self, steps: impl IntoIterator<Item = Step>) -> Self {
        self.trace.extend(steps);
        self
    }

    /// Says how to mend it.
    pub fn help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }
}

/// One step of a path.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Step {
    /// Where it happens.
    #[serde(flatten)]
    pub place: Place,
    /// What happens there.
    pub message: String,
}

impl Step {
    /// What happens at `place`.
    pub fn new(place: Place, message: impl Into<String>) -> Self {
        Self {
            place,
            message: message.into(),
        }
    }
}

/// All that checking one rule gives.
#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// In any order; the runner sorts them and drops exact repeats.
    pub findings: Vec<Finding>,
    /// One line on what was checked, such as "3 functions call `flush` on every path".
    pub checked: String,
    /// The figures in that line, by name, for rules that publish some.
    pub counts: BTreeMap<&'static str, usize>,
    /// Worth knowing whatever the verdict, such as an external selector that matched no use.
    pub notes: Vec<String>,
    /// What each selector matched. Needed only when the run explains.
    pub matches: Vec<Matched>,
    /// The paths that satisfy the rule. Needed only when the run explains.
    pub witnesses: Vec<Witness>,
}

impl Outcome {
    /// The worst verdict of the findings.
    pub fn verdict(&self) -> Verdict {
        let verdicts = self.findings.iter().map(|finding| finding.verdict);
        verdicts.max().unwrap_or(Verdict::Pass)
    }
}

/// What one selector or glob of a rule matched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Matched {
    /// The key that it was written under, such as `from`.
    pub key: &'static str,
    /// As written.
    pub selector: String,
    /// What it stands for.
    pub items: Vec<MatchedItem>,
}

/// An item or file that a selector matched.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct MatchedItem {
    /// Its full path.
    pub path: String,
    /// Where it is declared, if that is in the workspace.
    #[serde(flatten)]
    pub place: Option<Place>,
}

/// A path that shows why a rule holds.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Witness {
    /// What the path shows, such as "`handle` calls `flush`".
    pub message: String,
    /// The path, from its start.
    pub trace: Vec<Step>,
}
