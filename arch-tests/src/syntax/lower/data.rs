//! Structs, unions and enums, each followed by its derives.

use std::sync::Arc;

use super::Lowerer;
use super::items::{Head, Written};
use crate::syntax::attributes::Attributes;
use crate::syntax::derive::{Case, Subject};
use crate::syntax::{Enum, Field, Fields, Ident, Item, ItemKind, Shape, Struct, Variant};

impl Lowerer {
    pub(super) fn structure(&mut self, it: &syn::ItemStruct, out: &mut Vec<Item>) -> Option<()> {
        let end = match &it.fields {
            syn::Fields::Named(fields) => fields.brace_token.span.join(),
            _ => it
                .semi_token
                .as_ref()
                .map_or(it.ident.span(), |semi| semi.span),
        };
        let head = self.head(Written(&it.attrs, &it.vis, it.struct_token.span, end))?;
        let fields = self.fields(shape_of(&it.fields), it.fields.iter(), &it.ident);
        self.record(&head, &it.ident, &it.generics, fields, out);
        Some(())
    }

    pub(super) fn union(&mut self, it: &syn::ItemUnion, out: &mut Vec<Item>) -> Option<()> {
        let head = self.head(Written(
            &it.attrs,
            &it.vis,
            it.union_token.span,
            it.fields.brace_token.span.join(),
        ))?;
        let fields = self.fields(Shape::Named, it.fields.named.iter(), &it.ident);
        self.record(&head, &it.ident, &it.generics, fields, out);
        Some(())
    }

    fn record(
        &mut self,
        head: &Head,
        name: &syn::Ident,
        written: &syn::Generics,
        (fields, of_fields): (Fields, Vec<Attributes>),
        out: &mut Vec<Item>,
    ) {
        let lowered = Arc::new(Struct {
            generics: self.generics(written),
            fields,
        });
        let ident = self.ident(name);
        out.push(self.finish(head, ident, ItemKind::Struct(Arc::clone(&lowered))));
        let cases = [Case {
            variant: None,
            attributes: &head.attributes,
            shape: lowered.fields.shape,
            fields: &lowered.fields.list,
            of_fields: &of_fields,
        }];
        let type_params = self.type_params(written);
        Subject {
            ident,
            attributes: &head.attributes,
            generics: &lowered.generics,
            type_params,
            cases: &cases,
        }
        .derive(out);
    }

    pub(super) fn enumeration(&mut self, it: &syn::ItemEnum, out: &mut Vec<Item>) -> Option<()> {
        let head = self.head(Written(
            &it.attrs,
            &it.vis,
            it.enum_token.span,
            it.brace_token.span.join(),
        ))?;
        let (mut variants, mut of_variants) = (Vec::new(), Vec::new());
        for variant in &it.variants {
            let attributes = self.attributes(&variant.attrs);
            if attributes.cfg.is_never() {
                continue;
            }
            if let Some((_, value)) = &variant.discriminant {
                self.mention_values(value);
            }
            let (fields, of_fields) = self.fields(
                shape_of(&variant.fields),
                variant.fields.iter(),
                &variant.ident,
            );
            variants.push(Arc::new(Variant {
                ident: self.ident(&variant.ident),
                cfg: attributes.cfg,
                fields,
            }));
            of_variants.push((attributes, of_fields));
        }
        let lowered = Arc::new(Enum {
            generics: self.generics(&it.generics),
            variants,
        });
        let ident = self.ident(&it.ident);
        out.push(self.finish(&head, ident, ItemKind::Enum(Arc::clone(&lowered))));
        let cases =
            lowered
                .variants
                .iter()
                .zip(&of_variants)
                .map(|(variant, (attributes, of_fields))| Case {
                    variant: Some(variant.ident),
                    attributes,
                    shape: variant.fields.shape,
                    fields: &variant.fields.list,
                    of_fields,
                });
        let (cases, type_params) = (cases.collect::<Vec<_>>(), self.type_params(&it.generics));
        Subject {
            ident,
            attributes: &head.attributes,
            generics: &lowered.generics,
            type_params,
            cases: &cases,
        }
        .derive(out);
        Some(())
    }

    fn type_params(&self, generics: &syn::Generics) -> Vec<Ident> {
        generics
            .type_params()
            .map(|param| self.ident(&param.ident))
            .collect()
    }

    /// The fields, and the attributes of each.
    fn fields<'a>(
        &mut self,
        shape: Shape,
        written: impl Iterator<Item = &'a syn::Field>,
        owner: &syn::Ident,
    ) -> (Fields, Vec<Attributes>) {
        let (mut list, mut of_fields) = (Vec::new(), Vec::new());
        for field in written {
            let attributes = self.attributes(&field.attrs);
            if attributes.cfg.is_never() {
                continue;
            }
            self.mention_types_in(&attributes);
            let ident = match &field.ident {
                Some(name) => self.ident(name),
                None => Ident::new(&list.len().to_string(), self.ident(owner).span),
            };
            list.push(Field {
                ident,
                ty: self.ty(&field.ty),
                visibility: self.visibility(&field.vis),
                cfg: attributes.cfg,
            });
            of_fields.push(attributes);
        }
        (Fields { shape, list }, of_fields)
    }
}

fn shape_of(fields: &syn::Fields) -> Shape {
    match fields {
        syn::Fields::Named(_) => Shape::Named,
        syn::Fields::Unnamed(_) => Shape::Tuple,
        syn::Fields::Unit => Shape::Unit,
    }
}
