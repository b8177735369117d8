//! Items, attributes and derives.

use super::{body_of, items_of};

#[test]
fn test_code_is_left_out() {
    let source = "#[test] fn a() {} #[tokio::test] async fn b() {} #[cfg(test)] mod c { not rust }
        #[cfg(all(test, unix))] struct D; #[cfg(any(test, feature = \"x\"))] fn e() {}";
    assert_eq!(items_of(source), "e if feature = \"x\"");
}

#[test]
fn declarations_need_no_body() {
    let source = "fn a(); const B: u8; impl S { fn c<const N: usize>() -> A<{ N }>; }
        #[cfg(unix)] unsafe extern \"C\" { pub safe fn d(x: u8, ...); static E: u8; }";
    assert_eq!(items_of(source), "a; B; S::c; d if unix; E if unix");
    assert_eq!(body_of(source, "c"), "no body");
}

#[test]
fn an_initialiser_starts_after_the_type() {
    assert_eq!(
        body_of("static A: Box<dyn I<Item = u8>>= make::<u8>();", "A"),
        "make()"
    );
}

#[test]
fn the_2015_forms_of_parameters_and_trait_objects_parse() {
    let source = "--- src/lib.rs edition=2015\ntrait T { fn a(&self, Vec<u8>, &str); fn b(u8) { c() } }
        type F = Box<Fn(u8) -> u8 + Send>; fn d(f: &mut FnMut(), g: &(Fn() + Sync)) { let h: &Fn() = Fn(g); }
        type G = for<'a> ::std::ops::Fn(&'a u8); enum E { Fn(u8), FnMut(Map<u8, FnOnce()>) } fn e<F: Fn()>() {}";
    assert_eq!(
        items_of(source),
        "T; T::a; T::b; F; d; G; E; E::Fn; E::FnMut; e"
    );
    assert_eq!(body_of(source, "d"), "{ let h = Fn(g); }");
}

#[test]
fn faults_name_their_line() {
    assert_eq!(
        items_of("fn a() {\n  (]\n}"),
        "src/lib.rs:2: this bracket closes nothing of its kind"
    );
    assert_eq!(
        items_of("\nfn a() { \"open }"),
        "src/lib.rs:2: this literal is never closed"
    );
    assert_eq!(
        items_of("\n\nmod a {"),
        "src/lib.rs:3: this bracket is never closed"
    );
    assert_eq!(
        items_of("struct A;\nstruct 1;"),
        "src/lib.rs:2: expected identifier"
    );
    assert_eq!(
        items_of("#[arch::nothing] fn a();"),
        "src/lib.rs:1: `arch::nothing` is not a known mark in this form"
    );
}

#[test]
fn a_derive_stands_under_its_cfg_attr() {
    let source =
        "#[derive(Clone, Copy, Other)] #[cfg_attr(a, derive(serde::Serialize))] struct S<T>(T);";
    assert_eq!(items_of(source), "S; S::clone; S::serialize if a");
}

#[test]
fn a_default_variant_is_all_that_is_made() {
    assert_eq!(
        body_of(
            "#[derive(Default)] enum E { A(Slow), #[default] B }",
            "default"
        ),
        "{ Self::B }"
    );
}

#[test]
fn serde_options_change_the_calls() {
    let source = r#"#[derive(Serialize, Deserialize)] struct S {
        #[serde(skip)] a: A, #[serde(with = "m")] b: B, #[serde(default = "now", skip_serializing_if = "is_old")] c: C }"#;
    assert_eq!(
        body_of(source, "serialize"),
        "{ match self { Self(a, b, c) => { m::serialize(b, __serializer)?; \
         if Not(is_old(c)) { serialize(c, __serializer)?; } } }; Ok(any()) }"
    );
    assert_eq!(
        body_of(source, "deserialize"),
        "{ if any() { Return(Ok(Self { a: default(), b: m::deserialize(__deserializer)?, \
         c: if any() { now() } else { deserialize(__deserializer)? } })); }; Err(any()) }"
    );
}

#[test]
fn an_error_shows_only_what_its_messages_name() {
    let source = r#"#[derive(thiserror::Error)] enum E {
        #[error("{0:?} {}", .1.len())] A(X, Y), #[error("no")] B { secret: Z }, #[error(transparent)] C(#[from] W) }"#;
    assert_eq!(
        body_of(source, "fmt"),
        "{ match self { Self::A(_0, _1) => { __formatter.write_fmt(Format(_1.len():Display, _0:Debug)) }, \
         Self::B(secret) => { __formatter.write_fmt(Format()) }, Self::C(_0) => { fmt(_0, __formatter) } } }"
    );
    assert_eq!(body_of(source, "from"), "{ Self::C { 0: source } }");
}

#[test]
fn instrument_formats_what_it_does_not_skip() {
    let source = "impl S {
        #[instrument(skip(self, b), fields(c = %c.id(), later))] fn f(&self, (a, b): T, c: C) {}
        #[cfg_attr(on, tracing::instrument(skip_all, err))] fn g(a: A) -> Result<(), E> { h() } }";
    assert_eq!(
        body_of(source, "f"),
        "{ Logged(Format(a:Debug), Format(c.id():Display)); }"
    );
    assert_eq!(
        body_of(source, "g"),
        "{ #[on] Logged(Format(error_of(any()):Display)); h() }"
    );
}
