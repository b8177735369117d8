//! What a pattern takes from a value, and what it leaves to be dropped.

use super::{Local, Ownership, Part};
use crate::resolve::{DefId, DefKind, Head, Referent, Ty};
use crate::syntax::{ExprId, Name, PatId, PatKind};

impl Ownership<'_, '_> {
    fn subpatterns(&self, pat: PatId) -> Vec<PatId> {
        match &self.typed.body[pat].kind {
            PatKind::Name { sub, .. } => sub.iter().copied().collect(),
            PatKind::TupleStruct { fields, .. }
            | PatKind::Tuple(fields)
            | PatKind::Slice(fields) => fields.clone(),
            PatKind::Or(cases) => cases.iter().copied().take(1).collect(),
            PatKind::Struct { fields, .. } => fields.iter().map(|&(_, field)| field).collect(),
            _ => Vec::new(),
        }
    }

    /// The fields that matter, if there are several and they can be moved out one by one. Otherwise
    /// the whole.
    fn parts_of(&self, ty: Ty) -> Vec<(Option<Name>, Ty)> {
        let mut fields: Vec<_> = match ty.head() {
            Head::Adt(def)
                if matches!(self.graph.defs()[def].kind, DefKind::Struct(_))
                    && !self.graph.implements_drop(ty) =>
            {
                let fields = self.graph.fields(def).into_iter();
                fields
                    .map(|field| (Some(field.name), field.ty.substitute(ty.args())))
                    .collect()
            }
            Head::Tuple => {
                let names = (0..).map(|index: u32| Some(Name::from(&index.to_string())));
                names.zip(ty.args().iter().copied()).collect()
            }
            _ => Vec::new(),
        };
        fields.retain(|&(_, ty)| self.matters(ty));
        if fields.len() > 1 {
            fields
        } else {
            vec![(None, ty)]
        }
    }

    /// Declares the locals of `pat`, and says whether any of them takes a value that matters.
    pub(super) fn bind(&mut self, pat: PatId, at: ExprId) -> bool {
        let is_binding = matches!(self.typed.body[pat].kind, PatKind::Name { .. })
            && !matches!(
                self.typed.inference.pat_referent(pat),
                Referent::Constructor(_) | Referent::Constant(_)
            );
        if is_binding && self.matters(self.typed.inference.pat_type(pat)) {
            for (field, ty) in self.parts_of(self.typed.inference.pat_type(pat)) {
                let part = Part {
                    binding: pat,
                    field,
                };
                self.in_scope.push(Local { part, ty, at });
                self.owned.push(part);
            }
            return true;
        }
        let parts = self.subpatterns(pat).into_iter();
        parts.fold(false, |takes, part| self.bind(part, at) | takes)
    }

    /// Whether a value that matches `pat` keeps something that matters, which no local takes.
    /// The caller knows whether the value is owned.
    pub(super) fn leaves_behind(&self, pat: PatId) -> bool {
        let ty = self.typed.inference.pat_type(pat);
        let parts = self.subpatterns(pat);
        let constructor = match self.typed.inference.pat_referent(pat) {
            Referent::Constructor(def) => Some(def),
            _ => None,
        };
        match &self.typed.body[pat].kind {
            PatKind::Name { by_ref, .. } if constructor.is_none() => by_ref.is_some(),
            _ if !self.matters(ty) => false,
            PatKind::Wildcard | PatKind::Unknown => true,
            PatKind::Or(cases) => cases.iter().any(|&case| self.leaves_behind(case)),
            _ => {
                let skips = parts
                    .iter()
                    .any(|&part| matches!(self.typed.body[part].kind, PatKind::Rest));
                let mattering = |def| self.fields_that_matter(def, ty).count();
                let taken = parts
                    .iter()
                    .filter(|&&part| self.matters(self.typed.inference.pat_type(part)))
                    .count();
                self.graph.implements_drop(ty)
                    || constructor.map_or(skips, |def| taken < mattering(def))
                    || parts.iter().any(|&part| self.leaves_behind(part))
            }
        }
    }

    pub(super) fn fields_that_matter(&self, def: DefId, owner: Ty) -> impl Iterator<Item = Ty> {
        let fields = self
            .graph
            .fields(def)
            .into_iter()
            .map(move |field| field.ty.substitute(owner.args()));
        fields.filter(|&ty| self.matters(ty))
    }

    /// Whether a value that does not match `pat` may hold something that matters.
    pub(super) fn other_cases_matter(&self, pat: PatId) -> bool {
        let ty = self.typed.inference.pat_type(pat);
        let is_plain = |part: PatId| {
            matches!(
                self.typed.body[part].kind,
                PatKind::Name { .. } | PatKind::Wildcard | PatKind::Tuple(_)
            )
        };
        match (self.typed.inference.pat_referent(pat), ty.adt()) {
            (Referent::Constructor(variant), Some(def))
                if self.subpatterns(pat).into_iter().all(is_plain) =>
            {
                let others = self
                    .graph
                    .defs()
                    .children(def)
                    .iter()
                    .filter(|&&other| other != variant);
                others
                    .flat_map(|&other| self.fields_that_matter(other, ty))
                    .next()
                    .is_some()
            }
            _ => true,
        }
    }

    /// Matches `value`, which has been evaluated in place, against `pat`.
    pub(super) fn destructure(&mut self, value: ExprId, pat: PatId, may_fail: bool) {
        let takes = self.bind(pat, value);
        let is_emptied = !(self.leaves_behind(pat) || may_fail && self.other_cases_matter(pat));
        if !self.is_place(value) {
            if !is_emptied {
                self.drop_value(value);
            }
        } else if is_emptied && (takes || !self.subpatterns(pat).is_empty() || !may_fail) {
            self.move_out_of(value);
        }
    }
}
