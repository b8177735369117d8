//! The type of each kind of expression.

use super::Inferring;
use super::coerce::Merge;
use super::finish::Try;
use super::paths::Constructor;
use crate::resolve::lang::Scalar;
use crate::resolve::solve::Numeric;
use crate::resolve::types::last_segment;
use crate::resolve::{CallKind, Head, Namespace, Ty, Tys};
use crate::syntax::{
    ExprId, ExprKind, FormatArg, Ident, Literal, MacroTarget, Mutability, Name, Path,
};

impl Inferring<'_> {
    /// Infers `expr` and coerces it to `expected`.
    pub(super) fn check(&mut self, expr: ExprId, expected: Ty) -> Ty {
        let ty = self.expr(expr, Some(expected));
        self.coerce(expr, ty, expected);
        ty
    }

    /// `hint` is the type that the context would like; the expression may turn out to have another.
    pub(super) fn expr(&mut self, expr: ExprId, hint: Option<Ty>) -> Ty {
        if self.ahead.take_if(|ahead| *ahead == expr).is_some() {
            return self.found.expr_type(expr);
        }
        let ty = self.by_kind(expr, hint);
        self.found.expr_types[expr.0 as usize] = ty;
        ty
    }

    fn by_kind(&mut self, expr: ExprId, hint: Option<Ty>) -> Ty {
        let (body, lang) = (self.body, self.program.lang());
        match &body[expr].kind {
            ExprKind::Literal(literal) => self.literal(*literal, hint),
            ExprKind::Path(path) => self.path_value(expr, path),
            ExprKind::Call { callee, args } => self.call(expr, *callee, args, hint),
            ExprKind::MethodCall {
                receiver,
                method,
                generics,
                args,
            } => self.method_call(expr, *receiver, *method, generics, args, hint),
            ExprKind::Field { base, field } => self.field(*base, field.name),
            ExprKind::Index { base, index } => self.index(expr, *base, *index),
            ExprKind::Struct { path, fields, rest } => {
                self.struct_literal(expr, path, fields, *rest, hint)
            }
            ExprKind::Tuple(items) => self.tuple(items, hint),
            ExprKind::Array(items) => self.array(items, hint),
            ExprKind::Repeat { value, length } => {
                self.check(*length, lang.usize);
                self.array(&[*value], hint)
            }
            ExprKind::Range {
                start,
                end,
                inclusive,
            } => self.range(*start, *end, *inclusive),
            ExprKind::Borrow(mutability, place) => self.borrow(*mutability, *place, hint),
            ExprKind::Unary(op, operand) => self.unary(expr, *op, *operand, hint),
            ExprKind::Binary(op, left, right) => self.binary(expr, *op, *left, *right, false),
            ExprKind::Assign { op, place, value } => self.assign(expr, *op, *place, *value),
            ExprKind::Cast(value, written) => self.cast(*value, written, hint),
            ExprKind::Try(operand) => self.attempt(expr, *operand),
            ExprKind::Await(future) => self.awaited(expr, *future),
            ExprKind::Block(block) => self.block(block, hint),
            ExprKind::Async(inner) => self.async_block(*inner, hint),
            ExprKind::Closure {
                params,
                result,
                body,
            } => self.closure(expr, params, result.as_deref(), *body, hint),
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => self.conditional(*condition, *then, *otherwise, hint),
            ExprKind::Let { pattern, value } => {
                let ty = self.expr(*value, None);
                self.note_mutable_borrows(*pattern, *value);
                self.pattern(*pattern, ty);
                lang.bool
            }
            ExprKind::Match { value, arms } => self.matching(*value, arms, hint),
            ExprKind::Loop { label, body } => self.endless_loop(*label, *body, hint),
            ExprKind::While {
                label,
                condition,
                body,
            } => self.while_loop(*label, *condition, *body),
            ExprKind::For {
                label,
                pattern,
                iterable,
                body,
            } => self.for_loop(expr, *label, *pattern, *iterable, *body),
            ExprKind::Break { label, value } => self.break_out(*label, *value),
            ExprKind::Continue { .. } => Ty::NEVER,
            ExprKind::Return(value) => {
                match value {
                    Some(value) => drop(self.check(*value, self.returns)),
                    None => drop(self.solver.unify(self.returns, Ty::UNIT)),
                }
                Ty::NEVER
            }
            ExprKind::Underscore => self.variable(),
            ExprKind::Conditional(cfg, inner) => self.under(*cfg, |this| this.expr(*inner, hint)),
            ExprKind::CfgTest(_) => lang.bool,
            ExprKind::Macro { used, expansion } => {
                let ty = self.expr(*expansion, hint);
                match (used.target, &body[*expansion].kind) {
                    (MacroTarget::Unknown(path), ExprKind::Opaque { found, .. }) => {
                        self.unknown_macro(path, found)
                    }
                    _ => ty,
                }
            }
            ExprKind::Format(args) => self.format(args),
            ExprKind::Operands { operands, result } => {
                self.each(operands);
                self.written_type(result)
            }
            ExprKind::Logged(args) => {
                self.each(args);
                Ty::UNIT
            }
            ExprKind::Select { arms, otherwise } => self.select(arms, *otherwise, hint),
            ExprKind::Opaque { found, .. } => {
                self.scoped(|this| this.each(found));
                Ty::UNKNOWN
            }
        }
    }

    fn each(&mut self, exprs: &[ExprId]) {
        for &expr in exprs {
            self.expr(expr, None);
        }
    }

    /// A dependency's macro that is given nothing of the workspace's can't give one of its types.
    fn unknown_macro(&mut self, path: Name, found: &[ExprId]) -> Ty {
        let inputs: Tys = found
            .iter()
            .map(|&expr| self.found.expr_type(expr))
            .collect();
        let result = self.solver.outside(path, &inputs);
        if path.contains("::") && result.args().is_empty() {
            result
        } else {
            Ty::UNKNOWN
        }
    }

    pub(super) fn literal(&mut self, literal: Literal, hint: Option<Ty>) -> Ty {
        let lang = self.program.lang();
        let (numeric, scalar, default) = match literal {
            Literal::Int(_, Some(suffix)) | Literal::Float(_, Some(suffix)) => {
                return lang.suffixed(suffix);
            }
            Literal::Int(..) => (Numeric::Integer, Scalar::Integer, lang.i32),
            Literal::Float(..) => (Numeric::Float, Scalar::Float, lang.f64),
            Literal::Bool(_) => return lang.bool,
            Literal::Char => return lang.char,
            Literal::Byte => return lang.u8,
            Literal::Str => return lang.str.borrowed(Mutability::Shared),
            Literal::ByteStr => {
                return Ty::new(Head::Array, &[lang.u8]).borrowed(Mutability::Shared);
            }
            Literal::CStr => return lang.c_str.borrowed(Mutability::Shared),
        };
        let hinted = hint
            .map(|hint| self.solver.table.shallow(hint))
            .filter(|&hint| lang.scalar(hint) == Some(scalar));
        hinted.unwrap_or_else(|| self.solver.table.number(numeric, default))
    }

    /// The arguments of the hint, if it has one of these heads.
    fn hinted_args(&self, hint: Option<Ty>, fits: impl Fn(Head) -> bool) -> &'static [Ty] {
        hint.map(|hint| self.solver.table.shallow(hint))
            .filter(|hint| fits(hint.head()))
            .map_or(&[], Ty::args)
    }

    fn tuple(&mut self, items: &[ExprId], hint: Option<Ty>) -> Ty {
        let hints = self.hinted_args(hint, |head| head == Head::Tuple);
        let types = items.iter().enumerate().map(|(position, &item)| {
            let mut merge = Merge::new(hints.get(position).copied());
            self.branch(&mut merge, item);
            merge.ty()
        });
        Ty::tuple(&types.collect::<Tys>())
    }

    fn array(&mut self, items: &[ExprId], hint: Option<Ty>) -> Ty {
        let hint = self
            .hinted_args(hint, |head| matches!(head, Head::Array | Head::Slice))
            .first()
            .copied();
        let mut merge = Merge::new(hint);
        for &item in items {
            self.branch(&mut merge, item);
        }
        let element = if items.is_empty() {
            self.variable()
        } else {
            merge.ty()
        };
        Ty::new(Head::Array, &[element])
    }

    fn range(&mut self, start: Option<ExprId>, end: Option<ExprId>, inclusive: bool) -> Ty {
        let mut args = Tys::new();
        for bound in start.into_iter().chain(end) {
            if args.is_empty() {
                args.push(self.variable());
            }
            self.check(bound, args[0]);
        }
        let def = self
            .program
            .lang()
            .range(start.is_some(), end.is_some(), inclusive);
        def.map_or(Ty::UNKNOWN, |def| Ty::new(Head::Adt(def), &args))
    }

    fn borrow(&mut self, mutability: Mutability, place: ExprId, hint: Option<Ty>) -> Ty {
        if mutability == Mutability::Mutable {
            self.mutated.push(place);
        }
        let hint = self
            .hinted_args(hint, |head| matches!(head, Head::Reference(_)))
            .first()
            .copied();
        self.expr(place, hint).borrowed(mutability)
    }

    fn cast(&mut self, value: ExprId, written: &crate::syntax::TypeRef, hint: Option<Ty>) -> Ty {
        let is_scalar = |&ty: &Ty| self.program.lang().scalar(ty).is_some();
        let target = match (written, hint.filter(is_scalar)) {
            (crate::syntax::TypeRef::Infer, Some(wanted)) => wanted,
            _ => self.written_type(written),
        };
        match self.program.lang().scalar(target) {
            Some(_) => self.expr(value, None),
            None => self.check(value, target),
        };
        target
    }

    fn field(&mut self, base: ExprId, name: Name) -> Ty {
        let ty = self.expr(base, None);
        self.field_of(base, ty, name)
    }

    fn field_of(&mut self, base: ExprId, ty: Ty, name: Name) -> Ty {
        let steps = self.autoderef(ty);
        for (taken, &step) in steps.iter().enumerate() {
            if let Some(found) = self.own_field(step, name) {
                self.record_derefs(base, &steps[..taken]);
                return self.solver.normalize(found);
            }
        }
        let last = steps[steps.len() - 1];
        if last.head() == Head::Either {
            let each: Vec<_> = last
                .alternatives()
                .map(|(cfg, one)| (cfg, self.field_of(base, one, name)))
                .collect();
            return Ty::either(each);
        }
        // A dependency's type may hand out a field of a type that it carries.
        let mut inputs = Tys::from_slice(&[last]);
        for &carried in self.solver.vague_from(&[last]).args() {
            inputs.extend(
                self.autoderef(carried)
                    .into_iter()
                    .filter_map(|step| self.own_field(step, name)),
            );
        }
        match last.adt() {
            Some(def) if self.program.defs().is_stub(def) => {
                self.solver.outside(self.outside_path(def, name), &inputs)
            }
            Some(_) => Ty::UNKNOWN,
            None => self.solver.vague_from(&inputs),
        }
    }

    fn own_field(&self, ty: Ty, name: Name) -> Option<Ty> {
        if ty.head() == Head::Tuple {
            return ty.args().get(name.parse::<usize>().ok()?).copied();
        }
        let (def, defs) = (ty.adt()?, self.program.defs());
        let module = defs
            .ancestors(def)
            .find(|&holder| matches!(defs[holder].kind, crate::resolve::DefKind::Module))?;
        let visible = |field: &crate::syntax::Field| {
            !matches!(field.visibility, crate::syntax::Visibility::Private)
                || defs.is_within(self.scope, module)
        };
        let field = self.declared_field(def, name, visible)?;
        Some(field.substitute(ty.args()))
    }

    /// The type of a field of a struct or variant, with its `cfg` alternatives.
    pub(super) fn declared_field(
        &self,
        def: crate::resolve::DefId,
        name: Name,
        fits: impl Fn(&crate::syntax::Field) -> bool,
    ) -> Option<Ty> {
        let fields = self
            .program
            .fields(def)?
            .list
            .iter()
            .zip(self.program.field_types(def));
        let mut named = fields
            .filter(|(field, _)| {
                field.ident.name == name
                    && fits(field)
                    && field.cfg.is_compatible_with(self.solver.cfg)
            })
            .map(|(field, &ty)| (field.cfg, ty))
            .peekable();
        named.peek().is_some().then(|| Ty::either(named))
    }

    fn struct_literal(
        &mut self,
        expr: ExprId,
        path: &Path,
        fields: &[(Ident, ExprId)],
        rest: Option<ExprId>,
        hint: Option<Ty>,
    ) -> Ty {
        let constructor = self.constructor(path, Namespace::Types);
        self.found.expr_referents[expr.0 as usize] = constructor.referent();
        let Constructor::Known(def, args) = constructor else {
            let values: Vec<ExprId> = fields.iter().map(|&(_, value)| value).chain(rest).collect();
            return self.vague_call(constructor.origin(), Tys::new(), &values);
        };
        let ty = self.program.type_of(def).substitute(&args);
        if let Some(hint) = hint.filter(|&hint| {
            ty.has_variable() && self.solver.table.shallow(hint).head() == ty.head()
        }) {
            self.solver.unify(ty, hint);
        }
        self.solver.require_bounds(def, &args);
        for &(ident, value) in fields {
            let declared = self
                .declared_field(def, ident.name, |_| true)
                .unwrap_or(Ty::UNKNOWN);
            let expected = self.solver.normalize(declared.substitute(&args));
            self.check(value, expected);
        }
        if let Some(rest) = rest {
            self.check(rest, ty);
        }
        ty
    }

    /// `operand?`
    fn attempt(&mut self, expr: ExprId, operand: ExprId) -> Ty {
        let ty = self.expr(operand, None);
        let (ty, lang) = (self.structure(ty), self.program.lang());
        let (value, error) = match ty.head() {
            Head::Adt(def) if Some(def) == lang.option => return ty.arg(0),
            Head::Adt(def) if Some(def) == lang.control_flow => return ty.arg(1),
            _ => self.value_and_error(ty),
        };
        self.tries.push(Try {
            expr,
            error,
            returns: self.returns,
            cfg: self.cfg,
        });
        value
    }

    /// What `?` makes of a `Result`, or of a `Poll` around one.
    pub(super) fn value_and_error(&mut self, ty: Ty) -> (Ty, Ty) {
        let (ty, lang) = (self.structure(ty), self.program.lang());
        match ty.head() {
            Head::Adt(def) if Some(def) == lang.result => (ty.arg(0), ty.arg(1)),
            Head::Adt(def) if [lang.poll_result, lang.option].contains(&Some(def)) => {
                let (value, error) = self.value_and_error(ty.arg(0));
                (Ty::new(ty.head(), &[value]), error)
            }
            Head::Foreign(path)
                if last_segment(path).ends_with("Result") && !ty.args().is_empty() =>
            {
                (ty.arg(0), self.solver.vague_from(&[ty]))
            }
            _ => (self.solver.vague_from(&[ty]), self.solver.vague_from(&[ty])),
        }
    }

    fn awaited(&mut self, expr: ExprId, future: ExprId) -> Ty {
        let (ty, lang) = (self.expr(future, None), self.program.lang());
        let ty = self.settled(ty);
        if let Head::Adt(_) = ty.head() {
            let polled = self
                .solver
                .sibling_type(lang.into_future, "IntoFuture", &[ty]);
            self.record_implicit(expr, CallKind::Await, lang.into_future, &[ty]);
            self.record_implicit(expr, CallKind::Await, lang.poll, &[polled]);
        }
        self.solver.output_of(ty)
    }

    fn format(&mut self, args: &[FormatArg]) -> Ty {
        let lang = self.program.lang();
        for arg in args {
            let ty = self.expr(arg.value, None);
            for &name in &arg.traits {
                self.record_implicit(arg.value, CallKind::Format, lang.format(name), &[ty]);
            }
        }
        lang.arguments
    }
}
