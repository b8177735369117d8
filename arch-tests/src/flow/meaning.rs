//! What a value amounts to for a rule: an ending, an event, an item of a loop.

use std::rc::Rc;

use super::catalog::Catalog;
use super::machine::Ending;
use super::tags::{Tag, position};
use super::trail::DoubtId;
use super::value::{Has, Kind, Origin, Value, Values};
use crate::syntax::Name;

const MAX_LISTED: usize = 4;

impl Values<'_> {
    /// How a function that returns `value` ends.
    pub fn ending(&self, value: Value) -> Ending {
        let (tags, inner) = (self.tags, self.field(value, position(0)));
        match self[value] {
            Kind::Said(false) => Ending::Error,
            Kind::Data { tag, .. } if tag == tags.err => Ending::Error,
            Kind::Data { tag, .. } if tag == tags.ok && self.ending(inner) == Ending::Success => {
                Ending::Success
            }
            // `Some(Err(_))` and `Poll::Ready(Err(_))`, but not `Ok(Err(_))`.
            Kind::Data {
                tag: tag @ Tag::Variant(def),
                ..
            } if tag != tags.ok
                && tag != tags.many
                && tags.program.defs().is_stub(def)
                && self.tag(inner) == Some(tags.err) =>
            {
                Ending::Error
            }
            Kind::Data { .. } | Kind::Not(_) => Ending::Telling,
            _ => Ending::Success,
        }
    }

    /// Why it is no longer known how a function that returns `value` ends.
    pub fn doubt_in(&self, value: Value) -> Option<DoubtId> {
        match self[value] {
            Kind::Blurred(doubt) => Some(doubt),
            _ => None,
        }
    }

    pub fn is_event(&self, value: Value) -> bool {
        matches!(
            self[value],
            Kind::Data {
                origin: Origin::Event,
                ..
            }
        )
    }

    pub fn is_future(&self, value: Value, catalog: &Catalog<'_, '_>) -> bool {
        match self[value] {
            Kind::Closure { routine, .. } => {
                catalog.get(routine.body).code.entries[routine.entry].is_async_block
            }
            Kind::Future { .. } => true,
            _ => false,
        }
    }

    /// `value`, with the event in the given form at the end of `route`, if it can have that.
    pub fn as_event(&mut self, value: Value, route: &[(Tag, Name)], form: Tag) -> Option<Value> {
        let value = if matches!(self[value], Kind::Data { .. } | Kind::Not(_)) {
            value
        } else {
            Value::UNKNOWN
        };
        let known = self.test(value, route, form).yes?;
        let fields = match &self[self.at(known, route)] {
            Kind::Data { fields, .. } => fields.to_vec(),
            _ => Vec::new(),
        };
        let event = self.data_from(form, fields, Origin::Event);
        self.with(known, route, event)
    }

    /// `value`, as the next item of a loop. An error is no item.
    pub fn as_item(&mut self, value: Value) -> Value {
        match self[value] {
            Kind::Unknown | Kind::Not(_) => Value::ITEM,
            Kind::Data { tag, origin, .. }
                if self.tags.polarity(tag) == Some(true) && !matches!(tag, Tag::Bool(_)) =>
            {
                let inner = self.as_item(self.field(value, position(0)));
                self.data_from(tag, [(position(0), inner)], origin)
            }
            Kind::Data {
                tag, ref fields, ..
            } if tag == self.tags.many && fields.is_empty() => self.wrap(tag, Value::ITEM),
            Kind::Data {
                tag: Tag::Record, ..
            } if !self.has(value, Has::IDENTITY.or(Has::ANSWER)) => Value::ITEM,
            _ => value,
        }
    }

    /// `value`, without the knowledge of what comes from a loop's item.
    pub fn without_items(&mut self, value: Value) -> Value {
        if !self.has(value, Has::ITEM) {
            return value;
        }
        match self[value].clone() {
            Kind::Item => Value::UNKNOWN,
            Kind::Data {
                tag,
                fields,
                origin,
            } => {
                let fields: Vec<_> = fields
                    .iter()
                    .map(|&(name, field)| (name, self.without_items(field)))
                    .collect();
                self.data_from(tag, fields, origin)
            }
            Kind::Closure { routine, captures } => {
                let captures: Rc<[_]> = captures
                    .iter()
                    .map(|&(slot, value)| (slot, self.without_items(value)))
                    .collect();
                self.intern(Kind::Closure { routine, captures })
            }
            _ => value,
        }
    }

    pub fn without_fields(&mut self, record: Value, names: impl Iterator<Item = Name>) -> Value {
        names.fold(record, |record, name| {
            self.with(record, &[(Tag::Record, name)], Value::UNKNOWN)
                .unwrap_or(record)
        })
    }

    pub fn negated(&mut self, value: Value) -> Value {
        match self[value] {
            Kind::Data {
                tag: Tag::Bool(flag),
                origin,
                ..
            } => self.data_from(Tag::Bool(!flag), [], origin),
            Kind::Said(said) => self.data_from(Tag::Bool(!said), [], Origin::Answer),
            Kind::Hollow => self.data_from(Tag::Bool(true), [], Origin::Answer),
            Kind::Blurred(_) => value,
            _ => self.derived(&[value]),
        }
    }

    /// The same items, last first.
    pub fn reversed(&mut self, items: Value) -> Value {
        if self.tag(items) != Some(Tag::Items) {
            return items;
        }
        let backwards = (0..)
            .map(position)
            .zip(self[items].parts().into_iter().rev());
        self.data_from(Tag::Items, backwards, Origin::Plain)
    }

    /// A short list of the workspace's variants with `item` at its end, if `list` and `item` make one.
    pub fn listed(&mut self, list: Value, item: Value) -> Option<Value> {
        let is_command =
            matches!(self.tag(item)?, Tag::Variant(def) if !self.tags.program.defs().is_stub(def));
        let is_list = [Tag::Items, self.tags.zero].contains(&self.tag(list)?);
        let earlier = self[list].parts();
        let is_new = earlier
            .iter()
            .all(|&other| self.tag(other) != self.tag(item));
        (is_command && is_list && is_new && earlier.len() < MAX_LISTED).then(|| {
            let items = (0..).map(position).zip(earlier.into_iter().chain([item]));
            self.data_from(Tag::Items, items, Origin::Plain)
        })
    }

    /// A collection that is not empty, with a sample of what it holds: its code, or else an error.
    pub fn with_item(&mut self, collection: Value, item: Value) -> Value {
        let earlier = self.field(collection, position(0));
        let sample = match (
            self.code_in([collection]).as_slice(),
            self.has(item, Has::CODE),
        ) {
            ([], true) => item,
            (_, true) if earlier == item => item,
            ([_, ..], false) if self.tag(collection) == Some(self.tags.many) => earlier,
            ([], false) if self.is_new_batch(collection, item) => Value::ITEM,
            ([], false) => [earlier, item]
                .into_iter()
                .find(|&value| {
                    self.ending(value) != Ending::Success
                        && self.has(value, Has::ANSWER)
                        && self.tag(value) != Some(Tag::Bool(true))
                })
                .unwrap_or(Value::UNKNOWN),
            _ => self.bag([collection, item]),
        };
        let has_others = self.has(sample, Has::CODE)
            && (!self.has(item, Has::CODE)
                || self.has_others(collection)
                || !self.has(collection, Has::CODE)
                    && self.tag(collection) != Some(self.tags.zero));
        let others = if has_others {
            self.unit(self.tags.many)
        } else {
            Value::UNKNOWN
        };
        self.data_from(
            self.tags.many,
            [(position(0), sample), (position(1), others)],
            Origin::Plain,
        )
    }

    /// Whether a collection with code for a sample also has items that are not that code.
    pub fn has_others(&self, collection: Value) -> bool {
        self.tag(self.field(collection, position(1))) == Some(self.tags.many)
    }

    /// Whether a collection holds nothing but what a loop has newly taken, once `item` is added.
    fn is_new_batch(&self, collection: Value, item: Value) -> bool {
        item == Value::ITEM
            && (self.tag(collection) == Some(self.tags.zero)
                || self.field(collection, position(0)) == Value::ITEM)
    }
}
