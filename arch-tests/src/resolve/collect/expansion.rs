//! Expands the macro calls among items.

use std::sync::Arc;

use super::{Collector, Site};
use crate::resolve::defs::CallSite;
use crate::resolve::defs::tables::{Expansion, Textual};
use crate::resolve::{DefId, DefKind, Res};
use crate::syntax::{self, Cfg, Container, MacroCall, MacroMeaning, Opacity};

/// How many expansions one call in the source may lead to.
const MAX_EXPANSIONS: usize = 100_000;

pub struct PendingCall {
    site: Site,
    call: Arc<MacroCall>,
    /// Holds its place among the `macro_rules!` around it.
    link: usize,
}

impl Collector<'_> {
    /// Expands a call at once if a `macro_rules!` before it is meant, and else once imports are known.
    pub(super) fn macro_call(&mut self, site: Site, call: &Arc<MacroCall>, macros: &mut Textual) {
        match self
            .defs
            .textual_macro(self.call_site(&site, *macros), &call.path)
        {
            Some(meanings) => self.expand(&site, call, meanings, macros),
            None => {
                let (call, link) = (Arc::clone(call), self.link_macro(None, macros));
                self.pending.push(PendingCall { site, call, link });
            }
        }
    }

    /// Expands calls until none is left. One expansion may define the macro of another, so those
    /// whose macro is not found wait until nothing else can be done.
    pub(super) fn expand_pending(&mut self) {
        let mut grown = Vec::new();
        while !self.pending.is_empty() {
            let calls = std::mem::take(&mut self.pending);
            let meanings: Vec<_> = calls.iter().map(|it| self.meanings_of(it)).collect();
            self.defs.forget_imports();
            let is_known = |all: &[(Cfg, MacroMeaning)]| {
                all.iter()
                    .any(|it| matches!(it.1, MacroMeaning::Known { .. }))
            };
            let is_stuck = !meanings.iter().any(|all| is_known(all));
            for (pending, meanings) in calls.into_iter().zip(meanings) {
                if !is_stuck && !is_known(&meanings) {
                    self.pending.push(pending);
                    continue;
                }
                let mut macros = self.defs.tables.macro_links[pending.link].previous;
                self.expand(&pending.site, &pending.call, meanings, &mut macros);
                self.defs.tables.macro_links[pending.link].previous = macros;
                grown.push(pending.site.parent);
            }
        }
        grown.sort_unstable();
        grown.dedup();
        for parent in grown {
            self.restore_source_order(parent);
        }
    }

    fn meanings_of(&mut self, pending: &PendingCall) -> Vec<(Cfg, MacroMeaning)> {
        let macros = self.defs.tables.macro_links[pending.link].previous;
        let (site, path) = (self.call_site(&pending.site, macros), &pending.call.path);
        loop {
            let awaited = self.defs.awaited_by_macro(site, path);
            if awaited.is_empty() {
                return self.defs.macro_or_name(site, path);
            }
            self.defs.settle_imports(awaited);
        }
    }

    fn call_site(&self, site: &Site, macros: Textual) -> CallSite {
        let parent = &self.defs[site.parent];
        CallSite {
            scope: parent.scope,
            cfg: parent.cfg.and(site.cfg),
            macros,
        }
    }

    fn expand(
        &mut self,
        site: &Site,
        call: &Arc<MacroCall>,
        meanings: Vec<(Cfg, MacroMeaning)>,
        macros: &mut Textual,
    ) {
        let outermost = site.outermost_call.unwrap_or((site.parent, call.span));
        let count = self.expansions.entry(outermost).or_default();
        *count += 1;
        if *count > MAX_EXPANSIONS {
            let why = format!(
                "this macro call leads to more than {MAX_EXPANSIONS} others, which is the limit"
            );
            self.refuse(outermost.1, why);
        }
        if self.is_past_limit {
            return;
        }
        let container = match self.defs[site.parent].kind {
            DefKind::Trait(_) => Container::Trait,
            DefKind::Impl(_) => Container::Impl,
            _ => Container::Module,
        };
        for (cfg, meaning) in meanings {
            let inner = Site {
                cfg: site.cfg.and(cfg),

                outermost_call: Some(outermost),
                ..site.clone()
            };
            let (res, name, why) = match &meaning {
                MacroMeaning::Known { def, id, .. } => {
                    (Res::Def(DefId(*id)), def.name, Opacity::FailedExpansion)
                }
                MacroMeaning::Unknown(name) => (Res::Foreign(*name), *name, Opacity::UnknownMacro),
                MacroMeaning::Alternatives(_) => continue,
            };
            let name_span = call
                .path
                .segments
                .last()
                .map_or(call.span, |it| it.ident.span);
            self.record_use(site.parent, name_span, inner.cfg, res);
            let expansion = self.expansion(call, &meaning, container);
            match expansion.as_ref().map(|it| &it.items) {
                Some(Ok(items)) => self.items(&inner, items, macros),
                Some(Err(error)) if error.is_limit => {
                    self.refuse(outermost.1, error.message.clone())
                }
                _ => {
                    let mentions = Some(call.tokens.identifiers());
                    self.gap(site.parent, call.span, inner.cfg, why, Some(name), mentions);
                }
            }
        }
    }

    /// None if the macro is not known.
    fn expansion(
        &mut self,
        call: &Arc<MacroCall>,
        meaning: &MacroMeaning,
        within: Container,
    ) -> Option<Arc<Expansion>> {
        let MacroMeaning::Known { def, krate, .. } = meaning else {
            return None;
        };
        let key = (Arc::as_ptr(call).addr(), Arc::as_ptr(def).addr());
        let earlier = self
            .earlier_expansions
            .get(&key)
            .filter(|it| it.krate == *krate);
        let expansion = earlier.cloned().unwrap_or_else(|| {
            Arc::new(Expansion {
                _of: (Arc::clone(call), Arc::clone(def)),
                krate: *krate,
                items: syntax::expand_items(call, meaning, within),
            })
        });
        self.defs
            .tables
            .parses
            .expansions
            .insert(key, Arc::clone(&expansion));
        Some(expansion)
    }

    /// What a call expanded to was added after the items that follow the call.
    fn restore_source_order(&mut self, parent: DefId) {
        let mut children = std::mem::take(&mut self.defs.links_mut(parent).children);
        let span = |def: &DefId| self.defs[*def].span;
        if children
            .windows(2)
            .all(|pair| span(&pair[0]).file == span(&pair[1]).file)
        {
            children.sort_by_key(|def| span(def).start);
        }
        self.defs.links_mut(parent).children = children;
    }
}
