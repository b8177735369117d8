//! The `impl`s that derives write.

mod error;
mod projection;
mod serde;
mod signatures;

use std::sync::Arc;

use super::attributes::{Attribute, Attributes};
use super::limits::Budget;
use super::lower::{BodyText, extern_path};
use super::template::fill;
use super::tokens::{Delimiter, Token, TokenKind};
use super::{
    Alias, BodySource, Cfg, Field, Function, Generics, Ident, Impl, Item, ItemKind, Marks, Path,
    TypeRef, Visibility,
};
use crate::workspace::Span;

/// A struct or an enum that may have derives.
pub(super) struct Subject<'a> {
    pub ident: Ident,
    pub attributes: &'a Attributes,
    pub generics: &'a Generics,
    pub type_params: Vec<Ident>,
    pub cases: &'a [Case<'a>],
}

/// A variant, or the whole of a struct.
pub(super) struct Case<'a> {
    pub variant: Option<Ident>,
    pub attributes: &'a Attributes,
    pub shape: super::Shape,
    pub fields: &'a [Field],
    pub of_fields: &'a [Attributes],
}

/// One name in a `derive`.
struct Derive<'a> {
    subject: &'a Subject<'a>,
    span: Span,
    /// Of the derive and of its subject.
    cfg: Cfg,
}

impl Subject<'_> {
    pub fn derive(&self, out: &mut Vec<Item>) {
        for name in self.attributes.named("derive").flat_map(Attribute::options) {
            let derive = Derive {
                subject: self,
                span: name.ident.span,
                cfg: self.attributes.cfg.and(name.cfg),
            };
            derive.write(Path::from_tokens(&name.path), name.name(), out);
        }
        if let Some(attribute) = self.attributes.named("pin_project").next() {
            let derive = Derive {
                subject: self,
                span: attribute.ident.span,
                cfg: self.attributes.cfg.and(attribute.cfg),
            };
            derive.projections(attribute, out);
        }
    }
}

impl Derive<'_> {
    fn write(&self, written: Path, name: &str, out: &mut Vec<Item>) {
        let is_serde = written.segments.len() == 1
            || written
                .segments
                .iter()
                .any(|it| it.ident.name.contains("serde"));
        let (path, body) = match name {
            "Clone" => ("std::clone::Clone", None),
            "Copy" => ("std::marker::Copy", None),
            "Debug" => ("std::fmt::Debug", None),
            "Display" => ("std::fmt::Display", None),
            "Default" => ("std::default::Default", self.default_variant()),
            "PartialEq" => ("std::cmp::PartialEq", None),
            "Eq" => ("std::cmp::Eq", None),
            "PartialOrd" => ("std::cmp::PartialOrd", None),
            "Ord" => ("std::cmp::Ord", None),
            "Hash" => ("std::hash::Hash", None),
            "Serialize" if is_serde => ("serde::Serialize", self.serialize()),
            "Deserialize" if is_serde => ("serde::Deserialize", self.deserialize()),
            "Deref" if let Some(item) = self.deref() => return out.push(item),
            "DerefMut" => {
                let path = extern_path("std::ops::DerefMut", self.span);
                return out.push(self.implementation(path, false, None));
            }
            "Error" => return self.error(out),
            _ => return out.push(self.implementation(written, false, None)),
        };
        let method = signatures::required_method(name, self.span)
            .map(|(name, function)| (name, Function { body, ..function }));
        out.push(self.implementation(extern_path(path, self.span), true, method));
    }

    fn implementation(
        &self,
        trait_path: Path,
        is_bounded: bool,
        method: Option<(&str, Function)>,
    ) -> Item {
        self.implementation_of(Some(trait_path), is_bounded, method)
    }

    /// If `is_bounded`, it asks the same trait of each type parameter.
    fn implementation_of(
        &self,
        trait_path: Option<Path>,
        is_bounded: bool,
        method: Option<(&str, Function)>,
    ) -> Item {
        let mut generics = self.subject.generics.clone();
        generics
            .params
            .iter_mut()
            .for_each(|param| param.default = None);
        for &param in self.subject.type_params.iter().filter(|_| is_bounded) {
            generics.add(
                TypeRef::Path(param.into()),
                Vec::from_iter(trait_path.clone()),
            );
        }
        let items = method.map(|(name, function)| {
            self.item(name, Cfg::ALWAYS, ItemKind::Function(Arc::new(function)))
        });
        let self_ty = self.with_own_params(self.subject.ident);
        let derived = Impl {
            generics,
            trait_path,
            self_ty,
            items: Vec::from_iter(items),
            derived: true,
        };
        self.item("_", self.cfg, ItemKind::Impl(Arc::new(derived)))
    }

    /// The type of that name, with the subject's parameters as its arguments.
    fn with_own_params(&self, name: Ident) -> TypeRef {
        let params = self.subject.generics.params.iter();
        let args = params.map(|param| TypeRef::Path(Ident::new(&param.name, self.span).into()));
        TypeRef::Path(signatures::with_args(name.into(), args.collect()))
    }

    fn item(&self, name: &str, cfg: Cfg, kind: ItemKind) -> Item {
        let (ident, span) = (Ident::new(name, self.span), self.span);
        Item {
            ident,
            span,
            visibility: Visibility::Public,
            cfg,
            marks: Marks::default(),
            kind,
            mentions: Vec::new(),
        }
    }

    fn fill(&self, text: &str, parts: &[&[Token]]) -> Vec<Token> {
        fill(text, self.span, parts)
    }

    /// The types in `params` do not matter, since the signature has them.
    fn body(&self, params: &str, statements: Vec<Token>) -> BodySource {
        let block = Token::group(
            Delimiter::Brace,
            statements.into_iter().collect(),
            self.span,
        );
        BodyText::new(
            self.fill(params, &[]).into_iter().collect(),
            block,
            Budget::default(),
        )
        .into_source()
    }

    /// The crates that derive it agree: the target is the only field, or the one that is marked.
    fn deref(&self) -> Option<Item> {
        let [case @ Case { variant: None, .. }] = self.subject.cases else {
            return None;
        };
        let is_marked = |it: &Attributes| it.named("deref").any(|it| !it.has_word("ignore"));
        let field = match case.fields {
            [only] => only,
            fields => fields.get(case.of_fields.iter().position(is_marked)?)?,
        };
        let target = Alias {
            generics: Generics::default(),
            bounds: Vec::new(),
            ty: Some(field.ty.clone()),
        };
        let mut item = self.implementation(extern_path("std::ops::Deref", self.span), false, None);
        if let ItemKind::Impl(block) = &mut item.kind {
            let target = self.item("Target", Cfg::ALWAYS, ItemKind::Alias(Arc::new(target)));
            Arc::get_mut(block)?.items.push(target);
        }
        Some(item)
    }

    fn default_variant(&self) -> Option<BodySource> {
        let case = self
            .subject
            .cases
            .iter()
            .find(|case| case.variant.is_some() && case.attributes.has("default"))?;
        Some(self.body("", self.constructor(case)))
    }

    /// `Self`, or `Self::Variant`.
    fn constructor(&self, case: &Case) -> Vec<Token> {
        match case.variant {
            Some(variant) => self.fill(
                "Self::$",
                &[&[Token::name(Ident {
                    span: self.span,
                    ..variant
                })]],
            ),
            None => self.fill("Self", &[]),
        }
    }

    /// The case with `field: value,` for each of its fields that `value` has something for.
    fn with_fields(
        &self,
        case: &Case,
        end: &str,
        value: impl Fn(usize) -> Option<Vec<Token>>,
    ) -> Vec<Token> {
        let mut fields = Vec::new();
        for (index, Field { ident, .. }) in case.fields.iter().enumerate() {
            let Some(value) = value(index) else { continue };
            let name = match is_number(*ident) {
                true => Token {
                    kind: TokenKind::Literal(super::literals::LiteralToken::integer(&ident.name)),
                    span: self.span,
                },
                false => Token::name(Ident {
                    span: self.span,
                    ..*ident
                }),
            };
            fields.extend([name, Token::punct(b':', false, self.span)]);
            fields.extend(
                value
                    .into_iter()
                    .chain([Token::punct(b',', false, self.span)]),
            );
        }
        self.fill(
            &format!("$ {{ $ {end} }}"),
            &[&self.constructor(case), &fields],
        )
    }

    /// A `match` on `self`, in whose arms each field is bound to its [`Self::binding`].
    fn match_self(&self, arm: impl Fn(&Case) -> Vec<Token>) -> Vec<Token> {
        let arms = self.subject.cases.iter().flat_map(|case| {
            let pattern = self.with_fields(case, "..", |index| {
                Some(vec![self.binding(&case.fields[index])])
            });
            self.fill("$ => { $ }", &[&pattern, &arm(case)])
        });
        self.fill("match self { $ }", &[&arms.collect::<Vec<_>>()])
    }

    /// The field's name, or `_0` for the field `0`.
    fn binding(&self, field: &Field) -> Token {
        match is_number(field.ident) {
            true => Token::word(&format!("_{}", field.ident.name), self.span),
            false => Token::name(field.ident),
        }
    }
}

fn is_number(field: Ident) -> bool {
    field.name.starts_with(|first: char| first.is_ascii_digit())
}
