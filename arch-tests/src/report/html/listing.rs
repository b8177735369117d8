//! A path through highlighted source, with what happens at each step written under its line.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use maud::{Markup, PreEscaped, html};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::words::prose;
use crate::diagnostic::{Place, TextFile};
use crate::syntax::{Highlight, highlights};

/// The lines shown on each side of a step.
const CONTEXT: u32 = 2;
/// A gap of up to this many lines is shown, not skipped.
const SHORT_GAP: u32 = 4;
/// Of a longer line, the bytes around the step.
const MAX_LINE: usize = 400;

/// One place on a path.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Stop<'a> {
    pub place: &'a Place,
    pub message: &'a str,
    /// It is the finding itself, and not a step towards it.
    pub is_fault: bool,
}

struct Source<'a> {
    lines: Vec<(usize, &'a str)>,
    highlights: Vec<(Range<usize>, Highlight)>,
}

/// Paths share much of their way, so each stretch is written once, and the page copies it in
/// when a path is opened.
pub(super) struct Listings<'a> {
    sources: BTreeMap<&'a str, Source<'a>>,
    stretches: FxHashMap<Vec<Stop<'a>>, usize>,
}

impl<'a> Listings<'a> {
    pub fn new(files: &'a BTreeMap<Arc<str>, TextFile>) -> Self {
        let sources = files.par_iter().map(|(name, file)| {
            let lines = file.text().split_inclusive('\n').scan(0, |start, line| {
                let start = std::mem::replace(start, *start + line.len());
                Some((start, line.trim_end_matches('\n')))
            });
            let rust = if name.ends_with(".rs") {
                file.text()
            } else {
                ""
            };
            let source = Source {
                lines: lines.collect(),
                highlights: highlights(rust),
            };
            (&**name, source)
        });
        Self {
            sources: sources.collect(),
            stretches: FxHashMap::default(),
        }
    }

    /// Stands in for the listing of `stops`.
    pub fn path(&mut self, stops: &[Stop<'a>]) -> Markup {
        let goes_on = |a: &Stop<'_>, b: &Stop<'_>| {
            a.place.file == b.place.file && a.place.line <= b.place.line
        };
        let numbers = stops.chunk_by(goes_on).map(|stretch| {
            let next = self.stretches.len();
            self.stretches
                .entry(stretch.to_vec())
                .or_insert(next)
                .to_string()
        });
        html! { div.path data-listings=(numbers.collect::<Vec<_>>().join(" ")) {} }
    }

    /// Every stretch that [`Self::path`] has stood in for.
    pub fn templates(&self) -> Markup {
        let mut stretches: Vec<_> = self.stretches.iter().collect();
        stretches.sort_by_key(|&(_, number)| number);
        let templates = stretches.into_par_iter().map(|(stops, number)| {
            html! { template id={ "listing-" (number) } { (self.listing(stops)) } }.into_string()
        });
        PreEscaped(templates.collect())
    }

    fn listing(&self, stops: &[Stop<'_>]) -> Markup {
        let first = stops[0].place;
        // A file may have changed since it was analysed. A place always has its own line.
        let source = self.sources.get(&*first.file).filter(|source| {
            let is_current = |place: &Place| {
                source
                    .line(place.line)
                    .is_some_and(|it| it.1 == &*place.source)
            };
            stops.iter().all(|stop| is_current(stop.place))
        });
        let mut numbers: Vec<u32> = Vec::new();
        for Stop { place, .. } in stops {
            let (start, shown) = (place.line.saturating_sub(CONTEXT), numbers.last().copied());
            let start = shown
                .filter(|it| start <= it + SHORT_GAP + 1)
                .map_or(start, |it| it + 1);
            let exists =
                |&number: &u32| source.map_or(number == place.line, |it| it.line(number).is_some());
            numbers.extend((start..=place.line + CONTEXT).filter(exists));
        }
        html! {
            figure.listing.wraps[!first.file.ends_with(".rs")] {
                figcaption { (first.file) }
                div.lines { div {
                    @for (index, &number) in numbers.iter().enumerate() {
                        @if index > 0 && numbers[index - 1] + 1 < number { div.gap {} }
                        (line(source, number, &stops.iter().filter(|it| it.place.line == number).collect::<Vec<_>>()))
                    }
                } }
            }
        }
    }
}

impl Source<'_> {
    /// With the offset of its start.
    fn line(&self, number: u32) -> Option<(usize, &str)> {
        self.lines.get((number as usize).checked_sub(1)?).copied()
    }

    /// The classes in `bytes` of the file, counted from its start.
    fn highlights_in(
        &self,
        bytes: Range<usize>,
    ) -> impl Iterator<Item = (Range<usize>, Highlight)> {
        let first = self
            .highlights
            .partition_point(|(range, _)| range.end <= bytes.start);
        let inside = self.highlights[first..]
            .iter()
            .take_while(move |(range, _)| range.start < bytes.end);
        inside.map(move |(range, class)| {
            (
                range.start.saturating_sub(bytes.start)..range.end - bytes.start,
                *class,
            )
        })
    }
}

fn line(source: Option<&Source<'_>>, number: u32, stops: &[&Stop<'_>]) -> Markup {
    let own = || {
        stops
            .first()
            .map_or((0, ""), |stop| (0, &*stop.place.source))
    };
    let (offset, text) = source.and_then(|it| it.line(number)).unwrap_or_else(own);
    let marks: Vec<Range<usize>> = stops.iter().map(|stop| stop.place.byte_range()).collect();
    let focus = marks
        .first()
        .filter(|_| text.len() > MAX_LINE)
        .map_or(0, |it| it.start);
    let start = text.floor_char_boundary(focus.saturating_sub(MAX_LINE / 4));
    let end = text.floor_char_boundary(start + MAX_LINE);
    let classes = source
        .into_iter()
        .flat_map(|it| it.highlights_in(offset..offset + end));
    let classes: Vec<_> = classes.collect();
    let ranges = marks.iter().chain(classes.iter().map(|(range, _)| range));
    let cuts = ranges
        .flat_map(|range| [range.start, range.end])
        .chain([start, end]);
    let mut cuts: Vec<usize> = cuts.map(|cut| cut.clamp(start, end)).collect();
    cuts.sort_unstable();
    cuts.dedup();
    let piece = |range: Range<usize>| {
        let class = classes.iter().find(|(it, _)| it.contains(&range.start));
        let class = class.map(|&(_, class)| class_name(class));
        html! {
            @if marks.iter().any(|mark| mark.contains(&range.start)) {
                mark class=[class] { (text[range]) }
            } @else if let Some(class) = class {
                i class=(class) { (text[range]) }
            } @else { (text[range]) }
        }
    };
    html! {
        div.line.step[!stops.is_empty()].fault[stops.iter().any(|stop| stop.is_fault)] data-line=(number) {
            code {
                @if start > 0 { "…" }
                @for cut in cuts.windows(2) { (piece(cut[0]..cut[1])) }
                @if end < text.len() { "…" }
            }
        }
        @for stop in stops {
            @let indent = text.len() - text.trim_start().len();
            div.note.fault[stop.is_fault] style={ "--indent:" (indent.min(24)) } {
                span { (prose(stop.message)) }
            }
        }
    }
}

fn class_name(class: Highlight) -> &'static str {
    match class {
        Highlight::Keyword => "k",
        Highlight::Type => "t",
        Highlight::Function => "f",
        Highlight::Macro => "m",
        Highlight::String => "s",
        Highlight::Number => "n",
        Highlight::Comment => "c",
    }
}
