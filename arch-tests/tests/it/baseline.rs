//! The ratchet.

use arch_tests::diagnostic::TextFile;
use arch_tests::run::Baseline;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::fixture::Fixture;

const FILE: &str = "arch-tests.baseline";
const SOURCE: &str = "src/lib.rs";

/// A project with two old findings, both in the baseline.
fn ratcheted() -> Fixture {
    let project = Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "no-exit"
why = "It skips destructors."
kind = "never-reaches"
from = "jobs"
to = "std::process::exit"

[[rule]]
id = "records"
kind = "decisions"
files = "*.md"
--- 0001-a.md
# A
Amends 2
--- src/lib.rs
mod jobs {
    fn first(bad: bool) {
        if bad { std::process::exit(1) }
    }
    fn second() {}
}
"#,
    );
    project.run("check").assert(1, &[]);
    assert!(!project.root().join(FILE).exists());
    project.run("baseline").assert(0, &["2 added"]);
    project
}

#[test]
fn the_file_is_versioned_and_sorted_with_an_entry_a_line() {
    insta::assert_snapshot!(ratcheted().read(FILE));
}

#[test]
fn old_findings_are_counted_and_strict_fails_on_them() {
    let project = ratcheted();
    project
        .assert("pass")
        .run("check")
        .assert(0, &["2 findings in the baseline"]);
    project.run("check --strict").assert(1, &["2 failed"]);
    project
        .run("explain no-exit")
        .assert(0, &["in the baseline[no-exit]"]);
}

#[test]
fn moving_code_crlf_and_rewording_change_nothing() {
    let project = ratcheted();
    let before = project.read(FILE);
    project.write(
        "src/jobs.rs",
        "fn second() {}\r\n\r\nfn first(bad: bool) {\r\n if bad {\r\n std::process::exit(1) } }",
    );
    project
        .write(SOURCE, "mod jobs;")
        .edit("arch-tests.toml", "It skips", "Exiting skips");
    project
        .write(
            FILE,
            format!("\u{feff}{}\r\n", before.replace('\n', "\r\n")),
        )
        .assert("pass");
    project.run("baseline").assert(0, &["0 added, 0 fixed"]);
}

#[test]
fn a_second_identical_finding_fails() {
    let project = ratcheted();
    project.edit(
        SOURCE,
        "if bad {",
        "if !bad { std::process::exit(2) }\nif bad {",
    );
    project
        .run("check")
        .assert(1, &["the baseline allows only 1 like this", "src/lib.rs:3"]);
}

#[test]
fn trading_one_finding_for_another_fails_and_is_added_only_on_request() {
    let project = ratcheted();
    project.edit(SOURCE, "std::process::exit(1)", "").edit(
        SOURCE,
        "second() {",
        "second() { std::process::exit(1)",
    );
    let before = project.read(FILE);
    project
        .run("check")
        .assert(1, &["1 fixed since the baseline"]);
    assert_eq!(project.read(FILE), before);
    project
        .run("baseline")
        .assert(1, &["0 added, 1 fixed and dropped", "--allow-new"]);
    assert!(!project.read(FILE).contains("no-exit"));
    project.run("baseline --allow-new").assert(0, &["1 added"]);
    project.assert("pass");
}

#[test]
fn only_the_rules_that_ran_or_are_gone_lose_entries() {
    let project = ratcheted();
    project
        .run("baseline --rule records")
        .assert(0, &["holds 2 findings"]);
    assert_eq!(
        project.run("check --rule records --format json").json()["summary"]["fixed"],
        0
    );
    project.edit("arch-tests.toml", "\"records\"", "\"renamed\"");
    project.run("baseline").assert(1, &["holds 1 finding"]);
}

#[test]
fn nothing_is_written_after_an_error() {
    let project = ratcheted();
    let before = project.read(FILE);
    project
        .write("0001-a.md", "# A")
        .write(SOURCE, "mod jobs {")
        .run("baseline --allow-new")
        .assert(2, &[]);
    assert_eq!(project.read(FILE), before);
}

#[test]
fn a_damaged_file_is_an_error_and_is_left_alone() {
    let project = ratcheted();
    for (text, mention) in [
        ("", "must start with"),
        ("{\"version\":2}", "version 2"),
        ("{\"version\":1}\n<<<<<<< HEAD", "finish the merge"),
    ] {
        project
            .write(FILE, text)
            .run("check")
            .assert(2, &[FILE, mention]);
        project.run("baseline").assert(2, &[mention]);
        assert_eq!(project.read(FILE), text);
    }
}

const ENTRY: &str = r#"{"rule":"é","item":"b","target":"c","count":18446744073709551615}"#;

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_entry_is_read_or_refused_at_its_line(at in 0..ENTRY.len(), cut in 0..8_usize, added in "[^\n]{0,4}") {
        let (start, end) = (ENTRY.floor_char_boundary(at), ENTRY.floor_char_boundary(at + cut));
        let text = format!("{{\"version\":1}}\n{ENTRY}\n{}{added}{}\n", &ENTRY[..start], &ENTRY[end..]);
        if let Err(error) = Baseline::parse(&TextFile::new(FILE, &text)) {
            prop_assert_eq!(error.problems()[0].place.as_ref().map(|place| place.line), Some(3));
        }
    }
}
