//! Input that is refused by a stated limit, and large input that is not.

use crate::resolve::fixture;

/// The first error in the items or the bodies of `source`, on a stack as large as a worker's.
fn first_error(source: String) -> Option<String> {
    let run = move || match fixture::load(&source) {
        Err(error) => Some(fixture::messages(&error)),
        Ok(program) => {
            let defs = program.defs();
            defs.ids()
                .filter(|&def| !defs.is_stub(def))
                .find_map(|def| Some(defs.body(def)?.err()?.to_string()))
        }
    };
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(1)
        .stack_size(256 << 20)
        .build()
        .unwrap();
    pool.install(run)
}

/// `shape` with what stands between each pair of `~` repeated.
fn repeated(shape: &str, times: usize) -> String {
    shape
        .split('~')
        .enumerate()
        .map(|(at, part)| part.repeat(if at % 2 == 1 { times } else { 1 }))
        .collect()
}

const DEEP: [&str; 24] = [
    "fn f() { ~(~1~)~ }",
    "~mod a {~~}~",
    "type A = ~Vec<~u8~>~;",
    "type A = ~Map<1, ~u8~>~;",
    "type A = ~<~T~ as A>::B~;",
    "type A = ~&'a mut ~u8;",
    "type A = ~*const ~u8;",
    "type A = ~fn() -> ~u8;",
    "type A = ~impl Fn() -> ~u8;",
    "use ~a::~b;",
    "fn f() { ~!~x }",
    "fn f() { ~- ~1 }",
    "fn f() { x~.f()~ }",
    "fn f() { x~?~ }",
    "fn f() { x~ + 1~ }",
    "fn f() { x~ as u8~ }",
    "fn f() { ~x = ~1 }",
    "fn f() { ~|a, b| ~1 }",
    "fn f() { ~return ~1 }",
    "fn f() { ~.. ~1 }",
    "fn f() { ~if a {} else ~{} }",
    "fn f() { if ~let a = ~b {} }",
    "fn f(~a @ ~b: u8) {}",
    "fn f() { assert!(~&~x) }",
];

#[test]
fn deep_nesting_and_long_chains_are_refused() {
    for shape in DEEP {
        let error = first_error(repeated(shape, 100_000)).unwrap_or_default();
        assert!(error.contains("past the limit of"), "{shape}: {error}");
    }
}

#[test]
fn what_is_just_within_the_limits_fits_on_the_stack() {
    for shape in DEEP {
        let times = if shape.contains(['(', '{']) && shape.matches('~').count() == 4 {
            990
        } else {
            1_900
        };
        assert_eq!(first_error(repeated(shape, times)), None, "{shape}");
    }
}

#[test]
fn large_ordinary_code_is_read() {
    for (shape, times) in [
        ("fn f() { ~if !a && *b < -c { g() } else ~{} }", 2_000),
        ("fn f() { match x { ~A(y) if y < z => &y, ~ } }", 10_000),
        ("fn f() { match x { ~'a'..='z' | -1 | ~ 0 => 1 } }", 10_000),
        (
            "static T: [(u32, i8); 9] = [~(A << 1, -1), B << C, d < e, ~];",
            20_000,
        ),
        ("fn f() { vec![~-a.b(|x| x), ~] }", 20_000),
        ("fn f() { ~if a { b() } ~ ~let c = &d; ~ }", 10_000),
        (
            "macro_rules! m { ($($e:expr)*) => { [$($e),*] } } fn f() { m!(~a.b() ~) }",
            10_000,
        ),
        ("~#[inline] fn f<T: A>(a: &T) -> u8 { 1 } ~", 5_000),
        (
            "macro_rules! m { () => { 0 }; ($a:tt $($t:tt)*) => { 1 + m!($($t)*) } } fn f() { m!(~x ~) }",
            1_000,
        ),
    ] {
        assert_eq!(first_error(repeated(shape, times)), None, "{shape}");
    }
}

#[test]
fn endless_macros_are_refused() {
    for rules in [
        "($($t:tt)*) => { m!{ $($t)* $($t)* } }",
        "($t:tt) => { m!{ ($t $t) } }",
        "($t:tt) => { m!{ [$t] } }",
        "($t:tt) => { m!{ $t } m!{ $t } }",
        "($t:tt) => { fn f() { m!{ $t } m!{ $t } } }",
    ] {
        for call in ["m!{ x }", "fn g() { m!{ x } }"] {
            let error =
                first_error(format!("macro_rules! m {{ {rules} }} {call}")).unwrap_or_default();
            assert!(error.contains("limit"), "{rules} in {call}: {error}");
        }
    }
    let halving = "macro_rules! m { () => {}; ($a:tt $($t:tt)*) => { m!{ $($t)* } m!{ $($t)* } } } fn g() { m!{ ~x ~ } }";
    assert!(
        first_error(repeated(halving, 60))
            .unwrap_or_default()
            .contains("steps")
    );
    assert!(
        first_error("fn f() { include!(\"a.rs\") }\n--- src/a.rs\ninclude!(\"a.rs\")".into())
            .unwrap_or_default()
            .contains("limit")
    );
}
