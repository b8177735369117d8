//! Reads and writes locals, and computes the values that take no call.

use std::rc::Rc;

use super::Solver;
use super::blocks::Walk;
use crate::flow::catalog::Routine;
use crate::flow::code::{Slot, Source};
use crate::flow::machine::Machine;
use crate::flow::tags::{Tag, position};
use crate::flow::trail::Uncertainty;
use crate::flow::value::{Has, Kind, Origin, Value};

impl<'p, M: Machine> Solver<'_, 'p, M> {
    pub(super) fn get(&self, walk: &Walk<'_, 'p, M::State>, slot: Slot) -> Value {
        match walk.body.code.cell(slot) {
            Some(name) => self.values.field(walk.path.facts.cells, name),
            None => walk
                .frame
                .slots
                .iter()
                .find(|known| known.0 == slot)
                .map_or(Value::UNKNOWN, |known| known.1),
        }
    }

    pub(super) fn set(&mut self, walk: &mut Walk<'_, 'p, M::State>, slot: Slot, value: Value) {
        if let Some(name) = walk.body.code.cell(slot) {
            let cells = &mut walk.path.facts.cells;
            *cells = self
                .values
                .with(*cells, &[(Tag::Record, name)], value)
                .unwrap_or(*cells);
            return;
        }
        if self.is_empty_handed(value) && walk.frame.held.contains(&slot) {
            self.release(walk, slot);
        }
        let slots = &mut walk.frame.slots;
        match slots.binary_search_by_key(&slot, |known| known.0) {
            Ok(at) if value == Value::UNKNOWN => _ = slots.remove(at),
            Ok(at) => slots[at].1 = value,
            Err(at) if value != Value::UNKNOWN && slot != Slot::NONE => {
                slots.insert(at, (slot, value))
            }
            Err(_) => {}
        }
    }

    /// An `Option` or a `Result` of a guard holds none in this form.
    pub(super) fn is_empty_handed(&self, value: Value) -> bool {
        self.values
            .tag(value)
            .is_some_and(|tag| tag == self.tags.none || tag == self.tags.err)
    }

    pub(super) fn release(&self, walk: &mut Walk<'_, 'p, M::State>, slot: Slot) {
        walk.frame.held.retain(|held| *held != slot);
        walk.path.facts.is_holding =
            !walk.frame.held.is_empty() || self.contexts[self.job.context.index()].entry.is_holding;
    }

    pub(super) fn evaluate(&mut self, walk: &Walk<'_, 'p, M::State>, source: &Source) -> Value {
        let all = |solver: &Self, slots: &[Slot]| {
            slots
                .iter()
                .map(|&slot| solver.get(walk, slot))
                .collect::<Vec<_>>()
        };
        match *source {
            Source::Copy(slot) => self.get(walk, slot),
            Source::Part(slot, ref route) => self.values.at(self.get(walk, slot), route),
            Source::Data(tag, ref fields) | Source::Struct(tag, ref fields) => {
                let forgets = self.plan.forgets_fields && matches!(source, Source::Struct(..));
                let each = fields
                    .iter()
                    .map(|&(name, slot)| (name, self.get(walk, slot)));
                let kept: Vec<_> = each
                    .filter(|field| !forgets || self.values.has(field.1, Has::IDENTITY))
                    .collect();
                self.values.data_from(tag, kept, Origin::Plain)
            }
            Source::Derived(ref slots) => self.values.derived(&all(self, slots)),
            Source::Bag(ref slots) => self.values.bag(all(self, slots)),
            Source::Item(slot) if self.machine.follows_items(walk.path.facts.state) => {
                self.values.as_item(self.get(walk, slot))
            }
            Source::Item(slot) => self.get(walk, slot),
            Source::Stopped {
                slot,
                keeps_error: true,
                ..
            } if self.values.tag(self.get(walk, slot)) == Some(self.tags.err) => {
                self.get(walk, slot)
            }
            Source::Stopped { slot, form, .. } => {
                let value = self.get(walk, slot);
                let form = self.values.tag(value).unwrap_or(form);
                let origin = if self.values.has(value, Has::ANSWER) {
                    Origin::Answer
                } else {
                    Origin::Plain
                };
                self.values.data_from(form, [], origin)
            }
            Source::Not(slot) => self.values.negated(self.get(walk, slot)),
            Source::Equal(one, other) => {
                let sides = [self.get(walk, one), self.get(walk, other)];
                match self.values.equal(sides[0], sides[1]) {
                    Some(answer) => self.values.unit(Tag::Bool(answer)),
                    None => sides
                        .into_iter()
                        .find(|&side| matches!(self.values[side], Kind::Blurred(_)))
                        .unwrap_or(Value::UNKNOWN),
                }
            }
            Source::Counted(slot) => match self.values.tag(self.get(walk, slot)) {
                Some(tag) if tag == self.tags.zero || tag == self.tags.many => {
                    self.values.unit(self.tags.many)
                }
                _ => self.values.derived(&all(self, &[slot])),
            },
            Source::WhileZero(slot, truth) => match self.values.tag(self.get(walk, slot)) {
                Some(tag) if tag == self.tags.zero => self.values.unit(Tag::Bool(truth)),
                _ => Value::UNKNOWN,
            },
            Source::Either(first, second) => match self.get(walk, first) {
                Value::UNKNOWN => self.get(walk, second),
                known => known,
            },
            Source::Storing(whole, ref route, part) => {
                match (self.get(walk, whole), self.get(walk, part)) {
                    (whole, Value::ITEM) => {
                        self.values.with(whole, route, Value::ITEM).unwrap_or(whole)
                    }
                    (whole, _) => whole,
                }
            }
            Source::Closure(entry) => {
                let closure = self.closure(walk, entry);
                self.created(
                    walk.path,
                    walk.place(walk.body.code.entries[entry].span),
                    closure,
                )
            }
            Source::Function(expr) => {
                let callee = self.callees.at(walk.body, expr);
                let function = self.values.intern(Kind::Function(callee.id));
                self.created(walk.path, callee.place, function)
            }
            Source::Constructor(tag) => self.values.intern(Kind::Constructor(tag)),
        }
    }

    fn closure(&mut self, walk: &Walk<'_, 'p, M::State>, entry: usize) -> Value {
        let code = &walk.body.code;
        let used = &code[code.entries[entry].block].live;
        let mut captures: Vec<(Slot, Value)> = walk
            .frame
            .slots
            .iter()
            .copied()
            .filter(|slot| used.binary_search(&slot.0).is_ok())
            .collect();
        // An adapter is called once for each item, and cannot remember how many are left.
        if walk.body.is_stub && !code.entries[entry].is_async_block {
            for (_, value) in &mut captures {
                if self
                    .values
                    .tag(*value)
                    .is_some_and(|tag| tag == Tag::Items || tag == self.tags.many)
                {
                    let is_answer = self
                        .values
                        .has(self.values.field(*value, position(0)), Has::ANSWER)
                        && !self.values.has(*value, Has::CODE);
                    *value = match is_answer {
                        true => self
                            .values
                            .intern(Kind::Blurred(self.ledger.doubt(None, Uncertainty::Stored))),
                        false => self.values.derived(&[*value]),
                    };
                }
            }
        }
        captures.retain(|capture| capture.1 != Value::UNKNOWN);
        self.values.intern(Kind::Closure {
            routine: Routine {
                body: walk.body.id,
                entry,
            },
            captures: Rc::from(captures),
        })
    }
}
