//! HTML inside Markdown: its text is prose like any other, and its comments are kept apart.

use std::ops::Range;

use pulldown_cmark::{Event, Parser};

use super::markdown::{Comment, Reader};
use super::prose::pattern;

impl Reader {
    /// Reads the HTML in `source` of the file's `text`.
    pub(super) fn html(&mut self, text: &str, source: Range<usize>) {
        let markup = pattern!(
            r#"(?s)<!--(?<comment>.*?)(?:-->|\z)|<(?<close>/)?(?<tag>[A-Za-z][A-Za-z0-9-]*)(?:"[^"]*"|'[^']*'|[^<>])*>|&#?[A-Za-z0-9]+;|`(?<code>[^`]+)`"#
        );
        let mut done = source.start;
        for found in markup.captures_iter(&text[source.clone()]) {
            let whole = found.get_match();
            let range = source.start + whole.start()..source.start + whole.end();
            self.text(&text[done..range.start], done..range.start);
            done = range.end;
            if let Some(comment) = found.name("comment") {
                self.comments.push(Comment {
                    source: range,
                    text: comment.as_str().trim().to_owned(),
                });
            } else if let Some(tag) = found.name("tag") {
                self.element(
                    &tag.as_str().to_ascii_lowercase(),
                    found.name("close").is_none(),
                    range,
                );
            } else if let Some(code) = found.name("code") {
                self.prose
                    .push_verbatim(code.as_str(), range.start + 1..range.end);
            } else {
                self.entity(whole.as_str(), range);
            }
        }
        self.text(&text[done..source.end], done..source.end);
    }

    fn entity(&mut self, entity: &str, source: Range<usize>) {
        for event in Parser::new(entity) {
            if let Event::Text(decoded) = event {
                self.text(&decoded, source.clone());
            }
        }
    }

    fn element(&mut self, name: &str, opens: bool, source: Range<usize>) {
        match (name, opens) {
            ("code" | "pre" | "kbd" | "samp" | "tt" | "script" | "style", true) => {
                self.verbatim_depth += 1
            }
            ("code" | "pre" | "kbd" | "samp" | "tt" | "script" | "style", false) => {
                self.verbatim_depth = self.verbatim_depth.saturating_sub(1);
            }
            ("br", _) => self.text("\n", source),
            ("table", _) => self.end_table(),
            ("tr", true) => self.start_row(),
            ("td" | "th", true) => self.start_cell(source),
            ("td" | "th" | "tr", false) => self.end_cell(),
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", false) => {
                self.end_heading(name.as_bytes()[1] - b'0')
            }
            ("h1" | "h2" | "h3" | "h4" | "h5" | "h6", true)
            | (
                "p" | "div" | "li" | "dt" | "dd" | "summary" | "details" | "blockquote" | "caption"
                | "figcaption",
                _,
            ) => self.end_paragraph(),
            _ => {}
        }
    }
}
