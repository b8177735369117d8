//! What is known of a value on one path. Values are interned, and bounded in depth.

use std::ops::Index;
use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::callees::{CalleeId, Place};
use super::catalog::Routine;
use super::code::Slot;
use super::tags::{Tag, Tags, position};
use super::trail::DoubtId;
use crate::syntax::Name;

/// Deeper data is forgotten. Closures and futures may nest further, as adapters wrap them.
const MAX_DATA_DEPTH: u8 = 5;
const MAX_DEPTH: u8 = 16;
/// How many forms a value can be known not to have.
const MAX_EXCLUDED: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Value(u32);

impl Value {
    pub const UNKNOWN: Self = Self(0);
    /// Unknown, but it comes from a loop's item.
    pub const ITEM: Self = Self(1);
    /// Unknown, but not the event that this path follows.
    pub const OTHER_EVENT: Self = Self(2);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    Plain,
    /// What a watched call gave.
    Answer,
    Event,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Unknown,
    Item,
    OtherEvent,
    /// It was known once. A path that depends on it is in doubt.
    Blurred(DoubtId),
    /// Only the fields of which something is known, sorted.
    Data {
        tag: Tag,
        fields: Rc<[(Name, Value)]>,
        origin: Origin,
    },
    /// It has none of these forms.
    Not(Rc<[Tag]>),
    /// A yes or a no, of a type that is not known.
    Said(bool),
    /// `Ok(false)` or the like, if the type that is not known has such a value.
    Hollow,
    /// An async block too. As an iterator, it gives the next item.
    Closure {
        routine: Routine,
        captures: Rc<[(Slot, Value)]>,
    },
    Function(CalleeId),
    Constructor(Tag),
    /// A call that happens when this is awaited.
    Future {
        callee: CalleeId,
        args: Rc<[Value]>,
    },
    /// The handle of a task that runs this.
    Task {
        work: Value,
        place: Place,
        can_fail: bool,
        /// A call was due when it started.
        was_due: bool,
    },
    /// Something unknown that holds these closures, functions, futures and handles.
    Bag(Rc<[Value]>),
}

/// What a value has anywhere inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Has(u8);

impl Has {
    pub const CODE: Self = Self(1);
    pub const EVENT: Self = Self(2);
    pub const OTHER_EVENT: Self = Self(4);
    pub const ITEM: Self = Self(8);
    pub const ANSWER: Self = Self(16);
    pub const TASK: Self = Self(32);
    /// What no join may lose.
    pub const IDENTITY: Self = Self(1 | 2 | 4);

    pub const fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

struct Interned {
    kind: Kind,
    has: Has,
    depth: u8,
}

/// What a value is if a test succeeds and if it fails; none where it cannot.
pub struct Tested {
    pub yes: Option<Value>,
    pub no: Option<Value>,
    pub doubt: Option<DoubtId>,
}

pub struct Values<'p> {
    pub tags: Tags<'p>,
    all: Vec<Interned>,
    ids: FxHashMap<Kind, Value>,
}

impl Index<Value> for Values<'_> {
    type Output = Kind;
    fn index(&self, value: Value) -> &Kind {
        &self.all[value.0 as usize].kind
    }
}

impl Kind {
    pub fn parts(&self) -> Vec<Value> {
        match self {
            Self::Data { fields, .. } => fields.iter().map(|field| field.1).collect(),
            Self::Closure { captures, .. } => captures.iter().map(|capture| capture.1).collect(),
            Self::Future { args: parts, .. } | Self::Bag(parts) => parts.to_vec(),
            &Self::Task { work, .. } => vec![work],
            _ => Vec::new(),
        }
    }
}

impl<'p> Values<'p> {
    pub fn new(tags: Tags<'p>) -> Self {
        let mut values = Self {
            tags,
            all: Vec::new(),
            ids: FxHashMap::default(),
        };
        for kind in [Kind::Unknown, Kind::Item, Kind::OtherEvent] {
            values.intern(kind);
        }
        values
    }

    pub fn intern(&mut self, kind: Kind) -> Value {
        if let Some(&known) = self.ids.get(&kind) {
            return known;
        }
        let mut has = match kind {
            Kind::Item => Has::ITEM,
            Kind::OtherEvent => Has::OTHER_EVENT,
            Kind::Said(_)
            | Kind::Hollow
            | Kind::Blurred(_)
            | Kind::Data {
                origin: Origin::Answer,
                ..
            } => Has::ANSWER,
            Kind::Data {
                origin: Origin::Event,
                ..
            } => Has::EVENT,
            Kind::Task { .. } => Has::CODE.or(Has::TASK),
            Kind::Closure { .. } | Kind::Function(_) | Kind::Future { .. } => Has::CODE,
            _ => Has::default(),
        };
        let mut depth = 0;
        for part in kind.parts() {
            let part = &self.all[part.0 as usize];
            (has, depth) = (has.or(part.has), depth.max(part.depth + 1));
        }
        let value = Value(self.all.len() as u32);
        self.all.push(Interned {
            kind: kind.clone(),
            has,
            depth,
        });
        let limit = if self.has(value, Has::IDENTITY) {
            MAX_DEPTH
        } else {
            MAX_DATA_DEPTH
        };
        let value = if depth > limit {
            self.flattened(value)
        } else {
            value
        };
        self.ids.insert(kind, value);
        value
    }

    /// What is left of a value that is too deep: its form, or else its code without any captures.
    pub fn flattened(&mut self, value: Value) -> Value {
        if let (&Kind::Data { tag, origin, .. }, false) = (&self[value], self.has(value, Has::CODE))
        {
            return self.data_from(tag, [], origin);
        }
        let (mut pending, mut seen, mut code) = (vec![value], Vec::new(), Vec::new());
        while let Some(part) = pending.pop() {
            if !seen.contains(&part) {
                seen.push(part);
                pending.extend(self[part].parts());
                code.push(match self[part] {
                    Kind::Closure { routine, .. } => self.intern(Kind::Closure {
                        routine,
                        captures: Rc::new([]),
                    }),
                    Kind::Future { callee, .. } | Kind::Function(callee) => {
                        self.intern(Kind::Function(callee))
                    }
                    _ => Value::UNKNOWN,
                });
            }
        }
        self.bag(code)
    }

    pub fn has(&self, value: Value, wanted: Has) -> bool {
        self.all[value.0 as usize].has.0 & wanted.0 != 0
    }

    pub fn any_has(&self, values: &[Value], wanted: Has) -> bool {
        values.iter().any(|&value| self.has(value, wanted))
    }

    pub fn tag(&self, value: Value) -> Option<Tag> {
        match self[value] {
            Kind::Data { tag, .. } => Some(tag),
            _ => None,
        }
    }

    pub fn unit(&mut self, tag: Tag) -> Value {
        self.data_from(tag, [], Origin::Plain)
    }

    /// A variant around one value.
    pub fn wrap(&mut self, tag: Tag, inner: Value) -> Value {
        self.data_from(tag, [(position(0), inner)], Origin::Plain)
    }

    pub fn data_from(
        &mut self,
        tag: Tag,
        fields: impl IntoIterator<Item = (Name, Value)>,
        origin: Origin,
    ) -> Value {
        let is_kept = |field: &(Name, Value)| field.1 != Value::UNKNOWN || tag == Tag::Items;
        let mut fields: Vec<_> = fields.into_iter().filter(is_kept).collect();
        if tag == Tag::Record && fields.is_empty() && origin != Origin::Event {
            return Value::UNKNOWN;
        }
        fields.sort_unstable();
        self.intern(Kind::Data {
            tag,
            fields: fields.into(),
            origin,
        })
    }

    /// The same value, as the answer of a watched call.
    pub fn as_answer(&mut self, value: Value) -> Value {
        match self[value].clone() {
            Kind::Data {
                tag,
                fields,
                origin: Origin::Plain,
            } => self.intern(Kind::Data {
                tag,
                fields,
                origin: Origin::Answer,
            }),
            _ => value,
        }
    }

    /// The closures, functions, futures and handles that `values` hold, each once.
    pub fn code_in(&self, values: impl IntoIterator<Item = Value>) -> Vec<Value> {
        let (mut pending, mut code) = (Vec::from_iter(values), Vec::new());
        while let Some(value) = pending.pop() {
            match &self[value] {
                _ if !self.has(value, Has::CODE) => {}
                kind @ (Kind::Data { .. } | Kind::Bag(_)) => pending.extend(kind.parts()),
                _ => code.push(value),
            }
        }
        code.sort_unstable();
        code.dedup();
        code
    }

    /// Something unknown that holds the code in `values`.
    pub fn bag(&mut self, values: impl IntoIterator<Item = Value>) -> Value {
        match self.code_in(values) {
            code if code.is_empty() => Value::UNKNOWN,
            code => self.intern(Kind::Bag(code.into())),
        }
    }

    /// Something unknown that is computed from `values`.
    pub fn derived(&mut self, values: &[Value]) -> Value {
        match self.bag(values.iter().copied()) {
            Value::UNKNOWN if self.any_has(values, Has::ITEM) => Value::ITEM,
            bag => bag,
        }
    }

    /// Whether `part` is `value`, or is anywhere inside it.
    pub fn contains(&self, value: Value, part: Value) -> bool {
        value == part
            || value > part
                && self[value]
                    .parts()
                    .into_iter()
                    .any(|inner| self.contains(inner, part))
    }

    /// What is still known after unknown code may have changed the value.
    pub fn forget(&mut self, value: Value) -> Value {
        match self[value] {
            Kind::Data { .. } if self.has(value, Has::EVENT) => value,

            Kind::Data { .. } | Kind::Not(_) | Kind::Said(_) | Kind::Hollow => {
                self.derived(&[value])
            }
            _ => value,
        }
    }

    pub fn field(&self, value: Value, name: Name) -> Value {
        match &self[value] {
            Kind::Data { fields, .. } => fields
                .iter()
                .find(|field| field.0 == name)
                .map_or(Value::UNKNOWN, |field| field.1),
            Kind::Item | Kind::OtherEvent | Kind::Blurred(_) | Kind::Bag(_) => value,
            Kind::Said(true) | Kind::Hollow if name == position(0) => value,
            _ => Value::UNKNOWN,
        }
    }

    pub fn at(&self, value: Value, route: &[(Tag, Name)]) -> Value {
        route
            .iter()
            .fold(value, |value, &(_, name)| self.field(value, name))
    }

    /// `value`, with `part` at the end of `route`. None if it cannot have that route.
    pub fn with(&mut self, value: Value, route: &[(Tag, Name)], part: Value) -> Option<Value> {
        let Some((&(tag, name), rest)) = route.split_first() else {
            return Some(part);
        };
        let value = self.test_here(value, tag).yes?;
        let (tag, fields, origin) = match self[value].clone() {
            Kind::Data {
                tag,
                fields,
                origin,
            } => (tag, fields, origin),
            Kind::Unknown => (tag, Rc::from([]), Origin::Plain),
            _ => return Some(value),
        };
        let inner = self.with(self.field(value, name), rest, part)?;
        let others = fields.iter().copied().filter(|field| field.0 != name);
        Some(self.data_from(tag, others.chain([(name, inner)]), origin))
    }

    /// Tests whether the part of `value` at `route` has the form `tag`.
    pub fn test(&mut self, value: Value, route: &[(Tag, Name)], tag: Tag) -> Tested {
        let part = self.at(value, route);
        let Tested { yes, no, doubt } = self.test_here(part, tag);
        let [yes, no] = [yes, no].map(|refined| match refined? {
            same if same == part => Some(value),
            refined => self.with(value, route, refined),
        });
        Tested { yes, no, doubt }
    }

    fn test_here(&mut self, value: Value, tag: Tag) -> Tested {
        let decided = |answer: Option<bool>| Tested {
            yes: (answer != Some(false)).then_some(value),
            no: (answer != Some(true)).then_some(value),
            doubt: None,
        };
        let excluded: Rc<[Tag]> = match &self[value] {
            _ if tag == Tag::Record => return decided(Some(true)),
            Kind::Data {
                tag: Tag::Items,
                fields,
                ..
            } if tag == self.tags.zero => return decided(Some(fields.is_empty())),
            &Kind::Data { tag: own, .. } => return decided(self.tags.agree(own, tag)),
            &Kind::Said(said) => {
                return decided(self.tags.polarity(tag).map(|polarity| polarity == said));
            }
            Kind::Hollow => {
                return decided(
                    self.tags
                        .polarity(tag)
                        .map(|polarity| polarity != matches!(tag, Tag::Bool(_))),
                );
            }
            &Kind::Blurred(doubt) => {
                return Tested {
                    doubt: Some(doubt),
                    ..decided(None)
                };
            }
            Kind::Not(excluded) if excluded.contains(&tag) => return decided(Some(false)),
            Kind::Not(excluded) => excluded.clone(),
            Kind::Unknown => Rc::new([]),
            _ => return decided(None),
        };
        let yes = Some(self.unit(tag));
        if excluded.len() >= MAX_EXCLUDED {
            return Tested {
                yes,
                ..decided(None)
            };
        }
        let mut excluded: Vec<Tag> = excluded.iter().copied().chain([tag]).collect();
        excluded.sort_unstable();
        let left = |family| {
            Iterator::filter(family, |tag| !excluded.contains(tag))
                .take(2)
                .collect::<Vec<Tag>>()
        };
        let no = match self.tags.family(tag).map(left).as_deref() {
            Some([]) => None,
            Some(&[only]) => Some(self.unit(only)),
            _ => Some(self.intern(Kind::Not(excluded.into()))),
        };
        Tested {
            yes,
            no,
            doubt: None,
        }
    }

    /// Whether two values are equal, as a derived `PartialEq` sees it, if that can be told.
    pub fn equal(&self, one: Value, other: Value) -> Option<bool> {
        match (&self[one], &self[other]) {
            (Kind::Not(excluded), Kind::Data { tag, .. })
            | (Kind::Data { tag, .. }, Kind::Not(excluded)) => {
                excluded.contains(tag).then_some(false)
            }
            (
                Kind::Hollow,
                &Kind::Data {
                    tag: Tag::Bool(flag),
                    ..
                },
            )
            | (
                &Kind::Data {
                    tag: Tag::Bool(flag),
                    ..
                },
                Kind::Hollow,
            ) => Some(!flag),
            (&Kind::Said(said), &Kind::Data { tag, .. })
            | (&Kind::Data { tag, .. }, &Kind::Said(said)) => {
                let is_same = self.tags.polarity(tag)? == said;
                (!is_same || matches!(tag, Tag::Bool(_))).then_some(is_same)
            }
            (
                &Kind::Data {
                    tag, ref fields, ..
                },
                &Kind::Data { tag: other_tag, .. },
            ) if tag != Tag::Items => {
                if !self.tags.agree(tag, other_tag)? {
                    return Some(false);
                }
                let each: Vec<_> = fields
                    .iter()
                    .map(|&(name, field)| self.equal(field, self.field(other, name)))
                    .collect();
                let count = match tag {
                    Tag::Bool(_) => Some(0),
                    Tag::Variant(def) if tag != self.tags.many => {
                        Some(self.tags.program.field_types(def).len())
                    }
                    _ => None,
                };
                match each.contains(&Some(false)) {
                    true => Some(false),
                    false => (count == Some(each.len()) && !each.contains(&None)).then_some(true),
                }
            }
            _ => None,
        }
    }

    /// A value that stands for both. Neither has [`Has::IDENTITY`] unless they are the same.
    pub fn join(&mut self, one: Value, other: Value, lost: Value) -> Value {
        match (&self[one], &self[other]) {
            _ if one == other => one,
            _ if self.any_has(&[one, other], Has::ITEM) => Value::ITEM,
            (Kind::Blurred(_), _) => one,
            (
                &Kind::Data {
                    tag,
                    ref fields,
                    origin,
                },
                &Kind::Data { tag: same, .. },
            ) if tag == same && tag != Tag::Items => {
                let fields = fields.clone();
                let joined: Vec<_> = fields
                    .iter()
                    .map(|&(name, field)| (name, self.join(field, self.field(other, name), lost)))
                    .collect();
                self.data_from(tag, joined, origin)
            }
            _ => lost,
        }
    }

    /// Whether each value of their type is among `values`.
    pub fn cover_all(&self, values: &[Value]) -> bool {
        let bare = |value: &Value| match &self[*value] {
            Kind::Data { tag, fields, .. } if fields.is_empty() => Some(*tag),
            _ => None,
        };
        let tags: Vec<Tag> = values.iter().filter_map(bare).collect();
        let is_rest = |value: &Value| matches!(&self[*value], Kind::Not(excluded) if excluded.iter().all(|tag| tags.contains(tag)));
        let family = tags.first().and_then(|&tag| self.tags.family(tag));
        values.contains(&Value::UNKNOWN)
            || values.iter().any(is_rest)
            || family.is_some_and(|mut family| family.all(|tag| tags.contains(&tag)))
    }
}
