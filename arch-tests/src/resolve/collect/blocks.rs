//! The items that bodies declare. An `impl` among them counts everywhere, so these bodies can't wait.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::files::Folder;
use super::{Collector, Origin, Site};
use crate::resolve::{Def, DefId, DefKind, Defs};
use crate::syntax::{Body, Cfg, Marks, Name};

/// How many bodies with items one level of nesting may have, from level [`DEEP`] down. Only a macro
/// that writes bodies which call it again comes near that.
const MAX_DEEP_BODIES: usize = 5_000;
const DEEP: usize = 4;

impl Collector<'_> {
    /// Makes a scope of each block with items in the bodies of `wave`.
    pub(super) fn blocks(&mut self, wave: Range<usize>) {
        let (defs, sources) = (&self.defs, self.files.sources);
        let declaring = declaring_macros(defs, &self.renamed);
        let may_declare = |def: &DefId| {
            defs[*def].kind.body_source().is_some_and(|body| {
                body.declares_items || body.macro_calls.iter().any(|it| declaring.contains(it))
            })
        };
        let owners: Vec<DefId> = wave
            .map(|at| DefId(at as u32))
            .filter(may_declare)
            .collect();
        let is_deep = |def: &&DefId| {
            let around = defs.ancestors(defs[**def].scope);
            let mut bodies = around.filter(|&it| defs[it].kind.body_source().is_some());
            bodies.nth(DEEP - 1).is_some()
        };
        if let Some(&last) = owners.iter().filter(is_deep).nth(MAX_DEEP_BODIES) {
            let why = format!(
                "bodies with items are nested {DEEP} deep past the limit of {MAX_DEEP_BODIES} times"
            );
            return self.refuse(defs[last].span, why);
        }
        owners.par_iter().for_each(|&def| {
            defs.body_reading(def, Some(sources));
        });
        if let Some(refusal) = self.defs.refusal.get() {
            return self.errors.push(refusal.clone());
        }
        for owner in owners {
            let cell = self.defs.links(owner).body.as_ref().map(Arc::clone);
            if let Some(Ok(body)) = cell.as_ref().and_then(|cell| cell.get()) {
                self.blocks_of(owner, body);
            }
        }
    }

    fn blocks_of(&mut self, owner: DefId, body: &Body) {
        let file = self.defs[owner].span.file;
        let origin = Rc::new(Origin {
            file,
            folder: Folder::of(file),
            outer: None,
        });
        let mut scopes: Vec<DefId> = Vec::new();
        for block in &body.item_blocks {
            let parent = block.parent.map_or(owner, |index| scopes[index]);
            let (outer, macros) = (&self.defs[parent], self.defs.links(parent).macros);
            let def = Def {
                name: Name::from("_"),
                parent: Some(parent),
                cfg: outer.cfg.and(block.cfg),
                marks: Marks::default(),
                kind: DefKind::Block,
                ..*outer
            };
            let scope = self.add_scope(def, macros);
            let site = Site {
                parent: scope,
                cfg: Cfg::ALWAYS,
                origin: Rc::clone(&origin),
                depth: self.defs.ancestors(scope).count(),
                outermost_call: None,
            };
            self.scope_items(&site, &block.items, macros);
            scopes.push(scope);
        }
        self.defs.links_mut(owner).block_scopes = scopes.into();
    }
}

/// The names by which a macro that may declare an item, itself or through another, can be called.
fn declaring_macros(defs: &Defs, renamed: &[(Name, Name)]) -> FxHashSet<Name> {
    let mut stack = vec![Name::from("include")];
    let mut callers: Vec<(Name, Name)> = Vec::new();
    for def in &defs.defs {
        if let DefKind::Macro(rules) = &def.kind {
            stack.extend(rules.declares_items.then_some(def.name));
            callers.extend(rules.calls.iter().map(|&callee| (callee, def.name)));
        }
    }
    callers.extend(renamed);
    callers.sort_unstable();
    let mut declaring = FxHashSet::default();
    while let Some(name) = stack.pop() {
        if declaring.insert(name) {
            let from = callers.partition_point(|it| it.0 < name);
            stack.extend(
                callers[from..]
                    .iter()
                    .take_while(|it| it.0 == name)
                    .map(|it| it.1),
            );
        }
    }
    declaring
}
