//! `use` and `extern crate`.

use std::sync::Arc;

use super::Lowerer;
use super::items::{Head, Written};
use crate::syntax::bridge::Lowers;
use crate::syntax::{Anchor, Ident, Import, ImportKind, Item, ItemKind, Path};

impl Lowerer {
    pub(super) fn extern_crate(&mut self, it: &syn::ItemExternCrate) -> Option<Item> {
        let head = self.head(Written(
            &it.attrs,
            &it.vis,
            it.extern_token.span,
            it.semi_token.span,
        ))?;
        let kind = ItemKind::ExternCrate {
            name: self.ident(&it.ident).name,
            macro_use: head.attributes.has("macro_use"),
        };
        let ident = self.ident(it.rename.as_ref().map_or(&it.ident, |(_, rename)| rename));
        Some(self.finish(&head, ident, kind))
    }

    pub(super) fn imports(&mut self, it: &syn::ItemUse, out: &mut Vec<Item>) -> Option<()> {
        let head = self.head(Written(
            &it.attrs,
            &it.vis,
            it.use_token.span,
            it.semi_token.span,
        ))?;
        let anchor = if it.leading_colon.is_some() {
            Anchor::Global
        } else {
            Anchor::Scope
        };
        self.use_tree(
            &it.tree,
            Path {
                anchor,
                segments: Default::default(),
            },
            &head,
            out,
        );
        Some(())
    }

    fn use_tree(
        &mut self,
        mut tree: &syn::UseTree,
        mut path: Path,
        head: &Head,
        out: &mut Vec<Item>,
    ) {
        while let syn::UseTree::Path(step) = tree {
            self.extend_path(&mut path, &step.ident);
            tree = &step.tree;
        }
        let (last, rename) = match tree {
            syn::UseTree::Name(leaf) => (&leaf.ident, None),
            syn::UseTree::Rename(leaf) => (&leaf.ident, Some(self.ident(&leaf.rename))),
            syn::UseTree::Glob(glob) => {
                let ident = Ident::new("_", self.bridge.span(glob.star_token.span));
                let import = Import {
                    path,
                    kind: ImportKind::Glob,
                };
                return out.push(self.finish(head, ident, ItemKind::Use(Arc::new(import))));
            }
            syn::UseTree::Group(group) => {
                let trees = self.bridge.inside(&group.brace_token.span, &group.items);
                return trees.iter().for_each(|tree| {
                    self.on(tree, |this, tree| {
                        this.use_tree(tree, path.clone(), head, out)
                    })
                });
            }
            syn::UseTree::Path(_) => return,
        };
        let mut ident = self.ident(last);
        let mut kind = ImportKind::Named;
        match path.segments.last() {
            Some(module) if ident.name == "self" => {
                (ident.name, kind) = (module.ident.name, ImportKind::TypeOnly)
            }
            _ => self.extend_path(&mut path, last),
        }
        out.push(self.finish(
            head,
            rename.unwrap_or(ident),
            ItemKind::Use(Arc::new(Import { path, kind })),
        ));
    }

    fn extend_path(&self, path: &mut Path, name: &syn::Ident) {
        match path
            .segments
            .is_empty()
            .then(|| self.anchor_in(name))
            .flatten()
        {
            Some(anchor) => path.anchor = anchor,
            None => path.segments.push(self.ident(name).into()),
        }
    }
}
