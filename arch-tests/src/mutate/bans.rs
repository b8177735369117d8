//! Mutants for the rules that forbid a call: `never-reaches` and `deterministic`.

use super::edit::{ANY, Change};
use super::plan::{Plan, alone, pairs};
use super::spelling::Speller;
use super::subjects::Subject;
use crate::config::{Deterministic, NeverReaches};
use crate::diagnostic::Error;
use crate::graph::{EdgeKind, Entry, Root, Selected};
use crate::resolve::{CallKind, DefId, DefKind, Res};
use crate::syntax::{ExprId, ExprKind};

/// What each does, the function of `std` that it rests on, and the code.
const SOURCES: [(&str, &str, &str); 4] = [
    (
        "read the clock",
        "time::Instant",
        "let _ = ::std::time::Instant::now();",
    ),
    (
        "read the environment",
        "env",
        "let _ = ::std::env::var(\"\");",
    ),
    (
        "draw a random seed",
        "hash::RandomState",
        "let _ = ::std::hash::RandomState::new();",
    ),
    (
        "walk a hashed set",
        "collections::HashSet",
        "for _ in ::std::collections::HashSet::<u8>::new() {}",
    ),
];

/// The circumstances in which a `never-reaches` rule forbids its calls.
#[derive(Clone, Copy)]
struct Setting {
    event: Option<Res>,
    held: Option<Res>,
}

impl Plan<'_> {
    pub fn never_reaches(&mut self, rule: &NeverReaches) -> Result<(), Error> {
        let (awaits, calls): (Vec<_>, Vec<_>) =
            rule.to.iter().cloned().partition(|it| it.value == "await");
        let [from, to, on, except, holding] = self.context.select_all([
            ("from", &rule.from),
            ("to", &calls),
            ("on", &rule.on),
            ("except", &rule.except),
            ("while-holding", &rule.while_holding),
        ])?;
        let is_excepted = |res: Res| res.def().is_some_and(|def| except.contains(def));
        let is_avoided = |def| except.contains(def) || to.contains(def);
        let settings = self.settings(&on, &holding);
        // None stands for an `await`.
        let banned: Vec<_> = to
            .entries
            .iter()
            .map(Some)
            .chain(awaits.iter().map(|_| None))
            .collect();
        let offences: Vec<_> = pairs(&from.entries, &banned).collect();
        for (index, (&(start, entry), (circumstances, setting))) in
            pairs(&offences, &settings).enumerate()
        {
            let action = entry.map_or("await".to_owned(), |it| {
                let is_call = !it.is_construction() && !it.text.starts_with("macro:");
                format!("{} `{}`", if is_call { "call" } else { "use" }, it.text)
            });
            let parts = self
                .host_root(&alone(&from, start), is_avoided)
                .and_then(|root| {
                    let callee = entry.map(|it| self.callee(it, is_excepted)).transpose()?;
                    Ok((root, callee, setting.clone()?))
                });
            let (root, callee, setting) = match parts {
                Ok(parts) => parts,
                Err(reason) => {
                    self.add(
                        format!("{action} in `{}`{circumstances}", start.text),
                        Err(reason),
                    );
                    continue;
                }
            };
            let is_plain = setting.event.is_none() && setting.held.is_none() && index == 0;
            for host in self.with_helper(root, is_plain, is_avoided) {
                let host = Root {
                    only_async: host.only_async || callee.is_none(),
                    ..host
                };
                let change = self.starting_with(host.function.def, |speller| {
                    self.within(host, self.offence(speller, callee, setting))
                });
                self.add(
                    format!(
                        "{action} in `{}`{circumstances}",
                        self.name(host.function.def)
                    ),
                    change,
                );
            }
        }
        Ok(())
    }

    /// Enough settings that each selector is in one, each with the words for it.
    fn settings(
        &self,
        on: &Selected,
        holding: &Selected,
    ) -> Vec<(String, Result<Setting, String>)> {
        let is_type = |it| matches!(it, Subject::Type(_));
        let setting = |(event, held): (&Option<&Entry>, &Option<&Entry>)| {
            let words = [(" on", event), (" while holding", held)].map(|(words, entry)| {
                entry.map_or(String::new(), |it| format!("{words} `{}`", it.text))
            });
            let held = held.map(|it| self.nameable(it, is_type, |_| false));
            let setting = held.transpose().map(|held| Setting {
                event: event.and_then(|it| {
                    it.items()
                        .first()
                        .copied()
                        .map(Res::Def)
                        .or(it.outside_example().map(Res::Foreign))
                }),
                held: held.map(Subject::res),
            });
            (words.concat(), setting)
        };
        let [events, types] = [on, holding].map(|selected| match selected.is_empty() {
            true => vec![None],
            false => selected.entries.iter().map(Some).collect(),
        });
        pairs(&events, &types).map(setting).collect()
    }

    fn offence(
        &self,
        speller: &mut Speller<'_>,
        callee: Option<Subject>,
        setting: Setting,
    ) -> String {
        let mut code = match callee {
            Some(callee) => format!("let _ = {};", speller.call(callee)),
            None => "::std::future::ready(()).await;".to_owned(),
        };
        if let Some(held) = setting.held {
            code = format!(
                "{{ let _held = ::std::mem::zeroed::<{}>(); {code} }}",
                speller.type_named(held)
            );
        }
        let Some(event) = setting.event else {
            return code;
        };
        let is_variant = |&def: &DefId| matches!(self.defs[def].kind, DefKind::Variant(_));
        match event
            .def()
            .filter(is_variant)
            .and_then(|it| self.defs[it].parent)
        {
            Some(owner) => {
                let (ty, variant) = (speller.type_named(Res::Def(owner)), speller.path(event));
                format!(
                    "{{ let event: {ty} = {ANY}; if let {variant} {{ .. }} = event {{ {code} }} }}"
                )
            }
            None => format!(
                "{{ let _event: {} = {ANY}; {code} }}",
                speller.type_named(event)
            ),
        }
    }

    pub fn deterministic(&mut self, rule: &Deterministic) -> Result<(), Error> {
        let [from, except] = self
            .context
            .select_all([("from", &rule.from), ("except", &rule.except)])?;
        let is_allowed = |path: &str| {
            let item = self.program.std_item(path);
            let is_within = |def| item.is_some_and(|item| self.defs.is_within(def, item));
            except.contents().into_iter().any(is_within)
        };
        let sources: Vec<_> = SOURCES
            .iter()
            .filter(|source| !is_allowed(source.1))
            .collect();
        for (index, (start, &&(action, _, code))) in pairs(&from.entries, &sources).enumerate() {
            for (name, change) in self.in_root(&alone(&from, start), index == 0, &except, code) {
                self.add(format!("{action} in `{name}`"), change);
            }
        }
        Ok(())
    }

    /// `code` at the start of a function of `from`, and perhaps of one that it calls, each by name.
    fn in_root(
        &self,
        from: &Selected,
        with_helper: bool,
        except: &Selected,
        code: &str,
    ) -> Vec<(String, Result<Change, String>)> {
        let is_avoided = |def| except.contains(def);
        let change = |host: Root| {
            let def = host.function.def;
            (
                self.name(def),
                self.starting_with(def, |_| self.within(host, code.to_owned())),
            )
        };
        match self.host_root(from, is_avoided) {
            Ok(root) => self
                .with_helper(root, with_helper, is_avoided)
                .into_iter()
                .map(change)
                .collect(),
            Err(reason) => vec![(from.entries[0].text.to_string(), Err(reason))],
        }
    }

    /// The root, and if that `is_wanted`, a function that it plainly calls.
    fn with_helper(
        &self,
        root: Root,
        is_wanted: bool,
        is_avoided: impl Fn(DefId) -> bool,
    ) -> Vec<Root> {
        let caller = root.function.def;
        let helper = || {
            let body = self.defs.body(caller)?.ok()?;
            let layout = self.graph.layout(caller, body);
            let edges = self.graph.edges(self.graph.node(root.function)).ok()?;
            edges.iter().find_map(|edge| {
                let callee = edge.to.def()?;
                let is_closure = |at: ExprId| {
                    matches!(body[at].kind, ExprKind::Closure { .. } | ExprKind::Async(_))
                };
                let is_plain = edge.kind == EdgeKind::Call(CallKind::Written)
                    && !edge.guessed
                    && edge.cfg.is_compatible_with(self.cfg)
                    && !layout.ancestors(edge.expr?).any(is_closure);
                let is_host =
                    callee != caller && !is_avoided(callee) && self.room_in(callee).is_some();
                (is_plain && is_host).then(|| Root {
                    function: self.graph.generic(callee),
                    only_async: false,
                })
            })
        };
        let is_wanted = is_wanted && !root.only_async && !is_avoided(caller);
        [root]
            .into_iter()
            .chain(is_wanted.then(helper).flatten())
            .collect()
    }

    /// `statements` as they have to stand to count in `root`.
    pub fn within(&self, root: Root, statements: String) -> String {
        let kind = &self.defs[root.function.def].kind;
        let is_async = matches!(kind, DefKind::Function(function) if function.is_async);
        match root.only_async && !is_async {
            true => format!("let _ = async {{ {statements} }};"),
            false => statements,
        }
    }
}
