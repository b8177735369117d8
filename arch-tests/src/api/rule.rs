//! Rules built in code. One is written out as TOML, so it is read and refused as any other is.

use std::fmt;

use toml::Value;

/// One string or several.
pub trait Names {
    /// The strings.
    fn into_names(self) -> Vec<String>;
}

impl Names for &str {
    fn into_names(self) -> Vec<String> {
        vec![self.to_owned()]
    }
}

impl Names for String {
    fn into_names(self) -> Vec<String> {
        vec![self]
    }
}

impl<T: Into<String>, const N: usize> Names for [T; N] {
    fn into_names(self) -> Vec<String> {
        self.map(Into::into).into()
    }
}

impl<T: Into<String>> Names for Vec<T> {
    fn into_names(self) -> Vec<String> {
        self.into_iter().map(Into::into).collect()
    }
}

/// A rule built in code. Kinds and keys have the names that the rule file gives them, and a key
/// that is given again gets more entries. It displays as its `[[rule]]` table.
#[derive(Clone, Debug)]
#[must_use = "a rule does nothing until it is checked"]
pub struct Rule {
    keys: Vec<(&'static str, Value)>,
}

macro_rules! kinds {
    ($($function:ident $kind:literal)*) => {$(
        #[doc = concat!("A rule of the kind `", $kind, "`, with this `id`.")]
        pub fn $function(id: &str) -> Self {
            Self { keys: vec![("id", id.into()), ("kind", $kind.into())] }
        }
    )*};
}

macro_rules! lists {
    ($($function:ident $key:literal)*) => {$(
        #[doc = concat!("Adds to `", $key, "`.")]
        pub fn $function(self, names: impl Names) -> Self {
            self.extend($key, names.into_names().into_iter().map(Value::from))
        }
    )*};
}

impl Rule {
    kinds! {
        always_reaches "always-reaches"
        reaches "reaches"
        never_reaches "never-reaches"
        guarded_by "guarded-by"
        failure_handled "failure-handled"
        deterministic "deterministic"
        only_called_by "only-called-by"
        never_uses "never-uses"
        never_holds "never-holds"
        layers "layers"
        no_cycles "no-cycles"
        decisions "decisions"
        quantities "quantities"
        cited_numbers "cited-numbers"
    }

    lists! {
        from "from"
        to "to"
        on "on"
        after "after"
        unless "unless"
        except "except"
        while_holding "while-holding"
        target "target"
        guard "guard"
        stale_after "stale-after"
        yes "yes"
        by "by"
        trust "trust"
        order "order"
        among "among"
        files "files"
        elsewhere "elsewhere"
        adr "adr"
        cfg "cfg"
    }

    /// Adds one entry to `to`, which any of `names` meets.
    pub fn to_any_of(self, names: impl Names) -> Self {
        self.extend("to", [names.into_names().into()])
    }

    /// Adds one layer to `order`, made of all of `names`.
    pub fn layer(self, names: impl Names) -> Self {
        self.extend("order", [names.into_names().into()])
    }

    /// Sets `even-on-error`.
    pub fn even_on_error(self) -> Self {
        self.set("even-on-error", true.into())
    }

    /// Sets `retry`.
    pub fn retry(self) -> Self {
        self.set("retry", true.into())
    }

    /// Sets `registry`.
    pub fn registry(self, path: &str) -> Self {
        self.set("registry", path.into())
    }

    /// Sets `why`, which is shown with each finding.
    pub fn why(self, why: &str) -> Self {
        self.set("why", why.into())
    }

    fn set(mut self, key: &'static str, value: Value) -> Self {
        self.keys.retain(|(other, _)| *other != key);
        self.keys.push((key, value));
        self
    }

    fn extend(self, key: &'static str, entries: impl IntoIterator<Item = Value>) -> Self {
        let earlier = self
            .keys
            .iter()
            .filter(|(other, _)| *other == key)
            .filter_map(|(_, value)| value.as_array());
        let all = earlier.flatten().cloned().chain(entries).collect();
        self.set(key, Value::Array(all))
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "[[rule]]")?;
        self.keys
            .iter()
            .try_for_each(|(key, value)| match value.as_array().map(Vec::as_slice) {
                Some([only @ Value::String(_)]) => writeln!(f, "{key} = {only}"),
                _ => writeln!(f, "{key} = {value}"),
            })
    }
}
