//! The items of `std` that the language itself relies on.

use rustc_hash::FxHashMap;

use super::{DefId, Defs, Head, Namespace, Res, Ty};
use crate::syntax::{BinaryOp, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scalar {
    Integer,
    Float,
    Other,
}

/// How a trait of the `Fn` family returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Calling {
    Plain,
    Async,
}

/// A user's stub can replace any of `std`, so each may be missing.
pub(super) struct Lang {
    pub option: Option<DefId>,
    pub result: Option<DefId>,
    pub poll_result: Option<DefId>,
    pub control_flow: Option<DefId>,
    pub clone: Option<DefId>,
    pub copy: Option<DefId>,
    pub future: Option<DefId>,
    pub deref_target: Option<DefId>,
    pub deref: Option<DefId>,
    pub deref_mut: Option<DefId>,
    pub from: Option<DefId>,
    pub index: Option<DefId>,
    pub index_mut: Option<DefId>,
    pub into_iter: Option<DefId>,
    pub next: Option<DefId>,
    pub into_future: Option<DefId>,
    pub poll: Option<DefId>,
    pub not: Option<DefId>,
    pub neg: Option<DefId>,
    pub bool: Ty,
    pub char: Ty,
    pub u8: Ty,
    pub i32: Ty,
    pub usize: Ty,
    pub f64: Ty,
    pub str: Ty,
    pub c_str: Ty,
    pub arguments: Ty,
    /// Traits that say nothing about methods or types, and so are taken to hold.
    pub markers: Vec<DefId>,
    /// Traits whose methods nearly every type has, and nearly none hides.
    pub universal: Vec<DefId>,
    callables: Vec<(DefId, Calling)>,
    /// The method behind `a op b`, and that behind `a op= b`.
    operators: Vec<(BinaryOp, Option<DefId>, Option<DefId>)>,
    formats: FxHashMap<Name, DefId>,
    /// In the order of [`RANGES`].
    ranges: [Option<DefId>; 6],
    scalars: FxHashMap<DefId, Scalar>,
    primitives: FxHashMap<Name, Ty>,
}

const INTEGERS: [&str; 12] = [
    "u8", "u16", "u32", "u64", "u128", "usize", "i8", "i16", "i32", "i64", "i128", "isize",
];

const RANGES: [&str; 6] = [
    "RangeFull",
    "RangeFrom",
    "RangeTo",
    "RangeToInclusive",
    "Range",
    "RangeInclusive",
];
const FORMATS: [&str; 9] = [
    "Display", "Debug", "LowerHex", "UpperHex", "Octal", "Binary", "LowerExp", "UpperExp",
    "Pointer",
];
const ARITHMETIC: [(BinaryOp, &str); 10] = [
    (BinaryOp::Add, "Add"),
    (BinaryOp::Sub, "Sub"),
    (BinaryOp::Mul, "Mul"),
    (BinaryOp::Div, "Div"),
    (BinaryOp::Rem, "Rem"),
    (BinaryOp::BitAnd, "BitAnd"),
    (BinaryOp::BitOr, "BitOr"),
    (BinaryOp::BitXor, "BitXor"),
    (BinaryOp::Shl, "Shl"),
    (BinaryOp::Shr, "Shr"),
];

/// An item by its path below `std`.
pub(super) fn std_item(defs: &Defs, path: &str) -> Option<DefId> {
    let path: Vec<Name> = std::iter::once("std")
        .chain(path.split("::"))
        .map(Name::from)
        .collect();
    let meaning = defs
        .resolve_outside(&path, Namespace::Types)
        .into_iter()
        .next()?;
    let Res::Def(def) = meaning.res else {
        return None;
    };
    match path.get(meaning.segments) {
        None => Some(def),
        Some(&member) => defs
            .children(def)
            .iter()
            .copied()
            .find(|&child| defs[child].name == member),
    }
}

impl Lang {
    pub fn new(defs: &Defs) -> Self {
        let item = |path: &str| std_item(defs, path);
        let ty = |path: &str| item(path).map_or(Ty::UNKNOWN, |def| Ty::new(Head::Adt(def), &[]));
        let primitive = |name: &str| ty(&format!("primitive::{name}"));
        let items = |paths: &[&str]| {
            paths
                .iter()
                .filter_map(|path| item(path))
                .collect::<Vec<_>>()
        };
        let kinds = (INTEGERS.iter().map(|&name| (name, Scalar::Integer)))
            .chain([("f32", Scalar::Float), ("f64", Scalar::Float)])
            .chain([("bool", Scalar::Other), ("char", Scalar::Other)]);
        let calling = |paths, calling| items(paths).into_iter().map(move |def| (def, calling));
        Self {
            option: item("option::Option"),
            result: item("result::Result"),
            poll_result: item("task::Poll"),
            control_flow: item("ops::ControlFlow"),
            clone: item("clone::Clone"),
            copy: item("marker::Copy"),
            future: item("future::Future"),
            deref_target: item("ops::Deref::Target"),
            deref: item("ops::Deref::deref"),
            deref_mut: item("ops::DerefMut::deref_mut"),
            from: item("convert::From::from"),
            index: item("ops::Index::index"),
            index_mut: item("ops::IndexMut::index_mut"),
            into_iter: item("iter::IntoIterator::into_iter"),
            next: item("iter::Iterator::next"),
            into_future: item("future::IntoFuture::into_future"),
            poll: item("future::Future::poll"),
            not: item("ops::Not::not"),
            neg: item("ops::Neg::neg"),
            bool: primitive("bool"),
            char: primitive("char"),
            u8: primitive("u8"),
            i32: primitive("i32"),
            usize: primitive("usize"),
            f64: primitive("f64"),
            str: primitive("str"),
            c_str: ty("ffi::CStr"),
            arguments: ty("fmt::Arguments"),
            markers: items(&[
                "marker::Send",
                "marker::Sync",
                "marker::Sized",
                "marker::Unpin",
                "panic::UnwindSafe",
                "panic::RefUnwindSafe",
            ]),
            universal: items(&[
                "clone::Clone",
                "convert::Into",
                "convert::TryInto",
                "string::ToString",
                "borrow::ToOwned",
            ]),
            callables: calling(&["ops::Fn", "ops::FnMut", "ops::FnOnce"], Calling::Plain)
                .chain(calling(
                    &["ops::AsyncFn", "ops::AsyncFnMut", "ops::AsyncFnOnce"],
                    Calling::Async,
                ))
                .collect(),
            operators: (ARITHMETIC.iter())
                .map(|&(op, name)| {
                    let method = name.to_lowercase();
                    (
                        op,
                        item(&format!("ops::{name}::{method}")),
                        item(&format!("ops::{name}Assign::{method}_assign")),
                    )
                })
                .chain(
                    [BinaryOp::Eq, BinaryOp::Ne].map(|op| (op, item("cmp::PartialEq::eq"), None)),
                )
                .chain(
                    [BinaryOp::Lt, BinaryOp::Le, BinaryOp::Gt, BinaryOp::Ge]
                        .map(|op| (op, item("cmp::PartialOrd::partial_cmp"), None)),
                )
                .collect(),
            formats: FORMATS
                .iter()
                .filter_map(|&name| Some((name.into(), item(&format!("fmt::{name}::fmt"))?)))
                .collect(),
            ranges: RANGES.map(|name| item(&format!("ops::{name}"))),
            scalars: kinds
                .clone()
                .filter_map(|(name, kind)| Some((primitive(name).adt()?, kind)))
                .collect(),
            primitives: kinds
                .map(|(name, _)| (Name::from(name), primitive(name)))
                .collect(),
        }
    }

    pub fn scalar(&self, ty: Ty) -> Option<Scalar> {
        self.scalars.get(&ty.adt()?).copied()
    }

    /// The type that a literal's suffix names.
    pub fn suffixed(&self, suffix: Name) -> Ty {
        self.primitives.get(&suffix).copied().unwrap_or(Ty::UNKNOWN)
    }

    pub fn operator(&self, op: BinaryOp, assigns: bool) -> Option<DefId> {
        let &(_, plain, assigning) = self.operators.iter().find(|(known, ..)| *known == op)?;
        if assigns { assigning } else { plain }
    }

    /// The method of the formatting trait with this name.
    pub fn format(&self, name: Name) -> Option<DefId> {
        self.formats.get(&name).copied()
    }

    pub fn range(&self, has_start: bool, has_end: bool, inclusive: bool) -> Option<DefId> {
        let bounded = if has_start { 4 } else { 2 } + usize::from(inclusive);
        self.ranges[if has_end {
            bounded
        } else {
            usize::from(has_start)
        }]
    }

    pub fn calling(&self, of_trait: DefId) -> Option<Calling> {
        self.callables
            .iter()
            .find(|(def, _)| *def == of_trait)
            .map(|&(_, calling)| calling)
    }
}
