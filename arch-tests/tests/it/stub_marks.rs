//! The built-in stubs mark each source of nondeterminism, and leave its harmless neighbours alone.

use std::collections::BTreeSet;

use crate::fixture::Fixture;

const SOURCES: &[&str] = &[
    "std::time::UNIX_EPOCH.elapsed()",
    "std::env::args().count()",
    "std::path::Path::new(text).exists()",
    "file.read_to_end(&mut Vec::new())",
    "std::io::BufReader::new(file).lines().count()",
    "writeln!(file, \"row\")",
    "serde_json::from_reader::<_, u8>(file)",
    "std::net::ToSocketAddrs::to_socket_addrs(text)",
    "std::process::id()",
    "std::thread::current().id()",
    "std::thread::scope(|scope| { scope.spawn(|| 1); })",
    "std::hash::RandomState::default()",
    "text.as_ptr() as usize",
    "chrono::Local::now()",
    "chrono::DateTime::UNIX_EPOCH.with_timezone(&chrono::Local)",
    "time::OffsetDateTime::now_utc()",
    "time::Timestamp::now()",
    "jiff::Zoned::now()",
    "jiff::ZonedDateTime::now()",
    "tokio::time::Instant::from_std(at).elapsed()",
    "tokio::task::JoinSet::new().spawn(async {})",
    "tokio::fs::read(text)",
    "rand::rngs::StdRng::from_os_rng()",
    "rand::rngs::OsRng.random::<u8>()",
    "[1, 2].shuffle(&mut rand::rngs::OsRng)",
    "fastrand::u8(..)",
    "fastrand::Rng::new()",
    "getrandom::fill(&mut [0])",
    "uuid::Uuid::now_v7()",
    "map.keys().join(text)",
    "map.keys().sorted_by_key(|key| **key / 2).collect_vec()",
    "serde_json::to_string(map)",
    "map.iter().collect::<indexmap::IndexMap<_, _>>()",
    "ahash::AHashSet::from_iter([1, 2]).into_iter().next()",
    "dashmap::DashSet::<u8>::new().iter().next()",
];

const HARMLESS: &[&str] = &[
    "(at + std::time::Duration::from_secs(1)).duration_since(at)",
    "std::env::consts::OS.len()",
    "std::path::Path::new(text).join(text).extension().is_some()",
    "text.parse::<std::net::SocketAddr>().map(|it| it.ip().to_string())",
    "std::io::BufReader::new(text.as_bytes()).lines().count()",
    "writeln!(std::io::stdout(), \"row\")",
    "std::hash::Hasher::finish(&std::hash::DefaultHasher::new())",
    "chrono::DateTime::UNIX_EPOCH.with_timezone(&chrono::Utc) + chrono::Duration::days(1)",
    "time::OffsetDateTime::UNIX_EPOCH + time::Duration::days(1)",
    "tokio::time::Instant::from_std(at) + tokio::time::Duration::ZERO",
    "rand::rngs::StdRng::seed_from_u64(1).random_range(0..9)",
    "[1, 2].shuffle(&mut rand::rngs::StdRng::seed_from_u64(1))",
    "fastrand::Rng::with_seed(1).u8(..)",
    "uuid::Uuid::new_v5(&uuid::Uuid::NAMESPACE_URL, text.as_bytes())",
    "map.keys().sorted().join(text)",
    "indexmap::IndexSet::from([1, 2]).iter().next().copied()",
    "rustc_hash::FxHashSet::from_iter([1, 2]).into_iter().next()",
];

const MANIFEST: &str = r#"
[package]
name = "app"
edition = "2024"
[workspace]
[dependencies]
"#;

const DEPENDENCIES: &str = "ahash chrono dashmap fastrand getrandom indexmap itertools jiff rand \
    rustc-hash serde_json time tokio uuid";

/// Those of `expressions` that fail the rule, and the verdict on them all.
fn check<'a>(expressions: &[&'a str]) -> (BTreeSet<&'a str>, String) {
    let dependencies: String = (DEPENDENCIES.split(' '))
        .map(|name| format!("{name} = \"*\"\n"))
        .collect();
    let functions: String = (expressions.iter().enumerate())
        .map(|(index, expression)| {
            format!(
                "pub fn case_{index}_(text: &str, at: std::time::Instant, file: &mut std::fs::File, \
                 map: &std::collections::HashMap<u8, u8>) {{ let _ = {expression}; }}\n"
            )
        })
        .collect();
    let report = Fixture::new(&format!(
        "--- Cargo.toml\n{MANIFEST}{dependencies}
--- arch-tests.toml
[[rule]]
id = 'replays'
kind = 'deterministic'
from = 'case_*'
--- src/lib.rs
use std::io::{{BufRead, Read, Write}};
use itertools::Itertools;
use rand::prelude::*;
{functions}"
    ))
    .run("check --format json")
    .json();
    let rule = &report["rules"][0];
    let findings: String = (rule["findings"].as_array().into_iter().flatten())
        .filter(|finding| finding["verdict"] == "fail")
        .map(|finding| finding["item"].to_string())
        .collect();
    let found = (expressions.iter().enumerate())
        .filter(|(index, _)| findings.contains(&format!("case_{index}_")))
        .map(|(_, &expression)| expression);
    (found.collect(), rule["verdict"].to_string())
}

#[test]
fn each_source_is_found() {
    let (found, verdict) = check(SOURCES);
    let missed: Vec<_> = SOURCES.iter().filter(|it| !found.contains(*it)).collect();
    assert!(missed.is_empty(), "{missed:#?}");
    assert_eq!(verdict, "\"fail\"");
}

#[test]
fn harmless_calls_pass() {
    assert_eq!(check(HARMLESS), (BTreeSet::new(), "\"pass\"".to_owned()));
}
