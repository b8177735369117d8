//! The commands and their options.

use std::path::PathBuf;

use clap::{Args, ColorChoice, Parser, Subcommand, ValueEnum};

use super::graph::{GraphOptions, PathOptions, TreeOptions};
use super::report::ReportOptions;
use crate::report::Format;

const EXAMPLES: &str = "\
Examples:
  arch-tests init                    Write rules that fit this workspace
  arch-tests check                   Check them
  arch-tests explain RULE            See why a rule passes or fails
  arch-tests path handle Db::delete  Ask how one function reaches another
  arch-tests report                  Browse the findings and graphs in one HTML file
  arch-tests baseline                Accept today's findings, and fail only new ones
  arch-tests verify --format github  The gate in CI

Exit status: 0 if every rule holds, 1 if one fails or is unproven, 2 if the check could not run.";

/// Checks architectural rules over every path of a Cargo workspace, without compiling it.
#[derive(Parser)]
#[command(name = "arch-tests", bin_name = "arch-tests", version, after_help = EXAMPLES)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    /// The workspace's Cargo.toml [default: the nearest]
    #[arg(
        long,
        global = true,
        value_name = "PATH",
        help_heading = "Global options"
    )]
    pub manifest_path: Option<PathBuf>,
    /// The rule file [default: the nearest arch-tests.toml]
    #[arg(
        long,
        global = true,
        value_name = "PATH",
        help_heading = "Global options"
    )]
    pub config: Option<PathBuf>,
    /// When to use colour; NO_COLOR is honoured too
    #[arg(
        long,
        global = true,
        value_name = "WHEN",
        default_value = "auto",
        help_heading = "Global options"
    )]
    pub color: ColorChoice,
}

#[derive(Subcommand)]
pub enum Command {
    /// Check the source and document rules. Builds nothing, runs nothing, writes nothing
    #[command(after_help = "\
Examples:
  arch-tests check
  arch-tests check --rule layers --watch
  arch-tests check --format sarif > arch-tests.sarif")]
    Check(Check),
    /// Run `check`, then `mutate`, then the `command` rules: the gate for CI
    #[command(after_help = "\
Examples:
  arch-tests verify
  arch-tests verify --strict --format github")]
    Verify(Gate),
    /// Run `verify` and the `vendoring` and `manual` rules, as a checklist by decision record
    #[command(after_help = "\
Examples:
  arch-tests release
  arch-tests release --format markdown > ../checklist.md")]
    Release(Gate),
    /// Show that each passing source rule can fail, by breaking the source in memory
    #[command(after_help = "\
Examples:
  arch-tests mutate
  arch-tests mutate --rule export-is-guarded --format json")]
    Mutate(Gate),
    /// Record that a person confirms a `manual` or `vendoring` rule for the current commit
    #[command(after_help = "\
Examples:
  arch-tests sign-off metrics-reviewed --by \"$(git config user.name)\"
  git push origin refs/notes/arch-tests")]
    SignOff {
        /// The rule's id
        rule: String,
        /// Who confirms it
        #[arg(long, value_name = "NAME")]
        by: String,
    },
    /// Show the evidence for a verdict: what each selector matched, and the paths
    #[command(after_help = "\
Examples:
  arch-tests explain export-is-guarded")]
    Explain {
        /// The rule's id
        rule: String,
        /// Show every match and path, however many
        #[arg(long)]
        all: bool,
        /// Ignore the baseline
        #[arg(long)]
        strict: bool,
        /// How to write the output
        #[arg(long, value_enum, default_value_t)]
        format: PlainFormat,
    },
    /// Show a shortest chain of calls from one item to another, and whether it is certain
    #[command(after_help = "\
Examples:
  arch-tests path Reactor::handle TokenStore::invalidate
  arch-tests path 'handlers::**' std::process::exit")]
    Path(PathOptions),
    /// Show what calls an item, as a tree
    #[command(after_help = "\
Examples:
  arch-tests callers Db::delete
  arch-tests callers std::process::exit --depth 1")]
    Callers(TreeOptions),
    /// Show what an item calls in the workspace, as a tree
    #[command(after_help = "\
Examples:
  arch-tests callees Room::apply")]
    Callees(TreeOptions),
    /// Show the call graph: whole, around some items or for a rule; by function, module or crate
    #[command(after_help = "\
Examples:
  arch-tests graph --format json
  arch-tests graph --by crate --format mermaid
  arch-tests graph Room::apply --depth 2 --format dot | dot -Tsvg > apply.svg
  arch-tests graph --rule export-is-guarded")]
    Graph(GraphOptions),
    /// List the decision records, each with its status and the rules that enforce it
    #[command(after_help = "\
Examples:
  arch-tests decisions
  arch-tests decisions docs/adr --format json")]
    Decisions {
        /// Files or folders of records [default: those of the `decisions` rule]
        paths: Vec<PathBuf>,
        /// How to write the output
        #[arg(long, value_enum, default_value_t)]
        format: ListFormat,
    },
    /// Write one HTML file with the verdicts, each finding's path, and the graphs
    #[command(after_help = "\
Examples:
  arch-tests report
  arch-tests report --stage verify --output target/report.html")]
    Report(ReportOptions),
    /// Record today's findings, so that only new ones fail, and drop those that are fixed
    #[command(after_help = "\
Examples:
  arch-tests baseline
  arch-tests baseline --rule a-new-rule --allow-new")]
    Baseline {
        /// Only this rule; may be repeated
        #[arg(long = "rule", value_name = "ID")]
        rules: Vec<String>,
        /// Add new findings to a baseline that exists
        #[arg(long)]
        allow_new: bool,
    },
    /// Write a commented arch-tests.toml that fits this workspace and passes. Never overwrites
    Init,
    /// Print the JSON Schema of the rule file, for editors
    Schema,
    /// Print completions for a shell
    #[command(after_help = "\
Examples:
  arch-tests completions bash > ~/.local/share/bash-completion/completions/arch-tests")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct Check {
    #[command(flatten)]
    pub gate: Gate,
    /// List the calls that could not be resolved in the bodies that were read
    #[arg(long)]
    pub unresolved: bool,
    /// List the source files that no `mod` declares
    #[arg(long)]
    pub undeclared: bool,
    /// Check again whenever a file is saved
    #[arg(long)]
    pub watch: bool,
}

/// The options of the commands that give verdicts.
#[derive(Args)]
pub struct Gate {
    /// Only this rule; may be repeated
    #[arg(long = "rule", value_name = "ID")]
    pub rules: Vec<String>,
    /// Ignore the baseline
    #[arg(long)]
    pub strict: bool,
    /// How to write the output
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum PlainFormat {
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy, Default, ValueEnum)]
pub enum ListFormat {
    #[default]
    Text,
    Json,
    Markdown,
}
