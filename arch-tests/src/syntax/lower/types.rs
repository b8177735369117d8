//! Paths, types and generics.

use smallvec::{SmallVec, smallvec};
use syn::parse::Parse;
use syn::punctuated::Punctuated;

use super::Lowerer;
use crate::syntax::builtins::{self, ROOT};
use crate::syntax::lexer::interned;
use crate::syntax::tokens::{Token, TokenKind};
use crate::syntax::{
    Anchor, GenericArg, GenericParam, Generics, Hygiene, Ident, MacroCall, Mutability, Path,
    Predicate, Segment, SyntaxError, TypeRef,
};
use crate::workspace::Span;

/// The path of an item of `std` or of a dependency, whatever is in scope.
pub(in crate::syntax) fn extern_path(text: &str, span: Span) -> Path {
    let segments = text
        .split("::")
        .map(|name| Segment::from(Ident::new(name, span)));
    Path {
        anchor: Anchor::Extern,
        segments: segments.collect(),
    }
}

impl Ident {
    pub(in crate::syntax) fn new(name: &str, span: Span) -> Self {
        Self {
            name: interned(name),
            span,
            hygiene: Hygiene::default(),
        }
    }
}

impl From<Ident> for Segment {
    fn from(ident: Ident) -> Self {
        Self {
            ident,
            args: Box::default(),
        }
    }
}

impl From<Ident> for Path {
    fn from(ident: Ident) -> Self {
        Self {
            anchor: Anchor::Scope,
            segments: smallvec![ident.into()],
        }
    }
}

impl Path {
    /// A path without generic arguments, as in an attribute.
    pub(in crate::syntax) fn from_tokens(tokens: &[Token]) -> Self {
        let anchor = match tokens.first().map(|first| &first.kind) {
            Some(&TokenKind::Crate(krate)) => Anchor::Crate(krate),
            Some(TokenKind::Punct { .. }) => Anchor::Global,
            _ => Anchor::Scope,
        };
        Self {
            anchor,
            segments: tokens
                .iter()
                .filter_map(Token::ident)
                .map(Segment::from)
                .collect(),
        }
    }
}

pub(super) fn mutability(is_mutable: bool) -> Mutability {
    if is_mutable {
        Mutability::Mutable
    } else {
        Mutability::Shared
    }
}

impl Lowerer {
    pub fn type_from(&mut self, tokens: &[Token]) -> Result<TypeRef, SyntaxError> {
        let ty = self.bridge.parse(tokens, syn::Type::parse)?;
        Ok(self.ty(&ty))
    }

    pub(super) fn ident(&self, ident: &syn::Ident) -> Ident {
        self.bridge.ident(ident.span())
    }

    /// The anchor that a path's first segment stands for, if it is not a name.
    pub(super) fn anchor_in(&self, first: &syn::Ident) -> Option<Anchor> {
        match self.bridge.token(first.span()).kind {
            TokenKind::Crate(krate) => Some(Anchor::Crate(krate)),
            TokenKind::Ident { name, .. } if name == ROOT => Some(Anchor::Extern),
            _ => None,
        }
    }

    pub(super) fn path(&mut self, path: &syn::Path) -> Path {
        self.path_prefix(path, path.segments.len())
    }

    fn path_prefix(&mut self, path: &syn::Path, len: usize) -> Path {
        if let (1, None, Some(only)) = (len, &path.leading_colon, path.segments.first())
            && self.anchor_in(&only.ident).is_none()
        {
            let segments = SmallVec::from_buf([self.segment(only)]);
            return Path {
                anchor: Anchor::Scope,
                segments,
            };
        }
        let special = path
            .segments
            .first()
            .and_then(|first| self.anchor_in(&first.ident));
        let written = path
            .segments
            .iter()
            .take(len)
            .skip(usize::from(special.is_some()));
        let mut segments = SmallVec::with_capacity(written.len());
        segments.extend(written.map(|segment| self.segment(segment)));
        let plain = if path.leading_colon.is_some() {
            Anchor::Global
        } else {
            Anchor::Scope
        };
        Path {
            anchor: special.unwrap_or(plain),
            segments,
        }
    }

    pub(super) fn qualified_path(&mut self, qself: Option<&syn::QSelf>, path: &syn::Path) -> Path {
        let Some(qself) = qself else {
            return self.path(path);
        };
        let ty = Box::new(self.ty(&qself.ty));
        let as_trait =
            (qself.position > 0).then(|| Box::new(self.path_prefix(path, qself.position)));
        let segments = path
            .segments
            .iter()
            .skip(qself.position)
            .map(|segment| self.segment(segment));
        Path {
            segments: segments.collect(),
            anchor: Anchor::Type(ty, as_trait),
        }
    }

    /// Where `path`, which was lowered from `written`, stands.
    pub(super) fn path_span(
        &self,
        qself: Option<&syn::QSelf>,
        written: &syn::Path,
        path: &Path,
    ) -> Span {
        let mut tags = [None, None];
        if let (Anchor::Scope, Some(first), Some(last)) =
            (&path.anchor, path.segments.first(), path.segments.last())
            && written
                .segments
                .last()
                .is_some_and(|last| last.arguments.is_none())
        {
            return first.ident.span.to(last.ident.span);
        }
        tags[0] = (qself.map(|qself| qself.lt_token.span))
            .or(written.leading_colon.as_ref().map(|colons| colons.spans[0]))
            .or(written.segments.first().map(|first| first.ident.span()));
        tags[1] = written.segments.last().map(|last| match &last.arguments {
            syn::PathArguments::AngleBracketed(args) => args.gt_token.span,
            _ => last.ident.span(),
        });
        let spans = tags.into_iter().flatten().map(|tag| self.bridge.span(tag));
        spans.reduce(Span::to).unwrap_or(self.bridge.whole())
    }

    fn segment(&mut self, segment: &syn::PathSegment) -> Segment {
        let ident = self.ident(&segment.ident);
        let args = match &segment.arguments {
            syn::PathArguments::None => Box::default(),
            syn::PathArguments::AngleBracketed(args) => self.generic_args(args),
            syn::PathArguments::Parenthesized(args) => {
                let inputs =
                    TypeRef::Tuple(args.inputs.iter().map(|input| self.ty(&input.ty)).collect());
                let output = GenericArg::Binding(
                    Ident::new("Output", ident.span),
                    self.result(&args.output),
                );
                Box::from([GenericArg::Type(inputs), output])
            }
        };
        Segment { ident, args }
    }

    pub(super) fn generic_args(
        &mut self,
        args: &syn::AngleBracketedGenericArguments,
    ) -> Box<[GenericArg]> {
        use syn::GenericArgument as A;
        let lower = |arg: &A| match arg {
            A::Type(ty) => Some(GenericArg::Type(self.ty(ty))),
            A::Const(value) => {
                self.mention_values(value);
                Some(GenericArg::Type(TypeRef::Infer))
            }
            A::AssocType(binding) => Some(GenericArg::Binding(
                self.ident(&binding.ident),
                self.ty(&binding.ty),
            )),
            A::Constraint(bound) => Some(GenericArg::Constraint(
                self.ident(&bound.ident),
                self.bounds(&bound.bounds),
            )),
            _ => None,
        };
        args.args.iter().filter_map(lower).collect()
    }

    pub(super) fn result(&mut self, output: &syn::ReturnType) -> TypeRef {
        match output {
            syn::ReturnType::Default => TypeRef::Tuple(Vec::new()),
            syn::ReturnType::Type(_, ty) => self.ty(ty),
        }
    }

    pub(super) fn ty(&mut self, ty: &syn::Type) -> TypeRef {
        use syn::Type as T;
        if !self.descend(self.bridge.whole()) {
            return TypeRef::Infer;
        }
        let lowered = match ty {
            T::Path(path) => TypeRef::Path(self.qualified_path(path.qself.as_ref(), &path.path)),
            T::Reference(to) => TypeRef::Reference(
                mutability(to.mutability.is_some()),
                Box::new(self.ty(&to.elem)),
            ),
            T::Ptr(to) => TypeRef::Pointer(Box::new(self.ty(&to.elem))),
            T::Tuple(tuple) => {
                TypeRef::Tuple(tuple.elems.iter().map(|part| self.ty(part)).collect())
            }
            T::Array(array) => {
                self.mention_values(&array.len);
                TypeRef::Array(Box::new(self.ty(&array.elem)))
            }
            T::Slice(slice) => TypeRef::Slice(Box::new(self.ty(&slice.elem))),
            T::FnPtr(function) => {
                let mut parts: Vec<_> = function
                    .inputs
                    .iter()
                    .map(|input| self.ty(&input.ty))
                    .collect();
                parts.push(self.result(&function.output));
                TypeRef::FnPointer(parts)
            }
            T::TraitObject(object) => TypeRef::Dyn(self.bounds(&object.bounds)),
            T::ImplTrait(opaque) => self.impl_trait(opaque),
            T::Group(syn::TypeGroup { elem, .. }) | T::Paren(syn::TypeParen { elem, .. }) => {
                self.ty(elem)
            }
            T::Macro(call) => {
                let call = self.macro_call(&call.mac);
                match builtins::branches(&call).as_deref() {
                    Some([(_, tokens), ..]) => self.type_from(tokens).unwrap_or(TypeRef::Infer),
                    _ => TypeRef::Macro(Box::new(call)),
                }
            }
            T::Never(_) => TypeRef::Never,
            _ => TypeRef::Infer,
        };
        self.ascend();
        lowered
    }

    fn impl_trait(&mut self, opaque: &syn::TypeImplTrait) -> TypeRef {
        let bounds = self.bounds(&opaque.bounds);
        let Some(generics) = &mut self.anonymous else {
            return TypeRef::Impl(bounds);
        };
        let ident = Ident::new(
            &format!("impl#{}", generics.params.len()),
            self.bridge.span(opaque.impl_token.span),
        );
        generics.params.push(GenericParam {
            name: ident.name,
            default: None,
        });
        generics.predicates.push(Predicate {
            subject: TypeRef::Path(ident.into()),
            bounds,
        });
        TypeRef::Path(ident.into())
    }

    pub(super) fn bounds(
        &mut self,
        bounds: &Punctuated<syn::TypeParamBound, syn::Token![+]>,
    ) -> Vec<Path> {
        let lower = |bound: &syn::TypeParamBound| match bound {
            syn::TypeParamBound::Trait(bound) if bound.maybe.is_none() => {
                Some(self.path(&bound.path))
            }
            _ => None,
        };
        bounds.iter().filter_map(lower).collect()
    }

    pub(super) fn generics(&mut self, written: &syn::Generics) -> Generics {
        let mut generics = Generics::default();
        for param in &written.params {
            match param {
                syn::GenericParam::Type(param) if !self.attributes(&param.attrs).cfg.is_never() => {
                    let ident = self.ident(&param.ident);
                    let default = param.default.as_ref().map(|(_, ty)| self.ty(ty));
                    generics.params.push(GenericParam {
                        name: ident.name,
                        default,
                    });
                    generics.add(TypeRef::Path(ident.into()), self.bounds(&param.bounds));
                }
                syn::GenericParam::Const(param) => {
                    let default = param.default.as_ref().map(|(_, value)| {
                        self.mention_values(value);
                        TypeRef::Infer
                    });
                    generics.params.push(GenericParam {
                        name: self.ident(&param.ident).name,
                        default,
                    });
                }
                _ => {}
            }
        }
        for predicate in written
            .where_clause
            .iter()
            .flat_map(|clause| &clause.predicates)
        {
            if let syn::WherePredicate::Type(predicate) = predicate {
                generics.add(
                    self.ty(&predicate.bounded_ty),
                    self.bounds(&predicate.bounds),
                );
            }
        }
        generics
    }

    pub(super) fn macro_call(&mut self, call: &syn::Macro) -> MacroCall {
        let path = self.path(&call.path);
        let input = call.delimiter.span().join();
        MacroCall {
            span: self
                .path_span(None, &call.path, &path)
                .to(self.bridge.span(input)),
            path,
            tokens: self.bridge.content(input),
            budget: self.bridge.budget.clone(),
        }
    }
}

impl Generics {
    pub(in crate::syntax) fn add(&mut self, subject: TypeRef, bounds: Vec<Path>) {
        if !bounds.is_empty() {
            self.predicates.push(Predicate { subject, bounds });
        }
    }
}
