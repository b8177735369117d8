//! The call graph as JSON, and as trees of callers or callees.

use std::collections::BTreeSet;
use std::fmt::Write as _;
use std::io::{self, Write};

use petgraph::Direction;
use petgraph::graph::NodeIndex;
use rayon::prelude::*;
use serde::Serialize;

use crate::graph::{CallGraph, CallSite, Graph, Region, Resolution};
use crate::resolve::DefId;
use crate::workspace::Span;

#[derive(Serialize)]
struct Function {
    id: usize,
    path: String,
    file: &'static str,
    line: u32,
    cfg: Option<String>,
}

#[derive(Serialize)]
struct Call {
    caller: usize,
    file: &'static str,
    line: u32,
    column: u32,
    resolution: Resolution,
    targets: Vec<usize>,
    declared: Option<usize>,
    implicit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    external: Option<String>,
}

/// The functions of `region` and their calls, one to a line. Whatever those calls name is listed too.
pub fn json(
    graph: &Graph<'_>,
    whole: &CallGraph,
    region: &Region,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (defs, sources) = (graph.defs(), graph.program().sources());
    let id = |def: DefId| whole.index(def).map(NodeIndex::index);
    let calls: Vec<&CallSite> = whole
        .calls
        .iter()
        .filter(|call| {
            whole
                .index(call.caller)
                .is_some_and(|caller| region.functions.contains(&caller))
        })
        .collect();
    let mut is_listed = vec![false; whole.functions.node_count()];
    let named = calls
        .iter()
        .flat_map(|call| call.targets.iter().chain(&call.declared))
        .filter_map(|&def| id(def));
    region
        .functions
        .iter()
        .map(|function| function.index())
        .chain(named)
        .for_each(|id| is_listed[id] = true);
    let listed: Vec<usize> = (0..is_listed.len()).filter(|&id| is_listed[id]).collect();
    out.write_all(b"{\"schema\": 1,\n\"functions\": [")?;
    write_rows(out, &listed, |&id| {
        let def = whole.functions[NodeIndex::new(id)];
        let (at, cfg) = (sources.locate(defs[def].span), defs[def].cfg);
        Function {
            id,
            path: graph.path(def),
            file: at.file.path(),
            line: at.line,
            cfg: (!cfg.is_always()).then(|| cfg.to_string()),
        }
    })?;
    out.write_all(b"],\n\"calls\": [")?;
    write_rows(out, &calls, |call| {
        let at = sources.locate(call.span);
        Call {
            caller: id(call.caller).unwrap_or_default(),
            file: at.file.path(),
            line: at.line,
            column: at.column,
            resolution: call.resolution,
            targets: call.targets.iter().filter_map(|&def| id(def)).collect(),
            declared: call.declared.and_then(id),
            implicit: call.implicit,
            external: call.external.map(|node| graph.full_name_of(node)),
        }
    })?;
    out.write_all(b"]}\n")
}

/// Serialises in parallel, a batch at a time, so that the whole text is never in memory.
fn write_rows<T: Sync, R: Serialize>(
    out: &mut dyn Write,
    items: &[T],
    row: impl Fn(&T) -> R + Sync,
) -> io::Result<()> {
    const CHUNK: usize = 1024;
    let mut skip = 1;
    for batch in items.chunks(16 * CHUNK) {
        let serialise = |chunk: &[T]| {
            let mut text = Vec::new();
            for item in chunk {
                text.extend_from_slice(b",\n");
                serde_json::to_writer(&mut text, &row(item))?;
            }
            Ok(text)
        };
        for text in batch
            .par_chunks(CHUNK)
            .map(serialise)
            .collect::<io::Result<Vec<_>>>()?
        {
            // The first row has no comma before it.
            out.write_all(&text[std::mem::take(&mut skip)..])?;
        }
    }
    Ok(())
}

/// One line of a tree.
#[derive(Serialize)]
pub struct Branch {
    depth: usize,
    path: String,
    /// Of the call; for a root, of the function.
    file: Option<&'static str>,
    line: Option<u32>,
    resolution: Option<Resolution>,
    implicit: bool,
    /// Its own branches are shown further up, or lie below the depth that was asked for.
    cut: bool,
}

/// The callers or callees of what `region` has in focus, depth first.
pub fn tree(
    graph: &Graph<'_>,
    whole: &CallGraph,
    region: &Region,
    direction: Direction,
    max_depth: usize,
) -> Vec<Branch> {
    let branch = |depth, path, span: Option<Span>, call: Option<&CallSite>| {
        let at = span.map(|span| graph.program().sources().locate(span));
        let (resolution, implicit) = (
            call.map(|call| call.resolution),
            call.is_some_and(|call| call.implicit),
        );
        Branch {
            depth,
            path,
            file: at.map(|at| at.file.path()),
            line: at.map(|at| at.line),
            resolution,
            implicit,
            cut: false,
        }
    };
    let (mut lines, mut shown) = (Vec::new(), BTreeSet::new());
    let mut grow = |lines: &mut Vec<Branch>, start: NodeIndex, call: Option<&CallSite>| {
        let mut pending = vec![(usize::from(call.is_some()), start, call)];
        while let Some((depth, function, call)) = pending.pop() {
            let def = whole.functions[function];
            let mut next = whole.neighbours(function, direction);
            let mut named = BTreeSet::new();
            next.retain(|&(other, _)| named.insert(other));
            let cut =
                !next.is_empty() && (depth >= max_depth || !shown.insert(function) && depth > 0);
            let span = call.map_or(graph.defs()[def].span, |call| call.span);
            lines.push(Branch {
                cut,
                ..branch(depth, graph.path(def), Some(span), call)
            });
            pending.extend(
                next.into_iter()
                    .rev()
                    .filter(|_| !cut)
                    .map(|(other, call)| (depth + 1, other, Some(call))),
            );
        }
    };
    region
        .focus
        .iter()
        .for_each(|&function| grow(&mut lines, function, None));
    let outside = region
        .outside
        .iter()
        .map(|&call| &whole.calls[call])
        .filter(|_| direction == Direction::Incoming);
    let mut outside: Vec<(String, &CallSite)> = outside
        .filter_map(|call| Some((graph.full_name_of(call.external?), call)))
        .collect();
    outside.sort_by(|a, b| a.0.cmp(&b.0));
    for calls in outside.chunk_by(|a, b| a.0 == b.0) {
        lines.push(branch(0, calls[0].0.clone(), None, None));
        for &(_, call) in calls {
            whole
                .index(call.caller)
                .into_iter()
                .for_each(|caller| grow(&mut lines, caller, Some(call)));
        }
    }
    lines
}

pub fn tree_text(branches: &[Branch]) -> String {
    // From the bottom up, it is known at which depths a later sibling waits.
    let mut waiting: Vec<bool> = Vec::new();
    let mut lines = Vec::new();
    for branch in branches.iter().rev() {
        waiting.resize(branch.depth + 1, false);
        let mut line = String::new();
        for (depth, &waits) in waiting.iter().enumerate().skip(1) {
            line.push_str(match (depth == branch.depth, waits) {
                (true, true) => "├─ ",
                (true, false) => "└─ ",
                (false, true) => "│  ",
                (false, false) => "   ",
            });
        }
        waiting[branch.depth] = true;
        line.push_str(&branch.path);
        if let (Some(file), Some(number)) = (branch.file, branch.line) {
            let _ = write!(line, "  {}:{number}", file.escape_debug());
        }
        let remarks = [
            (
                branch.resolution == Some(Resolution::Dispatch),
                " (dispatch)",
            ),
            (branch.resolution == Some(Resolution::Guess), " (guess)"),
            (branch.implicit, " (implicit)"),
            (branch.cut, " …"),
        ];
        line.extend(
            remarks
                .into_iter()
                .filter_map(|(applies, remark)| applies.then_some(remark)),
        );
        lines.push(line + "\n");
    }
    lines.into_iter().rev().collect()
}
