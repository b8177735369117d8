//! The steps that led to a state, linked backwards so that paths share their beginnings.

use super::builds::{Build, Builds};
use super::code::Turn;
use super::machine::Role;
use crate::graph::Node;
use crate::workspace::Span;

/// Unfolding stops here: a path through helpers that each call the next twice has no end of steps.
const MAX_UNFOLDED: usize = 200_000;

/// Why a path may not be real, or may do more than it seems to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Uncertainty {
    /// The callee could not be resolved, and may be this.
    Guess(Node),
    /// A closure, a future, a task's handle or an answer is given to this, which is not modelled.
    Handed(Node),
    /// The same, for a function value of which nothing is known.
    Indirect,
    /// What this returns is not known, so nor is whether its `Ok` is a yes.
    Answer(Node),
    /// Rust runs this by itself, at a time that is not modelled.
    Implicit(Node),
    /// A macro that could not be expanded.
    Macro,
    /// A closure, a future or an answer that is kept inside something else.
    Stored,
    /// A future in a set or a stream, which may or may not be run to its end.
    Polled,
    /// Too many combinations of values met here, and some were merged.
    Merged,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Doubt {
    /// None in a stub.
    pub span: Option<Span>,
    pub why: Uncertainty,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DoubtId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StepKind {
    Turn(Turn),
    /// After this turn, the call that is due can no longer be made.
    Escapes(Turn),
    /// The path goes into this function, or else into a closure or an async block.
    Enters(Option<Node>),
    /// It comes back from there, perhaps with `Err`.
    Leaves {
        has_failed: bool,
    },
    /// Of the implementations that a trait call stands for, this one runs.
    Dispatches(Node),
    /// It makes the future of a call that is due.
    Defers(Node),
    /// A watched call, with its answer if it was asked for one.
    Calls(Role, Node, Option<bool>),
    Begins,
    Holds,
    Proves,
    Awaits,
    /// The future is dropped while it waits here.
    IsCancelled,
    Spawns,
    Detaches,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub span: Span,
    pub kind: StepKind,
}

/// A path from the start of a function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Trail(u32);

impl Trail {
    pub const START: Self = Self(0);
}

#[derive(Clone, Copy)]
enum Link {
    Start,
    /// A step in a stub has no place of its own.
    Step(Trail, Option<Span>, StepKind),
    /// One after the other.
    Both(Trail, Trail),
    /// The first in these builds, and the second in the others.
    Either(Trail, Build, Trail),
}

#[derive(Clone, Copy)]
struct Linked {
    link: Link,
    length: u32,
    /// It has more than turns.
    is_notable: bool,
}

pub struct Trails(Vec<Linked>);

impl Trails {
    pub fn new() -> Self {
        Self(vec![Linked {
            link: Link::Start,
            length: 0,
            is_notable: false,
        }])
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn length(&self, trail: Trail) -> u32 {
        self.0[trail.0 as usize].length
    }

    pub fn is_notable(&self, trail: Trail) -> bool {
        self.0[trail.0 as usize].is_notable
    }

    fn link(&mut self, link: Link, length: u32, is_notable: bool) -> Trail {
        self.0.push(Linked {
            link,
            length,
            is_notable,
        });
        Trail(self.0.len() as u32 - 1)
    }

    pub fn then(&mut self, trail: Trail, span: Option<Span>, kind: StepKind) -> Trail {
        let is_notable =
            self.is_notable(trail) || !matches!(kind, StepKind::Turn(_) | StepKind::Holds);
        self.link(
            Link::Step(trail, span, kind),
            self.length(trail).saturating_add(1),
            is_notable,
        )
    }

    pub fn both(&mut self, first: Trail, second: Trail) -> Trail {
        let length = self.length(first).saturating_add(self.length(second));
        self.link(
            Link::Both(first, second),
            length,
            self.is_notable(first) || self.is_notable(second),
        )
    }

    pub fn either(&mut self, first: Trail, build: Build, second: Trail) -> Trail {
        self.link(
            Link::Either(first, build, second),
            self.length(first),
            self.is_notable(first) || self.is_notable(second),
        )
    }

    /// The steps of `trail` in one of the builds of `build`. A step in a stub takes the place of
    /// the call that led there.
    pub fn unfold(&self, trail: Trail, mut build: Build, builds: &mut Builds) -> Vec<Step> {
        let (mut pending, mut backwards) = (vec![trail], Vec::new());
        while let Some(trail) = pending.pop().filter(|_| backwards.len() < MAX_UNFOLDED) {
            match self.0[trail.0 as usize].link {
                Link::Start => {}
                Link::Step(before, span, kind) => {
                    backwards.push((span, kind));
                    pending.push(before);
                }
                Link::Both(first, second) => pending.extend([first, second]),
                Link::Either(first, of_first, second) => match builds.both(build, of_first) {
                    Build::NONE => pending.push(second),
                    narrowed => {
                        build = narrowed;
                        pending.push(first);
                    }
                },
            }
        }
        let mut last = None;
        let placed = |(span, kind): (Option<Span>, StepKind)| {
            last = span.or(last);
            Some(Step { span: last?, kind })
        };
        backwards.into_iter().rev().filter_map(placed).collect()
    }
}
