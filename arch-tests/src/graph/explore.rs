//! The first half of a search: all that some functions lead to, with the faults on the way.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::network::{End, Junction, Number};
use super::{Edge, Judge, Match, Node, Search};
use crate::syntax::SyntaxError;

pub(super) struct Vertex<C> {
    pub node: Node,
    pub edges: Arc<[Edge]>,
    /// Those of `edges` that are entered.
    pub out: Vec<Out>,
    pub faults: Vec<(Edge, Match, C)>,
}

#[derive(Clone, Copy)]
pub(super) struct Out {
    /// An index into [`Vertex::edges`].
    pub edge: u32,
    /// The vertex at its end.
    pub to: u32,
    /// It is no guess, and has no condition.
    pub is_plain: bool,
}

/// A vertex whose ends have yet to be judged.
type Open<C> = (Vertex<C>, Arc<[End]>);

/// The vertex that a node became, and the fault that it is to reach it.
type Fate<'a, C> = (Option<u32>, Option<&'a (Match, C)>);

struct Explorer<'a, J: Judge> {
    search: &'a Search<'a>,
    judge: &'a J,
    only_async: bool,
    /// By number.
    is_seen: Mutex<Vec<bool>>,
    found: Mutex<Findings<J::Cause>>,
}

struct Findings<C> {
    entered: Vec<(Number, Open<C>)>,
    /// The nodes to reach which is a fault.
    forbidden: Vec<(Number, (Match, C))>,
    errors: Vec<SyntaxError>,
}

impl Search<'_> {
    /// All that `starts` lead to. They are the first vertices, and no edge ends in those. The
    /// others are in no fixed order.
    pub(super) fn explore<J: Judge>(
        &self,
        starts: &[Node],
        only_async: bool,
        judge: &J,
    ) -> Result<Vec<Vertex<J::Cause>>, Vec<SyntaxError>> {
        let explorer = Explorer {
            search: self,
            judge,
            only_async,
            is_seen: Mutex::default(),
            found: Mutex::new(Findings::new()),
        };
        let network = self.graph.network();
        let open = |&node: &Node| explorer.open(network.junction(network.number(node)), true);
        let (mut roots, mut pending) = (Vec::new(), VecDeque::new());
        for root in starts.par_iter().map(open).collect::<Vec<_>>() {
            match root {
                Ok(root) => {
                    explorer.note_unseen(&root.1, &mut pending);
                    roots.push(root);
                }
                Err(error) => locked(&explorer.found).errors.push(error),
            }
        }
        rayon::in_place_scope(|tasks| explorer.work(tasks, pending));
        let count = locked(&explorer.is_seen).len();
        let found = std::mem::replace(&mut *locked(&explorer.found), Findings::new());
        found.into_vertices(roots, count)
    }
}

impl<J: Judge> Explorer<'_, J> {
    fn work<'s>(&'s self, tasks: &rayon::Scope<'s>, mut pending: VecDeque<Number>) {
        let (network, mut found) = (self.search.graph.network(), Findings::new());
        let mut passed_over = 0;
        while let Some(number) = pending.pop_back() {
            let junction = network.junction(number);
            // Another rule is at it. To wait would be to follow that one, step by step.
            if junction.is_busy() && passed_over < pending.len() {
                passed_over += 1;
                pending.push_front(number);
                continue;
            }
            passed_over = 0;
            if !pending.is_empty() && rayon_core::current_thread_has_pending_tasks() == Some(false)
            {
                let half = pending.drain(..pending.len().div_ceil(2)).collect();
                tasks.spawn(move |tasks| self.work(tasks, half));
            }
            if self.search.is_excepted(junction.node) {
                continue;
            }
            let fault = self.judge.node(junction.node);
            let is_entered =
                junction.node.may_have_edges() && !matches!(fault, Some((Match::Yes, _)));
            found.forbidden.extend(fault.map(|fault| (number, fault)));
            match is_entered.then(|| self.open(junction, false)) {
                // Most of what a stub has leads nowhere.
                Some(Ok(open))
                    if !open.1.is_empty() || self.search.graph.has_body(junction.node) =>
                {
                    self.note_unseen(&open.1, &mut pending);
                    found.entered.push((number, open));
                }
                Some(Err(error)) => found.errors.push(error),
                _ => {}
            }
        }
        let mut all = locked(&self.found);
        all.entered.append(&mut found.entered);
        all.forbidden.append(&mut found.forbidden);
        all.errors.append(&mut found.errors);
    }

    fn open(&self, junction: &Junction, is_root: bool) -> Result<Open<J::Cause>, SyntaxError> {
        let (search, node) = (self.search, junction.node);
        let all = search.graph.edges_at(junction).clone()?;
        let edges = search.followed(node, all, self.only_async, is_root);
        let mut faults = Vec::new();
        for edge in edges.iter().filter(|edge| edge.expr.is_some()) {
            if let Some((answer, cause)) = self.judge.edge(node, edge, is_root)
                && !search.is_excepted(edge.to)
            {
                faults.push((*edge, answer, cause));
            }
        }
        let ends = search.graph.network().ends(junction, &edges);
        let vertex = Vertex {
            node,
            edges,
            out: Vec::new(),
            faults,
        };
        Ok((vertex, ends))
    }

    fn note_unseen(&self, ends: &[End], pending: &mut VecDeque<Number>) {
        let ends = ends.iter().map(|end| end.number);
        let Some(last) = ends.clone().max() else {
            return;
        };
        let mut is_seen = locked(&self.is_seen);
        let len = is_seen.len().max(last as usize + 1);
        is_seen.resize(len, false);
        let is_new = |&end: &Number| !std::mem::replace(&mut is_seen[end as usize], true);
        pending.extend(ends.filter(is_new));
    }
}

impl<C: Clone + Send + Sync> Findings<C> {
    fn new() -> Self {
        Self {
            entered: Vec::new(),
            forbidden: Vec::new(),
            errors: Vec::new(),
        }
    }

    /// Every number is below `count`.
    fn into_vertices(
        mut self,
        mut all: Vec<Open<C>>,
        count: usize,
    ) -> Result<Vec<Vertex<C>>, Vec<SyntaxError>> {
        if !self.errors.is_empty() {
            (self.errors).sort_by(|a, b| (a.span, &a.message).cmp(&(b.span, &b.message)));
            self.errors.dedup();
            return Err(self.errors);
        }
        let mut fates: Vec<Fate<C>> = vec![(None, None); count];
        for (number, open) in self.entered {
            fates[number as usize].0 = Some(all.len() as u32);
            all.push(open);
        }
        for (number, fault) in &self.forbidden {
            fates[*number as usize].1 = Some(fault);
        }
        let close = |(mut vertex, ends): Open<C>| {
            vertex.out.reserve_exact(ends.len());
            for (edge, &End { number, is_plain }) in (0..).zip(ends.iter()) {
                let (entered, fault) = fates[number as usize];
                vertex
                    .out
                    .extend(entered.map(|to| Out { edge, to, is_plain }));
                if let Some((answer, cause)) = fault {
                    let edge = vertex.edges[edge as usize];
                    vertex.faults.push((edge, *answer, cause.clone()));
                }
            }
            vertex
        };
        Ok(all.into_par_iter().map(close).collect())
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
