//! Names that mean different things in different builds.

use super::check;

#[test]
fn alternatives_keep_their_conditions() {
    check(
        "#[cfg(unix)] use a as sys; #[cfg(not(unix))] use b as sys; use sys::open;
         mod a { pub fn open() {} } mod b { pub fn open() {} }
         #[cfg(unix)] mod only_unix {}",
        "app: value open = app::a::open if unix | app::b::open if not(unix)
         only_unix: value crate::open = app::a::open if unix",
    );
}

#[test]
fn a_conditional_name_hides_a_glob_only_under_its_condition() {
    check(
        "use a::*; #[cfg(fast)] fn run() {} #[cfg(fast)] struct Vec;
         mod a { pub fn run() {} }",
        "app: value run = app::run if fast | app::a::run if not(fast)
         app: type Vec = app::Vec if fast | std::vec::Vec if not(fast)",
    );
}

#[test]
fn test_code_hides_nothing() {
    check(
        "use a::*; #[cfg(test)] fn run() {} #[cfg(test)] mod tests; mod samples;
         mod a { pub fn run() {} }
         --- src/samples.rs
         #![cfg(test)]
         pub fn soup() {}",
        "app: value run = app::a::run
         app: type samples = nothing",
    );
}

#[test]
fn conditional_globs_in_a_loop_end() {
    let glob = |n| format!("#[cfg(f{n})] pub use crate::m{n}::*;");
    let globs: String = (0..12).map(glob).collect();
    let modules: String = (0..12).map(|n| format!("mod m{n} {{ {globs} }}")).collect();
    check(&modules, "m0: value missing = nothing");
}
