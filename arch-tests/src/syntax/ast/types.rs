//! Names, paths, types and generics, as written. Lifetimes are left out.

use smallvec::SmallVec;

use super::MacroCall;
use crate::workspace::Span;

/// An interned name, without `r#`. It orders and hashes by its text.
pub type Name = ustr::Ustr;

/// Which macro expansion wrote an identifier. Locals and labels of different expansions don't meet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hygiene(pub u32);

/// A name that a macro's definition wrote has the span of the outermost call's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
    pub hygiene: Hygiene,
}

/// `crate`, `self`, `super` and `Self` are ordinary segments.
#[derive(Clone, Debug)]
pub struct Path {
    pub anchor: Anchor,
    pub segments: SmallVec<[Segment; 1]>,
}

#[derive(Clone, Debug)]
pub enum Anchor {
    Scope,
    /// `::a`
    Global,
    /// `$crate::a`, by the number in [`crate::syntax::MacroMeaning`].
    Crate(u32),
    /// The first segment is a dependency's own name, or `std`, whatever is in scope. For derives.
    Extern,
    /// `<T>::a` or `<T as Trait>::a`; the segments are those after the `>`.
    Type(Box<TypeRef>, Option<Box<Path>>),
}

#[derive(Clone, Debug)]
pub struct Segment {
    pub ident: Ident,
    /// `Fn(A, B) -> C` is stored as `Fn<(A, B), Output = C>`.
    pub args: Box<[GenericArg]>,
}

#[derive(Clone, Debug)]
pub enum GenericArg {
    /// A constant argument is a [`TypeRef::Infer`], unless it is a path.
    Type(TypeRef),
    /// `Item = T`
    Binding(Ident, TypeRef),
    /// `Item: Bound`
    Constraint(Ident, Vec<Path>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Mutability {
    Shared,
    Mutable,
}

#[derive(Clone, Debug)]
pub enum TypeRef {
    Path(Path),
    Reference(Mutability, Box<TypeRef>),
    Pointer(Box<TypeRef>),
    Tuple(Vec<TypeRef>),
    Array(Box<TypeRef>),
    Slice(Box<TypeRef>),
    /// The parameters, then the result.
    FnPointer(Vec<TypeRef>),
    /// Bounds are trait paths; `?Sized` is left out.
    Dyn(Vec<Path>),
    /// In a result or an alias. In a parameter it has become a [`GenericParam`].
    Impl(Vec<Path>),
    Macro(Box<MacroCall>),
    Never,
    Infer,
}

#[derive(Clone, Debug, Default)]
pub struct Generics {
    /// Type and constant parameters, then one for each `impl Trait` among a function's parameters.
    pub params: Vec<GenericParam>,
    /// The parameters' own bounds, then the `where` clause.
    pub predicates: Vec<Predicate>,
}

#[derive(Clone, Debug)]
pub struct GenericParam {
    /// For `impl Trait`, a name that no source can spell.
    pub name: Name,
    pub default: Option<TypeRef>,
}

#[derive(Clone, Debug)]
pub struct Predicate {
    pub subject: TypeRef,
    pub bounds: Vec<Path>,
}
