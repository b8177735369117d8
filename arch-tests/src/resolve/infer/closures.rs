//! Closures and async blocks, whose signatures come from where they are used.

use super::Inferring;
use crate::resolve::{Head, Ty, Tys};
use crate::syntax::{ExprId, PatId, TypeRef};

impl Inferring<'_> {
    pub(super) fn closure(
        &mut self,
        expr: ExprId,
        params: &[(PatId, Option<TypeRef>)],
        result: Option<&TypeRef>,
        body: ExprId,
        hint: Option<Ty>,
    ) -> Ty {
        let expected = hint
            .and_then(|hint| self.solver.expected_signature(hint))
            .filter(|expected| expected.params.len() == params.len());
        let vague = hint
            .map(|hint| self.solver.table.shallow_or_fallback(hint))
            .filter(|hint| hint.is_vague());
        self.scoped(|this| {
            let mut signature = Tys::new();
            for (position, (pattern, written)) in params.iter().enumerate() {
                let given = expected
                    .as_ref()
                    .map(|expected| expected.params[position])
                    .or(vague);
                let ty = this.written_or(written.as_ref(), given);
                this.pattern(*pattern, ty);
                signature.push(ty);
            }
            let returns = this.written_or(result, expected.map(|expected| expected.result));
            this.returning(returns, body);
            signature.push(returns);
            Ty::new(Head::Closure(this.owner, expr), &signature)
        })
    }

    /// The type that is written, or else the one that the context gives.
    fn written_or(&mut self, written: Option<&TypeRef>, given: Option<Ty>) -> Ty {
        let ty = match (written, given) {
            (Some(written), _) => self.written_type(written),
            (None, Some(given)) if !given.is_vague() => return given,
            (None, _) => self.variable(),
        };
        if let Some(given) = given {
            self.solver.unify(ty, given);
        }
        ty
    }

    pub(super) fn async_block(&mut self, inner: ExprId, hint: Option<Ty>) -> Ty {
        let output = hint
            .and_then(|hint| self.expected_output(hint))
            .unwrap_or_else(|| self.variable());
        self.returning(output, inner);
        Ty::new(Head::Future, &[output])
    }

    fn expected_output(&mut self, hint: Ty) -> Option<Ty> {
        let hint = self.settled(hint);
        if hint.head() == Head::Future {
            return Some(hint.arg(0));
        }
        let mut bounds = self.solver.awaited_bounds(hint);
        bounds.extend(self.program.declared_bounds(hint));
        let of_future = bounds
            .into_iter()
            .filter(|known| known.trait_def() == self.program.lang().future);
        of_future
            .flat_map(|known| known.bindings())
            .map(|(_, output)| output)
            .find(|output| !output.is_vague())
    }

    /// Checks a body that `return` and `?` leave, and that no `break` does.
    fn returning(&mut self, returns: Ty, body: ExprId) {
        let outer = (
            std::mem::replace(&mut self.returns, returns),
            std::mem::take(&mut self.breakables),
        );
        self.check(body, returns);
        (self.returns, self.breakables) = outer;
    }
}
