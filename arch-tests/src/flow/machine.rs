//! What a rule tells the solver, and what the solver tells the rule.

use std::hash::Hash;

use super::Yes;
use crate::graph::{Node, Selected};
use crate::resolve::DefId;
use crate::syntax::Cfg;
use crate::workspace::Span;

/// Which of a rule's keys a call matched. Each rule numbers its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Role(pub u8);

/// A small state machine that runs along every path.
pub trait Machine {
    type State: Copy + Eq + Hash;
    /// What the machine wants to have recorded, with the path that led to it.
    type Note: Copy + Eq + Hash;

    fn start(&self) -> Self::State;

    fn step(
        &self,
        state: Self::State,
        signal: Signal<Self::State>,
    ) -> Reaction<Self::State, Self::Note>;

    /// Whether a call in this role can make a difference now. Functions that lead to no such call
    /// are not entered, unless they are given something that is known.
    fn cares(&self, state: Self::State, role: Role) -> bool;

    /// Whether such a call would be in the path's favour, so that a path is in doubt where it may
    /// or may not have made one.
    fn demands(&self, _state: Self::State, _role: Role) -> bool {
        false
    }

    /// Whether nothing can go wrong any more, so that no function needs to be entered.
    fn is_settled(&self, _state: Self::State) -> bool {
        false
    }

    /// Whether the path is only on its way to where the event comes into scope, so that little of
    /// what it computes matters.
    fn is_idle(&self, _state: Self::State) -> bool {
        false
    }

    /// Whether a call is due, so that the branch that gives it up is worth remembering.
    fn awaits_call(&self, _state: Self::State) -> bool {
        false
    }

    /// Whether a demanded call is of no use in a function that need not make it.
    fn needs_certain_call(&self, state: Self::State) -> bool {
        self.awaits_call(state)
    }

    /// Whether a call that may be made later is no less of a fault if it is taken to be possible now.
    fn may_count_early(&self, _state: Self::State, _role: Role) -> bool {
        false
    }

    /// Whether each function that could matter now is a root itself, so that its callers need to enter
    /// it only once it is [admitted](super::Solver::admit).
    fn enters_only_admitted(&self, _state: Self::State) -> bool {
        false
    }

    /// Whether a call can fall due inside a future, and so be left unmade if that is cancelled.
    fn minds_cancellation(&self) -> bool {
        false
    }

    /// Whether a task counts as detached where its handle is lost by returning an error.
    fn minds_tasks_left_by_error(&self) -> bool {
        false
    }

    /// Whether a sure path to this note is enough for the rule to fail.
    fn breaks_rule(&self, _note: Self::Note) -> bool {
        false
    }

    /// Whether something rare must happen before the path can break the rule.
    fn is_safe_for_now(&self, _state: Self::State) -> bool {
        false
    }

    /// `state` without what only says where it came from, so that more calls of `callee`, which
    /// is declared at `span`, share a summary.
    fn as_callee_sees(&self, state: Self::State, _callee: DefId, _span: Span) -> Self::State {
        state
    }

    /// Undoes that in `state`, at the end of a call that was `called_in` one state and `entered_in` another.
    fn as_caller_sees(
        &self,
        state: Self::State,
        _entered_in: Self::State,
        _called_in: Self::State,
    ) -> Self::State {
        state
    }

    /// Whether to follow which values come from the next item of a loop.
    fn follows_items(&self, _state: Self::State) -> bool {
        false
    }
}

/// A watched call, construction or macro. A future's call happens when it is run.
#[derive(Clone, Copy, Debug)]
pub struct Call {
    pub role: Role,
    pub callee: Node,
    /// The function that makes it.
    pub within: DefId,
    pub span: Span,
    /// False if it said no, or failed.
    pub said_yes: bool,
    /// It could not be resolved, and may be of something else.
    pub is_guess: bool,
    /// An argument comes from a loop item that was taken while [`Machine::follows_items`].
    pub on_new_item: bool,
}

/// Something that happens on a path.
#[derive(Clone, Copy, Debug)]
pub enum Signal<State> {
    Call(Call),
    /// A function is called that has a parameter of one of [`Plan::proofs`].
    Proof,
    /// The event comes into scope.
    Begin,
    /// It leaves scope.
    End,

    /// An `.await` while a value of one of [`Plan::held`] is alive.
    AwaitHolding(Span),
    /// A task starts. The path goes into it, and ends with it.
    Spawn,
    /// The same, for a task that turns out to be waited for by nobody.
    Detach,
    /// A detached task ends.
    TaskEnd,
    /// A loop that can never end in success starts another round.
    Round,
    /// A function or a closure of the workspace returns.
    Return {
        entered_in: State,
        ending: Ending,
    },
    /// The path comes back to the workspace's function `within`, from the call at `span`.
    Resume {
        called_in: State,
        within: DefId,
        span: Span,
    },
    /// The function at which the path started has returned.
    Finish(Ending),
}

/// What a function or a task gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    Error,
    /// Success, with a known value that a caller could act on, such as `false` or `None`.
    Telling,
    Success,
}

pub struct Reaction<State, Note> {
    /// None if the path is of no further interest.
    pub next: Option<State>,
    pub note: Option<Note>,
}

impl<State, Note> Reaction<State, Note> {
    pub fn go(next: State) -> Self {
        Self {
            next: Some(next),
            note: None,
        }
    }

    pub fn stop() -> Self {
        Self {
            next: None,
            note: None,
        }
    }

    pub fn noting(self, note: Note) -> Self {
        Self {
            note: Some(note),
            ..self
        }
    }
}

/// Which calls count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counts {
    /// Those that the path makes.
    Made,
    /// Also those inside other watched calls, and in closures and futures never seen to run.
    Possible,
}

/// How the outcomes of a watched call are told apart.
#[derive(Clone, Copy)]
pub enum Asks<'a> {
    Nothing,
    Answer(&'a Yes),
    /// Whether it gave `Err`.
    Failure,
}

/// Calls that the machine is told of.
#[derive(Clone, Copy)]
pub struct Watch<'a> {
    pub role: Role,
    pub selected: &'a Selected,
    pub counts: Counts,
    pub asks: Asks<'a>,
}

/// What to look out for.
pub struct Plan<'a> {
    pub watches: Vec<Watch<'a>>,
    /// The conditions that the rule fixes.
    pub assumed: Cfg,
    /// The event's variants or structs, and the functions in which its handling can begin.
    pub event: Option<(&'a Selected, &'a Selected)>,
    /// Calls count only while a value of one of these types is alive.
    pub held: Option<&'a Selected>,
    /// Functions that are not entered, and nor are the closures that they are given.
    pub except: Option<&'a Selected>,
    /// Types whose values prove something by being there.
    pub proofs: Vec<DefId>,
    /// What is put in a struct's field is no longer known.
    pub forgets_fields: bool,
}

impl<'a> Plan<'a> {
    pub fn new(assumed: Cfg) -> Self {
        Self {
            watches: Vec::new(),
            assumed,
            event: None,
            held: None,
            except: None,
            proofs: Vec::new(),
            forgets_fields: false,
        }
    }

    /// A call that matches several watches is signalled in the order in which they were added.
    pub fn watch(
        mut self,
        role: Role,
        selected: &'a Selected,
        counts: Counts,
        asks: Asks<'a>,
    ) -> Self {
        if !selected.is_empty() {
            self.watches.push(Watch {
                role,
                selected,
                counts,
                asks,
            });
        }
        self
    }

    /// Follows the event `on`, if it selects anything, through the functions in `from`.
    pub fn on(mut self, on: &'a Selected, from: &'a Selected) -> Self {
        self.event = (!on.is_empty()).then_some((on, from));
        self
    }
}
