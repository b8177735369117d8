//! Paths and type names for people to read. They hold no position, so findings can be known by them.

use super::calls::last_of;
use super::{Graph, Node};
use crate::resolve::{DefId, DefKind, Head, Res, Ty};
use crate::syntax::Mutability;

#[derive(Clone, Copy, PartialEq)]
enum Length {
    Full,
    Short,
}

impl Graph<'_> {
    /// Such as `model::room::Room::apply`. A trait's method is `<Type as Trait>::method` where
    /// `Type::method` would not tell it from another.
    pub fn path(&self, def: DefId) -> String {
        self.spell(def, Length::Full)
    }

    /// Such as `Room::apply`. An item outside the workspace keeps its whole path.
    pub fn short_name(&self, def: DefId) -> String {
        self.spell(
            def,
            if self.defs().is_stub(def) {
                Length::Full
            } else {
                Length::Short
            },
        )
    }

    pub fn path_of(&self, res: Res) -> String {
        match res {
            Res::Def(def) => self.path(def),
            Res::Foreign(path) => path.to_string(),
        }
    }

    pub fn short_name_of(&self, res: Res) -> String {
        match res {
            Res::Def(def) => self.short_name(def),
            Res::Foreign(path) => path.to_string(),
        }
    }

    /// The short name of what `node` runs.
    pub fn name_of(&self, node: Node) -> String {
        self.spell_node(node, Self::short_name_of)
    }

    /// The whole path of what `node` runs.
    pub fn full_name_of(&self, node: Node) -> String {
        self.spell_node(node, Self::path_of)
    }

    fn spell_node(&self, node: Node, name: fn(&Self, Res) -> String) -> String {
        match node {
            Node::Function(instance) | Node::Dispatch(instance) => {
                name(self, Res::Def(instance.def))
            }
            Node::Declaration(def) => name(self, Res::Def(def)),
            Node::Construct(res) => name(self, res),
            Node::Macro(res) => format!("{}!", name(self, res)),
            Node::Bound(predicate) => self.type_name(predicate.bound),
            Node::Drop(ty) | Node::Handed { ty, .. } => self.type_name(ty),
            Node::Foreign(name) | Node::Unresolved(name) => name.to_string(),
            Node::OnOutside { origin, method } => format!("{origin}(..).{method}"),
            Node::Gap(index) => self.defs().gaps()[index]
                .name
                .map_or("unread items".to_owned(), |name| format!("{name}!")),
            Node::Select => "select!".to_owned(),
            Node::Address => "as usize".to_owned(),
            Node::Unread => "unread code".to_owned(),
        }
    }

    fn spell(&self, def: DefId, length: Length) -> String {
        let defs = self.defs();
        let item = &defs[def];
        let Some(parent) = item.parent else {
            return defs.crates()[item.krate.0 as usize].name.to_string();
        };
        let owner = match (&item.kind, &defs[parent].kind) {
            // An exported macro goes by its crate, wherever its stub is written.
            (DefKind::Macro(it), _) if it.exported && defs.is_stub(def) => {
                defs.crate_of(def).name.to_string()
            }
            (DefKind::Block, _) => return self.spell(parent, length),
            (DefKind::Impl(_), _) => return self.spell_impl(def, length, true),
            (_, DefKind::Impl(_)) => {
                let with_trait =
                    self.is_derived(def) && !defs.is_stub(def) || self.has_namesake(def, parent);
                self.spell_impl(parent, length, with_trait)
            }
            (DefKind::Module, _) => self.spell(parent, Length::Full),
            (_, DefKind::Module) if length == Length::Short => return item.name.to_string(),
            _ => self.spell(parent, length),
        };
        format!("{owner}::{}", item.name)
    }

    /// Whether another impl for the same type has a member of the same name.
    fn has_namesake(&self, member: DefId, block: DefId) -> bool {
        let name = self.defs()[member].name;
        let Some(adt) = self.program.impl_header(block).self_ty.adt() else {
            return true;
        };
        let mut others = self
            .program
            .impls_for_type(adt)
            .iter()
            .filter(|&&other| other != block);
        others.any(|&other| self.program.members(other, name).next().is_some())
    }

    fn spell_impl(&self, block: DefId, length: Length, with_trait: bool) -> String {
        let header = self.program.impl_header(block);
        let is_own = |def: &DefId| self.defs().is_stub(*def) == self.defs().is_stub(block);
        let own = header.self_ty.adt().filter(is_own);
        let self_ty = own.map_or_else(
            || self.type_name(header.self_ty),
            |def| self.spell(def, length),
        );
        let named = match header.bound {
            Some(bound) if with_trait || own.is_none() => {
                format!("<{self_ty} as {}>", self.type_name(bound))
            }
            _ if own.is_none() => format!("<{self_ty}>"),
            _ => self_ty,
        };
        match self.defs()[block].parent {
            Some(module)
                if own.is_none() && length == Length::Full && !self.defs().is_stub(block) =>
            {
                format!("{}::{named}", self.path(module))
            }
            _ => named,
        }
    }

    /// A type as it would be written with everything imported.
    pub fn type_name(&self, ty: Ty) -> String {
        let list = |types: &[Ty], between: &str| {
            let shown = types
                .iter()
                .filter(|ty| !matches!(ty.head(), Head::Binding(_)));
            shown
                .map(|&ty| self.type_name(ty))
                .collect::<Vec<_>>()
                .join(between)
        };
        let applied = |name: &str| match list(ty.args(), ", ") {
            args if args.is_empty() => name.to_owned(),
            args => format!("{name}<{args}>"),
        };
        match ty.head() {
            Head::Adt(def) | Head::Bound(def) => applied(&self.defs()[def].name),
            Head::Foreign(path) | Head::ForeignBound(path) => applied(last_of(&path)),
            Head::Reference(Mutability::Shared) => format!("&{}", list(ty.args(), "")),
            Head::Reference(Mutability::Mutable) => format!("&mut {}", list(ty.args(), "")),
            Head::Pointer => format!("*const {}", list(ty.args(), "")),
            Head::Tuple => format!("({})", list(ty.args(), ", ")),
            Head::Array => format!("[{}; _]", self.type_name(ty.arg(0))),
            Head::Slice => format!("[{}]", list(ty.args(), "")),
            Head::Dyn => format!("dyn {}", list(ty.args(), " + ")),
            Head::Either | Head::Under(_) => list(ty.args(), " or "),
            Head::Never => "!".to_owned(),
            _ => "_".to_owned(),
        }
    }
}
