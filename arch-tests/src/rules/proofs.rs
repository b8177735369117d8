//! Types as guards: a value of one is a yes, if only the type's own `impl`s can make it.

use rayon::prelude::*;

use super::Context;
use crate::diagnostic::Error;
use crate::graph::{Entry, Node, Selected};
use crate::resolve::{DefId, DefKind, Res};

pub(super) struct Proofs {
    pub sound: Vec<DefId>,
    /// Why one of the types proves nothing.
    pub forged: Option<String>,
}

impl Context<'_> {
    /// The selectors of `guard` that are for functions, and the types that the others name.
    pub(super) fn split_proofs(&self, guard: &Selected) -> Result<(Selected, Proofs), Error> {
        let defs = self.program.defs();
        let is_type =
            |def: &DefId| matches!(defs[*def].kind, DefKind::Struct(_) | DefKind::Enum(_));
        let names_types = |entry: &Entry| {
            !entry.is_construction()
                && !entry.items().is_empty()
                && entry.items().iter().all(is_type)
        };
        let (types, entries): (Vec<Entry>, Vec<Entry>) =
            guard.entries.iter().cloned().partition(names_types);
        let mut proofs = Proofs {
            sound: Vec::new(),
            forged: None,
        };
        for entry in &types {
            for &ty in entry.items() {
                match self.forgery(entry, ty)? {
                    None => proofs.sound.push(ty),
                    forged => proofs.forged = forged,
                }
            }
        }
        Ok((
            Selected {
                key: guard.key,
                entries,
            },
            proofs,
        ))
    }

    /// The first place outside the `impl`s of `ty` that constructs it.
    fn forgery(&self, entry: &Entry, ty: DefId) -> Result<Option<String>, Error> {
        let (graph, defs, cfg) = (self.graph, self.program.defs(), self.cfg()?);
        let is_own = |def: DefId| {
            defs.ancestors(def)
                .any(|outer| self.program.impls_for_type(ty).contains(&outer))
        };
        let outsiders: Vec<DefId> = defs
            .ids()
            .filter(|&def| {
                graph.is_written(def)
                    && cfg.is_compatible_with(defs[def].cfg)
                    && graph.may_see(def, entry)
                    && !is_own(def)
            })
            .collect();
        let construction = |&def: &DefId| {
            let edges = graph
                .edges(Node::Function(graph.generic(def)))
                .map_err(|error| self.unreadable(&error))?;
            let makes = |made: DefId| made == ty || defs[made].parent == Some(ty);
            let found = edges.iter().find(|edge| {
                matches!(edge.to, Node::Construct(Res::Def(made)) if makes(made))
                    && cfg.is_compatible_with(edge.cfg)
            });
            Ok::<_, Error>(found.map(|edge| (def, self.place(edge.span))))
        };
        let found = Error::gather(outsiders.par_iter().map(construction).collect::<Vec<_>>())?;
        Ok(found.into_iter().flatten().next().map(|(def, place)| {
            format!(
                "a `{}` proves nothing, since `{}` constructs one at {}:{}, outside its `impl`s",
                graph.short_name(ty),
                graph.short_name(def),
                place.file,
                place.line
            )
        }))
    }
}
