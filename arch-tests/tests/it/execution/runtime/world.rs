//! What the generated programs call. The analysis reads this too, but not the `cfg(test)` lines,
//! and takes `rand`, `futures` and `tokio` for the real crates.

#[cfg(test)]
use crate::{judge::Mark, note};
pub use futures::executor::block_on;
pub use tokio::spawn;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fault;

pub type Outcome = Result<(), Fault>;
pub type Key = u32;

#[derive(PartialEq)]
pub enum Decision {
    Allow,
    Deny,
    Defer,
}

/// The next bit of the input.
pub fn flip() -> bool {
    rand::random()
}

/// Cuts off a loop that reads no input.
pub fn step() {
    #[cfg(test)]
    crate::spend();
}

pub fn pick() -> u8 {
    u8::from(flip()) + u8::from(flip())
}

pub fn maybe() -> Option<()> {
    flip().then_some(())
}

pub fn attempt() -> Outcome {
    if flip() { Err(Fault) } else { Ok(()) }
}

pub fn fail() -> Outcome {
    Err(Fault)
}

pub fn give_up() -> ! {
    panic!()
}

/// Up to two keys that no other loop has.
pub fn items() -> Vec<Key> {
    let mut items = Vec::new();
    while items.len() < 2 && flip() {
        items.push(rand::random_range(1..));
    }
    items
}

pub fn record_act() {
    #[cfg(test)]
    note(Mark::Act);
}

pub fn answer(key: Key) -> bool {
    let yes = flip();
    #[cfg(test)]
    note(Mark::Answer { key, yes });
    yes
}

pub fn pause() {
    #[cfg(test)]
    note(Mark::Pause);
}

#[derive(Clone, Copy, PartialEq)]
pub enum Event {
    Revoked(bool),
    Joined,
    Left { quietly: bool },
}

impl Event {
    pub fn is_revoked(&self) -> bool {
        matches!(self, Self::Revoked(_))
    }
}

pub enum Message {
    Tick,
    Event(Event),
}

pub fn unrelated_event() -> Event {
    match (flip(), flip()) {
        (false, urgent) => Event::Revoked(urgent),
        (true, false) => Event::Joined,
        (true, true) => Event::Left { quietly: true },
    }
}

pub fn receive() -> Event {
    let event = unrelated_event();
    #[cfg(test)]
    note(match event {
        Event::Revoked(_) => Mark::Revoked,
        Event::Joined => Mark::Joined,
        Event::Left { .. } => Mark::Left,
    });
    event
}

pub fn next_event() -> Option<Event> {
    flip().then(receive)
}

pub fn message() -> Message {
    next_event().map_or(Message::Tick, Message::Event)
}

pub struct Held(());

impl Held {
    pub fn peek(&self) -> bool {
        flip()
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        #[cfg(test)]
        note(Mark::Unlock);
    }
}

pub fn lock() -> Held {
    #[cfg(test)]
    note(Mark::Lock);
    Held(())
}

pub fn try_lock() -> Option<Held> {
    flip().then(lock)
}

pub fn release(_held: Held) {}

pub struct Pauses;

impl Drop for Pauses {
    fn drop(&mut self) {
        pause();
    }
}

pub struct Job<T> {
    pub work: T,
}

pub struct Switch {
    pub is_on: bool,
}

impl Switch {
    pub fn toggle(&mut self) {
        self.is_on = !self.is_on;
    }
}

pub fn same<T>(value: T) -> T {
    value
}

pub fn toggle(flag: &mut bool) {
    *flag = !*flag;
}

pub fn forgive(outcome: &mut Outcome) {
    *outcome = Ok(());
}

pub fn forgiven(outcome: Outcome) -> Outcome {
    if flip() { Ok(()) } else { outcome }
}

pub fn call(work: impl FnOnce()) {
    work();
}

pub fn call_twice<F: FnMut()>(mut work: F) {
    work();
    call(work);
}

pub fn call_dyn(work: &mut dyn FnMut()) {
    work();
}

pub fn call_sometimes(work: impl FnOnce()) {
    if flip() {
        work();
    }
}

pub fn call_never(_work: impl FnOnce()) {}

pub fn call_after_pause(work: impl FnOnce()) {
    pause();
    work();
}

pub fn call_either(one: impl FnOnce(), other: impl FnOnce()) {
    if flip() { one() } else { other() }
}

pub fn pass_on<T>(work: impl FnOnce() -> Result<T, Fault>) -> Result<T, Fault> {
    attempt()?;
    work()
}

pub fn swallow(work: impl FnOnce() -> Outcome) -> Outcome {
    work().ok();
    Ok(())
}

pub fn try_twice(mut work: impl FnMut() -> Outcome) -> Outcome {
    match work() {
        Err(_) => work(),
        done => done,
    }
}

pub async fn await_it<F: Future>(future: F) -> F::Output {
    future.await
}

pub async fn await_sometimes(future: impl Future<Output = ()>) {
    if flip() {
        future.await;
    }
}

macro_rules! twice {
    ($($code:tt)*) => {{ { $($code)* } { $($code)* } }};
}

macro_rules! sometimes {
    ($($code:tt)*) => { if flip() { $($code)* } };
}
