//! Matching and transcribing `macro_rules!`.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::{body_of, check, check_after, items_of};
use crate::resolve::fixture;
use crate::syntax::{ExprKind, PatKind};

#[track_caller]
fn expands(rules: &str, input: &str, expected: &str) {
    check_after(
        &format!("macro_rules! m {{ {rules} }}"),
        &format!("m!({input})"),
        expected,
    );
}

#[test]
fn an_expression_keeps_its_precedence() {
    expands("($a:expr) => { $a * 2 }", "1 + x", "Mul(Add(1, x), 2)");
    expands("($a:expr) => { $a.abs() }", "-1", "Neg(1).abs()");
    expands("($a:expr) => { $a() }", "s.field", "s.field()");
}

#[test]
fn a_fragment_ends_where_the_compiler_ends_it() {
    expands(
        "($($e:expr),*) => { [$($e),*] }",
        "|a, b| a, f::<A, B>(), a < b, c > d",
        "[|a, b| a, f(), Lt(a, b), Gt(c, d)]",
    );
    expands(
        "($($e:expr)*) => { [$($e),*] }",
        "1 2 a.b() 3",
        "[1, 2, a.b(), 3]",
    );
    expands(
        "(Option<$t:ty>) => { <$t>::new() }",
        "Option<Vec<u8>>",
        "new()",
    );
    expands(
        "($e:expr) => { 1 }; ($n:ident: $t:ty) => { 2 }",
        "a: u8",
        "2",
    );
    expands(
        "($($s:stmt);*) => { $($s;)* }",
        "let a: u8 = 1; f(a)",
        "<let a = 1; f(a);>",
    );
    expands("($p:path) => { $p(1) }", "a::B<u8>", "a::B(1)");
    expands(
        "($p:pat, $l:literal) => { match x { y @ $p => $l } }",
        "A | B, -1",
        "match x' { y' => Neg(1) }",
    );
    expands(
        "($l:lifetime $b:block) => { $l: loop $b }",
        "'a { break 'a }",
        "loop 'a { break 'a }",
    );
}

#[test]
fn an_operator_is_one_tree() {
    expands("($a:tt) => { 1 }; ($a:tt $b:tt) => { 2 }", "..=", "1");
    expands("($a:tt) => { 1 }; ($a:tt $b:tt) => { 2 }", "=-", "2");
    expands("(= $a:tt) => { 1 }; (=>) => { 2 }", "=>", "2");
}

#[test]
fn repetitions_nest_and_may_be_empty() {
    expands(
        "($($f:ident: $($x:literal)*);* $(;)?) => { [$($($f($x),)*)*] }",
        "a: 1 2; b: ; c: 3;",
        "[a(1), a(2), c(3)]",
    );
    expands("($(a)? a b) => { 1 }", "a b", "1");
    expands("($($x:ident),+) => { 1 }; () => { 2 }", "", "2");
}

#[test]
fn a_forwarded_fragment_is_opaque() {
    expands(
        "(@ 1) => { one }; (@ $t:tt) => { other }; ($e:expr) => { m!(@ $e) }",
        "1",
        "other'",
    );
}

#[test]
fn what_does_not_expand_keeps_its_calls() {
    expands("(a) => { 1 }", "b => f(g())", "FailedExpansion(b, f(g()))");
    check(
        "dsl!(when x => run(a => go()) ?? .send(y), \"{z:?}\")",
        "UnknownMacro(when, x, run(UnknownMacro(a, go()))??.send(UnknownMacro(y)), Format(z:Debug))",
    );
    check(
        "dsl!(<a> { let c = open(); c.close() })",
        "UnknownMacro(Gt(a, { let c = open(); c.close() }))",
    );
}

#[test]
fn items_among_unknown_tokens_declare_nothing_and_keep_their_calls() {
    let source = "fn f() { template! {
        #[automatically_derived] impl #name for Thing { fn made(a: u8) { #(#arms,)* first() } }
        { mod missing; const A: u8 = second(); impl Drop for Thing { fn drop(&mut self) { #x } } }
    } }";
    assert_eq!(items_of(source), "f");
    let body = body_of(source, "f");
    assert!(
        body.contains("first()") && body.contains("second()"),
        "{body}"
    );
    assert!(!body.contains("made") && !body.contains("drop"), "{body}");
}

#[test]
fn locals_of_two_expansions_do_not_meet() {
    let program = fixture::program(
        "macro_rules! m { () => { let x = 1; } } fn f() { m!(); m!(); let x = 2; }",
    );
    let body = program
        .defs()
        .body(fixture::def(program.defs(), "f"))
        .unwrap()
        .unwrap();
    let names = body.pats.iter().filter_map(|pattern| match pattern.kind {
        PatKind::Name { ident, .. } => Some(ident.hygiene),
        _ => None,
    });
    assert_eq!(names.collect::<std::collections::HashSet<_>>().len(), 3);
}

#[test]
fn a_local_macro_sees_the_locals_around_its_definition() {
    check(
        "let tx = 1; 'a: loop { macro_rules! m { () => { let own = tx; f(own); break 'a } } m!() }",
        "let tx = 1; loop 'a { <let own' = tx; f(own'); break 'a> }",
    );
    check(
        "{ macro_rules! m { () => { 1 } } } m!()",
        "{  }; UnknownMacro()",
    );
}

#[test]
fn each_definition_is_expanded_under_its_condition() {
    let both =
        "#[cfg(a)] macro_rules! m { () => { 1 } } #[cfg(not(a))] macro_rules! m { () => { 2 } }";
    check(&format!("{both} m!()"), "if cfg(not(a)) 2 else 1");
}

#[test]
fn macros_stand_for_items_members_patterns_and_macros() {
    let source = "macro_rules! define { ($name:ident, $d:tt) => { macro_rules! $name { ($d ($d i:item)*) => { $d (#[cfg(x)] $d i)* } } } }
        define!(gated, $);
        gated! { /** Text. */ pub(crate) struct A<T = u8> {} const B: A = A {}; use a::{b, c}; fn d() {} }
        macro_rules! method { ($(#[$m:meta])* $v:vis $n:ident $b:block) => { $(#[$m])* $v fn $n(&self) $b } }
        impl A { method!(#[cfg(y)] e { 1 }); }
        macro_rules! some { ($p:pat) => { Some($p) } }
        fn f() { let some!(x) = y; }";
    assert_eq!(
        items_of(source),
        "define; gated; A if x; B if x; d if x; method; A::e if y; some; f"
    );
    assert_eq!(body_of(source, "e"), "{ 1 }");
    assert_eq!(body_of(source, "f"), "{ let Some'(x) = y; }");
}

#[test]
fn arguments_keep_their_place_and_the_rest_is_at_the_outermost_name() {
    let source = "macro_rules! inner { ($e:expr) => { wrap($e) } } macro_rules! outer { ($e:expr) => { inner!($e) } }
        fn f() { outer!(given) }";
    let program = fixture::program(source);
    let body = program
        .defs()
        .body(fixture::def(program.defs(), "f"))
        .unwrap()
        .unwrap();
    let paths = body
        .exprs
        .iter()
        .filter(|expr| matches!(expr.kind, ExprKind::Path(_)));
    let texts: Vec<_> = paths
        .map(|expr| &source[expr.span.start as usize..expr.span.end as usize])
        .collect();
    assert_eq!(texts, ["outer", "given"]);
}

/// Balanced tokens, drawn from `words`.
fn soup(words: &'static str) -> impl Strategy<Value = String> {
    let word = prop::sample::select(words.split(' ').collect::<Vec<_>>()).prop_map(str::to_owned);
    let shapes = prop::sample::select(vec![
        "~", "(~)", "[~]", "{~}", "$(~)*", "$(~),+", "$(~)?", "m!(~)",
    ]);
    word.prop_recursive(4, 40, 6, move |inner| {
        (shapes.clone(), prop::collection::vec(inner, 0..6))
            .prop_map(|(shape, parts)| shape.replace('~', &parts.join(" ")))
    })
}

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(vec!["a", "1", "b::c", "f::<A, B>()", "x.0.1", "S { a, b }"])
        .prop_map(str::to_owned);
    let shapes = vec![
        "~ + #",
        "(~ < #)",
        "-~.go(#)",
        "|p, q| ~",
        "if (~) { # } else { 0 }",
        "[~, #]",
        "(~) as T<A, B>",
        "&~ | #",
    ];
    leaf.prop_recursive(5, 60, 2, move |inner| {
        let shape = prop::sample::select(shapes.clone());
        (shape, inner.clone(), inner)
            .prop_map(|(shape, a, b)| shape.replace('~', &a).replace('#', &b))
    })
}

proptest! {
    #![proptest_config(Config { cases: 4, rng_seed: RngSeed::Fixed(7), failure_persistence: None, max_shrink_iters: 64, ..Config::default() })]

    #[test]
    fn no_rule_and_no_input_panics(cases in prop::collection::vec((
        soup("$a:expr $b:tt $c:ty $d:pat $e:item $f:stmt $g:meta $h:vis $i:path $j:literal $k:ident $l:block $ $a: , ; => x"),
        soup("$a $b $c $d $e $f $g $h $i $j $k $l $crate $ , ; + fn let const : = x . 0.1 #"),
        soup("x y 1 0.1 \"{x}\" 'a , ; => :: < > >> | - & = # ! . pub fn let const struct if else : _"),
    ), 60)) {
        let module = |(at, (rule, template, input)): (usize, &(String, String, String))| format!(
            "mod m{at} {{ macro_rules! m {{ ({rule}) => {{ {} }} }} m!({input}); fn f() {{ m!({input}); tracing::info!({input}); \
             serde_json::json!({input}); cfg_select!({input}); tokio::select!({input}) }} }}",
            template.replace("m!", "n!"),
        );
        let source: String = cases.iter().enumerate().map(module).collect();
        if let Ok(program) = fixture::load(&source) {
            let defs = program.defs();
            for body in defs.ids().filter(|&def| !defs.is_stub(def)).filter_map(|def| defs.body(def)?.ok()) {
                // Every expression but the root has exactly one parent.
                let children = (0..body.exprs.len() as u32).map(|id| body.children(crate::syntax::ExprId(id)).len());
                prop_assert_eq!(children.sum::<usize>(), body.exprs.len() - 1);
            }
        }
    }

    #[test]
    fn a_list_is_split_as_the_parser_splits_it(lists in prop::collection::vec(prop::collection::vec(expression(), 0..8), 30)) {
        let pair = |(at, parts): (usize, &Vec<String>)| {
            let list = parts.join(", ");
            format!("fn by_macro{at}() {{ m!({list}) }} fn plain{at}() {{ [{list}] }}")
        };
        let pairs: String = lists.iter().enumerate().map(pair).collect();
        let program = fixture::program(&format!("macro_rules! m {{ ($($e:expr),*) => {{ [$($e),*] }} }} {pairs}"));
        let lowered = |name: String| Some(super::print::body(program.defs().body(fixture::def(program.defs(), &name))?.ok()?));
        let valid: Vec<_> = (0..lists.len()).filter_map(|at| Some((at, lowered(format!("plain{at}"))?))).collect();
        prop_assert!(!valid.is_empty());
        for (at, plain) in valid {
            prop_assert_eq!(lowered(format!("by_macro{at}")), Some(plain), "{:?}", lists[at]);
        }
    }
}
