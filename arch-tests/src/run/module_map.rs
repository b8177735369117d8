//! Which modules use which, level by level, with the findings that lie on each dependency.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use super::{Results, RuleResult};
use crate::config::Evidence;
use crate::diagnostic::{Error, Place};
use crate::graph::{Arrow, Graph, Picture, Resolution, Use, Used};
use crate::resolve::{DefId, Res};
use crate::rules::syntax_problem;
use crate::syntax::Cfg;

/// A finding, by the index of its rule in the results and its own in that rule.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FindingIndex {
    pub rule: usize,
    pub finding: usize,
}

/// The crates of the workspace, or the modules directly inside one module, each taken with all
/// that is inside it. The module's own items are a box too, and so is what a finding leaves it for.
#[derive(Debug, Default)]
pub struct Level {
    /// The crates or modules that it is made of.
    pub members: BTreeSet<String>,
    pub picture: Picture,
    /// By the ends of the arrow that they lie on.
    pub findings: BTreeMap<(String, String), BTreeSet<FindingIndex>>,
}

/// Each level by the path of its module. That of the workspace is empty.
pub type ModuleMap = BTreeMap<String, Level>;

/// Where a use ends: in a module of the workspace, or in a crate outside it.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum End {
    Module(DefId),
    Outside(String),
}

#[derive(Default)]
struct Link {
    count: usize,
    findings: BTreeSet<FindingIndex>,
}

pub(super) fn module_map(graph: &Graph<'_>, results: &Results) -> Result<ModuleMap, Error> {
    let defs = graph.defs();
    // From the workspace down to the module.
    let lineage = |module: DefId| {
        let modules = defs.ancestors(module).filter(|&def| graph.is_module(def));
        let mut paths: Vec<String> = modules.map(|def| graph.path(def)).collect();
        paths.push(String::new());
        paths.reverse();
        paths
    };
    let is_own_module = |&def: &DefId| graph.is_module(def) && !defs.is_stub(def);
    let lineages: FxHashMap<DefId, Vec<String>> = defs
        .ids()
        .filter(is_own_module)
        .map(|module| (module, lineage(module)))
        .collect();
    let mut map = ModuleMap::new();
    for lineage in lineages.values() {
        if let [.., parent, module] = &lineage[..] {
            let level = map.entry(parent.clone()).or_default();
            level.members.insert(module.clone());
            level.picture.boxes.insert(module.clone(), false);
        }
    }
    for ((from, to), link) in links(graph, results)? {
        let from = &lineages[&from];
        let to = match to {
            End::Module(module) => &lineages[&module],
            End::Outside(name) => &vec![String::new(), name],
        };
        let shared = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let parting = |lineage: &[String]| lineage[shared.min(lineage.len() - 1)].clone();
        let (start, end) = (parting(from), parting(to));
        if start == end {
            continue;
        }
        map.entry(from[shared - 1].clone())
            .or_default()
            .add((start, end.clone()), &link);
        // The levels below show which part of the module is at fault.
        for depth in (shared..from.len()).filter(|_| !link.findings.is_empty()) {
            if let Some(level) = map.get_mut(&from[depth]) {
                let start = from.get(depth + 1).unwrap_or(&from[depth]);
                level.add((start.clone(), end.clone()), &link);
            }
        }
    }
    Ok(map)
}

impl Level {
    fn add(&mut self, ends: (String, String), link: &Link) {
        let offends = !link.findings.is_empty();
        if offends {
            let findings = self.findings.entry(ends.clone()).or_default();
            findings.extend(&link.findings);
        }
        let boxes = [(ends.0.clone(), false), (ends.1.clone(), false)];
        self.picture.boxes.extend(boxes);
        let arrow = self.picture.arrows.entry(ends).or_insert(Arrow {
            count: 0,
            resolution: Resolution::Exact,
            offends,
        });
        arrow.count += link.count;
        arrow.offends |= offends;
    }
}

/// The uses from each module. Those that are guessed or leave the workspace count only if they offend.
fn links(graph: &Graph<'_>, results: &Results) -> Result<BTreeMap<(DefId, End), Link>, Error> {
    let (defs, sources) = (graph.defs(), graph.program().sources());
    let faults = faults_by_file(&results.rules);
    let findings_at = |used: &Use| -> Vec<FindingIndex> {
        let Some(lines) = faults.get(used.span.file.path()) else {
            return Vec::new();
        };
        let at = sources.locate(used.span);
        let on_line = lines.get(&at.line).into_iter().flatten();
        let here =
            on_line.filter(|(place, _)| (place.column..place.end_column).contains(&at.column));
        here.map(|&(_, index)| index).collect()
    };
    let judge = |used: &Use| {
        let Used::Item(target) = used.target else {
            return None;
        };
        let (from, findings) = (defs.module_of(used.owner), findings_at(used));
        let to = match target {
            _ if used.guessed && findings.is_empty() => return None,
            Res::Def(def) if !defs.is_stub(def) => End::Module(defs.module_of(def)),
            _ if findings.is_empty() => return None,
            _ => End::Outside(graph.path_of(target).split("::").next()?.to_owned()),
        };
        (to != End::Module(from)).then_some(((from, to), findings))
    };
    let owners: Vec<DefId> = defs.ids().collect();
    let uses = graph
        .judge_uses(&owners, Cfg::ALWAYS, judge)
        .map_err(|errors| {
            let problems = errors.iter().map(|error| syntax_problem(sources, error));
            problems.collect::<Error>()
        })?;
    let mut links = BTreeMap::<_, Link>::new();
    for (_, (ends, findings)) in uses {
        let link = links.entry(ends).or_default();
        link.count += 1;
        link.findings.extend(findings);
    }
    Ok(links)
}

type Lines<'a> = FxHashMap<u32, Vec<(&'a Place, FindingIndex)>>;

fn faults_by_file(rules: &[RuleResult]) -> FxHashMap<&str, Lines<'_>> {
    let mut files = FxHashMap::<_, Lines<'_>>::default();
    let of_source = rules.iter().enumerate();
    for (rule, result) in of_source.filter(|(_, it)| it.evidence == Evidence::Source) {
        for (finding, found) in result.outcome.findings.iter().enumerate() {
            let place = &found.place;
            let line = files.entry(&*place.file).or_default().entry(place.line);
            line.or_default()
                .push((place, FindingIndex { rule, finding }));
        }
    }
    files
}
