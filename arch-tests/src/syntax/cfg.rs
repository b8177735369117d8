//! `cfg` conditions, kept symbolic.

use super::Name;

/// A condition, interned. `test` is already off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cfg(&'static CfgKind);

#[derive(Debug, PartialEq, Eq, Hash)]
pub enum CfgKind {
    Always,
    Never,
    /// `unix`, or `feature = "x"`.
    Atom(Name, Option<Name>),
    Not(Cfg),
    All(Vec<Cfg>),
    Any(Vec<Cfg>),
}

impl Cfg {
    pub const ALWAYS: Self = Self(&CfgKind::Always);
    pub const NEVER: Self = Self(&CfgKind::Never);

    pub fn kind(self) -> &'static CfgKind {
        self.0
    }

    pub fn is_always(self) -> bool {
        matches!(self.0, CfgKind::Always)
    }

    /// Reads what stands inside `cfg(…)`.
    pub fn parse(_text: &str) -> Result<Self, String> {
        todo!("syntax")
    }

    pub fn and(self, _other: Self) -> Self {
        todo!("syntax")
    }

    pub fn or(self, _other: Self) -> Self {
        todo!("syntax")
    }

    pub fn negated(self) -> Self {
        todo!("syntax")
    }

    /// Whether some build has both.
    pub fn is_compatible_with(self, _other: Self) -> bool {
        todo!("syntax")
    }
}

impl std::fmt::Display for Cfg {
    fn fmt(&self, _f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        todo!("syntax")
    }
}
