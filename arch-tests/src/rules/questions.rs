//! Questions that are answered with the help of rules: how one function reaches another, and
//! what part of the graph a rule is about.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::{Context, Outcome, Step, Verdict, check_source};
use crate::config::{AlwaysReaches, Kind, Rule, Text};
use crate::diagnostic::Error;
use crate::graph::{CallGraph, Forbidden, Grain, Graph, Picture, Search, Selected};
use crate::resolve::DefId;
use crate::syntax::Cfg;
use crate::workspace::Span;

/// A shortest chain of possible calls.
#[derive(Debug, Serialize)]
pub struct Chain {
    pub from: String,
    pub to: String,
    pub steps: Vec<Step>,
    /// It rests on a call that could not be resolved.
    pub guessed: bool,
    pub certainty: Certainty,
    /// A path that succeeds without the call, or the doubt.
    pub escape: Vec<Step>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    Certain,
    Possible,
    Unproven,
}

/// How `from` reaches `to`, if it does. Whether it always does is what `always-reaches` would say.
pub fn chain(graph: &Graph<'_>, from: &Text, to: &Text) -> Result<Option<Chain>, Error> {
    let (from, to) = (vec![from.clone()], vec![to.clone()]);
    let (on, after, unless, yes) = Default::default();
    let duty = AlwaysReaches {
        from: from.clone(),
        to: vec![to.clone()],
        on,
        after,
        unless,
        yes,
        even_on_error: false,
    };
    let rule = Rule {
        id: from[0].clone(),
        adr: Vec::new(),
        why: None,
        cfg: Vec::new(),
        kind: Kind::AlwaysReaches(duty),
    };
    let context = Context {
        program: graph.program(),
        graph,
        rule: &rule,
        explain: false,
        in_a_hurry: false,
    };
    let [from, to] = context.select_all([("FROM", &from), ("TO", &to)])?;
    let search = Search {
        graph,
        cfg: Cfg::ALWAYS,
        except: &Selected::default(),
    };
    let found = search.run(
        &from,
        &context.roots(&from)?,
        &Forbidden {
            graph,
            targets: &to,
        },
    );
    let found = found.map_err(|errors| context.all_unreadable(errors))?;
    let Some(shortest) = found
        .faults
        .iter()
        .min_by_key(|fault| (!fault.is_sure, fault.path.len()))
    else {
        return Ok(None);
    };
    let root = context.root_path(shortest);
    let mut findings = check_source(&context)?.findings;
    findings.retain(|finding| finding.item == root);
    findings.sort();
    let worst = findings
        .into_iter()
        .min_by_key(|finding| std::cmp::Reverse(finding.verdict));
    let certainty = match worst.as_ref().map(|finding| finding.verdict) {
        Some(Verdict::Fail) => Certainty::Possible,
        Some(_) => Certainty::Unproven,
        None => Certainty::Certain,
    };
    let escape = worst.map_or(Vec::new(), |mut finding| {
        finding
            .trace
            .push(Step::new(finding.place, finding.message));
        finding.trace
    });
    let to = graph.full_name_of(shortest.end());
    Ok(Some(Chain {
        from: root,
        to,
        steps: context.steps(&shortest.path),
        guessed: !shortest.is_sure,
        certainty,
        escape,
    }))
}

/// What a source rule is about, with the paths of the findings in `outcome` marked. `whole` gives
/// the call graph, which only the rules on calls need.
pub fn picture<'w>(
    context: &Context<'_>,
    outcome: &Outcome,
    whole: impl FnOnce() -> Result<&'w CallGraph, Error>,
    grain: Grain,
    depth: usize,
) -> Result<Picture, Error> {
    let graph = context.graph;
    let places = outcome.findings.iter().flat_map(|finding| {
        finding
            .trace
            .iter()
            .map(|step| &step.place)
            .chain([&finding.place])
    });
    let places: FxHashSet<(&str, u32, u32)> = places
        .map(|place| (&*place.file, place.line, place.column))
        .collect();
    let files: FxHashSet<&str> = places.iter().map(|&(file, ..)| file).collect();
    let offends = |span: Span| {
        let locate = || context.program.sources().locate(span);
        files.contains(span.file.path())
            && places.contains(&(span.file.path(), locate().line, locate().column))
    };
    let all = |lists: &[&[Text]]| lists.concat();
    let (from, mut to) = match &context.rule.kind {
        Kind::AlwaysReaches(rule) => (rule.from.clone(), rule.to.concat()),
        Kind::Reaches(rule) => (rule.from.clone(), rule.to.concat()),
        Kind::NeverReaches(rule) => (rule.from.clone(), rule.to.clone()),
        Kind::GuardedBy(rule) => (rule.from.clone(), all(&[&rule.target, &rule.guard])),
        Kind::Deterministic(rule) => (rule.from.clone(), Vec::new()),
        Kind::FailureHandled(rule) => (Vec::new(), all(&[&rule.target, &rule.by])),
        Kind::OnlyCalledBy(rule) => (Vec::new(), rule.target.clone()),
        Kind::NeverUses(rule) => {
            return picture_of_uses(context, &all(&[&rule.from, &rule.to]), offends);
        }
        Kind::NeverHolds(rule) => {
            return picture_of_uses(context, &all(&[&rule.from, &rule.to]), offends);
        }
        Kind::Layers(rule) => return picture_of_uses(context, &rule.order.concat(), offends),
        Kind::NoCycles(rule) => return picture_of_uses(context, &rule.among, offends),
        other => {
            return Err(context
                .rule
                .id
                .problem(format!(
                    "a `{}` rule is not about the source, so it has no graph",
                    other.name()
                ))
                .into());
        }
    };
    to.retain(|text| text.value != "await");
    let ([from, to], whole) = (
        context.select_all([("from", &from), ("to", &to)])?,
        whole()?,
    );
    Ok(graph.picture(
        whole,
        &graph.between(whole, &from, &to, depth),
        grain,
        offends,
    ))
}

fn picture_of_uses(
    context: &Context<'_>,
    texts: &[Text],
    offends: impl Fn(Span) -> bool,
) -> Result<Picture, Error> {
    let graph = context.graph;
    let selected = context.select("", texts)?;
    let items: Vec<DefId> = selected
        .items()
        .filter(|&def| {
            graph.is_module(def)
                || !selected
                    .entries
                    .iter()
                    .any(|entry| entry.has_wildcard() && entry.contains(def))
        })
        .collect();
    let uses = graph.dependencies(&items.iter().copied().collect(), context.cfg()?);
    let uses = uses.map_err(|errors| context.all_unreadable(errors))?;
    Ok(graph.picture_of_uses(&items, &uses, offends))
}
