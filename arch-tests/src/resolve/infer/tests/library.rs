//! Types that flow through the stubs of `std` and of common crates.

use super::check;

#[test]
fn collections_and_iterators() {
    check("
use std::collections::*;
fn f(map: &mut HashMap<A, Vec<B>>, sorted: BTreeMap<u8, A>, queue: &VecDeque<Option<A>>) -> Result<(), ()> {
    for (key, values) in &*map { key.go(); values.first().unwrap().go(); } //=> A::go, B::go
    map.entry(A).or_default().last().map(|b| b.go()); //=> B::go
    map.values().flatten().enumerate().filter(|(_, b)| b.go() == A).count(); //=> B::go
    map[&A][0].go(); //=> B::go
    let made: Vec<_> = sorted.into_values().map(|a| a.go()).collect(); //=> A::go
    made.iter().zip(queue).rev().for_each(|(b, a)| { b.go(); a.as_ref().map(A::go); }); //=> B::go, [A::go]
    let all = made.into_iter().map(Ok).collect::<Result<BTreeSet<_>, ()>>()?;
    all.iter().cloned().peekable().peek().unwrap().go(); //=> B::go
    let (left, right): (Vec<_>, Vec<_>) = [(A, B)].into_iter().unzip();
    left[0].go(); right.iter().max().unwrap().go(); //=> A::go, B::go
    Ok(())
}");
}

#[test]
fn pointers_cells_and_locks() {
    check("
use std::{borrow::Cow, cell::RefCell, rc::Rc, sync::*};
static GLOBAL: LazyLock<Mutex<A>> = LazyLock::new(Default::default);
thread_local! { static OWN: RefCell<B> = RefCell::new(B); }
fn f(cell: Rc<RefCell<A>>, lock: Arc<RwLock<B>>, quick: parking_lot::Mutex<A>, cow: Cow<B>, weak: Weak<A>) {
    cell.borrow().go(); lock.read().unwrap().go(); //=> A::go, B::go
    quick.lock().go(); cow.go(); //=> A::go, B::go
    weak.upgrade().unwrap().go(); Arc::clone(&lock).write().unwrap().go(); //=> A::go, B::go
    GLOBAL.lock().unwrap().go(); //=> [GLOBAL], A::go
}");
}

#[test]
fn futures_tasks_and_channels() {
    check("
use futures::{FutureExt, StreamExt, future::BoxFuture};
use tokio::sync::{Mutex, mpsc};
async fn make() -> anyhow::Result<A> { Ok(A) }
fn boxed() -> BoxFuture<'static, B> { async { B }.boxed() }
async fn f(lock: Mutex<B>, mut stream: impl futures::Stream<Item = A> + Unpin) -> anyhow::Result<()> {
    make().await?.go(); boxed().await.go(); //=> make, A::go, boxed, B::go
    tokio::spawn(async { B }).await?.go(); lock.lock().await.go(); //=> B::go, B::go
    let (sender, mut receiver) = mpsc::channel(1);
    sender.send(A).await?;
    tokio::select! {
        Some(a) = receiver.recv() => { a.go(); } //=> A::go
        b = boxed() => { b.go(); } //=> boxed, B::go
    }
    while let Some(a) = stream.next().await { a.go(); } //=> A::go
    let (a, b) = tokio::join!(make(), boxed());
    a?.go(); b.go(); //=> A::go, B::go
    let (a, b) = futures::try_join!(make(), async { anyhow::Ok(B) },)?;
    a.go(); b.go(); //=> A::go, B::go
    Ok(())
}");
}

#[test]
fn extractors() {
    check(
        "
use axum::{Json, extract::{Extension, State}};
async fn handler(State(state): State<std::sync::Arc<A>>, body: Json<B>, extension: Extension<A>) {
    state.go(); body.go(); extension.0.go(); //=> A::go, B::go, A::go
}",
    );
}

#[test]
fn pinned_fields() {
    check(
        "
use std::pin::Pin;
pin_project_lite::pin_project! { struct Both<T> { #[pin] pinned: T, plain: B } }
pin_project_lite::pin_project! { #[project = Seen] enum Either { One { #[pin] a: A }, Two { b: B } } }
fn f(both: Pin<&mut Both<A>>, either: Pin<&mut Either>) {
    let this = both.project();
    this.pinned.get_mut().go(); this.plain.go(); //=> A::go, B::go
    match either.project() {
        Seen::One { a } => { a.go(); } //=> A::go
        Seen::Two { b } => { b.go(); } //=> B::go
    }
}",
    );
}
