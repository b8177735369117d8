//! What a path in an expression or a pattern names.

use super::{Inferring, Item, Items, Local, only};
use crate::resolve::types::{Position, last_segment};
use crate::resolve::{
    CallKind, DefId, DefKind, Head, Namespace, Predicate, Referent, Res, Ty, Tys,
};
use crate::syntax::{Anchor, ExprId, GenericArg, Name, Path, Segment, Shape};

pub(super) enum Constructor {
    Known(DefId, Tys),
    Foreign(Name),
    Unknown,
}

impl Constructor {
    pub fn referent(&self) -> Referent {
        match *self {
            Self::Known(def, _) => Referent::Constructor(def),
            Self::Foreign(path) => Referent::Foreign(path),
            Self::Unknown => Referent::None,
        }
    }

    pub fn origin(&self) -> Option<Name> {
        match *self {
            Self::Foreign(path) => Some(path),
            _ => None,
        }
    }
}

/// Types, variants and constants start with a capital; modules, functions and locals don't.
pub(super) fn is_capitalised(name: &str) -> bool {
    name.starts_with(char::is_uppercase)
}

fn single_segment(path: &Path) -> Option<&Segment> {
    match (&path.anchor, path.segments.as_slice()) {
        (Anchor::Scope, [segment]) => Some(segment),
        _ => None,
    }
}

impl Inferring<'_> {
    pub(super) fn local(&self, path: &Path) -> Option<&Local> {
        let ident = single_segment(path)?.ident;
        let same =
            |local: &&Local| local.ident.name == ident.name && local.ident.hygiene == ident.hygiene;
        let item = |scope| {
            (self.program.defs())
                .resolve_name(scope, ident.name, Namespace::Values)
                .iter()
                .find_map(|it| it.res.def())
        };
        self.locals
            .iter()
            .rev()
            .filter(same)
            .find(|local| local.cfg.is_compatible_with(self.cfg))
            // An item of a block hides the locals from outside that block.
            .filter(|local| local.scope == self.scope || item(local.scope) == item(self.scope))
    }

    /// A macro that is defined in a body can name that body's locals.
    pub(super) fn hygienic_local(&self, path: &Path, items: &Items) -> Option<&Local> {
        let name = single_segment(path)
            .filter(|_| matches!(items.as_slice(), [(_, Item::Guess(_) | Item::Foreign(_))]))?
            .ident
            .name;
        self.locals
            .iter()
            .rev()
            .find(|local| local.ident.name == name)
    }

    pub(super) fn path_value(&mut self, expr: ExprId, path: &Path) -> Ty {
        let local = self.local(path).copied();
        let items = local.map_or_else(|| self.items(path), |_| Items::new());
        if let Some(Local { binding, ty, .. }) =
            local.or_else(|| self.hygienic_local(path, &items).copied())
        {
            self.found.expr_referents[expr.0 as usize] = Referent::Local(binding);
            return ty;
        }
        let Some(last) = path.segments.last() else {
            return Ty::UNKNOWN;
        };
        // Among the tokens of an unknown macro, a type such as `u8` can stand where a value would.
        let is_primitive = self.program.lang().suffixed(last.ident.name) != Ty::UNKNOWN;
        let referent = self.referent(&items, !is_capitalised(&last.ident.name) && !is_primitive);
        self.found.expr_referents[expr.0 as usize] = referent;
        match referent {
            Referent::Function => self.record_items(expr, last.ident, CallKind::Named, &items),
            Referent::Constant(_) => {
                self.record_items(expr, last.ident, CallKind::Initialiser, &items)
            }
            _ => {}
        }
        let named = self.named_types(path, &items);
        let types = items
            .iter()
            .map(|(cfg, item)| (*cfg, self.value_type(item, &named)));
        Ty::either(types)
    }

    pub(super) fn value_type(&mut self, item: &Item, named: &[Ty]) -> Ty {
        let (def, args) = match item {
            Item::Def(def, args) => (*def, args),
            Item::Foreign(origin) | Item::OnOutside(origin) => {
                return self.solver.outside(*origin, named);
            }
            Item::Guess(_) => return Ty::UNKNOWN,
        };
        self.solver.require_bounds(def, args);
        let is_callable = match self.program.fields(def) {
            Some(fields) => fields.shape == Shape::Tuple,
            None => matches!(self.program.defs()[def].kind, DefKind::Function(_)),
        };
        if is_callable {
            Ty::new(Head::FnItem(def), args)
        } else {
            self.solver
                .normalize(self.program.type_of(def).substitute(args))
        }
    }

    /// The types that a path to an item without a signature names on its way.
    pub(super) fn named_types(&mut self, path: &Path, items: &Items) -> Tys {
        if items.iter().all(|(_, item)| matches!(item, Item::Def(..))) {
            return Tys::new();
        }
        let mut types: Tys = path
            .segments
            .iter()
            .flat_map(|segment| self.lowering().plain_arguments(&segment.args))
            .collect();
        if let Some(length @ 1..) = path
            .segments
            .len()
            .checked_sub(usize::from(!matches!(path.anchor, Anchor::Type(..))))
        {
            let holder = self.lowering().path(
                path,
                length.min(path.segments.len() - 1),
                Position::Expression,
            );
            types.extend(self.exposed_by(holder));
            types.extend(Some(holder).filter(|&holder| holder != Ty::UNKNOWN));
        }
        types
    }

    /// `may_be_function` decides for an item of which only the name is known.
    pub(super) fn referent(&self, items: &Items, may_be_function: bool) -> Referent {
        match items.first() {
            Some((_, Item::Def(def, _))) => match self.program.defs()[*def].kind {
                DefKind::Function(_) => Referent::Function,
                DefKind::Const(_) => Referent::Constant(*def),
                _ => Referent::Constructor(*def),
            },
            Some((_, Item::Foreign(path))) if !may_be_function => Referent::Foreign(*path),
            Some((_, Item::Guess(candidates))) if !may_be_function && candidates.is_empty() => {
                Referent::None
            }
            Some(_) => Referent::Function,
            None => Referent::None,
        }
    }

    /// What a path in the value namespace names, unless it is a local.
    pub(super) fn items(&mut self, path: &Path) -> Items {
        self.items_in(path, Namespace::Values)
    }

    fn items_in(&mut self, path: &Path, namespace: Namespace) -> Items {
        let Some((last, before)) = path.segments.split_last() else {
            return Items::new();
        };
        if let (Anchor::Type(subject, Some(as_trait)), []) = (&path.anchor, before) {
            let subject = self.written_type(subject);
            let bound = self.lowering().bound(as_trait, subject);
            return self.of_trait(Predicate { subject, bound }, last);
        }
        let first = path.segments[0].ident.name;
        let starts_at_type = match path.anchor {
            Anchor::Type(..) => true,
            Anchor::Scope => self.lowering().local_type(first).is_some(),
            _ => false,
        };
        if starts_at_type && (matches!(path.anchor, Anchor::Type(..)) || !before.is_empty()) {
            let holder = self
                .lowering()
                .path(path, before.len(), Position::Expression);
            return self.associated_item(holder, last);
        }
        if starts_at_type {
            // `Self`, or a constant parameter.
            let ty = self.lowering().path(path, 1, Position::Expression);
            return self.as_struct(ty);
        }
        let mut items = Items::new();
        for meaning in self.lowering().meanings(path, namespace) {
            let (named, rest) = path
                .segments
                .split_at(meaning.segments.clamp(1, path.segments.len()));
            let found = self.under(meaning.cfg, |this| match rest.split_last() {
                None => this.whole_path(meaning.res, named),
                Some((last, between)) => {
                    this.below(meaning.res, &named[named.len() - 1].args, between, last)
                }
            });
            items.extend(
                found
                    .into_iter()
                    .map(|(cfg, item)| (cfg.and(meaning.cfg), item)),
            );
        }
        if items.is_empty() {
            only(Item::Guess(self.named_like(last.ident.name, None)))
        } else {
            items
        }
    }

    fn as_struct(&mut self, ty: Ty) -> Items {
        let ty = self.solver.normalize(ty);
        let item = |(cfg, one): (_, Ty)| match one.head() {
            Head::Adt(def) => (cfg, Item::Def(def, one.args().into())),
            Head::Foreign(path) => (cfg, Item::Foreign(path)),
            _ => (cfg, Item::Guess(Vec::new())),
        };
        ty.alternatives().map(item).collect()
    }

    /// A path that name resolution followed to its end.
    fn whole_path(&mut self, res: Res, segments: &[Segment]) -> Items {
        let last = &segments[segments.len() - 1];
        let holder_args = segments
            .len()
            .checked_sub(2)
            .map_or(&[][..], |holder| &segments[holder].args);
        let def = match res {
            Res::Def(def) => def,
            Res::Foreign(path) => return self.foreign_item(path, holder_args, last),
        };
        let program = self.program;
        let args = match (&program.defs()[def].kind, program.generic_parent(def)) {
            (DefKind::Variant(_), Some(of)) => {
                let written = if last.args.is_empty() {
                    holder_args
                } else {
                    &last.args
                };
                self.lowering()
                    .arguments(of, Tys::new(), written, Position::Expression)
            }
            (DefKind::Alias(_), _) => {
                let ty = self.lowering().named(res, &last.args, Position::Expression);
                return self.as_struct(ty);
            }
            _ => {
                let inherited = self.variables(program.first_own_param(def));
                self.lowering()
                    .arguments(def, inherited, &last.args, Position::Expression)
            }
        };
        only(Item::Def(
            def,
            args.iter().map(|&arg| self.solver.normalize(arg)).collect(),
        ))
    }

    /// `dependency::Type::name` may be a method of the workspace's own trait, or of one of std's.
    fn foreign_item(&mut self, path: Name, holder_args: &[GenericArg], last: &Segment) -> Items {
        let from = self
            .program
            .lang()
            .from
            .map(|from| self.program.defs()[from].name);
        let may_be_type =
            |holder| is_capitalised(last_segment(holder)) || Some(last.ident.name) == from;
        let holder = path.rsplit_once("::").map(|(holder, _)| Name::from(holder));
        let implementing = holder.map(|it| self.implementing(it, last.ident.name));
        if let Some(members) = implementing.filter(|members| !members.is_empty()) {
            return only(Item::Guess(members));
        }
        match holder {
            Some(holder) if may_be_type(holder) && !is_capitalised(&last.ident.name) => {
                let holder =
                    self.lowering()
                        .named(Res::Foreign(holder), holder_args, Position::Expression);
                self.associated_item(holder, last)
            }
            _ => only(Item::Foreign(path)),
        }
    }

    /// `holder::between::last`, where name resolution stopped at the type or trait `holder`.
    fn below(
        &mut self,
        holder: Res,
        args: &[GenericArg],
        between: &[Segment],
        last: &Segment,
    ) -> Items {
        if let (Res::Def(def), []) = (holder, between)
            && let DefKind::Trait(_) = self.program.defs()[def].kind
            && self.program.members(def, last.ident.name).next().is_some()
        {
            let subject = self.variables(1);
            let args = self
                .lowering()
                .arguments(def, subject, args, Position::Expression);
            return self.of_trait(self.program.trait_predicate(def, &args), last);
        }
        let mut lowering = self.lowering();
        let holder = lowering.named(holder, args, Position::Expression);
        let holder = lowering.associated(holder, between);
        self.associated_item(holder, last)
    }

    /// `<subject as bound>::last`
    fn of_trait(&mut self, predicate: Predicate, last: &Segment) -> Items {
        let predicate = predicate.map(|ty| self.solver.normalize(ty));
        if let Head::ForeignBound(of_trait) = predicate.bound.head() {
            let members = self.implementing(of_trait, last.ident.name);
            return self.implemented_for(predicate.subject, members, of_trait, last);
        }
        let members = predicate
            .trait_def()
            .into_iter()
            .flat_map(|def| self.program.members(def, last.ident.name));
        let found: Items = members
            .map(|member| {
                (
                    self.program.defs()[member].cfg,
                    self.with_own_args(member, predicate.trait_args(), &last.args),
                )
            })
            .collect();
        if found.is_empty() {
            self.associated_item(predicate.subject, last)
        } else {
            found
        }
    }

    /// The member, with `inherited` and then its own type arguments.
    pub(super) fn with_own_args(
        &mut self,
        member: DefId,
        inherited: Tys,
        written: &[GenericArg],
    ) -> Item {
        let args = self
            .lowering()
            .arguments(member, inherited, written, Position::Expression);
        Item::Def(
            member,
            args.iter().map(|&arg| self.solver.normalize(arg)).collect(),
        )
    }

    /// The struct or variant that a literal or a pattern names.
    pub(super) fn constructor(&mut self, path: &Path, namespace: Namespace) -> Constructor {
        let (program, mut items) = (self.program, self.items_in(path, namespace));
        let is_known = |items: &Items| matches!(items.first(), Some((_, Item::Def(def, _))) if program.fields(*def).is_some());
        // An associated type can name a struct: `Self::Output { .. }`.
        if namespace == Namespace::Types && !is_known(&items) {
            let ty = self
                .lowering()
                .path(path, path.segments.len(), Position::Expression);
            items = Some(self.as_struct(ty)).filter(is_known).unwrap_or(items);
        }
        match items.into_iter().next() {
            Some((_, Item::Def(def, args))) if self.program.fields(def).is_some() => {
                Constructor::Known(def, args)
            }
            Some((_, Item::Foreign(path))) => Constructor::Foreign(path),
            _ => Constructor::Unknown,
        }
    }
}
