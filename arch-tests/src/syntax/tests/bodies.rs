//! Expressions, statements and their spans.

use super::{body_of, check};
use crate::resolve::fixture;
use crate::syntax::ExprKind;

#[test]
fn a_guard_and_a_let_chain_keep_their_calls() {
    check(
        "match a { Some(x) if ok(x) => 1, -1 | 2 => 2 }",
        "match a { Some(x) if ok(x) => 1, -1 | 2 => 2 }",
    );
    check(
        "if let Some(x) = a() && b(x) { c() }",
        "if And(let Some(x) = a(), b(x)) { c() }",
    );
    check(
        "let Some(x) = a() else { return };",
        "let Some(x) = a() else { Return() };",
    );
}

#[test]
fn an_async_closure_has_an_async_body() {
    check("async |x| x.go().await", "|x| Async(x.go().await)");
}

#[test]
fn nested_tuple_fields_are_no_float() {
    check(
        "a.0.1.go(); 0.5..1.5",
        "a.0.1.go(); Range(Float(0.5, None), Float(1.5, None))",
    );
}

#[test]
fn conditions_stay_on_statements_arms_fields_and_arguments() {
    check(
        "#[cfg(a)] x = 1; #[cfg(test)] y(); #[cfg(b)] let z;",
        "#[a] Assign(1, x); #[b] let z;",
    );
    check(
        "match x { #[cfg(a)] 1 => f(#[cfg(b)] 2), #[cfg(test)] _ => 0 }",
        "match x { #[a] 1 => f(#[b] 2) }",
    );
    check(
        "S { #[cfg_attr(a, cfg(b))] x: 1 }",
        "S { x: #[any(b, not(a))] 1 }",
    );
}

#[test]
fn each_alternative_block_is_the_value() {
    check(
        "#[cfg(a)] { one() } #[cfg(not(a))] { two() }",
        "if cfg(a) { one() } else { two() }",
    );
    check(
        "#[cfg(a)] { one() } #[cfg(b)] { two() }",
        "#[a] { one() }; #[b] { two() }",
    );
    check(
        "#[cfg(not(test))] { one() } #[cfg(test)] { two() }",
        "{ one() }",
    );
}

#[test]
fn unknown_syntax_keeps_its_calls() {
    check("become next(a())", "UnknownSyntax(next(a()))");
}

#[test]
fn a_broken_body_is_an_error_of_that_body_only() {
    let source = "fn broken() { let = ; } fn fine() { 1 }";
    assert!(body_of(source, "broken").starts_with("error: expected"));
    assert_eq!(body_of(source, "fine"), "{ 1 }");
}

#[test]
fn later_keywords_are_names_in_2015() {
    let source = "--- src/lib.rs edition=2015\nfn f(dyn: &dyn A) { let async = try!(dyn.await); }";
    assert_eq!(body_of(source, "f"), "{ let async = dyn.await?; }");
}

#[test]
fn spans_are_bytes_whatever_the_file_looks_like() {
    let plain = "fn f() {\n    let é = \"ü\";\n    (é.größe()).weiter::<u8>();\n    format!(\"→ {é:?}\");\n}\n";
    for source in [
        plain.to_owned(),
        plain.replace('\n', "\r\n"),
        format!("\u{feff}#!/usr/bin/env cargo\n{plain}"),
    ] {
        let program = fixture::program(&source);
        let body = program
            .defs()
            .body(fixture::def(program.defs(), "f"))
            .unwrap()
            .unwrap();
        let file = program.sources().get(body[body.root].span.file).unwrap();
        let shown = body
            .exprs
            .iter()
            .filter(|expr| matches!(expr.kind, ExprKind::MethodCall { .. } | ExprKind::Path(_)));
        let texts: Vec<_> = shown
            .map(|expr| &file.text[expr.span.start as usize..expr.span.end as usize])
            .collect();
        assert_eq!(
            texts,
            [
                "é",
                "(é.größe())",
                "(é.größe()).weiter::<u8>()",
                "format",
                "é"
            ]
        );
    }
}

#[test]
fn blocks_with_items_come_outer_first() {
    let program = fixture::program("fn f() { { { fn inner() {} } } fn outer() {} }");
    let body = program
        .defs()
        .body(fixture::def(program.defs(), "f"))
        .unwrap()
        .unwrap();
    let blocks = body
        .item_blocks
        .iter()
        .map(|block| (block.items[0].ident.name.as_str(), block.parent));
    assert_eq!(
        blocks.collect::<Vec<_>>(),
        [("outer", None), ("inner", Some(0))]
    );
}
