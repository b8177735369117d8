//! Local type inference for one body: enough of the compiler's to say what each call calls.
//!
//! The code is taken to compile, so nothing here is an error. What can't be worked out stays
//! vague, and a call on it is a guess.

mod calls;
mod closures;
mod coerce;
mod control;
mod exprs;
mod extensions;
mod finish;
mod operators;
mod paths;
mod patterns;
mod probe;
#[cfg(test)]
mod tests;
mod unresolved;

use smallvec::{SmallVec, smallvec};

use super::solve::Solver;
use super::types::Lowering;
use super::{
    Call, CallKind, Callee, DefId, DefKind, Head, Inference, Instance, Predicate, Program,
    Referent, Ty, Tys,
};
use crate::syntax::{Body, Cfg, ExprId, Ident, Name, PatId};
use crate::workspace::Span;

#[derive(Clone, Copy)]
struct Local {
    ident: Ident,
    binding: PatId,
    ty: Ty,
    cfg: Cfg,
    scope: DefId,
}

/// What a path or a method's name leads to.
#[derive(Clone)]
enum Item {
    /// With all of its type arguments.
    Def(DefId, Tys),
    Foreign(Name),
    /// A method of something that this item of a dependency gave.
    OnOutside(Name),
    Guess(Vec<DefId>),
}

/// Several only as `cfg` alternatives.
type Items = SmallVec<[(Cfg, Item); 1]>;

fn only(item: Item) -> Items {
    smallvec![(Cfg::ALWAYS, item)]
}

struct Inferring<'a> {
    program: &'a Program,
    body: &'a Body,
    owner: DefId,
    /// The trait of the impl that holds `owner`.
    implemented: Option<DefId>,
    solver: Solver<'a>,
    found: Inference,
    scope: DefId,
    /// What the code at hand stands under, within the body.
    cfg: Cfg,
    locals: Vec<Local>,
    breakables: Vec<control::Breakable>,
    /// The result of the function, closure or async block at hand.
    returns: Ty,
    /// Each `?`, with its operand's error and the result that it returns to.
    tries: Vec<finish::Try>,
    /// The method calls whose receivers were not known when they were met.
    postponed: Vec<finish::Postponed>,
    /// The call being looked up has the function's own `self` as its receiver.
    passes_self: bool,
    /// An argument that was inferred before its call was known.
    ahead: Option<ExprId>,
    /// The places that are written to or borrowed mutably.
    mutated: Vec<ExprId>,
}

pub(super) fn infer(program: &Program, owner: DefId, body: &Body) -> Inference {
    let def = &program.defs()[owner];
    let assumed = program
        .predicates(owner)
        .iter()
        .flat_map(|&predicate| program.with_supertraits(predicate));
    let mut inferring = Inferring {
        program,
        body,
        owner,
        implemented: program.generic_parent(owner).and_then(|holder| {
            match program.impl_header(holder).bound?.head() {
                Head::Bound(def) => Some(def),
                _ => None,
            }
        }),
        solver: Solver::new(program, assumed.collect(), def.cfg),
        found: Inference {
            expr_types: vec![Ty::UNKNOWN; body.exprs.len()],
            pat_types: vec![Ty::UNKNOWN; body.pats.len()],
            expr_referents: vec![Referent::None; body.exprs.len()],
            pat_referents: vec![Referent::None; body.pats.len()],
            calls: Vec::with_capacity(body.exprs.len() / 2),
            ..Inference::default()
        },
        scope: def.scope,
        cfg: Cfg::ALWAYS,
        locals: Vec::with_capacity(body.pats.len()),
        breakables: Vec::new(),
        returns: Ty::UNKNOWN,
        tries: Vec::new(),
        postponed: Vec::new(),
        passes_self: false,
        ahead: None,
        mutated: Vec::new(),
    };
    inferring.whole_body();
    inferring.finish()
}

impl Inferring<'_> {
    fn whole_body(&mut self) {
        self.solver.normalize_assumptions();
        let (params, result) = match self.program.defs()[self.owner].kind {
            DefKind::Function(_) => {
                let signature = self.program.signature(self.owner);
                (signature.params.as_slice(), signature.result)
            }
            _ => (&[][..], self.program.type_of(self.owner)),
        };
        for (position, &pattern) in self.body.params.iter().enumerate() {
            let ty = self
                .solver
                .normalize(params.get(position).copied().unwrap_or(Ty::UNKNOWN));
            self.pattern(pattern, ty);
        }
        let result = self.unhide(result);
        self.returns = self.solver.normalize(result);
        self.check(self.body.root, self.returns);
    }

    /// Within its own function, an `impl Trait` is a type to be inferred.
    fn unhide(&mut self, ty: Ty) -> Ty {
        let ty = ty.map_args(|arg| self.unhide(arg));
        let Head::Opaque(def, number) = ty.head() else {
            return ty;
        };
        if def != self.owner {
            return ty;
        }
        let subject = self.variable();
        for &bound in &ty.args()[1..] {
            self.solver.require(Predicate { subject, bound });
        }
        let hidden = &mut self.found.hidden;
        hidden.resize(hidden.len().max(number as usize + 1), Ty::UNKNOWN);
        hidden[number as usize] = subject;
        subject
    }

    fn variable(&mut self) -> Ty {
        self.solver.table.variable()
    }

    fn variables(&mut self, count: usize) -> Tys {
        (0..count).map(|_| self.variable()).collect()
    }

    /// The best that is known by now of the outermost head.
    fn structure(&mut self, ty: Ty) -> Ty {
        let known = self.settled(ty);
        self.solver
            .narrow(self.solver.table.shallow_or_fallback(known))
    }

    /// As [`Self::structure`], but an open variable stays one, and alternatives stay several.
    fn settled(&mut self, ty: Ty) -> Ty {
        if ty.has_variable() {
            self.solver.settle();
        }
        self.solver.table.shallow(ty)
    }

    fn lowering(&mut self) -> Lowering<'_> {
        Lowering::in_body(
            self.program,
            self.owner,
            self.scope,
            self.solver.cfg,
            &mut self.solver.table,
        )
    }

    fn written_type(&mut self, written: &crate::syntax::TypeRef) -> Ty {
        let ty = self.lowering().ty(written);
        self.solver.normalize(ty)
    }

    /// Runs `step` on code that is there only under `cfg`.
    fn under<T>(&mut self, cfg: Cfg, step: impl FnOnce(&mut Self) -> T) -> T {
        if cfg.is_always() {
            return step(self);
        }
        let outer = (self.cfg, self.solver.cfg);
        (self.cfg, self.solver.cfg) = (outer.0.and(cfg), outer.1.and(cfg));
        let result = step(self);
        (self.cfg, self.solver.cfg) = outer;
        result
    }

    /// Runs `step`, and then forgets the locals that it bound.
    fn scoped<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.locals.len();
        let result = step(self);
        self.locals.truncate(outer);
        result
    }

    fn record(&mut self, expr: ExprId, span: Span, kind: CallKind, callee: Callee) {
        self.found.calls.push(Call {
            expr,
            span,
            kind,
            callee,
            cfg: self.cfg,
        });
    }

    /// Records a call of a trait's method that the language makes for `expr`.
    fn record_implicit(
        &mut self,
        expr: ExprId,
        kind: CallKind,
        method: Option<DefId>,
        args: &[Ty],
    ) {
        if let Some(method) = method {
            let callee = Callee::Known(smallvec![(Cfg::ALWAYS, Instance::new(method, args))]);
            self.record(expr, self.body[expr].span, kind, callee);
        }
    }

    /// Records a call of what a name leads to: one call, unless its alternatives differ in kind.
    fn record_items(&mut self, expr: ExprId, ident: Ident, kind: CallKind, items: &Items) {
        let mut known = SmallVec::new();
        for (cfg, item) in items {
            let callee = match item {
                Item::Def(def, args) => {
                    known.push((*cfg, Instance::new(*def, args)));
                    continue;
                }
                Item::Foreign(path) => Callee::Foreign(*path),
                Item::OnOutside(origin) => Callee::OnOutside {
                    origin: *origin,
                    method: ident.name,
                },
                Item::Guess(candidates) => Callee::Guess {
                    name: ident.name,
                    candidates: candidates.clone(),
                },
            };
            let cfg = if items.len() > 1 { *cfg } else { Cfg::ALWAYS };
            self.under(cfg, |this| this.record(expr, ident.span, kind, callee));
        }
        if !known.is_empty() {
            self.record(expr, ident.span, kind, Callee::Known(known));
        }
    }
}
