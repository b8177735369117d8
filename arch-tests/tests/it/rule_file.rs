//! Mistakes in the rule file, and its JSON Schema.

use serde_json::Value;

use crate::fixture::Fixture;

#[test]
fn mistakes_are_reported_together_and_point_into_the_file() {
    let project = Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "a"
kind = "always-reaches"
from = 3
to = ["x", []]
even-on-errors = true

[[rule]]
id = "a"
kind = "never-reach"

[[rule]]
id = "b"
kind = "guarded-by"
from = []
guard = ""

[[rule]]
id = "c"
kind = "command"
run = "cargo test"
timeout = "soon"

[[rules]]
"#,
    );
    let ran = project.run("check");
    assert_eq!(ran.assert(2, &[]).stdout, "");
    insta::assert_snapshot!(ran.stderr);
}

#[test]
fn a_file_that_checks_nothing_is_an_error() {
    let cases = [
        ("", "nothing to check"),
        ("rule = []", "nothing to check"),
        ("[rule]\nid = \"a\"", "[[rule]]"),
        ("[[rule]]\nid = a", "not valid TOML"),
        (
            "[[rule]]\nid = \"a\"\nkind = \"manual\"\nask = \"?\"",
            "nothing to check",
        ),
    ];
    for (text, mention) in cases {
        Fixture::new("")
            .write("arch-tests.toml", text)
            .run("check")
            .assert(2, &[mention]);
    }
    Fixture::new("")
        .run("check")
        .assert(2, &["no `arch-tests.toml`", "init"]);
}

#[test]
fn selector_mistakes_of_several_rules_come_together() {
    let rule = |id, from| {
        format!("[[rule]]\nid = \"{id}\"\nkind = \"deterministic\"\nfrom = \"{from}\"\n")
    };
    let project = Fixture::new(&format!(
        "--- src/lib.rs\nfn apply() {{}}\n--- arch-tests.toml\n{}{}",
        rule("a", "aply"),
        rule("b", "a b")
    ));
    project
        .run("check")
        .assert(2, &["arch-tests.toml:4:8", "arch-tests.toml:8:8", "apply"]);
}

#[test]
fn a_file_as_windows_saves_it_reads_the_same() {
    let project = Fixture::new("--- 0001-a.md\n# A");
    project
        .write(
            "arch-tests.toml",
            "\u{feff}[[rule]]\r\nid = 'a'\r\nkind = 'decisions'\r\nfiles = '.\\*.md'\r\n",
        )
        .assert("pass");
}

#[test]
fn a_stub_file_describes_a_dependency() {
    let project = Fixture::new(
        r#"
--- Cargo.toml
[package]
name = "app"
edition = "2024"
[dependencies]
dice-cup = "1"
--- arch-tests.toml
[[rule]]
id = "a"
kind = "never-reaches"
from = "play"
to = "dice_cup::Cup::shake"
[stubs]
dice-cup = "./stubs/cup.rs"
--- src/lib.rs
pub fn play() { dice_cup::cup().shake(); }
"#,
    );
    project
        .run("check")
        .assert(2, &["cannot read `stubs/cup.rs`", "arch-tests.toml:7"]);
    project
        .write(
            "stubs/cup.rs",
            "pub struct Cup; pub fn cup() -> Cup; impl Cup { pub fn shake(&self); }",
        )
        .assert("fail");
}

fn kinds() -> Vec<Value> {
    Fixture::new("").run("schema").json()["properties"]["rule"]["items"]["oneOf"]
        .as_array()
        .unwrap()
        .clone()
}

#[test]
fn the_schema_has_the_keys_that_the_reader_takes() {
    for kind in kinds() {
        let keys = kind["properties"]
            .as_object()
            .unwrap()
            .keys()
            .filter(|key| *key != "kind");
        let header = format!("[[rule]]\nkind = {}\n", kind["title"]);
        let project = Fixture::new("");
        let errors = project
            .write("arch-tests.toml", &header)
            .run("check")
            .stderr;
        assert_eq!(
            errors.matches("needs the key").count() + 1,
            kind["required"].as_array().unwrap().len(),
            "{errors}"
        );
        let wrongly_typed: String = keys.clone().map(|key| format!("{key} = 1.5\n")).collect();
        let errors = project
            .write("arch-tests.toml", header + &wrongly_typed)
            .run("check")
            .stderr;
        assert_eq!(
            errors.matches("not this float").count(),
            keys.count(),
            "{errors}"
        );
    }
}

#[test]
fn every_kind_has_a_page_with_its_keys_and_with_examples_that_pass_and_do_not() {
    let lacks = kinds().into_iter().flat_map(|kind| {
        let name = kind["title"].as_str().unwrap().to_owned();
        let page = std::fs::read_to_string(format!(
            "{}/../docs/rules/{name}.md",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap_or_default();
        let keys = kind["properties"]
            .as_object()
            .unwrap()
            .keys()
            .filter(|key| !["id", "kind", "why", "adr", "cfg"].contains(&key.as_str()));
        let examples = [
            "expect: pass",
            if name == "manual" {
                "expect: unproven"
            } else {
                "expect: fail"
            },
        ]
        .map(str::to_owned);
        let needed: Vec<String> = keys.map(|key| format!("`{key}`")).chain(examples).collect();
        needed
            .into_iter()
            .filter(move |text| !page.contains(text))
            .map(move |text| format!("{name}.md lacks {text}"))
    });
    assert_eq!(lacks.collect::<Vec<_>>(), [""; 0]);
}
