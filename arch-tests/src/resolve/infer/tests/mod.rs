//! Call resolution on small workspaces. A line that ends in `//=> a, b` must make exactly those
//! calls into the workspace, in the order of evaluation.

mod blind_spots;
mod dependencies;
mod generics;
mod language;
mod library;
mod methods;
mod services;
mod vague;

use std::collections::BTreeMap;

use crate::resolve::{Call, CallKind, Callee, DefId, DefKind, Program, Selection, fixture};
use crate::syntax::TypeRef;

/// Two types with the same method, so that a name alone settles nothing.
const DECOYS: &str = "
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct A;
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)] pub struct B;
impl A { pub fn go(&self) -> B { B } }
impl B { pub fn go(&self) -> A { A } }
";

#[track_caller]
fn check(text: &str) {
    let program = fixture::program(&format!("{text}\n{DECOYS}"));
    let mut made: BTreeMap<_, Vec<String>> = BTreeMap::new();
    for def in program
        .defs()
        .ids()
        .filter(|&def| !program.defs().is_stub(def))
    {
        let Some(typed) = program.typed(def) else {
            continue;
        };
        for call in typed.expect("the body parses").inference.calls() {
            let at = program.sources().locate(call.span);
            made.entry((at.file, at.line))
                .or_default()
                .extend(describe(&program, call));
        }
    }
    let mut wrong = Vec::new();
    let mut checked = 0;
    for file in program.sources().files() {
        for (line, number) in file.text.lines().zip(1..) {
            let Some((code, expected)) = line.split_once("//=>") else {
                continue;
            };
            let actual = made
                .get(&(file.id, number))
                .map(|calls| calls.join(", "))
                .unwrap_or_default();
            checked += 1;
            if actual != expected.trim() {
                wrong.push(format!(
                    "{}\n    expected {}\n    found    {actual}",
                    code.trim(),
                    expected.trim()
                ));
            }
        }
    }
    assert!(checked > 0, "the test marks no line");
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// `Type::name`; `dyn` before a dispatched call, `?` before a guess, brackets around an implicit one.
fn describe(program: &Program, call: &Call) -> Option<String> {
    let is_own = |&def: &DefId| !program.defs().is_stub(def) && program.defs().body(def).is_some();
    let list = |defs: &mut dyn Iterator<Item = DefId>| {
        defs.map(|def| name(program, def))
            .collect::<Vec<_>>()
            .join("|")
    };
    let text = match &call.callee {
        Callee::Known(alternatives) => {
            let each = alternatives
                .iter()
                .map(|&(_, instance)| match program.select(instance) {
                    Selection::Exact(targets) => list(
                        &mut targets
                            .iter()
                            .map(|target| target.function.def)
                            .filter(is_own),
                    ),
                    Selection::Dispatch(_) if program.defs().is_stub(instance.def) => String::new(),
                    Selection::Dispatch(targets) => format!(
                        "dyn {}",
                        list(&mut targets.iter().map(|target| target.function.def))
                    ),
                    Selection::Outside => String::new(),
                });
            each.collect::<Vec<_>>().join("|")
        }
        Callee::Guess { candidates, .. } => format!("?{}", list(&mut candidates.iter().copied())),
        Callee::Foreign(_) | Callee::OnOutside { .. } => String::new(),
    };
    (!text.is_empty()).then(|| {
        if call.kind == CallKind::Written {
            text
        } else {
            format!("[{text}]")
        }
    })
}

fn name(program: &Program, def: DefId) -> String {
    let defs = program.defs();
    let holder = program
        .generic_parent(def)
        .map(|holder| match &defs[holder].kind {
            DefKind::Impl(item) => match &item.self_ty {
                TypeRef::Path(path) => path
                    .segments
                    .last()
                    .map_or("_", |last| last.ident.name.as_str()),
                _ => "_",
            },
            _ => defs[holder].name.as_str(),
        });
    holder.map_or(defs[def].name.to_string(), |holder| {
        format!("{holder}::{}", defs[def].name)
    })
}
