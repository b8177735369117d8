//! Bounds and associated types that wait until a variable is settled.

use smallvec::SmallVec;

use super::candidates::{Callable, Reason};
use super::{MAX_DEPTH, Solver};
use crate::resolve::{DefId, DefKind, Head, Predicate, Ty, Tys};

#[derive(Clone, Copy)]
pub(super) struct Goal {
    kind: GoalKind,
    /// How many impls led to it.
    depth: u32,
}

#[derive(Clone, Copy)]
enum GoalKind {
    Holds(Predicate),
    Equals { projection: Ty, value: Ty },
}

impl Solver<'_> {
    /// Learns what can be learnt from the bounds of `def` under these arguments, now or later.
    pub fn require_bounds(&mut self, def: DefId, args: &[Ty]) {
        for predicate in self.program.predicates(def) {
            let mut teaches = false;
            // A bound with nothing open in it cannot settle anything.
            for ty in [predicate.subject, predicate.bound] {
                ty.walk(&mut |part| teaches |= matches!(part.head(), Head::Param(index) if args.get(index as usize).is_some_and(|arg| arg.has_variable())));
            }
            if teaches {
                self.require(predicate.map(|ty| ty.substitute(args)));
            }
        }
    }

    pub fn require(&mut self, predicate: Predicate) {
        let predicate = predicate.map(|ty| self.normalize(ty));
        let equations = self.equations(predicate);
        for &(projection, value) in &equations {
            self.pursue(GoalKind::Equals { projection, value });
        }
        if let Head::ForeignBound(path) = predicate.bound.head() {
            let vague = self.outside(path, &[predicate.subject, predicate.bound]);
            self.blur(predicate.bound, vague);
        } else if equations.is_empty()
            && (!predicate.bound.args().is_empty() || self.is_the_workspaces(predicate))
        {
            // Of the dependencies' traits, one without arguments has no impl that settles a variable.
            self.pursue(GoalKind::Holds(predicate));
        }
    }

    fn is_the_workspaces(&self, predicate: Predicate) -> bool {
        predicate
            .trait_def()
            .is_some_and(|def| !self.program.defs().is_stub(def))
    }

    /// Each `Item = T` of the predicate, as a projection and its value.
    pub(super) fn equations(&self, predicate: Predicate) -> SmallVec<[(Ty, Ty); 1]> {
        let program = self.program;
        let equation = |(associated, value): (DefId, Ty)| {
            let (_, declaring) =
                program.associated_type(predicate, program.defs()[associated].name)?;
            Some((
                Ty::new(Head::Projection(associated), &declaring.trait_args()),
                value,
            ))
        };
        predicate.bindings().filter_map(equation).collect()
    }

    fn pursue(&mut self, kind: GoalKind) {
        if !self.advance(kind) {
            self.wait(kind);
        }
    }

    fn wait(&mut self, kind: GoalKind) {
        if self.trials == 0 && self.depth < MAX_DEPTH {
            self.goals.push(Some(Goal {
                kind,
                depth: self.depth,
            }));
            self.listen(self.goals.len() as u32 - 1, kind);
        }
    }

    fn listen(&mut self, number: u32, kind: GoalKind) {
        let inputs = match kind {
            GoalKind::Holds(predicate) => predicate.trait_args(),
            GoalKind::Equals { projection, .. } => projection.args().into(),
        };
        // While `Self` is open, nothing else can decide the goal.
        let subject_is_open = inputs.first().is_some_and(|&subject| self.is_open(subject));
        for &input in inputs
            .iter()
            .take(if subject_is_open { 1 } else { usize::MAX })
        {
            self.table.open_variables(input, &mut |index| {
                let waiting = self.waiting.entry(index).or_default();
                if waiting.last() != Some(&number) {
                    waiting.push(number);
                }
            });
        }
    }

    pub fn is_open(&self, ty: Ty) -> bool {
        matches!(self.table.shallow(ty).head(), Head::Variable(_))
            && self.table.numeric(ty).is_none()
    }

    /// Works on the goals whose variables have changed, until none is left.
    pub fn settle(&mut self) {
        if self.trials > 0 {
            return;
        }
        while let Some(index) = self.table.changed(self.woken) {
            self.woken += 1;
            for number in self.waiting.remove(&index).unwrap_or_default() {
                let Some(goal) = self.goals[number as usize].take() else {
                    continue;
                };
                let outer = std::mem::replace(&mut self.depth, goal.depth);
                self.fuel = super::FUEL;
                if !self.advance(goal.kind) {
                    self.goals[number as usize] = Some(goal);
                    self.listen(number, goal.kind);
                }
                self.depth = outer;
            }
        }
    }

    /// Whether the goal is done with.
    fn advance(&mut self, kind: GoalKind) -> bool {
        let (inputs, outputs) = match kind {
            GoalKind::Holds(predicate) => {
                let Some(of_trait) = predicate.trait_def() else {
                    return true;
                };
                let done =
                    self.nested(
                        |solver| match solver.reason(of_trait, &predicate.trait_args()) {
                            Reason::Impl(def, args) => {
                                solver.require_bounds(def, &args);
                                true
                            }
                            Reason::Vague(vague) => solver.blur(predicate.bound, vague),
                            Reason::Undecided => false,
                            Reason::Bounds(_) | Reason::Builtin(_) | Reason::None => true,
                        },
                    );
                if done != Some(false) {
                    return true;
                }
                (predicate.trait_args(), predicate.bound)
            }
            GoalKind::Equals { projection, value } => match self.project(projection) {
                Some(actual) => {
                    self.unify(actual, value);
                    return true;
                }
                None => (projection.args().into(), value),
            },
        };
        self.pass_on_vagueness(&inputs, outputs);
        false
    }

    /// While `Self` is only known to be vague, so is what a goal would find out.
    fn pass_on_vagueness(&mut self, inputs: &[Ty], outputs: Ty) {
        if inputs
            .first()
            .is_some_and(|&subject| self.table.shallow_or_fallback(subject).is_vague())
        {
            self.blur(outputs, self.vague_from(inputs));
        }
    }

    /// Reduces the associated types in `ty`. One that has to wait becomes a variable.
    pub fn normalize(&mut self, ty: Ty) -> Ty {
        if !ty.has_projection() {
            return ty;
        }
        let ty = ty.map_args(|arg| self.normalize(arg));
        if !matches!(ty.head(), Head::Projection(_)) {
            return ty;
        }
        self.project(ty).unwrap_or_else(|| {
            let value = self.table.variable();
            self.pass_on_vagueness(ty.args(), value);
            self.wait(GoalKind::Equals {
                projection: ty,
                value,
            });
            value
        })
    }

    /// Reduces the associated types that the assumed bounds are about, where they can be.
    pub fn normalize_assumptions(&mut self) {
        for position in 0..self.assumed.len() {
            let subject = self.normalize(self.assumed[position].subject);
            self.assumed[position].subject = self.table.resolve(subject);
        }
    }

    /// The value of an associated type; none while that depends on an open variable.
    fn project(&mut self, projection: Ty) -> Option<Ty> {
        self.nested(|solver| solver.project_once(projection))
            .unwrap_or(Some(Ty::UNKNOWN))
    }

    fn project_once(&mut self, projection: Ty) -> Option<Ty> {
        let program = self.program;
        let Head::Projection(associated) = projection.head() else {
            return Some(projection);
        };
        let of_trait = program.declaring_trait(associated)?;
        let (trait_args, own_args) = projection
            .args()
            .split_at_checked(program.param_count(of_trait))?;
        let subject = self.table.shallow(trait_args[0]);
        if subject.head() == Head::Either {
            let of_one = |(cfg, one)| {
                let mut args: Tys = projection.args().into();
                args[0] = one;
                let value = self.normalize(Ty::new(projection.head(), &args));
                (cfg, self.table.resolve(value))
            };
            return Some(Ty::either(subject.alternatives().map(of_one)));
        }
        let value = match self.reason(of_trait, trait_args) {
            Reason::Undecided => return None,
            Reason::Builtin(value) | Reason::Vague(value) => return Some(value),
            Reason::None if subject.is_abstract() => {
                return Some(self.table.resolve(projection));
            }
            Reason::None => return Some(self.vague_from(trait_args)),
            Reason::Bounds(bounds) => {
                let mut bindings = bounds.iter().flat_map(|known| known.bindings());
                match bindings.find(|&(def, _)| def == associated) {
                    Some((_, value)) => value,
                    None => return Some(self.table.resolve(projection)),
                }
            }
            // With no bounds at hand, a blanket impl need not be the one that a parameter has.
            Reason::Impl(..)
                if self.assumed.is_empty() && matches!(trait_args[0].head(), Head::Param(_)) =>
            {
                return Some(projection);
            }
            Reason::Impl(def, mut args) => {
                self.require_bounds(def, &args);
                let is_type =
                    |&member: &DefId| matches!(program.defs()[member].kind, DefKind::Alias(_));
                let Some(member) = program
                    .members(def, program.defs()[associated].name)
                    .find(is_type)
                else {
                    return Some(Ty::UNKNOWN);
                };
                args.extend_from_slice(own_args);
                program.type_of(member).substitute(&args)
            }
        };
        Some(self.normalize(value))
    }

    /// The associated type `name` of the trait that declares `member`, for these arguments.
    pub fn sibling_type(&mut self, member: Option<DefId>, name: &str, args: &[Ty]) -> Ty {
        let (program, defs) = (self.program, self.program.defs());
        let siblings = member
            .and_then(|member| program.declaring_trait(member))
            .map_or(&[][..], |of| defs.children(of));
        match siblings.iter().find(|&&def| defs[def].name == name) {
            Some(&associated) => self.normalize(Ty::new(Head::Projection(associated), args)),
            None => Ty::UNKNOWN,
        }
    }

    /// What awaiting a value of this type gives.
    pub fn output_of(&mut self, future: Ty) -> Ty {
        match self.table.shallow(future) {
            known if known.head() == Head::Future => known.arg(0),
            other => self.sibling_type(self.program.lang().into_future, "Output", &[other]),
        }
    }

    /// What `Deref` leads to from a type that is no reference.
    pub fn deref_target(&mut self, ty: Ty) -> Option<Ty> {
        let target = self.program.lang().deref_target?;
        let of_trait = self.program.declaring_trait(target)?;
        let derefs = match ty.head() {
            head @ Head::Adt(_) => !self
                .program
                .impls()
                .of_trait_for(of_trait, Some(head))
                .is_empty(),
            _ => {
                ty.is_abstract()
                    && self
                        .bounds_of(ty)
                        .iter()
                        .any(|known| known.trait_def() == Some(of_trait))
            }
        };
        derefs.then(|| self.normalize(Ty::new(Head::Projection(target), &[ty])))
    }

    /// The bounds that an open variable is waiting to meet.
    pub fn awaited_bounds(&self, ty: Ty) -> Vec<Predicate> {
        let subject = self.table.shallow(ty);
        let Head::Variable(index) = subject.head() else {
            return Vec::new();
        };
        let numbers = self.waiting.get(&index).into_iter().flatten();
        let predicates = numbers.filter_map(|&number| match self.goals[number as usize]?.kind {
            GoalKind::Holds(predicate) => Some(predicate),
            GoalKind::Equals { projection, value } => {
                let Head::Projection(associated) = projection.head() else {
                    return None;
                };
                let mut args: Tys = projection.args().get(1..)?.into();
                args.push(Ty::new(Head::Binding(associated), &[value]));
                let bound = Ty::new(
                    Head::Bound(self.program.declaring_trait(associated)?),
                    &args,
                );
                Some(Predicate {
                    subject: projection.arg(0),
                    bound,
                })
            }
        });
        predicates
            .filter(|predicate| self.table.shallow(predicate.subject) == subject)
            .collect()
    }

    /// The signature that a closure must have to be a value of type `expected`.
    pub fn expected_signature(&mut self, expected: Ty) -> Option<Callable> {
        self.settle();
        for awaited in self.awaited_bounds(expected) {
            let mut implied = self.program.with_supertraits(awaited);
            implied.extend(self.blanket_demands(awaited));
            if let Some(callable) = implied
                .into_iter()
                .find_map(|known| self.callable_by(known))
            {
                return Some(callable);
            }
        }
        self.callable(expected)
    }

    /// What a trait's only blanket impl asks of the type, as in `impl<F: Fn(A)> Handler for F`.
    fn blanket_demands(&mut self, predicate: Predicate) -> Vec<Predicate> {
        let program = self.program;
        let blanket = predicate
            .trait_def()
            .map_or(&[][..], |def| program.impls().of_trait_for(def, None));
        let &[def] = blanket else { return Vec::new() };
        let Some(args) = self.match_impl(def, &predicate.trait_args()) else {
            return Vec::new();
        };
        let demands = program
            .predicates(def)
            .iter()
            .map(|demand| demand.map(|ty| ty.substitute(&args)));
        demands
            .filter(|demand| {
                self.table.shallow(demand.subject) == self.table.shallow(predicate.subject)
            })
            .collect()
    }
}
