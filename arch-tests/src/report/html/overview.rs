//! The first page, with the verdicts by decision record, and the list of pages beside it.

use maud::{Markup, html};

use super::modules;
use super::words::{address, badge, link, prose, standing};
use crate::config::Rule;
use crate::diagnostic::count;
use crate::documents::RecordId;
use crate::report::{checklist, wording};
use crate::run::{Checklist, Section, Stage, Survey};

pub(super) fn navigation(checklist: &Checklist<'_>, survey: &Survey<'_>) -> Markup {
    html! {
        nav aria-label="Pages" {
            a href="#overview" { "Overview" }
            @if let Some(top) = modules::top(&survey.modules) {
                a #to-modules href=(link("module", top)) { "Modules" }
            }
            @for section in checklist.sections.iter().filter(|it| !it.rules.is_empty()) {
                h2 { (section.id.as_deref().unwrap_or(unrecorded(checklist))) }
                @for result in &section.rules {
                    a href=(link("rule", &result.id)) {
                        span class={ "sign " (standing(result)) } role="img" aria-label=(standing(result)) {}
                        span.message { (result.id) }
                        @if !result.outcome.findings.is_empty() { span.count { (result.outcome.findings.len()) } }
                    }
                }
            }
        }
    }
}

fn unrecorded(checklist: &Checklist<'_>) -> &'static str {
    if checklist.sections.len() == 1 {
        "Rules"
    } else {
        "Other rules"
    }
}

pub(super) fn overview(checklist: &Checklist<'_>, survey: &Survey<'_>) -> Markup {
    let results = checklist.results;
    let summary = results.summary();
    let tiles = [
        ("fail", summary.failed, "failed"),
        ("unproven", summary.unproven, "unproven"),
        ("pass", summary.passed, "passed"),
        ("", summary.waived, "waived"),
        ("", summary.baselined, "in the baseline"),
    ];
    let unlisted = survey
        .not_run
        .iter()
        .filter(|rule| !checklist.sections.iter().any(|it| names(rule, it)));
    let unlisted: Vec<&Rule> = unlisted.copied().collect();
    html! {
        article.page #overview {
            header {
                h1 tabindex="-1" {
                    @match summary.failed + summary.unproven {
                        0 if survey.not_run.is_empty() => "Every rule holds",
                        0 => "Every rule that was run holds",
                        1 => { "1 of " (count(results.rules.len(), "rule")) " needs attention" },
                        open => { (open) " of " (results.rules.len()) " rules need attention" },
                    }
                }
                @if checklist.commit.is_some() { p.quiet { (checklist::commit_line(checklist)) } }
                @if let Some(line) = results.coverage.as_ref().and_then(wording::resolved) {
                    p.quiet { "The analysis " (line) "." }
                }
            }
            ul.tiles {
                @for (class, number, label) in tiles {
                    li class=[(number > 0).then_some(class)] { b { (number) } " " (label) }
                }
            }
            @for section in &checklist.sections { (record(section, checklist, survey)) }
            @if !unlisted.is_empty() {
                section.card { h2 { "Left to a later stage" } ul.rows { @for rule in unlisted { (not_run(rule)) } } }
            }
            @if !results.fixed.is_empty() {
                section.card {
                    h2 { "Fixed since the baseline" }
                    ul.rows {
                        @for entry in &results.fixed { li { (badge("fixed")) span.message { (prose(&wording::fixed(entry))) } } }
                    }
                }
            }
            @if let Some(top) = modules::top(&survey.modules).filter(|top| !survey.modules[*top].picture.arrows.is_empty()) {
                h2 { a href=(link("module", top)) { "Dependencies" } }
                (modules::picture(top, &survey.modules))
            }
            @for problem in survey.undrawn.problems() {
                p.remark {
                    b { "Some graphs are missing" }
                    @if let Some(place) = &problem.place { (place) ": " }
                    (prose(&problem.message))
                }
            }
        }
    }
}

/// Whether `rule` belongs under `section`.
fn names(rule: &Rule, section: &Section<'_>) -> bool {
    let Some(id) = &section.id else {
        return rule.adr.is_empty();
    };
    let is_same =
        |adr: &str| adr == id || RecordId::parse(adr).is_some_and(|it| it.to_string() == *id);
    rule.adr.iter().any(|adr| is_same(adr))
}

fn record(section: &Section<'_>, checklist: &Checklist<'_>, survey: &Survey<'_>) -> Markup {
    let later: Vec<_> = survey
        .not_run
        .iter()
        .filter(|rule| names(rule, section))
        .collect();
    html! {
        section.card.record id=[section.id.as_ref().map(|id| address("record", id))] {
            h2 tabindex="-1" {
                span.message {
                    (section.id.as_deref().unwrap_or(unrecorded(checklist)))
                    @if let Some(decision) = section.decision { " " span.title { (decision.title) } }
                }
                @if let Some(decision) = section.decision { span.chip { (decision.standing()) } }
            }
            ul.rows {
                @for result in &section.rules {
                    li { a href=(link("rule", &result.id)) {
                        (badge(standing(result)))
                        span.message { b { (result.id) } small { (prose(&wording::checked(result))) } }
                        span.place { (result.kind) }
                    } }
                }
                @for rule in &later { (not_run(rule)) }
                @if let Some(why) = checklist::why_empty(section).filter(|_| later.is_empty()) { li.quiet { (why) } }
            }
        }
    }
}

fn not_run(rule: &Rule) -> Markup {
    html! {
        li {
            (badge("later"))
            span.message {
                b { (rule.id.value) }
                small { "not run; " code { "--stage " (Stage::of(rule).command()) } " runs it" }
            }
            span.place { (rule.kind.name()) }
        }
    }
}
