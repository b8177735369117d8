//! Types as written to types as they are.

use super::last_segment;
use super::signatures::{Question, unless_circular};
use crate::resolve::solve::Table;
use crate::resolve::{DefId, DefKind, Head, Meanings, Namespace, Predicate, Program, Res, Ty, Tys};
use crate::syntax::{Anchor, Cfg, GenericArg, MacroCall, Name, Path, Segment, TypeRef};

/// Where a path stands, which decides what a type argument that is left out means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::resolve) enum Position {
    Type,
    Expression,
}

/// A macro in a type may expand to others; past this many the rest of the type is unknown.
const MAX_EXPANSIONS: u32 = 256;

pub(in crate::resolve) struct Lowering<'a> {
    program: &'a Program,
    /// The definition whose type parameters are in scope.
    owner: DefId,
    scope: DefId,
    cfg: Cfg,
    /// In a body, where `_` is to be inferred.
    table: Option<&'a mut Table>,
    opaques: u32,
    expansions: u32,
}

impl<'a> Lowering<'a> {
    pub fn of_item(program: &'a Program, owner: DefId) -> Self {
        let def = &program.defs()[owner];
        Self {
            program,
            owner,
            scope: def.scope,
            cfg: def.cfg,
            table: None,
            opaques: 0,
            expansions: 0,
        }
    }

    pub fn in_body(
        program: &'a Program,
        owner: DefId,
        scope: DefId,
        cfg: Cfg,
        table: &'a mut Table,
    ) -> Self {
        Self {
            scope,
            cfg,
            table: Some(table),
            ..Self::of_item(program, owner)
        }
    }

    fn placeholder(&mut self) -> Ty {
        self.table
            .as_mut()
            .map_or(Ty::UNKNOWN, |table| table.variable())
    }

    pub fn ty(&mut self, written: &TypeRef) -> Ty {
        match written {
            TypeRef::Path(path) => self.path(path, path.segments.len(), Position::Type),
            TypeRef::Reference(mutability, inner) => self.ty(inner).borrowed(*mutability),
            TypeRef::Pointer(inner) => Ty::new(Head::Pointer, &[self.ty(inner)]),
            TypeRef::Array(inner) => Ty::new(Head::Array, &[self.ty(inner)]),
            TypeRef::Slice(inner) => Ty::new(Head::Slice, &[self.ty(inner)]),
            TypeRef::Tuple(items) => Ty::tuple(&self.types(items)),
            TypeRef::FnPointer(items) => Ty::new(Head::FnPointer, &self.types(items)),
            TypeRef::Dyn(bounds) => Ty::new(Head::Dyn, &self.bounds(bounds, Ty::UNKNOWN)),
            TypeRef::Impl(bounds) => self.opaque(bounds),
            TypeRef::Macro(call) if self.expansions < MAX_EXPANSIONS => {
                let is_outermost = self.expansions == 0;
                self.expansions += 1;
                let expansion = self.program.defs().expand_type(self.scope, call);
                let ty = match expansion {
                    Some(written) => self.ty(&written),
                    None => self.unexpanded(call),
                };
                if is_outermost {
                    self.expansions = 0;
                }
                ty
            }
            TypeRef::Macro(_) => Ty::UNKNOWN,
            TypeRef::Never => Ty::NEVER,
            TypeRef::Infer => self.placeholder(),
        }
    }

    /// A dependency's macro that is given no word, as in `Token![,]`, can't give a workspace type.
    fn unexpanded(&self, call: &MacroCall) -> Ty {
        let defs = self.program.defs();
        let meanings = defs.resolve(self.scope, &call.path, Namespace::Macros);
        match meanings.first().map(|meaning| meaning.res) {
            Some(Res::Foreign(path))
                if meanings.len() == 1 && call.tokens.identifiers().is_empty() =>
            {
                Ty::new(Head::Outside(path), &[])
            }
            _ => Ty::UNKNOWN,
        }
    }

    fn types(&mut self, written: &[TypeRef]) -> Tys {
        written.iter().map(|item| self.ty(item)).collect()
    }

    fn opaque(&mut self, bounds: &[Path]) -> Ty {
        let head = Head::Opaque(self.owner, self.opaques);
        self.opaques += 1;
        let mut args = self.bounds(bounds, Ty::UNKNOWN);
        args.insert(0, Ty::tuple(&self.program.own_params(self.owner)));
        Ty::new(head, &args)
    }

    /// The index of the type parameter that `written` is, if it is one.
    pub fn names_param(&self, written: &TypeRef) -> Option<usize> {
        let TypeRef::Path(Path {
            anchor: Anchor::Scope,
            segments,
        }) = written
        else {
            return None;
        };
        let [only] = segments.as_slice() else {
            return None;
        };
        match self.local_type(only.ident.name)?.head() {
            Head::Param(index) => Some(index as usize),
            _ => None,
        }
    }

    /// `Self` or a type parameter.
    pub fn local_type(&self, name: Name) -> Option<Ty> {
        if name != "Self" {
            return self.program.param_named(self.owner, name).map(Ty::param);
        }
        let holder = self
            .program
            .generic_parent(self.owner)
            .unwrap_or(self.owner);
        match self.program.defs()[holder].kind {
            DefKind::Trait(_) => Some(Ty::param(0)),
            DefKind::Impl(_) => Some(self.program.impl_self_type(holder)),
            DefKind::Struct(_) | DefKind::Enum(_) => Some(self.program.type_of(holder)),
            _ => None,
        }
    }

    /// The meanings of `path` that can hold here.
    pub fn meanings(&self, path: &Path, namespace: Namespace) -> Meanings {
        let mut meanings = self.program.resolve(self.scope, path, namespace);
        if meanings.len() > 1
            && meanings
                .iter()
                .any(|meaning| meaning.cfg.is_compatible_with(self.cfg))
        {
            meanings.retain(|meaning| meaning.cfg.is_compatible_with(self.cfg));
        }
        meanings
    }

    /// The type that the first `length` segments of `path` name.
    pub fn path(&mut self, path: &Path, length: usize, position: Position) -> Ty {
        let segments = &path.segments[..length];
        if let Anchor::Type(subject, as_trait) = &path.anchor {
            let subject = self.ty(subject);
            return match (as_trait, segments.split_first()) {
                (Some(as_trait), Some((first, rest))) => {
                    let bound = self.bound(as_trait, subject);
                    let projection = self.projection(Predicate { subject, bound }, first);
                    self.associated(
                        projection.unwrap_or_else(|| Ty::outside_of(&[subject, bound])),
                        rest,
                    )
                }
                _ => self.associated(subject, segments),
            };
        }
        if let (Anchor::Scope, Some((first, rest))) = (&path.anchor, segments.split_first())
            && let Some(ty) = self.local_type(first.ident.name)
        {
            if let (Some((name, rest)), true) = (rest.split_first(), first.ident.name == "Self")
                && let Some(projection) = self.of_implemented_trait(name)
            {
                return self.associated(projection, rest);
            }
            return self.associated(ty, rest);
        }
        let meanings = self.meanings(path, Namespace::Types);
        let alternatives = meanings.iter().map(|meaning| {
            let (named, rest) = segments.split_at(meaning.segments.min(length));
            let ty = self.named(
                meaning.res,
                named.last().map_or(&[], |last| &last.args),
                position,
            );
            (meaning.cfg, self.associated(ty, rest))
        });
        Ty::either(alternatives)
    }

    /// The type that a resolved name stands for.
    pub fn named(&mut self, res: Res, args: &[GenericArg], position: Position) -> Ty {
        let def = match res {
            Res::Def(def) => def,
            Res::Foreign(path) => return self.foreign(path, args),
        };
        match self.program.defs()[def].kind {
            DefKind::Struct(_) | DefKind::Enum(_) => Ty::new(
                Head::Adt(def),
                &self.arguments(def, Tys::new(), args, position),
            ),
            DefKind::Alias(_) => self.program.type_of(def).substitute(&self.arguments(
                def,
                Tys::new(),
                args,
                position,
            )),
            // Before edition 2021, `dyn` may be left out.
            DefKind::Trait(_) => Ty::new(
                Head::Dyn,
                &[self.trait_bound(def, args, Ty::UNKNOWN, position)],
            ),
            _ => Ty::UNKNOWN,
        }
    }

    fn foreign(&mut self, path: Name, args: &[GenericArg]) -> Ty {
        let args = self.plain_arguments(args);
        match self.program.lang().result {
            // By a convention that all crates keep, this is an alias of std's.
            Some(result) if last_segment(path) == "Result" && matches!(args.len(), 1 | 2) => {
                let error = args
                    .get(1)
                    .copied()
                    .unwrap_or(Ty::new(Head::Outside(path), &[]));
                Ty::new(Head::Adt(result), &[args[0], error])
            }
            _ => Ty::new(Head::Foreign(path), &args),
        }
    }

    pub fn plain_arguments(&mut self, written: &[GenericArg]) -> Tys {
        let types = written.iter().filter_map(|arg| match arg {
            GenericArg::Type(ty) | GenericArg::Binding(_, ty) => Some(self.ty(ty)),
            GenericArg::Constraint(..) => None,
        });
        types.collect()
    }

    /// `known`, followed by the arguments for the parameters that `def` itself declares.
    pub fn arguments(
        &mut self,
        def: DefId,
        mut known: Tys,
        written: &[GenericArg],
        position: Position,
    ) -> Tys {
        let program = self.program;
        let infers_all = position == Position::Expression && written.is_empty();
        let mut written = written.iter().filter_map(|arg| match arg {
            GenericArg::Type(ty) => Some(ty),
            _ => None,
        });
        for param in program
            .generics(def)
            .iter()
            .flat_map(|generics| &generics.params)
        {
            let arg = match (written.next(), &param.default) {
                (Some(ty), _) => self.ty(ty),
                (None, Some(default)) if !infers_all => {
                    let lower = || Lowering::of_item(program, def).ty(default);
                    let default = unless_circular(def, Question::Default(known.len()), lower);
                    default.map_or(Ty::UNKNOWN, |default| default.substitute(&known))
                }
                _ => self.placeholder(),
            };
            known.push(arg);
        }
        known
    }

    /// Without the markers such as `Send`, and without what cannot be resolved.
    pub fn bounds(&mut self, written: &[Path], subject: Ty) -> Tys {
        let mut bounds: Tys = written
            .iter()
            .map(|path| self.bound(path, subject))
            .collect();
        let markers = &self.program.lang().markers;
        bounds.retain(|bound| match bound.head() {
            Head::Bound(def) => !markers.contains(&def),
            head => head != Head::Unknown,
        });
        bounds
    }

    pub fn bound(&mut self, path: &Path, subject: Ty) -> Ty {
        let args = path.segments.last().map_or(&[][..], |last| &last.args);
        match self
            .meanings(path, Namespace::Types)
            .first()
            .map(|meaning| meaning.res)
        {
            Some(Res::Def(def)) if matches!(self.program.defs()[def].kind, DefKind::Trait(_)) => {
                self.trait_bound(def, args, subject, Position::Type)
            }
            Some(Res::Foreign(path)) => {
                Ty::new(Head::ForeignBound(path), &self.plain_arguments(args))
            }
            _ => Ty::UNKNOWN,
        }
    }

    fn trait_bound(
        &mut self,
        def: DefId,
        written: &[GenericArg],
        subject: Ty,
        position: Position,
    ) -> Ty {
        let mut args = self.arguments(def, Tys::from_slice(&[subject]), written, position);
        args.remove(0);
        let bare = Predicate {
            subject,
            bound: Ty::new(Head::Bound(def), &args),
        };
        for arg in written {
            let (name, value) = match arg {
                GenericArg::Type(_) => continue,
                GenericArg::Binding(ident, ty) => (ident.name, self.ty(ty)),
                GenericArg::Constraint(ident, bounds) => (ident.name, self.opaque(bounds)),
            };
            if let Some((associated, _)) = self.program.associated_type(bare, name) {
                args.push(Ty::new(Head::Binding(associated), &[value]));
            }
        }
        Ty::new(Head::Bound(def), &args)
    }

    fn projection(&mut self, predicate: Predicate, segment: &Segment) -> Option<Ty> {
        let (associated, declaring) = self
            .program
            .associated_type(predicate, segment.ident.name)?;
        let args = self.arguments(
            associated,
            declaring.trait_args(),
            &segment.args,
            Position::Type,
        );
        Some(Ty::new(Head::Projection(associated), &args))
    }

    /// `Self::Name` in an impl of a trait.
    fn of_implemented_trait(&mut self, segment: &Segment) -> Option<Ty> {
        let program = self.program;
        let holder = program.generic_parent(self.owner).unwrap_or(self.owner);
        let is_type = |&def: &DefId| matches!(&program.defs()[def].kind, DefKind::Alias(alias) if alias.ty.is_some());
        if !matches!(program.defs()[holder].kind, DefKind::Impl(_)) {
            return None;
        }
        if let Some(own) = program.members(holder, segment.ident.name).find(is_type) {
            let args = self.arguments(
                own,
                program.own_params(holder),
                &segment.args,
                Position::Type,
            );
            return Some(program.type_of(own).substitute(&args));
        }
        let header = program.impl_header(holder);
        self.projection(
            Predicate {
                subject: header.self_ty,
                bound: header.bound?,
            },
            segment,
        )
    }

    /// `ty::A::B`
    pub fn associated(&mut self, ty: Ty, segments: &[Segment]) -> Ty {
        segments.iter().fold(ty, |ty, segment| {
            let found = match ty.head() {
                Head::Param(index) => self.of_param(index as usize, segment),
                _ => self
                    .program
                    .declared_bounds(ty)
                    .into_iter()
                    .find_map(|known| self.projection(known, segment)),
            };
            found.unwrap_or_else(|| self.of_foreign_bound(ty))
        })
    }

    /// An associated type of a trait that no stub has could be anything.
    fn of_foreign_bound(&self, ty: Ty) -> Ty {
        match ty.head() {
            Head::Foreign(_) | Head::Outside(_) => Ty::outside_of(&[ty]),
            _ => Ty::UNKNOWN,
        }
    }

    /// `T::Name`. Reads the bounds as written, since lowering all of them may need this very type.
    fn of_param(&mut self, index: usize, segment: &Segment) -> Option<Ty> {
        let (program, subject) = (self.program, Ty::param(index));
        for holder in std::iter::successors(Some(self.owner), |&def| program.generic_parent(def)) {
            let mut there = Lowering::of_item(program, holder);
            let predicates = program
                .generics(holder)
                .into_iter()
                .flat_map(|generics| &generics.predicates);
            let on_param: Vec<_> = predicates
                .filter(|written| there.names_param(&written.subject) == Some(index))
                .collect();
            if index == 0 && matches!(program.defs()[holder].kind, DefKind::Trait(_)) {
                let own = program.trait_predicate(holder, &program.own_params(holder));
                if let Some(found) = self.projection(own, segment) {
                    return Some(found);
                }
            }
            for (number, path) in on_param
                .iter()
                .flat_map(|written| &written.bounds)
                .enumerate()
            {
                let question = Question::Bound(index << 16 | number);
                let bound = unless_circular(holder, question, || there.bound(path, subject));
                if let Some(found) =
                    bound.and_then(|bound| self.projection(Predicate { subject, bound }, segment))
                {
                    return Some(found);
                }
            }
        }
        None
    }
}
