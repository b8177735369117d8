//! Stubs, and dependencies that have none.

use super::check;

#[test]
fn paths_into_a_dependency_are_foreign() {
    check(
        "--- src/lib.rs uses=db:some_db
         use db::pool::{self, Pool}; mod m { pub use db::connect; }",
        "app: value Pool::new = ?some_db::pool::Pool::new
         app: value pool::open = ?some_db::pool::open
         app: macro m::connect = ?some_db::connect
         app: value core::mem::unheard_of = ?std::mem::unheard_of
         app: value std::unheard::of = ?std::unheard::of
         app: value m::missing = nothing",
    );
}

#[test]
fn a_foreign_import_hides_no_definition_of_another_namespace() {
    check(
        "--- src/lib.rs uses=dep,glob
         use dep::{parse, format, From, Result, char}; use glob::glob;
         mod parse {}
         mod m { use dep::helper; use crate::n::*; }
         mod n { pub fn helper() {} }",
        "app: type parse = app::parse
         app: value parse = ?dep::parse
         app: macro format = std::macros::format
         app: type From = std::convert::From
         app: type Result = ?dep::Result
         app: type char = std::primitive::char
         app: type glob::Pattern = ?glob::Pattern
         m: value helper = ?dep::helper | app::n::helper",
    );
}

#[test]
fn a_name_found_nowhere_comes_from_a_foreign_glob() {
    check(
        "--- src/lib.rs uses=dep,other
         mod prelude { pub use dep::*; pub struct Own {} }
         mod a { use crate::prelude::{Own, Thing}; }
         mod b { use sub::*; use more::Item; use crate::prelude::*; }
         mod c { use dep::*; other::declare!(Mentioned); }
         mod d { use dep::*; include!(concat!(env!(\"OUT_DIR\"), \"/x.rs\")); }",
        "a: type Thing = ?dep::Thing
         a: value Own = nothing
         a: value crate::prelude::f = ?dep::f
         b: type Item = ?dep::more::Item
         b: type Vec = std::vec::Vec
         b: value f = ?dep::sub::f | ?dep::f
         c: type Mentioned = nothing
         c: type Unmentioned = ?dep::Unmentioned
         d: type Anything = nothing",
    );
}

#[test]
fn a_foreign_glob_may_be_the_alternative_to_a_definition() {
    check(
        "--- src/lib.rs uses=libc
         #[cfg(unix)] use libc::*; #[cfg(not(unix))] fn fork() {}",
        "app: value fork = app::fork if not(unix) | ?libc::fork if unix",
    );
}

#[test]
fn a_procedural_macro_is_no_function_to_its_users() {
    check(
        "--- src/lib.rs uses=derives
         use derives::{Config, route}; use shared::*;
         mod shared { pub trait Config {} }
         --- derives/src/lib.rs proc-macro
         #[proc_macro] pub fn route() {}",
        "app: type Config = app::shared::Config
         app: value route = nothing
         app: macro route = ?derives::route",
    );
}

#[test]
fn a_users_stub_adds_overrides_and_gives_new_crates() {
    let workspace = "--- src/lib.rs uses=ticker
        --- stubs/std.rs stub=std
        pub mod mem { pub fn added(); pub fn swap(); }
        --- stubs/ticker.rs stub=ticker
        pub use std::vec::Vec as List;";
    check(
        workspace,
        "app: value std::mem::added = std::mem::added
         app: value std::mem::swap = std::mem::swap
         app: value std::mem::take = std::mem::take
         app: type ticker::List = std::vec::Vec",
    );
    let program = crate::resolve::fixture::program(workspace);
    let path = ["std", "mem", "swap"].map(Into::into);
    let swap = program
        .defs()
        .resolve_outside(&path, crate::resolve::Namespace::Values)[0]
        .res;
    assert_eq!(
        program.defs()[swap.def().unwrap()].span.file.path(),
        "stubs/std.rs"
    );
}

#[test]
fn a_member_shadows_a_stub() {
    check(
        "--- src/lib.rs uses=log
         --- log/src/lib.rs
         pub fn append() {}",
        "app: value log::append = log::append
         app: macro log::info = nothing",
    );
}

#[test]
fn attributes_array_lengths_and_unresolved_imports_are_uses() {
    let program = crate::resolve::fixture::program(
        "--- src/lib.rs uses=derives
         mod limits { pub const MAX: usize = 1; }
         use limits::Generated;
         struct Buffer([u8; limits::MAX + 1]);
         #[derives::route] fn handler() {}
         --- derives/src/lib.rs proc-macro",
    );
    let defs = program.defs();
    let describe = |it: &crate::resolve::ImportUse| {
        let target = defs[it.targets[0].def().unwrap()].name.as_str();
        (defs[it.owner].name.as_str(), target, it.is_resolved)
    };
    let uses: Vec<_> = defs.imports().iter().map(describe).collect();
    assert_eq!(
        uses,
        [
            ("app", "limits", false),
            ("Buffer", "MAX", true),
            ("handler", "derives", true)
        ]
    );
}

#[test]
fn a_foreign_import_may_be_the_alternative_to_a_definition() {
    check(
        "--- src/lib.rs uses=dep
         #[cfg(unix)] fn open() {} #[cfg(windows)] use dep::open;",
        "app: value open = app::open if unix | ?dep::open if windows",
    );
}

#[test]
fn a_library_may_be_named_unlike_its_package() {
    let workspace = "--- src/lib.rs uses=md_5,rust_s3,xml_rs
        use s3::Bucket; extern crate xml;";
    check(
        workspace,
        "app: value md5::compute = ?md_5::compute
         app: type Bucket = ?rust_s3::Bucket
         app: type xml::Reader = ?xml_rs::Reader
         app: type md5 = nothing
         app: value unheard::of = nothing",
    );
    let program = crate::resolve::fixture::program(workspace);
    let packages = |name: &str| program.defs().packages_of_library(name.into());
    assert_eq!(packages("s3"), ["rust_s3"]);
    assert_eq!(packages("md5"), ["md_5"]);
    assert!(packages("json").is_empty());
}
