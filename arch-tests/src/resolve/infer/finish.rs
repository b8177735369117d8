//! What can only be told once the whole body has been seen.

use rustc_hash::FxHashSet;

use super::{Inferring, Item};
use crate::lists::fitted;
use crate::resolve::solve::Answer;
use crate::resolve::{Call, CallKind, Callee, DefId, Erasure, Inference, Ty};
use crate::syntax::{Cfg, ExprId, ExprKind, UnaryOp};

pub(super) struct Try {
    pub expr: ExprId,
    pub error: Ty,
    pub returns: Ty,
    pub cfg: Cfg,
}

/// A method call whose receiver a later use may settle.
pub(super) struct Postponed {
    pub expr: ExprId,
    pub scope: DefId,
    pub cfg: Cfg,
}

impl Inferring<'_> {
    pub(super) fn finish(mut self) -> Inference {
        self.solver.settle();
        for attempt in std::mem::take(&mut self.tries) {
            self.convert_error(&attempt);
        }
        let settled: FxHashSet<ExprId> = std::mem::take(&mut self.postponed)
            .iter()
            .filter_map(|call| self.probe_again(call))
            .collect();
        let is_superseded = |call: &Call| {
            call.kind == CallKind::Written
                && !matches!(call.callee, Callee::Known(_))
                && settled.contains(&call.expr)
        };
        self.found.calls.retain(|call| !is_superseded(call));
        self.found.calls.sort_by_key(|call| call.expr);
        for place in std::mem::take(&mut self.mutated) {
            self.mutate(place);
        }
        let (table, mut found) = (&self.solver.table, self.found);
        for ty in found
            .expr_types
            .iter_mut()
            .chain(&mut found.pat_types)
            .chain(&mut found.hidden)
        {
            *ty = table.finish(*ty);
        }
        for Erasure { from, to, .. } in &mut found.erasures {
            (*from, *to) = (table.finish(*from), table.finish(*to));
        }
        for call in &mut found.calls {
            if let Callee::Known(alternatives) = &mut call.callee {
                for (_, instance) in alternatives {
                    *instance = instance.map_args_if(Ty::has_variable, |arg| table.finish(arg));
                }
            }
        }
        found.calls = fitted(found.calls);
        found
    }

    /// Records the call anew, if its receiver has turned out to be a type of the workspace.
    fn probe_again(&mut self, call: &Postponed) -> Option<ExprId> {
        let ExprKind::MethodCall {
            receiver,
            method,
            generics,
            args,
        } = &self.body[call.expr].kind
        else {
            return None;
        };
        let ty = self.solver.table.resolve(self.found.expr_type(*receiver));
        ty.peeled()
            .adt()
            .filter(|&def| !self.program.defs().is_stub(def))?;
        self.scope = call.scope;
        self.under(call.cfg, |this| {
            let items = this.method(*receiver, ty, method.name, generics, args.len());
            let is_known = items.iter().all(|(_, item)| matches!(item, Item::Def(..)));
            is_known.then(|| this.record_items(call.expr, *method, CallKind::Written, &items))
        })?;
        Some(call.expr)
    }

    fn convert_error(&mut self, attempt: &Try) {
        let (lang, table) = (self.program.lang(), &self.solver.table);
        let (from, returns) = (table.finish(attempt.error), table.finish(attempt.returns));
        if returns.adt().is_some() && [lang.option, lang.control_flow].contains(&returns.adt()) {
            return;
        }
        let (_, to) = self.value_and_error(returns);
        if from != to || !from.is_settled() {
            self.under(attempt.cfg, |this| {
                this.record_implicit(
                    attempt.expr,
                    CallKind::ErrorConversion,
                    lang.from,
                    &[to, from],
                )
            });
        }
    }

    /// Along a place that is written to, `Deref` and `Index` are their mutable twins.
    fn mutate(&mut self, mut place: ExprId) {
        let (program, lang) = (self.program, self.program.lang());
        loop {
            let first = self.found.calls.partition_point(|call| call.expr < place);
            for call in self.found.calls[first..]
                .iter_mut()
                .take_while(|call| call.expr == place)
            {
                let (Callee::Known(known), CallKind::Deref | CallKind::Operator) =
                    (&mut call.callee, call.kind)
                else {
                    continue;
                };
                let instance = &mut known[0].1;
                let twins = [(lang.deref, lang.deref_mut), (lang.index, lang.index_mut)];
                if let Some((_, Some(twin))) = twins
                    .into_iter()
                    .find(|&(shared, _)| shared == Some(instance.def))
                    && let Some(of_trait) = program.declaring_trait(twin)
                    && self
                        .solver
                        .evaluate(program.trait_predicate(of_trait, instance.args()))
                        != Answer::No
                {
                    instance.def = twin;
                }
            }
            place = match self.body[place].kind {
                ExprKind::Field { base, .. }
                | ExprKind::Index { base, .. }
                | ExprKind::Unary(UnaryOp::Deref, base) => base,
                _ => return,
            };
        }
    }
}
