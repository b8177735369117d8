//! From `mod` and `include!` to files.

use super::{check, check_error};
use crate::resolve::fixture;

#[test]
fn both_layouts_and_inline_modules_find_their_files() {
    check(
        "mod flat; mod nested; mod inline { pub mod deep; }
         --- src/flat.rs
         pub mod child; pub mod inner { pub mod leaf; }
         --- src/flat/child.rs
         pub fn a() {}
         --- src/flat/inner/leaf.rs
         pub fn b() {}
         --- src/nested/mod.rs
         pub mod r#type;
         --- src/nested/type.rs
         pub fn c() {}
         --- src/inline/deep.rs
         pub fn d() {}",
        "app: value flat::child::a = app::flat::child::a
         app: value flat::inner::leaf::b = app::flat::inner::leaf::b
         app: value nested::type::c = app::nested::type::c
         app: value inline::deep::d = app::inline::deep::d",
    );
}

#[test]
fn path_attributes_start_where_rustc_starts_them() {
    check(
        r#"mod flat; #[path = "../common/x.rs"] mod one; #[path = "../common/x.rs"] mod two;
         #[path = "elsewhere"] mod moved { pub mod leaf; }
         --- src/flat.rs
         #[path = "beside.rs"] pub mod a; pub mod inline { #[path = "below.rs"] pub mod b; }
         --- src/beside.rs
         --- src/flat/inline/below.rs
         --- src/elsewhere/leaf.rs
         --- common/x.rs
         pub mod y;
         --- common/y.rs"#,
        "app: type flat::a = app::flat::a
         app: type flat::inline::b = app::flat::inline::b
         app: type moved::leaf = app::moved::leaf
         app: type one::y = app::one::y
         app: type two::y = app::two::y",
    );
}

#[test]
fn each_conditional_path_is_a_module() {
    check(
        r#"#[cfg_attr(unix, path = "unix.rs")] mod sys;
         #[cfg_attr(unix, path = "unix.rs")] mod no_default;
         --- src/unix.rs
         pub fn open() {}
         --- src/sys.rs
         pub fn open() {}"#,
        "app: value sys::open = app::sys::open if unix | app::sys::open if not(unix)
         app: value no_default::open = app::no_default::open if unix",
    );
}

#[test]
fn includes_and_macros_declare_items_and_modules() {
    check(
        r#"macro_rules! passes { ($($name:ident)*) => { $(mod $name;)* } }
         passes!(trim);
         mod m { include!("parts/items.rs"); }
         --- src/trim.rs
         pub fn apply() {}
         --- src/parts/items.rs
         pub mod beside;
         --- src/parts/beside.rs"#,
        "app: value trim::apply = app::trim::apply
         app: type m::beside = app::m::beside",
    );
}

#[test]
fn every_bad_file_is_named() {
    check_error(
        "mod gone;\n#[path = \"lib.rs\"] mod again;",
        "src/lib.rs:1: module `gone`: there is no file `src/gone.rs` or `src/gone/mod.rs`\n\
         src/lib.rs:2: `src/lib.rs` includes itself",
    );
    let error = fixture::load("mod broken;\n--- src/broken.rs\nfn f() {")
        .err()
        .unwrap();
    assert_eq!(error.errors[0].span.file.path(), "src/broken.rs");
}

#[test]
fn files_that_multiply_are_refused() {
    let file = |n: usize| {
        let next = n + 1;
        format!("--- src/{n}.rs\n#[path = \"{next}.rs\"] mod a; #[path = \"{next}.rs\"] mod b;\n")
    };
    let files: String = (0..40).map(file).collect();
    check_error(
        &format!("#[path = \"0.rs\"] mod a;\n{files}--- src/40.rs\n"),
        "src/39.rs:1: `src/40.rs` is declared more than 2000 times, which is the limit",
    );
}

#[test]
fn members_take_their_visibility_from_what_holds_them() {
    let program = fixture::program(
        "mod m {
             pub(crate) trait T { fn declared(); }
             enum E { V }
             impl T for E { fn declared() {} }
             impl E { fn private() {} }
         }",
    );
    let defs = program.defs();
    let visible_in = |path| {
        defs[fixture::def(defs, path)]
            .visible_in
            .map(|it| defs[it].name.as_str())
    };
    assert_eq!(visible_in("T::declared"), Some("app"));
    assert_eq!(visible_in("E::V"), Some("m"));
    assert_eq!(visible_in("E::declared"), None);
    assert_eq!(visible_in("E::private"), Some("m"));
}

#[test]
fn only_a_file_behind_the_crates_own_flag_may_be_missing() {
    check(
        "#[cfg_attr(docsrs, path = \"../elsewhere.rs\")] mod m;\n--- src/m.rs",
        "app: type m = app::m if not(docsrs)",
    );
    check_error(
        "#[cfg(feature = \"x\")] #[path = \"x.rs\"] mod m;",
        "src/lib.rs:1: module `m`: there is no file `src/x.rs`",
    );
}
