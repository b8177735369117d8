//! Structs, unions and enums, each followed by its derives.

use std::sync::Arc;

use super::Lowerer;
use super::items::{Head, Written};
use crate::syntax::attributes::Attributes;
use crate::syntax::bridge::{List, Lowers};
use crate::syntax::derive::{Case, Subject};
use crate::syntax::{Enum, Field, Fields, Ident, Item, ItemKind, Shape, Struct, Variant};

/// Its own, and those of each of its fields.
type VariantAttributes = (Attributes, Vec<Attributes>);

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
        let fields = self.fields(&it.fields, &it.ident);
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
        let written = self
            .bridge
            .inside(&it.fields.brace_token.span, &it.fields.named);
        let fields = self.listed_fields(Shape::Named, &written, &it.ident);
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
        let variants = self.each_inside(&it.brace_token.span, &it.variants, Self::variant);
        let (variants, of_variants): (_, Vec<_>) = variants.into_iter().unzip();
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

    /// None if only tests have it.
    fn variant(&mut self, it: &syn::Variant) -> Option<(Arc<Variant>, VariantAttributes)> {
        let attributes = Some(self.attributes(&it.attrs)).filter(|it| !it.cfg.is_never())?;
        if let Some((_, value)) = &it.discriminant {
            self.mention_values(value);
        }
        let (fields, of_fields) = self.fields(&it.fields, &it.ident);
        let variant = Variant {
            ident: self.ident(&it.ident),
            cfg: attributes.cfg,
            fields,
        };
        Some((Arc::new(variant), (attributes, of_fields)))
    }

    /// The fields, and the attributes of each.
    fn fields(&mut self, written: &syn::Fields, owner: &syn::Ident) -> (Fields, Vec<Attributes>) {
        let (shape, group) = match written {
            syn::Fields::Named(it) => (Shape::Named, &it.brace_token.span),
            syn::Fields::Unnamed(it) => (Shape::Tuple, &it.paren_token.span),
            syn::Fields::Unit => {
                let (shape, list) = (Shape::Unit, Vec::new());
                return (Fields { shape, list }, Vec::new());
            }
        };
        self.listed_fields(shape, &self.bridge.inside(group, written), owner)
    }

    fn listed_fields(
        &mut self,
        shape: Shape,
        written: &List<'_, syn::Field>,
        owner: &syn::Ident,
    ) -> (Fields, Vec<Attributes>) {
        let (owner, mut numbers) = (self.ident(owner).span, 0usize..);
        let fields = self.each(written, |this, field| {
            let attributes = Some(this.attributes(&field.attrs)).filter(|it| !it.cfg.is_never())?;
            this.mention_types_in(&attributes);
            let ident = match &field.ident {
                Some(name) => this.ident(name),
                None => Ident::new(&numbers.next()?.to_string(), owner),
            };
            let field = Field {
                ident,
                ty: this.ty(&field.ty),
                visibility: this.visibility(&field.vis),
                cfg: attributes.cfg,
            };
            Some((field, attributes))
        });
        let (list, of_fields) = fields.into_iter().unzip();
        (Fields { shape, list }, of_fields)
    }
}
