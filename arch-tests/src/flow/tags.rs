//! What tells one form of a value from another, and what types say about those forms.

use std::sync::LazyLock;

use crate::resolve::{DefId, DefKind, Head, Program, Referent, Ty};
use crate::syntax::{ConstKind, ExprKind, Mark, Name};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Tag {
    Bool(bool),
    Variant(DefId),
    /// A variant of a dependency's enum that no stub has: the enum's name, and its own.
    Foreign(Name, Name),
    /// A tuple or a struct.
    Record,
    /// The elements of an array literal that a loop has yet to visit.
    Items,
    /// A collection that may hold more items like its sample.
    Rest,
}

/// The way from a value to a part of it: at each step, the form and one of its fields.
pub type Route = Vec<(Tag, Name)>;

/// The name of a tuple's field.
pub fn position(index: usize) -> Name {
    static FIRST: LazyLock<Vec<Name>> = LazyLock::new(|| {
        (0..16)
            .map(|index| Name::from(&index.to_string()))
            .collect()
    });
    FIRST
        .get(index)
        .copied()
        .unwrap_or_else(|| Name::from(&index.to_string()))
}

/// The tags of a program.
#[derive(Clone, Copy)]
pub struct Tags<'p> {
    pub program: &'p Program,
    pub ok: Tag,
    pub err: Tag,
    pub some: Tag,
    pub none: Tag,
    /// An empty collection, or a counter that is still zero.
    pub zero: Tag,
    pub many: Tag,
    pub result: Option<DefId>,
    pub option: Option<DefId>,
    pub vec: Option<DefId>,
    /// A module of `std`, which stands for any code outside the workspace.
    pub std: DefId,
    pub boolean: Option<DefId>,
    pub next: Option<DefId>,
    pub with_item: Option<DefId>,
    pub cancel: Option<DefId>,
    pub reversed: Option<DefId>,
    /// The trait methods that give a copy or a view of their receiver.
    pub copies: [Option<DefId>; 5],
    output: Option<DefId>,
    target: Option<DefId>,
}

impl<'p> Tags<'p> {
    pub fn new(program: &'p Program) -> Self {
        let member =
            |owner: Option<DefId>, name: &str| program.members(owner?, Name::from(name)).next();
        let variant = |owner, name| member(owner, name).map_or(Tag::Record, Tag::Variant);
        let (result, option) = (
            program.std_item("result::Result"),
            program.std_item("option::Option"),
        );
        let count = program.std_item("intrinsics::Count");
        Self {
            program,
            ok: variant(result, "Ok"),
            err: variant(result, "Err"),
            some: variant(option, "Some"),
            none: variant(option, "None"),
            zero: variant(count, "Zero"),
            many: variant(count, "Many"),
            result,
            option,
            vec: program.std_item("vec::Vec"),
            std: program.std_item("intrinsics").unwrap_or(DefId(0)),
            boolean: program.std_item("primitive::bool"),
            next: program.std_item("iter::Iterator::next"),
            with_item: member(program.std_item("intrinsics"), "with_item"),
            cancel: member(program.std_item("intrinsics"), "cancel"),
            reversed: member(program.std_item("intrinsics"), "reversed"),
            copies: [
                "clone::Clone::clone",
                "borrow::ToOwned::to_owned",
                "borrow::Borrow::borrow",
                "convert::AsRef::as_ref",
                "ops::Deref::deref",
            ]
            .map(|path| program.std_item(path)),
            target: program.std_item("ops::Deref::Target"),
            output: member(program.std_item("future::Future"), "Output"),
        }
    }

    /// The form that a constructor, or a pattern with its path, stands for.
    pub fn of(&self, referent: Referent) -> Option<Tag> {
        match referent {
            Referent::Constructor(def) => Some(match self.program.defs()[def].kind {
                DefKind::Variant(_) => Tag::Variant(def),
                _ => Tag::Record,
            }),
            Referent::Foreign(path) => foreign_variant(&path),
            Referent::Constant(def) => self.of_constant(def),
            _ => None,
        }
    }

    /// The variant that a constant is in every build, if it is plainly one.
    fn of_constant(&self, def: DefId) -> Option<Tag> {
        let defs = self.program.defs();
        let is_fixed = matches!(&defs[def].kind, DefKind::Const(item) if item.kind == ConstKind::Const)
            && defs[def].cfg == defs[defs[def].parent?].cfg
            && self
                .program
                .declaration_of(def)
                .or(self.program.declaring_trait(def))
                .is_none();
        self.variants(self.program.type_of(def))
            .filter(|_| is_fixed)?;
        let typed = self.program.typed(def)?.ok()?;
        let root = match &typed.body[typed.body.root].kind {
            ExprKind::Path(_) => typed.inference.expr_referent(typed.body.root),
            _ => return None,
        };
        matches!(root, Referent::Constructor(_)).then(|| self.of(root))?
    }

    /// Whether it is one of `true`, `Ok` and `Some`, or one of their opposites.
    pub fn polarity(&self, tag: Tag) -> Option<bool> {
        match tag {
            Tag::Bool(value) => Some(value),
            _ if tag == self.ok || tag == self.some => Some(true),
            _ if tag == self.err || tag == self.none => Some(false),
            _ => None,
        }
    }

    /// Whether a value of the form `one` has the form `other`, if that can be told. `Option` and
    /// `Result` stand in for each other, since `?` on an unknown type may mean either.
    pub fn agree(&self, one: Tag, other: Tag) -> Option<bool> {
        match (one, other) {
            _ if one == other => Some(true),
            (Tag::Bool(_), Tag::Bool(_)) => Some(false),
            (Tag::Foreign(of_one, _), Tag::Foreign(of_other, _)) => {
                (of_one == of_other).then_some(false)
            }
            (Tag::Variant(a), Tag::Variant(b)) => {
                let defs = self.program.defs();
                match defs[a].parent == defs[b].parent {
                    true => Some(defs[a].name == defs[b].name),
                    false => Some(self.polarity(one)? == self.polarity(other)?),
                }
            }
            _ => None,
        }
    }

    /// Every form of the type that has this one, if they are known.
    pub fn family(&self, tag: Tag) -> Option<impl Iterator<Item = Tag> + use<'p>> {
        let defs = self.program.defs();
        let (flags, variants): (&[bool], &[DefId]) = match tag {
            Tag::Bool(_) => (&[false, true], &[]),
            Tag::Variant(def) => (&[], defs.children(defs[def].parent?)),
            _ => return None,
        };
        Some(
            flags
                .iter()
                .copied()
                .map(Tag::Bool)
                .chain(variants.iter().copied().map(Tag::Variant)),
        )
    }

    /// `ty` without the references and smart pointers around it.
    pub fn core(&self, mut ty: Ty) -> Ty {
        loop {
            ty = ty.peeled();
            match ty.adt() {
                Some(def)
                    if self.program.defs()[def].marks.has(Mark::Transparent)
                        && !ty.args().is_empty() =>
                {
                    ty = ty.arg(0)
                }
                _ => return ty,
            }
        }
    }

    /// `ty` without the lock guards around it either.
    pub fn unguarded(&self, ty: Ty) -> Ty {
        let (ty, defs) = (self.core(ty), self.program.defs());
        let target = |member| {
            self.program
                .instantiate(Ty::new(Head::Projection(member), &[ty]), &[])
        };
        match ty.adt() {
            Some(def)
                if defs.is_stub(def)
                    && self
                        .target
                        .is_some_and(|member| ty.args().last() == Some(&target(member))) =>
            {
                self.unguarded(ty.args()[ty.args().len() - 1])
            }
            _ => ty,
        }
    }

    pub fn is_bool(&self, ty: Ty) -> bool {
        ty.adt().is_some() && ty.adt() == self.boolean
    }

    /// For a `Result` or an `Option`, the forms that go on and that stop at a `?`.
    pub fn sides(&self, ty: Ty) -> Option<(Tag, Tag)> {
        match Some(ty.peeled().adt()?) {
            def if def == self.result => Some((self.ok, self.err)),
            def if def == self.option => Some((self.some, self.none)),
            _ => None,
        }
    }

    pub fn is_result(&self, ty: Ty) -> bool {
        self.sides(ty).is_some_and(|(yes, _)| yes == self.ok)
    }

    /// What awaiting a `ty` gives, if it is known to be a future.
    pub fn output(&self, ty: Ty) -> Option<Ty> {
        match ty.head() {
            Head::Future => Some(ty.arg(0)),
            Head::Adt(_) | Head::Opaque(..) | Head::Dyn if self.sides(ty).is_none() => {
                let output = self
                    .program
                    .instantiate(Ty::new(Head::Projection(self.output?), &[ty]), &[]);
                (!output.is_vague() && !matches!(output.head(), Head::Projection(_)))
                    .then_some(output)
            }
            _ => None,
        }
    }

    /// What a function gives once it has run: for one that returns a future, the future's output.
    pub fn result_of(&self, function: DefId) -> Ty {
        let written = self.program.signature(function).result;
        self.output(written).unwrap_or(written)
    }

    /// The variants of `ty`, if it is an enum.
    pub fn variants(&self, ty: Ty) -> Option<&'p [DefId]> {
        let defs = self.program.defs();
        let def = ty.adt()?;
        matches!(defs[def].kind, DefKind::Enum(_)).then(|| defs.children(def))
    }

    /// The fields of a struct or a variant, as they are in the type `of`.
    pub fn fields(&self, def: DefId, of: Ty) -> impl Iterator<Item = (Name, Ty)> + use<'p> {
        let program = self.program;
        let (list, types) = match &program.defs()[def].kind {
            DefKind::Struct(item) => (item.fields.list.as_slice(), program.field_types(def)),
            DefKind::Variant(item) => (item.fields.list.as_slice(), program.field_types(def)),
            _ => (&[][..], &[][..]),
        };
        list.iter()
            .zip(types)
            .map(move |(field, &ty)| (field.ident.name, program.instantiate(ty, of.args())))
    }
}

/// The tag of a dependency's path, if it is spelled as variants are: `Enum::Variant`.
pub fn foreign_variant(path: &str) -> Option<Tag> {
    let is_camel_case =
        |name: &&str| name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    let mut segments = path.rsplit("::");
    let variant = segments.next().filter(is_camel_case)?;
    let owner = segments.next().filter(is_camel_case)?;
    Some(Tag::Foreign(Name::from(owner), Name::from(variant)))
}
