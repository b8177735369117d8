//! Times the stages of the analysis one by one, in this process.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use arch_tests::Architecture;
use arch_tests::graph::Graph;
use arch_tests::resolve::{DefId, Program};
use arch_tests::run::{Project, Run, Search, Stage, in_pool};
use arch_tests::workspace::FileId;
use rayon::prelude::*;

pub fn time(folder: &Path) -> Result<Vec<(&'static str, Duration)>> {
    let search = Search {
        from: folder.to_owned(),
        manifest: None,
        config: None,
    };
    Ok(in_pool(|| {
        let (mut times, mut start) = (Vec::new(), Instant::now());
        let mut lap = |stage| {
            times.push((
                stage,
                std::mem::replace(&mut start, Instant::now()).elapsed(),
            ))
        };
        let project = Project::find(&search)?;
        lap("asking Cargo");
        let program = project.program()?;
        lap("reading items, resolving imports");
        let defs = program.defs();
        let own: Vec<DefId> = defs.ids().filter(|&def| !defs.is_stub(def)).collect();
        own.par_iter().for_each(|&def| _ = defs.body(def));
        lap("parsing every body");
        own.par_iter().for_each(|&def| _ = program.typed(def));
        lap("inferring every body");
        let is_whole = Graph::new(program).whole().is_ok();
        lap(if is_whole {
            "building the call graph"
        } else {
            "finding bodies that do not parse"
        });
        Ok(times)
    })?)
}

/// The median time of a check after a save, as under `--watch`: a line is added, in memory, to each
/// of a few functions from all over the workspace. None if it has no function.
pub fn time_save(search: &Search) -> Result<Option<Duration>> {
    const SAVES: usize = 7;
    Ok(in_pool(|| {
        let mut project = Project::find(search)?;
        Run::new(&project).stage(Stage::Check, &[])?;
        let mut times = Vec::new();
        for round in 0..SAVES {
            let Some(edit) = edit_of_a_body(project.program()?, round, SAVES) else {
                break;
            };
            let start = Instant::now();
            project.edit(vec![edit])?;
            Run::new(&project).stage(Stage::Check, &[])?;
            times.push(start.elapsed());
        }
        times.sort();
        Ok(times.get(times.len() / 2).copied())
    })?)
}

/// The time that `mutate` takes for each mutant, beyond the check. None if there is no mutant.
pub fn time_mutant(search: &Search) -> Result<Option<Duration>> {
    Ok(in_pool(|| {
        let project = Project::find(search)?;
        let run = Run::new(&project);
        let mut results = run.stage(Stage::Check, &[])?;
        let start = Instant::now();
        run.mutate(&mut results)?;
        let trials = results.rules.iter().flat_map(|rule| &rule.trials);
        let mutants: usize = trials.map(|trials| trials.mutants.len()).sum();
        Ok(start.elapsed().checked_div(mutants as u32))
    })?)
}

/// The time of the library's first check of a folder's own rules, and of its second.
pub fn time_library(folder: &Path) -> Result<[Duration; 2]> {
    let check = || {
        let start = Instant::now();
        Architecture::at(folder)
            .check_all()
            .map(|_| start.elapsed())
    };
    Ok([check()?, check()?])
}

/// Adds a line to the function that stands `part` of `parts` into the workspace.
fn edit_of_a_body(program: &Program, part: usize, parts: usize) -> Option<(FileId, String)> {
    let defs = program.defs();
    let own: Vec<DefId> = defs.ids().filter(|&def| !defs.is_stub(def)).collect();
    own[own.len() * part / parts..].iter().find_map(|&def| {
        let body = defs[def].kind.body_source()?.span;
        let file = program.sources().get(body.file)?;
        let (before, rest) = file.text.split_at_checked(body.start as usize)?;
        Some((file.id, format!("{before}{{\n{}", rest.strip_prefix('{')?)))
    })
}
