//! Large but ordinary code gets its verdict, from every kind of rule that follows calls.

use super::{banning, repeated};

const RULES: &str = r#"
rule = [
    { id = "ban", kind = "never-reaches", from = "app::start", to = "app::banned" },
    { id = "pure", kind = "deterministic", from = "app::start" },
    { id = "demand", kind = "always-reaches", from = "app::start", to = "app::required" },
    { id = "guard", kind = "guarded-by", from = "app::start", target = "app::act", guard = "app::may" },
    { id = "failure", kind = "failure-handled", target = "app::act" },
]"#;

const ITEMS: &str = "
fn required() {}
fn may(x: u32) -> bool { x > 1 }
fn act(x: u32) -> Result<(), ()> { if x > 2 { Ok(()) } else { Err(()) } }
fn right(x: u32) { required(); if may(x) { act(x).unwrap(); } }
fn wrong(x: u32) { banned(); std::time::Instant::now(); let _ = act(x); }
";

/// `shape` calls `right` on every path but one, which has `LAST`. Every rule must pass when that
/// is `right` too, and fail when it is `wrong`.
#[track_caller]
fn assert_verdicts(shape: &str, times: usize) {
    let source = repeated(shape, times);
    let (all_right, one_wrong) = (
        source.replace("LAST", "right"),
        source.replace("LAST", "wrong"),
    );
    for (source, wrong_is_there, verdict) in [(all_right, false, "pass"), (one_wrong, true, "fail")]
    {
        let items = ITEMS
            .lines()
            .filter(|it| wrong_is_there || !it.starts_with("fn wrong"));
        let project = banning(&format!("{}\n{source}", Vec::from_iter(items).join("\n")));
        let json = project
            .write("arch-tests.toml", RULES)
            .run("check --format json")
            .json();
        let rules = json["rules"].as_array().unwrap();
        assert_eq!(rules.len(), 5);
        for rule in rules {
            assert_eq!(rule["verdict"], verdict, "{}", rule["id"]);
        }
    }
}

#[test]
fn a_chain_of_500_else_if() {
    let shape = "pub fn start(x: u32) { ~if x == @ { right(x) } else\n~{ LAST(x) } }";
    assert_verdicts(shape, 500);
}

#[test]
fn a_match_of_5_000_arms() {
    let shape = "pub enum E { ~V@(u32),\n~ Last }
        pub fn start(e: E) { match e { ~E::V@(x) => right(x),\n~ E::Last => LAST(0) } }";
    assert_verdicts(shape, 5_000);
}

#[test]
fn calls_50_000_deep() {
    let shape =
        "pub fn start(x: u32) { f0(x) } ~fn f@(x: u32) { f@+(x) }\n~ fn f@(x: u32) { LAST(x) }";
    assert_verdicts(shape, 50_000);
}

#[test]
fn two_hundred_branching_helpers_in_a_row() {
    let nested = "pub fn start(x: u32) { f0(x) }
        ~fn f@(x: u32) { if x > @ { f@+(x) } else { f@+(x); f@+(0) } }\n~ fn f@(x: u32) { LAST(x) }";
    assert_verdicts(nested, 200);
    let sequence =
        "pub fn start(x: u32) { ~f@(x); ~ LAST(x) } ~fn f@(x: u32) { if x > @ { right(x) } }\n~";
    assert_verdicts(sequence, 200);
}

#[test]
fn sixty_four_features_in_one_function() {
    let independent = "pub fn start(x: u32) {
        ~#[cfg(feature = \"f@\")] right(x); if cfg!(feature = \"g@\") { may(x); }\n~ LAST(x) }";
    assert_verdicts(independent, 64);
    let exclusive = "pub fn start(x: u32) {
        ~#[cfg(feature = \"f@\")] return right(x);\n~
        #[cfg(not(any(~feature = \"f@\", ~)))] LAST(x); }";
    assert_verdicts(exclusive, 64);
}

#[test]
fn forty_branches_that_may_each_start_a_task() {
    let shape = "pub fn start(x: u32) { right(x); ~if x == @ { std::thread::spawn(move || right(x)); }\n~ LAST(x) }";
    let project = banning(&format!(
        "{ITEMS}{}",
        repeated(shape, 40).replace("LAST", "right")
    ));
    project.write("arch-tests.toml", RULES);
    let output = project.run("check --rule demand --rule guard");
    output.assert(0, &["2 passed"]);
}

#[test]
fn a_list_that_may_hold_any_of_forty_closures() {
    let shape = "pub fn start(x: u32) {
        let mut all: Vec<Box<dyn Fn()>> = Vec::new();
        ~if x == @ { all.push(Box::new(move || right(x))); }\n~
        for one in all { one() }
        LAST(x) }";
    assert_verdicts(shape, 40);
}

/// So many functions are entered that a call is followed only where it can be certain.
#[test]
fn a_trait_with_400_implementations_that_call_each_other() {
    let shape = "pub trait Step { fn go(&self, x: u32, next: &dyn Step); }
        ~pub struct S@; impl Step for S@ {
            fn go(&self, x: u32, next: &dyn Step) { if x > @ { run(x, next) } else { right(x) } }
        }\n~
        pub struct Last; impl Step for Last { fn go(&self, x: u32, _: &dyn Step) { LAST(x) } }
        fn run(x: u32, step: &dyn Step) { step.go(x, step) }
        pub fn start(x: u32, step: &dyn Step) { run(x, step) }";
    assert_verdicts(shape, 400);
}

#[test]
fn a_failure_that_is_passed_up_through_400_functions() {
    let shape = "fn up0(x: u32) -> Result<(), ()> { act(x) }
        ~fn up@+(x: u32) -> Result<(), ()> { up@(x)?; Ok(()) }\n~
        pub fn start(x: u32) { up@(x).END; }";
    for (end, verdict) in [("unwrap()", "pass"), ("ok()", "fail")] {
        let act = ITEMS.lines().find(|it| it.starts_with("fn act")).unwrap();
        let rule = "rule = [{ id = 'r', kind = 'failure-handled', target = 'app::act' }]";
        banning(&format!(
            "{act}{}",
            repeated(shape, 400).replace("END", end)
        ))
        .write("arch-tests.toml", rule)
        .assert(verdict);
    }
}

#[test]
fn past_200_findings_of_a_rule_each_has_one_line() {
    let ran = banning(&repeated("pub fn start() {\n~banned();\n~}", 203)).run("check");
    ran.assert(1, &["fail[ban]: src/lib.rs:205:1: ", "the last 3 findings"]);
    assert_eq!(ran.output().matches("error[ban]").count(), 200);
}

#[test]
fn a_long_path_on_one_line_is_printed_by_its_ends() {
    let source = "pub fn start() { f0() } ~fn f@() { f@+() } ~ fn f@() { banned() }";
    let ends = [
        "250. `f248` calls",
        "(after 102 steps left out)",
        "602. `f600` calls",
    ];
    banning(&repeated(source, 600))
        .run("check")
        .assert(1, &ends);
}

#[test]
fn a_method_of_a_distant_supertrait() {
    let source = "pub trait T0 { fn go(&self) { banned() } } ~pub trait T@+: T@ {}\n~
        pub fn start(x: &dyn T@) { x.go() }";
    banning(&repeated(source, 300)).assert("fail");
}

#[test]
fn generated_tables_and_lists() {
    let lists = "
        static TABLE: [(u32, i8); @] = [~(1 << 1, -1), ~];
        macro_rules! list { ($($e:expr)*) => { [$($e),*] } }
        fn lists(x: u32, c: char) {
            let _ = (&TABLE, vec![~-(x.min(@) as i8), ~], list!(~x.max(1) ~));
            ~let y = &x; if *y < @ { required() }\n~
            match c { ~'a'..='z' | ~ '0' => {} _ => {} }
        }";
    let source = repeated(lists, 5_000)
        + &repeated(
            "macro_rules! count { () => { 0 }; ($a:tt $($t:tt)*) => { 1 + count!($($t)*) } }
            fn required() {} pub fn start() { lists(count!(~x ~), 'a'); banned() }",
            1_000,
        );
    banning(&source).assert("fail");
}
