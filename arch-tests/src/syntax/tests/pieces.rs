//! A list means the same whether it is read a piece at a time or whole.

use super::{body_of, items_of};

/// An inner attribute has the whole body read in one go.
#[track_caller]
fn check_same(statements: &str) {
    let lowered = |start: &str| body_of(&format!("fn f() {{ {start} {statements} }}"), "f");
    let in_pieces = lowered("");
    assert!(!in_pieces.starts_with("error"), "{in_pieces}");
    assert_eq!(in_pieces, lowered("#![allow(unused)]"));
}

#[test]
fn a_comma_or_a_block_need_not_end_an_element() {
    check_same("f(|a, b, c| a + b, g::<A, B>(), x as Pair<A, B>, a < b, c > d);");
    check_same(
        "if a { b() } else if c { d() } e(); for S { a } in all { a() } match a {}.b(); g()",
    );
    check_same("match a { S { b } if c => {} (d, e) => { f() }.g(), -1 => {} [h, ..] => i(), }");
    check_same(
        "let S { a } = (S { a: b(), c, ..d() }) else { return }; while let Some(e) = f() {} g",
    );
}

#[test]
fn brackets_are_told_apart_by_what_is_in_them() {
    check_same("(a); (a,); (a, b); (); ((a)); [a]; [a; 2]; [a, b][c]; (a)(b)");
    check_same("let a: (u8, [u8; n()]) = g::<{ N + 1 }, fn(u8)>(|(b, c): (A, B)| b);");
    check_same(
        "let a: Box<dyn (Fn(u8))> = b(); { #![cfg(unix)] c() } d(#[cfg(unix)] e(), #[cfg(test)] f())",
    );
}

#[test]
fn one_shape_serves_for_different_names() {
    let body = body_of("fn f() { a.b(1); c.d(2); a.b(3); union.raw(4); }", "f");
    assert_eq!(body, "{ a.b(1); c.d(2); a.b(3); union.raw(4); }");
    check_same(&format!("a{}; b(c)", ".d(e)".repeat(40)));
}

#[test]
fn what_is_out_of_place_is_still_an_error() {
    let body = body_of("fn f() { let a = 1; #![allow(x)] let b = 2; }", "f");
    assert!(body.starts_with("error"), "{body}");
    assert!(body_of("fn f() { g(h(a b)); }", "f").starts_with("error"));
    for broken in [
        "fn f(a: u8, self) {}",
        "fn f(..., a: u8) {}",
        "struct S { a: u8 b: u8 }",
    ] {
        assert!(items_of(broken).starts_with("src/lib.rs:1: "), "{broken}");
    }
}
