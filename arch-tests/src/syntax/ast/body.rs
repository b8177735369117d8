//! Bodies: expressions and patterns in arenas, with macros expanded.

use std::ops::Index;

use smallvec::SmallVec;

use super::{GenericArg, Ident, Item, Mutability, Name, Path, TypeRef};
use crate::syntax::Cfg;
use crate::workspace::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct ExprId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PatId(pub u32);

/// Each expression has one parent, and children have lower ids than their parents.
#[derive(Debug)]
pub struct Body {
    pub exprs: Vec<Expr>,
    pub pats: Vec<Pat>,
    /// One for each parameter; `self` is a [`PatKind::Name`].
    pub params: Vec<PatId>,
    pub root: ExprId,
    /// The items of the blocks that have some, outer blocks first.
    pub item_blocks: Vec<ItemBlock>,
    /// The closures and async blocks that are `move`, sorted.
    pub moving: Vec<ExprId>,
    /// The constants in array lengths and constant arguments, sorted by the expression that has the type.
    pub named_in_types: Vec<(ExprId, Path)>,
}

impl Body {
    pub fn named_in_types_of(&self, expr: ExprId) -> impl Iterator<Item = &Path> {
        let first = self.named_in_types.partition_point(|named| named.0 < expr);
        let rest = self.named_in_types[first..].iter();
        rest.map_while(move |(owner, path)| (*owner == expr).then_some(path))
    }
}

#[derive(Debug)]
pub struct ItemBlock {
    /// An index into [`Body::item_blocks`].
    pub parent: Option<usize>,
    /// Macro calls among them are already expanded.
    pub items: Vec<Item>,
    /// What the block stands under, within the body.
    pub cfg: Cfg,
}

impl Index<ExprId> for Body {
    type Output = Expr;
    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }
}

impl Index<PatId> for Body {
    type Output = Pat;
    fn index(&self, id: PatId) -> &Pat {
        &self.pats[id.0 as usize]
    }
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    /// The whole expression.
    pub span: Span,
}

pub type ExprIds = SmallVec<[ExprId; 4]>;

/// Parentheses are left out; `unsafe` and `const` blocks are plain blocks.
#[derive(Debug)]
pub enum ExprKind {
    Literal(Literal),
    Path(Path),
    Call {
        callee: ExprId,
        args: ExprIds,
    },
    MethodCall {
        receiver: ExprId,
        method: Ident,
        generics: Box<[GenericArg]>,
        args: ExprIds,
    },
    Field {
        base: ExprId,
        field: Ident,
    },
    Index {
        base: ExprId,
        index: ExprId,
    },
    Struct {
        path: Box<Path>,
        fields: Vec<(Ident, ExprId)>,
        rest: Option<ExprId>,
    },
    Tuple(ExprIds),
    Array(ExprIds),
    Repeat {
        value: ExprId,
        length: ExprId,
    },
    Range {
        start: Option<ExprId>,
        end: Option<ExprId>,
        inclusive: bool,
    },
    /// `&raw` too.
    Borrow(Mutability, ExprId),
    Unary(UnaryOp, ExprId),
    Binary(BinaryOp, ExprId, ExprId),
    /// `op` is there for `+=` and its like.
    Assign {
        op: Option<BinaryOp>,
        place: ExprId,
        value: ExprId,
    },
    Cast(ExprId, Box<TypeRef>),
    Try(ExprId),
    Await(ExprId),
    Block(Block),
    Async(ExprId),
    /// An async closure is a closure whose body is [`ExprKind::Async`].
    Closure {
        params: Vec<(PatId, Option<TypeRef>)>,
        result: Option<Box<TypeRef>>,
        body: ExprId,
    },
    If {
        condition: ExprId,
        then: ExprId,
        otherwise: Option<ExprId>,
    },
    /// In a condition or a match guard.
    Let {
        pattern: PatId,
        value: ExprId,
    },
    Match {
        value: ExprId,
        arms: Vec<Arm>,
    },
    Loop {
        label: Option<Ident>,
        body: ExprId,
    },
    While {
        label: Option<Ident>,
        condition: ExprId,
        body: ExprId,
    },
    For {
        label: Option<Ident>,
        pattern: PatId,
        iterable: ExprId,
        body: ExprId,
    },
    Break {
        label: Option<Ident>,
        value: Option<ExprId>,
    },
    Continue {
        label: Option<Ident>,
    },
    Return(Option<ExprId>),
    /// `_` on the left of an assignment.
    Underscore,
    /// An element, argument, field or tail expression that is there only under a condition.
    Conditional(Cfg, ExprId),
    /// `cfg!(…)`
    CfgTest(Cfg),
    /// A macro call, around what it stands for.
    Macro {
        used: MacroUse,
        expansion: ExprId,
    },
    /// `format_args!`: each argument once, with the traits by which it is shown.
    Format(Vec<FormatArg>),
    /// The operands of a macro such as `json!`, each evaluated once and handed to a trait.
    /// Its own type is `result`.
    Operands {
        operands: ExprIds,
        result: Box<TypeRef>,
    },
    /// The arguments of a logging macro: evaluated only if logging is on. Its type is `()`.
    Logged(ExprIds),
    /// `select!`: every future is made, one of them finishes, and its arm runs.
    Select {
        arms: Vec<SelectArm>,
        otherwise: Option<ExprId>,
    },
    /// Tokens that could not be understood, with the expressions that could be found in them.
    /// Each may run any number of times, or never.
    Opaque {
        why: Opacity,
        found: ExprIds,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opacity {
    UnknownMacro,
    /// No rule of a known macro matched, or its expansion did not parse.
    FailedExpansion,
    UnreadInclude,
    UnknownSyntax,
}

/// The macro that a call names.
#[derive(Clone, Copy, Debug)]
pub struct MacroUse {
    /// The last segment, as written.
    pub ident: Ident,
    pub target: MacroTarget,
}

#[derive(Clone, Copy, Debug)]
pub enum MacroTarget {
    /// By the `id` of [`crate::syntax::MacroMeaning`].
    Known(u32),
    /// Defined in the same body.
    Local,
    Unknown(Name),
}

#[derive(Debug)]
pub struct Block {
    pub label: Option<Ident>,
    pub statements: Vec<Statement>,
    pub tail: Option<ExprId>,
    /// An index into [`Body::item_blocks`].
    pub items: Option<usize>,
    /// False for the statements of a macro call, whose `let`s stay in scope after it.
    pub is_scope: bool,
}

#[derive(Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub cfg: Cfg,
    pub span: Span,
}

#[derive(Debug)]
pub enum StatementKind {
    Let {
        pattern: PatId,
        ty: Option<Box<TypeRef>>,
        value: Option<ExprId>,
        otherwise: Option<ExprId>,
    },
    Expr(ExprId),
}

#[derive(Debug)]
pub struct Arm {
    pub cfg: Cfg,
    pub pattern: PatId,
    pub guard: Option<ExprId>,
    pub body: ExprId,
}

#[derive(Debug)]
pub struct SelectArm {
    pub pattern: PatId,
    pub future: ExprId,
    pub condition: Option<ExprId>,
    pub body: ExprId,
}

#[derive(Debug)]
pub struct FormatArg {
    pub value: ExprId,
    /// Names of traits in `std::fmt`; none for a width or a precision.
    pub traits: Vec<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Literal {
    Bool(bool),
    /// The value, unless it is too large, and the suffix.
    Int(Option<i64>, Option<Name>),
    Float(f64, Option<Name>),
    Char,
    Byte,
    Str,
    ByteStr,
    CStr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Deref,
    Not,
    Neg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    And,
    Or,
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Add,
    Sub,
    Mul,
    Div,
    Rem,
    BitAnd,
    BitOr,
    BitXor,
    Shl,
    Shr,
}

#[derive(Debug)]
pub struct Pat {
    pub kind: PatKind,
    pub span: Span,
}

#[derive(Debug)]
pub enum PatKind {
    Wildcard,
    /// `..` in a tuple or a slice.
    Rest,
    /// A binding, or else a constant or a unit variant: only name resolution can tell.
    Name {
        ident: Ident,
        by_ref: Option<Mutability>,
        is_mut: bool,
        sub: Option<PatId>,
    },
    Path(Path),
    TupleStruct {
        path: Path,
        fields: Vec<PatId>,
    },
    Struct {
        path: Path,
        fields: Vec<(Ident, PatId)>,
    },
    Tuple(Vec<PatId>),
    Slice(Vec<PatId>),
    Or(Vec<PatId>),
    Reference(PatId),
    Literal(Literal),
    /// The bounds that are paths.
    Range(Vec<Path>),
    /// Not understood: it may or may not match.
    Unknown,
}
