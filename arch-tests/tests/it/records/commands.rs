//! `command` rules, and `verify`.
#![cfg(unix)]

use crate::fixture::Fixture;

fn project(keys: &str) -> Fixture {
    let rule = |id, keys| format!("[[rule]]\nid = \"{id}\"\n{keys}\n");
    let records = rule("records", "kind = \"decisions\"\nfiles = \"*.md\"");
    let command = rule("command", &format!("kind = \"command\"\n{keys}"));
    Fixture::new(&format!(
        "--- arch-tests.toml\n{records}{command}--- 0001-a.md\n# A"
    ))
}

#[test]
fn verify_runs_commands_at_the_root_and_check_does_not() {
    let project = project(r#"run = ["touch", "$HOME; a b"]"#);
    let made = project.root().join("$HOME; a b");
    project.run("check").assert(0, &[]);
    project
        .run("check --rule command")
        .assert(2, &["`arch-tests verify` runs it"]);
    assert!(!made.exists());
    project.write("inner/file", "");
    assert!(
        project
            .command("verify")
            .current_dir(project.root().join("inner"))
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(made.exists());
}

#[test]
fn a_failure_shows_the_output_without_spoiling_the_json() {
    let ran = project(r#"run = ["sh", "-c", "echo out; echo err >&2; exit 3"]"#)
        .run("verify --format json");
    assert_eq!(ran.verdict(), "fail");
    assert_eq!(ran.json()["rules"][1]["findings"][0]["output"], "out\nerr");
}

#[test]
fn a_missing_program_fails() {
    project(r#"run = "no-such-program""#)
        .run("verify")
        .assert(1, &["could not be started"]);
}

#[test]
fn a_timeout_ends_the_program_and_its_children() {
    let project =
        project("run = [\"sh\", \"-c\", \"sleep 600 & echo $! > pid; wait\"]\ntimeout = 1");
    project.run("verify").assert(1, &["timed out after 1s"]);
    let status = std::fs::read_to_string(format!("/proc/{}/stat", project.read("pid").trim()))
        .unwrap_or_default();
    assert!(!status.contains("(sleep) S"), "{status}");
}

#[test]
fn no_command_runs_after_a_mistake_in_another_rule() {
    let project = project(r#"run = ["touch", "made"]"#);
    project
        .edit("arch-tests.toml", "*.md", "*.txt")
        .run("verify")
        .assert(2, &["*.txt"]);
    assert!(!project.root().join("made").exists());
}

#[test]
fn a_command_gets_into_the_baseline_only_by_name() {
    let project = project(r#"run = "false""#);
    project.run("baseline").assert(0, &["0 findings"]);
    project.run("verify").assert(1, &[]);
    project
        .run("baseline --rule command --allow-new")
        .assert(0, &["1 added"]);
    project.run("baseline").assert(0, &["holds 1 finding"]);
    project
        .run("verify")
        .assert(0, &["1 finding in the baseline"]);
}

#[test]
fn a_pass_shows_the_output_only_if_asked() {
    let notes =
        |keys| project(keys).run("verify --format json").json()["rules"][1]["notes"].clone();
    assert_eq!(notes("run = ['echo', '9 states']"), serde_json::json!([]));
    assert_eq!(
        notes("run = ['echo', '9 states']\nshow-output = true"),
        serde_json::json!(["9 states"])
    );
}
