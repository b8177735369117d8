//! Times the stages of the analysis one by one, in this process.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use arch_tests::graph::Graph;
use arch_tests::resolve::DefId;
use arch_tests::run::{Project, Search, in_pool};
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
