//! Tests of parsing, lowering and expansion, through small workspaces.

mod bodies;
mod conditions;
mod items;
mod macro_rules;
mod pieces;
mod print;
mod stub_macros;

use crate::resolve::fixture;

/// The body of the function `path` in `source`, written out with its macros expanded.
fn body_of(source: &str, path: &str) -> String {
    let program = fixture::program(source);
    let defs = program.defs();
    match defs.body(fixture::def(defs, path)) {
        Some(Ok(body)) => print::body(body),
        Some(Err(error)) => format!("error: {error}"),
        None => "no body".to_owned(),
    }
}

/// Checks what `statements` lower to, after `items`.
#[track_caller]
fn check_after(items: &str, statements: &str, expected: &str) {
    let lowered = body_of(
        &format!("{items}\nfn subject() {{ {statements}\n}}"),
        "subject",
    );
    assert_eq!(lowered, format!("{{ {expected} }}"));
}

#[track_caller]
fn check(statements: &str, expected: &str) {
    check_after("", statements, expected);
}

/// The path of every named item of the workspace, each with its condition.
fn items_of(source: &str) -> String {
    let program = match fixture::load(source) {
        Ok(program) => program,
        Err(error) => return fixture::messages(&error),
    };
    let defs = program.defs();
    let own = defs
        .ids()
        .filter(|&def| !defs.is_stub(def) && defs[def].parent.is_some() && defs[def].name != "_");
    let lines = own.map(|def| {
        let path = fixture::path_of(defs, def).replacen("app::", "", 1);
        if defs[def].cfg.is_always() {
            path
        } else {
            format!("{path} if {}", defs[def].cfg)
        }
    });
    lines.collect::<Vec<_>>().join("; ")
}
