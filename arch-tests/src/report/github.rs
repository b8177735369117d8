//! Results as workflow commands, which GitHub Actions shows as annotations.

use super::wording;
use crate::rules::Verdict;
use crate::run::Results;

/// Every line is a command with its text escaped, so that no text can become a command.
pub(super) fn github(results: &Results) -> String {
    let mut text = String::new();
    for result in &results.rules {
        for finding in &result.outcome.findings {
            let place = &finding.place;
            let title = if finding.verdict == Verdict::Fail {
                result.id.clone()
            } else {
                format!("{} (unproven)", result.id)
            };
            text += &format!(
                "::error file={},line={},endLine={},col={},endColumn={},title={}::{}\n",
                property(&place.file),
                place.line,
                place.line,
                place.column,
                place.end_column,
                property(&title),
                data(&wording::described(result, finding)),
            );
        }
    }
    text + &format!(
        "::notice title=arch-tests::{}\n",
        data(&wording::totals(results))
    )
}

fn data(text: &str) -> String {
    text.replace('%', "%25")
        .replace('\r', "%0D")
        .replace('\n', "%0A")
}

fn property(text: &str) -> String {
    data(text).replace(':', "%3A").replace(',', "%2C")
}
