//! Items and their signatures.

use std::sync::Arc;

use super::{Generics, Ident, Literal, Name, Path, TypeRef};
use crate::syntax::limits::Budget;
use crate::syntax::lower::BodyText;
use crate::syntax::{Cfg, MacroDef, Marks, Tokens};
use crate::workspace::Span;

/// The content of a file or of an inline module.
#[derive(Debug)]
pub struct ItemList {
    /// From `#![cfg(…)]`.
    pub cfg: Cfg,
    pub marks: Marks,
    pub items: Vec<Item>,
}

/// Where a list of items stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Container {
    Module,
    Trait,
    Impl,
}

#[derive(Clone, Debug)]
pub struct Item {
    /// `_` for what has no name; for an `impl`, at its keyword.
    pub ident: Ident,
    /// The whole item.
    pub span: Span,
    pub visibility: Visibility,
    /// Its own condition only.
    pub cfg: Cfg,
    pub marks: Marks,
    pub kind: ItemKind,
    /// Paths that are nowhere else in the tree: attribute macros, types in a derive's options, and
    /// the names in array lengths, constant arguments and discriminants.
    pub mentions: Vec<(Path, Mentioned)>,
}

#[derive(Clone, Debug)]
pub enum Visibility {
    Private,
    Public,
    /// `pub(crate)`, `pub(super)`, `pub(in a::b)`
    Restricted(Box<Path>),
}

#[derive(Clone, Debug)]
pub enum ItemKind {
    Module(Arc<Module>),
    /// One for each leaf of a `use` tree, named as it is imported (perhaps `_`).
    Use(Arc<Import>),
    /// Named as it is imported.
    ExternCrate {
        name: Name,
        macro_use: bool,
    },
    Function(Arc<Function>),
    /// A union too. Its derives follow it as `impl` items.
    Struct(Arc<Struct>),
    Enum(Arc<Enum>),
    Trait(Arc<Trait>),
    Impl(Arc<Impl>),
    /// An associated type too.
    Alias(Arc<Alias>),
    Const(Arc<Const>),
    MacroRules(Arc<MacroDef>),
    MacroCall(Arc<MacroCall>),
    /// `include!`; the path is there if it is a literal.
    Include(Option<String>),
    /// Syntax that is not understood.
    Unknown(Tokens),
}

#[derive(Debug)]
pub struct Module {
    pub inline: Option<ItemList>,
    /// From `#[path]` and `#[cfg_attr(…, path = …)]`, in order.
    pub paths: Vec<(Cfg, String)>,
    pub macro_use: bool,
}

#[derive(Debug)]
pub struct Import {
    /// A trailing `self` is taken off, and sets `kind`.
    pub path: Path,
    pub kind: ImportKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportKind {
    Named,
    /// `a::{self}`
    TypeOnly,
    Glob,
}

#[derive(Debug)]
pub struct Function {
    pub generics: Generics,
    /// `self` is the first, with its type spelled out.
    pub params: Vec<TypeRef>,
    pub has_self: bool,
    /// As written, so not a future for an `async fn`.
    pub result: TypeRef,
    pub is_async: bool,
    /// None for a declaration, a stub's signature and a derived method.
    pub body: Option<BodySource>,
}

/// A body that has not been parsed yet, with the patterns of its parameters.
#[derive(Clone, Debug)]
pub struct BodySource {
    pub span: Span,
    /// Its tokens may declare an item, a `use` included.
    pub declares_items: bool,
    /// The macros that its tokens call, by the last segment of their paths.
    pub macro_calls: Vec<Name>,
    pub(in crate::syntax) text: BodyText,
}

#[derive(Debug)]
pub struct Struct {
    pub generics: Generics,
    pub fields: Fields,
}

#[derive(Debug)]
pub struct Enum {
    pub generics: Generics,
    pub variants: Vec<Arc<Variant>>,
}

#[derive(Debug)]
pub struct Variant {
    pub ident: Ident,
    pub cfg: Cfg,
    pub fields: Fields,
}

#[derive(Debug)]
pub struct Fields {
    pub shape: Shape,
    pub list: Vec<Field>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Named,
    Tuple,
    Unit,
}

#[derive(Debug)]
pub struct Field {
    /// `0`, `1`, … in a tuple.
    pub ident: Ident,
    pub ty: TypeRef,
    pub visibility: Visibility,
    pub cfg: Cfg,
}

#[derive(Debug)]
pub struct Trait {
    /// Without `Self`. Supertraits are predicates on `Self`.
    pub generics: Generics,
    pub items: Vec<Item>,
}

#[derive(Debug)]
pub struct Impl {
    pub generics: Generics,
    pub trait_path: Option<Path>,
    pub self_ty: TypeRef,
    pub items: Vec<Item>,
    /// Written by a `derive`. Its methods without a body call the same method of each field.
    pub derived: bool,
}

#[derive(Debug)]
pub struct Alias {
    pub generics: Generics,
    /// Of an associated type in a trait.
    pub bounds: Vec<Path>,
    pub ty: Option<TypeRef>,
}

#[derive(Debug)]
pub struct Const {
    pub kind: ConstKind,
    pub ty: TypeRef,
    pub body: Option<BodySource>,
    /// The initialiser, if it is one literal.
    pub literal: Option<Literal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ConstKind {
    Const,
    Static,
    StaticMut,
}

#[derive(Clone, Debug)]
pub struct MacroCall {
    pub path: Path,
    pub tokens: Tokens,
    pub span: Span,
    pub(in crate::syntax) budget: Budget,
}

/// What a path in an attribute or a constant expression names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mentioned {
    Value,
    Type,
    Macro,
}
