//! Sets of builds, as reduced binary decision diagrams over `cfg` conditions.

use rustc_hash::FxHashMap;

use crate::syntax::{Cfg, CfgKind, Name};

/// A set of builds. Equal sets have equal ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Build(u32);

impl Build {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(1);
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Decision {
    /// Later conditions are nearer the root, so adding one to a path costs one node.
    condition: u32,
    off: Build,
    on: Build,
}

pub struct Builds {
    decisions: Vec<Decision>,
    ids: FxHashMap<Decision, Build>,
    conditions: FxHashMap<(Name, Option<Name>), u32>,
    chosen: FxHashMap<[Build; 3], Build>,
}

impl Builds {
    pub fn new() -> Self {
        let leaf = |build| Decision {
            condition: 0,
            off: build,
            on: build,
        };
        Self {
            decisions: vec![leaf(Build::NONE), leaf(Build::ALL)],
            ids: FxHashMap::default(),
            conditions: FxHashMap::default(),
            chosen: FxHashMap::default(),
        }
    }

    /// The builds in which `cfg` holds.
    pub fn of(&mut self, cfg: Cfg) -> Build {
        match cfg.kind() {
            CfgKind::Always => Build::ALL,
            CfgKind::Never => Build::NONE,
            &CfgKind::Atom(name, value) => {
                let next = self.conditions.len() as u32 + 1;
                let condition = *self.conditions.entry((name, value)).or_insert(next);
                self.decide(condition, Build::NONE, Build::ALL)
            }
            &CfgKind::Not(inner) => {
                let inner = self.of(inner);
                self.without(Build::ALL, inner)
            }
            CfgKind::All(parts) => parts
                .iter()
                .fold(Build::ALL, |all, &part| self.under(all, part)),
            CfgKind::Any(parts) => parts.iter().fold(Build::NONE, |any, &part| {
                let part = self.of(part);
                self.either(any, part)
            }),
        }
    }

    pub fn under(&mut self, build: Build, cfg: Cfg) -> Build {
        let other = self.of(cfg);
        self.both(build, other)
    }

    pub fn both(&mut self, one: Build, other: Build) -> Build {
        self.choose(one, other, Build::NONE)
    }

    pub fn either(&mut self, one: Build, other: Build) -> Build {
        self.choose(one, Build::ALL, other)
    }

    pub fn without(&mut self, one: Build, other: Build) -> Build {
        self.choose(other, Build::NONE, one)
    }

    /// `then` within `test`, and `otherwise` outside it.
    fn choose(&mut self, test: Build, then: Build, otherwise: Build) -> Build {
        match (test, then, otherwise) {
            (Build::ALL, ..) => return then,
            (Build::NONE, ..) => return otherwise,
            (_, Build::ALL, Build::NONE) => return test,
            _ if then == otherwise => return then,
            _ => {}
        }
        let key = [test, then, otherwise];
        if let Some(&known) = self.chosen.get(&key) {
            return known;
        }
        let parts = key.map(|build| (build, self.decisions[build.0 as usize]));
        let condition = parts
            .iter()
            .fold(0, |top, (_, part)| top.max(part.condition));
        let [off, on] = [false, true].map(|is_on| {
            let [test, then, otherwise] = parts.map(|(build, part)| match is_on {
                _ if part.condition != condition => build,
                true => part.on,
                false => part.off,
            });
            self.choose(test, then, otherwise)
        });
        let result = self.decide(condition, off, on);
        self.chosen.insert(key, result);
        result
    }

    fn decide(&mut self, condition: u32, off: Build, on: Build) -> Build {
        if off == on {
            return on;
        }
        let decision = Decision { condition, off, on };
        *self.ids.entry(decision).or_insert_with(|| {
            self.decisions.push(decision);
            Build(self.decisions.len() as u32 - 1)
        })
    }
}
