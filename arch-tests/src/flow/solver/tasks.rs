//! Tasks and threads. One runs beside the path that starts it, and counts for that path only
//! where its handle is waited for.

use super::Solver;
use super::calls::Invocation;
use super::contexts::Goal;
use super::paths::{Facts, Outcome, Outcomes, Path};
use super::unmodelled::Action;
use crate::flow::callees::Place;
use crate::flow::machine::{Asks, Ending, Machine, Signal};
use crate::flow::relevance::Interests;
use crate::flow::tags::Tag;
use crate::flow::trail::StepKind;
use crate::flow::value::{Has, Kind, Value};
use crate::resolve::{Head, Instance, Ty};
use crate::syntax::{Mark, Mutability};

impl<M: Machine> Solver<'_, '_, M> {
    pub(super) fn spawn(
        &mut self,
        path: Path<M::State>,
        call: Invocation<'_>,
        spawner: Instance,
    ) -> Outcomes<M::State> {
        let (tags, place) = (self.tags, call.place);
        let every = self
            .every_watch()
            .or(Interests::TYPES)
            .or(Interests::EFFECTS);
        let work = call
            .args
            .iter()
            .copied()
            .rfind(|&arg| self.values.has(arg, Has::CODE));
        let signature = tags.program.signature(spawner.def);
        // A set of tasks keeps the handle.
        let is_set = |param: &Ty| param.head() == Head::Reference(Mutability::Mutable);
        let set = call
            .args
            .first()
            .copied()
            .filter(|_| signature.params.first().is_some_and(is_set));
        let Some(work) = work.filter(|&work| self.leads_to(work, every)) else {
            return vec![self.kept_in(path, set, Value::UNKNOWN)];
        };
        let mut beside = self.stepped(path, place.shown(), StepKind::Spawns);
        beside.facts = Facts {
            cells: path.facts.cells,
            ..Facts::new(path.facts.state)
        };
        if let Some(beside) = self.signal(beside, Signal::Spawn) {
            // Only a spawner that asks for a future from its closure awaits one.
            let is_future = |bound: Ty| matches!(bound.head(), Head::Bound(def) if self.graph.defs()[def].name == "Future");
            let awaits_result = !self.values.is_future(work, &self.catalog)
                && tags
                    .program
                    .predicates(spawner.def)
                    .iter()
                    .any(|predicate| is_future(predicate.bound));
            for end in self
                .work_of(beside, place, work)
                .into_iter()
                .filter(|_| awaits_result)
            {
                self.finish_future(end.path, place, end.value);
            }
        }
        let is_fallible = tags.is_result(signature.result);
        let handle = if is_fallible {
            signature.result.arg(0)
        } else {
            signature.result
        };
        let can_fail = tags
            .output(handle)
            .is_none_or(|output| tags.is_result(output));
        let is_scoped = self.graph.defs()[spawner.def].marks.has(Mark::Joins);
        let task = self.values.intern(Kind::Task {
            work,
            place,
            can_fail,
            // A scoped thread is run here, and again where it is joined, for its result.
            was_due: is_scoped || self.machine.awaits_call(path.facts.state),
        });
        let mut paths = vec![path];
        if is_scoped {
            // A scope waits for its threads.
            paths = self
                .work_of(path, place, work)
                .into_iter()
                .map(|outcome| outcome.path)
                .collect();
        } else {
            paths[0].facts.started = self.values.bag([path.facts.started, task]);
        }
        if set.is_some() {
            return vec![self.kept_in(paths[0], set, task)];
        }
        let value = if is_fallible {
            self.values.wrap(tags.ok, task)
        } else {
            task
        };
        let mut outcomes: Outcomes<M::State> =
            paths.into_iter().map(|path| path.giving(value)).collect();
        outcomes.extend(is_fallible.then(|| path.giving(self.values.unit(tags.err))));
        outcomes
    }

    /// The end of a call that adds `task` to the `set` that it is lent, if it is lent one.
    fn kept_in(
        &mut self,
        path: Path<M::State>,
        set: Option<Value>,
        task: Value,
    ) -> Outcome<M::State> {
        let set = set.map_or(Value::UNKNOWN, |set| self.values.with_item(set, task));
        Outcome {
            lent: self.values.wrap(Tag::Record, set),
            ..path.giving(Value::UNKNOWN)
        }
    }

    fn work_of(&mut self, path: Path<M::State>, place: Place, work: Value) -> Outcomes<M::State> {
        match self.values[work] {
            Kind::Closure { .. } | Kind::Function(_)
                if !self.values.is_future(work, &self.catalog) =>
            {
                self.invoke(path, place, work, &[])
            }
            _ => self.wait_for(path, place, work),
        }
    }

    /// What the work of `task` gives, once it is waited for.
    pub(super) fn wait_for_work(
        &mut self,
        mut path: Path<M::State>,
        place: Place,
        task: Value,
    ) -> Outcomes<M::State> {
        let Kind::Task { work, was_due, .. } = self.values[task] else {
            return vec![path.giving(Value::UNKNOWN)];
        };
        let waited = Facts {
            joined: self.values.bag([task]),
            ..Facts::new(path.facts.state)
        };
        (path.facts.started, path.facts.joined) = self.tasks_after(path.facts, waited);
        // A task goes on when the future that waits for it is dropped.
        let (mut outcomes, _) = self.with_pauses(|solver| solver.work_of(path, place, work));
        // It may have made its calls before the one that is due now fell due.
        if !was_due && self.machine.awaits_call(path.facts.state) {
            for outcome in &mut outcomes {
                if !self.machine.awaits_call(outcome.path.facts.state) {
                    outcome.path.facts.state = path.facts.state;
                    outcome.path.facts.escape = path.facts.escape;
                    outcome.path.way.trail = path.way.trail;
                }
            }
        }
        outcomes
    }

    /// Waits for `task`. A thread's `join` always has a layer for the panic.
    pub(super) fn join(
        &mut self,
        path: Path<M::State>,
        place: Place,
        task: Value,
        is_thread: bool,
    ) -> Outcomes<M::State> {
        let can_fail = matches!(self.values[task], Kind::Task { can_fail: true, .. });
        let mut outcomes = self.wait_for_work(path, place, task);
        if can_fail || is_thread {
            let panicked = self.values.unit(self.tags.err);
            let fine: Vec<_> = outcomes
                .iter()
                .filter(|outcome| self.values.ending(outcome.value) != Ending::Error)
                .map(|outcome| outcome.path)
                .collect();
            outcomes
                .iter_mut()
                .for_each(|outcome| outcome.value = self.values.wrap(self.tags.ok, outcome.value));
            // A task that panics on a no, where the panic is then ignored, has not said yes.
            let asked = self
                .plan
                .watches
                .iter()
                .enumerate()
                .filter(|(_, watch)| matches!(watch.asks, Asks::Answer(_)));
            let asked = asked
                .map(|(index, _)| index)
                .collect::<Interests>()
                .and(self.demands(path.facts));
            let refused = self.leads_to(task, asked).then_some(path);
            for path in fine.into_iter().chain(refused) {
                outcomes.push(self.after_failed_join(path, place).giving(panicked));
            }
        }
        outcomes
    }

    /// A task without work, among those that are started, says that another has panicked.
    fn after_failed_join(&mut self, mut path: Path<M::State>, place: Place) -> Path<M::State> {
        if self.machine.minds_tasks_left_by_error() {
            let mark = self.values.intern(Kind::Task {
                work: Value::UNKNOWN,
                place,
                can_fail: false,
                was_due: false,
            });
            path.facts.started = self.values.bag([path.facts.started, mark]);
        }
        path
    }

    /// The tasks that are started and joined on a path with `outer` facts, after a call with `inner` ones.
    pub(super) fn tasks_after(
        &mut self,
        outer: Facts<M::State>,
        inner: Facts<M::State>,
    ) -> (Value, Value) {
        if (inner.started, inner.joined) == (Value::UNKNOWN, Value::UNKNOWN) {
            return (outer.started, outer.joined);
        }
        let (own, joined) = (
            self.values.code_in([outer.started]),
            self.values.code_in([inner.joined]),
        );
        let running = own.iter().copied().filter(|task| !joined.contains(task));
        let callers = joined.iter().copied().filter(|task| !own.contains(task));
        (
            self.values.bag(running.chain([inner.started])),
            self.values.bag(callers.chain([outer.joined])),
        )
    }

    /// Nobody can wait any more for the tasks whose handles are not in `kept`. Where the path ends
    /// in an error, their being lost is not silent, which is enough for most rules. It is enough
    /// for all where the error comes of waiting for another task, as in `a.await?; b.await?`.
    pub(super) fn detach_unjoined(
        &mut self,
        mut path: Path<M::State>,
        ending: Ending,
        kept: &[Value],
    ) -> Path<M::State> {
        if path.facts.started == Value::UNKNOWN {
            return path;
        }
        let mut kept = kept.to_vec();
        if let Goal::Routine(_, given) = &self.contexts[self.job.context.index()].goal {
            kept.extend(given.iter().map(|slot| slot.1));
        }
        let (held, lost): (Vec<Value>, Vec<Value>) = self
            .values
            .code_in([path.facts.started])
            .into_iter()
            .partition(|&task| kept.iter().any(|&value| self.values.contains(value, task)));
        let is_mark = |&task: &Value| {
            matches!(
                self.values[task],
                Kind::Task {
                    work: Value::UNKNOWN,
                    ..
                }
            )
        };
        let (mut marks, lost): (Vec<Value>, Vec<Value>) = lost.into_iter().partition(is_mark);
        marks.truncate(usize::from(ending == Ending::Error));
        let is_excused = ending == Ending::Error
            && (!marks.is_empty() || !self.machine.minds_tasks_left_by_error());
        path.facts.started = self.values.bag(held.into_iter().chain(marks));
        for task in lost.into_iter().filter(|_| !is_excused) {
            self.detach(path, task);
        }
        path
    }

    /// A task whose handle is thrown away as it is made is detached, however the path ends.
    pub(super) fn detach_if_new(
        &mut self,
        before: Path<M::State>,
        after: Path<M::State>,
        unused: Value,
    ) {
        let has = |path: Path<M::State>| self.values.contains(path.facts.started, unused);
        if matches!(self.values[unused], Kind::Task { .. }) && has(after) && !has(before) {
            self.detach(after, unused);
        }
    }

    fn detach(&mut self, path: Path<M::State>, task: Value) {
        let Kind::Task { work, place, .. } = self.values[task] else {
            return;
        };
        let mut path = self.stepped(path, place.shown(), StepKind::Detaches);
        path.facts = Facts::new(path.facts.state);
        let Some(path) = self.signal(path, Signal::Detach) else {
            return;
        };
        let (ends, _) = self.with_pauses(|solver| solver.perform(path, place, Action::Code(work)));
        for end in ends {
            let (path, ending) = self.ending(end.path, end.value);
            self.detach_unjoined(path, ending, &[]);
            self.signal(path, Signal::TaskEnd);
        }
    }
}
