//! The bodies that one rule has entered, each lowered once.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::code::{Code, Exit, Site};
use super::events::Events;
use super::lower::{Extras, lower};
use super::machine::Plan;
use super::ownership::{holds_within, proves};
use super::tags::Tags;
use crate::graph::{Edge, EdgeKind, Graph, Match, Node, Selected};
use crate::resolve::{CallKind, Callee, Instance, Ty, Typed};
use crate::syntax::{Pat, PatId, PatKind, SyntaxError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BodyId(u32);

/// A function's body or a closure's, with type arguments.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Routine {
    pub body: BodyId,
    /// An index into [`Code::entries`].
    pub entry: usize,
}

pub struct Body<'p> {
    pub id: BodyId,
    pub instance: Instance,
    pub typed: Typed<'p>,
    pub code: Rc<Code>,
    /// Empty for a stub.
    pub edges: Arc<[Edge]>,
    /// What happens without a written call, by where it happens.
    pub implicit: FxHashMap<Site, Vec<Edge>>,
    pub is_stub: bool,
}

pub struct Catalog<'a, 'p> {
    graph: &'a Graph<'p>,
    plan: &'a Plan<'a>,
    tags: Tags<'p>,
    events: Option<Events<'a, 'p>>,
    bodies: Vec<Rc<Body<'p>>>,
    ids: FxHashMap<Instance, Option<BodyId>>,
    /// Instances of one function share their code, unless their types decide what is held.
    codes: FxHashMap<(Instance, Vec<Site>), Rc<Code>>,
    /// Of the bodies that were needed and do not parse.
    pub errors: Vec<SyntaxError>,
}

impl<'a, 'p> Catalog<'a, 'p> {
    pub fn new(graph: &'a Graph<'p>, plan: &'a Plan<'a>, tags: Tags<'p>) -> Self {
        let events = plan.event.map(|(on, _)| Events::new(graph, tags, on));
        Self {
            graph,
            plan,
            tags,
            events,
            bodies: Vec::new(),
            ids: FxHashMap::default(),
            codes: FxHashMap::default(),
            errors: Vec::new(),
        }
    }

    pub fn get(&self, id: BodyId) -> Rc<Body<'p>> {
        self.bodies[id.0 as usize].clone()
    }

    /// How many of the workspace's functions have been lowered.
    pub fn count(&self) -> usize {
        let own = self.bodies.iter().filter(|body| !body.is_stub);
        own.map(|body| body.instance.def)
            .collect::<rustc_hash::FxHashSet<_>>()
            .len()
    }

    pub fn may_hold_event(&self, ty: Ty) -> bool {
        self.events
            .as_ref()
            .is_some_and(|events| events.may_hold(ty, 0))
    }

    /// The function's own routine, if it has a body that parses.
    pub fn routine(&mut self, instance: Instance) -> Option<Routine> {
        let body = match self.ids.get(&instance) {
            Some(&known) => known,
            None => {
                let read = self.read(instance).unwrap_or_else(|error| {
                    self.errors.push(error);
                    None
                });
                *self.ids.entry(instance).or_insert(read)
            }
        };
        Some(Routine {
            body: body?,
            entry: 0,
        })
    }

    fn read(&mut self, instance: Instance) -> Result<Option<BodyId>, SyntaxError> {
        let (graph, def) = (self.graph, instance.def);
        let Some(typed) = graph.program().typed(def) else {
            return Ok(None);
        };
        let (typed, is_stub) = (
            typed.map_err(SyntaxError::clone)?,
            graph.defs().is_stub(def),
        );
        // Most adapters do the same for every type, and can share their summaries.
        let erased = Instance::new(def, &[]);
        if is_stub && instance != erased && !depends_on_types(graph, typed) {
            return Ok(self.routine(erased).map(|routine| routine.body));
        }
        let edges = if is_stub {
            Arc::from([])
        } else {
            graph.edges(Node::Function(instance))?
        };
        let implicit = self.implicit(typed, &edges);
        let mut sites: Vec<Site> = implicit.keys().copied().collect();
        sites.sort_unstable();
        let (plan, tags) = (self.plan, self.tags);
        let code = self
            .codes
            .entry((
                if plan.held.is_some() {
                    instance
                } else {
                    erased
                },
                sites,
            ))
            .or_insert_with_key(|(_, sites)| {
                let is_from = |from: &Selected| {
                    from.contains(def)
                        || from
                            .entries
                            .iter()
                            .any(|entry| entry.inherited().any(|method| method == def))
                };
                let handles = plan.event.is_some_and(|(_, from)| is_from(from));
                let mut lowered = |begins_anywhere| {
                    let extras = Extras {
                        implicit: sites,
                        events: self.events.as_mut().filter(|_| handles),
                        begins_anywhere,
                        holds: &|ty| {
                            plan.held.is_some_and(|held| {
                                !is_stub && holds_within(tags, held, typed, instance, ty)
                            })
                        },
                        proves: &|ty| !is_stub && proves(tags, &plan.proofs, ty),
                    };
                    lower(tags, def, typed, extras)
                };
                let code = lowered(false);
                let has_event = || {
                    code.blocks
                        .iter()
                        .any(|block| matches!(block.exit, Exit::Begin { .. }))
                };
                Rc::new(if handles && !has_event() {
                    lowered(true)
                } else {
                    code
                })
            });
        let id = BodyId(self.bodies.len() as u32);
        self.bodies.push(Rc::new(Body {
            id,
            instance,
            typed,
            code: code.clone(),
            edges,
            implicit,
            is_stub,
        }));
        Ok(Some(id))
    }

    /// The edges that no call in the code stands for, and that may come to something.
    fn implicit(&self, typed: Typed<'_>, edges: &[Edge]) -> FxHashMap<Site, Vec<Edge>> {
        let graph = self.graph;
        let is_written_call = |edge: &Edge| {
            let calls = edge
                .expr
                .map_or(&[][..], |expr| typed.inference.calls_at(expr));
            edge.kind != EdgeKind::Drop
                && calls.iter().any(|call| {
                    matches!(call.kind, CallKind::Written | CallKind::Named)
                        && call.span == edge.span
                })
        };
        let may_matter = |node: Node| {
            graph.has_body(node)
                || self
                    .plan
                    .watches
                    .iter()
                    .any(|watch| graph.matches(watch.selected, node) != Match::No)
                || node.may_have_edges() && graph.edges(node).is_ok_and(|edges| !edges.is_empty())
        };
        let mut sites: FxHashMap<Site, Vec<Edge>> = FxHashMap::default();
        for edge in edges
            .iter()
            .filter(|edge| !is_written_call(edge) && may_matter(edge.to))
        {
            // A local is dropped on each way out of its scope.
            let is_dropped =
                |pat: &Pat| pat.span == edge.span && matches!(pat.kind, PatKind::Name { .. });
            let local = (edge.kind == EdgeKind::Drop)
                .then(|| typed.body.pats.iter().position(is_dropped))
                .flatten();
            let site = local.map_or(Site::Expr(edge.expr.unwrap_or(typed.body.root)), |local| {
                Site::Local(PatId(local as u32))
            });
            sites.entry(site).or_default().push(*edge);
        }
        sites
    }
}

/// Whether what a stub's body calls may differ with its type arguments.
fn depends_on_types(graph: &Graph<'_>, typed: Typed<'_>) -> bool {
    let is_generic = |callee: &Instance| {
        graph.program().declaring_trait(callee.def).is_some()
            || graph.defs()[callee.def].kind.body_source().is_some()
    };
    let written = typed
        .inference
        .calls()
        .iter()
        .filter(|call| matches!(call.kind, CallKind::Written | CallKind::Named));
    written.into_iter().any(|call| matches!(&call.callee, Callee::Known(known) if known.iter().any(|(_, callee)| is_generic(callee))))
}
