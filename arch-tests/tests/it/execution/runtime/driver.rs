// Runs each of `PROGRAMS` on every input, and prints a line for it. Only rustc reads this file.

extern crate self as futures;
extern crate self as rand;
extern crate self as tokio;

use std::cell::RefCell;
use std::panic::{catch_unwind, resume_unwind};
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

use judge::{Conduct, Mark, Promise};

/// Every value of this many bits is tried. Any later bit is `false`.
const FREE_BITS: usize = 14;

/// A run that reads more bits, or goes round more loops, is cut off and judged as far as it got.
const STEPS: usize = 64;

#[derive(Default)]
struct Run {
    input: Vec<bool>,
    read: usize,
    steps: usize,
    keys: u32,
    marks: Vec<Mark>,
    detached: Vec<Pin<Box<dyn Future<Output = ()>>>>,
}

thread_local!(static RUN: RefCell<Run> = RefCell::default());

fn note(mark: Mark) {
    RUN.with_borrow_mut(|run| run.marks.push(mark));
}

fn spend() {
    let steps = RUN.with_borrow_mut(|run| {
        run.steps += 1;
        run.steps
    });
    if steps > STEPS {
        resume_unwind(Box::new(()));
    }
}

fn random() -> bool {
    spend();
    RUN.with_borrow_mut(|run| {
        run.read += 1;
        run.input.get(run.read - 1) == Some(&true)
    })
}

fn random_range(range: std::ops::RangeFrom<u32>) -> u32 {
    RUN.with_borrow_mut(|run| {
        run.keys += 1;
        run.marks.push(Mark::Item(range.start + run.keys));
        range.start + run.keys
    })
}

mod executor {
    use super::*;

    pub fn block_on<F: Future>(future: F) -> F::Output {
        match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(output) => output,
            Poll::Pending => std::process::abort(),
        }
    }
}

/// A task runs when it is awaited or, if its handle is dropped, after the entry has returned.
pub struct JoinHandle<T: 'static>(Option<Pin<Box<dyn Future<Output = T>>>>);

pub fn spawn<T>(task: impl Future<Output = T> + 'static) -> JoinHandle<T> {
    JoinHandle(Some(Box::pin(task)))
}

impl<T> Future for JoinHandle<T> {
    type Output = Result<T, ()>;

    fn poll(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Self::Output> {
        self.0.take().unwrap().as_mut().poll(context).map(Ok)
    }
}

impl<T> Drop for JoinHandle<T> {
    fn drop(&mut self) {
        if let Some(task) = self.0.take() {
            let task = Box::pin(async { drop(task.await) });
            RUN.with_borrow_mut(|run| run.detached.push(task));
        }
    }
}

fn run_on(input: Vec<bool>, drive: fn() -> bool) -> Run {
    RUN.set(Run {
        input,
        ..Run::default()
    });
    let _ = catch_unwind(|| {
        let success = drive();
        note(Mark::Return { success });
        while let Some(task) = RUN.with_borrow_mut(|run| run.detached.pop()) {
            note(Mark::TaskStart);
            executor::block_on(task);
            note(Mark::TaskEnd);
        }
    });
    RUN.take()
}

/// Its conduct, whether no input was left untried, and a run that shows the conduct.
fn explore(promise: Promise, drive: fn() -> bool) -> (Conduct, bool, Vec<Mark>) {
    let (mut conduct, mut is_complete, mut witness) = (Conduct::Idle, true, Vec::new());
    let mut input = Vec::new();
    while conduct != Conduct::Breaks {
        let run = run_on(input, drive);
        is_complete &= run.read <= FREE_BITS;
        let found = promise.judge(&run.marks);
        if found > conduct {
            (conduct, witness) = (found, run.marks);
        }
        // Counts up in binary, over only the bits that this run read.
        input = run.input;
        input.resize(run.read.min(FREE_BITS), false);
        while input.pop_if(|bit| *bit).is_some() {}
        match input.last_mut() {
            Some(bit) => *bit = true,
            None => break,
        }
    }
    (conduct, is_complete, witness)
}

fn main() {
    std::panic::set_hook(Box::new(|_| {}));
    for &(promise, drive) in PROGRAMS {
        let (conduct, is_complete, witness) = explore(promise, drive);
        println!("{conduct:?} {is_complete} {witness:?}");
    }
}
