//! Runs the `arch-tests` program on small workspaces, as a user would.

mod baseline;
mod command_line;
mod doc_examples;
mod fixture;
mod mutate;
mod undeclared;
mod formats;
mod library;
mod records;
mod rule_file;
mod waivers;
