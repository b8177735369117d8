//! The JSON Schema of the rule file, for editors.

use serde_json::{Map, Value as Json, json};

use super::kinds::{KINDS, Kind};
use super::table::Table;
use super::value::{Shape, Text};

pub(super) struct KindDescription {
    pub name: &'static str,
    pub about: &'static str,
    pub keys: &'static [KeyDescription],
    pub read: fn(&mut Table<'_>) -> Option<Kind>,
}

pub(super) struct KeyDescription {
    pub name: &'static str,
    pub about: &'static str,
    pub required: bool,
    pub schema: fn() -> Json,
}

const COMMON_KEYS: &[KeyDescription] = &[
    KeyDescription {
        name: "id",
        about: "The rule's name, unique in this file.",
        required: true,
        schema: Text::schema,
    },
    KeyDescription {
        name: "adr",
        about: "The decision records that the rule enforces.",
        required: false,
        schema: <Vec<Text>>::schema,
    },
    KeyDescription {
        name: "why",
        about: "Shown with each finding.",
        required: false,
        schema: Text::schema,
    },
    KeyDescription {
        name: "cfg",
        about: "Conditions that are fixed for this rule.",
        required: false,
        schema: <Vec<Text>>::schema,
    },
];

impl Kind {
    /// One sentence on what rules of this kind demand.
    pub fn about(&self) -> &'static str {
        let description = KINDS.iter().find(|kind| kind.name == self.name());
        description.map_or("", |kind| kind.about.trim())
    }
}

/// The schema, in draft 7, which TOML editors understand.
pub fn json_schema() -> Json {
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "arch-tests.toml",
        "type": "object",
        "required": ["rule"],
        "additionalProperties": false,
        "properties": {
            "stubs": {
                "description": "For each dependency by name, a file of Rust signatures that describes it.",
                "type": "object",
                "additionalProperties": Text::schema(),
            },
            "rule": {
                "type": "array",
                "minItems": 1,
                "items": {"oneOf": KINDS.iter().map(kind_schema).collect::<Vec<_>>()},
            },
        },
    })
}

fn kind_schema(kind: &KindDescription) -> Json {
    let mut properties = Map::new();
    properties.insert(
        "kind".into(),
        json!({"const": kind.name, "description": kind.about.trim()}),
    );
    let mut required = vec!["kind"];
    for key in COMMON_KEYS.iter().chain(kind.keys) {
        let mut schema = (key.schema)();
        schema["description"] = key.about.trim().into();
        properties.insert(key.name.into(), schema);
        required.extend(key.required.then_some(key.name));
    }
    json!({
        "title": kind.name,
        "type": "object",
        "required": required,
        "additionalProperties": false,
        "properties": properties,
    })
}
