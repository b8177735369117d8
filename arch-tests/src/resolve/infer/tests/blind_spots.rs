//! Today's answers where they fall short of the compiler's. `docs/resolution.md` lists them.

use super::check;

#[test]
fn constant_arguments_do_not_tell_impls_apart() {
    check(
        "
struct Flag<const ON: bool>;
impl Flag<true> { fn get(&self) {} }
impl Flag<false> { fn get(&self) {} }
fn f(off: Flag<false>) {
    off.get(); //=> ?Flag::get|Flag::get
}",
    );
}

/// The compiler would call an inherent `extra` of `Plain`, if it has one.
#[test]
fn a_dependencys_own_method_does_not_hide_that_of_an_extension_trait() {
    check(
        "--- src/lib.rs uses=mystery
trait Extra { fn extra(&self) {} }
impl Extra for mystery::Plain {}
fn f(plain: mystery::Plain) {
    plain.extra(); //=> Extra::extra
}",
    );
}

/// The compiler would call a `go` of an imported trait, if that is implemented for `Box`.
#[test]
fn a_dependencys_trait_does_not_hide_a_method_behind_a_pointer() {
    check(
        "--- src/lib.rs uses=mystery
use mystery::Extension;
fn f(boxed: Box<A>) {
    boxed.go(); //=> A::go
}",
    );
}

#[test]
fn the_calls_that_a_procedural_macro_writes_are_not_seen() {
    check(
        "--- src/lib.rs uses=mystery
fn audit() {}
#[mystery::before(audit)] fn f() {} //=>
#[derive(mystery::Builder)] struct Made { #[builder(default = audit())] a: () } //=>
fn g() { Made::builder().build(); } //=>",
    );
}

#[test]
fn a_dependency_is_taken_to_know_no_type_of_the_workspace() {
    check(
        "--- src/lib.rs uses=excluded_plugin
fn f() {
    excluded_plugin::make_a().go(); //=>
}",
    );
}

/// The compiler would take the local that was in scope where the macro is defined.
#[test]
fn a_macro_defined_in_a_body_names_the_latest_local() {
    check(
        "
fn f() {
    let value = A;
    macro_rules! captured { () => { value } }
    let value = B;
    captured!().go(); //=> B::go
}",
    );
}
