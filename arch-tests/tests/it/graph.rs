//! The commands that ask the call graph, and the findings of the rules that run on it.

use serde_json::{Value, json};

use crate::fixture::Fixture;

const SERVICE: &str = r#"--- src/lib.rs
pub mod web {
    pub fn delete(store: &dyn crate::store::Store, quiet: bool) {
        let _lock = crate::store::Lock;
        store.remove();
        if !quiet {
            crate::audit::record(1);
        }
    }
}
pub mod store {
    pub trait Store {
        fn remove(&self);
    }
    pub struct Disk(pub std::collections::HashSet<String>);
    impl Store for Disk {
        fn remove(&self) {
            for name in &self.0 {
                std::fs::remove_file(name).ok();
            }
            crate::audit::record(0);
        }
    }
    pub struct Lock;
    impl Drop for Lock {
        fn drop(&mut self) {
            crate::audit::stamp();
        }
    }
}
pub mod audit {
    pub struct Entry(Option<Box<crate::store::Disk>>);
    pub fn record(retries: u8) {
        stamp();
        if retries > 0 {
            record(retries - 1);
        }
    }
    pub fn stamp() {
        std::time::Instant::now();
    }
}"#;

fn output(project: &Fixture, arguments: &str) -> String {
    project.run(arguments).assert(0, &[]).stdout.clone()
}

#[test]
fn the_graph_lists_each_call_with_how_it_was_resolved() {
    let graph = Fixture::new(SERVICE).run("graph --format json").json();
    let path = |id: &Value| {
        let mut functions = graph["functions"].as_array().unwrap().iter();
        functions.find(|it| it["id"] == *id).unwrap()["path"].clone()
    };
    let calls = graph["calls"].as_array().unwrap().iter();
    let of_delete: Vec<Value> = calls
        .filter(|call| path(&call["caller"]) == "app::web::delete")
        .map(|call| {
            let target = path(&call["targets"][0]);
            json!([
                call["line"],
                call["column"],
                call["resolution"],
                call["implicit"],
                target
            ])
        })
        .collect();
    let expected = [
        json!([3, 13, "exact", true, "app::store::Lock::drop"]),
        json!([4, 15, "dispatch", false, "app::store::Disk::remove"]),
        json!([6, 27, "exact", false, "app::audit::record"]),
    ];
    assert_eq!(of_delete, expected);
}

#[test]
fn the_graph_is_focused_and_folded() {
    let project = Fixture::new(SERVICE);
    let outputs = [
        "graph stamp",
        "graph stamp --depth 2 --format dot",
        "graph --by module",
        "graph --by module --format mermaid",
        "graph --by crate --format json",
    ];
    let outputs = outputs.map(|it| format!("$ {it}\n{}", output(&project, it)));
    insta::assert_snapshot!(outputs.join("\n"));
}

#[test]
fn trees_end_at_recursion_and_at_the_depth() {
    let project = Fixture::new(SERVICE);
    let outputs = [
        "callees delete",
        "callers stamp --depth 1",
        "callers std::time",
        "callees stamp --format json",
    ];
    let outputs = outputs.map(|it| format!("$ {it}\n{}", output(&project, it)));
    insta::assert_snapshot!(outputs.join("\n"));
}

#[test]
fn a_path_says_whether_it_is_certain() {
    let project = Fixture::new(SERVICE);
    let path = |arguments: &str| {
        project
            .run(&format!("path {arguments} --format json"))
            .json()
    };
    let certain = &path("record stamp")["path"];
    assert_eq!(certain["certainty"], "certain");
    assert_eq!(certain["escape"], json!([]));
    let possible = &path("Disk::remove std::fs")["path"];
    assert_eq!(possible["certainty"], "possible");
    assert_eq!(possible["steps"][0]["line"], 18);
    let escape = possible["escape"].as_array().unwrap();
    assert!(escape.iter().any(|step| step["line"] == 17), "{escape:?}");
    project
        .run("path stamp record")
        .assert(1, &["No possible call"]);
}

#[test]
fn a_misspelt_selector_is_refused_by_each_command() {
    let project = Fixture::new(SERVICE);
    for command in ["graph", "callers", "callees", "path delete"] {
        let ran = project.run(&format!("{command} recrod"));
        ran.assert(2, &["`recrod` matches nothing", "app::audit::record"]);
    }
}

#[cfg(unix)]
#[test]
fn a_file_name_stays_on_its_line() {
    let project = Fixture::new("--- src/lib.rs\n#[path = \"a\\\"\\nb.rs\"] mod odd;");
    project.write("src/a\"\nb.rs", "fn f() { g() } fn g() {}");
    assert_eq!(output(&project, "callees f").lines().count(), 2);
    let path = output(&project, "path f g");
    assert!(!path.contains("\nb.rs"), "{path}");
    let graph = project.run("graph --format json").json();
    assert_eq!(graph["functions"][0]["file"], "src/a\"\nb.rs");
}

#[test]
fn findings_show_their_paths() {
    let rules = [
        "kind = 'never-reaches'\nfrom = 'web'\nto = 'std::fs'",
        "kind = 'deterministic'\nfrom = 'web'",
        "kind = 'only-called-by'\ntarget = 'stamp'\nby = 'audit'",
        "kind = 'never-uses'\nfrom = 'audit'\nto = 'store'",
        "kind = 'never-holds'\nfrom = 'Entry'\nto = 'std::collections::HashSet'",
        "kind = 'layers'\norder = ['web', 'store', 'audit']",
        "kind = 'no-cycles'\namong = 'app::*'",
    ];
    let rule = |keys: &str| {
        let kind = keys.split('\'').nth(1).unwrap();
        format!("[[rule]]\nid = '{kind}'\n{keys}\n")
    };
    let project = Fixture::new(SERVICE);
    project.write("arch-tests.toml", rules.map(rule).concat());
    insta::assert_snapshot!(project.run("check").assert(1, &[]).stdout);
}

#[test]
fn a_pass_is_explained() {
    let project = Fixture::new(SERVICE);
    let explain = |keys: &str, evidence: &str| {
        project.write("arch-tests.toml", format!("[[rule]]\nid = 'a'\n{keys}"));
        project.run("explain a").assert(0, &[evidence]);
    };
    explain(
        "kind = 'never-reaches'\nfrom = 'record'\nto = 'std::fs'",
        "app::audit::stamp",
    );
    explain(
        "kind = 'only-called-by'\ntarget = 'stamp'\nby = ['audit', 'Lock']",
        "`Lock::drop` is in `by`",
    );
    explain(
        "kind = 'layers'\norder = ['web', 'store']",
        "`app::web` is free to use `app::store`",
    );
}
