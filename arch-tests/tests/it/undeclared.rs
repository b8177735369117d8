//! `check --undeclared`.

use crate::fixture::Fixture;

#[test]
fn only_files_that_nothing_declares_are_listed() {
    let project = Fixture::new(
        r#"--- arch-tests.toml
[[rule]]
id = "pure"
kind = "deterministic"
from = "f"
--- src/lib.rs
mod used;
mod samples;
#[cfg(test)]
mod tests;
include!("included.rs");
pub fn f() {}
--- src/used.rs
--- src/used/leftover.rs
--- src/included.rs
--- src/samples.rs
#![cfg(test)]
mod soup;
--- src/samples/soup.rs
--- src/tests/mod.rs
mod more;
--- src/tests/more.rs
--- src/tests_of_old.rs
--- src/notes.md
--- tests/outer.rs"#,
    );
    let json = project.run("check --undeclared --format json").json();
    let expected = serde_json::json!(["src/tests_of_old.rs", "src/used/leftover.rs"]);
    assert_eq!(json["resolution"]["undeclared"], expected);
}
