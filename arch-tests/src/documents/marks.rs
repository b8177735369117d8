//! The words *Normative* and *Invariant*, where they mark numbers and are not just words.

use std::ops::Range;

use super::numbers::Number;
use super::prose::{Prose, pattern};

/// The marks in `sentence` of `prose`.
pub(super) fn marks(prose: &Prose, sentence: Range<usize>) -> Vec<Range<usize>> {
    let words =
        pattern!(r"(?i-u)\b(?:normative|invariant)\b").find_iter(&prose.text[sentence.clone()]);
    let words = words.map(|word| sentence.start + word.start()..sentence.start + word.end());
    words
        .filter(|word| is_mark(prose, &sentence, word))
        .collect()
}

fn is_mark(prose: &Prose, sentence: &Range<usize>, word: &Range<usize>) -> bool {
    let text = &prose.text[word.clone()];
    let before = prose.text[sentence.start..word.start].trim_end();
    let after = prose.text[word.end..sentence.end].trim_start();
    if before.to_lowercase().ends_with("non-")
        || prose.is_verbatim(word.start) && !prose.verbatim.contains(word)
    {
        return false;
    }
    let is_emphasised = prose
        .emphasised
        .iter()
        .any(|range| range.start == word.start && range.end <= word.end + 1);
    let stands_alone =
        !before.ends_with(char::is_alphanumeric) && !after.starts_with(char::is_alphanumeric);
    // "Invariant checks run nightly" has its capital only because it starts the sentence.
    let is_subject = before.is_empty()
        && text == "Invariant"
        && after.starts_with(char::is_lowercase)
        && !after.contains(':');
    is_emphasised || stands_alone || text.starts_with(char::is_uppercase) && !is_subject
}

/// Whether `number` is the `3` of "Invariant 3:", which names an invariant.
pub(super) fn is_named_by(prose: &Prose, mark: &Range<usize>, number: &Number) -> bool {
    let is_emphasised = prose.emphasised.contains(mark);
    prose.text[mark.clone()].eq_ignore_ascii_case("invariant")
        && !is_emphasised
        && prose.text.get(mark.end..number.range.start) == Some(" ")
        && number.range.len() <= 2
        && !number.amount.has_unit()
}

/// Whether `mark` stands beside `number`, as in "256 seats (Normative)" or "the Normative 256".
pub(super) fn is_beside(prose: &Prose, mark: &Range<usize>, number: &Number) -> bool {
    match prose.text.get(number.range.end..mark.start) {
        Some(gap) => {
            pattern!(r"\A\s*(?:[A-Za-z]+\s*)?[(\[](?:Q-[0-9a-z]+[,;]\s*)?\z").is_match(gap)
        }
        None => prose
            .text
            .get(mark.end..number.range.start)
            .is_some_and(|gap| gap.trim().is_empty()),
    }
}
