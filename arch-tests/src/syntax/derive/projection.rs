//! What `#[pin_project]` writes: `project` and `project_ref`, and the types that they return.

use std::sync::Arc;

use super::signatures::with_args;
use super::{Case, Derive};
use crate::syntax::attributes::Attribute;
use crate::syntax::lower::extern_path;
use crate::syntax::tokens::Token;
use crate::syntax::{
    Enum, Field, Fields, Function, Generics, Ident, Item, ItemKind, Mutability, Struct, TypeRef,
    Variant, Visibility,
};

impl Derive<'_> {
    pub(super) fn projections(&self, attribute: &Attribute, out: &mut Vec<Item>) {
        for (method, mutability) in [
            ("project", Mutability::Mutable),
            ("project_ref", Mutability::Shared),
        ] {
            // `pin-project` takes the type's name as an option, and `pin-project-lite` as an attribute.
            let mut namings = attribute
                .options()
                .filter(|option| option.name() == method)
                .chain(self.subject.attributes.named(method).cloned());
            let name = namings.find_map(|naming| naming.input.first().and_then(Token::ident));
            let name = name.unwrap_or_else(|| {
                Ident::new(
                    &format!("__{}_{method}", self.subject.ident.name),
                    self.span,
                )
            });
            let own = TypeRef::Path(Ident::new("Self", self.span).into());
            let function = Function {
                generics: Generics::default(),
                params: vec![self.pinned(TypeRef::Reference(mutability, Box::new(own)))],
                has_self: true,
                result: self.with_own_params(name),
                is_async: false,
                body: Some(self.body("self", self.fill("__arch::std::macros::constant()", &[]))),
            };
            out.push(self.item(&name.name, self.cfg, self.projected_type(mutability)));
            out.push(self.implementation_of(None, false, Some((method, function))));
        }
    }

    fn projected_type(&self, mutability: Mutability) -> ItemKind {
        let generics = self.subject.generics.clone();
        let variant = |case: &Case| {
            Some(Arc::new(Variant {
                ident: case.variant?,
                cfg: case.attributes.cfg,
                fields: self.projected_fields(case, mutability),
            }))
        };
        match self.subject.cases {
            [only] if only.variant.is_none() => ItemKind::Struct(Arc::new(Struct {
                generics,
                fields: self.projected_fields(only, mutability),
            })),
            cases => ItemKind::Enum(Arc::new(Enum {
                generics,
                variants: cases.iter().filter_map(variant).collect(),
            })),
        }
    }

    fn projected_fields(&self, case: &Case, mutability: Mutability) -> Fields {
        let list = case
            .fields
            .iter()
            .zip(case.of_fields)
            .map(|(field, attributes)| {
                let lent = TypeRef::Reference(mutability, Box::new(field.ty.clone()));
                let ty = if attributes.has("pin") {
                    self.pinned(lent)
                } else {
                    lent
                };
                Field {
                    ty,
                    visibility: Visibility::Public,
                    ..*field
                }
            });
        Fields {
            shape: case.shape,
            list: list.collect(),
        }
    }

    fn pinned(&self, pointer: TypeRef) -> TypeRef {
        TypeRef::Path(with_args(
            extern_path("std::pin::Pin", self.span),
            vec![pointer],
        ))
    }
}
