//! The state machine of `always-reaches`: a call that falls due, and is made or missed.

use crate::flow::{Ending, Machine, Reaction, Role, Signal};

pub(super) const TO: Role = Role(0);
pub(super) const AFTER: Role = Role(1);
pub(super) const UNLESS: Role = Role(2);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Progress {
    /// The event is not in scope.
    Idle,
    /// No call of `after` is waiting for an answer.
    Waiting,
    Due,
    Met,
    /// The event has left scope. Only an error can excuse that now.
    Missed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Note {
    Began,
    Started,
    Met,
    Missed,
}

pub(super) struct Duty {
    pub has_event: bool,
    pub has_after: bool,
    pub even_on_error: bool,
}

impl Duty {
    fn once_handling(&self) -> Progress {
        if self.has_after {
            Progress::Waiting
        } else {
            Progress::Due
        }
    }
}

impl Machine for Duty {
    type State = Progress;
    type Note = Note;

    fn start(&self) -> Progress {
        if self.has_event {
            Progress::Idle
        } else {
            self.once_handling()
        }
    }

    fn step(&self, state: Progress, signal: Signal<Progress>) -> Reaction<Progress, Note> {
        use Progress::{Due, Idle, Met, Missed, Waiting};
        match (state, signal) {
            (Due, Signal::Call(call)) if call.role == TO && self.has_after => {
                Reaction::go(Waiting).noting(Note::Met)
            }
            (Due, Signal::Call(call)) if call.role == TO => Reaction::go(Met),
            (Waiting | Due, Signal::Call(call)) if call.role == AFTER && call.said_yes => {
                Reaction::go(Due).noting(Note::Started)
            }
            (Idle | Waiting | Due, Signal::Call(call)) if call.role == UNLESS && !call.said_yes => {
                Reaction::stop()
            }
            (Idle, Signal::Begin) => Reaction::go(self.once_handling()).noting(Note::Began),
            (Missed, Signal::Begin | Signal::Round) => Reaction::stop().noting(Note::Missed),
            (Due, Signal::Round) if self.has_after || self.has_event => {
                Reaction::stop().noting(Note::Missed)
            }
            (Due | Missed, Signal::End) => Reaction::go(Missed),
            (Met, Signal::End) => Reaction::stop().noting(Note::Met),
            (_, Signal::Begin | Signal::End) => Reaction::stop(),
            // A task has duties of its own only where they can start inside it.
            (Idle, Signal::Spawn | Signal::Detach) => Reaction::go(Idle),
            (Waiting | Due, Signal::Spawn | Signal::Detach) if self.has_after => {
                Reaction::go(Waiting)
            }
            (_, Signal::Spawn | Signal::Detach) => Reaction::stop(),
            // Nobody sees the error of a detached task.
            (Due | Missed, Signal::TaskEnd) => Reaction::stop().noting(Note::Missed),
            (Due | Missed, Signal::Finish(ending))
                if ending != Ending::Error || self.even_on_error =>
            {
                Reaction::stop().noting(Note::Missed)
            }
            (Met, Signal::Finish(ending)) if ending != Ending::Error => {
                Reaction::stop().noting(Note::Met)
            }
            _ => Reaction::go(state),
        }
    }

    fn cares(&self, state: Progress, role: Role) -> bool {
        match state {
            Progress::Due => true,
            Progress::Waiting => role != TO,
            Progress::Idle => role == UNLESS,
            Progress::Met | Progress::Missed => false,
        }
    }

    fn demands(&self, state: Progress, role: Role) -> bool {
        state == Progress::Due && role != AFTER
    }

    fn may_count_early(&self, _: Progress, role: Role) -> bool {
        role != AFTER
    }

    fn is_settled(&self, state: Progress) -> bool {
        state == Progress::Met
    }

    fn is_idle(&self, state: Progress) -> bool {
        state == Progress::Idle
    }

    fn minds_cancellation(&self) -> bool {
        self.has_after
    }

    fn awaits_call(&self, state: Progress) -> bool {
        state == Progress::Due
    }
}
