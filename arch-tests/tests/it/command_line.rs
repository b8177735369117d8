//! Finding the project, picking rules, and behaving well in a terminal or a pipe.

use std::process::Stdio;

use crate::fixture::{Fixture, Ran};

const WORKSPACE: &str = r#"
--- Cargo.toml
[workspace]
members = ["shop", "store"]
exclude = ["sample"]
--- arch-tests.toml
[[rule]]
id = "pure"
kind = "deterministic"
from = "store::price"

[[rule]]
id = "no-exit"
kind = "never-reaches"
from = "shop::sell"
to = "std::process::exit"
--- shop/Cargo.toml
[package]
name = "shop"
edition = "2024"
[dependencies]
store = { path = "../store" }
--- shop/src/lib.rs
mod till { pub fn open() {} }
mod door { pub fn is_open() -> bool { true } }
pub fn sell() {
    if door::is_open() { till::open(); }
    std::process::exit(store::price())
}
--- store/Cargo.toml
[package]
name = "store"
edition = "2024"
--- store/src/lib.rs
pub fn price() -> i32 { 1 }
--- store/src/forgotten.rs
--- sample/Cargo.toml
[package]
name = "sample"
edition = "2024"
--- sample/src/lib.rs
"#;

#[test]
fn the_project_is_found_from_any_folder_or_by_name() {
    let project = Fixture::new(WORKSPACE);
    let expected = project
        .run("check")
        .assert(1, &["--> shop/src/lib.rs:5"])
        .output();
    for folder in ["shop", "store/src", "sample"] {
        assert_eq!(
            Ran::of(
                project
                    .command("check")
                    .current_dir(project.root().join(folder))
            )
            .output(),
            expected
        );
    }
    let elsewhere = Fixture::new("");
    for (option, path) in [
        ("--manifest-path", "shop/Cargo.toml"),
        ("--config", "arch-tests.toml"),
    ] {
        assert_eq!(
            Ran::of(
                elsewhere
                    .command("check")
                    .arg(option)
                    .arg(project.root().join(path))
            )
            .output(),
            expected
        );
    }
    elsewhere.write("rules.toml", project.read("arch-tests.toml"));
    assert_eq!(
        Ran::of(
            project
                .command("check --config")
                .arg(elsewhere.root().join("rules.toml"))
        )
        .output(),
        expected
    );
    project
        .run("check --config missing.toml")
        .assert(2, &["missing.toml"]);
    project
        .run("check --manifest-path shop")
        .assert(2, &["must name a `Cargo.toml`"]);
}

#[test]
fn a_source_rule_needs_a_workspace() {
    let project = Fixture::new(WORKSPACE);
    std::fs::remove_file(project.root().join("Cargo.toml")).unwrap();
    project.run("check").assert(2, &["no `Cargo.toml`"]);
}

#[test]
fn rules_are_picked_by_id() {
    let project = Fixture::new(WORKSPACE);
    project.run("check --rule pure").assert(0, &["1 rule:"]);
    project
        .run("check --rule pure --rule no-exit")
        .assert(1, &["2 rules:"]);
    project
        .run("check --rule pur")
        .assert(2, &["did you mean `pure`"]);
}

#[test]
fn check_writes_nothing() {
    let project = Fixture::new(WORKSPACE);
    project.commit();
    project.run("check").assert(1, &[]);
    assert_eq!(project.git("status --porcelain"), "");
}

#[test]
fn check_says_what_it_could_not_resolve_or_read() {
    let project = Fixture::new(WORKSPACE);
    project.edit(
        "store/src/lib.rs",
        "1",
        "one() + nowhere() } fn one() -> i32 { 1",
    );
    project
        .run("check --rule pure")
        .assert(1, &["resolved 1 of 2 calls (50.0%)", "--unresolved"]);
    project.run("check --unresolved --undeclared").assert(
        1,
        &[
            "store/src/lib.rs:1:33: `nowhere`",
            "store/src/forgotten.rs: nothing declares",
        ],
    );
}

#[test]
fn a_pipe_gets_no_colour_and_no_progress() {
    let project = Fixture::new(WORKSPACE);
    let piped = project.run("check");
    assert!(
        !piped.stdout.contains('\x1b') && piped.stderr.is_empty(),
        "{piped:?}"
    );
    let coloured = |no_color| {
        Ran::of(
            project
                .command("check")
                .env("CLICOLOR_FORCE", "1")
                .env("NO_COLOR", no_color),
        )
        .stdout
        .contains('\x1b')
    };
    assert!(coloured("") && !coloured("1"));
}

#[test]
fn a_closed_pipe_changes_nothing() {
    let project = Fixture::new(WORKSPACE);
    for (arguments, status) in [
        ("check", 1),
        ("check --format json", 1),
        ("graph", 0),
        ("--help", 0),
        ("completions zsh", 0),
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = Ran::of(project.command(arguments).stdout(Stdio::from(writer)));
        assert_eq!((ran.status, &*ran.stderr), (status, ""), "{arguments}");
    }
}

#[test]
fn help_has_examples_and_a_wrong_option_is_status_2() {
    let project = Fixture::new("");
    project
        .run("--help")
        .assert(0, &["Examples:", "Exit status"]);
    project.run("check --help").assert(0, &["Examples:"]);
    project.run("check --formt json").assert(2, &["--format"]);
    project.run("completions bash").assert(0, &["sign-off"]);
}

#[test]
fn init_writes_rules_that_pass_and_never_overwrites() {
    let project = Fixture::new(WORKSPACE);
    let before = project.read("arch-tests.toml");
    project.run("init").assert(2, &["already exists"]);
    assert_eq!(project.read("arch-tests.toml"), before);
    std::fs::remove_file(project.root().join("arch-tests.toml")).unwrap();
    Ran::of(
        project
            .command("init")
            .current_dir(project.root().join("shop/src")),
    )
    .assert(0, &[]);
    insta::assert_snapshot!(project.read("arch-tests.toml"));
    project.run("verify").assert(0, &[]);
}

#[test]
fn init_fits_a_new_package_and_its_examples_hold_once_uncommented() {
    Fixture::new("--- src/main.rs\nfn main() {}")
        .run("init")
        .assert(0, &["1 passing rule"]);
    let project = Fixture::new(
        "--- src/lib.rs
        fn allowed() -> bool { true }
        fn save() -> Result<(), ()> { Ok(()) }
        fn log() {}
        pub fn handle() -> Result<(), ()> { if !allowed() { return Err(()); } log(); save() }",
    );
    project.run("init").assert(0, &[]);
    let uncommented = regex::Regex::new(r"(?m)^# (\[\[rule|[a-z]+ = )")
        .unwrap()
        .replace_all(&project.read("arch-tests.toml"), "$1")
        .into_owned();
    project
        .write("arch-tests.toml", uncommented)
        .run("check")
        .assert(0, &["6 passed"]);
}

#[test]
fn an_example_has_real_names_even_where_none_make_it_hold() {
    let project = Fixture::new(
        "--- src/lib.rs\nfn log() {}\npub fn handle(loud: bool) { if loud { log() } }",
    );
    project.run("init").assert(0, &[]);
    let example = "\"always-reaches\"\n# from = \"app::handle\"\n# to = \"app::log\"";
    assert!(project.read("arch-tests.toml").contains(example));
}

#[cfg(unix)]
#[test]
fn the_pre_commit_hook_judges_what_is_staged() {
    let project = Fixture::new(WORKSPACE);
    project.commit();
    let hook = || {
        let program = std::path::Path::new(env!("CARGO_BIN_EXE_arch-tests"));
        let path = format!(
            "{}:{}",
            program.parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        let mut hook = std::process::Command::new(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../.githooks/pre-commit"
        ));
        Ran::of(hook.current_dir(project.root()).env("PATH", path))
    };
    hook().assert(1, &["no-exit"]);
    project.edit("shop/src/lib.rs", "std::process::exit", "drop");
    hook().assert(1, &["no-exit"]);
    project.git("add --all");
    hook().assert(0, &[]);
}
