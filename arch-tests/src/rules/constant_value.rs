//! Works out the value of a Rust constant, as far as limits are usually written.

use num_traits::{CheckedAdd, CheckedDiv, CheckedMul, CheckedSub};

use crate::documents::{Amount, Exact};
use crate::resolve::{Callee, DefId, Program, Referent, Typed};
use crate::syntax::{
    BinaryOp, Cfg, ExprId, ExprKind, Literal, Name, PatId, Path, StatementKind, TypeRef, UnaryOp,
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Integer(i128),
    Float(Exact),
    /// A `Duration`.
    Seconds(Exact),
    Bool(bool),
    Text(Name),
}

/// Ends constants that refer to each other in a circle, or double at each step.
const STEPS: u32 = 10_000;

/// `None` if the value depends on more than arithmetic, wrappers and simple `const fn`s.
pub(super) fn value_of(program: &Program, constant: DefId) -> Option<Value> {
    Evaluator {
        program,
        steps_left: STEPS,
    }
    .call(constant, &[])
}

struct Evaluator<'a> {
    program: &'a Program,
    steps_left: u32,
}

struct Frame<'a> {
    typed: Typed<'a>,
    locals: Vec<(PatId, Value)>,
}

impl<'a> Evaluator<'a> {
    fn call(&mut self, def: DefId, arguments: &[Value]) -> Option<Value> {
        let typed = self.program.typed(def)?.ok()?;
        let locals = typed
            .body
            .params
            .iter()
            .copied()
            .zip(arguments.iter().copied())
            .collect();
        self.expr(&mut Frame { typed, locals }, typed.body.root)
    }

    /// The workspace's one function or constant that `expr` uses.
    fn callee(&self, frame: &Frame<'a>, expr: ExprId) -> Option<DefId> {
        let [call] = frame.typed.inference.calls_at(expr) else {
            return None;
        };
        let Callee::Known(callees) = &call.callee else {
            return None;
        };
        let [(_, callee)] = &callees[..] else {
            return None;
        };
        let is_own = !self.program.defs().is_stub(callee.def)
            && self.program.declaring_trait(callee.def).is_none();
        is_own.then_some(callee.def)
    }

    fn all(
        &mut self,
        frame: &mut Frame<'a>,
        exprs: impl IntoIterator<Item = ExprId>,
    ) -> Option<Vec<Value>> {
        exprs
            .into_iter()
            .map(|expr| self.expr(frame, expr))
            .collect()
    }

    fn expr(&mut self, frame: &mut Frame<'a>, id: ExprId) -> Option<Value> {
        self.steps_left = self.steps_left.checked_sub(1)?;
        let Typed { body, inference } = frame.typed;
        match &body[id].kind {
            ExprKind::Literal(Literal::Bool(value)) => Some(Value::Bool(*value)),
            ExprKind::Literal(Literal::Int(value, _)) => Some(Value::Integer((*value)?.into())),
            ExprKind::Literal(Literal::Float(value, _)) => {
                Amount::parse_number(&format!("{value:e}")).map(Value::Float)
            }
            ExprKind::Literal(Literal::Str) => {
                let place = self.program.sources().place(body[id].span);
                let text = place.source[place.byte_range()]
                    .strip_prefix('"')?
                    .strip_suffix('"')?;
                (!text.contains('\\')).then(|| Value::Text(text.into()))
            }
            ExprKind::Path(path) => match (inference.expr_referent(id), self.callee(frame, id)) {
                (Referent::Local(local), _) => frame
                    .locals
                    .iter()
                    .rfind(|(pattern, _)| *pattern == local)
                    .map(|(_, value)| *value),
                (_, Some(constant)) => self.call(constant, &[]),
                _ => std_constant(last_two(path)),
            },
            ExprKind::Call { callee, args } => {
                let arguments = self.all(frame, args.iter().copied())?;
                match (
                    inference.expr_referent(*callee),
                    self.callee(frame, id),
                    &body[*callee].kind,
                    &arguments[..],
                ) {
                    (Referent::Constructor(_), _, _, [wrapped]) => Some(*wrapped),
                    (_, Some(function), ..) => self.call(function, &arguments),
                    (_, _, ExprKind::Path(path), _) => std_function(last_two(path), &arguments),
                    _ => None,
                }
            }
            ExprKind::MethodCall {
                receiver, method, ..
            } if method.name == "expect" => self.expr(frame, *receiver),
            ExprKind::MethodCall {
                receiver,
                method,
                args,
                ..
            } => {
                let arguments = self.all(
                    frame,
                    std::iter::once(*receiver).chain(args.iter().copied()),
                )?;
                match self.callee(frame, id) {
                    Some(function) => self.call(function, &arguments),
                    None => std_method(&method.name, &arguments),
                }
            }
            ExprKind::Unary(UnaryOp::Neg, operand) => binary(
                BinaryOp::Sub,
                Value::Integer(0),
                self.expr(frame, *operand)?,
            ),
            ExprKind::Binary(op, left, right) => {
                binary(*op, self.expr(frame, *left)?, self.expr(frame, *right)?)
            }
            ExprKind::Cast(operand, ty) => cast(self.expr(frame, *operand)?, ty),
            // A value gets here only through wrappers of one field.
            ExprKind::Field { base: inner, .. }
            | ExprKind::Borrow(_, inner)
            | ExprKind::Macro {
                expansion: inner, ..
            } => self.expr(frame, *inner),
            ExprKind::Struct {
                fields, rest: None, ..
            } if fields.len() == 1 => self.expr(frame, fields[0].1),
            ExprKind::Block(block) => {
                for statement in &block.statements {
                    let StatementKind::Let {
                        pattern,
                        value: Some(value),
                        otherwise: None,
                        ..
                    } = statement.kind
                    else {
                        return None;
                    };
                    let value = self
                        .expr(frame, value)
                        .filter(|_| statement.cfg == Cfg::ALWAYS)?;
                    frame.locals.push((pattern, value));
                }
                self.expr(frame, block.tail?)
            }
            _ => None,
        }
    }
}

fn last_two(path: &Path) -> (&str, &str) {
    let mut names = path
        .segments
        .iter()
        .rev()
        .map(|segment| segment.ident.name.as_str());
    let last = names.next().unwrap_or_default();
    (names.next().unwrap_or_default(), last)
}

/// The least and greatest value of an integer type. A `usize` is taken to have 64 bits.
fn bounds(ty: &str) -> Option<(i128, i128)> {
    let bits: u32 = match ty.get(1..)? {
        "size" => 64,
        "128" => 126,
        bits => bits
            .parse()
            .ok()
            .filter(|bits| [8, 16, 32, 64].contains(bits))?,
    };
    match ty.as_bytes()[0] {
        b'u' => Some((0, (1 << bits) - 1)),
        b'i' => Some((-(1 << (bits - 1)), (1 << (bits - 1)) - 1)),
        _ => None,
    }
}

fn std_constant(name: (&str, &str)) -> Option<Value> {
    match name {
        ("Duration", "ZERO") => Some(Value::Seconds(Exact::ZERO)),
        ("u128" | "i128", _) => None,
        (ty, "MIN") => bounds(ty).map(|(least, _)| Value::Integer(least)),
        (ty, "MAX") => bounds(ty).map(|(_, greatest)| Value::Integer(greatest)),
        _ => None,
    }
}

/// The seconds in one of the unit that a `Duration` function such as `from_millis` is named after.
fn seconds_in(unit: &str) -> Option<Exact> {
    Some(
        match unit.trim_end_matches("_f64").trim_end_matches("_f32") {
            "nanos" | "nanoseconds" => Exact::new(1, 1_000_000_000),
            "micros" | "microseconds" => Exact::new(1, 1_000_000),
            "millis" | "milliseconds" => Exact::new(1, 1000),
            "secs" | "seconds" => Exact::ONE,
            "mins" | "minutes" => Exact::from(60),
            "hours" => Exact::from(3600),
            "days" => Exact::from(86_400),
            _ => return None,
        },
    )
}

fn std_function((ty, function): (&str, &str), arguments: &[Value]) -> Option<Value> {
    let is_time = ty.ends_with("Duration") || ty == "TimeDelta";
    match (function, arguments) {
        ("new", [seconds, nanos]) if is_time => seconds
            .number()?
            .checked_add(&nanos.number()?.checked_mul(&seconds_in("nanos")?)?)
            .map(Value::Seconds),
        (_, [amount]) if is_time => amount
            .number()?
            .checked_mul(&seconds_in(function.trim_start_matches("from_"))?)
            .map(Value::Seconds),
        ("new" | "new_unchecked", [value]) if ty.starts_with("NonZero") => Some(*value),
        _ => None,
    }
}

fn std_method(method: &str, arguments: &[Value]) -> Option<Value> {
    match (method, arguments) {
        ("unwrap" | "get", [value]) => Some(*value),
        ("pow", [Value::Integer(base), Value::Integer(power)]) => base
            .checked_pow((*power).try_into().ok()?)
            .map(Value::Integer),
        ("saturating_mul" | "checked_mul", [Value::Seconds(time), factor]) => {
            time.checked_mul(&factor.number()?).map(Value::Seconds)
        }
        (_, [Value::Seconds(time)]) => {
            let amount = time.checked_div(&seconds_in(method.strip_prefix("as_")?)?)?;
            Some(if method.contains("_f") {
                Value::Float(amount)
            } else {
                Value::Integer(amount.to_integer())
            })
        }
        _ => None,
    }
}

fn binary(op: BinaryOp, left: Value, right: Value) -> Option<Value> {
    if let (Value::Integer(left), Value::Integer(right)) = (left, right) {
        let result = match op {
            BinaryOp::Add => left.checked_add(right),
            BinaryOp::Sub => left.checked_sub(right),
            BinaryOp::Mul => left.checked_mul(right),
            BinaryOp::Div => left.checked_div(right),
            BinaryOp::Rem => left.checked_rem(right),
            BinaryOp::Shl => left.checked_mul(2_i128.checked_pow(right.try_into().ok()?)?),
            BinaryOp::Shr => left.checked_shr(right.try_into().ok()?),
            BinaryOp::BitAnd => Some(left & right),
            BinaryOp::BitOr => Some(left | right),
            BinaryOp::BitXor => Some(left ^ right),
            _ => None,
        };
        return result.map(Value::Integer);
    }
    let (left, right) = (left.number()?, right.number()?);
    let result = match op {
        BinaryOp::Add => left.checked_add(&right),
        BinaryOp::Sub => left.checked_sub(&right),
        BinaryOp::Mul => left.checked_mul(&right),
        BinaryOp::Div => left.checked_div(&right),
        _ => None,
    };
    result.map(Value::Float)
}

fn cast(value: Value, ty: &TypeRef) -> Option<Value> {
    let TypeRef::Path(path) = ty else { return None };
    let (ty, number) = (last_two(path).1, value.number()?);
    if ty == "f32" || ty == "f64" {
        return Some(Value::Float(number));
    }
    let (least, greatest) = bounds(ty)?;
    Some(number.to_integer())
        .filter(|whole| (least..=greatest).contains(whole))
        .map(Value::Integer)
}

impl Value {
    pub fn number(self) -> Option<Exact> {
        match self {
            Self::Integer(whole) => Some(whole.into()),
            Self::Float(number) => Some(number),
            Self::Seconds(_) | Self::Bool(_) | Self::Text(_) => None,
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let decimal = |number: &Exact| *number.numer() as f64 / *number.denom() as f64;
        match self {
            Self::Integer(whole) => whole.fmt(f),
            Self::Float(number) => decimal(number).fmt(f),
            Self::Seconds(time) => write!(f, "{} s", decimal(time)),
            Self::Bool(value) => value.fmt(f),
            Self::Text(text) => write!(f, "`{text}`"),
        }
    }
}
