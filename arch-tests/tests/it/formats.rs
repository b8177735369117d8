//! Each output format, on one project whose text tries to be markup.

use pulldown_cmark::{Event, Options, Parser, Tag};

use crate::fixture::Fixture;

fn project() -> Fixture {
    Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "jobs, never: exit"
adr = "ADR-7"
why = "100% <b>{0}</b> | [a](1) ``` ]]> \u001b[31m\n::error::x"
kind = "never-reaches"
from = "job"
to = "std::process::exit"

[[rule]]
id = "pure"
kind = "deterministic"
from = "add"
--- src/lib.rs
#[path = "the end.rs"]
mod end;

pub fn add(a: u32) -> u32 { a + 1 }

pub fn job(é: bool) {
    if é { end::stop() }
}
--- src/the end.rs
pub fn stop() {
    std::process::exit(1) // </failure> ``` & "
}
"#,
    )
}

fn shown(format: &str) -> String {
    project()
        .run(&format!("check --format {format}"))
        .assert(1, &[])
        .stdout
        .replace(env!("CARGO_PKG_VERSION"), "VERSION")
}

#[test]
fn each_looks_as_it_should() {
    for format in ["text", "json", "sarif", "github", "junit", "markdown"] {
        insta::assert_snapshot!(format, shown(format));
    }
    insta::assert_snapshot!(
        "explain",
        project().run("explain pure").assert(0, &[]).stdout
    );
}

#[test]
fn output_is_the_same_in_any_folder_and_on_any_number_of_threads() {
    for format in ["text", "json", "sarif", "junit"] {
        let project = project();
        let mut command = project.command(&format!("check --format {format}"));
        let output = command
            .env("RAYON_NUM_THREADS", "1")
            .current_dir(project.root().join("src"))
            .output()
            .unwrap();
        assert_eq!(
            String::from_utf8(output.stdout)
                .unwrap()
                .replace(env!("CARGO_PKG_VERSION"), "VERSION"),
            shown(format)
        );
    }
}

#[test]
fn a_fingerprint_survives_moving_code_and_tells_twins_apart() {
    let project = project();
    let fingerprints = || {
        let sarif = project.run("check --format sarif").json();
        sarif["runs"][0]["results"]
            .as_array()
            .unwrap()
            .iter()
            .map(|result| result["partialFingerprints"].clone())
            .collect::<Vec<_>>()
    };
    let before = fingerprints();
    project
        .edit("src/lib.rs", "pub fn job", "\n\npub fn job")
        .edit(
            "src/the end.rs",
            "    std",
            "\nif true { std::process::exit(2) }\nstd",
        );
    let after = fingerprints();
    assert_eq!(after[0], before[0]);
    assert!(after.iter().skip(1).all(|other| *other != after[0]));
}

#[test]
fn text_does_not_become_a_workflow_command_or_markdown() {
    let github = shown("github");
    assert_eq!(github.lines().count(), 2, "{github}");
    let markdown = shown("markdown");
    let is_markup = |event: &Event<'_>| {
        matches!(
            event,
            Event::Html(_) | Event::InlineHtml(_) | Event::Start(Tag::Link { .. })
        )
    };
    assert_eq!(
        Parser::new_ext(&markdown, Options::ENABLE_TABLES).find(is_markup),
        None
    );
    assert!(
        !project()
            .run("check --color always")
            .stdout
            .contains("\x1b[31m\n")
    );
}

#[test]
fn markdown_names_every_finding_and_shows_the_source_of_the_first() {
    let project = project();
    let exits = "std::process::exit(1);\n".repeat(25);
    project.write("src/the end.rs", format!("pub fn stop() {{\n{exits}}}"));
    let markdown = project.run("check --format markdown").stdout;
    assert_eq!(markdown.matches("`job` reaches").count(), 25);
    assert_eq!(markdown.matches("error[").count(), 20);
}
