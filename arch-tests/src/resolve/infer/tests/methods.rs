//! Locals, patterns, fields and the order of method probing.

use super::check;

#[test]
fn types_follow_locals_fields_and_patterns() {
    check(
        "
struct Pair { a: A, b: Box<B>, both: (A, B) }
enum Event { One(A), Two { b: B }, Many(Vec<A>) }
type Alias = Pair;
fn f(pair: &Alias, event: &Event, list: &[B]) {
    pair.a.go().go(); //=> A::go, B::go
    pair.b.go(); //=> B::go
    pair.both.1.go(); //=> B::go
    let Pair { a, both: (.., last), .. } = pair;
    a.go(); last.go(); //=> A::go, B::go
    let a = a.go(); a.go(); //=> A::go, B::go
    match event {
        Event::One(x) => { x.go(); } //=> A::go
        Event::Two { b } if b.go() == A => {} //=> B::go
        Event::Many(all) => { all[0].go(); } //=> A::go
        _ => {}
    }
    if let [first, rest @ ..] = list { first.go(); rest[1..][0].go(); } //=> B::go, B::go
}",
    );
}

#[test]
fn branches_loops_and_blocks_have_types() {
    check(
        "
fn f(c: bool, o: Option<A>) -> Option<()> {
    let x = if c { return None; } else { A }; x.go(); //=> A::go
    let y = loop { if c { break B; } }; y.go(); //=> B::go
    let z = 'found: { if c { break 'found A; } panic!() }; z.go(); //=> A::go
    let Some(w) = &o else { return None }; w.go(); //=> A::go
    let late; late = B; late.go(); //=> B::go
    o?.go(); //=> A::go
    None
}",
    );
}

#[test]
fn an_inherent_method_beats_a_trait_only_at_the_same_step() {
    check(
        "
trait Stop { fn stop(&self) {} fn take(self) where Self: Sized {} }
struct Pump;
struct Wrapper(Pump);
impl Pump { fn stop(&self) {} fn take(&self) {} }
impl Stop for Pump { fn stop(&self) {} }
impl Stop for Wrapper {}
impl std::ops::Deref for Wrapper { type Target = Pump; fn deref(&self) -> &Pump { &self.0 } }
fn f(pump: Pump, wrapper: Wrapper) {
    (&pump).take(); //=> Pump::take
    wrapper.stop(); //=> Stop::stop
    pump.take(); //=> Stop::take
}",
    );
}

#[test]
fn a_pointer_is_cloned_before_what_it_points_to() {
    check(
        "
struct Big;
impl Clone for Big { fn clone(&self) -> Big { Big } }
fn f(shared: std::sync::Arc<Big>, borrowed: &Big) {
    shared.clone(); //=>
    (*shared).clone(); //=> Big::clone
    borrowed.clone(); //=> Big::clone
}",
    );
}

#[test]
fn a_trait_must_be_in_scope() {
    check(
        "
mod one { pub trait Run { fn run(&self) {} } impl Run for crate::A {} }
mod two { pub trait Other { fn run(&self) {} } impl Other for crate::A {} }
fn f(a: A) {
    { use one::Run as _; a.run(); } //=> Run::run
    { use two::*; a.run(); } //=> Other::run
}",
    );
}

#[test]
fn a_private_method_is_passed_over() {
    check("
mod inner {
    pub struct Cover(pub crate::A);
    impl Cover { fn go(&self) {} }
    impl std::ops::Deref for Cover { type Target = crate::A; fn deref(&self) -> &crate::A { &self.0 } }
}
fn f(cover: inner::Cover) {
    cover.go(); //=> [Cover::deref], A::go
}");
}

#[test]
fn receivers_may_be_pointers() {
    check("
use std::{pin::Pin, sync::Arc};
struct Task;
impl Task { fn share(self: &Arc<Self>) -> A { A } fn poll(self: Pin<&mut Self>) -> B { B } fn end(self: Box<Self>) {} }
fn f(shared: Arc<Task>, mut pinned: Pin<Box<Task>>) {
    shared.share().go(); //=> Task::share, A::go
    pinned.as_mut().poll().go(); //=> Task::poll, B::go
    Box::new(Task).end(); //=> Task::end
}");
}

#[test]
fn implicit_calls_are_found() {
    check("
use std::ops::*;
struct M(A);
struct Bad;
struct Error;
impl Add for M { type Output = B; fn add(self, _: M) -> B { B } }
impl Neg for M { type Output = A; fn neg(self) -> A { A } }
impl Index<u8> for M { type Output = A; fn index(&self, _: u8) -> &A { &self.0 } }
impl IndexMut<u8> for M { fn index_mut(&mut self, _: u8) -> &mut A { &mut self.0 } }
impl Iterator for M { type Item = B; fn next(&mut self) -> Option<B> { None } }
impl std::fmt::Display for M { fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) } }
impl From<Bad> for Error { fn from(_: Bad) -> Error { Error } }
fn f(mut m: M, n: M, o: M, p: M, r: Result<(), Bad>) -> Result<(), Error> {
    m[0].go(); //=> [M::index], A::go
    m[0] = A; //=> [M::index_mut]
    format!(\"{m}\"); //=> [M::fmt]
    (m + n).go(); //=> [M::add], B::go
    (-o).go(); //=> [M::neg], A::go
    for b in p { b.go(); } //=> B::go, [M::next]
    r?; //=> [Error::from]
    Ok(())
}");
}

#[test]
fn cfg_alternatives_are_all_kept() {
    check(
        "
#[cfg(unix)] type Backend = A;
#[cfg(not(unix))] type Backend = B;
struct Door;
impl Door { #[cfg(unix)] fn open(&self) {} #[cfg(not(unix))] fn open(&self) {} }
fn f(backend: &Backend, door: Door) {
    backend.go(); //=> A::go|B::go
    door.open(); //=> Door::open|Door::open
    #[cfg(unix)] backend.go(); //=> A::go
    #[cfg(unix)] let x = A;
    #[cfg(not(unix))] let x = B;
    x.go(); //=> A::go|B::go
    let y = { #[cfg(unix)] { A } #[cfg(not(unix))] { B } };
    y.go(); //=> A::go|B::go
}",
    );
}

#[test]
fn a_macro_does_not_see_the_callers_locals() {
    check(
        "
fn helper() -> A { A }
macro_rules! both { ($e:expr) => {{ let x = A; x.go(); $e; helper() }}; }
fn f() {
    let (x, helper) = (B, || B);
    both!(x.go()).go(); //=> A::go, B::go, helper, A::go
}",
    );
}

#[test]
fn circular_types_come_to_an_end() {
    check(
        "
type Loop = (Round, Round);
type Round = (Loop, Loop);
trait Up: Down {}
trait Down: Up {}
struct Ring;
impl std::ops::Deref for Ring { type Target = Ring; fn deref(&self) -> &Ring { self } }
fn f<T: Up>(l: Loop, ring: Ring, t: T, a: A) {
    l.0.0.0.go(); ring.missing(); t.missing();
    a.go(); //=> A::go
}",
    );
}
