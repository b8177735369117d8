//! What is said where a dependency has no stub, or a type can't be worked out.

use super::check;

#[test]
fn a_dependency_can_only_give_back_the_types_that_it_was_given() {
    check(
        "--- src/lib.rs uses=mystery
fn take(_: &B) {}
fn f(wrapped: mystery::Wrapper<A>, plain: mystery::Plain) {
    plain.go().go(); mystery::make().go(); //=>
    wrapped.go(); //=> ?A::go
    mystery::wrap(B).inner().go(); //=> ?B::go
    mystery::parse::<A>().unwrap().go(); //=> ?A::go
    wrapped.each(|item| item.go()); //=> ?A::go
    let settled = mystery::parse().unwrap();
    take(&settled);
    settled.go(); //=> B::go
}",
    );
}

#[test]
fn the_workspaces_impls_for_a_dependencys_type_are_found() {
    check(
        "--- src/lib.rs uses=mystery
trait Extra { fn extra(&self) -> A; }
impl Extra for mystery::Plain {
    fn extra(&self) -> A { self.extra() } //=>
}
impl mystery::Visit for A { fn visit(&self) -> B { B } }
impl From<B> for mystery::Plain { fn from(_: B) -> Self { todo!() } }
fn f(plain: mystery::Plain, any: impl mystery::Visit) {
    plain.extra().go(); //=> Plain::extra, A::go
    A.visit().go(); //=> A::visit, B::go
    mystery::Plain::from(B); //=> Plain::from
    any.visit(); //=> ?A::visit
    mystery::make().extra(); //=> ?Extra::extra|Plain::extra
}",
    );
}

#[test]
fn an_unknown_receiver_may_be_any_type_with_that_method() {
    check(
        "
fn f(value: Undeclared) {
    value.go(); //=> ?A::go|B::go
    value.go(1); //=> ?
}",
    );
}

#[test]
fn a_users_stub_settles_a_guess() {
    check(
        "--- stub.rs stub=mystery
pub struct Wrapper<T>;
impl<T> std::ops::Deref for Wrapper<T> { type Target = T; }
--- src/lib.rs uses=mystery
fn f(wrapped: mystery::Wrapper<A>) {
    wrapped.go(); //=> A::go
}",
    );
}
