//! Analysing again after an edit gives what a fresh analysis gives, and keeps what it can.

use crate::resolve::{DefId, Program, fixture};
use crate::workspace::FileId;

const OTHER: &str = "--- src/other.rs
pub fn caller() { crate::first().go(); crate::made(); pick!(); }";

const EDITED: &str = "macro_rules! pick { () => { crate::A.go() } }
macro_rules! make { ($name:ident) => { pub fn $name() { B.go() } } }
mod other;
pub struct A; pub struct B;
impl A { pub fn go(&self) {} } impl B { pub fn go(&self) {} }
pub fn first() -> A { A }
fn local() { use A as Chosen; Chosen.go(); }
const LIMIT: u8 = 1;
make!(made);
#[cfg(test)] mod tests { fn case() {} }
";

/// Makes one edit to `src/lib.rs`, and says whether the other file's inference was kept.
#[track_caller]
fn keeps_inference(old: &str, new: &str) -> bool {
    assert!(EDITED.contains(old));
    let text = EDITED.replacen(old, new, 1);
    let before = fixture::program(&format!("{EDITED}{OTHER}"));
    let untouched = calls(&before);
    let after = before
        .edited([(FileId::new("src/lib.rs"), text.clone())])
        .unwrap();
    assert_eq!(
        calls(&after),
        calls(&fixture::program(&format!("{text}{OTHER}")))
    );
    assert_eq!(calls(&before), untouched);
    let inference = |program: &Program| {
        let typed = program.typed(fixture::def(program.defs(), "caller"));
        std::ptr::from_ref(typed.unwrap().unwrap().inference)
    };
    inference(&before) == inference(&after)
}

/// Every definition of the workspace with its place, and every call in its body.
fn calls(program: &Program) -> Vec<String> {
    let defs = program.defs();
    let describe = |def: DefId| {
        let calls = program
            .typed(def)
            .map(|it| it.map(|it| it.inference.calls()));
        format!(
            "{} {:?} {calls:?}",
            fixture::path_of(defs, def),
            defs[def].span
        )
    };
    defs.ids()
        .filter(|&def| !defs.is_stub(def))
        .map(describe)
        .collect()
}

#[test]
fn an_edit_within_a_body_keeps_the_other_files() {
    assert!(keeps_inference("{ A }", "{ B.go();\n\n A }"));
    assert!(keeps_inference("Chosen.go();", "Chosen.go(); B.go();"));
    assert!(keeps_inference("{ A }", "{ let = }"));
    assert!(keeps_inference("= 1;", "= 1 + 1;"));
}

#[test]
fn so_does_an_edit_of_comments_or_layout() {
    assert!(keeps_inference(
        "mod other;",
        "//! About.\n\nmod  other; // why"
    ));
    assert!(keeps_inference(
        "pub fn first() ->",
        "/// Docs.\npub fn first(\n) /* c */ ->"
    ));
    assert!(keeps_inference(
        "fn case() {}",
        "fn case() {} struct Helper;"
    ));
}

#[test]
fn an_edit_of_an_item_reaches_the_other_files() {
    assert!(!keeps_inference("-> A", "-> B"));
    assert!(!keeps_inference("LIMIT: u8", "LIMIT: i8"));
    assert!(!keeps_inference("crate::A.go()", "crate::B.go()"));
    assert!(!keeps_inference("make!(made)", "make!(unmade)"));
    assert!(!keeps_inference("mod other;", "fn added() {} mod other;"));
}

#[test]
fn an_edit_of_the_items_in_a_body_does_too() {
    assert!(!keeps_inference("use A as", "use B as"));
    assert!(!keeps_inference("{ A }", "{ impl A { fn more() {} } A }"));
}

#[test]
fn another_file_for_a_module_in_a_body_is_an_edit_of_items() {
    let root = |file: &str| format!("fn f() {{ #[path = \"{file}\"] mod q; q::g() }}");
    let files = "\n--- src/x.rs\npub fn g() {}\n--- src/y.rs\npub fn g() { g() }";
    let before = fixture::program(&(root("x.rs") + files));
    assert!(!calls(&before).is_empty());
    let edit = (FileId::new("src/lib.rs"), root("y.rs"));
    let after = before.edited([edit]).unwrap();
    assert_eq!(after.edited_bodies(), None);
    assert_eq!(
        calls(&after),
        calls(&fixture::program(&(root("y.rs") + files)))
    );
}

#[test]
fn an_edit_that_does_not_parse_is_an_error() {
    let program = fixture::program("fn f() {}");
    let error = program.edited([(FileId::new("src/lib.rs"), "fn f( {}".to_owned())]);
    assert!(fixture::messages(&error.err().unwrap()).starts_with("src/lib.rs:1: "));
}
