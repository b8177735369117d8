//! The call graph of the whole workspace, with one node for each function whatever its type arguments.

use std::sync::Arc;

use petgraph::graph::{DiGraph, NodeIndex};
use rayon::prelude::*;
use rustc_hash::FxHashMap;
use serde::Serialize;

use super::gather::{gather, union};
use super::{Edge, EdgeKind, Graph, Node};
use crate::lists::fitted;
use crate::resolve::{Call, CallKind, Callee, DefId, Head};
use crate::syntax::SyntaxError;
use crate::workspace::Span;

/// How well a callee is known. The less sure is the greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Resolution {
    Exact,
    External,
    Dispatch,
    Guess,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CallSite {
    pub caller: DefId,
    pub span: Span,
    pub resolution: Resolution,
    pub targets: Vec<DefId>,
    /// The workspace trait's method that it goes through.
    pub declared: Option<DefId>,
    /// What it is, if it is outside the workspace or derived.
    pub external: Option<Node>,
    /// It has no name of its own in the source.
    pub implicit: bool,
}

pub struct CallGraph {
    /// Functions, and the constants and statics that make calls, in the order of their ids. An
    /// edge holds an index into `calls`.
    pub functions: DiGraph<DefId, usize>,
    pub calls: Vec<CallSite>,
    indices: FxHashMap<DefId, NodeIndex>,
}

/// What is found through code that has no body.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Behind {
    Body(DefId),
    /// Some edge on the way is no surer than this.
    Edge(Resolution),
}

impl CallGraph {
    pub fn index(&self, def: DefId) -> Option<NodeIndex> {
        self.indices.get(&def).copied()
    }
}

impl Resolution {
    fn of(edge: &Edge) -> Self {
        match (edge.guessed, edge.dispatched) {
            (true, _) => Self::Guess,
            (_, true) => Self::Dispatch,
            _ => Self::Exact,
        }
    }
}

impl Graph<'_> {
    /// Reads every body of the workspace, in parallel.
    pub fn whole(&self) -> Result<CallGraph, Vec<SyntaxError>> {
        let is_listed = |&def: &DefId| {
            !self.defs().is_stub(def)
                && !self.is_derived(def)
                && (self.is_function(def) || self.is_written(def))
        };
        let listed: Vec<DefId> = self.defs().ids().filter(is_listed).collect();
        let sites: Vec<_> = listed.par_iter().map(|&def| self.call_sites(def)).collect();
        let mut whole = CallGraph {
            functions: DiGraph::new(),
            calls: Vec::with_capacity(sites.iter().flatten().map(Vec::len).sum()),
            indices: FxHashMap::default(),
        };
        let mut errors = Vec::new();
        for (def, sites) in listed.into_iter().zip(sites) {
            match sites {
                Ok(sites) if sites.is_empty() && !self.is_function(def) => {}
                Ok(sites) => {
                    whole.indices.insert(def, whole.functions.add_node(def));
                    whole.calls.extend(sites);
                }
                Err(error) => errors.push(error),
            }
        }
        let CallGraph {
            functions,
            calls,
            indices,
        } = &mut whole;
        calls.retain_mut(|call| {
            call.targets.retain(|target| indices.contains_key(target));
            !call.implicit || !call.targets.is_empty()
        });
        functions.reserve_exact_edges(
            calls
                .iter()
                .map(|it| it.targets.len() + usize::from(it.declared.is_some()))
                .sum(),
        );
        for (index, call) in calls.iter().enumerate() {
            let declared = call.declared.filter(|declared| {
                call.resolution != Resolution::Exact && !call.targets.contains(declared)
            });
            for target in call.targets.iter().chain(&declared) {
                functions.add_edge(indices[&call.caller], indices[target], index);
            }
        }
        if errors.is_empty() {
            Ok(whole)
        } else {
            Err(errors)
        }
    }

    fn call_sites(&self, def: DefId) -> Result<Vec<CallSite>, SyntaxError> {
        let Some(typed) = self.program.typed(def) else {
            return Ok(Vec::new());
        };
        let typed = typed.map_err(SyntaxError::clone)?;
        let caller = self.generic(def);
        let (mut sites, mut edges) = (Vec::new(), Vec::new());
        let is_named = |call: &Call| matches!(call.kind, CallKind::Written | CallKind::Named);
        // The `cfg` alternatives of one call make one site.
        for calls in typed
            .inference
            .calls()
            .chunk_by(|a, b| (a.expr, a.kind, a.span) == (b.expr, b.kind, b.span))
        {
            edges.clear();
            calls
                .iter()
                .for_each(|call| self.push_targets(caller, typed, call, &mut edges));
            let is_named = is_named(&calls[0]);
            sites.extend(is_named.then(|| self.named_site(def, calls, &edges)));
            let implicit = edges
                .iter()
                .filter(|edge| !is_named || !self.has_body(edge.to));
            sites.extend(self.implicit_site(def, calls[0].span, implicit));
        }
        edges.clear();
        self.push_drops(caller, typed, &mut edges);
        sites.extend(
            edges
                .iter()
                .filter_map(|edge| self.implicit_site(def, edge.span, [edge].into_iter())),
        );
        sites.sort_by_key(|site| (site.span.start, site.implicit));
        sites.dedup();
        Ok(fitted(sites))
    }

    fn named_site(&self, caller: DefId, calls: &[Call], edges: &[Edge]) -> CallSite {
        let defs = self.defs();
        let is_own = |def: &DefId| !defs.is_stub(*def) && !self.is_derived(*def);
        let direct = || {
            edges.iter().filter(|edge| {
                matches!(edge.kind, EdgeKind::Call(_)) && !matches!(edge.to, Node::Gap(_))
            })
        };
        let declared = calls.iter().find_map(|call| match &call.callee {
            Callee::Known(known) => known
                .iter()
                .map(|(_, callee)| callee.def)
                .find(|def| is_own(def) && self.program.declaring_trait(*def).is_some()),
            _ => None,
        });
        let is_guess = calls
            .iter()
            .any(|call| matches!(call.callee, Callee::Guess { .. }));
        let own = || direct().filter(|edge| edge.to.def().as_ref().is_some_and(is_own));
        let mut targets: Vec<DefId> = own()
            .filter(|edge| is_guess || matches!(edge.to, Node::Function(_)))
            .filter_map(|edge| edge.to.def())
            .collect();
        targets.sort_unstable();
        targets.dedup();
        let of_edge = |edge: &Edge| match edge.to {
            Node::Declaration(_) => Resolution::Dispatch,
            _ => Resolution::of(edge),
        };
        let external = direct().map(|edge| edge.to).find(|node| {
            !node.def().as_ref().is_some_and(is_own) && !matches!(node, Node::Unresolved(_))
        });
        let is_on_opaque = |call: &Call| match &call.callee {
            Callee::Known(known) => known.iter().any(|(_, callee)| {
                self.program
                    .declaring_trait(callee.def)
                    .is_some_and(|it| defs.is_stub(it))
                    && matches!(callee.arg(0).head(), Head::Opaque(..))
            }),
            _ => false,
        };
        let resolution = match own().map(of_edge).max() {
            _ if is_guess => Resolution::Guess,
            // It is in the workspace in some builds only.
            Some(Resolution::Exact) if external.is_some() => Resolution::Guess,
            // The hidden type is known, but the call is written against the bound.
            Some(Resolution::Exact) if calls.iter().any(is_on_opaque) => Resolution::Dispatch,
            Some(resolution) => resolution,
            None => Resolution::External,
        };
        CallSite {
            caller,
            span: calls[0].span,
            resolution,
            targets,
            declared,
            external,
            implicit: false,
        }
    }

    fn implicit_site<'e>(
        &self,
        caller: DefId,
        span: Span,
        edges: impl Iterator<Item = &'e Edge>,
    ) -> Option<CallSite> {
        let (mut resolution, mut lists) = (Resolution::Exact, Vec::new());
        for edge in edges.filter(|edge| self.may_lead_inside(edge.to)) {
            let all = self.behind(edge.to, Resolution::Guess);
            if !bodies_in(&all).is_empty() {
                resolution = resolution
                    .max(Resolution::of(edge))
                    .max(self.least_sure(edge.to, &all));
                lists.push(all);
            }
        }
        let body = |found: &Behind| match *found {
            Behind::Body(def) => Some(def),
            Behind::Edge(_) => None,
        };
        let targets: Vec<DefId> = union(Vec::new(), &lists).iter().filter_map(body).collect();
        (!targets.is_empty()).then_some(CallSite {
            caller,
            span,
            resolution,
            targets,
            declared: None,
            external: None,
            implicit: true,
        })
    }

    /// A stub can call back into the workspace only for a type that is, or may be, the workspace's.
    fn may_lead_inside(&self, node: Node) -> bool {
        let Node::Function(function) = node else {
            return node.may_have_edges();
        };
        let mut may = !self.defs().is_stub(function.def);
        for arg in function.args() {
            arg.walk(&mut |part| {
                may |= match part.head() {
                    Head::Adt(def) => !self.defs().is_stub(def),
                    head => !matches!(
                        head,
                        Head::Reference(_)
                            | Head::Tuple
                            | Head::Array
                            | Head::Slice
                            | Head::FnPointer
                            | Head::Never
                    ),
                }
            });
        }
        may
    }

    /// `start` if it has a body; otherwise the first bodies that it leads to, by edges that are no
    /// less sure than `least`.
    fn behind(&self, start: Node, least: Resolution) -> Arc<[Behind]> {
        if let Some(def) = start.def().filter(|_| self.has_body(start)) {
            return Arc::new([Behind::Body(def)]);
        }
        gather(&self.behind, (start, least), |(node, _), next, found| {
            let edges = self.edges(node).unwrap_or_default();
            for edge in edges.iter().filter(|edge| Resolution::of(edge) <= least) {
                match edge.to.def().filter(|_| self.has_body(edge.to)) {
                    Some(def) => found.push(Behind::Body(def)),
                    None if self.may_lead_inside(edge.to) => next.push((edge.to, least)),
                    None => continue,
                }
                found.push(Behind::Edge(Resolution::of(edge)));
            }
        })
    }

    /// How sure the least sure of the bodies is, where `all` is behind `start`.
    fn least_sure(&self, start: Node, all: &[Behind]) -> Resolution {
        let has_all = |&least: &Resolution| {
            all.last() <= Some(&Behind::Edge(least))
                || bodies_in(&self.behind(start, least)).len() == bodies_in(all).len()
        };
        let surer = [Resolution::Exact, Resolution::Dispatch];
        surer.into_iter().find(has_all).unwrap_or(Resolution::Guess)
    }
}

fn bodies_in(found: &[Behind]) -> &[Behind] {
    &found[..found.partition_point(|it| matches!(it, Behind::Body(_)))]
}
