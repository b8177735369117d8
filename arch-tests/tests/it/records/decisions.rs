//! The `decisions` rule and command.

use serde_json::json;

use crate::fixture::Fixture;

const PROJECT: &str = r#"
--- arch-tests.toml
[[rule]]
id = "records"
kind = "decisions"
files = "adr/**/*.md"
elsewhere = "ADR-026"

[[rule]]
id = "doors"
adr = "adr-2"
kind = "manual"
ask = "The doors lock."
--- adr/README.md
# Decisions
--- adr/old/0001-latch.md
# 1. Latch the doors

## Status

Superseded by [2. Lock](../0002-lock.md)

## Enforcement
--- adr/0002-lock.md
# ADR-002: Lock the doors

Status: Accepted · Depends-on 26

## Enforcement
"#;

#[test]
fn consistent_records_hold() {
    Fixture::new(PROJECT)
        .run("check")
        .assert(0, &["2 records", "1 rule left to"]);
}

#[test]
fn each_inconsistency_is_a_finding() {
    let (lock, rules) = ("adr/0002-lock.md", "arch-tests.toml");
    let unenforced = "ADR-002 promises enforcement, and no rule gives it";
    let cases: [(&str, &str, &str, &[&str]); 7] = [
        (
            lock,
            "Depends-on 26",
            "Depends-on 26, 27 · Amends ADR-9",
            &[
                "ADR-002 depends on ADR-027, which does not exist",
                "ADR-002 amends ADR-009, which does not exist",
            ],
        ),
        (
            "adr/README.md",
            "# Decisions",
            "# ADR-2: Again",
            &["two records have the id ADR-002"],
        ),
        (
            rules,
            "adr-2",
            "ADR-3",
            &[
                unenforced,
                "the rule `doors` enforces ADR-3, which does not exist",
            ],
        ),
        (
            rules,
            "\"adr-2\"",
            "[\"2\", \"0001-latch.md\"]",
            &["the rule `doors` enforces ADR-001, which is superseded by ADR-002"],
        ),
        (rules, "adr-2", "ADR-26", &[unenforced]),
        (
            lock,
            "Accepted",
            "Superseded-by 1",
            &[
                "records are superseded in a circle: ADR-001, ADR-002",
                "the rule `doors` enforces ADR-002, which is superseded by ADR-001, and that by ADR-002",
            ],
        ),
        (
            lock,
            "Accepted",
            "Superseded-by 5",
            &[
                "ADR-002 is superseded by ADR-005, which does not exist",
                "the rule `doors` enforces ADR-002, which is superseded by ADR-005",
            ],
        ),
    ];
    for (file, old, new, expected) in cases {
        let mut found = Fixture::new(PROJECT).edit(file, old, new).messages();
        found.sort_by_key(|message| expected.iter().position(|other| other == message));
        assert_eq!(found, expected);
    }
}

#[test]
fn an_accepted_successor_supersedes_and_a_proposal_does_not() {
    let project = Fixture::new(PROJECT);
    project
        .write(
            "adr/0003-bolt.md",
            "# 3. Bolt\n\n## Status\n\nProposed\n\nSupersedes [2. Lock](0002-lock.md)",
        )
        .assert("pass");
    project
        .edit("adr/0003-bolt.md", "Proposed", "Accepted")
        .run("check")
        .assert(1, &["superseded by ADR-003"]);
}

#[test]
fn files_with_no_record_are_an_error() {
    Fixture::new(PROJECT)
        .edit("arch-tests.toml", "**/*", "README")
        .run("check")
        .assert(2, &["no decision record"]);
}

#[test]
fn the_command_lists_what_enforces_each_record() {
    let project = Fixture::new(PROJECT);
    let listed = |arguments| {
        let json = project.run(arguments).assert(0, &[]).json();
        let records = json["decisions"].as_array().unwrap().iter();
        json!(
            records
                .map(|it| json!([
                    it["id"],
                    it["title"],
                    it["status"],
                    it["superseded_by"],
                    it["rules"]
                ]))
                .collect::<Vec<_>>()
        )
    };
    let latch = json!(["ADR-001", "Latch the doors", "superseded", "ADR-002", []]);
    assert_eq!(
        listed("decisions --format json"),
        json!([
            latch,
            ["ADR-002", "Lock the doors", "accepted", null, ["doors"]]
        ])
    );
    std::fs::remove_file(project.root().join("arch-tests.toml")).unwrap();
    assert_eq!(listed("decisions adr/old --format json"), json!([latch]));
    project
        .run("decisions .")
        .assert(0, &["2 records: 0 enforced by a rule, 2 by none"]);
    project.run("decisions nowhere").assert(2, &["nowhere"]);
}

#[test]
fn a_sentence_is_no_title_and_a_link_is_no_status() {
    let project = Fixture::new(PROJECT);
    project.write(
        "adr/0003-bolt.md",
        "# ADR-3: Bolt\n\n## Status\n\nAmended by [2. Lock](0002-lock.md)\n\nAccepted\n\n\
         ADR-2 narrowed this record.\n\n## Context\n\n## Enforcement plan\n",
    );
    assert_eq!(
        project.messages(),
        ["ADR-003 promises enforcement, and no rule gives it"]
    );
}
