//! Lists of items, in modules, traits, `impl`s and `extern` blocks.

use std::sync::Arc;

use proc_macro2::Span as Tag;

use super::Lowerer;
use crate::syntax::attributes::Attributes;
use crate::syntax::bridge::{Grammar, List, Lowers};
use crate::syntax::summary::Summary;
use crate::syntax::tokens::{Token, span_of};
use crate::syntax::{
    Alias, Anchor, Cfg, ConstKind, Container, Ident, Impl, Item, ItemKind, ItemList, MacroCall,
    MacroDef, Mentioned, Module, Path, SyntaxError, Trait, TypeRef, Visibility, builtins,
};
use crate::workspace::Span;

/// What all items have.
pub(super) struct Head {
    pub attributes: Attributes,
    pub visibility: Visibility,
    pub span: Span,
    /// Where the item's own part of [`Lowerer::mentions`] starts.
    mentions: usize,
}

/// The parts of `syn`'s items that make a [`Head`], with the tags of the first keyword and the end.
pub(super) struct Written<'a>(
    pub &'a [syn::Attribute],
    pub &'a syn::Visibility,
    pub Tag,
    pub Tag,
);

const INHERITED: &syn::Visibility = &syn::Visibility::Inherited;

impl Lowerer {
    pub fn file(&mut self, tokens: &[Token]) -> Result<ItemList, SyntaxError> {
        let is_inner = |three: &&[Token]| three[0].is(b'#') && three[1].is(b'!');
        let (inner, items) =
            tokens.split_at(3 * tokens.chunks_exact(3).take_while(is_inner).count());
        let attributes = match inner {
            [] => Vec::new(),
            _ => self.bridge.parse(inner, syn::Attribute::parse_inner)?,
        };
        let written = self.bridge.list(items, Grammar::Items)?;
        let Attributes { cfg, marks, .. } = self.attributes(&attributes);
        let items = if cfg.is_never() {
            Vec::new()
        } else {
            self.list(&written, Self::item)
        };
        Ok(ItemList { cfg, marks, items })
    }

    pub fn items_from(
        &mut self,
        tokens: &[Token],
        within: Container,
    ) -> Result<Vec<Item>, SyntaxError> {
        match within {
            Container::Module => self.file(tokens).map(|list| list.items),
            Container::Trait => self
                .bridge
                .list(tokens, Grammar::TraitItems)
                .map(|all| self.list(&all, Self::trait_item)),
            Container::Impl => self
                .bridge
                .list(tokens, Grammar::ImplItems)
                .map(|all| self.list(&all, Self::impl_item)),
        }
    }

    fn list<T: 'static>(
        &mut self,
        written: &List<'_, T>,
        lower: fn(&mut Self, &T, &mut Vec<Item>) -> Option<()>,
    ) -> Vec<Item> {
        let mut items = Vec::with_capacity(written.len());
        for item in written.iter() {
            self.on(item, |this, item| lower(this, item, &mut items));
        }
        items
    }

    /// None for test code.
    pub(super) fn head(&mut self, written: Written) -> Option<Head> {
        let head = self.any_head(written);
        if head.attributes.cfg.is_never() {
            self.mentions.truncate(head.mentions);
            return None;
        }
        Some(head)
    }

    fn any_head(&mut self, Written(attributes, visibility, first, last): Written) -> Head {
        let attributes = self.attributes(attributes);
        let first = match visibility {
            syn::Visibility::Public(keyword) => keyword.span,
            syn::Visibility::Restricted(restricted) => restricted.pub_token.span,
            syn::Visibility::Inherited => first,
        };
        let mentions = self.mentions.len();
        self.mentions.extend(
            attributes
                .macro_paths()
                .map(|path| (path, Mentioned::Macro)),
        );
        self.mention_types_in(&attributes);
        let span = self.bridge.span(first).to(self.bridge.span(last));
        Head {
            attributes,
            visibility: self.visibility(visibility),
            span,
            mentions,
        }
    }

    pub(super) fn finish(&mut self, head: &Head, ident: Ident, kind: ItemKind) -> Item {
        Item {
            ident,
            span: head.span,
            visibility: head.visibility.clone(),
            cfg: head.attributes.cfg,
            marks: head.attributes.marks.clone(),
            kind,
            mentions: self.mentions.drain(head.mentions..).collect(),
        }
    }

    pub(super) fn visibility(&mut self, written: &syn::Visibility) -> Visibility {
        match written {
            syn::Visibility::Public(_) => Visibility::Public,
            syn::Visibility::Restricted(restricted) => {
                Visibility::Restricted(Box::new(self.path(&restricted.path)))
            }
            syn::Visibility::Inherited => Visibility::Private,
        }
    }

    /// Adds the items that `written` stands for, if any.
    pub(super) fn item(&mut self, written: &syn::Item, out: &mut Vec<Item>) -> Option<()> {
        use syn::Item as I;
        let item = match written {
            I::Fn(it) => self.function(
                &it.attrs,
                &it.vis,
                &it.sig,
                it.block.brace_token.span.join(),
            )?,
            I::Const(it) => {
                let written = Written(&it.attrs, &it.vis, it.const_token.span, it.semi_token.span);
                self.constant(written, &it.ident, ConstKind::Const, &it.ty, Some(&it.expr))?
            }
            I::Static(it) => {
                let written = Written(&it.attrs, &it.vis, it.static_token.span, it.semi_token.span);
                self.constant(
                    written,
                    &it.ident,
                    static_kind(&it.mutability),
                    &it.ty,
                    Some(&it.expr),
                )?
            }
            I::Type(it) => {
                let written = Written(&it.attrs, &it.vis, it.type_token.span, it.semi_token.span);
                self.alias(written, &it.ident, &it.generics, Some(&it.ty), Vec::new())?
            }
            I::Struct(it) => return self.structure(it, out),
            I::Union(it) => return self.union(it, out),
            I::Enum(it) => return self.enumeration(it, out),
            I::Use(it) => return self.imports(it, out),
            I::ExternCrate(it) => self.extern_crate(it)?,
            I::Mod(it) => self.module(it)?,
            I::Trait(it) => self.trait_(it)?,
            I::TraitAlias(it) => {
                let head = self.head(Written(
                    &it.attrs,
                    &it.vis,
                    it.trait_token.span,
                    it.semi_token.span,
                ))?;
                let (ident, bounds) = (self.ident(&it.ident), self.bounds(&it.bounds));
                self.finish_trait(&head, ident, &it.generics, bounds, None)
            }
            I::Impl(it) => self.impl_(it)?,
            I::ForeignMod(it) => {
                let cfg = self.attributes(&it.attrs).cfg;
                let written = self.bridge.inside(&it.brace_token.span, &it.items);
                extend_under(out, self.list(&written, Self::foreign_item), cfg);
                return Some(());
            }
            I::Macro(syn::ItemMacro {
                attrs,
                ident: Some(name),
                mac,
                ..
            }) => {
                let rules = mac.delimiter.span().join();
                let head = self.head(Written(
                    attrs,
                    INHERITED,
                    mac.path.segments.first()?.ident.span(),
                    rules,
                ))?;
                let ident = self.ident(name);
                let def = MacroDef::new(ident.name, self.bridge.content(rules), &head.attributes);
                self.finish(&head, ident, ItemKind::MacroRules(Arc::new(def)))
            }
            I::Macro(it) => return self.item_macro(&it.attrs, &it.mac, Container::Module, out),
            I::Verbatim(tokens) => self.unknown(tokens)?,
            other => self.unknown(&quote::ToTokens::to_token_stream(other))?,
        };
        out.push(item);
        Some(())
    }

    fn trait_item(&mut self, written: &syn::TraitItem, out: &mut Vec<Item>) -> Option<()> {
        use syn::TraitItem as I;
        let item = match written {
            I::Fn(it) => {
                let end = it
                    .default
                    .as_ref()
                    .map_or(it.sig.ident.span(), |body| body.brace_token.span.join());
                self.function(&it.attrs, INHERITED, &it.sig, end)?
            }
            I::Const(it) => {
                let written = Written(
                    &it.attrs,
                    INHERITED,
                    it.const_token.span,
                    it.semi_token.span,
                );
                self.constant(
                    written,
                    &it.ident,
                    ConstKind::Const,
                    &it.ty,
                    it.default.as_ref().map(|value| &value.1),
                )?
            }
            I::Type(it) => {
                let written = Written(&it.attrs, INHERITED, it.type_token.span, it.semi_token.span);
                let bounds = self.bounds(&it.bounds);
                self.alias(
                    written,
                    &it.ident,
                    &it.generics,
                    it.default.as_ref().map(|ty| &ty.1),
                    bounds,
                )?
            }
            I::Macro(it) => return self.item_macro(&it.attrs, &it.mac, Container::Trait, out),
            other => self.unknown(&quote::ToTokens::to_token_stream(other))?,
        };
        out.push(item);
        Some(())
    }

    fn impl_item(&mut self, written: &syn::ImplItem, out: &mut Vec<Item>) -> Option<()> {
        use syn::ImplItem as I;
        let item = match written {
            I::Fn(it) => self.function(
                &it.attrs,
                &it.vis,
                &it.sig,
                it.block.brace_token.span.join(),
            )?,
            I::Const(it) => {
                let written = Written(&it.attrs, &it.vis, it.const_token.span, it.semi_token.span);
                self.constant(written, &it.ident, ConstKind::Const, &it.ty, Some(&it.expr))?
            }
            I::Type(it) => {
                let written = Written(&it.attrs, &it.vis, it.type_token.span, it.semi_token.span);
                self.alias(written, &it.ident, &it.generics, Some(&it.ty), Vec::new())?
            }
            I::Macro(it) => return self.item_macro(&it.attrs, &it.mac, Container::Impl, out),
            other => self.unknown(&quote::ToTokens::to_token_stream(other))?,
        };
        out.push(item);
        Some(())
    }

    fn foreign_item(&mut self, written: &syn::ForeignItem, out: &mut Vec<Item>) -> Option<()> {
        use syn::ForeignItem as I;
        let item = match written {
            I::Fn(it) => self.function(&it.attrs, &it.vis, &it.sig, it.semi_token.span)?,
            I::Static(it) => {
                let written = Written(&it.attrs, &it.vis, it.static_token.span, it.semi_token.span);
                self.constant(
                    written,
                    &it.ident,
                    static_kind(&it.mutability),
                    &it.ty,
                    None,
                )?
            }
            I::Type(it) => {
                let written = Written(&it.attrs, &it.vis, it.type_token.span, it.semi_token.span);
                self.alias(written, &it.ident, &it.generics, None, Vec::new())?
            }
            I::Macro(it) => return self.item_macro(&it.attrs, &it.mac, Container::Module, out),
            other => self.unknown(&quote::ToTokens::to_token_stream(other))?,
        };
        out.push(item);
        Some(())
    }

    fn unknown(&mut self, stream: &proc_macro2::TokenStream) -> Option<Item> {
        let tokens = self.bridge.tokens_of(stream);
        let attributes = Attributes::take(&mut &tokens[..], &mut self.bridge);
        let span = span_of(&tokens).filter(|_| !attributes.cfg.is_never())?;
        let head = Head {
            attributes,
            visibility: Visibility::Private,
            span,
            mentions: self.mentions.len(),
        };
        Some(self.finish(&head, Ident::new("_", span), ItemKind::Unknown(tokens)))
    }

    fn item_macro(
        &mut self,
        attrs: &[syn::Attribute],
        mac: &syn::Macro,
        within: Container,
        out: &mut Vec<Item>,
    ) -> Option<()> {
        let head = self.head(Written(
            attrs,
            INHERITED,
            mac.path.segments.first()?.ident.span(),
            mac.delimiter.span().join(),
        ))?;
        let call = self.macro_call(mac);
        let ident = Ident::new("_", call.path.segments.last()?.ident.span);
        let Some(branches) = builtins::branches(&call) else {
            let kind = match is_include(&call) {
                true => ItemKind::Include(builtins::constant_text(&call.tokens)),
                false => ItemKind::MacroCall(Arc::new(call)),
            };
            out.push(self.finish(&head, ident, kind));
            return Some(());
        };
        for (cfg, tokens) in branches {
            let items = self.items_from(&tokens, within);
            let items = items
                .unwrap_or_else(|_| vec![self.finish(&head, ident, ItemKind::Unknown(tokens))]);
            extend_under(out, items, cfg.and(head.attributes.cfg));
        }
        Some(())
    }

    fn module(&mut self, it: &syn::ItemMod) -> Option<Item> {
        let end = it
            .content
            .as_ref()
            .map(|(braces, _)| braces.span.join())
            .or(it.semi.as_ref().map(|semi| semi.span))?;
        let head = self.any_head(Written(&it.attrs, &it.vis, it.mod_token.span, end));
        let inline = it.content.as_ref().map(|(braces, items)| ItemList {
            cfg: Cfg::ALWAYS,
            marks: Default::default(),
            items: if head.attributes.cfg.is_never() {
                self.test_modules(end)
            } else {
                self.list(&self.bridge.inside(&braces.span, items), Self::item)
            },
        });
        if head.attributes.cfg.is_never()
            && inline
                .as_ref()
                .is_some_and(|inline| inline.items.is_empty())
        {
            return None;
        }
        let paths = head
            .attributes
            .named("path")
            .filter_map(|path| Some((path.cfg, path.string()?)));
        let module = Module {
            inline,
            paths: paths.collect(),
            macro_use: head.attributes.has("macro_use"),
        };
        Some(self.finish(
            &head,
            self.ident(&it.ident),
            ItemKind::Module(Arc::new(module)),
        ))
    }

    /// Of a test module, only its own modules are kept, so that their files are known to be declared.
    fn test_modules(&mut self, braces: Tag) -> Vec<Item> {
        let braces = self.bridge.token(braces).clone();
        if !Summary::of(std::slice::from_ref(&braces)).declares_files {
            return Vec::new();
        }
        let mut items = self
            .items_from(&braces.content().unwrap_or_default(), Container::Module)
            .unwrap_or_default();
        items.retain(|item| matches!(item.kind, ItemKind::Module(_)));
        items
    }

    fn trait_(&mut self, it: &syn::ItemTrait) -> Option<Item> {
        let head = self.head(Written(
            &it.attrs,
            &it.vis,
            it.trait_token.span,
            it.brace_token.span.join(),
        ))?;
        let (ident, supertraits) = (self.ident(&it.ident), self.bounds(&it.supertraits));
        let items = self.bridge.inside(&it.brace_token.span, &it.items);
        Some(self.finish_trait(&head, ident, &it.generics, supertraits, Some(items)))
    }

    fn finish_trait(
        &mut self,
        head: &Head,
        ident: Ident,
        generics: &syn::Generics,
        supertraits: Vec<Path>,
        items: Option<List<'_, syn::TraitItem>>,
    ) -> Item {
        let mut generics = self.generics(generics);
        generics.add(
            TypeRef::Path(Ident::new("Self", ident.span).into()),
            supertraits,
        );
        let items = items.map_or_else(Vec::new, |items| self.list(&items, Self::trait_item));
        self.finish(
            head,
            ident,
            ItemKind::Trait(Arc::new(Trait { generics, items })),
        )
    }

    fn impl_(&mut self, it: &syn::ItemImpl) -> Option<Item> {
        // `impl !Send for T` adds nothing that could be called.
        if it.modifiers.polarity.is_some() {
            return None;
        }
        let head = self.head(Written(
            &it.attrs,
            INHERITED,
            it.impl_token.span,
            it.brace_token.span.join(),
        ))?;
        let items = self.bridge.inside(&it.brace_token.span, &it.items);
        let lowered = Impl {
            generics: self.generics(&it.generics),
            trait_path: (it.trait_.as_ref()).map(|(path, _)| unpinned(self.path(path))),
            self_ty: self.ty(&it.self_ty),
            items: self.list(&items, Self::impl_item),
            derived: false,
        };
        let ident = Ident::new("_", self.bridge.span(it.impl_token.span));
        Some(self.finish(&head, ident, ItemKind::Impl(Arc::new(lowered))))
    }

    fn alias(
        &mut self,
        written: Written,
        name: &syn::Ident,
        generics: &syn::Generics,
        ty: Option<&syn::Type>,
        bounds: Vec<Path>,
    ) -> Option<Item> {
        let head = self.head(written)?;
        let alias = Alias {
            generics: self.generics(generics),
            bounds,
            ty: ty.map(|ty| self.ty(ty)),
        };
        Some(self.finish(&head, self.ident(name), ItemKind::Alias(Arc::new(alias))))
    }
}

/// The `PinnedDrop` of `pin-project` and `pin-project-lite` is how their types implement `Drop`.
fn unpinned(trait_path: Path) -> Path {
    match trait_path.segments.last() {
        Some(last) if last.ident.name == "PinnedDrop" => {
            super::extern_path("std::ops::Drop", last.ident.span)
        }
        _ => trait_path,
    }
}

fn static_kind(mutability: &syn::StaticMutability) -> ConstKind {
    match mutability {
        syn::StaticMutability::Mut(_) => ConstKind::StaticMut,
        _ => ConstKind::Static,
    }
}

fn is_include(call: &MacroCall) -> bool {
    match (&call.path.anchor, &call.path.segments[..]) {
        (Anchor::Scope, [name]) => name.ident.name == "include",
        (_, [krate, name]) => {
            name.ident.name == "include" && matches!(krate.ident.name.as_str(), "std" | "core")
        }
        _ => false,
    }
}

fn extend_under(out: &mut Vec<Item>, items: Vec<Item>, cfg: Cfg) {
    let items = items.into_iter().map(|item| Item {
        cfg: item.cfg.and(cfg),
        ..item
    });
    out.extend(items.filter(|item| !item.cfg.is_never()));
}
