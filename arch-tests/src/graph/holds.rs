//! The types that a type holds, at any depth.

use rustc_hash::FxHashSet;

use super::Graph;
use super::callbacks::Field;
use crate::resolve::{DefId, DefKind, Head, Instance, Ty};
use crate::syntax::Cfg;
use crate::workspace::Span;

/// A field on the way to a type that is held.
#[derive(Clone, Copy, Debug)]
pub struct Link {
    pub owner: DefId,
    pub span: Span,
    pub ty: Ty,
}

/// A type that is held, and a shortest chain of fields to it.
pub struct Held<T> {
    pub ty: Ty,
    /// Never empty.
    pub chain: Vec<Link>,
    pub cause: T,
}

impl Graph<'_> {
    /// What `judge` objects to in each field of a struct, enum or variant, or in an alias or a static. What it
    /// objects to is not looked into.
    pub fn held_by<T>(
        &self,
        def: DefId,
        cfg: Cfg,
        judge: impl Fn(Ty) -> Option<T>,
    ) -> Vec<Held<T>> {
        let mut fields = self.fields(def);
        let kind = &self.defs()[def].kind;
        if matches!(kind, DefKind::Const(_))
            || matches!(kind, DefKind::Alias(alias) if alias.ty.is_some())
        {
            fields.push(Field {
                ty: self.program.type_of(def),
                name: self.defs()[def].name,
                span: self.defs()[def].span,
                cfg: Cfg::ALWAYS,
            });
        }
        let cfg = cfg.and(self.defs()[def].cfg);
        let mut held = Vec::new();
        for field in fields
            .iter()
            .filter(|field| cfg.is_compatible_with(field.cfg))
        {
            let mut links = vec![(
                Link {
                    owner: def,
                    span: field.span,
                    ty: field.ty,
                },
                None,
            )];
            let own = self
                .program
                .instantiate(field.ty, self.program.identity(def).args());
            let mut found = vec![(own, cfg.and(field.cfg), 0)];
            let (mut seen, mut entered) =
                (FxHashSet::default(), FxHashSet::from_iter([(def, cfg)]));
            let mut next = 0;
            while let Some(&(ty, cfg, link)) = found.get(next) {
                next += 1;
                if !seen.insert((ty, cfg)) {
                    continue;
                }
                if let Some(cause) = judge(ty) {
                    let back = std::iter::successors(Some(link), |&link| links[link].1);
                    let mut chain: Vec<Link> = back.map(|link| links[link].0).collect();
                    chain.reverse();
                    held.push(Held { ty, chain, cause });
                    continue;
                }
                let cfg = match ty.head() {
                    // A function neither holds its parameters nor its result.
                    Head::FnPointer => continue,
                    Head::Bound(def) if self.is_function_trait(def) => continue,
                    Head::Under(under) if !cfg.is_compatible_with(under) => continue,
                    Head::Under(under) => cfg.and(under),
                    _ => cfg,
                };
                found.extend(ty.args().iter().map(|&arg| (arg, cfg, link)));
                let Some(owner) = ty.adt().filter(|&owner| !self.defs().is_stub(owner)) else {
                    continue;
                };
                // The arguments count by themselves, so only an associated type can differ between them.
                let is_new = entered.insert((owner, cfg));
                for field in self.fields(owner).iter().filter(|field| {
                    (is_new || field.ty.has_projection()) && cfg.is_compatible_with(field.cfg)
                }) {
                    let is_dependent = field.ty.has_projection();
                    let ty = if is_dependent {
                        let supplied = self.supplied(field.ty, Instance::new(owner, ty.args()));
                        if supplied.has_param() {
                            supplied
                        } else {
                            self.program.instantiate(supplied, &[])
                        }
                    } else {
                        field.ty
                    };
                    found.push((ty, cfg.and(field.cfg), links.len()));
                    links.push((
                        Link {
                            owner,
                            span: field.span,
                            ty,
                        },
                        Some(link),
                    ));
                }
            }
        }
        held
    }
}
