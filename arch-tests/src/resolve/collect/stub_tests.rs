//! Nothing compiles the built-in stubs, and a name that is missing from one passes for an outside
//! item. These tests catch such slips.

use super::stubs::BUILT_IN;
use crate::resolve::{Callee, DefId, DefKind, Head, Program, Res, Ty, fixture};
use crate::syntax::Mark;

fn all_stubs() -> Program {
    let names: Vec<_> = BUILT_IN
        .dirs()
        .filter_map(|dir| dir.path().to_str())
        .filter(|&name| name != "std")
        .collect();
    fixture::program(&format!("--- src/lib.rs uses={}\n", names.join(",")))
}

/// `file:line: name` for each definition of a stub that `is_wrong`.
fn faults(program: &Program, is_wrong: impl Fn(DefId) -> bool) -> Vec<String> {
    let defs = program.defs();
    let wrong = defs.ids().filter(|&def| defs.is_stub(def) && is_wrong(def));
    wrong
        .map(|def| {
            let at = program.sources().locate(defs[def].span);
            format!("{}:{}: {}", at.file, at.line, defs[def].name)
        })
        .collect()
}

#[track_caller]
fn assert_none(faults: &[String]) {
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));
}

fn is_undeclared(ty: Ty) -> bool {
    matches!(
        ty.head(),
        Head::Unknown | Head::Foreign(_) | Head::ForeignBound(_) | Head::Outside(_)
    ) || ty.args().iter().copied().any(is_undeclared)
}

fn names_undeclared_type(program: &Program, def: DefId) -> bool {
    let mut types: Vec<Ty> = match &program.defs()[def].kind {
        DefKind::Function(_) => {
            let signature = program.signature(def);
            let params = signature.params.iter().copied();
            params.chain([signature.result]).collect()
        }
        DefKind::Struct(_) | DefKind::Variant(_) => program.field_types(def).to_vec(),
        DefKind::Alias(alias) if alias.ty.is_none() => Vec::new(),
        DefKind::Alias(_) | DefKind::Const(_) => vec![program.type_of(def)],
        DefKind::Impl(_) => {
            let header = program.impl_header(def);
            header.bound.into_iter().chain([header.self_ty]).collect()
        }
        DefKind::Trait(_) | DefKind::Enum(_) => Vec::new(),
        DefKind::Module | DefKind::Block | DefKind::Macro(_) => return false,
    };
    let predicates = program.predicates(def).iter();
    types.extend(predicates.flat_map(|it| [it.subject, it.bound]));
    types.into_iter().any(is_undeclared)
}

#[test]
fn signatures_name_only_declared_types() {
    let program = all_stubs();
    assert_none(&faults(&program, |def| {
        names_undeclared_type(&program, def)
    }));
}

#[test]
fn a_misspelt_type_is_noticed() {
    let program = fixture::program(
        "--- src/lib.rs uses=dep
         --- dep.rs stub=dep
         pub fn open() -> Option<std::fs::Fiel>;",
    );
    let found = faults(&program, |def| names_undeclared_type(&program, def));
    assert_eq!(found, ["dep.rs:1: open"]);
}

#[test]
fn re_exports_lead_to_declared_items() {
    let program = all_stubs();
    let defs = program.defs();
    let is_foreign = |(_, _, res): &(_, _, Res)| res.def().is_none();
    assert_none(&faults(&program, |def| {
        matches!(defs[def].kind, DefKind::Module)
            && defs
                .exports(def, &defs.export_candidates(def))
                .iter()
                .any(is_foreign)
    }));
}

#[test]
fn bodies_parse_and_call_only_declared_functions() {
    let program = all_stubs();
    assert_none(&faults(&program, |def| match program.typed(def) {
        None => false,
        Some(Err(_)) => true,
        Some(Ok(typed)) => {
            (typed.inference.calls().iter()).any(|call| !matches!(call.callee, Callee::Known(_)))
        }
    }));
}

#[test]
fn the_crates_that_deterministic_relies_on_are_audited() {
    let program = all_stubs();
    let defs = program.defs();
    let promised = "std anyhow chrono fastrand futures getrandom indexmap itertools jiff log \
        parking_lot rand serde serde_json smallvec thiserror time tokio tracing uuid";
    for name in promised.split(' ') {
        let found = defs.crates().iter().find(|it| it.name == name);
        assert!(
            found.is_some_and(|it| defs.is_marked(it.root, Mark::Audited)),
            "{name}"
        );
    }
}
