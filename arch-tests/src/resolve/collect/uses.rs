//! Records what items name outside their signatures, bodies and imports.

use super::Collector;
use crate::resolve::defs::CallSite;
use crate::resolve::defs::tables::Textual;
use crate::resolve::{DefId, ImportUse, Namespace, Res};
use crate::syntax::{Cfg, Item, Mentioned, Path};
use crate::workspace::Span;

pub struct Mention {
    site: CallSite,
    owner: DefId,
    path: Path,
    namespace: Namespace,
}

impl Collector<'_> {
    /// `defined` is the item's own definition, if it has one.
    pub(super) fn note_mentions(
        &mut self,
        parent: DefId,
        defined: Option<DefId>,
        item: &Item,
        cfg: Cfg,
        macros: Textual,
    ) {
        for (path, what) in &item.mentions {
            let (scope, cfg) = (self.defs[parent].scope, self.defs[parent].cfg.and(cfg));
            self.mentions.push(Mention {
                site: CallSite { scope, cfg, macros },
                owner: defined.unwrap_or(parent),
                path: path.clone(),
                namespace: match what {
                    Mentioned::Value => Namespace::Values,
                    Mentioned::Type => Namespace::Types,
                    Mentioned::Macro => Namespace::Macros,
                },
            });
        }
    }

    pub(super) fn resolve_mentions(&mut self) {
        for mention in std::mem::take(&mut self.mentions) {
            let Some(last) = mention.path.segments.last() else {
                continue;
            };
            for it in self
                .defs
                .mentioned(mention.site, &mention.path, mention.namespace)
            {
                self.record_use(
                    mention.owner,
                    last.ident.span,
                    mention.site.cfg.and(it.cfg),
                    it.res,
                );
            }
        }
    }

    pub(super) fn record_use(&mut self, owner: DefId, span: Span, cfg: Cfg, target: Res) {
        if !self.defs.is_stub(owner) {
            let targets = self
                .defs
                .proc_macro_crate(target)
                .into_iter()
                .chain([target]);
            self.defs.uses.push(ImportUse {
                scope: self.defs[owner].scope,
                owner,
                span,
                cfg: self.defs[owner].cfg.and(cfg),
                targets: targets.collect(),
                is_resolved: true,
            });
        }
    }
}
