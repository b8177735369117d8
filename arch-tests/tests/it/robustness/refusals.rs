//! Input that could go on for ever, or cannot be read, gets a verdict or a refusal.

use super::{banning, repeated};
use crate::fixture::Ran;

const DEEP_ITEMS: [&str; 10] = [
    "~mod a {~~}~",
    "type A = ~Vec<~u8~>~;",
    "type A = ~Map<1, ~u8~>~;",
    "type A = ~<~T~ as A>::B~;",
    "type A = ~&'a mut ~u8;",
    "type A = ~*const ~u8;",
    "type A = ~fn() -> ~u8;",
    "type A = ~impl Fn() -> ~u8;",
    "use ~a::~b;",
    "#[cfg(~not(~a~)~)] fn f() {}",
];

const DEEP_STATEMENTS: [&str; 19] = [
    "~(~banned()~)~",
    "~{~banned()~}~",
    "let _: ~Vec<~u8~>~ = banned()",
    "let ~&~_ = banned()",
    "~!~banned()",
    "~- ~banned()",
    "banned()~.f()~",
    "banned()~?~",
    "banned()~ + 1~",
    "banned()~ && x~",
    "banned()~ as u8~",
    "~x = ~banned()",
    "~|a, b| ~banned()",
    "~return ~banned()",
    "~.. ~banned()",
    "~if x {} else ~{ banned() }",
    "if ~let a = ~banned() {}",
    "assert!(~&~banned())",
    "unknown!(~!~banned())",
];

#[track_caller]
fn assert_refused(source: &str, why: &str) {
    banning(source).run("check").assert(2, &["src/lib.rs", why]);
}

#[test]
fn items_100_000_deep_are_refused() {
    for shape in DEEP_ITEMS {
        let source = repeated(&format!("pub fn start() {{}} {shape}"), 100_000);
        assert_refused(&source, "past the limit of");
    }
}

#[test]
fn statements_100_000_deep_are_refused() {
    for shape in DEEP_STATEMENTS {
        let source = repeated(&format!("pub fn start(x: bool) {{ {shape}; }}"), 100_000);
        assert_refused(&source, "past the limit of");
    }
}

#[test]
fn what_is_just_within_the_limits_gets_its_verdict() {
    let depth = |shape: &str| match shape {
        _ if ["~(", "~{", "~mod", "~not"]
            .iter()
            .any(|it| shape.contains(it)) =>
        {
            990
        }
        _ => 1_900,
    };
    let items = DEEP_ITEMS
        .iter()
        .enumerate()
        .map(|(at, shape)| format!("mod items{at} {{ {} }}\n", repeated(shape, depth(shape))));
    let functions = DEEP_STATEMENTS.iter().enumerate().map(|(at, shape)| {
        let statement = repeated(shape, depth(shape));
        format!("pub fn f{at}(x: bool) {{ {statement}; }}\n")
    });
    let (items, functions): (String, String) = (items.collect(), functions.collect());
    let project = banning(&format!(
        "{items} mod start {{ use crate::banned; {functions} }}"
    ));
    assert_eq!(project.messages().len(), DEEP_STATEMENTS.len());
}

#[test]
fn macros_that_grow_for_ever_are_refused() {
    for (rule, limit) in [
        ("($($t:tt)*) => { m!{ $($t)* $($t)* } }", "1000000 tokens"),
        ("($t:tt) => { m!{ ($t $t) } }", "1000000 tokens"),
        ("($t:tt) => { m!{ $t } m!{ $t } }", "1024 nested calls"),
        ("($t:tt) => { fn f() { m!{ $t } m!{ $t } } }", "5000 times"),
    ] {
        // The limit is reached once, not once for each call.
        for calls in [
            "~m!{ x }~ pub fn start() {}",
            "mod start { ~fn f@() { m!{ x } }~ }",
        ] {
            let calls = repeated(calls, 500);
            assert_refused(&format!("macro_rules! m {{ {rule} }} {calls}"), limit);
        }
    }
}

#[test]
fn macros_that_end_too_late_are_refused() {
    let source = "macro_rules! m { () => {}; ($a:tt $($t:tt)*) => { m!{ $($t)* } m!{ $($t)* } } }
        pub fn start() { m!{ ~x ~ } }";
    assert_refused(&repeated(source, 500), "16000000 steps");
}

#[test]
fn a_file_that_includes_itself_is_refused() {
    for item in [
        r#"#[path = "lib.rs"] mod again;"#,
        r#"include!("../src/lib.rs");"#,
        r#"fn f() { #[path = "lib.rs"] mod again; }"#,
    ] {
        let source = format!("pub fn start() {{}} {item}");
        assert_refused(&source, "`src/lib.rs` includes itself");
    }
    banning(r#"pub fn start() { include!("a.rs") }"#)
        .write("src/a.rs", r#"include!("a.rs")"#)
        .run("check")
        .assert(2, &["src/a.rs", "1024 nested calls"]);
}

#[test]
fn files_that_each_declare_the_next_twice_are_refused() {
    let twice =
        |next: usize| format!(r#"#[path = "{next}.rs"] mod a; #[path = "{next}.rs"] mod b;"#);
    let project = banning(&format!("pub fn start() {{}} {}", twice(0)));
    for at in 0..40 {
        project.write(&format!("src/{at}.rs"), twice(at + 1));
    }
    (project.write("src/40.rs", "").run("check")).assert(2, &["src/40.rs", "2000 times"]);
}

#[test]
fn loops_among_names_and_types_get_their_verdict() {
    let loops = [
        "type A = B; type B = A; fn f(a: A) { a.go(); A::new(); banned() }",
        "type A<T> = B<(T, T)>; type B<T> = A<Vec<T>>; fn f(a: A<u8>) { a.go(); banned() }",
        "mod a { pub use super::b::g; } mod b { pub use super::a::g; } fn f() { a::g(); banned() }",
        "mod a { pub use super::b::*; } mod b { pub use super::a::*; pub use crate::banned as g; }
         fn f() { a::missing(); a::g() }",
        "struct A; impl Deref for A { type Target = B; fn deref(&self) -> &B { &B } }
         struct B; impl Deref for B { type Target = A; fn deref(&self) -> &A { &A } }
         fn f(a: A) { a.missing(); a.field; let _: &u8 = &a; banned() }",
        "struct A<T>(T); impl<T> Deref for A<T> { type Target = A<(T, T)>; }
         fn f(a: A<u8>) { a.missing(); banned() }",
        "trait A: B { fn a(&self) {} } trait B: A {} impl<T: A> B for T {} impl<T: B> A for T {}
         fn f(x: &dyn A) { x.a(); 1u8.a(); banned() }",
        "trait A { type T: A; } impl<X> A for X { type T = <(X, X) as A>::T; }
         fn f(x: <u8 as A>::T) { x.go(); banned() }",
        "fn f<T: Clone>(t: T) { f((t.clone(), t)); f(Some(t)); f(vec![t]); f(&t); banned() }",
        "struct A<T>(Box<A<(T, T)>>, Box<A<Vec<T>>>, T); fn f(a: A<u8>) { banned() }",
        "macro_rules! m { ($t:ty) => { (m!($t), m!($t), m!($t)) } } fn f(x: m!(u8)) { banned() }",
    ];
    let modules = loops.iter().enumerate().map(|(at, items)| {
        format!("mod m{at} {{ use {{crate::banned, std::ops::Deref}}; {items} }}\n")
    });
    let project = banning(&format!("mod start {{ {} }}", String::from_iter(modules)));
    let messages = project.messages();
    assert_eq!(messages.len(), loops.len(), "{messages:#?}");
}

#[test]
fn a_file_that_cannot_be_read_is_named() {
    let project = banning("mod other; pub fn start() {}");
    let path = project.root().join("src/other.rs");
    let assert_named = |why: &str| {
        project.run("check").assert(2, &["src/other.rs", why]);
    };
    assert_named("there is no file");
    project.write("src/other.rs", b"// caf\xe9\n");
    assert_named("UTF-8");
    let file = std::fs::File::create(&path).unwrap();
    file.set_len(65 << 20).unwrap();
    assert_named("64 MiB");
    std::fs::remove_file(&path).unwrap();
    std::fs::create_dir(&path).unwrap();
    assert_named("not a regular file");
}

#[test]
fn a_broken_manifest_is_named() {
    banning("pub fn start() {}")
        .write("Cargo.toml", "[package\n")
        .run("check")
        .assert(2, &["Cargo could not read", "Cargo.toml"]);
}

#[test]
fn a_missing_cargo_is_named() {
    let project = banning("pub fn start() {}");
    let mut command = project.command("check");
    Ran::of(command.env("PATH", project.root()).env_remove("CARGO"))
        .assert(2, &["could not run `cargo`", "PATH"]);
}
