//! Runs the `arch-tests` program on small workspaces, as a user would.

mod doc_examples;
mod fixture;
mod mutate;
mod undeclared;
