//! The library API.

use std::panic::catch_unwind;

use arch_tests::{Architecture, Format, Rule, Verdict};

use crate::fixture::Fixture;

const PROJECT: &str = r#"
--- arch-tests.toml
[[rule]]
id = "audited"
kind = "always-reaches"
why = "Auditors ask."
from = "delete"
to = [["audit", "queue"], "commit"]
--- src/lib.rs
fn audit() {}
fn queue() {}
fn commit() {}
pub fn delete(quiet: bool) {
    if !quiet { audit() }
    commit()
}
"#;

fn panic_of(check: impl FnOnce() + std::panic::UnwindSafe) -> String {
    *catch_unwind(check)
        .unwrap_err()
        .downcast::<String>()
        .unwrap()
}

#[test]
fn a_rule_from_the_file_or_from_code_fails_with_the_finding_of_the_program() {
    let project = Fixture::new(PROJECT);
    let architecture = Architecture::at(project.root());
    let printed = project.run("check").stdout;
    let finding = printed.split("\n\n").next().unwrap();
    let rule = Rule::always_reaches("audited")
        .why("Auditors ask.")
        .from("delete")
        .to_any_of(["audit", "queue"])
        .to("commit");
    for message in [
        panic_of(|| architecture.assert_all()),
        panic_of(|| architecture.assert_id("audited")),
        panic_of(|| architecture.assert(&rule)),
    ] {
        assert!(message.contains(finding), "{message}\nlacks\n{finding}");
    }
    let results = architecture.check(&rule).unwrap();
    assert_eq!(results.rules[0].verdict(), Verdict::Fail);
    assert!(
        results
            .render(Format::Github)
            .starts_with("::error file=src/lib.rs")
    );
}

#[test]
fn a_mistake_in_a_rule_is_not_a_pass() {
    let project = Fixture::new(PROJECT);
    let architecture = Architecture::at(project.root());
    assert!(
        panic_of(|| architecture.assert(&Rule::deterministic("a").from("delet")))
            .contains("delete")
    );
    assert!(
        panic_of(|| architecture.assert(&Rule::layers("a").from("delete")))
            .contains("no key `from`")
    );
    assert!(
        Architecture::at(project.root().join("missing"))
            .check_all()
            .is_err()
    );
}

#[test]
fn the_workspace_is_read_once_for_all_threads_and_needs_no_rule_file() {
    let project = Fixture::new(PROJECT);
    std::fs::remove_file(project.root().join("arch-tests.toml")).unwrap();
    let rule = Rule::always_reaches("commits").from("delete").to("commit");
    Architecture::at(project.root()).assert(&rule);
    project.write("src/lib.rs", "no longer Rust");
    std::thread::scope(|scope| {
        for folder in [".", "src/..", "src"] {
            let (folder, rule) = (project.root().join(folder), &rule);
            scope.spawn(move || Architecture::at(folder).assert(rule));
        }
    });
}
