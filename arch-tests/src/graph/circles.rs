//! Which modules use which, and the circles among them.

use petgraph::algo::kosaraju_scc;
use petgraph::graphmap::DiGraphMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Graph, Node, Use, Used};
use crate::resolve::{DefId, Res};
use crate::syntax::{Cfg, SyntaxError};

/// A module is searched under this many `cfg` conditions, and after that under none.
const MAX_CONDITIONS: usize = 8;

/// One module's use of another.
#[derive(Clone, Copy, Debug)]
pub struct Dependency {
    pub from: DefId,
    pub to: DefId,
    pub used: Use,
}

/// A shortest way from a module back to itself, which starts with the use that it is reported for.
pub type Circle = Vec<Dependency>;

/// Between two modules: the first use under each condition, sure or guessed.
type Dependencies = DiGraphMap<DefId, Vec<Use>>;

impl Graph<'_> {
    /// The workspace's modules and crates that `entry` sets against each other.
    pub fn modules_of(&self, entry: &super::Entry) -> Vec<DefId> {
        let mut all = if entry.is_deep() {
            entry.contents()
        } else {
            entry.items().to_vec()
        };
        all.retain(|&def| !self.defs().is_stub(def) && self.is_module(def));
        all
    }

    /// The uses between `modules`, in the order of the source. A module is taken with all that is
    /// inside it, so a use counts between the outermost two that do not hold both of its ends.
    pub fn dependencies(
        &self,
        modules: &FxHashSet<DefId>,
        cfg: Cfg,
    ) -> Result<Vec<Dependency>, Vec<SyntaxError>> {
        let defs = self.defs();
        let outermost = |def: DefId, other: DefId| {
            let apart = defs
                .ancestors(def)
                .filter(|holder| modules.contains(holder) && !defs.is_within(other, *holder));
            apart.last()
        };
        let between = |owner: DefId, target: DefId| {
            Some((outermost(owner, target)?, outermost(target, owner)?))
        };
        let ends = |used: &Use| -> Option<Vec<(DefId, DefId)>> {
            match used.target {
                Used::Item(Res::Def(target)) => between(used.owner, target).map(|ends| vec![ends]),
                Used::Unknown(Node::Unread) => {
                    let own = defs[used.owner].krate;
                    let visible = modules.iter().filter(|&&module| {
                        defs[module].krate == own || defs.depends_on(own, defs[module].krate)
                    });
                    Some(
                        visible
                            .filter_map(|&module| between(used.owner, module))
                            .collect(),
                    )
                }
                _ => None,
            }
        };
        let owners: Vec<DefId> = defs
            .ids()
            .filter(|&def| defs.ancestors(def).any(|holder| modules.contains(&holder)))
            .collect();
        let uses = self.judge_uses(&owners, cfg, ends)?.into_iter();
        let mut all: Vec<Dependency> = uses
            .flat_map(|(used, ends)| {
                ends.into_iter()
                    .map(move |(from, to)| Dependency { from, to, used })
            })
            .collect();
        all.sort_by_key(|link| (link.from, link.to, link.used.span));
        Ok(all)
    }

    /// A circle for each pair of `modules` of which one uses the other and is used back, in one build.
    pub fn circles(
        &self,
        modules: &FxHashSet<DefId>,
        cfg: Cfg,
    ) -> Result<Vec<Circle>, Vec<SyntaxError>> {
        let defs = self.defs();
        // A module that is alone in its crate is in no circle, unless its crate is.
        let mut per_crate = FxHashMap::<_, usize>::default();
        modules
            .iter()
            .for_each(|&module| *per_crate.entry(defs[module].krate).or_default() += 1);
        let has_company = |own| {
            let is_mutual = |&other: &_| {
                other != own && defs.depends_on(own, other) && defs.depends_on(other, own)
            };
            per_crate[&own] > 1 || per_crate.keys().any(is_mutual)
        };
        let modules = modules
            .iter()
            .copied()
            .filter(|&module| has_company(defs[module].krate))
            .collect();
        let (mut sure, mut all) = (Dependencies::new(), Dependencies::new());
        for Dependency { from, to, used } in self.dependencies(&modules, cfg)? {
            for graph in std::iter::once(&mut all).chain((!used.guessed).then_some(&mut sure)) {
                match graph.edge_weight_mut(from, to) {
                    Some(uses)
                        if uses.iter().any(|other| {
                            other.guessed <= used.guessed
                                && (other.cfg == used.cfg || other.cfg.is_always())
                        }) => {}
                    Some(uses) => uses.push(used),
                    None => drop(graph.add_edge(from, to, vec![used])),
                }
            }
        }
        let mut circles = circles_in(&sure, cfg, false);
        // A guess between modules that are in a circle anyway changes nothing.
        let known: FxHashSet<DefId> = circles.iter().map(|circle| circle[0].from).collect();
        circles.extend(
            circles_in(&all, cfg, true)
                .into_iter()
                .filter(|circle| !circle.iter().all(|link| known.contains(&link.from))),
        );
        Ok(circles)
    }
}

fn circles_in(graph: &Dependencies, cfg: Cfg, guessed: bool) -> Vec<Circle> {
    let components = kosaraju_scc(graph).into_iter().enumerate();
    let component: FxHashMap<DefId, usize> = components
        .flat_map(|(index, modules)| modules.into_iter().map(move |module| (module, index)))
        .collect();
    let inside = graph
        .all_edges()
        .filter(|(from, to, _)| component[from] == component[to]);
    let circle = |(from, to, uses): (DefId, DefId, &Vec<Use>)| {
        let mut starts = uses.iter().filter(|used| used.guessed == guessed);
        starts.find_map(|&used| way_back(graph, Dependency { from, to, used }, cfg))
    };
    inside.filter_map(circle).collect()
}

fn way_back(graph: &Dependencies, first: Dependency, fixed: Cfg) -> Option<Circle> {
    let mut visits = vec![(first, fixed.and(first.used.cfg), None)];
    let mut conditions: FxHashMap<DefId, Vec<Cfg>> = FxHashMap::default();
    for index in 0.. {
        let &(link, mut cfg, _) = visits.get(index)?;
        if link.to == first.from {
            let mut circle: Circle = std::iter::successors(Some(index), |&index| visits[index].2)
                .map(|index| visits[index].0)
                .collect();
            circle.reverse();
            return Some(circle);
        }
        let seen = conditions.entry(link.to).or_default();
        if seen.len() >= MAX_CONDITIONS {
            cfg = Cfg::ALWAYS;
        }
        if seen
            .iter()
            .all(|wider| cfg.is_compatible_with(wider.negated()))
        {
            seen.push(cfg);
            for (from, to, uses) in graph.edges(link.to) {
                let built = uses.iter().filter(|used| cfg.is_compatible_with(used.cfg));
                visits.extend(built.map(|&used| {
                    (
                        Dependency { from, to, used },
                        cfg.and(used.cfg),
                        Some(index),
                    )
                }));
            }
        }
    }
    None
}
