//! `mutate`, by itself and within `verify`.

use crate::fixture::Fixture;

fn project() -> Fixture {
    Fixture::new(
        r#"--- arch-tests.toml
[[rule]]
id = "no-queries"
kind = "never-reaches"
from = "ui::render"
to = "db::query"
--- src/lib.rs
pub mod db { pub fn query() {} }
pub mod ui {
    pub fn render() {}
    pub fn cached() {}
}"#,
    )
}

#[test]
fn a_caught_mutant_leaves_the_files_alone() {
    let project = project();
    let before = project.read("src/lib.rs");
    let ran = project.run("mutate");
    ran.assert(
        0,
        &[
            "caught    call `db::query` in `render` (src/lib.rs:3:21)",
            "1 caught, 0 survived",
        ],
    );
    assert_eq!(project.read("src/lib.rs"), before);
    project.run("verify").assert(0, &["1 of 1 mutant caught"]);
}

#[test]
fn a_survivor_fails_mutate_and_verify_but_not_check() {
    let project = project();
    project
        .edit("arch-tests.toml", "to =", "except = \"ui\"\nto =")
        .assert("pass");
    let ran = project.run("mutate --format json");
    let mutant = &ran.assert(1, &[]).json()["rules"][0]["mutants"][0];
    assert_eq!(
        (&mutant["caught"], &mutant["verdict"]),
        (&false.into(), &"pass".into())
    );
    project.run("verify").assert(1, &["a mutant survived"]);
    project
        .run("verify --format github")
        .assert(1, &["::error file=src/lib.rs,line=3"]);
}

#[test]
fn a_failing_rule_is_not_mutated_until_its_findings_are_excused() {
    let project = project();
    project.edit(
        "src/lib.rs",
        "render() {}",
        "render() {\n        crate::db::query()\n    }",
    );
    project
        .run("mutate")
        .assert(1, &["not mutated, since its verdict is `fail`"]);
    project.run("baseline").assert(0, &[]);
    project.run("mutate").assert(0, &["1 caught, 0 survived"]);
}

#[test]
fn a_rule_without_mutants_says_so() {
    let project = project();
    project.edit("arch-tests.toml", "db::query", "std::process::exitt");
    project
        .run("mutate")
        .assert(0, &["no mutant could be made", "none for 1 rule"]);
}
