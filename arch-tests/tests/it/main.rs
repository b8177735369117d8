//! Runs the `arch-tests` program on small workspaces, as a user would.

mod baseline;
#[cfg(unix)]
mod browser;
mod command_line;
mod doc_examples;
mod execution;
mod fixture;
mod formats;
mod graph;
mod library;
mod macros;
mod mutate;
mod records;
#[cfg(unix)]
mod report;
mod resolution;
mod robustness;
mod rule_file;
mod stub_marks;
mod undeclared;
mod waivers;
mod watch;
