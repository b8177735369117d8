//! Which functions and values may lead to a watched call. The others need not be followed.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::callees::Callees;
use super::catalog::Catalog;
use super::endings::{Prospect, prospect};
use super::machine::{Counts, Plan};
use super::ownership::holds;
use super::tags::Tags;
use super::value::{Has, Kind, Value, Values};
use crate::graph::{Edge, EdgeKind, Graph, Match, Node, Reach};
use crate::resolve::{CallKind, Ty};
use crate::syntax::{ExprId, PatId};

/// Some of the things that a plan looks out for: its watches by index, and two more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interests(u8);

impl Interests {
    /// A body in which a held type or a proof has a part.
    pub const TYPES: Self = Self(1 << 6);
    /// A closure that assigns to outer locals or handles the event.
    pub const EFFECTS: Self = Self(1 << 7);

    pub fn watch(index: usize) -> Self {
        Self(1 << index)
    }

    pub fn or(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    pub fn has(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    fn each(self) -> impl Iterator<Item = Self> {
        (0..8).map(Self::watch).filter(move |&one| self.has(one))
    }
}

impl FromIterator<usize> for Interests {
    fn from_iter<I: IntoIterator<Item = usize>>(watches: I) -> Self {
        watches
            .into_iter()
            .map(Self::watch)
            .fold(Self::default(), Self::or)
    }
}

pub struct Relevance<'a, 'p> {
    graph: &'a Graph<'p>,
    reaches: Vec<(Interests, Arc<Reach<'a, 'p>>)>,
    /// The same, without the calls that need not run an implementation that leads there.
    certain: Vec<(Interests, Reach<'a, 'p>)>,
    values: FxHashMap<(Value, u8), bool>,
    insides: FxHashMap<(Node, u8), bool>,
    /// The watches for which only firm edges count.
    made: Interests,
}

/// What [`Relevance`] needs to look inside a value.
#[derive(Clone, Copy)]
pub struct Tables<'t, 'a, 'p> {
    pub values: &'t Values<'p>,
    pub catalog: &'t Catalog<'a, 'p>,
    pub callees: &'t Callees<'a, 'p>,
}

impl<'a, 'p> Relevance<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, plan: &'a Plan<'a>, tags: Tags<'p>) -> Self {
        let watched = plan.watches.iter().enumerate();
        let mut reaches: Vec<_> = watched
            .map(|(index, watch)| {
                let reach = Reach::new(graph, watch.selected);
                (
                    Interests::watch(index),
                    Arc::new(if watch.counts == Counts::Made {
                        reach.following(|edges| firm_ends(edges).collect())
                    } else {
                        reach
                    }),
                )
            })
            .collect();
        let certain = (plan.watches.iter().zip(&reaches)).map(|(watch, (interest, possible))| {
            let possible = Arc::clone(possible);
            let follows = move |edges: &[Edge]| {
                let may_be_it = |edge: &&Edge| {
                    edge.guessed && graph.matches(watch.selected, edge.to) != Match::No
                };
                let mut ends = unavoidable_ends(graph, tags, &possible, edges);
                ends.extend(edges.iter().filter(may_be_it).map(|edge| edge.to));
                ends
            };
            (
                *interest,
                Reach::new(graph, watch.selected).following(follows),
            )
        });
        let certain = certain.collect();
        if plan.held.is_some() || !plan.proofs.is_empty() {
            let has_part = move |node: Node| {
                let Some(Ok(typed)) = node
                    .def()
                    .filter(|_| graph.has_body(node))
                    .and_then(|def| graph.program().typed(def))
                else {
                    return false;
                };
                let args = if let Node::Function(instance) = node {
                    instance.args()
                } else {
                    &[]
                };
                let of_exprs = (0..typed.body.exprs.len() as u32)
                    .map(|id| typed.inference.expr_type(ExprId(id)));
                let of_pats = || {
                    (0..typed.body.pats.len() as u32).map(|id| typed.inference.pat_type(PatId(id)))
                };
                plan.held.is_some_and(|held| {
                    of_exprs
                        .chain(of_pats())
                        .any(|ty| holds(tags, held, graph.program().instantiate(ty, args)))
                }) || of_pats().any(|ty| super::ownership::proves(tags, &plan.proofs, ty))
            };
            reaches.push((Interests::TYPES, Arc::new(Reach::of(graph, has_part))));
        }
        Self {
            graph,
            reaches,
            certain,
            values: FxHashMap::default(),
            insides: FxHashMap::default(),
            made: (0..plan.watches.len())
                .filter(|&index| plan.watches[index].counts == Counts::Made)
                .collect(),
        }
    }

    /// Whether `node` is, or may lead to, any of `interests`.
    pub fn node(&self, node: Node, interests: Interests) -> bool {
        self.reaches
            .iter()
            .any(|(own, reach)| interests.has(*own) && reach.reaches(node))
    }

    pub fn edge(&self, edge: &Edge, interests: Interests) -> bool {
        self.node(
            edge.to,
            if is_firm(edge) {
                interests
            } else {
                interests.without(self.made)
            },
        )
    }

    /// The same for what `node` runs, whether or not it is of interest itself.
    pub fn inside(&mut self, node: Node, interests: Interests) -> bool {
        if let Some(&known) = self.insides.get(&(node, interests.0)) {
            return known;
        }
        let answer = !interests.is_empty()
            && self.graph.edges(node).map_or(true, |edges| {
                edges.iter().any(|edge| self.edge(edge, interests))
            });
        *self.insides.entry((node, interests.0)).or_insert(answer)
    }

    /// Whether `node` may run something that makes a call in `interests` whichever implementations run.
    pub fn may_be_certain_inside(&self, node: Node, interests: Interests) -> bool {
        let mut wanted = self.certain.iter().filter(|(own, _)| interests.has(*own));
        wanted.any(|(_, reach)| reach.reaches(node))
    }

    pub fn may_be_certain(&self, edge: &Edge, interests: Interests) -> bool {
        !edge.guessed
            && is_firm(edge)
            && !is_remote_drop(self.graph, edge.to)
            && self.may_be_certain_inside(edge.to, interests)
    }

    /// Whether running the code in `value` may lead to any of `interests`.
    pub fn value(
        &mut self,
        tables: Tables<'_, 'a, 'p>,
        value: Value,
        interests: Interests,
    ) -> bool {
        tables.values.has(value, Has::CODE)
            && interests.each().any(|one| self.leads(tables, value, one))
    }

    fn leads(&mut self, tables: Tables<'_, 'a, 'p>, value: Value, interest: Interests) -> bool {
        if let Some(&known) = self.values.get(&(value, interest.0)) {
            return known;
        }
        let kind = &tables.values[value];
        let itself = match *kind {
            Kind::Closure { routine, .. } => {
                let body = tables.catalog.get(routine.body);
                let entry = &body.code.entries[routine.entry];
                let is_inside = |expr: ExprId| (entry.exprs.0..=entry.exprs.1).contains(&expr);
                interest == Interests::EFFECTS && entry.has_effects
                    || interest == Interests::TYPES && entry.uses_types
                    || body
                        .edges
                        .iter()
                        .any(|edge| edge.expr.is_some_and(is_inside) && self.edge(edge, interest))
            }
            Kind::Function(callee) | Kind::Future { callee, .. } => {
                let callee = tables.callees.get(callee);
                let mut matches = callee.choices.iter().flat_map(|choice| &choice.matches);
                matches.any(|&(index, _, answer)| {
                    Interests::watch(index) == interest && answer != Match::No
                }) || callee
                    .choices
                    .iter()
                    .map(|choice| choice.node)
                    .chain(callee.callbacks.iter().map(|edge| edge.to))
                    .any(|node| self.node(node, interest))
            }
            _ => false,
        };
        let answer = itself
            || kind
                .parts()
                .into_iter()
                .any(|part| self.value(tables, part, interest));
        self.values.insert((value, interest.0), answer);
        answer
    }
}

/// Whether it is a function of the workspace that does more than fail.
pub fn may_succeed(graph: &Graph<'_>, tags: Tags<'_>, node: Node) -> bool {
    let function = node
        .def()
        .filter(|&def| graph.has_body(node) && graph.is_function(def));
    function.is_some_and(|def| prospect(tags, def) == Prospect::Open)
}

/// A guard does its work when it is dropped. What some other value may hold deep inside is not relied on.
fn is_remote_drop(graph: &Graph<'_>, node: Node) -> bool {
    let is_guard = |ty: Ty| {
        graph.implements_drop(ty) && ty.adt().is_some_and(|def| !graph.defs().is_stub(def))
    };
    matches!(node, Node::Drop(ty) if !is_guard(ty) && !is_guard(ty.arg(0)))
}

fn firm_ends(edges: &[Edge]) -> impl Iterator<Item = Node> {
    edges
        .iter()
        .filter(|edge| is_firm(edge))
        .map(|edge| edge.to)
}

/// The firm ends, but for guesses, and for the implementations of a call of which some other can
/// succeed without leading to what `possible` looks for.
fn unavoidable_ends(
    graph: &Graph<'_>,
    tags: Tags<'_>,
    possible: &Reach<'_, '_>,
    edges: &[Edge],
) -> Vec<Node> {
    let is_one_of = |edge: &Edge| edge.dispatched || edge.guessed;
    let avoids = |edge: &Edge| {
        edge.guessed
            || edge.cfg.is_always()
                && may_succeed(graph, tags, edge.to)
                && !possible.reaches(edge.to)
    };
    let calls = edges.chunk_by(|one, other| {
        is_one_of(one) && is_one_of(other) && (one.expr, one.kind) == (other.expr, other.kind)
    });
    let is_avoidable =
        |call: &[Edge]| is_one_of(&call[0]) && is_firm(&call[0]) && call.iter().any(avoids);
    calls
        .filter(|call| !is_avoidable(call))
        .flat_map(firm_ends)
        .filter(|&node| !is_remote_drop(graph, node))
        .collect()
}

/// An implicit call that may be of any implementation, such as formatting a `dyn Debug`, leads to
/// most of a program. It is never known to be made.
fn is_firm(edge: &Edge) -> bool {
    !edge.dispatched
        || matches!(
            edge.kind,
            EdgeKind::Call(CallKind::Written | CallKind::Named | CallKind::Iteration)
        )
}
