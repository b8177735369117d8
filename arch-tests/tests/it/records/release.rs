//! The release checklist, and sign-offs.

use crate::fixture::{Fixture, Ran};

const PROJECT: &str = r#"
--- arch-tests.toml
[[rule]]
id = "records"
kind = "decisions"
files = "adr.md"

[[rule]]
id = "git-runs"
adr = "ADR-2"
kind = "command"
run = ["git", "--version"]

[[rule]]
id = "alerts"
adr = "ADR-2"
kind = "manual"
ask = "The alerts fire."

[[rule]]
id = "notes"
adr = "ADR-2"
kind = "manual"
ask = "The notes are <b>true</b>."
--- adr.md
# ADR-1: Watch by eye

Status: Superseded-by 2

## Enforcement

# ADR-2: Raise alerts

Status: Accepted

## Enforcement
"#;

fn signed() -> Fixture {
    let project = Fixture::new(PROJECT);
    project.commit();
    for rule in ["alerts", "notes"] {
        let mut command = project.command(&format!("sign-off {rule} --by"));
        Ran::of(
            command
                .arg("Ada Lovelace")
                .env("GIT_CONFIG_GLOBAL", "/dev/null"),
        )
        .assert(0, &[]);
    }
    project
}

#[test]
fn the_checklist_keeps_machine_person_and_open_apart() {
    let project = Fixture::new(PROJECT);
    let commit = project.commit();
    project
        .run("sign-off alerts --by Ada")
        .assert(0, &[&commit]);
    let shown = |format| {
        project
            .run(&format!("release --format {format}"))
            .assert(1, &[&commit])
            .stdout
            .replace(&commit, "COMMIT")
    };
    insta::assert_snapshot!("checklist_text", shown("text"));
    insta::assert_snapshot!("checklist_markdown", shown("markdown"));
    let json = project.run("release --format json").json();
    let standings: Vec<_> = json["checklist"][1]["items"]
        .as_array()
        .unwrap()
        .iter()
        .map(|item| &item["standing"])
        .collect();
    assert_eq!(standings, ["checked", "signed-off", "open"]);
}

#[test]
fn signing_changes_neither_the_commit_nor_the_tree() {
    let project = signed();
    assert_eq!(project.git("rev-list --count HEAD"), "1");
    assert_eq!(project.git("status --porcelain"), "");
    project.run("release").assert(
        0,
        &[
            "signed off by Ada Lovelace",
            "The tree is clean",
            "Ready to release",
        ],
    );
    project.run("explain alerts").assert(0, &[]);
}

#[test]
fn a_sign_off_holds_for_one_commit() {
    let project = signed();
    project.git("-c notes.rewriteRef=refs/notes/* commit --amend --quiet --message=other");
    assert!(project.git("notes --ref=arch-tests show").contains("Ada"));
    project.run("release").assert(1, &["2 open"]);
}

#[test]
fn a_sign_off_does_not_cover_uncommitted_changes() {
    let project = signed();
    project
        .write("scratch.txt", "")
        .run("release")
        .assert(0, &["dirty", "1 untracked"]);
    project
        .edit("adr.md", "Raise", "Lower")
        .run("release")
        .assert(1, &["dirty", "changes that are not in it", "2 open"]);
    project
        .run("sign-off alerts --by Ada")
        .assert(2, &["dirty"]);
}

#[test]
fn only_a_named_person_signs_and_only_a_question() {
    let project = Fixture::new(PROJECT);
    project
        .run("sign-off alerts --by Ada")
        .assert(2, &["no commit"]);
    project.run("release").assert(1, &["No commit"]);
    project.commit();
    project
        .run("sign-off alerts --by=")
        .assert(2, &["needs a name"]);
    project
        .run("sign-off git-runs --by Ada")
        .assert(2, &["a machine checks"]);
    project
        .run("sign-off alert --by Ada")
        .assert(2, &["did you mean `alerts`"]);
    project.run("baseline").assert(0, &["0 findings"]);
    project.run("release").assert(1, &["2 open"]);
}

#[test]
fn a_sign_off_of_another_version_is_refused() {
    let project = Fixture::new(PROJECT);
    project.commit();
    project.git(r#"notes --ref=arch-tests add --message={"version":2}"#);
    project.run("release").assert(2, &["version 1"]);
}
