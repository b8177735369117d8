//! What the gaps in resolution do to verdicts, and how `graph` names what it knows.

use crate::fixture::Fixture;

/// A package in which `run` must never reach `banned`. `first` and `second` have no stub.
fn banning(banned: &str, source: &str) -> Fixture {
    Fixture::new(&format!(
        r#"--- Cargo.toml
[package]
name = "app"
edition = "2024"
[dependencies]
first = "1"
second = "1"
slotmap = "1"
sqlx = "0.8"
tracing = "0.1"
[workspace]
--- arch-tests.toml
[[rule]]
id = "ban"
kind = "never-reaches"
from = "run"
to = "{banned}"
--- src/lib.rs
{source}"#
    ))
}

#[test]
fn unread_code_makes_unproven_only_the_rules_that_it_could_affect() {
    let generated = r#"mod generated { include!(concat!(env!("OUT_DIR"), "/api.rs")); }"#;
    for (source, verdict) in [
        ("fn run() { generated::call(); }", "unproven"),
        ("fn run() {} fn other() { generated::call(); }", "pass"),
    ] {
        banning("erase", &format!("fn erase() {{}} {generated} {source}")).assert(verdict);
    }
    for (source, verdict) in [
        (
            "first::declare!(made, erase); fn run() { made(); }",
            "unproven",
        ),
        ("first::declare!(made, erase); fn run() {}", "pass"),
        ("fn run() { first::each!(x => erase()); }", "fail"),
        ("fn run() { first::each!(x => x); }", "pass"),
    ] {
        banning("erase", &format!("fn erase() {{}} {source}")).assert(verdict);
    }
}

#[test]
fn a_file_is_included_from_the_packages_folder() {
    let source = r#"fn erase() {}
include!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/api.rs"));
fn run() { included(); }
--- assets/api.rs
fn included() { erase(); }"#;
    banning("erase", source).assert("fail");
}

#[test]
fn an_unknown_method_may_be_from_any_imported_trait_or_from_the_types_own_crate() {
    let source = "use {first::Ext, second::Other}; fn run(pool: sqlx::PgPool) { pool.unheard(); }";
    for (banned, verdict) in [
        ("first::**", "unproven"),
        ("second::**", "unproven"),
        ("sqlx::**", "fail"),
    ] {
        banning(banned, source).assert(verdict);
    }
    let left_out_of_stub = "use sqlx::Unheard; fn run(text: String) { text.unheard(); }";
    banning("sqlx::**", left_out_of_stub).assert("unproven");
}

#[test]
fn a_dependencys_provided_method_may_call_the_required_ones() {
    let source = "fn erase() {} struct Job;
impl first::Task for Job { fn step(&self) { erase(); } }
fn run() { use first::Task; Job.finish(); }";
    banning("erase", source).assert("fail");
}

#[test]
fn an_iterator_from_a_stub_is_none_of_the_workspaces() {
    let source = "fn erase() {} struct Own;
impl Iterator for Own { type Item = u8; fn next(&mut self) -> Option<u8> { erase(); None } }
fn run(slots: slotmap::SlotMap<u8, u8>) { for _ in slots.values() {} }";
    banning("erase", source).assert("pass");
}

#[test]
fn the_graph_names_the_resolution_of_each_written_call() {
    let source = "struct Ones;
impl Iterator for Ones { type Item = u8; fn next(&mut self) -> Option<u8> { None } }
fn ones() -> impl Iterator<Item = u8> { Ones }
fn run() { ones().next(); tracing::info!(a = display(1)); nowhere(); }";
    let graph = banning("ones", source).run("graph --format json").json();
    let calls = graph["calls"].as_array().unwrap().iter();
    let written = calls.filter(|call| call["implicit"] == false && call["line"] == 4);
    let resolutions: Vec<_> = written
        .map(|call| call["resolution"].as_str().unwrap())
        .collect();
    assert_eq!(resolutions, ["exact", "dispatch", "external", "guess"]);
}
