//! Holds the room service to the reference model.

use conformance::{Options, Process, Reference, Step, System, check, history};
use model::{Command, Timestamp};
use room_harness::Harness;
use std::path::Path;
use std::time::Duration;

fn spawn(database: Option<&Path>) -> Process {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_room-harness"));
    Process::spawn(command.args(database), Duration::from_secs(60)).unwrap()
}

#[test]
fn the_service_agrees_with_the_model() {
    let save = Path::new(env!("CARGO_TARGET_TMPDIR")).join("room-service-trace.json");
    let report = check(
        &mut Harness::in_memory().unwrap(),
        &Options {
            save: Some(save),
            ..Options::default()
        },
    )
    .unwrap();
    println!("{report}");
}

#[test]
fn the_service_agrees_over_the_protocol() {
    check(
        &mut spawn(None),
        &Options {
            histories: 5,
            seed: 1,
            ..Options::default()
        },
    )
    .unwrap();
}

/// Each process has hash seeds of its own.
#[test]
fn other_processes_replay_the_database_to_the_same_state() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("rooms.sqlite");
    let mut model = Reference::default();
    let mut writer = spawn(Some(&database));
    for step in history(2, 150) {
        assert_eq!(writer.step(&step).unwrap().0, model.answer(&step).0);
    }
    drop(writer);

    let crash = Step {
        at: Timestamp(0),
        command: Command::Crash,
    };
    let (_, mut expected) = model.answer(&crash);
    assert!(
        expected
            .rooms
            .values()
            .any(|room| room.events.len() > room.members.len() && room.members.len() > 1)
    );
    // The tokens were held by the first process's clients.
    expected.tokens.clear();
    for _ in 0..4 {
        let (_, mut replayed) = spawn(Some(&database)).step(&crash).unwrap();
        replayed.checkouts.sort();
        assert_eq!(replayed, expected);
    }
}
