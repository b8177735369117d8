//! Runs many programs and checks their rules, as the modules of one crate.

use std::process::Command;

use arch_tests::run::{Project, Run, Search, Stage, in_pool};
use arch_tests::{Outcome, Verdict};
use quote::{format_ident, quote};

use super::judge::Conduct;
use super::program::Program;
use crate::fixture::{Fixture, Ran};

const MANIFEST: &str = "--- Cargo.toml
package = { name = 'programs', edition = '2024' }
dependencies = { futures = '0.3', rand = '0.9', tokio = '1' }
[workspace]";

/// What a program did, beside what the analysis said of it.
#[derive(Clone)]
pub struct Trial {
    pub program: Program,
    pub conduct: Conduct,
    /// Whether every input was tried, which a loop that reads bits rules out.
    pub is_complete: bool,
    /// A run that shows the conduct.
    pub witness: String,
    pub outcome: Outcome,
}

impl Trial {
    pub fn standing(&self) -> (Conduct, Verdict) {
        (self.conduct, self.outcome.verdict())
    }
}

pub fn try_all(programs: Vec<Program>) -> Vec<Trial> {
    if programs.is_empty() {
        return Vec::new();
    }
    let project = Fixture::new(MANIFEST);
    let names: Vec<String> = (0..programs.len())
        .map(|index| format!("program{index}"))
        .collect();
    let (mut root, mut rules) = ("#[macro_use] pub mod world;\n".to_owned(), String::new());
    for (program, name) in programs.iter().zip(&names) {
        project.write(&format!("src/{name}.rs"), program.module());
        root += &format!("pub mod {name};\n");
        rules += &program.rule(name).to_string();
    }
    project
        .write("src/lib.rs", root)
        .write("src/world.rs", include_str!("runtime/world.rs"))
        .write("arch-tests.toml", rules);
    let ran = execute(&project, &programs, &names);
    let outcomes = analyse(&project);
    let lines: Vec<&str> = ran.lines().collect();
    assert_eq!([lines.len(), outcomes.len()], [programs.len(); 2]);
    let trial = |((program, line), outcome): ((Program, &str), Outcome)| {
        let words: Vec<&str> = line.splitn(3, ' ').collect();
        let mut conducts = [Conduct::Idle, Conduct::Keeps, Conduct::Breaks].into_iter();
        Trial {
            program,
            conduct: conducts.find(|it| format!("{it:?}") == words[0]).unwrap(),
            is_complete: words[1].parse().unwrap(),
            witness: words[2].to_owned(),
            outcome,
        }
    };
    programs
        .into_iter()
        .zip(lines)
        .zip(outcomes)
        .map(trial)
        .collect()
}

/// A line for each program.
fn execute(project: &Fixture, programs: &[Program], names: &[String]) -> String {
    let promises = programs
        .iter()
        .map(|it| format_ident!("{}", format!("{:?}", it.promise)));
    let modules = names.iter().map(|name| format_ident!("{name}"));
    let root = quote! {
        mod judge;
        include!("driver.rs");
        include!("src/lib.rs");
        const PROGRAMS: &[(Promise, fn() -> bool)] = &[#((Promise::#promises, #modules::drive)),*];
    };
    project
        .write("main.rs", root.to_string())
        .write("judge.rs", include_str!("judge.rs"))
        .write("driver.rs", include_str!("runtime/driver.rs"));
    let mut rustc = Command::new("rustc");
    rustc.args([
        "main.rs",
        "--edition=2024",
        "--cfg=test",
        "--cap-lints=allow",
    ]);
    Ran::of(rustc.current_dir(project.root())).assert(0, &[]);
    let mut main = Command::new(project.root().join("main"));
    Ran::of(&mut main).assert(0, &[]).stdout.clone()
}

fn analyse(project: &Fixture) -> Vec<Outcome> {
    let search = Search {
        from: project.root().to_owned(),
        manifest: None,
        config: None,
    };
    let results = in_pool(|| Run::new(&Project::find(&search)?).stage(Stage::Check, &[]));
    let results = results.unwrap_or_else(|error| panic!("{:#?}", error.problems().first()));
    results.rules.into_iter().map(|rule| rule.outcome).collect()
}
