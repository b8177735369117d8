//! Where the handling of the event begins and ends, and where a routine returns.

use super::Solver;
use super::blocks::Walk;
use super::paths::{Grip, Outcome, Path};
use crate::flow::catalog::Routine;
use crate::flow::code::Slot;
use crate::flow::machine::{Machine, Signal};
use crate::flow::tags::{Route, Tag, position};
use crate::flow::trail::StepKind;
use crate::flow::value::{Has, Origin, Value};
use crate::workspace::Span;

impl<'p, M: Machine> Solver<'_, 'p, M> {
    /// One path for each place at which `slot` may hold the event, and one on which it does not.
    pub(super) fn begin<'b>(
        &mut self,
        mut walk: Walk<'b, 'p, M::State>,
        slot: Slot,
        routes: &[(Route, Tag)],
        scope: Slot,
        span: Span,
    ) -> Vec<Walk<'b, 'p, M::State>> {
        let value = self.get(&walk, slot);
        if self.values.has(value, Has::EVENT.or(Has::OTHER_EVENT)) {
            return vec![walk];
        }
        // The path on which the handling begins here takes over.
        if walk.path.facts.grip == Grip::Looked {
            return Vec::new();
        }
        let begun = self.stepped(walk.path, Some(span), StepKind::Begins);
        let events: Vec<Value> = routes
            .iter()
            .filter_map(|(route, form)| self.values.as_event(value, route, *form))
            .collect();
        let Some(begun) = (!events.is_empty())
            .then(|| self.signal(begun, Signal::Begin))
            .flatten()
        else {
            return vec![walk];
        };
        let mut walks = Vec::new();
        for event in events {
            let mut handling = walk.along(begun);
            handling.frame.handling = Some(scope);
            handling.path.facts.escape = self.escapes.due_since(span);
            // An event struct has no forms to test.
            if walk.frame.other_event.is_some() && routes.iter().all(|route| route.1 != Tag::Record)
            {
                handling.path.facts.grip = Grip::Loose;
            }
            self.set(&mut handling, slot, event);
            walks.push(handling);
        }
        self.set(&mut walk, slot, Value::OTHER_EVENT);
        walk.frame.other_event.get_or_insert(scope);
        walks.push(walk);
        walks
    }

    pub(super) fn end_handling(&mut self, mut path: Path<M::State>) -> Option<Path<M::State>> {
        match std::mem::replace(&mut path.facts.grip, Grip::Firm) {
            Grip::Loose => None,
            _ => self.signal(path, Signal::End),
        }
    }

    pub(super) fn leave(
        &mut self,
        mut walk: Walk<'_, 'p, M::State>,
        routine: Routine,
        slot: Slot,
        span: Span,
    ) {
        let (code, value) = (&walk.body.code, self.get(&walk, slot));
        let entry = &code.entries[routine.entry];
        let lent: Vec<_> = entry
            .lent
            .iter()
            .map(|&(index, slot)| (position(index), self.get(&walk, slot)))
            .collect();
        let lent = self.values.data_from(Tag::Record, lent, Origin::Plain);
        walk.path.facts.escape = walk.path.facts.escape.or_at(span);
        if walk.frame.handling.is_some() && entry.only_looks {
            walk.path.facts.grip = Grip::Looked;
        }
        let mut ends = vec![walk.path.giving(value)];
        if walk.frame.handling.is_some() && !entry.only_looks {
            // A future that is returned is part of the handling.
            ends = self.finish_future(walk.path, walk.place(span), value);
            ends = ends
                .into_iter()
                .filter_map(|end| Some(self.end_handling(end.path)?.giving(end.value)))
                .collect();
        }
        let entered = self.contexts[self.job.context.index()].entry;
        for Outcome {
            mut path, value, ..
        } in ends
        {
            path.facts.is_holding = entered.is_holding;
            if routine.entry == 0 {
                path.facts.cells = self
                    .values
                    .without_fields(path.facts.cells, code.cells.iter().map(|cell| cell.1));
            }
            let (doubted, ending) = self.ending(path, value);
            if routine.entry == 0 && !walk.body.is_stub {
                path = self.detach_unjoined(path, ending, &[value, lent]);
            }
            // A future has yet to run, and a closure may tell its outcome through the locals that it assigns to.
            let has_ended =
                !self.values.has(value, Has::CODE) && (routine.entry == 0 || !entry.has_effects);
            if has_ended && !walk.body.is_stub {
                let signal = Signal::Return {
                    entered_in: entered.state,
                    ending,
                };
                let Some(next) = self.signal(
                    Path {
                        facts: path.facts,
                        ..doubted
                    },
                    signal,
                ) else {
                    continue;
                };
                path.facts = next.facts;
            }
            self.exit(Outcome { path, value, lent });
        }
    }
}
