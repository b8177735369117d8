//! The numbers and flags that literals and constants come to, in each build.

use smallvec::{SmallVec, smallvec};

use crate::resolve::{CallKind, Callee, DefId, DefKind, Program, Referent, Typed};
use crate::syntax::{BinaryOp, Cfg, ConstKind, ExprId, ExprKind, Literal, UnaryOp};

const MAX_DEPTH: usize = 16;
const MAX_CASES: usize = 16;
/// How many expressions one question may visit.
const MAX_VISITS: usize = 256;

/// Each value that an expression can have, with the builds in which it can. A flag is 0 or 1.
#[derive(Clone)]
pub(super) struct Cases(SmallVec<[(Cfg, i64); 2]>);

impl Cases {
    pub(super) fn of(program: &Program, typed: Typed<'_>, expr: ExprId) -> Option<Self> {
        Evaluation { program, visits: 0 }.expr(typed, expr, 0)
    }

    fn always(value: i64) -> Self {
        Self(smallvec![(Cfg::ALWAYS, value)])
    }

    /// The value, if it is the same in all builds.
    pub(super) fn only(&self) -> Option<i64> {
        let first = self.0.first()?.1;
        self.0.iter().all(|case| case.1 == first).then_some(first)
    }

    /// The builds in which a flag can be `truth`.
    pub(super) fn builds(&self, truth: bool) -> Cfg {
        let fitting = self.0.iter().filter(|case| (case.1 != 0) == truth);
        fitting.fold(Cfg::NEVER, |all, case| all.or(case.0))
    }

    pub(super) fn combined(
        &self,
        other: &Self,
        combine: impl Fn(i64, i64) -> Option<i64>,
    ) -> Option<Self> {
        let pairs = self
            .0
            .iter()
            .flat_map(|one| other.0.iter().map(move |other| (one, other)));
        let each = pairs.map(|(one, other)| Some((one.0.and(other.0), combine(one.1, other.1)?)));
        each.collect::<Option<_>>()
            .map(Self)
            .filter(|cases| cases.0.len() <= MAX_CASES)
    }

    fn map(&self, change: impl Fn(i64) -> Option<i64>) -> Option<Self> {
        self.combined(&Self::always(0), |value, _| change(value))
    }

    fn under(self, cfg: Cfg) -> impl Iterator<Item = (Cfg, i64)> {
        let each = self
            .0
            .into_iter()
            .map(move |case| (case.0.and(cfg), case.1));
        each.filter(|case| !case.0.is_never())
    }
}

struct Evaluation<'p> {
    program: &'p Program,
    visits: usize,
}

impl Evaluation<'_> {
    fn expr(&mut self, typed: Typed<'_>, expr: ExprId, depth: usize) -> Option<Cases> {
        self.visits += 1;
        if depth > MAX_DEPTH || self.visits > MAX_VISITS {
            return None;
        }
        let mut inner = |expr| self.expr(typed, expr, depth + 1);
        match typed.body[expr].kind {
            ExprKind::Literal(Literal::Int(value, _)) => value.map(Cases::always),
            ExprKind::Literal(Literal::Bool(flag)) => Some(Cases::always(flag.into())),
            ExprKind::CfgTest(cfg) => Some(Cases(smallvec![(cfg, 1), (cfg.negated(), 0)])),
            ExprKind::Macro { expansion, .. } => inner(expansion),
            ExprKind::Block(ref block) if block.statements.is_empty() => inner(block.tail?),
            ExprKind::Unary(UnaryOp::Neg, value) => inner(value)?.map(i64::checked_neg),
            ExprKind::Unary(UnaryOp::Not, flag) => {
                let cases = inner(flag)?;
                let is_flag = typed.inference.expr_type(flag).adt()
                    == self.program.std_item("primitive::bool");
                cases.map(|flag| is_flag.then_some(1 - flag))
            }
            ExprKind::Cast(value, _) => {
                inner(value)?.map(|value| (0..128).contains(&value).then_some(value))
            }
            ExprKind::Binary(op, left, right) => {
                inner(left)?.combined(&inner(right)?, |left, right| apply(op, left, right))
            }
            ExprKind::If {
                condition,
                then,
                otherwise,
            } => {
                let condition = inner(condition)?;
                let then = inner(then)?.under(condition.builds(true));
                Some(Cases(
                    then.chain(inner(otherwise?)?.under(condition.builds(false)))
                        .collect(),
                ))
            }
            ExprKind::Path(_)
                if matches!(typed.inference.expr_referent(expr), Referent::Constant(_)) =>
            {
                self.path(typed, expr, depth)
            }
            _ => None,
        }
    }

    /// A trait's constant has the value of any `impl` that fits.
    fn path(&mut self, typed: Typed<'_>, expr: ExprId, depth: usize) -> Option<Cases> {
        let mut calls = typed.inference.calls_at(expr).iter();
        let Callee::Known(named) = &calls
            .find(|call| call.kind == CallKind::Initialiser)?
            .callee
        else {
            return None;
        };
        let mut cases = SmallVec::new();
        for &(cfg, constant) in named {
            for target in self.program.select(constant).targets()? {
                cases.extend(
                    self.constant(target.function.def, depth)?
                        .under(cfg.and(target.cfg)),
                );
            }
        }
        (1..=MAX_CASES)
            .contains(&cases.len())
            .then_some(Cases(cases))
    }

    fn constant(&mut self, def: DefId, depth: usize) -> Option<Cases> {
        let defs = self.program.defs();
        if !matches!(&defs[def].kind, DefKind::Const(item) if item.kind != ConstKind::StaticMut) {
            return None;
        }
        let typed = self.program.typed(def)?.ok()?;
        self.expr(typed, typed.body.root, depth + 1)
    }
}

fn apply(op: BinaryOp, left: i64, right: i64) -> Option<i64> {
    match op {
        BinaryOp::Add => left.checked_add(right),
        BinaryOp::Sub => left.checked_sub(right),
        BinaryOp::Mul => left.checked_mul(right),
        BinaryOp::Div => left.checked_div(right),
        BinaryOp::And => Some(left & right),
        BinaryOp::Or => Some(left | right),
        _ => None,
    }
}
