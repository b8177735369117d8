//! Collects again after an edit, with all that the edit can't have changed.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Collector;
use crate::resolve::defs::tables::Parses;
use crate::resolve::{DefId, Defs};
use crate::syntax::{self, Body, BodySource, Item, ItemKind, ItemList, SyntaxError};
use crate::workspace::{FileId, Sources, Span, Workspace};

/// The analysis before an edit.
#[derive(Clone, Copy)]
pub struct Earlier<'a> {
    pub defs: &'a Defs,
    pub sources: &'a Sources,
    pub changed: &'a FxHashSet<FileId>,
}

/// What an edit has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// Every id means what it did, and has the same signature.
    Bodies,
    Items,
}

impl Defs {
    /// As [`Self::collect`], without parsing what `earlier` has parsed.
    pub(in crate::resolve) fn collect_again(
        workspace: &Workspace,
        sources: &Sources,
        earlier: Earlier<'_>,
    ) -> Result<(Self, Extent), Vec<SyntaxError>> {
        let Parses {
            mut files,
            expansions,
        } = earlier.defs.tables.parses.clone();
        files.retain(|(file, _), _| !earlier.changed.contains(file));
        let mut collector = Collector::new(sources, files, expansions);
        collector.module_trees(workspace, &earlier.defs.user_stubs);
        let has_same_items = collector.has_same_items(earlier);
        if has_same_items {
            collector.share_bodies(earlier);
            collector.share_imports(earlier);
        }
        let defs = collector.finish()?;
        let is_same = has_same_items && defs.has_same_blocks(sources, earlier);
        Ok((
            defs,
            if is_same {
                Extent::Bodies
            } else {
                Extent::Items
            },
        ))
    }

    /// Whether the name or the body of `def` stands in one of `files`.
    pub fn is_written_in(&self, def: DefId, files: &FxHashSet<FileId>) -> bool {
        let def = &self[def];
        let body = def.kind.body_source().map(|body| body.span.file);
        files.contains(&def.span.file) || body.is_some_and(|it| files.contains(&it))
    }

    /// Whether the changed files' bodies declare what they did.
    fn has_same_blocks(&self, sources: &Sources, earlier: Earlier<'_>) -> bool {
        let is_same = |def: DefId| {
            let (now, then) = (&self[def], &earlier.defs[def]);
            let has_blocks = [self, earlier.defs]
                .iter()
                .any(|it| !it.block_scopes(def).is_empty());
            (now.name, now.parent, now.cfg) == (then.name, then.parent, then.cfg)
                // A `#[path]` in a body is no part of its item's text.
                && now.span.file == then.span.file
                && (!has_blocks
                    || !earlier.touches(def)
                    || declared(self.body(def), sources)
                        == declared(earlier.defs.body(def), earlier.sources))
        };
        self.count() == earlier.defs.count() && self.ids().all(is_same)
    }
}

impl Earlier<'_> {
    /// Whether `def` is written in a changed file, so that its spans may have moved.
    pub fn touches(&self, def: DefId) -> bool {
        self.defs.is_written_in(def, self.changed)
    }
}

impl Collector<'_> {
    /// Whether the changed files differ only in bodies, comments and test modules, and the crates are the same.
    fn has_same_items(&self, earlier: Earlier<'_>) -> bool {
        let is_same = |&file: &FileId| {
            let mut lists = earlier.defs.tables.parses.files.iter();
            let (&key, then) = lists.find(|(key, _)| key.0 == file)?;
            let now = self.files.parsed(key)?;
            let texts = (earlier.sources.get(file)?, self.files.sources.get(file)?);
            let skeleton = |file, list| syntax::skeleton(file, key.1, &bodies_in(list));
            Some(skeleton(&texts.0, then)? == skeleton(&texts.1, &now)?)
        };
        self.defs.outside_crates == earlier.defs.outside_crates
            && self.defs.count() == earlier.defs.tables.outside_blocks
            && earlier
                .changed
                .iter()
                .all(|file| is_same(file) == Some(true))
    }

    /// The imports outside bodies come first, and lead where they did.
    fn share_imports(&mut self, earlier: Earlier<'_>) {
        let imports = self.defs.tables.imports.iter_mut();
        for (now, then) in imports.zip(&earlier.defs.tables.imports) {
            (now.progress, now.outcome) = (then.progress, then.outcome.clone());
        }
    }

    fn share_bodies(&mut self, earlier: Earlier<'_>) {
        for def in self.defs.ids().filter(|&def| !earlier.touches(def)) {
            self.defs.links_mut(def).body = earlier.defs.links(def).body.as_ref().map(Arc::clone);
        }
    }
}

/// Sorted.
fn bodies_in(list: &ItemList) -> Vec<Span> {
    let mut bodies: Vec<Span> = Vec::new();
    let mut lists = vec![&list.items[..]];
    while let Some(items) = lists.pop() {
        for item in items {
            let mut note =
                |body: &Option<BodySource>| bodies.extend(body.as_ref().map(|it| it.span));
            match &item.kind {
                ItemKind::Function(function) => note(&function.body),
                ItemKind::Const(constant) => note(&constant.body),
                ItemKind::Module(module) => {
                    lists.extend(module.inline.as_ref().map(|it| &it.items[..]))
                }
                ItemKind::Trait(it) => lists.push(&it.items),
                ItemKind::Impl(it) if !it.derived => lists.push(&it.items),
                _ => {}
            }
        }
    }
    bodies.sort_unstable();
    bodies
}

/// For each block with items, the block around it and the text of each item.
fn declared(
    body: Option<Result<&Body, &SyntaxError>>,
    sources: &Sources,
) -> Option<Vec<(Option<usize>, Vec<String>)>> {
    let body = body?.ok()?;
    let text = |span: Span| {
        let file = sources.get(span.file)?;
        file.text
            .get(span.start as usize..span.end as usize)
            .map(str::to_owned)
    };
    // An item that a macro wrote may have the span of the macro's name alone, which tells nothing.
    let of_item = |item: &Item| {
        text(item.span)
            .filter(|it| it.ends_with([';', '}']))
            .or_else(|| text(body[body.root].span))
    };
    let blocks = body.item_blocks.iter();
    blocks
        .map(|block| {
            Some((
                block.parent,
                block.items.iter().map(of_item).collect::<Option<_>>()?,
            ))
        })
        .collect()
}
