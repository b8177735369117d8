//! Calls of functions, methods and values, and their arguments.

use super::finish::Postponed;
use super::{Inferring, Item, Items};
use crate::resolve::solve::Callable;
use crate::resolve::{CallKind, DefKind, Head, Referent, Ty, Tys};
use crate::syntax::{Cfg, ExprId, ExprKind, GenericArg, Ident, Mutability, Name, UnaryOp};

impl Inferring<'_> {
    pub(super) fn call(
        &mut self,
        expr: ExprId,
        callee: ExprId,
        args: &[ExprId],
        hint: Option<Ty>,
    ) -> Ty {
        let ty = match &self.body[callee].kind {
            ExprKind::Path(path) if self.local(path).is_none() => {
                self.passes_self = args.first().is_some_and(|&first| self.is_self(first));
                let items = self.items(path);
                self.passes_self = false;
                let items = self.by_first_argument(path, items, args.first().copied());
                let is_constant = |item: &Item| matches!(item, Item::Def(def, _) if matches!(self.program.defs()[*def].kind, DefKind::Const(_)));
                match path.segments.last() {
                    Some(last)
                        if !items.iter().any(|(_, item)| is_constant(item))
                            && self.hygienic_local(path, &items).is_none() =>
                    {
                        let inputs = self.named_types(path, &items);
                        self.found.expr_referents[callee.0 as usize] = self.referent(&items, true);
                        if let Some((_, Item::Def(def, args))) = items.first() {
                            self.found.expr_types[callee.0 as usize] =
                                Ty::new(Head::FnItem(*def), args);
                        }
                        return self.apply(expr, last.ident, &items, inputs, args, hint);
                    }
                    _ => self.expr(callee, None),
                }
            }
            _ => self.expr(callee, None),
        };
        let steps = self.autoderef(ty);
        match steps
            .iter()
            .enumerate()
            .find_map(|(taken, &step)| Some((taken, self.solver.callable(step)?)))
        {
            Some((taken, callable)) => {
                self.record_derefs(callee, &steps[..taken]);
                self.arguments(&callable.params, callable.result, args, hint);
                callable.result
            }
            None => {
                let origin = self.origin_of(ty);
                self.vague_call(origin, Tys::from_slice(&[ty]), args)
            }
        }
    }

    pub(super) fn origin_of(&self, ty: Ty) -> Option<Name> {
        match self.solver.vague_from(&[ty]).head() {
            Head::Outside(origin) => Some(origin),
            _ => None,
        }
    }

    pub(super) fn method_call(
        &mut self,
        expr: ExprId,
        receiver: ExprId,
        method: Ident,
        generics: &[GenericArg],
        args: &[ExprId],
        hint: Option<Ty>,
    ) -> Ty {
        let ty = self.expr(receiver, None);
        self.passes_self = self.is_self(receiver);
        let items = self.method(receiver, ty, method.name, generics, args.len());
        self.passes_self = false;
        if ty.has_variable()
            && items
                .iter()
                .all(|(_, item)| matches!(item, Item::Guess(_) | Item::OnOutside(_)))
        {
            self.postponed.push(Postponed {
                expr,
                scope: self.scope,
                cfg: self.cfg,
            });
        }
        let mut inputs = Tys::new();
        if items.iter().any(|(_, item)| !matches!(item, Item::Def(..))) {
            inputs = self.lowering().plain_arguments(generics);
            inputs.extend(self.exposed_by(self.solver.table.finish(ty).peeled()));
            inputs.push(ty);
        }
        if let Some((_, Item::Def(def, _))) = items.first()
            && self
                .program
                .signature(*def)
                .params
                .first()
                .is_some_and(|own| own.head() == Head::Reference(Mutability::Mutable))
        {
            self.mutated.push(receiver);
        }
        let result = self.apply(expr, method, &items, inputs, args, hint);
        if result.is_vague() {
            self.chosen_by_caller(expr, ty, method.name, generics)
                .unwrap_or(result)
        } else {
            result
        }
    }

    /// Records the call and checks its arguments. `inputs` are the types that the callee is given
    /// besides them, which matter if it is not known.
    fn apply(
        &mut self,
        expr: ExprId,
        ident: Ident,
        items: &Items,
        mut inputs: Tys,
        args: &[ExprId],
        hint: Option<Ty>,
    ) -> Ty {
        if !matches!(self.referent(items, true), Referent::Constructor(_)) {
            self.record_items(expr, ident, CallKind::Written, items);
        }
        let receivers = usize::from(matches!(self.body[expr].kind, ExprKind::MethodCall { .. }));
        let mut callables = smallvec::SmallVec::<[(Cfg, Callable); 1]>::new();
        for (cfg, item) in items {
            if let Item::Def(def, args) = item {
                self.solver.require_bounds(*def, args);
                let mut callable = self.solver.signature_of(*def, args);
                callable
                    .params
                    .drain(..receivers.min(callable.params.len()));
                callables.push((*cfg, callable));
            }
        }
        let Some(((_, first), others)) = callables.split_first() else {
            let origin = match items.first() {
                Some((_, Item::Foreign(path))) => Some(*path),
                Some((_, Item::OnOutside(origin))) => Some(*origin),
                Some((_, Item::Guess(candidates))) => self.guessed_results(candidates, &mut inputs),
                _ => None,
            };
            return self.vague_call(origin, inputs, args);
        };
        self.arguments(&first.params, first.result, args, hint);
        if others.is_empty() {
            return first.result;
        }
        for (_, other) in others {
            for (&theirs, &ours) in other.params.iter().zip(&first.params) {
                self.solver.unify(theirs, ours);
            }
            self.solver.unify(other.result, first.result);
        }
        self.solver.settle();
        Ty::either(
            callables
                .iter()
                .map(|(cfg, callable)| (*cfg, self.solver.table.resolve(callable.result))),
        )
    }

    fn is_self(&self, expr: ExprId) -> bool {
        match &self.body[expr].kind {
            &ExprKind::Borrow(_, inner) | &ExprKind::Unary(UnaryOp::Deref, inner) => {
                self.is_self(inner)
            }
            ExprKind::Path(path) => {
                matches!(path.segments.as_slice(), [only] if only.ident.name == "self")
            }
            _ => false,
        }
    }

    pub(super) fn is_closure(&self, expr: ExprId) -> bool {
        match self.body[expr].kind {
            ExprKind::Borrow(_, inner) => self.is_closure(inner),
            ref kind => matches!(kind, ExprKind::Closure { .. }),
        }
    }

    /// Closures come last, since the other arguments may settle their parameters.
    fn closures_last(&self, args: &[ExprId]) -> smallvec::SmallVec<[usize; 8]> {
        let mut order: smallvec::SmallVec<[usize; 8]> = (0..args.len()).collect();
        order.sort_by_key(|&position| self.is_closure(args[position]));
        order
    }

    fn arguments(&mut self, params: &[Ty], result: Ty, args: &[ExprId], hint: Option<Ty>) {
        let hints = self.parameter_hints(params, result, hint);
        for position in self.closures_last(args) {
            let (arg, param) = (
                args[position],
                params.get(position).copied().unwrap_or(Ty::UNKNOWN),
            );
            let hint = hints.get(position).copied().unwrap_or(param);
            let ty = self.expr(arg, Some(hint));
            let follows_hint = hint != param
                && self.is_sized_and_known(hint)
                && self.coerce(arg, ty, hint)
                && self.solver.unify(param, hint);
            if !follows_hint {
                self.coerce(arg, ty, param);
            }
        }
    }

    /// What the parameters would be if the result were what the context would like.
    fn parameter_hints(&mut self, params: &[Ty], result: Ty, hint: Option<Ty>) -> Tys {
        let is_useful = |&hint: &Ty| {
            result.has_variable()
                && params.iter().any(|param| param.has_variable())
                && !self.solver.is_open(hint)
        };
        let Some(hint) = hint.filter(is_useful) else {
            return Tys::new();
        };
        self.solver
            .trial(|solver| match solver.unify(result, hint) {
                true => params
                    .iter()
                    .map(|&param| solver.table.resolve(param))
                    .collect(),
                false => Tys::new(),
            })
    }

    /// Infers the arguments of a callee without a signature. Its result is vague: from the
    /// dependency's item `origin`, or simply unknown.
    pub(super) fn vague_call(
        &mut self,
        origin: Option<Name>,
        mut inputs: Tys,
        args: &[ExprId],
    ) -> Ty {
        let vague = |this: &Self, inputs: &[Ty]| {
            origin.map_or(Ty::UNKNOWN, |origin| this.solver.outside(origin, inputs))
        };
        let given = inputs.len();
        for position in self.closures_last(args) {
            let hint = self.is_closure(args[position]).then(|| {
                self.solver.settle();
                vague(self, &inputs)
            });
            inputs.push(self.expr(args[position], hint));
        }
        self.solver.settle();
        for (position, &input) in inputs.iter().enumerate() {
            let is_lent =
                self.solver.table.shallow(input).head() == Head::Reference(Mutability::Mutable);
            if position < given || is_lent {
                self.solver.feed(input, &inputs);
            }
        }
        let result = vague(self, &inputs);
        for &arg in &inputs[given..] {
            self.solver.blur(arg, result);
        }
        result
    }
}
