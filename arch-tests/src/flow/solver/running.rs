//! Runs values: calls closures, awaits futures and takes the items of iterators.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Solver;
use super::contexts::Job;
use super::paths::{Outcome, Outcomes, Path};
use super::unmodelled::Action;
use crate::flow::callees::{CalleeId, Place};
use crate::flow::catalog::Routine;
use crate::flow::machine::Machine;
use crate::flow::tags::{Tag, position};
use crate::flow::trail::Uncertainty;
use crate::flow::value::{Has, Kind, Origin, Value};

/// A closure or a function, whatever it captures or is given.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Runnable {
    Closure(Routine),
    Function(CalleeId),
    Future(CalleeId),
}

/// Code that is never seen to run is still a possible call, at the place where it is written.
#[derive(Default)]
pub struct Unrun {
    made: Vec<(Runnable, Value, Job)>,
    is_made: FxHashSet<(Value, Job)>,
    /// Those that have run, and those that are run where they are made.
    ran: FxHashMap<Runnable, Fate>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    SeenToRun,
    RunWhereMade,
}

impl<M: Machine> Solver<'_, '_, M> {
    fn runnable(&self, value: Value) -> Option<Runnable> {
        match self.values[value] {
            _ if self.wary().is_empty() => None,
            Kind::Closure { routine, .. } => Some(Runnable::Closure(routine)),
            Kind::Function(callee) => Some(Runnable::Function(callee)),
            Kind::Future { callee, .. } => Some(Runnable::Future(callee)),
            _ => None,
        }
    }

    /// Takes note that `code` is made here, and gives it back.
    pub(super) fn created(&mut self, path: Path<M::State>, place: Place, code: Value) -> Value {
        let Some(runnable) = self.runnable(code).filter(|_| !place.is_in_stub) else {
            return code;
        };
        match self.unrun.ran.get(&runnable) {
            Some(Fate::RunWhereMade) => _ = self.perform(path, place, Action::Code(code)),
            None if self.unrun.is_made.insert((code, self.job)) => {
                self.unrun.made.push((runnable, code, self.job))
            }
            _ => {}
        }
        code
    }

    pub(super) fn count_as_run(&mut self, value: Value) {
        for code in self.values.code_in([value]) {
            self.seen_to_run(code);
        }
    }

    fn seen_to_run(&mut self, code: Value) {
        if let Some(runnable) = self.runnable(code) {
            self.unrun.ran.entry(runnable).or_insert(Fate::SeenToRun);
        }
    }

    /// Schedules the steps that made code which never ran, and tells whether there were any.
    pub(super) fn run_what_never_ran(&mut self) -> bool {
        let mut has_work = false;
        for (runnable, code, job) in std::mem::take(&mut self.unrun.made) {
            if self.unrun.ran.get(&runnable) != Some(&Fate::SeenToRun)
                && self.leads_to(code, self.wary())
            {
                self.unrun.ran.insert(runnable, Fate::RunWhereMade);
                self.schedule(job);
                has_work = true;
            }
        }
        has_work
    }

    pub(super) fn invoke(
        &mut self,
        path: Path<M::State>,
        place: Place,
        function: Value,
        args: &[Value],
    ) -> Outcomes<M::State> {
        self.seen_to_run(function);
        match self.values[function].clone() {
            Kind::Closure { routine, captures } => {
                self.enter(path, place, None, routine, args, &captures)
            }
            Kind::Function(callee) => self.call(path, &self.callees.get(callee), args),
            Kind::Constructor(tag) => vec![path.giving(self.values.data_from(
                tag,
                (0..).map(position).zip(args.iter().copied()),
                Origin::Plain,
            ))],
            _ if self.values.has(function, Has::CODE) => {
                self.one_of(path, place, function, |solver, path, code| {
                    solver.invoke(path, place, code, args)
                })
            }
            _ => {
                let value = self.result_of_unknown(place, Uncertainty::Indirect, args);
                let actions: Vec<Action> = self
                    .values
                    .code_in(args.iter().copied())
                    .into_iter()
                    .map(Action::Code)
                    .collect();
                let outcomes =
                    self.any_number_of_times(path, place, &actions, Some(Uncertainty::Indirect));
                outcomes
                    .into_iter()
                    .map(|outcome| outcome.path.giving(value))
                    .collect()
            }
        }
    }

    /// Runs one of the closures or futures in `bag`, or else something of no interest.
    fn one_of(
        &mut self,
        path: Path<M::State>,
        place: Place,
        bag: Value,
        run: impl Fn(&mut Self, Path<M::State>, Value) -> Outcomes<M::State>,
    ) -> Outcomes<M::State> {
        let is_demanded = self.leads_to(bag, self.demands(path.facts));
        let doubt = is_demanded.then(|| self.ledger.doubt(place.shown(), Uncertainty::Stored));
        let mut outcomes = vec![path.doubting(doubt).giving(Value::UNKNOWN)];
        for code in self
            .values
            .code_in([bag])
            .into_iter()
            .filter(|&code| code != bag)
        {
            outcomes.extend(run(self, path, code));
        }
        outcomes
    }

    pub(super) fn wait_for(
        &mut self,
        path: Path<M::State>,
        place: Place,
        future: Value,
    ) -> Outcomes<M::State> {
        self.seen_to_run(future);
        match self.values[future].clone() {
            Kind::Closure { routine, captures } if self.values.is_future(future, &self.catalog) => {
                self.enter(path, place, None, routine, &[], &captures)
            }
            Kind::Future { callee, args } => self.call_now(path, &self.callees.get(callee), &args),
            Kind::Task { .. } => self.join(path, place, future, false),
            Kind::Closure { .. } | Kind::Function(_) => self.store(path, place, &[future]),
            _ if self.values.has(future, Has::CODE) => {
                self.one_of(path, place, future, |solver, path, code| {
                    solver.wait_for(path, place, code)
                })
            }
            // A call that was not known to make a future has been made already.
            _ => vec![path.giving(future)],
        }
    }

    /// Awaits `value` if it is a future.
    pub(super) fn finish_future(
        &mut self,
        path: Path<M::State>,
        place: Place,
        value: Value,
    ) -> Outcomes<M::State> {
        match self.values.is_future(value, &self.catalog) {
            true => self.wait_for(path, place, value),
            false => vec![path.giving(value)],
        }
    }

    /// The next item as an `Option`, with what is left of the iterator as what was lent.
    pub(super) fn next(
        &mut self,
        path: Path<M::State>,
        place: Place,
        iterator: Value,
    ) -> Outcomes<M::State> {
        let (tags, first) = (self.tags, position(0));
        let mut taken: Vec<(Path<M::State>, Option<Value>, Value)> = Vec::new();
        match self.values[iterator].clone() {
            Kind::Closure { .. } => {
                let lent = self.values.wrap(Tag::Record, iterator);
                return self
                    .invoke(path, place, iterator, &[])
                    .into_iter()
                    .map(|outcome| Outcome { lent, ..outcome })
                    .collect();
            }
            Kind::Data {
                tag: Tag::Items,
                fields,
                ..
            } => match fields.split_first() {
                Some((item, rest)) => taken.push((
                    path,
                    Some(item.1),
                    self.values
                        .data_from(Tag::Items, rest.to_vec(), Origin::Plain),
                )),
                None => taken.push((path, None, iterator)),
            },
            Kind::Data { tag, .. } if tag == tags.zero || tag == tags.none || tag == tags.err => {
                taken.push((path, None, iterator))
            }
            Kind::Data { tag, .. } if tag == tags.some || tag == tags.ok => taken.push((
                path,
                Some(self.values.field(iterator, first)),
                self.values.unit(tags.zero),
            )),
            // It holds this sample, and any number of other items.
            Kind::Data { tag, .. } if tag == tags.many => {
                let sample = self.values.field(iterator, first);
                if self.values.has_others(iterator) {
                    taken.push((path, Some(Value::UNKNOWN), iterator));
                }
                match self.values.code_in([sample]).as_slice() {
                    [] => {
                        taken.push((path, Some(sample), Value::UNKNOWN));
                        let other = if self.values.tag(sample) == Some(tags.err) {
                            self.values.unit(tags.ok)
                        } else {
                            Value::UNKNOWN
                        };
                        taken.extend(
                            (![Value::UNKNOWN, Value::ITEM].contains(&sample)).then_some((
                                path,
                                Some(other),
                                iterator,
                            )),
                        );
                    }
                    [next, rest @ ..]
                        if matches!(self.values[sample], Kind::Bag(_)) && !rest.is_empty() =>
                    {
                        let rest = if let [only] = *rest {
                            only
                        } else {
                            self.values.bag(rest.iter().copied())
                        };
                        taken.push((path, Some(*next), self.values.wrap(tags.many, rest)));
                    }
                    _ => taken.push((path, Some(sample), self.values.wrap(Tag::Rest, sample))),
                }
            }
            Kind::Data { tag: Tag::Rest, .. } => taken.extend([
                (path, Some(self.values.field(iterator, first)), iterator),
                (path, None, iterator),
            ]),
            Kind::Blurred(doubt) => taken.extend(
                [Some(iterator), None].map(|item| (path.doubting(Some(doubt)), item, iterator)),
            ),
            _ => {
                let rest = self.values.forget(iterator);
                let code = self.values.code_in([iterator]);
                let has_future = code
                    .iter()
                    .any(|&code| self.values.is_future(code, &self.catalog));
                let actions: Vec<Action> = code.into_iter().map(Action::Code).collect();
                let why = if has_future {
                    Uncertainty::Polled
                } else {
                    Uncertainty::Stored
                };
                for Outcome { path, value, .. } in
                    self.any_number_of_times(path, place, &actions, Some(why))
                {
                    let item = if value == Value::UNKNOWN {
                        self.values.derived(&[iterator])
                    } else {
                        value
                    };
                    taken.extend([(path, Some(item), rest), (path, None, rest)]);
                }
            }
        }
        let outcome = |(path, item, rest): (Path<M::State>, Option<Value>, Value)| {
            let value = match item {
                Some(item) => self.values.wrap(tags.some, item),
                None => self.values.unit(tags.none),
            };
            Outcome {
                path,
                value,
                lent: self.values.wrap(Tag::Record, rest),
            }
        };
        taken.into_iter().map(outcome).collect()
    }
}
