//! The breadth-first search, on `stateright`.
//!
//! A `stateright` property looks at a state, and a promise looks at a step. So a step that breaks a
//! promise also leads to a marker state, which an `always` property forbids, and a step that tests
//! it leads to another, which a `sometimes` property demands. Markers have no successors.

use crate::promises::{PROMISES, SITUATIONS};
use crate::scenarios::{Past, Scenario};
use crate::transition::{Step, Transition};
use model::{Command, Outcome, Timestamp, World};
use stateright::{Checker, HasDiscoveries, Model, Property};
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

pub type History = Vec<(Command, Outcome)>;

pub struct Found {
    /// Distinct worlds, without the markers.
    pub states: usize,
    /// Each broken promise, with a shortest history that breaks it.
    pub broken: BTreeMap<&'static str, History>,
    /// The promises that were put to the test, and the situations that arose.
    pub seen: BTreeSet<&'static str>,
}

/// Explores `scenario` to its end, or until a promise breaks. `only` narrows it to one promise.
pub fn explore(scenario: &Scenario, step: Step, only: Option<&'static str>) -> Found {
    let search = Search {
        scenario: scenario.clone(),
        step,
        only,
    };
    let checker = search
        .checker()
        .finish_when(HasDiscoveries::AnyFailures)
        .spawn_bfs()
        .join();
    let discoveries = checker.discoveries();
    let mut found = Found {
        states: checker.unique_state_count() - discoveries.len(),
        broken: BTreeMap::new(),
        seen: BTreeSet::new(),
    };
    for path in discoveries.into_values() {
        match *path.last_state() {
            State::Broken(index) => {
                let moves = path
                    .into_actions()
                    .into_iter()
                    .map(|taken| &scenario.commands[taken.command]);
                let mut world = World::default();
                let history = scenario.setup.iter().chain(moves).map(|command| {
                    let at = now(&world);
                    (command.clone(), step(&mut world, command, at))
                });
                found.broken.insert(name(index), history.collect());
            }
            State::Seen(index) => drop(found.seen.insert(name(index))),
            State::Running(_) => unreachable!("properties only pick out markers"),
        }
    }
    found
}

/// Promises are numbered first, then situations.
fn name(index: usize) -> &'static str {
    PROMISES.get(index).map_or_else(
        || SITUATIONS[index - PROMISES.len()].name,
        |promise| promise.name,
    )
}

/// The clock ticks with each thing recorded, so that it adds no states of its own.
fn now(world: &World) -> Timestamp {
    Timestamp(records(world) as u64)
}

fn records(world: &World) -> usize {
    world
        .streams
        .values()
        .map(Vec::len)
        .chain(world.content.values().map(Vec::len))
        .sum()
}

#[derive(Clone, Debug, PartialEq, Hash)]
enum State {
    Running(Box<Node>),
    Broken(usize),
    Seen(usize),
}

#[derive(Clone, Debug, PartialEq)]
struct Node {
    world: World,
    past: Past,
}

/// The search takes two worlds for one state if they hash alike.
impl Hash for Node {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let World {
            policy,
            streams,
            rooms,
            pending,
            tokens,
            content,
            exports,
            checkouts,
            accounts,
        } = &self.world;
        (policy, rooms, pending, tokens, exports, checkouts, accounts).hash(hasher);
        match self.past {
            Past::Exact { .. } => (streams, content).hash(hasher),
            Past::Merged => content.keys().for_each(|room| room.hash(hasher)),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Move {
    /// An index into the scenario's commands.
    command: usize,
    to: State,
}

struct Search {
    scenario: Scenario,
    step: Step,
    only: Option<&'static str>,
}

impl Search {
    fn markers(&self, transition: &Transition, mut mark: impl FnMut(State)) {
        for (index, promise) in PROMISES.iter().enumerate() {
            if self.only.is_none_or(|only| only == promise.name) {
                match (promise.kept)(transition) {
                    Some(true) => mark(State::Seen(index)),
                    Some(false) => mark(State::Broken(index)),
                    None => {}
                }
            }
        }
        for (index, situation) in (PROMISES.len()..).zip(SITUATIONS) {
            if (situation.arises)(transition) {
                mark(State::Seen(index));
            }
        }
    }
}

impl Model for Search {
    type State = State;
    type Action = Move;

    fn init_states(&self) -> Vec<State> {
        let mut world = World::default();
        for command in &self.scenario.setup {
            let at = now(&world);
            (self.step)(&mut world, command, at);
        }
        vec![State::Running(Box::new(Node {
            world,
            past: self.scenario.past,
        }))]
    }

    fn actions(&self, state: &State, moves: &mut Vec<Move>) {
        let State::Running(node) = state else { return };
        let (before, at) = (&node.world, now(&node.world));
        let mut seen = [false; CHECKS];
        // Most commands change nothing, and then their copy serves the next one.
        let mut after = before.clone();
        for (index, command) in self.scenario.commands.iter().enumerate() {
            let outcome = (self.step)(&mut after, command, at);
            self.markers(&Transition { before, command, at, outcome: &outcome, after: &after }, |marker| {
                if !matches!(marker, State::Seen(check) if std::mem::replace(&mut seen[check], true)) {
                    moves.push(Move { command: index, to: marker });
                }
            });
            if after != *before {
                let world = std::mem::replace(&mut after, before.clone());
                moves.push(Move {
                    command: index,
                    to: State::Running(Box::new(Node {
                        world,
                        past: node.past,
                    })),
                });
            }
        }
    }

    fn next_state(&self, _: &State, taken: Move) -> Option<State> {
        Some(taken.to)
    }

    fn within_boundary(&self, state: &State) -> bool {
        match (state, self.scenario.past) {
            (State::Running(node), Past::Exact { records: most }) => records(&node.world) <= most,
            _ => true,
        }
    }

    fn properties(&self) -> Vec<Property<Self>> {
        let always = PROMISES
            .iter()
            .zip(CONDITIONS)
            .map(|(promise, (unbroken, _))| Property::always(promise.name, unbroken));
        let sometimes = WITNESSES
            .iter()
            .zip(CONDITIONS)
            .map(|(name, (_, seen))| Property::sometimes(name, seen));
        always.chain(sometimes).collect()
    }
}

const CHECKS: usize = PROMISES.len() + SITUATIONS.len();

static WITNESSES: std::sync::LazyLock<Vec<String>> = std::sync::LazyLock::new(|| {
    (0..CHECKS)
        .map(|index| format!("sometimes {}", name(index)))
        .collect()
});

type Condition = fn(&Search, &State) -> bool;

/// A condition is a plain function, which cannot capture its index: so here is a pair for each.
macro_rules! conditions {
    ($($index:literal)*) => {
        [$((|_, state| !matches!(state, State::Broken($index)), |_, state| matches!(state, State::Seen($index)))),*]
    };
}

const CONDITIONS: [(Condition, Condition); CHECKS] = conditions![0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 24 25 26 27 28 29 30 31 32 33 34];
