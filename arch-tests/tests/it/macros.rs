//! Which calls the macros of `std` and of dependencies make certain, and which possible.

use crate::fixture::Fixture;

const ITEMS: &str = "
pub fn target() -> u8 { 1 }
pub async fn later() -> u8 { target() }
pub async fn tried() -> Result<u8, ()> { Ok(target()) }
pub async fn check() -> Result<(), ()> { if coin() { Ok(()) } else { Err(()) } }
pub fn coin() -> bool { std::env::args().count() > 1 }
pub struct Shown;
impl std::fmt::Display for Shown {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { target(); Ok(()) }
}
#[derive(Debug)]
pub struct Quiet;
";

/// Checks `rule` from each body, which is that of an async function, and asserts its verdict.
#[track_caller]
fn assert_verdicts(rule: &str, bodies: &[(&str, &str)]) {
    let (mut source, mut rules) = (ITEMS.to_owned(), String::new());
    for (at, (body, _)) in bodies.iter().enumerate() {
        source += &format!("pub async fn f{at}() -> Result<(), ()> {{ {body}; Ok(()) }}\n");
        rules += &format!("[[rule]]\nid = 'r{at}'\nfrom = 'app::f{at}'\n{rule}\n");
    }
    let project = Fixture::new("");
    project
        .write("src/lib.rs", source)
        .write("arch-tests.toml", rules);
    project.edit(
        "Cargo.toml",
        "rand =",
        "pin-project-lite = '0.2'\ndsl = '1'\nrand =",
    );
    let json = project.run("check --format json").json();
    let verdict = |at: usize| json["rules"][at]["verdict"].as_str().unwrap();
    let found = bodies
        .iter()
        .enumerate()
        .map(|(at, (body, _))| (*body, verdict(at)));
    let wrong: Vec<_> = found.filter(|case| !bodies.contains(case)).collect();
    assert!(wrong.is_empty(), "wrong verdicts: {wrong:#?}");
}

#[test]
fn certain_calls() {
    assert_verdicts(
        "kind = 'always-reaches'\nto = 'app::target'",
        &[
            ("println!(\"{}\", target())", "pass"),
            ("assert!(target() > 0)", "pass"),
            ("assert!(coin(), \"{}\", target())", "fail"),
            ("debug_assert!(target() > 0)", "fail"),
            ("vec![target(); 2]", "pass"),
            ("serde_json::json!({ \"a\": [target()] })", "pass"),
            ("log::info!(\"{}\", target())", "fail"),
            ("tracing::info!(a = target())", "fail"),
            ("tracing::info_span!(\"s\", a = target())", "fail"),
            ("tokio::join!(check(), later())", "pass"),
            ("futures::join!(async { target() }, check(),)", "pass"),
            ("tokio::try_join!(tried(), check())?", "pass"),
            ("let _ = tokio::try_join!(tried(), check())", "fail"),
            (
                "let _ = futures::future::try_join(tried(), check()).await",
                "fail",
            ),
            (
                "tokio::select! { _ = later() => {} _ = check() => {} }",
                "fail",
            ),
            (
                "tokio::select! { _ = check() => target(), _ = check() => target() }",
                "pass",
            ),
            (
                "tokio::select! { _ = check(), if coin() => target(), else => 0 }",
                "fail",
            ),
        ],
    );
}

#[test]
fn joined_futures_do_not_guard_each_other() {
    assert_verdicts(
        "kind = 'guarded-by'\ntarget = 'app::target'\nguard = 'app::check'",
        &[
            ("tokio::try_join!(check(), tried())?", "fail"),
            ("futures::try_join!(tried(), check())?", "fail"),
            ("futures::future::try_join(check(), tried()).await?", "fail"),
            (
                "tokio::try_join!(async { Ok(()) }, check())?; target()",
                "pass",
            ),
            (
                "let (answer, _) = tokio::join!(check(), async {}); answer?; target()",
                "pass",
            ),
            ("tokio::join!(check(), async {}); target()", "fail"),
        ],
    );
}

#[test]
fn possible_calls() {
    let shifted = "macro_rules! m { ($t:ty) => { fn f() { 1 as $t << target(); } } } m!(u8); f()";
    let pinned = "pin_project_lite::pin_project! {
        struct Pinned { #[pin] a: u8 }
        impl PinnedDrop for Pinned { fn drop(this: Pin<&mut Self>) { target(); } }
    } let _pinned = Pinned { a: 0 }";
    assert_verdicts(
        "kind = 'never-reaches'\nto = 'app::target'",
        &[
            ("debug_assert!(true, \"{}\", target())", "fail"),
            ("log::trace!(\"{}\", Shown)", "fail"),
            ("log::trace!(shown:% = Shown; \"\")", "fail"),
            ("tracing::trace!(shown = %Shown)", "fail"),
            ("tracing::trace!(shown = display(&Shown))", "fail"),
            (
                "tracing::trace!(shown = tracing::field::display(&Shown))",
                "fail",
            ),
            (
                "let shown = Shown; tracing::debug_span!(\"s\", %shown)",
                "fail",
            ),
            (
                "tracing::trace!(target: \"t\", target = ?Quiet, \"target()\")",
                "pass",
            ),
            (
                "#[tracing::instrument(fields(a = %Shown))] fn f() {} f()",
                "fail",
            ),
            ("anyhow::anyhow!(\"{}\", Shown)", "fail"),
            ("tokio::select! { _ = later() => {} else => {} }", "fail"),
            ("stringify!(target())", "pass"),
            (shifted, "fail"),
            ("dsl::run! { when ready => target() }", "fail"),
            ("dsl::run! { { fn hidden() { target(); } } }", "fail"),
            (
                "dsl::run! { impl #name { fn target() { #(#arms,)* } } }",
                "pass",
            ),
            (pinned, "fail"),
        ],
    );
}
