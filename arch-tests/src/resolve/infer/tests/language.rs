//! Corners of the language, and answers that differ by `cfg` or come late.

use super::check;

#[test]
fn the_question_mark_works_on_polls_and_control_flow() {
    check(
        "
use std::{ops::ControlFlow, task::{Poll, ready}};
impl From<A> for B { fn from(_: A) -> B { B } }
fn poll(one: Poll<Result<A, B>>, next: Poll<Option<Result<B, A>>>) -> Poll<Result<(), B>> {
    one?.map(|a| a.go()); //=> A::go
    let next = next?; //=> [B::from]
    ready!(next).unwrap().go(); //=> B::go
    Poll::Pending
}
fn visit(step: ControlFlow<A, B>) -> ControlFlow<A> {
    step?.go(); //=> B::go
    ControlFlow::Continue(())
}",
    );
}

#[test]
fn a_type_that_differs_by_cfg_inside_a_container_has_the_methods_of_each() {
    check(
        "
#[cfg(unix)] type All = Vec<A>;
#[cfg(not(unix))] type All = Vec<B>;
fn f(all: All) {
    all.first().unwrap().go(); //=> A::go|B::go
    #[cfg(unix)] all[0].go(); //=> A::go
}",
    );
}

#[test]
fn a_receiver_that_only_a_later_use_settles_is_probed_again() {
    check(
        "--- src/lib.rs uses=mystery
fn take(_: B) {}
fn f() {
    let late = mystery::load();
    late.go(); //=> B::go
    take(late);
}",
    );
}

#[test]
fn a_traits_only_blanket_impl_is_what_any_type_runs() {
    check(
        "
trait Base {}
trait Ext { fn ext(&self); }
impl<T: Base> Ext for T { fn ext(&self) {} }
fn f<T: Ext>(any: T) {
    any.ext(); //=> T::ext
}",
    );
}

#[test]
fn generic_associated_types_and_chains_of_projections() {
    check(
        "
trait Config { type Runtime: Runtime; }
trait Runtime { type Sender<T>: Sender<T>; fn items(&self) -> impl Iterator<Item = A>; }
trait Sender<T> { fn peek(&self) -> T; }
type SenderOf<C, T> = <<C as Config>::Runtime as Runtime>::Sender<T>;
fn f<C: Config>(sender: SenderOf<C, B>, runtime: C::Runtime) {
    let (b, mut items) = (sender.peek(), runtime.items());
    b.go(); items.next().unwrap().go(); //=> B::go, A::go
}",
    );
}

#[test]
fn operators_are_chosen_by_both_sides() {
    check(
        "
use std::ops::Mul;
impl Mul<f64> for A { type Output = B; fn mul(self, _: f64) -> B { B } }
impl Mul<usize> for A { type Output = A; fn mul(self, _: usize) -> A { A } }
fn f() {
    let (by_float, by_integer) = (A * 2.0, A * 2);
    by_float.go(); by_integer.go(); //=> B::go, A::go
}",
    );
}

#[test]
fn a_pinned_receiver_is_the_type_right_behind_the_pin() {
    check(
        "
use std::{pin::Pin, task::{Context, Poll}};
impl Future for A { type Output = B; fn poll(self: Pin<&mut Self>, _: &mut Context) -> Poll<B> { todo!() } }
fn f(a: &mut A, mut boxed: Pin<Box<A>>, context: &mut Context) {
    Pin::new(a).poll(context).map(|b| b.go()); //=> A::poll, B::go
    boxed.as_mut().poll(context); //=> A::poll
}",
    );
}

#[test]
fn a_method_added_to_a_type_of_std_may_call_itself() {
    check(
        "
trait Export { fn export(&mut self, depth: u8); }
impl Export for std::process::Command {
    fn export(&mut self, depth: u8) { if depth > 0 { self.export(depth - 1); } } //=> Command::export
}",
    );
}

#[test]
fn a_glob_of_an_enum_in_a_body_hides_no_macro() {
    check(
        "
enum Choice { One }
fn f() {
    use Choice::*;
    vec![A][0].go(); //=> A::go
}",
    );
}

#[test]
fn an_item_of_a_block_hides_an_outer_local() {
    check(
        "
fn f() {
    let make = || B;
    { fn make() -> A { A } make().go(); } //=> make, A::go
    { fn other() {} make().go(); } //=> B::go
}",
    );
}
