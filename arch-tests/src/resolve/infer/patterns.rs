//! Patterns: what they name, and the types of what they bind.

use super::paths::{Constructor, is_capitalised};
use super::{Inferring, Item, Local};
use crate::resolve::{DefKind, Head, Namespace, Referent, Res, Ty, Tys};
use crate::syntax::{
    Anchor, ExprId, Ident, Literal, Mutability, PatId, PatKind, Path, Segment, Shape,
};

/// How a name binds by default: by reference, once the pattern has gone through one.
type Mode = Option<Mutability>;

impl Inferring<'_> {
    /// A `ref mut` in a pattern borrows mutably the place that is matched.
    pub(super) fn note_mutable_borrows(&mut self, pattern: PatId, place: ExprId) {
        let body = self.body;
        match body[pattern].kind {
            PatKind::Name {
                by_ref: Some(Mutability::Mutable),
                ..
            } => self.mutated.push(place),
            _ => body.for_each_subpattern(pattern, |inner| self.note_mutable_borrows(inner, place)),
        }
    }

    /// Matches `pattern` against a value of type `ty`, and brings its bindings into scope.
    pub(super) fn pattern(&mut self, pattern: PatId, ty: Ty) {
        self.subpattern(pattern, ty, None);
    }

    fn subpattern(&mut self, pattern: PatId, mut ty: Ty, mut mode: Mode) {
        let kind = &self.body[pattern].kind;
        let as_path = match kind {
            PatKind::Name {
                ident,
                by_ref: None,
                is_mut: false,
                sub: None,
            } if self.names_item(*ident) => Some(Path {
                anchor: Anchor::Scope,
                segments: smallvec::smallvec![Segment {
                    ident: *ident,
                    args: Box::default(),
                }],
            }),
            _ => None,
        };
        let keeps_references = matches!(
            kind,
            PatKind::Name { .. }
                | PatKind::Reference(_)
                | PatKind::Or(_)
                | PatKind::Wildcard
                | PatKind::Rest
                | PatKind::Literal(Literal::Str | Literal::ByteStr)
        );
        if as_path.is_some() || !keeps_references {
            ty = self.settled(ty);
            while let Head::Reference(mutability) = self.solver.narrow(ty).head() {
                mode = Some(
                    mode.filter(|&outer| outer == Mutability::Shared)
                        .unwrap_or(mutability),
                );
                ty = self.settled(self.solver.narrow(ty).arg(0));
            }
        }
        self.found.pat_types[pattern.0 as usize] = ty;
        if let Some(path) = &as_path {
            return self.value_pattern(pattern, path, ty);
        }
        match kind {
            PatKind::Wildcard | PatKind::Rest | PatKind::Unknown => {}
            PatKind::Name {
                ident,
                by_ref,
                is_mut,
                sub,
            } => {
                let reference = by_ref.or(mode.filter(|_| !is_mut));
                self.bind(pattern, *ident, ty, reference);
                if let Some(sub) = sub {
                    self.subpattern(*sub, ty, mode);
                }
            }
            PatKind::Path(path) => self.value_pattern(pattern, path, ty),
            PatKind::Range(bounds) => bounds
                .iter()
                .for_each(|bound| self.value_pattern(pattern, bound, ty)),
            PatKind::TupleStruct { path, fields } => {
                let constructor = self.constructor_pattern(pattern, path, Namespace::Values, ty);
                let types: Tys = match &constructor {
                    Constructor::Known(def, args) => self
                        .program
                        .field_types(*def)
                        .iter()
                        .map(|field| self.solver.normalize(field.substitute(args)))
                        .collect(),
                    _ => Tys::from_elem(self.vague_part(&constructor, ty), fields.len()),
                };
                self.in_order(fields, &types, mode);
            }
            PatKind::Struct { path, fields } => {
                let constructor = self.constructor_pattern(pattern, path, Namespace::Types, ty);
                for &(ident, field) in fields {
                    let declared = match &constructor {
                        Constructor::Known(def, args) => self
                            .declared_field(*def, ident.name, |_| true)
                            .map(|field| field.substitute(args)),
                        _ => None,
                    };
                    let field_ty = declared.map_or(self.vague_part(&constructor, ty), |declared| {
                        self.solver.normalize(declared)
                    });
                    self.subpattern(field, field_ty, mode);
                }
            }
            PatKind::Tuple(items) => self.tuple_pattern(items, ty, mode),
            PatKind::Slice(items) => self.slice_pattern(items, ty, mode),
            PatKind::Or(cases) => self.or_pattern(cases, ty, mode),
            PatKind::Reference(inner) => {
                let known = self.structure(ty);
                let pointee = if let Head::Reference(_) = known.head() {
                    known.arg(0)
                } else {
                    self.solver.vague_from(&[known])
                };
                self.subpattern(*inner, pointee, None);
            }
            PatKind::Literal(literal) => {
                if self.solver.table.numeric(ty).is_some() {
                    let own = self.literal(*literal, Some(ty));
                    self.solver.unify(own, ty);
                }
            }
        }
    }

    /// Whether a lone name is a constant or a unit struct or variant, and so binds nothing.
    fn names_item(&self, ident: Ident) -> bool {
        let defs = self.program.defs();
        let meanings = defs.resolve_name(self.scope, ident.name, Namespace::Values);
        meanings.iter().any(|meaning| match meaning.res {
            Res::Def(def) => {
                matches!(defs[def].kind, DefKind::Const(_))
                    || self
                        .program
                        .fields(def)
                        .is_some_and(|fields| fields.shape == Shape::Unit)
            }
            Res::Foreign(_) => is_capitalised(&ident.name),
        }) || (meanings.is_empty() && is_capitalised(&ident.name))
    }

    fn bind(&mut self, pattern: PatId, ident: Ident, mut ty: Ty, reference: Mode) {
        if ty.is_vague() {
            // A later use may settle it.
            let open = self.variable();
            self.solver.blur(open, ty);
            ty = open;
        }
        let ty = reference.map_or(ty, |mutability| ty.borrowed(mutability));
        self.found.pat_types[pattern.0 as usize] = ty;
        self.found.pat_referents[pattern.0 as usize] = Referent::Local(pattern);
        self.locals.push(Local {
            ident,
            binding: pattern,
            ty,
            cfg: self.cfg,
            scope: self.scope,
        });
    }

    fn value_pattern(&mut self, pattern: PatId, path: &Path, ty: Ty) {
        let items = self.items(path);
        let referent = self.referent(&items, false);
        self.found.pat_referents[pattern.0 as usize] = if referent == Referent::Function {
            Referent::None
        } else {
            referent
        };
        if let (Some((_, item @ Item::Def(..))), Referent::Constructor(_)) =
            (items.first(), referent)
        {
            let own = self.value_type(item, &[]);
            self.solver.unify(own, ty);
        }
    }

    fn constructor_pattern(
        &mut self,
        pattern: PatId,
        path: &Path,
        namespace: Namespace,
        ty: Ty,
    ) -> Constructor {
        let constructor = self.constructor(path, namespace);
        self.found.pat_referents[pattern.0 as usize] = constructor.referent();
        if let Constructor::Known(def, args) = &constructor {
            let own = self.program.type_of(*def).substitute(args);
            if !self.solver.unify(own, ty) {
                self.solver.blur(own, self.solver.vague_from(&[ty]));
            }
        }
        constructor
    }

    /// A part of a value of type `ty`, whose constructor has no such field that is known.
    fn vague_part(&self, constructor: &Constructor, ty: Ty) -> Ty {
        let origin = match constructor {
            Constructor::Known(def, _) if self.program.defs().is_stub(*def) => {
                Some(self.outside_path(*def, "_".into()))
            }
            _ => constructor.origin(),
        };
        origin.map_or(Ty::UNKNOWN, |origin| self.solver.outside(origin, &[ty]))
    }

    fn is_rest(&self, pattern: PatId) -> bool {
        match self.body[pattern].kind {
            PatKind::Name { sub: Some(sub), .. } => self.is_rest(sub),
            ref kind => matches!(kind, PatKind::Rest),
        }
    }

    /// Matches patterns against types by position; those after a `..` count from the end.
    fn in_order(&mut self, patterns: &[PatId], types: &[Ty], mode: Mode) {
        let rest = patterns
            .iter()
            .position(|&pattern| self.is_rest(pattern))
            .unwrap_or(patterns.len());
        for (position, &pattern) in patterns.iter().enumerate() {
            let index = if position <= rest {
                Some(position)
            } else {
                (types.len() + position).checked_sub(patterns.len())
            };
            self.subpattern(
                pattern,
                index
                    .and_then(|index| types.get(index))
                    .copied()
                    .unwrap_or(Ty::UNKNOWN),
                mode,
            );
        }
    }

    fn tuple_pattern(&mut self, items: &[PatId], ty: Ty, mode: Mode) {
        let known = self.structure(ty);
        let types = match known.head() {
            Head::Tuple => known.args().into(),
            Head::Variable(_) if !items.iter().any(|&item| self.is_rest(item)) => {
                let types = self.variables(items.len());
                self.solver.unify(Ty::tuple(&types), known);
                types
            }
            _ => Tys::from_elem(self.solver.vague_from(&[known]), items.len()),
        };
        self.in_order(items, &types, mode);
    }

    fn slice_pattern(&mut self, items: &[PatId], ty: Ty, mode: Mode) {
        let known = self.structure(ty);
        let element = if let Head::Array | Head::Slice = known.head() {
            known.arg(0)
        } else {
            self.solver.vague_from(&[known])
        };
        for &item in items {
            self.subpattern(
                item,
                if self.is_rest(item) {
                    Ty::new(Head::Slice, &[element])
                } else {
                    element
                },
                mode,
            );
        }
    }

    /// Each case binds the same names, and those of the first stand for all.
    fn or_pattern(&mut self, cases: &[PatId], ty: Ty, mode: Mode) {
        let start = self.locals.len();
        let Some((&first, others)) = cases.split_first() else {
            return;
        };
        self.subpattern(first, ty, mode);
        let end = self.locals.len();
        for &case in others {
            self.subpattern(case, ty, mode);
            for again in self.locals.split_off(end) {
                if let Some(first) = self.locals[start..]
                    .iter()
                    .find(|local| local.ident.name == again.ident.name)
                {
                    self.found.pat_referents[again.binding.0 as usize] =
                        Referent::Local(first.binding);
                    self.solver.unify(first.ty, again.ty);
                }
            }
        }
    }
}
