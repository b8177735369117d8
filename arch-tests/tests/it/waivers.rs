//! Waivers in source and in documents.

use crate::fixture::Fixture;

fn project(body: &str) -> Fixture {
    let rule = "[[rule]]\nid = \"calm\"\nkind = \"never-reaches\"\nfrom = \"job\"\nto = [\"exit\", \"halt\"]";
    Fixture::new(&format!(
        "--- arch-tests.toml\n{rule}\n--- src/lib.rs\nfn exit() {{}}\nfn halt() {{}}\nfn job() {{\n{body}\n}}"
    ))
}

#[test]
fn a_waiver_excuses_the_finding_on_its_line_or_the_next() {
    for body in [
        "exit(); // arch-tests: waive calm: it is the end",
        "// arch-tests: waive calm: it is the end\n// of everything\n\n#[allow(unused)]\nexit();",
        "//\u{a0}arch-tests:\u{a0}waive\tcalm:\u{a0}it is the end\nexit();",
        "/* arch-tests: waive calm - it is the end */ exit();",
        "//arch-tests:  waive  calm(exit): it is the end\r\nexit();",
    ] {
        project(body)
            .run("check")
            .assert(0, &["1 finding waived", ": it is the end\n"]);
    }
}

#[test]
fn every_format_counts_it() {
    let project = project("exit(); // arch-tests: waive calm: it is the end");
    assert_eq!(
        project.run("check --format json").json()["rules"][0]["waived"][0]["reason"],
        "it is the end"
    );
    assert_eq!(
        project.run("check --format sarif").json()["runs"][0]["properties"]["summary"]["waived"],
        1
    );
    for command in [
        "check --format github",
        "check --format junit",
        "check --format markdown",
        "verify",
        "release",
    ] {
        project.run(command).assert(0, &["1 finding waived"]);
    }
}

#[test]
fn it_hides_no_second_fault() {
    let waiver = "// arch-tests: waive calm: fine";
    for body in [
        format!("{waiver}\nexit();\nexit();"),
        format!("{waiver}\nexit(); halt();"),
    ] {
        project(&body)
            .run("check")
            .assert(1, &["1 finding;", "1 finding waived"]);
    }
    project(&format!(
        "{waiver}\n// arch-tests: waive calm(exit): fine\nexit(); halt();"
    ))
    .run("check")
    .assert(0, &["2 findings waived"]);
}

#[test]
fn one_that_is_unused_or_unreasoned_is_a_finding() {
    project("// arch-tests: waive calm: once needed")
        .run("check")
        .assert(1, &["unused"]);
    project("exit(); // arch-tests: waive calm")
        .run("check")
        .assert(1, &["no reason", "2 findings"]);
    project("exit(); // arch-tests: waive calm(halt): fine")
        .run("check")
        .assert(1, &["unused", "2 findings"]);
    project("// arch-tests: waive clam: fine")
        .run("check")
        .assert(1, &["no rule has the id `clam`", "did you mean `calm`"]);
    project("// arch-tests: allow(calm) fine")
        .run("check")
        .assert(1, &["not understood"]);
}

#[test]
fn a_string_or_a_doc_comment_is_no_waiver() {
    project("exit(); let _ = \"// arch-tests: waive calm: fine\";")
        .run("check")
        .assert(1, &["1 finding;"]);
    project("/// arch-tests: waive calm: fine\nlet _ = r\"\n// arch-tests: waive calm: fine\n\";")
        .assert("pass");
}

#[test]
fn a_document_has_them_as_html_comments() {
    let project = Fixture::new(
        r#"
--- arch-tests.toml
[[rule]]
id = "numbers"
kind = "cited-numbers"
files = "a.md"
registry = "a.md"
--- a.md
| ID | Name | Value | Status |
|-|-|-|-|

<!-- arch-tests: waive numbers: a quotation -->
"640 kB is enough."

It was 5 s, then 6 s. <!-- arch-tests: waive numbers(6 s): history -->
"#,
    );
    assert_eq!(project.messages(), ["`5 s` cites no registry entry"]);
}

/// For each flow rule: its keys, and a line with one fault.
const FLOW_FAULTS: [(&str, &str); 3] = [
    (
        "kind = 'always-reaches'\nfrom = 'job'\nto = 'audit'",
        "if flag() { return; }",
    ),
    (
        "kind = 'guarded-by'\nfrom = 'job'\ntarget = 'save'\nguard = 'allowed'",
        "let _ = save();",
    ),
    (
        "kind = 'failure-handled'\ntarget = 'save'",
        "if flag() { let _ = save(); return; }",
    ),
];

#[test]
fn neither_it_nor_the_baseline_hides_a_second_fault_of_a_flow_rule() {
    for (keys, fault) in FLOW_FAULTS {
        let project = Fixture::new(&format!(
            "--- arch-tests.toml\n[[rule]]\nid = 'r'\n{keys}\n--- src/lib.rs
            fn audit() {{}}
            fn flag() -> bool {{ std::env::args().count() > 1 }}
            fn allowed() -> bool {{ flag() }}
            fn save() -> Result<(), ()> {{ if flag() {{ Ok(()) }} else {{ Err(()) }} }}
            pub fn job() {{
                {fault} // arch-tests: waive r: known
                audit();
            }}"
        ));
        project.run("check").assert(0, &["1 finding waived"]);
        project.edit("src/lib.rs", "audit();", &format!("{fault}\naudit();"));
        project.run("baseline").assert(0, &["1 added"]);
        project.edit("src/lib.rs", "audit();", &format!("{fault}\naudit();"));
        project.run("check").assert(
            1,
            &[
                "1 finding;",
                "1 finding waived",
                "1 finding in the baseline",
            ],
        );
    }
}
