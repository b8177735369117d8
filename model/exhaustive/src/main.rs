//! Checks the reference model in every interleaving, then shows that each promise can fail.

mod explore;
mod faulty;
mod promises;
mod scenarios;
mod transition;

use explore::{Found, History, explore};
use faulty::VARIANTS;
use model::World;
use promises::{PROMISES, SITUATIONS};
use scenarios::Scenario;
use std::process::ExitCode;

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let list_variants = arguments == ["--variants"];
    if !list_variants && !arguments.is_empty() {
        eprintln!("usage: exhaustive [--variants]");
        return ExitCode::from(2);
    }
    let scenarios = scenarios::all();
    // One thread for each search, so that every search is breadth-first and its output stable.
    let found: Vec<Found> = std::thread::scope(|scope| {
        let searches: Vec<_> = scenarios
            .iter()
            .map(|scenario| scope.spawn(|| explore(scenario, World::step, None)))
            .collect();
        searches
            .into_iter()
            .map(|search| search.join().expect("the model does not panic"))
            .collect()
    });
    // A search stops at its first broken promise, and then its counts mean nothing.
    let holds = promises_hold(&scenarios, &found)
        && counts_are_pinned(&scenarios, &found)
            & nothing_is_vacuous(&found)
            & variants_are_caught(&scenarios, list_variants);
    if holds {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    }
}

fn promises_hold(scenarios: &[Scenario], found: &[Found]) -> bool {
    for (scenario, found) in scenarios.iter().zip(found) {
        for (promise, history) in &found.broken {
            println!("FAILED {promise}, in `{}`:", scenario.name);
            print_history(history);
        }
    }
    found.iter().all(|found| found.broken.is_empty())
}

fn print_history(history: &History) {
    for (number, (command, outcome)) in (1..).zip(history) {
        println!("  {number:>2}. {command:?} -> {outcome:?}");
    }
}

fn counts_are_pinned(scenarios: &[Scenario], found: &[Found]) -> bool {
    let mut pinned = true;
    for (scenario, found) in scenarios.iter().zip(found) {
        println!(
            "{}: {} states ({})",
            scenario.name,
            found.states,
            scenario.bounds()
        );
        if found.states != scenario.states {
            println!(
                "FAILED expected {} states; if the change is meant, pin the new count",
                scenario.states
            );
            pinned = false;
        }
    }
    pinned
}

fn nothing_is_vacuous(found: &[Found]) -> bool {
    let names = PROMISES
        .iter()
        .map(|promise| promise.name)
        .chain(SITUATIONS.iter().map(|situation| situation.name));
    let unseen: Vec<_> = names
        .filter(|name| !found.iter().any(|found| found.seen.contains(name)))
        .collect();
    for name in &unseen {
        println!("FAILED never arises: {name}");
    }
    if unseen.is_empty() {
        println!(
            "{} promises hold and each is put to the test; {} situations arise",
            PROMISES.len(),
            SITUATIONS.len()
        );
    }
    unseen.is_empty()
}

fn variants_are_caught(scenarios: &[Scenario], list: bool) -> bool {
    let mut caught = 0;
    for variant in VARIANTS {
        let scenario = scenarios
            .iter()
            .find(|scenario| scenario.name == variant.scenario)
            .expect("a known scenario");
        match explore(scenario, variant.step, Some(variant.breaks))
            .broken
            .get(variant.breaks)
        {
            Some(history) => {
                if list {
                    println!(
                        "{} catches a model in which {}:",
                        variant.breaks, variant.flaw
                    );
                    print_history(history);
                }
                caught += 1;
            }
            None => println!(
                "FAILED {} misses a model in which {}",
                variant.breaks, variant.flaw
            ),
        }
    }
    let mut untried = PROMISES.iter().filter(|promise| {
        VARIANTS
            .iter()
            .all(|variant| variant.breaks != promise.name)
    });
    if let Some(promise) = untried.next() {
        println!("FAILED {} has no faulty variant", promise.name);
        return false;
    }
    println!("{caught} of {} faulty variants caught", VARIANTS.len());
    caught == VARIANTS.len()
}
