//! A call that may be the workspace's is never taken for a dependency's.

use super::check;

#[test]
fn what_went_into_a_dependencys_value_may_come_out_later() {
    check(
        "--- src/lib.rs uses=mystery
fn fill(_: &mut mystery::List<A>) {}
fn inserted() {
    let mut list = mystery::List::new();
    list.first().go(); //=>
    list.insert(A);
    list.first().go(); //=> ?A::go
}
fn sent() {
    let (sender, receiver) = mystery::channel();
    sender.clone().send(B);
    receiver.recv().go(); //=> ?B::go
}
fn lent() {
    let (mut one, mut other) = (mystery::List::new(), mystery::List::default());
    fill(&mut one);
    mystery::push(&mut other, B);
    one.first().go(); other.first().go(); //=> ?A::go, ?B::go
}",
    );
}

#[test]
fn bounds_closures_and_associated_types_carry_types_too() {
    check(
        "--- src/lib.rs uses=mystery
struct Many;
impl std::ops::Deref for Many { type Target = Vec<B>; fn deref(&self) -> &Vec<B> { todo!() } }
fn f<S: mystery::Service<A>>(service: S, many: mystery::Wrapper<Many>) {
    service.call(1).go(); //=> ?A::go
    mystery::sink(|_: &A| 1).last().go(); //=> ?A::go
    many.iter().next().go(); //=> ?B::go
}",
    );
}

#[test]
fn a_path_through_a_dependencys_trait_leads_to_the_workspaces_impl() {
    check(
        "--- src/lib.rs uses=mystery
use mystery::Visit;
struct Own;
impl Own { fn visit(&self) {} }
impl Visit for A { fn visit(&self) -> A { A } fn create() -> Self { A } }
impl Visit for Own { fn visit(&self) -> B { B } }
fn f<T: Visit>(any: T, plain: mystery::Plain, boxed: Box<A>) {
    Visit::visit(&A).go(); //=> A::visit, A::go
    mystery::Visit::visit(&Own).go(); //=> Own::visit, B::go
    <Own as Visit>::visit(&Own).go(); //=> Own::visit, B::go
    Visit::visit(&any); //=> ?A::visit|Own::visit
    Visit::visit(&boxed); //=> ?A::visit
    Visit::visit(&plain); //=>
    let _: A = Visit::create(); //=> ?A::create
}",
    );
}

#[test]
fn a_dependencys_derive_or_trait_may_add_members() {
    check(
        "--- src/lib.rs uses=mystery
#[derive(mystery::Builder)] struct Made { a: A }
impl Made { fn done(&self) {} }
#[derive(mystery::Shrink)] struct Shrunk(B);
struct Machine;
impl mystery::Run for Machine { type Output = B; }
struct Written;
impl mystery::Run for Written {}
mystery::methods!(Written);
fn f(made: Made, shrunk: Shrunk) {
    Made::builder().a(A).build().done(); //=> ?Made::done
    made.get_a().go(); //=> ?A::go
    shrunk.go(); //=> ?B::go
    Machine.run().go(); //=> ?B::go
    Written.run(); //=> ?
}",
    );
}

#[test]
fn an_impl_that_a_macro_wrote_may_go_on_to_any_other() {
    check(
        "--- src/lib.rs uses=mystery
trait Store { fn put(&self); }
impl Store for A { fn put(&self) {} }
#[mystery::dispatch(Store)] enum Any { A }
fn f(any: Any) {
    any.put(); //=> ?Store::put|A::put
}",
    );
}

#[test]
fn a_tie_is_a_guess() {
    check(
        "--- src/lib.rs uses=mystery
struct Codec;
impl mystery::Encode<A> for Codec { fn encode(&self, _: A) {} }
impl mystery::Encode<B> for Codec { fn encode(&self, _: B) {} }
trait Marked { fn go(&self) {} }
impl<T: mystery::Marker> Marked for T {}
fn f(boxed: Box<A>) {
    Codec.encode(B); //=> ?Codec::encode|Codec::encode
    boxed.go(); //=> ?Marked::go|A::go
    A.go(); //=> A::go
}",
    );
}

#[test]
fn common_derives_and_wrappers_are_known() {
    check(
        "--- src/lib.rs uses=async_lock,derive_more,nom,prost,slotmap,snafu,strum,tower
use {prost::Message, snafu::prelude::*, strum::IntoEnumIterator, tower::Service};
#[derive(derive_more::Deref)] struct Only(A);
#[derive(derive_more::Deref)] struct Chosen { a: A, #[deref] b: B }
#[derive(strum::EnumIter, prost::Message)] enum Kind { One }
impl Kind { fn go(&self) {} }
fn parse(_: &str) -> nom::IResult<&str, A> { todo!() }
async fn f<S: Service<A, Response = B>>(mut service: S, lock: async_lock::RwLock<A>, slots: slotmap::SlotMap<u8, B>) -> Result<(), ()> {
    Only(A).go(); Chosen { a: A, b: B }.go(); //=> A::go, B::go
    Kind::iter().for_each(|kind| kind.go()); Kind::decode(())?.go(); //=> Kind::go, Kind::go
    let (_, parsed) = parse(\"\").context(())?;
    parsed.go(); //=> A::go
    service.call(A).await?.go(); //=> B::go
    lock.read().await.go(); slots[0].go(); //=> A::go, B::go
    Ok(())
}",
    );
}
