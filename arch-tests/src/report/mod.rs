//! Results to text, in every format. Does no analysis.

pub mod call_graph;
pub mod chain;
mod checklist;
mod decisions;
mod explain;
mod github;
mod html;
mod json;
mod junit;
mod markdown;
mod mutants;
pub mod pictures;
mod sarif;
mod snippets;
mod text;
mod wording;

pub use self::checklist::{checklist_json, checklist_markdown, checklist_text};
pub use self::decisions::{decisions_json, decisions_markdown, decisions_text};
pub use self::explain::explain;
pub use self::html::html;
pub use self::json::json_with_evidence;
pub use self::mutants::mutants_text;
pub use self::snippets::problems;
pub use self::text::{baseline_change, findings};
pub use self::wording::totals;
use crate::run::Results;

/// How results are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// For people, in the style of rustc
    #[default]
    Text,
    /// For scripts
    Json,
    /// SARIF 2.1.0, for code scanning
    Sarif,
    /// Annotations for GitHub Actions
    Github,
    /// JUnit XML, with one test for each rule
    Junit,
    /// For a pull request or a job summary
    Markdown,
}

/// `results` in `format`. Text has ANSI styles, which the stream that prints it may strip.
pub fn render(results: &Results, format: Format) -> String {
    match format {
        Format::Text => text::text(results),
        Format::Json => json::json(results),
        Format::Sarif => sarif::sarif(results),
        Format::Github => github::github(results),
        Format::Junit => junit::junit(results),
        Format::Markdown => markdown::markdown(results),
    }
}

/// `styled` without its ANSI styles.
pub fn plain(styled: &str) -> String {
    anstream::adapter::strip_str(styled).to_string()
}
