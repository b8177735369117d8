//! Splits what a watched call may give into the values that say yes and those that say no.

use std::iter::Peekable;

use super::tags::{Route, Tag, Tags, position};
use super::value::{Kind, Value, Values};
use crate::resolve::{DefId, Head, Program, Ty};
use crate::syntax::Name;

const MAX_NESTING: usize = 16;

/// The patterns of a rule's `yes`. With none, yes is `true`, `Ok` or `Some` in every layer.
#[derive(Clone, Debug, Default)]
pub struct Yes(Vec<Pattern>);

#[derive(Clone, Debug)]
enum Pattern {
    Any,
    Rest,
    Bool(bool),
    /// A variant, a struct or, with no path, a tuple.
    Form(Vec<Name>, Vec<(Option<Name>, Pattern)>),
    Or(Vec<Pattern>),
}

/// One way to match: each of these tests succeeds.
type Tests = Vec<(Route, Tag)>;

/// What a call may give, each with whether it is a yes.
pub type Outcomes = Vec<(Value, bool)>;

impl Yes {
    /// Reads one pattern, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let spaced = ["(", ")", "{", "}", ",", "|", ":"]
            .iter()
            .fold(text.replace("::", " ; "), |text, mark| {
                text.replace(mark, &format!(" {mark} "))
            });
        let mut words = spaced.split_whitespace().peekable();
        let pattern = alternatives(&mut words, 0)?;
        words
            .next()
            .map_or(Ok(Self(vec![pattern])), |word| Err(unexpected(word)))
    }

    pub fn or(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }

    /// Whether some pattern describes a `ty`, or what is inside its `Ok` or `Some`.
    pub fn fits(&self, program: &Program, ty: Ty) -> bool {
        let tags = Tags::new(program);
        let mut layers = std::iter::successors(Some(ty.peeled()), |&ty| {
            tags.sides(ty).map(|_| ty.arg(0).peeled())
        });
        layers.any(|ty| !self.ways(tags, ty).is_empty())
    }

    fn ways(&self, tags: Tags<'_>, ty: Ty) -> Vec<Tests> {
        self.0
            .iter()
            .filter_map(|pattern| ways(tags, pattern, ty, &Route::new()))
            .flatten()
            .collect()
    }

    pub(super) fn outcomes(&self, values: &mut Values<'_>, ty: Ty) -> Outcomes {
        if ty.is_vague() && self.ways(values.tags, ty).is_empty() {
            return [said(values), vec![(values.intern(Kind::Hollow), false)]].concat();
        }
        self.layer(values, ty)
    }

    fn layer(&self, values: &mut Values<'_>, ty: Ty) -> Outcomes {
        let (tags, ty) = (values.tags, values.tags.unguarded(ty));
        let ways = self.ways(tags, ty);
        if !ways.is_empty() {
            return split(values, &ways);
        }
        if tags.is_bool(ty) {
            return [true, false]
                .map(|said| (values.unit(Tag::Bool(said)), said))
                .into();
        }
        let Some((yes, no)) = tags.sides(ty) else {
            return vec![(Value::UNKNOWN, true)];
        };
        let inner = self.layer(values, ty.arg(0));
        around(values, (yes, no), inner, false)
    }
}

/// The outcomes of a call that fails by giving `Err`, at any depth of `Ok` and `Some`.
pub(super) fn failures(values: &mut Values<'_>, ty: Ty) -> Outcomes {
    fn layer(values: &mut Values<'_>, ty: Ty) -> Outcomes {
        match values.tags.sides(ty) {
            Some(sides) if has_result(values.tags, ty) => {
                let inner = layer(values, ty.peeled().arg(0));
                around(values, sides, inner, !values.tags.is_result(ty))
            }
            _ => vec![(Value::UNKNOWN, true)],
        }
    }
    if ty.is_vague() {
        said(values)
    } else {
        layer(values, ty)
    }
}

fn has_result(tags: Tags<'_>, ty: Ty) -> bool {
    tags.is_result(ty) || tags.sides(ty).is_some() && has_result(tags, ty.peeled().arg(0))
}

fn said(values: &mut Values<'_>) -> Outcomes {
    [true, false]
        .map(|said| (values.intern(Kind::Said(said)), said))
        .into()
}

fn around(
    values: &mut Values<'_>,
    (yes, no): (Tag, Tag),
    inner: Outcomes,
    no_is_fine: bool,
) -> Outcomes {
    let mut outcomes: Outcomes = inner
        .into_iter()
        .map(|(value, said)| (values.wrap(yes, value), said))
        .collect();
    outcomes.push((values.unit(no), no_is_fine));
    outcomes
}

fn split(values: &mut Values<'_>, ways: &[Tests]) -> Outcomes {
    let (mut outcomes, mut unmatched) = (Outcomes::new(), vec![Value::UNKNOWN]);
    for tests in ways {
        for value in std::mem::take(&mut unmatched) {
            let matched = tests.iter().try_fold(value, |value, (route, tag)| {
                let tested = values.test(value, route, *tag);
                unmatched.extend(tested.no);
                tested.yes
            });
            outcomes.extend(matched.map(|value| (value, true)));
        }
    }
    outcomes.extend(unmatched.into_iter().map(|value| (value, false)));
    outcomes
}

/// The ways in which `pattern` matches a `ty` at `route`; none if it is not a pattern of that type.
fn ways(tags: Tags<'_>, pattern: &Pattern, ty: Ty, route: &Route) -> Option<Vec<Tests>> {
    let ty = tags.core(ty);
    let (path, parts) = match pattern {
        Pattern::Any | Pattern::Rest => return Some(vec![Tests::new()]),
        &Pattern::Bool(value) => {
            return (tags.is_bool(ty) || ty.is_vague())
                .then(|| vec![vec![(route.clone(), Tag::Bool(value))]]);
        }
        Pattern::Or(each) => {
            return each
                .iter()
                .map(|one| ways(tags, one, ty, route))
                .collect::<Option<Vec<_>>>()
                .map(|all| all.concat());
        }
        Pattern::Form(path, parts) => (path, parts),
    };
    let (tag, fields) = form(tags, path, ty)?;
    let mut all = vec![vec![(route.clone(), tag)]];
    let rest = parts
        .iter()
        .position(|part| matches!(part.1, Pattern::Rest));
    for (index, (name, part)) in parts
        .iter()
        .enumerate()
        .filter(|&(index, _)| Some(index) != rest)
    {
        let index = if rest.is_some_and(|rest| rest < index) {
            (index + fields.as_ref()?.len()).checked_sub(parts.len())?
        } else {
            index
        };
        let name = name.unwrap_or_else(|| position(index));
        let ty = fields.as_ref().map_or(Some(Ty::UNKNOWN), |fields| {
            Some(fields.iter().find(|field| field.0 == name)?.1)
        })?;
        let inner = ways(tags, part, ty, &[route.as_slice(), &[(tag, name)]].concat())?;
        all = all
            .iter()
            .flat_map(|before| {
                inner
                    .iter()
                    .map(move |tests| [before.as_slice(), tests].concat())
            })
            .collect();
    }
    Some(all)
}

/// The form of `ty` that `path` names, with its fields if they are known.
type Form = (Tag, Option<Vec<(Name, Ty)>>);

fn form(tags: Tags<'_>, path: &[Name], ty: Ty) -> Option<Form> {
    let defs = tags.program.defs();
    let known = |tag, def| Some((tag, Some(tags.fields(def, ty).collect())));
    match (path, ty.head()) {
        ([], Head::Tuple) => Some((
            Tag::Record,
            Some(
                ty.args()
                    .iter()
                    .enumerate()
                    .map(|(index, &ty)| (position(index), ty))
                    .collect(),
            ),
        )),
        ([outer @ .., name], Head::Adt(def)) => match tags.variants(ty) {
            Some(_) if outer.last().is_some_and(|&owner| owner != defs[def].name) => None,
            Some(variants) => variants
                .iter()
                .find(|&&variant| defs[variant].name == *name)
                .and_then(|&variant| known(Tag::Variant(variant), variant)),
            None if defs[def].name == *name => known(Tag::Record, def),
            None => None,
        },
        ([], _) if ty.is_vague() => Some((Tag::Record, None)),
        ([name], _) if ty.is_vague() => [tags.ok, tags.err, tags.some, tags.none]
            .into_iter()
            .find(|tag| matches!(tag, &Tag::Variant(def) if defs[def].name == *name))
            .map(|tag| (tag, None)),
        ([.., owner, name], head) if ty.is_vague() || matches!(head, Head::Foreign(_)) => {
            Some((Tag::Foreign(*owner, *name), None))
        }
        _ => None,
    }
}

fn unexpected(word: &str) -> String {
    format!("`{}` is out of place", word.replace(';', "::"))
}

fn alternatives<'a>(
    words: &mut Peekable<impl Iterator<Item = &'a str> + Clone>,
    depth: usize,
) -> Result<Pattern, String> {
    if depth > MAX_NESTING {
        return Err(format!("it is nested more than {MAX_NESTING} deep"));
    }
    let mut each = vec![single(words, depth)?];
    while words.next_if_eq(&"|").is_some() {
        each.push(single(words, depth)?);
    }
    Ok(if each.len() == 1 {
        each.remove(0)
    } else {
        Pattern::Or(each)
    })
}

fn single<'a>(
    words: &mut Peekable<impl Iterator<Item = &'a str> + Clone>,
    depth: usize,
) -> Result<Pattern, String> {
    const ENDS_EARLY: &str = "it ends too early";
    let mut path = Vec::new();
    while words.peek() != Some(&"(") || !path.is_empty() {
        match words.next().ok_or(ENDS_EARLY)? {
            "_" => return Ok(Pattern::Any),
            ".." => return Ok(Pattern::Rest),
            word @ ("true" | "false") => return Ok(Pattern::Bool(word == "true")),
            word if word.starts_with(|first: char| first.is_alphabetic() || first == '_') => {
                path.push(Name::from(word.trim_start_matches("r#")))
            }
            word => return Err(unexpected(word)),
        }
        if words.next_if_eq(&";").is_none() {
            break;
        }
    }
    let mut parts = Vec::new();
    if let Some(open) = words.next_if(|&word| word == "(" || word == "{") {
        let close = if open == "(" { ")" } else { "}" };
        while words.next_if_eq(&close).is_none() {
            let name = match words.clone().nth(1) {
                Some(":") => words
                    .next()
                    .map(Name::from)
                    .filter(|_| words.next().is_some()),
                _ => None,
            };
            parts.push((name, alternatives(words, depth + 1)?));
            if words.next_if_eq(&",").is_none() && words.peek() != Some(&close) {
                return Err(words
                    .peek()
                    .map_or(ENDS_EARLY.into(), |word| unexpected(word)));
            }
        }
    }
    Ok(Pattern::Form(path, parts))
}

/// What a function gives once it has run.
pub fn result_of(program: &Program, function: DefId) -> Ty {
    Tags::new(program).result_of(function)
}

/// Whether it is plain what a yes is for a `ty`. It is not for an enum, a number or a tuple, nor
/// for a struct with a flag in it. Any other struct is a token, and says yes by being there.
pub fn has_own_yes(program: &Program, ty: Ty) -> bool {
    let tags = Tags::new(program);
    let ty = tags.unguarded(ty);
    match ty.head() {
        _ if ty == Ty::UNIT || tags.is_bool(ty) || tags.sides(ty).is_some() => true,
        Head::Adt(def) => {
            let is_primitive = program.defs()[def].name.starts_with(char::is_lowercase);
            tags.variants(ty).is_none()
                && !is_primitive
                && !tags.fields(def, ty).any(|field| tags.is_bool(field.1))
        }
        head => head != Head::Tuple,
    }
}

/// Whether an `Err` may be anywhere in a `ty`.
pub(super) fn can_carry_error(tags: Tags<'_>, ty: Ty) -> bool {
    let mut can = false;
    ty.walk(&mut |part| can |= tags.is_result(part));
    can
}

/// Whether a `ty` may be, or hold, an `Err`.
pub fn can_fail(program: &Program, ty: Ty) -> bool {
    ty.is_vague() || ty.is_abstract() || has_result(Tags::new(program), ty)
}
