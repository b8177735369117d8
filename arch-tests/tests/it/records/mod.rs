//! The rules on documents and other evidence.

mod cited_numbers;
mod commands;
mod decisions;
mod quantities;
mod release;
mod vendoring;
