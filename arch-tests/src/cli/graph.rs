//! The commands that ask the call graph: `graph`, `path`, `callers` and `callees`.

use clap::{Args, ValueEnum};
use petgraph::Direction;
use serde_json::json;

use super::args::PlainFormat;
use super::{Session, Status};
use crate::config::Text;
use crate::diagnostic::{Error, Problem, TextFile};
use crate::graph::{CallGraph, Grain, Graph, Picture};
use crate::report::{call_graph, chain, pictures};
use crate::rules::{self, Context, syntax_problem};
use crate::run::Project;

#[derive(Args)]
pub struct GraphOptions {
    /// Show only these items, with their callers and callees
    #[arg(value_name = "SELECTOR")]
    selectors: Vec<String>,
    /// Show what this rule is about, with its findings marked
    #[arg(long, value_name = "ID", conflicts_with = "selectors")]
    rule: Option<String>,
    /// What one node stands for
    #[arg(long, value_enum, default_value_t)]
    by: By,
    /// How many calls away from the focus to go
    #[arg(long, value_name = "N", default_value_t = 1)]
    depth: usize,
    /// How to write the output
    #[arg(long, value_enum, default_value_t)]
    format: GraphFormat,
}

#[derive(Args)]
pub struct PathOptions {
    /// A selector for where the chain starts
    from: String,
    /// A selector for where it ends
    to: String,
    /// How to write the output
    #[arg(long, value_enum, default_value_t)]
    format: PlainFormat,
}

#[derive(Args)]
pub struct TreeOptions {
    /// The functions to start from
    selector: String,
    /// How many levels to show
    #[arg(long, value_name = "N", default_value_t = 3)]
    depth: usize,
    /// How to write the output
    #[arg(long, value_enum, default_value_t)]
    format: PlainFormat,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum By {
    #[default]
    Function,
    Module,
    Crate,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
enum GraphFormat {
    #[default]
    Text,
    Json,
    Dot,
    Mermaid,
}

/// None of it is ever freed: the process ends sooner that way.
fn open(session: &Session<'_>) -> Result<(&'static Project, &'static Graph<'static>), Error> {
    let project = Box::leak(Box::new(Project::find_workspace(&session.search)?));
    (session.progress)("reading the workspace");
    Ok((project, Box::leak(Box::new(project.graph()?))))
}

fn whole(session: &Session<'_>, graph: &Graph<'_>) -> Result<&'static CallGraph, Error> {
    (session.progress)("resolving calls");
    match graph.whole() {
        Ok(whole) => Ok(Box::leak(Box::new(whole))),
        Err(errors) => Err(errors
            .iter()
            .map(|error| syntax_problem(graph.program().sources(), error))
            .collect()),
    }
}

/// An argument, as a text that a message can point into.
fn argument(value: &str) -> Text {
    let place = TextFile::new("the command line", value).place(0..value.len());
    Text {
        value: value.trim().to_owned(),
        place,
    }
}

pub(super) fn graph(session: &Session<'_>, options: &GraphOptions) -> Result<Status, Error> {
    let (project, graph) = open(session)?;
    let grain = match options.by {
        By::Function => Grain::Function,
        By::Module => Grain::Module,
        By::Crate => Grain::Crate,
    };
    if let Some(id) = &options.rule {
        let all = &project.rule_file()?.rules;
        let unknown = || {
            Problem::new(format!("there is no rule with the id `{id}`"))
                .suggest(id, all.iter().map(|rule| &*rule.id))
        };
        let rule = all
            .iter()
            .find(|rule| rule.id.value == *id)
            .ok_or_else(unknown)?;
        let context = Context {
            program: graph.program(),
            graph,
            rule,
            explain: false,
            in_a_hurry: false,
        };
        let picture = rules::picture(
            &context,
            &rules::check_source(&context)?,
            || whole(session, graph),
            grain,
            options.depth,
        )?;
        return draw(session, &picture, options.format);
    }
    let texts: Vec<Text> = options
        .selectors
        .iter()
        .map(|selector| argument(selector))
        .collect();
    let (selected, whole) = (graph.select("", &texts)?, whole(session, graph)?);
    let region = if selected.is_empty() {
        whole.everything()
    } else {
        graph.around(whole, &selected, options.depth)
    };
    if options.format == GraphFormat::Json && options.by == By::Function {
        return session
            .terminal
            .write(|out| call_graph::json(graph, whole, &region, out))
            .map(|()| Status::Holds);
    }
    draw(
        session,
        &graph.picture(whole, &region, grain, |_| false),
        options.format,
    )
}

fn draw(session: &Session<'_>, picture: &Picture, format: GraphFormat) -> Result<Status, Error> {
    session.answer(&match format {
        GraphFormat::Text => pictures::text(picture),
        GraphFormat::Json => pictures::json(picture),
        GraphFormat::Dot => pictures::dot(picture),
        GraphFormat::Mermaid => pictures::mermaid(picture),
    })
}

pub(super) fn path(session: &Session<'_>, options: &PathOptions) -> Result<Status, Error> {
    let (from, to) = (argument(&options.from), argument(&options.to));
    let found = rules::chain(open(session)?.1, &from, &to)?;
    session.answer(&match (options.format, &found) {
        (PlainFormat::Json, _) => format!("{:#}\n", json!({"schema": 1, "path": found})),
        (PlainFormat::Text, Some(found)) => chain::text(found),
        (PlainFormat::Text, None) => format!("No possible call leads from `{from}` to `{to}`.\n"),
    })?;
    Ok(Status::of(found.is_some()))
}

pub(super) fn callers(session: &Session<'_>, options: &TreeOptions) -> Result<Status, Error> {
    tree(session, options, Direction::Incoming)
}

pub(super) fn callees(session: &Session<'_>, options: &TreeOptions) -> Result<Status, Error> {
    tree(session, options, Direction::Outgoing)
}

fn tree(
    session: &Session<'_>,
    options: &TreeOptions,
    direction: Direction,
) -> Result<Status, Error> {
    let (graph, text) = (open(session)?.1, argument(&options.selector));
    let (selected, whole) = (
        graph.select("", std::slice::from_ref(&text))?,
        whole(session, graph)?,
    );
    let branches = call_graph::tree(
        graph,
        whole,
        &graph.region_of(whole, &selected),
        direction,
        options.depth,
    );
    session.answer(&match options.format {
        PlainFormat::Json => format!("{:#}\n", json!({"schema": 1, "tree": branches})),
        PlainFormat::Text if branches.is_empty() => {
            format!("`{text}` selects no function of the workspace, and nothing there calls it.\n")
        }
        PlainFormat::Text => call_graph::tree_text(&branches),
    })
}
