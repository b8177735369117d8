//! `cfg` conditions, kept symbolic.

use std::cell::RefCell;
use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{Arc, LazyLock, PoisonError, RwLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::tokens::{Delimiter, Token, flatten, split_list};
use super::{Name, lexer, satisfy};
use crate::workspace::{Edition, FileId, SourceFile};

/// A condition, interned. `test` is already off.
#[derive(Clone, Copy, Debug)]
pub struct Cfg(&'static CfgKind);

#[derive(Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum CfgKind {
    Always,
    Never,
    /// `unix`, or `feature = "x"`.
    Atom(Name, Option<Name>),
    Not(Cfg),
    /// Sorted, with two or more parts, none of them an `All`.
    All(Vec<Cfg>),
    Any(Vec<Cfg>),
}

static ALWAYS: CfgKind = CfgKind::Always;
static NEVER: CfgKind = CfgKind::Never;

impl Cfg {
    pub const ALWAYS: Self = Self(&ALWAYS);
    pub const NEVER: Self = Self(&NEVER);

    fn intern(kind: CfgKind) -> Self {
        static KNOWN: LazyLock<RwLock<FxHashSet<&'static CfgKind>>> =
            LazyLock::new(RwLock::default);
        if let Some(known) = KNOWN
            .read()
            .unwrap_or_else(PoisonError::into_inner)
            .get(&kind)
        {
            return Self(known);
        }
        let mut all = KNOWN.write().unwrap_or_else(PoisonError::into_inner);
        let known = all
            .get(&kind)
            .copied()
            .unwrap_or_else(|| Box::leak(Box::new(kind)));
        all.insert(known);
        Self(known)
    }

    pub fn atom(key: Name, value: Option<Name>) -> Self {
        Self::intern(CfgKind::Atom(key, value))
    }

    pub fn kind(self) -> &'static CfgKind {
        self.0
    }

    pub fn is_always(self) -> bool {
        matches!(self.0, CfgKind::Always)
    }

    pub fn is_never(self) -> bool {
        matches!(self.0, CfgKind::Never)
    }

    /// Reads what stands inside `cfg(…)`.
    pub fn parse(text: &str) -> Result<Self, String> {
        let file = Arc::new(SourceFile::new(FileId::new(""), text.to_owned()));
        let tokens = lexer::lex_file(&file, Edition::E2024).ok();
        tokens.and_then(|tokens| Self::from_tokens(&tokens)).ok_or_else(|| {
            format!("`{text}` is not a condition such as `unix`, `feature = \"x\"` or `not(windows)`")
        })
    }

    pub(super) fn from_tokens(tokens: &[Token]) -> Option<Self> {
        let tokens = flatten(tokens);
        let tokens = match &tokens[..] {
            [before @ .., last] if last.is(b',') => before,
            all => all,
        };
        let (first, rest) = tokens.split_first()?;
        let key = first.ident()?.name;
        match (key.as_str(), rest) {
            ("test" | "false", []) => Some(Self::NEVER),
            ("true", []) => Some(Self::ALWAYS),
            (_, []) => Some(Self::atom(key, None)),
            (_, [equals, value]) if equals.is(b'=') => {
                Some(Self::atom(key, Some(Name::from(&value.string()?))))
            }
            (operator, [group]) => {
                let inner = group.inside(Delimiter::Parenthesis)?;
                let parts = || {
                    split_list(&inner)
                        .map(Self::from_tokens)
                        .collect::<Option<Vec<_>>>()
                };
                match operator {
                    "not" => Some(Self::from_tokens(&inner)?.negated()),
                    "all" => Some(Self::combine(parts()?, true)),
                    "any" => Some(Self::combine(parts()?, false)),
                    // Such as `version("1.80")`.
                    _ => Some(Self::atom(
                        key,
                        Some(Name::from(&super::tokens::text_of(&inner))),
                    )),
                }
            }
            _ => None,
        }
    }

    pub fn and(self, other: Self) -> Self {
        match (self.0, other.0) {
            (CfgKind::Always, _) => other,
            (_, CfgKind::Always) => self,
            _ if self == other => self,
            _ => {
                thread_local! {
                    static KNOWN: RefCell<FxHashMap<(Cfg, Cfg), Cfg>> = RefCell::default();
                }
                let combine = || Self::combine([self, other], true);
                KNOWN.with_borrow_mut(|known| *known.entry((self, other)).or_insert_with(combine))
            }
        }
    }

    pub fn or(self, other: Self) -> Self {
        Self::combine([self, other], false)
    }

    /// The conjunction or the disjunction of `given`.
    fn combine(given: impl IntoIterator<Item = Self>, all: bool) -> Self {
        let neutral = if all { Self::ALWAYS } else { Self::NEVER };
        let mut parts = Vec::new();
        for part in given {
            match (part.0, all) {
                (CfgKind::All(inner), true) | (CfgKind::Any(inner), false) => parts.extend(inner),
                _ if part == neutral => {}
                (CfgKind::Always | CfgKind::Never, _) => return part,
                _ => parts.push(part),
            }
        }
        parts.sort_unstable();
        parts.dedup();
        let has_opposite = |part: &Self| matches!(part.0, CfgKind::Not(inner) if parts.binary_search(inner).is_ok());
        match parts[..] {
            [] => neutral,
            [only] => only,
            _ if parts.iter().any(has_opposite) => neutral.negated(),
            _ if all => Self::intern(CfgKind::All(parts)),
            _ => Self::intern(CfgKind::Any(parts)),
        }
    }

    pub fn negated(self) -> Self {
        match self.0 {
            CfgKind::Always => Self::NEVER,
            CfgKind::Never => Self::ALWAYS,
            CfgKind::Not(inner) => *inner,
            _ => Self::intern(CfgKind::Not(self)),
        }
    }

    /// Whether some build has both. Every atom is independent of the others.
    pub fn is_compatible_with(self, other: Self) -> bool {
        (self.is_always() && other.is_always()) || satisfy::together(self, other)
    }
}

impl PartialEq for Cfg {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Cfg {}

impl Hash for Cfg {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

/// By content, so the same on every run.
impl Ord for Cfg {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other {
            Ordering::Equal
        } else {
            self.0.cmp(other.0)
        }
    }
}

impl PartialOrd for Cfg {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Cfg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed = |parts: &[Self]| {
            parts
                .iter()
                .map(Self::to_string)
                .collect::<Vec<_>>()
                .join(", ")
        };
        match self.0 {
            CfgKind::Always => f.write_str("true"),
            CfgKind::Never => f.write_str("false"),
            CfgKind::Atom(key, None) => f.write_str(key),
            CfgKind::Atom(key, Some(value)) => write!(f, "{key} = {:?}", value.as_str()),
            CfgKind::Not(inner) => write!(f, "not({inner})"),
            CfgKind::All(parts) => write!(f, "all({})", listed(parts)),
            CfgKind::Any(parts) => write!(f, "any({})", listed(parts)),
        }
    }
}
