//! No input crashes the program, hangs it, or makes its output vary.

mod garbled;
mod large;
mod refusals;
mod repeatable;

use crate::fixture::Fixture;

/// A small service that uses much of the language, with a rule of every source kind.
const SERVICE: &str = include_str!("service.txt");

/// Decision records, a registry and a baseline, with their rules.
const RECORDS: &str = include_str!("records.txt");

/// `shape` with what stands between each pair of `~` repeated. There `@` is the number of the
/// round and `@+` that of the next. Outside, `@` is the number of rounds.
fn repeated(shape: &str, times: usize) -> String {
    let numbered = |part: &str, round: usize| {
        part.replace("@+", &(round + 1).to_string())
            .replace('@', &round.to_string())
    };
    let parts = shape.split('~').enumerate().map(|(at, part)| match at % 2 {
        0 => numbered(part, times),
        _ => (0..times).map(|round| numbered(part, round)).collect(),
    });
    parts.collect()
}

/// A library with `source` and the function `banned`, which `start` must never reach.
fn banning(source: &str) -> Fixture {
    let project = Fixture::new(
        r#"
--- Cargo.toml
[package]
name = "app"
edition = "2024"
[workspace]
--- arch-tests.toml
[[rule]]
id = "ban"
kind = "never-reaches"
from = "app::start"
to = "app::banned"
"#,
    );
    project.write("src/lib.rs", format!("pub fn banned() {{}}\n{source}"));
    project
}
