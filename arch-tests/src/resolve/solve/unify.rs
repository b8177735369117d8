//! Making two types equal, and matching an impl's header against a type.

use smallvec::SmallVec;

use super::Solver;
use super::table::{Numeric, Variable};
use crate::resolve::lang::Scalar;
use crate::resolve::types::last_segment;
use crate::resolve::{Head, Ty, Tys};

/// The values found so far for the type parameters of an impl.
pub(in crate::resolve) type Matched = SmallVec<[Option<Ty>; 4]>;

fn same_head(a: Ty, b: Ty) -> bool {
    match (a.head(), b.head()) {
        (Head::Foreign(a), Head::Foreign(b)) => last_segment(a) == last_segment(b),
        (Head::Tuple | Head::FnPointer, _) => {
            a.head() == b.head() && a.args().len() == b.args().len()
        }
        (a, b) => a == b,
    }
}

impl Solver<'_> {
    /// Makes the types equal, or changes nothing. The code is taken to compile, so a mismatch is
    /// a gap in what is known and not an error.
    pub fn unify(&mut self, a: Ty, b: Ty) -> bool {
        let snapshot = self.table.snapshot();
        let equal = self.equate(a, b);
        if !equal {
            self.table.undo(snapshot);
        }
        equal
    }

    fn equate(&mut self, a: Ty, b: Ty) -> bool {
        let (a, b) = (self.table.shallow(a), self.table.shallow(b));
        match (a.head(), b.head()) {
            _ if a == b => true,
            _ if a.is_vague() => self.blur(b, a),
            _ if b.is_vague() => self.blur(a, b),
            // The newer variable gives way, which keeps chains short.
            (Head::Variable(first), Head::Variable(second)) if first < second => {
                self.bind(second, a)
            }
            (Head::Variable(index), _) => self.bind(index, b),
            (_, Head::Variable(index)) => self.bind(index, a),
            (Head::Either, _) => a.alternatives().any(|(_, one)| self.unify(one, b)),
            (_, Head::Either) => b.alternatives().any(|(_, one)| self.unify(a, one)),
            _ => {
                same_head(a, b) && (a.args().iter().zip(b.args())).all(|(&a, &b)| self.equate(a, b))
            }
        }
    }

    fn bind(&mut self, index: u32, ty: Ty) -> bool {
        let variable = self.table.get(index);
        if let Head::Variable(other) = ty.head() {
            let mut kept = self.table.get(other);
            match (variable.numeric, kept.numeric) {
                (Some(one), Some(other)) if one != other => return false,
                (Some(_), None) => kept = variable,
                (None, None) => kept.fallback = self.vaguer(kept.fallback, variable.fallback),
                _ => {}
            }
            self.table.set(other, kept);
        } else if !self.admits(variable.numeric, ty) {
            return false;
        }
        let ty = self.table.resolve(ty);
        let mut circular = false;
        self.table
            .open_variables(ty, &mut |inner| circular |= inner == index);
        if circular {
            return false;
        }
        self.table.set(
            index,
            Variable {
                value: Some(ty),
                ..variable
            },
        );
        if let Some(vague) = variable.fallback.filter(|fallback| fallback.is_vague()) {
            self.blur(ty, vague);
        }
        true
    }

    fn admits(&self, numeric: Option<Numeric>, ty: Ty) -> bool {
        let wanted = match numeric {
            None => return true,
            Some(Numeric::Integer) => Scalar::Integer,
            Some(Numeric::Float) => Scalar::Float,
        };
        self.program.lang().scalar(ty) == Some(wanted)
            || matches!(ty.head(), Head::Foreign(_) | Head::Either)
    }

    /// Records that a vague value flowed into `ty`. Its variables stay open for a better answer.
    pub fn blur(&mut self, ty: Ty, vague: Ty) -> bool {
        let mut open = SmallVec::<[u32; 4]>::new();
        self.table.open_variables(ty, &mut |index| open.push(index));
        for index in open {
            let variable = self.table.get(index);
            let fallback = self.vaguer(variable.fallback, Some(vague));
            if variable.numeric.is_none() && fallback != variable.fallback {
                self.table.set(
                    index,
                    Variable {
                        fallback,
                        ..variable
                    },
                );
            }
        }
        true
    }

    fn vaguer(&self, a: Option<Ty>, b: Option<Ty>) -> Option<Ty> {
        match (a, b) {
            (Some(a), Some(b)) if a != b => Some(match a.head() {
                Head::Outside(origin) => self.outside(origin, &[a, b]),
                _ => Ty::UNKNOWN,
            }),
            _ => a.or(b),
        }
    }

    /// Matches `pattern`, which is in terms of an impl's parameters, against `ty`. On a mismatch
    /// the caller undoes the table.
    pub fn matches(&mut self, pattern: Ty, ty: Ty, matched: &mut Matched) -> bool {
        let ty = self.table.shallow(ty);
        match (pattern.head(), ty.head()) {
            (Head::Param(index), _) => match matched.get_mut(index as usize) {
                Some(Some(known)) => {
                    self.could_be(*known, ty)
                        && self.could_be(ty, *known)
                        && self.equate(*known, ty)
                }
                Some(slot) => slot.replace(ty).is_none(),
                None => true,
            },
            (Head::Unknown | Head::Outside(_) | Head::Projection(_), _) => true,
            (Head::Either, _) => pattern
                .alternatives()
                .any(|(_, one)| self.matches(one, ty, matched)),
            (_, Head::Either) => ty
                .alternatives()
                .any(|(_, one)| self.matches(pattern, one, matched)),
            (_, Head::Variable(_)) => {
                let mut needed = SmallVec::<[usize; 4]>::new();
                pattern.walk(&mut |part| {
                    if let Head::Param(index) = part.head() {
                        needed.push(index as usize);
                    }
                });
                for index in needed {
                    if let Some(slot @ None) = matched.get_mut(index) {
                        *slot = Some(self.table.variable());
                    }
                }
                let args: Tys = matched
                    .iter()
                    .map(|arg| arg.unwrap_or(Ty::UNKNOWN))
                    .collect();
                self.equate(ty, pattern.substitute(&args))
            }
            (_, Head::Unknown | Head::Outside(_)) => {
                self.could_be(ty, pattern)
                    && pattern
                        .args()
                        .iter()
                        .all(|&inner| self.matches(inner, ty, matched))
            }
            _ => {
                same_head(pattern, ty)
                    && (pattern.args().iter().zip(ty.args()))
                        .all(|(&pattern, &ty)| self.matches(pattern, ty, matched))
            }
        }
    }

    /// An outside value is no type of the workspace but those it carries.
    fn could_be(&self, ty: Ty, other: Ty) -> bool {
        match (ty.head(), other.head()) {
            (Head::Outside(_), Head::Adt(def)) => {
                self.program.defs().is_stub(def)
                    || ty
                        .args()
                        .iter()
                        .any(|carried| carried.adt().is_none_or(|own| own == def))
            }
            _ => true,
        }
    }

    /// The arguments of a matched impl, with a new variable for each that its header leaves open.
    pub fn complete(&mut self, matched: Matched) -> Tys {
        matched
            .into_iter()
            .map(|arg| arg.unwrap_or_else(|| self.table.variable()))
            .collect()
    }
}
