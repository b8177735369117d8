//! Differences are found, shrunk and told.

use conformance::{Failure, Options, Reference, Step, System, SystemError, View, check};
use model::{Command, Outcome, Refusal, Seat, World};

/// The model, with something done to it after each step.
pub struct Tampered(Reference, fn(&World, &Command, &mut World));

impl System for Tampered {
    fn reset(&mut self) -> Result<(), SystemError> {
        self.0.reset()
    }

    fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
        let before = self.0.0.clone();
        let (outcome, _) = self.0.answer(step);
        self.1(&before, &step.command, &mut self.0.0);
        Ok((outcome, View::from(&self.0.0)))
    }
}

pub fn keeps_tokens() -> Tampered {
    Tampered(Reference::default(), |before, command, after| {
        if let Command::Revoke { fault: None, .. } = command {
            after.tokens = before.tokens.clone();
        }
    })
}

fn failure(system: &mut dyn System, seed: u64) -> Failure {
    check(
        system,
        &Options {
            seed,
            ..Options::default()
        },
    )
    .expect_err("the system is wrong")
}

#[test]
fn a_difference_shrinks_to_the_shortest_history() {
    for seed in 0..8 {
        // Open, take a token, leave.
        let failure = failure(&mut keeps_tokens(), seed);
        assert_eq!(failure.steps.len(), 3, "seed {seed}: {failure:?}");
    }
}

#[test]
fn a_difference_that_needs_a_crash_keeps_the_crash() {
    let mut forgets = Tampered(Reference::default(), |_, command, after| {
        if *command == Command::Crash {
            after.pending.clear();
        }
    });
    for seed in 0..4 {
        let failure = failure(&mut forgets, seed);
        let commands: Vec<_> = failure.steps.iter().map(|step| &step.command).collect();
        assert!(
            matches!(
                commands[..],
                [
                    Command::Open { .. },
                    Command::Revoke { fault: Some(_), .. },
                    Command::Crash
                ]
            ),
            "{failure:?}"
        );
    }
}

#[test]
fn a_failure_reads_as_a_story() {
    let steps = serde_json::from_str::<Vec<Step>>(
        r#"[{"at": 1, "command": {"type": "open", "room": 1, "keeper": 1}},
            {"at": 2, "command": {"type": "issue-token", "room": 1, "subject": 1, "token": 4}},
            {"at": 3, "command": {"type": "revoke", "room": 1, "by": 1, "subject": 1}},
            {"at": 4, "command": {"type": "crash"}}]"#,
    );
    let failure =
        conformance::replay(&mut keeps_tokens(), &steps.unwrap(), |_, _, _| {}).unwrap_err();
    let story = r#"   1. subject 1 opens room 1: done
   2. subject 1 asks for token 4 in room 1: done
   3. subject 1 leaves room 1: done
the system differs from the model at step 3:
  view.tokens.4
     model: nothing
    system: {"room":1,"subject":1}
"#;
    assert_eq!(failure.to_string(), story);
}

#[test]
fn a_wrong_answer_is_a_difference_even_if_the_state_is_right() {
    struct Vague(Reference);
    impl System for Vague {
        fn reset(&mut self) -> Result<(), SystemError> {
            self.0.reset()
        }

        fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
            Ok(match self.0.answer(step) {
                (Outcome::Refused(Refusal::OverBound(_)), view) => {
                    (Outcome::Refused(Refusal::NotMember), view)
                }
                answer => answer,
            })
        }
    }
    let story = failure(&mut Vague(Reference::default()), 0).to_string();
    assert!(
        story.contains("  outcome\n     model: {\"refused\":{\"over-bound\":\"Q-0"),
        "{story}"
    );
}

#[test]
fn the_order_of_checkouts_is_no_difference() {
    struct Reversed(Reference);
    impl System for Reversed {
        fn reset(&mut self) -> Result<(), SystemError> {
            self.0.reset()
        }

        fn step(&mut self, step: &Step) -> Result<(Outcome, View), SystemError> {
            let (outcome, mut view) = self.0.answer(step);
            view.checkouts
                .sort_by_key(|seat: &Seat| std::cmp::Reverse(*seat));
            Ok((outcome, view))
        }
    }
    check(
        &mut Reversed(Reference::default()),
        &Options {
            histories: 20,
            ..Options::default()
        },
    )
    .unwrap();
}

#[test]
fn the_default_histories_reach_every_outcome_of_every_command() {
    let report = check(&mut Reference::default(), &Options::default()).unwrap();
    let possible = [
        ("allowance", "allowance"),
        ("checkout", "done, not-keeper, over Q-049"),
        ("crash", "done"),
        ("deliver-export", "done, wrong-stage"),
        ("erase", "done"),
        (
            "grant",
            "already-member, done, not-keeper, revocation-pending",
        ),
        ("issue-token", "done, not-member"),
        ("load-policy", "done, policy-too-wide"),
        ("open", "done, room-exists"),
        ("read", "content, not-member"),
        ("register", "done"),
        ("release-checkout", "done, no-checkout"),
        (
            "request-export",
            "done, export-exists, not-member, over Q-034",
        ),
        ("retry", "done, pending"),
        (
            "revoke",
            "crashed, done, forbidden-by-policy, not-member, pending, revocation-pending",
        ),
        ("set-tier", "done"),
        ("start-export", "done, not-member, wrong-stage"),
        ("write", "done, invalid-token"),
    ];
    let labels = possible.iter().flat_map(|(command, outcomes)| {
        outcomes
            .split(", ")
            .map(move |outcome| format!("{command}: {outcome}"))
    });
    assert_eq!(
        report.outcomes.keys().cloned().collect::<Vec<_>>(),
        labels.collect::<Vec<_>>()
    );
    assert!(
        report.outcomes.values().all(|count| *count >= 5),
        "{:#?}",
        report.outcomes
    );
}
