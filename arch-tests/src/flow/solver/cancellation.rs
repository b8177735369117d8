//! Futures that are dropped half-way, and the calls that they then leave unmade.

use super::Solver;
use super::contexts::ContextId;
use super::paths::{Facts, Outcomes, Path};
use super::unmodelled::Action;
use crate::flow::callees::Place;
use crate::flow::machine::Machine;
use crate::flow::trail::StepKind;
use crate::flow::value::Value;
use crate::resolve::Instance;

impl<M: Machine> Solver<'_, '_, M> {
    /// An `.await`, at which the running future can be dropped.
    pub(super) fn suspend_on(
        &mut self,
        path: Path<M::State>,
        place: Place,
        future: Value,
    ) -> Outcomes<M::State> {
        let (outcomes, mut pauses) =
            self.with_pauses(|solver| solver.wait_for(path, place, future));
        let state = path.facts.state;
        // A future that makes the call that is due makes it before it first waits, or else has pauses of its own.
        if self.machine.minds_cancellation()
            && self.machine.awaits_call(state)
            && outcomes
                .iter()
                .any(|outcome| outcome.path.facts.state == state)
        {
            pauses.push(self.stepped(path, place.shown(), StepKind::IsCancelled));
        }
        self.record_pauses(pauses);
        outcomes
    }

    pub(super) fn record_pauses(&mut self, pauses: Vec<Path<M::State>>) {
        for pause in pauses {
            let context = &mut self.contexts[self.job.context.index()];
            if context
                .pauses
                .add(pause.facts.state, pause.way, &mut self.ledger)
                .is_some()
            {
                self.wake_users();
            }
        }
    }

    /// Whether a caller of `root` that cancels it can leave a call unmade.
    pub fn is_unsafe_to_cancel(&self, root: Instance) -> bool {
        self.roots
            .get(&root)
            .is_some_and(|context| self.contexts[context.index()].pauses.len() > 0)
    }

    /// What `run` gives, and the paths on which what it ran is waiting with a call due.
    pub(super) fn with_pauses<T>(
        &mut self,
        run: impl FnOnce(&mut Self) -> T,
    ) -> (T, Vec<Path<M::State>>) {
        let earlier = self.pauses.len();
        (run(self), self.pauses.split_off(earlier))
    }

    /// Takes over the pauses of `callee`, into which the path `entered` leads.
    pub(super) fn inherit_pauses(&mut self, entered: Path<M::State>, callee: ContextId) {
        let callee = &self.contexts[callee.index()];
        for (&state, inside) in callee.pauses.iter() {
            if let Some(mut way) = self.ledger.chain(entered.way, inside) {
                way.trail = self.ledger.trails.then(
                    way.trail,
                    None,
                    StepKind::Leaves { has_failed: false },
                );
                let facts = Facts {
                    state: self.machine.as_caller_sees(
                        state,
                        callee.entry.state,
                        entered.facts.state,
                    ),
                    ..entered.facts
                };
                self.pauses.push(Path { facts, way });
            }
        }
    }

    /// A future that loses a race has got some way, but never to its end.
    pub(super) fn cancel(
        &mut self,
        path: Path<M::State>,
        place: Place,
        futures: Value,
    ) -> Outcomes<M::State> {
        let (interests, futures) = (self.interests(path.facts), self.values.code_in([futures]));
        let wary = interests.and(self.wary());
        let started = futures
            .iter()
            .copied()
            .filter(|&future| self.leads_to(future, wary));
        let actions: Vec<Action> = started.map(Action::Code).collect();
        let mut outcomes = self.any_number_of_times(path, place, &actions, None);
        for future in futures {
            if self.machine.minds_cancellation() && self.leads_to(future, interests) {
                let (_, mut pauses) =
                    self.with_pauses(|solver| solver.finish_future(path, place, future));
                pauses.retain(|pause| pause.facts.state != path.facts.state);
                outcomes.extend(pauses.into_iter().map(|pause| pause.giving(Value::UNKNOWN)));
            }
        }
        outcomes
    }
}
