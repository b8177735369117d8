//! Imports, globs, shadowing, visibility and editions.

use super::check;

#[test]
fn re_exports_resolve_in_any_order() {
    check(
        "use b::Last as Alias; use a::inner as b;
         mod a { pub use crate::c as inner; }
         mod c { pub use self::d::{self as e, First as Last}; pub mod d { pub struct First; } }",
        "app: type Alias = app::c::d::First
         app: value b::e::First = app::c::d::First
         c::d: type super::super::Alias::new = app::c::d::First::…
         c: exports = Last: app::c::d::First | Last: app::c::d::First | e: app::c::d
         app: exports = nothing
         app: type a::Missing = nothing",
    );
}

#[test]
fn a_glob_may_bring_the_module_of_another() {
    check(
        "use third::*; use second::*; use first::*;
         mod first { pub mod second { pub mod third { pub fn deep() {} } } }",
        "app: value deep = app::first::second::third::deep",
    );
}

#[test]
fn explicit_names_hide_globs_in_their_own_namespace_only() {
    check(
        "use a::*; use b::run; fn own() {}
         mod a { pub fn run() {} pub mod run {} pub fn own() {} pub struct Vec; }
         mod b { pub use crate::c::*; }
         mod c { pub fn run() {} }",
        "app: value run = app::c::run
         app: type run = app::a::run
         app: value own = app::own
         app: type Vec = app::a::Vec
         b: type Vec = std::vec::Vec",
    );
}

#[test]
fn globs_bring_only_what_is_visible() {
    check(
        "use outer::*;
         mod outer {
             pub use self::inner::*; use crate::other::*;
             fn private() {}
             pub mod child { use super::*; }
             mod inner {
                 pub(super) fn for_parent() {} pub(crate) fn for_crate() {}
                 pub(in crate::outer) fn for_outer() {}
             }
         }
         mod other { pub fn unshared() {} }
         --- user/src/lib.rs uses=app
         use app::outer::*;",
        "app: value for_crate = app::outer::inner::for_crate
         app: value for_parent = nothing
         app: value for_outer = nothing
         app: value private = nothing
         app: value unshared = nothing
         child: value private = app::outer::private
         child: value for_outer = app::outer::inner::for_outer
         child: value unshared = app::other::unshared
         user: value for_crate = nothing",
    );
}

#[test]
fn a_private_name_hides_a_re_exported_glob() {
    check(
        "use a::*; use c::*;
         mod a { pub use crate::b::*; fn f() {} }
         mod b { pub fn f() {} }
         mod c { pub fn f() {} }",
        "app: value f = app::c::f",
    );
}

#[test]
fn an_import_takes_only_the_visible_namespaces() {
    check(
        "use a::wipe; use b::*;
         mod a { mod wipe { pub fn wipe() {} } pub use wipe::wipe; }
         mod b { pub mod wipe {} }",
        "app: value wipe = app::a::wipe::wipe
         app: type wipe = app::b::wipe",
    );
}

#[test]
fn variants_are_reached_by_path_and_by_glob() {
    check(
        "use Event::*; use Event::Moved as Shifted;
         enum Event { Stop, Moved(u8), Named { x: u8 } }",
        "app: value Stop = app::Event::Stop
         app: value Shifted = app::Event::Moved
         app: type Event::Named = app::Event::Named
         app: value Named = nothing
         app: value Event::parse = app::Event::…
         app: value Some = std::option::Option::Some",
    );
}

#[test]
fn loops_of_globs_and_aliases_end() {
    check(
        "use x as y; use y as x;
         mod a { pub use crate::b::*; pub use crate::b::Z; pub fn in_a() {} }
         mod b { pub use crate::a::*; pub use self::*; pub fn in_b() {} }",
        "a: value in_b = app::b::in_b
         b: value in_a = app::a::in_a
         a: type Z = nothing
         app: type x = nothing",
    );
}

#[test]
fn a_long_chain_of_re_exports_needs_no_stack() {
    let link = |n| format!("mod m{n} {{ pub use crate::m{}::f; }}\n", n + 1);
    let chain: String = (0..5_000).map(link).collect();
    check(
        &(chain + "mod m5000 { pub fn f() {} }"),
        "m0: value f = app::m5000::f",
    );
}

#[test]
fn traits_come_from_imports_globs_and_outer_blocks() {
    check(
        "pub mod a { pub trait A {} pub trait B {} pub trait C {} trait Private {} }
         mod prelude { pub use crate::a::{A as _, B}; }
         mod user { use crate::prelude::*; fn f() { use crate::a::C; } }
         mod hider { use crate::a::*; struct B; }",
        "user: traits = app::a::A | app::a::B
         f::_: traits = app::a::A | app::a::B | app::a::C
         hider: traits = app::a::A | app::a::C",
    );
}

#[test]
fn blocks_are_scopes_within_their_module() {
    check(
        "fn finish() {} mod m { pub fn g() {} }
         fn f() { fn finish() {} { use m::g; mod deep { } } }",
        "f::_: value finish = app::f::_::finish
         f::_: value self::finish = app::finish
         f::_: value g = nothing
         f::_::_: value g = app::m::g
         f::_::_: value finish = app::f::_::finish
         deep: value finish = nothing
         deep: value super::finish = app::finish",
    );
}

#[test]
fn paths_of_2015_start_at_the_root() {
    check(
        "--- src/lib.rs edition=2015 uses=vault
         extern crate vault as store;
         fn top() {}
         mod cache { use store::evict; use top; mod store { pub fn evict() {} } }
         --- vault/src/lib.rs
         pub fn evict() {}",
        "cache: value evict = vault::evict
         cache: value top = app::top
         cache: value store::evict = app::cache::store::evict
         cache: value ::store::evict = vault::evict
         cache: type ::std::vec::Vec = std::vec::Vec",
    );
}

#[test]
fn crates_go_by_their_local_names() {
    check(
        "--- src/lib.rs uses=kv:storage
         extern crate self as me; extern crate kv as db; extern crate alloc;
         pub fn own() {}
         mod m { mod kv {} }
         --- src/main.rs
         mod in_binary {}
         --- storage/src/lib.rs
         pub struct Key;",
        "m: type db::Key = storage::Key
         m: type kv::Key = nothing
         m: type ::kv::Key = storage::Key
         m: type storage::Key = nothing
         m: value me::own = app::own
         m: type alloc::vec::Vec = std::vec::Vec
         in_binary: value app::own = app::own
         in_binary: value crate::own = nothing",
    );
}

#[test]
fn a_module_named_as_a_primitive_leaves_the_type_usable() {
    check(
        "use std::str; mod own { struct u8; }",
        "app: type str = std::primitive::str
         app: value str::from_utf8 = std::str::from_utf8
         app: value str::len = std::primitive::str::…
         own: type u8 = app::own::u8",
    );
}

#[test]
fn an_import_of_unread_code_still_hides_the_name() {
    check(
        "use generated::{check, Result}; use other::*;
         mod generated { include!(concat!(env!(\"OUT_DIR\"), \"/x.rs\")); }
         mod other { pub fn check() {} }",
        "app: value check = nothing
         app: type Result = nothing",
    );
}
