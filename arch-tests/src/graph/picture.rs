//! Parts of the graph, made small enough to look at: around some functions, between two sets of
//! them, or folded to modules or crates.

use std::collections::{BTreeMap, BTreeSet};

use petgraph::Direction;
use petgraph::graph::NodeIndex;
use petgraph::visit::EdgeRef;
use serde::Serialize;

use super::{CallGraph, CallSite, Dependency, Graph, Match, Node, Resolution, Selected};
use crate::resolve::DefId;
use crate::workspace::Span;

/// What one box of a picture stands for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grain {
    #[default]
    Function,
    Module,
    Crate,
}

/// Boxes, by their paths, and the arrows between them.
#[derive(Debug, Default)]
pub struct Picture {
    /// Each with whether it is in focus.
    pub boxes: BTreeMap<String, bool>,
    pub arrows: BTreeMap<(String, String), Arrow>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Arrow {
    /// How many calls or uses it stands for.
    pub count: usize,
    /// That of the surest of them.
    pub resolution: Resolution,
    /// One of them is on the path of a finding.
    pub offends: bool,
}

/// Some functions of a [`CallGraph`], and the calls that leave the workspace from them and matter.
#[derive(Debug, Default)]
pub struct Region {
    pub functions: BTreeSet<NodeIndex>,
    pub focus: BTreeSet<NodeIndex>,
    /// Indices into [`CallGraph::calls`].
    pub outside: BTreeSet<usize>,
}

impl Picture {
    fn connect(&mut self, from: String, to: String, resolution: Resolution, offends: bool) {
        self.boxes.entry(from.clone()).or_default();
        self.boxes.entry(to.clone()).or_default();
        let arrow = self.arrows.entry((from, to)).or_insert(Arrow {
            count: 0,
            resolution,
            offends,
        });
        *arrow = Arrow {
            count: arrow.count + 1,
            resolution: arrow.resolution.min(resolution),
            offends: arrow.offends || offends,
        };
    }
}

impl CallGraph {
    pub fn everything(&self) -> Region {
        Region {
            functions: self.functions.node_indices().collect(),
            ..Region::default()
        }
    }

    /// `starts`, and what is at most `depth` calls away from them in one direction.
    fn spread(
        &self,
        starts: impl IntoIterator<Item = NodeIndex>,
        direction: Direction,
        depth: usize,
    ) -> BTreeSet<NodeIndex> {
        let mut frontier: Vec<NodeIndex> = starts.into_iter().collect();
        let mut reached: BTreeSet<NodeIndex> = frontier.iter().copied().collect();
        for _ in 0..depth {
            let neighbours = frontier
                .iter()
                .flat_map(|&function| self.functions.neighbors_directed(function, direction));
            frontier = neighbours
                .filter(|&function| reached.insert(function))
                .collect();
            if frontier.is_empty() {
                break;
            }
        }
        reached
    }

    /// The callers or the callees of a function, each with its call, in the order of the source.
    pub fn neighbours(
        &self,
        function: NodeIndex,
        direction: Direction,
    ) -> Vec<(NodeIndex, &CallSite)> {
        let other = |edge: petgraph::graph::EdgeReference<'_, usize>| match direction {
            Direction::Outgoing => (*edge.weight(), edge.target()),
            Direction::Incoming => (*edge.weight(), edge.source()),
        };
        let all: BTreeSet<_> = self
            .functions
            .edges_directed(function, direction)
            .map(other)
            .collect();
        all.into_iter()
            .map(|(call, function)| (function, &self.calls[call]))
            .collect()
    }

    /// The functions that make these calls.
    fn makers<'a>(&'a self, calls: &'a BTreeSet<usize>) -> impl Iterator<Item = NodeIndex> + 'a {
        calls
            .iter()
            .filter_map(|&call| self.index(self.calls[call].caller))
    }
}

impl Graph<'_> {
    /// The selected functions, and the calls of what is selected outside the workspace.
    pub fn region_of(&self, whole: &CallGraph, selected: &Selected) -> Region {
        let inherited = selected.entries.iter().flat_map(|entry| entry.inherited());
        let functions: BTreeSet<NodeIndex> = selected
            .contents()
            .into_iter()
            .chain(inherited)
            .filter_map(|def| whole.index(def))
            .collect();
        let is_selected = |node: Node| self.matches(selected, node) == Match::Yes;
        let outside = (0..whole.calls.len())
            .filter(|&call| whole.calls[call].external.is_some_and(is_selected))
            .collect();
        Region {
            focus: functions.clone(),
            functions,
            outside,
        }
    }

    /// What is selected, with its callers and callees to `depth`.
    pub fn around(&self, whole: &CallGraph, selected: &Selected, depth: usize) -> Region {
        let mut region = self.region_of(whole, selected);
        region.functions.extend(whole.spread(
            whole.makers(&region.outside),
            Direction::Incoming,
            depth.saturating_sub(1),
        ));
        for direction in [Direction::Incoming, Direction::Outgoing] {
            region
                .functions
                .extend(whole.spread(region.focus.iter().copied(), direction, depth));
        }
        region
    }

    /// All that is on some chain of calls from `from` to `to`. Where there is none, what lies
    /// within `depth` calls after `from` and before `to`.
    pub fn between(
        &self,
        whole: &CallGraph,
        from: &Selected,
        to: &Selected,
        depth: usize,
    ) -> Region {
        let (starts, mut ends) = (self.region_of(whole, from), self.region_of(whole, to));
        let sides = |depth| {
            let ends = ends
                .focus
                .iter()
                .copied()
                .chain(whole.makers(&ends.outside));
            (
                whole.spread(starts.focus.iter().copied(), Direction::Outgoing, depth),
                whole.spread(ends, Direction::Incoming, depth),
            )
        };
        let (below, above) = sides(usize::MAX);
        let mut functions = &below & &above;
        if functions.is_empty() {
            let (below, above) = sides(depth);
            functions = &below | &above;
        }
        ends.focus.extend(starts.focus);
        functions.extend(&ends.focus);
        ends.outside.retain(|&call| {
            whole
                .index(whole.calls[call].caller)
                .is_some_and(|caller| functions.contains(&caller))
        });
        Region { functions, ..ends }
    }

    /// The calls within `region`. Those at a place that `offends` are marked, wherever they are.
    pub fn picture(
        &self,
        whole: &CallGraph,
        region: &Region,
        grain: Grain,
        offends: impl Fn(Span) -> bool,
    ) -> Picture {
        let name = |function: NodeIndex| self.path(self.folded(whole.functions[function], grain));
        let mut picture = Picture::default();
        for &function in &region.functions {
            *picture.boxes.entry(name(function)).or_default() |= region.focus.contains(&function);
        }
        let offending = whole.calls.iter().filter(|call| offends(call.span));
        let on_path: BTreeSet<_> = offending
            .filter_map(|call| whole.index(call.caller))
            .collect();
        // One call counts once, however many of its targets are folded into one box.
        let mut drawn: BTreeMap<(usize, String, String), bool> = BTreeMap::new();
        for edge in whole.functions.edge_references() {
            let call = &whole.calls[*edge.weight()];
            // Of a call's many targets, the path takes those in which it goes on or ends.
            let is_taken = call.resolution == Resolution::Exact && !call.implicit
                || on_path.contains(&edge.target())
                || region.focus.contains(&edge.target());
            let is_marked = is_taken && offends(call.span);
            let is_inside = region.functions.contains(&edge.source())
                && region.functions.contains(&edge.target());
            if is_inside || is_marked {
                let (from, to) = (name(edge.source()), name(edge.target()));
                if from != to || grain == Grain::Function {
                    *drawn.entry((*edge.weight(), from, to)).or_default() |= is_marked;
                }
            }
        }
        for ((call, from, to), is_marked) in drawn {
            picture.connect(from, to, whole.calls[call].resolution, is_marked);
        }
        for (index, call) in whole.calls.iter().enumerate() {
            if let Some(external) = call
                .external
                .filter(|_| region.outside.contains(&index) || offends(call.span))
            {
                let target = self.full_name_of(external);
                picture.boxes.insert(target.clone(), true);
                picture.connect(
                    self.path(self.folded(call.caller, grain)),
                    target,
                    Resolution::External,
                    offends(call.span),
                );
            }
        }
        picture
    }

    /// The uses between `items`.
    pub fn picture_of_uses(
        &self,
        items: &[DefId],
        uses: &[Dependency],
        offends: impl Fn(Span) -> bool,
    ) -> Picture {
        let mut picture = Picture::default();
        picture
            .boxes
            .extend(items.iter().map(|&def| (self.path(def), false)));
        for Dependency { from, to, used } in uses {
            let resolution = if used.guessed {
                Resolution::Guess
            } else {
                Resolution::Exact
            };
            picture.connect(
                self.path(*from),
                self.path(*to),
                resolution,
                offends(used.span),
            );
        }
        picture
    }

    fn folded(&self, def: DefId, grain: Grain) -> DefId {
        let defs = self.defs();
        match grain {
            Grain::Function => def,
            Grain::Module => defs
                .ancestors(def)
                .find(|&def| self.is_module(def))
                .unwrap_or(def),
            Grain::Crate => defs.crate_of(def).root,
        }
    }
}
