//! The ids of decision records, and the links by which one record names another.

use std::fmt;
use std::ops::Range;

use super::markdown::Document;
use super::prose::{Prose, pattern};
use crate::diagnostic::Place;

/// `ADR-7`, `ADR-007` and `0007-title.md` are one id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RecordId(u64);

impl RecordId {
    /// Reads an id or a record's file name.
    pub fn parse(text: &str) -> Option<Self> {
        let name = text
            .split('#')
            .find(|part| !part.is_empty())?
            .rsplit('/')
            .next()?;
        let found =
            pattern!(r"(?i)\A(?:adr[-‑–_ ]?)?([0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]+)(?:\z|[-_. :])")
                .captures(name.trim())?;
        found[1].replace('-', "").parse().ok().map(Self)
    }
}

impl fmt::Display for RecordId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ADR-{:03}", self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Amends,
    DependsOn,
    SupersededBy,
    Supersedes,
}

impl fmt::Display for Relation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Amends => "amends",
            Self::DependsOn => "depends on",
            Self::SupersededBy => "is superseded by",
            Self::Supersedes => "supersedes",
        })
    }
}

#[derive(Clone, Debug)]
pub struct Link {
    pub relation: Relation,
    pub to: RecordId,
    pub place: Place,
}

/// The links on one `line`. Among a record's metadata they may stand anywhere outside brackets.
/// In its body, only a line that starts with one counts, and there "depends on 3" is not one.
pub(super) fn links(
    document: &Document,
    prose: &Prose,
    line: Range<usize>,
    is_metadata: bool,
) -> Vec<Link> {
    let keywords = pattern!(
        r"(?i-u)\b(?<partly>part(?:ial)?ly\s)?(?:(?<amends>amends)|(?<depends>depends[-_ ]?on)|(?<by>super[sc]eded[-_ ]?by)|super[sc]edes)\b(?<colon>\s*:)?"
    );
    let text = &prose.text[line.clone()];
    let mut links = Vec::new();
    for found in keywords.captures_iter(text) {
        let keyword = found.get_match();
        let before = &text[..keyword.start()];
        // "Accepted (amends 3)" is a link; a keyword further inside a remark is not.
        let in_remark = before
            .rsplit(')')
            .next()
            .and_then(|open| open.split_once('('))
            .is_some_and(|(_, remark)| {
                !remark
                    .rsplit([';', ','])
                    .next()
                    .unwrap_or_default()
                    .trim()
                    .is_empty()
            });
        if in_remark || !is_metadata && links.is_empty() && !before.is_empty() {
            continue;
        }
        let has = |group| found.name(group).is_some();
        let relation = relation(&found);
        if has("partly") && matches!(relation, Relation::SupersededBy | Relation::Supersedes) {
            continue;
        }
        let takes_bare_numbers = is_metadata || has("colon") || keyword.as_str().contains('-');
        let offset = line.start + keyword.end();
        links.extend(listed(
            document,
            prose,
            offset,
            relation,
            takes_bare_numbers,
        ));
    }
    links
}

/// The relation that a line such as `Depends on:` gives to the list below it.
pub(super) fn list_heading(line: &str) -> Option<Relation> {
    let found = pattern!(
        r"(?i-u)\A(?:(?<amends>amends)|(?<depends>depends[-_ ]?on)|(?<by>super[sc]eded[-_ ]?by)|super[sc]edes):?\z"
    )
    .captures(line)?;
    Some(relation(&found))
}

fn relation(keyword: &regex::Captures<'_>) -> Relation {
    let has = |group| keyword.name(group).is_some();
    match () {
        () if has("depends") => Relation::DependsOn,
        () if has("amends") => Relation::Amends,
        () if has("by") => Relation::SupersededBy,
        () => Relation::Supersedes,
    }
}

/// A link for each id in the run that starts at `offset`.
pub(super) fn listed(
    document: &Document,
    prose: &Prose,
    mut offset: usize,
    relation: Relation,
    takes_bare_numbers: bool,
) -> Vec<Link> {
    let mut links = Vec::new();
    while let Some((range, to)) = next_id(prose, offset, takes_bare_numbers) {
        offset = range.end;
        links.push(Link {
            relation,
            to,
            place: document.place(prose, range),
        });
    }
    links
}

/// The next id of a list such as `026 (the token), ADR-22 and [3. Title](0003-title.md)`.
fn next_id(
    prose: &Prose,
    offset: usize,
    takes_bare_numbers: bool,
) -> Option<(Range<usize>, RecordId)> {
    let separators = pattern!(r#"\A(?:[\s,&/"'\[\]-]|and\s|\([^()]*\))*"#);
    let start = offset + separators.find(&prose.text[offset..])?.end();
    let rest = &prose.text[start..];
    if let Some((text, target)) = prose.links.iter().find(|(text, _)| text.contains(&start)) {
        let is_local = !target.contains("://") && !target.starts_with('#');
        let by_target = || RecordId::parse(target).filter(|_| is_local);
        return Some((
            text.clone(),
            RecordId::parse(&prose.text[text.clone()]).or_else(by_target)?,
        ));
    }
    let found = pattern!(r"(?i)\A(?<prefix>adrs?[-‑–_ ]?|#)?(?<number>[0-9]+)(?<tail>-[0-9]{2}-[0-9]|[-_][a-z][a-z0-9_.-]*|(?-u:\b))").captures(rest)?;
    let is_date = found["tail"].ends_with(|c: char| c.is_ascii_digit())
        && !found["tail"].contains(char::is_alphabetic);
    let is_plain = found.name("prefix").is_none() && !found["number"].starts_with('0');
    if is_date || is_plain && !takes_bare_numbers {
        return None;
    }
    Some((
        start..start + found.get_match().end(),
        RecordId::parse(&found["number"])?,
    ))
}
