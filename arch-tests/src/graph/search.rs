//! Every forbidden thing that some functions may reach, each with a shortest path.

use std::collections::VecDeque;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;

use super::explore::{Out, Vertex};
use super::{Edge, Graph, Match, Node, Root, Selected};
use crate::resolve::DefId;
use crate::syntax::{Cfg, SyntaxError};
use crate::workspace::Span;

/// Past this many faulty roots, a fault is reported for the nearest root alone. Otherwise a deep
/// chain of roots would give a number of steps that is the square of its length.
const MAX_ROOTS_SHARING: usize = 200;
/// The same holds past this many faulty roots times nodes.
const MAX_VISITS: usize = 1_000_000;
/// A node is searched under this many `cfg` conditions; a path under any further one is a guess.
const MAX_CONDITIONS: usize = 8;
/// Of the doubts below one root, only the nearest are reported. One guess can lead to thousands.
const MAX_DOUBTS: usize = 100;

/// Says what must not be reached.
pub trait Judge: Sync {
    type Cause: Clone + Send + Sync;

    /// Whether to reach `node` is a fault. What surely is one is not entered.
    fn node(&self, node: Node) -> Option<(Match, Self::Cause)>;

    /// Whether `edge`, which starts in the body of `from`, is a fault whatever it leads to.
    fn edge(&self, _from: Node, _edge: &Edge, _from_root: bool) -> Option<(Match, Self::Cause)> {
        None
    }
}

/// Forbids what selectors match. The cause is the index of the selector.
pub struct Forbidden<'a> {
    pub graph: &'a Graph<'a>,
    pub targets: &'a Selected,
}

impl Judge for Forbidden<'_> {
    type Cause = usize;

    fn node(&self, node: Node) -> Option<(Match, usize)> {
        let answers = self
            .targets
            .entries
            .iter()
            .map(|entry| self.graph.matches_entry(entry, node))
            .zip(0..);
        answers
            .filter(|&(answer, _)| answer != Match::No)
            .max_by_key(|&(answer, _)| answer)
    }
}

/// What bounds a search.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub graph: &'a Graph<'a>,
    pub cfg: Cfg,
    pub except: &'a Selected,
}

/// One edge of a path.
#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub from: Node,
    pub edge: Edge,
}

#[derive(Clone, Debug)]
pub struct Fault<C> {
    /// From a root. Never empty.
    pub path: Vec<Hop>,
    /// Nothing on the path is a guess, and neither is its end.
    pub is_sure: bool,
    pub cause: C,
}

pub struct Found<C> {
    pub faults: Vec<Fault<C>>,
    /// Those that were read. Sorted.
    pub bodies: Vec<DefId>,
    /// Some faults are reported only for the root that is nearest to them.
    pub is_abridged: bool,
}

/// Where a vertex stands to the faults, and to the search from one root.
#[derive(Clone, Copy)]
struct Outlook {
    wanted: Wanted,
    /// It has no body, and may lead to a fault without entering one. The place of such a fault is
    /// the call that led here, so each such call is followed anew.
    passes_on: bool,
    /// It has been searched in every build that the root has.
    is_done: bool,
}

/// Which further ways to a vertex can add something.
#[derive(Clone, Copy, PartialEq)]
enum Wanted {
    Always,
    IfSure,
    Never,
}

/// A way to get to a vertex.
#[derive(Clone, Copy)]
struct Visit {
    vertex: u32,
    cfg: Cfg,
    is_sure: bool,
    /// The last place in a body, if the vertex [passes on](Outlook::passes_on).
    place: Option<Span>,
    /// The visit before, and the index of the edge from there.
    previous: Option<(u32, u32)>,
}

impl<C> Fault<C> {
    pub fn root(&self) -> Node {
        self.path[0].from
    }

    pub fn end(&self) -> Node {
        self.path[self.path.len() - 1].edge.to
    }

    /// The last edge that starts in a body.
    pub fn last_written(&self) -> &Edge {
        let written = self.path.iter().rfind(|hop| hop.edge.expr.is_some());
        &written.unwrap_or(&self.path[0]).edge
    }
}

impl Search<'_> {
    /// The faults below `roots`, and below whatever unread items of `from` may declare.
    pub fn run<J: Judge>(
        &self,
        from: &Selected,
        roots: &[Root],
        judge: &J,
    ) -> Result<Found<J::Cause>, Vec<SyntaxError>> {
        let (graph, defs) = (self.graph, self.graph.defs());
        let mut found = Found {
            faults: Vec::new(),
            bodies: Vec::new(),
            is_abridged: false,
        };
        for only_async in [false, true] {
            let own = roots.iter().filter(|root| {
                root.only_async == only_async
                    && self.cfg.is_compatible_with(defs[root.function.def].cfg)
            });
            let gaps = graph.gaps_in(from).filter(|_| !only_async).map(Node::Gap);
            let starts = own.map(|root| Node::Function(root.function)).chain(gaps);
            let starts: Vec<Node> = starts.filter(|&node| !self.is_excepted(node)).collect();
            let mut vertices = self.explore(&starts, only_async, judge)?;
            let read = vertices.iter().filter_map(|vertex| vertex.node.def());
            found
                .bodies
                .extend(read.filter(|&def| graph.is_written(def)));
            let mut outlooks = self.outlooks(&vertices);
            let faulty: Vec<usize> = (0..starts.len())
                .filter(|&root| outlooks[root].wanted == Wanted::Always)
                .collect();
            let is_abridged =
                faulty.len() > MAX_ROOTS_SHARING || faulty.len() * vertices.len() > MAX_VISITS;
            let stops: FxHashSet<Node> = starts.iter().copied().filter(|_| is_abridged).collect();
            for (vertex, outlook) in vertices.iter().zip(&mut outlooks) {
                if stops.contains(&vertex.node) {
                    outlook.wanted = Wanted::Never;
                }
            }
            if faulty.len() > 1 {
                drop_needless_edges(&mut vertices, &outlooks);
            }
            found.is_abridged |= is_abridged;
            found.faults.par_extend(
                faulty
                    .into_par_iter()
                    .map_init(
                        || outlooks.clone(),
                        |outlooks, root| self.faults_of(root, &vertices, outlooks),
                    )
                    .flatten_iter(),
            );
        }
        found.bodies.sort_unstable();
        found.bodies.dedup();
        Ok(found)
    }

    pub(super) fn is_excepted(&self, node: Node) -> bool {
        match node {
            Node::Gap(index) => self.except.contains(self.graph.defs().gaps()[index].within),
            _ => self.graph.matches(self.except, node) == Match::Yes,
        }
    }

    fn outlooks<C>(&self, vertices: &[Vertex<C>]) -> Vec<Outlook> {
        let faulty: Vec<usize> = (0..vertices.len())
            .filter(|&index| !vertices[index].faults.is_empty())
            .collect();
        let outlook = |(leads, passes_on)| Outlook {
            wanted: if leads { Wanted::Always } else { Wanted::Never },
            passes_on,
            is_done: false,
        };
        if faulty.is_empty() {
            return vec![outlook((false, false)); vertices.len()];
        }
        // The callers of all vertices in one list: those of vertex `i` start at `starts[i]`.
        let ends = || {
            vertices
                .iter()
                .flat_map(|vertex| &vertex.out)
                .map(|out| out.to as usize)
        };
        let mut starts = vec![0u32; vertices.len() + 1];
        ends().for_each(|to| starts[to] += 1);
        (1..starts.len()).for_each(|index| starts[index] += starts[index - 1]);
        let mut callers = vec![0u32; starts[vertices.len()] as usize];
        for (caller, vertex) in (0..).zip(vertices.iter()) {
            for &Out { to, .. } in &vertex.out {
                starts[to as usize] -= 1;
                callers[starts[to as usize] as usize] = caller;
            }
        }
        let spread = |passes: &dyn Fn(usize) -> bool| {
            let (mut is_reached, mut pending) = (vec![false; vertices.len()], faulty.clone());
            while let Some(index) = pending.pop() {
                if !is_reached[index] && passes(index) {
                    is_reached[index] = true;
                    let own = &callers[starts[index] as usize..starts[index + 1] as usize];
                    pending.extend(
                        own.iter()
                            .map(|&it| it as usize)
                            .filter(|&it| !is_reached[it]),
                    );
                }
            }
            is_reached
        };
        let leads = spread(&|_| true);
        let passes_on = spread(&|index| !self.graph.has_body(vertices[index].node));
        leads.into_iter().zip(passes_on).map(outlook).collect()
    }

    /// First the sure paths, then the guessed ones to whatever else may be reached.
    fn faults_of<C: Clone>(
        &self,
        root: usize,
        vertices: &[Vertex<C>],
        outlooks: &mut [Outlook],
    ) -> Vec<Fault<C>> {
        let defs = self.graph.defs();
        let own = vertices[root]
            .node
            .def()
            .map_or(Cfg::ALWAYS, |def| defs[def].cfg);
        let start = Visit {
            vertex: root as u32,
            cfg: self.cfg.and(own),
            is_sure: true,
            place: None,
            previous: None,
        };
        let mut visits = vec![start];
        let mut queues = [VecDeque::from([0]), VecDeque::new()];
        let mut conditions: FxHashMap<(u32, Option<Span>), SmallVec<[Cfg; 1]>> =
            FxHashMap::default();
        let (mut ends, mut doubtful_ends) = (Vec::new(), Vec::new());
        while let Some(index) = queues.iter_mut().find_map(VecDeque::pop_front) {
            let mut visit = visits[index];
            if !visit.is_sure && doubtful_ends.len() >= MAX_DOUBTS {
                break;
            }
            let vertex = &vertices[visit.vertex as usize];
            let outlook = &mut outlooks[visit.vertex as usize];
            let caller = visit.place.filter(|_| visit.is_sure);
            if caller.is_none() && outlook.is_done {
                continue;
            } else if caller.is_none() && visit.cfg == start.cfg {
                outlook.is_done = true;
            } else {
                let seen = conditions.entry((visit.vertex, caller)).or_default();
                let is_within = |&wider: &Cfg| {
                    wider == visit.cfg || !visit.cfg.is_compatible_with(wider.negated())
                };
                if seen.iter().any(is_within) {
                    continue;
                }
                if seen.len() >= MAX_CONDITIONS && visit.cfg != start.cfg {
                    (visits[index].cfg, visits[index].is_sure) = (start.cfg, false);
                    queues[1].push_back(index);
                    continue;
                }
                seen.push(visit.cfg);
            }
            for (edge, answer, cause) in vertex
                .faults
                .iter()
                .filter(|(edge, ..)| visit.cfg.is_compatible_with(edge.cfg))
            {
                let is_sure = visit.is_sure && !edge.guessed && *answer == Match::Yes;
                if is_sure {
                    &mut ends
                } else {
                    &mut doubtful_ends
                }
                .push((index, *edge, is_sure, cause));
            }
            let (cfg, is_sure, place) = (visit.cfg, visit.is_sure, visit.place);
            for out in &vertex.out {
                let (edge, next) = (
                    &vertex.edges[out.edge as usize],
                    &mut outlooks[out.to as usize],
                );
                let is_still_sure = || is_sure && (out.is_plain || !edge.guessed);
                let is_wanted = match next.wanted {
                    Wanted::Always => true,
                    Wanted::IfSure => is_still_sure(),
                    Wanted::Never => false,
                };
                if is_wanted && (out.is_plain || cfg.is_compatible_with(edge.cfg)) {
                    let place = || edge.expr.map(|_| edge.span).or(place);
                    visit = Visit {
                        vertex: out.to,
                        cfg: if out.is_plain { cfg } else { cfg.and(edge.cfg) },
                        is_sure: is_still_sure(),
                        place: next.passes_on.then(place).flatten(),
                        previous: Some((index as u32, out.edge)),
                    };
                    if visit.cfg == start.cfg && !visit.is_sure {
                        next.wanted = Wanted::IfSure;
                    } else if visit.cfg == start.cfg && !next.passes_on {
                        next.wanted = Wanted::Never;
                    }
                    queues[usize::from(!visit.is_sure)].push_back(visits.len());
                    visits.push(visit);
                }
            }
        }
        // The next root finds them as they were.
        outlooks[root].is_done = false;
        for visit in &visits[1..] {
            let outlook = &mut outlooks[visit.vertex as usize];
            (outlook.wanted, outlook.is_done) = (Wanted::Always, false);
        }
        let mut reported = FxHashSet::default();
        let is_new = |&(index, edge, ..): &(usize, Edge, bool, &C)| {
            let place = edge.expr.map(|_| edge.span).or(visits[index].place);
            reported.insert((place, edge.to.def().ok_or(edge.to)))
        };
        let fault = |(index, edge, is_sure, cause): (usize, Edge, bool, &C)| {
            let from = |index: usize| &vertices[visits[index].vertex as usize];
            let before = |&(index, _): &(usize, Edge)| {
                let (before, number) = visits[index].previous?;
                Some((
                    before as usize,
                    from(before as usize).edges[number as usize],
                ))
            };
            let back = std::iter::successors(Some((index, edge)), before);
            let mut path: Vec<Hop> = back
                .map(|(index, edge)| Hop {
                    from: from(index).node,
                    edge,
                })
                .collect();
            path.reverse();
            Fault {
                path,
                is_sure,
                cause: cause.clone(),
            }
        };
        ends.into_iter()
            .chain(doubtful_ends.into_iter().take(MAX_DOUBTS))
            .filter(is_new)
            .map(fault)
            .collect()
    }
}

/// Leaves out the edges that no root would follow, so that each need not find that out anew.
fn drop_needless_edges<C>(vertices: &mut [Vertex<C>], outlooks: &[Outlook]) {
    // For each vertex, the last from which a plain edge led to it.
    let mut last_caller = vec![usize::MAX; vertices.len()];
    for (index, vertex) in vertices.iter_mut().enumerate() {
        vertex.out.retain(|out| {
            let (next, last) = (outlooks[out.to as usize], &mut last_caller[out.to as usize]);
            let is_needed = next.wanted != Wanted::Never && (next.passes_on || *last != index);
            if out.is_plain {
                *last = index;
            }
            is_needed
        });
    }
}
