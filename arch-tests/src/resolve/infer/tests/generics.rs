//! Type parameters, associated types, `dyn`, `impl Trait` and closures.

use super::check;

#[test]
fn bounds_and_dyn_dispatch_and_concrete_types_do_not() {
    check("
trait Base { fn base(&self) {} }
trait Store: Base { fn load(&self) -> A; }
struct Disk; struct Memory; struct Other;
impl Base for Disk {} impl Base for Other { fn base(&self) {} }
impl Base for Memory { fn base(&self) {} }
impl Store for Disk { fn load(&self) -> A { A } }
impl Store for Memory { fn load(&self) -> A { A } }
fn f<S>(generic: S, object: Box<dyn Store + Send>, argument: &impl Store, disk: Disk) where S: Store {
    generic.load().go(); //=> dyn Disk::load|Memory::load, A::go
    object.base(); //=> dyn Base::base|Memory::base
    argument.load(); //=> dyn Disk::load|Memory::load
    disk.load(); disk.base(); //=> Disk::load, Base::base
    <Memory as Base>::base(&Memory); Store::load(&disk); //=> Memory::base, Disk::load
}");
}

#[test]
fn associated_types_are_reduced() {
    check("
trait Make { type Made; fn make(&self) -> Self::Made; }
trait Run { fn run(&self) -> B; }
trait Factory { type Job: Run; fn job(&self) -> Self::Job; }
impl Make for A { type Made = B; fn make(&self) -> Self::Made { B } }
impl Run for A { fn run(&self) -> B { B } }
fn made<M: Make>(m: M) -> M::Made { m.make() }
fn f<M: Make<Made = A>, F: Factory, I: IntoIterator>(m: M, factory: F, items: I) where I::Item: Run {
    made(A).go(); //=> made, B::go
    m.make().go(); //=> dyn A::make, A::go
    factory.job().run().go(); //=> dyn , dyn A::run, B::go
    for item in items { item.run(); } //=> dyn A::run
}");
}

#[test]
fn impls_are_told_apart_by_their_arguments_and_bounds() {
    check(
        "
struct Holder<T>(T);
impl Holder<A> { fn get(&self) -> A { A } }
impl Holder<B> { fn get(&self) -> B { B } }
trait Named {} impl Named for A {}
trait Greet { fn greet(&self) -> A { A } }
impl<T: Named> Greet for T {}
trait Wave { fn greet(&self) -> B { B } }
impl Wave for B {}
trait Handle<E> { fn handle(&self, event: E); }
struct Actor; type Same = Actor;
impl Handle<A> for Actor { fn handle(&self, _: A) {} }
impl Handle<B> for Same { fn handle(&self, _: B) {} }
fn f() {
    Holder(B).get().go(); //=> Holder::get, B::go
    A.greet(); B.greet(); //=> Greet::greet, Wave::greet
    Actor.handle(B); Actor.handle(A); //=> Same::handle, Actor::handle
}",
    );
}

#[test]
fn impl_trait_results_are_seen_through() {
    check(
        "
trait Shape { fn area(&self); }
impl Shape for A { fn area(&self) {} }
impl Shape for B { fn area(&self) {} }
fn shape() -> impl Shape { B }
fn all(list: &[A]) -> impl Iterator<Item = &A> { list.iter() }
fn maker() -> impl Fn(A) -> B {
    |a| a.go() //=> A::go
}
fn f() {
    shape().area(); //=> shape, B::area
    all(&[]).for_each(|a| { a.go(); }); //=> all, A::go
    maker()(A).go(); //=> maker, B::go
}",
    );
}

#[test]
fn closure_parameters_come_from_where_the_closure_goes() {
    check("
fn with<T, R>(f: impl FnOnce(&T) -> R, value: T) -> R { f(&value) }
struct Hooks { boxed: Box<dyn Fn(A) -> B>, pointer: fn(B) -> A, optional: Option<Box<dyn FnMut(&B)>> }
trait Listener: Fn(&A) {} impl<F: Fn(&A)> Listener for F {}
fn listen(_: impl Listener) {}
async fn later(f: impl AsyncFn(B) -> A) {
    f(B).await.go(); //=> A::go
}
fn f() {
    with(|x| x.go(), A).go(); //=> A::go, with, B::go
    let hooks = Hooks {
        boxed: Box::new(|a| a.go()), //=> A::go
        pointer: |b| b.go(), //=> B::go
        optional: Some(Box::new(|b| { b.go(); })), //=> B::go
    };
    (hooks.boxed)(A).go(); (hooks.pointer)(B).go(); //=> B::go, A::go
    listen(|a| { a.go(); }); //=> A::go, listen
    later(async |b| b.go()); //=> B::go, later
    let named = A::go; named(&A).go(); //=> [A::go], B::go
}");
}

#[test]
fn a_later_use_settles_a_type() {
    check(
        "
struct Config;
impl Default for Config { fn default() -> Self { Config } }
impl From<A> for Config { fn from(_: A) -> Self { Config } }
fn take(_: Config) {}
fn f() {
    let mut list = Vec::new();
    list.push(A);
    list[0].go(); //=> A::go
    let mut best = None;
    best = Some(B);
    best.unwrap().go(); //=> B::go
    let config = Default::default(); //=> Config::default
    take(config);
    take(From::from(A)); //=> Config::from, take
}",
    );
}

#[test]
fn a_coercion_to_dyn_is_not_taken_for_the_first_type() {
    check(
        "
trait Shape { fn area(&self); }
impl Shape for A { fn area(&self) {} }
impl Shape for B { fn area(&self) {} }
fn f(c: bool) {
    let one: &dyn Shape = if c { &A } else { &B };
    one.area(); //=> dyn A::area|B::area
    let all: Vec<Box<dyn Shape>> = vec![Box::new(A), Box::new(B)];
    all[0].area(); //=> dyn A::area|B::area
    for each in [&A as &dyn Shape, &B] { each.area(); } //=> dyn A::area|B::area
}",
    );
}
