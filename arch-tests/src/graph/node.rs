//! The nodes and edges of the graph of possible calls.

use crate::resolve::{CallKind, DefId, Instance, Predicate, Res, Ty};
use crate::syntax::{Cfg, ExprId, Name};
use crate::workspace::Span;

/// Something that code may run, or do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    /// A function, constant or static of the workspace or of a stub, with its type arguments.
    Function(Instance),
    /// A workspace trait's method that a call goes through. The implementations have edges of their own.
    Declaration(DefId),
    /// The implementations that code without a body may run through a stub trait's method. All
    /// such calls share it, since there are as many of them as there are implementations.
    Dispatch(Instance),
    /// The methods that a bound lets code without a body call, where they are many.
    Bound(Predicate),
    /// Dropping a value of this type.
    Drop(Ty),
    /// Constructing a struct or a variant.
    Construct(Res),
    Macro(Res),
    /// A dependency's function that no stub has.
    Foreign(Name),
    /// A method of whatever the dependency's item `origin` gave.
    OnOutside {
        origin: Name,
        method: Name,
    },
    /// What the crate `to`, which has no stub, may do with a workspace type that it is given.
    Handed {
        ty: Ty,
        to: Name,
    },
    /// Anything outside the workspace that has this name.
    Unresolved(Name),
    /// Whatever is declared by one of [`crate::resolve::Defs::gaps`].
    Gap(usize),
    /// A `select!`.
    Select,
    /// A cast of a pointer to a number.
    Address,
    /// Code that could not be read, and so might do anything.
    Unread,
}

impl Node {
    /// Whether it is of a kind that leads on to others.
    pub fn may_have_edges(self) -> bool {
        matches!(
            self,
            Self::Function(_)
                | Self::Dispatch(_)
                | Self::Bound(_)
                | Self::Drop(_)
                | Self::Handed { .. }
                | Self::Gap(_)
        )
    }

    /// The definition that it runs or names, if there is one.
    pub fn def(self) -> Option<DefId> {
        match self {
            Self::Function(Instance { def, .. })
            | Self::Declaration(def)
            | Self::Construct(Res::Def(def))
            | Self::Macro(Res::Def(def)) => Some(def),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum EdgeKind {
    Call(CallKind),
    Drop,
    /// From code whose body is not in the workspace: a stub's, a dependency's or a derive's.
    Callback,
    Construct,
    Macro,
    Unread,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Edge {
    pub to: Node,
    pub kind: EdgeKind,
    /// What makes it, if it starts in a body.
    pub expr: Option<ExprId>,
    pub span: Span,
    pub cfg: Cfg,
    /// It may not be there at all: a type or a name could not be worked out.
    pub guessed: bool,
    /// It is one of the implementations that a `dyn` or generic call stands for.
    pub dispatched: bool,
}

impl Edge {
    /// A sure edge, with no expression and no condition.
    pub(super) fn new(to: Node, kind: EdgeKind, span: Span) -> Self {
        Self {
            to,
            kind,
            expr: None,
            span,
            cfg: Cfg::ALWAYS,
            guessed: false,
            dispatched: false,
        }
    }

    /// The same place, with another end.
    pub(super) fn to(self, to: Node) -> Self {
        Self { to, ..self }
    }

    pub(super) fn under(self, cfg: Cfg) -> Self {
        let cfg = self.cfg.and(cfg);
        Self { cfg, ..self }
    }

    pub(super) fn guessed_if(self, guessed: bool) -> Self {
        let guessed = self.guessed || guessed;
        Self { guessed, ..self }
    }
}
