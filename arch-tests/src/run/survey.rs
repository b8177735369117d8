//! All that the HTML report shows beside the verdicts: pictures, modules, functions and source.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use petgraph::Direction;
use rayon::prelude::*;

use super::module_map::{ModuleMap, module_map};
use super::{Results, RuleResult, Run};
use crate::config::{Evidence, Rule};
use crate::diagnostic::{Error, Place, TextFile};
use crate::graph::{CallGraph, Grain, Graph, Picture, Resolution};
use crate::rules::{self, Context, syntax_problem};

/// How many calls a rule's picture follows, where the rule names only one end.
const DEPTH: usize = 2;

#[derive(Default)]
pub struct Survey<'a> {
    /// Of the project's folder.
    pub name: String,
    /// The rules that are left to a later stage.
    pub not_run: Vec<&'a Rule>,
    /// By the id of a source rule.
    pub pictures: BTreeMap<&'a str, Picture>,
    pub modules: ModuleMap,
    pub functions: Vec<Function>,
    /// The files that findings and evidence point into, by name.
    pub files: BTreeMap<Arc<str>, TextFile>,
    /// Why a picture is missing. That changes no verdict.
    pub undrawn: Error,
}

pub struct Function {
    pub path: String,
    pub file: &'static str,
    pub line: u32,
    /// By index into [`Survey::functions`], each with how sure its surest call is.
    pub callees: BTreeMap<usize, Resolution>,
}

impl<'a> Run<'a> {
    /// `ids` are those of the rules that were asked for, if not all were.
    pub fn survey(&self, results: &Results, ids: &[String]) -> Result<Survey<'a>, Error> {
        let root = self.project.root();
        let all = &self.project.rule_file()?.rules;
        let has_run = |rule: &Rule| results.rules.iter().any(|it| it.id == rule.id.value);
        let names: BTreeSet<&Arc<str>> = results
            .rules
            .iter()
            .flat_map(places)
            .map(|place| &place.file)
            .collect();
        let read = |name: &Arc<str>| {
            let file = TextFile::read(&root.join(&**name), name).ok()?;
            Some((name.clone(), file))
        };
        let mut survey = Survey {
            name: root.file_name().unwrap_or_default().display().to_string(),
            not_run: all
                .iter()
                .filter(|it| ids.is_empty() && !has_run(it))
                .collect(),
            files: names.into_iter().filter_map(read).collect(),
            ..Survey::default()
        };
        if self.project.workspace().is_ok()
            && let Some(graph) = survey.undrawn.keep(self.project.graph())
        {
            self.draw(&graph, all, results, &mut survey);
        }
        Ok(survey)
    }

    fn draw(&self, graph: &Graph<'_>, all: &'a [Rule], results: &Results, survey: &mut Survey<'a>) {
        let program = graph.program();
        (self.progress)("resolving calls");
        let whole = graph.whole().map_err(|errors| {
            let problems = errors
                .iter()
                .map(|it| syntax_problem(program.sources(), it));
            problems.collect::<Error>()
        });
        if let Some(whole) = survey.undrawn.keep(whole.as_ref().map_err(Error::clone)) {
            survey.functions = functions(graph, whole);
        }
        (self.progress)("mapping the modules");
        survey.modules = survey
            .undrawn
            .keep(module_map(graph, results))
            .unwrap_or_default();
        (self.progress)("drawing the rules");
        let of_source = all
            .par_iter()
            .filter(|it| it.kind.evidence() == Evidence::Source);
        let pictures = of_source.filter_map(|rule| {
            let result = results.rules.iter().find(|it| it.id == rule.id.value)?;
            let context = Context {
                program,
                graph,
                rule,
                explain: false,
                in_a_hurry: false,
            };
            let whole = || whole.as_ref().map_err(Error::clone);
            let picture = rules::picture(&context, &result.outcome, whole, Grain::Function, DEPTH);
            Some(picture.map(|picture| (&*rule.id, picture)))
        });
        for picture in pictures.collect::<Vec<_>>() {
            survey.pictures.extend(survey.undrawn.keep(picture));
        }
    }
}

fn places(result: &RuleResult) -> impl Iterator<Item = &Place> {
    let waived = result.waived.iter().map(|it| &it.finding);
    let findings = result
        .outcome
        .findings
        .iter()
        .chain(&result.baselined)
        .chain(waived);
    let witnessed = result.outcome.witnesses.iter().flat_map(|it| &it.trace);
    findings
        .flat_map(|it| it.trace.iter().map(|step| &step.place).chain([&it.place]))
        .chain(witnessed.map(|step| &step.place))
}

fn functions(graph: &Graph<'_>, whole: &CallGraph) -> Vec<Function> {
    let indices: Vec<_> = whole.functions.node_indices().collect();
    let functions = indices.into_par_iter().map(|index| {
        let def = whole.functions[index];
        let at = graph.program().sources().locate(graph.defs()[def].span);
        let mut callees = BTreeMap::new();
        for (callee, call) in whole.neighbours(index, Direction::Outgoing) {
            let surest = callees.entry(callee.index()).or_insert(call.resolution);
            *surest = call.resolution.min(*surest);
        }
        Function {
            path: graph.path(def),
            file: at.file.path(),
            line: at.line,
            callees,
        }
    });
    functions.collect()
}
