//! The mutants of each kind of rule, and what becomes of them.

use super::try_rule;
use crate::config::RuleFile;
use crate::diagnostic::TextFile;
use crate::graph::Graph;
use crate::resolve::fixture;
use crate::rules::{self, Context};

/// `rule` has its keys apart by `;`, and must pass. `expected` has a line for each mutant.
#[track_caller]
fn check(rule: &str, workspace: &str, expected: &str) {
    let text = format!("[[rule]]\nid = 'rule'\n{}", rule.replace("; ", "\n"));
    let file = RuleFile::parse(&TextFile::new("arch-tests.toml", &text)).unwrap();
    let program = fixture::program(workspace);
    let context = Context {
        program: &program,
        graph: &Graph::new(&program),
        rule: &file.rules[0],
        explain: false,
        in_a_hurry: false,
    };
    assert_eq!(rules::check_source(&context).unwrap().findings, []);
    let trials = try_rule(&context, &[]).unwrap();
    let tried = trials
        .mutants
        .iter()
        .map(|it| format!("{}: {}", it.verdict, it.description));
    let unmade = trials.unmade.iter().map(|it| format!("unmade: {it}"));
    let found: Vec<String> = tried.chain(unmade).collect();
    let wanted: Vec<&str> = expected.lines().map(str::trim).collect();
    assert!(found == wanted, "found:\n{}", found.join("\n"));
}

#[test]
fn redundant_calls_are_mutated_together() {
    check(
        "kind = 'always-reaches'; from = 'save'; to = ['Log::flush', ['commit', 'abort']]; even-on-error = true",
        "pub struct Log; impl Log { async fn flush(&self) -> Result<&Self, ()> { Ok(self) } }
         fn commit() {} fn abort() {}
         macro_rules! finish { ($ok:expr) => { if $ok { commit() } else { abort() } } }
         fn run(f: fn()) { f() }
         async fn save(log: &Log, ok: bool) -> Result<(), ()> {
             finish!(ok); run(commit);
             log.flush().await?.flush().await?;
             Ok(())
         }",
        "fail: delete each call of `Log::flush`
         fail: put each call of `Log::flush` behind a condition
         fail: delete each call of `commit` or `abort`
         fail: put each call of `commit` or `abort` behind a condition
         fail: return early from `save`
         fail: return an error early from `save`",
    );
}

#[test]
fn a_duty_that_starts_later_gets_no_early_return() {
    check(
        "kind = 'always-reaches'; from = 'update'; after = 'begin'; to = 'commit'",
        "fn begin() {} fn commit() {} fn update() { begin(); commit(); }",
        "fail: delete each call of `commit`
         fail: put each call of `commit` behind a condition",
    );
}

#[test]
fn a_call_that_cannot_be_edited_blames_no_rule() {
    check(
        "kind = 'reaches'; from = 'start'; to = ['audit', 'log']",
        "fn audit() {} fn log() {}
         macro_rules! helper { () => { fn helper() { audit() } } } helper!();
         fn start(x: bool) { helper(); if x { log() } }",
        "fail: delete each call of `log`
         unmade: delete each call of `audit`: the call at src/lib.rs:2 is implicit, or is part of a macro",
    );
}

#[test]
fn a_guard_is_deleted_ignored_inverted_and_made_stale() {
    check(
        "kind = 'guarded-by'; from = 'export'; target = 'send'; guard = 'allowed'; stale-after = 'std::thread::sleep'",
        "fn allowed() -> bool { true } fn send() {}
         fn export() { if allowed() && allowed() { send() } }",
        "fail: delete each call of `allowed`
         fail: put each call of `allowed` behind a condition
         fail: ignore each answer of `allowed`
         fail: invert each answer of `allowed`
         fail: let a flag override each answer of `allowed`
         fail: call `send` first thing in `export`
         fail: call `std::thread::sleep` just before each call of `send`",
    );
}

#[test]
fn a_guard_that_panics_has_no_answer_to_ignore() {
    check(
        "kind = 'guarded-by'; from = 'export'; target = 'send'; guard = 'require'",
        "fn require(ok: bool) { assert!(ok) } fn send() {} fn export(ok: bool) { require(ok); send() }",
        "fail: delete each call of `require`
         fail: put each call of `require` behind a condition
         fail: call `send` first thing in `export`",
    );
}

#[test]
fn a_type_as_guard_is_made_optional_and_forged() {
    check(
        "kind = 'guarded-by'; from = 'handler'; target = 'wipe'; guard = 'Admin'",
        "pub struct Admin<T>(T); impl Admin<u8> { fn check(ok: bool) -> Option<Self> { ok.then_some(Admin(0)) } }
         fn wipe() {} fn handler(_admin: &Admin<u8>) { wipe() }",
        "fail: make each parameter of type `Admin` optional
         fail: construct `Admin` outside its own `impl`s",
    );
}

#[test]
fn an_error_is_dropped_or_not_retried() {
    check(
        "kind = 'failure-handled'; target = 'send'; by = 'enqueue'; retry = true",
        "fn send() -> Result<(), ()> { Ok(()) } fn enqueue() {}
         pub fn deliver() { if send().is_err() { enqueue() } }",
        "fail: drop each error of `send`, and return
         fail: give up at the first error of `send`",
    );
}

#[test]
fn each_banned_item_is_called_through_a_new_dependency() {
    check(
        "kind = 'never-reaches'; from = 'render'; to = ['Db::query', 'Store::wipe', 'macro:std::todo', 'new:Token', 'sqlx::**']",
        "fn render() { layout() } fn layout() {}
         --- db/src/lib.rs
         pub struct Db<T>(T); impl<T> Db<T> { fn query(&self, sql: &str) {} }
         pub trait Store { fn wipe(&self); }
         mod r#type { pub struct Token; }",
        "fail: call `Db::query` in `render`
         fail: call `Db::query` in `layout`
         fail: call `Store::wipe` in `render`
         fail: use `macro:std::todo` in `render`
         fail: use `new:Token` in `render`
         fail: call `sqlx::**` in `render`",
    );
}

#[test]
fn a_ban_is_broken_in_the_setting_that_it_names() {
    check(
        "kind = 'never-reaches'; from = 'handle'; on = ['Event::Read', 'Event::Seek']; to = 'write'",
        "enum Event { Read, Seek, Write } fn write() {}
         fn handle(event: Event) { if let Event::Write = event { write() } }",
        "fail: call `write` in `handle` on `Event::Read`
         fail: call `write` in `handle` on `Event::Seek`",
    );
    check(
        "kind = 'never-reaches'; from = 'tick'; while-holding = 'std::sync::MutexGuard'; to = 'await'",
        "async fn tick() {}",
        "fail: await in `tick` while holding `std::sync::MutexGuard`",
    );
    check(
        "kind = 'never-reaches'; from = 'async:app'; to = 'std::thread::sleep'",
        "fn start() { let _ = async {}; }",
        "fail: call `std::thread::sleep` in `start`",
    );
}

#[test]
fn an_exception_that_swallows_the_rule_leaves_survivors() {
    check(
        "kind = 'never-reaches'; from = 'ui::render'; to = 'query'; except = 'ui'",
        "mod ui { fn render() {} } fn query() {}",
        "pass: call `query` in `render`",
    );
    check(
        "kind = 'only-called-by'; target = 'query'; by = 'app'",
        "fn render() { query() } fn query() {}",
        "pass: call `query` in `render`",
    );
}

#[test]
fn a_misspelt_outside_item_proves_nothing() {
    check(
        "kind = 'never-reaches'; from = 'run'; to = 'std::process::exitt'",
        "fn run() {}",
        "unmade: call `std::process::exitt` in `run`: no stub has `std::process::exitt`, so it may be misspelt",
    );
}

#[test]
fn each_source_of_nondeterminism_is_added_unless_it_is_excepted() {
    check(
        "kind = 'deterministic'; from = 'step'; except = 'std::env::var'",
        "fn step() { helper() } fn helper() {}",
        "fail: read the clock in `step`
         fail: read the clock in `helper`
         fail: draw a random seed in `step`
         fail: walk a hashed set in `step`",
    );
}

#[test]
fn protected_items_are_called_and_constructed_from_outside() {
    check(
        "kind = 'only-called-by'; target = ['mint', 'Token']; by = 'vault'",
        "mod vault { pub struct Token(u8); pub fn mint() -> Token { Token(0) } fn issue() { mint(); } }",
        "fail: call `mint` in `app`
         fail: construct `Token` in `app`",
    );
}

#[test]
fn forbidden_uses_go_into_functions_modules_and_fields() {
    check(
        "kind = 'never-uses'; from = ['logic', 'empty', 'Plain']; to = ['db', 'bare', 'std::fs']",
        "mod logic { fn f() {} } mod empty {} struct Plain; mod db { pub fn open() {} } mod bare {}",
        "fail: use `db` in `logic`
         fail: use `bare` in `empty`
         fail: use `std::fs` in `Plain`",
    );
}

#[test]
fn each_shape_of_type_is_given_a_field() {
    check(
        "kind = 'never-holds'; from = ['Named', 'Tuple', 'Unit', 'Choice']; to = 'Secret'",
        "struct Secret<T>(T); struct Named<F: Fn() -> u8> where F: Copy { f: F }
         struct Tuple(u8); struct Unit; enum Choice { A }",
        "fail: hold `Secret` in `Named`
         fail: hold an optional list of `Secret` in `Named`
         fail: hold `Secret` in `Tuple`
         fail: hold `Secret` in `Unit`
         fail: hold `Secret` in `Choice`",
    );
}

#[test]
fn layers_and_cycles_are_broken_across_crates() {
    let workspace = "--- top/src/lib.rs uses=middle
        pub struct Screen;
        --- middle/src/lib.rs uses=bottom
        pub fn f() {}
        --- bottom/src/lib.rs
        pub fn g() {}";
    check(
        "kind = 'layers'; order = ['top', 'middle', 'bottom']",
        workspace,
        "fail: use `top` in `middle`
         fail: use `middle` in `bottom`
         fail: use `top` in `bottom`",
    );
    check(
        "kind = 'no-cycles'; among = ['top', 'middle', 'bottom']",
        workspace,
        "fail: make `bottom` and `middle` use each other
         fail: make `middle` and `top` use each other",
    );
}

#[test]
fn code_that_the_rules_cfg_rules_out_is_not_mutated() {
    check(
        "kind = 'never-reaches'; from = 'jobs'; to = 'query'; cfg = ['unix']",
        "mod jobs { #[cfg(not(unix))] fn a() {} #[cfg(unix)] fn b() {} } fn query() {}",
        "fail: call `query` in `b`",
    );
}

#[test]
fn a_guard_among_the_targets_arguments_is_made_stale_too() {
    check(
        "kind = 'guarded-by'; from = 'export'; target = 'send'; guard = 'permit'; stale-after = 'wait'",
        "fn permit() -> Option<u8> { Some(0) } fn send(_: u8) {} async fn wait() {}
         async fn export() -> Option<()> { wait().await; send(permit()?); None }",
        "fail: delete each call of `permit`
         fail: put each call of `permit` behind a condition
         fail: ignore each answer of `permit`
         fail: call `send` first thing in `export`
         fail: call `wait` just before each call of `send`",
    );
}

#[test]
fn a_target_that_nothing_calls_yet_is_called_carelessly() {
    check(
        "kind = 'failure-handled'; target = ['send', 'std::fs::remove_file']",
        "pub async fn send() -> Result<(), ()> { Ok(()) }",
        "fail: call `send`, and ignore the result
         fail: call `std::fs::remove_file`, and ignore the result",
    );
}

#[test]
fn a_mutant_that_is_caught_only_through_another_file_is_caught() {
    check(
        "kind = 'never-reaches'; from = 'render'; to = 'query'",
        "mod parts; fn render() { parts::layout() } fn query() {}
         --- src/parts.rs
         pub fn layout() {}",
        "fail: call `query` in `render`
         fail: call `query` in `layout`",
    );
}

#[test]
fn cycles_are_closed_among_modules_at_any_depth() {
    check(
        "kind = 'no-cycles'; among = 'outer::**'",
        "mod outer { pub mod one { pub fn f() {} } pub mod two { pub fn g() {} } }",
        "fail: make `app::outer::one` and `app::outer::two` use each other",
    );
}

#[test]
fn a_target_that_is_passed_on_is_made_stale_where_the_guard_is_asked() {
    check(
        "kind = 'guarded-by'; from = 'run'; target = 'send'; guard = 'require'; stale-after = 'wait'",
        "fn require() {} fn send() {} fn wait() {}
         fn run() { guarded(send) } fn guarded(action: fn()) { require(); action() }",
        "fail: delete each call of `require`
         fail: put each call of `require` behind a condition
         fail: call `send` first thing in `run`
         fail: call `wait` just before each call of `send`",
    );
}

#[test]
fn a_mutant_that_takes_the_duty_away_with_the_call_blames_no_rule() {
    check(
        "kind = 'always-reaches'; from = 'run'; after = 'begin'; to = 'Tx::commit'",
        "struct Tx; impl Tx { fn commit(self) {} } fn begin() -> Tx { Tx } fn run() { begin().commit() }",
        "fail: delete each call of `Tx::commit`
         unmade: put each call of `Tx::commit` behind a condition: the call that starts the duty would go with it",
    );
}

#[test]
fn an_event_an_excuse_and_a_pattern_keep_their_teeth() {
    check(
        "kind = 'always-reaches'; from = 'handle'; on = 'Event::Left'; to = 'close'; unless = 'find'",
        "enum Event { Joined, Left } fn close() {} fn find() -> Option<u8> { None }
         fn handle(event: Event) { if let Event::Left = event && find().is_some() { close() } }",
        "fail: delete each call of `close`
         fail: put each call of `close` behind a condition",
    );
    check(
        "kind = 'guarded-by'; from = 'run'; target = 'send'; guard = 'decide'; yes = '(Status::Granted, _)'",
        "enum Status { Granted, Refused } fn decide() -> (Status, u8) { todo!() } fn send() {}
         fn run() { if let (Status::Granted, _) = decide() { send() } }",
        "fail: delete each call of `decide`
         fail: put each call of `decide` behind a condition
         fail: ignore each answer of `decide`
         fail: call `send` first thing in `run`",
    );
}

#[test]
fn a_yes_that_every_answer_matches_leaves_a_survivor() {
    check(
        "kind = 'guarded-by'; from = 'run'; target = 'send'; guard = 'decide'; yes = ['Status::Granted', 'Status::Refused']",
        "enum Status { Granted, Refused } fn decide() -> Status { todo!() } fn send() {}
         fn run() { if let Status::Granted = decide() { send() } }",
        "fail: delete each call of `decide`
         fail: put each call of `decide` behind a condition
         pass: ignore each answer of `decide`
         fail: call `send` first thing in `run`",
    );
}
