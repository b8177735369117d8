//! The quantities of a document and the citations near them, by sentence and table row.

use std::ops::Range;

use super::amount::Amount;
use super::markdown::{Block, Document};
use super::marks::{is_beside, is_named_by, marks};
use super::numbers::{Number, numbers, unit_of_column};
use super::prose::{Prose, normalise, pattern};
use super::registry::{self, QuantityId};
use super::table::header_of;

/// All that the `cited-numbers` rule needs of one document. Ranges are bytes of the file.
#[derive(Debug, Default)]
pub struct Claims {
    pub scopes: Vec<Scope>,
    /// What lies between each `<!-- derivation -->` and its `<!-- /derivation -->`, in order.
    pub derivations: Vec<Range<usize>>,
    /// Each `<!-- derivation -->` that is never closed.
    pub left_open: Vec<Range<usize>>,
    /// Each `<!-- /derivation -->` that closes nothing.
    pub never_opened: Vec<Range<usize>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScopeKind {
    Sentence,
    Row,
}

/// The stretch of text within which a citation counts.
#[derive(Debug)]
pub struct Scope {
    pub kind: ScopeKind,
    pub quantities: Vec<Quantity>,
    /// Numbers with no unit and no mark. They need no citation, but one that they have must be right.
    pub counts: Vec<Quantity>,
    pub citations: Vec<Citation>,
}

#[derive(Debug)]
pub struct Quantity {
    pub source: Range<usize>,
    /// As written, with single spaces.
    pub text: String,
    pub amount: Amount,
    pub marked: bool,
    /// The ids in brackets straight after it, which can be meant for nothing else.
    pub attached: Vec<QuantityId>,
}

#[derive(Debug)]
pub struct Citation {
    pub source: Range<usize>,
    pub id: QuantityId,
    pub in_code: bool,
}

impl Claims {
    /// Reads `document`. If it is the registry, the entries themselves are not claims.
    pub fn of(document: &Document, is_registry: bool) -> Self {
        let mut claims = Self::default();
        for block in &document.blocks {
            match block {
                Block::Table(rows)
                    if is_registry && header_of(rows, registry::COLUMNS).is_some() => {}
                Block::Table(rows) => claims
                    .scopes
                    .extend(rows.iter().map(|cells| row(&rows[0], cells))),
                Block::Paragraph(prose) | Block::Item(prose) => {
                    claims.read_sentences(prose, numbers(prose))
                }
                Block::Heading(_, prose) => {
                    let mut numbers = numbers(prose);
                    if pattern!(r"\A[0-9.]+\s+[A-Z][a-z]{2}").is_match(&prose.text) {
                        numbers.retain(|number| number.range.start > 0);
                    }
                    claims.read_sentences(prose, numbers);
                }
            }
        }
        claims
            .scopes
            .retain(|scope| !scope.quantities.is_empty() || !scope.citations.is_empty());
        claims.read_derivations(document);
        claims
    }

    fn read_sentences(&mut self, prose: &Prose, numbers: Vec<Number>) {
        let mut numbers = numbers.into_iter().peekable();
        for sentence in sentences(prose) {
            let mut numbers: Vec<Number> =
                std::iter::from_fn(|| numbers.next_if(|number| number.range.start < sentence.end))
                    .collect();
            let marks = if numbers.is_empty() {
                Vec::new()
            } else {
                marks(prose, sentence.clone())
            };
            numbers.retain(|number| !marks.iter().any(|mark| is_named_by(prose, mark, number)));
            // A mark that leads the sentence, or stands beside no number, marks them all.
            let marks_all = marks.iter().any(|mark| {
                !prose.text[sentence.start..mark.start].contains(char::is_alphanumeric)
                    || !numbers.iter().any(|number| is_beside(prose, mark, number))
            });
            let mut scope = Scope::new(ScopeKind::Sentence);
            for number in numbers {
                let marked = marks_all || marks.iter().any(|mark| is_beside(prose, mark, &number));
                scope.add(prose, number, marked);
            }
            scope.cite(prose, sentence);
            self.scopes.push(scope);
        }
    }

    fn read_derivations(&mut self, document: &Document) {
        let mut open = None;
        for comment in &document.comments {
            match normalise(&comment.text).replace(' ', "").as_str() {
                "derivation" => self.left_open.extend(open.replace(comment.source.clone())),
                "/derivation" => match open.take() {
                    Some(start) => self.derivations.push(start.end..comment.source.start),
                    None => self.never_opened.push(comment.source.clone()),
                },
                _ => {}
            }
        }
        self.left_open.extend(open);
    }
}

/// The sentences, with a lone mark or citation joined to the one that it is for.
fn sentences(prose: &Prose) -> Vec<Range<usize>> {
    let lone_mark = pattern!(r"(?i)\A[\s(\[]*(?:normative|invariant(?: [0-9]+)?)[\s)\].]*\z");
    let trailing_citation = pattern!(r"\A\s*[(\[](?:Q-[0-9]+[a-z]?[,;\s]*)+[)\]]");
    let mut joined: Vec<Range<usize>> = Vec::new();
    for mut sentence in prose.sentences() {
        let is_second = joined.len() == 1;
        if let Some(last) = joined.last_mut() {
            let text = &prose.text[sentence.clone()];
            if lone_mark.is_match(text)
                || is_second && lone_mark.is_match(&prose.text[last.clone()])
            {
                last.end = sentence.end;
                continue;
            }
            sentence.start += trailing_citation.find(text).map_or(0, |found| found.end());
            last.end = sentence.start;
        }
        joined.push(sentence);
    }
    joined
}

fn row(header: &[Prose], cells: &[Prose]) -> Scope {
    let is_header = std::ptr::eq(header, cells);
    let is_marked = cells
        .iter()
        .any(|cell| cell.text.trim() == "⊙" || !marks(cell, 0..cell.text.len()).is_empty());
    let mut scope = Scope::new(ScopeKind::Row);
    for (column, cell) in cells.iter().enumerate() {
        let title = header
            .get(column)
            .filter(|_| !is_header)
            .map_or("", |title| title.text.trim());
        for mut number in numbers(cell) {
            let is_whole_cell = cell.text[number.range.end..]
                .split('(')
                .next()
                .is_some_and(|rest| rest.trim().is_empty());
            if !number.amount.has_unit() {
                let is_index = [
                    "#", "no", "no.", "id", "step", "row", "version", "section", "year",
                ]
                .contains(&&*normalise(title));
                if is_index && !number.dotted
                    || marks(cell, 0..cell.text.len())
                        .iter()
                        .any(|mark| is_named_by(cell, mark, &number))
                {
                    continue;
                }
                if let Some(unit) = unit_of_column(title).filter(|_| is_whole_cell) {
                    number.amount.unit = unit;
                }
            }
            scope.add(cell, number, is_marked);
        }
        scope.cite(cell, 0..cell.text.len());
    }
    scope
}

impl Scope {
    fn new(kind: ScopeKind) -> Self {
        Self {
            kind,
            quantities: Vec::new(),
            counts: Vec::new(),
            citations: Vec::new(),
        }
    }

    fn add(&mut self, prose: &Prose, number: Number, marked: bool) {
        let (before, after) = (
            &prose.text[..number.range.start],
            &prose.text[number.range.end..],
        );
        let has_unit = number.amount.has_unit();
        let brackets = pattern!(
            r"\A(?<noun>\s[a-z]+)?\s*[(\[](?<ids>(?:[Qq]-[0-9]+[a-z]?(?:[,;\s]|and)*)+)[)\]]"
        )
        .captures(after);
        let bracketed = brackets
            .filter(|found| !has_unit || found.name("noun").is_none())
            .and_then(|found| found.name("ids"));
        let equated = || {
            before
                .trim_end()
                .strip_suffix('=')?
                .split_whitespace()
                .next_back()
        };
        let ids = bracketed
            .map(|ids| ids.as_str())
            .or_else(|| equated().filter(|_| !has_unit))
            .unwrap_or_default();
        let quantity = Quantity {
            source: prose.source(number.range.clone()),
            text: prose.text[number.range]
                .split_whitespace()
                .collect::<Vec<_>>()
                .join(" "),
            amount: number.amount,
            marked: marked || number.dotted,
            attached: QuantityId::find_all(ids).map(|(_, id)| id).collect(),
        };
        if has_unit || quantity.marked {
            &mut self.quantities
        } else {
            &mut self.counts
        }
        .push(quantity);
    }

    fn cite(&mut self, prose: &Prose, within: Range<usize>) {
        for (range, id) in QuantityId::find_all(&prose.text[within.clone()]) {
            let range = within.start + range.start..within.start + range.end;
            self.citations.push(Citation {
                in_code: prose.is_verbatim(range.start),
                source: prose.source(range),
                id,
            });
        }
    }
}
