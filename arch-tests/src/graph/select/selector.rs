//! The syntax of a selector.

use crate::syntax::Name;

/// One segment of a path, in which `*` stands for any text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Glob(pub Name);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Namespace {
    Function,
    Module,
    Macro,
    New,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Selector {
    pub namespace: Option<Namespace>,
    pub only_async: bool,
    /// It starts with `::`, and so with the name of a crate.
    pub is_anchored: bool,
    /// `<Type as Trait>`, which `path` then follows.
    pub qualifier: Option<(Applied, Applied)>,
    pub path: Vec<Glob>,
    /// What stands between the `<` and `>` of the path, without spaces.
    pub arguments: Option<String>,
}

/// A path with the text of its last type arguments, without spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Applied {
    pub path: Vec<Glob>,
    pub arguments: Option<String>,
}

impl Glob {
    pub fn is_deep(&self) -> bool {
        self.0 == "**"
    }

    pub fn is_literal(&self) -> bool {
        !self.0.contains('*')
    }

    pub fn matches(&self, name: &str) -> bool {
        let Some((first, rest)) = self.0.split_once('*') else {
            return self.0 == name;
        };
        let (middle, last) = rest.rsplit_once('*').unwrap_or(("", rest));
        let inner = name
            .strip_prefix(first)
            .and_then(|name| name.strip_suffix(last));
        let after = |text: &'_ str, part: &str| text.find(part).map(|at| at + part.len());
        inner.is_some_and(|inner| {
            middle
                .split('*')
                .try_fold(0, |at, part| Some(at + after(&inner[at..], part)?))
                .is_some()
        })
    }

    /// Whether `pattern` matches `path`, or something that holds it.
    pub fn covers(pattern: &[Self], path: &[&str]) -> bool {
        let mut ends = vec![0];
        for glob in pattern {
            ends = match ends.first() {
                Some(&first) if glob.is_deep() => (first..=path.len()).collect(),
                _ => ends
                    .into_iter()
                    .filter(|&at| path.get(at).is_some_and(|name| glob.matches(name)))
                    .map(|at| at + 1)
                    .collect(),
            };
        }
        !ends.is_empty()
    }
}

impl Selector {
    /// Reads a selector, or says what is wrong with it.
    pub fn parse(text: &str) -> Result<Self, String> {
        let (mut namespace, mut only_async, mut rest) = (None, false, text.trim());
        while let Some((prefix, after)) = rest
            .split_once(':')
            .filter(|(_, after)| !after.starts_with(':') || after.starts_with("::"))
        {
            let picked = match prefix.trim() {
                "async" => None,
                "fn" => Some(Namespace::Function),
                "mod" => Some(Namespace::Module),
                "macro" => Some(Namespace::Macro),
                "new" => Some(Namespace::New),
                other => {
                    return Err(format!(
                        "`{other}:` is none of `fn:`, `mod:`, `macro:`, `new:` and `async:`; segments are joined by `::`"
                    ));
                }
            };
            only_async |= picked.is_none();
            if picked.is_some() && std::mem::replace(&mut namespace, picked).is_some() {
                return Err("it picks two namespaces".to_owned());
            }
            rest = after.trim_start();
        }
        rest = rest.strip_suffix("()").unwrap_or(rest);
        if let Some(name) = rest.strip_suffix('!') {
            (rest, namespace) = (name, namespace.or(Some(Namespace::Macro)));
        }
        let mut qualifier = None;
        if rest.starts_with('<') {
            let (inner, after) = split_brackets(rest)?;
            let (ty, bound) = inner
                .split_once(" as ")
                .ok_or("write `<Type as Trait>::method`")?;
            let ty = ty.trim().trim_start_matches('&').trim_start_matches("mut ");
            qualifier = Some((Applied::parse(ty)?, Applied::parse(bound)?));
            rest = after.trim();
            if !rest.is_empty() && !rest.starts_with("::") {
                return Err("`::` must follow the `>`".to_owned());
            }
        }
        let is_anchored = rest.starts_with("::") && qualifier.is_none();
        let Applied { path, arguments } = match rest {
            "" if qualifier.is_some() => Applied {
                path: Vec::new(),
                arguments: None,
            },
            _ => Applied::parse(rest)?,
        };
        if qualifier.is_some() && path.len() > 1 {
            return Err("only a method's name can follow `<Type as Trait>`".to_owned());
        }
        Ok(Self {
            namespace,
            only_async,
            is_anchored,
            qualifier,
            path,
            arguments,
        })
    }

    pub fn has_wildcard(&self) -> bool {
        let qualifier = self
            .qualifier
            .iter()
            .flat_map(|(ty, bound)| ty.path.iter().chain(&bound.path));
        !self.path.iter().chain(qualifier).all(Glob::is_literal)
    }
}

impl Applied {
    fn parse(text: &str) -> Result<Self, String> {
        let (mut plain, mut arguments, mut rest) = (String::new(), None, text.trim());
        while let Some(open) = rest.find('<') {
            let (inner, after) = split_brackets(&rest[open..])?;
            plain.push_str(rest[..open].trim_end_matches("::"));
            arguments = Some(inner.split_whitespace().collect());
            rest = after;
        }
        plain.push_str(rest);
        let segments = plain.strip_prefix("::").unwrap_or(&plain).split("::");
        let path = segments.map(segment).collect::<Result<_, _>>()?;
        Ok(Self { path, arguments })
    }
}

fn segment(text: &str) -> Result<Glob, String> {
    let name = text.trim();
    let name = name.strip_prefix("r#").unwrap_or(name);
    let is_allowed = |c: &char| c.is_alphanumeric() || matches!(c, '_' | '*');
    match name.chars().find(|c| !is_allowed(c)) {
        _ if name.is_empty() => Err("it has an empty segment".to_owned()),
        Some('-') => Err("a crate's name is written with underscores".to_owned()),
        Some(',' | '|') => Err("write several selectors as a list".to_owned()),
        Some(other) => Err(format!("a path cannot hold {other:?}")),
        None if name != "**" && name.contains("**") => {
            Err("`**` must be a whole segment".to_owned())
        }
        None => Ok(Glob(Name::from(name))),
    }
}

/// What is inside the `<` that `text` starts with, and what follows its `>`.
fn split_brackets(text: &str) -> Result<(&str, &str), String> {
    let mut depth = 0usize;
    for (at, c) in text.char_indices() {
        match c {
            '<' => depth += 1,
            '>' if depth == 1 => return Ok((&text[1..at], &text[at + 1..])),
            '>' => depth -= 1,
            _ => {}
        }
    }
    Err("a `<` is never closed".to_owned())
}
