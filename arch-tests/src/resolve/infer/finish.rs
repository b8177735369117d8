//! What can only be told once the whole body has been seen.

use super::Inferring;
use crate::resolve::solve::Answer;
use crate::resolve::{CallKind, Callee, Head, Inference, Ty};
use crate::syntax::{Cfg, ExprId, ExprKind, UnaryOp};

pub(super) struct Try {
    pub expr: ExprId,
    pub error: Ty,
    pub returns: Ty,
    pub cfg: Cfg,
}

impl Inferring<'_> {
    pub(super) fn finish(mut self) -> Inference {
        self.solver.settle();
        for attempt in std::mem::take(&mut self.tries) {
            self.convert_error(&attempt);
        }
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
        for call in &mut found.calls {
            if let Callee::Known(alternatives) = &mut call.callee {
                for (_, instance) in alternatives {
                    *instance = instance.map_args(|arg| table.finish(arg));
                }
            }
        }
        found.calls.shrink_to_fit();
        found
    }

    fn convert_error(&mut self, attempt: &Try) {
        let (lang, table) = (self.program.lang(), &self.solver.table);
        let (from, returns) = (table.finish(attempt.error), table.finish(attempt.returns));
        let to = match returns.head() {
            Head::Adt(def) if Some(def) == lang.option => return,
            Head::Adt(def) if Some(def) == lang.result => returns.arg(1),
            _ => self.solver.vague_from(&[returns]),
        };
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
