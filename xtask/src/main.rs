//! `cargo xtask`: this repository's own tasks.

mod bench;
mod stages;

use std::process::ExitCode;

use clap::Parser;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const USAGE: &str = "\
Usage: cargo xtask TASK [ARGUMENTS]

  verify          Check every rule, show that each source rule can fail, and run the commands
  release         All of that, as a checklist by decision record, with the sign-offs
  faults [WORD…]  Seed each fault whose id has one of the words, or all, and see it caught
  bench FOLDER…   Time each command and each stage on those workspaces, beside the installed peers

Any other command of `arch-tests`, such as `explain RULE`, runs as it is.";

fn main() -> ExitCode {
    let task = std::env::args_os().nth(1).unwrap_or_default();
    match task.to_str() {
        Some("" | "help" | "-h" | "--help") => {
            println!("{USAGE}");
            ExitCode::SUCCESS
        }
        Some("faults") => status(seed_faults()),
        Some("bench") => status(
            bench::Bench::parse_from(std::env::args_os().skip(1))
                .run()
                .map(|()| true),
        ),
        _ => arch_tests::cli::run(std::env::args_os()),
    }
}

fn seed_faults() -> anyhow::Result<bool> {
    let words: Vec<String> = std::env::args_os()
        .skip(2)
        .map(|word| word.to_string_lossy().into_owned())
        .collect();
    // This program is also the checker that judges each fault.
    faults::run(&std::env::current_exe()?, &words, &mut std::io::stdout())
}

fn status(result: anyhow::Result<bool>) -> ExitCode {
    match result {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::from(1),
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}
