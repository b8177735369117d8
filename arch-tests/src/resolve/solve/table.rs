//! Inference variables, with a log so that a trial can be undone.

use std::sync::LazyLock;

use crate::resolve::{Head, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::resolve) enum Numeric {
    Integer,
    Float,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Variable {
    pub value: Option<Ty>,
    /// What it is taken for if nothing settles it: a vague type that flowed in, or a literal's default.
    pub fallback: Option<Ty>,
    pub numeric: Option<Numeric>,
}

#[derive(Default)]
pub(in crate::resolve) struct Table {
    variables: Vec<Variable>,
    /// Each change, with what was there before.
    log: Vec<(u32, Variable)>,
}

#[derive(Clone, Copy)]
pub(super) struct Snapshot {
    variables: usize,
    log: usize,
}

fn variable_type(index: usize) -> Ty {
    Ty::new(Head::Variable(index as u32), &[])
}

static FIRST_VARIABLES: LazyLock<Vec<Ty>> = LazyLock::new(|| (0..512).map(variable_type).collect());

impl Table {
    pub fn variable(&mut self) -> Ty {
        self.push(Variable::default())
    }

    pub fn number(&mut self, numeric: Numeric, default: Ty) -> Ty {
        self.push(Variable {
            value: None,
            fallback: Some(default),
            numeric: Some(numeric),
        })
    }

    fn push(&mut self, variable: Variable) -> Ty {
        let index = self.variables.len();
        self.variables.push(variable);
        FIRST_VARIABLES
            .get(index)
            .copied()
            .unwrap_or_else(|| variable_type(index))
    }

    pub(super) fn get(&self, index: u32) -> Variable {
        self.variables
            .get(index as usize)
            .copied()
            .unwrap_or(Variable {
                value: Some(Ty::UNKNOWN),
                ..Variable::default()
            })
    }

    pub(super) fn set(&mut self, index: u32, variable: Variable) {
        if let Some(slot) = self.variables.get_mut(index as usize) {
            self.log.push((index, std::mem::replace(slot, variable)));
        }
    }

    /// The variable that the log's entry at `position` changed.
    pub(super) fn changed(&self, position: usize) -> Option<u32> {
        self.log.get(position).map(|&(index, _)| index)
    }

    pub(super) fn snapshot(&self) -> Snapshot {
        Snapshot {
            variables: self.variables.len(),
            log: self.log.len(),
        }
    }

    pub(super) fn undo(&mut self, snapshot: Snapshot) {
        for (index, before) in self.log.drain(snapshot.log..).rev() {
            self.variables[index as usize] = before;
        }
        self.variables.truncate(snapshot.variables);
    }

    /// Follows variables as far as the outermost head.
    pub fn shallow(&self, mut ty: Ty) -> Ty {
        while let Head::Variable(index) = ty.head()
            && let Some(value) = self.get(index).value
        {
            ty = value;
        }
        ty
    }

    /// The outermost head, or what it is taken for if it is still open.
    pub fn shallow_or_fallback(&self, ty: Ty) -> Ty {
        let ty = self.shallow(ty);
        match ty.head() {
            Head::Variable(index) => self.get(index).fallback.unwrap_or(ty),
            _ => ty,
        }
    }

    pub fn numeric(&self, ty: Ty) -> Option<Numeric> {
        match self.shallow(ty).head() {
            Head::Variable(index) => self.get(index).numeric,
            _ => None,
        }
    }

    /// Replaces every variable that has a value.
    pub fn resolve(&self, ty: Ty) -> Ty {
        self.replace(ty, &mut Self::budget(), &|_, open| open)
    }

    /// Replaces every variable: an open one by its fallback, or else by the unknown type.
    pub fn finish(&self, ty: Ty) -> Ty {
        self.replace(ty, &mut Self::budget(), &|variable, _| {
            variable.fallback.unwrap_or(Ty::UNKNOWN)
        })
    }

    /// Variables that each hold the next twice describe a type of exponential size.
    fn budget() -> u32 {
        4_096
    }

    fn replace(&self, ty: Ty, budget: &mut u32, open: &impl Fn(Variable, Ty) -> Ty) -> Ty {
        if !ty.has_variable() {
            return ty;
        }
        let Some(left) = budget.checked_sub(1) else {
            return Ty::UNKNOWN;
        };
        *budget = left;
        let ty = self.shallow(ty);
        match ty.head() {
            Head::Variable(index) => open(self.get(index), ty),
            _ => ty.map_args(|arg| self.replace(arg, budget, open)),
        }
    }

    /// Calls `visit` on each variable in `ty` that has no value.
    pub(super) fn open_variables(&self, ty: Ty, visit: &mut impl FnMut(u32)) {
        if ty.has_variable() {
            self.resolve(ty).walk(&mut |part| {
                if let Head::Variable(index) = part.head() {
                    visit(index);
                }
            });
        }
    }
}
