//! Puts together whole paths, from the roots to what the machine noted.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Solver;
use super::contexts::ContextId;
use super::paths::{Reached, Way};
use crate::flow::builds::Build;
use crate::flow::machine::Machine;
use crate::flow::trail::{Doubt, Step, Trail};
use crate::resolve::Instance;
use crate::workspace::Span;

/// Past this many roots times contexts, each note goes to the nearest root alone.
/// Otherwise a deep chain of roots would give a number of steps that is the square of its length.
const MAX_VISITS: usize = 4_000_000;

/// Something that the machine noted, with a shortest path to it.
pub struct Observation<Note> {
    pub root: Instance,
    pub note: Note,
    /// Where the path gave up the call that was due.
    pub escape: Option<Span>,
    /// Why the path may not be real. There is then no sure one.
    pub doubt: Option<Doubt>,
    way: Way,
}

/// To whom a note goes that several roots lead to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    EachRoot,
    NearestRoot,
}

impl<M: Machine> Solver<'_, '_, M> {
    pub fn observations(
        &mut self,
        sharing: Sharing,
        is_wanted: impl Fn(M::Note) -> bool,
    ) -> Vec<Observation<M::Note>> {
        self.observations_from(|_| true, sharing, is_wanted)
    }

    /// The same, as if the other roots were not there.
    pub fn observations_from(
        &mut self,
        is_root: impl Fn(Instance) -> bool,
        sharing: Sharing,
        is_wanted: impl Fn(M::Note) -> bool,
    ) -> Vec<Observation<M::Note>> {
        let leads = self.leading_to(&is_wanted);
        let roots: Vec<_> = self
            .roots
            .iter()
            .map(|(&root, &context)| (root, context))
            .filter(|root| leads[root.1.index()] && is_root(root.0))
            .collect();
        let is_affordable =
            leads.iter().filter(|&&leads| leads).count() * roots.len() <= MAX_VISITS;
        let size = if sharing == Sharing::EachRoot && is_affordable {
            1
        } else {
            roots.len().max(1)
        };
        roots
            .chunks(size)
            .flat_map(|roots| self.search(roots, &leads, &is_wanted))
            .collect()
    }

    /// The roots that lead to a wanted note.
    pub fn roots_with(&self, is_wanted: impl Fn(M::Note) -> bool) -> Vec<Instance> {
        let leads = self.leading_to(is_wanted);
        self.roots
            .iter()
            .filter(|root| leads[root.1.index()])
            .map(|root| *root.0)
            .collect()
    }

    /// Whether a wanted note is made when `root` has returned.
    pub fn notes_itself(&self, root: Instance, is_wanted: impl Fn(M::Note) -> bool) -> bool {
        self.roots.get(&root).is_some_and(|context| {
            self.contexts[context.index()]
                .notes
                .iter()
                .any(|(noted, _)| is_wanted(noted.0))
        })
    }

    /// Whether `observation` is made in each build in which one of the `premises` of its root is;
    /// or, if there are none, in each build that has the root.
    pub fn covers_builds(
        &mut self,
        observation: &Observation<M::Note>,
        premises: &[Observation<M::Note>],
    ) -> bool {
        let builds = &mut self.ledger.builds;
        let own = premises
            .iter()
            .filter(|premise| premise.root == observation.root);
        let needed = match own.fold(Build::NONE, |all, premise| {
            builds.either(all, premise.way.build)
        }) {
            Build::NONE => builds.of(self
                .plan
                .assumed
                .and(self.graph.defs()[observation.root.def].cfg)),
            some => some,
        };
        builds.without(needed, observation.way.build) == Build::NONE
    }

    pub fn steps(&mut self, observation: &Observation<M::Note>) -> Vec<Step> {
        self.ledger.trails.unfold(
            observation.way.trail,
            observation.way.build,
            &mut self.ledger.builds,
        )
    }

    /// For each context, whether it or one that it calls has a wanted note.
    fn leading_to(&self, is_wanted: impl Fn(M::Note) -> bool) -> Vec<bool> {
        let mut leads = vec![false; self.contexts.len()];
        let has_note = |&index: &usize| {
            self.contexts[index]
                .notes
                .iter()
                .any(|(noted, _)| is_wanted(noted.0))
        };
        let mut pending: Vec<usize> = (0..leads.len()).filter(has_note).collect();
        while let Some(index) = pending.pop() {
            if !std::mem::replace(&mut leads[index], true) {
                pending.extend(
                    self.contexts[index]
                        .users
                        .iter()
                        .map(|user| user.context.index()),
                );
            }
        }
        leads
    }

    fn search(
        &mut self,
        roots: &[(Instance, ContextId)],
        leads: &[bool],
        is_wanted: impl Fn(M::Note) -> bool,
    ) -> Vec<Observation<M::Note>> {
        let start = Way {
            build: Build::ALL,
            trail: Trail::START,
            doubt: None,
        };
        let mut visits: Vec<(Instance, ContextId, Way)> = roots
            .iter()
            .map(|&(root, context)| (root, context, start))
            .collect();
        let mut queue: BinaryHeap<_> = (0..visits.len())
            .map(|visit| Reverse((false, 0, visit)))
            .collect();
        let (mut seen, mut noted, mut finders) =
            (Reached::default(), Reached::default(), Vec::new());
        while let Some(Reverse((.., visit))) = queue.pop() {
            let (root, id, way) = visits[visit];
            if seen.add(id, way, &mut self.ledger).is_none() {
                continue;
            }
            let context = &self.contexts[id.index()];
            for (&key, inside) in context.notes.iter().filter(|(noted, _)| is_wanted(noted.0)) {
                let row = self
                    .ledger
                    .chain(way, inside)
                    .and_then(|whole| noted.add(key, whole, &mut self.ledger));
                finders.extend((row == Some(finders.len())).then_some(root));
            }
            for (&callee, inside) in context
                .callees
                .iter()
                .filter(|(callee, _)| leads[callee.index()])
            {
                if let Some(whole) = self.ledger.chain(way, inside) {
                    queue.push(Reverse((
                        whole.doubt.is_some(),
                        self.ledger.trails.length(whole.trail),
                        visits.len(),
                    )));
                    visits.push((root, callee, whole));
                }
            }
        }
        let rows = noted
            .iter()
            .zip(finders)
            .filter(|((key, way), _)| way.doubt.is_none() || !noted.has_sure(key));
        rows.map(|((&(note, escape), way), root)| Observation {
            root,
            note,
            escape: escape.span(),
            doubt: way.doubt.map(|doubt| self.ledger.reason(doubt)),
            way,
        })
        .collect()
    }
}
