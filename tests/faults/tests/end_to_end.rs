//! Edits a copy of the model, and sees the right rule of `arch-tests.toml` fail with the right path.

use arch_tests::{Architecture, Error, Format, Results, Verdict};
use faults::{Edit, WorkingCopy, catalogue, rules};
use std::collections::BTreeSet;
use tempfile::TempDir;

const BOTH_PATHS: &str = "model-revocation-reaches-both-paths";
const JOB_START: &str = "model-export-is-checked-at-job-start";
const REPLAY: &str = "model-replay-is-deterministic";

struct Edited(TempDir);

impl Edited {
    fn with(edits: &[Edit]) -> Edited {
        let folder = tempfile::tempdir().unwrap();
        WorkingCopy::at(folder.path()).unwrap().edit(edits).unwrap();
        Edited(folder)
    }

    fn with_fault(id: &str) -> Edited {
        let fault = catalogue()
            .unwrap()
            .into_iter()
            .find(|fault| fault.id == id);
        Edited::with(&fault.expect("a fault of the catalogue").edits)
    }

    fn check(&self, rule: &str) -> Result<Results, Error> {
        Architecture::at(self.0.path()).check_id(rule)
    }

    /// Of the three membership invariants, only `rule` breaks. Each of its findings is about
    /// `target`, and one has a path that passes through the source lines of `path`, in order.
    #[track_caller]
    fn assert_breaks(&self, rule: &str, target: &str, path: &[&str]) {
        for other in [BOTH_PATHS, JOB_START, REPLAY]
            .into_iter()
            .filter(|other| *other != rule)
        {
            Architecture::at(self.0.path()).assert_id(other);
        }
        let results = self.check(rule).unwrap();
        let shown = results.render(Format::Text);
        assert_eq!(results.rules[0].verdict(), Verdict::Fail, "{shown}");
        let findings = &results.rules[0].outcome.findings;
        assert!(
            findings
                .iter()
                .all(|finding| finding.message.contains(target)),
            "{shown}"
        );
        let follows_the_path = findings.iter().any(|finding| {
            let mut places = finding
                .trace
                .iter()
                .map(|step| &step.place)
                .chain([&finding.place]);
            path.iter()
                .all(|line| places.any(|place| place.source.contains(line)))
        });
        assert!(follows_the_path, "{shown}");
        assert!(shown.contains("ADR-104"), "{shown}");
    }
}

#[test]
fn the_unedited_model_passes() {
    let copy = Edited::with(&[]);
    for rule in [BOTH_PATHS, JOB_START, REPLAY] {
        Architecture::at(copy.0.path()).assert_id(rule);
    }
}

const HANDLED: [&str; 2] = ["RoomEvent::ParticipantRevoked", "self.propagate("];

#[test]
fn the_invalidation_is_removed() {
    Edited::with_fault("model-invalidation-removed").assert_breaks(
        BOTH_PATHS,
        "TokenStore::invalidate",
        &HANDLED,
    );
}

#[test]
fn the_withdrawal_is_removed() {
    Edited::with_fault("model-withdrawal-removed").assert_breaks(
        BOTH_PATHS,
        "Exports::withdraw",
        &HANDLED,
    );
}

#[test]
fn the_withdrawal_is_put_behind_a_condition() {
    let path = [HANDLED[0], HANDLED[1], "if fault.is_none()"];
    Edited::with_fault("model-withdrawal-behind-a-condition").assert_breaks(
        BOTH_PATHS,
        "Exports::withdraw",
        &path,
    );
}

const STARTED: [&str; 3] = ["self.attempt(", "self.start_export(", "self.exports.start("];

#[test]
fn the_entitlement_check_is_moved_to_the_request() {
    Edited::with_fault("model-check-moved-to-the-request").assert_breaks(
        JOB_START,
        "Exports::start",
        &STARTED,
    );
}

#[test]
fn the_answer_of_the_entitlement_check_is_ignored() {
    Edited::with_fault("model-answer-ignored").assert_breaks(JOB_START, "Exports::start", &STARTED);
}

#[test]
fn a_clock_is_read_three_calls_below_apply() {
    let path = [
        "self.supersede(",
        "Self::is_due(",
        "Self::millis()",
        "SystemTime::now()",
    ];
    Edited::with_fault("model-clock-below-apply").assert_breaks(REPLAY, "SystemTime::now", &path);
}

#[test]
fn replay_iterates_in_hash_order() {
    Edited::with_fault("model-replay-in-hash-order").assert_breaks(
        REPLAY,
        "order",
        &["for event in distinct"],
    );
}

#[test]
fn renaming_a_function_that_a_rule_names_is_an_error_with_a_suggestion() {
    let rename = |file: &str, before: &str| Edit {
        file: file.into(),
        find: format!("{before}invalidate("),
        replace: format!("{before}invalidate_all("),
    };
    let copy = Edited::with(&[
        rename("model/src/tokens.rs", "fn "),
        rename("model/src/world.rs", "tokens."),
    ]);
    let Err(error) = copy.check(BOTH_PATHS) else {
        panic!("the rule ran")
    };
    let [problem] = error.problems()[..] else {
        panic!("{error}")
    };
    assert!(
        problem
            .message
            .contains("`model::tokens::TokenStore::invalidate`"),
        "{problem:?}"
    );
    assert!(
        problem
            .help
            .as_ref()
            .is_some_and(|help| help.contains("TokenStore::invalidate_all")),
        "{problem:?}"
    );
    assert_eq!(&*problem.place.as_ref().unwrap().file, "arch-tests.toml");
}

/// So that a refactoring which strands a fault shows without the minutes that seeding takes.
#[test]
fn every_fault_applies_and_names_a_rule() {
    let folder = tempfile::tempdir().unwrap();
    let copy = WorkingCopy::at(folder.path()).unwrap();
    let (faults, rules) = (catalogue().unwrap(), rules().unwrap());
    let mut ids = BTreeSet::new();
    for fault in &faults {
        assert!(ids.insert(&fault.id), "two faults are called {}", fault.id);
        assert!(
            rules.iter().any(|rule| rule.id == fault.caught_by),
            "{}",
            fault.id
        );
        copy.edit(&fault.edits)
            .unwrap_or_else(|error| panic!("{}: {error}", fault.id));
    }
    assert!(faults.len() >= 24);
}
