//! Holds the flow rules to execution: generates programs whose every choice is a bit of input, runs
//! each on every input, and compares what it did with the verdict. `docs/soundness.md` has the method.

mod batch;
mod forms;
#[expect(dead_code, reason = "the generated programs use the rest")]
mod judge;
mod program;
mod scope;
mod tree;

use std::collections::BTreeMap;
use std::env;
use std::process::Command;

use arch_tests::Verdict;

use self::batch::{Trial, try_all};
use self::judge::{Conduct, Promise};
use self::program::Program;
use crate::fixture::{Fixture, Ran};

/// How many programs are compiled together.
const BATCH: usize = 300;

/// How many programs are shown of each kind of disagreement.
const SHOWN: usize = 12;

/// How many smaller versions of a program are tried in one round.
const TRIED_AT_ONCE: usize = 6;

const FALSE_PASS: (Conduct, Verdict) = (Conduct::Breaks, Verdict::Pass);
const FALSE_ALARM: (Conduct, Verdict) = (Conduct::Keeps, Verdict::Fail);

#[test]
fn no_rule_passes_on_a_program_that_breaks_it() {
    let setting = |name| {
        env::var(name)
            .ok()
            .map(|text| text.parse::<usize>().unwrap())
    };
    let count = setting("EXECUTION_PROGRAMS").unwrap_or(2 * BATCH);
    let first = setting("EXECUTION_SEED").unwrap_or(0);
    let seeds: Vec<u64> = (first..first + count).map(|seed| seed as u64).collect();
    let try_seeds = |seeds: &[u64]| try_all(seeds.iter().copied().map(Program::drawn).collect());
    let trials: Vec<Trial> = seeds.chunks(BATCH).flat_map(try_seeds).collect();
    print_table(&trials);

    let share = |is_counted: &dyn Fn(&Trial) -> bool| {
        100 * trials.iter().filter(|it| is_counted(it)).count() / count
    };
    let false_passes = share_of(&trials, FALSE_PASS).count();
    show(share_of(&trials, FALSE_PASS).take(SHOWN));
    if let Some(shown) = setting("EXECUTION_ALARMS") {
        show(share_of(&trials, FALSE_ALARM).take(shown));
        show(share_of(&trials, (Conduct::Keeps, Verdict::Unproven)).take(shown));
    }
    assert_eq!(false_passes, 0, "rules passed on programs that break them");
    // Neither a generator of harmless programs nor a solver that fails everything gets through.
    assert!(share(&|it| it.conduct == Conduct::Breaks) >= 30);
    assert!(share(&|it| it.standing() == (Conduct::Keeps, Verdict::Pass)) >= 30);
    assert!(share(&|it| it.conduct == Conduct::Keeps && it.outcome.verdict() != Verdict::Pass) < 5);
}

fn share_of(trials: &[Trial], standing: (Conduct, Verdict)) -> impl Iterator<Item = &Trial> {
    trials
        .iter()
        .filter(move |trial| trial.standing() == standing)
}

fn print_table(trials: &[Trial]) {
    let mut rows: BTreeMap<Promise, Vec<&Trial>> = BTreeMap::new();
    for trial in trials {
        rows.entry(trial.program.promise).or_default().push(trial);
    }
    let row = |name: &str, trials: &[&Trial]| {
        let count = |standing| trials.iter().filter(|it| it.standing() == standing).count();
        let verdicts = |conduct| {
            [Verdict::Pass, Verdict::Fail, Verdict::Unproven]
                .map(|verdict| count((conduct, verdict)))
        };
        let [breaks, keeps, idle] = [Conduct::Breaks, Conduct::Keeps, Conduct::Idle].map(verdicts);
        println!("{name:24} breaks {breaks:5?}  keeps {keeps:5?}  idle {idle:5?}");
    };
    println!("Programs by what they did, each as [pass, fail, unproven]:");
    for (promise, trials) in &rows {
        row(&format!("{promise:?}"), trials);
    }
    row("All", &trials.iter().collect::<Vec<_>>());
    let is_cut_short = |it: &&Trial| it.conduct != Conduct::Breaks && !it.is_complete;
    let cut_short = trials.iter().filter(is_cut_short).count();
    println!("{cut_short} that broke nothing have inputs longer than those tried.");
}

/// Prints each, made as small as it gets with the same conduct and verdict.
fn show<'a>(trials: impl Iterator<Item = &'a Trial>) {
    let begin = |trial: Trial| (trial.program.smaller().into_iter(), trial);
    let mut shrinking: Vec<_> = trials.cloned().map(begin).collect();
    let mut shown = Vec::new();
    while !shrinking.is_empty() {
        // They shrink side by side, since each round costs a compilation.
        let untried = shrinking.iter_mut().map(|(untried, _)| untried);
        let mut smaller = try_all(untried.flat_map(|it| it.take(TRIED_AT_ONCE)).collect());
        for (untried, trial) in std::mem::take(&mut shrinking) {
            let is_like = |it: &Trial| {
                (it.program.seed, it.standing()) == (trial.program.seed, trial.standing())
            };
            match smaller.iter().position(is_like) {
                Some(index) => shrinking.push(begin(smaller.remove(index))),
                None if untried.len() > 0 => shrinking.push((untried, trial)),
                None if shown.contains(&trial.program.code) => {}
                None => {
                    print_trial(&trial);
                    shown.push(trial.program.code);
                }
            }
        }
    }
}

fn print_trial(trial: &Trial) {
    let Program {
        seed,
        promise,
        code,
        ..
    } = &trial.program;
    let (conduct, verdict) = trial.standing();
    println!(
        "\nSeed {seed} {conduct:?} {promise:?}, verdict {verdict}, run {}",
        trial.witness
    );
    for finding in trial.outcome.findings.iter().take(1) {
        println!("// {}", finding.message);
    }
    let folder = Fixture::new(&format!("--- program.rs\n{code}"));
    let mut rustfmt = Command::new("rustfmt");
    rustfmt.args([
        "--edition=2024",
        "--config=use_small_heuristics=Max",
        "program.rs",
    ]);
    Ran::of(rustfmt.current_dir(folder.root()));
    print!("{}", folder.read("program.rs"));
}
