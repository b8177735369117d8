//! A run of text with its Markdown marks removed, which remembers where each piece came from.

use std::ops::Range;

#[derive(Clone, Debug, Default)]
pub struct Prose {
    /// Line breaks are kept.
    pub text: String,
    /// For each piece, its offset in `text` and its bytes in the file.
    pieces: Vec<(usize, Range<usize>)>,
    /// Code, and addresses written out: text that states no quantity.
    pub verbatim: Vec<Range<usize>>,
    pub emphasised: Vec<Range<usize>>,
    pub struck_out: Vec<Range<usize>>,
    /// The text of each link, and its target.
    pub links: Vec<(Range<usize>, String)>,
}

impl Prose {
    pub fn push(&mut self, text: &str, source: Range<usize>) {
        self.pieces.push((self.text.len(), source));
        self.text.push_str(text);
    }

    pub fn push_verbatim(&mut self, text: &str, source: Range<usize>) {
        let start = self.text.len();
        self.push(text, source);
        self.verbatim.push(start..self.text.len());
    }

    /// The bytes of the file that `range` of the text was read from.
    pub fn source(&self, range: Range<usize>) -> Range<usize> {
        let within = |count: usize, offset: usize| {
            let piece = self.pieces.get(count.saturating_sub(1));
            piece.map_or(0, |(start, source)| {
                (source.start + offset - start).min(source.end)
            })
        };
        let first = self
            .pieces
            .partition_point(|(start, _)| *start <= range.start);
        let last = self.pieces.partition_point(|(start, _)| *start < range.end);
        within(first, range.start)..within(last, range.end)
    }

    pub fn is_verbatim(&self, offset: usize) -> bool {
        let next = self.verbatim.partition_point(|range| range.end <= offset);
        self.verbatim
            .get(next)
            .is_some_and(|range| range.contains(&offset))
    }

    /// The text of `range`, without what is struck out.
    pub fn standing(&self, range: Range<usize>) -> String {
        let stands = |at| !self.struck_out.iter().any(|struck| struck.contains(&at));
        let letters = self.text[range.clone()].char_indices();
        letters
            .filter_map(|(at, letter)| stands(range.start + at).then_some(letter))
            .collect()
    }

    /// Each line that is not blank, trimmed.
    pub fn lines(&self) -> impl Iterator<Item = Range<usize>> {
        let lines = self.text.split_inclusive('\n').scan(0, |start, line| {
            let from = *start + line.len() - line.trim_start().len();
            *start += line.len();
            Some(from..from + line.trim().len())
        });
        lines.filter(|line| !line.is_empty())
    }

    /// The text cut after each full stop, question mark or exclamation mark that ends a sentence.
    pub fn sentences(&self) -> Vec<Range<usize>> {
        let mut sentences = Vec::new();
        let mut start = 0;
        for (offset, stop) in self.text.match_indices(['.', '?', '!', '。']) {
            let rest = self.text[offset + stop.len()..]
                .trim_start_matches([')', ']', '"', '\'', '”', '’']);
            let ends = stop == "。" || rest.starts_with(char::is_whitespace);
            if ends
                && !self.is_verbatim(offset)
                && !is_abbreviation(&self.text[start..offset], rest)
            {
                let end = self.text.len() - rest.len();
                sentences.push(start..end);
                start = end;
            }
        }
        if !self.text[start..].trim().is_empty() {
            sentences.push(start..self.text.len());
        }
        sentences
    }
}

/// Whether the full stop between `before` and `after` only shortens a word.
fn is_abbreviation(before: &str, after: &str) -> bool {
    const NEVER_LAST: &[&str] = &[
        "e.g", "i.e", "vs", "cf", "approx", "ca", "viz", "incl", "excl", "resp", "dr", "mr", "mrs",
    ];
    const SOMETIMES_LAST: &[&str] = &[
        "etc", "al", "max", "min", "avg", "sec", "fig", "no", "est", "u.s", "a.m", "p.m",
    ];
    let word = before
        .rsplit(|c: char| !c.is_alphanumeric() && c != '.')
        .next();
    let word = word.unwrap_or_default().to_lowercase();
    NEVER_LAST.contains(&&*word)
        || SOMETIMES_LAST.contains(&&*word) && !after.trim_start().starts_with(char::is_uppercase)
}

/// Lower case, with single spaces, for comparing names as people type them.
pub fn normalise(text: &str) -> String {
    text.split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
        .to_lowercase()
}

/// A regular expression that is compiled on first use.
macro_rules! pattern {
    ($source:expr) => {{
        static PATTERN: std::sync::LazyLock<regex::Regex> = std::sync::LazyLock::new(|| {
            regex::Regex::new($source).expect("the pattern is a valid constant")
        });
        &*PATTERN
    }};
}
pub(super) use pattern;
