//! Which macros are in scope, and the items that they declare.

use super::{check, check_error};
use crate::resolve::fixture;
use crate::syntax::{ExprKind, MacroTarget, Opacity};

#[test]
fn macro_rules_are_scoped_by_their_place_in_the_text() {
    check(
        "mod before { make!(); }
         macro_rules! make { () => { pub fn first() {} } }
         mod between { make!(); }
         #[macro_use] mod shared { macro_rules! make { () => { pub fn second() {} } } }
         mod unshared { macro_rules! make { () => { pub fn third() {} } } }
         mod after { make!(); }",
        "before: value first = nothing
         between: value first = app::between::first
         after: value second = app::after::second
         after: value third = nothing",
    );
}

#[test]
fn macros_are_found_by_path() {
    check(
        "--- src/lib.rs uses=tools
         use made::Deep; use inner::local;
         local!(); crate::late!();
         tools::module!(made);
         mod inner {
             macro_rules! local { () => { fn by_import() {} } } pub(crate) use local;
             tools::define!();
         }
         --- tools/src/lib.rs
         pub struct Tool;
         mod m {
             #[macro_export] macro_rules! module {
                 ($name:ident) => { mod $name { pub use $crate::Tool as Deep; } }
             }
             #[macro_export] macro_rules! define {
                 () => { #[macro_export] macro_rules! late { () => { fn by_late() {} } } }
             }
         }
         --- old/src/lib.rs edition=2015 uses=tools
         #[macro_use] extern crate tools;
         mod sub { module!(there); }",
        "app: type Deep = tools::Tool
         app: value by_import = app::by_import
         app: value by_late = app::by_late
         sub: type there::Deep = tools::Tool",
    );
}

#[test]
fn a_macro_from_a_late_expansion_is_in_scope_after_the_call() {
    check(
        "crate::define!(); inner!(); mod m { inner!(); }
         #[macro_export] macro_rules! define { () => { macro_rules! inner { () => { fn f() {} } } } }",
        "app: value f = app::f
         m: value f = app::m::f",
    );
}

#[test]
fn each_alternative_of_a_macro_is_expanded() {
    check(
        "#[cfg(a)] macro_rules! make { () => { use x::f; } }
         #[cfg(not(a))] macro_rules! make { () => { use y::f; } }
         make!();
         mod x { pub fn f() {} } mod y { pub fn f() {} }",
        "app: value f = app::y::f if not(a) | app::x::f if a",
    );
}

#[test]
fn members_and_impls_come_from_macros_and_bodies() {
    let program = fixture::program(
        "struct S;
         #[macro_export] macro_rules! getter { ($name:ident) => { fn $name(&self) {} } }
         impl S { fn a(&self) {} crate::getter!(b); fn c(&self) {} }
         const _: () = { impl S { fn in_const() {} } };
         macro_rules! declare { () => { impl S { fn in_macro() {} } } }
         macro_rules! forward { () => { declare!(); } }
         fn f() { forward!(); }",
    );
    let defs = program.defs();
    let members = defs.children(defs[fixture::def(defs, "S::a")].parent.unwrap());
    let names: Vec<_> = members.iter().map(|&it| defs[it].name.as_str()).collect();
    assert_eq!(names, ["a", "b", "c"]);
    assert_eq!(
        fixture::path_of(defs, fixture::def(defs, "in_const")),
        "app::_::_::S::in_const"
    );
    assert_eq!(
        fixture::path_of(defs, fixture::def(defs, "in_macro")),
        "app::f::_::S::in_macro"
    );
}

#[test]
fn a_body_sees_the_macros_that_it_imports() {
    let program = fixture::program(
        "mod m { macro_rules! hidden { () => { 1 } } pub(crate) use hidden; }
         fn named() { use m::hidden as shown; shown!(); }
         fn globbed() { use m::*; hidden!(); }",
    );
    let defs = program.defs();
    for function in ["named", "globbed"] {
        let body = defs.body(fixture::def(defs, function)).unwrap().unwrap();
        let is_expanded = |kind: &ExprKind| matches!(kind, ExprKind::Macro { used, .. } if matches!(used.target, MacroTarget::Known(_)));
        assert!(
            body.exprs.iter().any(|it| is_expanded(&it.kind)),
            "{function}"
        );
    }
}

#[test]
fn what_cannot_be_expanded_is_a_gap() {
    let program = fixture::program(
        "--- src/lib.rs uses=dep
         macro_rules! strict { (a) => {} }
         strict!(b); dep::table!(users); include!(\"generated.rs\");",
    );
    let gaps = program.defs().gaps().iter();
    let gaps: Vec<_> = gaps
        .map(|it| (it.why, it.name.map(|name| name.as_str())))
        .collect();
    let expected = [
        (Opacity::FailedExpansion, Some("strict")),
        (Opacity::UnreadInclude, None),
        (Opacity::UnknownMacro, Some("dep::table")),
    ];
    assert_eq!(gaps, expected);
}

#[test]
fn endless_expansion_is_refused() {
    let halves =
        "macro_rules! twice { () => {}; (x $($x:tt)*) => { twice!($($x)*); twice!($($x)*); } }";
    check_error(
        &format!("{halves}\ntwice!({});", "x ".repeat(40)),
        "src/lib.rs:2: this macro call leads to more than 100000 others, which is the limit",
    );
}

#[test]
fn an_error_in_a_body_with_items_stays_in_that_body() {
    let program = fixture::program("fn broken() { use std::mem; let = ; }");
    let defs = program.defs();
    assert!(defs.body(fixture::def(defs, "broken")).unwrap().is_err());
}
