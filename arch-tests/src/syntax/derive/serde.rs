//! The bodies of `Serialize` and `Deserialize`, where `#[serde(…)]` changes what they call.

use super::{Case, Derive};
use crate::syntax::BodySource;
use crate::syntax::attributes::{Attribute, Attributes};
use crate::syntax::template::fill;
use crate::syntax::tokens::Token;

const SERIALIZE_OPTIONS: [&str; 6] = [
    "skip",
    "skip_serializing",
    "skip_serializing_if",
    "with",
    "serialize_with",
    "into",
];
const DESERIALIZE_OPTIONS: [&str; 7] = [
    "skip",
    "skip_deserializing",
    "default",
    "with",
    "deserialize_with",
    "from",
    "try_from",
];
const MAYBE: &str = "if __arch::std::intrinsics::any()";

fn options(attributes: &Attributes, names: &[&str]) -> Vec<Attribute> {
    attributes
        .named("serde")
        .flat_map(Attribute::options)
        .filter(|option| names.contains(&option.name()))
        .collect()
}

/// The path or type that an option names in a string.
fn named_by(option: &Attribute) -> Option<Vec<Token>> {
    Some(fill(&option.string()?, option.input.first()?.span, &[]))
}

/// The function that `with` or its like names, where `method` is what `with` looks for in a module.
fn function_of(option: &Attribute, method: &str) -> Option<Vec<Token>> {
    let path = named_by(option)?;
    let span = path.first()?.span;
    Some(if option.name() == "with" {
        fill(&format!("$::{method}"), span, &[&path])
    } else {
        path
    })
}

impl Derive<'_> {
    fn uses_any(&self, names: &[&str]) -> bool {
        let of_cases = self
            .subject
            .cases
            .iter()
            .flat_map(|case| case.of_fields.iter().chain([case.attributes]));
        of_cases
            .chain([self.subject.attributes])
            .any(|attributes| !options(attributes, names).is_empty())
    }

    /// Whether one of the options is there in every build that has the derive.
    fn always_has(&self, attributes: &Attributes, names: &[&str]) -> bool {
        options(attributes, names)
            .iter()
            .any(|option| !self.cfg.is_compatible_with(option.cfg.negated()))
    }

    pub(super) fn serialize(&self) -> Option<BodySource> {
        if !self.uses_any(&SERIALIZE_OPTIONS) {
            return None;
        }
        let statements = match options(self.subject.attributes, &["into"]).first().and_then(named_by) {
            Some(ty) => self.fill(
                "let other: $ = __arch::std::convert::Into::into(__arch::std::clone::Clone::clone(self));
                __arch::serde::Serialize::serialize(&other, __serializer)",
                &[&ty],
            ),
            None => self.fill("$; __arch::std::result::Result::Ok(__arch::std::intrinsics::any())", &[&self.match_self(|case| self.serialize_case(case))]),
        };
        Some(self.body("&self, __serializer: _", statements))
    }

    fn serialize_case(&self, case: &Case) -> Vec<Token> {
        const REPLACING: [&str; 4] = ["skip", "skip_serializing", "with", "serialize_with"];
        let custom = |attributes: &Attributes, value: &[Token]| {
            let functions = options(attributes, &REPLACING)
                .into_iter()
                .filter_map(|option| function_of(&option, "serialize"));
            functions
                .flat_map(|function| self.fill("$($ __serializer)?;", &[&function, value]))
                .collect::<Vec<_>>()
        };
        let argument = |field| vec![self.binding(field), Token::punct(b',', false, self.span)];
        let mut out = custom(
            case.attributes,
            &case.fields.iter().flat_map(argument).collect::<Vec<_>>(),
        );
        if self.always_has(case.attributes, &REPLACING) {
            return out;
        }
        for (field, attributes) in case.fields.iter().zip(case.of_fields) {
            let value = argument(field);
            let mut calls = custom(attributes, &value);
            if !self.always_has(attributes, &REPLACING) {
                calls.extend(self.fill(
                    "__arch::serde::Serialize::serialize($ __serializer)?;",
                    &[&value],
                ));
            }
            for test in options(attributes, &["skip_serializing_if"])
                .iter()
                .filter_map(named_by)
            {
                calls = self.fill("if !$($) { $ }", &[&test, &value, &calls]);
            }
            out.extend(calls);
        }
        out
    }

    pub(super) fn deserialize(&self) -> Option<BodySource> {
        if !self.uses_any(&DESERIALIZE_OPTIONS) {
            return None;
        }
        let conversions = options(self.subject.attributes, &["from", "try_from"]);
        if let Some((option, ty)) = conversions
            .first()
            .and_then(|option| Some((option, named_by(option)?)))
        {
            let convert = match option.name() {
                "from" => "__arch::std::result::Result::Ok(<Self as __arch::std::convert::From<_>>::from(other))",
                _ => "match <Self as __arch::std::convert::TryFrom<_>>::try_from(other) {
                    __arch::std::result::Result::Ok(value) => __arch::std::result::Result::Ok(value),
                    __arch::std::result::Result::Err(error) => __arch::std::result::Result::Err(__arch::serde::de::Error::custom(error)),
                }",
            };
            let text = format!(
                "let other: $ = __arch::serde::Deserialize::deserialize(__deserializer)?; {convert}"
            );
            return Some(self.body("__deserializer: _", self.fill(&text, &[&ty])));
        }
        let mut values: Vec<_> = self.defaults(self.subject.attributes).collect();
        for case in self.subject.cases {
            if case.variant.is_some() {
                values.extend(
                    self.custom_readers(case.attributes)
                        .map(|call| self.fill("{ $; __arch::std::intrinsics::any() }", &[&call])),
                );
            }
            if !self.always_has(
                case.attributes,
                &["skip", "skip_deserializing", "with", "deserialize_with"],
            ) {
                values.push(self.with_fields(case, "", |index| {
                    Some(self.deserialize_field(&case.of_fields[index]))
                }));
            }
        }
        let returns = values.iter().flat_map(|value| {
            self.fill(
                &format!("{MAYBE} {{ return __arch::std::result::Result::Ok($); }}"),
                &[value],
            )
        });
        let statements = returns.chain(self.fill(
            "__arch::std::result::Result::Err(__arch::std::intrinsics::any())",
            &[],
        ));
        Some(self.body("__deserializer: _", statements.collect()))
    }

    /// An expression that makes any of the calls that the field's value can come from.
    fn deserialize_field(&self, attributes: &Attributes) -> Vec<Token> {
        const SKIPPING: [&str; 2] = ["skip", "skip_deserializing"];
        let mut sources: Vec<_> = self.defaults(attributes).collect();
        if sources.is_empty() && !options(attributes, &SKIPPING).is_empty() {
            sources.push(self.fill("__arch::std::default::Default::default()", &[]));
        }
        sources.extend(self.custom_readers(attributes));
        if !self.always_has(attributes, &SKIPPING)
            && !self.always_has(attributes, &["with", "deserialize_with"])
        {
            sources.push(self.fill(
                "__arch::serde::Deserialize::deserialize(__deserializer)?",
                &[],
            ));
        }
        let either = |a: Vec<Token>, b: Vec<Token>| {
            self.fill(&format!("{MAYBE} {{ $ }} else {{ $ }}"), &[&a, &b])
        };
        sources
            .into_iter()
            .reduce(either)
            .unwrap_or_else(|| self.fill("__arch::std::intrinsics::any()", &[]))
    }

    fn custom_readers(&self, attributes: &Attributes) -> impl Iterator<Item = Vec<Token>> {
        let all = options(attributes, &["with", "deserialize_with"]).into_iter();
        all.filter_map(|option| {
            Some(self.fill(
                "$(__deserializer)?",
                &[&function_of(&option, "deserialize")?],
            ))
        })
    }

    fn defaults(&self, attributes: &Attributes) -> impl Iterator<Item = Vec<Token>> {
        options(attributes, &["default"])
            .into_iter()
            .map(|option| match named_by(&option) {
                Some(function) => self.fill("$()", &[&function]),
                None => self.fill("__arch::std::default::Default::default()", &[]),
            })
    }
}
