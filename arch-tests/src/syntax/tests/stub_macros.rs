//! The macros of `std` and of common dependencies.

use super::{body_of, check, items_of};

#[test]
fn each_format_argument_has_its_traits() {
    check(
        r#"format_args!("{} {0:?} {:#x} {n:>w$} {{no}} \u{41}", a, b, n = c)"#,
        "Format(a:Display+Debug, b:LowerHex, c:Display, w:)",
    );
    check(
        r#"format_args!("{:.*} {x:p} {x}", 2, a)"#,
        "Format(2:, a:Display, x:Pointer+Display)",
    );
    check(
        r#"format_args!(concat!("{:?} ", stringify!(a), "{}"), a, b)"#,
        "Format(a:Debug, b:Display)",
    );
    check(
        r#"writeln!(out.lock(), r"{x}")"#,
        "out.lock().write_fmt(Format(x:Display))",
    );
}

#[test]
fn assertions_and_panics_branch() {
    check(
        r#"assert!(a || b, "{c}")"#,
        "if Not(Or(a, b)) { begin_panic(Format(c:Display)) }",
    );
    check(
        "debug_assert!(a)",
        "if cfg(debug_assertions) { if Not(a) { begin_panic(Format()) }; }",
    );
    check(
        "matches!(a, A | B if c)",
        "match a { A | B if c => true, _ => false }",
    );
    check(
        r#"anyhow::ensure!(a, "{b}")"#,
        "if Not(a) { Return(Err(msg(Format(b:Display)))); }",
    );
}

#[test]
fn log_fields_are_formatted_by_their_sigils() {
    check(
        r#"tracing::info!(target: "t", a.b = ?x, %y.z, "k" = f(), w, "{m} {}", n)"#,
        "Logged(&Str, Format(x:Debug), Format(y.z:Display), &f(), &w, Format(n:Display, m:Display))",
    );
    check(
        r#"tracing::warn!({ a = %x }, "m")"#,
        "Logged(Format(x:Display), Format())",
    );
    check(
        r#"tracing::info_span!("name", ?x)"#,
        "{ Logged(&Str, Format(x:Debug)); none() }",
    );
    check(
        r#"log::log!(level(), a:? = x, b:%; "{c}")"#,
        "Logged(&level(), Format(x:Debug), Format(b:Display), Format(c:Display))",
    );
}

#[test]
fn select_has_arms() {
    check(
        "tokio::select! { biased; Some(x) = rx.recv(), if open => { a(x) } _ = tick() => b(), else => c() }",
        "Select(Some(x) = rx.recv() if open => { a(x) }, _ = tick() => b(), else c())",
    );
    check(
        "futures::select! { x = a => 1, complete => 2, default => 3 }",
        "Select(x = a => 1, else if any() 3 else 2)",
    );
}

#[test]
fn json_lends_each_value() {
    check(
        r#"serde_json::json!({ "a": [1, null, f::<A, B>()], key(): { "b": x.y }, })"#,
        "Operands(interpolate(&f()), key(), interpolate(&x.y))",
    );
}

#[test]
fn every_branch_of_cfg_if_has_its_exact_condition() {
    let source = "--- src/lib.rs uses=cfg_if
        cfg_if::cfg_if! { if #[cfg(a)] { fn one() {} } else if #[cfg(b)] { fn two() {} } else { fn three() {} } }
        fn f() { cfg_if::cfg_if! { if #[cfg(a)] { let x = 1; } else { let x = 2; } } cfg_select! { a => x, _ => { 0 } } }";
    assert_eq!(
        items_of(source),
        "f; one if a; two if all(b, not(a)); three if not(any(a, b))"
    );
    assert_eq!(
        body_of(source, "f"),
        "{ <#[a] <let x = 1;>; #[not(a)] <let x = 2;>;>; if cfg(a) x else 0 }"
    );
}

#[test]
fn item_macros_declare_their_items() {
    let source = "--- src/lib.rs uses=lazy_static,paste
        thread_local! { static A: u8 = const { 1 }; pub static B: u8 = make() }
        lazy_static::lazy_static! { static ref C: u8 = make(); }
        paste::paste! { fn [<get_ FooBar:snake 1>]() {} }";
    assert_eq!(items_of(source), "A; B; C; get_foo_bar1");
    assert_eq!(body_of(source, "C"), "new(|| { make() })");
}

#[test]
fn include_reads_an_expression_or_says_that_it_cannot() {
    let source = "fn f() { include!(\"value.rs\") } fn g() { include!(concat!(env!(\"OUT_DIR\"), \"/a.rs\")) }\n--- src/value.rs\nmake()";
    assert_eq!(body_of(source, "f"), "{ make() }");
    assert_eq!(body_of(source, "g"), "{ UnreadInclude() }");
}

#[test]
fn macros_in_modules_are_found_by_their_paths() {
    check("std::pin::pin!(a)", "new_unchecked(&{ a })");
}
