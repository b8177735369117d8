//! Findings, paths and problems with their source lines, in the style of rustc.

use annotate_snippets::{Annotation, AnnotationKind, Group, Level, Renderer, Snippet};

use super::wording;
use crate::diagnostic::{Error, Place};
use crate::rules::{Finding, Step, Verdict};
use crate::run::RuleResult;

fn render(groups: &[Group<'_>]) -> String {
    Renderer::styled().render(groups) + "\n\n"
}

fn snippet(place: &Place) -> Snippet<'_, Annotation<'_>> {
    let snippet = Snippet::source(&*place.source)
        .path(&*place.file)
        .line_start(place.line as usize);
    snippet.annotation(AnnotationKind::Primary.span(place.byte_range()))
}

/// `text` as a remark. The renderer leaves remarks as they are, control characters included.
fn remark<'a>(label: &'a str, text: &str) -> annotate_snippets::Message<'a> {
    let text: String = text
        .chars()
        .filter(|c| !c.is_control() || "\n\t".contains(*c))
        .collect();
    Level::NOTE.with_name(label).message(text)
}

/// The steps, numbered, with any at the `fault` standing out. Those that go down one file share a snippet.
fn path<'a>(steps: &'a [Step], fault: Option<&Place>) -> Vec<Snippet<'a, Annotation<'a>>> {
    // The renderer would print the one line between two steps, and a place has only its own.
    let runs = steps.chunk_by(|a, b| {
        a.place.file == b.place.file
            && b.place.line >= a.place.line
            && b.place.line != a.place.line + 2
    });
    let mut number = 0;
    let snippets = runs.map(|run| {
        let first = &run[0].place;
        let (mut source, mut line, mut line_start) = (first.source.to_string(), first.line, 0);
        let mut annotations = Vec::new();
        for step in run {
            if step.place.line > line {
                source += &"\n".repeat((step.place.line - line) as usize);
                (line, line_start) = (step.place.line, source.len());
                source += &step.place.source;
            }
            number += 1;
            let label = if steps.len() == 1 {
                step.message.clone()
            } else {
                format!("{number}. {}", step.message)
            };
            let range = step.place.byte_range();
            let kind = if fault == Some(&step.place) {
                AnnotationKind::Primary
            } else {
                AnnotationKind::Context
            };
            annotations.push(
                kind.span(line_start + range.start..line_start + range.end)
                    .label(wording::one_line(&label)),
            );
        }
        Snippet::source(source)
            .path(&*first.file)
            .line_start(first.line as usize)
            .annotations(annotations)
    });
    snippets.collect()
}

pub(super) fn finding(result: &RuleResult, finding: &Finding) -> String {
    let level = match finding.verdict {
        _ if result.is_for_a_person(finding) => Level::WARNING.with_name("open"),
        Verdict::Unproven => Level::WARNING.with_name("unproven"),
        _ => Level::ERROR,
    };
    excused_or_not(level, result, finding)
}

/// A finding that does not count, under a `label` that says why.
pub(super) fn excused(label: &str, result: &RuleResult, finding: &Finding) -> String {
    excused_or_not(Level::NOTE.with_name(label), result, finding)
}

fn excused_or_not(level: Level<'_>, result: &RuleResult, finding: &Finding) -> String {
    let title = level
        .primary_title(&finding.message)
        .id(wording::one_line(&result.id));
    let steps = path(&finding.trace, Some(&finding.place));
    let shows_the_fault = finding.trace.iter().any(|step| step.place == finding.place);
    let mut groups = Vec::new();
    let last = match steps.len() {
        0 => title.element(snippet(&finding.place)),
        1 if shows_the_fault => title.elements(steps),
        _ => {
            groups.push(title.element(snippet(&finding.place)));
            let name = if finding.trace.len() == 1 {
                "see also"
            } else {
                "the path"
            };
            Level::NOTE.secondary_title(name).elements(steps)
        }
    };
    groups.push(
        last.elements(
            wording::remarks(result, finding)
                .iter()
                .map(|(label, text)| remark(label, text)),
        ),
    );
    render(&groups)
}

/// A path under a title of its own.
pub(super) fn titled_path(label: &str, title: &str, steps: &[Step]) -> String {
    render(&[Level::NOTE
        .with_name(label)
        .primary_title(title)
        .elements(path(steps, None))])
}

/// Why a check could not run.
pub fn problems(error: &Error) -> String {
    let rendered = error.problems().into_iter().map(|problem| {
        let group = Level::ERROR
            .primary_title(&problem.message)
            .elements(problem.place.as_ref().map(snippet));
        render(&[group.elements(problem.help.as_ref().map(|help| remark("help", help)))])
    });
    rendered.collect::<String>().trim_end().to_owned() + "\n"
}
