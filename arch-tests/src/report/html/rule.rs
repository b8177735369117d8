//! The page of one rule: its findings, its graph, and the evidence for its verdict.

use maud::{Markup, html};

use super::diagram::{Arrows, Label, diagram};
use super::listing::{Listings, Stop};
use super::words::{address, badge, finding_address, link, prose, standing, word};
use crate::diagnostic::count;
use crate::graph::{Arrow, Picture, Resolution};
use crate::mutate::Trials;
use crate::report::{mutants, wording};
use crate::rules::{Finding, Matched, Step};
use crate::run::{RuleResult, Survey};

/// How many matches of a selector, and how many paths that hold, a page lists.
const SHOWN: usize = 50;
/// Up to this many findings of a rule start open.
const FEW: usize = 3;
/// More than this many are folded by file.
const MANY: usize = 20;

pub(super) fn rule<'a>(
    result: &'a RuleResult,
    graph: &Markup,
    listings: &mut Listings<'a>,
) -> Markup {
    let outcome = &result.outcome;
    let graph_address = address("graph", &result.id);
    html! {
        article.page id=(address("rule", &result.id)) {
            header {
                h1 tabindex="-1" { (badge(standing(result))) (result.id) }
                p.facts {
                    code { (result.kind) }
                    @for adr in &result.adr { span.chip { (adr) } }
                    @if outcome.findings.len() > 1 { a href={ "#" (graph_address) } { "To the graph" } }
                }
                @if let Some(why) = &result.why { p.why { (prose(why)) } }
                p.quiet { (prose(result.about)) }
                p.quiet { "Checked: " (prose(&wording::checked(result))) }
                @for note in &outcome.notes { p.remark { b { "Note" } (prose(note)) } }
                @for signed in &result.sign_offs {
                    p.remark { b { "Signed off" } "by " (signed.by) ": " (prose(&signed.confirms)) }
                }
            }
            (findings(result, listings))
            section id=(graph_address) { h2 tabindex="-1" { "Graph" } (graph) }
            (excused(result, listings))
            (evidence(result, listings))
            @if let Some(trials) = &result.trials { (mutants(trials)) }
        }
    }
}

fn findings<'a>(result: &'a RuleResult, listings: &mut Listings<'a>) -> Markup {
    let all: Vec<(usize, &Finding)> = result.outcome.findings.iter().enumerate().collect();
    let mut list = |some: &[(usize, &'a Finding)]| {
        html! {
            @for &(index, it) in some {
                @let label = if result.is_for_a_person(it) { "open" } else { word(it.verdict) };
                details.finding id=(finding_address(&result.id, index)) open[all.len() <= FEW] {
                    (finding(label, it, listings))
                }
            }
        }
    };
    html! {
        @if !all.is_empty() { (heading("Findings", all.len())) }
        @if all.len() <= MANY { (list(&all)) } @else {
            @for in_file in all.chunk_by(|a, b| a.1.place.file == b.1.place.file) {
                details.file {
                    summary {
                        span.message { code { (in_file[0].1.place.file) } }
                        span.place { (count(in_file.len(), "finding")) }
                    }
                    (list(in_file))
                }
            }
        }
    }
}

fn heading(title: &str, number: usize) -> Markup {
    html! { h2 { (title) span.count { (number) } } }
}

fn stops(steps: &[Step]) -> Vec<Stop<'_>> {
    let stops = steps.iter().map(|step| Stop {
        place: &step.place,
        message: &step.message,
        is_fault: false,
    });
    stops.collect()
}

fn finding<'a>(label: &str, finding: &'a Finding, listings: &mut Listings<'a>) -> Markup {
    let stops = wording::path(finding).map(|(place, message)| Stop {
        place,
        message,
        is_fault: *place == finding.place,
    });
    let stops: Vec<Stop<'_>> = stops.collect();
    html! {
        summary data-terms={ (finding.item) " " (finding.target) } {
            (badge(label))
            span.message { (prose(&finding.message)) }
            span.place { (finding.place.file) ":" (finding.place.line) }
        }
        (listings.path(&stops))
        @if let Some(output) = &finding.output { pre { (output) } }
        @if let Some(help) = &finding.help { p.remark { b { "Help" } (prose(help)) } }
    }
}

fn excused<'a>(result: &'a RuleResult, listings: &mut Listings<'a>) -> Markup {
    let (counted, waived) = (result.outcome.findings.len(), result.waived.len());
    let id = |index: usize| finding_address(&result.id, counted + index);
    html! {
        @if waived + result.baselined.len() > 0 { (heading("Excused", waived + result.baselined.len())) }
        @for (index, it) in result.waived.iter().enumerate() {
            details.finding id=(id(index)) {
                (finding("waived", &it.finding, listings))
                p.remark { b { "Reason" } (prose(&it.reason)) }
            }
        }
        @for (index, it) in result.baselined.iter().enumerate() {
            details.finding id=(id(waived + index)) { (finding("baseline", it, listings)) }
        }
    }
}

fn evidence<'a>(result: &'a RuleResult, listings: &mut Listings<'a>) -> Markup {
    let (witnesses, matches) = (&result.outcome.witnesses, &result.outcome.matches);
    html! {
        @if !witnesses.is_empty() { (heading("Evidence", witnesses.len())) }
        @for witness in witnesses.iter().take(SHOWN) {
            details.witness {
                summary { (badge("holds")) span.message { (prose(&witness.message)) } }
                (listings.path(&stops(&witness.trace)))
            }
        }
        (more(witnesses.len()))
        @if !matches.is_empty() { h2 { "What the rule names" } }
        @for matched in matches { (selector(matched)) }
    }
}

fn selector(matched: &Matched) -> Markup {
    html! {
        details {
            summary {
                span.message { code { (matched.key) " = \"" (matched.selector) "\"" } }
                span.place { "matches " (matched.items.len()) }
            }
            ul.rows {
                @for item in matched.items.iter().take(SHOWN) {
                    li {
                        span.message { code { (item.path) } }
                        @if let Some(place) = &item.place { span.place { (place.file) ":" (place.line) } }
                    }
                }
            }
            (more(matched.items.len()))
        }
    }
}

fn more(total: usize) -> Markup {
    html! {
        @if total > SHOWN {
            p.quiet.more { "And " (total - SHOWN) " more, which " code { "arch-tests explain --all" } " lists." }
        }
    }
}

fn mutants(trials: &Trials) -> Markup {
    html! {
        (heading("Mutants", trials.mutants.len()))
        @for line in mutants::summary(trials) { p.quiet { (prose(&line)) } }
        ul.rows.card {
            @for trial in &trials.mutants {
                li {
                    (badge(if trial.caught { "caught" } else { "survived" }))
                    span.message { (prose(&trial.description)) }
                    span.place { (trial.place.file) ":" (trial.place.line) }
                }
            }
        }
    }
}

/// The calls or uses that a source rule is about. For any other, its records and the files it read.
pub(super) fn graph(result: &RuleResult, survey: &Survey<'_>) -> Markup {
    let Some(picture) = survey.pictures.get(&*result.id) else {
        return diagram(&sources_of(result), Arrows::Links, |name| Label {
            name: name.to_owned(),
            ..Label::default()
        });
    };
    let is_function = |path: &str| survey.functions.iter().any(|it| it.path == path);
    let of_uses = ["never-uses", "never-holds", "layers", "no-cycles"].contains(&result.kind);
    let arrows = if of_uses { Arrows::Uses } else { Arrows::Calls };
    diagram(picture, arrows, |path| Label {
        link: if survey.modules.contains_key(path) && of_uses {
            Some(link("module", path))
        } else {
            is_function(path).then(|| link("fn", path))
        },
        ..Label::of_path(path)
    })
}

fn sources_of(result: &RuleResult) -> Picture {
    let mut picture = Picture::default();
    let mut connect = |from: &str, to: &str, offends: bool| {
        picture
            .boxes
            .extend([from, to].map(|name| (name.to_owned(), false)));
        let arrow = Arrow {
            count: 1,
            resolution: Resolution::Exact,
            offends,
        };
        picture
            .arrows
            .insert((from.to_owned(), to.to_owned()), arrow);
    };
    for adr in &result.adr {
        connect(adr, &result.id, false);
    }
    for item in result.outcome.matches.iter().flat_map(|it| &it.items) {
        connect(&result.id, &item.path, false);
    }
    for finding in &result.outcome.findings {
        connect(&result.id, &finding.place.file, true);
    }
    picture.boxes.insert(result.id.clone(), true);
    picture
}
