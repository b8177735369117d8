//! Unification and trait selection, shared by inference and by the questions asked after it.

mod candidates;
mod goals;
mod outside;
mod select;
mod table;
mod unify;

pub(super) use candidates::{Answer, Callable};
pub(super) use select::OpenCall;
pub(super) use table::{Numeric, Table};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::{Predicate, Program, Tys};
use crate::syntax::{Cfg, Name};

pub(super) struct Solver<'a> {
    pub program: &'a Program,
    pub table: Table,
    /// The bounds that the code may assume, with their supertraits.
    pub assumed: Vec<Predicate>,
    /// The condition that the code stands under.
    pub cfg: Cfg,
    /// What has gone into the outside values of each origin since they were made.
    fed: FxHashMap<Name, Tys>,
    /// None once it is settled.
    goals: Vec<Option<goals::Goal>>,
    /// The goals that wait for each variable.
    waiting: FxHashMap<u32, SmallVec<[u32; 2]>>,
    /// How much of the table's log has been used to wake goals.
    woken: usize,
    /// Inside a trial that will be undone, nothing waits.
    trials: u32,
    depth: u32,
    fuel: u32,
}

/// Impls that need each other to this depth are taken to be undecided.
const MAX_DEPTH: u32 = 32;
/// How many selections one outermost question may cost.
const FUEL: u32 = 2_000;

impl<'a> Solver<'a> {
    pub fn new(program: &'a Program, assumed: Vec<Predicate>, cfg: Cfg) -> Self {
        Self {
            program,
            table: Table::default(),
            assumed,
            cfg,
            fed: FxHashMap::default(),
            goals: Vec::new(),
            waiting: FxHashMap::default(),
            woken: 0,
            trials: 0,
            depth: 0,
            fuel: FUEL,
        }
    }

    /// Runs `attempt` and undoes what it learnt. Its result must hold no new variable.
    pub fn trial<T>(&mut self, attempt: impl FnOnce(&mut Self) -> T) -> T {
        let snapshot = self.table.snapshot();
        self.trials += 1;
        let result = attempt(self);
        self.trials -= 1;
        self.table.undo(snapshot);
        result
    }

    /// Runs a step that may lead to itself again; none if that has gone on for too long.
    fn nested<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if self.depth == 0 {
            self.fuel = FUEL;
        }
        self.fuel = self
            .fuel
            .checked_sub(1)
            .filter(|_| self.depth < MAX_DEPTH)?;
        self.depth += 1;
        let result = step(self);
        self.depth -= 1;
        Some(result)
    }
}
