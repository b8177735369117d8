//! Control-flow graphs: blocks of assignments to numbered slots, and a few ways to leave a block.

use smallvec::SmallVec;

use super::tags::{Route, Tag};
use crate::syntax::{Cfg, ExprId, Name, PatId};
use crate::workspace::Span;

/// A local, by the number of the pattern that binds it, or a temporary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Slot(pub u32);

impl Slot {
    /// Never holds anything known.
    pub const NONE: Self = Self(u32::MAX);
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct BlockId(pub u32);

/// Where something happens without a written call.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Site {
    Expr(ExprId),
    Local(PatId),
}

/// A body, with the closures and async blocks in it. They all share one numbering of slots.
#[derive(Debug, Default)]
pub struct Code {
    pub blocks: Vec<Block>,
    /// The function's own is the first.
    pub entries: Vec<Entry>,
    /// The locals that closures assign to, each with a name that no other function's has. Their
    /// values travel with the path.
    pub cells: Vec<(Slot, Name)>,
}

impl Code {
    pub fn cell(&self, slot: Slot) -> Option<Name> {
        self.cells
            .iter()
            .find(|cell| cell.0 == slot)
            .map(|cell| cell.1)
    }
}

impl std::ops::Index<BlockId> for Code {
    type Output = Block;
    fn index(&self, id: BlockId) -> &Block {
        &self.blocks[id.0 as usize]
    }
}

#[derive(Debug)]
pub struct Entry {
    pub block: BlockId,
    pub params: Vec<Slot>,
    /// The `&mut` parameters, by position, whose last values the caller gets back.
    pub lent: Vec<(usize, Slot)>,
    pub is_async_block: bool,
    /// A closure that computes something from what it is given. If that is the event, the code
    /// that uses the result goes on handling it.
    pub only_looks: bool,
    /// The expressions in it and in its closures have ids in this range.
    pub exprs: (ExprId, ExprId),
    /// It, or a closure in it, assigns to a cell or begins the handling of an event.
    pub has_effects: bool,
    /// It, or a closure in it, holds a lock or takes a proof.
    pub uses_types: bool,
    pub span: Span,
}

#[derive(Debug, Default)]
pub struct Block {
    pub instructions: Vec<Instruction>,
    pub exit: Exit,
    /// Its place in the source's order: only a loop leads to a lower rank.
    pub rank: u32,
    /// The slots that may be read before they are written. Sorted.
    pub live: Vec<Slot>,
}

/// A choice that a path makes, for people to read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    Condition(bool),
    Pattern(bool),
    Arm,
    /// The path needs a build in which this holds.
    Build(Cfg),
    LoopEnds,
    LoggingOff,
    /// A `?` returns.
    Propagates,
    Returns,
    Breaks,
    Continues,
}

impl Turn {
    /// Whether it leaves code behind, rather than choosing between two ways on.
    pub fn is_jump(self) -> bool {
        matches!(self, Self::Returns | Self::Breaks | Self::Continues)
    }
}

#[derive(Debug)]
pub enum Instruction {
    Set(Slot, Source),
    /// Unknown code may change it.
    Forget(Slot),
    Note(Span, Turn),
    /// The path is only a guess at what a macro does.
    Doubt(Span),
    /// A parameter is a proof.
    Prove(Span),
    /// A round of a loop is over, and so is the handling of an event that a closure looked at.
    RoundEnds,
    /// The slot now owns a value of a held type.
    Acquire(Slot, Span),
    /// It no longer does, or the scope that it stands for ends.
    Release(Slot),
}

#[derive(Debug)]
pub enum Source {
    Copy(Slot),
    Part(Slot, Route),
    Data(Tag, Vec<(Name, Slot)>),
    /// Its fields are subject to [`Plan::forgets_fields`](super::Plan::forgets_fields).
    Struct(Tag, Vec<(Name, Slot)>),
    /// Something unknown, computed from these.
    Derived(Vec<Slot>),
    /// Something unknown that holds these.
    Bag(Vec<Slot>),
    /// The same value, as a loop's next item.
    Item(Slot),
    /// What a `?` on the slot returns: `Err` or `None`.
    Stopped {
        slot: Slot,
        form: Tag,
        keeps_error: bool,
    },
    Not(Slot),
    Equal(Slot, Slot),
    /// A counter, plus something positive.
    Counted(Slot),
    /// This truth if the counter is still zero, and otherwise something unknown.
    WhileZero(Slot, bool),
    /// The first if anything is known of it, and otherwise the second.
    Either(Slot, Slot),
    /// The first, after the second was stored in a part of it.
    Storing(Slot, Route, Slot),
    /// An index into [`Code::entries`].
    Closure(usize),
    Function(ExprId),
    Constructor(Tag),
}

#[derive(Clone, Copy, Debug)]
pub struct Argument {
    pub slot: Slot,
    /// The local that it borrows mutably, as a whole.
    pub lender: Slot,
}

/// Something that may run other code, and then gives a value.
#[derive(Debug)]
pub enum Operation {
    Call(ExprId, Vec<Argument>),
    /// A call of a closure or of a function value.
    Invoke(Slot, Vec<Slot>),
    Await(Slot),
    /// A future that loses a `select!`.
    Cancel(Slot),
    /// The code in these is out of sight from here on, and may run at any time.
    Escape(Vec<Slot>),
    /// What the expression does without a call of its own: drops, operators, constructions, macros.
    Implicit(Site),
    /// A macro that could not be expanded is given these.
    Opaque {
        exprs: (ExprId, ExprId),
        operands: Vec<Slot>,
        may_leave: bool,
    },
    /// The iterator's next item, as an `Option`.
    Next(Slot),
}

#[derive(Debug, Default)]
pub enum Exit {
    /// No path goes on.
    #[default]
    Stop,
    /// Any of them may come next.
    Goto(SmallVec<[BlockId; 2]>),
    Test {
        slot: Slot,
        route: Route,
        tag: Tag,
        yes: BlockId,
        no: BlockId,
    },
    Build {
        cfg: Cfg,
        yes: BlockId,
        no: BlockId,
    },
    Run {
        operation: Operation,
        result: Slot,

        span: Span,
        next: BlockId,
    },
    /// The slot may hold the event, at the end of any of the routes. `scope` is released when it ends.
    Begin {
        slot: Slot,
        routes: Vec<(Route, Tag)>,
        scope: Slot,
        span: Span,
        next: BlockId,
    },
    /// The way back of a loop that cannot end in success.
    Round(BlockId),
    Return(Slot, Span),
}

impl Exit {
    pub fn successors(&self) -> SmallVec<[BlockId; 2]> {
        match self {
            Self::Stop | Self::Return(..) => SmallVec::new(),
            Self::Goto(targets) => targets.clone(),
            Self::Test { yes, no, .. } | Self::Build { yes, no, .. } => {
                SmallVec::from_buf([*yes, *no])
            }
            Self::Run { next, .. } | Self::Begin { next, .. } | Self::Round(next) => {
                SmallVec::from_slice(&[*next])
            }
        }
    }
}
