//! Decision records, one or several to a file: plain text, MADR or adr-tools.

use std::ops::Range;

use super::markdown::{Block, Document};
use super::prose::{Prose, normalise, pattern};
use super::record_links::{Link, RecordId, Relation, links, list_heading, listed};
use crate::diagnostic::Place;

#[derive(Clone, Debug)]
pub struct Record {
    pub id: RecordId,
    pub title: String,
    pub place: Place,
    /// In lower case.
    pub status: Option<String>,
    pub superseded_by: Option<RecordId>,
    pub links: Vec<Link>,
    /// The heading of its *Enforcement* or *Confirmation* section.
    pub enforcement: Option<Place>,
}

impl Record {
    pub fn is_accepted(&self) -> bool {
        self.status.as_deref() == Some("accepted")
    }

    pub fn is_superseded(&self) -> bool {
        self.status.as_deref() == Some("superseded")
    }

    fn supersede(&mut self, by: RecordId) {
        self.superseded_by.get_or_insert(by);
        self.status = Some("superseded".to_owned());
    }
}

/// A set of records, in the order of their ids.
#[derive(Clone, Debug, Default)]
pub struct Records(Vec<Record>);

impl Records {
    pub fn of<'a>(documents: impl IntoIterator<Item = &'a Document>) -> Self {
        let mut records: Vec<Record> = documents.into_iter().flat_map(read).collect();
        records.sort_by_key(|record| record.id);
        let mut records = Self(records);
        for (old, new, _) in records.successions() {
            let first = records.0.partition_point(|record| record.id < old);
            let same_id = records.0[first..]
                .iter_mut()
                .take_while(|record| record.id == old);
            same_id.for_each(|record| record.supersede(new));
        }
        records
    }

    pub fn all(&self) -> &[Record] {
        &self.0
    }

    pub fn get(&self, id: RecordId) -> Option<&Record> {
        self.0
            .get(self.0.partition_point(|record| record.id < id))
            .filter(|record| record.id == id)
    }

    /// Each record that is superseded, its successor, and where that is said. A record's own
    /// word comes first. A mere proposal supersedes nothing.
    pub fn successions(&self) -> Vec<(RecordId, RecordId, Place)> {
        let said = |relation| {
            self.0.iter().flat_map(move |record| {
                record
                    .links
                    .iter()
                    .filter(move |link| link.relation == relation)
                    .map(move |link| (record, link))
            })
        };
        let by_old =
            said(Relation::SupersededBy).map(|(old, link)| (old.id, link.to, link.place.clone()));
        let by_new =
            said(Relation::Supersedes).filter(|(new, _)| new.is_accepted() || new.is_superseded());
        by_old
            .chain(by_new.map(|(new, link)| (link.to, new.id, link.place.clone())))
            .collect()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Heading(u8),
    Plain,
    Item,
}

/// A line of prose, a heading or a table cell.
struct Line<'a> {
    prose: &'a Prose,
    range: Range<usize>,
    style: Style,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Section {
    /// Before the first section, where the metadata is.
    Header,
    Status,
    Context,
    Enforcement,
    Other,
}

impl Line<'_> {
    fn text(&self) -> &str {
        &self.prose.text[self.range.clone()]
    }

    /// The section that this line starts. Without Markdown marks, only a usual name starts one.
    fn section(&self) -> Option<Section> {
        let names = pattern!(
            r"(?i)\A[^A-Za-z]{0,8}(?:(?<status>status)|(?<context>context)|(?<enforcement>enforcement|confirmation)|decision|consequences|alternatives)(?<rest>.*)"
        );
        let is_heading = matches!(self.style, Style::Heading(_));
        let Some(found) = names.captures(self.text()) else {
            return is_heading.then_some(Section::Other);
        };
        let rest = found["rest"].trim();
        let is_alone =
            rest.is_empty() || rest == ":" || rest == "." && !self.prose.emphasised.is_empty();
        let is_qualified = rest.len() < 40
            && !rest.ends_with('.')
            && ["(", "and ", "& ", "/"]
                .iter()
                .any(|start| rest.starts_with(start));
        // "Confirmation emails" is a subject, and "Enforcement plan" is the section.
        let is_plan = is_heading
            && pattern!(
                r"(?i)\A(?:plan|checks?|items|mechanisms?|rules|strategy|of this|in ci|[—–-] )"
            )
            .is_match(rest);
        let is_label = rest.starts_with(':')
            || rest.starts_with(['.', '—', '–'])
                && self
                    .prose
                    .emphasised
                    .iter()
                    .any(|range| range.start == self.range.start);
        // A word that a wrapped sentence leaves alone on a line has no capital.
        let is_title =
            is_heading || self.range.start == 0 || !self.text().starts_with(char::is_lowercase);
        match () {
            () if !is_title => None,
            () if found.name("status").is_some() && is_alone => Some(Section::Status),
            () if found.name("status").is_some() => {
                (is_heading && !is_label).then_some(Section::Other)
            }
            () if found.name("enforcement").is_some()
                && (is_alone || is_qualified || is_label || is_plan) =>
            {
                Some(Section::Enforcement)
            }
            () if found.name("context").is_some() && (is_alone || is_qualified) => {
                Some(Section::Context)
            }
            () => (is_heading || is_alone).then_some(Section::Other),
        }
    }

    /// What follows `Status:` on this line.
    fn stated_status(&self) -> Option<&str> {
        let found =
            pattern!(r"(?i)(?:\A|[·|•;,]|\s\s)[^A-Za-z0-9]{0,4}status\s*(?::|\s[-–—]\s|\t)\s*(.+)")
                .captures(self.text())?;
        Some(found.get(1)?.as_str())
    }

    /// Such as `2024-02-01 Accepted`, a line of a record's history.
    fn is_dated_status(&self) -> bool {
        self.text().contains(|c: char| c.is_ascii_digit())
            && pattern!(r"(?i)\A\P{L}*(?:accepted|rejected|withdrawn)(?: on)?\P{L}*\z")
                .is_match(self.text())
    }

    fn is_field(&self) -> bool {
        pattern!(r"(?i)\A(?:[a-z][a-z() _-]{0,24}:|[·|]|amends|depends|super[sc]ede)")
            .is_match(self.text())
    }

    /// Such as "Amended by 3", which adr-tools writes beside the status.
    fn is_back_link(&self) -> bool {
        pattern!(r"(?i)\A(?:(?:amend|clarifi|extend|refin|updat)ed by|clarifies|extends|relates to|see also)\s").is_match(self.text())
    }

    /// The id and title, if this line starts like `ADR-7: Title`.
    fn titled(&self) -> Option<(RecordId, &str)> {
        let found =
            pattern!(r"(?is)\A\[?adr[-‑–_ ]?([0-9]+)\]?(?:\z|\s*[:.—–·-]+\s+|\s*[:—]|\s+)(.*)")
                .captures(self.text())?;
        Some((RecordId::parse(&found[1])?, found.get(2)?.as_str()))
    }
}

fn lines<'a>(document: &'a Document, fields: &'a [(usize, Prose)]) -> Vec<Line<'a>> {
    let split = |prose: &'a Prose, style| {
        prose.lines().map(move |range| Line {
            prose,
            range,
            style,
        })
    };
    let mut fields = fields.iter().peekable();
    let mut lines = Vec::new();
    for (index, block) in document.blocks.iter().enumerate() {
        match block {
            Block::Heading(level, prose) => lines.extend(split(prose, Style::Heading(*level))),
            Block::Paragraph(prose) => lines.extend(split(prose, Style::Plain)),
            Block::Item(prose) => lines.extend(split(prose, Style::Item)),
            Block::Table(_) => {
                while let Some((_, field)) = fields.next_if(|(table, _)| *table == index) {
                    lines.extend(split(field, Style::Item));
                }
            }
        }
    }
    lines
}

/// The metadata that tables hold, down or across, as `Key: value` lines, by the index of the table.
fn table_fields(document: &Document) -> Vec<(usize, Prose)> {
    let mut fields = Vec::new();
    for (index, block) in document.blocks.iter().enumerate() {
        let Block::Table(rows) = block else { continue };
        let down = rows.iter().filter_map(|row| {
            if let [key, value] = &row[..] {
                Some((key, value))
            } else {
                None
            }
        });
        let across = if let [keys, values] = &rows[..] {
            keys.iter().zip(values).collect()
        } else {
            Vec::new()
        };
        let is_down = rows.len() != 2
            || rows[0].len() == 2
                && !rows[0].iter().all(|cell| {
                    pattern!(r"(?i)\A(?:status|date|deciders?|owner|amends|depends[- ]on|supersedes|superseded[- ]by)\z").is_match(cell.text.trim())
                });
        for (key, value) in if is_down { down.collect() } else { across } {
            let mut field = Prose::default();
            field.push(
                &format!("{}: ", key.text.trim().trim_end_matches(':')),
                key.source(0..key.text.len()),
            );
            let shift = field.text.len();
            field.push(&value.text, value.source(0..value.text.len()));
            let shifted = |range: &Range<usize>| range.start + shift..range.end + shift;
            field.struck_out = value.struck_out.iter().map(shifted).collect();
            field.links = value
                .links
                .iter()
                .map(|(text, target)| (shifted(text), target.clone()))
                .collect();
            fields.push((index, field));
        }
    }
    fields
}

/// Where a record starts.
struct Start<'a> {
    line: usize,
    id: RecordId,
    title: &'a str,
    /// That of its heading.
    level: Option<u8>,
}

fn starts<'a>(document: &Document, lines: &'a [Line<'a>]) -> Vec<Start<'a>> {
    let first_heading = lines
        .iter()
        .position(|line| matches!(line.style, Style::Heading(_)));
    let mut starts: Vec<Start<'a>> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let Some((id, title)) = line.titled() else {
            continue;
        };
        let following = || {
            lines[index + 1..]
                .iter()
                .take_while(|line| line.titled().is_none())
        };
        let after_fields = following().find(|line| {
            line.stated_status().is_some() || !line.is_field() || line.section().is_some()
        });
        let has_own_status = after_fields.is_some_and(|line| {
            line.stated_status().is_some() || line.section() == Some(Section::Status)
        });
        let opens_record = has_own_status
            || after_fields.is_some_and(|line| line.section() == Some(Section::Context));
        let is_first_or_plain = starts.last().is_none_or(|start| start.level.is_none());
        let (is_record, level) = match line.style {
            Style::Heading(level) => {
                let outer = starts.last().map_or_else(
                    || named_by_file(document, lines).and_then(|start| start.level),
                    |start| start.level,
                );
                let has_sections = || {
                    following().any(|line| {
                        line.section()
                            .is_some_and(|section| section != Section::Other)
                            || line.stated_status().is_some()
                    })
                };
                let is_nested = outer.is_some_and(|outer| level > outer);
                (
                    first_heading == Some(index) && level == 1
                        || if is_nested {
                            opens_record
                        } else {
                            has_sections()
                        },
                    Some(level),
                )
            }
            Style::Plain => (
                // "ADR-9 replaced this record" is a sentence.
                has_own_status
                    || opens_record && is_first_or_plain && !title.starts_with(char::is_lowercase)
                    || index == 0 && RecordId::parse(document.file.name()) == Some(id),
                None,
            ),
            Style::Item => (false, None),
        };
        if is_record {
            starts.push(Start {
                line: index,
                id,
                title,
                level,
            });
        }
    }
    if starts.is_empty() {
        starts.extend(named_by_file(document, lines));
    }
    starts
}

/// The file as one record, numbered by its name or, as adr-tools does, by a title such as `7. Title`.
fn named_by_file<'a>(document: &Document, lines: &'a [Line<'a>]) -> Option<Start<'a>> {
    let heading = lines.iter().position(|line| {
        matches!(line.style, Style::Heading(_)) && line.section() == Some(Section::Other)
    });
    let line = heading
        .filter(|&heading| lines[..heading].iter().all(|line| line.section().is_none()))
        .unwrap_or(0);
    let text = lines.get(line).map_or("", Line::text);
    let numbered = pattern!(r"\A([0-9]+)(?:[.:]|\s[-–—])\s+(.*)").captures(text);
    let by_title = || {
        let has_status = lines
            .iter()
            .any(|line| line.section() == Some(Section::Status) || line.stated_status().is_some());
        RecordId::parse(&numbered.as_ref().filter(|_| has_status)?[1])
    };
    let id = RecordId::parse(document.file.name()).or_else(by_title)?;
    let title = numbered
        .and_then(|found| found.get(2))
        .map_or(text, |title| title.as_str());
    let level = lines.get(line).and_then(|line| {
        if let Style::Heading(level) = line.style {
            Some(level)
        } else {
            None
        }
    });
    Some(Start {
        line,
        id,
        title,
        level,
    })
}

fn read(document: &Document) -> Vec<Record> {
    let fields = table_fields(document);
    let lines = lines(document, &fields);
    let starts = starts(document, &lines);
    let front_matter = &document.front_matter;
    let front_matter: Vec<Line<'_>> = front_matter
        .lines()
        .map(|range| Line {
            prose: front_matter,
            range,
            style: Style::Item,
        })
        .filter(|line| line.is_field() && starts.len() == 1)
        .collect();
    let records = starts.iter().enumerate().map(|(index, start)| {
        let end = starts.get(index + 1).map_or(lines.len(), |next| next.line);
        let place = lines.get(start.line).map_or_else(
            || document.file.place(0..0),
            |line| document.place(line.prose, line.range.clone()),
        );
        let mut record = Record {
            id: start.id,
            title: start.title.trim().to_owned(),
            place,
            status: None,
            superseded_by: None,
            links: Vec::new(),
            enforcement: None,
        };
        read_body(document, &mut record, &front_matter);
        read_body(
            document,
            &mut record,
            lines.get(start.line + 1..end).unwrap_or_default(),
        );
        record
    });
    records.collect()
}

fn read_body(document: &Document, record: &mut Record, lines: &[Line<'_>]) {
    let mut section = Section::Header;
    let mut field_paragraph = None;
    let mut open_list = None;
    for line in lines {
        match open_list.filter(|_| line.style == Style::Item && !line.is_field()) {
            Some(relation) => record.links.extend(listed(
                document,
                line.prose,
                line.range.start,
                relation,
                false,
            )),
            None => open_list = list_heading(line.text()),
        }
        if let Some(next) = line.section() {
            // Some records keep their fields under a heading of their own.
            section = if normalise(line.text()) == "metadata" {
                Section::Header
            } else {
                next
            };
            if next == Section::Enforcement && record.enforcement.is_none() {
                record.enforcement = Some(document.place(line.prose, line.range.clone()));
            }
            continue;
        }
        if section == Section::Header && line.is_field() {
            field_paragraph = Some(line.prose);
        }
        let is_heading = matches!(line.style, Style::Heading(_));
        let in_fields = section == Section::Header
            && field_paragraph.is_some_and(|prose| std::ptr::eq(prose, line.prose));
        let is_metadata = section == Section::Status || in_fields || is_heading;
        let links = links(document, line.prose, line.range.clone(), is_metadata);
        let is_only_link = links
            .first()
            .is_some_and(|link| link.relation != Relation::SupersededBy)
            && line.is_field()
            || line.is_back_link();
        let stated = line
            .stated_status()
            .filter(|_| is_metadata || section == Section::Header);
        if record.status.is_none() {
            record.status = stated
                .or((section == Section::Status && !is_only_link).then(|| line.text()))
                .and_then(|text| {
                    status(
                        &line
                            .prose
                            .standing(line.range.end - text.len()..line.range.end),
                    )
                });
        } else if section == Section::Status
            && matches!(record.status.as_deref(), Some("proposed" | "draft"))
            && line.is_dated_status()
        {
            record.status = status(&line.prose.standing(line.range.clone()));
        }
        record.links.extend(links);
    }
}

/// The status that `text` starts with, without the date or remark that follows it.
fn status(text: &str) -> Option<String> {
    let words = pattern!(r"\A[^\p{L}{]*([\p{L} ]+)").captures(text)?;
    let words = normalise(&words[1]).replace("superceded", "superseded");
    let usual = [
        "accepted",
        "superseded",
        "proposed",
        "rejected",
        "deprecated",
        "draft",
        "withdrawn",
    ];
    let first = words
        .split(' ')
        .next()
        .filter(|first| usual.contains(first));
    Some(first.map_or_else(|| words.clone(), str::to_owned))
}
