//! A Markdown file as a flat list of headings, paragraphs and tables. Code blocks are left out.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};

use super::prose::{Prose, pattern};
use crate::diagnostic::{Place, TextFile};

#[derive(Debug)]
pub struct Document {
    pub file: TextFile,
    pub comments: Vec<Comment>,
    pub(super) front_matter: Prose,
    pub(super) blocks: Vec<Block>,
}

/// An HTML comment.
#[derive(Debug)]
pub struct Comment {
    pub source: Range<usize>,
    /// What is between its brackets, trimmed.
    pub text: String,
}

#[derive(Debug)]
pub(super) enum Block {
    Heading(u8, Prose),
    Paragraph(Prose),
    /// A paragraph of a list.
    Item(Prose),
    /// Rows of cells, the header first.
    Table(Vec<Vec<Prose>>),
}

impl Document {
    pub fn parse(file: TextFile) -> Self {
        let text = file.text();
        let mut front_matter = Prose::default();
        // The parser's own option would also take any text between two rules for metadata.
        let yaml = pattern!(
            r"\A\s*---[ \t]*\n((?:[ \t]*(?:#.*)?\n)*[A-Za-z_-]+[ \t]*:(?s:.*?)\n)(?:---|\.\.\.)[ \t]*(?:\n|\z)"
        );
        let start = yaml.captures(text).map_or(0, |found| {
            if let Some(keys) = found.get(1) {
                front_matter.push(keys.as_str(), keys.range());
            }
            found.get_match().end()
        });
        let options = Options::ENABLE_TABLES
            | Options::ENABLE_FOOTNOTES
            | Options::ENABLE_STRIKETHROUGH
            | Options::ENABLE_TASKLISTS;
        let mut reader = Reader::default();
        for (event, range) in Parser::new_ext(&text[start..], options).into_offset_iter() {
            reader.event(text, event, start + range.start..start + range.end);
        }
        reader.end_table();
        Self {
            comments: reader.comments,
            blocks: reader.blocks,
            front_matter,
            file,
        }
    }

    pub(super) fn place(&self, prose: &Prose, range: Range<usize>) -> Place {
        self.file.place(prose.source(range))
    }
}

#[derive(Default)]
pub(super) struct Reader {
    blocks: Vec<Block>,
    pub comments: Vec<Comment>,
    pub prose: Prose,
    rows: Vec<Vec<Prose>>,
    pub in_cell: bool,
    /// How many code blocks, code elements and bare addresses are open.
    pub verbatim_depth: usize,
    in_code_block: bool,
    list_depth: usize,
    /// Where each open emphasis or link began, with a link's target.
    open: Vec<(usize, Option<String>)>,
    in_autolink: bool,
}

impl Reader {
    fn event(&mut self, text: &str, event: Event<'_>, source: Range<usize>) {
        match event {
            Event::Start(tag) => self.start(text, tag, source),
            Event::End(tag) => self.end(tag),
            Event::Text(_) if self.in_code_block => {}
            Event::Text(address) if self.in_autolink => self.prose.push_verbatim(&address, source),
            Event::Text(words) => self.text(&words, source),
            Event::Code(code) => {
                let padding = source.len().saturating_sub(code.len()) / 2;
                self.prose
                    .push_verbatim(&code, source.start + padding..source.end);
            }
            Event::FootnoteReference(label) => {
                self.prose.push_verbatim(&format!("[^{label}]"), source)
            }
            Event::SoftBreak | Event::HardBreak => self.prose.push("\n", source),
            Event::InlineHtml(_) => self.html(text, source),
            Event::Rule => self.end_paragraph(),
            _ => {}
        }
    }

    fn start(&mut self, text: &str, tag: Tag<'_>, source: Range<usize>) {
        let here = self.prose.text.len();
        match tag {
            Tag::Emphasis | Tag::Strong => self.open.push((here, None)),
            Tag::Link {
                link_type,
                dest_url,
                ..
            }
            | Tag::Image {
                link_type,
                dest_url,
                ..
            } => {
                self.in_autolink = matches!(link_type, LinkType::Autolink | LinkType::Email);
                self.open.push((here, Some(dest_url.into_string())));
            }
            Tag::Strikethrough => self.prose.struck_out.push(here..here),
            Tag::Table(_) => self.end_table(),
            Tag::TableHead | Tag::TableRow => self.start_row(),
            Tag::TableCell => self.start_cell(source),
            Tag::HtmlBlock => {
                self.end_paragraph();
                self.html(text, source);
            }
            _ => {
                self.end_paragraph();
                self.in_code_block = matches!(tag, Tag::CodeBlock(_));
                self.list_depth += usize::from(tag == Tag::Item);
            }
        }
    }

    fn end(&mut self, tag: TagEnd) {
        match tag {
            TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link | TagEnd::Image => {
                let end = self.prose.text.len();
                match self.open.pop() {
                    Some((start, Some(target))) => {
                        self.prose.links.push((start.min(end)..end, target))
                    }
                    Some((start, None)) => self.prose.emphasised.push(start.min(end)..end),
                    None => {}
                }
                self.in_autolink = false;
            }
            TagEnd::Strikethrough => {
                if let Some(struck) = self.prose.struck_out.last_mut() {
                    struck.end = self.prose.text.len();
                }
            }
            TagEnd::TableHead | TagEnd::TableRow => {}
            TagEnd::TableCell => self.end_cell(),
            TagEnd::Table => self.end_table(),
            TagEnd::Heading(level) => self.end_heading(level as u8),
            _ => {
                self.end_paragraph();
                self.in_code_block = false;
                self.list_depth -= usize::from(tag == TagEnd::Item);
            }
        }
        // An element left open must not hide the rest of the file.
        if matches!(
            tag,
            TagEnd::Paragraph
                | TagEnd::Item
                | TagEnd::TableCell
                | TagEnd::Heading(_)
                | TagEnd::HtmlBlock
        ) {
            self.verbatim_depth = 0;
        }
    }

    pub fn text(&mut self, text: &str, source: Range<usize>) {
        if self.verbatim_depth > 0 {
            self.prose.push_verbatim(text, source);
        } else {
            self.prose.push(text, source);
        }
    }

    pub fn end_heading(&mut self, level: u8) {
        if !self.in_cell {
            self.blocks
                .push(Block::Heading(level, std::mem::take(&mut self.prose)));
        }
    }

    pub fn end_paragraph(&mut self) {
        if self.in_cell {
            self.prose.text.push('\n');
            return;
        }
        let prose = std::mem::take(&mut self.prose);
        if !prose.text.trim().is_empty() {
            let block = if self.list_depth > 0 {
                Block::Item
            } else {
                Block::Paragraph
            };
            self.blocks.push(block(prose));
        }
    }

    pub fn start_row(&mut self) {
        self.end_cell();
        self.end_paragraph();
        self.rows.push(Vec::new());
    }

    pub fn start_cell(&mut self, source: Range<usize>) {
        self.end_cell();
        self.end_paragraph();
        if self.rows.is_empty() {
            self.start_row();
        }
        // An empty cell still has a place.
        self.prose.push("", source.start..source.start);
        self.in_cell = true;
    }

    pub fn end_cell(&mut self) {
        if std::mem::take(&mut self.in_cell)
            && let Some(row) = self.rows.last_mut()
        {
            row.push(std::mem::take(&mut self.prose));
        }
    }

    pub fn end_table(&mut self) {
        self.end_cell();
        self.end_paragraph();
        if !self.rows.is_empty() {
            self.blocks
                .push(Block::Table(std::mem::take(&mut self.rows)));
        }
    }
}
